#include "session/icn-analyzer.h"

#include "figure/run/icn-clock.h"
#include "session/icn-work.h"

/* One result that a thread is working out. Its task owns it. */
typedef struct
{
  IcnSide side;
  IcnResults *results;
  const IcnResultType *type;
  GCancellable *cancellable;
} Job;

struct _IcnAnalyzer
{
  GObject parent_instance;
  IcnResults *results[ICN_N_SIDES]; /* the twin's are NULL if there is no twin */
  GPtrArray *jobs;                  /* borrowed; the jobs whose results are still wanted */
};

G_DEFINE_FINAL_TYPE (IcnAnalyzer, icn_analyzer, G_TYPE_OBJECT)

static void
free_job (gpointer data)
{
  Job *job = data;

  icn_results_unref (job->results);
  g_object_unref (job->cancellable);
  g_free (job);
}

static void
work_in_thread (GTask *task, gpointer analyzer, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  icn_results_get (job->results, job->type, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *object, GAsyncResult *result, gpointer job)
{
  if (g_ptr_array_remove (ICN_ANALYZER (object)->jobs, job))
    g_signal_emit_by_name (object, "changed");
}

/* A result counts as ready only once its signal is emitted, so that all listeners agree. */
static gboolean
request (IcnAnalyzer *self, IcnSide side, const IcnResultType *type)
{
  if (self->results[side] == NULL)
    return FALSE;
  for (guint i = 0; i < self->jobs->len; i++)
    {
      const Job *job = self->jobs->pdata[i];

      if (job->side == side && job->type == type)
        return FALSE;
    }
  if (icn_results_is_known (self->results[side], type))
    return TRUE;

  Job *job = g_new (Job, 1);
  *job = (Job){ side, icn_results_ref (self->results[side]), type, g_cancellable_new () };
  g_ptr_array_add (self->jobs, job);

  g_autoptr (GTask) task = g_task_new (self, job->cancellable, on_finished, job);
  icn_work_run (task, job, free_job, work_in_thread);
  return FALSE;
}

static void
follow_setup (IcnAnalyzer *self, IcnSide side, const IcnSetup *setup)
{
  g_autoptr (IcnResults) earlier = self->results[side];

  self->results[side] = setup != NULL ? icn_results_new (setup, earlier) : NULL;
  for (guint i = self->jobs->len; i-- > 0;)
    {
      const Job *job = self->jobs->pdata[i];

      if (job->side != side
          || (setup != NULL && icn_results_share (self->results[side], job->results, job->type)))
        continue;
      g_cancellable_cancel (job->cancellable);
      g_ptr_array_remove_index (self->jobs, i);
    }
}

/* A command may need these results at any time, so they are started at once. */
static void
on_document_changed (IcnAnalyzer *self, IcnChange change, const IcnDocument *document)
{
  static const IcnResultType *const usual[] = {
    &icn_result_metrics,       &icn_result_verdict,      &icn_result_remedies,
    &icn_result_channel_loads, &icn_result_route_counts, &icn_result_dependency_layout
  };

  follow_setup (self, ICN_SIDE_FIRST, icn_document_get_setup (document));
  follow_setup (self, ICN_SIDE_TWIN, icn_document_get_twin (document));
  for (guint i = 0; i < G_N_ELEMENTS (usual); i++)
    request (self, ICN_SIDE_FIRST, usual[i]);
  icn_analyzer_get_end_cycle (self);
}

IcnResults *
icn_analyzer_get_results (const IcnAnalyzer *self)
{
  return self->results[ICN_SIDE_FIRST];
}

gboolean
icn_analyzer_is_ready (IcnAnalyzer *self, const IcnResultType *type)
{
  return type == NULL || request (self, ICN_SIDE_FIRST, type);
}

gboolean
icn_analyzer_is_topic_ready (IcnAnalyzer *self, const IcnTopic *topic)
{
  gboolean ready = TRUE;

  for (guint i = 0; i < topic->n_measures; i++)
    if (topic->measures[i].listing != ICN_LISTED_NEVER)
      ready &= icn_analyzer_is_ready (self, topic->measures[i].basis->result);
  return ready;
}

gconstpointer
icn_analyzer_get (IcnAnalyzer *self, const IcnResultType *type)
{
  return request (self, ICN_SIDE_FIRST, type)
             ? icn_results_peek (self->results[ICN_SIDE_FIRST], type)
             : NULL;
}

static gpointer
find_end (IcnResults *results, GCancellable *cancellable)
{
  const guint32 cycle = icn_clock_find_end (icn_results_get_setup (results), NULL, cancellable);

  return g_memdup2 (&cycle, sizeof cycle);
}

guint32
icn_analyzer_get_end_cycle (IcnAnalyzer *self)
{
  static const IcnResultType type = { find_end, g_free, ICN_RESULT_NONE, icn_setups_have_same_run };
  guint32 end = self->results[ICN_SIDE_FIRST] != NULL ? 0 : ICN_NONE;

  for (IcnSide side = 0; side < ICN_N_SIDES && self->results[side] != NULL; side++)
    {
      const guint32 *cycle =
          request (self, side, &type) ? icn_results_peek (self->results[side], &type) : NULL;

      end = cycle != NULL ? MAX (end, *cycle) : ICN_NONE;
    }
  return end;
}

gboolean
icn_analyzer_is_working (const IcnAnalyzer *self)
{
  return self->jobs->len > 0;
}

void
icn_analyzer_cancel (IcnAnalyzer *self)
{
  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    follow_setup (self, side, NULL);
}

static void
finalize (GObject *object)
{
  icn_analyzer_cancel (ICN_ANALYZER (object));
  g_ptr_array_unref (ICN_ANALYZER (object)->jobs);
  G_OBJECT_CLASS (icn_analyzer_parent_class)->finalize (object);
}

static void
icn_analyzer_class_init (IcnAnalyzerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "changed", 0);
}

static void
icn_analyzer_init (IcnAnalyzer *self)
{
  self->jobs = g_ptr_array_new ();
}

IcnAnalyzer *
icn_analyzer_new (IcnDocument *document)
{
  IcnAnalyzer *self = g_object_new (ICN_TYPE_ANALYZER, NULL);

  ICN_LISTEN (document, "changed", on_document_changed, self);
  return self;
}
