/* A look ahead, on a copy of a run, for the next cycle in which something happens. */
#pragma once

#include "engine/sim/icn-events.h"

typedef enum
{
  ICN_GOAL_STALL, /* a packet, none of whose flits was stalled the cycle before, has one that is */
  ICN_GOAL_DELIVERY,
  ICN_GOAL_ROUND,    /* of a workload: the one under way is over */
  ICN_GOAL_DEADLOCK, /* the history finds this one itself, and the next */
  ICN_GOAL_END,
} IcnGoal;

typedef struct
{
  IcnGoal goal;
  IcnSim *sim;
  guint32 cycle; /* that it has looked at last */
  gboolean found;
  guint64 serial; /* of the packet, once found */
  guint32 flit;

  /* Private. */
  GArray *events;
  GArray *stalled; /* the serial numbers of the cycle before, in order */
} IcnSearch;

/* Looks for a stall, a delivery or a round after the present cycle of @sim. */
IcnSearch *icn_search_new (const IcnSim *sim, IcnGoal goal);
void icn_search_free (IcnSearch *self);

/* Goes on until it has found it, the run is over or at @last_cycle, or the time is @deadline_us. */
void icn_search_continue (IcnSearch *self, guint32 last_cycle, gint64 deadline_us);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSearch, icn_search_free)
