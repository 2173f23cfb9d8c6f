/* The formulas that lines, rings, meshes, tori and hypercubes share. */
#pragma once

#include "engine/topology/icn-facts.h"

/* States every metric of a network that icn_grid_build_network() made, with a bisection that runs
 * straight across the longest dimension. Costs O(routers × dimensions). */
void icn_grid_describe (const IcnNetwork *network, IcnFacts *facts);
