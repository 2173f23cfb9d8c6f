/* A workload's ranks. Each has a processor and a network card. The processor performs the
 * operations of the rank and its tasks. The card cuts messages into packets, as fast as the host
 * bus brings them and the source accepts them. */

#include <math.h>

#include "engine/base/icn-heap.h"
#include "engine/sim/icn-ranks-private.h"

#define LAST_CYCLE (ICN_NONE - 1)

#define SLEEPER_BITS 2

static guint32
round_up (double cycle)
{
  return (guint32) fmin (ceil (cycle - 1e-6), LAST_CYCLE);
}

void
icn_ranks_set_alarm (IcnRanks *self, double cycle, guint32 rank, IcnSleeper sleeper)
{
  icn_heap_push (&self->alarms, (guint64) round_up (cycle) << 32 | rank << SLEEPER_BITS | sleeper);
}

void
icn_ranks_finish_rank (IcnRanks *self, guint32 rank)
{
  self->programs[rank].finish_cycle = self->cycle;
  if (++self->tally.n_finished_ranks == self->workload->n_ranks)
    self->tally.completion_cycle = self->cycle;
}

static void
start (gpointer state, const IcnSimConfig *config)
{
  IcnRanks *self = state;
  const IcnWorkload *workload = config->traffic->workload;

  self->traffic = config->traffic;
  self->workload = workload;
  self->pads_packets = config->router.flow_control == ICN_FLOW_BUBBLE
                       && icn_router_model_keeps_packets_whole (&config->router);
  self->tally.completion_cycle = ICN_NONE;
  for (guint32 op = 0; op < workload->ops->len; op++)
    self->op_cycles[op] = ICN_NONE;
  for (guint32 m = 0; m < workload->messages->len; m++)
    self->messages[m] = (IcnMessageState){ .sent_cycle = ICN_NONE,
                                           .ready_cycle = ICN_NONE,
                                           .taken_cycle = ICN_NONE,
                                           .behind = ICN_NONE,
                                           .waiter = ICN_NONE };
  for (guint32 m = 0; m < workload->messages->len && workload->n_rounds > 0; m++)
    self->rounds[icn_workload_get_message (workload, m)->round].n_awaited++;
  for (guint32 program = 0; program < icn_workload_count_programs (workload); program++)
    self->programs[program] =
        (IcnProgramState){ .next_op = workload->first_ops[program], .finish_cycle = ICN_NONE };
  for (guint32 rank = 0; rank < workload->n_ranks; rank++)
    {
      self->ranks[rank] = (IcnRankState){ .first_queued = ICN_NONE };
      if (rank >= workload->n_servers)
        icn_ranks_set_alarm (self, 0, rank, ICN_SLEEPER_PROCESSOR);
    }
  if (workload->n_servers > 0)
    icn_ranks_init_services (self);
}

static guint32
get_packet_bytes (const IcnRanks *self)
{
  return self->traffic->packet_flits * self->workload->host.flit_bytes;
}

void
icn_ranks_send_message (IcnRanks *self, guint32 message)
{
  const IcnWorkload *workload = self->workload;
  const guint32 rank = icn_workload_get_message (workload, message)->from;
  const guint32 bytes = icn_workload_get_message (workload, message)->bytes;
  IcnRankState *state = &self->ranks[rank];

  self->messages[message].sent_cycle = self->cycle;
  self->messages[message].n_packets = bytes > 0 ? (bytes - 1) / get_packet_bytes (self) + 1 : 1;
  if (state->first_queued == ICN_NONE)
    icn_ranks_set_alarm (self, (double) self->cycle + workload->host.send_cycles, rank,
                         ICN_SLEEPER_CARD);
  *(state->first_queued == ICN_NONE ? &state->first_queued
                                    : &self->messages[state->last_queued].behind) = message;
  state->last_queued = message;
}

/* Returns whether @op can begin now. If not, something will wake @program when it may. A rank and
 * its tasks handle one message at a time, but a task need not wait for the rank's computation. */
