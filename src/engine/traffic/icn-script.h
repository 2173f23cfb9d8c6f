/* The notation for packets that a user sends: SRC[-VIA…]-DST[@CYCLE][/FLITS], separated by commas.
 * A router after the first may have ":VC" and "~CABLE" for the hop to it, and "*" if the packet
 * starts with its head there. */
#pragma once

#include "engine/traffic/icn-pins.h"

/* Adds the packets of @text to @traffic. A pinned path must be one that @routing allows. */
gboolean icn_script_parse (IcnTraffic *traffic, const IcnRouting *routing, const char *text,
                           GError **error);

/* Returns a new array of the terminals (guint32) in a list such as "5,(2,1)", or NULL on error. */
GArray *icn_script_parse_terminals (const IcnNetwork *network, const char *text, GError **error);

/* Returns a new string with the notation for one packet. @routers (guint32) is its whole path, or
 * NULL to let the routing choose. If @n_flits is 0, the packet has the default length. */
char *icn_script_spell_packet (const IcnNetwork *network, guint32 source, guint32 destination,
                               const GArray *routers, guint32 cycle, guint n_flits);

/* Like icn_script_spell_packet(), for a @packet whose hops are @waypoints (IcnWaypoint). */
char *icn_script_spell_pinned (const IcnNetwork *network, const IcnScriptedPacket *packet,
                               const GArray *waypoints);
