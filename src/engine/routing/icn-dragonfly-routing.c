/* A hop's class of VCs is the number of global links behind it. Progressive routing has one more
 * local class, for the hop that turns off the minimal path, so later local hops are one higher. */

#include "engine/routing/icn-dragonfly-routing.h"

#include "engine/network/icn-dragonfly.h"

gboolean
icn_dragonfly_routing_fits (const IcnNetwork *network)
{
  return network->form == ICN_FORM_DRAGONFLY;
}

void
icn_dragonfly_routing_prepare (IcnRouting *self, IcnDragonflyPaths paths)
{
  const gboolean goes_long = (paths & ICN_DRAGONFLY_LONG) != 0;
  const guint n_turns = (paths & ICN_DRAGONFLY_PROGRESSIVE) != 0;

  self->max_hops = goes_long ? 5 + n_turns : 3;
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_own_classes = goes_long ? 3 + n_turns : 2;
  self->n_states = ICN_DRAGONFLY_N_STATES;
  self->weighted = self->two_legs = goes_long;
}

/* Lists the first hops of the long paths. Each has the chance of the third groups that it leads to.
 */
static guint
list_long_hops (const IcnNetwork *network, guint32 router, guint32 goal, IcnDragonflyState state,
                gboolean may_go_local, IcnCandidate *candidates)
{
  const guint32 group = icn_dragonfly_get_group (network, router);
  const guint n_groups = icn_dragonfly_count_groups (network);
  const guint h = network->global_links;
  const guint32 goal_gateway = icn_dragonfly_get_gateway (network, group, goal);
  guint n_candidates = 0;

  for (guint port = may_go_local ? 0 : network->routers_per_group - 1;
       port < network->routers[router].n_outputs - network->concentration; port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);
      const guint32 next = network->channels[channel].to;
      const gboolean local = port + 1 < network->routers_per_group;
      const guint first_link = MIN (next % network->routers_per_group * h, n_groups - 1);
      const guint n_thirds = local ? MIN (h, n_groups - 1 - first_link) - (next == goal_gateway)
                                   : icn_dragonfly_get_group (network, next) != goal;

      if (n_thirds > 0)
        candidates[n_candidates++] =
            (IcnCandidate){ .channel = channel,
                            .state = state,
                            .vcs = local && state == ICN_DRAGONFLY_TURNED ? 2 : 1,
                            .chance = n_thirds / (n_groups - 2.0) };
    }
  return n_candidates;
}

guint
icn_dragonfly_routing_route (const IcnRouting *self, IcnDragonflyPaths paths, guint32 router,
                             const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const guint32 target = network->terminals[query->destination].exit_router;
  const guint32 goal = icn_dragonfly_get_group (network, target);
  const gboolean at_source = query->state == ICN_DRAGONFLY_AT_SOURCE;
  const gboolean came_global = !at_source && icn_dragonfly_is_global (network, query->arrival);
  const gboolean progressive = (paths & ICN_DRAGONFLY_PROGRESSIVE) != 0;
  const gboolean is_long = !at_source && query->state != ICN_DRAGONFLY_MINIMAL;

  if (query->state >= ICN_DRAGONFLY_FIRST_LEG && !came_global)
    return list_long_hops (network, router, goal, query->state, FALSE, candidates);

  const guint32 channel = icn_dragonfly_head_for_router (network, router, target);
  const guint n_global =
      query->state == ICN_DRAGONFLY_SECOND_LEG ? 1U + (guint) came_global : (guint) came_global;
  const gboolean may_go_long = (paths & ICN_DRAGONFLY_LONG) != 0 && n_global == 0
                               && (at_source || progressive)
                               && goal != icn_dragonfly_get_group (network, router)
                               && icn_dragonfly_count_groups (network) > 2;
  guint n_candidates = 0;

  if (!may_go_long || (paths & ICN_DRAGONFLY_SHORT) != 0)
    candidates[n_candidates++] =
        (IcnCandidate){ .channel = channel,
                        .state = is_long ? ICN_DRAGONFLY_SECOND_LEG : ICN_DRAGONFLY_MINIMAL,
                        .vcs = (guint64) 1 << (n_global
                                               + (progressive && n_global > 0
                                                  && !icn_dragonfly_is_global (network, channel))),
                        .chance = 1 };
  if (may_go_long)
    n_candidates += list_long_hops (network, router, goal,
                                    at_source ? ICN_DRAGONFLY_FIRST_LEG : ICN_DRAGONFLY_TURNED,
                                    TRUE, candidates + n_candidates);
  return n_candidates;
}

static gboolean
prepare_minimal (IcnRouting *self, const IcnValues *values, GError **error)
{
  icn_dragonfly_routing_prepare (self, ICN_DRAGONFLY_SHORT);
  return TRUE;
}

static guint
route_minimal (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
               IcnCandidate *candidates)
{
  return icn_dragonfly_routing_route (self, ICN_DRAGONFLY_SHORT, router, query, candidates);
}

static gboolean
prepare_valiant (IcnRouting *self, const IcnValues *values, GError **error)
{
  icn_dragonfly_routing_prepare (self, ICN_DRAGONFLY_LONG);
  return TRUE;
}

static guint
route_valiant (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
               IcnCandidate *candidates)
{
  return icn_dragonfly_routing_route (self, ICN_DRAGONFLY_LONG, router, query, candidates);
}

const IcnRoutingKind icn_routing_dragonfly_minimal = {
  .id = "minimal",
  .title = N_ ("Minimal"),
  .summary = N_ ("By the link between the two groups"),
  .fits = icn_dragonfly_routing_fits,
  .prepare = prepare_minimal,
  .route = route_minimal,
};

const IcnRoutingKind icn_routing_dragonfly_valiant = {
  .id = "valiant",
  .title = N_ ("Valiant"),
  .summary = N_ ("By way of a random third group, which evens out any pattern"),
  .fits = icn_dragonfly_routing_fits,
  .prepare = prepare_valiant,
  .route = route_valiant,
};
