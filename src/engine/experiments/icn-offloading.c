#include "engine/experiments/icn-offloading.h"

#include <math.h>

#include "engine/sim/icn-ranks.h"
#include "engine/sim/icn-service.h"
#include "engine/workload/icn-offload.h"

#define N_EVEN_STEPS 8

enum
{
  DIGITS,
  OFFLOADED,
  GAIN,
  HOST,
  LONE_CLIENT,
  COMMUNICATION, /* these three add up to the offloaded time */
  OPTICAL,
  WAITING,
  COMPLETION,
  MESSAGES,
  N_COLUMNS,
};

/* Runs and theory */

static gboolean
offloads (const IcnValues *values)
{
  return icn_workload_find_kind (values) == &icn_workload_offload;
}

static const char *
choose_workload (const IcnWorkload *present)
{
  return icn_offload_get (present) == NULL ? icn_workload_offload.id : NULL;
}

static IcnSetup *
adapt (const IcnSetup *setup, const char **remark, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);

  if (icn_offload_get (setup->traffic->workload) == NULL)
    icn_experiment_drop_program (setup, NULL, values);
  icn_values_set_pairs (values,
                        "cycles=auto drain=auto workload=offload operands=auto packets=auto");
  return icn_setup_new (values, setup, error);
}

static void
predict (const IcnSetup *setup, IcnTheory *theory, GCancellable *cancellable)
{
  theory->zero_load_cycles = icn_program_time_find_startup (&setup->config);
}

static double
predict_host (const IcnCurve *curve, double n_digits)
{
  const IcnWorkload *workload = curve->setup->traffic->workload;

  return icn_offload_time_host (icn_offload_get (workload), n_digits) / workload->host.clock_ghz;
}

static double
predict_lone_client (const IcnCurve *curve, double n_digits)
{
  const IcnWorkload *workload = curve->setup->traffic->workload;

  return icn_offload_time_alone (workload, n_digits, curve->theory->zero_load_cycles)
         / workload->host.clock_ghz;
}

static void
read_run (const IcnCurve *curve, const IcnSetup *setup, const IcnRun *run, double *numbers)
{
  const IcnOffloadTime time = icn_sim_time_operation (run->sim);
  const double clock_ghz = setup->floor_plan->clock_ghz;

  numbers[COMMUNICATION] = time.communication_cycles / clock_ghz;
  numbers[OPTICAL] = time.optical_cycles / clock_ghz;
  numbers[WAITING] = (time.port_cycles + time.digit_cycles) / clock_ghz;
  numbers[OFFLOADED] = numbers[COMMUNICATION] + numbers[OPTICAL] + numbers[WAITING];
  numbers[GAIN] = predict_host (curve, numbers[DIGITS]) / numbers[OFFLOADED];
  numbers[COMPLETION] = icn_sim_get_ranks_tally (run->sim)->completion_cycle;
  numbers[MESSAGES] = setup->traffic->workload->messages->len;
}

/* The break-even point, and the plan that finds it */

double
icn_offloading_find_break_even (const IcnCurve *curve)
{
  for (guint i = 0; i < curve->readings->len; i++)
    if (icn_curve_get_reading (curve, i)->numbers[GAIN] > 1)
      return icn_curve_get_x (curve, i);
  return NAN;
}

static double
find_reach (const IcnCurve *curve)
{
  return icn_offload_find_widest (icn_offload_get (curve->setup->traffic->workload));
}

/* After even steps, each round halves the gap below the first point with a gain above 1. */
static void
plan (const IcnCurve *curve, GArray *points)
{
  const double paying = icn_offloading_find_break_even (curve);
  guint place = 0;

  icn_curve_propose (curve, points, 1);
  for (guint i = 1; i <= N_EVEN_STEPS; i++)
    icn_curve_propose (curve, points, ceil (find_reach (curve) * i / N_EVEN_STEPS));
  if (points->len == 0 && g_ptr_array_find (curve->readings, icn_curve_find (curve, paying), &place)
      && place > 0)
    icn_curve_propose (curve, points, floor ((icn_curve_get_x (curve, place - 1) + paying) / 2));
}

/* Words */

static char *
name_point (double n_digits)
{
  return g_strdup_printf (ngettext ("%u digit", "%u digits", (guint) n_digits), (guint) n_digits);
}

static char *
summarize (const IcnCurve *curve)
{
  if (isnan (icn_curve_find_most (curve, OFFLOADED)))
    return g_strdup (_ ("No run has finished."));

  const double paying = icn_offloading_find_break_even (curve);
  g_autofree char *place =
      name_point (isnan (paying) ? icn_curve_get_x (curve, curve->readings->len - 1) : paying);

  /* Translators: the string is as in "200 digits". */
  return g_strdup_printf (
      isnan (paying) ? _ ("Offloading is no faster than the host for operands of up to %s.")
                     : _ ("Offloading becomes faster than the host at %s."),
      place);
}

