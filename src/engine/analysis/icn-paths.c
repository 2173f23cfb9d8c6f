#include "engine/analysis/icn-paths.h"

#include "engine/analysis/icn-route-graph.h"

static guint32
get_next_router (const IcnRouteGraph *graph, const IcnRouteState *state, guint hop)
{
  return graph->routing->network
      ->channels[icn_route_graph_get_state (graph, icn_route_graph_get_hop (graph, state, hop)->to)
                     ->channel]
      .to;
}

/* Returns the first hop from @hop on that leads to a router that no earlier one does. */
static guint
skip_repeats (const IcnRouteGraph *graph, const IcnRouteState *state, guint hop)
{
  for (; hop < state->n_hops; hop++)
    {
      guint earlier = 0;

      while (get_next_router (graph, state, earlier) != get_next_router (graph, state, hop))
        earlier++;
      if (earlier == hop)
        break;
    }
  return hop;
}

static gboolean
has_arrived (const IcnRouteGraph *graph, const IcnRouteState *state)
{
  return state->channel >= graph->routing->network->n_inputs;
}

static double
count_paths (const IcnRouteGraph *graph, guint32 first)
{
  g_autofree double *counts = g_new0 (double, graph->states.length);

  for (guint i = 0; i < graph->order.length; i++)
    {
      const guint32 index = icn_list_get_index (&graph->order, i);
      const IcnRouteState *state = icn_route_graph_get_state (graph, index);

      counts[index] = has_arrived (graph, state);
      for (guint hop = 0; hop < state->n_hops; hop = skip_repeats (graph, state, hop + 1))
        counts[index] += counts[icn_route_graph_get_hop (graph, state, hop)->to];
    }
  return counts[first];
}

typedef struct
{
  const IcnRouteState *state;
  guint next_hop;
} Step;

static void
list_paths (IcnPaths *self, const IcnRouteGraph *graph, guint32 first)
{
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (Step));
  Step step = { icn_route_graph_get_state (graph, first), 0 };

  g_array_append_val (trail, step);
  while (trail->len > 0 && self->paths->len < ICN_MAX_LISTED_PATHS)
    {
      Step *last = &g_array_index (trail, Step, trail->len - 1);

      if (has_arrived (graph, last->state))
        {
          GArray *path = g_array_new (FALSE, FALSE, sizeof (guint32));

          for (guint i = 0; i < trail->len; i++)
            g_array_append_vals (path, &g_array_index (trail, Step, i).state->channel, 1);
          g_ptr_array_add (self->paths, path);
        }
      if (last->next_hop == last->state->n_hops)
        {
          g_array_set_size (trail, trail->len - 1);
          continue;
        }
      step.state = icn_route_graph_get_state (
          graph, icn_route_graph_get_hop (graph, last->state, last->next_hop)->to);
      last->next_hop = skip_repeats (graph, last->state, last->next_hop + 1);
      g_array_append_val (trail, step);
    }
}

IcnPaths *
icn_paths_new (const IcnRouting *routing, guint32 source, guint32 destination)
{
  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  IcnPaths *self = g_new0 (IcnPaths, 1);

  icn_route_graph_reset (graph, destination);

  const guint32 first = icn_route_graph_add_source (graph, source);
  self->source = source;
  self->destination = destination;
  self->count = count_paths (graph, first);
  self->paths = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->channels = g_array_new (FALSE, FALSE, sizeof (guint32));
  list_paths (self, graph, first);
  for (guint i = 0; i < graph->states.length && self->count > 0; i++)
    g_array_append_vals (self->channels, &icn_route_graph_get_state (graph, i)->channel, 1);
  return self;
}

void
icn_paths_free (IcnPaths *self)
{
  g_ptr_array_unref (self->paths);
  g_array_unref (self->channels);
  g_free (self);
}

GArray *
icn_paths_list_routers (const IcnPaths *self, const IcnNetwork *network, guint index)
{
  const GArray *channels = self->paths->pdata[index];
  GArray *routers = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i + 1 < channels->len; i++)
    g_array_append_vals (routers, &network->channels[g_array_index (channels, guint32, i)].to, 1);
  return routers;
}
