#include "engine/workload/icn-workload.h"

#include <math.h>

#include "engine/workload/icn-trace.h"

gboolean
icn_workload_check_room (const IcnWorkload *self, double n_messages, double bytes, GError **error)
{
  if (self->messages->len + n_messages > ICN_MAX_MESSAGES)
    g_set_error (
        error, ICN_ERROR, ICN_ERROR_LIMIT,
        _ ("The program would send %.10g messages, and the limit is %d. Use fewer ranks or iterations, or another algorithm."),
        self->messages->len + n_messages, ICN_MAX_MESSAGES);
  else if (bytes > ICN_MAX_MESSAGE_BYTES)
    g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT,
                 _ ("A message would have %.10g bytes, and the limit is %d."), bytes,
                 ICN_MAX_MESSAGE_BYTES);
  else
    return TRUE;
  return FALSE;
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
icn_workload_add_op (IcnWorkload *self, guint32 rank, IcnOpKind kind, guint32 value)
{
  if (kind == ICN_OP_COMPUTE && value == 0)
    return;
  g_array_append_vals (self->ops, &(IcnOp){ kind, value }, 1);
  g_array_append_val (self->op_ranks, rank);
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
  g_autoptr (GArray) ranks = g_steal_pointer (&self->op_ranks);
  guint32 *const ends = g_new0 (guint32, self->n_ranks + 1);

  self->ops = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (IcnOp)), added->len);
  for (guint i = 0; i < ranks->len; i++)
    ends[g_array_index (ranks, guint32, i)]++;
  for (guint rank = 1; rank <= self->n_ranks; rank++)
    ends[rank] += ends[rank - 1];
  for (guint i = ranks->len; i-- > 0;)
    g_array_index (self->ops, IcnOp, --ends[g_array_index (ranks, guint32, i)]) =
        g_array_index (added, IcnOp, i);
  self->first_ops = ends;
}

/* A run on a network that takes no time but for its bandwidth. */
typedef struct
{
  const IcnWorkload *workload;
  guint32 *next_ops;
  double *clocks, *cards; /* by rank: when its processor and its card are free */
  double *arrivals;       /* by message; NAN until it is sent */
  GArray *runnable;       /* ranks */
} Rehearsal;

static void
rehearse_rank (const Rehearsal *run, guint32 rank)
{
  const IcnWorkload *self = run->workload;

  for (guint32 *next = &run->next_ops[rank]; *next < self->first_ops[rank + 1]; ++*next)
    {
      const IcnOp *op = icn_workload_get_op (self, *next);

      if (op->kind == ICN_OP_COMPUTE)
        run->clocks[rank] += op->value;
      else if (op->kind == ICN_OP_SEND)
        {
          const IcnMessage *message = icn_workload_get_message (self, op->value);

          run->clocks[rank] += self->host.send_cycles;
          run->arrivals[op->value] = run->cards[rank] =
              fmax (run->cards[rank], run->clocks[rank])
              + message->bytes * icn_host_get_byte_cycles (&self->host);
          g_array_append_val (run->runnable, message->to);
        }
      else if (isnan (run->arrivals[op->value]))
        return;
      else
        run->clocks[rank] =
            fmax (run->clocks[rank], run->arrivals[op->value]) + self->host.receive_cycles;
    }
}

static gboolean
rehearse (const IcnWorkload *self, const IcnValues *values, GError **error)
{
  g_autofree guint32 *next_ops = g_memdup2 (self->first_ops, self->n_ranks * sizeof (guint32));
  g_autofree double *clocks = g_new0 (double, 2 * (gsize) self->n_ranks);
  g_autofree double *arrivals = g_new (double, self->messages->len + 1);
  g_autoptr (GArray) runnable = g_array_new (FALSE, FALSE, sizeof (guint32));
  const Rehearsal run = { self, next_ops, clocks, clocks + self->n_ranks, arrivals, runnable };
  double end = 0;

  for (guint m = 0; m < self->messages->len; m++)
    arrivals[m] = icn_workload_get_message (self, m)->from < self->n_servers ? 0 : NAN;
  for (guint32 rank = 0; rank < self->n_ranks; rank++)
    rehearse_rank (&run, rank);
  for (guint i = 0; i < runnable->len; i++)
    rehearse_rank (&run, g_array_index (runnable, guint32, i));
  for (guint32 rank = 0; rank < self->n_ranks; rank++)
    {
      end = fmax (end, fmax (clocks[rank], run.cards[rank]));
      if (next_ops[rank] == self->first_ops[rank + 1])
        continue;
      if (self->kind->explain_wait == NULL)
        return icn_values_refuse (values, icn_param_workload.key, error,
                                  _ ("Rank %u would wait for ever, on any network."), rank);
      self->kind->explain_wait (self, rank, next_ops[rank] - self->first_ops[rank], error);
      return FALSE;
    }
  if (end <= ICN_MAX_CYCLES)
    return TRUE;
  g_set_error (
      error, ICN_ERROR, ICN_ERROR_LIMIT,
      self->kind == &icn_workload_trace
          ? _ (
              "The trace takes at least %.3g cycles, and the limit is %d. Shorten its computation with a smaller compute-scale, or its messages with a larger flit-bytes.")
          : _ (
              "The program takes at least %.3g cycles, and the limit is %d. Shorten its computation or its messages."),
      end, ICN_MAX_CYCLES);
  return FALSE;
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
                         .ops = g_array_new (FALSE, FALSE, sizeof (IcnOp)),
                         .op_ranks = g_array_new (FALSE, FALSE, sizeof (guint32)) };
  for (const IcnParam *const *param = kind->params; *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return NULL;
  if (!icn_host_read (&self->host, values, clock_ghz, error) || !kind->build (self, values, error))
    return NULL;
  sort_ops (self);
  return rehearse (self, values, error) ? g_steal_pointer (&self) : NULL;
}

void
icn_workload_free (IcnWorkload *self)
{
  g_free (self->terminals);
  g_array_unref (self->messages);
  g_array_unref (self->ops);
  g_free (self->first_ops);
  g_clear_pointer (&self->op_ranks, g_array_unref);
  g_strfreev (self->notes);
  g_free (self->data);
  g_free (self);
}
