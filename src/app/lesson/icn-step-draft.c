#include "app/lesson/icn-step-draft.h"

#include "lesson/icn-step.h"
#include "session/icn-work.h"

typedef struct
{
  IcnLesson *lesson;
  guint index, n_removed;
  IcnValues *keys;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  icn_lesson_unref (job->lesson);
  icn_values_free (job->keys);
  g_free (job);
}

void
icn_step_draft_free (IcnStepDraft *self)
{
  g_clear_pointer (&self->lesson, icn_lesson_unref);
  g_free (self->answer);
  g_free (self);
}

static IcnStepDraft *
try_step (const Job *job, GCancellable *cancellable, GError **error)
{
  g_autoptr (IcnStepDraft) self = g_new0 (IcnStepDraft, 1);

  self->lesson = icn_lesson_splice (job->lesson, job->index, job->n_removed, job->keys, error);
  if (self->lesson == NULL)
    return NULL;

  const IcnLessonStep *step = icn_lesson_get_step (self->lesson, job->index);
  g_autoptr (IcnStepPlan) plan = icn_step_plan_new (step, cancellable, error);
  if (plan == NULL)
    return NULL;

  g_auto (GStrv) faults = icn_step_plan_find_faults (plan, step);
  if (faults[0] != NULL)
    {
      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID, faults[0]);
      return NULL;
    }
  self->answer = plan->question != NULL ? g_strdup (plan->question->answer) : NULL;
  return g_steal_pointer (&self);
}

static void
try_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;
  IcnStepDraft *draft = try_step (job, cancellable, &error);

  if (draft != NULL)
    g_task_return_pointer (task, draft, (GDestroyNotify) icn_step_draft_free);
  else
    g_task_return_error (task, error);
}

void
icn_step_draft_try_async (gpointer source, const IcnLesson *lesson, guint index, guint n_removed,
                          IcnValues *keys, GCancellable *cancellable, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, done, NULL);
  const Job job = { icn_lesson_ref (lesson), index, n_removed, keys };

  icn_work_run (task, g_memdup2 (&job, sizeof job), free_job, try_in_thread);
}

IcnStepDraft *
icn_step_draft_try_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
