#include "engine/experiments/icn-speedup.h"

#include <math.h>

#include "engine/sim/icn-ranks.h"
#include "engine/workload/icn-offload.h"

#define N_EVEN_STEPS 8
#define TIE 1e-12 /* speedups that are this close, relatively, differ only by rounding */
#define HEADROOM 1.12

static const IcnParam icn_param_serial_fraction = {
  .key = "serial-fraction",
  .label = N_ ("Serial fraction"),
  .help = N_ ("For a speedup chart, the fraction of the work that only one processor can do"),
  .type = ICN_PARAM_REAL,
  .min = 0,
  .max = 1,
  .fallback = "0.01",
};

static const IcnParam icn_param_work_cycles = {
  .key = "work-cycles",
  .label = N_ ("Work"),
  .help = N_ ("For a speedup chart, the time that the program takes on one processor"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_CYCLES,
  .fallback = "100000",
};

static double
get_serial_fraction (const IcnCurve *curve)
{
  return icn_values_get_real (curve->setup->values, &icn_param_serial_fraction);
}

static guint32
get_work (const IcnCurve *curve)
{
  return icn_values_get_integer (curve->setup->values, &icn_param_work_cycles);
}

static gboolean
is_scaled (const IcnCurve *curve)
{
  return curve->setup->experiment == &icn_experiment_scaled_speedup;
}

/* Runs and theory */

static gboolean
has_program (const IcnValues *values)
{
  return icn_workload_find_kind (values) != NULL;
}

static const char *
choose_workload (const IcnWorkload *present)
{
  return present == NULL || icn_offload_get (present) != NULL ? "all-reduce" : NULL;
}

static IcnSetup *
adapt (const IcnSetup *setup, const char **remark, GError **error)
{
  const IcnWorkload *workload = setup->traffic->workload;
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);

  icn_values_set_pairs (values, "cycles=auto drain=auto");
  if (workload == NULL)
    {
      icn_values_set_pairs (values, "workload=all-reduce packets=auto");
      *remark = _ ("The scenario has no program, so the speedup is that of an all-reduce.");
    }
  else if (!icn_params_contain (workload->kind->params, &icn_param_ranks)
           || !icn_params_contain (workload->kind->params, &icn_param_compute_cycles))
    {
      icn_values_refuse (
          values, icn_param_workload.key, error,
          _ ("This program’s work cannot be divided among a different number of ranks. To measure speedup, choose a collective or a stencil."));
      return NULL;
    }
  return icn_setup_new (values, setup, error);
}

/* Returns how many cycles of the parallel part each of @n_ranks computes. */
static double
share_work (const IcnCurve *curve, double n_ranks)
{
  return (1 - get_serial_fraction (curve)) * get_work (curve) / (is_scaled (curve) ? 1 : n_ranks);
}

static void
set_point (const IcnCurve *curve, double n_ranks, IcnValues *values)
{
  const guint32 n_iterations = icn_values_get_integer (values, &icn_param_iterations);
  g_autofree char *cycles =
      g_strdup_printf ("%ld", lround (share_work (curve, n_ranks) / n_iterations));

  icn_values_set_pairs (values, "stencil-size=auto");
  icn_values_set (values, icn_param_compute_cycles.key, cycles);
}

/* Communication is the run's time minus its computing time. The speedup uses the parallel part as
 * it was before rounding to whole cycles. */
static void
read_run (const IcnCurve *curve, const IcnSetup *setup, const IcnRun *run, double *numbers)
{
  const double n_ranks = numbers[ICN_SPEEDUP_RANKS];
  const double completion = icn_sim_get_ranks_tally (run->sim)->completion_cycle;
  const double serial = get_work (curve) * get_serial_fraction (curve);
  const double parallel = share_work (curve, n_ranks);
  const double communication =
      completion
      - (double) icn_values_get_integer (setup->values, &icn_param_iterations)
            * icn_values_get_integer (setup->values, &icn_param_compute_cycles);

  numbers[ICN_SPEEDUP_SPEEDUP] =
      (serial + n_ranks * parallel) / (serial + parallel + communication);
  numbers[ICN_SPEEDUP_EFFICIENCY] = numbers[ICN_SPEEDUP_SPEEDUP] / n_ranks;
  numbers[ICN_SPEEDUP_SERIAL] = serial;
  numbers[ICN_SPEEDUP_PARALLEL] = parallel;
  numbers[ICN_SPEEDUP_COMMUNICATION] = communication;
  numbers[ICN_SPEEDUP_COMPLETION] = completion;
  numbers[ICN_SPEEDUP_MESSAGES] = setup->traffic->workload->messages->len;
}

