/* Taking lessons: marking, and the progress that is kept. */
#include "icn-test-reader.h"

#include "lesson/icn-builtin-lessons.h"

static IcnTutorial
get_state (void)
{
  return icn_tutor_get_state (user_get_tutor ());
}

/* Steps are numbered from 1 here, as they are for a student. With 0 it is the step left last. */
static void
enter (const char *id, guint number)
{
  g_autoptr (IcnLesson) lesson = icn_builtin_lessons_open_id (id, NULL);

  icn_tutor_enter (user_get_tutor (), lesson, number > 0 ? number - 1 : ICN_NONE);
  reader_settle ();
}

static void
expect_refusal (const char *pattern)
{
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_OPEN);
  reader_assert_matches (get_state ().remark, pattern);
}

static void
hand_in (void)
{
  icn_tutor_hand_in (user_get_tutor ());
  reader_settle ();
}

static void
load_witness (void)
{
  icn_workspace_load_witness (user_get_workspace ());
  reader_settle ();
  g_assert_cmpstr (user_get_value ("traffic"), ==, "none");
}

/* On a one-way ring of four, A goes from 0 to 2 and so waits at 1. Each of the four channels
 * depends on the next. */
static void
test_questions (void)
{
  enter ("deadlock", 2);
  reader_click (ICN_TARGET_CHANNEL, reader_find_channel (2, 3));
  expect_refusal (PHRASE_WRONG ("2 → 3"));
  reader_click (ICN_TARGET_CHANNEL, reader_find_channel (1, 2));
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_RIGHT);

  enter ("deadlock", 4);
  icn_tutor_answer (user_get_tutor (), "three");
  expect_refusal ("*number*");
  icn_tutor_answer (user_get_tutor (), "3");
  expect_refusal (PHRASE_WRONG ("3"));
  icn_tutor_answer (user_get_tutor (), "4");
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_RIGHT);

  enter ("deadlock", 3);
  icn_tutor_reveal (user_get_tutor ());
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_SHOWN);

  /* An answer that was only shown is not kept. */
  reader_start_again ();
  enter ("deadlock", 0);
  g_assert_cmpuint (get_state ().bookmark->step + 1, ==, 3);
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_OPEN);
  enter ("deadlock", 4);
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_RIGHT);
  icn_tutor_forget (user_get_tutor (), FALSE);
  enter ("deadlock", 4);
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_OPEN);
}

/* Loading the witness fails nobody, and the automatic choice of a VC rule passes nobody. */
static void
test_tasks (void)
{
  enter ("deadlock", 5);
  load_witness ();
  reader_set ("vcs", "2");
  hand_in ();
  expect_refusal (PHRASE_NOT_YET " Verdict: “Can deadlock”*");
  reader_set ("vc-policy", "dateline");
  hand_in ();
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_RIGHT);

  /* The step's own traffic comes back for the student to see. */
  enter ("load-curve", 8);
  reader_set ("routing", "minimal-adaptive");
  load_witness ();
  reader_set ("routing", "o1turn");
  hand_in ();
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_RIGHT);
  g_assert_cmpstr (user_get_value ("traffic"), ==, "transpose");
  g_assert_cmpstr (user_get_value ("routing"), ==, "o1turn");
}

/* With "-m thorough" it is every lesson; without, the suite "lesson" covers the rest. */
static void
test_every_step (void)
{
  g_auto (GStrv) ids = icn_builtin_lessons_list ();

  for (guint i = 0; i < g_strv_length (ids); i += g_test_thorough () ? 1 : 12)
    for (guint step = 0; step == 0 || step < get_state ().lesson->steps->len; step++)
      {
        enter (ids[i], step + 1);
        g_assert_cmpuint (get_state ().bookmark->step, ==, step);
        g_assert_true (get_state ().on_stage);
        g_assert_null (get_state ().remark);
        icn_tutor_reveal (user_get_tutor ());
        reader_settle ();
        g_assert_true (icn_lesson_step_asks (get_state ().step)
                       == (get_state ().outcome != ICN_OUTCOME_OPEN));
      }
}

int
main (int argc, char **argv)
{
  reader_init (&argc, &argv);
  reader_add_test ("/session/lessons/questions", test_questions);
  reader_add_test ("/session/lessons/tasks", test_tasks);
  reader_add_test ("/session/lessons/every-step", test_every_step);
  return g_test_run ();
}
