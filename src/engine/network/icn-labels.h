/* The labels of routers and terminals, as they are shown and as a user types them. */
#pragma once

#include "engine/network/icn-network.h"

typedef enum
{
  ICN_LABELS_DECIMAL, /* or the name in the user's file */
  ICN_LABELS_BINARY,
  ICN_LABELS_COORDINATES, /* on a grid; for a switch, its level and its place in the level */
} IcnLabels;

typedef enum
{
  ICN_NODE_ROUTER,
  ICN_NODE_TERMINAL,
} IcnNodeKind;

char *icn_labels_format (const IcnNetwork *network, IcnLabels labels, IcnNodeKind kind,
                         guint32 node);

/* Finds the node that @text means: a name from the user's file, a number, all the address bits
 * (0110), coordinates ("(2,1)"), a switch ("S4"), or "#4" for number 4 whatever the names are.
 * Returns ICN_NONE with an error if there is none. */
guint32 icn_labels_parse (const IcnNetwork *network, IcnNodeKind kind, const char *text,
                          GError **error);

/* Returns text without separators that icn_labels_parse() reads as @node. */
char *icn_labels_spell (const IcnNetwork *network, IcnNodeKind kind, guint32 node);

/* Returns a typed @name with each run of white space and control characters replaced by one space.
 * Refuses a name that has no other characters. */
char *icn_labels_clean_name (const char *name, GError **error);

/* Returns a point of any lattice, as in "(2,1)". */
char *icn_labels_format_coordinates (const IcnLattice *lattice, guint32 point);

/* Whether ICN_LABELS_COORDINATES changes any label. */
gboolean icn_labels_have_coordinates (const IcnNetwork *network);
