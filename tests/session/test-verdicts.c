/* The verdict on deadlock, its witness and its remedies, as the panels tell them. */
#include "icn-test-reader.h"
#include "session/panels/icn-verdict-summary.h"

static const IcnPanelKind *const inspect = &icn_panel_inspect;
static const IcnPanelKind *const verdict = &icn_panel_verdict;

static void
load_witness (void)
{
  icn_workspace_load_witness (user_get_workspace ());
  reader_settle ();
  reader_see (inspect, PHRASE_DEADLOCK_SINCE ("*"));
}

static void
apply_remedy (const char *pattern)
{
  const IcnRow *row = reader_see (verdict, pattern);

  g_assert_cmpstr (row->action, ==, "win.apply-remedy");
  icn_workspace_apply_remedy (user_get_workspace (), g_variant_get_uint32 (row->parameter));
  reader_settle ();
  reader_see (verdict, PHRASE_DEADLOCK_FREE);
}

/* Dally and Seitz: a ring needs two virtual channels. */
static void
test_ring (void)
{
  reader_open ("topology=ring nodes=6 vcs=1");
  reader_see (verdict, PHRASE_DEADLOCKS);
  reader_set ("vcs", "2");
  reader_see (verdict, PHRASE_DEADLOCK_FREE);
  reader_run_to (ICN_GOAL_DEADLOCK);
  reader_hear ("This routing cannot deadlock.");
}

/* Glass and Ni: forbidding a turn and its reverse does not break every cycle. */
static void
test_turns (void)
{
  reader_open ("size=3x3 routing=turns forbidden-turns=NW,WN");
  reader_see (verdict, PHRASE_DEADLOCKS);
  reader_see (verdict, PHRASE_NO_ROUTE ("9", "72") "*");
  load_witness ();
  apply_remedy ("Forbid just NE and NW");
  g_assert_cmpstr (user_get_value ("forbidden-turns"), ==, "NE,NW");
  g_assert_true (icn_sim_is_finished (user_get_sim ()));
  reader_undo ();
  reader_see (verdict, PHRASE_DEADLOCKS);
}

static void
test_absorbing (void)
{
  reader_open ("size=3x3 routing=minimal-adaptive switching=hybrid");
  reader_see (verdict, "Packets are absorbed at 8 turns: every SW,NW.*");
  g_assert_cmpuint (user_get_setup ()->routing->n_classes, ==, 1);
  icn_workspace_select (user_get_workspace (),
                        icn_dependency_to_target (
                            (IcnArc){ reader_find_channel (1, 4), reader_find_channel (4, 3) }));
  reader_see (inspect, "A packet in 1 → 4 goes through the store on its way to 4 → 3.");
  reader_assert_matches (reader_see (inspect, "win.choose-cause")->title,
                         "A packet from 1 to 3 can take the route 1 → 4 → 3");
  g_assert_cmpint (reader_see (inspect, "win.toggle-absorbing")->mark, ==, ICN_MARK_SWITCH_ON);
  icn_workspace_toggle_absorbing (user_get_workspace ());
  reader_settle ();
  reader_see (inspect, "A packet in 1 → 4 can wait for 4 → 3.");
  reader_see (verdict, PHRASE_DEADLOCKS);
}

static void
test_lost_pairs (void)
{
  reader_open ("size=3x3 packets=3-5");
  icn_workspace_set_failing (user_get_workspace (), TRUE);
  reader_click (ICN_TARGET_CHANNEL, reader_find_channel (1, 2));
  g_assert_cmpstr (user_get_value ("failed-links"), ==, "1-2");
  reader_see (verdict, "From 0 to 2, 5, 8");
  apply_remedy ("Route up*/down*");
  g_assert_null (reader_find (verdict, "win.choose-pair"));
}

static void
test_fabric (void)
{
  reader_open (ICN_TEST_NETWORK_DIR "/square/fabric.txt");
  reader_see (verdict, PHRASE_DEADLOCK_FREE " (*not the fabric’s own tables)");
  reader_set ("table", ICN_TEST_NETWORK_DIR "/square/onward.txt");
  reader_see (verdict, PHRASE_DEADLOCKS " (*lanes are unknown)");
  reader_set ("table", ICN_TEST_NETWORK_DIR "/square/tree.dump");
  reader_see (verdict, PHRASE_DEADLOCK_FREE " (for the fabric’s tables*");
  reader_undo ();
  load_witness ();
}

static void
check_summary (const char *look, const char *target, gboolean has_witness)
{
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (user_get_workspace ());

  USER_AWAIT (icn_analyzer_get_verdict (analyzer) != NULL);

  g_auto (IcnVerdictSummary) summary =
      icn_verdict_summarize (icn_analyzer_get_verdict (analyzer), user_get_setup ());

  g_assert_cmpstr (summary.look, ==, look);
  g_assert_cmpstr (summary.details_target, ==, target);
  g_assert_cmpint (summary.has_witness, ==, has_witness);
}

/* A routing that cannot deadlock does not look safe if it leaves pairs with no route. */
static void
test_summary (void)
{
  reader_open ("topology=ring nodes=6 vcs=1");
  check_summary ("risky", "verdict", TRUE);
  reader_set ("vcs", "2");
  check_summary ("safe", "proof", FALSE);
  reader_set ("failed-links", "0-1,3-4");
  check_summary ("doubtful", "verdict", FALSE);
}

int
main (int argc, char **argv)
{
  reader_init (&argc, &argv);
  reader_add_test ("/session/verdicts/ring", test_ring);
  reader_add_test ("/session/verdicts/turns", test_turns);
  reader_add_test ("/session/verdicts/absorbing", test_absorbing);
  reader_add_test ("/session/verdicts/lost-pairs", test_lost_pairs);
  reader_add_test ("/session/verdicts/fabric", test_fabric);
  reader_add_test ("/session/verdicts/summary", test_summary);
  return g_test_run ();
}
