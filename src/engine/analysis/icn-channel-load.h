/* What each channel is asked to carry, and the bound that the busiest puts on throughput. */
#pragma once

#include "engine/traffic/icn-traffic.h"

/* At a load of 1, in flits a cycle. */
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

  /* Only where routes are counted. */
  GArray *ranking; /* the channels (guint32) of links, from the busiest down */
  double mean;     /* of those */
  guint n_unused;
} IcnChannelLoad;

/* Returns NULL for an adaptive routing, for no pattern, when cancelled, and when the work is set
 * to pass @max_work. Costs O(terminals × channels). */
IcnChannelLoad *icn_channel_load_new (const IcnRouting *routing, const IcnTraffic *traffic,
                                      double max_work, GCancellable *cancellable);

/* Counts on each channel the routes between different terminals that arrive. Where there is a
 * choice, a route is shared equally. The bottleneck is then the busiest links, and the bound means
 * nothing. Returns NULL when cancelled, and when the work is set to pass @max_work. */
IcnChannelLoad *icn_channel_load_count_routes (const IcnRouting *routing, double max_work,
                                               GCancellable *cancellable);
void icn_channel_load_free (IcnChannelLoad *self);

/* Returns the cycles that a packet waits on average, if each channel is an M/D/1 queue of its own:
 * ρ · P / (2 (1 − ρ)) at a utilisation of ρ. It is INFINITY from the full load on. */
double icn_channel_load_estimate_wait (const IcnChannelLoad *self, double load,
                                       double packet_flits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnChannelLoad, icn_channel_load_free)
