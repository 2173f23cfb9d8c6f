/* A client has one message in progress at a time, so one alarm per client takes that message
 * through the optical node and sends the answer. */
#include <math.h>

#include "engine/sim/icn-ranks-private.h"

static IcnOpticalNode *
get_node (const IcnRanks *self, guint32 rank)
{
  return &self->optical_nodes[icn_offload_get_node (self->workload, rank)];
}

void
icn_ranks_init_services (IcnRanks *self)
{
  const IcnWorkload *workload = self->workload;

  for (guint32 m = 0; m < workload->messages->len; m++)
    self->services[m] = (IcnService){ ICN_NONE, ICN_NONE, ICN_NONE, ICN_OPTICAL_NO_PORT, FALSE };
  for (guint32 rank = 0; rank < workload->n_servers; rank++)
    {
      self->optical_nodes[rank] =
          (IcnOpticalNode){ .first_waiting = ICN_NONE, .last_served = ICN_NONE };
      icn_optical_server_init (&self->optical_nodes[rank].books);
    }
  for (guint32 rank = workload->n_servers; rank < workload->n_ranks; rank++)
    {
      self->clients[rank] = (IcnClientState){ .message = ICN_NONE, .behind = ICN_NONE };
      get_node (self, rank)->n_unfinished++;
    }
  for (guint32 rank = 0; rank < workload->n_servers; rank++)
    if (self->optical_nodes[rank].n_unfinished == 0)
      icn_ranks_finish_rank (self, rank);
}

static void
schedule_stage (IcnRanks *self, guint32 rank, IcnServiceStage stage, guint32 cycle)
{
  self->clients[rank].stage = stage;
  icn_ranks_set_alarm (self, cycle, rank, ICN_SLEEPER_SERVICE);
}

void
icn_ranks_await_service (IcnRanks *self, guint32 message)
{
  const guint32 rank = icn_workload_get_message (self->workload, message)->from;

  self->clients[rank].message = message;
  schedule_stage (self, rank, ICN_SERVICE_ARRIVED, self->messages[message].ready_cycle);
}

/* Reserves @cycles of the time of the client's node, and returns the first of those cycles. */
static guint32
reserve (IcnRanks *self, guint32 rank, guint32 cycles)
{
  IcnOpticalNode *node = get_node (self, rank);
  const guint32 start = MAX (node->free_cycle, self->cycle);

  node->free_cycle = (guint32) MIN ((guint64) start + cycles, G_MAXINT32);
  return start;
}

static void
answer (IcnRanks *self, guint32 rank)
{
  schedule_stage (self, rank, ICN_SERVICE_ANSWERED,
                  reserve (self, rank, self->workload->host.send_cycles));
}

static IcnService *
start_service (IcnRanks *self, guint32 rank, guint32 port, guint64 cycles)
{
  IcnService *service = &self->services[self->clients[rank].message];

  service->started_cycle = self->cycle;
  service->ended_cycle = (guint32) (self->cycle + cycles);
  service->port = (guint8) port;
  return service;
}

/* Gives out the ports and digits that are free. */
static void
dispatch (IcnRanks *self, IcnOpticalNode *node)
{
  const IcnOffload *offload = icn_offload_get (self->workload);
  guint32 port = ICN_NONE;

  while ((port = icn_optical_server_admit (&node->books)) != ICN_NONE)
    {
      const guint32 rank = node->first_waiting;

      node->first_waiting = self->clients[rank].behind;
      node->clients[port] = rank;
      self->clients[rank].port = port;
      start_service (self, rank, port, 0);
      answer (self, rank);
    }
  while ((port = icn_optical_server_start (&node->books)) != ICN_NONE)
    {
      IcnService *service =
          start_service (self, node->clients[port], port,
                         icn_optical_server_measure (&node->books, port, offload->step_cycles,
                                                     offload->reconfiguration_cycles));

      service->reconfigures = (guint8) node->books.ports[port].reconfigures;
      schedule_stage (self, node->clients[port], ICN_SERVICE_COMPUTED, service->ended_cycle);
    }
}

