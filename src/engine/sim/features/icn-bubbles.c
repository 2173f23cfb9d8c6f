#include "engine/sim/features/icn-bubbles.h"

#include "engine/network/icn-grid.h"
#include "engine/sim/icn-sim-private.h"

static gboolean
is_on_ring (const IcnNetwork *network, const IcnChannel *channel)
{
  return channel->link != ICN_NONE && network->grid->wraps[channel->heading / 2];
}

guint
icn_bubbles_get_size (const IcnSim *sim, guint32 lane, guint32 next)
{
  const IcnNetwork *network = sim->config.network;
  const IcnChannel *from = &network->channels[sim->lanes[lane].channel];
  const IcnChannel *to = &network->channels[sim->lanes[next].channel];
  const gboolean stays_on_ring =
      is_on_ring (network, from) && from->heading == to->heading
      && icn_lane_get_vc (sim->n_vcs, lane) == icn_lane_get_vc (sim->n_vcs, next);

  if (!is_on_ring (network, to) || stays_on_ring)
    return 0;
  return icn_router_model_keeps_packets_whole (&sim->config.router)
             ? icn_sim_packet (sim, sim->lanes[lane].front)->n_flits
             : 1;
}

static gboolean
configure (IcnRouterModel *router, const IcnRouting *routing, const IcnValues *values,
           GError **error)
{
  const IcnNetwork *network = routing->network;

  if (router->flow_control != ICN_FLOW_BUBBLE)
    return TRUE;
  if (router->vc_reuse == ICN_VC_REUSE_AUTO)
    router->vc_reuse = ICN_VC_REUSE_TAIL;
  if (network->grid == NULL || network->grid->ends == ICN_GRID_OPEN)
    return icn_values_refuse (values, icn_param_flow_control.key, error,
                              _ ("Bubbles need a ring or a torus."));
  if (router->switching == ICN_SWITCHING_CIRCUIT)
    return icn_values_refuse (
        values, icn_param_flow_control.key, error,
        _ ("A circuit holds whole channels, so a bubble in a buffer cannot help it."));
  return router->vc_reuse != ICN_VC_REUSE_EMPTY
         || icn_values_refuse (
             values, icn_param_vc_reuse.key, error,
             _ ("A bubble is free space behind another packet, and “empty” would not let a packet use that space."));
}

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->router.flow_control == ICN_FLOW_BUBBLE;
}

const IcnFeature icn_feature_bubbles = {
  .configure = configure,
  .is_used = is_used,
  .optimisations = ICN_OPTIMISATION_FAST_PATH,
};
