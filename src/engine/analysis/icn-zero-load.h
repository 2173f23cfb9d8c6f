/* The latency of a traffic pattern in an empty network. */
#pragma once

#include "engine/sim/icn-sim.h"

/* Returns the mean latency, in cycles, of the pattern's packets when each is alone, after the last
 * fault. It is NAN if no packet has a route. It is exact if there are few pairs and each has one
 * path; otherwise it is the mean of a fixed sample. */
double icn_zero_load_find_latency (const IcnSimConfig *config);

/* Whether a run's own estimate of that latency can be far out. That happens if load sends packets
 * along longer paths, or if packets wait for credits on links of different latencies. */
gboolean icn_zero_load_is_hidden (const IcnSimConfig *config);