static gboolean
can_begin (IcnRanks *self, guint32 program, const IcnOp *op)
{
  double cycle = self->ranks[icn_workload_get_rank (self->workload, program)].software_cycle;

  if (op->kind == ICN_OP_COMPUTE || op->kind == ICN_OP_START)
    return TRUE;
  if (op->kind == ICN_OP_JOIN)
    {
      self->programs[op->value].is_awaited = TRUE;
      return self->programs[op->value].finish_cycle != ICN_NONE;
    }
  if (op->kind == ICN_OP_RECEIVE)
    {
      self->messages[op->value].waiter = program;
      if (self->messages[op->value].ready_cycle == ICN_NONE)
        return FALSE;
      cycle = fmax (cycle, self->messages[op->value].ready_cycle);
    }
  if (cycle <= self->cycle)
    return TRUE;
  icn_ranks_set_alarm (self, cycle, program, ICN_SLEEPER_PROCESSOR);
  return FALSE;
}

/* Returns the cycle in which @op is over. */
static double
begin_op (IcnRanks *self, IcnRankState *rank, const IcnOp *op)
{
  const IcnHost *host = &self->workload->host;

  switch (op->kind)
    {
    case ICN_OP_COMPUTE:
      return (double) self->cycle + op->value;
    case ICN_OP_SEND:
      icn_ranks_send_message (self, op->value);
      return rank->software_cycle = (double) self->cycle + host->send_cycles;
    case ICN_OP_RECEIVE:
      self->messages[op->value].taken_cycle = self->cycle;
      return rank->software_cycle = (double) self->cycle + host->receive_cycles;
    case ICN_OP_START:
      icn_ranks_set_alarm (self, self->cycle, op->value, ICN_SLEEPER_PROCESSOR);
      return self->cycle;
    default:
      return self->cycle;
    }
}

static void
run_processor (IcnRanks *self, guint32 program)
{
  const IcnWorkload *workload = self->workload;
  const guint32 rank = icn_workload_get_rank (workload, program);
  IcnProgramState *state = &self->programs[program];

  while (state->next_op < workload->first_ops[program + 1])
    {
      const IcnOp *op = icn_workload_get_op (workload, state->next_op);

      self->op_cycles[state->next_op] = MIN (self->op_cycles[state->next_op], self->cycle);
      if (!can_begin (self, program, op))
        return;
      state->next_op++;

      const double end = begin_op (self, &self->ranks[rank], op);

      if (end > self->cycle)
        {
          icn_ranks_set_alarm (self, end, program, ICN_SLEEPER_PROCESSOR);
          return;
        }
    }
  if (program == rank)
    {
      icn_ranks_finish_rank (self, rank);
      return;
    }
  state->finish_cycle = self->cycle;
  if (state->is_awaited)
    icn_ranks_set_alarm (self, self->cycle, rank, ICN_SLEEPER_PROCESSOR);
}

static guint
count_flits (const IcnRanks *self, guint32 bytes)
{
  if (self->pads_packets)
    return self->traffic->packet_flits;
  return bytes > 0 ? (bytes - 1) / self->workload->host.flit_bytes + 1 : 1;
}

static void
note_cargo (IcnRanks *self, guint32 slot, IcnCargo cargo)
{
  while (self->cargoes.length <= slot)
    *(IcnCargo *) icn_list_add (&self->cargoes, sizeof (IcnCargo)) = (IcnCargo){ ICN_NONE, 0 };
  ((IcnCargo *) self->cargoes.items)[slot] = cargo;
}

/* A packet is created when its first byte reaches the card. At most one packet waits behind the one
 * being sent. */
