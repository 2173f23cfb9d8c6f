/* The notation for packets that a user sends: SRC[-VIA…]-DST[@CYCLE][/FLITS], separated by commas.
 * A name that holds one of these signs goes in double quotes. */
#pragma once

#include "engine/traffic/icn-traffic.h"

/* Adds the packets of @text to @traffic. A pinned path must be one that @routing allows. */
gboolean icn_script_parse (IcnTraffic *traffic, const IcnRouting *routing, const char *text,
                           GError **error);

/* Returns the terminals (guint32) of a list such as "5, (2,1)". */
GArray *icn_script_parse_terminals (const IcnNetwork *network, const char *text, GError **error);

/* Returns the notation for one packet. @routers (guint32) is its whole path, or NULL to leave that
 * to the routing. With @n_flits 0 it has the usual length. */
char *icn_script_spell_packet (const IcnNetwork *network, guint32 source, guint32 destination,
                               const GArray *routers, guint32 cycle, guint n_flits);
