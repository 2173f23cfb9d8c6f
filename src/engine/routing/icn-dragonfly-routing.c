/* A hop's VC class is the number of global links already crossed. Progressive routing has one more
 * local class, for the hop that leaves the minimal path, so later local hops are one class
 * higher. */

#include "engine/routing/icn-dragonfly-routing.h"

#include "engine/base/icn-random.h"
#include "engine/network/icn-dragonfly.h"

gboolean
icn_dragonfly_routing_fits (const IcnNetwork *network)
{
  return network->form == ICN_FORM_DRAGONFLY;
}

gboolean
icn_dragonfly_routing_prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnDragonflyPaths paths = self->kind->variant;
  const gboolean goes_long = (paths & ICN_DRAGONFLY_LONG) != 0;
  const guint n_turns = (paths & ICN_DRAGONFLY_PROGRESSIVE) != 0;

  self->max_hops = goes_long ? 5 + n_turns : 3;
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_own_classes = goes_long ? 3 + n_turns : 2;
  self->n_states = ICN_DRAGONFLY_N_STATES;
  self->two_legs = goes_long;
  self->weighted = goes_long || self->network->links_per_pair > 1;
  return TRUE;
}

guint
icn_dragonfly_routing_list_minimal (const IcnNetwork *network, guint32 router, guint32 target,
                                    gboolean at_gateway, IcnCandidate hop, IcnCandidate *candidates)
{
  const guint32 group = icn_dragonfly_get_group (network, router);
  const guint32 goal = icn_dragonfly_get_group (network, target);
  guint n_candidates = 0;

  if (goal == group || network->links_per_pair == 1)
    {
      candidates[0] = hop;
      candidates[0].channel = icn_dragonfly_head_for_router (network, router, target, 0);
      candidates[0].chance = 1;
      return 1;
    }

  const IcnDragonflyCopies copies = at_gateway ? icn_dragonfly_find_copies (network, router, goal)
                                               : (IcnDragonflyCopies){ 0, network->links_per_pair };
  for (guint copy = copies.first; copy < copies.end;)
    {
      const guint32 gateway = icn_dragonfly_get_gateway (network, group, goal, copy);
      const guint n_links =
          gateway == router ? 1 : icn_dragonfly_find_copies (network, gateway, goal).end - copy;

      hop.channel = icn_dragonfly_head_for_group (network, router, goal, copy);
      hop.chance = (double) n_links / (copies.end - copies.first);
      candidates[n_candidates++] = hop;
      copy += n_links;
    }
  return n_candidates;
}

/* The highest positions of the random stream are reserved for drawing the third group. */
guint
icn_dragonfly_routing_draw_copy (const IcnNetwork *network, guint64 random_key, guint32 state)
{
  return icn_random_below (
      icn_random_bits (random_key, G_MAXUINT64 - ICN_DRAGONFLY_N_STATES - state),
      network->links_per_pair);
}

guint
icn_dragonfly_routing_pick_minimal (const IcnNetwork *network, const IcnRouteQuery *query,
                                    const IcnCandidate *candidates, guint n_minimal,
                                    guint64 random_key, guint *copy)
{
  const guint32 router = network->channels[query->arrival].to;
  const guint32 target = network->terminals[query->destination].exit_router;
  const guint32 goal = icn_dragonfly_get_group (network, target);

  *copy = icn_dragonfly_routing_draw_copy (network, random_key, candidates[0].state);
  if (goal == icn_dragonfly_get_group (network, router))
    return 0;

  const guint32 drawn = icn_dragonfly_head_for_group (network, router, goal, *copy);
  for (guint i = 0; i < n_minimal; i++)
    if (candidates[i].channel == drawn)
      return i;

  const guint index =
      icn_random_below (icn_random_bits (random_key, G_MAXUINT32 + (guint64) router), n_minimal);
  const guint32 channel = candidates[index].channel;
  const guint32 gateway =
      icn_dragonfly_is_global (network, channel) ? router : network->channels[channel].to;

  *copy = icn_dragonfly_find_copies (network, gateway, goal).first;
  while (icn_dragonfly_head_for_group (network, router, goal, *copy) != channel)
    ++*copy;
  return index;
}

