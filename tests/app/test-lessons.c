/* Taking lessons and making one. */
#include "icn-test-user.h"

#include <string.h>

#include "lesson/icn-builtin-lessons.h"

static IcnTutorial
get_state (void)
{
  return icn_tutor_get_state (icn_workspace_get_tutor (user_get_workspace ()));
}

static void
answer (const char *text)
{
  user_type (text);
  user_press ("Return");
}

/* On a one-way ring of four, A goes from 0 to 2 and so waits at 1. Each of the four channels
 * depends on the next. */
static void
test_questions (void)
{
  user_click ("Lessons");
  user_click ("*Deadlock and datelines");
  user_see ("Step 1 of *");
  user_click ("Next");

  user_see ("Show Answer");
  user_see_no ("Waits for*");
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (2), user_locate_node (3), 0.35));
  user_see ("“2 → 3” is not right*");
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (1), user_locate_node (2), 0.35));
  user_see ("✓ Right: 1 → 2");
  user_click ("Next");

  user_click ("Show Answer");
  user_see ("The answer: *");
  user_see ("Deadlock since cycle *");
  user_press ("alt+Right");

  user_see ("Check");
  answer ("three");
  g_assert_cmpint (get_state ().outcome, ==, ICN_OUTCOME_OPEN);
  answer ("3");
  user_see ("“3” is not right*");
  answer ("4");
  user_see ("✓ Right: 4");
  user_press ("alt+Right");

  user_click ("Check");
  user_see ("Not yet.*");
  user_click ("vc-policy");
  user_click ("Dateline*");
  user_edit ("vcs", "2");
  user_click ("Check");
  user_see ("✓ Done.");

  user_reopen_window ();
  user_click ("Lessons");
  user_click ("3 of * questions right");
  user_see ("Step 5 of *");
  user_see ("✓ You have done this task before.");
}

static void
choose (const char *key, const char *title)
{
  user_click (key);
  user_click (title);
}

static void
make_it_happen (void)
{
  user_click ("Make It Happen");
  USER_AWAIT (g_strcmp0 (user_get_value ("traffic"), "none") == 0);
}

/* The program's own button fails nobody, and its automatic choice passes nobody. */
static void
test_tasks (void)
{
  user_open ("lesson=deadlock step=5");
  if (get_state ().outcome != ICN_OUTCOME_OPEN)
    user_click ("Ask Again");
  make_it_happen ();
  user_fill ("vcs", "2");
  user_click ("Check");
  user_see ("Not yet. Verdict: “Can deadlock”*");
  choose ("vc-policy", "Dateline*");
  user_click ("Check");
  user_see ("✓ Done.");

  /* The step's own traffic comes back for the student to see. */
  user_open ("lesson=load-curve step=8");
  choose ("routing", "Any shortest path*");
  make_it_happen ();
  choose ("routing", "O1TURN*");
  user_click ("Check");
  user_see ("✓ Done.");
  user_settle ();
  g_assert_cmpstr (user_get_value ("traffic"), ==, "transpose");
  g_assert_cmpstr (user_get_value ("routing"), ==, "o1turn");
}

/* With "-m thorough" it is every lesson; without, the tests of the library cover the rest. */
static void
test_every_step (void)
{
  g_auto (GStrv) ids = icn_builtin_lessons_list ();

  for (guint i = 0; i < g_strv_length (ids); i += g_test_thorough () ? 1 : 12)
    {
      g_autofree char *word = g_strconcat ("lesson=", ids[i], " step=1", NULL);

      user_open (word);
      for (guint step = 0; step < get_state ().lesson->steps->len; step++)
        {
          USER_AWAIT (!get_state ().working);
          g_assert_cmpuint (get_state ().bookmark->step, ==, step);
          g_assert_true (get_state ().on_stage);
          g_assert_null (get_state ().remark);
          gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.lesson-reveal", NULL);
          user_settle ();
          g_assert_true (icn_lesson_step_asks (get_state ().step)
                         == (get_state ().outcome != ICN_OUTCOME_OPEN));
          gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.lesson-next", NULL);
          user_settle ();
        }
    }
}

/* A ring of six has the diameter 3. */
static void
test_authoring (void)
{
  g_autofree char *path = user_make_path ("rings.lesson");

  user_open ("topology=ring nodes=6");
  user_press ("ctrl+shift+l");
  user_type ("Rings <b>\tSix & more");
  user_click ("step-text");
  user_type ("Look.");
  user_click ("Question");
  user_click ("A prediction");
  user_click ("Save");
  user_see ("Write what to ask.");
  user_click ("What to ask");
  user_type ("How far?");
  user_click ("Marked by");
  user_type ("Diam");
  user_click ("Diameter*");
  user_see ("The answer: 3*");
  user_click ("Save");
  user_choose_file (path);
  user_see ("Rings <b>");
  user_see ("Six & more");
  user_see ("Check");
  answer ("3");
  user_see ("✓ Right: 3*");

  user_press ("F9");
  user_fill ("nodes", "8");
  user_press ("ctrl+shift+l");
  user_type ("Eight");
  user_click ("Save");
  user_see ("Step 2 of 2");
  user_click ("Lesson Menu");
  user_click ("Move This Step Earlier");
  user_see ("Step 1 of 2");
  g_assert_cmpstr (user_get_value ("nodes"), ==, "8");
  user_click ("Lesson Menu");
  user_click ("Edit This Step…");
  user_type ("Longer");
  user_click ("Save");
  user_see ("Longer");
  user_click ("Next");
  g_assert_cmpstr (user_get_value ("nodes"), ==, "6");
  user_click ("Lesson Menu");
  user_click ("Delete This Step…");
  user_click ("Delete");
  user_see ("Step 1 of 1");

  g_autofree char *text = user_read_file (path);
  g_assert_nonnull (strstr (text, "nodes=8\n"));
  g_assert_null (strstr (text, "How far?"));
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/lessons/questions", test_questions);
  user_add_test ("/app/lessons/tasks", test_tasks);
  user_add_test ("/app/lessons/every-step", test_every_step);
  user_add_test ("/app/lessons/authoring", test_authoring);
  return user_run_tests ();
}
