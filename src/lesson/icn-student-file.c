#include "lesson/icn-student-file.h"

#include "engine/base/icn-language.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario.h"

/* Work that has not stopped this long after it was cancelled is left to end by itself. */
#define GRACE_US (2 * (guint64) G_USEC_PER_SEC)

/* The caller and the thread share it, since the caller may leave first. */
typedef struct
{
  IcnTask *task;
  char *path;
  GCancellable *cancellable;
  GAsyncQueue *done;
  IcnTaskMark *mark;
  GError *error;
} Job;

static void
clear_job (gpointer data)
{
  Job *self = data;

  icn_task_unref (self->task);
  g_free (self->path);
  g_object_unref (self->cancellable);
  g_async_queue_unref (self->done);
  g_clear_pointer (&self->mark, icn_task_mark_free);
  g_clear_error (&self->error);
}

/* A student who saves a step's scenario from the window still names the teacher's files. */
static gboolean
check_references (const IcnValues *scenario, const IcnValues *step, const char *path,
                  GError **error)
{
  g_autoptr (IcnValues) own = icn_values_copy (scenario);
  g_autofree char *folder = g_path_get_dirname (path);
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (step, i)) != NULL; i++)
    if (g_strcmp0 (icn_values_lookup (own, key), icn_values_lookup (step, key)) == 0)
      icn_values_set (own, key, NULL);
  return icn_scenario_check_inside (own, folder, error);
}

static IcnTaskMark *
mark_setup (const Job *self, const IcnSetup *setup)
{
  IcnTaskMark *result = icn_task_mark (self->task, setup, self->cancellable);

  if (setup->routing->kind == &icn_routing_script
      && icn_values_lookup (setup->values, icn_param_script_draft.key) != NULL)
    {
      g_autofree char *remarks = result->remarks;

      result->remarks = ICN_JOIN_SENTENCES (
          remarks,
          _ ("The student’s latest script has an error, so the last one that worked was marked."));
    }
  return result;
}

static IcnTaskMark *
mark (const Job *self, GError **error)
{
  g_autoptr (IcnValues) scenario = icn_scenario_open (self->path, error);

  if (scenario == NULL
      || !check_references (scenario, icn_task_get_start (self->task)->values, self->path, error))
    return NULL;

  g_autoptr (IcnSetup) setup = icn_setup_new (scenario, NULL, error);
  if (setup == NULL)
    return NULL;
  if (!setup->network->unfinished)
    return mark_setup (self, setup);
  icn_refuse (error, ICN_ERROR_INVALID, _ ("The drawing has fewer than two terminals."));
  return NULL;
}

/* Routing scripts look at the thread's current cancellable while the scenario is built. */
static gpointer
work (gpointer data)
{
  Job *self = data;

  g_cancellable_push_current (self->cancellable);
  self->mark = mark (self, &self->error);
  g_cancellable_pop_current (self->cancellable);
  g_async_queue_push (self->done, self);
  g_atomic_rc_box_release_full (self, clear_job);
  return NULL;
}

IcnTaskMark *
icn_student_file_mark (const IcnTask *task, const char *path, guint max_seconds, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      icn_refuse (error, ICN_ERROR_INVALID, _ ("This is not a regular file, so it is not read."));
      return NULL;
    }

  Job *job = g_atomic_rc_box_new (Job);
  *job = (Job){ .task = icn_task_ref (task),
                .path = g_strdup (path),
                .cancellable = g_cancellable_new (),
                .done = g_async_queue_new () };

  GThread *thread = g_thread_new ("marking", work, g_atomic_rc_box_acquire (job));
  IcnTaskMark *result = NULL;
  gboolean ended =
      g_async_queue_timeout_pop (job->done, (guint64) max_seconds * G_USEC_PER_SEC) != NULL;

  if (!ended)
    {
      icn_refuse (error, ICN_ERROR_LIMIT, _ ("Marking was stopped after %u seconds."), max_seconds);
      g_cancellable_cancel (job->cancellable);
      ended = g_async_queue_timeout_pop (job->done, GRACE_US) != NULL;
    }
  else if (job->error != NULL)
    g_propagate_error (error, g_steal_pointer (&job->error));
  else
    result = g_steal_pointer (&job->mark);
  if (ended)
    g_thread_join (thread);
  else
    g_thread_unref (thread);
  g_atomic_rc_box_release_full (job, clear_job);
  return result;
}
