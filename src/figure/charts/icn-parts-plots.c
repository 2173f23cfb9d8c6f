/* The parts that add up to a point's time, as stacked bars. */
#include "figure/charts/icn-plot-forms.h"
#include "figure/words/icn-sweep-words.h"

#define FIRST_HATCHED_PART 2

static IcnPlot *
make_stack_plot (const IcnExperimentKind *experiment, const char *x_title, const char *y_title)
{
  IcnPlot *plot = icn_plot_new (x_title, y_title);

  for (guint i = 0; i < experiment->n_parts; i++)
    icn_plot_add_trace (
        plot, ICN_TRACE_BARS, _ (experiment->columns[experiment->first_part + i].title),
        (IcnLook){ .ink = icn_look_of_series (i).ink, .hatched = i >= FIRST_HATCHED_PART });
  return plot;
}

/* Adds a stack for reading @place of curve @index, unless it has no time. The stack is @height
 * high, or with NAN as high as the time. */
static void
add_stack (IcnPlot *plot, const char *name, const IcnCharts *charts, guint index, guint place,
           double height)
{
  const IcnCurve *curve = icn_charts_get_curve (charts, index);
  const IcnExperimentKind *experiment = curve->setup->experiment;
  const double *parts = &icn_curve_get_reading (curve, place)->numbers[experiment->first_part];
  GPtrArray *names = plot->axes[ICN_AXIS_X].categories;
  double total = 0;

  for (guint i = 0; i < experiment->n_parts; i++)
    total += parts[i];
  if (isnan (total))
    return;
  for (guint i = 0; i < experiment->n_parts; i++)
    icn_trace_add (plot->traces->pdata[i],
                   (IcnDatum){ .x = names->len,
                               .y = (isnan (height) ? 1 : height / total) * parts[i],
                               .target = icn_charts_make_target (index, place, ICN_NONE) });
  g_ptr_array_add (names, g_strdup (name));
}

void
icn_shares_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots)
{
  const IcnCurve *curve = icn_charts_get_curve (charts, index);
  const IcnExperimentKind *experiment = curve->setup->experiment;
  IcnPlot *plot = make_stack_plot (experiment, _ (experiment->axis_title),
                                   _ ("Shares of the time, in percent"));

  plot->note = g_strdup (curve->title);
  plot->axes[ICN_AXIS_Y].max = 100;
  for (guint i = 0; i < curve->readings->len; i++)
    {
      g_autofree char *name = g_strdup_printf ("%.10g", icn_curve_get_x (curve, i));

      add_stack (plot, name, charts, index, i, 100);
    }
  g_ptr_array_add (plots, plot);
}

IcnPlot *
icn_totals_plot_new (const IcnCharts *charts, const IcnPlotKind *kind)
{
  const IcnCurve *chosen =
      icn_charts_get_curve (charts, charts->chosen < charts->curves->len ? charts->chosen : 0);
  const IcnExperimentKind *experiment = chosen->setup->experiment;
  g_autofree char *own_x = icn_setup_resolve (chosen->setup, experiment->axis);
  const IcnReading *nearest =
      icn_curve_find_nearest (chosen, own_x != NULL ? g_ascii_strtod (own_x, NULL) : 0);
  IcnPlot *plot = make_stack_plot (experiment, _ ("Curve"), _ (kind->title));

  if (nearest == NULL)
    return plot;
  for (guint i = 0, place = 0; i < charts->curves->len; i++)
    {
      const IcnCurve *curve = icn_charts_get_curve (charts, i);

      if (g_ptr_array_find (curve->readings, icn_curve_find (curve, nearest->numbers[ICN_COLUMN_X]),
                            &place))
        add_stack (plot, curve->short_title, charts, i, place, NAN);
    }

  g_autofree char *x = icn_sweep_words_value (chosen, nearest, ICN_COLUMN_X);
  plot->note = g_strdup_printf (_ ("%s: %s"), _ (experiment->columns[ICN_COLUMN_X].title), x);
  return plot;
}
