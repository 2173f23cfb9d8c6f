/* A run that can go back as well as forward, by replaying from a checkpoint. Checkpoints are close
 * together near the present cycle and further apart away from it, within a memory budget. */
#pragma once

#include "engine/sim/icn-sim.h"

#define ICN_HISTORY_BUDGET_MB 256

typedef struct IcnHistory IcnHistory;

IcnHistory *icn_history_new (const IcnSimConfig *config, gsize budget_bytes);
void icn_history_free (IcnHistory *self);

/* Returns the state at the present cycle (borrowed). It is valid until the next seek. */
const IcnSim *icn_history_get_sim (const IcnHistory *self);

/* Moves to @cycle, or to the end of a run that finishes before it. Returns FALSE if it stops early
 * because g_get_monotonic_time() has passed @deadline_us; call it again to continue. */
gboolean icn_history_seek (IcnHistory *self, guint32 cycle, gint64 deadline_us);

/* Returns a new copy of the state at @cycle, which must not be after the present cycle. */
IcnSim *icn_history_copy_sim_at (const IcnHistory *self, guint32 cycle);

/* Returns a new copy of the last checkpoint at or before @cycle, without simulating. */
IcnSim *icn_history_copy_checkpoint (const IcnHistory *self, guint32 cycle);

/* Returns the latest cycle that has been reached. */
guint32 icn_history_get_furthest_cycle (const IcnHistory *self);

/* Returns the cycle in which the present deadlock formed, or else the next one up to the furthest
 * cycle; or ICN_NONE. A fault can end a deadlock. */
guint32 icn_history_get_deadlock_cycle (const IcnHistory *self);

/* Returns the memory that the checkpoints take. */
gsize icn_history_measure_bytes (const IcnHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnHistory, icn_history_free)
