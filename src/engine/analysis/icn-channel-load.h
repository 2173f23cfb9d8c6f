/* The bound that the busiest channel puts on throughput. */
#pragma once

#include "engine/traffic/icn-traffic.h"

/* Returns the highest load, in flits per terminal per cycle, at which no channel is asked for more
 * than a flit a cycle. Terminals' channels count, and a bus is one channel. It is INFINITY if
 * no packet has a route.
 *
 * Returns NAN for an adaptive routing, for no pattern, when cancelled, and when the work is set
 * to pass @max_work. Costs O(terminals × channels). */
double icn_channel_load_find_ideal_throughput (const IcnRouting *routing, const IcnTraffic *traffic,
                                               double max_work, GCancellable *cancellable);
