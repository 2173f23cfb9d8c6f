/* Duato's protocol: any shortest path on the adaptive VCs, and dimension order on the escape VCs
 * when none of those is free. */

#include "engine/routing/icn-grid-ways.h"
#include "engine/routing/icn-vc-policy.h"

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = icn_grid_measure_diameter (self->network->grid);
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_escape_classes = icn_vc_policy_needs_datelines (self) ? 2 : 1;
  self->n_own_classes = self->n_escape_classes + 1;
  return TRUE;
}

/* A packet may have come by any path, so on a ring the escape class depends on the path ahead. It
 * is the first class until the packet has crossed the wrap-around link, and the second after
 * that. */
static guint
choose_escape_class (const IcnRouting *self, guint32 destination, const IcnChannel *escape)
{
  const IcnGrid *grid = self->network->grid;
  const guint32 here = icn_grid_get_coordinates (grid, escape->from)[escape->heading / 2];
  const guint32 there = icn_grid_get_coordinates (
      grid, self->network->terminals[destination].exit_router)[escape->heading / 2];

  return self->n_escape_classes == 2 && (there < here) == escape->heading % 2;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const guint n_ways = icn_grid_ways_closer (self->network, router, query->destination, candidates);

  if (self->vc_policy != ICN_VC_POLICY_OWN)
    return n_ways;
  for (guint i = 0; i < n_ways; i++)
    candidates[i].vcs = 1U << self->n_escape_classes;
  candidates[n_ways] = (IcnCandidate){ .channel = candidates[0].channel,
                                       .vcs = 1U << choose_escape_class (
                                                  self, query->destination,
                                                  &self->network->channels[candidates[0].channel]),
                                       .kind = ICN_HOP_ESCAPE };
  return n_ways + 1;
}

const IcnRoutingKind icn_routing_duato = {
  .id = "duato",
  .title = N_ ("Duato’s protocol"),
  .summary = N_ (
      "Any shortest path, with dimension-order routing on escape VCs if the other VCs are busy"),
  .needs = N_ ("It needs a line, ring, mesh, torus or hypercube."),
  .adaptive = TRUE,
  .fits = icn_grid_ways_is_grid,
  .prepare = prepare,
  .route = route,
};
