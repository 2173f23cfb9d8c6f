/* One packet's path so far, and its latency in parts. */
#pragma once

#include "engine/sim/icn-deadlock.h"

typedef struct
{
  guint32 lane;
  guint32 cycle; /* in which the head arrived over it */
} IcnJourneyStep;

/* The four parts add up to the latency. Until the packet is delivered, only queueing is known. */
typedef struct
{
  IcnPacket packet;
  GArray *steps; /* IcnJourneyStep, from the injection channel on; empty if the path was not kept */
  guint32 age_cycles;      /* its latency, once it is delivered */
  guint32 queueing_cycles; /* until its head left the source */
  guint32 hop_cycles; /* that a head takes on this path through an empty network, with a circuit's
                         set-up */
  guint32 serialisation_cycles; /* by which the tail would follow it there, stores included */
  guint32 contention_cycles;    /* the rest: other packets' doing */
} IcnJourney;

IcnJourney *icn_journey_new (const IcnSim *sim, guint32 slot);
void icn_journey_free (IcnJourney *self);

/* Returns the routers (guint32) that the head has reached. */
GArray *icn_journey_list_routers (const IcnJourney *self, const IcnSimConfig *config);

/* Returns the routers (guint32) whose stores it has been through. */
GArray *icn_journey_list_stores (const IcnJourney *self, const IcnSimConfig *config);

/* Returns the lanes (guint32) of a deadlock's circle in order: for each packet, from the lane that
 * the one before it waits for, along its body, to its head. Their paths must have been kept. */
GArray *icn_journey_list_circle (const IcnSim *sim, const IcnDeadlock *deadlock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnJourney, icn_journey_free)
