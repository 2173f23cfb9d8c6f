/* The bisection, as ICN_METRIC_BISECTION defines it. */
#pragma once

#include "engine/metrics/icn-metrics.h"

/* Fills in the bisection of @metrics, unless it is stated, and its cut. @hint is NULL, or sides to
 * start from. Whether it is connected must be filled in already. A stated bisection with a hint to
 * match costs O(channels); otherwise the work is within fixed budgets. */
void icn_bisection_find (const IcnNetwork *network, const guint8 *hint, IcnMetrics *metrics,
                         GCancellable *cancellable);
