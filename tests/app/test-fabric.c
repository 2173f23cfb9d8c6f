/* An administrator opens a fabric, and tries two sets of forwarding tables on it. */
#include "icn-test-user.h"

static void
test_tables (void)
{
  user_open (ICN_TEST_NETWORK_DIR "/square/fabric.txt");
  user_click ("routing");
  user_click ("Forwarding tables…");
  user_choose_file (ICN_TEST_NETWORK_DIR "/square/onward.txt");
  user_see (PHRASE_DEADLOCKS " (*)");

  user_press ("ctrl+o");
  user_choose_file (ICN_TEST_NETWORK_DIR "/square/tree.dump");
  user_see (PHRASE_DEADLOCK_FREE " (*)");
  g_assert_cmpstr (user_get_value ("table"), ==, ICN_TEST_NETWORK_DIR "/square/tree.dump");
  user_click (PHRASE_METRICS_TAB);
  user_click ("win.show-busiest");
  /* The ring is used as a line, whose middle link is the busiest in both directions. */
  g_assert_cmpuint (user_get_highlights ().bottleneck->bottleneck->len, ==, 2);
}

/* The verdict is not worked out again when only the packets change, but its headline must follow.
 */
static void
test_pinned_packets (void)
{
  user_open ("size=3x3 routing=duato packets=0-1:1-4:1");
  user_see (PHRASE_DEADLOCK_FREE " (pinned packets are outside the proof)");
  icn_document_set (user_get_document (), "packets", "0-4");
  user_see (PHRASE_DEADLOCK_FREE);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/fabric/tables", test_tables);
  user_add_test ("/app/fabric/pinned-packets", test_pinned_packets);
  return user_run_tests ();
}
