/* The exact latency of a packet that is alone in the network. */

#pragma once

#include "engine/sim/icn-sim.h"

/* @channels are a whole path, from injection to ejection. They may lead into a store and out again,
 * and do so anyway at an absorbing turn. @n_flits does not count a probe. Costs O(channels ×
 * flits). */
guint32 icn_lone_packet_predict_latency (const IcnSimConfig *config, const guint32 *channels,
                                         guint n_channels, guint n_flits);

/* The mean of that over the lengths of the traffic's random packets. */
double icn_lone_packet_predict_mean_latency (const IcnSimConfig *config, const guint32 *channels,
                                             guint n_channels);

/* Returns about how many flits that times over each channel. */
double icn_lone_packet_count_timed_flits (const IcnTraffic *traffic);
