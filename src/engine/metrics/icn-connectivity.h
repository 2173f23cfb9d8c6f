/* Link and node connectivity, as IcnMetricId defines them. */
#pragma once

#include "engine/network/icn-network.h"

typedef enum
{
  ICN_LOSS_LINKS,
  ICN_LOSS_ROUTERS,
} IcnLoss;

/* Returns the fewest links or routers whose loss disconnects the routers of two terminals. The
 * network must be connected and have at least two terminals. Returns ICN_NONE if cancelled, or
 * immediately if the work would exceed a fixed limit. Costs one maximum flow per router with
 * terminals, times the degree when routers are lost. Takes igraph's lock. */
guint icn_connectivity_measure (const IcnNetwork *network, IcnLoss loss, GCancellable *cancellable);
