/* The plots that only the load experiment has: the parts of the latency, the histogram of one run's
 * latencies, and the fairness among its sources. */
#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "engine/experiments/icn-load.h"
#include "figure/charts/icn-plot-forms.h"
#include "figure/words/icn-sweep-words.h"
#include "figure/words/icn-words.h"

#define MAX_SOURCE_BARS 256

static const char *const percentile_titles[ICN_N_PERCENTILES] = {
  N_ ("Median"),
  /* xgettext:no-c-format */
  N_ ("90%"),
  /* xgettext:no-c-format */
  N_ ("99%"),
};

/* Describes a run, with @detail as the last line. Takes ownership of @detail. */
static char *
explain_run (const IcnCurve *curve, const IcnReading *reading, char *detail)
{
  g_autofree char *last = detail;
  g_autofree char *run = icn_load_describe_run (curve, reading);
  g_autofree char *latency = icn_load_describe_latency (reading);

  return g_strjoin ("\n", run, latency, last, NULL);
}

void
icn_latency_parts_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots)
{
  /* From the bottom: what an empty network takes, and then the waits. */
  static const guint order[ICN_N_LATENCY_PARTS] = { 1, 2, 3, 0 };
  const IcnCurve *curve = icn_charts_get_curve (charts, index);
  IcnPlot *plot =
      icn_plot_new (_ ("Offered load, up to saturation"), _ ("Mean latency in parts, in cycles"));
  guint64 n_undelivered = 0;

  for (guint i = 0; i < ICN_N_LATENCY_PARTS; i++)
    icn_plot_add_trace (plot, ICN_TRACE_BARS, _ (icn_latency_parts[order[i]].title),
                        (IcnLook){ .ink = icn_look_of_series (i).ink, .hatched = i >= 2 });
  for (guint k = 0; k < curve->readings->len; k++)
    {
      const IcnReading *reading = curve->readings->pdata[k];
      GPtrArray *names = plot->axes[ICN_AXIS_X].categories;

      if (reading->status != ICN_RUN_FINISHED)
        break;
      for (guint i = 0; i < ICN_N_LATENCY_PARTS; i++)
        icn_trace_add (plot->traces->pdata[i],
                       (IcnDatum){ .x = names->len,
                                   .y = reading->numbers[ICN_READ_QUEUEING + order[i]],
                                   .target = icn_charts_make_target (index, k, order[i]) });
      g_ptr_array_add (names, g_strdup_printf ("%g", reading->numbers[ICN_READ_LOAD]));
      n_undelivered += (guint64) reading->numbers[ICN_READ_UNDELIVERED];
    }

  g_autofree char *undelivered = icn_load_describe_undelivered (n_undelivered);
  g_autofree char *label = icn_sweep_words_legend (curve);
  plot->note = icn_language_lead (label, undelivered);
  g_ptr_array_add (plots, plot);
}

char *
icn_latency_parts_plot_explain (const IcnCurve *curve, const IcnReading *reading, guint bar)
{
  if (bar >= ICN_N_LATENCY_PARTS)
    return NULL;
  return explain_run (curve, reading,
                      g_strdup_printf (_ ("%s: %.2f cycles"), _ (icn_latency_parts[bar].title),
                                       reading->numbers[ICN_READ_QUEUEING + bar]));
}

/* Returns the run that is shown of @curve, and sets *@place to its number; or returns NULL. */
static const IcnReading *
find_run (const IcnCharts *charts, const IcnCurve *curve, guint *place)
{
  const IcnReading *reading = icn_curve_find_nearest (curve, charts->load);

  return g_ptr_array_find (curve->readings, reading, place) ? reading : NULL;
}

static IcnPlot *
make_histogram (const IcnReading *reading, guint index, guint place)
{
  const GArray *bins = reading->series[ICN_SERIES_HISTOGRAM];
  const double *numbers = reading->numbers;
  const double width = numbers[ICN_READ_BIN_WIDTH];
  IcnPlot *plot = icn_plot_new (_ ("Latency, in cycles"), _ ("Packets"));
  IcnTrace *trace = icn_plot_add_trace (plot, ICN_TRACE_BARS, NULL,
                                        (IcnLook){ .ink = icn_look_of_series (index).ink });

  plot->axes[ICN_AXIS_X].whole = plot->axes[ICN_AXIS_Y].whole = TRUE;
  plot->axes[ICN_AXIS_X].min = -0.5;
  plot->bar_width = 0.85 * width;
  for (guint i = 0; i < bins->len; i++)
    icn_trace_add (trace, (IcnDatum){ .x = numbers[ICN_READ_BIN_START] + (i + 0.5) * width - 0.5,
                                      .y = g_array_index (bins, double, i),
                                      .target = icn_charts_make_target (index, place, i) });
  for (guint i = 0; i < ICN_N_PERCENTILES && bins->len > 0; i++)
    icn_plot_add_rule (
        plot, ICN_AXIS_X, numbers[ICN_READ_P50 + i],
        g_strdup_printf ("%s: %.0f", _ (percentile_titles[i]), numbers[ICN_READ_P50 + i]),
        (IcnLook){ .ink = ICN_INK_TEXT, .width = 1.2, .dashes = ICN_DASHES_LONG + i });
  return plot;
}

