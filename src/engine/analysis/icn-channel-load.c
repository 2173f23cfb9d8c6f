#include "engine/analysis/icn-channel-load.h"

#include <math.h>

#include "engine/routing/icn-route-graph.h"

#define ROUNDING 1e-9

/* A flow into a store uses a terminal's channel, so it is subtracted from the delivered flits. */
static void
add_store_flow (IcnChannelLoad *self, const IcnNetwork *network, guint32 arrival, double flow)
{
  const IcnTerminal *store =
      &network->terminals[network->routers[network->channels[arrival].to].terminal];

  self->loads[store->ejection] += flow;
  self->loads[store->injection] += flow;
  self->delivered -= flow;
}

/* Adds to the loads the flits per cycle that go to the graph's destination at a load of 1. If
 * @traffic is NULL, every other terminal sends one flit per cycle. */
static void
add_flows (IcnChannelLoad *self, IcnRouteGraph *graph, const IcnTraffic *traffic, GArray *flows)
{
  const IcnNetwork *network = graph->routing->network;
  double *loads = self->loads;

  g_array_set_size (flows, 0);
  for (guint32 source = 0; source < network->n_terminals; source++)
    {
      const double share = traffic != NULL
                               ? icn_traffic_get_share (traffic, source, graph->destination)
                               : source != graph->destination;

      if (share == 0
          || !icn_routing_reaches (graph->routing, source, graph->destination, graph->candidates))
        continue;

      const guint32 first = icn_route_graph_add_source (graph, source);
      if (flows->len < graph->states.length)
        g_array_set_size (flows, 2 * graph->states.length);
      g_array_index (flows, double, first) += share;
      loads[network->terminals[source].injection] += share;
    }
  for (guint i = graph->order.length; i-- > 0;)
    {
      const guint32 index = icn_list_get_index (&graph->order, i);
      const IcnRouteState *state = icn_route_graph_get_state (graph, index);
      const double flow = g_array_index (flows, double, index);

      loads[state->channel] += network->channels[state->channel].from != ICN_NONE ? flow : 0;
      for (guint k = 0; k < state->n_hops; k++)
        {
          const IcnRouteHop *hop = icn_route_graph_get_hop (graph, state, k);

          g_array_index (flows, double, hop->to) += flow * hop->chance;
          if (hop->kind == ICN_HOP_ABSORBED)
            add_store_flow (self, network, state->channel, flow * hop->chance);
        }
    }
}

static void
find_bottleneck (IcnChannelLoad *self, const IcnNetwork *network)
{
  double busiest = 0;
  double busiest_link = 0;

  for (guint c = 0; c < network->n_channels; c++)
    {
      busiest = fmax (busiest, self->loads[c]);
      busiest_link =
          fmax (busiest_link, network->channels[c].link != ICN_NONE ? self->loads[c] : 0);
      self->delivered += c >= network->n_inputs ? self->loads[c] : 0;
    }

  const double arriving_share = self->delivered / network->n_terminals;
  self->lost_share = arriving_share < 1 - ROUNDING ? 1 - arriving_share : 0;
  self->full_load = 1 / fmax (network->shared_medium ? self->delivered : busiest, 1);
  self->bound = self->delivered > ROUNDING ? self->full_load * (1 - self->lost_share) : NAN;

  /* If packets are lost, it is possible that no channel is full even at a load of 1. */
  const double least = fmax (busiest, 1) * (1 - ROUNDING);
  for (guint32 c = 0; c < network->n_channels && !network->shared_medium; c++)
    if (self->loads[c] >= least && (busiest_link < least || network->channels[c].link != ICN_NONE))
      g_array_append_val (self->bottleneck, c);
}

static IcnChannelLoad *
add_all_flows (const IcnRouting *routing, const IcnTraffic *traffic, double max_work,
               GCancellable *cancellable)
{
  const IcnNetwork *network = routing->network;

  if (icn_route_graph_estimate_work (routing) > max_work)
    return NULL;

  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  g_autoptr (GArray) flows = g_array_new (FALSE, TRUE, sizeof (double));
  g_autoptr (IcnChannelLoad) self = g_new (IcnChannelLoad, 1);

  *self = (IcnChannelLoad){ .n_channels = network->n_channels,
                            .loads = g_new0 (double, network->n_channels),
                            .bottleneck = g_array_new (FALSE, FALSE, sizeof (guint32)),
                            .shared_medium = network->shared_medium };
  for (guint32 destination = 0; destination < network->n_terminals; destination++)
    {
      icn_route_graph_reset (graph, destination);
      add_flows (self, graph, traffic, flows);
      if (g_cancellable_is_cancelled (cancellable)
          || icn_route_graph_is_past_budget (graph, max_work))
        return NULL;
    }
  return g_steal_pointer (&self);
}

IcnChannelLoad *
icn_channel_load_new (const IcnRouting *routing, const IcnTraffic *traffic, double max_work,
                      GCancellable *cancellable)
{
  IcnChannelLoad *self =
      routing->adaptive || routing->kind->choose != NULL || traffic->pattern == NULL
          ? NULL
          : add_all_flows (routing, traffic, max_work, cancellable);

  if (self != NULL)
    find_bottleneck (self, routing->network);
  return self;
}

static int
compare_loads (gconstpointer a, gconstpointer b, gpointer loads)
{
  const double first = ((const double *) loads)[*(const guint32 *) a];
  const double second = ((const double *) loads)[*(const guint32 *) b];

  return (first < second) - (first > second);
}

IcnChannelLoad *
icn_channel_load_count_routes (const IcnRouting *routing, double max_work,
                               GCancellable *cancellable)
{
  IcnChannelLoad *self = add_all_flows (routing, NULL, max_work, cancellable);
  double total = 0;
  double most = 0;

  if (self == NULL)
    return NULL;
  self->ranking = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint32 c = 0; c < self->n_channels; c++)
    if (routing->network->channels[c].link != ICN_NONE)
      {
        g_array_append_val (self->ranking, c);
        total += self->loads[c];
        most = fmax (most, self->loads[c]);
        self->n_unused += self->loads[c] == 0;
      }
  g_array_sort_with_data (self->ranking, compare_loads, self->loads);
  self->mean = total / MAX (self->ranking->len, 1);
  for (guint i = 0; i < self->ranking->len && most > 0; i++)
    if (self->loads[g_array_index (self->ranking, guint32, i)] >= most * (1 - ROUNDING))
      g_array_append_val (self->bottleneck, g_array_index (self->ranking, guint32, i));
  return self;
}

void
icn_channel_load_free (IcnChannelLoad *self)
{
  g_free (self->loads);
  g_array_unref (self->bottleneck);
  g_clear_pointer (&self->ranking, g_array_unref);
  g_free (self);
}

double
icn_channel_load_estimate_wait (const IcnChannelLoad *self, double load, double packet_flits)
{
  const double *loads = self->shared_medium ? &self->delivered : self->loads;
  double wait = 0;

  if (load >= self->full_load * (1 - ROUNDING))
    return INFINITY;
  for (guint c = 0; c < (self->shared_medium ? 1 : self->n_channels); c++)
    wait += loads[c] * (load * loads[c]) / (1 - load * loads[c]);
  return wait / self->delivered * packet_flits / 2;
}
