/* The Charts view, worked as a teacher would. */
#include "icn-test-user.h"

/* Returns a place where the view has a mark of the last curve, and sets *@load to its load. */
static IcnPoint
find_point (double *load)
{
  IcnCanvas *canvas = user_get_canvas ();
  const IcnCharts charts = icn_sweeper_get_charts (user_get_sweeper ());

  user_settle ();
  for (int y = 60; y < gtk_widget_get_height (GTK_WIDGET (canvas)); y += 6)
    for (int x = 0; x < gtk_widget_get_width (GTK_WIDGET (canvas)); x += 6)
      {
        guint curve = 0;
        const IcnReading *reading =
            icn_charts_find_reading (&charts, icn_canvas_pick (canvas, (IcnPoint){ x, y }), &curve);

        if (reading == NULL || curve + 1 != charts.curves->len)
          continue;
        *load = reading->numbers[ICN_COLUMN_X];
        return (IcnPoint){ x, y };
      }
  g_error ("The last curve has no mark");
}

static void
test_lesson (void)
{
  double load = 0;

  user_open ("size=4x4 traffic=transpose warmup=100 cycles=400");
  user_click (PHRASE_CHARTS_TAB);
  user_click ("win.sweep");
  user_await_curves (1);

  user_click ("add-varied-key");
  user_type ("routing");
  user_press ("Return");
  user_click (user_name_choice ("routing", "o1turn"));
  user_press ("Escape");
  user_click ("win.sweep");
  user_await_curves (2);
  g_assert_cmpstr (user_get_value ("vary"), ==, "routing=dor,o1turn");

  const IcnPoint point = find_point (&load);
  g_autofree char *values = icn_canvas_explain (user_get_canvas (), point);
  g_assert_true (
      g_pattern_match_simple ("*: O1TURN, at a load of *undelivered*Throughput*", values));
  user_click_at (GTK_WIDGET (user_get_canvas ()), point);
  USER_AWAIT (user_get_cycle () > 0);
  user_see ("Run To");
  g_assert_cmpstr (user_get_value ("routing"), ==, "o1turn");
  g_assert_cmpfloat (user_get_setup ()->traffic->load, ==, load);

  user_click (PHRASE_CHARTS_TAB);
  user_click ("win.watch-bottleneck");
  user_see ("win.show-bottleneck");
  USER_AWAIT (user_get_highlights ().bottleneck != NULL);
  user_click (PHRASE_CHARTS_TAB);
  user_click ("Remove the ticked curve");
  user_await_curves (1);
  g_assert_cmpstr (icn_sweeper_get_curve (user_get_sweeper ())->setup->routing->kind->id, ==,
                   "o1turn");
}

/* Its one run would take many minutes. */
static void
test_cancelling (void)
{
  user_open ("size=4x4 cycles=1000000000 vary=load=0.3");
  user_click ("win.sweep");
  user_see (PHRASE_SWEEPING);
  user_click ("win.cancel-sweep");
  user_await_curves (1);
}

static void
test_programs (void)
{
  double ranks = 0;

  user_open ("size=4x4 workload=broadcast algorithm=linear host-interface=pci work-cycles=50000");
  user_click (PHRASE_CHARTS_TAB);
  user_click ("win.sweep");
  user_await_curves (1);
  user_click (user_name_choice ("experiment", "scaled-speedup"));
  user_click ("win.sweep");
  user_await_curves (2);

  const IcnPoint point = find_point (&ranks);
  g_autofree char *values = icn_canvas_explain (user_get_canvas (), point);
  g_assert_true (g_pattern_match_simple (
      "Experiment: Scaled speedup, with *Efficiency*Communication*", values));
  user_click_at (GTK_WIDGET (user_get_canvas ()), point);
  USER_AWAIT (user_get_cycle () >= 49500);
  g_assert_cmpstr (user_get_value ("experiment"), ==, "scaled-speedup");
  g_assert_cmpfloat (user_get_setup ()->traffic->workload->n_ranks, ==, ranks);
}

static void
test_example (void)
{
  const IcnSweeper *sweeper = user_get_sweeper ();

  user_press ("ctrl+f");
  user_type ("LOAD against");
  USER_AWAIT (user_find ("win.open-example::four-worms") == NULL);
  user_click ("win.open-example::sweep");
  USER_AWAIT (icn_sweeper_get_charts (sweeper).curves->len == 3);
  g_assert_true (icn_sweeper_is_shown (sweeper));
  g_assert_true (icn_sweeper_get_sole_setup (sweeper) == user_get_setup ());
  user_open ("example=four-worms");
  g_assert_cmpuint (icn_sweeper_get_charts (sweeper).curves->len, ==, 0);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/charts/lesson", test_lesson);
  user_add_test ("/app/charts/cancelling", test_cancelling);
  user_add_test ("/app/charts/programs", test_programs);
  user_add_test ("/app/charts/example", test_example);
  return user_run_tests ();
}
