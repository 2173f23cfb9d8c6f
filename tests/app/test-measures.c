/* Measures against keys in the Charts page, and Compare Networks. */
#include "icn-test-user.h"

static char *
save (const char *button, const char *name)
{
  g_autofree char *path = user_make_path (name);
  char *text = NULL;

  user_click (button);
  user_choose_file (path);
  USER_AWAIT (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* A k × k torus has 2k² links, and a bisection of 2k, or 2k + 2 if k is odd. */
static void
test_against_size (void)
{
  user_open ("topology=torus size=4x4 view=charts");
  user_click ("win.chart-view::measures");
  user_see ("32");
  user_click ("add-varied-key");
  user_type ("size");
  user_press ("Return");
  user_click ("other-values");
  user_type ("7x7");
  user_press ("Return Escape");
  user_see ("98");

  user_click ("Choose Measures");
  user_click ("mean-distance");
  user_click ("max-degree");
  user_press ("Escape");
  USER_AWAIT (
      g_strcmp0 (user_get_value ("measures"), "terminals,links,diameter,bisection,max-degree")
      == 0);
  user_see_no ("Mean distance (hops)");

  g_autofree char *csv = save ("Save as CSV…", "table.csv");
  g_assert_cmpstr (csv, ==,
                   "size,terminals,links,diameter,bisection,max-degree,notes\n"
                   "\"4x4\",16,32,4,8,4,\n\"7x7\",49,98,6,16,4,\n");
  user_click ("7x7");
  USER_AWAIT (user_get_setup ()->network->n_terminals == 49);
}

static void
test_errors (void)
{
  user_open ("measures=links vary=dimensions=2,3");
  user_see ("*“dimensions” has no meaning*");
  g_assert_false (gtk_widget_is_sensitive (user_see ("Save as CSV…")));
  user_open ("size=3x3 warmup=20 cycles=50 measures=links vary=load=0.1");
  user_see ("12");
  user_press ("ctrl+r");
  user_see ("win.sweep");
  user_see_no ("Choose Measures");
}

/* A ring of 16 nodes has 16 links. */
static void
test_comparison (void)
{
  user_open ("topology=kns size=4x4 warmup=50 cycles=100");
  user_see ("KNS is a reconstruction*");
  user_click (PHRASE_METRICS_TAB);
  user_click ("win.compare");
  user_see ("3.200"); /* the mean distance, which is 2 × 2 × 3/4 × 16/15 hops */
  user_click ("Choose Families");
  user_click ("ring");
  user_press ("Escape");
  user_click ("Choose Measures");
  user_click ("links");
  user_press ("Escape");
  user_see ("Links");
  USER_AWAIT (gtk_widget_is_sensitive (user_see ("Save as CSV…")));

  g_autofree char *csv = save ("Save as CSV…", "comparison.csv");
  g_autofree char *svg = save ("Save as Chart…", "comparison.svg");
  g_assert_true (
      g_pattern_match_simple ("*,links,notes\n*\n\"ring\",\"nodes=16\",16,48,8,*,16,\n", csv));
  g_assert_true (g_pattern_match_simple ("*>Links<*Ring<*", svg));
  user_click ("Torus");
  USER_AWAIT (g_strcmp0 (user_get_value ("topology"), "torus") == 0);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/measures/against-size", test_against_size);
  user_add_test ("/app/measures/errors", test_errors);
  user_add_test ("/app/measures/comparison", test_comparison);
  return user_run_tests ();
}
