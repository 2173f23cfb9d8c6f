/* One cycle of a run. What the views need to know about it is computed once, on first use. */
#pragma once

#include "engine/scenario/icn-setup.h"
#include "engine/sim/icn-events.h"
#include "engine/sim/icn-history.h"
#include "engine/sim/icn-places.h"

/* Of a scenario that has a twin: see icn-twin.h. */
typedef enum
{
  ICN_SIDE_FIRST,
  ICN_SIDE_TWIN,
  ICN_N_SIDES,
} IcnSide;

typedef struct IcnMoment
{
  const IcnSetup *setup;     /* borrowed */
  const IcnHistory *history; /* borrowed; it must not move while the moment lasts */
  const IcnSim *sim;
  guint32 deadlock_cycle; /* ICN_NONE if no deadlock has formed by now */
  gboolean fleeting;      /* it is shown too briefly for stalls to be marked */
  struct IcnMoment *twin; /* or NULL */

  /* Private. */
  GArray *places, *events;
  GHashTable *event_index;
  IcnDeadlock *deadlock;
} IcnMoment;

/* Flits on their way between two consecutive cycles. */
typedef struct
{
  const GArray *earlier, *later; /* IcnPlace */
  double phase;                  /* from 0, the earlier, to 1 */
} IcnGlide;

/* Returns a history of @setup in which every packet's path can be inspected. */
IcnHistory *icn_moment_new_history (const IcnSetup *setup);

IcnMoment *icn_moment_new (const IcnSetup *setup, const IcnHistory *history);
void icn_moment_free (IcnMoment *self);

static inline IcnMoment *
icn_moment_get_side (IcnMoment *self, IcnSide side)
{
  return side == ICN_SIDE_TWIN ? self->twin : self;
}

/* Returns the cycle on the clock. A run that ended before its twin is at an earlier cycle. */
static inline guint32
icn_moment_get_cycle (const IcnMoment *self)
{
  return MAX (icn_sim_get_cycle (self->sim),
              self->twin != NULL ? icn_sim_get_cycle (self->twin->sim) : 0);
}

/* IcnPlace; and IcnEvent, for the cycle that is about to run. */
GArray *icn_moment_get_places (IcnMoment *self);
const GArray *icn_moment_get_events (IcnMoment *self);

/* Return NULL if there is none. Of a flit's two events, the one in a buffer is returned. */
const IcnDeadlock *icn_moment_get_deadlock (IcnMoment *self);
const IcnPlace *icn_moment_find_place (IcnMoment *self, guint64 serial, guint32 flit);
const IcnEvent *icn_moment_find_event (IcnMoment *self, guint64 serial, guint32 flit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnMoment, icn_moment_free)
