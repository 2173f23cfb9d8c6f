#include "engine/routing/icn-route-graph.h"

#include <string.h>

#define PORTS_PER_STATE 8 /* tried in the time that one state or hop takes */

#define MAX_WORK_BY_TERMINAL 1e7 /* above this, terminals with equal routes are merged */

typedef struct
{
  guint32 state, next_hop;
} Frame;

static guint32 *
find_entry (const IcnRouteGraph *self, guint32 channel, guint32 class, guint32 header)
{
  return &self->index[((gsize) channel * self->routing->n_classes + class) * self->routing->n_states
                      + header];
}

static gboolean
takes_stand_ins (const IcnRouting *routing)
{
  return routing->by_router
         && (double) routing->network->n_terminals * routing->network->n_channels
                > MAX_WORK_BY_TERMINAL;
}

static guint32 *
choose_stand_ins (const IcnNetwork *network)
{
  g_autofree guint32 *firsts = g_new (guint32, network->n_routers);
  guint32 *stand_ins = g_new (guint32, network->n_terminals);

  for (guint32 t = network->n_terminals; t-- > 0;)
    firsts[network->terminals[t].entry_router] = t;
  for (guint32 t = 0; t < network->n_terminals; t++)
    stand_ins[t] = firsts[network->terminals[t].entry_router];
  return stand_ins;
}

IcnRouteGraph *
icn_route_graph_new (const IcnRouting *routing)
{
  const gsize n_entries =
      (gsize) routing->network->n_channels * routing->n_classes * routing->n_states;
  IcnRouteGraph *self = g_new0 (IcnRouteGraph, 1);

  self->routing = routing;
  self->stand_ins = takes_stand_ins (routing) ? choose_stand_ins (routing->network) : NULL;
  self->stack = g_array_new (FALSE, FALSE, sizeof (Frame));
  self->candidates = icn_routing_new_candidates (routing);
  self->index = g_new (guint32, n_entries);
  memset (self->index, 0xff, n_entries * sizeof *self->index);
  return self;
}

void
icn_route_graph_free (IcnRouteGraph *self)
{
  g_free (self->states.items);
  g_free (self->hops.items);
  g_free (self->order.items);
  g_array_unref (self->stack);
  g_free (self->candidates);
  g_free (self->index);
  g_free (self->stand_ins);
  g_free (self);
}

void
icn_route_graph_reset (IcnRouteGraph *self, guint32 destination)
{
  for (guint i = 0; i < self->states.length; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (self, i);

      *find_entry (self, state->channel, state->class, state->header) = ICN_NONE;
    }
  self->destination = destination;
  self->loop_state = ICN_NONE;
  self->states.length = self->hops.length = self->order.length = 0;
}

/* A state that has not been expanded yet has ICN_NONE for its first hop. */
static guint32
intern_state (IcnRouteGraph *self, guint32 channel, guint32 class, guint32 header)
{
  guint32 *entry = find_entry (self, channel, class, header);

  if (*entry == ICN_NONE)
    {
      const IcnRouteState state = {
        .channel = channel, .class = class, .header = header, .first_hop = ICN_NONE
      };

      *entry = self->states.length;
      *(IcnRouteState *) icn_list_add (&self->states, sizeof state) = state;
    }
  return *entry;
}

static void
add_hops (IcnRouteGraph *self, const IcnCandidate *candidate, double chance)
{
  const IcnRouting *routing = self->routing;
  const gboolean ejects = candidate->channel >= routing->network->n_inputs;
  const guint64 allowed = ejects ? routing->class_vcs[0] : candidate->vcs;

  for (guint64 vcs = allowed; vcs != 0;)
    {
      const guint class = routing->class_of_vc[__builtin_ctzll (vcs)];
      const guint64 own = routing->class_vcs[class] & allowed;
      const double share =
          own == allowed ? 1 : (double) __builtin_popcountll (own) / __builtin_popcountll (allowed);
      const IcnRouteHop hop = { intern_state (self, candidate->channel, class, candidate->state),
                                candidate->kind, share * chance };

      *(IcnRouteHop *) icn_list_add (&self->hops, sizeof hop) = hop;
      vcs &= ~routing->class_vcs[class];
    }
}

static guint
count_tried_ports (const IcnRouteGraph *self, guint32 channel)
{
  const IcnNetwork *network = self->routing->network;
  const guint32 router = network->channels[channel].to;

  return self->routing->kind->tries_every_port && router != ICN_NONE
                 && router != network->terminals[self->destination].exit_router
             ? network->routers[router].n_outputs
             : 0;
}

static void
expand (IcnRouteGraph *self, guint32 index)
{
  const IcnRouting *routing = self->routing;
  const IcnRouteState before = *icn_route_graph_get_state (self, index);
  const IcnRouteQuery query = { before.channel,
                                (guint32) __builtin_ctzll (routing->class_vcs[before.class]),
                                self->destination, before.header };
  const guint n_candidates = before.channel < routing->network->n_inputs
                                 ? icn_routing_route (routing, &query, self->candidates)
                                 : 0;
  const guint first_hop = self->hops.length;

  double total = 0;

  for (guint i = 0; i < n_candidates && routing->weighted; i++)
    total += self->candidates[i].chance;
  for (guint i = 0; i < n_candidates; i++)
    add_hops (self, &self->candidates[i],
              routing->weighted ? self->candidates[i].chance / total : 1.0 / n_candidates);
  IcnRouteState *state = (IcnRouteState *) self->states.items + index;
  state->first_hop = first_hop;
  state->n_hops = self->hops.length - first_hop;
  self->work += 1 + n_candidates + count_tried_ports (self, before.channel) / PORTS_PER_STATE;
}

