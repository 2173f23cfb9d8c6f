/* Patel's formula for networks that drop a packet when another packet wins its output. */
#pragma once

#include "engine/traffic/icn-traffic.h"

/* Returns the packets per cycle that a terminal receives when each terminal offers @load. A stage
 * of k × k switches turns a load p into 1 − (1 − p/k)^k. That is exact for a crossbar, and for
 * stages with one path between each pair, under steady uniform traffic of one-flit packets and
 * without faults. In any other case the result is NAN. */
double icn_patel_find_throughput (const IcnRouting *routing, const IcnTraffic *traffic,
                                  double load);
