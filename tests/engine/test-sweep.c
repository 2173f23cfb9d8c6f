/* Sweeps: their points, their statistics and the theory beside them. */
#include <math.h>

#include "engine/analysis/icn-zero-load.h"
#include "engine/experiments/icn-load.h"
#include "engine/scenario/keys/icn-variation.h"
#include "engine/sweep/icn-sweep.h"
#include "icn-test-setup.h"

#define SHORT " warmup=200 cycles=800"

static IcnSweep *
new_sweep (const char *keys)
{
  g_autoptr (IcnValues) values = icn_test_values_new (keys);
  g_autoptr (GError) error = NULL;
  IcnSweep *sweep = icn_sweep_new (values, NULL, &error);

  g_assert_no_error (error);
  return sweep;
}

static IcnCurve *
sweep_once (const char *keys)
{
  g_autoptr (IcnSweep) sweep = new_sweep (keys);

  g_assert_true (icn_sweep_run (sweep, &(IcnSweepOptions){ 0 }));
  return icn_curve_copy (sweep->curves->pdata[0]);
}

static IcnReading *
read_once (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnCurve) curve = icn_curve_new (setup, "");

  return icn_curve_simulate (curve, setup->traffic->load, NULL);
}

static char *
print_sweep (const IcnSweep *sweep)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sweep->curves->len; i++)
    for (guint k = 0; k < ((const IcnCurve *) sweep->curves->pdata[i])->readings->len; k++)
      {
        g_autofree char *line =
            icn_reading_print (((const IcnCurve *) sweep->curves->pdata[i])->readings->pdata[k]);

        g_string_append_printf (text, "%u %s\n", i, line);
      }
  return g_string_free (text, FALSE);
}

/* Each point is the run of its scenario, and the runs on both sides of the knee fit the definition.
 */
static void
test_points (void)
{
  g_autoptr (IcnCurve) curve =
      sweep_once ("size=4x4 router=pipelined vcs=2 injection=bursty" SHORT);
  const double saturation = icn_load_find_saturation (curve);
  guint n_near = 0;

  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = curve->readings->pdata[i];
      const double load = reading->numbers[ICN_READ_LOAD];
      g_autoptr (IcnValues) values = icn_curve_make_scenario (curve, load);
      g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);
      const IcnMeans means = icn_run_get_measured_means (run->sim);

      g_assert_cmpint (reading->status, ==, run->status);
      g_assert_cmpfloat (reading->numbers[ICN_READ_LATENCY], ==, means.latency_cycles);
      g_assert_cmpfloat (reading->numbers[ICN_READ_ACCEPTED], ==, means.accepted);
      if (load <= saturation)
        g_assert_cmpfloat (means.latency_cycles, <, 3.05 * means.zero_load_cycles);
      n_near += fabs (load - saturation) < 0.15 * saturation;
    }

  const IcnReading *above = icn_curve_find_nearest (curve, saturation + 0.005);
  g_assert_cmpfloat_with_epsilon (above->numbers[ICN_READ_LOAD], saturation + 0.005, 1e-9);
  g_assert_cmpfloat (above->numbers[ICN_READ_LEAST_LATENCY], >,
                     2.95 * above->numbers[ICN_READ_ZERO_LOAD]);
  g_assert_cmpuint (n_near, >=, 5);
  g_assert_cmpfloat (icn_curve_find_nearest (curve, 1)->numbers[ICN_READ_LOAD], >,
                     1.3 * saturation);
}

/* The limit is three times the latency of an empty network, though load makes UGAL's paths longer,
 * and though only some links are too long for the buffers. */
static void
test_limit (void)
{
  static const char *const cases[] = { "routing=ugal traffic=next-group buffer=64",
                                       "buffer=4 packet-flits=8 traffic=hotspot" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = g_strconcat (
          "topology=dragonfly concentration=1 group-size=2 global-links=2 global-latency=20 " SHORT
          " ",
          cases[i], NULL);
      g_autoptr (IcnCurve) curve = sweep_once (keys);
      const IcnKnee knee = icn_curve_find_knee (curve);

      g_assert_cmpfloat (icn_curve_find (curve, knee.carried)->numbers[ICN_READ_LATENCY], <,
                         3 * curve->theory->zero_load_cycles);
      g_assert_cmpfloat (knee.failed->numbers[ICN_READ_LEAST_LATENCY], >=,
                         3 * curve->theory->zero_load_cycles);
    }
}

