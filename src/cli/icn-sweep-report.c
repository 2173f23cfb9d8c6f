#include "cli/icn-sweep-report.h"

#include "cli/icn-command.h"
#include "cli/icn-figure-output.h"
#include "cli/icn-speedup-report.h"
#include "engine/scenario/keys/icn-variation.h"
#include "figure/page/icn-figure.h"
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-sweep-words.h"

static void
set_reads (JsonObject *object, const IcnReading *reading, IcnRead first)
{
  static const char *const series_names[ICN_N_SERIES] = { "histogram", "source_accepted",
                                                          "source_latency" };

  for (IcnRead read = first; read < ICN_N_READS; read++)
    icn_json_set_number (object, icn_read_names[read], reading->numbers[read]);
  for (guint i = 0; i < ICN_N_SERIES; i++)
    {
      JsonArray *array = icn_json_add_array (object, series_names[i]);

      for (guint k = 0; k < reading->series[i]->len; k++)
        json_array_add_element (
            array, icn_json_new_number (g_array_index (reading->series[i], double, k)));
    }
}

void
icn_sweep_report_add_details (const IcnReading *reading, IcnReport *report)
{
  const double *numbers = reading->numbers;

  set_reads (report->json, reading, ICN_READ_LEAST_LATENCY);
  if (isnan (numbers[ICN_READ_P50]))
    return;
  /* A bound below the mean says nothing. */
  if (numbers[ICN_READ_UNDELIVERED] > 0
      && numbers[ICN_READ_LEAST_LATENCY] >= numbers[ICN_READ_LATENCY])
    icn_report_add_fact (report, _ ("With the undelivered"), _ ("At least %.0f cycles"),
                         floor (numbers[ICN_READ_LEAST_LATENCY]));
  if (!isnan (numbers[ICN_READ_LATENCY_CI]))
    icn_report_add_fact (report, _ ("Confidence"), _ ("Latency ± %.2f, accepted ± %.4f, at 95%%"),
                         numbers[ICN_READ_LATENCY_CI], numbers[ICN_READ_ACCEPTED_CI]);
  icn_report_add_fact (report, _ ("Latency in parts"),
                       _ ("%.2f queueing + %.2f hops + %.2f serialisation + %.2f contention"),
                       numbers[ICN_READ_QUEUEING], numbers[ICN_READ_HOP_CYCLES],
                       numbers[ICN_READ_SERIALISATION], numbers[ICN_READ_CONTENTION]);
  icn_report_add_fact (report, _ ("Percentiles"),
                       _ ("Least %.0f, median %.0f, 90th %.0f, 99th %.0f, most %.0f"),
                       numbers[ICN_READ_MIN], numbers[ICN_READ_P50], numbers[ICN_READ_P90],
                       numbers[ICN_READ_P99], numbers[ICN_READ_MAX]);
  if (!isnan (numbers[ICN_READ_FAIRNESS]))
    icn_report_add_fact (report, _ ("Fairness"),
                         _ ("%.3f, by Jain’s index of the sources’ throughput"),
                         numbers[ICN_READ_FAIRNESS]);
}

/* A deadlocked run's figures are of the cycles before the deadlock. */
static char *
describe_status (const IcnReading *reading)
{
  const char *status = _ (icn_run_statuses[reading->status].title);
  g_autofree char *ending =
      reading->status == ICN_RUN_DEADLOCKED
          ? g_strdup_printf (_ ("Deadlocked in cycle %.0f"), reading->numbers[ICN_READ_CYCLES])
          : g_strdup (status);

  /* Translators: a run's status, and a number of packets. */
  return icn_reading_count_lost (reading) > 0 ? g_strdup_printf (
             _ ("%s, with %.0f lost or with no route"), ending, icn_reading_count_lost (reading))
                                              : g_steal_pointer (&ending);
}

