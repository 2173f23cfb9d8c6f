#include "session/icn-sweeper.h"

#include "engine/sweep/icn-sweep.h"
#include "figure/words/icn-sweep-words.h"
#include "session/icn-work.h"

#define POLL_MS 40
#define USUAL_SHARE_OF_KNEE 0.85 /* the load of a chart of one run, until the user chooses */

/* What the window shares with a sweep's thread. */
typedef struct
{
  IcnSetup *setup;
  GPtrArray *kept;      /* copies of the curves at the start */
  GAsyncQueue *updates; /* copies of curves that have changed */
  gint permille;        /* done; atomic */
} Job;

struct _IcnSweeper
{
  GObject parent_instance;
  IcnSetup *swept;          /* the latest sweep's setup; NULL once one of its curves is removed */
  GHashTable *swept_curves; /* the set of curves from that sweep */
  IcnDocument *document;
  const IcnExperimentKind *experiment;
  GHashTable *groups;  /* maps an experiment's columns to the curves that have them */
  GHashTable *unsaved; /* the set of groups that hold unsaved work */
  GPtrArray *curves;   /* the group that is shown; borrowed */
  IcnCharts charts;    /* its load may be NAN */
  gboolean shown;
  gboolean wanted;     /* a sweep waits for the document */
  gboolean is_work;    /* its curves will be unsaved work */
  GTask *task;         /* of the sweep under way */
  gboolean has_chosen; /* one of that sweep's curves has been chosen */
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (IcnSweeper, icn_sweeper, G_TYPE_OBJECT)

static void
free_job (gpointer data)
{
  Job *job = data;

  icn_setup_unref (job->setup);
  g_ptr_array_unref (job->kept);
  g_async_queue_unref (job->updates);
  g_free (job);
}

static void
send_update (const IcnSweep *sweep, guint index, const IcnReading *fresh, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->permille, (gint) (1000 * icn_sweep_estimate_progress (sweep)));
  g_async_queue_push (((Job *) job)->updates, icn_curve_copy (sweep->curves->pdata[index]));
}

static gboolean
is_same_curve (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const IcnCurve *) a)->fingerprint, ((const IcnCurve *) b)->fingerprint);
}

static void
add_readings (IcnCurve *curve, const IcnCurve *other)
{
  for (guint i = 0; i < other->readings->len; i++)
    icn_curve_add (curve, other->readings->pdata[i]);
}

static void
sweep_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (IcnSweep) sweep = icn_sweep_new (job->setup->values, job->setup, &error);

  if (sweep == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  for (guint i = 0, k = 0; i < sweep->curves->len; i++)
    {
      if (g_ptr_array_find_with_equal_func (job->kept, sweep->curves->pdata[i], is_same_curve, &k))
        add_readings (sweep->known->pdata[i], job->kept->pdata[k]);
      send_update (sweep, i, NULL, data);
    }
  icn_sweep_run (sweep, &(IcnSweepOptions){
                            .listener = send_update, .data = data, .cancellable = cancellable });
  g_task_return_boolean (task, TRUE);
}

static gboolean
take_updates (gpointer data)
{
  IcnSweeper *self = data;
  GAsyncQueue *updates = ((const Job *) g_task_get_task_data (self->task))->updates;
  const guint n_before = self->curves->len;

  if (g_async_queue_length (updates) == 0)
    return G_SOURCE_CONTINUE;
  for (IcnCurve *fresh = NULL; (fresh = g_async_queue_try_pop (updates)) != NULL;
       icn_curve_free (fresh))
    {
      guint index = self->curves->len;

      if (!g_ptr_array_find_with_equal_func (self->curves, fresh, is_same_curve, &index))
        g_ptr_array_add (self->curves, icn_curve_copy (fresh));

      IcnCurve *curve = self->curves->pdata[index];
      add_readings (curve, fresh);
      curve->complete = fresh->complete;
      if (curve->theory == NULL)
        curve->theory = g_steal_pointer (&fresh->theory);
      g_hash_table_add (self->swept_curves, curve);
      self->charts.chosen = self->has_chosen ? self->charts.chosen : index;
      self->has_chosen = TRUE;
    }
  if (self->is_work)
    g_hash_table_add (self->unsaved, self->curves);
  if (self->curves->len != n_before)
    icn_sweep_words_relabel (self->curves);
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

/* Cancels the sweep under way. Points that are not collected yet are lost, unless it @collects. */
static void
stop (IcnSweeper *self, gboolean collects)
{
  if (self->task != NULL && collects)
    take_updates (self);
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->task);
}

