/* The state of a workload's ranks and optical nodes, which are the host of a run. */
#pragma once

#include "engine/sim/icn-ranks.h"
#include "engine/sim/icn-service.h"
#include "engine/sim/icn-sim-host.h"

typedef struct
{
  guint32 next_op;
  guint32 finish_cycle;
  gboolean is_awaited; /* of a task: its rank has come to join it */
} IcnProgramState;

typedef struct
{
  double software_cycle;              /* from which its processor can handle another message */
  guint32 first_queued, last_queued;  /* the messages in its card */
  guint32 n_bytes_out;                /* of the first of those */
  double bus_out_cycle, bus_in_cycle; /* from which its host bus is free */
  double link_cycle;                  /* the same for its link, if there were no host bus */
} IcnRankState;

typedef struct
{
  guint32 n_awaited; /* messages */
  guint32 end_cycle;
} IcnRoundState;

/* The part of a rank that an alarm wakes. */
typedef enum
{
  ICN_SLEEPER_PROCESSOR,
  ICN_SLEEPER_CARD,
  ICN_SLEEPER_SERVICE, /* its optical node, on its behalf */
} IcnSleeper;

/* The stage that a client's message will have reached when its alarm rings. */
typedef enum
{
  ICN_SERVICE_ARRIVED,
  ICN_SERVICE_RECEIVED,
  ICN_SERVICE_COMPUTED,
  ICN_SERVICE_ANSWERED,
} IcnServiceStage;

typedef struct
{
  IcnServiceStage stage;
  guint32 message, port;
  guint32 behind; /* in the queue for a port */
} IcnClientState;

/* The part of a message that a packet carries. */
typedef struct
{
  guint32 message, bytes;
} IcnCargo;

typedef struct
{
  const IcnTraffic *traffic;
  const IcnWorkload *workload;
  gboolean pads_packets; /* all are of full length, as a bubble under cut-through needs */
  guint32 cycle;         /* in which they last acted or received a packet */

  IcnRankState *ranks;
  IcnProgramState *programs; /* of the ranks, and then of their tasks */
  IcnRoundState *rounds;
  IcnMessageState *messages;
  guint32 *op_cycles;
  IcnList alarms;  /* a heap of the ranks' processors and cards, by the cycle in which they wake */
  IcnList cargoes; /* IcnCargo, by slot */
  IcnRanksTally tally;

  /* These are NULL without optical nodes. */
  IcnOpticalNode *optical_nodes;
  IcnClientState *clients; /* by rank */
  IcnService *services;    /* by message */
} IcnRanks;

extern const IcnSimHost icn_sim_host_ranks;

/* Returns NULL if @sim has no workload. */
static inline const IcnRanks *
icn_sim_get_ranks (const IcnSim *sim)
{
  return icn_sim_get_host_state (sim, &icn_sim_host_ranks);
}

void icn_ranks_set_alarm (IcnRanks *self, double cycle, guint32 rank, IcnSleeper sleeper);
void icn_ranks_send_message (IcnRanks *self, guint32 message);
void icn_ranks_finish_rank (IcnRanks *self, guint32 rank);

void icn_ranks_init_services (IcnRanks *self);
void icn_ranks_run_service (IcnRanks *self, guint32 rank);

/* Hands a client's @message, whose last packet has arrived, to its optical node. */
void icn_ranks_await_service (IcnRanks *self, guint32 message);