static void
run_card (IcnRanks *self, IcnSim *sim, guint32 rank)
{
  const IcnWorkload *workload = self->workload;
  const guint32 terminal = workload->terminals[rank];
  IcnRankState *state = &self->ranks[rank];

  while (state->first_queued != ICN_NONE)
    {
      const IcnMessage *message = icn_workload_get_message (workload, state->first_queued);
      IcnMessageState *progress = &self->messages[state->first_queued];
      const double handed_over = (double) progress->sent_cycle + workload->host.send_cycles;
      const double begin = fmax (state->bus_out_cycle, handed_over);
      const guint32 bytes = MIN (message->bytes - state->n_bytes_out, get_packet_bytes (self));

      if (round_up (begin) > self->cycle || icn_sim_has_backlog (sim, terminal))
        {
          icn_ranks_set_alarm (self, fmax (begin, self->cycle + 1.0), rank, ICN_SLEEPER_CARD);
          return;
        }

      const guint32 slot = icn_sim_post_packet (sim, terminal, workload->terminals[message->to],
                                                count_flits (self, bytes));

      if (slot != ICN_NONE)
        note_cargo (self, slot, (IcnCargo){ state->first_queued, bytes });
      state->link_cycle = fmax (state->link_cycle, handed_over);
      progress->bus_cycles = round_up (fmax (begin - state->link_cycle, 0));
      state->link_cycle += count_flits (self, bytes);
      state->bus_out_cycle = begin + bytes * workload->host.bus_byte_cycles;
      state->n_bytes_out += bytes;
      if (state->n_bytes_out < message->bytes)
        continue;
      state->n_bytes_out = 0;
      state->first_queued = progress->behind;
    }
}

static guint32
find_next_alarm (gconstpointer state)
{
  const IcnList *alarms = &((const IcnRanks *) state)->alarms;

  return alarms->length > 0 ? (guint32) (*(const guint64 *) alarms->items >> 32) : ICN_NONE;
}

static void
wake_sleepers (gpointer state, IcnSim *sim)
{
  IcnRanks *self = state;

  self->cycle = icn_sim_get_cycle (sim);
  while (find_next_alarm (self) <= self->cycle)
    {
      const guint32 alarm = (guint32) icn_heap_pop (&self->alarms);
      const IcnSleeper sleeper = alarm % (1 << SLEEPER_BITS);

      if (sleeper == ICN_SLEEPER_PROCESSOR)
        run_processor (self, alarm >> SLEEPER_BITS);
      else if (sleeper == ICN_SLEEPER_CARD)
        run_card (self, sim, alarm >> SLEEPER_BITS);
      else
        icn_ranks_run_service (self, alarm >> SLEEPER_BITS);
    }
}

/* Returns the message that the packet in @slot is a part of, or ICN_NONE. */
static guint32
find_message (const IcnRanks *self, guint32 slot)
{
  return slot < self->cargoes.length ? ((const IcnCargo *) self->cargoes.items)[slot].message
                                     : ICN_NONE;
}

static IcnMessageParts
split_message (const IcnRanks *self, guint32 message)
{
  const IcnHost *host = &self->workload->host;
  const IcnMessageState *progress = &self->messages[message];
  const guint32 transit = progress->ready_cycle - progress->sent_cycle - host->send_cycles;
  const guint32 bus_cycles = MIN (progress->bus_cycles, transit);

  return (IcnMessageParts){ host->send_cycles + host->receive_cycles, bus_cycles,
                            transit - bus_cycles };
}

static void
count_message (IcnRanks *self, guint32 number)
{
  const IcnMessage *message = icn_workload_get_message (self->workload, number);
  const IcnMessageParts parts = split_message (self, number);
  IcnRanksTally *tally = &self->tally;

  tally->n_delivered++;
  tally->n_bytes += message->bytes;
  tally->software_cycles += parts.software_cycles;
  tally->bus_cycles += parts.bus_cycles;
  tally->network_cycles += parts.network_cycles;
  if (message->round == ICN_NONE)
    return;

  IcnRoundState *round = &self->rounds[message->round];

  round->n_awaited--;
  round->end_cycle = MAX (round->end_cycle, self->messages[number].ready_cycle);
  while (tally->round < self->workload->n_rounds && self->rounds[tally->round].n_awaited == 0)
    tally->round++;
}

