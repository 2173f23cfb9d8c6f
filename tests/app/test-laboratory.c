/* The deadlock laboratory, worked as a student would. */

#include "figure/dependencies/icn-dependency-view.h"
#include "icn-test-user.h"

static void
test_turns (void)
{
  user_open ("size=3x3 routing=turns");
  user_see (PHRASE_DEADLOCKS);
  user_click ("Forbid the Turn NW");
  user_click ("Forbid the Turn SW");
  user_see (PHRASE_DEADLOCK_FREE);
  g_assert_cmpstr (user_get_value ("forbidden-turns"), ==, "SW,NW");

  user_click ("Forbid the Turn SW");
  user_click ("Forbid the Turn WN");
  user_see (PHRASE_DEADLOCKS);
  user_see (PHRASE_NO_ROUTE ("9", "72"));

  user_click ("win.load-witness");
  user_see (PHRASE_DEADLOCK_SINCE ("*"));

  user_click ("Ways Out");
  user_click ("Forbid just NE and NW");
  user_see ("See the Proof");
  g_assert_cmpstr (user_get_value ("forbidden-turns"), ==, "NE,NW");
}

/* On the map, the turn NW at the middle router of a 3 × 3 mesh sweeps round its north-east. */
static void
test_dependencies (void)
{
  user_open ("size=3x3 routing=minimal-adaptive switching=hybrid");
  user_click ("See the Proof");
  user_see ("Packets are absorbed at 8 turns*");

  const IcnLayout *layout = icn_document_get_layout (user_get_document ());
  const IcnPoint on_turn = icn_point_move (layout->nodes[4].centre, (IcnPoint){ -0.024, 0.024 }, 1);

  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_viewport_to_page (icn_canvas_get_viewport (user_get_canvas ()), on_turn));
  user_click ("win.toggle-absorbing");
  user_see (PHRASE_DEADLOCKS);

  user_click ("win.graph::alone");
  USER_AWAIT (icn_analyzer_get (icn_workspace_get_analyzer (user_get_workspace ()),
                                &icn_result_dependency_layout)
              != NULL);
  user_click ("win.choose-cause");
  user_see (PHRASE_PATH_OF ("1 → 3", "2", "2"));
}

static void
test_script (void)
{
  user_open ("size=3x3 routing=script");
  user_see (PHRASE_DEADLOCK_FREE);
  user_click ("script-text");
  user_press ("ctrl+a");
  user_type ("function route(here, dest)");
  user_press ("Return");
  user_type ("return here.neighbours[1] end");
  user_see (PHRASE_SCRIPT_ERROR ("2") "attempt to index a nil value*");

  user_press ("ctrl+a");
  user_type ("function route(here) return here.neighbors end");
  user_see (PHRASE_DEADLOCKS);
  user_see ("Some routes loop.");
  user_see_no (PHRASE_SCRIPT_ERROR ("2") "*");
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
  user_see (PHRASE_SCRIPT_ERROR ("1") "Router 0 is not a neighbour*");
  icn_document_set (user_get_document (), "topology", "ring");
  user_see (PHRASE_DEADLOCKS);
  user_see_no (PHRASE_SCRIPT_ERROR ("1") "*");
}

static void
test_faults (void)
{
  user_open ("size=3x3 packets=3-5");
  user_press ("Right Right");
  user_click ("win.failing");
  user_click_node (4);
  g_assert_cmpstr (user_get_value ("failed-routers"), ==, "4@2");
  user_click_node (4);
  g_assert_null (user_get_value ("failed-routers"));

  user_press ("Home");
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (1), user_locate_node (2), 0.5));
  g_assert_cmpstr (user_get_value ("failed-links"), ==, "1-2");
  user_click ("See Which");
  user_see ("win.choose-pair");
  user_click ("Route up*/down*");
  user_see ("See the Proof");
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
  return user_run_tests ();
}
