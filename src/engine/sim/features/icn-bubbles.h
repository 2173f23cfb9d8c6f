/* Bubble flow control. A packet that enters a ring, or changes its VC there, must leave room behind
 * it, so that the ring never fills. */
#pragma once

#include "engine/sim/icn-sim.h"

/* Returns the slots that the head at the front of @lane must leave free in the lane @next, besides
 * those for its own packet. That is 0 where it needs no bubble. */
guint icn_bubbles_get_size (const IcnSim *sim, guint32 lane, guint32 next);
