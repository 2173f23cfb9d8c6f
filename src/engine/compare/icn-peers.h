/* For each family that machines are built from, a well-proportioned network of about a given size.
 */

#pragma once

#include "engine/network/icn-network.h"

/* Returns the id of family number @index, or NULL after the last. */
const char *icn_peers_get_family (guint index);

/* Returns the keys, as in "topology=torus size=8x8", of the network of family number @index that is
 * nearest in size to @network. Where both are grids, it has as many dimensions. */
char *icn_peers_choose_keys (guint index, const IcnNetwork *network);
