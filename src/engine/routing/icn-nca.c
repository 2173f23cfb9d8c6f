/* Nearest common ancestor: up by any link until the destination is below, then down. */
#include "engine/routing/icn-routing.h"

static gboolean
fits (const IcnNetwork *network)
{
  return network->find_way_down != NULL;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnNetwork *network = self->network;

  self->max_hops = MIN (2 * (network->n_levels - 1), network->n_routers - 1);
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  guint n_candidates = 0;

  candidates[0] =
      (IcnCandidate){ .channel = network->find_way_down (network, router, query->destination) };
  if (candidates[0].channel != ICN_NONE)
    return 1;

  for (guint port = 0; port < network->routers[router].n_outputs; port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);
      const guint32 next = network->channels[channel].to;

      if (next != ICN_NONE && network->routers[next].level > network->routers[router].level)
        candidates[n_candidates++] = (IcnCandidate){ .channel = channel };
    }
  return n_candidates;
}

const IcnRoutingKind icn_routing_nca = {
  .id = "nca",
  .title = N_ ("Common ancestor"),
  .summary = N_ ("Up by a random link to a nearest common ancestor, then down"),
  .needs = N_ ("It needs a star, a tree or a fat tree."),
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
