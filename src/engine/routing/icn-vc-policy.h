/* The rules that say which virtual channels a hop may use. */
#pragma once

#include "engine/routing/icn-routing.h"

/* Whether the user's script or table names the VCs, which it does by their numbers. */
gboolean icn_vc_policy_is_users (const IcnRouting *routing);

gboolean icn_vc_policy_fits (IcnVcPolicy policy, const IcnRouting *routing);

/* Returns the fewest VCs with which @routing can follow @policy, the reserved ones included. */
guint icn_vc_policy_count_classes (IcnVcPolicy policy, const IcnRouting *routing);

/* Returns a bit for each class that the routing's kind uses as an escape. */
guint64 icn_vc_policy_get_escape_classes (const IcnRouting *routing);

/* Settles the policy, the number of VCs and their classes, once the kind is prepared. */
gboolean icn_vc_policy_prepare (IcnRouting *routing, const IcnValues *values, GError **error);

/* Divides @n_vcs into the classes of @policy. There must be enough VCs for it. */
void icn_vc_policy_divide (IcnRouting *routing, IcnVcPolicy policy, guint n_vcs);

/* Returns the VCs that the packet of @query may take on a @candidate from its routing's kind. */
guint64 icn_vc_policy_get_vcs (const IcnRouting *routing, const IcnRouteQuery *query,
                               const IcnCandidate *candidate);

/* For a routing whose packets go in dimension order on each of two sets of VCs. On rings, each set
 * has a class before its dateline and one after. The second function returns a class's bit. */
void icn_vc_policy_use_two_sets (IcnRouting *routing);
guint64 icn_vc_policy_choose_in_set (const IcnRouting *routing, const IcnRouteQuery *query,
                                     guint set, guint32 channel);

/* Whether the routing is on a grid with rings, and must keep them safe itself. */
gboolean icn_vc_policy_needs_datelines (const IcnRouting *routing);
