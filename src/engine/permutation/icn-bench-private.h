/* What the algorithms of the bench share. A way is one of a pair's paths: its digits, from the
 * lowest, are the ports taken at the stages that read no tag. */

#pragma once

#include "engine/permutation/icn-bench.h"

guint icn_bench_count_ways (const IcnBench *self);

/* Fills @path like icn_bench_get_path(). */
void icn_bench_trace (const IcnBench *self, guint32 connection, guint way, guint32 *path);
gboolean icn_bench_is_broken (const IcnBench *self, const guint32 *path);

/* These record a step, and a move of the latest step. */
void icn_bench_add_step (IcnBench *self, IcnStep step);
void icn_bench_add_move (IcnBench *self, IcnStepMove move);

/* These give every connection a path and a pass, whether or not the path is broken. */
void icn_looping_route (IcnBench *self);
void icn_rearranging_route (IcnBench *self);

/* Finds paths and passes for the connections whose pass is ICN_NONE, and then tries for fewer. */
void icn_passes_split (IcnBench *self);

/* Searches all splits, within a fixed effort, for fewer passes or the proof that there is none. */
void icn_pass_search_improve (IcnBench *self);

void icn_conflicts_find (IcnBench *self);
