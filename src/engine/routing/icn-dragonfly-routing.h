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

/* As IcnRoutingKind's route(). The minimal hop, if there is one, comes first. */
guint icn_dragonfly_routing_route (const IcnRouting *self, IcnDragonflyPaths paths, guint32 router,
                                   const IcnRouteQuery *query, IcnCandidate *candidates);

extern const IcnRoutingKind icn_routing_dragonfly_minimal, icn_routing_dragonfly_valiant;
