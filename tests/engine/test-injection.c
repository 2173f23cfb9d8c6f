/* When sources make their packets, and how long those are. */

#include <math.h>

#include "icn-test-setup.h"

#define WINDOW_CYCLES 100
#define N_WINDOWS 4000

/* A source is a Markov chain of two states, so its packets in cycles k apart have a covariance of
 * rate² · duty · (1 − duty) · λ^k, with λ = 1 − 1/on − 1/off. */
static double
predict_variance (double load, double on_cycles, double off_cycles)
{
  const double duty = on_cycles / (on_cycles + off_cycles);
  double variance = WINDOW_CYCLES * load * (1 - load);

  for (guint k = 1; k < WINDOW_CYCLES; k++)
    variance += 2 * (WINDOW_CYCLES - k) * load * load * (1 - duty) / duty
                * pow (1 - 1 / on_cycles - 1 / off_cycles, k);
  return variance;
}

/* The two terminals are independent, so their variances add up. */
static void
check_counts (const char *keys, double load, double variance)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
      "topology=line nodes=2 traffic=neighbor packet-flits=1 load=%g %s", load, keys);
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  const double mean = 2 * WINDOW_CYCLES * load;
  double squares = 0;

  for (guint window = 1; window <= N_WINDOWS; window++)
    {
      const guint64 before = icn_sim_get_total (sim)->created;

      icn_sim_advance (sim, window * WINDOW_CYCLES);
      squares += pow ((double) (icn_sim_get_total (sim)->created - before) - mean, 2);
    }
  g_assert_cmpfloat_with_epsilon ((double) icn_sim_get_total (sim)->created / N_WINDOWS, mean,
                                  0.04 * mean);
  g_assert_cmpfloat_with_epsilon (squares / N_WINDOWS / 2, variance, 0.1 * variance);
}

static void
test_bursts (void)
{
  check_counts ("injection=steady", 0.1, WINDOW_CYCLES * 0.1 * 0.9);
  check_counts ("injection=bursty", 0.1, predict_variance (0.1, 50, 150));
  check_counts ("injection=bursty burst-cycles=4 pause-cycles=6", 0.2,
                predict_variance (0.2, 4, 6));
  /* A duty of a quarter cannot carry this load, so the pauses are as short as the bursts. */
  check_counts ("injection=bursty burst-cycles=10 pause-cycles=30", 0.5,
                predict_variance (0.5, 10, 10));
}

static void
count_length (const IcnDelivery *delivery, gpointer data)
{
  ((guint *) data)[delivery->n_flits]++;
}

static void
test_mix (void)
{
  const char *const spellings[] = { "1:3,9:1", "'1:0.75; 9:0.25'", "'1 : 3  9'" };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("load=0.3 packet-mix=%s", spellings[i]);
      IcnSimConfig config = setup->config;
      guint counts[ICN_MAX_FLITS + 1] = { 0 };

      config.observe_delivery = count_length;
      config.observer_data = counts;

      g_autoptr (IcnSim) sim = icn_sim_new (&config);

      icn_sim_advance (sim, 10000);
      g_assert_cmpuint (counts[1] + counts[9], ==, icn_sim_get_total (sim)->delivered);
      g_assert_cmpfloat_with_epsilon ((double) counts[9] / (counts[1] + counts[9]), 0.25, 0.015);
      g_assert_cmpfloat_with_epsilon (icn_run_get_total_means (sim).accepted, 0.3, 0.012);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/injection/bursts", test_bursts);
  g_test_add_func ("/injection/mix", test_mix);
  return g_test_run ();
}
