/* Prints the table of agreement with BookSim 2 for a folder of configurations (see
 * icn-test-booksim.h), and fails if a case is out of tolerance. */

#include <math.h>
#include <string.h>

#include "icn-test-booksim.h"

#define N_PEER_SEEDS 3
#define N_SATURATION_SEEDS 2
#define N_ZERO_LOAD_SEEDS 10 /* so few packets are sent that one seed says little */
#define LATENCY_LINE "Packet latency average = "

typedef struct
{
  const char *program;
  const IcnTestCase *tested;
} Peer;

/* Returns infinity if BookSim gives up. */
static double
run_peer (const Peer *self, double load, guint seed)
{
  g_autofree char *folder = g_path_get_dirname (self->tested->path);
  g_autofree char *keys = g_strdup_printf (
      "injection_rate=%.3f injection_rate_uses_flits=1 seed=%u sim_type=latency sample_period=%d warmup_periods=1 max_samples=%d stopping_thres=0.0 latency_thres=1000.0",
      load, seed, ICN_TEST_PERIOD_CYCLES, ICN_TEST_MEASURED_PERIODS + 1);
  g_auto (GStrv) overrides = g_strsplit (keys, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;

  g_strv_builder_add_many (builder, self->program, self->tested->path, NULL);
  g_strv_builder_addv (builder, (const char **) overrides);

  g_auto (GStrv) words = g_strv_builder_end (builder);

  g_spawn_sync (folder, words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, NULL, &error);
  g_assert_no_error (error);

  const char *overall = strstr (output, "Overall Traffic Statistics");
  const char *line = overall != NULL ? strstr (overall, LATENCY_LINE) : NULL;

  return line != NULL ? g_ascii_strtod (line + strlen (LATENCY_LINE), NULL) : INFINITY;
}

static IcnTestPoint
measure_peer (const Peer *self, double load, guint n_seeds)
{
  double cycles = 0;

  for (guint seed = 1; seed <= n_seeds; seed++)
    cycles += run_peer (self, load, seed);
  return (IcnTestPoint){ load, cycles / n_seeds };
}

static double
run_peer_once (gconstpointer peer, double load)
{
  return run_peer (peer, load, 1);
}

static double
run_ours (gconstpointer tested, double load)
{
  return icn_test_case_measure_latency (tested, load, N_SATURATION_SEEDS);
}

/* Both simulators are held to one definition, each with its own zero-load latency. */
static double
find_saturation (double (*measure) (gconstpointer data, double load), gconstpointer data,
                 double zero_load_cycles)
{
  guint below = 1;
  guint above = (guint) lround (1 / ICN_TEST_LOAD_STEP) + 1;

  while (above - below > 1)
    {
      const guint middle = (below + above) / 2;

      if (measure (data, middle * ICN_TEST_LOAD_STEP) < ICN_SATURATION_FACTOR * zero_load_cycles)
        below = middle;
      else
        above = middle;
    }
  return below * ICN_TEST_LOAD_STEP;
}

static void
measure_afresh (IcnTestCase *tested, const char *program)
{
  static const double shares[] = { 0.3, 0.6, ICN_TEST_COMPARED_SHARE };
  const Peer peer = { program, tested };
  IcnTestPoint point = measure_peer (&peer, ICN_TEST_LOAD_STEP, N_ZERO_LOAD_SEEDS);

  g_array_set_size (tested->points, 0);
  if (isinf (point.latency_cycles))
    {
      g_printerr ("%s: BookSim does not run it.\n", tested->name);
      return;
    }
  g_array_append_val (tested->points, point);
  tested->zero_load_cycles = point.latency_cycles;
  tested->saturation = find_saturation (run_peer_once, &peer, point.latency_cycles);
  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    {
      point = measure_peer (&peer, floor (1000 * shares[i] * tested->saturation - 1e-6) / 1000,
                            N_PEER_SEEDS);
      g_array_append_val (tested->points, point);
    }
}

/* Returns whether the case is within tolerance. */
static gboolean
print_row (const IcnTestCase *tested)
{
  const double zero_load_cycles = icn_test_case_estimate_latency (tested, ICN_TEST_LOAD_STEP);
  const double saturation = find_saturation (run_ours, tested, zero_load_cycles);
  double worst = 0;
  double worst_load = 0;

  for (guint i = 0; i < icn_test_case_count_compared (tested); i++)
    {
      const IcnTestPoint *point = &g_array_index (tested->points, IcnTestPoint, i);
      const double cycles =
          i == 0 ? zero_load_cycles : icn_test_case_estimate_latency (tested, point->load);

      if (fabs (cycles / point->latency_cycles - 1) >= fabs (worst))
        {
          worst = cycles / point->latency_cycles - 1;
          worst_load = point->load;
        }
    }

  const gboolean agrees = fabs (worst) <= icn_test_case_get_latency_tolerance (tested)
                          && fabs (saturation - tested->saturation)
                                 <= icn_test_case_get_saturation_tolerance (tested) + 1e-9;

  g_print ("| %s%s | %.2f | %.2f | %+.1f%% at %.3f | %.3f | %.3f |\n", tested->name,
           agrees ? "" : " (out of tolerance)", zero_load_cycles, tested->zero_load_cycles,
           100 * worst, worst_load, saturation, tested->saturation);
  return agrees;
}

int
main (int argc, char **argv)
{
  g_autofree char *given_program = NULL;
  gboolean save = FALSE;
  const GOptionEntry entries[] = {
    { "booksim", 0, 0, G_OPTION_ARG_FILENAME, &given_program,
      "Measure BookSim's figures afresh with this program", "PATH" },
    { "save", 0, 0, G_OPTION_ARG_NONE, &save, "Write BookSim's figures to the folder's tables",
      NULL },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FOLDER [CASE…]");

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 2)
    {
      g_printerr ("Usage: %s [--booksim PATH [--save]] FOLDER [CASE…]\n", argv[0]);
      return 2;
    }

  g_autofree char *program =
      given_program != NULL ? g_canonicalize_filename (given_program, NULL) : NULL;
  g_autoptr (GPtrArray) cases = icn_test_cases_load (argv[1]);
  gboolean all_agree = TRUE;

  g_print (
      "| Case | Zero-load latency | BookSim | Worst difference in latency | Saturation | BookSim |\n|---|---|---|---|---|---|\n");
  for (guint c = 0; c < cases->len; c++)
    {
      IcnTestCase *tested = cases->pdata[c];

      if (argc > 2 && !g_strv_contains ((const char *const *) argv + 2, tested->name))
        continue;
      if (program != NULL)
        measure_afresh (tested, program);
      if (save)
        icn_test_cases_save (cases, argv[1]);
      if (tested->points->len > 0)
        all_agree &= print_row (tested);
    }
  return all_agree ? 0 : 1;
}
