#include "engine/workload/icn-schedule.h"

IcnSchedule *
icn_schedule_new (guint n_members)
{
  IcnSchedule *self = g_new0 (IcnSchedule, 1);

  self->n_members = n_members;
  self->transfers = g_array_new (FALSE, FALSE, sizeof (IcnTransfer));
  return self;
}

void
icn_schedule_free (IcnSchedule *self)
{
  g_array_unref (self->transfers);
  g_free (self->blocks);
  g_free (self);
}

void
icn_schedule_add (IcnSchedule *self, IcnTransfer transfer)
{
  g_array_append_val (self->transfers, transfer);
  self->n_rounds = transfer.round + 1;
}

gboolean
icn_schedule_append_to (const IcnSchedule *self, IcnWorkload *workload, const guint32 *ranks,
                        guint32 first_round, GError **error)
{
  guint32 unreceived = workload->messages->len;

  for (guint i = 0; i < self->transfers->len; i++)
    {
      const IcnTransfer *transfer = &g_array_index (self->transfers, IcnTransfer, i);

      if (!icn_workload_check_room (workload, self->transfers->len - i, transfer->bytes, error))
        return FALSE;

      const IcnMessage message = { ranks != NULL ? ranks[transfer->from] : transfer->from,
                                   ranks != NULL ? ranks[transfer->to] : transfer->to,
                                   (guint32) transfer->bytes,
                                   first_round != ICN_NONE ? first_round + transfer->round
                                                           : ICN_NONE };

      icn_workload_add_op (workload, message.from, ICN_OP_SEND,
                           icn_workload_add_message (workload, message));
      if (i + 1 < self->transfers->len && transfer[1].round == transfer->round)
        continue;
      for (; unreceived < workload->messages->len; unreceived++)
        icn_workload_add_op (workload, icn_workload_get_message (workload, unreceived)->to,
                             ICN_OP_RECEIVE, unreceived);
    }
  return TRUE;
}

gboolean
icn_schedule_repeat_in (const IcnSchedule *self, IcnWorkload *workload, const IcnValues *values,
                        GError **error)
{
  const guint n_iterations = icn_values_get_integer (values, &icn_param_iterations);
  const guint32 compute_cycles = icn_values_get_integer (values, &icn_param_compute_cycles);

  if (!icn_workload_check_room (
          workload, (double) n_iterations * MAX (self->transfers->len, self->n_members - 1), 0,
          error))
    return icn_values_blame (values, icn_param_iterations.key, error);
  for (guint i = 0; i < n_iterations; i++)
    {
      for (guint32 rank = 0; rank < self->n_members; rank++)
        icn_workload_add_op (workload, rank, ICN_OP_COMPUTE, compute_cycles);
      if (!icn_schedule_append_to (self, workload, NULL, i * self->n_rounds, error))
        return icn_values_blame (values, icn_param_message_bytes.key, error);
    }
  return TRUE;
}
