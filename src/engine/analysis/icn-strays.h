/* Stray routes: those of a user's routing that reach a dead end, or go round in a loop. */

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

/* Returns a route of the kind @stray from the source's state @first. @marks must show that there is
 * one. A loop is followed once. */
IcnRoute *icn_strays_trace (const IcnRouteGraph *graph, const guint8 *marks, guint32 first,
                            IcnStray stray);

/* Returns a route of the kind @stray between the terminals of @pair, or NULL. It refills @graph. */
IcnRoute *icn_strays_find (IcnRouteGraph *graph, IcnArc pair, IcnStray stray);

/* Returns such a route for one of the pairs that @traffic names: a scripted packet that is created
 * while @routing is in force, a message, or a pair of a permutation. Returns NULL if it finds none
 * within a fixed amount of work. */
IcnRoute *icn_strays_find_in_traffic (const IcnRouting *routing, const IcnTraffic *traffic,
                                      IcnStray stray);

/* Counts the stray routes to the destination of @graph, which it refills with every source. */
void icn_strays_add (IcnDependencies *dependencies, IcnRouteGraph *graph);
