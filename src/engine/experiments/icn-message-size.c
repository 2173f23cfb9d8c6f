/* The experiment on message size: the latency and bandwidth of one message in an empty network. */
#include <math.h>

#include "engine/sim/icn-ranks.h"
#include "engine/sweep/icn-experiment-kind.h"

#define LEAST_BYTES 4
#define MOST_BYTES 262144

enum
{
  BYTES,
  LATENCY,
  BANDWIDTH,
  FORMULA_LATENCY,
  FORMULA_BANDWIDTH,
  SOFTWARE, /* these three add up to the latency */
  HOST_BUS,
  NETWORK,
  COMPLETION,
  MESSAGES,
  N_COLUMNS,
};

/* Runs and theory */

static const char *
choose_workload (const IcnWorkload *present)
{
  return present == NULL ? "all-reduce" : NULL;
}

/* The message goes from the first rank to the last, as a broadcast between the two. */
static IcnSetup *
adapt (const IcnSetup *setup, const char **remark, GError **error)
{
  const IcnWorkload *workload = setup->traffic->workload;
  const guint last = (workload != NULL ? workload->n_ranks : setup->network->n_terminals) - 1;
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);

  if (last == 0)
    {
      icn_values_refuse (values, icn_param_experiment.key, error,
                         _ ("A message needs two ranks, and there is only one."));
      return NULL;
    }

  g_autofree char *from = icn_labels_spell (setup->network, ICN_NODE_TERMINAL,
                                            workload != NULL ? workload->terminals[0] : 0);
  g_autofree char *to = icn_labels_spell (setup->network, ICN_NODE_TERMINAL,
                                          workload != NULL ? workload->terminals[last] : last);
  g_autofree char *pair = g_strconcat (from, ",", to, NULL);

  icn_values_set_pairs (values, "cycles=auto drain=auto");
  icn_experiment_drop_program (setup, &icn_param_message_bytes, values);
  icn_values_set_pairs (
      values,
      "workload=broadcast ranks=2 algorithm=auto root=auto iterations=auto compute-cycles=auto packets=auto");
  icn_values_set (values, icn_param_rank_map.key, pair);
  return icn_setup_new (values, setup, error);
}

static double
find_reach (const IcnCurve *curve)
{
  return MOST_BYTES;
}

static void
plan (const IcnCurve *curve, GArray *points)
{
  for (guint bytes = LEAST_BYTES; bytes <= MOST_BYTES; bytes *= 2)
    icn_curve_propose (curve, points, bytes);
}

static void
read_run (const IcnCurve *curve, const IcnSetup *setup, const IcnRun *run, double *numbers)
{
  const IcnMessageParts parts = icn_sim_split_message (run->sim, 0);
  const double clock_ghz = setup->floor_plan->clock_ghz;

  numbers[SOFTWARE] = parts.software_cycles / clock_ghz;
  numbers[HOST_BUS] = parts.bus_cycles / clock_ghz;
  numbers[NETWORK] = parts.network_cycles / clock_ghz;
  numbers[LATENCY] = numbers[SOFTWARE] + numbers[HOST_BUS] + numbers[NETWORK];
  numbers[BANDWIDTH] = 1000 * numbers[BYTES] / numbers[LATENCY];
  numbers[COMPLETION] = icn_sim_get_ranks_tally (run->sim)->completion_cycle;
  numbers[MESSAGES] = setup->traffic->workload->messages->len;
}

static void
predict (const IcnSetup *setup, IcnTheory *theory, GCancellable *cancellable)
{
  theory->zero_load_cycles = icn_program_time_find_startup (&setup->config);
}

/* Returns the formula's time for an empty message, in ns. */
static double
find_startup (const IcnCurve *curve)
{
  return curve->theory->zero_load_cycles / curve->setup->floor_plan->clock_ghz;
}

/* Returns the formula's bandwidth for a very long message, in MB/s. */
static double
find_top_bandwidth (const IcnCurve *curve)
{
  const IcnHost *host = &curve->setup->traffic->workload->host;

  return 1000 * host->clock_ghz / icn_host_get_byte_cycles (host);
}

static double
predict_latency (const IcnCurve *curve, double bytes)
{
  return find_startup (curve) + 1000 * bytes / find_top_bandwidth (curve);
}

static double
predict_bandwidth (const IcnCurve *curve, double bytes)
{
  return 1000 * bytes / predict_latency (curve, bytes);
}

/* Words */

static char *
name_point (double bytes)
{
  return g_strdup_printf (ngettext ("%u byte", "%u bytes", (guint) bytes), (guint) bytes);
}

static char *
summarize (const IcnCurve *curve)
{
  const double startup = find_startup (curve);
  const double top = find_top_bandwidth (curve);

  if (isnan (icn_curve_find_most (curve, LATENCY)))
    return g_strdup (_ ("No run has finished."));
  return g_strdup_printf (
      _ ("By the formula, the start-up time is %.6g ns. The bandwidth approaches %.0f MB/s, and reaches half of that at %.0f bytes."),
      startup, top, startup * top / 1000);
}

