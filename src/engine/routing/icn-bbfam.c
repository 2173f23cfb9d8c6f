/* BBFAM, reconstructed from its abstract. The directions in which a packet must travel, in all
 * dimensions but the last, select a virtual network. The packet takes any shortest path in it. */

#include "engine/routing/icn-grid-ways.h"

#define MAX_DIMENSIONS 7 /* seven dimensions need all 64 VCs */

static gboolean
fits (const IcnNetwork *network)
{
  return icn_grid_ways_is_mesh (network) && network->grid->n_dimensions <= MAX_DIMENSIONS;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = icn_grid_measure_diameter (self->network->grid);
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_own_classes = 1U << (self->network->grid->n_dimensions - 1);
  return TRUE;
}

/* A virtual network's number has a bit for each dimension in which its packets go down. The last
 * dimension has one class per network. In the others, the heading gives one bit and the class the
 * rest. */
static guint
find_class (guint network, guint dimension)
{
  return (network >> (dimension + 1) << dimension) | (network & ((1U << dimension) - 1));
}

static guint
find_network (guint class, guint heading, guint last_dimension)
{
  const guint dimension = heading / 2;

  if (dimension == last_dimension)
    return class;
  return (class >> dimension << (dimension + 1)) | (heading % 2 << dimension)
         | (class & ((1U << dimension) - 1));
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnChannel *channels = self->network->channels;
  const guint last_dimension = self->network->grid->n_dimensions - 1;
  const guint n_ways = icn_grid_ways_closer (self->network, router, query->destination, candidates);
  guint network = 0;

  if (channels[query->arrival].link != ICN_NONE)
    network = find_network (icn_routing_get_own_class (self, query->vc),
                            channels[query->arrival].heading, last_dimension);
  else
    for (guint i = 0; i < n_ways; i++)
      network |= channels[candidates[i].channel].heading % 2U
                 << channels[candidates[i].channel].heading / 2;
  network &= self->n_own_classes - 1;
  for (guint i = 0; i < n_ways; i++)
    candidates[i].vcs = (guint64) 1
                        << find_class (network, channels[candidates[i].channel].heading / 2);
  return n_ways;
}

const IcnRoutingKind icn_routing_bbfam = {
  .id = "bbfam",
  .reconstructed = TRUE,
  .title = N_ ("BBFAM (reconstructed)"),
  .summary = N_ (
      "Any shortest path, in one of 2^(n−1) virtual networks for n dimensions. Reconstructed from a paper’s abstract"),
  .needs = N_ ("It needs a mesh or a hypercube of at most seven dimensions."),
  .adaptive = TRUE,
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
