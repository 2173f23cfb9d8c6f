#include "figure/charts/icn-charts.h"

#include "figure/charts/icn-plot-forms.h"
#include "figure/words/icn-sweep-words.h"

/* Each form has one of the first two functions. */
static const struct
{
  IcnPlot *(*make) (const IcnCharts *charts, const IcnPlotKind *kind);
  void (*add_curve) (const IcnCharts *charts, guint index, GPtrArray *plots);
  char *(*explain_bar) (const IcnCurve *curve, const IcnReading *reading, guint bar);
} forms[ICN_N_PLOT_FORMS] = {
  [ICN_PLOT_LINES] = { .make = icn_line_plot_new },
  [ICN_PLOT_SHARES] = { .add_curve = icn_shares_plot_add },
  [ICN_PLOT_TOTALS] = { .make = icn_totals_plot_new },
  [ICN_PLOT_LATENCY_PARTS] = { NULL, icn_latency_parts_plot_add, icn_latency_parts_plot_explain },
  [ICN_PLOT_HISTOGRAM] = { NULL, icn_histogram_plot_add, icn_histogram_plot_explain },
  [ICN_PLOT_FAIRNESS] = { NULL, icn_fairness_plot_add, icn_fairness_plot_explain },
};

/* The key's choices are the charts of all experiments, with each id listed once. */
static IcnChoice
get_chart_choice (guint index)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; icn_experiment_get_kind (i) != NULL; i++)
    for (const IcnChartKind *chart = icn_experiment_get_kind (i)->charts; chart->id != NULL;
         chart++)
      if (g_hash_table_add (ids, (gpointer) chart->id) && g_hash_table_size (ids) - 1 == index)
        return (IcnChoice){ chart->id, chart->title };
  return (IcnChoice){ NULL, NULL };
}

const IcnParam icn_param_chart = {
  .key = "chart",
  .label = N_ ("Chart"),
  .help = N_ ("Which chart to draw"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_chart_choice,
  .fallback = "both",
};

const IcnParam icn_param_theory = {
  .key = "theory",
  .help = N_ ("Whether a chart shows the theory beside the measurements. By default true"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
};

const IcnParam icn_param_log = {
  .key = "log",
  .help = N_ (
      "Whether a chart’s latency axis, or both axes of a speedup chart, are logarithmic. By default false"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
};

IcnChoice
icn_charts_name_kind (const IcnExperimentKind *experiment, guint kind)
{
  const IcnChartKind *chart = icn_experiment_get_chart (experiment, kind);

  return chart != NULL ? (IcnChoice){ chart->id, chart->title } : (IcnChoice){ NULL, NULL };
}

const IcnChartKind *
icn_charts_get_kind (const IcnCharts *self)
{
  if (self->curves->len == 0)
    return NULL;

  const IcnExperimentKind *experiment = icn_charts_get_curve (self, 0)->setup->experiment;
  const IcnChartKind *chart = icn_experiment_get_chart (experiment, self->kind);
  return chart != NULL ? chart : &experiment->charts[0];
}

GPtrArray *
icn_charts_make_plots (const IcnCharts *self)
{
  const IcnChartKind *chart = icn_charts_get_kind (self);
  GPtrArray *plots = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_plot_free);

  for (guint i = 0; chart != NULL && i < ICN_MAX_CHART_PLOTS && chart->plots[i] != NULL; i++)
    {
      const IcnPlotForm form = chart->plots[i]->form;

      if (forms[form].make != NULL)
        g_ptr_array_add (plots, forms[form].make (self, chart->plots[i]));
      for (guint k = 0; k < self->curves->len && forms[form].add_curve != NULL; k++)
        if (icn_charts_is_chosen (self, k))
          forms[form].add_curve (self, k, plots);
    }
  return plots;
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

  const GPtrArray *readings = icn_charts_get_curve (self, *curve)->readings;
  return (guint32) target.id < readings->len ? readings->pdata[(guint32) target.id] : NULL;
}

char *
icn_charts_explain (const IcnCharts *self, IcnTarget target)
{
  guint index = 0;
  const IcnReading *reading = icn_charts_find_reading (self, target, &index);

  if (reading == NULL)
    return NULL;

  const IcnCurve *curve = icn_charts_get_curve (self, index);
  const IcnPlotForm form = icn_charts_get_kind (self)->plots[0]->form;
  if (target.flit > 0 && forms[form].explain_bar != NULL)
    return forms[form].explain_bar (curve, reading, target.flit - 1);
  return icn_sweep_words_point (curve, reading);
}
