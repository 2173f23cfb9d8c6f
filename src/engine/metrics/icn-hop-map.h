/* How far each node of a direct network is from one of them, and by which way. */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

typedef struct
{
  guint32 *hops;     /* by node; ICN_NONE where it has not been reached */
  guint32 *arrivals; /* by node: the last channel of the shortest path by the lowest ports */
  guint32 *reached;  /* the nodes, from the source outwards */
  guint n_reached;
} IcnHopMap;

extern const IcnParam icn_param_distances_from;

IcnHopMap *icn_hop_map_new (const IcnNetwork *network);
void icn_hop_map_free (IcnHopMap *self);

/* Starts afresh from @source, and stops once it has reached @goal, which may be
 * ICN_NONE. @failed marks the channels to leave out, and may be NULL. */
void icn_hop_map_search (IcnHopMap *self, const IcnNetwork *network, const guint8 *failed,
                         guint32 source, guint32 goal);

/* Sets *@map to what the key "distances-from" asks for, if it is set. */
gboolean icn_hop_map_read (const IcnNetwork *network, const guint8 *failed, IcnValues *values,
                           IcnHopMap **map, GError **error);

static inline guint
icn_hop_map_get_farthest (const IcnHopMap *self)
{
  return self->hops[self->reached[self->n_reached - 1]];
}

/* Returns how many of the reached nodes, from index @first on, are as far as that one. */
guint icn_hop_map_count_level (const IcnHopMap *self, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnHopMap, icn_hop_map_free)