static double
predict_amdahl (const IcnCurve *curve, double n_ranks)
{
  return 1 / (get_serial_fraction (curve) + (1 - get_serial_fraction (curve)) / n_ranks);
}

static double
predict_gustafson (const IcnCurve *curve, double n_ranks)
{
  return get_serial_fraction (curve) + (1 - get_serial_fraction (curve)) * n_ranks;
}

static double
predict_amdahl_efficiency (const IcnCurve *curve, double n_ranks)
{
  return predict_amdahl (curve, n_ranks) / n_ranks;
}

static double
predict_gustafson_efficiency (const IcnCurve *curve, double n_ranks)
{
  return predict_gustafson (curve, n_ranks) / n_ranks;
}

/* The peak, and the plan that finds it */

static double
find_best_speedup (const IcnCurve *curve)
{
  return icn_curve_find_most (curve, ICN_SPEEDUP_SPEEDUP);
}

GPtrArray *
icn_speedup_find_peaks (const IcnCurve *curve)
{
  const double most = find_best_speedup (curve);
  GPtrArray *peaks = g_ptr_array_new ();

  for (guint i = 0; i < curve->readings->len; i++)
    if (icn_curve_get_reading (curve, i)->numbers[ICN_SPEEDUP_SPEEDUP] >= most * (1 - TIE))
      g_ptr_array_add (peaks, curve->readings->pdata[i]);
  return peaks;
}

static double
get_peak_ranks (const GPtrArray *peaks, guint index)
{
  return ((const IcnReading *) peaks->pdata[index])->numbers[ICN_SPEEDUP_RANKS];
}

double
icn_speedup_find_best_ranks (const IcnCurve *curve)
{
  g_autoptr (GPtrArray) peaks = icn_speedup_find_peaks (curve);

  return peaks->len > 0 ? get_peak_ranks (peaks, 0) : NAN;
}

gboolean
icn_speedup_falls (const IcnCurve *curve)
{
  const double best_ranks = icn_speedup_find_best_ranks (curve);
  const double most = find_best_speedup (curve);

  for (guint i = 0; i < curve->readings->len; i++)
    if (icn_curve_get_x (curve, i) > best_ranks
        && icn_curve_get_reading (curve, i)->numbers[ICN_SPEEDUP_SPEEDUP] < most * (1 - TIE))
      return TRUE;
  return FALSE;
}

static double
find_reach (const IcnCurve *curve)
{
  return curve->setup->traffic->workload->n_places;
}

/* Halves the gaps on both sides of the best count so far. If that count is the highest, the count
 * just below it shows whether the curve is still rising. */
static void
close_in (const IcnCurve *curve, GArray *points)
{
  const double x = icn_speedup_find_best_ranks (curve);
  guint best = 0;

  if (!g_ptr_array_find (curve->readings, icn_curve_find (curve, x), &best))
    return;

  const gboolean last = best + 1 == curve->readings->len;
  if (best > 0)
    icn_curve_propose (curve, points,
                       last ? x - 1 : ceil ((x + icn_curve_get_x (curve, best - 1)) / 2));
  if (!last)
    icn_curve_propose (curve, points, floor ((x + icn_curve_get_x (curve, best + 1)) / 2));
}

static void
plan (const IcnCurve *curve, GArray *points)
{
  const double reach = find_reach (curve);

  for (guint x = 1; x <= reach; x *= 2)
    icn_curve_propose (curve, points, x);
  for (guint i = 1; i <= N_EVEN_STEPS; i++)
    icn_curve_propose (curve, points, ceil (reach * i / N_EVEN_STEPS));
  if (points->len == 0)
    close_in (curve, points);
}

