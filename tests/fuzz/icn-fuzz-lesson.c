/* A lesson is saved and opened again, and its questions are set and marked. */
#include "icn-fuzz.h"
#include "lesson/icn-lesson-file.h"
#include "lesson/icn-step.h"

#define FEW_STEPS 2
#define COPY "out.lesson"

static void
compare_keys (const IcnValues *keys, const IcnValues *copy)
{
  const char *const respelt[] = { "among", "solution", "vary", "versus", NULL }; /* their paths */
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (keys, i)) != NULL; i++)
    if (!g_strv_contains (respelt, key))
      g_assert_cmpstr (icn_values_lookup (copy, key), ==, icn_values_lookup (keys, key));
}

static void
copy_lesson (const IcnFuzzInput *input, const IcnLesson *lesson)
{
  g_autoptr (GError) error = NULL;

  if (!icn_fuzz_check (input, icn_lesson_save (lesson, COPY, &error), &error))
    return;

  g_autoptr (IcnLesson) copy = icn_lesson_open (COPY, ICN_REACH_ANYWHERE, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (copy->steps->len, ==, lesson->steps->len);
  compare_keys (lesson->heading, copy->heading);
  for (guint i = 0; i < lesson->steps->len; i++)
    compare_keys (icn_lesson_get_step (lesson, i)->keys, icn_lesson_get_step (copy, i)->keys);
}

static void
mark_answer (const IcnFuzzInput *input, const IcnQuestion *question, const char *text)
{
  g_autoptr (GError) error = NULL;
  gboolean right = FALSE;

  icn_fuzz_check (input, icn_question_mark_text (question, text, &right, &error), &error);
}

static void
mark_attempt (const IcnFuzzInput *input, const IcnTask *task, const IcnSetup *attempt)
{
  g_autoptr (IcnTaskMark) mark = icn_task_mark (task, attempt, input->cancellable);
  g_autofree char *freedom = icn_task_describe_freedom (task);

  icn_fuzz_check_text (input, mark->remarks);
  icn_fuzz_check_text (input, freedom);
}

/* The input's words are a student's answers. */
static void
take_step (const IcnFuzzInput *input, const IcnLessonStep *step)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnStepPlan) plan = icn_step_plan_new (step, input->cancellable, &error);

  if (!icn_fuzz_check (input, plan != NULL, &error))
    return;
  icn_fuzz_exercise_view (input, plan->setup, &plan->view_state, &(IcnPageOptions){ 0 });

  const IcnQuestion *question = plan->question;
  if (question == NULL)
    return;
  mark_answer (input, question, icn_values_get_text (step->keys, &icn_param_expect));
  for (const char *const *word = input->words; *word != NULL; word++)
    mark_answer (input, question, *word);
  if (question->task != NULL)
    mark_attempt (input, question->task, question->solved != NULL ? question->solved : plan->setup);
}

void
icn_fuzz_lesson (const IcnFuzzInput *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) lesson = icn_lesson_open (input->word, ICN_REACH_OWN_FOLDER, &error);

  if (!icn_fuzz_check (input, lesson != NULL, &error))
    return;
  copy_lesson (input, lesson);
  for (guint i = 0; i < MIN (lesson->steps->len, FEW_STEPS); i++)
    take_step (input, icn_lesson_get_step (lesson, lesson->steps->len - 1 - i));
}
