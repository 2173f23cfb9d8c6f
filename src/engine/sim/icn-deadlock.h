/* Exact deadlock detection. It uses no timer, and does not wait for the rest of the network to
 * stop.
 *
 * A packet is stuck if none of its flits can cross a link now, and stuck packets hold every way
 * forward for its head. Stuck packets stay stuck, unless a fault removes some. Those that wait in a
 * circle are the deadlock's members, and the others only queue behind them. */
#pragma once

#include "engine/sim/icn-sim.h"

typedef struct
{
  guint64 serial;
  guint32 packet; /* the slot */
  guint32 holds;  /* the lane in whose buffer its head is */
  guint32 wants;  /* the lane that it waits for; ICN_NONE if it is behind the blocker in a buffer */
  guint32 keeps;  /* its lane that the packet before it in the circle waits for; or ICN_NONE */
  guint64 blocker; /* the serial number of the next packet of the circle */
  guint n_ways;    /* the lanes that it could take, including wants */
  gboolean pinned; /* the routing has more ways for it, which its pinned path rules out */

  /* A lane has one owner at a time, while its buffer may still have flits of earlier ones. */
  gboolean owns_holds, owns_wants, blocker_owns_wants;
} IcnWait;

typedef struct
{
  GArray *members;  /* slots (guint32), by serial number */
  GArray *behind;   /* slots of the other stuck packets, scripted ones at their sources included */
  guint64 n_behind; /* those, and the random packets at sources that can never send again */
  GArray *circle;   /* IcnWait: a shortest circle through the first member */
} IcnDeadlock;

/* Returns NULL if no packet is stuck. Costs O(lanes + packets). */
IcnDeadlock *icn_deadlock_find (const IcnSim *sim);
void icn_deadlock_free (IcnDeadlock *self);

gboolean icn_deadlock_exists (const IcnSim *sim);

/* Returns the next cycle in which a run must be checked for deadlock, or ICN_NONE. That is the
 * cycle of a fault, or the cycle before it. */
guint32 icn_deadlock_find_next_look (const IcnSim *sim);

/* Steps @sim, which is known to be heading for a deadlock, to the first cycle that has one. */
void icn_deadlock_step_to_first (IcnSim *sim);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDeadlock, icn_deadlock_free)