static void
add_fields (const IcnCurve *curve, GVariantBuilder *fields)
{
  g_autoptr (GPtrArray) peaks = icn_speedup_find_peaks (curve);
  GVariantBuilder ranks;

  g_variant_builder_init (&ranks, G_VARIANT_TYPE ("ad"));
  for (guint i = 0; i < peaks->len; i++)
    g_variant_builder_add (&ranks, "d", get_peak_ranks (peaks, i));
  g_variant_builder_add_parsed (
      fields, "{ 'peak', <{ 'ranks': %v, 'speedup': <%d>, 'falls': <%b> }> }",
      g_variant_builder_end (&ranks), find_best_speedup (curve), icn_speedup_falls (curve));
}

/* Words */

static char *
name_point (double n_ranks)
{
  return g_strdup_printf (ngettext ("%u processor", "%u processors", (guint) n_ranks),
                          (guint) n_ranks);
}

static char *
summarize (const IcnCurve *curve)
{
  g_autoptr (GPtrArray) peaks = icn_speedup_find_peaks (curve);
  const double speedup = find_best_speedup (curve);

  if (peaks->len == 0)
    return g_strdup (_ ("No run has finished."));

  g_autofree char *place = name_point (get_peak_ranks (peaks, 0));
  if (!icn_speedup_falls (curve))
    /* Translators: the string is as in "16 processors". */
    return g_strdup_printf (_ ("The speedup reaches %.2f with %s, and has not yet fallen."),
                            speedup, place);
  if (peaks->len == 2)
    return g_strdup_printf (_ ("The speedup peaks at %.2f, with both %.0f and %.0f processors."),
                            speedup, get_peak_ranks (peaks, 0), get_peak_ranks (peaks, 1));
  return g_strdup_printf (_ ("The speedup peaks at %.2f with %s."), speedup, place);
}

static char *
describe_method (const IcnCurve *curve)
{
  return g_strdup_printf (
      is_scaled (curve)
          ? _ (
              "%s. The problem grows: %u cycles of work for each processor, with a serial fraction of %g.")
          : _ (
              "%s. The problem is of fixed size: %u cycles of work, with a serial fraction of %g."),
      _ (curve->setup->traffic->workload->kind->title), get_work (curve),
      get_serial_fraction (curve));
}

static char *
describe_curves (const GPtrArray *curves)
{
  return g_strdup (_ ("Communication is simulated; Amdahl’s and Gustafson’s laws leave it out."));
}

/* Charts */

static char *
mark_peak (const IcnCurve *curve, double *value)
{
  *value = icn_speedup_find_best_ranks (curve);
  if (!icn_speedup_falls (curve))
    return NULL;
  return g_strdup_printf (_ ("Peak %.3g at %.0f"), find_best_speedup (curve), *value);
}

/* The axis fits the law that applies to the curve. The other law may run off the plot. */
static double
find_speedup_top (const IcnCurve *curve, const IcnPlotSettings *settings)
{
  const double law = is_scaled (curve) ? predict_gustafson (curve, settings->last_x)
                                       : predict_amdahl (curve, settings->last_x);

  return HEADROOM * fmax (find_best_speedup (curve), settings->theory ? fmax (law, 1) : 1);
}

static double
find_efficiency_top (const IcnCurve *curve, const IcnPlotSettings *settings)
{
  return 1.05;
}

static const IcnPlotKind speedup_plot = {
  .title = N_ ("Speedup"),
  .column = ICN_SPEEDUP_SPEEDUP,
  .scale = ICN_SCALE_OPTIONAL_LOG,
  .lines = (const IcnTheoryLine[]){ { N_ ("Amdahl"), predict_amdahl, ICN_THEORY_LAW },
                                    { N_ ("Gustafson"), predict_gustafson, ICN_THEORY_LAW },
                                    { 0 } },
  .landmarks = (const IcnLandmark[]){ { .find = mark_peak }, { 0 } },
  .find_top = find_speedup_top,
};

