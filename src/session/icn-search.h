/* Searches a copy of a run for the next cycle in which something happens. */
#pragma once

#include "engine/sim/icn-events.h"

typedef enum
{
  ICN_GOAL_STALL, /* a packet stalls that was not stalled in the cycle before */
  ICN_GOAL_DELIVERY,
  ICN_GOAL_ROUND,    /* the present round of a workload ends */
  ICN_GOAL_DEADLOCK, /* this goal and the next need no IcnSearch */
  ICN_GOAL_END,
} IcnGoal;

typedef struct
{
  IcnGoal goal;
  IcnSim *sim;
  guint32 cycle; /* the last cycle that was searched */
  gboolean found;
  guint64 serial; /* of the packet, once found */
  guint32 flit;

  /* Private. */
  GArray *events;
  GArray *stalled; /* the sorted serial numbers of the packets stalled in the cycle before */
} IcnSearch;

/* Looks for a stall, a delivery or a round after the present cycle of @sim. */
IcnSearch *icn_search_new (const IcnSim *sim, IcnGoal goal);
void icn_search_free (IcnSearch *self);

/* Searches until the goal is found, the run ends or reaches @last_cycle, or @deadline_us passes. */
void icn_search_continue (IcnSearch *self, guint32 last_cycle, gint64 deadline_us);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSearch, icn_search_free)
