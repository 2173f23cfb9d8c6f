/* icn info: a network's static metrics. */
#include <math.h>

#include "cli/icn-command.h"
#include "engine/base/icn-language.h"
#include "engine/verdict/icn-headline-words.h"
#include "figure/words/icn-verdict-words.h"
#include "session/panels/icn-panels.h"
#include "session/rows/icn-measure-rows.h"
#include "session/words/icn-run-words.h"

/* JSON gives each metric's formula, and says whether the bisection is exact. */
static void
add_methods (IcnRows *rows, const IcnMetrics *metrics)
{
  const IcnMetric *bisection = &metrics->metrics[ICN_METRIC_BISECTION];
  const gboolean known = bisection->method != ICN_METHOD_UNKNOWN;

  icn_rows_add_field (
      rows, "bisection",
      icn_data_object ("links", icn_data_number (known ? bisection->value : NAN), "exact",
                       icn_data_boolean (known && bisection->method != ICN_METHOD_BOUND), NULL));
  for (guint i = 0; i < icn_topic_network.n_measures; i++)
    {
      const IcnMeasure *measure = &icn_topic_network.measures[i];
      g_autofree char *field = icn_measure_make_field (measure);
      g_autofree char *id = g_strconcat ("formulas.", field, NULL);

      if (icn_measure_is_metric (measure))
        icn_rows_set_string (rows, id, metrics->metrics[measure->detail].formula);
    }
}

static char *
describe_verdict (const IcnVerdict *verdict, const IcnSetup *setup)
{
  if (verdict->kind == ICN_VERDICT_UNPROVEN && !verdict->too_large)
    return g_strdup (
        _ ("The routing is not proven deadlock-free. “icn check” looks for a deadlock."));

  g_autofree char *headline = icn_headline_words_title (verdict, setup);
  g_autofree char *gist = icn_verdict_words_gist (verdict);

  return icn_language_lead (headline, gist);
}

static void
add_routing (IcnRows *rows, const IcnSetup *setup, const IcnVerdict *verdict)
{
  const IcnDependencies *graph = verdict != NULL ? verdict->dependencies : NULL;

  icn_rows_add_field (rows, "routing",
                      verdict != NULL ? icn_data_string (setup->routing->kind->id) : NULL);
  icn_rows_set_number (rows, "vcs", setup->routing->n_vcs);
  icn_rows_add_field (rows, "dependency_cycle",
                      graph != NULL ? icn_data_boolean (graph->cycle != NULL) : NULL);
  if (verdict == NULL)
    return;

  g_autofree char *routing = icn_run_words_value (setup, &icn_param_routing);

  icn_rows_take_heading (rows, g_strdup_printf (ngettext ("Routing: %s, on %u virtual channel",
                                                          "Routing: %s, on %u virtual channels",
                                                          setup->routing->n_vcs),
                                                routing, setup->routing->n_vcs));
  icn_rows_take_note (rows, describe_verdict (verdict, setup));
  icn_rows_take_note (rows, icn_run_words_reconstruction (setup));
}

static IcnExit
run_info (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnSetup *setup = call->setup;
  g_autoptr (IcnRows) rows = icn_rows_new (0);
  g_autofree char *title = icn_setup_make_title (setup);

  icn_results_prepare (call->results,
                       (const IcnResultType *const[]){ &icn_result_metrics, &icn_result_proof,
                                                       &icn_result_channel_loads,
                                                       &icn_result_route_counts, NULL });

  const IcnChannelLoad *loads = icn_results_peek (call->results, &icn_result_channel_loads);
  const IcnChannelLoad *counts = icn_results_peek (call->results, &icn_result_route_counts);

  icn_report_add_paragraph (report, title);
  icn_rows_set_string (rows, "topology", setup->topology->id);
  icn_rows_add_network (rows, call->results);
  add_methods (rows, icn_results_peek (call->results, &icn_result_metrics));
  icn_rows_add_measure (rows, "", icn_measure_find ("ideal-throughput"),
                        &(IcnMeasureQuery){ call->results, .focus = ICN_NO_FOCUS });
  icn_rows_add_field (rows, "lost_share",
                      loads != NULL ? icn_data_number (loads->lost_share) : NULL);
  add_routing (rows, setup, icn_results_peek (call->results, &icn_result_proof));
  if (counts != NULL)
    icn_rows_add_route_counts (rows, setup, counts);
  icn_overlay_rows_add_shown (rows, setup);
  icn_rows_add_refusal (rows, setup,
                        ICN_RESULT_CUTS | ICN_RESULT_PATHS | ICN_RESULT_VERDICT | ICN_RESULT_BOUND);
  icn_report_add_rows (report, rows);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_info = {
  .id = "info",
  .usage = N_ ("[FILE] [key=value ...]"),
  .summary = N_ ("Measure a network: degree, diameter, bisection and more"),
  .results = ICN_RESULT_STRUCTURE,
  .run = run_info,
};
