/* An administrator opens a fabric, and tries two sets of forwarding tables on it. */
#include "icn-test-user.h"

static void
test_tables (void)
{
  user_open (ICN_TEST_NETWORK_DIR "/square/fabric.txt");
  user_see ("Deadlock-free");
  user_click ("Algorithm");
  user_click ("Forwarding tables…");
  user_choose_file (ICN_TEST_NETWORK_DIR "/square/onward.txt");
  user_see ("This routing deadlocks");

  user_press ("ctrl+o");
  user_choose_file (ICN_TEST_NETWORK_DIR "/square/tree.dump");
  user_see ("Deadlock-free");
  user_click ("Metrics");
  user_click ("Mark the busiest links");
  /* The ring is used as a line, whose middle link is the busiest in both directions. */
  g_assert_cmpuint (
      icn_workspace_get_highlights (user_get_workspace ()).bottleneck->bottleneck->len, ==, 2);

  user_press ("ctrl+z");
  user_click ("Make It Happen");
  user_see ("Deadlock since cycle*");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/fabric/tables", test_tables);
  return user_run_tests ();
}
