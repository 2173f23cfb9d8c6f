/* The paths of a dragonfly: the minimal path, and the long paths through a third group. */

#pragma once

#include "engine/routing/icn-routing.h"

/* The header's state. It does not hold the third group: the relation allows every group, and a
 * routing that compares loads draws the same group again at each hop. */
typedef enum
{
  ICN_DRAGONFLY_AT_SOURCE,
  ICN_DRAGONFLY_SECOND_LEG = ICN_STATE_SECOND_LEG, /* from the third group on */
  ICN_DRAGONFLY_MINIMAL,
  ICN_DRAGONFLY_FIRST_LEG,
  ICN_DRAGONFLY_TURNED, /* on a first leg that was chosen at the second router */
  ICN_DRAGONFLY_N_STATES,
} IcnDragonflyState;

/* The variant of a routing kind: the paths that it may take, and how it compares them. */
typedef enum
{
  ICN_DRAGONFLY_NO_PATHS = 0,
  ICN_DRAGONFLY_SHORT = 1 << 0,
  ICN_DRAGONFLY_LONG = 1 << 1,
  ICN_DRAGONFLY_PROGRESSIVE = 1 << 2, /* a minimal packet may still go long at its second router */
  ICN_DRAGONFLY_GLOBAL_QUEUES = 1 << 3, /* it reads global links' queues, not its router's */
} IcnDragonflyPaths;

gboolean icn_dragonfly_routing_fits (const IcnNetwork *network);

/* Sets the hops, the states and the classes of VCs that the kind's paths need. */
gboolean icn_dragonfly_routing_prepare (IcnRouting *self, const IcnValues *values, GError **error);

/* As IcnRoutingKind's route(). The minimal hops, if there are any, come first. */
guint icn_dragonfly_routing_route (const IcnRouting *self, guint32 router,
                                   const IcnRouteQuery *query, IcnCandidate *candidates);

/* Lists the first hops of the minimal paths from @router to a different router, @target, and
 * returns their number. Each is a copy of @hop with a channel, and with a chance that makes all the
 * links between the two groups equally likely. A packet that is @at_gateway has made its local hop,
 * and must take a link of this router. */
guint icn_dragonfly_routing_list_minimal (const IcnNetwork *network, guint32 router, guint32 target,
                                          gboolean at_gateway, IcnCandidate hop,
                                          IcnCandidate *candidates);

/* Returns which of the parallel global links a packet takes on the part of its path that has this
 * @state. The answer is the same at each hop. */
guint icn_dragonfly_routing_draw_copy (const IcnNetwork *network, guint64 random_key,
                                       guint32 state);

/* Returns the index of the minimal hop, among the first @n_minimal @candidates, that leads to the
 * *@copy that the packet has drawn. If a fault or a pin has ruled it out, another is drawn, and
 * *@copy is changed to suit. */
guint icn_dragonfly_routing_pick_minimal (const IcnNetwork *network, const IcnRouteQuery *query,
                                          const IcnCandidate *candidates, guint n_minimal,
                                          guint64 random_key, guint *copy);

extern const IcnRoutingKind icn_routing_dragonfly_minimal, icn_routing_dragonfly_valiant;
