#include "engine/experiments/icn-load.h"

#include <math.h>

#include "engine/analysis/icn-patel.h"
#include "engine/analysis/icn-zero-load.h"
#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"

#define SATURATION_PRECISION 0.00501
#define ZERO_LOADS_SHOWN 4 /* the height of a linear latency axis */

G_STATIC_ASSERT (ICN_READ_LOAD == ICN_COLUMN_X && ICN_READ_MD1 <= ICN_N_NUMBERS);

const struct IcnLatencyPart icn_latency_parts[] = {
  { N_ ("Queueing"), N_ ("The time at the source before the head leaves") },
  { N_ ("Hops"), N_ ("The time that the head takes in an empty network") },
  { N_ ("Serialisation"), N_ ("The time between the arrivals of the head and the tail") },
  { N_ ("Contention"), N_ ("The time spent waiting for other packets") },
};

/* Runs and theory */

static IcnSetup *
adapt (const IcnSetup *setup, const char **remark, GError **error)
{
  if (setup->traffic->pattern != NULL)
    return icn_setup_ref (setup);

  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  const char *pattern = icn_values_lookup (values, icn_param_traffic.key);

  icn_values_set_pairs (values, "workload=auto packets=auto title=auto description=auto");
  if (pattern == NULL || g_str_equal (pattern, icn_param_get_choice (&icn_param_traffic, 0).id))
    {
      icn_values_set_pairs (values, "traffic=uniform");
      *remark = _ (
          "The scenario has no traffic pattern, so the sweep sends uniform traffic instead of the scenario’s packets.");
    }
  return icn_setup_new (values, setup, error);
}

/* Only the sources read the load, so the curve's setup can be reused with another load. */
static IcnReading *
simulate (const IcnCurve *curve, double load, GCancellable *cancellable)
{
  IcnTraffic traffic = *curve->setup->traffic;
  IcnSimConfig config = curve->setup->config;

  traffic.load = load;
  config.traffic = &traffic;

  g_autoptr (IcnRecorder) recorder = icn_recorder_new (&config);
  g_autoptr (IcnRun) run = icn_run_new_cancellable (icn_recorder_get_config (recorder),
                                                    curve->setup->drain, cancellable);
  return run != NULL ? icn_recorder_read (recorder, run) : NULL;
}

/* Returns the zero-load latency plus the M/D/1 waits, or NAN where there is no such estimate. */
static double
estimate_latency (const IcnTheory *theory, const IcnSetup *setup, double load)
{
  if (theory->loads == NULL || !isfinite (theory->bound)
      || icn_router_model_drops (&setup->config.router))
    return NAN;
  return theory->zero_load_cycles
         + icn_channel_load_estimate_wait (theory->loads, load, setup->traffic->mean_packet_flits);
}

static void
predict (const IcnSetup *setup, IcnTheory *theory, GCancellable *cancellable)
{
  theory->loads = icn_setup_find_channel_loads (setup, cancellable);
  theory->bound = theory->loads != NULL ? theory->loads->bound : NAN;
  theory->zero_load_cycles = icn_zero_load_find_latency (&setup->config);

  /* The samples are densest near the ideal throughput, where the latency rises steeply. */
  const double full_load = theory->loads != NULL ? theory->loads->full_load : NAN;
  for (guint i = 0; i < ICN_N_THEORY_SAMPLES; i++)
    {
      theory->samples[i].x = full_load * (1 - pow (1 - (double) i / ICN_N_THEORY_SAMPLES, 2));
      theory->samples[i].y = estimate_latency (theory, setup, theory->samples[i].x);
    }
}

static double
predict_latency (const IcnCurve *curve, double load)
{
  return estimate_latency (curve->theory, curve->setup, load);
}

static double
predict_patel (const IcnCurve *curve, double load)
{
  return icn_patel_find_throughput (curve->setup->routing, curve->setup->traffic, load);
}

/* The figures of a curve */

gboolean
icn_load_drops (const IcnCurve *curve)
{
  return icn_router_model_drops (&curve->setup->config.router);
}

static gboolean
queues (const IcnCurve *curve)
{
  return !icn_load_drops (curve);
}

