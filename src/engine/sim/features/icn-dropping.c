/* A network with no buffers. A head that has bid for its output and not won it is dropped. */

#include "engine/sim/icn-sim-private.h"

static gboolean
configure (IcnRouterModel *router, const IcnRouting *routing, const IcnValues *values,
           GError **error)
{
  if (!icn_router_model_drops (router))
    return TRUE;

  /* With a round trip's credits, no flit ever lacks one. */
  router->buffer_flits = router->round_trip_cycles;
  router->vc_reuse = ICN_VC_REUSE_TAIL;
  if (routing->network->shared_medium)
    return icn_values_refuse (values, icn_param_flow_control.key, error,
                              _ ("Dropping needs switches. On a bus, senders wait their turn."));
  if (router->timing != ICN_TIMING_IDEAL)
    return icn_values_refuse (
        values, icn_param_router.key, error,
        _ ("A pipeline keeps flits in buffers, and with flow-control=drop there are none."));
  return router->switching == ICN_SWITCHING_WORMHOLE
         || icn_values_refuse (
             values, icn_param_switching.key, error,
             _ ("With flow-control=drop nothing can wait or be stored, so flits follow their head as in wormhole switching."));
}

static gboolean
is_used (const IcnSimConfig *config)
{
  return icn_router_model_drops (&config->router);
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
  .configure = configure,
  .is_used = is_used,
  .optimisations = ICN_OPTIMISATION_FAST_PATH | ICN_OPTIMISATION_PLAIN_ADMISSION,
  .end_cycle = drop_waiting_heads,
};