G_NO_INLINE static guint32
follow_source (IcnRouteGraph *self, guint32 source)
{
  const guint32 first =
      intern_state (self, self->routing->network->terminals[source].injection, 0, 0);
  Frame frame = { first, 0 };
  guint depth = 0; /* the frames in use; the stack never shrinks, because resizing is slow */

  expand (self, first);
  while (frame.state != ICN_NONE)
    {
      const IcnRouteState *state = icn_route_graph_get_state (self, frame.state);

      if (frame.next_hop == state->n_hops)
        {
          icn_list_add_index (&self->order, frame.state);
          ((IcnRouteState *) self->states.items)[frame.state].ordered = TRUE;
          frame = depth > 0 ? g_array_index (self->stack, Frame, --depth) : (Frame){ ICN_NONE, 0 };
          continue;
        }

      const guint32 next = icn_route_graph_get_hop (self, state, frame.next_hop++)->to;
      if (icn_route_graph_get_state (self, next)->first_hop != ICN_NONE)
        {
          if (!icn_route_graph_get_state (self, next)->ordered)
            self->loop_state = next;
          continue;
        }
      if (depth == self->stack->len)
        g_array_set_size (self->stack, depth + 1);
      g_array_index (self->stack, Frame, depth++) = frame;
      frame = (Frame){ next, 0 };
      expand (self, next);
    }
  return first;
}

guint32
icn_route_graph_add_source (IcnRouteGraph *self, guint32 source)
{
  if (self->stand_ins == NULL)
    return follow_source (self, source);

  const guint32 stand_in = self->stand_ins[source];
  const guint32 known =
      *find_entry (self, self->routing->network->terminals[stand_in].injection, 0, 0);
  return known != ICN_NONE ? known : follow_source (self, stand_in);
}

void
icn_route_graph_add_senders (IcnRouteGraph *self)
{
  for (guint32 source = 0; source < self->routing->network->n_terminals; source++)
    if ((self->stand_ins == NULL || self->stand_ins[source] == source)
        && icn_routing_reaches (self->routing, source, self->destination, self->candidates))
      icn_route_graph_add_source (self, source);
}

guint8 *
icn_route_graph_find_arriving (const IcnRouteGraph *self)
{
  guint8 *arrives = g_new0 (guint8, self->states.length + 1);
  gboolean changed = FALSE;

  do
    {
      changed = FALSE;
      for (guint i = 0; i < self->order.length; i++)
        {
          const guint32 index = icn_list_get_index (&self->order, i);
          const IcnRouteState *state = icn_route_graph_get_state (self, index);
          gboolean does = icn_route_graph_has_arrived (self, state);

          if (arrives[index] || icn_routing_has_failed (self->routing, state->channel))
            continue;
          for (guint hop = 0; hop < state->n_hops; hop++)
            does |= arrives[icn_route_graph_get_hop (self, state, hop)->to];
          arrives[index] = (guint8) does;
          changed |= does;
        }
    }
  while (changed && self->loop_state != ICN_NONE);
  return arrives;
}

GArray *
icn_route_graph_trace (const IcnRouteGraph *self, guint32 start, guint32 end)
{
  g_autofree guint32 *parents = g_new (guint32, self->states.length + 1);
  g_autofree guint32 *queue = g_new (guint32, self->states.length + 1);
  guint length = 0;

  for (guint32 i = 0; i < self->states.length; i++)
    {
      const gboolean starts =
          start == ICN_NONE
              ? self->routing->network->channels[icn_route_graph_get_state (self, i)->channel].from
                    == ICN_NONE
              : i == start;

      parents[i] = starts ? i : ICN_NONE;
      if (starts)
        queue[length++] = i;
    }
  for (guint i = 0; i < length; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (self, queue[i]);

      if (end == ICN_NONE ? icn_route_graph_has_arrived (self, state) : queue[i] == end)
        {
          GArray *route = g_array_new (FALSE, FALSE, sizeof (guint32));

          g_array_append_val (route, queue[i]);
          for (guint32 at = queue[i]; parents[at] != at; at = parents[at])
            g_array_prepend_val (route, parents[at]);
          return route;
        }
      for (guint hop = 0; hop < state->n_hops; hop++)
        {
          const guint32 next = icn_route_graph_get_hop (self, state, hop)->to;

          if (parents[next] != ICN_NONE)
            continue;
          parents[next] = queue[i];
          queue[length++] = next;
        }
    }
  return NULL;
}

double
icn_route_graph_estimate_work (const IcnRouting *routing)
{
  const IcnNetwork *network = routing->network;

  return (double) network->n_terminals
         * (takes_stand_ins (routing) ? 2 * network->n_routers : network->n_channels);
}

gboolean
icn_route_graph_is_past_budget (const IcnRouteGraph *self, double max_work)
{
  return (double) self->work * self->routing->network->n_terminals
         > max_work * (self->destination + 1);
}
