/* A lane is one virtual channel (VC) of one channel. Lanes are numbered channel by channel, so the
 * lanes of a channel are consecutive, and so are those of a router's inputs. In every function,
 * @n_vcs is the number of VCs that each channel has. */
#pragma once

#include <glib.h>

static inline guint32
icn_lane_of (guint n_vcs, guint32 channel, guint vc)
{
  return channel * n_vcs + vc;
}

static inline guint32
icn_lane_get_channel (guint n_vcs, guint32 lane)
{
  return lane / n_vcs;
}

static inline guint
icn_lane_get_vc (guint n_vcs, guint32 lane)
{
  return lane % n_vcs;
}

/* The same as icn_lane_get_vc(), but with no division, for a caller that knows the @channel. */
static inline guint
icn_lane_get_vc_in (guint n_vcs, guint32 channel, guint32 lane)
{
  return lane - channel * n_vcs;
}

/* Returns the number of lanes that @n_channels channels have. */
static inline guint32
icn_count_lanes (guint n_vcs, guint32 n_channels)
{
  return n_channels * n_vcs;
}
