#include "session/icn-tutor.h"

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"
#include "figure/words/icn-words.h"
#include "lesson/icn-step.h"
#include "session/icn-work.h"

struct _IcnTutor
{
  GObject parent_instance;
  IcnDocument *document;
  IcnLesson *lesson;
  IcnBookmark bookmark;
  IcnStepPlan *plan;
  char *remark;
  GCancellable *working;
  gboolean concluded;
  gboolean handing_in; /* marking waits until the document has applied what was typed */
  guint serial;
};

G_DEFINE_FINAL_TYPE (IcnTutor, icn_tutor, G_TYPE_OBJECT)

static const IcnQuestion *
get_question (const IcnTutor *self)
{
  return self->plan != NULL ? self->plan->question : NULL;
}

IcnTutorial
icn_tutor_get_state (const IcnTutor *self)
{
  if (self->lesson == NULL)
    return (IcnTutorial){ 0 };
  return (IcnTutorial){ .lesson = self->lesson,
                        .bookmark = &self->bookmark,
                        .step = icn_lesson_get_step (self->lesson, self->bookmark.step),
                        .question = get_question (self),
                        .outcome = self->bookmark.outcomes[self->bookmark.step],
                        .remark = self->remark,
                        .concluded = self->concluded,
                        .working = self->working != NULL,
                        .on_stage = icn_document_get_step (self->document) == self->serial,
                        .serial = self->serial };
}

/* Takes ownership of @remark, which may be NULL. */
static void
set_remark (IcnTutor *self, char *remark)
{
  g_free (self->remark);
  self->remark = remark;
  g_signal_emit_by_name (self, "changed");
}

/* Returns a remark if it fails. */
static char *
save_bookmark (const IcnTutor *self)
{
  g_autoptr (GError) error = NULL;

  return icn_progress_book_write (self->lesson, &self->bookmark, &error)
             ? NULL
             : g_strdup_printf (_ ("Your progress could not be saved. %s"), error->message);
}

static void
stop_work (IcnTutor *self)
{
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  self->handing_in = FALSE;
}

static void
start_work (IcnTutor *self, GTaskThreadFunc work, gpointer job, GDestroyNotify free_job,
            GAsyncReadyCallback done)
{
  stop_work (self);
  self->working = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->working, done, NULL);
  icn_work_run (task, job, free_job, work);
}

/* Returns FALSE if the work was cancelled. */
static gboolean
end_work (IcnTutor *self, GAsyncResult *result)
{
  if (g_task_get_cancellable (G_TASK (result)) != self->working)
    return FALSE;
  g_clear_object (&self->working);
  return TRUE;
}

/* The work of a thread: to plan a step of a lesson, or to mark an attempt at a task. */
typedef struct
{
  IcnLesson *lesson;
  guint index;
  IcnTask *task;
  IcnSetup *attempt;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->lesson, icn_lesson_unref);
  g_clear_pointer (&job->task, icn_task_unref);
  g_clear_pointer (&job->attempt, icn_setup_unref);
  g_free (job);
}

static void
plan_in_thread (GTask *task, gpointer tutor, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  IcnStepPlan *plan =
      icn_step_plan_new (icn_lesson_get_step (job->lesson, job->index), cancellable, &error);

  if (plan != NULL)
    g_task_return_pointer (task, plan, (GDestroyNotify) icn_step_plan_free);
  else
    g_task_return_error (task, error);
}

static void
on_planned (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnTutor *self = ICN_TUTOR (object);
  g_autoptr (GError) error = NULL;

  if (!end_work (self, result))
    return;
  self->plan = g_task_propagate_pointer (G_TASK (result), &error);
  set_remark (self, error != NULL ? g_strdup (error->message) : g_strdup (self->remark));
}

static void
leave_step (IcnTutor *self)
{
  stop_work (self);
  g_clear_pointer (&self->plan, icn_step_plan_free);
  self->concluded = FALSE;
  self->serial++;
}

void
icn_tutor_enter (IcnTutor *self, const IcnLesson *lesson, guint index)
{
  g_autoptr (IcnLesson) earlier = self->lesson;

  leave_step (self);
  self->lesson = icn_lesson_ref (lesson);
  if (lesson != earlier)
    self->bookmark = icn_progress_book_read (lesson);
  if (index != ICN_NONE)
    self->bookmark.step = MIN (index, lesson->steps->len - 1);

  const IcnLessonStep *step = icn_lesson_get_step (lesson, self->bookmark.step);
  const Job job = { .lesson = icn_lesson_ref (lesson), .index = self->bookmark.step };
  icn_document_open_step (self->document, step->scenario, step->keys, self->serial);
  start_work (self, plan_in_thread, g_memdup2 (&job, sizeof job), free_job, on_planned);
  set_remark (self, save_bookmark (self));
}

void
icn_tutor_close (IcnTutor *self)
{
  leave_step (self);
  g_clear_pointer (&self->lesson, icn_lesson_unref);
  set_remark (self, NULL);
}

void
icn_tutor_forget (IcnTutor *self, gboolean all)
{
  for (guint i = 0; i < self->lesson->steps->len; i++)
    if (all || i == self->bookmark.step)
      self->bookmark.outcomes[i] = ICN_OUTCOME_OPEN;
  set_remark (self, save_bookmark (self));
}

gboolean
icn_tutor_is_veiled (const IcnTutor *self)
{
  const IcnTutorial state = icn_tutor_get_state (self);

  return state.on_stage && state.outcome == ICN_OUTCOME_OPEN && icn_lesson_step_asks (state.step)
         && !icn_lesson_step_is_task (state.step);
}

