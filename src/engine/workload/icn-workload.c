#include "engine/workload/icn-workload.h"

#include <math.h>

#include "engine/workload/icn-trace.h"

gboolean
icn_workload_check_room (const IcnWorkload *self, double n_messages, double bytes, GError **error)
{
  if (self->messages->len + n_messages > ICN_MAX_MESSAGES)
    return icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("The program would send %.10g messages, but the limit is %d. Use fewer ranks or iterations, or another algorithm."),
        self->messages->len + n_messages, ICN_MAX_MESSAGES);
  return bytes <= ICN_MAX_MESSAGE_BYTES
         || icn_refuse (error, ICN_ERROR_LIMIT,
                        _ ("A message would have %.10g bytes, but the limit is %d."), bytes,
                        ICN_MAX_MESSAGE_BYTES);
}

guint32
icn_workload_add_message (IcnWorkload *self, IcnMessage message)
{
  g_array_append_val (self->messages, message);
  self->n_bytes += message.bytes;
  if (message.round != ICN_NONE)
    self->n_rounds = MAX (self->n_rounds, message.round + 1);
  return self->messages->len - 1;
}

void
icn_workload_add_op (IcnWorkload *self, guint32 program, IcnOpKind kind, guint32 value)
{
  if (kind == ICN_OP_COMPUTE && value == 0)
    return;
  g_array_append_vals (self->ops, &(IcnOp){ kind, value }, 1);
  g_array_append_val (self->op_programs, program);
}

guint32
icn_workload_add_task (IcnWorkload *self, guint32 rank)
{
  const guint32 program = icn_workload_count_programs (self);

  g_array_append_val (self->tasks, rank);
  icn_workload_add_op (self, rank, ICN_OP_START, program);
  return program;
}

guint32
icn_workload_find_round (const IcnWorkload *self, guint32 round)
{
  guint32 first = 0;

  for (guint32 end = self->messages->len; first < end;)
    if (icn_workload_get_message (self, (first + end) / 2)->round < round)
      first = (first + end) / 2 + 1;
    else
      end = (first + end) / 2;
  return first;
}

static void
sort_ops (IcnWorkload *self)
{
  g_autoptr (GArray) added = self->ops;
  g_autoptr (GArray) programs = g_steal_pointer (&self->op_programs);
  const guint n_programs = icn_workload_count_programs (self);
  guint32 *const ends = g_new0 (guint32, n_programs + 1);

  self->ops = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (IcnOp)), added->len);
  for (guint i = 0; i < programs->len; i++)
    ends[g_array_index (programs, guint32, i)]++;
  for (guint program = 1; program <= n_programs; program++)
    ends[program] += ends[program - 1];
  for (guint i = programs->len; i-- > 0;)
    g_array_index (self->ops, IcnOp, --ends[g_array_index (programs, guint32, i)]) =
        g_array_index (added, IcnOp, i);
  self->first_ops = ends;
}

/* A run on an ideal network, which has limited bandwidth but no latency. No real run is shorter. */
typedef struct
{
  const IcnWorkload *workload;
  guint32 *next_ops;
  double *clocks;   /* by program */
  double *cards;    /* by program: when its network card finishes sending */
  double *arrivals; /* by message; NAN until it is sent */
  guint32 *waiters; /* by message: the program that waits for it, or ICN_NONE */
  GArray *runnable; /* programs */
} IdealRun;

static gboolean
has_ended (const IdealRun *run, guint32 program)
{
  return run->next_ops[program] == run->workload->first_ops[program + 1];
}

/* Returns FALSE if the program must wait. */
static gboolean
run_op (const IdealRun *run, guint32 program, const IcnOp *op)
{
  const IcnHost *host = &run->workload->host;
  double *clock = &run->clocks[program];

  switch (op->kind)
    {
    case ICN_OP_COMPUTE:
      *clock += op->value;
      return TRUE;
    case ICN_OP_SEND:
      *clock += host->send_cycles;
      run->arrivals[op->value] = run->cards[program] =
          fmax (run->cards[program], *clock)
          + icn_workload_get_message (run->workload, op->value)->bytes
                * icn_host_get_byte_cycles (host);
      if (run->waiters[op->value] != ICN_NONE)
        g_array_append_val (run->runnable, run->waiters[op->value]);
      return TRUE;
    case ICN_OP_RECEIVE:
      run->waiters[op->value] = program;
      if (isnan (run->arrivals[op->value]))
        return FALSE;
      *clock = fmax (*clock, run->arrivals[op->value]) + host->receive_cycles;
      return TRUE;
    case ICN_OP_START:
      run->clocks[op->value] = *clock;
      g_array_append_val (run->runnable, op->value);
      return TRUE;
    default:
      *clock = fmax (*clock, run->clocks[op->value]);
      return has_ended (run, op->value);
    }
}

