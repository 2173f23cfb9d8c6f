#include "engine/analysis/icn-strays.h"

#define MAX_TRAFFIC_WORK 1000000 /* in a route graph's units */

/* A state loops if it leads to one that is not before it in the order, or to one that loops. */
guint8 *
icn_strays_mark (const IcnRouteGraph *graph)
{
  guint8 *marks = g_new0 (guint8, graph->states.length + 1);
  g_autofree guint8 *seen = g_new0 (guint8, graph->states.length + 1);
  gboolean changed = FALSE;

  do
    {
      changed = FALSE;
      for (guint i = 0; i < graph->order.length; i++)
        {
          const guint32 index = icn_list_get_index (&graph->order, i);
          const IcnRouteState *state = icn_route_graph_get_state (graph, index);
          guint mark = marks[index]
                       | (state->n_hops == 0 && !icn_route_graph_has_arrived (graph, state)
                              ? ICN_STRAY_DEAD_END
                              : 0);

          for (guint hop = 0; hop < state->n_hops; hop++)
            {
              const guint32 next = icn_route_graph_get_hop (graph, state, hop)->to;

              mark |= seen[next] ? marks[next] : ICN_STRAY_LOOP;
            }
          changed |= mark != marks[index];
          marks[index] = (guint8) mark;
          seen[index] = TRUE;
        }
    }
  while (changed && graph->loop_state != ICN_NONE);
  return marks;
}

IcnRoute *
icn_strays_trace (const IcnRouteGraph *graph, const guint8 *marks, guint32 first, IcnStray stray)
{
  g_autofree guint8 *seen = g_new0 (guint8, graph->states.length);
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (guint32));

  /* A depth-first search. It may have to backtrack only when it looks for a dead end. */
  for (g_array_append_val (states, first);;)
    {
      const guint32 index = g_array_index (states, guint32, states->len - 1);
      const IcnRouteState *state = icn_route_graph_get_state (graph, index);
      guint32 next = ICN_NONE;

      if (stray == ICN_STRAY_LOOP ? seen[index] : state->n_hops == 0)
        return icn_route_new (graph, states);
      seen[index] = TRUE;
      for (guint hop = state->n_hops; hop-- > 0;)
        {
          const guint32 to = icn_route_graph_get_hop (graph, state, hop)->to;

          if ((marks[to] & stray) && (stray == ICN_STRAY_LOOP || !seen[to]))
            next = to;
        }
      if (next != ICN_NONE)
        g_array_append_val (states, next);
      else
        g_array_set_size (states, states->len - 1);
    }
}

IcnRoute *
icn_strays_find (IcnRouteGraph *graph, IcnArc pair, IcnStray stray)
{
  const IcnTerminal *terminals = graph->routing->network->terminals;

  if (icn_routing_has_failed (graph->routing, terminals[pair.from].injection)
      || icn_routing_has_failed (graph->routing, terminals[pair.to].ejection))
    return NULL;
  icn_route_graph_reset (graph, pair.to);

  const guint32 first = icn_route_graph_add_source (graph, pair.from);
  g_autofree guint8 *marks = icn_strays_mark (graph);
  IcnRoute *route = marks[first] & stray ? icn_strays_trace (graph, marks, first, stray) : NULL;

  /* Another terminal of the same router may have stood in for the source. */
  if (route != NULL)
    route->source = pair.from;
  return route;
}

/* Returns the pairs as IcnArc. A pinned packet is left out, because its path is known to arrive. */
static GArray *
list_named_pairs (const IcnRouting *routing, const IcnTraffic *traffic)
{
  const IcnWorkload *workload = traffic->workload;
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint i = 0; i < traffic->script->len; i++)
    {
      const IcnScriptedPacket *packet = &g_array_index (traffic->script, IcnScriptedPacket, i);

      if (packet->first_pin == ICN_NONE && packet->cycle >= routing->first_cycle
          && (routing->next == NULL || packet->cycle < routing->next->first_cycle))
        g_array_append_vals (pairs, &(IcnArc){ packet->source, packet->destination }, 1);
    }
  for (guint32 t = 0; traffic->destinations != NULL && t < routing->network->n_terminals; t++)
    g_array_append_vals (pairs, &(IcnArc){ t, traffic->destinations[t] }, 1);
  for (guint32 i = 0; workload != NULL && i < MIN (workload->messages->len, MAX_TRAFFIC_WORK); i++)
    {
      const IcnMessage *message = icn_workload_get_message (workload, i);

      g_array_append_vals (
          pairs, &(IcnArc){ workload->terminals[message->from], workload->terminals[message->to] },
          1);
    }
  return pairs;
}

IcnRoute *
icn_strays_find_in_traffic (const IcnRouting *routing, const IcnTraffic *traffic, IcnStray stray)
{
  if (!routing->strays)
    return NULL;

  g_autoptr (GArray) pairs = list_named_pairs (routing, traffic);
  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  IcnRoute *route = NULL;

  for (guint i = 0; i < pairs->len && route == NULL && graph->work < MAX_TRAFFIC_WORK; i++)
    route = icn_strays_find (graph, g_array_index (pairs, IcnArc, i), stray);
  return route;
}

void
icn_strays_add (IcnDependencies *dependencies, IcnRouteGraph *graph)
{
  const IcnRouting *routing = graph->routing;
  const IcnNetwork *network = routing->network;
  g_autofree guint32 *firsts = g_new (guint32, network->n_terminals);

  if (icn_routing_has_failed (routing, network->terminals[graph->destination].ejection))
    return;
  icn_route_graph_reset (graph, graph->destination);
  for (guint32 source = 0; source < network->n_terminals; source++)
    firsts[source] = icn_route_graph_add_source (graph, source);

  g_autofree guint8 *marks = icn_strays_mark (graph);

  for (guint32 source = 0; source < network->n_terminals; source++)
    {
      const IcnTerminal *ends = &network->terminals[source];
      const gboolean is_pair =
          source != graph->destination || ends->entry_router != ends->exit_router;
      const guint mark =
          !is_pair || icn_routing_has_failed (routing, ends->injection) ? 0 : marks[firsts[source]];

      if ((mark & ICN_STRAY_DEAD_END) && dependencies->n_dead_end_pairs++ == 0)
        dependencies->dead_end =
            icn_strays_trace (graph, marks, firsts[source], ICN_STRAY_DEAD_END);
      if ((mark & ICN_STRAY_LOOP) && dependencies->n_looping_pairs++ == 0)
        dependencies->loop = icn_strays_trace (graph, marks, firsts[source], ICN_STRAY_LOOP);
    }
}
