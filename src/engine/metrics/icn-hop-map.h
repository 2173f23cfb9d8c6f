/* The distance and a shortest path from one node of a direct network to each of the others. */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

typedef struct
{
  guint32 *hops;     /* by node; ICN_NONE where it has not been reached */
  guint32 *arrivals; /* by node: the last channel of its shortest path, preferring low ports */
  guint32 *reached;  /* the nodes, from the source outwards */
  guint n_reached;
} IcnHopMap;

extern const IcnParam icn_param_distances_from;

IcnHopMap *icn_hop_map_new (const IcnNetwork *network);
void icn_hop_map_free (IcnHopMap *self);

/* Searches from @source, discarding any earlier result, and stops on reaching @goal, which may be
 * ICN_NONE. @failed marks the channels to leave out, and may be NULL. */
void icn_hop_map_search (IcnHopMap *self, const IcnNetwork *network, const guint8 *failed,
                         guint32 source, guint32 goal);

/* Sets *@map to a new map if the key "distances-from" is set. */
gboolean icn_hop_map_read (const IcnNetwork *network, const guint8 *failed, IcnValues *values,
                           IcnHopMap **map, GError **error);

static inline guint
icn_hop_map_get_farthest (const IcnHopMap *self)
{
  return self->hops[self->reached[self->n_reached - 1]];
}

/* Returns how many reached nodes, from index @first on, have the same distance as that node. */
guint icn_hop_map_count_level (const IcnHopMap *self, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnHopMap, icn_hop_map_free)
