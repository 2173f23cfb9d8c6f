/* A run that can go back as well as forward: to a checkpoint, and on from there. Checkpoints are
 * close together near the present cycle and further apart away from it, within a memory budget. */
#pragma once

#include "engine/sim/icn-sim.h"

#define ICN_HISTORY_BUDGET_MB 256

typedef struct IcnHistory IcnHistory;

IcnHistory *icn_history_new (const IcnSimConfig *config, gsize budget_bytes);
void icn_history_free (IcnHistory *self);

/* The state at the present cycle. It lasts until the next move. */
const IcnSim *icn_history_get_sim (const IcnHistory *self);

/* Moves to @cycle, or to the end of a run that finishes before it. Gives up on the way, and returns
 * FALSE, once g_get_monotonic_time() passes @deadline_us; call it again to go on. */
gboolean icn_history_seek (IcnHistory *self, guint32 cycle, gint64 deadline_us);

/* Returns a state of its own at @cycle, which is not after the present one. */
IcnSim *icn_history_copy_sim_at (const IcnHistory *self, guint32 cycle);

/* Returns a state of its own at @cycle or before it, without running a cycle. */
IcnSim *icn_history_copy_checkpoint (const IcnHistory *self, guint32 cycle);

/* Returns the latest cycle that has been reached. */
guint32 icn_history_get_furthest_cycle (const IcnHistory *self);

/* Returns the cycle in which the present deadlock formed, or else the next one up to the furthest
 * cycle; or ICN_NONE. A fault can end a deadlock. */
guint32 icn_history_get_deadlock_cycle (const IcnHistory *self);

/* Returns the memory that the checkpoints take. */
gsize icn_history_measure_bytes (const IcnHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnHistory, icn_history_free)
