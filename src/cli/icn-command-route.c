/* icn route: every path that the routing allows between two terminals. */
#include <math.h>

#include "cli/icn-command.h"
#include "engine/analysis/icn-bnr.h"
#include "engine/base/icn-number-words.h"
#include "engine/sim/icn-lone-packet.h"
#include "figure/views/icn-view-state.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

static void
add_paths (const IcnSetup *setup, const IcnPaths *paths, IcnReport *report)
{
  JsonArray *numbered = icn_json_add_array (report->json, "paths");
  JsonArray *labelled = icn_json_add_array (report->json, "labels");
  JsonArray *latencies = icn_json_add_array (report->json, "latencies");
  const gboolean timed = !icn_setup_refuses (setup, ICN_RESULT_ZERO_LOAD);

  for (guint i = 0; i < paths->paths->len; i++)
    {
      const GArray *channels = paths->paths->pdata[i];
      const double latency = !timed ? NAN
                                    : (double) icn_lone_packet_predict_latency (
                                        &setup->config, &g_array_index (channels, guint32, 0),
                                        channels->len, setup->traffic->packet_flits);
      g_autoptr (GArray) routers = icn_paths_list_routers (paths, setup->network, i);
      g_autofree char *hops = g_strdup_printf ("%u", routers->len - 1);
      g_autofree char *cycles = icn_metric_words_format (latency, 0);
      g_autofree char *path = icn_words_path (setup, routers);
      JsonArray *labels = json_array_new ();

      for (guint k = 0; k < routers->len; k++)
        {
          g_autofree char *label = icn_labels_format (
              setup->network, setup->labels, ICN_NODE_ROUTER, g_array_index (routers, guint32, k));

          json_array_add_string_element (labels, label);
        }
      json_array_add_array_element (numbered, icn_json_new_numbers (routers));
      json_array_add_array_element (labelled, labels);
      json_array_add_element (latencies, icn_json_new_number (latency));
      if (i == 0)
        {
          icn_report_add_paragraph (report, NULL);
          ICN_REPORT_ROW (report, _ ("Hops"), _ ("Cycles alone"), _ ("Routers"));
        }
      ICN_REPORT_ROW (report, hops, cycles, path);
    }
}

static void
add_stray (const IcnSetup *setup, const IcnRoute *route, const char *field, const char *ending,
           IcnReport *report)
{
  json_object_set_null_member (report->json, field);
  if (route == NULL)
    return;

  g_autoptr (GArray) routers = icn_route_list_routers (route, setup->routing);
  g_autofree char *start = icn_verdict_words_route (setup, route);
  g_autofree char *sentence = g_strconcat (start, ending, NULL);

  json_object_set_array_member (report->json, field, icn_json_new_numbers (routers));
  icn_report_add_paragraph (report, sentence);
}

static IcnExit
run_route (const IcnCall *call, IcnReport *report, GError **error)
{
  const guint32 source = icn_view_state_find_node (call->setup, call->extras, &icn_param_from,
                                                   ICN_NODE_TERMINAL, error);
  const guint32 destination =
      source != ICN_NONE ? icn_view_state_find_node (call->setup, call->extras, &icn_param_to,
                                                     ICN_NODE_TERMINAL, error)
                         : ICN_NONE;

  if (destination == ICN_NONE)
    return ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnPaths) paths =
      icn_paths_new (icn_setup_get_last_routing (call->setup), source, destination);
  g_autofree char *summary = icn_words_paths (call->setup, paths);
  icn_json_set_number (report->json, "from", source);
  icn_json_set_number (report->json, "to", destination);
  icn_json_set_number (report->json, "path_count", paths->count);
  icn_report_add_paragraph (report, summary);
  add_paths (call->setup, paths, report);
  if (paths->count > paths->paths->len)
    {
      g_autofree char *remark = g_strdup_printf (_ ("These are the first %u."), paths->paths->len);

      icn_report_add_paragraph (report, remark);
    }
  icn_report_add_refusal (report, call->setup, ICN_RESULT_ZERO_LOAD);
  add_stray (call->setup, paths->dead_end, "dead_end", _ (", and no further."), report);
  add_stray (call->setup, paths->loop, "loop", _ (", and round again."), report);

  g_autoptr (GArray) bnr = icn_bnr_exists (call->setup->network)
                               ? icn_bnr_list_channels (call->setup->network, source, destination)
                               : NULL;

  icn_json_set_number (report->json, "bnr_channels", bnr != NULL ? (double) bnr->len : NAN);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_route = {
  .id = "route",
  .usage = N_ ("[FILE] from=A to=B [key=value ...]"),
  .summary = N_ ("List every path that the routing allows between two terminals"),
  .params = (const IcnParam *const[]){ &icn_param_from, &icn_param_to, NULL },
  .results = ICN_RESULT_PATHS,
  .run = run_route,
};
