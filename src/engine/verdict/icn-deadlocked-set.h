/* Packets that would be stuck if they were all in their places at once, because they fill every VC
 * that their heads may take. The simulator must still show that they can get there. */

#pragma once

#include "engine/analysis/icn-state-space.h"

typedef struct
{
  IcnRoute *route;
  guint head;    /* the links that its head has crossed */
  guint n_lanes; /* how many of those links, back from the head, it fills */
  GArray *vcs;   /* guint32: its VC on each link that it fills */
} IcnWorm;

/* Returns IcnWorm pointers, or NULL. Each @attempt makes different choices. Attempt 0 makes the
 * simplest, and starts at the resource @near if it can. */
GPtrArray *icn_deadlocked_set_find (const IcnStateSpace *space, const IcnClearance *clearance,
                                    IcnHold hold, guint32 near, guint attempt);

/* Returns one worm for each resource (guint32) of a dependency @cycle, with its head there. They
 * are stuck only once each has chosen to queue behind the next. */
GPtrArray *icn_deadlocked_set_from_cycle (const IcnRouting *routing, const GArray *cycle);

/* Returns as few worms as will lie along the whole @cycle, from its resource number @first on, each
 * sent from where its tail is. NULL if the routing does not allow that. */
GPtrArray *icn_deadlocked_set_from_stretches (const IcnRouting *routing, const GArray *cycle,
                                              guint first);
