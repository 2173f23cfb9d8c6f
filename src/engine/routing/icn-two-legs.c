/* Valiant's routing and ROMM: dimension order to a random router, and from there, on other VCs, to
 * the destination. Valiant draws that router from the whole grid, and ROMM from the smallest box
 * that holds source and destination.
 *
 * The router is drawn hop by hop: a packet goes on along a dimension with the chance that the
 * router lies further on, given that it lies no nearer. That is the same distribution as one draw
 * at the source, and the header needs no router's name, so every analysis stays as small as for one
 * leg. */

#include <math.h>

#include "engine/routing/icn-dragonfly-routing.h"
#include "engine/routing/icn-grid-ways.h"
#include "engine/routing/icn-vc-policy.h"

/* After h hops along a ring, the state of Valiant's first leg is FIRST_LEG + h − 1. */
enum
{
  AT_SOURCE,
  SECOND_LEG = ICN_STATE_SECOND_LEG,
  FIRST_LEG
};

static gboolean
prepare_romm (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = icn_grid_measure_diameter (self->network->grid);
  self->n_states = FIRST_LEG + 1;
  self->weighted = self->two_legs = TRUE;
  icn_vc_policy_use_two_sets (self);
  return TRUE;
}

static gboolean
prepare_valiant (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnGrid *grid = self->network->grid;

  prepare_romm (self, values, error);
  self->max_hops *= 2;
  self->detours = TRUE;
  for (guint d = 0; d < grid->n_dimensions; d++)
    if (grid->wraps[d])
      self->n_states = MAX (self->n_states,
                            FIRST_LEG + grid->sizes[d] / (grid->ends == ICN_GRID_ONE_WAY ? 1 : 2));
  return icn_check_memory ((guint64) self->network->n_channels * self->n_own_classes
                               * self->n_states * sizeof (guint32) * 4,
                           _ ("Use shorter rings for this routing."), error)
         || icn_values_blame (values, icn_param_routing.key, error);
}

/* Returns how many of the coordinates that may be drawn lie beyond @router towards @heading, after
 * @n_hops in that direction. A coordinate that is equally far both ways round counts as a half. */
static double
count_beyond (const IcnRouting *self, guint32 router, guint32 destination, guint heading,
              guint n_hops)
{
  const IcnGrid *grid = self->network->grid;
  const guint dimension = heading / 2;
  const guint size = grid->sizes[dimension];
  const guint32 here = icn_grid_get_coordinates (grid, router)[dimension];

  if (icn_grid_get_channel (grid, router, heading) == ICN_NONE)
    return 0;
  if (self->detours && grid->wraps[dimension])
    return fmax ((size - 1) / (grid->ends == ICN_GRID_ONE_WAY ? 1.0 : 2.0) - n_hops, 0);
  if (self->detours)
    return heading % 2 == 0 ? size - 1 - here : here;

  const guint32 there =
      icn_grid_get_coordinates (grid, self->network->terminals[destination].exit_router)[dimension];
  IcnCandidate ways[2];
  const guint n_ways = icn_grid_ways_along (self->network, router, destination, dimension, ways);

  for (guint i = 0; i < n_ways; i++)
    if (self->network->channels[ways[i].channel].heading == heading)
      return (double) ((size + (heading % 2 == 0 ? there - here : here - there)) % size) / n_ways;
  return 0;
}

static IcnCandidate
make_first_leg_hop (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                    guint heading, guint n_hops, double chance)
{
  const guint32 channel = icn_grid_get_channel (self->network->grid, router, heading);
  const gboolean counts = self->detours && self->network->grid->wraps[heading / 2];

  return (IcnCandidate){ .channel = channel,
                         .state = FIRST_LEG + (counts ? n_hops : 0),
                         .vcs = icn_vc_policy_choose_in_set (self, query, 0, channel),
                         .chance = chance };
}

/* Sets *@chance to the probability that the first leg ends here. */
static guint
route_first_leg (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                 IcnCandidate *candidates, double *chance)
{
  guint dimension = 0;
  guint n_candidates = 0;

  if (query->state != AT_SOURCE)
    {
      const guint heading = self->network->channels[query->arrival].heading;
      const guint n_hops = query->state - FIRST_LEG + 1;
      const double beyond = count_beyond (self, router, query->destination, heading, n_hops);

      if (beyond > 0)
        candidates[n_candidates++] =
            make_first_leg_hop (self, router, query, heading, n_hops, beyond / (beyond + 1));
      *chance = 1 / (beyond + 1);
      dimension = heading / 2 + 1;
    }
  for (; dimension < self->network->grid->n_dimensions; dimension++)
    {
      double beyond[2];

      for (guint side = 0; side < 2; side++)
        beyond[side] = count_beyond (self, router, query->destination, 2 * dimension + side, 0);
      *chance /= beyond[0] + beyond[1] + 1;
      for (guint side = 0; side < 2; side++)
        if (beyond[side] > 0)
          candidates[n_candidates++] = make_first_leg_hop (
              self, router, query, 2 * dimension + side, 0, *chance * beyond[side]);
    }
  return n_candidates;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnTerminal *destination = &self->network->terminals[query->destination];
  double chance = 1;
  const guint n_first =
      query->state == SECOND_LEG ? 0 : route_first_leg (self, router, query, candidates, &chance);
  IcnCandidate *second = candidates + n_first;
  guint n_second = 0;

  if (router == destination->exit_router)
    {
      *second =
          (IcnCandidate){ .channel = destination->ejection, .state = SECOND_LEG, .chance = chance };
      return n_first + 1;
    }
  for (guint d = 0; n_second == 0; d++)
    n_second = icn_grid_ways_along (self->network, router, query->destination, d, second);
  for (guint i = 0; i < n_second; i++)
    {
      second[i].state = SECOND_LEG;
      second[i].vcs = icn_vc_policy_choose_in_set (self, query, 1, second[i].channel);
      second[i].chance = chance / n_second;
    }
  return n_first + n_second;
}

const IcnRoutingKind icn_routing_romm = {
  .id = "romm",
  .title = N_ ("ROMM"),
  .summary = N_ ("Dimension order through a random router on a shortest path"),
  .needs = N_ ("It needs a line, ring, mesh, torus or hypercube."),
  .fits = icn_grid_ways_is_grid,
  .prepare = prepare_romm,
  .route = route,
};

const IcnRoutingKind icn_routing_valiant = {
  .id = "valiant",
  .title = N_ ("Valiant"),
  .summary = N_ (
      "Through a random router anywhere in the network, which balances the load of any traffic pattern"),
  .needs = N_ ("It needs a line, ring, mesh, torus, hypercube or dragonfly."),
  .elsewhere = &icn_routing_dragonfly_valiant,
  .fits = icn_grid_ways_is_grid,
  .prepare = prepare_valiant,
  .route = route,
};
