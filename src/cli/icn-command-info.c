/* icn info: a network's static metrics. */
#include <math.h>

#include "cli/icn-command.h"
#include "engine/analysis/icn-channel-load.h"
#include "engine/base/icn-language.h"
#include "engine/verdict/icn-headline-words.h"
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-route-count-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"
#include "session/panels/icn-panels.h"
#include "session/words/icn-run-words.h"

static const char *const fields[ICN_N_METRICS] = {
  [ICN_METRIC_LINKS] = "links",
  [ICN_METRIC_DEGREE] = "max_degree",
  [ICN_METRIC_DIAMETER] = "diameter",
  [ICN_METRIC_MEAN_DISTANCE] = "mean_distance",
  [ICN_METRIC_BISECTION] = "bisection",
  [ICN_METRIC_LINK_CONNECTIVITY] = "link_connectivity",
  [ICN_METRIC_NODE_CONNECTIVITY] = "node_connectivity",
};

static void
add_metrics (const IcnMetrics *metrics, IcnReport *report)
{
  for (IcnMetricId id = 0; id < ICN_N_METRICS; id++)
    {
      const IcnMetric *metric = &metrics->metrics[id];
      const double value = metric->method == ICN_METHOD_UNKNOWN ? NAN : metric->value;
      g_auto (IcnMetricWords) words = icn_metric_words_describe (metrics, id);

      if (id == ICN_METRIC_BISECTION)
        {
          JsonObject *bisection = icn_json_add_object (report->json, fields[id]);

          icn_json_set_number (bisection, "links", value);
          json_object_set_boolean_member (bisection, "exact",
                                          metric->method == ICN_METHOD_FORMULA
                                              || metric->method == ICN_METHOD_SEARCH);
        }
      else
        icn_json_set_number (report->json, fields[id], value);
      ICN_REPORT_ROW (report, words.title, words.value, words.meaning);
      if (words.source[0] != '\0')
        ICN_REPORT_ROW (report, "", "", words.source);
    }

  JsonObject *formulas = icn_json_add_object (report->json, "formulas");
  for (IcnMetricId id = 0; id < ICN_N_METRICS; id++)
    json_object_set_string_member (formulas, fields[id], metrics->metrics[id].formula);
}

static gpointer
seek_proof (gpointer setup)
{
  return icn_verdict_new (setup, ICN_EFFORT_PROOF, NULL);
}

static void
add_bound (const IcnSetup *setup, IcnReport *report)
{
  if (icn_setup_refuses (setup, ICN_RESULT_BOUND))
    {
      json_object_set_null_member (report->json, "ideal_throughput");
      return;
    }

  g_autoptr (IcnChannelLoad) loads = icn_setup_find_channel_loads (setup, NULL);
  g_auto (IcnMetricWords) words = icn_metric_words_describe_bound (setup, loads);

  icn_json_set_number (report->json, "ideal_throughput", loads != NULL ? loads->bound : NAN);
  icn_json_set_number (report->json, "lost_share", loads != NULL ? loads->lost_share : NAN);
  ICN_REPORT_ROW (report, words.title, words.value, words.meaning);
  ICN_REPORT_ROW (report, "", "", words.source);
}

/* Each of the two analyses follows every route, so they run side by side. */
static void
add_routing (const IcnSetup *setup, IcnReport *report)
{
  if (icn_setup_refuses (setup, ICN_RESULT_VERDICT))
    {
      add_bound (setup, report);
      json_object_set_null_member (report->json, "routing");
      icn_json_set_number (report->json, "vcs", setup->routing->n_vcs);
      json_object_set_null_member (report->json, "dependency_cycle");
      return;
    }

  GThread *thread = g_thread_new ("proof", seek_proof, (gpointer) setup);

  add_bound (setup, report);

  g_autoptr (IcnVerdict) verdict = g_thread_join (thread);
  const IcnDependencies *dependencies = verdict->dependencies;
  g_autofree char *gist = icn_verdict_words_gist (verdict);
  g_autofree char *routing = icn_run_words_value (setup, &icn_param_routing);

  json_object_set_string_member (report->json, "routing", setup->routing->kind->id);
  icn_json_set_number (report->json, "vcs", setup->routing->n_vcs);
  if (dependencies == NULL)
    json_object_set_null_member (report->json, "dependency_cycle");
  else
    json_object_set_boolean_member (report->json, "dependency_cycle", dependencies->cycle != NULL);
  icn_report_add_paragraph (report, NULL);
  icn_report_add_fact (
      report, _ ("Routing"),
      ngettext ("%s, on %u virtual channel", "%s, on %u virtual channels", setup->routing->n_vcs),
      routing, setup->routing->n_vcs);
  if (verdict->kind == ICN_VERDICT_UNPROVEN && !verdict->too_large)
    icn_report_add_fact (report, "", "%s",
                         _ ("It is not proven deadlock-free. “icn check” looks for a deadlock."));
  else
    {
      g_autofree char *headline = icn_headline_words_title (verdict, setup);
      g_autofree char *judgement = icn_language_lead (headline, gist);

      icn_report_add_fact (report, "", "%s", judgement);
    }

  g_autofree char *reconstruction = icn_run_words_reconstruction (setup);
  if (reconstruction != NULL)
    icn_report_add_paragraph (report, reconstruction);
}