static void
cancel_at_fifth (const IcnSweep *sweep, guint index, const IcnReading *fresh, gpointer cancellable)
{
  if (((const IcnCurve *) sweep->curves->pdata[index])->readings->len >= 5)
    g_cancellable_cancel (cancellable);
}

static void
count_fresh (const IcnSweep *sweep, guint index, const IcnReading *fresh, gpointer count)
{
  *(guint *) count += fresh != NULL;
}

static void
test_threads_and_resuming (void)
{
  const char *keys = "size=3x3 'vary=routing=dor,minimal-adaptive'" SHORT;
  static const guint n_threads[] = { 2, 5 };
  g_autoptr (IcnSweep) alone = new_sweep (keys);
  g_autoptr (IcnSweep) stopped = new_sweep (keys);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  guint n_points = 0;

  icn_sweep_run (alone,
                 &(IcnSweepOptions){ .n_threads = 1, .listener = count_fresh, .data = &n_points });
  g_assert_false (icn_sweep_run (stopped, &(IcnSweepOptions){ .listener = cancel_at_fifth,
                                                              .data = cancellable,
                                                              .cancellable = cancellable }));

  g_autofree char *expected = print_sweep (alone);
  for (guint i = 0; i < G_N_ELEMENTS (n_threads); i++)
    {
      g_autoptr (IcnSweep) sweep = new_sweep (keys);
      guint count = 0;

      /* The second also starts from what the stopped one had. */
      for (guint k = 0; i == 1 && k < stopped->curves->len; k++)
        for (guint r = 0; r < ((const IcnCurve *) stopped->curves->pdata[k])->readings->len;
             r++, count++)
          {
            g_autofree char *line = icn_reading_print (
                ((const IcnCurve *) stopped->curves->pdata[k])->readings->pdata[r]);
            g_autoptr (IcnReading) reading = icn_reading_parse (line);

            icn_curve_add (sweep->known->pdata[k], reading);
          }
      icn_sweep_run (
          sweep,
          &(IcnSweepOptions){ .n_threads = n_threads[i], .listener = count_fresh, .data = &count });

      g_autofree char *found = print_sweep (sweep);
      g_assert_cmpstr (found, ==, expected);
      g_assert_cmpuint (count, ==, n_points);
    }
}

/* A sweep goes on past a deadlock, and an overloaded run neither drains for long nor hides what it
 * leaves behind. */
static void
test_failing_points (void)
{
  g_autoptr (IcnCurve) ring = sweep_once (
      "topology=ring nodes=4 one-way=true traffic=bit-complement packet-flits=16 vcs=1 vc-policy=any" SHORT);
  g_autoptr (IcnReading) overload =
      read_once ("topology=torus size=10x10 load=1 warmup=200 cycles=1000");
  guint n_deadlocks = 0;

  for (guint i = 0; i < ring->readings->len; i++)
    {
      const IcnReading *reading = ring->readings->pdata[i];

      n_deadlocks +=
          reading->status == ICN_RUN_DEADLOCKED && reading->numbers[ICN_READ_UNDELIVERED] > 0;
    }
  g_assert_cmpuint (n_deadlocks, >=, 2);
  g_assert_true (ring->complete);

  g_assert_cmpint (overload->status, ==, ICN_RUN_SATURATED);
  g_assert_cmpfloat (overload->numbers[ICN_READ_CYCLES], <, 1200 + 512);
  g_assert_cmpfloat (overload->numbers[ICN_READ_UNDELIVERED], >,
                     0.2 * overload->numbers[ICN_READ_CREATED]);
  g_assert_cmpfloat (overload->numbers[ICN_READ_LEAST_LATENCY], >,
                     overload->numbers[ICN_READ_LATENCY]);
  g_assert_true (isnan (overload->numbers[ICN_READ_LATENCY_CI]));
}

/* A bus of 64 carries at most 1/64. Neighbours never meet, so they carry all with one-flit packets.
 */
