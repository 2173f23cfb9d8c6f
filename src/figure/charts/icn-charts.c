#include "figure/charts/icn-charts.h"

#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-sweep-words.h"

#define ZERO_LOADS_SHOWN 4 /* the height of a linear latency axis */
#define N_PATEL_STEPS 50

const IcnParam icn_param_chart = {
  .key = "chart",
  .label = N_ ("Chart"),
  .help = N_ ("What is charted"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "both", N_ ("Latency and throughput") },
                                  { "latency", N_ ("Latency") },
                                  { "throughput", N_ ("Throughput") },
                                  { "parts", N_ ("Latency in parts") },
                                  { "histogram", N_ ("Latency histogram") },
                                  { "fairness", N_ ("Fairness by source") },
                                  { "speedup", N_ ("Speedup") },
                                  { "efficiency", N_ ("Efficiency") },
                                  { "bandwidth", N_ ("Bandwidth") },
                                  { "time", N_ ("Time") },
                                  { "gain", N_ ("Gain") },
                                  { NULL, NULL } },
  .fallback = "both",
};

const IcnParam icn_param_theory = {
  .key = "theory",
  .help = N_ ("Whether a chart has theory beside measurement. By default true"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
};

const IcnParam icn_param_log = {
  .key = "log",
  .help =
      N_ ("Whether a chart's latency axis, or a speedup's axes, are logarithmic. By default false"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
};

IcnChoice
icn_charts_name_kind (IcnExperiment experiment, guint kind)
{
  static const IcnChoice kinds[][ICN_CHARTS_PARTS + 1] = {
    { { "both", N_ ("Speedup and efficiency") },
      { "speedup", N_ ("Speedup") },
      { "efficiency", N_ ("Efficiency") },
      { "parts", N_ ("Time in parts") } },
    { { "both", N_ ("Latency and bandwidth") },
      { "latency", N_ ("Latency") },
      { "bandwidth", N_ ("Bandwidth") },
      { "parts", N_ ("Time in parts") } },
    { { "both", N_ ("Time and gain") },
      { "time", N_ ("Time") },
      { "gain", N_ ("Gain") },
      { "parts", N_ ("Time in parts") } },
  };

  if (kind > (experiment == ICN_EXPERIMENT_LOAD ? ICN_CHARTS_FAIRNESS : ICN_CHARTS_PARTS))
    return (IcnChoice){ NULL, NULL };
  return experiment == ICN_EXPERIMENT_LOAD ? icn_param_get_choice (&icn_param_chart, kind)
                                           : kinds[icn_experiment_number_axis (experiment)][kind];
}

IcnTarget
icn_charts_make_target (guint curve, guint reading, guint32 bar)
{
  return (IcnTarget){ .kind = ICN_TARGET_DATUM,
                      .flit = bar + 1,
                      .id = (guint64) curve << 32 | reading };
}

const IcnReading *
icn_charts_find_reading (const IcnCharts *self, IcnTarget target, guint *curve)
{
  *curve = (guint) (target.id >> 32);
  if (target.kind != ICN_TARGET_DATUM || *curve >= self->curves->len)
    return NULL;

  const GPtrArray *readings = ((const IcnCurve *) self->curves->pdata[*curve])->readings;
  return (guint32) target.id < readings->len ? readings->pdata[(guint32) target.id] : NULL;
}

static gboolean
shows_theory (const IcnCharts *self, guint index)
{
  return self->theory && ((const IcnCurve *) self->curves->pdata[index])->theory != NULL
         && (self->chosen == ICN_NONE || self->chosen == index);
}

static IcnLook
make_theory_look (guint index, IcnDashes dashes)
{
  return (IcnLook){ .ink = icn_look_of_series (index).ink,
                    .width = ICN_THEORY_WIDTH,
                    .dashes = dashes };
}

IcnTrace *
icn_charts_add_theory_trace (IcnPlot *plot, const char *label, guint index)
{
  icn_plot_add_trace (
      plot, ICN_TRACE_LINE, label,
      (IcnLook){ .ink = ICN_INK_DIM_TEXT, .width = ICN_THEORY_WIDTH, .dashes = ICN_DASHES_LONG });
  return icn_plot_add_trace (plot, ICN_TRACE_LINE, NULL, make_theory_look (index, ICN_DASHES_LONG));
}

/* Adds two traces: the line, and the deadlocks. A saturated run's latency counts the packets that
 * have not arrived, so that it cannot seem to fall. A deadlocked run has none. */
static void
add_measurements (IcnPlot *plot, const IcnCurve *curve, guint index, IcnRead read)
{
  const IcnLook look = icn_look_of_series (index);
  const gboolean latency = read == ICN_READ_LATENCY;
  g_autofree char *label = icn_sweep_words_legend (curve);
  IcnTrace *line = icn_plot_add_trace (plot, ICN_TRACE_LINE, label, look);
  IcnTrace *crosses = icn_plot_add_trace (plot, ICN_TRACE_LINE, NULL,
                                          (IcnLook){ .ink = look.ink, .marker = ICN_MARKER_CROSS });

  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = curve->readings->pdata[i];
      const gboolean saturated = reading->status == ICN_RUN_SATURATED;
      const IcnDatum datum = {
        .x = reading->numbers[ICN_READ_LOAD],
        .y = reading->status == ICN_RUN_DEADLOCKED
                 ? (latency ? INFINITY : 0)
                 : reading->numbers[latency && saturated ? ICN_READ_LEAST_LATENCY : read],
        .error = reading->numbers[latency ? ICN_READ_LATENCY_CI : ICN_READ_ACCEPTED_CI],
        .hollow = saturated,
        .target = icn_charts_make_target (index, i, ICN_NONE)
      };

      icn_trace_add (reading->status == ICN_RUN_DEADLOCKED ? crosses : line, datum);
    }
}

/* Makes a plot against load with every curve's measurements, and the bounds. */
static IcnPlot *
make_load_plot (const IcnCharts *self, const char *title, IcnRead read)
{
  IcnPlot *plot = icn_plot_new (_ ("Offered load, in flits per terminal per cycle"), title);
  guint statuses = 0;
  double reach = 0;

  for (guint i = 0; i < self->curves->len; i++)
    {
      const IcnCurve *curve = self->curves->pdata[i];
      const double bound =
          shows_theory (self, i) && !icn_curve_drops (curve) && !icn_curve_always_loses (curve)
              ? curve->theory->bound
              : NAN;

      add_measurements (plot, curve, i, read);
      for (guint k = 0; k < curve->readings->len; k++)
        {
          const IcnReading *reading = curve->readings->pdata[k];

          statuses |= 1U << reading->status;
          reach = fmax (reach, reading->numbers[ICN_READ_LOAD]);
        }
      if (!isfinite (bound))
        continue;
      reach = fmax (reach, bound);
      icn_plot_add_rule (plot, ICN_AXIS_X, bound, g_strdup_printf (_ ("Bound %.3g"), bound),
                         make_theory_look (i, ICN_DASHES_MIXED));
    }
  plot->axes[ICN_AXIS_X].max = reach > 0 ? fmin (1.04 * reach, 1) : 1;
  if (statuses & 1U << ICN_RUN_SATURATED)
    icn_plot_add_trace (
        plot, ICN_TRACE_LINE, _ ("Saturated"),
        (IcnLook){ .ink = ICN_INK_DIM_TEXT, .marker = ICN_MARKER_CIRCLE, .hollow = TRUE });
  if (statuses & 1U << ICN_RUN_DEADLOCKED)
    icn_plot_add_trace (plot, ICN_TRACE_LINE, _ ("Deadlocked"),
                        (IcnLook){ .ink = ICN_INK_DIM_TEXT, .marker = ICN_MARKER_CROSS });
  return plot;
}

/* Returns the greatest latency worth showing of @curve. A linear axis is for the loads that are
 * carried. */
static double
find_latency_reach (const IcnCurve *curve, gboolean logarithmic)
{
  const gboolean all = logarithmic || (curve->complete && icn_curve_find_knee (curve).carried == 0);
  double reach = curve->theory != NULL ? ZERO_LOADS_SHOWN * curve->theory->zero_load_cycles : NAN;

  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = curve->readings->pdata[i];

      if (reading->status == ICN_RUN_FINISHED || (all && reading->status == ICN_RUN_SATURATED))
        reach = fmax (reach, 1.1
                                 * fmax (reading->numbers[ICN_READ_LATENCY],
                                         reading->numbers[ICN_READ_LEAST_LATENCY]));
    }
  return reach;
}