static gpointer
count_routes (gpointer setup)
{
  return icn_route_counts_find (setup, NULL);
}

static void
add_route_counts (const IcnSetup *setup, const IcnChannelLoad *counts, IcnReport *report)
{
  const IcnNetwork *network = setup->network;
  JsonObject *object = icn_json_add_object (report->json, "routes_per_link");
  JsonArray *ranking = json_array_new ();
  g_autofree char *summary = icn_route_count_words_summary (counts);

  icn_json_set_number (object, "max", counts->loads[g_array_index (counts->ranking, guint32, 0)]);
  icn_json_set_number (object, "mean", counts->mean);
  icn_json_set_number (object, "unused", counts->n_unused);
  json_object_set_array_member (object, "ranking", ranking);
  icn_report_add_paragraph (report, summary);
  for (guint i = 0; i < (report->wants_json ? counts->ranking->len
                                            : MIN (counts->ranking->len, ICN_RANKED_LINKS));
       i++)
    {
      const guint32 channel = g_array_index (counts->ranking, guint32, i);
      g_autofree char *from = icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER,
                                                 network->channels[channel].from);
      g_autofree char *to = icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER,
                                               network->channels[channel].to);
      g_autofree char *name = icn_words_channel (setup, channel);
      g_autofree char *routes = icn_route_count_words_number (counts->loads[channel]);
      g_autofree char *ports = icn_route_count_words_ports (network, channel);
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "from", from);
      json_object_set_string_member (item, "to", to);
      icn_json_set_number (item, "port",
                           network->ports != NULL ? (double) network->ports[channel] : NAN);
      icn_json_set_number (item, "routes", counts->loads[channel]);
      json_array_add_object_element (ranking, item);
      ICN_REPORT_ROW (report, name, routes, ports != NULL ? ports : "");
    }
}

static IcnExit
run_info (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnSetup *setup = call->setup;
  GThread *counting = g_thread_new ("routes", count_routes, (gpointer) setup);
  g_autoptr (IcnMetrics) metrics = icn_setup_measure (setup, NULL);
  const guint n_hosts = setup->network->n_hosts;
  g_autofree char *title = icn_setup_make_title (setup);
  g_autofree char *terminals = g_strdup_printf ("%u", setup->network->n_terminals);
  g_autofree char *routers = g_strdup_printf ("%u", setup->network->n_routers);

  json_object_set_string_member (report->json, "topology", setup->topology->id);
  icn_json_set_number (report->json, "terminals", setup->network->n_terminals);
  icn_json_set_number (report->json, "routers", setup->network->n_routers);
  json_object_set_boolean_member (report->json, "connected", metrics->connected);
  icn_report_add_paragraph (report, title);
  icn_report_add_paragraph (report, NULL);
  icn_json_set_number (report->json, "hosts", n_hosts > 0 ? (double) n_hosts : NAN);
  if (n_hosts > 0)
    icn_report_add_fact (report, _ ("Hosts"), "%u", n_hosts);
  ICN_REPORT_ROW (report, _ ("Terminals"), terminals, "");
  ICN_REPORT_ROW (report, _ ("Routers"), routers, "");
  ICN_REPORT_ROW (report, _ ("Connected"), metrics->connected ? _ ("yes") : _ ("no"), "");
  add_metrics (metrics, report);
  add_routing (setup, report);

  g_autoptr (IcnChannelLoad) counts = g_thread_join (counting);
  icn_report_add_refusal (
      report, setup, ICN_RESULT_CUTS | ICN_RESULT_PATHS | ICN_RESULT_VERDICT | ICN_RESULT_BOUND);
  if (counts != NULL && !icn_setup_refuses (setup, ICN_RESULT_PATHS))
    add_route_counts (setup, counts, report);

  g_autoptr (IcnRows) overlays = icn_rows_new (0);

  icn_overlay_rows_add_shown (overlays, setup);
  icn_report_add_rows (report, overlays);
  if (setup->faults->len > 0)
    icn_report_add_paragraph (
        report, _ ("From “Connected” on, the figures leave out the failed links and routers."));
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_info = {
  .id = "info",
  .usage = N_ ("[FILE] [key=value ...]"),
  .summary = N_ ("Measure a network: degree, diameter, bisection and more"),
  .results = ICN_RESULT_STRUCTURE,
  .run = run_info,
};
