/* A lesson from start to end, and the ways in which work could be lost. */
#include "icn-test-user.h"

#include <string.h>

/* Each of the four worms crosses one link in cycle 0, and has filled that link's three slots by
 * cycle 3. The fifth packet keeps clear of them. */
static void
test_lesson (void)
{
  g_autofree char *figure_path = user_make_path ("figure.svg");
  g_autofree char *scenario_path = user_make_path ("lesson.icn");

  user_click ("win.open-example::four-worms");
  user_see (PHRASE_DEADLOCK_SINCE ("3"));
  user_click ("win.restart");
  user_see (PHRASE_CYCLE ("0"));

  user_click_node (8);
  user_click_node (4);
  user_see (PHRASE_PATH_OF ("8 → 4", "1", "2"));
  user_click ("8 → 5 → 4");
  user_click ("win.send");
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-1-4, 1-4-3, 4-3-0, 3-0-1, 8-5-4");
  user_see (PHRASE_PACKET ("E", "8", "4"));

  for (guint cycle = 1; cycle <= 3; cycle++)
    user_click ("win.step");
  user_see (PHRASE_DEADLOCK_SINCE ("3"));
  user_click ("win.step-back");
  user_see (PHRASE_CYCLE ("2"));
  USER_AWAIT (user_find (PHRASE_DEADLOCK_SINCE ("*")) == NULL);
  user_press ("Right");

  user_click ("win.export");
  user_click (PHRASE_EXPORT_BUTTON);
  user_choose_file (figure_path);
  user_see (PHRASE_EXPORTED ("figure.svg"));
  g_autofree char *svg = user_read_file (figure_path);
  g_assert_nonnull (strstr (svg, ">since cycle 3</text>"));

  user_click ("win.save");
  user_choose_file (scenario_path);
  user_see (PHRASE_SAVED ("lesson.icn"));

  user_click ("win.examples");
  user_click ("win.open-example::ring-deadlock");
  g_assert_cmpstr (user_get_value ("topology"), ==, "ring");
  user_click ("win.open");
  user_choose_file (scenario_path);
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-1-4, 1-4-3, 4-3-0, 3-0-1, 8-5-4");
  user_press ("l");
  user_see (PHRASE_DEADLOCK_SINCE ("3"));

  user_press ("ctrl+n");
  user_click ("Recent Files");
  user_click ("lesson.icn, in *");
  USER_AWAIT (user_get_value ("packets") != NULL);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (user_get_window ())), ==,
                   "Four worms, one square");
}

static void
test_unsaved_changes (void)
{
  g_autofree char *path = user_make_path ("kept.icn");

  g_assert_true (g_file_set_contents (
      path, "[scenario]\nformat=1\n[network]\ntopology=ring\nnodes=5\n", -1, NULL));
  user_open (path);
  user_fill ("nodes", "7");
  user_press ("ctrl+w");
  user_see (PHRASE_SAVE_CHANGES);
  user_respond ("close");
  g_assert_cmpstr (user_get_value ("nodes"), ==, "7");

  /* What is still being typed is a change too. */
  user_edit ("nodes", "9");
  user_press ("ctrl+n");
  user_see (PHRASE_SAVE_CHANGES);
  user_respond ("save");
  USER_AWAIT (user_get_value ("nodes") == NULL);
  g_autofree char *text = user_read_file (path);
  g_assert_nonnull (strstr (text, "nodes=9\n"));
}

static void
test_bad_file (void)
{
  g_autofree char *path = user_make_path ("bad.icn");

  g_assert_true (
      g_file_set_contents (path, "[scenario]\nformat=1\n[network]\ntopology=<b>torsu\n", -1, NULL));
  user_open ("topology=star nodes=6");
  user_open (path);
  user_see ("*bad.icn*4*<b>torsu*");
  user_respond ("close");
  g_assert_cmpstr (user_get_value ("topology"), ==, "star");
}

static void
test_network_file (void)
{
  g_autofree char *path = user_make_path ("towns.edges");

  g_assert_true (g_file_set_contents (path, "Ayr Bath\r\nBath Cork\r\nCork Deal\r\n", -1, NULL));
  user_click ("win.new");
  user_click ("topology");
  user_click ("From a file…");
  user_choose_file (path);
  user_click_node (0);
  user_click_node (3);
  user_see ("Ayr → Bath → Cork → Deal");
  user_press ("Return d");
  user_see (PHRASE_ARRIVED ("*"));
}

static void
test_booksim_file (void)
{
  const char *text = "topology = mesh;\nk = 3;\nrouting_function = dor;\ninternal_speedup = 2.0;\n";
  g_autofree char *path = user_make_path ("lab_config");
  g_autofree char *scenario_path = user_make_path ("lab.icn");

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  user_press ("ctrl+o");
  user_choose_file (path);
  user_see ("*would be wrong*internal_speedup = 2.0*");
  user_press ("ctrl+s");
  user_choose_file (scenario_path);
  user_see (PHRASE_SAVED ("lab.icn"));

  g_autofree char *original = user_read_file (path);
  g_autofree char *saved = user_read_file (scenario_path);

  g_assert_cmpstr (original, ==, text);
  g_assert_true (g_pattern_match_simple ("#*internal_speedup*size=3x3*", saved));

  /* The saved scenario still refuses to run, until the simpler model is chosen. */
  user_open (scenario_path);
  user_see (PHRASE_DEADLOCK_FREE);
  user_press ("F6 Right");
  g_assert_cmpuint (user_get_cycle (), ==, 0);
  user_click ("win.simplify");
  user_see ("Differs from the file");
  user_press ("F6 Right");
  USER_AWAIT (user_get_cycle () == 1);
  user_press ("ctrl+z");
  USER_AWAIT (user_get_cycle () == 0);
}

static void
test_graph_files (void)
{
  g_autofree char *path = user_make_path ("lab.dot");
  g_autofree char *bad_path = user_make_path ("bad.gml");
  g_autofree char *exported_path = user_make_path ("lab.graphml");

  g_assert_true (g_file_set_contents (path, "graph { a -- b -- c -- b; c -- c }", -1, NULL));
  g_assert_true (
      g_file_set_contents (bad_path, "graph [\nnode [ id 0 ]\nnode [ id 0 ] ]", -1, NULL));
  user_press ("ctrl+o");
  user_choose_file (path);
  user_see ("lab.dot (DOT) has 3 routers*3 links*1 self-loop was dropped*");

  user_open (bad_path);
  user_see ("*bad.gml:3: This node has the same id as an earlier node.*");
  user_respond ("close");
  g_assert_cmpstr (user_get_value ("file"), ==, path);

  user_click ("win.export");
  user_click ("SVG figure");
  user_press ("End Return");
  user_see ("*cannot hold parallel links*");
  user_click ("BookSim anynet");
  user_click ("GraphML network");
  user_see ("*<edge source=\"a\" target=\"b\"/>*");
  user_click (PHRASE_EXPORT_BUTTON);
  user_choose_file (exported_path);
  user_see (PHRASE_EXPORTED ("lab.graphml"));
  user_open (exported_path);
  user_see ("lab.graphml (GraphML) has 3 routers*3 links*");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/files/lesson", test_lesson);
  user_add_test ("/app/files/unsaved-changes", test_unsaved_changes);
  user_add_test ("/app/files/bad-file", test_bad_file);
  user_add_test ("/app/files/network-file", test_network_file);
  user_add_test ("/app/files/booksim-file", test_booksim_file);
  user_add_test ("/app/files/graph-files", test_graph_files);
  return user_run_tests ();
}
