/* Looks for a placement with less cable, by simulated annealing. */

#pragma once

#include "engine/placement/icn-placement.h"

/* Is called on the optimiser's thread, with a @fraction from 0 to 1. */
typedef void (*IcnOptimizerProgress) (double fraction, gpointer data);

/* Moves routers between cabinets and cabinets between places, and keeps the rows as they are. The
 * result never takes more cable than @start, and depends only on it and on its plan's seed. Returns
 * NULL only if cancelled. @progress may be NULL. */
IcnPlacement *icn_optimizer_run (const IcnPlacement *start, IcnOptimizerProgress progress,
                                 gpointer data, GCancellable *cancellable);
