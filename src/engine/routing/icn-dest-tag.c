/* Destination tag: each stage reads one digit of the destination, and leaves by that port. */
#include "engine/routing/icn-routing.h"

static gboolean
fits (const IcnNetwork *network)
{
  return network->tag_routed;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnNetwork *network = self->network;
  guint32 *digit_weights = self->data = g_new (guint32, network->n_levels);

  for (guint stage = network->n_levels, weight = 1; stage-- > 0; weight *= network->arity)
    digit_weights[stage] = weight;
  self->max_hops = network->n_levels - 1;
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const guint32 *digit_weights = self->data;
  const guint digit =
      query->destination / digit_weights[network->routers[router].level] % network->arity;

  candidates[0] = (IcnCandidate){ .channel = icn_network_get_output (network, router, digit) };
  return 1;
}

const IcnRoutingKind icn_routing_dest_tag = {
  .id = "dest-tag",
  .title = N_ ("Destination tag"),
  .summary = N_ ("Each stage follows one digit of the destination, the highest first"),
  .needs = N_ ("It needs a bus, a crossbar or a multistage network."),
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
