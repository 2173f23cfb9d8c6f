#include "engine/analysis/icn-strays.h"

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

  /* A search in depth, which only on the way to a dead end can have to go back. */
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
