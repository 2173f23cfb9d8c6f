/* The optical nodes of a simulation whose workload is an offload. Like any rank, a node spends the
 * host interface's overheads on one message at a time. */
#pragma once

#include "engine/optical/icn-optical-server.h"
#include "engine/sim/icn-sim.h"
#include "engine/workload/icn-offload.h"

/* How a node has dealt with a connection, a request or a disconnection. A cycle that has not come
 * yet is ICN_NONE. */
typedef struct
{
  guint32 taken_cycle;   /* in which it had been received */
  guint32 started_cycle; /* in which it got its port, or its digits */
  guint32 ended_cycle;   /* in which its answer was ready; known from its start */
  guint8 port;           /* from its start */
  guint8 reconfigures;
} IcnService;

typedef struct
{
  IcnOpticalServer books;
  guint32 clients[ICN_OPTICAL_PORTS]; /* the rank at each port that is not free */
  guint32 first_waiting;              /* the rank that is next for a port, or ICN_NONE */
  guint32 n_served;                   /* requests */
  guint32 last_served;                /* the latest of them, or ICN_NONE */

  /* Private. */
  guint32 last_waiting, n_unfinished;
  guint32 free_cycle; /* from which it has time for another message */
} IcnOpticalNode;

/* A client's time up to its last result, minus its own computation. */
typedef struct
{
  double port_cycles, digit_cycles; /* spent waiting for a port, and for digits */
  double optical_cycles;
  double communication_cycles; /* the rest */
} IcnOffloadTime;

const IcnOpticalNode *icn_sim_get_optical_node (const IcnSim *self, guint32 rank);

/* For a message from a client. */
const IcnService *icn_sim_get_service (const IcnSim *self, guint32 message);

/* Returns the client's latest message that has reached its node, or ICN_NONE. */
guint32 icn_sim_get_client_message (const IcnSim *self, guint32 rank);

/* Returns the client that waits for a port behind that of @rank, or ICN_NONE. */
guint32 icn_sim_get_next_waiting (const IcnSim *self, guint32 rank);

/* For a client that has finished. */
IcnOffloadTime icn_sim_time_client (const IcnSim *self, guint32 rank);

/* Returns the mean over the clients that have finished, divided by a client's requests. */
IcnOffloadTime icn_sim_time_operation (const IcnSim *self);

static inline double
icn_offload_time_sum (IcnOffloadTime time)
{
  return time.port_cycles + time.digit_cycles + time.optical_cycles + time.communication_cycles;
}