double
icn_load_find_lost_share (const IcnCurve *curve)
{
  double n_lost = 0;
  double n_settled = 0;

  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = curve->readings->pdata[i];

      n_lost += icn_reading_count_lost (reading);
      n_settled += icn_reading_count_lost (reading) + reading->numbers[ICN_READ_DELIVERED];
    }
  return n_settled > 0 ? n_lost / n_settled : 0;
}

/* Whether some packets cannot arrive at any load, so that no load is carried in full. The few
 * packets that are lost when a link fails do not count. */
static gboolean
always_loses (const IcnCurve *curve)
{
  for (guint i = 0; i < curve->readings->len; i++)
    {
      const double *numbers = icn_curve_get_reading (curve, i)->numbers;

      if (numbers[ICN_READ_UNROUTABLE] > 0
          || (numbers[ICN_READ_LOST] > 0 && curve->setup->routing->strays))
        return TRUE;
    }
  return FALSE;
}

/* A run of finite length may not notice a slight overload of the busiest channel. The channel loads
 * are those after the last fault, so they set no limit if anything fails during the run. */
static double
find_load_limit (const IcnCurve *curve)
{
  const IcnChannelLoad *loads = curve->theory != NULL ? curve->theory->loads : NULL;

  return loads != NULL && curve->setup->routing->next == NULL ? loads->full_load : 1;
}

double
icn_load_find_saturation (const IcnCurve *curve)
{
  const IcnKnee knee = icn_curve_find_knee (curve);
  const double above = knee.failed != NULL ? knee.failed->numbers[ICN_READ_LOAD] : 1;
  const IcnReading *last = icn_curve_find (curve, knee.carried);

  /* A network that delivers nothing has no latency to rise. */
  if (icn_load_drops (curve) || always_loses (curve)
      || (knee.failed == NULL && (last == NULL || last->numbers[ICN_READ_DELIVERED] == 0)))
    return NAN;
  return above - knee.carried <= SATURATION_PRECISION ? fmin (knee.carried, find_load_limit (curve))
                                                      : NAN;
}

double
icn_load_get_zero_load_latency (const IcnCurve *curve)
{
  return curve->theory->zero_load_cycles;
}

static double
get_bound (const IcnCurve *curve)
{
  return curve->theory->bound;
}

static double
find_highest_accepted (const IcnCurve *curve)
{
  return icn_curve_find_most (curve, ICN_READ_ACCEPTED);
}

static GVariant *
wrap_node (guint32 node)
{
  return g_variant_new_double (node != ICN_NONE ? (double) node : NAN);
}

static void
add_fields (const IcnCurve *curve, GVariantBuilder *fields)
{
  const IcnChannelLoad *loads = curve->theory->loads;
  GVariantBuilder channels;

  g_variant_builder_init (&channels, G_VARIANT_TYPE ("aa{sv}"));
  for (guint i = 0; loads != NULL && i < loads->bottleneck->len; i++)
    {
      const IcnChannel *channel =
          &curve->setup->network->channels[g_array_index (loads->bottleneck, guint32, i)];

      g_variant_builder_add_parsed (&channels, "{ 'from': %v, 'to': %v, 'terminal': %v }",
                                    wrap_node (channel->from), wrap_node (channel->to),
                                    wrap_node (channel->terminal));
    }
  g_variant_builder_add (fields, "{sv}", "bottleneck", g_variant_builder_end (&channels));
}

/* Words */

static char *
format_lost_share (const IcnCurve *curve)
{
  return icn_number_words_share (icn_load_find_lost_share (curve));
}

static char *
make_legend (const IcnCurve *curve)
{
  g_autofree char *share = format_lost_share (curve);

  if (icn_load_find_lost_share (curve) == 0)
    return g_strdup (curve->title);
  if (icn_load_drops (curve))
    return g_strdup_printf (_ ("%s (drops packets)"), curve->title);
  /* Translators: a curve's label, and a percentage. */
  return g_strdup_printf (_ ("%s (%s of packets lost)"), curve->title, share);
}

