/* A full or partial permutation of the terminals, and its notations. */

#pragma once

#include "engine/network/icn-network.h"
#include "engine/permutation/icn-functions.h"

typedef struct
{
  guint32 source, destination;
  guint32 via; /* its initial middle switch in a Clos network, from 0, or ICN_NONE */
} IcnConnection;

typedef struct
{
  GArray *connections; /* IcnConnection; no two share a source or a destination */
  GArray *functions;   /* IcnFunction, in the order in which they act; or NULL */
} IcnMapping;

/* Reads a list "3,0,1,2", two rows "0 1 2 3 / 3 0 1 2", cycles "(0 3 2 1)", connections "11->5,
 * 7->9" or functions. Blank @text has no connections. Returns a new mapping, or NULL on error. */
IcnMapping *icn_mapping_parse (const IcnNetwork *network, const char *text, GError **error);
void icn_mapping_free (IcnMapping *self);

/* Returns how many values @text has if it is a list of numbers, and else 0. */
guint icn_mapping_count_listed (const char *text);

/* Returns @connections (IcnConnection) as "0->3, 1->0". */
char *icn_mapping_spell (const IcnNetwork *network, const GArray *connections);

/* Like icn_mapping_spell(), after connecting @source to @destination, or disconnecting them if they
 * were connected. If both were connected elsewhere, their former partners are joined, so that a
 * permutation remains a permutation. */
char *icn_mapping_spell_toggled (const IcnNetwork *network, const GArray *connections,
                                 guint32 source, guint32 destination);

/* Returns @connections as "(0 3)(1)(2)", or NULL if they are not a whole permutation. */
char *icn_mapping_spell_cycles (const IcnNetwork *network, const GArray *connections);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnMapping, icn_mapping_free)
