#include "engine/permutation/icn-bench-frame.h"

#include <string.h>

#include "engine/permutation/icn-bench-private.h"

guint
icn_bench_count_frames (const IcnBench *bench)
{
  return bench->n_passes > 1 ? bench->n_passes : bench->steps->len;
}

static void
replay_moves (IcnBenchFrame *self)
{
  const guint n_stages = self->bench->network->n_levels;

  for (guint i = 0; i < self->step->first_move + self->step->n_moves; i++)
    {
      const IcnStepMove *move = &g_array_index (self->bench->moves, IcnStepMove, i);
      guint32 *path = icn_bench_frame_get_path (self, move->connection);

      icn_bench_trace (self->bench, move->connection, move->way, path);
      for (guint s = move->depth + 1; s + move->depth < n_stages; s++)
        path[s] = ICN_NONE;
    }
}

/* A lost connection is shown as far as the fault. */
static void
copy_paths (IcnBenchFrame *self)
{
  const IcnBench *bench = self->bench;

  for (guint32 c = 0; c < bench->connections->len; c++)
    for (guint s = 0;
         s <= bench->network->n_levels && (self->index == 0 || bench->passes[c] == self->index - 1);
         s++)
      {
        const guint32 channel = icn_bench_get_path (bench, c)[s];

        icn_bench_frame_get_path (self, c)[s] = channel;
        if (bench->failed != NULL && bench->failed[channel])
          break;
      }
}

static void
read_states (IcnBenchFrame *self)
{
  const IcnNetwork *network = self->bench->network;

  self->states = g_new (guint8, network->n_routers);
  memset (self->states, ICN_SWITCH_IDLE, network->n_routers);
  for (guint32 c = 0; c < self->bench->connections->len; c++)
    for (guint s = 0; self->bench->passes[c] != ICN_NONE && s < network->n_levels; s++)
      {
        const guint32 *path = icn_bench_frame_get_path (self, c);

        if (path[s] == ICN_NONE || path[s + 1] == ICN_NONE)
          continue;

        guint8 *state = &self->states[network->channels[path[s]].to];
        const guint8 needed = icn_network_find_input_port (network, path[s])
                              != icn_network_find_output_port (network, path[s + 1]);

        *state = *state == ICN_SWITCH_IDLE || *state == needed ? needed : ICN_SWITCH_CONFLICT;
      }
}

IcnBenchFrame *
icn_bench_frame_new (const IcnBench *bench, guint index)
{
  IcnBenchFrame *self = g_new0 (IcnBenchFrame, 1);
  const gsize n_channels = (gsize) bench->connections->len * (bench->network->n_levels + 1);

  self->bench = bench;
  self->index = index;
  if (!bench->routed)
    return self;
  self->channels = g_new (guint32, n_channels + 1);
  memset (self->channels, 0xff, n_channels * sizeof (guint32));
  if (index > 0 && bench->steps->len > 0)
    {
      self->step = &g_array_index (bench->steps, IcnStep, index - 1);
      replay_moves (self);
    }
  else
    copy_paths (self);
  if (bench->settings != NULL)
    self->states = g_memdup2 (bench->settings, bench->network->n_routers);
  else if (icn_settings_fit (bench->network))
    read_states (self);
  return self;
}

void
icn_bench_frame_free (IcnBenchFrame *self)
{
  g_free (self->channels);
  g_free (self->states);
  g_free (self);
}
