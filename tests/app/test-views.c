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
  user_see (PHRASE_ARRIVED ("21"));
  user_choose ("switching", "wormhole");
  user_press ("d");
  user_see (PHRASE_ARRIVED ("9"));
}

/* B takes the link from 1 to 2 in cycle 0, and A's head wants it in cycle 1. */
static void
test_stall (void)
{
  user_open ("topology=line nodes=3 packet-flits=4 packets=0-2,1-2");
  user_press ("s");
  user_see ("*1 → 2*B*");
  g_assert_cmpuint (user_get_cycle (), ==, 1);
  user_click ("Blocked by");
  user_see (PHRASE_PACKET ("B", "1", "2"));
}

static void
test_moving_in_time (void)
{
  user_open ("topology=mesh size=4x4 traffic=uniform load=0.2");
  user_press ("g");
  user_type ("150");
  user_press ("Return");
  user_see (PHRASE_CYCLE ("150"));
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

/* An n-cube has n·2ⁿ⁻¹ links. */
static void
test_metrics (void)
{
  user_open ("topology=hypercube dimensions=5");
  user_click (PHRASE_METRICS_TAB);
  USER_AWAIT (g_str_equal (
      gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (user_see ("Links")))), "80"));
  user_click ("win.show-cut");
  g_assert_nonnull (user_get_highlights ().cut);

  /* A click on a router brings Inspect back, where one switch sets a key. */
  user_click_node (5);
  user_see (PHRASE_ROUTER ("5"));
  user_click ("win.set");
  g_assert_cmpstr (user_get_value ("distances-from"), ==, "5");
  user_press ("Escape");
  g_assert_cmpint (user_get_highlights ().selection.kind, ==, ICN_TARGET_NONE);
}

/* Between opposite corners of a 4 × 4 mesh there are C(6, 3) shortest paths. */
static void
test_typed_pair (void)
{
  user_open ("topology=mesh size=4x4 routing=minimal-adaptive");
  user_press ("p");
  user_type ("0\t15");
  user_press ("Return");
  user_see (PHRASE_PATH_OF ("0 → 15", "1", "20"));
  user_press ("Up");
  user_see ("0 → 15: any of 20 paths");
  user_press ("Return");
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-15");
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

/* The first round of the broadcast spans two hops, with four flits. */
static void
test_program (void)
{
  user_open ("example=broadcast");
  user_click ("win.run-to-round");
  g_assert_cmpuint (user_get_cycle (), ==, 2 + 4);
  user_click ("Timeline");
  user_press ("End");
  g_assert_true (icn_sim_is_finished (user_get_sim ()));
}

static void
test_between_lanes (void)
{
  user_open ("topology=mesh size=3x3 warmup=10 cycles=50");
  user_press ("End");
  user_see (PHRASE_MEASURING_OVER);
  user_press ("Home f");
  user_click_at (GTK_WIDGET (user_get_canvas ()),
                 icn_point_mix (user_locate_node (4), user_locate_node (5), 0.5));
  g_assert_cmpstr (user_get_value ("failed-links"), ==, "4-5");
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
  user_add_test ("/app/views/least-size", test_least_size);
  user_add_test ("/app/views/program", test_program);
  user_add_test ("/app/views/between-lanes", test_between_lanes);
  user_add_test ("/app/views/large-timeline", test_large_timeline);
  return user_run_tests ();
}