void
icn_histogram_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots)
{
  const IcnCurve *curve = icn_charts_get_curve (charts, index);
  guint place = 0;
  const IcnReading *reading = find_run (charts, curve, &place);

  if (reading == NULL)
    return;

  g_autofree char *run = icn_load_describe_run (curve, reading);
  g_autofree char *latency = icn_load_describe_latency (reading);
  IcnPlot *plot = make_histogram (reading, index, place);

  plot->note = g_strdup_printf (_ ("%s. %s."), run, latency);
  g_ptr_array_add (plots, plot);
}

char *
icn_histogram_plot_explain (const IcnCurve *curve, const IcnReading *reading, guint bar)
{
  const GArray *bins = reading->series[ICN_SERIES_HISTOGRAM];
  const double width = reading->numbers[ICN_READ_BIN_WIDTH];
  const double first = reading->numbers[ICN_READ_BIN_START] + bar * width;

  if (bar >= bins->len)
    return NULL;

  const double count = g_array_index (bins, double, bar);
  return explain_run (
      curve, reading,
      width > 1 ? g_strdup_printf (_ ("Packets with a latency of %.0f to %.0f: %.0f"), first,
                                   first + width - 1, count)
                : g_strdup_printf (_ ("Packets with a latency of %.0f: %.0f"), first, count));
}

static IcnPlot *
make_sources_plot (const GArray *values, const char *title, guint index, guint place)
{
  const gboolean bars = values->len <= MAX_SOURCE_BARS;
  IcnPlot *plot = icn_plot_new (_ ("Source terminal"), title);
  IcnTrace *trace =
      icn_plot_add_trace (plot, bars ? ICN_TRACE_BARS : ICN_TRACE_LINE, NULL,
                          (IcnLook){ .ink = icn_look_of_series (index).ink, .width = 1 });

  plot->axes[ICN_AXIS_X].whole = TRUE;
  plot->axes[ICN_AXIS_X].min = -0.6;
  plot->axes[ICN_AXIS_X].max = values->len - 0.4;
  for (guint i = 0; i < values->len; i++)
    icn_trace_add (trace, (IcnDatum){ .x = i,
                                      .y = g_array_index (values, double, i),
                                      .target = icn_charts_make_target (index, place, i) });
  return plot;
}

void
icn_fairness_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots)
{
  const IcnCurve *curve = icn_charts_get_curve (charts, index);
  guint place = 0;
  const IcnReading *reading = find_run (charts, curve, &place);

  if (reading == NULL)
    return;

  const GArray *accepted = reading->series[ICN_SERIES_SOURCE_ACCEPTED];
  const double load = reading->numbers[ICN_READ_LOAD];
  g_autofree char *run = icn_load_describe_run (curve, reading);
  g_autofree char *fairness = icn_number_words_decimal (reading->numbers[ICN_READ_FAIRNESS], 3);
  IcnPlot *shares = make_sources_plot (accepted, _ ("Flits delivered per cycle"), index, place);
  IcnPlot *latencies = make_sources_plot (reading->series[ICN_SERIES_SOURCE_LATENCY],
                                          _ ("Mean latency, in cycles"), index, place);
  IcnAxis *height = &shares->axes[ICN_AXIS_Y];

  /* Translators: the first string is as in "Mesh, at a load of 0.3", and the second a number. */
  shares->note = g_strdup_printf (_ ("%s. Jain’s index is %s."), run, fairness);
  icn_plot_add_rule (shares, ICN_AXIS_Y, load, g_strdup (_ ("Offered")),
                     (IcnLook){ .ink = ICN_INK_TEXT, .width = 1.2, .dashes = ICN_DASHES_LONG });
  height->max = 1.25 * load;
  for (guint i = 0; i < accepted->len; i++)
    height->max = fmax (height->max, g_array_index (accepted, double, i));
  latencies->note = icn_load_describe_latency (reading);
  g_ptr_array_add (plots, shares);
  g_ptr_array_add (plots, latencies);
}

char *
icn_fairness_plot_explain (const IcnCurve *curve, const IcnReading *reading, guint bar)
{
  const GArray *accepted = reading->series[ICN_SERIES_SOURCE_ACCEPTED];

  if (bar >= accepted->len)
    return NULL;

  g_autofree char *name = icn_words_terminal (curve->setup, bar);
  g_autofree char *latency = icn_number_words_decimal (
      g_array_index (reading->series[ICN_SERIES_SOURCE_LATENCY], double, bar), 2);
  return explain_run (
      curve, reading,
      g_strdup_printf (_ ("Source %s: %.4f flits per cycle, with a mean latency of %s"), name,
                       g_array_index (accepted, double, bar), latency));
}
