#include "engine/analysis/icn-route.h"

IcnRoute *
icn_route_new (const IcnRouteGraph *graph, const GArray *states)
{
  const IcnRouteState *first =
      icn_route_graph_get_state (graph, g_array_index (states, guint32, 0));
  IcnRoute *self = g_new (IcnRoute, 1);

  self->source = graph->routing->network->channels[first->channel].terminal;
  self->destination = graph->destination;
  self->resources = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint i = 0; i < states->len; i++)
    {
      const guint32 resource = icn_route_get_resource (
          graph->routing, icn_route_graph_get_state (graph, g_array_index (states, guint32, i)));

      if (resource != ICN_NONE)
        g_array_append_val (self->resources, resource);
    }
  return self;
}

IcnRoute *
icn_route_new_through (const IcnRouteGraph *graph, const GArray *states, guint *n_hops_before)
{
  g_autoptr (GArray) whole =
      icn_route_graph_trace (graph, ICN_NONE, g_array_index (states, guint32, 0));
  g_autoptr (GArray) rest =
      icn_route_graph_trace (graph, g_array_index (states, guint32, states->len - 1), ICN_NONE);

  g_array_append_vals (whole, &g_array_index (states, guint32, 1), states->len - 1);
  if (n_hops_before != NULL)
    *n_hops_before = whole->len - 1;
  if (rest != NULL)
    g_array_append_vals (whole, &g_array_index (rest, guint32, 1), rest->len - 1);
  return icn_route_new (graph, whole);
}

static IcnRoute *
find_cause_in (const IcnRouteGraph *graph, IcnArc arc)
{
  for (guint32 i = 0; i < graph->states.length; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (graph, i);

      for (guint hop = 0;
           hop < state->n_hops && icn_route_get_resource (graph->routing, state) == arc.from; hop++)
        {
          const guint32 next = icn_route_graph_get_hop (graph, state, hop)->to;

          if (icn_route_get_resource (graph->routing, icn_route_graph_get_state (graph, next))
              != arc.to)
            continue;

          g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (guint32));

          g_array_append_vals (states, (const guint32[]){ i, next }, 2);
          return icn_route_new_through (graph, states, NULL);
        }
    }
  return NULL;
}

static int
compare_nearness (gconstpointer a, gconstpointer b)
{
  const IcnArc *first = a;
  const IcnArc *second = b;

  return (first->from > second->from) - (first->from < second->from);
}

/* The destinations that are nearest to the end of the arc are tried first. */
IcnRoute *
icn_route_find_cause (const IcnRouting *routing, IcnArc arc)
{
  const IcnNetwork *network = routing->network;
  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  g_autoptr (GArray) ranking =
      g_array_new (FALSE, FALSE, sizeof (IcnArc)); /* hops, and the terminal */
  g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) network->n_routers);
  IcnRoute *route = NULL;

  icn_network_measure_hops_to (network, NULL, network->channels[arc.to / routing->n_classes].to,
                               hops, hops + network->n_routers);
  for (guint32 t = 0; t < network->n_terminals; t++)
    g_array_append_vals (ranking, &(IcnArc){ hops[network->terminals[t].exit_router], t }, 1);
  g_array_sort (ranking, compare_nearness);
  for (guint i = 0; i < ranking->len && route == NULL; i++)
    {
      icn_route_graph_reset (graph, g_array_index (ranking, IcnArc, i).to);
      icn_route_graph_add_senders (graph);
      route = find_cause_in (graph, arc);
    }
  return route;
}

IcnRoute *
icn_route_new_along_cycle (const IcnRouting *routing, const GArray *cycle, guint first,
                           guint n_hops)
{
  const IcnNetwork *network = routing->network;
  g_autoptr (IcnRoute) self = g_new (IcnRoute, 1);

  self->resources = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint hop = 0; hop < n_hops; hop++)
    g_array_append_val (self->resources,
                        g_array_index (cycle, guint32, (first + hop) % cycle->len));
  const guint32 *resources = &g_array_index (self->resources, guint32, 0);
  const guint32 start = icn_resource_get_channel (routing, resources[0])->from;
  const guint32 end = icn_resource_get_channel (routing, resources[n_hops - 1])->to;
  self->source = network->routers[start].terminal;
  self->destination = network->routers[end].terminal;
  return self->source != ICN_NONE && self->destination != ICN_NONE ? g_steal_pointer (&self) : NULL;
}

void
icn_route_free (IcnRoute *self)
{
  g_array_unref (self->resources);
  g_free (self);
}

GArray *
icn_route_list_routers (const IcnRoute *self, const IcnRouting *routing)
{
  GArray *routers = g_array_new (FALSE, FALSE, sizeof (guint32));

  g_array_append_val (routers, routing->network->terminals[self->source].entry_router);
  for (guint i = 0; i < self->resources->len; i++)
    g_array_append_val (
        routers,
        icn_resource_get_channel (routing, g_array_index (self->resources, guint32, i))->to);
  return routers;
}
