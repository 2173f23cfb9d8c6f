#include "session/icn-analyzer.h"

#include <math.h>

#include "engine/analysis/icn-channel-load.h"
#include "engine/scenario/icn-refusal.h"
#include "figure/run/icn-clock.h"
#include "figure/words/icn-route-count-words.h"
#include "session/icn-work.h"

struct _IcnAnalyzer
{
  GObject parent_instance;
  gpointer results[ICN_N_TOPICS];
  GCancellable *working[ICN_N_TOPICS];
  IcnResultKinds refused; /* by the setup of the last change */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (IcnAnalyzer, icn_analyzer, G_TYPE_OBJECT)

typedef struct
{
  IcnTopic topic;
  IcnSetup *setup;
  IcnSetup *twin;      /* or NULL */
  IcnVerdict *verdict; /* for what follows from it */
} Question;

static gpointer
find_metrics (const Question *question, GCancellable *cancellable)
{
  return icn_setup_measure (question->setup, cancellable);
}

static gpointer
find_verdict (const Question *question, GCancellable *cancellable)
{
  return icn_verdict_new (question->setup, ICN_EFFORT_WITNESS, cancellable);
}

static gpointer
find_remedies (const Question *question, GCancellable *cancellable)
{
  return icn_remedies_find (question->verdict, cancellable);
}

static gpointer
find_chart (const Question *question, GCancellable *cancellable)
{
  return icn_dependency_layout_new (question->verdict, cancellable);
}

static gpointer
find_throughput (const Question *question, GCancellable *cancellable)
{
  return icn_setup_find_channel_loads (question->setup, cancellable);
}

static gpointer
find_route_counts (const Question *question, GCancellable *cancellable)
{
  return icn_route_counts_find (question->setup, cancellable);
}

static gpointer
find_end (const Question *question, GCancellable *cancellable)
{
  const guint32 cycle = icn_clock_find_end (question->setup, question->twin, cancellable);

  return g_memdup2 (&cycle, sizeof cycle);
}

static const struct
{
  IcnChange outdated_by;
  gboolean follows_verdict;
  gpointer (*find) (const Question *question, GCancellable *cancellable);
  GDestroyNotify free;
} topics[ICN_N_TOPICS] = {
  [ICN_TOPIC_METRICS] = { ICN_CHANGE_NETWORK | ICN_CHANGE_FAULTS, FALSE, find_metrics,
                          (GDestroyNotify) icn_metrics_free },
  [ICN_TOPIC_VERDICT] = { ICN_CHANGE_ROUTER, FALSE, find_verdict,
                          (GDestroyNotify) icn_verdict_unref },
  [ICN_TOPIC_REMEDIES] = { ICN_CHANGE_ROUTER, TRUE, find_remedies,
                           (GDestroyNotify) g_ptr_array_unref },
  [ICN_TOPIC_DEPENDENCY_LAYOUT] = { ICN_CHANGE_ROUTER, TRUE, find_chart,
                                    (GDestroyNotify) icn_dependency_layout_free },
  [ICN_TOPIC_THROUGHPUT] = { ICN_CHANGE_RUN, FALSE, find_throughput,
                             (GDestroyNotify) icn_channel_load_free },
  [ICN_TOPIC_ROUTE_COUNTS] = { ICN_CHANGE_ROUTING, FALSE, find_route_counts,
                               (GDestroyNotify) icn_channel_load_free },
  [ICN_TOPIC_END] = { ICN_CHANGE_RUN, FALSE, find_end, g_free },
};

/* A topic is not worked out while the setup refuses its kind of result. */
static const IcnResultKinds result_kinds[ICN_N_TOPICS] = {
  [ICN_TOPIC_METRICS] = ICN_RESULT_STRUCTURE, [ICN_TOPIC_VERDICT] = ICN_RESULT_VERDICT,
  [ICN_TOPIC_REMEDIES] = ICN_RESULT_VERDICT,  [ICN_TOPIC_DEPENDENCY_LAYOUT] = ICN_RESULT_VERDICT,
  [ICN_TOPIC_THROUGHPUT] = ICN_RESULT_BOUND,  [ICN_TOPIC_ROUTE_COUNTS] = ICN_RESULT_PATHS,
};

static void
free_question (gpointer question)
{
  icn_setup_unref (((Question *) question)->setup);
  g_clear_pointer (&((Question *) question)->verdict, icn_verdict_unref);
  g_clear_pointer (&((Question *) question)->twin, icn_setup_unref);
  g_free (question);
}

static void
answer_in_thread (GTask *task, gpointer analyzer, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  gpointer result = topics[question->topic].find (question, cancellable);

  g_task_return_pointer (task, result, result != NULL ? topics[question->topic].free : NULL);
}

static void on_answered (GObject *object, GAsyncResult *result, gpointer data);

static void
ask (IcnAnalyzer *self, IcnTopic topic, const IcnSetup *setup, const IcnSetup *twin,
     const IcnVerdict *verdict)
{
  const Question question = { topic, icn_setup_ref (setup),
                              twin != NULL ? icn_setup_ref (twin) : NULL,
                              verdict != NULL ? icn_verdict_ref (verdict) : NULL };

  self->working[topic] = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->working[topic], on_answered, NULL);

