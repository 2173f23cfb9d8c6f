/* One picture of a bench. Frame 0 shows every connection at once. The later frames show the passes
 * if there are several, and otherwise the steps of the algorithm. */

#pragma once

#include "engine/permutation/icn-bench.h"

typedef struct
{
  const IcnBench *bench;
  guint index;
  const IcnStep *step; /* or NULL */
  guint32 *channels;   /* like the bench's; ICN_NONE where a connection is not on a line */
  guint8 *states;      /* one IcnSwitchState per switch if they are 2 × 2, or NULL */
} IcnBenchFrame;

/* Returns the index of the last frame. */
guint icn_bench_count_frames (const IcnBench *bench);

/* @bench must outlive the frame. */
IcnBenchFrame *icn_bench_frame_new (const IcnBench *bench, guint index);
void icn_bench_frame_free (IcnBenchFrame *self);

static inline guint32 *
icn_bench_frame_get_path (const IcnBenchFrame *self, guint32 connection)
{
  return &self->channels[(gsize) connection * (self->bench->network->n_levels + 1)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnBenchFrame, icn_bench_frame_free)
