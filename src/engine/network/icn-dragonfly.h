/* The ports of a dragonfly. Router r is in group r / a. Its first a − 1 ports lead to the others of
 * its group, in order. Group G reaches group D by its global link j = D if D < G, else D − 1, which
 * is on its router j / h. */

#pragma once

#include "engine/network/icn-network.h"

static inline guint
icn_dragonfly_count_groups (const IcnNetwork *network)
{
  return network->n_routers / network->routers_per_group;
}

static inline guint32
icn_dragonfly_get_group (const IcnNetwork *network, guint32 router)
{
  return router / network->routers_per_group;
}

/* Returns the router of @group that has the link to the group @other. */
static inline guint32
icn_dragonfly_get_gateway (const IcnNetwork *network, guint32 group, guint32 other)
{
  return group * network->routers_per_group + (other - (other > group)) / network->global_links;
}

/* Returns the channel from @group to the group @other. */
static inline guint32
icn_dragonfly_get_global (const IcnNetwork *network, guint32 group, guint32 other)
{
  return icn_network_get_output (network, icn_dragonfly_get_gateway (network, group, other),
                                 network->routers_per_group - 1
                                     + (other - (other > group)) % network->global_links);
}

/* Returns the channel from @router to @peer, which is another of its group. */
static inline guint32
icn_dragonfly_get_local (const IcnNetwork *network, guint32 router, guint32 peer)
{
  return icn_network_get_output (network, router,
                                 peer % network->routers_per_group - (peer > router));
}

/* Returns the first channel of the minimal way from @router to another group. */
static inline guint32
icn_dragonfly_head_for_group (const IcnNetwork *network, guint32 router, guint32 other)
{
  const guint32 group = icn_dragonfly_get_group (network, router);
  const guint32 gateway = icn_dragonfly_get_gateway (network, group, other);

  return gateway == router ? icn_dragonfly_get_global (network, group, other)
                           : icn_dragonfly_get_local (network, router, gateway);
}

/* Returns the first channel of the minimal way from @router to another, @target. */
static inline guint32
icn_dragonfly_head_for_router (const IcnNetwork *network, guint32 router, guint32 target)
{
  const guint32 other = icn_dragonfly_get_group (network, target);

  return other == icn_dragonfly_get_group (network, router)
             ? icn_dragonfly_get_local (network, router, target)
             : icn_dragonfly_head_for_group (network, router, other);
}

/* Whether a link's @channel joins two groups. */
static inline gboolean
icn_dragonfly_is_global (const IcnNetwork *network, guint32 channel)
{
  return icn_dragonfly_get_group (network, network->channels[channel].from)
         != icn_dragonfly_get_group (network, network->channels[channel].to);
}
