/* One column of the curves against their axis, with the theory and the landmarks beside it. */
#include "figure/charts/icn-plot-forms.h"
#include "figure/words/icn-sweep-words.h"

#define THEORY_WIDTH 1.5
#define N_WHOLE_AXIS_STEPS 80
#define N_REAL_AXIS_STEPS 50
#define REAL_AXIS_MARGIN 1.04

static const IcnLook reference_look = { .ink = ICN_INK_TEXT,
                                        .width = THEORY_WIDTH,
                                        .dashes = ICN_DASHES_DOTS };

static const IcnExperimentKind *
get_experiment (const IcnCharts *charts)
{
  return icn_charts_get_curve (charts, 0)->setup->experiment;
}

static gboolean
is_logarithmic (const IcnCharts *charts, IcnScaleKind scale)
{
  return scale == ICN_SCALE_LOG || (scale == ICN_SCALE_OPTIONAL_LOG && charts->logarithmic);
}

static gboolean
shows_theory (const IcnCharts *charts, guint index)
{
  return charts->theory && icn_charts_get_curve (charts, index)->theory != NULL
         && (icn_charts_is_chosen (charts, index) || !get_experiment (charts)->theory_of_chosen);
}

static double
find_height (const IcnPlotKind *kind, const IcnCurve *curve, const IcnReading *reading)
{
  if (reading->status == ICN_RUN_DEADLOCKED)
    return kind->deadlock_is_high ? INFINITY : 0;
  if (reading->status == ICN_RUN_SATURATED && kind->saturated_column > 0)
    return reading->numbers[kind->saturated_column];
  return icn_curve_read (curve, reading, kind->column);
}

/* Adds two traces, the line and the deadlocks. Returns a borrowed pointer to the line. */
static IcnTrace *
add_measurements (IcnPlot *plot, const IcnPlotKind *kind, const IcnCurve *curve, guint index)
{
  const guint interval = curve->setup->experiment->columns[kind->column].interval;
  const IcnLook look = icn_look_of_series (index);
  g_autofree char *label = icn_sweep_words_legend (curve);
  IcnTrace *line = icn_plot_add_trace (plot, ICN_TRACE_LINE, label, look);
  IcnTrace *crosses = icn_plot_add_trace (plot, ICN_TRACE_LINE, NULL,
                                          (IcnLook){ .ink = look.ink, .marker = ICN_MARKER_CROSS });

  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = icn_curve_get_reading (curve, i);

      if (reading->omission == NULL)
        icn_trace_add (reading->status == ICN_RUN_DEADLOCKED ? crosses : line,
                       (IcnDatum){ .x = reading->numbers[ICN_COLUMN_X],
                                   .y = find_height (kind, curve, reading),
                                   .error = interval > 0 ? reading->numbers[interval] : 0,
                                   .hollow = reading->status == ICN_RUN_SATURATED,
                                   .target = icn_charts_make_target (index, i, ICN_NONE) });
    }
  return line;
}

/* If some run has @status, the legend explains its marker. */
static void
add_status_key (IcnPlot *plot, const IcnCharts *charts, IcnRunStatus status, IcnLook look)
{
  gboolean found = FALSE;

  for (guint i = 0; i < charts->curves->len; i++)
    for (guint k = 0; k < icn_charts_get_curve (charts, i)->readings->len; k++)
      found |= icn_curve_get_reading (icn_charts_get_curve (charts, i), k)->status == status;
  if (found)
    icn_plot_add_trace (plot, ICN_TRACE_LINE, _ (icn_run_statuses[status].title), look);
}