static char *
describe_method (const IcnCurve *curve)
{
  const IcnSetup *setup = curve->setup;
  const IcnWorkload *workload = setup->traffic->workload;
  g_autofree char *from =
      icn_labels_format (setup->network, setup->labels, ICN_NODE_TERMINAL, workload->terminals[0]);
  g_autofree char *to =
      icn_labels_format (setup->network, setup->labels, ICN_NODE_TERMINAL, workload->terminals[1]);

  return g_strdup_printf (_ ("One message from terminal %s to %s, in an empty network at %g GHz."),
                          from, to, workload->host.clock_ghz);
}

static char *
describe_curves (const GPtrArray *curves)
{
  return g_strdup (
      _ ("The formula is both overheads + the head’s journey + bytes / min(host bus, link)."));
}

/* Charts */

static const IcnPlotKind latency_plot = {
  .title = N_ ("Latency, in ns"),
  .column = LATENCY,
  .scale = ICN_SCALE_LOG,
  .lines =
      (const IcnTheoryLine[]){ { N_ ("Formula"), predict_latency, ICN_THEORY_FORMULA }, { 0 } },
};

static const IcnPlotKind bandwidth_plot = {
  .title = N_ ("Bandwidth, in MB/s"),
  .column = BANDWIDTH,
  .scale = ICN_SCALE_LOG,
  .lines =
      (const IcnTheoryLine[]){ { N_ ("Formula"), predict_bandwidth, ICN_THEORY_FORMULA }, { 0 } },
};

static const IcnPlotKind totals_plot = { .form = ICN_PLOT_TOTALS,
                                         .title = N_ ("A message’s time, in ns") };
static const IcnPlotKind shares_plot = { .form = ICN_PLOT_SHARES };

static const IcnChartKind charts[] = {
  { "both", N_ ("Latency and bandwidth"), .plots = { &latency_plot, &bandwidth_plot } },
  { "latency", N_ ("Latency"), .plots = { &latency_plot } },
  { "bandwidth", N_ ("Bandwidth"), .plots = { &bandwidth_plot } },
  { "parts", N_ ("Time in parts"), .plots = { &totals_plot, &shares_plot } },
  { 0 },
};

/* The descriptor */

static const IcnPointColumn columns[N_COLUMNS + 1] = {
  [BYTES] = { "message_bytes", .title = N_ ("Bytes") },
  [LATENCY] = { "latency_ns", N_ ("Latency"), N_ ("ns"), .decimals = 1 },
  [BANDWIDTH] = { "bandwidth_mb_s", N_ ("Bandwidth"), N_ ("MB/s"), .decimals = 1 },
  [FORMULA_LATENCY] = { "formula_latency_ns", N_ ("Formula’s latency"), N_ ("ns"), .decimals = 1,
                        .predict = predict_latency },
  [FORMULA_BANDWIDTH] = { "formula_bandwidth_mb_s", N_ ("Formula’s bandwidth"), N_ ("MB/s"),
                          .decimals = 1, .predict = predict_bandwidth },
  [SOFTWARE] = { "software_ns", N_ ("Software"), N_ ("ns"), .decimals = 1 },
  [HOST_BUS] = { "host_bus_ns", N_ ("Host bus"), N_ ("ns"), .decimals = 1 },
  [NETWORK] = { "network_ns", N_ ("Network"), N_ ("ns"), .decimals = 1 },
  [COMPLETION] = { .name = "completion_cycles" },
  [MESSAGES] = { .name = "messages" },
};

static const IcnCurveFigure figures[] = {
  { "startup_ns", N_ ("Start-up time"), N_ ("ns"), .decimals = 1, .find = find_startup,
    .is_theory = TRUE },
  { "top_bandwidth_mb_s", N_ ("Top bandwidth"), N_ ("MB/s"), .find = find_top_bandwidth,
    .is_theory = TRUE },
  { 0 },
};

const IcnExperimentKind icn_experiment_message_size = {
  .id = "message-size",
  .title = N_ ("Message size"),
  .purpose = N_ (
      "Sweep times one message of each size, from the first rank to the last, through the host interface."),
  .axis = &icn_param_message_bytes,
  .axis_title = N_ ("Message size, in bytes"),
  .columns = columns,
  .charts = charts,
  .plan = plan,
  .read = read_run,
  .choose_workload = choose_workload,
  .adapt = adapt,
  .predict = predict,
  .figures = figures,
  .axis_scale = ICN_SCALE_LOG,
  .find_reach = find_reach,
  .first_part = SOFTWARE,
  .n_parts = 3,
  .theory_switch = N_ ("Draw the formula"),
  .name_point = name_point,
  .summarize = summarize,
  .describe_method = describe_method,
  .describe_curves = describe_curves,
};
