/* Taking lessons and making one. */
#include "icn-test-user.h"

#include <string.h>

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
  user_click ("win.open-lesson::deadlock");
  user_see (PHRASE_STEP ("1", "*"));
  user_click ("win.lesson-next");

  user_see ("win.lesson-reveal");
  user_see_no ("Waits for*");
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (2), user_locate_node (3), 0.35));
  user_see (PHRASE_WRONG ("2 → 3"));
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (1), user_locate_node (2), 0.35));
  user_see (PHRASE_RIGHT ("1 → 2"));
  user_click ("win.lesson-next");

  user_click ("win.lesson-reveal");
  user_see (PHRASE_ANSWER ("*"));
  user_see (PHRASE_DEADLOCK_SINCE ("*"));
  user_press ("alt+Right");

  user_see (PHRASE_CHECK_BUTTON);
  answer ("4");
  user_see (PHRASE_RIGHT ("4"));
  user_press ("alt+Right");

  user_click (PHRASE_CHECK_BUTTON);
  user_see (PHRASE_NOT_YET "*");
  user_choose ("vc-policy", "dateline");
  user_edit ("vcs", "2");
  user_click (PHRASE_CHECK_BUTTON);
  user_see ("✓ Done.");

  user_reopen_window ();
  user_click ("Lessons");
  user_click ("3 of * questions right");
  user_see (PHRASE_STEP ("5", "*"));
  user_see ("✓ You have done this task before.");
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
  user_see ("Write the question.");
  user_click ("What to ask");
  user_type ("How far?");
  user_click ("Marked by");
  user_type ("Diam");
  user_click ("Diameter*");
  user_see (PHRASE_ANSWER ("3*"));
  user_click ("Save");
  user_choose_file (path);
  user_see ("Rings <b>");
  user_see ("Six & more");
  user_see (PHRASE_CHECK_BUTTON);
  answer ("3");
  user_see (PHRASE_RIGHT ("3*"));

  user_press ("F9");
  user_fill ("nodes", "8");
  user_press ("ctrl+shift+l");
  user_type ("Eight");
  user_click ("Save");
  user_see (PHRASE_STEP ("2", "2"));
  user_click (PHRASE_LESSON_MENU);
  user_click ("Move This Step Earlier");
  user_see (PHRASE_STEP ("1", "2"));
  g_assert_cmpstr (user_get_value ("nodes"), ==, "8");
  user_click (PHRASE_LESSON_MENU);
  user_click ("Edit This Step…");
  user_type ("Longer");
  user_click ("Save");
  user_see ("Longer");
  user_click ("win.lesson-next");
  g_assert_cmpstr (user_get_value ("nodes"), ==, "6");
  user_click (PHRASE_LESSON_MENU);
  user_click ("Delete This Step…");
  user_respond ("delete");
  user_see (PHRASE_STEP ("1", "1"));

  g_autofree char *text = user_read_file (path);
  g_assert_nonnull (strstr (text, "nodes=8\n"));
  g_assert_null (strstr (text, "How far?"));
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/lessons/questions", test_questions);
  user_add_test ("/app/lessons/authoring", test_authoring);
  return user_run_tests ();
}