  icn_work_run (task, g_memdup2 (&question, sizeof question), free_question, answer_in_thread);
}

static void
on_answered (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnAnalyzer *self = ICN_ANALYZER (object);
  const IcnTopic topic = ((const Question *) g_task_get_task_data (G_TASK (result)))->topic;

  if (g_task_get_cancellable (G_TASK (result)) != self->working[topic])
    return;
  self->results[topic] = g_task_propagate_pointer (G_TASK (result), NULL);
  g_clear_object (&self->working[topic]);
  for (IcnTopic next = 0; next < ICN_N_TOPICS && topic == ICN_TOPIC_VERDICT; next++)
    if (topics[next].follows_verdict)
      ask (self, next, icn_analyzer_get_verdict (self)->setup, NULL,
           icn_analyzer_get_verdict (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_topic (IcnAnalyzer *self, IcnTopic topic)
{
  g_cancellable_cancel (self->working[topic]);
  g_clear_object (&self->working[topic]);
  if (self->results[topic] != NULL)
    topics[topic].free (g_steal_pointer (&self->results[topic]));
}

static void
on_document_changed (IcnAnalyzer *self, IcnChange change, const IcnDocument *document)
{
  const IcnResultKinds toggled = self->refused ^ icn_document_get_setup (document)->refused;

  self->refused = icn_document_get_setup (document)->refused;
  for (IcnTopic topic = 0; topic < ICN_N_TOPICS; topic++)
    {
      /* The metrics are worked out without their cuts if only those are refused. */
      const IcnResultKinds kinds =
          result_kinds[topic] | (topic == ICN_TOPIC_METRICS ? ICN_RESULT_CUTS : 0);

      if ((change & topics[topic].outdated_by) == 0 && (toggled & kinds) == 0)
        continue;
      drop_topic (self, topic);
      if (!topics[topic].follows_verdict && (self->refused & result_kinds[topic]) == 0)
        ask (self, topic, icn_document_get_setup (document), icn_document_get_twin (document),
             NULL);
    }
}

void
icn_analyzer_cancel (IcnAnalyzer *self)
{
  for (IcnTopic topic = 0; topic < ICN_N_TOPICS; topic++)
    drop_topic (self, topic);
}

gboolean
icn_analyzer_is_working (const IcnAnalyzer *self, IcnTopic topic)
{
  return self->working[topic] != NULL;
}

const IcnMetrics *
icn_analyzer_get_metrics (const IcnAnalyzer *self)
{
  return self->results[ICN_TOPIC_METRICS];
}

const IcnVerdict *
icn_analyzer_get_verdict (const IcnAnalyzer *self)
{
  return self->results[ICN_TOPIC_VERDICT];
}

const GPtrArray *
icn_analyzer_get_remedies (const IcnAnalyzer *self)
{
  return self->results[ICN_TOPIC_REMEDIES];
}

const IcnDependencyLayout *
icn_analyzer_get_dependency_layout (const IcnAnalyzer *self)
{
  return self->results[ICN_TOPIC_DEPENDENCY_LAYOUT];
}

const IcnChannelLoad *
icn_analyzer_get_channel_load (const IcnAnalyzer *self)
{
  return self->results[ICN_TOPIC_THROUGHPUT];
}

const IcnChannelLoad *
icn_analyzer_get_route_counts (const IcnAnalyzer *self)
{
  return self->results[ICN_TOPIC_ROUTE_COUNTS];
}

guint32
icn_analyzer_get_end_cycle (const IcnAnalyzer *self)
{
  const guint32 *cycle = self->results[ICN_TOPIC_END];

  return cycle != NULL ? *cycle : ICN_NONE;
}

static void
finalize (GObject *object)
{
  icn_analyzer_cancel (ICN_ANALYZER (object));
  G_OBJECT_CLASS (icn_analyzer_parent_class)->finalize (object);
}

static void
icn_analyzer_class_init (IcnAnalyzerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = ICN_SIGNAL_NEW (class, "changed", 0);
}

static void
icn_analyzer_init (IcnAnalyzer *self)
{
}

IcnAnalyzer *
icn_analyzer_new (IcnDocument *document)
{
  IcnAnalyzer *self = g_object_new (ICN_TYPE_ANALYZER, NULL);

  ICN_LISTEN (document, "changed", on_document_changed, self);
  return self;
}