/* Returns the links that @router has to groups other than @goal. */
static guint
count_links_elsewhere (const IcnNetwork *network, guint32 router, guint32 goal)
{
  const IcnDragonflyCopies to_goal = icn_dragonfly_find_copies (network, router, goal);

  return network->routers[router].n_outputs - network->concentration
         - (network->routers_per_group - 1) - (to_goal.end - to_goal.first);
}

/* Lists the first hops of the long paths. A hop's chance is its share of the global links. */
static guint
list_long_hops (const IcnNetwork *network, guint32 router, guint32 goal, IcnDragonflyState state,
                gboolean may_go_local, IcnCandidate *candidates)
{
  const double n_ways = (icn_dragonfly_count_groups (network) - 2.0) * network->links_per_pair;
  guint n_candidates = 0;

  for (guint port = may_go_local ? 0 : network->routers_per_group - 1;
       port < network->routers[router].n_outputs - network->concentration; port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);
      const guint32 next = network->channels[channel].to;
      const gboolean local = port + 1 < network->routers_per_group;
      const guint n_links = local ? count_links_elsewhere (network, next, goal)
                                  : icn_dragonfly_get_group (network, next) != goal;

      if (n_links > 0)
        candidates[n_candidates++] =
            (IcnCandidate){ .channel = channel,
                            .state = state,
                            .vcs = local && state == ICN_DRAGONFLY_TURNED ? 2 : 1,
                            .chance = n_links / n_ways };
    }
  return n_candidates;
}

guint
icn_dragonfly_routing_route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                             IcnCandidate *candidates)
{
  const IcnDragonflyPaths paths = self->kind->variant;
  const IcnNetwork *network = self->network;
  const guint32 target = network->terminals[query->destination].exit_router;
  const guint32 goal = icn_dragonfly_get_group (network, target);
  const gboolean at_source = query->state == ICN_DRAGONFLY_AT_SOURCE;
  const gboolean came_global = !at_source && icn_dragonfly_is_global (network, query->arrival);
  const gboolean progressive = (paths & ICN_DRAGONFLY_PROGRESSIVE) != 0;
  const gboolean is_long = !at_source && query->state != ICN_DRAGONFLY_MINIMAL;

  if (query->state >= ICN_DRAGONFLY_FIRST_LEG && !came_global)
    return list_long_hops (network, router, goal, query->state, FALSE, candidates);

  const guint n_global =
      query->state == ICN_DRAGONFLY_SECOND_LEG ? 1U + (guint) came_global : (guint) came_global;
  const gboolean may_go_long = (paths & ICN_DRAGONFLY_LONG) != 0 && n_global == 0
                               && (at_source || progressive)
                               && goal != icn_dragonfly_get_group (network, router)
                               && icn_dragonfly_count_groups (network) > 2;
  const IcnCandidate hop = { .state = is_long ? ICN_DRAGONFLY_SECOND_LEG : ICN_DRAGONFLY_MINIMAL,
                             .vcs = (guint64) 1 << n_global };
  guint n_candidates = 0;

  if (!may_go_long || (paths & ICN_DRAGONFLY_SHORT) != 0)
    n_candidates = icn_dragonfly_routing_list_minimal (network, router, target,
                                                       !at_source && !came_global, hop, candidates);
  for (guint i = 0; progressive && n_global > 0 && i < n_candidates; i++)
    candidates[i].vcs <<= !icn_dragonfly_is_global (network, candidates[i].channel);
  if (may_go_long)
    n_candidates += list_long_hops (network, router, goal,
                                    at_source ? ICN_DRAGONFLY_FIRST_LEG : ICN_DRAGONFLY_TURNED,
                                    TRUE, candidates + n_candidates);
  return n_candidates;
}

const IcnRoutingKind icn_routing_dragonfly_minimal = {
  .id = "minimal",
  .title = N_ ("Minimal"),
  .summary = N_ ("Through a link between the two groups"),
  .fits = icn_dragonfly_routing_fits,
  .variant = ICN_DRAGONFLY_SHORT,
  .prepare = icn_dragonfly_routing_prepare,
  .route = icn_dragonfly_routing_route,
};

const IcnRoutingKind icn_routing_dragonfly_valiant = {
  .id = "valiant",
  .title = N_ ("Valiant"),
  .summary = N_ ("Through a random third group, which balances the load of any traffic pattern"),
  .fits = icn_dragonfly_routing_fits,
  .variant = ICN_DRAGONFLY_LONG,
  .prepare = icn_dragonfly_routing_prepare,
  .route = icn_dragonfly_routing_route,
};
