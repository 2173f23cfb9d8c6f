/* The order of the routers for up-down routing. Every router but the root of its component has a
 * neighbour of a lower rank, so every pair of connected routers has a route. */
#pragma once

#include "engine/routing/icn-routing.h"

/* Ranks the routers breadth-first from @root, and other components from their lowest-numbered
 * routers. Neighbours are taken in the order of the ports. @ranks has an entry for each router, and
 * there must be fewer than 65,535 routers. */
void icn_ranking_from_root (const IcnRouting *routing, guint32 root, guint16 *ranks);

/* Ranks the routers of a network with names, in a way that does not depend on the order of its
 * file. In a tree-like fabric, the routes between leaves then use every spine. */
void icn_ranking_from_leaf (const IcnRouting *routing, guint16 *ranks);
