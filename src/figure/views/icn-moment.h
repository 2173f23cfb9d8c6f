/* One cycle of a run, with what the views want to know about it worked out once, when asked. */
#pragma once

#include "engine/scenario/icn-setup.h"
#include "engine/sim/icn-events.h"
#include "engine/sim/icn-history.h"
#include "engine/sim/icn-places.h"

typedef struct
{
  const IcnSetup *setup;     /* borrowed */
  const IcnHistory *history; /* borrowed; it must not move while the moment lasts */
  const IcnSim *sim;
  guint32 deadlock_cycle; /* ICN_NONE if no deadlock has formed by now */
  gboolean fleeting;      /* it is on show too briefly for stalls to be worth marking */

  /* Private. */
  GArray *places, *events;
  GHashTable *event_index;
  IcnDeadlock *deadlock;
} IcnMoment;

/* Returns a history of @setup in which every packet's path can be inspected. */
IcnHistory *icn_moment_new_history (const IcnSetup *setup);

IcnMoment *icn_moment_new (const IcnSetup *setup, const IcnHistory *history);
void icn_moment_free (IcnMoment *self);

/* IcnPlace; and IcnEvent, for the cycle that is about to run. */
GArray *icn_moment_get_places (IcnMoment *self);
const GArray *icn_moment_get_events (IcnMoment *self);

/* Return NULL if there is none. Of a flit's two events, the one in a buffer is returned. */
const IcnDeadlock *icn_moment_get_deadlock (IcnMoment *self);
const IcnPlace *icn_moment_find_place (IcnMoment *self, guint64 serial, guint32 flit);
const IcnEvent *icn_moment_find_event (IcnMoment *self, guint64 serial, guint32 flit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnMoment, icn_moment_free)
