#include "engine/routing/icn-dead-ends.h"

#include "engine/routing/icn-route-graph.h"
#include "engine/routing/icn-vc-policy.h"

#define HOPS_PER_ROUTER 16 /* the limit after which a looping packet is discarded */

gboolean
icn_dead_ends_check_work (const IcnNetwork *network, const GArray *faults, GError **error)
{
  guint n_periods = 0;

  for (guint i = 0; i < faults->len; i++)
    n_periods += i == 0
                 || g_array_index (faults, IcnFault, i).cycle
                        != g_array_index (faults, IcnFault, i - 1).cycle;

  const double work = (double) network->n_terminals * network->n_channels * n_periods;

  if (work <= 2 * ICN_USUAL_ROUTE_WORK)
    return TRUE;
  return icn_refuse (
      error, ICN_ERROR_LIMIT,
      _ ("Every route is followed again after each fault. Terminals × channels × cycles with faults is %.3g here, and the limit is %.3g."),
      work, 2 * ICN_USUAL_ROUTE_WORK);
}

static gsize
locate_state (const IcnRouting *routing, guint32 destination, guint32 channel, guint class,
              guint32 header)
{
  return (((gsize) destination * routing->network->n_channels + channel) * routing->n_classes
          + class)
             * routing->n_states
         + header;
}

static void
set_bit (guint8 *bits, gsize index)
{
  bits[index / 8] |= (guint8) (1U << index % 8);
}

static gboolean
get_bit (const guint8 *bits, gsize index)
{
  return bits[index / 8] >> index % 8 & 1;
}

void
icn_dead_ends_strike_out (IcnRouting *routing)
{
  const guint n_terminals = routing->network->n_terminals;
  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  guint8 *bits = g_new0 (guint8, locate_state (routing, n_terminals, 0, 0, 0) / 8 + 1);

  for (guint32 destination = 0; destination < n_terminals; destination++)
    {
      icn_route_graph_reset (graph, destination);
      for (guint32 source = 0; source < n_terminals; source++)
        icn_route_graph_add_source (graph, source);

      g_autofree guint8 *arrives = icn_route_graph_find_arriving (graph);

      for (guint32 i = 0; i < graph->states.length; i++)
        {
          const IcnRouteState *state = icn_route_graph_get_state (graph, i);

          if (arrives[i])
            set_bit (bits, locate_state (routing, destination, state->channel, state->class,
                                         state->header));
        }
    }
  routing->arrives = bits;
}

guint64
icn_dead_ends_keep_vcs (const IcnRouting *routing, guint32 destination,
                        const IcnCandidate *candidate)
{
  guint64 kept = 0;

  if (candidate->channel >= routing->network->n_inputs)
    return routing->failed[candidate->channel] ? 0 : candidate->vcs;
  for (guint class = 0; class < routing->n_classes; class ++)
    if (get_bit (routing->arrives,
                 locate_state (routing, destination, candidate->channel, class, candidate->state)))
      kept |= routing->class_vcs[class];
  return candidate->vcs & kept;
}

/* Returns the most links on a route of @graph, which has no loop. */
static guint
measure_longest_route (const IcnRouteGraph *graph)
{
  g_autofree guint *lengths = g_new0 (guint, graph->states.length + 1);
  guint longest = 0;

  for (guint i = 0; i < graph->order.length; i++)
    {
      const guint32 index = icn_list_get_index (&graph->order, i);
      const IcnRouteState *state = icn_route_graph_get_state (graph, index);

      for (guint hop = 0; hop < state->n_hops; hop++)
        lengths[index] =
            MAX (lengths[index], lengths[icn_route_graph_get_hop (graph, state, hop)->to]);
      lengths[index] += graph->routing->network->channels[state->channel].link != ICN_NONE;
      longest = MAX (longest, lengths[index]);
    }
  return longest;
}

void
icn_dead_ends_survey (IcnRouting *routing)
{
  const guint n_terminals = routing->network->n_terminals;
  IcnRouting trial = *routing;

  trial.router.recovery = ICN_ROUTER_OPTION_OFF;
  icn_vc_policy_divide (&trial, routing->own_vc_policy, MAX (routing->n_own_classes, 1));

  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (&trial);
  g_autofree guint32 *firsts = g_new (guint32, n_terminals);

  routing->strays = TRUE;
  routing->arrives = g_new0 (guint8, (gsize) n_terminals * n_terminals / 8 + 1);
  for (guint32 destination = 0; destination < n_terminals; destination++)
    {
      icn_route_graph_reset (graph, destination);
      for (guint32 source = 0; source < n_terminals; source++)
        firsts[source] = icn_route_graph_add_source (graph, source);

      g_autofree guint8 *arrives = icn_route_graph_find_arriving (graph);

      for (guint32 source = 0; source < n_terminals; source++)
        if (arrives[firsts[source]])
          set_bit (routing->arrives, (gsize) destination * n_terminals + source);
        else
          routing->may_not_reach = TRUE;

      const guint hops = graph->loop_state != ICN_NONE
                             ? HOPS_PER_ROUTER * routing->network->n_routers
                             : measure_longest_route (graph);

      routing->may_loop |= graph->loop_state != ICN_NONE;
      routing->max_hops = MAX (routing->max_hops, hops);
    }
}

gboolean
icn_dead_ends_pair_arrives (const IcnRouting *routing, guint32 source, guint32 destination)
{
  return get_bit (routing->arrives, (gsize) destination * routing->network->n_terminals + source);
}
