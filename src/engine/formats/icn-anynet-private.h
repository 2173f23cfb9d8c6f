/* A BookSim anynet file, between its reading and the building of its network. */

#pragma once

#include "engine/network/icn-network.h"

/* One naming of a link, or of the router that a terminal is at. Numbers are the file's. */
typedef struct
{
  guint32 from; /* the router at the head of the line; or the terminal */
  guint32 to;   /* a router */
  guint32 line;
  guint16 latency_cycles; /* 0 on the way back of a link that is named from its other end */
} IcnAnynetEntry;

typedef struct
{
  const char *path;
  GArray *routers;              /* guint32, once for each mention */
  GArray *channels, *terminals; /* IcnAnynetEntry, in the order of the file */
  GPtrArray *notes;
} IcnAnynet;

/* Sorts the lists of @self, and takes its notes. Costs O(entries × log entries). */
IcnNetwork *icn_anynet_build (IcnAnynet *self, GError **error);