/* The clicks must be on the question's own network. */
gboolean
icn_tutor_wants_click (const IcnTutor *self)
{
  const IcnQuestion *question = get_question (self);

  return icn_tutor_is_veiled (self) && question != NULL
         && (question->kind == ICN_QUESTION_ROUTER || question->kind == ICN_QUESTION_LINK)
         && icn_setup_groups_equal (question->setup->values,
                                    icn_document_get_setup (self->document)->values,
                                    ICN_GROUP_NETWORK, ICN_GROUP_NETWORK);
}

static gboolean
is_open (const IcnTutor *self)
{
  return get_question (self) != NULL
         && self->bookmark.outcomes[self->bookmark.step] == ICN_OUTCOME_OPEN;
}

static void
conclude (IcnTutor *self, IcnOutcome outcome)
{
  self->bookmark.outcomes[self->bookmark.step] = (guint8) outcome;
  self->concluded = TRUE;
  set_remark (self, save_bookmark (self));
  g_signal_emit_by_name (self, "revealed");
}

/* @tried is the answer as text. */
static void
judge (IcnTutor *self, gboolean right, const char *tried)
{
  g_autofree char *shown = icn_text_excerpt (tried);

  if (right)
    conclude (self, ICN_OUTCOME_RIGHT);
  else
    set_remark (self, g_strdup_printf (_ ("“%s” is not right. Try again."), shown));
}

void
icn_tutor_answer (IcnTutor *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  gboolean right = FALSE;

  if (!is_open (self))
    return;
  if (icn_question_mark_text (get_question (self), text, &right, &error))
    judge (self, right, text);
  else
    set_remark (self, g_strdup (error->message));
}

void
icn_tutor_choose (IcnTutor *self, guint option)
{
  const IcnQuestion *question = get_question (self);

  if (is_open (self) && option < question->options->len)
    judge (self, icn_question_is_right (question, option),
           g_array_index (question->options, IcnOption, option).title);
}

void
icn_tutor_click (IcnTutor *self, IcnTarget target)
{
  if (!icn_tutor_wants_click (self) || target.kind == ICN_TARGET_NONE)
    return;

  const IcnQuestion *question = get_question (self);
  const IcnNetwork *network = question->setup->network;
  const gboolean of_link = question->kind == ICN_QUESTION_LINK;

  if (of_link ? target.kind != ICN_TARGET_CHANNEL || network->channels[target.id].link == ICN_NONE
              : target.kind != ICN_TARGET_NODE || target.id >= network->n_routers)
    {
      set_remark (self, g_strdup (of_link ? _ ("Click a link between two routers.")
                                          : _ ("Click a router or a switch.")));
      return;
    }

  g_autofree char *name = of_link ? icn_words_channel (question->setup, (guint32) target.id)
                                  : icn_words_router (question->setup, (guint32) target.id);
  judge (self, icn_question_is_right (question, (guint32) target.id), name);
}

static void
mark_in_thread (GTask *task, gpointer tutor, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, icn_task_mark (job->task, job->attempt, cancellable),
                         (GDestroyNotify) icn_task_mark_free);
}

static void
on_marked (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnTutor *self = ICN_TUTOR (object);

  if (!end_work (self, result))
    return;

  g_autoptr (IcnTaskMark) mark = g_task_propagate_pointer (G_TASK (result), NULL);
  const Job *job = g_task_get_task_data (G_TASK (result));

  /* The student should see the run that was marked. */
  if (mark->restored != NULL && job->attempt == icn_document_get_setup (self->document))
    icn_document_replace (self->document, icn_values_copy (mark->restored->values));
  if (mark->passed)
    conclude (self, ICN_OUTCOME_RIGHT);
  else
    set_remark (self, ICN_JOIN_SENTENCES (_ ("Not yet."), mark->remarks));
}

static void
mark_if_ready (IcnTutor *self)
{
  const IcnSetup *setup = icn_document_get_setup (self->document);

  if (!self->handing_in || icn_document_is_busy (self->document))
    return;
  self->handing_in = FALSE;
  if (setup == NULL || setup->network->unfinished)
    return;

  const Job job = { .task = icn_task_ref (get_question (self)->task),
                    .attempt = icn_setup_ref (setup) };
  start_work (self, mark_in_thread, g_memdup2 (&job, sizeof job), free_job, on_marked);
  set_remark (self, NULL);
}

void
icn_tutor_hand_in (IcnTutor *self)
{
  self->handing_in = is_open (self) && get_question (self)->kind == ICN_QUESTION_TASK;
  mark_if_ready (self);
}

void
icn_tutor_reveal (IcnTutor *self)
{
  if (!is_open (self))
    return;
  stop_work (self);
  if (get_question (self)->solved != NULL)
    icn_document_replace (self->document, icn_values_copy (get_question (self)->solved->values));
  conclude (self, ICN_OUTCOME_SHOWN);
}

static void
finalize (GObject *object)
{
  IcnTutor *self = ICN_TUTOR (object);

  leave_step (self);
  g_clear_pointer (&self->lesson, icn_lesson_unref);
  g_free (self->remark);
  g_object_unref (self->document);
  G_OBJECT_CLASS (icn_tutor_parent_class)->finalize (object);
}

static void
icn_tutor_class_init (IcnTutorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "changed", 0);
  ICN_SIGNAL_NEW (class, "revealed", 0);
}

static void
icn_tutor_init (IcnTutor *self)
{
}

IcnTutor *
icn_tutor_new (IcnDocument *document)
{
  IcnTutor *self = g_object_new (ICN_TYPE_TUTOR, NULL);

  self->document = g_object_ref (document);
  ICN_LISTEN (document, "state-changed", mark_if_ready, self);
  return self;
}
