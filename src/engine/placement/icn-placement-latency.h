/* The zero-load latency of a placement, from the routes of the scenario's routing. */

#pragma once

#include "engine/placement/icn-placement-figures.h"

/* Fills in the latencies of @figures, for both shapes from the same routes. */
void icn_placement_measure_latency (const IcnPlacement *placement, const IcnSimConfig *config,
                                    IcnPlacementFigures *figures);
