/* The routes of a user's routing that end nowhere, or go round in a loop. */

#pragma once

#include "engine/analysis/icn-dependencies.h"
#include "engine/traffic/icn-traffic.h"

typedef enum
{
  ICN_STRAY_DEAD_END = 1 << 0,
  ICN_STRAY_LOOP = 1 << 1,
} IcnStray;

/* Returns the ways (IcnStray) in which a packet in each state of @graph can stray. */
guint8 *icn_strays_mark (const IcnRouteGraph *graph);

/* Returns a route from the source's state @first that strays in the way @stray, which @marks allow.
 * A loop ends as it comes round. */
IcnRoute *icn_strays_trace (const IcnRouteGraph *graph, const guint8 *marks, guint32 first,
                            IcnStray stray);

/* Returns a route between the terminals of @pair that strays in the way @stray, or NULL. It fills
 * @graph afresh. */
IcnRoute *icn_strays_find (IcnRouteGraph *graph, IcnArc pair, IcnStray stray);

/* Returns such a route for one of the pairs that @traffic names: a scripted packet that is made
 * while @routing is in force, a message, or a pair of a permutation. Returns NULL if it finds none
 * within a fixed amount of work. */
IcnRoute *icn_strays_find_in_traffic (const IcnRouting *routing, const IcnTraffic *traffic,
                                      IcnStray stray);

/* Counts those to the destination of @graph, which it fills afresh with every source. */
void icn_strays_add (IcnDependencies *dependencies, IcnRouteGraph *graph);
