/* The load on each channel, and the bound that the busiest channel puts on throughput. */
#pragma once

#include "engine/traffic/icn-traffic.h"

/* Loads are in flits per cycle, at an offered load of 1. */
typedef struct
{
  guint n_channels;
  double *loads;     /* by channel */
  double delivered;  /* to all terminals together */
  double lost_share; /* of the pattern's flits: those that cannot reach their destinations */

  /* The highest offered load, up to 1, at which no channel is asked for more than a flit per cycle.
   * Terminals' channels count, and a bus is one channel. */
  double full_load;

  /* The ideal throughput: the flits per terminal per cycle that arrive at that load. It is NAN if
   * none do. */
  double bound;
  GArray *bottleneck; /* the channels (guint32) that set the bound: links, if any of them do */
  gboolean shared_medium;

  /* These are set only by icn_channel_load_count_routes(). */
  GArray *ranking; /* the channels (guint32) of links, from the busiest down */
  double mean;     /* of the links' loads */
  guint n_unused;
} IcnChannelLoad;

/* Returns NULL for an adaptive routing, for traffic with no pattern, when cancelled, and when the
 * work would exceed @max_work. Costs O(terminals × channels). */
IcnChannelLoad *icn_channel_load_new (const IcnRouting *routing, const IcnTraffic *traffic,
                                      double max_work, GCancellable *cancellable);

/* Counts, on each channel, the complete routes between different terminals. Where there is a
 * choice, a route is shared equally. The bottleneck is then the busiest links, and the bound has no
 * meaning. Returns NULL when cancelled, and when the work would exceed @max_work. */
IcnChannelLoad *icn_channel_load_count_routes (const IcnRouting *routing, double max_work,
                                               GCancellable *cancellable);
void icn_channel_load_free (IcnChannelLoad *self);

/* Returns a packet's mean wait in cycles, if each channel is an independent M/D/1 queue. With
 * utilisation ρ and packets of P flits, one queue adds ρ · P / (2 (1 − ρ)). The result is INFINITY
 * at or above the full load. */
double icn_channel_load_estimate_wait (const IcnChannelLoad *self, double load,
                                       double packet_flits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnChannelLoad, icn_channel_load_free)
