/* The contents of a BookSim anynet file, after it is read and before its network is built. */

#pragma once

#include "engine/network/icn-network.h"

/* One mention of a link, or of a terminal's router, with the numbers used in the file. */
typedef struct
{
  guint32 from; /* the router that begins the line, or the terminal */
  guint32 to;   /* a router */
  guint32 line;
  guint16 latency_cycles; /* 0 for the reverse direction, which the line only implies */
} IcnAnynetEntry;

typedef struct
{
  const char *path;
  GArray *routers;              /* guint32, once for each mention */
  GArray *channels, *terminals; /* IcnAnynetEntry, in the order of the file */
  GPtrArray *notes;
} IcnAnynet;

/* Returns a new network, or NULL on error. Sorts the lists of @self and takes ownership of its
 * notes. Costs O(entries × log entries). */
IcnNetwork *icn_anynet_build (IcnAnynet *self, GError **error);
