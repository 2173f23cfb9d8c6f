/* Chooses a well-proportioned network of any family that has about the size of a given network. */
#pragma once

#include "engine/topology/icn-topology.h"

/* Whether the size of the family can be chosen. That of a drawing or a file cannot. */
gboolean icn_peers_can_size (const IcnTopologyKind *kind);

/* Returns number @index of the families that large machines are built from, or NULL after the last.
 */
const IcnTopologyKind *icn_peers_get_usual (guint index);

/* Returns the keys, as in "size=8x8", of the network of @kind that is nearest in size to @network.
 * Where both are grids, it has as many dimensions. */
char *icn_peers_choose_size (const IcnTopologyKind *kind, const IcnNetwork *network);

/* Puts @kinds (IcnTopologyKind) in order: the usual ones first, and then the others as they were.
 */
void icn_peers_sort (GPtrArray *kinds);