static void
add_landmark (IcnPlot *plot, const IcnCharts *charts, const IcnLandmark *landmark, guint index)
{
  const IcnCurve *curve = icn_charts_get_curve (charts, index);
  const gboolean shown = landmark->is_theory ? shows_theory (charts, index) : curve->complete;
  const IcnLook look = { .ink = icn_look_of_series (index).ink,
                         .width = landmark->is_theory ? THEORY_WIDTH : 1,
                         .dashes = landmark->is_level ? ICN_DASHES_DOTS : ICN_DASHES_MIXED };
  double value = NAN;
  char *label = shown ? landmark->find (curve, &value) : NULL;

  if (label != NULL)
    icn_plot_add_rule (plot, landmark->is_level ? ICN_AXIS_Y : ICN_AXIS_X, value, label, look);
}

/* The x axis spans the points, the landmarks, and the points that an unfinished curve may yet have.
 */
static void
fit_x_axis (IcnPlot *plot, const IcnCharts *charts)
{
  const IcnExperimentKind *experiment = get_experiment (charts);
  IcnAxis *axis = &plot->axes[ICN_AXIS_X];
  double reach = 0;

  for (guint i = 0; i < charts->curves->len; i++)
    {
      const IcnCurve *curve = icn_charts_get_curve (charts, i);

      if (curve->readings->len > 0)
        reach = fmax (reach, icn_curve_get_x (curve, curve->readings->len - 1));
      if (!curve->complete && experiment->find_reach != NULL)
        reach = fmax (reach, experiment->find_reach (curve));
    }
  for (guint i = 0; i < plot->rules->len; i++)
    if (((const IcnRule *) plot->rules->pdata[i])->axis == ICN_AXIS_X)
      reach = fmax (reach, ((const IcnRule *) plot->rules->pdata[i])->value);

  axis->logarithmic = is_logarithmic (charts, experiment->axis_scale);
  axis->whole = experiment->axis->type == ICN_PARAM_INTEGER;
  if (axis->whole)
    {
      axis->min = axis->logarithmic ? 1 : 0;
      axis->max = fmax (reach, 2);
    }
  else
    axis->max = fmin (reach > 0 ? REAL_AXIS_MARGIN * reach : INFINITY, experiment->axis->max);
}

/* Returns the data (IcnDatum) of @line. A count is sampled from 1 to the end of the @axis, most
 * densely at the start. Any other key is sampled evenly over its whole range. */
static GArray *
sample_theory (const IcnTheoryLine *line, const IcnCurve *curve, const IcnAxis *axis)
{
  const guint n_steps = axis->whole ? N_WHOLE_AXIS_STEPS : N_REAL_AXIS_STEPS;
  GArray *data = g_array_new (FALSE, FALSE, sizeof (IcnDatum));

  for (guint i = 0; i < ICN_N_THEORY_SAMPLES && line->predict == NULL; i++)
    {
      const IcnDatum datum = { .x = curve->theory->samples[i].x, .y = curve->theory->samples[i].y };

      g_array_append_val (data, datum);
    }
  for (guint i = 0; i <= n_steps && line->predict != NULL; i++)
    {
      const double share = (double) i / n_steps;
      const double x =
          axis->whole ? pow (axis->max, share) : share * curve->setup->experiment->axis->max;
      const IcnDatum datum = { .x = x, .y = line->predict (curve, x) };

      g_array_append_val (data, datum);
    }
  return data;
}

static gboolean
has_values (const GArray *data)
{
  for (guint i = 0; i < data->len; i++)
    if (!isnan (g_array_index (data, IcnDatum, i).y))
      return TRUE;
  return FALSE;
}

/* Whether every curve has the same law as @curve, judged by where it ends. */
static gboolean
is_shared (const IcnCharts *charts, const IcnTheoryLine *law, const IcnCurve *curve, double last_x)
{
  for (guint i = 0; i < charts->curves->len; i++)
    if (icn_charts_get_curve (charts, i)->theory != NULL
        && law->predict (icn_charts_get_curve (charts, i), last_x) != law->predict (curve, last_x))
      return FALSE;
  return TRUE;
}

