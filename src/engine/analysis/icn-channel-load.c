#include "engine/analysis/icn-channel-load.h"

#include <math.h>

#include "engine/routing/icn-route-graph.h"

static void
add_store_flow (const IcnNetwork *network, guint32 arrival, double flow, double *loads)
{
  const IcnTerminal *store =
      &network->terminals[network->routers[network->channels[arrival].to].terminal];

  loads[store->ejection] += flow;
  loads[store->injection] += flow;
}

/* Adds to @loads the flits a cycle that go to the graph's destination, at a load of 1. */
static void
add_flows (IcnRouteGraph *graph, const IcnTraffic *traffic, GArray *flows, double *loads)
{
  g_array_set_size (flows, 0);
  for (guint32 source = 0; source < traffic->network->n_terminals; source++)
    {
      const double share = icn_traffic_get_share (traffic, source, graph->destination);

      if (share == 0
          || !icn_routing_reaches (graph->routing, source, graph->destination, graph->candidates))
        continue;

      const guint32 first = icn_route_graph_add_source (graph, source);
      if (flows->len < graph->states.length)
        g_array_set_size (flows, 2 * graph->states.length);
      g_array_index (flows, double, first) = share;
    }
  for (guint i = graph->order.length; i-- > 0;)
    {
      const guint32 index = icn_list_get_index (&graph->order, i);
      const IcnRouteState *state = icn_route_graph_get_state (graph, index);
      const double flow = g_array_index (flows, double, index);

      loads[state->channel] += flow;
      for (guint k = 0; k < state->n_hops; k++)
        {
          const IcnRouteHop *hop = icn_route_graph_get_hop (graph, state, k);

          g_array_index (flows, double, hop->to) += flow * hop->chance;
          if (hop->kind == ICN_HOP_ABSORBED)
            add_store_flow (graph->routing->network, state->channel, flow * hop->chance, loads);
        }
    }
}

double
icn_channel_load_find_ideal_throughput (const IcnRouting *routing, const IcnTraffic *traffic,
                                        double max_work, GCancellable *cancellable)
{
  const IcnNetwork *network = routing->network;

  if (routing->adaptive || routing->kind->choose != NULL || traffic->pattern == NULL
      || icn_route_graph_estimate_work (routing) > max_work)
    return NAN;

  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  g_autoptr (GArray) flows = g_array_new (FALSE, TRUE, sizeof (double));
  g_autofree double *loads = g_new0 (double, network->n_channels);
  for (guint32 destination = 0; destination < network->n_terminals; destination++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NAN;
      icn_route_graph_reset (graph, destination);
      add_flows (graph, traffic, flows, loads);
      if (icn_route_graph_is_past_budget (graph, max_work))
        return NAN;
    }

  double busiest = 0;
  double delivered = 0;
  for (guint c = 0; c < network->n_channels; c++)
    {
      busiest = fmax (busiest, loads[c]);
      delivered += c >= network->n_inputs ? loads[c] : 0;
    }
  return busiest > 0 ? 1 / (network->shared_medium ? delivered : busiest) : INFINITY;
}
