#include "engine/sim/features/icn-on-off.h"

#include "engine/sim/icn-sim-private.h"

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->router.flow_control == ICN_FLOW_ON_OFF;
}

static void
describe (IcnSim *sim, IcnStorage *storage)
{
  IcnOnOff *self = &sim->on_off;

  ICN_STORAGE_ARRAY (storage, self->gates, sim->n_lanes);
  ICN_STORAGE_ARRAY (storage, self->signals, sim->wheel_mask + 1);
  for (guint i = 0; self->signals != NULL && i <= sim->wheel_mask; i++)
    ICN_STORAGE_LIST (storage, self->signals[i], guint32);
}

static IcnList *
get_signals (const IcnSim *sim, guint delay)
{
  return &sim->on_off.signals[(sim->cycle + delay) & sim->wheel_mask];
}

static void
exchange_signals (IcnSim *sim)
{
  guint8 *const gates = sim->on_off.gates;
  IcnList *due = get_signals (sim, 0);

  for (guint i = 0; i < due->length; i++)
    gates[icn_list_get_index (due, i)] ^= ICN_GATE_HEARD_OFF;
  due->length = 0;
  for (guint32 lane = 0; lane < sim->n_input_lanes; lane++)
    {
      const guint32 channel = sim->lanes[lane].channel;
      const gboolean full = sim->lanes[lane].n_flits >= sim->config.router.stop_flits;

      if (full == ((gates[lane] & ICN_GATE_SAID_OFF) != 0)
          || sim->config.network->channels[channel].link == ICN_NONE)
        continue;
      gates[lane] ^= ICN_GATE_SAID_OFF;
      icn_list_add_index (get_signals (sim, icn_sim_get_credit_delay (sim, channel)), lane);
    }
}

static void
start (IcnSim *sim)
{
  sim->on_off.stops_heads = icn_router_model_keeps_packets_whole (&sim->config.router);
  exchange_signals (sim);
}

static gboolean
has_signals_under_way (const IcnSim *sim)
{
  for (guint i = 0; i <= sim->wheel_mask; i++)
    if (sim->on_off.signals[i].length > 0)
      return TRUE;
  return FALSE;
}

void
icn_on_off_mark_closed (const IcnSim *sim, guint8 *closed)
{
  const IcnOnOff *self = &sim->on_off;

  if (!icn_on_off_is_used (self))
    return;
  for (guint32 lane = 0; lane < sim->n_lanes; lane++)
    closed[lane] = (guint8) icn_on_off_is_stopped (self, lane);
  for (guint i = 0; i <= sim->wheel_mask; i++)
    for (guint k = 0; k < self->signals[i].length; k++)
      closed[icn_list_get_index (&self->signals[i], k)] = FALSE;
}

gboolean
icn_sim_is_stopped (const IcnSim *self, guint32 lane)
{
  return icn_on_off_is_stopped (&self->on_off, lane);
}

const IcnFeature icn_feature_on_off = {
  .is_used = is_used,
  .describe = describe,
  .start = start,
  .begin_cycle = exchange_signals,
  .is_busy = has_signals_under_way,
};
