/* An administrator opens a fabric, and tries two sets of forwarding tables on it. */
#include "icn-test-user.h"

static void
test_tables (void)
{
  user_open (ICN_TEST_NETWORK_DIR "/square/fabric.txt");
  user_see ("Deadlock-free (*not the fabric’s own tables)");
  user_click ("Algorithm");
  user_click ("Forwarding tables…");
  user_choose_file (ICN_TEST_NETWORK_DIR "/square/onward.txt");
  user_see ("This routing deadlocks (*lanes are unknown)");

  user_press ("ctrl+o");
  user_choose_file (ICN_TEST_NETWORK_DIR "/square/tree.dump");
  user_see ("Deadlock-free (for the fabric’s tables*");
  user_click ("Metrics");
  user_click ("Mark the busiest links");
  /* The ring is used as a line, whose middle link is the busiest in both directions. */
  g_assert_cmpuint (
      icn_workspace_get_highlights (user_get_workspace ()).bottleneck->bottleneck->len, ==, 2);

  user_press ("ctrl+z");
  user_click ("Make It Happen");
  user_see ("Deadlock since cycle*");
}

static void
test_scheduling_tree (void)
{
  g_autofree char *path = user_make_path ("topology.conf");

  g_assert_true (g_file_set_contents (
      path, "SwitchName=p Nodes=a,b\nSwitchName=q Nodes=c,d\nSwitchName=top Switches=p,q\n", -1,
      NULL));
  user_open (path);
  user_click ("Metrics");
  user_see ("*does not list the real cables*");
  user_click ("Use the Simpler Model");
  user_see ("Draw the cut");
}

/* The verdict is not worked out again when only the packets change, but its headline must follow.
 */
static void
test_pinned_packets (void)
{
  user_open ("size=3x3 routing=duato packets=0-1:1-4:1");
  user_see ("Deadlock-free (pinned packets are outside the proof)");
  icn_document_set (user_get_document (), "packets", "0-4");
  user_see ("Deadlock-free");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/fabric/tables", test_tables);
  user_add_test ("/fabric/scheduling-tree", test_scheduling_tree);
  user_add_test ("/fabric/pinned-packets", test_pinned_packets);
  return user_run_tests ();
}
