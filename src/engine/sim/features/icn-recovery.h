/* Recovery from deadlock, after Disha. One packet at a time holds the token, and goes by a shortest
 * path on the recovery lane, which is VC 0 of every link. No other packet uses that lane, so the
 * holder cannot be blocked, whatever the network and the routing are.
 *
 * Every circle of waiting packets has a head at the front of a link's buffer that has no VC yet,
 * because the router model lets no head of a worm queue behind another packet. Such a head can
 * claim the token, so the network never comes to a stop. */
#pragma once

#include "engine/sim/icn-sim.h"

#define ICN_RECOVERY_VC 0

typedef struct
{
  IcnToken token;
  guint32 *distances; /* by router: the fewest links to the token's goal, where they are needed */
  guint32 *queue;     /* scratch space for finding them */
} IcnRecovery;

/* Fills in the next hop of the token's holder, whose head is in @lane. Returns FALSE if faults have
 * left it none. */
gboolean icn_recovery_find_hop (const IcnSim *sim, guint32 lane, IcnCandidate *hop);
