/* Turns the path that a user has written for a packet into the candidates that it may take. */

#pragma once

#include "engine/traffic/icn-traffic.h"

/* One hop of a written path. */
typedef struct
{
  guint32 router; /* the router that it leads to; ICN_NONE for the hop to the terminal */
  guint32 vc;     /* or ICN_NONE for any */
  guint32 cable;  /* among parallel ones, from 1; or 0 for any */
} IcnWaypoint;

/* Pins @packet to @waypoints (IcnWaypoint), if @routing allows that path. Costs O(hops). */
gboolean icn_pins_add (IcnTraffic *traffic, const IcnRouting *routing, const GArray *waypoints,
                       IcnScriptedPacket *packet, GError **error);

/* Keeps the @candidates that pin number @pin allows, and returns how many those are. If it allows
 * none, they are left as they were. */
guint icn_pins_filter (const IcnTraffic *traffic, guint32 pin, IcnCandidate *candidates,
                       guint n_candidates);

/* Returns a borrowed pointer to the candidate for a hop that @packet made before the run. */
const IcnCandidate *icn_pins_get_placed_hop (const IcnTraffic *traffic,
                                             const IcnScriptedPacket *packet, guint hop);