static char *
describe_method (const IcnCurve *curve)
{
  const IcnWorkload *workload = curve->setup->traffic->workload;
  const IcnOffload *offload = icn_offload_get (workload);
  g_autofree char *title = icn_offload_make_title (workload);

  return g_strdup_printf (
      _ ("%s. In cycles, a step takes %u, a reconfiguration %u, and a digit on the host %g."),
      title, offload->step_cycles, offload->reconfiguration_cycles, offload->host_digit_cycles);
}

static char *
describe_curves (const GPtrArray *curves)
{
  return g_strdup (
      _ ("The time includes connecting and waiting. The optical computer is a reconstruction."));
}

/* Charts. The break-even point is where a curve crosses the host's line, or a gain of 1. */

static char *
mark_break_even (const IcnCurve *curve, double *value)
{
  *value = icn_offloading_find_break_even (curve);
  return isnan (*value) ? NULL : g_strdup_printf (_ ("Break-even at %.0f"), *value);
}

static const IcnLandmark landmarks[] = { { .find = mark_break_even }, { 0 } };

static const IcnPlotKind time_plot = {
  .title = N_ ("An operation’s time, in ns"),
  .column = OFFLOADED,
  .scale = ICN_SCALE_OPTIONAL_LOG,
  .lines = (const IcnTheoryLine[]){ { N_ ("On the host"), predict_host, ICN_THEORY_REFERENCE },
                                    { N_ ("Lone client’s formula"), predict_lone_client,
                                      ICN_THEORY_ESTIMATE },
                                    { 0 } },
  .landmarks = landmarks,
};

static const IcnPlotKind gain_plot = {
  .title = N_ ("Gain"),
  .note = N_ ("Host time divided by offloaded time"),
  .column = GAIN,
  .scale = ICN_SCALE_OPTIONAL_LOG,
  .landmarks = landmarks,
  .level_label = N_ ("Break-even"),
  .level = 1,
};

static const IcnPlotKind shares_plot = { .form = ICN_PLOT_SHARES };

static const IcnChartKind charts[] = {
  { "both", N_ ("Time and gain"), .plots = { &time_plot, &gain_plot } },
  { "time", N_ ("Time"), .plots = { &time_plot } },
  { "gain", N_ ("Gain"), .plots = { &gain_plot } },
  { "parts", N_ ("Time in parts"), .plots = { &shares_plot } },
  { 0 },
};

/* The descriptor */

static const IcnPointColumn columns[N_COLUMNS + 1] = {
  [DIGITS] = { "digits", .title = N_ ("Digits") },
  [OFFLOADED] = { "offloaded_ns", N_ ("Offloaded"), N_ ("ns"), .decimals = 1 },
  [GAIN] = { "gain", N_ ("Gain"), .decimals = 3 },
  [HOST] = { "host_ns", N_ ("On the host"), N_ ("ns"), .decimals = 1, .predict = predict_host },
  [LONE_CLIENT] = { "lone_client_ns", N_ ("Lone client’s formula"), N_ ("ns"), .decimals = 1,
                    .predict = predict_lone_client },
  [COMMUNICATION] = { "communication_ns", N_ ("Communication"), N_ ("ns"), .decimals = 1 },
  [OPTICAL] = { "optical_ns", N_ ("Optical processor"), N_ ("ns"), .decimals = 1 },
  [WAITING] = { "waiting_ns", N_ ("Waiting"), N_ ("ns"), .decimals = 1 },
  [COMPLETION] = { .name = "completion_cycles" },
  [MESSAGES] = { .name = "messages" },
};

static const IcnCurveFigure figures[] = {
  { "break_even_digits", N_ ("Break-even"), N_ ("digits"), .find = icn_offloading_find_break_even },
  { 0 },
};

const IcnExperimentKind icn_experiment_offload = {
  .id = "offload",
  .title = N_ ("Offloading"),
  .purpose = N_ (
      "Sweep gives the optical nodes wider and wider operands, and finds the width at which they become faster than the host."),
  .axis = &icn_param_digits,
  .axis_title = N_ ("Digits per operand"),
  .columns = columns,
  .charts = charts,
  .plan = plan,
  .read = read_run,
  .is_default = offloads,
  .choose_workload = choose_workload,
  .adapt = adapt,
  .point_keys = (const char *const[]){ "operands", NULL },
  .predict = predict,
  .figures = figures,
  .axis_scale = ICN_SCALE_OPTIONAL_LOG,
  .find_reach = find_reach,
  .first_part = COMMUNICATION,
  .n_parts = 3,
  .theory_switch = N_ ("Draw the formula"),
  .log_switch = N_ ("Logarithmic axes"),
  .name_point = name_point,
  .summarize = summarize,
  .describe_method = describe_method,
  .describe_curves = describe_curves,
};
