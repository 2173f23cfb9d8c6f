/* Patel's formula for networks that drop a packet when another has its output. */
#pragma once

#include "engine/traffic/icn-traffic.h"

/* Returns the packets that a terminal receives in a cycle, when each offers @load. A stage of k × k
 * switches turns a load p into 1 − (1 − p/k)^k. That is exact for a crossbar, and for stages with
 * one path between each pair, under steady uniform traffic of one-flit packets with nothing failed.
 * Anywhere else it returns NAN. */
double icn_patel_find_throughput (const IcnRouting *routing, const IcnTraffic *traffic,
                                  double load);
