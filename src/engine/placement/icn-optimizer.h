/* Looks for a placement with less cable, by simulated annealing. */

#pragma once

#include "engine/placement/icn-placement.h"

/* Called on the optimiser's thread, with a @fraction from 0 to 1. */
typedef void (*IcnOptimizerProgress) (double fraction, gpointer data);

/* Moves routers between cabinets and cabinets between places, keeping the row length. Returns a new
 * reference to a placement that never needs more cable than @start, and depends only on @start and
 * its plan's seed. Returns NULL only if cancelled. @progress may be NULL. */
IcnPlacement *icn_optimizer_run (const IcnPlacement *start, IcnOptimizerProgress progress,
                                 gpointer data, GCancellable *cancellable);
