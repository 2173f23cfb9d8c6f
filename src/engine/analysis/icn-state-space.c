#include "engine/analysis/icn-state-space.h"

#include <math.h>
#include <string.h>

#include "engine/network/icn-grid.h"

guint32
icn_state_space_find_ring (const IcnRouting *routing, guint32 resource)
{
  const IcnGrid *grid = routing->network->grid;
  const IcnChannel *channel = icn_resource_get_channel (routing, resource);
  guint32 coordinates[ICN_MAX_DIMENSIONS];

  if (!routing->router.bubbled || channel->link == ICN_NONE || !grid->wraps[channel->heading / 2])
    return resource;
  memcpy (coordinates, icn_grid_get_coordinates (grid, channel->from),
          grid->n_dimensions * sizeof *coordinates);
  coordinates[channel->heading / 2] = 0;
  return icn_grid_get_channel (grid, icn_grid_find_router (grid, coordinates), channel->heading)
             * routing->n_classes
         + resource % routing->n_classes;
}

/* Numbers the states on links from @first_number on, nearest to a source first, and lists them. */
static guint
number_states (const IcnRouteGraph *graph, guint32 first_number, guint32 *numbers, guint32 *queue,
               guint16 *depths)
{
  guint length = 0;

  memset (numbers, 0xff, graph->states.length * sizeof *numbers);
  for (guint32 i = 0; i < graph->states.length; i++)
    if (graph->routing->network->channels[icn_route_graph_get_state (graph, i)->channel].from
        == ICN_NONE)
      {
        depths[i] = 0;
        queue[length++] = i;
      }

  const guint n_sources = length;

  for (guint i = 0; i < length; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (graph, queue[i]);

      for (guint hop = 0; hop < state->n_hops; hop++)
        {
          const guint32 next = icn_route_graph_get_hop (graph, state, hop)->to;

          if (numbers[next] != ICN_NONE
              || icn_route_graph_has_arrived (graph, icn_route_graph_get_state (graph, next)))
            continue;
          numbers[next] = first_number + length - n_sources;
          depths[next] = (guint16) MIN (depths[queue[i]] + 1, G_MAXUINT16);
          queue[length++] = next;
        }
    }
  memmove (queue, queue + n_sources, (length - n_sources) * sizeof *queue);
  return length - n_sources;
}

/* An oblivious head chooses at random, so it can be blocked even if one of its hops leaves the
 * network. */
static void
add_states (const IcnRouteGraph *graph, IcnList *states, IcnList *hops)
{
  g_autofree guint32 *numbers = g_new (guint32, graph->states.length + 1);
  g_autofree guint32 *queue = g_new (guint32, graph->states.length + 1);
  g_autofree guint16 *depths = g_new (guint16, graph->states.length + 1);
  g_autofree guint8 *arrives =
      graph->routing->strays ? icn_route_graph_find_arriving (graph) : NULL;
  const guint n_states = number_states (graph, states->length, numbers, queue, depths);

  for (guint i = 0; i < n_states; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (graph, queue[i]);
      const guint32 first_hop = hops->length;

      for (guint k = 0; k < state->n_hops; k++)
        {
          const IcnRouteHop *hop = icn_route_graph_get_hop (graph, state, k);

          if (hop->kind != ICN_HOP_ABSORBED && numbers[hop->to] != ICN_NONE)
            icn_list_add_index (hops, numbers[hop->to]);
        }

      const guint n_hops = hops->length - first_hop;

      *(IcnSpaceState *) icn_list_add (states, sizeof (IcnSpaceState)) =
          (IcnSpaceState){ .resource = icn_route_get_resource (graph->routing, state),
                           .destination = graph->destination,
                           .local = queue[i],
                           .first_hop = first_hop,
                           .depth = depths[queue[i]],
                           .can_leave =
                               n_hops == 0 || (graph->routing->adaptive && n_hops < state->n_hops),
                           .arrives = arrives == NULL || arrives[queue[i]] };
    }
}

static void
index_states (IcnStateSpace *self)
{
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  g_array_set_size (arcs, self->states[self->n_states].first_hop);
  for (guint32 state = 0; state < self->n_states; state++)
    for (guint32 hop = self->states[state].first_hop; hop < self->states[state + 1].first_hop;
         hop++)
      g_array_index (arcs, IcnArc, hop) = (IcnArc){ self->hops[hop], state };
  self->back = icn_digraph_new_lists (self->n_states, arcs);
  g_array_set_size (arcs, self->n_states);
  for (guint32 state = 0; state < self->n_states; state++)
    g_array_index (arcs, IcnArc, state) = (IcnArc){ self->states[state].resource, state };
  self->occupants = icn_digraph_new_lists (self->n_resources, arcs);
}

IcnStateSpace *
icn_state_space_new (const IcnRouting *routing, const GArray *destinations,
                     GCancellable *cancellable)
{
  const guint n_destinations =
      destinations != NULL ? destinations->len : routing->network->n_terminals;
  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  g_autoptr (IcnStateSpace) self = g_new0 (IcnStateSpace, 1);
  IcnList states = { NULL, 0, 0 };
  IcnList hops = { NULL, 0, 0 };

  for (guint i = 0; i < n_destinations; i++)
    {
      icn_route_graph_reset (graph,
                             destinations != NULL ? g_array_index (destinations, guint32, i) : i);
      icn_route_graph_add_senders (graph);
      add_states (graph, &states, &hops);
      self->states = states.items;
      self->hops = hops.items;
      if (g_cancellable_is_cancelled (cancellable)
          || fmax (states.length, hops.length / 4.0) / (i + 1) * n_destinations
                 > ICN_MAX_SPACE_STATES)
        return NULL;
    }
  self->routing = routing;
  self->n_resources = routing->network->n_inputs * routing->n_classes;
  self->n_states = states.length;
  *(IcnSpaceState *) icn_list_add (&states, sizeof (IcnSpaceState)) =
      (IcnSpaceState){ .first_hop = hops.length };
  self->states = states.items;
  index_states (self);
  return g_steal_pointer (&self);
}

void
icn_state_space_free (IcnStateSpace *self)
{
  g_free (self->states);
  g_free (self->hops);
  g_clear_pointer (&self->back, icn_digraph_free);
  g_clear_pointer (&self->occupants, icn_digraph_free);
  g_free (self);
}