void
icn_sweeper_cancel (IcnSweeper *self)
{
  self->wanted = FALSE;
  stop (self, TRUE);
  g_signal_emit_by_name (self, "changed");
}

static void
show_group (IcnSweeper *self, const IcnExperimentKind *experiment)
{
  gpointer columns = (gpointer) experiment->columns;

  if (!g_hash_table_contains (self->groups, columns))
    g_hash_table_insert (self->groups, columns,
                         g_ptr_array_new_with_free_func ((GDestroyNotify) icn_curve_free));
  if (g_hash_table_lookup (self->groups, columns) != self->curves)
    {
      stop (self, TRUE);
      g_clear_pointer (&self->swept, icn_setup_unref);
      self->curves = g_hash_table_lookup (self->groups, columns);
      self->charts = (IcnCharts){ .load = NAN, .theory = self->charts.theory };
    }
  self->experiment = experiment;
}

static void
follow_document (IcnSweeper *self)
{
  const IcnExperimentKind *experiment = icn_document_get_setup (self->document)->experiment;

  if (experiment == self->experiment)
    return;
  show_group (self, experiment);
  g_signal_emit_by_name (self, "changed");
}

static void
empty_group (gpointer columns, gpointer curves, gpointer unsaved)
{
  if (!g_hash_table_contains (unsaved, curves))
    g_ptr_array_set_size (curves, 0);
}

static void
on_document_changed (IcnSweeper *self, IcnChange change)
{
  if (change & ICN_CHANGE_OPENED)
    {
      stop (self, FALSE);
      g_hash_table_foreach (self->groups, empty_group, self->unsaved);
      self->charts.load = NAN;
    }
  follow_document (self);
}

const IcnExperimentKind *
icn_sweeper_get_experiment (const IcnSweeper *self)
{
  return self->experiment;
}

static void
on_swept (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnSweeper *self = ICN_SWEEPER (object);
  g_autoptr (GError) error = NULL;

  if (G_TASK (result) != self->task)
    return;
  if (!g_task_propagate_boolean (self->task, &error))
    g_signal_emit_by_name (self, "failed", error->message);
  icn_sweeper_cancel (self);
}

static void
start_if_ready (IcnSweeper *self)
{
  if (!self->wanted || icn_document_is_busy (self->document))
    return;
  follow_document (self);

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const Job job = { icn_setup_ref (icn_document_get_setup (self->document)),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) icn_curve_free),
                    g_async_queue_new_full ((GDestroyNotify) icn_curve_free), 0 };

  for (guint i = 0; i < self->curves->len; i++)
    g_ptr_array_add (job.kept, icn_curve_copy (self->curves->pdata[i]));
  g_clear_pointer (&self->swept, icn_setup_unref);
  self->swept = icn_setup_ref (job.setup);
  g_hash_table_remove_all (self->swept_curves);
  self->wanted = self->has_chosen = FALSE;
  self->task = g_task_new (self, cancellable, on_swept, NULL);
  self->timer_id = g_timeout_add (POLL_MS, take_updates, self);
  icn_work_run (self->task, g_memdup2 (&job, sizeof job), free_job, sweep_in_thread);
}

static void
start (IcnSweeper *self, gboolean is_work)
{
  icn_sweeper_cancel (self);
  self->wanted = TRUE;
  self->is_work = is_work;
  start_if_ready (self);
  g_signal_emit_by_name (self, "changed");
}

void
icn_sweeper_start (IcnSweeper *self)
{
  start (self, icn_document_get_step (self->document) == 0);
}

void
icn_sweeper_start_preview (IcnSweeper *self)
{
  start (self, FALSE);
}

gboolean
icn_sweeper_has_unsaved (const IcnSweeper *self)
{
  return g_hash_table_size (self->unsaved) > 0;
}

gboolean
icn_sweeper_shows_unsaved (const IcnSweeper *self)
{
  return g_hash_table_contains (self->unsaved, self->curves);
}

