/* The charts of one curve: latency in parts, the histogram, and the sources. */
#include "figure/charts/icn-charts.h"

#include "engine/base/icn-language.h"
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-speedup-words.h"
#include "figure/words/icn-sweep-words.h"
#include "figure/words/icn-words.h"

#define MAX_SOURCE_BARS 256

static IcnPlot *
make_parts_plot (const IcnCurve *curve, guint index)
{
  /* From the bottom: what an empty network takes, and then the waits. */
  static const guint order[ICN_N_LATENCY_PARTS] = { 1, 2, 3, 0 };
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

  g_autofree char *undelivered = icn_sweep_words_undelivered (n_undelivered);
  g_autofree char *label = icn_sweep_words_legend (curve);
  plot->note = icn_language_lead (label, undelivered);
  return plot;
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
        g_strdup_printf ("%s: %.0f", _ (icn_percentile_titles[i]), numbers[ICN_READ_P50 + i]),
        (IcnLook){ .ink = ICN_INK_TEXT, .width = 1.2, .dashes = ICN_DASHES_LONG + i });
  return plot;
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
icn_charts_add_details (const IcnCharts *self, guint index, GPtrArray *plots)
{
  const IcnCurve *curve = self->curves->pdata[index];
  const IcnReading *reading = icn_curve_find_nearest (curve, self->load);
  guint place = 0;

  if (self->kind == ICN_CHARTS_PARTS)
    g_ptr_array_add (plots, make_parts_plot (curve, index));
  if (self->kind == ICN_CHARTS_PARTS || !g_ptr_array_find (curve->readings, reading, &place))
    return;

  g_autofree char *run = icn_sweep_words_run (curve, reading);
  g_autofree char *latency = icn_sweep_words_latency (reading);
  if (self->kind == ICN_CHARTS_FAIRNESS)
    {
      g_autofree char *fairness = icn_metric_words_format (reading->numbers[ICN_READ_FAIRNESS], 3);
      IcnPlot *shares = make_sources_plot (reading->series[ICN_SERIES_SOURCE_ACCEPTED],
                                           _ ("Flits delivered a cycle"), index, place);

      /* Translators: the first string is as in "Mesh, at a load of 0.3", and the second a number.
       */
      shares->note = g_strdup_printf (_ ("%s. Jain’s index is %s."), run, fairness);
      icn_plot_add_rule (shares, ICN_AXIS_Y, reading->numbers[ICN_READ_LOAD],
                         g_strdup (_ ("Offered")),
                         (IcnLook){ .ink = ICN_INK_TEXT, .width = 1.2, .dashes = ICN_DASHES_LONG });
      shares->axes[ICN_AXIS_Y].max = 1.25 * reading->numbers[ICN_READ_LOAD];
      for (guint i = 0; i < reading->series[ICN_SERIES_SOURCE_ACCEPTED]->len; i++)
        shares->axes[ICN_AXIS_Y].max =
            fmax (shares->axes[ICN_AXIS_Y].max,
                  g_array_index (reading->series[ICN_SERIES_SOURCE_ACCEPTED], double, i));
      g_ptr_array_add (plots, shares);
    }

  IcnPlot *plot = self->kind == ICN_CHARTS_HISTOGRAM
                      ? make_histogram (reading, index, place)
                      : make_sources_plot (reading->series[ICN_SERIES_SOURCE_LATENCY],
                                           _ ("Mean latency, in cycles"), index, place);
  plot->note = self->kind == ICN_CHARTS_HISTOGRAM ? g_strdup_printf (_ ("%s. %s."), run, latency)
                                                  : g_strdup (latency);
  g_ptr_array_add (plots, plot);
}

static char *
explain_bar (const IcnCharts *self, const IcnCurve *curve, const IcnReading *reading, guint bar)
{
  const double *numbers = reading->numbers;
  const double first = numbers[ICN_READ_BIN_START] + bar * numbers[ICN_READ_BIN_WIDTH];

  if (self->kind == ICN_CHARTS_PARTS && bar < ICN_N_LATENCY_PARTS)
    return g_strdup_printf (_ ("%s: %.2f cycles"), _ (icn_latency_parts[bar].title),
                            numbers[ICN_READ_QUEUEING + bar]);
  if (self->kind == ICN_CHARTS_HISTOGRAM && bar < reading->series[ICN_SERIES_HISTOGRAM]->len)
    {
      const double count = g_array_index (reading->series[ICN_SERIES_HISTOGRAM], double, bar);

      return numbers[ICN_READ_BIN_WIDTH] > 1
                 ? g_strdup_printf (_ ("Packets with a latency of %.0f to %.0f: %.0f"), first,
                                    first + numbers[ICN_READ_BIN_WIDTH] - 1, count)
                 : g_strdup_printf (_ ("Packets with a latency of %.0f: %.0f"), first, count);
    }
  if (self->kind != ICN_CHARTS_FAIRNESS || bar >= reading->series[ICN_SERIES_SOURCE_ACCEPTED]->len)
    return NULL;

  g_autofree char *name = icn_words_terminal (curve->setup, bar);
  g_autofree char *latency = icn_metric_words_format (
      g_array_index (reading->series[ICN_SERIES_SOURCE_LATENCY], double, bar), 2);
  return g_strdup_printf (_ ("Source %s: %.4f flits a cycle, with a mean latency of %s"), name,
                          g_array_index (reading->series[ICN_SERIES_SOURCE_ACCEPTED], double, bar),
                          latency);
}

char *
icn_charts_explain (const IcnCharts *self, IcnTarget target)
{
  guint index = 0;
  const IcnReading *reading = icn_charts_find_reading (self, target, &index);

  if (reading == NULL)
    return NULL;

  const IcnCurve *curve = self->curves->pdata[index];
  if (curve->setup->experiment != ICN_EXPERIMENT_LOAD)
    return icn_speedup_words_point (curve, reading);

  g_autofree char *run = icn_sweep_words_run (curve, reading);
  g_autofree char *latency = icn_sweep_words_latency (reading);
  g_autofree char *accepted = icn_sweep_words_interval (reading->numbers[ICN_READ_ACCEPTED],
                                                        reading->numbers[ICN_READ_ACCEPTED_CI], 4);
  g_autofree char *detail =
      target.flit > 0 ? explain_bar (self, curve, reading, target.flit - 1)
                      : g_strdup_printf (_ ("Accepted %s flits per terminal per cycle"), accepted);
  return g_strjoin ("\n", run, latency, detail, NULL);
}
