/* For each family that machines are built from, a well-proportioned network of about a given size.
 */

#pragma once

#include "engine/base/icn-base.h"

/* Returns the id of family number @index, or NULL after the last. */
const char *icn_peers_get_family (guint index);

/* Returns the keys, as in "topology=torus size=8x8", of the network of family number @index that is
 * nearest to @n_terminals. */
char *icn_peers_choose_keys (guint index, guint n_terminals);