static IcnPlot *
make_latency_plot (const IcnCharts *self)
{
  IcnPlot *plot = make_load_plot (self, _ ("Mean latency, in cycles"), ICN_READ_LATENCY);
  IcnAxis *axis = &plot->axes[ICN_AXIS_Y];

  axis->logarithmic = self->logarithmic;
  for (guint i = 0; i < self->curves->len; i++)
    {
      const IcnCurve *curve = self->curves->pdata[i];
      const IcnTheory *theory = curve->theory;

      axis->max = fmax (axis->max, find_latency_reach (curve, self->logarithmic));
      if (!shows_theory (self, i) || isnan (theory->zero_load_cycles))
        continue;

      g_autofree char *cycles = icn_metric_words_format (theory->zero_load_cycles, 2);
      icn_plot_add_rule (plot, ICN_AXIS_Y, theory->zero_load_cycles,
                         g_strdup_printf (_ ("Zero load %s"), cycles),
                         make_theory_look (i, ICN_DASHES_DOTS));
      if (isnan (theory->estimates[0].cycles))
        continue;

      IcnTrace *trace = icn_charts_add_theory_trace (plot, _ ("M/D/1 estimate"), i);
      for (guint k = 0; k < ICN_N_ESTIMATES; k++)
        icn_trace_add (
            trace, (IcnDatum){ .x = theory->estimates[k].load, .y = theory->estimates[k].cycles });
    }
  return plot;
}

