/* The Best Network for Routing of a pair on a mesh, as reconstructed from an abstract: every
 * channel that points along the signs of destination − source. It has no cycle, and holds all their
 * shortest paths. */

#pragma once

#include "engine/network/icn-grid.h"

static inline gboolean
icn_bnr_exists (const IcnNetwork *network)
{
  return network->grid != NULL && !icn_grid_has_rings (network->grid);
}

/* Returns its channels (guint32). */
GArray *icn_bnr_list_channels (const IcnNetwork *network, guint32 source, guint32 destination);
