/* Times the routing of 1,024-port permutations, with their conflicts and their split into passes.
 */

#include "icn-test-bench.h"

#define N_PORTS 1024
#define N_TRIALS 100

int
main (void)
{
  const char *const networks[] = { "omega nodes=1024", "baseline nodes=1024",
                                   "indirect-cube nodes=1024", "benes nodes=1024",
                                   "clos edge-switches=32 concentration=32 middle-switches=32" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint32 images[N_PORTS];

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("topology=%s", networks[i]);
      double total_ms = 0;
      double most_ms = 0;
      guint n_proven = 0;

      for (guint trial = 0; trial < N_TRIALS; trial++)
        {
          icn_test_draw_images (random, images, N_PORTS, 1);

          const clock_t start = clock ();
          g_autoptr (IcnBench) bench = icn_test_bench_new (setup, images);
          const double ms = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

          total_ms += ms;
          most_ms = MAX (most_ms, ms);
          n_proven += bench->n_passes == bench->least_passes;
        }
      g_print (
          "%s: mean %.2f ms, slowest %.2f ms of processor time; %u of %d splits proven the fewest\n",
          networks[i], total_ms / N_TRIALS, most_ms, n_proven, N_TRIALS);
    }
  return 0;
}
