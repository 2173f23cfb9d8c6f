/* BookSim's UGAL. A packet draws a terminal, and goes through that terminal's router if it is in
 * another group and q_min > 2 · q_long + threshold, where q is the credits in use on a path's first
 * link. It takes class 0 to that router, class 1 to the last global link, and class 2 from
 * there. */

#include "engine/base/icn-random.h"
#include "engine/network/icn-dragonfly.h"
#include "engine/routing/icn-dragonfly-routing.h"

#define THRESHOLD_CREDITS 30

/* The relation allows every intermediate router, and choose() draws the same one at each hop. */
typedef enum
{
  AT_SOURCE,
  SECOND_LEG = ICN_STATE_SECOND_LEG,
  MINIMAL,
  LEAVING,  /* heading for the intermediate router's group */
  ARRIVING, /* heading for that router, inside its group */
  N_STATES,
} State;

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = 6;
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_own_classes = 3;
  self->n_states = N_STATES;
  self->two_legs = self->detours = self->names_exit_class = TRUE;
  self->threshold = THRESHOLD_CREDITS;
  return TRUE;
}

static guint
head_for_destination (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                      IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const IcnTerminal *destination = &network->terminals[query->destination];
  const State state = query->state == AT_SOURCE || query->state == MINIMAL ? MINIMAL : SECOND_LEG;

  if (router == destination->exit_router)
    {
      const gboolean in_last_class =
          state == MINIMAL || icn_routing_get_own_class (self, query->vc) == 2;

      candidates[0] = (IcnCandidate){ .channel = destination->ejection,
                                      .state = state,
                                      .vcs = in_last_class ? 1 << 2 : 1 << 1 };
      return 1;
    }

  const guint n_candidates = icn_dragonfly_routing_list_minimal (
      network, router, destination->exit_router, query->state == state,
      (IcnCandidate){ .state = state }, candidates);
  const gboolean in_last_group = icn_dragonfly_get_group (network, router)
                                 == icn_dragonfly_get_group (network, destination->exit_router);

  for (guint i = 0; i < n_candidates; i++)
    {
      const gboolean is_last = icn_dragonfly_is_global (network, candidates[i].channel)
                               || (in_last_group && query->state < LEAVING);

      candidates[i].vcs = is_last ? 1 << 2 : 1 << 1;
    }
  return n_candidates;
}

/* The hops towards the destination, if there are any, come first. */
static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const guint n_local = network->routers_per_group - 1;
  const guint n_links = network->routers[router].n_outputs - network->concentration;
  const gboolean has_left =
      query->state == LEAVING && icn_dragonfly_is_global (network, query->arrival);
  const gboolean may_leave =
      query->state == AT_SOURCE
      && icn_dragonfly_get_group (network, router)
             != icn_dragonfly_get_group (network,
                                         network->terminals[query->destination].exit_router);
  const gboolean must_leave = query->state == LEAVING && !has_left;
  guint n_candidates = 0;

  if (!must_leave)
    n_candidates = head_for_destination (self, router, query, candidates);
  for (guint port = must_leave ? n_local : 0; port < (has_left                  ? n_local
                                                      : may_leave || must_leave ? n_links
                                                                                : 0);
       port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);
      const gboolean leads_out = port >= n_local
                                 || network->routers[network->channels[channel].to].n_outputs
                                        > n_local + network->concentration;

      if (has_left || leads_out)
        candidates[n_candidates++] =
            (IcnCandidate){ .channel = channel, .state = has_left ? ARRIVING : LEAVING, .vcs = 1 };
    }
  return n_candidates;
}

/* Where a fault or a pin has ruled a path out, there is nothing to compare. */
static guint
choose (const IcnRouting *self, const IcnRouteQuery *query, const IcnCandidate *candidates,
        guint n_candidates, const IcnGauge *gauge, IcnWeighing *weighing)
{
  const IcnNetwork *network = self->network;
  const guint32 router = network->channels[query->arrival].to;
  const guint32 via = icn_random_below (icn_random_bits (gauge->random_key, G_MAXUINT64 - LEAVING),
                                        network->n_routers);
  const guint leaving_copy = icn_dragonfly_routing_draw_copy (network, gauge->random_key, LEAVING);
  const guint32 channel =
      via != router ? icn_dragonfly_head_for_router (network, router, via, leaving_copy) : ICN_NONE;
  const gboolean may_go_minimally = candidates[0].state == MINIMAL;
  guint index = 0;
  guint copy = 0;

  while (index < n_candidates && candidates[index].state < LEAVING)
    index++;

  const guint onward = index > 0 ? icn_dragonfly_routing_pick_minimal (
                           network, query, candidates, index, gauge->random_key, &copy)
                                 : 0;
  while (index < n_candidates && candidates[index].channel != channel)
    index++;
  if (index == n_candidates
      || (may_go_minimally
          && icn_dragonfly_get_group (network, via) == icn_dragonfly_get_group (network, router)))
    return onward;
  if (!may_go_minimally)
    return index;
  *weighing = (IcnWeighing){
    .router = router,
    .group = icn_dragonfly_get_group (network, via),
    .queues = { gauge->measure_queue (gauge->data, candidates[onward].channel, ICN_QUEUE_CREDITS),
                gauge->measure_queue (gauge->data, channel, ICN_QUEUE_CREDITS) },
    .hops = { 1, 2 },
    .by_credits = TRUE
  };
  weighing->goes_long = weighing->queues[0] > 2 * weighing->queues[1] + self->threshold;
  return weighing->goes_long ? index : onward;
}

const IcnRoutingKind icn_routing_ugal_booksim = {
  .id = "ugal-booksim",
  .title = N_ ("BookSim’s UGAL"),
  .summary =
      N_ ("The minimal path or a path through a random router, chosen by the credits in use"),
  .needs = N_ ("It needs a dragonfly."),
  .fits = icn_dragonfly_routing_fits,
  .prepare = prepare,
  .route = route,
  .choose = choose,
};
