/* Two sides, presentations, and the keyboard in place of the pointer. */
#include "icn-test-user.h"

static const char *
hear (void)
{
  return icn_canvas_get_spoken_name (user_get_canvas ());
}

/* Six flits over four hops: 4 + 6 − 1 cycles as a worm, and 4 × 6 when stored. */
static void
test_sides (void)
{
  user_open ("example=two-switchings versus=");
  user_see_no ("Store-and-forward");
  user_press ("ctrl+b");
  user_click ("Switching");
  user_click ("Store-and-forward");
  user_see ("No packet delivered yet.");
  user_press ("End");
  user_see (PHRASE_CYCLE ("25"));
  user_see ("*delivered* 9*");
  user_see ("*delivered* 24*");
  user_press ("ctrl+b");
  user_click ("Swap*");
  g_assert_cmpstr (user_get_value ("switching"), ==, "store-and-forward");
}

static void
test_presenting (void)
{
  user_open ("example=four-worms");
  user_press ("F5 Next Next Prior");
  g_assert_cmpuint (user_get_cycle (), ==, 1);
  user_see_no ("win.export");
  g_assert_cmpfloat (icn_canvas_get_zoom (user_get_canvas ()), >, 1);
  user_press ("b");
  user_see ("curtain");
  user_press ("Next");
  user_see_no ("curtain");
  g_assert_cmpuint (user_get_cycle (), ==, 1);
  user_press ("Escape");
  user_see ("win.export");
  user_see ("topology");

  user_open ("lesson=deadlock step=4");
  user_see ("win.lesson-reveal");
  user_press ("F5 Next");
  user_see (PHRASE_ANSWER ("4"));
  user_press ("Next");
  user_see (PHRASE_STEP ("5", "*"));
}

static void
walk_to (const char *key, const char *name)
{
  for (guint i = 0; i < 6 && !g_str_equal (hear (), name); i++)
    user_press (key);
  g_assert_cmpstr (hear (), ==, name);
}

/* The cursor starts in the middle, where a 3×3 mesh has router 4. */
static void
test_cursor (void)
{
  user_open ("topology=mesh size=3x3");
  g_assert_cmpstr (hear (), ==, "Network");
  user_click_node (8);
  g_assert_cmpstr (hear (), ==, "Network, Router 8");
  user_press ("Escape");
  walk_to ("ctrl+Left", "Network, Router 3");
  user_press ("ctrl+Return");
  walk_to ("ctrl+Up", "Network, Router 6");
  user_press ("ctrl+Return Return");
  g_assert_cmpstr (user_get_value ("packets"), ==, "3-6");

  const IcnPoint before = user_locate_node (6);
  user_press ("ctrl+space ctrl+Right ctrl+Right ctrl+space");
  g_assert_cmpfloat_with_epsilon (user_locate_node (6).x, before.x + 40, 3);
}

static void
test_drawing_by_keys (void)
{
  user_click ("win.new-drawing");
  user_press ("ctrl+shift+Left ctrl+Return");
  for (guint i = 0; i < 8; i++)
    user_press ("ctrl+shift+Right");
  user_press ("ctrl+Return 5 ctrl+Return ctrl+Left ctrl+Return");
  g_assert_cmpuint (user_get_setup ()->network->n_routers, ==, 2);
  g_assert_cmpuint (
      icn_designer_get_drawing (icn_workspace_get_designer (user_get_workspace ()))->links->len, ==,
      1);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/classroom/sides", test_sides);
  user_add_test ("/app/classroom/presenting", test_presenting);
  user_add_test ("/app/classroom/cursor", test_cursor);
  user_add_test ("/app/classroom/drawing-by-keys", test_drawing_by_keys);
  return user_run_tests ();
}
