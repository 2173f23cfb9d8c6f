/* The progress of a workload's ranks and messages in a simulation. If a message is sent in cycle t,
 * its first packet is created at t plus the send overhead. It can be received from the cycle after
 * its last tail arrives. */
#pragma once

#include "engine/sim/icn-sim.h"

/* A cycle that has not come yet is ICN_NONE. */
typedef struct
{
  guint32 sent_cycle;  /* when the sender began to send it */
  guint32 ready_cycle; /* when it was in the receiver's memory */
  guint32 taken_cycle; /* when the receiver began to receive it */
  guint32 bus_cycles;  /* the delay that the host buses add to that of the links */

  /* Private. */
  guint32 n_packets; /* that have not arrived */
  guint32 behind;    /* in its sender's card */
  guint32 waiter;    /* the program that has asked for it, or ICN_NONE */
} IcnMessageState;

/* The parts of a message's time. They leave out any wait for its receiver to ask for it. */
typedef struct
{
  guint32 software_cycles, bus_cycles, network_cycles;
} IcnMessageParts;

typedef struct
{
  guint32 completion_cycle; /* of the last rank to finish; ICN_NONE until all have */
  guint n_finished_ranks;
  guint n_delivered;                                   /* messages */
  guint64 n_bytes;                                     /* of those */
  guint64 software_cycles, bus_cycles, network_cycles; /* the sums of their parts */
  guint32 round; /* the first whose messages have not all arrived */
} IcnRanksTally;

const IcnRanksTally *icn_sim_get_ranks_tally (const IcnSim *self);
const IcnMessageState *icn_sim_get_message (const IcnSim *self, guint32 message);

/* For a message whose last packet has arrived. */
IcnMessageParts icn_sim_split_message (const IcnSim *self, guint32 message);

/* Returns the cycle by which the messages of a finished @round were all ready. */
guint32 icn_sim_get_round_end (const IcnSim *self, guint32 round);

/* These return when an operation began, and when a rank or task finished, or ICN_NONE. */
guint32 icn_sim_get_op_cycle (const IcnSim *self, guint32 op);
guint32 icn_sim_get_finish_cycle (const IcnSim *self, guint32 program);

/* Returns the message that the packet in @slot is a part of, or ICN_NONE. */
guint32 icn_sim_get_packet_message (const IcnSim *self, guint32 slot);
