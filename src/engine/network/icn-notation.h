/* Parses the lists in which users name nodes: packets, faults and turns. A name that contains one
 * of the notation's special characters must be in double quotes. */

#pragma once

#include "engine/network/icn-labels.h"

/* Splits at each of @separators that is outside quotes and parentheses, and trims the pieces. */
GPtrArray *icn_notation_split (const char *text, const char *separators);

/* Splits a whole list into its items, some of which may be empty. */
GPtrArray *icn_notation_split_list (const IcnNetwork *network, const char *text);

guint32 icn_notation_parse_node (const IcnNetwork *network, IcnNodeKind kind, const char *text,
                                 GError **error);

/* If *@text contains @sign followed by a number, removes both and sets *@number. */
gboolean icn_notation_take_number (char **text, const char *sign, guint min, guint max,
                                   guint32 *number, GError **error);

/* Returns the number of @link among the parallel cables between its two routers, counting from 1.
 * Returns 0 if it is the only cable. */
guint icn_notation_number_cable (const IcnNetwork *network, guint32 link);

/* Puts @item before the message of *@error. Returns FALSE. */
gboolean icn_notation_blame (const char *item, GError **error);
