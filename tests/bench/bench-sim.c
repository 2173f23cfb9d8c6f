/* The simulator's speed on the 8 × 8 mesh at load 0.3.
 *
 *   bench-sim run [CYCLES [key=value ...]]    flit-hops, and their processor time
 *   bench-sim back [CYCLES [key=value ...]]   the time of each step back from there to 0
 *   bench-sim play [CYCLES [key=value ...]]   the most memory on the way there, a frame at a time
 */
#include <sys/resource.h>
#include <time.h>

#include "engine/sim/icn-history.h"
#include "icn-test-setup.h"

#define FRAME_CYCLES 17 /* at 1,000 cycles a second */
#define SCENARIO "size=8x8 router=pipelined vcs=4 buffer=8 packet-flits=4 load=0.3"

static void
time_run (const IcnSetup *setup, guint32 n_cycles)
{
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  const clock_t start = clock ();

  icn_sim_advance (sim, n_cycles);

  const double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  const guint64 flit_hops = icn_sim_count_flit_hops (sim);

  g_print ("%" G_GUINT64_FORMAT " flit-hops in %u cycles: %.3f s, %.0f ns each\n", flit_hops,
           n_cycles, seconds, 1e9 * seconds / (double) MAX (flit_hops, 1));
}

static void
time_steps_back (const IcnSetup *setup, guint32 n_cycles)
{
  IcnSimConfig config = setup->config;
  double first_s = 0;
  double total_s = 0;
  double worst_s = 0;

  config.keep_all_paths = TRUE;

  g_autoptr (IcnHistory) history = icn_history_new (&config, ICN_HISTORY_BUDGET_MB * ICN_MB);
  g_autoptr (GTimer) timer = g_timer_new ();
  icn_history_seek (history, n_cycles, G_MAXINT64);
  g_print ("Forward to cycle %u: %.3f s, with %.1f MB of checkpoints\n", n_cycles,
           g_timer_elapsed (timer, NULL), (double) icn_history_measure_bytes (history) / ICN_MB);
  for (guint step = 1; step <= n_cycles; step++)
    {
      g_timer_start (timer);
      icn_history_seek (history, n_cycles - step, G_MAXINT64);

      const double elapsed_s = g_timer_elapsed (timer, NULL);
      if (step == 1)
        first_s = elapsed_s;
      total_s += elapsed_s;
      worst_s = MAX (worst_s, elapsed_s);
    }
  g_print ("A step back: the first %.2f ms, the mean %.2f ms, the worst %.2f ms\n", 1000 * first_s,
           1000 * total_s / MAX (n_cycles, 1), 1000 * worst_s);
}

static void
weigh_play (const IcnSetup *setup, guint32 n_cycles)
{
  IcnSimConfig config = setup->config;
  gsize most_bytes = 0;
  struct rusage usage;

  config.keep_all_paths = TRUE;

  g_autoptr (IcnHistory) history = icn_history_new (&config, ICN_HISTORY_BUDGET_MB * ICN_MB);
  for (guint32 cycle = 0; cycle < n_cycles; cycle += FRAME_CYCLES)
    {
      icn_history_seek (history, cycle, G_MAXINT64);
      most_bytes = MAX (most_bytes, icn_history_measure_bytes (history));
    }
  getrusage (RUSAGE_SELF, &usage);
  g_print ("Up to cycle %u: at most %.1f MB of checkpoints, and %.1f MB in all\n", n_cycles,
           (double) most_bytes / ICN_MB, (double) usage.ru_maxrss / 1024);
}

int
main (int argc, char **argv)
{
  guint64 n_cycles = 100000;

  if (argc < 2 || !g_strv_contains ((const char *const[]){ "run", "back", "play", NULL }, argv[1])
      || (argc > 2
          && !g_ascii_string_to_unsigned (argv[2], 10, 0, ICN_MAX_CYCLES, &n_cycles, NULL)))
    {
      g_printerr ("Usage: %s run|back|play [CYCLES [key=value ...]]\n", argv[0]);
      return 2;
    }

  g_autofree char *keys = g_strjoinv (" ", argv + MIN (argc, 3));
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (SCENARIO " %s", keys);
  if (g_str_equal (argv[1], "run"))
    time_run (setup, (guint32) n_cycles);
  else if (g_str_equal (argv[1], "play"))
    weigh_play (setup, (guint32) n_cycles);
  else
    time_steps_back (setup, (guint32) n_cycles);
  return 0;
}
