/* A dragonfly's minimal routing as BookSim has it: class 0 before the global link, and class 1 from
 * there to the terminal. With one class at the end, fewer packets share a terminal's link. */

#include "engine/network/icn-dragonfly.h"
#include "engine/routing/icn-dragonfly-routing.h"

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = 3;
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_own_classes = self->n_states = 2;
  self->detours = self->names_exit_class = TRUE;
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const IcnTerminal *destination = &network->terminals[query->destination];
  const gboolean arrived = router == destination->exit_router;
  const guint32 channel =
      arrived ? destination->ejection
              : icn_dragonfly_head_for_router (network, router, destination->exit_router);
  const guint class = query->state || (!arrived && icn_dragonfly_is_global (network, channel));

  candidates[0] = (IcnCandidate){ .channel = channel, .state = class, .vcs = (guint64) 1 << class };
  return 1;
}

const IcnRoutingKind icn_routing_minimal_booksim = {
  .id = "minimal-booksim",
  .title = N_ ("BookSim’s minimal"),
  .summary =
      N_ ("By the link between the two groups, with the second VC from there to the terminal"),
  .needs = N_ ("It needs a dragonfly."),
  .fits = icn_dragonfly_routing_fits,
  .prepare = prepare,
  .route = route,
};
