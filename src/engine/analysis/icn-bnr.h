/* The Best Network for Routing of a pair on a mesh, reconstructed from a paper's abstract. It
 * consists of every channel that points in a direction in which the packet must travel. It has no
 * cycle, and it contains all the shortest paths of the pair. */

#pragma once

#include "engine/network/icn-grid.h"

static inline gboolean
icn_bnr_exists (const IcnNetwork *network)
{
  return network->grid != NULL && !icn_grid_has_rings (network->grid);
}

/* Returns the channels (guint32) of that network. */
GArray *icn_bnr_list_channels (const IcnNetwork *network, guint32 source, guint32 destination);