char *
icn_load_describe_run (const IcnCurve *curve, const IcnReading *reading)
{
  const double load = reading->numbers[ICN_READ_LOAD];
  g_autofree char *label = make_legend (curve);

  if (reading->status == ICN_RUN_DEADLOCKED)
    return g_strdup_printf (_ ("%s, at a load of %g: deadlocked in cycle %.0f"), label, load,
                            reading->numbers[ICN_READ_CYCLES]);
  return g_strdup_printf (reading->status == ICN_RUN_SATURATED
                              ? _ ("%s, at a load of %g: saturated")
                              : _ ("%s, at a load of %g"),
                          label, load);
}

char *
icn_load_describe_latency (const IcnReading *reading)
{
  const double *numbers = reading->numbers;
  const double missing = numbers[ICN_READ_CREATED] - numbers[ICN_READ_DELIVERED];
  g_autofree char *mean =
      icn_number_words_interval (numbers[ICN_READ_LATENCY], numbers[ICN_READ_LATENCY_CI], 2);

  if (reading->status == ICN_RUN_SATURATED && numbers[ICN_READ_UNDELIVERED] > 0)
    return g_strdup_printf (
        _ ("Mean latency %s cycles, with %.0f of %.0f packets undelivered; at least %.0f if they are counted"),
        mean, missing, numbers[ICN_READ_CREATED], floor (numbers[ICN_READ_LEAST_LATENCY]));
  if (missing > numbers[ICN_READ_UNDELIVERED])
    return g_strdup_printf (
        _ ("Mean latency %s cycles, with %.0f of %.0f packets undelivered, and %.0f lost or with no route"),
        mean, numbers[ICN_READ_UNDELIVERED], numbers[ICN_READ_CREATED],
        missing - numbers[ICN_READ_UNDELIVERED]);
  return g_strdup_printf (_ ("Mean latency %s cycles, with %.0f of %.0f packets undelivered"), mean,
                          missing, numbers[ICN_READ_CREATED]);
}

char *
icn_load_describe_undelivered (guint64 n_packets)
{
  if (n_packets == 0)
    return g_strdup (_ ("Below saturation no measured packet was left on its way."));
  return g_strdup_printf (ngettext ("Below saturation %lu measured packet was left on its way.",
                                    "Below saturation %lu measured packets were left on their way.",
                                    n_packets),
                          (gulong) n_packets);
}

static char *
describe_knee (const IcnCurve *curve)
{
  const IcnKnee knee = icn_curve_find_knee (curve);
  const double saturation = icn_load_find_saturation (curve);

  if (knee.failed == NULL)
    return g_strdup_printf (_ ("The network is not saturated at a load of %g."), knee.carried);
  if (knee.failed->status == ICN_RUN_DEADLOCKED)
    return g_strdup_printf (_ ("The network carries a load of %g, and deadlocks at %g."),
                            knee.carried, knee.failed->numbers[ICN_READ_LOAD]);
  if (isnan (saturation))
    return g_strdup_printf (_ ("The network saturates between loads of %g and %g."), knee.carried,
                            knee.failed->numbers[ICN_READ_LOAD]);
  return g_strdup_printf (_ ("The network saturates at a load of %g."), saturation);
}

static char *
describe_losses (const IcnCurve *curve)
{
  const IcnKnee knee = icn_curve_find_knee (curve);
  const IcnReading *last = icn_curve_find (curve, knee.carried);
  g_autofree char *share = format_lost_share (curve);
  g_autofree char *losses = g_strdup_printf (
      _ ("No load is carried in full: %s of the packets are lost or have no route."), share);
  g_autofree char *rest = NULL;

  if (knee.failed != NULL && knee.failed->status == ICN_RUN_DEADLOCKED)
    rest = g_strdup_printf (_ ("The other packets deadlock at a load of %g."),
                            knee.failed->numbers[ICN_READ_LOAD]);
  else if (knee.failed != NULL && last != NULL)
    rest = g_strdup_printf (_ ("The other packets saturate the network at a throughput of %.2f."),
                            last->numbers[ICN_READ_ACCEPTED]);
  return ICN_JOIN_SENTENCES (losses, rest);
}

