#include "cli/icn-sweep-report.h"

#include "cli/icn-command.h"
#include "cli/icn-figure-output.h"
#include "engine/experiments/icn-load.h"
#include "engine/scenario/keys/icn-variation.h"
#include "figure/page/icn-figure.h"
#include "figure/words/icn-sweep-words.h"
#include "session/panels/icn-curve-rows.h"

static void
set_series (JsonObject *object, const IcnExperimentKind *experiment, const IcnReading *reading)
{
  for (guint i = 0; i < ICN_N_SERIES && experiment->series_names != NULL; i++)
    {
      JsonArray *array = icn_json_add_array (object, experiment->series_names[i]);

      for (guint k = 0; k < reading->series[i]->len; k++)
        json_array_add_element (
            array, icn_json_new_number (g_array_index (reading->series[i], double, k)));
    }
}

void
icn_sweep_report_add_details (const IcnReading *reading, IcnReport *report)
{
  const double *numbers = reading->numbers;

  for (IcnRead read = ICN_READ_LEAST_LATENCY; read < ICN_READ_MD1; read++)
    icn_json_set_number (report->json, icn_experiment_load.columns[read].name, numbers[read]);
  set_series (report->json, &icn_experiment_load, reading);
  if (isnan (numbers[ICN_READ_P50]))
    return;
  /* A bound below the mean says nothing. */
  if (numbers[ICN_READ_UNDELIVERED] > 0
      && numbers[ICN_READ_LEAST_LATENCY] >= numbers[ICN_READ_LATENCY])
    icn_report_add_fact (report, _ ("Including undelivered packets"), _ ("At least %.0f cycles"),
                         floor (numbers[ICN_READ_LEAST_LATENCY]));
  if (!isnan (numbers[ICN_READ_LATENCY_CI]))
    icn_report_add_fact (report, _ ("Confidence"), _ ("Latency ± %.2f, throughput ± %.4f, at 95%%"),
                         numbers[ICN_READ_LATENCY_CI], numbers[ICN_READ_ACCEPTED_CI]);
  icn_report_add_fact (report, _ ("Parts of latency"),
                       _ ("%.2f queueing + %.2f hops + %.2f serialisation + %.2f contention"),
                       numbers[ICN_READ_QUEUEING], numbers[ICN_READ_HOP_CYCLES],
                       numbers[ICN_READ_SERIALISATION], numbers[ICN_READ_CONTENTION]);
  icn_report_add_fact (report, _ ("Percentiles"),
                       _ ("Minimum %.0f, median %.0f, 90th %.0f, 99th %.0f, maximum %.0f"),
                       numbers[ICN_READ_MIN], numbers[ICN_READ_P50], numbers[ICN_READ_P90],
                       numbers[ICN_READ_P99], numbers[ICN_READ_MAX]);
  if (!isnan (numbers[ICN_READ_FAIRNESS]))
    icn_report_add_fact (report, _ ("Fairness"),
                         _ ("%.3f, by Jain’s index of the sources’ throughput"),
                         numbers[ICN_READ_FAIRNESS]);
}

static void
set_point (JsonObject *object, const IcnCurve *curve, const IcnReading *reading)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;

  json_object_set_string_member (object, "status", icn_reading_name_status (reading));
  /* Only a point that is built as a scenario of its own can be left out. */
  if (experiment->read != NULL)
    json_object_set_string_member (object, "reason", reading->omission);
  for (guint i = 0; experiment->columns[i].name != NULL; i++)
    icn_json_set_number (object, experiment->columns[i].name, icn_curve_read (curve, reading, i));
  set_series (object, experiment, reading);
}

/* Adds @cells (strings) as a line of a table. */
static void
add_cells (IcnRows *rows, GPtrArray *cells)
{
  g_ptr_array_add (cells, NULL);
  ICN_ROWS_ADD (rows, .kind = ICN_ROW_CELLS, .cells = (const char **) cells->pdata);
}

static gboolean
has_saturated_run (const IcnCurve *curve)
{
  for (guint i = 0; i < curve->readings->len; i++)
    if (icn_curve_get_reading (curve, i)->status == ICN_RUN_SATURATED)
      return TRUE;
  return FALSE;
}

static char *
describe_status (const IcnCurve *curve, const IcnReading *reading)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;

  if (experiment->describe_status != NULL)
    return experiment->describe_status (curve, reading);
  return g_strdup (reading->omission == NULL ? _ (icn_run_statuses[reading->status].title) : "—");
}

/* Adds the line of @reading to the table of points, or with NULL the line of titles. */
static void
add_point_line (IcnRows *rows, const IcnCurve *curve, const IcnReading *reading)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; experiment->columns[i].name != NULL; i++)
    if (icn_sweep_words_shows_column (curve, i))
      g_ptr_array_add (cells, reading != NULL ? icn_sweep_words_value (curve, reading, i)
                                              : g_strdup (_ (experiment->columns[i].title)));
  if (experiment->describe_status != NULL || has_saturated_run (curve))
    g_ptr_array_add (cells,
                     reading != NULL ? describe_status (curve, reading) : g_strdup (_ ("Status")));
  add_cells (rows, cells);
}

