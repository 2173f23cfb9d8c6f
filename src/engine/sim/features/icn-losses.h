/* Packets that leave the network without arriving: at a dead end, on a loop, in a fault, or for
 * want of a buffer. Route computation and several features lose packets, so every run has this. */
#pragma once

#include "engine/sim/icn-sim.h"
#include "engine/sim/icn-storage.h"

typedef struct
{
  IcnList doomed; /* the slots of the packets that are to be discarded */
} IcnLosses;

void icn_losses_describe (IcnLosses *self, IcnStorage *storage);

/* Has the packet in @slot discarded at the end of this cycle. */
void icn_losses_doom (IcnSim *sim, guint32 slot, IcnLossCause cause);

/* Takes the doomed packets out of the network, wherever their flits are, and routes the packets
 * that come to the front of a buffer as of @cycle. @reroute marks, by input lane, other heads that
 * are to be routed again; it is changed, and may be NULL. Costs O(lanes). */
void icn_losses_discard (IcnSim *sim, guint8 *reroute, guint32 cycle);
