/* Packets that leave the network without arriving: at a dead end, on a loop, in a fault, or for
 * lack of a buffer. Route computation and several features lose packets, so every run uses this
 * file. */
#pragma once

#include "engine/sim/icn-sim.h"

/* Marks the packet in @slot as doomed: it will be discarded at the end of this cycle. */
void icn_losses_doom (IcnSim *sim, guint32 slot, IcnLossCause cause);

/* Takes the doomed packets out of the network, wherever their flits are, and routes the packets
 * that come to the front of a buffer as of @cycle. @reroute marks, by input lane, other heads that
 * are to be routed again; it is changed, and may be NULL. Costs O(lanes). */
void icn_losses_discard (IcnSim *sim, guint8 *reroute, guint32 cycle);
