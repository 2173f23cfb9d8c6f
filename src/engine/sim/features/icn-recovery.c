#include "engine/sim/features/icn-recovery.h"

#include "engine/sim/icn-sim-private.h"

const IcnParam icn_param_recovery_timeout = {
  .key = "recovery-timeout",
  .label = N_ ("Recovery time-out"),
  .help = N_ ("How long a packet’s head must be blocked before it asks for the recovery token"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1000000,
  .fallback = "16",
};

/* Worms could wait in a circle with every head behind another worm's tail, where no head can take
 * the token. Circuits are safe: flits ahead of a probe belong to an established circuit, and will
 * leave. */
static gboolean
keep_heads_in_front (IcnRouterModel *router, const IcnValues *values, GError **error)
{
  if (icn_router_model_keeps_packets_whole (router) || router->switching == ICN_SWITCHING_CIRCUIT)
    return TRUE;
  if (router->flow_control == ICN_FLOW_BUBBLE)
    return icn_values_refuse (
        values, icn_param_recovery.key, error,
        _ ("With bubbles, the head of a worm may queue behind another packet, where it cannot take the token. Choose cut-through, or another flow control."));
  if (router->vc_reuse == ICN_VC_REUSE_TAIL)
    return icn_values_refuse (
        values, icn_param_vc_reuse.key, error,
        _ ("With recovery=true, wormhole and hybrid switching need “empty”, because a head that queues behind another packet cannot take the token."));
  router->vc_reuse = ICN_VC_REUSE_EMPTY;
  return TRUE;
}

static gboolean
configure (IcnRouterModel *router, const IcnRouting *routing, const IcnValues *values,
           GError **error)
{
  if (routing->router.recovery == ICN_ROUTER_OPTION_ON && icn_router_model_drops (router))
    return icn_values_refuse (
        values, icn_param_recovery.key, error,
        _ ("With flow-control=drop no packet waits, so there is no deadlock to recover from."));
  if (routing->router.recovery == ICN_ROUTER_OPTION_OFF || routing->n_reserved_vcs == 0)
    return TRUE;
  router->recovery_cycles = icn_values_get_integer (values, &icn_param_recovery_timeout);
  return keep_heads_in_front (router, values, error);
}

static gboolean
is_used (const IcnSimConfig *config)
{
  return icn_router_model_recovers (&config->router);
}

const IcnToken *
icn_sim_get_token (const IcnSim *self)
{
  return is_used (&self->config) ? &self->recovery.token : NULL;
}

/* A routing's own paths for the token's holder take no account of faults. */
static gboolean
routing_knows_path (const IcnSim *sim)
{
  return sim->routing->kind->recover != NULL && sim->routing->failed == NULL;
}

static void
measure_distances (IcnSim *sim, guint32 goal)
{
  if (!routing_knows_path (sim))
    icn_network_measure_hops_to (sim->config.network, sim->routing->failed, goal,
                                 sim->recovery.distances, sim->recovery.queue);
}

/* Returns the first output of @router that leads closer to the goal, or ICN_NONE. */
static guint32
find_way_closer (const IcnSim *sim, guint32 router)
{
  const IcnNetwork *network = sim->config.network;
  const guint32 *distances = sim->recovery.distances;

  for (guint port = 0; distances[router] != ICN_NONE && port < network->routers[router].n_outputs;
       port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);
      const guint32 next = network->channels[channel].to;

      if (next != ICN_NONE && !icn_routing_has_failed (sim->routing, channel)
          && distances[next] == distances[router] - 1)
        return channel;
    }
  return ICN_NONE;
}

gboolean
icn_recovery_find_hop (const IcnSim *sim, guint32 lane, IcnCandidate *hop)
{
  const IcnNetwork *network = sim->config.network;
  const guint32 slot = sim->lanes[lane].front;
  const IcnPacket *packet = icn_sim_packet (sim, slot);
  const IcnTerminal *destination = &network->terminals[packet->destination];
  const guint32 router = network->channels[sim->lanes[lane].channel].to;

  *hop = (IcnCandidate){ .channel = destination->ejection,
                         .state = packet->state,
                         .vcs = sim->routing->all_vcs };
  if (router == destination->exit_router)
    return !icn_routing_has_failed (sim->routing, hop->channel);
  hop->vcs = icn_bit_of (ICN_RECOVERY_VC);
  hop->channel = routing_knows_path (sim)
                     ? sim->routing->kind->recover (network, router, destination->exit_router)
                     : find_way_closer (sim, router);

  /* Where links are one-way, the way round a new fault can lead a worm into its own tail. */
  return hop->channel != ICN_NONE
         && sim->lanes[icn_lane_of (sim->n_vcs, hop->channel, ICN_RECOVERY_VC)].front != slot;
}

