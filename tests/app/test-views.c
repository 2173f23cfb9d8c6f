/* The transport, the views and the panels. */
#include "icn-test-user.h"

static void
await_rest (void)
{
  USER_AWAIT (!icn_player_is_moving (user_get_player ()));
}

/* Store-and-forward takes hops × flits cycles, and wormhole hops + flits − 1. */
static void
test_delivery (void)
{
  user_open ("topology=line nodes=4 packet-flits=7 packets=0-3 switching=store-and-forward");
  user_click ("Run To");
  user_click ("Run to the Next Delivery");
  user_see ("Arrived after 21 cycles, in cycle 21");
  user_click ("switching");
  user_click ("Wormhole");
  user_press ("d");
  user_see ("Arrived after 9 cycles, in cycle 9");
  user_see ("0 → 1 → 2 → 3");
  user_press ("d");
  user_see ("No other packet arrives*");
}

/* B takes the link from 1 to 2 in cycle 0, and A's head wants it in cycle 1. */
static void
test_stall (void)
{
  user_open ("topology=line nodes=3 packet-flits=4 packets=0-2,1-2");
  user_press ("s");
  user_see ("*1 → 2*B*");
  g_assert_cmpuint (user_get_cycle (), ==, 1);
  user_click ("In its way");
  user_see ("Packet B: 1 → 2");
}

static void
test_moving_in_time (void)
{
  user_open ("topology=mesh size=4x4 traffic=uniform load=0.2");
  user_press ("g");
  user_type ("150");
  user_press ("Return");
  user_see ("Cycle 150");
  user_press ("Left Left Next");
  g_assert_cmpuint (user_get_cycle (), ==, 149);

  /* The scrubber now spans 200 cycles. */
  GtkWidget *scrubber = user_see ("GtkScale");
  user_click_at (scrubber, (IcnPoint){ gtk_widget_get_width (scrubber) / 4.0,
                                       gtk_widget_get_height (scrubber) / 2.0 });
  await_rest ();
  g_assert_cmpfloat_with_epsilon (user_get_cycle (), 50, 15);

  user_press ("Home bracketleft bracketleft bracketleft");
  user_see ("5 s / cycle");
  user_click ("5 s / cycle");
  user_click ("Full speed");
  user_press ("space");
  USER_AWAIT (user_get_cycle () > 2000);
  user_press ("space");
  await_rest ();
}

static void
test_drag_and_zoom (void)
{
  user_open ("topology=ring nodes=6");

  GtkWidget *canvas = GTK_WIDGET (user_get_canvas ());
  const IcnPoint home = user_locate_node (2);
  const IcnPoint away = { home.x - 50, home.y - 30 };
  user_drag (canvas, home, away);
  g_assert_nonnull (user_get_value ("positions"));
  g_assert_cmpfloat_with_epsilon (user_locate_node (2).x, away.x, 2);
  g_assert_cmpfloat_with_epsilon (user_locate_node (2).y, away.y, 2);
  user_press ("ctrl+z");
  g_assert_cmpfloat_with_epsilon (user_locate_node (2).x, home.x, 0.01);

  /* What is under the pointer stays there. */
  const double scale = icn_canvas_get_viewport (user_get_canvas ())->scale;
  user_scroll (canvas, home, 2);
  g_assert_cmpfloat (icn_canvas_get_viewport (user_get_canvas ())->scale, >, scale);
  g_assert_cmpfloat_with_epsilon (user_locate_node (2).x, home.x, 2);
  user_press ("0");
  g_assert_cmpfloat_with_epsilon (icn_canvas_get_viewport (user_get_canvas ())->scale, scale, 1e-9);
}

static void
assert_metric (const char *title, const char *value)
{
  USER_AWAIT (g_str_equal (
      gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (user_see (title)))), value));
}

/* An n-cube has degree n, diameter n, n·2ⁿ⁻¹ links and a bisection of 2ⁿ⁻¹. */
static void
test_metrics (void)
{
  user_open ("topology=hypercube dimensions=5");
  user_click ("Metrics");
  assert_metric ("Degree", "5");
  assert_metric ("Diameter", "5");
  assert_metric ("Links", "80");
  assert_metric ("Bisection", "16");
  user_click ("Draw the cut");
  g_assert_nonnull (icn_workspace_get_highlights (user_get_workspace ()).cut);
}

/* Between opposite corners of a 4 × 4 mesh there are C(6, 3) shortest paths. */
static void
test_typed_pair (void)
{
  user_open ("topology=mesh size=4x4 routing=minimal-adaptive");
  user_press ("p");
  user_type ("0\t15");
  user_press ("Return");
  user_see ("0 → 15: path 1 of 20");
  user_press ("Up");
  user_see ("0 → 15: any of 20 paths");
  user_press ("Return");
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-15");
}

