/* The pieces of the lists in which users name nodes: packets, faults and turns. A name that holds a
 * sign of the notation goes in double quotes. */

#pragma once

#include "engine/network/icn-labels.h"

/* Splits at each of @separators that is outside quotes and parentheses, and trims the pieces. */
GPtrArray *icn_notation_split (const char *text, const char *separators);

/* Splits a whole list into its items, some of which may be empty. */
GPtrArray *icn_notation_split_list (const IcnNetwork *network, const char *text);

guint32 icn_notation_parse_node (const IcnNetwork *network, IcnNodeKind kind, const char *text,
                                 GError **error);

/* Cuts "<sign>NUMBER" out of *@text, if it is there, leaving what stands before and after it. */
gboolean icn_notation_take_number (char **text, const char *sign, guint min, guint max,
                                   guint32 *number, GError **error);

/* Returns which of the cables between its two routers @link is, from 1; or 0 if it is the only one.
 */
guint icn_notation_number_cable (const IcnNetwork *network, guint32 link);

/* Puts @item before the message of *@error. Returns FALSE. */
gboolean icn_notation_blame (const char *item, GError **error);
