/* Link and node connectivity, as IcnMetricId defines them. */
#pragma once

#include "engine/network/icn-network.h"

typedef enum
{
  ICN_LOSS_LINKS,
  ICN_LOSS_ROUTERS,
} IcnLoss;

/* Returns the fewest links or routers whose loss parts two terminals' routers, in a connected
 * network of two terminals or more. Returns ICN_NONE if cancelled, or at once if the work would
 * pass a fixed budget. Costs a maximum flow for each router with terminals, times the degree for
 * the loss of routers. It takes igraph's lock. */
guint icn_connectivity_measure (const IcnNetwork *network, IcnLoss loss, GCancellable *cancellable);