static void
add_curve (const IcnSweep *sweep, const IcnCurve *curve, JsonObject *object, IcnReport *report)
{
  g_autoptr (IcnRows) rows = icn_rows_new (0);
  g_autofree char *summary = icn_sweep_words_summary (curve);

  json_object_set_string_member (object, "label", curve->label);

  JsonObject *keys = icn_json_add_object (object, "keys");
  for (guint i = 0; i < sweep->variations->len; i++)
    {
      const IcnParam *param = ((const IcnVariation *) sweep->variations->pdata[i])->param;
      g_autofree char *text = icn_setup_resolve (curve->setup, param);

      json_object_set_string_member (keys, param->key, text);
    }
  json_object_set_string_member (object, "experiment", curve->setup->experiment->id);

  icn_rows_take_heading (rows, g_strjoin ("\n", curve->label, summary, NULL));
  icn_curve_rows_add_summary (rows, curve);
  add_point_line (rows, curve, NULL);
  for (guint i = 0; i < curve->readings->len; i++)
    add_point_line (rows, curve, icn_curve_get_reading (curve, i));
  icn_report_add_rows_in (report, object, rows);

  JsonArray *points = icn_json_add_array (object, "points");
  for (guint i = 0; i < curve->readings->len; i++)
    set_point (icn_json_append_object (points), curve, icn_curve_get_reading (curve, i));
}

/* Adds the line of @curve to the table that compares the curves, or with NULL the line of titles.
 */
static void
add_curve_line (IcnRows *rows, const IcnExperimentKind *experiment, const IcnCurve *curve)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (cells, g_strdup (curve != NULL ? curve->label : _ ("Curve")));
  for (const IcnCurveFigure *figure = experiment->figures; figure->find != NULL; figure++)
    {
      if (figure->title == NULL)
        continue;
      if (curve == NULL)
        g_ptr_array_add (cells, g_strdup (_ (figure->title)));
      else if (figure->describe != NULL)
        g_ptr_array_add (cells, figure->describe (curve));
      else
        g_ptr_array_add (cells, icn_sweep_words_figure (curve, figure));
    }
  add_cells (rows, cells);
}

void
icn_sweep_report_add (const IcnSweep *sweep, IcnReport *report)
{
  JsonArray *curves = icn_json_add_array (report->json, "curves");
  g_autoptr (IcnRows) ending = icn_rows_new (0);

  for (guint i = 0; i < sweep->curves->len; i++)
    add_curve (sweep, sweep->curves->pdata[i], icn_json_append_object (curves), report);

  /* The comparison comes last, so that it stays visible in a terminal. */
  if (sweep->curves->len > 1 && sweep->experiment->figures != NULL)
    {
      add_curve_line (ending, sweep->experiment, NULL);
      for (guint i = 0; i < sweep->curves->len; i++)
        add_curve_line (ending, sweep->experiment, sweep->curves->pdata[i]);
    }
  icn_rows_take_note (ending, icn_sweep_words_method (sweep->curves));
  icn_report_add_rows (report, ending);
}

void
icn_sweep_report_remark (const GPtrArray *setups)
{
  const IcnSetup *first = setups->pdata[0];
  g_auto (GStrv) idle = icn_setup_list_idle_keys (first);
  g_autoptr (GPtrArray) always = g_ptr_array_new ();

  for (guint i = 0; idle[i] != NULL; i++)
    {
      gboolean everywhere = TRUE;

      for (guint k = 1; k < setups->len && everywhere; k++)
        {
          g_auto (GStrv) others = icn_setup_list_idle_keys (setups->pdata[k]);

          everywhere = g_strv_contains ((const char *const *) others, idle[i]);
        }
      if (everywhere)
        g_ptr_array_add (always, idle[i]);
    }
  g_ptr_array_add (always, NULL);
  icn_print_remarks (first, (const char *const *) always->pdata);
}

gboolean
icn_sweep_report_plot (const IcnSweep *sweep, const IcnValues *scenario, const IcnValues *extras,
                       const char *path, JsonObject *json, GError **error)
{
  const IcnSetup *first = ((const IcnCurve *) sweep->curves->pdata[0])->setup;
  const IcnViewState view_state = { .view = &icn_view_charts,
                                    .chart =
                                        icn_view_state_find_chart (sweep->experiment, extras, NULL),
                                    .theory = icn_values_get_boolean (extras, &icn_param_theory),
                                    .logarithmic =
                                        icn_values_get_boolean (extras, &icn_param_log) };
  const IcnCharts charts = {
    sweep->curves,     view_state.chart,       ICN_NONE, first->traffic->load,
    view_state.theory, view_state.logarithmic, NULL
  };
  g_autoptr (IcnPicture) picture = icn_figure_draw (&(IcnFigureRequest){
      .state = view_state, .charts = charts, .options = icn_page_options_read (extras) });
  /* A sweep can be valid even if its scenario is complete only with one of the varied values. */
  g_autoptr (IcnSetup) whole = icn_setup_new (scenario, first, NULL);

  if (json != NULL)
    icn_json_describe_figure (json, picture, path);
  return icn_figure_output_save (
      picture, &(IcnFigureSource){ whole != NULL ? whole : first, &view_state, extras, FALSE },
      path, error);
}
