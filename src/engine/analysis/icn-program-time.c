#include "engine/analysis/icn-program-time.h"

#include <math.h>

#include "engine/analysis/icn-critical-path.h"
#include "engine/analysis/icn-lone-walk.h"
#include "engine/sim/icn-lone-packet.h"

#define MAX_WALKS 2000

/* Returns the mean latency of a message's first packet, of up to @max_flits, minus its
 * serialisation time. That is the latency of the head, unless the routers store whole packets. */
static double
find_head_cycles (const IcnSimConfig *config, guint max_flits)
{
  const IcnWorkload *workload = config->traffic->workload;
  const guint n_walks = MIN (workload->messages->len, MAX_WALKS);
  g_auto (IcnLoneWalk) walk = icn_lone_walk_begin (config->routing);
  double cycles = 0;

  for (guint64 i = 0; i < n_walks; i++)
    {
      const IcnMessage *message =
          icn_workload_get_message (workload, (guint32) (i * workload->messages->len / n_walks));
      const guint n_flits =
          MIN ((MAX (message->bytes, 1) - 1) / workload->host.flit_bytes + 1, max_flits);

      if (!icn_lone_walk_go (&walk, workload->terminals[message->from],
                             workload->terminals[message->to]))
        return NAN;
      cycles += icn_lone_packet_predict_latency (config, &g_array_index (walk.path, guint32, 0),
                                                 walk.path->len, n_flits)
                - (n_flits - 1);
    }
  return n_walks > 0 ? cycles / n_walks : NAN;
}

double
icn_program_time_find_startup (const IcnSimConfig *config)
{
  const IcnHost *host = &config->traffic->workload->host;

  return find_head_cycles (config, 1) + host->send_cycles + host->receive_cycles;
}

IcnProgramTime
icn_program_time_estimate (const IcnSimConfig *config)
{
  const IcnWorkload *workload = config->traffic->workload;
  const IcnHost *host = &workload->host;
  IcnProgramTime self = { .alpha_cycles = NAN,
                          .beta_cycles = icn_host_get_byte_cycles (host),
                          .cycles = NAN };

  if (workload->n_rounds == 0)
    return self;

  const double head_cycles = find_head_cycles (config, config->traffic->packet_flits);

  self.alpha_cycles = head_cycles + host->send_cycles + host->receive_cycles;
  if (isnan (head_cycles))
    return self;

  const IcnCriticalPath path =
      icn_critical_path_find (workload, config->traffic->packet_flits, head_cycles);

  self.n_steps = path.n_crossings;
  self.bytes = path.bytes;
  self.n_more_sends = path.n_sends - path.n_crossings;
  self.n_more_receives = path.n_receives - path.n_crossings;
  self.compute_cycles = path.compute_cycles;
  self.cycles = path.cycles;

  const double unpadded = self.n_steps * self.alpha_cycles + self.bytes * self.beta_cycles
                          + (double) self.n_more_sends * host->send_cycles
                          + (double) self.n_more_receives * host->receive_cycles
                          + self.compute_cycles;

  self.padding_cycles = fmax (0, self.cycles - unpadded);
  return self;
}
