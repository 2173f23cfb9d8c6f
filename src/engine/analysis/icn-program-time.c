#include "engine/analysis/icn-program-time.h"

#include <math.h>

#include "engine/analysis/icn-lone-walk.h"
#include "engine/sim/icn-lone-packet.h"

#define MAX_WALKS 2000

static double
find_head_cycles (const IcnSimConfig *config)
{
  const IcnWorkload *workload = config->traffic->workload;
  const guint n_walks = MIN (workload->messages->len, MAX_WALKS);
  g_auto (IcnLoneWalk) walk = icn_lone_walk_begin (config->routing);
  double cycles = 0;
  guint n_arrived = 0;

  for (guint64 i = 0; i < n_walks; i++)
    {
      const IcnMessage *message =
          icn_workload_get_message (workload, (guint32) (i * workload->messages->len / n_walks));

      if (!icn_lone_walk_go (&walk, workload->terminals[message->from],
                             workload->terminals[message->to]))
        continue;
      n_arrived++;
      cycles += icn_lone_packet_predict_latency (config, &g_array_index (walk.path, guint32, 0),
                                                 walk.path->len, 1);
    }
  return n_arrived > 0 ? cycles / n_arrived : NAN;
}

static double
sum_round_bytes (const IcnWorkload *workload)
{
  g_autofree double *sent = g_new0 (double, workload->n_ranks);
  double bytes = 0;

  for (guint32 round = 0, first = 0; round < workload->n_rounds; round++)
    {
      const guint32 end = icn_workload_find_round (workload, round + 1);
      double most = 0;

      for (guint32 m = first; m < end; m++)
        {
          const IcnMessage *message = icn_workload_get_message (workload, m);

          sent[message->from] += message->bytes;
          most = fmax (most, sent[message->from]);
        }
      for (; first < end; first++)
        sent[icn_workload_get_message (workload, first)->from] = 0;
      bytes += most;
    }
  return bytes;
}

IcnProgramTime
icn_program_time_estimate (const IcnSimConfig *config)
{
  const IcnWorkload *workload = config->traffic->workload;
  IcnProgramTime self = { .n_rounds = workload->n_rounds,
                          .alpha_cycles = NAN,
                          .beta_cycles = icn_host_get_byte_cycles (&workload->host),
                          .cycles = NAN };

  if (workload->n_rounds == 0 && workload->n_servers == 0)
    return self;
  for (guint32 rank = 0; rank < workload->n_ranks; rank++)
    {
      double cycles = 0;

      for (guint32 op = workload->first_ops[rank]; op < workload->first_ops[rank + 1]; op++)
        cycles += icn_workload_get_op (workload, op)->kind == ICN_OP_COMPUTE
                      ? icn_workload_get_op (workload, op)->value
                      : 0;
      self.compute_cycles = fmax (self.compute_cycles, cycles);
    }
  self.alpha_cycles =
      find_head_cycles (config) + workload->host.send_cycles + workload->host.receive_cycles;
  if (workload->n_rounds == 0)
    return self;
  self.bytes = sum_round_bytes (workload);
  self.padding_cycles = fmax (0, 1 - self.bytes / self.n_rounds * self.beta_cycles);
  self.alpha_cycles += self.padding_cycles;
  self.cycles =
      self.compute_cycles + self.n_rounds * self.alpha_cycles + self.bytes * self.beta_cycles;
  return self;
}
