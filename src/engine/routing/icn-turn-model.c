/* The turn model of Glass and Ni, and Chiu's odd-even form of it: any shortest path that makes no
 * forbidden turn. */

#include "engine/routing/icn-grid-ways.h"
#include "engine/routing/icn-turns.h"

static gboolean
is_flat_mesh (const IcnNetwork *network)
{
  return icn_grid_ways_is_mesh (network) && network->grid->n_dimensions == 2;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  IcnTurns *forbidden = self->data = g_new (IcnTurns, 1);

  self->max_hops = icn_grid_measure_diameter (self->network->grid);
  *forbidden = icn_turns_find_forbidden_by (self->kind->id);
  if (self->kind->params == NULL)
    return TRUE;
  self->may_not_reach = TRUE;
  return icn_turns_parse (icn_values_get_text (values, &icn_param_forbidden_turns), forbidden,
                          error)
         || icn_values_blame (values, icn_param_forbidden_turns.key, error);
}

/* A packet with two possible headings may take one only if it can turn to the other later. As a
 * result, every turn that it reaches is permitted. */
static guint
route_by_turns (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                IcnCandidate *candidates)
{
  const IcnTurns forbidden = *(const IcnTurns *) self->data;
  const IcnChannel *channels = self->network->channels;
  guint n_kept = 0;

  if (icn_grid_ways_closer (self->network, router, query->destination, candidates) == 1)
    return 1;

  const guint headings[] = { channels[candidates[0].channel].heading,
                             channels[candidates[1].channel].heading };

  for (guint i = 0; i < 2; i++)
    if (!icn_turns_include (forbidden, headings[i], headings[1 - i]))
      candidates[n_kept++] = candidates[i];
  return n_kept;
}

static guint
route_negative_first (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                      IcnCandidate *candidates)
{
  const guint n_ways = icn_grid_ways_closer (self->network, router, query->destination, candidates);
  guint n_negative = 0;

  for (guint i = 0; i < n_ways; i++)
    if (self->network->channels[candidates[i].channel].heading % 2 == 1)
      candidates[n_negative++] = candidates[i];
  return n_negative > 0 ? n_negative : n_ways;
}

/* EN and ES are forbidden in even columns, and NW and SW in odd ones. */
static guint
route_odd_even (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const IcnChannel *arrival = &network->channels[query->arrival];
  const guint32 column = icn_grid_get_coordinates (network->grid, router)[0];
  const guint32 last_column = icn_grid_get_coordinates (
      network->grid, network->terminals[query->destination].exit_router)[0];

  if (icn_grid_ways_closer (network, router, query->destination, candidates) == 1)
    return 1;
  if (last_column < column)
    return column % 2 == 0 ? 2 : 1;
  if (last_column == column + 1 && last_column % 2 == 0)
    {
      candidates[0] = candidates[1];
      return 1;
    }
  return column % 2 == 0 && arrival->link != ICN_NONE && arrival->heading == ICN_EAST ? 1 : 2;
}

#define ON_A_FLAT_MESH                                                                             \
  .needs = N_ ("It needs a mesh of two dimensions."), .adaptive = TRUE, .fits = is_flat_mesh,      \
  .prepare = prepare

const IcnRoutingKind icn_routing_west_first = {
  .id = "west-first",
  .title = N_ ("West-first"),
  .summary = N_ ("All hops to the west first, then any shortest path"),
  .route = route_by_turns,
  ON_A_FLAT_MESH,
};

const IcnRoutingKind icn_routing_north_last = {
  .id = "north-last",
  .title = N_ ("North-last"),
  .summary = N_ ("Any shortest path that makes its hops to the north last"),
  .route = route_by_turns,
  ON_A_FLAT_MESH,
};

const IcnRoutingKind icn_routing_odd_even = {
  .id = "odd-even",
  .title = N_ ("Odd-even"),
  .summary = N_ (
      "An eastbound packet may not turn in an even column, and no packet may turn west in an odd column"),
  .route = route_odd_even,
  ON_A_FLAT_MESH,
};

const IcnRoutingKind icn_routing_turns = {
  .id = "turns",
  .title = N_ ("My own turns"),
  .summary = N_ ("Any shortest path that makes none of the turns that you forbid"),
  .params = (const IcnParam *const[]){ &icn_param_forbidden_turns, NULL },
  .route = route_by_turns,
  ON_A_FLAT_MESH,
};

const IcnRoutingKind icn_routing_negative_first = {
  .id = "negative-first",
  .title = N_ ("Negative-first"),
  .summary = N_ (
      "First the hops that decrease a coordinate, in any order, and then the hops that increase one"),
  .needs = N_ ("It needs a line, a mesh or a hypercube."),
  .adaptive = TRUE,
  .fits = icn_grid_ways_is_mesh,
  .prepare = prepare,
  .route = route_negative_first,
};