static const IcnPlotKind efficiency_plot = {
  .title = N_ ("Efficiency"),
  .note = N_ ("Speedup per processor"),
  .column = ICN_SPEEDUP_EFFICIENCY,
  .lines =
      (const IcnTheoryLine[]){ { N_ ("Amdahl"), predict_amdahl_efficiency, ICN_THEORY_LAW },
                               { N_ ("Gustafson"), predict_gustafson_efficiency, ICN_THEORY_LAW },
                               { 0 } },
  .find_top = find_efficiency_top,
};

static const IcnPlotKind shares_plot = { .form = ICN_PLOT_SHARES };

static const IcnChartKind charts[] = {
  { "both", N_ ("Speedup and efficiency"), .plots = { &speedup_plot, &efficiency_plot } },
  { "speedup", N_ ("Speedup"), .plots = { &speedup_plot } },
  { "efficiency", N_ ("Efficiency"), .plots = { &efficiency_plot } },
  { "parts", N_ ("Time in parts"), .plots = { &shares_plot } },
  { 0 },
};

/* The descriptors */

static const IcnPointColumn columns[ICN_N_SPEEDUP_COLUMNS + 1] = {
  [ICN_SPEEDUP_RANKS] = { "ranks", .title = N_ ("Processors") },
  [ICN_SPEEDUP_SPEEDUP] = { "speedup", N_ ("Speedup"), .decimals = 3 },
  [ICN_SPEEDUP_EFFICIENCY] = { "efficiency", N_ ("Efficiency"), .decimals = 3 },
  [ICN_SPEEDUP_AMDAHL] = { "amdahl", N_ ("Amdahl"), .decimals = 3, .predict = predict_amdahl },
  [ICN_SPEEDUP_GUSTAFSON] = { "gustafson", N_ ("Gustafson"), .decimals = 3,
                              .predict = predict_gustafson },
  [ICN_SPEEDUP_SERIAL] = { "serial_cycles", N_ ("Serial"), .unit = N_ ("cycles") },
  [ICN_SPEEDUP_PARALLEL] = { "parallel_cycles", N_ ("Parallel"), .unit = N_ ("cycles") },
  [ICN_SPEEDUP_COMMUNICATION] = { "communication_cycles", N_ ("Communication"),
                                  .unit = N_ ("cycles") },
  [ICN_SPEEDUP_COMPLETION] = { .name = "completion_cycles" },
  [ICN_SPEEDUP_MESSAGES] = { .name = "messages" },
};

static const IcnCurveFigure figures[] = {
  { .title = N_ ("Highest speedup"), .decimals = 2, .find = find_best_speedup },
  { .title = N_ ("Best number of processors"), .find = icn_speedup_find_best_ranks },
  { 0 },
};

static const IcnParam *const params[] = { &icn_param_serial_fraction, &icn_param_work_cycles,
                                          NULL };
static const char *const point_keys[] = { "compute-cycles", "stencil-size", NULL };

#define SHARED_FIELDS                                                                              \
  .axis = &icn_param_ranks, .axis_title = N_ ("Processors"), .columns = columns, .charts = charts, \
  .plan = plan, .read = read_run, .params = params, .choose_workload = choose_workload,            \
  .adapt = adapt, .point_keys = point_keys, .set_point = set_point, .figures = figures,            \
  .add_fields = add_fields, .axis_scale = ICN_SCALE_OPTIONAL_LOG, .find_reach = find_reach,        \
  .first_part = ICN_SPEEDUP_SERIAL, .n_parts = 3, .theory_switch = N_ ("Amdahl and Gustafson"),    \
  .log_switch = N_ ("Logarithmic axes"), .name_point = name_point, .summarize = summarize,         \
  .describe_method = describe_method, .describe_curves = describe_curves

const IcnExperimentKind icn_experiment_speedup = {
  .id = "speedup",
  .title = N_ ("Speedup"),
  .purpose = N_ (
      "Sweep divides a fixed amount of work among more and more processors, which communicate as in this scenario’s program."),
  .is_default = has_program,
  SHARED_FIELDS,
};

const IcnExperimentKind icn_experiment_scaled_speedup = {
  .id = "scaled-speedup",
  .title = N_ ("Scaled speedup"),
  .purpose = N_ (
      "Sweep increases the work with the number of processors, which communicate as in this scenario’s program."),
  SHARED_FIELDS,
};
