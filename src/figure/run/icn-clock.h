/* The run of a scenario and that of its twin, if it has one, kept in step. The run that ends first
 * stays as it ended. */
#pragma once

#include "figure/run/icn-moment.h"

typedef struct IcnClock IcnClock;

/* @twin may be NULL. */
IcnClock *icn_clock_new (const IcnSetup *setup, const IcnSetup *twin);
void icn_clock_free (IcnClock *self);

/* Returns the setup that the side's simulator points into. A copy of its state needs it too. */
const IcnSetup *icn_clock_get_setup (const IcnClock *self, IcnSide side);

/* As icn_history_seek(). */
gboolean icn_clock_seek (IcnClock *self, guint32 cycle, gint64 deadline_us);

guint32 icn_clock_get_cycle (const IcnClock *self);
gboolean icn_clock_is_finished (const IcnClock *self);

/* Returns the first cycle after @cycle in which either run is known to deadlock, or ICN_NONE. */
guint32 icn_clock_find_deadlock (const IcnClock *self, guint32 cycle);

/* Returns the next cycle in which either run has something to do, or ICN_NONE. */
guint32 icn_clock_find_next_busy_cycle (const IcnClock *self);

/* The setups may differ in display settings from those that the clock was created with. The moment
 * is valid until the clock moves. */
IcnMoment *icn_clock_new_moment (const IcnClock *self, const IcnSetup *setup, const IcnSetup *twin);

/* Runs both scenarios, and returns the cycle by which every listed packet has arrived or is stuck
 * for ever. Returns ICN_NONE with a traffic pattern, or if cancelled. */
guint32 icn_clock_find_end (const IcnSetup *setup, const IcnSetup *twin, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnClock, icn_clock_free)
