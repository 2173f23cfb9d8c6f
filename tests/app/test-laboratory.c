/* The deadlock laboratory, worked as a student would. */

#include "figure/dependencies/icn-dependency-view.h"
#include "icn-test-user.h"

static void
test_turns (void)
{
  user_open ("size=3x3 routing=turns");
  user_see ("This routing deadlocks");
  user_click ("Forbid the Turn NW");
  user_click ("Forbid the Turn SW");
  user_see ("Deadlock-free");
  g_assert_cmpstr (user_get_value ("forbidden-turns"), ==, "SW,NW");

  user_click ("Forbid the Turn SW");
  user_click ("Forbid the Turn WN");
  user_see ("This routing deadlocks");
  user_see ("9 of 72 pairs have no route.");

  user_click ("Make It Happen");
  user_see ("Deadlock since cycle *");

  user_click ("Ways Out");
  user_click ("Forbid just NE and NW");
  user_see ("See the Proof");
  g_assert_cmpstr (user_get_value ("forbidden-turns"), ==, "NE,NW");
  user_press ("bracketright bracketright bracketright bracketright");
  USER_AWAIT (icn_sim_is_finished (icn_workspace_get_moment (user_get_workspace ())->sim));

  user_press ("ctrl+z");
  user_see ("This routing deadlocks");
}

/* On the map, the turn NW at the middle router of a 3 × 3 mesh sweeps round its north-east. */
static void
test_dependencies (void)
{
  user_open ("size=3x3 routing=minimal-adaptive switching=hybrid");
  user_click ("See the Proof");
  user_see ("8 turns absorb: every SW,NW.*");

  const IcnLayout *layout = icn_document_get_layout (user_get_document ());
  const IcnPoint on_turn = icn_point_move (layout->nodes[4].centre, (IcnPoint){ -0.024, 0.024 }, 1);

  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_viewport_to_page (icn_canvas_get_viewport (user_get_canvas ()), on_turn));
  user_see ("A packet in 1 → 4 goes through the store on its way to 4 → 3.");
  user_see ("A packet from 1 for 3 can go 1 → 4 → 3");
  user_click ("Absorb at this turn");
  user_see ("A packet in 1 → 4 can wait for 4 → 3.");
  user_see ("This routing deadlocks");

  user_click ("Alone");
  USER_AWAIT (
      icn_analyzer_get_dependency_layout (icn_workspace_get_analyzer (user_get_workspace ()))
      != NULL);
  user_click ("A packet from 1 for 3 can go*");
  user_see ("1 → 3: path 2 of 2");
}

static void
test_script (void)
{
  user_open ("size=3x3 routing=script");
  user_see ("Deadlock-free");
  user_click ("script-text");
  user_press ("ctrl+a");
  user_type ("function route(here, dest)");
  user_press ("Return");
  user_type ("return here.neighbours[1] end");
  user_see ("Line 2: attempt to index a nil value*");

  user_press ("ctrl+a");
  user_type ("function route(here) return here.neighbors end");
  user_see ("This routing deadlocks");
  user_see ("Some routes loop.");
  user_see_no ("Line 2*");
  g_assert_cmpstr (user_get_value ("script-text"), ==,
                   "function route(here) return here.neighbors end");
}

/* A script that is refused on one network is taken as soon as the network suits it. */
static void
test_refused_script (void)
{
  user_open ("topology=line nodes=4 routing=script");
  user_click ("script-text");
  user_press ("ctrl+a");
  user_type ("function route(here) return (here.id + 1) % 4 end");
  user_see ("Line 1: Router 0 is not a neighbour*");
  icn_document_set (user_get_document (), "topology", "ring");
  user_see ("This routing deadlocks");
  user_see_no ("Line 1*");
}

static const IcnSim *
get_sim (void)
{
  return icn_workspace_get_moment (user_get_workspace ())->sim;
}

static void
test_faults (void)
{
  user_open ("size=3x3 packets=3-5");
  user_press ("Right Right");
  user_click ("Fail…");
  user_click_node (4);
  g_assert_cmpstr (user_get_value ("failed-routers"), ==, "4@2");
  g_assert_cmpuint (user_get_cycle (), ==, 2);
  user_see ("Lost to a fault in cycle 2");

  user_press ("Left");
  g_assert_null (icn_sim_get_routing (get_sim ())->failed);
  user_press ("Right");
  user_click_node (4);
  g_assert_null (user_get_value ("failed-routers"));

  user_press ("Home");
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (1), user_locate_node (2), 0.5));
  g_assert_cmpstr (user_get_value ("failed-links"), ==, "1-2");
  user_click ("See Which");
  user_see ("From 0 to 2, 5, 8");
  user_click ("Route up*/down*");
  user_see ("See the Proof");
}

static void
test_comparison (void)
{
  user_open ("topology=kns size=4x4");
  user_see ("KNS is a reconstruction from an abstract.");
  user_click ("Metrics");
  user_click ("Compare with other networks…");
  user_see ("Per cost");
  user_see ("3.20"); /* 2 × 2 × 3/4 × 16/15 hops */
  user_click ("Torus");
  USER_AWAIT (g_strcmp0 (user_get_value ("topology"), "torus") == 0);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/laboratory/turns", test_turns);
  user_add_test ("/app/laboratory/dependencies", test_dependencies);
  user_add_test ("/app/laboratory/script", test_script);
  user_add_test ("/app/laboratory/refused-script", test_refused_script);
  user_add_test ("/app/laboratory/faults", test_faults);
  user_add_test ("/app/laboratory/comparison", test_comparison);
  return user_run_tests ();
}