static char *
describe_saturation (const IcnCurve *curve)
{
  const IcnReading *highest = icn_curve_find_nearest (curve, 1);

  if (highest == NULL)
    return g_strdup (_ ("No load has been run."));
  if (icn_load_drops (curve) && highest->numbers[ICN_READ_CREATED] > 0)
    return g_strdup_printf (
        _ ("The throughput is %.3f at a load of %g, and the other packets are dropped."),
        highest->numbers[ICN_READ_ACCEPTED], highest->numbers[ICN_READ_LOAD]);
  if (always_loses (curve))
    return describe_losses (curve);

  g_autofree char *knee = describe_knee (curve);
  g_autofree char *share = format_lost_share (curve);
  g_autofree char *losses = icn_load_find_lost_share (curve) > 0
                                ? g_strdup_printf (_ ("Faults destroyed %s of the packets."), share)
                                : NULL;
  return ICN_JOIN_SENTENCES (knee, losses);
}

static char *
summarize (const IcnCurve *curve)
{
  const double peak = find_highest_accepted (curve);
  g_autofree char *saturation = describe_saturation (curve);
  g_autofree char *most = !isnan (peak) && !icn_load_drops (curve)
                              ? g_strdup_printf (_ ("The highest throughput is %.3f."), peak)
                              : NULL;

  return ICN_JOIN_SENTENCES (saturation, most);
}

static char *
describe_point (const IcnCurve *curve, const IcnReading *reading)
{
  g_autofree char *run = icn_load_describe_run (curve, reading);
  g_autofree char *latency = icn_load_describe_latency (reading);
  g_autofree char *number = icn_number_words_interval (reading->numbers[ICN_READ_ACCEPTED],
                                                       reading->numbers[ICN_READ_ACCEPTED_CI], 4);
  g_autofree char *accepted =
      g_strdup_printf (_ ("Throughput %s flits per terminal per cycle"), number);

  return g_strjoin ("\n", run, latency, accepted, NULL);
}

/* A deadlocked run's numbers cover the cycles before the deadlock. The table has a column for
 * dropped packets, so they are mentioned here only if some have no route. */
static char *
describe_status (const IcnCurve *curve, const IcnReading *reading)
{
  const double n_lost = icn_reading_count_lost (reading);
  g_autofree char *ending =
      reading->status == ICN_RUN_DEADLOCKED
          ? g_strdup_printf (_ ("Deadlocked in cycle %.0f"), reading->numbers[ICN_READ_CYCLES])
          : g_strdup (_ (icn_run_statuses[reading->status].title));

  if (n_lost == 0 || (icn_load_drops (curve) && reading->numbers[ICN_READ_UNROUTABLE] == 0))
    return g_steal_pointer (&ending);
  /* Translators: a run's status, and a number of packets. */
  return g_strdup_printf (_ ("%s, with %.0f lost or with no route"), ending, n_lost);
}

static char *
describe_method (const IcnCurve *curve)
{
  const IcnSetup *setup = curve->setup;

  return g_strdup_printf (_ ("%s traffic, seed %lu, cycles %u to %u."),
                          _ (setup->traffic->pattern->title), (gulong) setup->traffic->seed,
                          setup->config.measure_from, setup->config.measure_until - 1);
}

static char *
describe_curves (const GPtrArray *curves)
{
  guint64 n_undelivered = 0;
  gboolean loses = FALSE;

  for (guint i = 0; i < curves->len; i++)
    {
      const IcnCurve *curve = curves->pdata[i];

      loses |= icn_load_find_lost_share (curve) > 0;
      for (guint k = 0; k < curve->readings->len; k++)
        if (icn_curve_get_reading (curve, k)->status == ICN_RUN_FINISHED)
          n_undelivered +=
              (guint64) icn_curve_get_reading (curve, k)->numbers[ICN_READ_UNDELIVERED];
    }

  g_autofree char *undelivered = icn_load_describe_undelivered (n_undelivered);
  /* xgettext:no-c-format */
  const char *intervals = _ ("Intervals are of 95% confidence.");
  return ICN_JOIN_SENTENCES (intervals, undelivered,
                             loses ? _ ("Packets that were lost or had no route have no latency.")
                                   : NULL);
}

/* Charts */

static char *
mark_bound (const IcnCurve *curve, double *value)
{
  *value = curve->theory->bound;
  if (!isfinite (*value) || icn_load_drops (curve) || always_loses (curve))
    return NULL;
  return g_strdup_printf (_ ("Ideal throughput %.3g"), *value);
}

