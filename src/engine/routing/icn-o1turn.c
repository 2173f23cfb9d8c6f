/* O1TURN (Seo et al.): the source chooses at random between the two opposite dimension orders, and
 * each order has its own VCs. */

#include "engine/routing/icn-grid-ways.h"
#include "engine/routing/icn-vc-policy.h"

enum
{
  AT_SOURCE,
  LOW_FIRST,
  HIGH_FIRST,
  N_STATES
};

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = icn_grid_measure_diameter (self->network->grid);
  self->n_states = N_STATES;
  self->weighted = TRUE;
  icn_vc_policy_use_two_sets (self);
  return TRUE;
}

static guint
route_in_order (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, guint32 order,
                IcnCandidate *candidates)
{
  const guint n_dimensions = self->network->grid->n_dimensions;
  guint n_ways = 0;

  for (guint i = 0; n_ways == 0; i++)
    n_ways = icn_grid_ways_along (self->network, router, query->destination,
                                  order == LOW_FIRST ? i : n_dimensions - 1 - i, candidates);
  for (guint i = 0; i < n_ways; i++)
    {
      candidates[i].state = order;
      candidates[i].vcs =
          icn_vc_policy_choose_in_set (self, query, order - LOW_FIRST, candidates[i].channel);
      candidates[i].chance = 1.0 / n_ways;
    }
  return n_ways;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  if (query->state != AT_SOURCE)
    return route_in_order (self, router, query, query->state, candidates);

  const guint n_low = route_in_order (self, router, query, LOW_FIRST, candidates);

  return n_low + route_in_order (self, router, query, HIGH_FIRST, candidates + n_low);
}

const IcnRoutingKind icn_routing_o1turn = {
  .id = "o1turn",
  .title = N_ ("O1TURN"),
  .summary = N_ ("XY or YX, chosen at random for each packet. Each order has its own VCs"),
  .needs = N_ ("It needs a line, ring, mesh, torus or hypercube."),
  .fits = icn_grid_ways_is_grid,
  .prepare = prepare,
  .route = route,
};
