/* Finds which routes reach their destinations, after faults or under a user's own routing. */

#pragma once

#include "engine/routing/icn-routing.h"

/* Refuses faults if the network is too large to follow all its routes again after each fault. */
gboolean icn_dead_ends_check_work (const IcnNetwork *network, const GArray *faults, GError **error);

/* Marks each state from which a packet can still arrive despite the faults, so that the routing
 * offers no other state. It covers the states of the intact network, because packets may be in
 * them. */
void icn_dead_ends_strike_out (IcnRouting *routing);

/* Returns the VCs of @candidate that lead on to @destination. */
guint64 icn_dead_ends_keep_vcs (const IcnRouting *routing, guint32 destination,
                                const IcnCandidate *candidate);

/* For the prepare() of a routing that may stray. It removes no hops. It records the pairs that have
 * a route, and sets may_not_reach, may_loop and max_hops. */
void icn_dead_ends_survey (IcnRouting *routing);
gboolean icn_dead_ends_pair_arrives (const IcnRouting *routing, guint32 source,
                                     guint32 destination);
