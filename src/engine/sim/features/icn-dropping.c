/* A network with no buffers. A head that has bid for its output and not won it is dropped. */

#include "engine/sim/icn-sim-private.h"

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->router.flow_control == ICN_FLOW_DROP;
}

static void
drop_waiting_heads (IcnSim *sim)
{
  for (guint i = 0; i < sim->waiting.length; i++)
    {
      const IcnLane *lane = &sim->lanes[icn_list_get_index (&sim->waiting, i)];

      if (lane->ready_cycle <= sim->cycle)
        icn_losses_doom (sim, lane->front, ICN_LOST_DROPPED);
    }
}

const IcnFeature icn_feature_dropping = {
  .is_used = is_used,
  .shortcuts = ICN_SHORTCUT_FAST_PATH | ICN_SHORTCUT_PLAIN_ADMISSION,
  .end_cycle = drop_waiting_heads,
};