static void
test_extremes (void)
{
  g_autoptr (IcnCurve) bus = sweep_once ("topology=bus nodes=64 packet-flits=1" SHORT);
  g_autoptr (IcnCurve) free_run =
      sweep_once ("topology=ring nodes=4 traffic=neighbor packet-flits=1" SHORT);
  g_autoptr (IcnCurve) dropping =
      sweep_once ("topology=omega nodes=8 flow-control=drop packet-flits=1" SHORT);

  g_assert_cmpfloat_with_epsilon (icn_load_find_saturation (bus), 1.0 / 64, 0.002);
  g_assert_cmpuint (bus->readings->len, >=, 8);
  g_assert_cmpfloat (icn_load_find_saturation (free_run), ==, 1);
  g_assert_true (isnan (icn_load_find_saturation (dropping)));
  g_assert_cmpfloat_with_epsilon (icn_curve_find (dropping, 1)->numbers[ICN_READ_ACCEPTED], 0.517,
                                  0.02);
  g_assert_cmpfloat_with_epsilon (
      icn_curve_read (dropping, icn_curve_find (dropping, 1), ICN_READ_PATEL), 0.517, 0.0005);
}

/* The mean distance on a k × k mesh, a terminal's own included, is 2 (k² − 1) / 3k. */
static void
test_zero_load (void)
{
  static const struct
  {
    const char *keys;
    double cycles, tolerance;
  } cases[] = {
    { "size=8x8", 5.25 + 3, 1e-9 },
    { "size=8x8 router=pipelined buffer=8", 5 * 5.25 + 4 + 6, 1e-9 },
    { "size=8x8 routing=west-first packet-mix=1:3,9:1", 5.25 + 2, 1e-9 },
    { "size=8x8 traffic=bit-complement switching=store-and-forward", 8 * 4, 1e-9 },
    { "size=32x32", 21.3125 + 3, 0.2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i].keys);

      g_assert_cmpfloat_with_epsilon (icn_zero_load_find_latency (&setup->config), cases[i].cycles,
                                      cases[i].tolerance);
    }
}

/* Under transpose, seven flows share the link into each end of the diagonal, and the link out.
 * Under tornado on an 8-ring a packet crosses three links at 3 times the load, and two terminals'
 * channels. */
static void
test_theory (void)
{
  g_autoptr (IcnSetup) mesh = icn_test_setup_new ("size=8x8 traffic=transpose");
  g_autoptr (IcnSetup) ring = icn_test_setup_new ("topology=ring nodes=8 traffic=tornado");
  g_autoptr (IcnChannelLoad) loads =
      icn_channel_load_new (mesh->routing, mesh->traffic, INFINITY, NULL);
  g_autoptr (IcnCurve) curve = icn_curve_new (ring, "");

  g_assert_cmpuint (loads->bottleneck->len, ==, 4);
  for (guint i = 0; i < loads->bottleneck->len; i++)
    {
      const IcnChannel *channel =
          &mesh->network->channels[g_array_index (loads->bottleneck, guint32, i)];

      g_assert_true (channel->from % 63 == 0 || channel->to % 63 == 0);
    }
  curve->theory = icn_theory_new (ring, NULL);
  g_assert_cmpfloat_with_epsilon (icn_experiment_load.columns[ICN_READ_MD1].predict (curve, 0.2),
                                  6 + 3 * 0.6 * 4 / (2 * 0.4) + 2 * 0.2 * 4 / (2 * 0.8), 1e-9);
  g_assert_true (isinf (icn_experiment_load.columns[ICN_READ_MD1].predict (curve, 0.34)));
}

static void
note_latency (const IcnDelivery *delivery, gpointer latencies)
{
  const guint32 latency = delivery->delivered_cycle - delivery->created_cycle;

  if (delivery->created_cycle >= 200 && delivery->created_cycle < 1000)
    g_array_append_val ((GArray *) latencies, latency);
}

static guint
count_up_to (const GArray *latencies, double limit)
{
  guint count = 0;

  for (guint i = 0; i < latencies->len; i++)
    count += g_array_index (latencies, guint32, i) <= limit;
  return count;
}

