/* What the algorithms of the bench share. A way is the number of one of a pair's paths. Its digits,
 * from the lowest, are the ports taken at the stages that read no tag. */

#pragma once

#include "engine/permutation/icn-bench.h"

guint icn_bench_count_ways (const IcnBench *self);

/* Fills @path like icn_bench_get_path(). */
void icn_bench_trace (const IcnBench *self, guint32 connection, guint way, guint32 *path);
gboolean icn_bench_is_broken (const IcnBench *self, const guint32 *path);

/* These functions record a step, and a move that belongs to the latest step. */
void icn_bench_add_step (IcnBench *self, IcnStep step);
void icn_bench_add_move (IcnBench *self, IcnStepMove move);

/* These functions give every connection a path and a pass, even if the path is broken. */
void icn_looping_route (IcnBench *self);
void icn_rearranging_route (IcnBench *self);

/* Finds paths and passes for the connections whose pass is ICN_NONE, then tries to use fewer
 * passes. */
void icn_passes_split (IcnBench *self);

/* Searches, within a fixed limit of work, for fewer passes or for a proof that fewer are
 * impossible. */
void icn_pass_search_improve (IcnBench *self);

void icn_conflicts_find (IcnBench *self);
