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
  guint32 hop_cycles;      /* a head's time on this path in an empty network, with any set-up */
  guint32 serialisation_cycles; /* the tail's delay after the head there, including stores */
  guint32 contention_cycles;    /* the rest, which other packets cause */
} IcnJourney;

IcnJourney *icn_journey_new (const IcnSim *sim, guint32 slot);
void icn_journey_free (IcnJourney *self);

/* Returns the routers (guint32) that the head has reached. */
GArray *icn_journey_list_routers (const IcnJourney *self, const IcnSimConfig *config);

/* Returns the routers (guint32) whose stores it has been through. */
GArray *icn_journey_list_stores (const IcnJourney *self, const IcnSimConfig *config);

/* Returns the lanes (guint32) of a deadlock's circle in order. Each packet adds the lanes from the
 * one that the previous packet waits for to its own head. The packets' paths must have been
 * kept. */
GArray *icn_journey_list_circle (const IcnSim *sim, const IcnDeadlock *deadlock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnJourney, icn_journey_free)
