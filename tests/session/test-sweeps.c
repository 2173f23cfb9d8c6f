/* Sweeps, the curves that are kept, and what Inspect says of them. */
#include "icn-test-reader.h"

static const IcnPanelKind *const inspect = &icn_panel_inspect;

static void
open_charts (const char *line)
{
  reader_open (line);
  icn_sweeper_set_shown (user_get_sweeper (), TRUE);
}

static void
sweep (guint n_curves)
{
  icn_sweeper_start (user_get_sweeper ());
  user_await_curves (n_curves);
}

/* Under transpose traffic, three flows of a 4 × 4 mesh share each of the busiest channels. */
static void
test_load (void)
{
  open_charts ("size=4x4 traffic=transpose warmup=100 cycles=400");
  sweep (1);
  reader_see (inspect, "The network saturates at a load of 0.*. The highest throughput is 0.*");
  reader_see (inspect, "0.333");
  reader_see (inspect, "The bottleneck is 1 → 0, and 3 more channels.");

  /* The curve that is kept is not made twice, and the new one is told from it. */
  reader_set ("vary", "routing=dor,o1turn");
  sweep (2);
  reader_see (inspect, "Routing: O1TURN");
}

/* Its one run would take many minutes. */
static void
test_resuming (void)
{
  open_charts ("size=4x4 cycles=1000000000 vary=load=0.3");
  icn_sweeper_start (user_get_sweeper ());
  USER_AWAIT (reader_find (inspect, PHRASE_SWEEPING) != NULL);
  icn_sweeper_cancel (user_get_sweeper ());
  user_await_curves (1);
  reader_see (inspect, "Unfinished.*");
  icn_sweeper_start (user_get_sweeper ());
  USER_AWAIT (reader_find (inspect, PHRASE_SWEEPING) != NULL);
  g_assert_cmpuint (user_count_curves (), ==, 1);
  icn_sweeper_remove (user_get_sweeper (),
                      g_variant_get_uint32 (reader_see (inspect, "win.remove-curve")->parameter));
  user_await_curves (0);
}

static void
test_programs (void)
{
  open_charts ("size=4x4 workload=broadcast algorithm=linear host-interface=pci work-cycles=50000");
  sweep (1);
  reader_see (inspect, "The speedup peaks at * with 5 processors."); /* √(0.99 × 50000 / 2000) */
  reader_set ("experiment", "scaled-speedup");
  sweep (2);
  reader_see (inspect, "Experiment: Scaled speedup");

  /* Curves with another x axis are put by, and come back. */
  reader_set ("experiment", "message-size");
  user_await_curves (0);
  sweep (1);
  reader_see (inspect,
              "By the formula, the start-up time is 4006 ns. The bandwidth approaches 133 MB/s*");
  reader_set ("experiment", "speedup");
  user_await_curves (2);
}

int
main (int argc, char **argv)
{
  reader_init (&argc, &argv);
  reader_add_test ("/session/sweeps/load", test_load);
  reader_add_test ("/session/sweeps/resuming", test_resuming);
  reader_add_test ("/session/sweeps/programs", test_programs);
  return g_test_run ();
}
