/* The bisection, as ICN_METRIC_BISECTION defines it. */
#pragma once

#include "engine/metrics/icn-metrics.h"

/* Fills in the bisection of @metrics, unless a formula has given it, and its cut. @hint gives a
 * side for each router to start from, or is NULL. The field "connected" must already be set. Costs
 * O(channels) if @hint achieves a known bisection; otherwise the work has fixed limits. */
void icn_bisection_find (const IcnNetwork *network, const guint8 *hint, IcnMetrics *metrics,
                         GCancellable *cancellable);