void
icn_sweeper_mark_saved (IcnSweeper *self)
{
  g_hash_table_remove (self->unsaved, self->curves);
}

void
icn_sweeper_give_up (IcnSweeper *self)
{
  self->is_work = FALSE;
  g_hash_table_remove_all (self->unsaved);
}

double
icn_sweeper_get_progress (const IcnSweeper *self)
{
  if (self->task == NULL)
    return self->wanted ? 0 : NAN;
  return g_atomic_int_get (&((Job *) g_task_get_task_data (self->task))->permille) / 1000.0;
}

void
icn_sweeper_remove (IcnSweeper *self, guint index)
{
  icn_sweeper_cancel (self);
  if (index >= self->curves->len
      || g_hash_table_contains (self->swept_curves, self->curves->pdata[index]))
    g_clear_pointer (&self->swept, icn_setup_unref);
  if (index < self->curves->len)
    g_ptr_array_remove_index (self->curves, index);
  else if (index == ICN_NONE)
    g_ptr_array_set_size (self->curves, 0);
  if (self->curves->len == 0)
    g_hash_table_remove (self->unsaved, self->curves);
  self->charts.load = NAN;
  icn_sweep_words_relabel (self->curves);
  g_signal_emit_by_name (self, "changed");
}

const IcnSetup *
icn_sweeper_get_sole_setup (const IcnSweeper *self)
{
  return self->curves->len == g_hash_table_size (self->swept_curves) ? self->swept : NULL;
}

const IcnCurve *
icn_sweeper_get_curve (const IcnSweeper *self)
{
  return self->curves->len > 0
             ? self->curves->pdata[MIN (self->charts.chosen, self->curves->len - 1)]
             : NULL;
}

IcnCharts
icn_sweeper_get_charts (const IcnSweeper *self)
{
  const IcnCurve *curve = icn_sweeper_get_curve (self);
  IcnCharts charts = self->charts;

  charts.curves = self->curves;
  charts.chosen = curve != NULL ? MIN (charts.chosen, self->curves->len - 1) : 0;
  if (isnan (charts.load))
    charts.load = curve != NULL ? USUAL_SHARE_OF_KNEE * icn_curve_find_knee (curve).carried : 0;
  return charts;
}

void
icn_sweeper_set_charts (IcnSweeper *self, const IcnCharts *charts)
{
  const double load =
      charts->load != icn_sweeper_get_charts (self).load ? charts->load : self->charts.load;

  self->charts = *charts;
  self->charts.load = load;
  g_signal_emit_by_name (self, "changed");
}

gboolean
icn_sweeper_is_shown (const IcnSweeper *self)
{
  return self->shown;
}

void
icn_sweeper_set_shown (IcnSweeper *self, gboolean shown)
{
  if (self->shown == shown)
    return;
  self->shown = shown;
  g_signal_emit_by_name (self, "changed");
}

static void
finalize (GObject *object)
{
  g_hash_table_unref (ICN_SWEEPER (object)->groups);
  g_hash_table_unref (ICN_SWEEPER (object)->unsaved);
  g_hash_table_unref (ICN_SWEEPER (object)->swept_curves);
  g_clear_pointer (&ICN_SWEEPER (object)->swept, icn_setup_unref);
  g_object_unref (ICN_SWEEPER (object)->document);
  G_OBJECT_CLASS (icn_sweeper_parent_class)->finalize (object);
}

static void
icn_sweeper_class_init (IcnSweeperClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "changed", 0);
  ICN_SIGNAL_NEW (class, "failed", 1, G_TYPE_STRING);
}

static void
icn_sweeper_init (IcnSweeper *self)
{
  self->swept_curves = g_hash_table_new (NULL, NULL);
  self->unsaved = g_hash_table_new (NULL, NULL);
  self->groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->charts.theory = TRUE;
  show_group (self, icn_experiment_get_kind (0));
}

IcnSweeper *
icn_sweeper_new (IcnDocument *document)
{
  IcnSweeper *self = g_object_new (ICN_TYPE_SWEEPER, NULL);

  self->document = g_object_ref (document);
  ICN_LISTEN (document, "changed", on_document_changed, self);
  ICN_LISTEN (document, "state-changed", start_if_ready, self);
  return self;
}