static void
run_program (const IdealRun *run, guint32 program)
{
  const guint32 rank = icn_workload_get_rank (run->workload, program);

  for (; !has_ended (run, program); run->next_ops[program]++)
    if (!run_op (run, program, icn_workload_get_op (run->workload, run->next_ops[program])))
      return;
  if (rank != program)
    g_array_append_val (run->runnable, rank);
}

static gboolean
refuse_wait (const IdealRun *run, guint32 rank, const IcnValues *values, GError **error)
{
  const IcnWorkload *self = run->workload;
  const IcnOp *op = icn_workload_get_op (self, run->next_ops[rank]);
  const guint32 program = op->kind == ICN_OP_JOIN ? op->value : rank;

  if (self->kind->explain_wait == NULL)
    return icn_values_refuse (values, icn_param_workload.key, error,
                              _ ("Rank %u would wait for ever, on any network."), rank);
  self->kind->explain_wait (self, program, run->next_ops[program] - self->first_ops[program],
                            error);
  return FALSE;
}

static gboolean
check_ideal_run (const IcnWorkload *self, const IcnValues *values, GError **error)
{
  const gsize n_programs = icn_workload_count_programs (self);
  g_autofree guint32 *next_ops = g_memdup2 (self->first_ops, n_programs * sizeof (guint32));
  g_autofree double *clocks = g_new0 (double, 2 * n_programs);
  g_autofree double *arrivals = g_new (double, self->messages->len + 1);
  g_autofree guint32 *waiters = g_new (guint32, self->messages->len + 1);
  g_autoptr (GArray) runnable = g_array_new (FALSE, FALSE, sizeof (guint32));
  const IdealRun run = { self, next_ops, clocks, clocks + n_programs, arrivals, waiters, runnable };
  double end = 0;

  for (guint m = 0; m < self->messages->len; m++)
    {
      arrivals[m] = icn_workload_get_message (self, m)->from < self->n_servers ? 0 : NAN;
      waiters[m] = ICN_NONE;
    }
  for (guint32 rank = 0; rank < self->n_ranks; rank++)
    run_program (&run, rank);
  for (guint i = 0; i < runnable->len; i++)
    run_program (&run, g_array_index (runnable, guint32, i));
  for (guint32 rank = 0; rank < self->n_ranks; rank++)
    if (!has_ended (&run, rank))
      return refuse_wait (&run, rank, values, error);
  for (guint32 program = 0; program < n_programs; program++)
    end = fmax (end, fmax (clocks[program], run.cards[program]));
  if (end <= ICN_MAX_CYCLES)
    return TRUE;
  return icn_refuse (
      error, ICN_ERROR_LIMIT,
      self->kind == &icn_workload_trace
          ? _ (
              "The trace takes at least %.3g cycles, but the limit is %d. Shorten its computation with a smaller compute-scale, or its messages with a larger flit-bytes.")
          : _ (
              "The program takes at least %.3g cycles, but the limit is %d. Shorten its computation or its messages."),
      end, ICN_MAX_CYCLES);
}

IcnWorkload *
icn_workload_new (const IcnWorkloadKind *kind, const IcnNetwork *network, IcnValues *values,
                  double clock_ghz, guint64 seed, GError **error)
{
  g_autoptr (IcnWorkload) self = g_new0 (IcnWorkload, 1);

  *self = (IcnWorkload){ .kind = kind,
                         .network = network,
                         .seed = seed,
                         .messages = g_array_new (FALSE, FALSE, sizeof (IcnMessage)),
                         .tasks = g_array_new (FALSE, FALSE, sizeof (guint32)),
                         .ops = g_array_new (FALSE, FALSE, sizeof (IcnOp)),
                         .op_programs = g_array_new (FALSE, FALSE, sizeof (guint32)) };
  for (const IcnParam *const *param = kind->params; *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return NULL;
  if (!icn_host_read (&self->host, values, clock_ghz, error) || !kind->build (self, values, error))
    return NULL;
  sort_ops (self);
  return check_ideal_run (self, values, error) ? g_steal_pointer (&self) : NULL;
}

void
icn_workload_free (IcnWorkload *self)
{
  g_free (self->terminals);
  g_array_unref (self->messages);
  g_array_unref (self->tasks);
  g_array_unref (self->ops);
  g_free (self->first_ops);
  g_clear_pointer (&self->op_programs, g_array_unref);
  g_strfreev (self->notes);
  g_clear_pointer (&self->unmodelled, g_ptr_array_unref);
  g_free (self->data);
  g_free (self);
}