static void
take_message (IcnRanks *self, guint32 rank)
{
  const IcnWorkload *workload = self->workload;
  const IcnClientState *client = &self->clients[rank];
  const IcnOffloadMessage kind = icn_offload_classify (workload, client->message);
  IcnOpticalNode *node = get_node (self, rank);

  self->services[client->message].taken_cycle = self->cycle;
  if (kind == ICN_OFFLOAD_CONNECT)
    {
      icn_optical_server_take_ticket (&node->books);
      *(node->first_waiting == ICN_NONE ? &node->first_waiting
                                        : &self->clients[node->last_waiting].behind) = rank;
      node->last_waiting = rank;
    }
  else if (kind == ICN_OFFLOAD_REQUEST)
    icn_optical_server_submit (&node->books, client->port,
                               icn_offload_get_operation (workload, client->message),
                               icn_offload_get (workload)->n_digits, NULL);
  else
    {
      icn_optical_server_disconnect (&node->books, client->port);
      if (--node->n_unfinished == 0)
        icn_ranks_finish_rank (self, icn_offload_get_node (workload, rank));
    }
}

void
icn_ranks_run_service (IcnRanks *self, guint32 rank)
{
  const guint32 receive_cycles = self->workload->host.receive_cycles;
  const IcnClientState *client = &self->clients[rank];
  IcnOpticalNode *node = get_node (self, rank);

  switch (client->stage)
    {
    case ICN_SERVICE_ARRIVED:
      schedule_stage (self, rank, ICN_SERVICE_RECEIVED,
                      reserve (self, rank, receive_cycles) + receive_cycles);
      break;
    case ICN_SERVICE_RECEIVED:
      take_message (self, rank);
      break;
    case ICN_SERVICE_COMPUTED:
      icn_optical_server_finish (&node->books, client->port);
      node->n_served++;
      node->last_served = client->message;
      answer (self, rank);
      break;
    case ICN_SERVICE_ANSWERED:
      icn_ranks_send_message (self, client->message + 1);
      break;
    }
  dispatch (self, node);
}

const IcnOpticalNode *
icn_sim_get_optical_node (const IcnSim *self, guint32 rank)
{
  return get_node (icn_sim_get_ranks (self), rank);
}

const IcnService *
icn_sim_get_service (const IcnSim *self, guint32 message)
{
  return &icn_sim_get_ranks (self)->services[message];
}

guint32
icn_sim_get_client_message (const IcnSim *self, guint32 rank)
{
  return icn_sim_get_ranks (self)->clients[rank].message;
}

guint32
icn_sim_get_next_waiting (const IcnSim *self, guint32 rank)
{
  return icn_sim_get_ranks (self)->clients[rank].behind;
}

IcnOffloadTime
icn_sim_time_client (const IcnSim *self, guint32 rank)
{
  const IcnRanks *ranks = icn_sim_get_ranks (self);
  const IcnWorkload *workload = ranks->workload;
  const IcnService *connection = &ranks->services[icn_offload_get_connection (workload, rank)];
  IcnOffloadTime time = { .port_cycles = connection->started_cycle - connection->taken_cycle };
  double rest = ranks->op_cycles[workload->first_ops[rank + 1] - 1];

  for (guint32 i = 0; i < icn_offload_get (workload)->n_requests; i++)
    {
      const IcnService *request = &ranks->services[icn_offload_get_request (workload, rank, i)];

      time.digit_cycles += request->started_cycle - request->taken_cycle;
      time.optical_cycles += request->ended_cycle - request->started_cycle;
    }
  for (guint32 op = workload->first_ops[rank]; op < workload->first_ops[rank + 1]; op++)
    if (icn_workload_get_op (workload, op)->kind == ICN_OP_COMPUTE)
      rest -= icn_workload_get_op (workload, op)->value;
  time.communication_cycles = rest - icn_offload_time_sum (time);
  return time;
}

IcnOffloadTime
icn_sim_time_operation (const IcnSim *self)
{
  const IcnWorkload *workload = icn_sim_get_ranks (self)->workload;
  IcnOffloadTime sum = { 0 };
  double count = 0;

  for (guint32 rank = workload->n_servers; rank < workload->n_ranks; rank++)
    if (icn_sim_get_ranks (self)->programs[rank].finish_cycle != ICN_NONE)
      {
        const IcnOffloadTime time = icn_sim_time_client (self, rank);

        sum.port_cycles += time.port_cycles;
        sum.digit_cycles += time.digit_cycles;
        sum.optical_cycles += time.optical_cycles;
        sum.communication_cycles += time.communication_cycles;
        count += icn_offload_get (workload)->n_requests;
      }
  count = count > 0 ? count : NAN;
  return (IcnOffloadTime){ sum.port_cycles / count, sum.digit_cycles / count,
                           sum.optical_cycles / count, sum.communication_cycles / count };
}
