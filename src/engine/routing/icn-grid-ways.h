/* The hops that the routings on grids choose from. Both functions fill @candidates, and return how
 * many there are. */

#pragma once

#include "engine/network/icn-grid.h"
#include "engine/routing/icn-routing.h"

/* Lists the hops that lead closer to terminal @destination in one @dimension. There are two if both
 * ways round a ring are equally long. */
static inline guint
icn_grid_ways_along (const IcnNetwork *network, guint32 router, guint32 destination,
                     guint dimension, IcnCandidate *candidates)
{
  const guint32 here = icn_grid_get_coordinates (network->grid, router)[dimension];
  const guint32 there = icn_grid_get_coordinates (
      network->grid, network->terminals[destination].exit_router)[dimension];
  guint32 channels[2];
  const guint n_ways =
      here == there ? 0
                    : icn_grid_find_ways (network->grid, router, dimension, here, there, channels);

  for (guint i = 0; i < n_ways; i++)
    candidates[i] = (IcnCandidate){ .channel = channels[i] };
  return n_ways;
}

/* Lists such hops in all dimensions, starting with the lowest. */
static inline guint
icn_grid_ways_closer (const IcnNetwork *network, guint32 router, guint32 destination,
                      IcnCandidate *candidates)
{
  guint n_candidates = 0;

  for (guint d = 0; d < network->grid->n_dimensions; d++)
    n_candidates +=
        icn_grid_ways_along (network, router, destination, d, candidates + n_candidates);
  return n_candidates;
}

static inline gboolean
icn_grid_ways_is_grid (const IcnNetwork *network)
{
  return network->grid != NULL;
}

static inline gboolean
icn_grid_ways_is_mesh (const IcnNetwork *network)
{
  return network->grid != NULL && !icn_grid_has_rings (network->grid);
}