static void
test_distribution (void)
{
  static const double shares[] = { 0.5, 0.9, 0.99, 1 };
  const char *keys = "size=4x4 packet-flits=12 load=0.4" SHORT;
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnReading) reading = read_once (keys);
  g_autoptr (GArray) latencies = g_array_new (FALSE, FALSE, sizeof (guint32));
  const double *numbers = reading->numbers;
  IcnSimConfig config = setup->config;
  double total = 0;

  config.observe_delivery = note_latency;
  config.observer_data = latencies;
  icn_run_free (icn_run_new (&config, ICN_DRAIN_YES, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    {
      g_assert_cmpfloat (count_up_to (latencies, numbers[ICN_READ_P50 + i]), >=,
                         shares[i] * latencies->len);
      g_assert_cmpfloat (count_up_to (latencies, numbers[ICN_READ_P50 + i] - 1), <,
                         shares[i] * latencies->len);
    }
  for (guint i = 0; i < reading->series[ICN_SERIES_HISTOGRAM]->len; i++)
    {
      total += g_array_index (reading->series[ICN_SERIES_HISTOGRAM], double, i);
      g_assert_cmpfloat (total, ==,
                         count_up_to (latencies, numbers[ICN_READ_BIN_START]
                                                     + (i + 1) * numbers[ICN_READ_BIN_WIDTH] - 1));
    }
  g_assert_cmpfloat (total, ==, numbers[ICN_READ_DELIVERED]);
  g_assert_cmpfloat (numbers[ICN_READ_SERIALISATION], ==, 11);
  g_assert_cmpfloat_with_epsilon (numbers[ICN_READ_HOP_CYCLES], numbers[ICN_READ_HOPS], 1e-9);
  g_assert_cmpfloat_with_epsilon (numbers[ICN_READ_QUEUEING] + numbers[ICN_READ_HOPS] + 11
                                      + numbers[ICN_READ_CONTENTION],
                                  numbers[ICN_READ_LATENCY], 1e-9);
}

/* The parking lot: where all send to one end of a line, each router halves the share of those
 * behind. */
static void
test_fairness (void)
{
  static const double shares[] = { 0.125, 0.125, 0.25, 0.5 };
  g_autoptr (IcnReading) reading = read_once (
      "topology=line nodes=4 traffic=hotspot hotspots=3 hotspot-share=1 packet-flits=1 load=1" SHORT);

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    g_assert_cmpfloat_with_epsilon (
        g_array_index (reading->series[ICN_SERIES_SOURCE_ACCEPTED], double, i), shares[i], 0.005);
  g_assert_cmpfloat_with_epsilon (reading->numbers[ICN_READ_FAIRNESS],
                                  1 / (4 * (2 / 64.0 + 1 / 16.0 + 1 / 4.0)), 0.005);
}

/* A source with no rival is a Geo/D/1 queue, which waits ρ (P − 1) / (2 (1 − ρ)). About 95
 * intervals in 100 should hold the true mean: neither far fewer, nor all. */
static void
test_confidence (void)
{
  const guint n_seeds = 200;
  guint n_latencies = 0;
  guint n_throughputs = 0;

  for (guint seed = 0; seed < n_seeds; seed++)
    {
      g_autofree char *keys = g_strdup_printf (
          "topology=ring nodes=4 traffic=neighbor load=0.4 warmup=100 cycles=2000 seed=%u", seed);
      g_autoptr (IcnReading) reading = read_once (keys);

      n_latencies += fabs (reading->numbers[ICN_READ_LATENCY] - (1 + 3 + 0.4 * 3 / (2 * 0.6)))
                     <= reading->numbers[ICN_READ_LATENCY_CI];
      n_throughputs += fabs (reading->numbers[ICN_READ_ACCEPTED] - 0.4)
                       <= reading->numbers[ICN_READ_ACCEPTED_CI];
    }
  g_test_message ("Of %u, %u and %u hold it", n_seeds, n_latencies, n_throughputs);
  g_assert_cmpuint (MIN (n_latencies, n_throughputs), >=, 178);
  g_assert_cmpuint (MAX (n_latencies, n_throughputs), <, n_seeds);
}

static void
test_variations (void)
{
  static const char *const labels[] = {
    "chords=3,5 failed-links=", "chords=3,5 failed-links=0-1, 2-3",
    "chords=7 failed-links=", "chords=7 failed-links=0-1, 2-3"
  };
  g_autoptr (IcnSweep) sweep = new_sweep (
      "topology=chordal-ring nodes=16 failed-links=4-5 'vary=Chords = 3,5; 7;  load=0.1,0.2,0.1 failed_links=;0-1, 2-3'");

  g_assert_cmpuint (sweep->curves->len, ==, G_N_ELEMENTS (labels));
  g_assert_cmpuint (sweep->points->len, ==, 2);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      const IcnCurve *curve = sweep->curves->pdata[i];

      g_assert_cmpstr (curve->label, ==, labels[i]);
      g_assert_cmpuint (curve->setup->network->n_links, ==, i < 2 ? 48 : 32);
      g_assert_cmpuint (curve->setup->faults->len, ==, i % 2 == 0 ? 0 : 2);
    }

  g_autoptr (IcnSetup) mesh = icn_test_setup_new ("vcs=2");
  g_auto (GStrv) suggestions = icn_variation_suggest (mesh, &icn_param_vcs);
  g_assert_cmpstrv (suggestions, ((const char *const[]){ "1", "2", "4", "8", "16", NULL }));
}

