/* Which routes get to their destinations: after faults, and under a routing that may stray. */

#pragma once

#include "engine/routing/icn-routing.h"

/* Refuses faults in a network that is too large for all its routes to be followed after each. */
gboolean icn_dead_ends_check_work (const IcnNetwork *network, const GArray *faults, GError **error);

/* Notes each state from which a packet can still arrive with what has failed, so that the routing
 * offers no other. The states are those of the whole network, where packets may already be. */
void icn_dead_ends_strike_out (IcnRouting *routing);

/* Returns the VCs of @candidate that lead on to @destination. */
guint64 icn_dead_ends_keep_vcs (const IcnRouting *routing, guint32 destination,
                                const IcnCandidate *candidate);

/* For the prepare() of a routing that strays, whose hops all stay as they are: notes the pairs that
 * have a route, and sets may_not_reach, may_loop and max_hops. */
void icn_dead_ends_survey (IcnRouting *routing);
gboolean icn_dead_ends_pair_arrives (const IcnRouting *routing, guint32 source,
                                     guint32 destination);