static char *
mark_zero_load (const IcnCurve *curve, double *value)
{
  *value = curve->theory->zero_load_cycles;

  g_autofree char *cycles = icn_number_words_decimal (*value, 2);
  return isnan (*value) ? NULL : g_strdup_printf (_ ("Zero load %s"), cycles);
}

/* A linear axis covers only the loads that are carried. */
static double
find_latency_top (const IcnCurve *curve, const IcnPlotSettings *settings)
{
  const gboolean all =
      settings->logarithmic || (curve->complete && icn_curve_find_knee (curve).carried == 0);
  double top = curve->theory != NULL ? ZERO_LOADS_SHOWN * curve->theory->zero_load_cycles : NAN;

  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = icn_curve_get_reading (curve, i);
      const double latency =
          fmax (reading->numbers[ICN_READ_LATENCY], reading->numbers[ICN_READ_LEAST_LATENCY]);

      if (reading->status == ICN_RUN_FINISHED || (all && reading->status == ICN_RUN_SATURATED))
        top = fmax (top, 1.1 * latency);
    }
  return top;
}

/* A saturated run's latency includes undelivered packets, so that it cannot seem to fall. */
static const IcnPlotKind latency_plot = {
  .title = N_ ("Mean latency, in cycles"),
  .column = ICN_READ_LATENCY,
  .saturated_column = ICN_READ_LEAST_LATENCY,
  .deadlock_is_high = TRUE,
  .scale = ICN_SCALE_OPTIONAL_LOG,
  .lines = (const IcnTheoryLine[]){ { .label = N_ ("M/D/1 estimate") }, { 0 } },
  .landmarks =
      (const IcnLandmark[]){ { .find = mark_bound, .is_theory = TRUE },
                             { .find = mark_zero_load, .is_level = TRUE, .is_theory = TRUE },
                             { 0 } },
  .find_top = find_latency_top,
};

static const IcnPlotKind throughput_plot = {
  .title = N_ ("Throughput"),
  .note = N_ ("Flits per terminal per cycle"),
  .column = ICN_READ_ACCEPTED,
  .lines = (const IcnTheoryLine[]){ { N_ ("Patel’s formula"), predict_patel, ICN_THEORY_FORMULA },
                                    { 0 } },
  .landmarks = (const IcnLandmark[]){ { .find = mark_bound, .is_theory = TRUE }, { 0 } },
};

static const IcnPlotKind parts_plot = { .form = ICN_PLOT_LATENCY_PARTS };
static const IcnPlotKind histogram_plot = { .form = ICN_PLOT_HISTOGRAM };
static const IcnPlotKind fairness_plot = { .form = ICN_PLOT_FAIRNESS };

static const IcnChartKind charts[] = {
  { "both", N_ ("Latency and throughput"), .plots = { &latency_plot, &throughput_plot } },
  { "latency", N_ ("Latency"), .plots = { &latency_plot } },
  { "throughput", N_ ("Throughput"), .plots = { &throughput_plot } },
  { "parts", N_ ("Latency in parts"), .plots = { &parts_plot } },
  { "histogram", N_ ("Latency histogram"), .plots = { &histogram_plot }, .is_of_one_run = TRUE },
  { "fairness", N_ ("Fairness by source"), .plots = { &fairness_plot }, .is_of_one_run = TRUE },
  { 0 },
};

/* The descriptor */