/* Returns the lane of the head at @router that has been blocked between two links for longest, if
 * that is long enough. */
static guint32
find_claimant (const IcnSim *sim, guint32 router)
{
  const IcnNetwork *network = sim->config.network;
  const IcnRouter *ports = &network->routers[router];
  const guint32 end = icn_lane_of (sim->n_vcs, ports->first_input + ports->n_inputs, 0);
  guint32 claimant = ICN_NONE;

  for (guint32 lane = icn_lane_of (sim->n_vcs, ports->first_input, 0); lane < end; lane++)
    {
      const IcnLane *buffer = &sim->lanes[lane];

      if (buffer->front != ICN_NONE && buffer->target == ICN_NONE
          && network->channels[buffer->channel].link != ICN_NONE
          && icn_sim_packet (sim, buffer->front)->next_channel < network->n_inputs
          && buffer->ready_cycle + sim->config.router.recovery_cycles <= sim->cycle
          && (claimant == ICN_NONE || buffer->ready_cycle < sim->lanes[claimant].ready_cycle))
        claimant = lane;
    }
  return claimant;
}

/* A script or a table can lead a packet to where no path goes on to its destination. Such a packet
 * is discarded, which breaks its circle as well. */
static void
grant_token (IcnSim *sim, guint32 lane)
{
  const guint32 slot = sim->lanes[lane].front;
  IcnPacket *packet = icn_sim_packet (sim, slot);
  const guint32 goal = sim->config.network->terminals[packet->destination].exit_router;
  IcnToken *token = &sim->recovery.token;
  IcnCandidate hop;

  measure_distances (sim, goal);
  if (!icn_recovery_find_hop (sim, lane, &hop))
    {
      icn_losses_doom (sim, slot, ICN_LOST_DEAD_END);
      return;
    }
  *token = (IcnToken){ .holder = slot,
                       .router = token->router,
                       .goal = goal,
                       .serial = packet->serial,
                       .n_taken = token->n_taken + 1 };
  sim->favoured_packet = slot;
  packet->recovers = TRUE;
  icn_sim_redirect_head (sim, lane, &hop);
}

/* Frees the token, moves it on, or hands it to a head. */
static void
pass_token (IcnSim *sim)
{
  const guint n_routers = sim->config.network->n_routers;
  IcnToken *token = &sim->recovery.token;

  if (token->holder != ICN_NONE)
    {
      const IcnPacket *holder = icn_sim_packet (sim, token->holder);

      if (holder->serial == token->serial && holder->status == ICN_PACKET_TRAVELLING)
        return;
      token->holder = sim->favoured_packet = ICN_NONE;
      token->router = token->goal;
      token->cycle = sim->cycle;
    }
  token->router = (token->router + (sim->cycle - token->cycle) % n_routers) % n_routers;
  token->cycle = sim->cycle;

  const guint32 lane = find_claimant (sim, token->router);

  if (lane != ICN_NONE)
    grant_token (sim, lane);
}

static void
describe (IcnSim *sim, IcnStorage *storage)
{
  ICN_STORAGE_ARRAY (storage, sim->recovery.distances, sim->config.network->n_routers);
  ICN_STORAGE_SCRATCH (storage, sim->recovery.queue, sim->config.network->n_routers);
}

static void
start (IcnSim *sim)
{
  sim->recovery.token.holder = ICN_NONE;
}

static void
find_new_path (IcnSim *sim)
{
  measure_distances (sim, sim->recovery.token.goal);
}

const IcnFeature icn_feature_recovery = {
  .configure = configure,
  .is_used = is_used,
  .optimisations = ICN_OPTIMISATION_PLAIN_ADMISSION,
  .describe = describe,
  .start = start,
  .begin_cycle = pass_token,
  .change_routing = find_new_path,
};
