/* The paths of a dragonfly: the minimal one, and the long ones by way of a third group. */

#pragma once

#include "engine/routing/icn-routing.h"

/* The header's state. The third group is not in it: the relation allows every one, and a routing
 * that weighs load draws the same one again at each hop. */
typedef enum
{
  ICN_DRAGONFLY_AT_SOURCE,
  ICN_DRAGONFLY_SECOND_LEG = ICN_STATE_SECOND_LEG, /* from the third group on */
  ICN_DRAGONFLY_MINIMAL,
  ICN_DRAGONFLY_FIRST_LEG,
  ICN_DRAGONFLY_TURNED, /* on a first leg that was chosen at the second router */
  ICN_DRAGONFLY_N_STATES,
} IcnDragonflyState;

typedef enum
{
  ICN_DRAGONFLY_SHORT = 1 << 0,
  ICN_DRAGONFLY_LONG = 1 << 1,
  ICN_DRAGONFLY_PROGRESSIVE = 1 << 2, /* a minimal packet may still go long at its second router */
} IcnDragonflyPaths;

gboolean icn_dragonfly_routing_fits (const IcnNetwork *network);

/* Sets the hops, the states and the classes of VCs that @paths need. */
void icn_dragonfly_routing_prepare (IcnRouting *self, IcnDragonflyPaths paths);

/* As IcnRoutingKind's route(). The minimal hops, if there are any, come first. */
guint icn_dragonfly_routing_route (const IcnRouting *self, IcnDragonflyPaths paths, guint32 router,
                                   const IcnRouteQuery *query, IcnCandidate *candidates);

/* Lists the first hops of the minimal ways from @router to another, @target, and returns how many
 * there are. Each is @hop with a channel, and with a chance that makes all the links between the
 * two groups equally likely. A packet that is @at_gateway has made its local hop, and takes a link
 * of this router. */
guint icn_dragonfly_routing_list_minimal (const IcnNetwork *network, guint32 router, guint32 target,
                                          gboolean at_gateway, IcnCandidate hop,
                                          IcnCandidate *candidates);

/* Returns the copy of a global link that a packet takes on the part of its path that has this
 * @state. It draws the same one again at each hop. */
guint icn_dragonfly_routing_draw_copy (const IcnNetwork *network, guint64 random_key,
                                       guint32 state);

/* Returns the index of the minimal hop, among the first @n_minimal @candidates, that leads to the
 * *@copy that the packet has drawn. If a fault or a pin has ruled it out, another is drawn, and
 * *@copy is changed to suit. */
guint icn_dragonfly_routing_pick_minimal (const IcnNetwork *network, const IcnRouteQuery *query,
                                          const IcnCandidate *candidates, guint n_minimal,
                                          guint64 random_key, guint *copy);

extern const IcnRoutingKind icn_routing_dragonfly_minimal, icn_routing_dragonfly_valiant;