static const IcnPointColumn columns[ICN_N_READS + 1] = {
  [ICN_READ_LOAD] = { .name = "load", .title = N_ ("Load") },
  [ICN_READ_ACCEPTED] = { .name = "accepted",
                          .title = N_ ("Throughput"),
                          .decimals = 4,
                          .interval = ICN_READ_ACCEPTED_CI },
  [ICN_READ_LATENCY] = { .name = "mean_latency",
                         .title = N_ ("Mean latency"),
                         .decimals = 2,
                         .interval = ICN_READ_LATENCY_CI },
  [ICN_READ_UNDELIVERED] = { .name = "packets_undelivered",
                             .title = N_ ("Undelivered"),
                             .is_count = TRUE,
                             .applies = queues },
  [ICN_READ_CREATED] = { .name = "packets_created", .is_count = TRUE },
  [ICN_READ_DELIVERED] = { .name = "packets_delivered", .is_count = TRUE },
  [ICN_READ_UNROUTABLE] = { .name = "packets_unroutable", .is_count = TRUE },
  [ICN_READ_LOST] = { .name = "packets_lost",
                      .title = N_ ("Lost"),
                      .is_count = TRUE,
                      .applies = icn_load_drops },
  [ICN_READ_ZERO_LOAD] = { .name = "zero_load_latency" },
  [ICN_READ_HOPS] = { .name = "mean_hops" },
  [ICN_READ_CYCLES] = { .name = "cycles" },
  [ICN_READ_SEED] = { .name = "seed" },
  [ICN_READ_LEAST_LATENCY] = { .name = "least_mean_latency" },
  [ICN_READ_ACCEPTED_CI] = { .name = "accepted_ci" },
  [ICN_READ_LATENCY_CI] = { .name = "latency_ci" },
  [ICN_READ_QUEUEING] = { .name = "queueing" },
  [ICN_READ_HOP_CYCLES] = { .name = "hop_cycles" },
  [ICN_READ_SERIALISATION] = { .name = "serialisation" },
  [ICN_READ_CONTENTION] = { .name = "contention" },
  [ICN_READ_MIN] = { .name = "min_latency" },
  [ICN_READ_P50] = { .name = "p50_latency" },
  [ICN_READ_P90] = { .name = "p90_latency" },
  [ICN_READ_P99] = { .name = "p99_latency", .title = N_ ("99th percentile") },
  [ICN_READ_MAX] = { .name = "max_latency" },
  [ICN_READ_FAIRNESS] = { .name = "fairness" },
  [ICN_READ_BIN_START] = { .name = "histogram_start", .json_only = TRUE },
  [ICN_READ_BIN_WIDTH] = { .name = "histogram_width", .json_only = TRUE },
  [ICN_READ_MD1] = { .name = "md1_latency",
                     .title = N_ ("M/D/1"),
                     .decimals = 2,
                     .predict = predict_latency,
                     .applies = queues },
  [ICN_READ_PATEL] = { .name = "patel_throughput",
                       .title = N_ ("Patel"),
                       .decimals = 4,
                       .predict = predict_patel,
                       .applies = icn_load_drops },
};

static const IcnCurveFigure figures[] = {
  { "zero_load_latency", N_ ("Zero-load latency"), N_ ("cycles"), .decimals = 2,
    .find = icn_load_get_zero_load_latency, .is_theory = TRUE },
  { "highest_accepted", N_ ("Highest throughput"), .decimals = 3, .find = find_highest_accepted },
  { "ideal_throughput", N_ ("Ideal throughput"), .decimals = 3, .find = get_bound,
    .is_theory = TRUE, .is_bound = TRUE, .in_csv = TRUE },
  { "saturation", N_ ("Saturation load"), .decimals = 4, .find = icn_load_find_saturation,
    .in_csv = TRUE, .describe = describe_saturation },
  { "lost_share", .find = icn_load_find_lost_share },
  { 0 },
};

const IcnExperimentKind icn_experiment_load = {
  .id = "load",
  .title = N_ ("Rising load"),
  .purpose = N_ (
      "Sweep runs this scenario at rising loads, and finds the load at which the network saturates."),
  .axis = &icn_param_load,
  .axis_title = N_ ("Offered load, in flits per terminal per cycle"),
  .columns = columns,
  .charts = charts,
  .plan = icn_load_plan_search,
  .simulate = simulate,
  .adapt = adapt,
  .predict = predict,
  .fill = icn_load_plan_fill,
  .figures = figures,
  .series_names = (const char *const[]){ "histogram", "source_accepted", "source_latency" },
  .add_fields = add_fields,
  .theory_of_chosen = TRUE,
  .theory_switch = N_ ("Draw the theory"),
  .log_switch = N_ ("Logarithmic latency"),
  .describe_point = describe_point,
  .describe_status = describe_status,
  .make_legend = make_legend,
  .summarize = summarize,
  .describe_method = describe_method,
  .describe_curves = describe_curves,
  .hint = N_ ("If the scenario has no traffic pattern, the sweep uses uniform traffic."),
};
