/* Shared buffers. The VCs of one class on one link draw on one pool. A VC that a packet wins
 * borrows the slots that it lacks from the pool's VCs that no packet is entering, and keeps them
 * until another needs them.
 *
 * No slot passes from one class to another. So a packet waits only for the classes that its routing
 * names, and every proof about the classes holds with sharing as it does without. */
#pragma once

#include "engine/sim/icn-sim.h"

typedef struct
{
  guint64 shared_vcs; /* a bit for each VC of a link that draws on a pool */
} IcnPools;

static inline gboolean
icn_pools_are_used (const IcnPools *self)
{
  return self->shared_vcs != 0;
}

/* Returns a bit for each VC in the pool of @lane, or 0 if @lane is not in a pool. */
guint64 icn_pools_get_vcs (const IcnSim *sim, guint32 lane);

/* The remaining functions are about a lane @next that draws on a pool, and about the head at the
 * front of @lane, which would take it. */

/* Returns the pool's slots that must be empty. The injection limit adds to them at a source. */
guint icn_pools_get_room_needed (const IcnSim *sim, guint32 lane, guint32 next);

gboolean icn_pools_have_room (const IcnSim *sim, guint32 lane, guint32 next);

/* Gives @next, which is free, the credits for the packet. Returns FALSE if the pool has no room. */
gboolean icn_pools_borrow_slots (IcnSim *sim, guint32 lane, guint32 next);
