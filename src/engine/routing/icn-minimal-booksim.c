/* BookSim's minimal routing on a dragonfly: class 0 before the global link, and class 1 from there
 * to the terminal. Because the last hop has only one class, fewer packets share a terminal's
 * link. */

#include "engine/network/icn-dragonfly.h"
#include "engine/routing/icn-dragonfly-routing.h"

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = 3;
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_own_classes = self->n_states = 2;
  self->detours = self->names_exit_class = TRUE;
  self->weighted = self->network->links_per_pair > 1;
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const IcnTerminal *destination = &network->terminals[query->destination];

  if (router == destination->exit_router)
    {
      candidates[0] = (IcnCandidate){ .channel = destination->ejection,
                                      .state = query->state,
                                      .vcs = (guint64) 1 << query->state,
                                      .chance = 1 };
      return 1;
    }

  const guint n_candidates = icn_dragonfly_routing_list_minimal (
      network, router, destination->exit_router, network->channels[query->arrival].link != ICN_NONE,
      (IcnCandidate){ 0 }, candidates);
  for (guint i = 0; i < n_candidates; i++)
    {
      candidates[i].state =
          query->state || icn_dragonfly_is_global (network, candidates[i].channel);
      candidates[i].vcs = (guint64) 1 << candidates[i].state;
    }
  return n_candidates;
}

const IcnRoutingKind icn_routing_minimal_booksim = {
  .id = "minimal-booksim",
  .title = N_ ("BookSim’s minimal"),
  .summary = N_ (
      "Through a link between the two groups, using the second VC from that link to the terminal"),
  .needs = N_ ("It needs a dragonfly."),
  .fits = icn_dragonfly_routing_fits,
  .prepare = prepare,
  .route = route,
};
