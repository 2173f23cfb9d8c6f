/* The exact latency of a packet that is alone in the network. */

#pragma once

#include "engine/sim/icn-sim.h"

/* @channels is a whole path, from injection to ejection. It may lead into a store and out again; at
 * an absorbing turn that visit is added. @n_flits does not count a probe. Costs O(channels ×
 * flits). */
guint32 icn_lone_packet_predict_latency (const IcnSimConfig *config, const guint32 *channels,
                                         guint n_channels, guint n_flits);

/* Returns the mean of that latency over the lengths of the traffic's random packets. */
double icn_lone_packet_predict_mean_latency (const IcnSimConfig *config, const guint32 *channels,
                                             guint n_channels);

/* Returns about how many flits the function above simulates on each channel. */
double icn_lone_packet_count_timed_flits (const IcnTraffic *traffic);
