#include "figure/timeline/icn-gantt.h"

#include "engine/sim/icn-ranks.h"
#include "engine/sim/icn-service.h"

#define MAX_ROWS 64
#define MAX_OPS 3000
#define LEAST_CYCLES 10

static void
add_span (IcnGantt *self, IcnSpan span)
{
  if (span.from_cycle > self->present_cycle
      || span.until_cycle <= MAX (span.from_cycle, self->first_cycle))
    return;
  if (span.until_cycle > self->present_cycle)
    span.until_cycle = ICN_NONE;
  g_array_append_val (self->spans, span);
}

/* Adds what an optical node has done with a client's @message. */
static void
add_service (IcnGantt *self, const IcnSim *sim, guint32 message)
{
  const IcnWorkload *workload = self->setup->traffic->workload;
  const IcnMessage *ends = icn_workload_get_message (workload, message);
  const IcnService *service = icn_sim_get_service (sim, message);

  if (service->taken_cycle == ICN_NONE)
    return;
  add_span (self, (IcnSpan){ ICN_SPAN_RECEIVING, ends->to,
                             service->taken_cycle - workload->host.receive_cycles,
                             service->taken_cycle, message });
  if (icn_offload_classify (workload, message) == ICN_OFFLOAD_DISCONNECT)
    return;
  add_span (self, (IcnSpan){ ICN_SPAN_QUEUED, ends->from, service->taken_cycle,
                             service->started_cycle, message });
  add_span (self, (IcnSpan){ ICN_SPAN_SERVED, ends->from, service->started_cycle,
                             service->ended_cycle, message });
}

static void
add_sending (IcnGantt *self, const IcnSim *sim, guint32 message)
{
  const IcnWorkload *workload = self->setup->traffic->workload;
  const guint32 rank = icn_workload_get_message (workload, message)->from;
  const IcnMessageState *state = icn_sim_get_message (sim, message);
  const guint32 handed_over = state->sent_cycle + workload->host.send_cycles;

  if (state->sent_cycle == ICN_NONE)
    return;
  add_span (self, (IcnSpan){ ICN_SPAN_SENDING, rank, state->sent_cycle, handed_over, message });
  add_span (self, (IcnSpan){ ICN_SPAN_MESSAGE, rank, handed_over, state->ready_cycle, message });
}

static void
add_receiving (IcnGantt *self, const IcnSim *sim, guint32 message)
{
  const IcnWorkload *workload = self->setup->traffic->workload;
  const guint32 taken = icn_sim_get_message (sim, message)->taken_cycle;

  if (taken != ICN_NONE)
    add_span (self, (IcnSpan){ ICN_SPAN_RECEIVING, icn_workload_get_message (workload, message)->to,
                               taken, taken + workload->host.receive_cycles, message });
}

/* A task waits in the background, so only its sending and receiving show in its rank's row. */
static void
add_task (IcnGantt *self, const IcnSim *sim, guint32 task)
{
  const IcnWorkload *workload = self->setup->traffic->workload;

  for (guint32 i = workload->first_ops[task]; i < workload->first_ops[task + 1]; i++)
    {
      const IcnOp *op = icn_workload_get_op (workload, i);

      (op->kind == ICN_OP_SEND ? add_sending : add_receiving) (self, sim, op->value);
    }
}

static void
add_op (IcnGantt *self, const IcnSim *sim, guint32 rank, guint32 index)
{
  const IcnWorkload *workload = self->setup->traffic->workload;
  const IcnOp *op = icn_workload_get_op (workload, index);
  const guint32 start = icn_sim_get_op_cycle (sim, index);

  if (op->kind == ICN_OP_COMPUTE)
    {
      add_span (self, (IcnSpan){ ICN_SPAN_COMPUTING, rank, start, start + op->value, ICN_NONE });
      return;
    }
  if (op->kind == ICN_OP_START)
    {
      add_task (self, sim, op->value);
      return;
    }
  if (op->kind == ICN_OP_JOIN)
    {
      add_span (self, (IcnSpan){ ICN_SPAN_WAITING, rank, start,
                                 icn_sim_get_finish_cycle (sim, op->value), ICN_NONE });
      return;
    }

  const guint32 ready = icn_sim_get_message (sim, op->value)->ready_cycle;

  if (op->kind == ICN_OP_SEND)
    {
      add_sending (self, sim, op->value);
      if (workload->n_servers > 0
          && icn_offload_classify (workload, op->value) == ICN_OFFLOAD_DISCONNECT)
        add_service (self, sim, op->value);
      return;
    }
  add_span (self, (IcnSpan){ ICN_SPAN_WAITING, rank, start, ready, op->value });
  if (workload->n_servers > 0)
    {
      add_service (self, sim, op->value - 1);
      add_sending (self, sim, op->value);
    }
  add_receiving (self, sim, op->value);
}

/* Returns the first operation of @rank that has not begun. */
static guint32
find_next_op (const IcnWorkload *workload, const IcnSim *sim, guint32 rank)
{
  guint32 first = workload->first_ops[rank];

  for (guint32 end = workload->first_ops[rank + 1]; first < end;)
    if (icn_sim_get_op_cycle (sim, (first + end) / 2) != ICN_NONE)
      first = (first + end) / 2 + 1;
    else
      end = (first + end) / 2;
  return first;
}

IcnGantt *
icn_gantt_new (const IcnMoment *moment)
{
  const IcnWorkload *workload = moment->setup->traffic->workload;
  const guint32 completion = icn_sim_get_ranks_tally (moment->sim)->completion_cycle;
  IcnGantt *self = g_new0 (IcnGantt, 1);
  guint32 firsts[MAX_ROWS];

  self->setup = moment->setup;
  self->n_rows = MIN (workload->n_ranks, MAX_ROWS);
  self->present_cycle = icn_sim_get_cycle (moment->sim);
  self->spans = g_array_new (FALSE, FALSE, sizeof (IcnSpan));
  for (guint32 rank = 0; rank < self->n_rows; rank++)
    {
      const guint32 end = find_next_op (workload, moment->sim, rank);

      firsts[rank] = end - MIN (end - workload->first_ops[rank], MAX_OPS / self->n_rows);
      if (firsts[rank] > workload->first_ops[rank])
        self->first_cycle =
            MAX (self->first_cycle, icn_sim_get_op_cycle (moment->sim, firsts[rank]));
    }
  for (guint32 rank = 0; rank < self->n_rows; rank++)
    for (guint32 op = firsts[rank];
         op < workload->first_ops[rank + 1] && icn_sim_get_op_cycle (moment->sim, op) != ICN_NONE;
         op++)
      add_op (self, moment->sim, rank, op);

  /* During the run, the axis extends to the predicted end, so that it seldom has to change. */
  const double expected =
      completion == ICN_NONE && self->first_cycle == 0 ? moment->setup->program_time.cycles : 0;

  self->last_cycle = (guint32) fmin (
      fmax (fmax (self->present_cycle, self->first_cycle + LEAST_CYCLES), expected), ICN_NONE);
  return self;
}

void
icn_gantt_free (IcnGantt *self)
{
  g_array_unref (self->spans);
  g_free (self);
}
