/* Destination tag: each stage reads one digit of the destination, and leaves by that port. The
 * first stages of a Beneš or Clos network have no digit to read, and draw a port at random. */
#include "engine/routing/icn-routing.h"

static gboolean
fits (const IcnNetwork *network)
{
  return network->stages != NULL;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = self->network->n_levels - 1;
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const IcnStage *stage = &network->stages[network->routers[router].level];
  const guint first = stage->tag_weight > 0 ? icn_stage_read_tag (stage, query->destination) : 0;
  const guint n_candidates = stage->tag_weight > 0 ? 1 : stage->n_outputs;

  for (guint i = 0; i < n_candidates; i++)
    candidates[i] =
        (IcnCandidate){ .channel = icn_network_get_output (network, router, first + i) };
  return n_candidates;
}

const IcnRoutingKind icn_routing_dest_tag = {
  .id = "dest-tag",
  .title = N_ ("Destination tag"),
  .summary = N_ (
      "Each stage follows one digit of the destination, or chooses at random if any port will do"),
  .needs = N_ ("It needs a bus, a crossbar or a multistage network."),
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
