/* One packet's path so far, and its latency in parts. */
#pragma once

#include "engine/sim/icn-sim.h"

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
  guint32 age_cycles;           /* its latency, once it is delivered */
  guint32 queueing_cycles;      /* until its head left the source */
  guint32 hop_cycles;           /* that a head takes on this path through an empty network */
  guint32 serialisation_cycles; /* by which the tail would follow it there */
  guint32 contention_cycles;    /* the rest: other packets' doing */
} IcnJourney;

IcnJourney *icn_journey_new (const IcnSim *sim, guint32 slot);
void icn_journey_free (IcnJourney *self);

/* Returns the routers (guint32) that the head has reached. */
GArray *icn_journey_list_routers (const IcnJourney *self, const IcnSimConfig *config);

/* Returns the exact latency of a packet alone in the network on a whole path of @n_channels, from
 * injection to ejection. Costs O(channels × flits). */
guint32 icn_journey_predict_latency (const IcnSimConfig *config, const guint32 *channels,
                                     guint n_channels, guint n_flits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnJourney, icn_journey_free)
