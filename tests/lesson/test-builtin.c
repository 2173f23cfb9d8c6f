/* Every lesson that comes with the program is played to its end, and answered rightly and wrongly.
 * The right answers are the lessons' own "expect" and "solution", which their explanations derive.
 */
#include "lesson/icn-builtin-lessons.h"
#include "lesson/icn-number-answer.h"
#include "lesson/icn-step.h"

#define MAX_PROSE 330

static gboolean
mark (const IcnQuestion *question, const char *text)
{
  g_autoptr (GError) error = NULL;
  gboolean right = FALSE;

  icn_question_mark_text (question, text, &right, &error);
  g_assert_no_error (error);
  return right;
}

/* A slip of one counts, in a number that is to be exact. */
static void
answer_number (const IcnQuestion *question, const char *expected, gboolean exact)
{
  const double number = icn_number_answer_parse (expected, FALSE, NULL);
  const double slip = exact && question->whole ? 1 : number / 4;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_assert_false (mark (question, g_ascii_formatd (text, sizeof text, "%g", number + slip)));
  g_assert_false (mark (question, g_ascii_formatd (text, sizeof text, "%g", number - slip)));
}

static void
answer_choice (const IcnQuestion *question, const char *expected)
{
  g_assert_cmpuint (question->options->len, >=, 2);
  for (guint i = 0; i < question->options->len; i++)
    {
      const IcnOption *option = &g_array_index (question->options, IcnOption, i);

      g_assert_cmpint (icn_question_is_right (question, i), ==, g_str_equal (option->id, expected));
      g_assert_cmpint (mark (question, option->title), ==, g_str_equal (option->id, expected));
    }
}

static void
click_routers (const IcnQuestion *question, const char *expected)
{
  const IcnNetwork *network = question->setup->network;
  const guint32 right = icn_labels_parse (network, ICN_NODE_ROUTER, expected, NULL);

  for (guint32 router = 0; router < network->n_routers; router++)
    g_assert_cmpint (icn_question_is_right (question, router), ==, router == right);
}

/* Several links may be bottlenecks, but a guess must be likely to miss. */
static void
click_links (const IcnQuestion *question, const char *expected)
{
  const IcnNetwork *network = question->setup->network;
  const guint32 link =
      network->channels[icn_view_state_find_channel (network, expected, NULL)].link;
  guint n_right = 0, n_channels = 0;

  for (guint32 c = 0; c < network->n_channels; c++)
    {
      if (network->channels[c].link == link)
        g_assert_true (icn_question_is_right (question, c));
      n_channels += network->channels[c].link != ICN_NONE;
      n_right += icn_question_is_right (question, c);
    }
  g_assert_cmpuint (n_right, <=, n_channels / 4);
}

static void
answer (const IcnQuestion *question, const IcnLessonStep *step)
{
  const char *expected = icn_values_lookup (step->keys, icn_param_expect.key);

  g_assert_true (icn_lesson_step_has (step, &icn_param_explanation));
  /* Finding its faults has marked a task's start as wrong, and its solution as right. */
  if (question->kind == ICN_QUESTION_TASK)
    {
      g_assert_nonnull (question->solved);
      return;
    }
  g_assert_nonnull (expected);
  g_assert_true (mark (question, expected));
  if (question->kind == ICN_QUESTION_NUMBER)
    answer_number (question, expected, !icn_lesson_step_has (step, &icn_param_tolerance));
  else if (question->kind == ICN_QUESTION_CHOICE)
    answer_choice (question, expected);
  else if (question->kind == ICN_QUESTION_ROUTER)
    click_routers (question, expected);
  else
    click_links (question, expected);
}

/* It must fit beside the picture. */
static void
check_prose (const IcnLessonStep *step)
{
  g_assert_true (icn_lesson_step_has (step, &icn_param_title));
  g_assert_true (icn_lesson_step_has (step, &icn_param_text));
  for (const IcnParam *const *param = icn_lesson_keys_list (); *param != NULL; param++)
    if (icn_lesson_keys_is_prose (*param))
      g_assert_cmpint (g_utf8_strlen (icn_values_get_text (step->keys, *param), -1), <, MAX_PROSE);
}

static void
test_lesson (gconstpointer id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) lesson = icn_builtin_lessons_open_id (id, &error);
  guint n_questions = 0;

  g_assert_no_error (error);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const IcnLessonStep *step = icn_lesson_get_step (lesson, i);
      g_autoptr (IcnStepPlan) plan = icn_step_plan_new (step, NULL, &error);

      g_test_message ("Step %u", i + 1);
      g_assert_no_error (error);

      g_auto (GStrv) faults = icn_step_plan_find_faults (plan, step);
      g_assert_cmpstr (faults[0], ==, NULL);
      check_prose (step);
      if (plan->question != NULL)
        answer (plan->question, step);
      n_questions += plan->question != NULL;
    }
  g_assert_cmpuint (n_questions, >=, 3);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) ids = icn_builtin_lessons_list ();

  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (ids[0]);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/builtin/", ids[i], NULL);

      g_test_add_data_func (path, ids[i], test_lesson);
    }
  return g_test_run ();
}
