/* Moving through a run, and what Inspect says of it. */
#include "icn-test-reader.h"

static const IcnPanelKind *const inspect = &icn_panel_inspect;

/* Store-and-forward takes hops × flits cycles, and wormhole hops + flits − 1. */
static void
test_delivery (void)
{
  reader_open ("topology=line nodes=4 packet-flits=7 packets=0-3 switching=store-and-forward");
  reader_run_to (ICN_GOAL_DELIVERY);
  reader_see (inspect, PHRASE_ARRIVED ("21"));
  reader_set ("switching", "wormhole");
  reader_run_to (ICN_GOAL_DELIVERY);
  reader_see (inspect, PHRASE_ARRIVED ("9"));
  reader_see (inspect, "0 → 1 → 2 → 3");
  reader_run_to (ICN_GOAL_DELIVERY);
  reader_hear (PHRASE_NO_OTHER_ARRIVAL);
}

/* Each of the four worms crosses one link in cycle 0, and has filled that link's three slots by
 * cycle 3. The fifth packet keeps clear of them. */
static void
test_deadlock (void)
{
  reader_open ("example=four-worms");
  reader_set ("packets", "0-1-4, 1-4-3, 4-3-0, 3-0-1, 8-5-4");
  for (guint cycle = 1; cycle <= 3; cycle++)
    {
      g_assert_null (icn_moment_get_deadlock (icn_workspace_get_moment (user_get_workspace ())));
      reader_step (1);
      g_assert_cmpuint (user_get_cycle (), ==, cycle);
    }
  reader_see (inspect, PHRASE_DEADLOCK_SINCE ("3"));
  reader_see (inspect, "Waits for 1 → 4, held by B");
  reader_step (-1);
  g_assert_null (reader_find (inspect, PHRASE_DEADLOCK_SINCE ("*")));
}

static void
test_search_gives_up (void)
{
  reader_open ("topology=ring nodes=4 vcs=1 load=0.0001");
  reader_run_to (ICN_GOAL_DEADLOCK);
  reader_hear ("This has not happened by cycle *");
  g_assert_false (icn_player_is_playing (user_get_player ()));
}

/* The figures at the end are those of a whole run, as "icn run" makes it. */
static void
test_end_drains (void)
{
  static const char *const scenarios[] = { "size=4x4 load=0.4 warmup=50 cycles=100",
                                           "topology=mesh size=3x3 warmup=10 cycles=50" };

  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      reader_open (scenarios[i]);
      reader_run_to (ICN_GOAL_END);
      reader_hear (PHRASE_MEASURING_OVER);

      const IcnTally *shown = icn_sim_get_measured (user_get_sim ());
      g_autoptr (IcnRun) run = icn_run_new (&user_get_setup ()->config, ICN_DRAIN_YES, NULL, NULL);

      g_assert_cmpuint (shown->delivered, ==, shown->created);
      g_assert_cmpuint (shown->latency_cycles, ==, icn_sim_get_measured (run->sim)->latency_cycles);
    }
}

static void
test_dropping (void)
{
  reader_open ("topology=omega flow-control=drop packets=0-6,4-7");
  reader_step (1);
  reader_see (inspect, "Dropped in this cycle");
}

static void
test_faults (void)
{
  reader_open ("size=3x3 packets=3-5");
  reader_seek (2);
  icn_workspace_set_failing (user_get_workspace (), TRUE);
  reader_click (ICN_TARGET_NODE, 4);
  g_assert_cmpstr (user_get_value ("failed-routers"), ==, "4@2");
  g_assert_cmpuint (user_get_cycle (), ==, 2);
  reader_see (inspect, "Lost to a fault in cycle 2");

  reader_step (-1);
  g_assert_null (icn_sim_get_routing (user_get_sim ())->failed);
  reader_step (1);
  reader_click (ICN_TARGET_NODE, 4);
  g_assert_null (user_get_value ("failed-routers"));
}

/* The rounds of the broadcast span 2, 1, 2 and 1 hops, with four flits each. */
static void
test_program (void)
{
  reader_open ("example=broadcast");
  reader_see (inspect, "Round 1 of 4.");
  reader_see (inspect, "win.run-to-round");
  reader_run_to (ICN_GOAL_ROUND);
  reader_see (inspect, "Round 2 of 4.");
  g_assert_cmpuint (user_get_cycle (), ==, 2 + 4);
  reader_run_to (ICN_GOAL_END);
  reader_see (inspect, "22 cycles (22 ns)");
  reader_see (inspect, "Round 4: 8 messages");
}

/* The ninth call arrives by cycle 20, long before a port is given back. */
static void
test_optical_node (void)
{
  const char *const free_port = "Free port";

  reader_open ("size=4x4 workload=offload clients=9 operands=10T1,111");
  reader_see (inspect, free_port);
  for (guint i = 0; i < 20; i++)
    reader_step (1);
  g_assert_cmpuint (user_get_cycle (), ==, 20);
  reader_see (inspect, "Optical node 0: * of 1024 digits in use");
  g_assert_null (reader_find (inspect, free_port));
  reader_see (inspect, "Sum for rank 1");
  reader_run_to (ICN_GOAL_END);
  reader_see (inspect, "Offloading is not faster*");
  reader_see (inspect, free_port);
}

int
main (int argc, char **argv)
{
  reader_init (&argc, &argv);
  reader_add_test ("/session/player/delivery", test_delivery);
  reader_add_test ("/session/player/deadlock", test_deadlock);
  reader_add_test ("/session/player/search-gives-up", test_search_gives_up);
  reader_add_test ("/session/player/end-drains", test_end_drains);
  reader_add_test ("/session/player/dropping", test_dropping);
  reader_add_test ("/session/player/faults", test_faults);
  reader_add_test ("/session/player/program", test_program);
  reader_add_test ("/session/player/optical-node", test_optical_node);
  return g_test_run ();
}
