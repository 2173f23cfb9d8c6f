/* Distances between terminals, in router-to-router links. */
#pragma once

#include "engine/network/icn-network.h"

typedef struct
{
  gboolean connected;
  gboolean known; /* the next two fields are valid: connected, two terminals, not too large */
  guint diameter;
  double mean;
} IcnDistances;

/* Searches from every terminal, 64 routers at a time, and gives up if the work is projected to
 * exceed a fixed limit. If terminals enter and leave at different routers, it never gives up,
 * because only a full search shows whether they are connected. Costs O(routers × channels) at
 * worst. The result is meaningless if cancelled. */
IcnDistances icn_distances_measure (const IcnNetwork *network, GCancellable *cancellable);

/* Measures a network that looks the same from every terminal. Costs O(channels). */
IcnDistances icn_distances_measure_symmetric (const IcnNetwork *network);