static void
add_point (const IcnCurve *curve, const IcnReading *reading, JsonObject *object, IcnReport *report)
{
  const double *numbers = reading->numbers;
  const double estimate = icn_curve_estimate_latency (curve, numbers[ICN_READ_LOAD]);
  const double patel = icn_curve_find_patel (curve, numbers[ICN_READ_LOAD]);
  const gboolean drops = icn_curve_drops (curve);
  g_auto (GStrv) cells = g_memdup2 (
      (char *[]){
          g_strdup_printf ("%g", numbers[ICN_READ_LOAD]),
          icn_sweep_words_interval (numbers[ICN_READ_ACCEPTED], numbers[ICN_READ_ACCEPTED_CI], 4),
          icn_sweep_words_interval (numbers[ICN_READ_LATENCY], numbers[ICN_READ_LATENCY_CI], 2),
          g_strdup_printf ("%.0f", drops ? icn_reading_count_lost (reading)
                                         : numbers[ICN_READ_UNDELIVERED]),
          icn_metric_words_format (numbers[ICN_READ_P99], 0),
          drops ? icn_sweep_words_interval (patel, NAN, 4)
                : icn_sweep_words_interval (estimate, NAN, 2),
          drops ? g_strdup (_ (icn_run_statuses[reading->status].title))
                : describe_status (reading),
          NULL },
      8 * sizeof (char *));

  json_object_set_string_member (object, "status", icn_run_statuses[reading->status].id);
  icn_json_set_number (object, "md1_latency", estimate);
  icn_json_set_number (object, "patel_throughput", patel);
  set_reads (object, reading, ICN_READ_LOAD);
  icn_report_add_row (report, (const char *const *) cells);
}

static void
add_theory (const IcnCurve *curve, JsonObject *object, IcnReport *report)
{
  const IcnTheory *theory = curve->theory;
  g_autofree char *zero_load = icn_metric_words_format (theory->zero_load_cycles, 2);
  g_autofree char *bottleneck = icn_sweep_words_bottleneck (curve->setup, theory->loads);
  g_autofree char *saturation = icn_sweep_words_saturation (curve);
  g_autofree char *peak = icn_metric_words_format (icn_curve_find_peak (curve), 3);
  g_auto (IcnMetricWords) bound = icn_metric_words_describe_bound (curve->setup, theory->loads);

  icn_json_set_number (object, "zero_load_latency", theory->zero_load_cycles);
  icn_json_set_number (object, "saturation", icn_curve_find_saturation (curve));
  icn_json_set_number (object, "lost_share", icn_curve_find_lost_share (curve));
  icn_json_set_number (object, "highest_accepted", icn_curve_find_peak (curve));
  icn_json_set_number (object, "ideal_throughput", theory->bound);

  JsonArray *channels = icn_json_add_array (object, "bottleneck");
  for (guint i = 0; theory->loads != NULL && i < theory->loads->bottleneck->len; i++)
    {
      const IcnChannel *channel =
          &curve->setup->network->channels[g_array_index (theory->loads->bottleneck, guint32, i)];
      JsonObject *ends = icn_json_append_object (channels);

      icn_json_set_number (ends, "from", channel->from != ICN_NONE ? (double) channel->from : NAN);
      icn_json_set_number (ends, "to", channel->to != ICN_NONE ? (double) channel->to : NAN);
      icn_json_set_number (ends, "terminal",
                           channel->terminal != ICN_NONE ? (double) channel->terminal : NAN);
    }
  ICN_REPORT_ROW (report, _ ("Saturation"), saturation);
  ICN_REPORT_ROW (report, _ ("Highest accepted"), peak);
  icn_report_add_fact (report, _ ("Zero-load latency"), _ ("%s cycles"), zero_load);
  icn_report_add_fact (report, bound.title, "%s  %s", bound.value,
                       bottleneck != NULL ? bottleneck : bound.source);
}

/* The curves side by side, last, where a terminal leaves them on show. */
static void
add_summary (const GPtrArray *curves, IcnReport *report)
{
  for (guint i = 0; i < curves->len; i++)
    if (((const IcnCurve *) curves->pdata[i])->setup->experiment != ICN_EXPERIMENT_LOAD)
      return;
  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, _ ("Curve"), _ ("Zero-load latency"), _ ("Highest accepted"),
                  _ ("Ideal throughput"), _ ("Saturation"));
  for (guint i = 0; i < curves->len; i++)
    {
      const IcnCurve *curve = curves->pdata[i];
      g_autofree char *latency = icn_metric_words_format (curve->theory->zero_load_cycles, 2);
      g_autofree char *peak = icn_metric_words_format (icn_curve_find_peak (curve), 3);
      g_autofree char *bound = icn_metric_words_format (curve->theory->bound, 3);
      g_autofree char *saturation = icn_sweep_words_saturation (curve);

      ICN_REPORT_ROW (report, curve->label, latency, peak, bound, saturation);
    }
}