static void
check_plot (const IcnExperimentKind *experiment, const IcnPlotKind *plot, guint n_columns)
{
  if (plot->form == ICN_PLOT_LINES)
    {
      g_assert_nonnull (plot->title);
      g_assert_cmpuint (plot->column, >, ICN_COLUMN_X);
      g_assert_cmpuint (plot->column, <, n_columns);
    }
  if (plot->form == ICN_PLOT_SHARES || plot->form == ICN_PLOT_TOTALS)
    g_assert_cmpuint (experiment->n_parts, >, 0);
}

/* Each descriptor keeps the rules that the code which reads it relies on. */
static void
test_descriptors (void)
{
  const IcnExperimentKind *experiment = NULL;

  for (guint i = 0; (experiment = icn_experiment_get_kind (i)) != NULL; i++)
    {
      guint n_columns = 0;

      g_assert_cmpuint (icn_param_find_choice (&icn_param_experiment, experiment->id), ==, i);
      g_assert_nonnull (icn_keys_get (experiment->axis));
      g_assert_nonnull (experiment->purpose);
      g_assert_nonnull (experiment->axis_title);
      g_assert_true (experiment->plan != NULL);
      g_assert_true ((experiment->read == NULL) != (experiment->simulate == NULL));
      for (; experiment->columns[n_columns].name != NULL; n_columns++)
        g_assert_true (n_columns < ICN_N_NUMBERS || experiment->columns[n_columns].predict != NULL);
      g_assert_nonnull (experiment->columns[ICN_COLUMN_X].title);
      g_assert_cmpuint (experiment->first_part + experiment->n_parts, <=, n_columns);
      g_assert_cmpstr (experiment->charts[0].id, ==, "both");
      for (const IcnChartKind *chart = experiment->charts; chart->id != NULL; chart++)
        for (guint k = 0; k < ICN_MAX_CHART_PLOTS && chart->plots[k] != NULL; k++)
          check_plot (experiment, chart->plots[k], n_columns);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/points", test_points);
  g_test_add_func ("/sweep/limit", test_limit);
  g_test_add_func ("/sweep/threads-and-resuming", test_threads_and_resuming);
  g_test_add_func ("/sweep/failing-points", test_failing_points);
  g_test_add_func ("/sweep/extremes", test_extremes);
  g_test_add_func ("/sweep/zero-load", test_zero_load);
  g_test_add_func ("/sweep/descriptors", test_descriptors);
  g_test_add_func ("/sweep/theory", test_theory);
  g_test_add_func ("/sweep/distribution", test_distribution);
  g_test_add_func ("/sweep/fairness", test_fairness);
  g_test_add_func ("/sweep/confidence", test_confidence);
  g_test_add_func ("/sweep/variations", test_variations);
  return g_test_run ();
}
