/* The ports of a dragonfly that has g groups of a routers, with h global links per router. Router r
 * is in group r / a. Its first a − 1 ports lead to the other routers of its group, in order. Group
 * G reaches group D by its global link j, where j = D if D < G and otherwise j = D − 1, and by the
 * parallel copies j + (g − 1), j + 2(g − 1), … of that link. Link j is on the group's router j /
 * h. */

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

/* Returns the number in @group of its link to the group @other, or of a later @copy of that link.
 */
static inline guint
icn_dragonfly_number_link (const IcnNetwork *network, guint32 group, guint32 other, guint copy)
{
  return other - (other > group) + copy * (icn_dragonfly_count_groups (network) - 1);
}

/* Returns the router of @group that has that link. */
static inline guint32
icn_dragonfly_get_gateway (const IcnNetwork *network, guint32 group, guint32 other, guint copy)
{
  return group * network->routers_per_group
         + icn_dragonfly_number_link (network, group, other, copy) / network->global_links;
}

/* Returns that link's channel from @group. */
static inline guint32
icn_dragonfly_get_global (const IcnNetwork *network, guint32 group, guint32 other, guint copy)
{
  return icn_network_get_output (network, icn_dragonfly_get_gateway (network, group, other, copy),
                                 network->routers_per_group - 1
                                     + icn_dragonfly_number_link (network, group, other, copy)
                                           % network->global_links);
}

/* A range of copies of the link between two groups. It includes @first but not @end. */
typedef struct
{
  guint first, end;
} IcnDragonflyCopies;

/* Returns the copies of the link to the group @other that are attached to @router. */
static inline IcnDragonflyCopies
icn_dragonfly_find_copies (const IcnNetwork *network, guint32 router, guint32 other)
{
  const guint n_others = icn_dragonfly_count_groups (network) - 1;
  const guint link =
      icn_dragonfly_number_link (network, icn_dragonfly_get_group (network, router), other, 0);
  const guint start =
      router % network->routers_per_group * network->global_links + n_others - 1 - link;

  return (IcnDragonflyCopies){
    MIN (start / n_others, network->links_per_pair),
    MIN ((start + network->global_links) / n_others, network->links_per_pair),
  };
}

/* Returns the channel from @router to @peer, which is another router in the same group. */
static inline guint32
icn_dragonfly_get_local (const IcnNetwork *network, guint32 router, guint32 peer)
{
  return icn_network_get_output (network, router,
                                 peer % network->routers_per_group - (peer > router));
}

/* Returns the first channel on the path from @router to the group @other, through the given @copy
 * of the global link. */
static inline guint32
icn_dragonfly_head_for_group (const IcnNetwork *network, guint32 router, guint32 other, guint copy)
{
  const guint32 group = icn_dragonfly_get_group (network, router);
  const guint32 gateway = icn_dragonfly_get_gateway (network, group, other, copy);

  return gateway == router ? icn_dragonfly_get_global (network, group, other, copy)
                           : icn_dragonfly_get_local (network, router, gateway);
}

/* The same for the path to the router @target, which may be in the same group. */
static inline guint32
icn_dragonfly_head_for_router (const IcnNetwork *network, guint32 router, guint32 target,
                               guint copy)
{
  const guint32 other = icn_dragonfly_get_group (network, target);

  return other == icn_dragonfly_get_group (network, router)
             ? icn_dragonfly_get_local (network, router, target)
             : icn_dragonfly_head_for_group (network, router, other, copy);
}

/* Whether a link's @channel joins two groups. */
static inline gboolean
icn_dragonfly_is_global (const IcnNetwork *network, guint32 channel)
{
  return icn_dragonfly_get_group (network, network->channels[channel].from)
         != icn_dragonfly_get_group (network, network->channels[channel].to);
}
