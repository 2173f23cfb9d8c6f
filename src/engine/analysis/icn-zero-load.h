/* The latency of a traffic pattern in an empty network. */
#pragma once

#include "engine/sim/icn-sim.h"

/* Returns the mean latency, in cycles, of the pattern's packets when each is alone, once all that
 * is to fail has failed. It is NAN if none has a route. It is exact where there are few pairs and
 * each has one path; otherwise it is the mean of a fixed sample. */
double icn_zero_load_find_latency (const IcnSimConfig *config);

/* Whether a run's own reckoning of it can be far off: where load sends packets a longer way, or
 * where the formula for waits for credits meets links that differ. */
gboolean icn_zero_load_is_hidden (const IcnSimConfig *config);