/* The receiver's bus starts to transfer a packet when its head arrives. */
static void
unload_packet (IcnRanks *self, guint32 slot)
{
  const IcnWorkload *workload = self->workload;
  const IcnCargo cargo = ((const IcnCargo *) self->cargoes.items)[slot];
  const IcnMessage *message = icn_workload_get_message (workload, cargo.message);
  IcnMessageState *progress = &self->messages[cargo.message];
  IcnRankState *receiver = &self->ranks[message->to];
  const double arrived = self->cycle + 1.0;

  receiver->bus_in_cycle = fmax (receiver->bus_in_cycle, arrived - count_flits (self, cargo.bytes))
                           + cargo.bytes * workload->host.bus_byte_cycles;
  if (--progress->n_packets > 0)
    return;
  progress->ready_cycle = round_up (fmax (arrived, receiver->bus_in_cycle));
  progress->bus_cycles += progress->ready_cycle - (self->cycle + 1);
  count_message (self, cargo.message);
  if (message->to < workload->n_servers)
    icn_ranks_await_service (self, cargo.message);
  if (progress->waiter != ICN_NONE)
    icn_ranks_set_alarm (self, progress->ready_cycle, progress->waiter, ICN_SLEEPER_PROCESSOR);
}

static void
receive_packet (gpointer state, const IcnSim *sim, guint32 slot)
{
  IcnRanks *self = state;

  self->cycle = icn_sim_get_cycle (sim);
  if (find_message (self, slot) != ICN_NONE)
    unload_packet (self, slot);
}

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->traffic->workload != NULL;
}

static void
describe (gpointer state, const IcnSimConfig *config, IcnStorage *storage)
{
  const IcnWorkload *workload = config->traffic->workload;
  IcnRanks *self = state;

  ICN_STORAGE_ARRAY (storage, self->ranks, workload->n_ranks);
  ICN_STORAGE_ARRAY (storage, self->programs, icn_workload_count_programs (workload));
  ICN_STORAGE_ARRAY (storage, self->messages, workload->messages->len);
  ICN_STORAGE_ARRAY (storage, self->rounds, workload->n_rounds);
  ICN_STORAGE_ARRAY (storage, self->op_cycles, workload->ops->len);
  ICN_STORAGE_LIST (storage, self->alarms, guint64);
  ICN_STORAGE_LIST (storage, self->cargoes, IcnCargo);
  if (workload->n_servers == 0)
    return;
  ICN_STORAGE_ARRAY (storage, self->optical_nodes, workload->n_servers);
  ICN_STORAGE_ARRAY (storage, self->clients, workload->n_ranks);
  ICN_STORAGE_ARRAY (storage, self->services, workload->messages->len);
}

const IcnSimHost icn_sim_host_ranks = {
  .is_used = is_used,
  .state_bytes = sizeof (IcnRanks),
  .describe = describe,
  .start = start,
  .find_next_cycle = find_next_alarm,
  .act = wake_sleepers,
  .receive = receive_packet,
};

const IcnRanksTally *
icn_sim_get_ranks_tally (const IcnSim *self)
{
  static const IcnRanksTally empty = { 0 };
  const IcnRanks *ranks = icn_sim_get_ranks (self);

  return ranks != NULL ? &ranks->tally : &empty;
}

guint32
icn_sim_get_packet_message (const IcnSim *self, guint32 slot)
{
  const IcnRanks *ranks = icn_sim_get_ranks (self);

  return ranks != NULL ? find_message (ranks, slot) : ICN_NONE;
}

const IcnMessageState *
icn_sim_get_message (const IcnSim *self, guint32 message)
{
  return &icn_sim_get_ranks (self)->messages[message];
}

IcnMessageParts
icn_sim_split_message (const IcnSim *self, guint32 message)
{
  return split_message (icn_sim_get_ranks (self), message);
}

guint32
icn_sim_get_round_end (const IcnSim *self, guint32 round)
{
  return icn_sim_get_ranks (self)->rounds[round].end_cycle;
}

guint32
icn_sim_get_op_cycle (const IcnSim *self, guint32 op)
{
  return icn_sim_get_ranks (self)->op_cycles[op];
}

guint32
icn_sim_get_finish_cycle (const IcnSim *self, guint32 program)
{
  return icn_sim_get_ranks (self)->programs[program].finish_cycle;
}
