/* The rows that the Metrics panel shares with icn info and icn run. */
#include "figure/words/icn-route-count-words.h"
#include "figure/words/icn-words.h"
#include "session/panels/icn-panels.h"
#include "session/rows/icn-measure-rows.h"

void
icn_rows_add_network (IcnRows *rows, IcnResults *results)
{
  icn_rows_add_topic (rows, "", &icn_topic_network,
                      &(IcnMeasureQuery){ results, .focus = ICN_NO_FOCUS });
  if (icn_results_get_setup (results)->faults->len > 0)
    icn_rows_add_note (
        rows,
        _ ("The counts of terminals and routers include failed ones. The other figures leave out the failed links and routers."));
}

static GVariant *
describe_link (const IcnNetwork *network, guint32 channel, double routes)
{
  g_autofree char *from = icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER,
                                             network->channels[channel].from);
  g_autofree char *to = icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER,
                                           network->channels[channel].to);

  return icn_data_object ("from", icn_data_string (from), "to", icn_data_string (to), "port",
                          network->ports != NULL ? icn_data_number (network->ports[channel]) : NULL,
                          "routes", icn_data_number (routes), NULL);
}

void
icn_rows_add_route_counts (IcnRows *rows, const IcnSetup *setup, const IcnChannelLoad *counts)
{
  const GArray *ranking = counts->ranking;

  icn_rows_add_heading (rows, _ ("Routes per link"));
  icn_rows_take_note (rows, icn_route_count_words_summary (counts));
  icn_rows_add_field (
      rows, "routes_per_link",
      icn_data_object ("max", icn_data_number (counts->loads[g_array_index (ranking, guint32, 0)]),
                       "mean", icn_data_number (counts->mean), "unused",
                       icn_data_number (counts->n_unused), NULL));
  for (guint i = 0; i < ranking->len && (i < ICN_RANKED_LINKS || icn_rows_are_printed (rows)); i++)
    {
      const guint32 channel = g_array_index (ranking, guint32, i);
      g_autofree char *name = icn_words_channel (setup, channel);
      g_autofree char *ports = icn_route_count_words_ports (setup->network, channel);
      g_autofree char *routes = icn_route_count_words_number (counts->loads[channel]);

      ICN_ROWS_ADD (rows, .kind = i < ICN_RANKED_LINKS ? ICN_ROW_ITEM : ICN_ROW_FIELD,
                    .id = "routes_per_link.ranking[]",
                    .data = describe_link (setup->network, channel, counts->loads[channel]),
                    .title = name, .subtitle = ports, .value = routes, .action = "win.select",
                    .parameter =
                        icn_rows_wrap_target ((IcnTarget){ ICN_TARGET_CHANNEL, 0, channel }));
    }
  icn_rows_add_more (rows, ranking->len, MIN (ranking->len, ICN_RANKED_LINKS));
}

void
icn_rows_add_run (IcnRows *rows, const char *prefix, IcnResults *results, const IcnSim *sim,
                  gboolean counts_all_packets)
{
  const IcnSimConfig *config = icn_sim_get_config (sim);
  if (counts_all_packets || (config->measure_from == 0 && config->measure_until == ICN_NONE))
    icn_rows_add_heading (rows, _ ("Since cycle 0"));
  else if (config->measure_until == ICN_NONE)
    icn_rows_take_heading (
        rows, g_strdup_printf (_ ("Measured: from cycle %u on"), config->measure_from));
  else
    icn_rows_take_heading (rows, g_strdup_printf (_ ("Measured: cycles %u to %u"),
                                                  config->measure_from, config->measure_until - 1));
  icn_rows_add_topic (rows, prefix, &icn_topic_run,
                      &(IcnMeasureQuery){ results, ICN_NO_FOCUS, NULL, sim, counts_all_packets });
}

void
icn_rows_add_usage (IcnRows *rows, IcnResults *results, const IcnSim *sim)
{
  icn_rows_add_heading (rows, _ (icn_topic_usage.title));
  icn_rows_add_topic (rows, "", &icn_topic_usage,
                      &(IcnMeasureQuery){ results, ICN_NO_FOCUS, NULL, sim, TRUE });
}
