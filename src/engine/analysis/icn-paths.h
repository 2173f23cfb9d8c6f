/* Every path that a routing allows between two terminals. Paths that differ only in a parallel
 * cable or in their VCs count as one. If routes can loop, only the paths without loops are
 * listed. */
#pragma once

#include "engine/analysis/icn-route.h"

#define ICN_MAX_LISTED_PATHS 100

typedef struct
{
  guint32 source, destination;
  double count;     /* exact up to 2^53; infinite past the range of a double, and if endless */
  gboolean endless; /* routes can loop and still arrive, so there are infinitely many */
  IcnRoute *dead_end, *loop; /* an example of each, or NULL */
  GPtrArray *paths; /* the first ICN_MAX_LISTED_PATHS: each a GArray of channels, terminals' too */
  GArray *channels; /* used by any path, listed or not; a channel may appear more than once */
} IcnPaths;

/* Costs O(channels), and the length of the listed paths. */
IcnPaths *icn_paths_new (const IcnRouting *routing, guint32 source, guint32 destination);
void icn_paths_free (IcnPaths *self);

/* Returns the routers (guint32) of listed path @index. */
GArray *icn_paths_list_routers (const IcnPaths *self, const IcnNetwork *network, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnPaths, icn_paths_free)