void
icn_sweep_report_add (const IcnSweep *sweep, IcnReport *report)
{
  JsonArray *curves = icn_json_add_array (report->json, "curves");
  g_autofree char *method = icn_sweep_words_method (sweep->curves);

  for (guint i = 0; i < sweep->curves->len; i++)
    {
      const IcnCurve *curve = sweep->curves->pdata[i];
      JsonObject *object = icn_json_append_object (curves);

      json_object_set_string_member (object, "label", curve->label);

      JsonObject *keys = icn_json_add_object (object, "keys");
      for (guint k = 0; k < sweep->variations->len; k++)
        {
          const IcnParam *param = ((const IcnVariation *) sweep->variations->pdata[k])->param;
          g_autofree char *text = icn_setup_resolve (curve->setup, param);

          json_object_set_string_member (keys, param->key, text);
        }
      json_object_set_string_member (
          object, "experiment",
          icn_param_get_choice (&icn_param_experiment, curve->setup->experiment).id);
      if (curve->setup->experiment != ICN_EXPERIMENT_LOAD)
        {
          icn_speedup_report_add (curve, object, report);
          continue;
        }
      icn_report_add_paragraph (report, curve->label);
      add_theory (curve, object, report);
      icn_report_add_paragraph (report, NULL);
      ICN_REPORT_ROW (report, _ ("Load"), _ ("Accepted"), _ ("Mean latency"),
                      icn_curve_drops (curve) ? _ ("Lost") : _ ("Undelivered"),
                      _ ("99th percentile"), icn_curve_drops (curve) ? _ ("Patel") : _ ("M/D/1"),
                      _ ("Status"));

      JsonArray *points = icn_json_add_array (object, "points");
      for (guint k = 0; k < curve->readings->len; k++)
        add_point (curve, curve->readings->pdata[k], icn_json_append_object (points), report);
    }
  if (sweep->curves->len > 1)
    add_summary (sweep->curves, report);
  icn_report_add_paragraph (report, method);
}

void
icn_sweep_report_remark (const IcnSweep *sweep)
{
  const IcnSetup *first = ((const IcnCurve *) sweep->curves->pdata[0])->setup;
  g_auto (GStrv) idle = icn_setup_list_idle_keys (first);
  g_autoptr (GPtrArray) always = g_ptr_array_new ();

  for (guint i = 0; idle[i] != NULL; i++)
    {
      gboolean everywhere = TRUE;

      for (guint k = 1; k < sweep->curves->len && everywhere; k++)
        {
          g_auto (GStrv) others =
              icn_setup_list_idle_keys (((const IcnCurve *) sweep->curves->pdata[k])->setup);

          everywhere = g_strv_contains ((const char *const *) others, idle[i]);
        }
      if (everywhere)
        g_ptr_array_add (always, idle[i]);
    }
  g_ptr_array_add (always, NULL);
  icn_print_remarks (first, (const char *const *) always->pdata);
  if (sweep->made_program)
    g_printerr ("icn: %s\n",
                _ ("The scenario has no program, so the speedup is that of an all-reduce."));
  if (sweep->made_uniform)
    g_printerr (
        "icn: %s\n",
        _ ("The scenario has no traffic pattern, so the sweep sends uniform traffic in place of its packets."));
}

guint
icn_sweep_report_find_chart (const IcnSweep *sweep, const IcnValues *extras, GError **error)
{
  return icn_view_state_find_chart (((const IcnCurve *) sweep->curves->pdata[0])->setup->experiment,
                                    extras, error);
}

gboolean
icn_sweep_report_plot (const IcnSweep *sweep, const IcnValues *scenario, const IcnValues *extras,
                       const char *path, JsonObject *json, GError **error)
{
  const IcnSetup *first = ((const IcnCurve *) sweep->curves->pdata[0])->setup;
  const IcnViewState view_state = { .view = &icn_view_charts,
                                    .chart = icn_sweep_report_find_chart (sweep, extras, NULL),
                                    .theory = icn_values_get_boolean (extras, &icn_param_theory),
                                    .logarithmic =
                                        icn_values_get_boolean (extras, &icn_param_log) };
  const IcnCharts charts = { sweep->curves,        view_state.chart,  ICN_NONE,
                             first->traffic->load, view_state.theory, view_state.logarithmic };
  g_autoptr (IcnPicture) picture = icn_figure_draw (&(IcnFigureRequest){
      .state = view_state, .charts = charts, .options = icn_page_options_read (extras) });
  /* A sweep can be sound though its scenario is whole only with one of the varied values. */
  g_autoptr (IcnSetup) whole = icn_setup_new (scenario, first, NULL);

  if (json != NULL)
    icn_json_describe_figure (json, picture, path);
  return icn_figure_output_save (
      picture, &(IcnFigureSource){ whole != NULL ? whole : first, &view_state, extras, FALSE },
      path, error);
}