static IcnPlot *
make_throughput_plot (const IcnCharts *self)
{
  IcnPlot *plot = make_load_plot (self, _ ("Accepted throughput"), ICN_READ_ACCEPTED);

  plot->note = g_strdup (_ ("Flits per terminal per cycle"));
  for (guint i = 0; i < self->curves->len; i++)
    {
      const IcnCurve *curve = self->curves->pdata[i];

      if (!shows_theory (self, i) || isnan (icn_curve_find_patel (curve, 1)))
        continue;

      /* A line through the measurements would hide the formula's. */
      ((IcnTrace *) plot->traces->pdata[(gsize) 2 * i])->look.width = 0;

      IcnTrace *trace = icn_charts_add_theory_trace (plot, _ ("Patel’s formula"), i);
      for (guint k = 0; k <= N_PATEL_STEPS; k++)
        icn_trace_add (trace,
                       (IcnDatum){ .x = (double) k / N_PATEL_STEPS,
                                   .y = icn_curve_find_patel (curve, (double) k / N_PATEL_STEPS) });
    }
  return plot;
}

GPtrArray *
icn_charts_make_plots (const IcnCharts *self)
{
  GPtrArray *plots = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_plot_free);

  if (self->curves->len > 0
      && ((const IcnCurve *) self->curves->pdata[0])->setup->experiment != ICN_EXPERIMENT_LOAD)
    {
      icn_charts_add_program_plots (self, plots);
      return plots;
    }
  if (self->kind == ICN_CHARTS_BOTH || self->kind == ICN_CHARTS_LATENCY)
    g_ptr_array_add (plots, make_latency_plot (self));
  if (self->kind == ICN_CHARTS_BOTH || self->kind == ICN_CHARTS_THROUGHPUT)
    g_ptr_array_add (plots, make_throughput_plot (self));
  for (guint i = 0; i < self->curves->len && self->kind >= ICN_CHARTS_PARTS; i++)
    if (self->chosen == ICN_NONE || self->chosen == i)
      icn_charts_add_details (self, i, plots);
  return plots;
}
