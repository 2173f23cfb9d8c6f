/* The rules that say which virtual channels a hop may use. */
#pragma once

#include "engine/routing/icn-routing.h"

gboolean icn_vc_policy_fits (IcnVcPolicy policy, const IcnNetwork *network);

/* Returns the fewest VCs with which @routing can follow @policy. */
guint icn_vc_policy_count_classes (IcnVcPolicy policy, const IcnRouting *routing);

/* Settles the policy, the number of VCs and their classes, once the kind is prepared. */
gboolean icn_vc_policy_prepare (IcnRouting *routing, const IcnValues *values, GError **error);

/* Returns the VCs of the link channel @channel that the packet of @query may take. */
guint64 icn_vc_policy_get_vcs (const IcnRouting *routing, const IcnRouteQuery *query,
                               guint32 channel);
