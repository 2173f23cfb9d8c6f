/* Distances between terminals, in router-to-router links. */
#pragma once

#include "engine/network/icn-network.h"

typedef struct
{
  gboolean connected;
  gboolean known; /* the two below: it is connected, has two terminals, and is not too large */
  guint diameter;
  double mean;
} IcnDistances;

/* Searches from every terminal, 64 routers at a time, and gives up once the work is set to pass a
 * fixed budget. With separate ends it goes on, as nothing less tells whether they are connected.
 * Costs O(routers × channels) at worst. The result means nothing once cancelled. */
IcnDistances icn_distances_measure (const IcnNetwork *network, GCancellable *cancellable);

/* The same for a network that looks alike from every terminal. Costs O(channels). */
IcnDistances icn_distances_measure_symmetric (const IcnNetwork *network);