static void
test_looking_is_not_sending (void)
{
  user_click ("New Network");
  user_click ("Metrics");
  user_click_node (5);
  user_see ("Router 5");
  user_press ("Right Home");
  user_click_node (0);
  user_click_node (2);
  user_see ("Router 2");
  user_click ("Send Packet");
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-2");
  g_assert_null (user_get_setup ()->traffic->pattern);
}

static void
test_search_gives_up (void)
{
  user_open ("topology=ring nodes=4 vcs=1 load=0.0001");
  user_press ("l");
  user_see ("None by cycle *");
  await_rest ();
}

/* The window has to fit a projector. */
static void
test_least_size (void)
{
  int width = 0;
  int height = 0;

  user_open ("example=four-worms");
  user_click_node (0);
  user_click_node (8);
  gtk_widget_measure (GTK_WIDGET (user_get_window ()), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                      NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (user_get_window ()), GTK_ORIENTATION_VERTICAL, 1280, &height,
                      NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 1280);
  g_assert_cmpint (height, <=, 720);

  const int between_panes = gtk_widget_get_width (GTK_WIDGET (user_get_canvas ()));
  user_press ("F9 shift+F9");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (user_get_canvas ())), >, between_panes + 500);
}

/* The rounds of the broadcast span 2, 1, 2 and 1 hops, with four flits each. */
static void
test_program (void)
{
  user_open ("example=broadcast");
  user_see ("Round 1 of 4.");
  user_click ("Run to the next round");
  user_see ("Round 2 of 4.");
  g_assert_cmpuint (user_get_cycle (), ==, 2 + 4);
  user_click ("Timeline");
  user_press ("End");
  user_see ("22 cycles (22 ns)");
  user_see ("Round 4: 8 messages");
}

static void
test_between_lanes (void)
{
  user_open ("topology=mesh size=3x3 warmup=10 cycles=50");
  user_press ("End");
  user_see ("The measured cycles are over*");
  user_press ("Home f");
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (4), user_locate_node (5), 0.5));
  g_assert_cmpstr (user_get_value ("failed-links"), ==, "4-5");
}

/* The window's figures at the end are those of a whole run, as "icn run" makes it. */
static void
test_end_drains (void)
{
  user_open ("size=4x4 load=0.4 warmup=50 cycles=100");
  user_press ("End");
  user_see ("The measured cycles are over*");

  const IcnMoment *moment = icn_workspace_get_moment (user_get_workspace ());
  const IcnTally *shown = icn_sim_get_measured (moment->sim);
  g_autoptr (IcnRun) run = icn_run_new (&moment->setup->config, ICN_DRAIN_YES, NULL, NULL);

  g_assert_cmpuint (shown->delivered, ==, shown->created);
  g_assert_cmpuint (shown->latency_cycles, ==, icn_sim_get_measured (run->sim)->latency_cycles);
}

static gboolean
timeline_tells (const char *pattern)
{
  IcnCanvas *canvas = user_get_canvas ();

  for (int y = 0; y < 200; y += 8)
    for (int x = 0; x < gtk_widget_get_width (GTK_WIDGET (canvas)); x += 8)
      {
        g_autofree char *text = icn_canvas_explain (canvas, (IcnPoint){ x, y });

        if (text != NULL && g_pattern_match_simple (pattern, text))
          return TRUE;
      }
  return FALSE;
}

/* The view of a large network does not wait for its replay, whose result comes through the main
 * loop. The head of a lone packet takes one link in each cycle, so it takes the sixth in cycle 5.
 */
static void
test_large_timeline (void)
{
  user_open ("size=64x64 packets=0-63");
  user_press ("alt+2 Right Right Right Right");
  USER_AWAIT (timeline_tells ("*4 → 5*"));

  icn_player_seek (user_get_player (), 5);
  icn_canvas_zoom (user_get_canvas (), 1); /* which makes the view follow the run at once */
  icn_canvas_fit (user_get_canvas ());
  g_assert_false (timeline_tells ("*5 → 6*"));
  USER_AWAIT (timeline_tells ("*5 → 6*"));
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/views/delivery", test_delivery);
  user_add_test ("/app/views/stall", test_stall);
  user_add_test ("/app/views/moving-in-time", test_moving_in_time);
  user_add_test ("/app/views/drag-and-zoom", test_drag_and_zoom);
  user_add_test ("/app/views/metrics", test_metrics);
  user_add_test ("/app/views/typed-pair", test_typed_pair);
  user_add_test ("/app/views/looking-is-not-sending", test_looking_is_not_sending);
  user_add_test ("/app/views/search-gives-up", test_search_gives_up);
  user_add_test ("/app/views/least-size", test_least_size);
  user_add_test ("/views/program", test_program);
  user_add_test ("/views/between-lanes", test_between_lanes);
  user_add_test ("/app/views/large-timeline", test_large_timeline);
  user_add_test ("/app/views/end-drains", test_end_drains);
  return user_run_tests ();
}