/* Adds the theory lines of curve @index, whose own line is @measured. Each also gets an empty trace
 * in a neutral colour, for the legend. */
static void
add_theory (IcnPlot *plot, const IcnCharts *charts, const IcnTheoryLine *lines, guint index,
            IcnTrace *measured)
{
  const IcnCurve *curve = icn_charts_get_curve (charts, index);
  const IcnAxis *axis = &plot->axes[ICN_AXIS_X];
  guint n_drawn = 0;

  for (const IcnTheoryLine *line = lines; line->label != NULL && curve->theory != NULL; line++)
    {
      const gboolean is_reference = line->style == ICN_THEORY_REFERENCE;

      if (!is_reference && !shows_theory (charts, index))
        continue;

      g_autoptr (GArray) data = sample_theory (line, curve, axis);
      if (!has_values (data))
        continue;

      IcnLook look = reference_look;
      if (!is_reference)
        {
          look.ink = ICN_INK_DIM_TEXT;
          look.dashes = ICN_DASHES_LONG + n_drawn++ % (ICN_N_DASHES - ICN_DASHES_LONG);
        }
      icn_plot_add_trace (plot, ICN_TRACE_LINE, _ (line->label), look);
      if (!is_reference
          && !(line->style == ICN_THEORY_LAW && is_shared (charts, line, curve, axis->max)))
        look.ink = measured->look.ink;
      g_array_append_vals (icn_plot_add_trace (plot, ICN_TRACE_LINE, NULL, look)->data, data->data,
                           data->len);
      if (line->style == ICN_THEORY_FORMULA)
        measured->look.width = 0;
    }
}

static void
fit_y_axis (IcnPlot *plot, const IcnCharts *charts, const IcnPlotKind *kind)
{
  IcnAxis *axis = &plot->axes[ICN_AXIS_Y];
  const IcnPlotSettings settings = { plot->axes[ICN_AXIS_X].max, charts->theory,
                                     is_logarithmic (charts, kind->scale) };

  axis->logarithmic = settings.logarithmic;
  for (guint i = 0; i < charts->curves->len && kind->find_top != NULL; i++)
    axis->max = fmax (axis->max, kind->find_top (icn_charts_get_curve (charts, i), &settings));
}

IcnPlot *
icn_line_plot_new (const IcnCharts *charts, const IcnPlotKind *kind)
{
  const guint n_curves = charts->curves->len;
  IcnPlot *plot = icn_plot_new (_ (get_experiment (charts)->axis_title), _ (kind->title));
  g_autoptr (GPtrArray) measured = g_ptr_array_new ();

  plot->note = kind->note != NULL ? g_strdup (_ (kind->note)) : NULL;
  for (guint i = 0; i < n_curves; i++)
    g_ptr_array_add (measured, add_measurements (plot, kind, icn_charts_get_curve (charts, i), i));
  add_status_key (
      plot, charts, ICN_RUN_SATURATED,
      (IcnLook){ .ink = ICN_INK_DIM_TEXT, .marker = ICN_MARKER_CIRCLE, .hollow = TRUE });
  add_status_key (plot, charts, ICN_RUN_DEADLOCKED,
                  (IcnLook){ .ink = ICN_INK_DIM_TEXT, .marker = ICN_MARKER_CROSS });
  for (const IcnLandmark *mark = kind->landmarks; mark != NULL && mark->find != NULL; mark++)
    for (guint i = 0; i < n_curves; i++)
      add_landmark (plot, charts, mark, i);
  if (kind->level_label != NULL)
    icn_plot_add_rule (plot, ICN_AXIS_Y, kind->level, g_strdup (_ (kind->level_label)),
                       reference_look);
  fit_x_axis (plot, charts);
  for (guint i = 0; i < n_curves && kind->lines != NULL; i++)
    add_theory (plot, charts, kind->lines, i, measured->pdata[i]);
  fit_y_axis (plot, charts, kind);
  return plot;
}
