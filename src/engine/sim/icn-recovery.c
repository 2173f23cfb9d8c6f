/* Recovery from deadlock, after Disha. One packet at a time holds the token, and goes minimally by
 * VC 0, which no other packet uses. It cannot be blocked there, so every deadlock loses a packet in
 * the end. */

#include "engine/sim/icn-sim-private.h"

const IcnToken *
icn_sim_get_token (const IcnSim *self)
{
  return icn_routing_recovers (self->routing) ? &self->token : NULL;
}

static guint32
find_way_round_faults (const IcnSim *self, guint32 router, guint32 target)
{
  const IcnNetwork *network = self->config.network;
  g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) network->n_routers);

  icn_network_measure_hops_to (network, self->routing->failed, target, hops,
                               hops + network->n_routers);
  for (guint port = 0; hops[router] != ICN_NONE && port < network->routers[router].n_outputs;
       port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);
      const guint32 next = network->channels[channel].to;

      if (next != ICN_NONE && !self->routing->failed[channel] && hops[next] == hops[router] - 1)
        return channel;
    }
  return ICN_NONE;
}

gboolean
icn_sim_find_recovery_hop (const IcnSim *self, guint32 lane, IcnCandidate *hop)
{
  const IcnNetwork *network = self->config.network;
  const IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);
  const IcnTerminal *destination = &network->terminals[packet->destination];
  const guint32 router = network->channels[self->lanes[lane].channel].to;

  *hop = (IcnCandidate){ .channel = destination->ejection,
                         .state = packet->state,
                         .vcs = self->routing->all_vcs };
  if (router == destination->exit_router)
    return !icn_routing_has_failed (self->routing, hop->channel);
  hop->vcs = 1;
  hop->channel = self->routing->failed != NULL
                     ? find_way_round_faults (self, router, destination->exit_router)
                     : self->routing->kind->recover (network, router, destination->exit_router);
  return hop->channel != ICN_NONE;
}

/* Returns the lane of the head at @router that has been blocked between two links for longest, if
 * that is long enough. */
static guint32
find_claimant (const IcnSim *self, guint32 router)
{
  const IcnNetwork *network = self->config.network;
  const IcnRouter *ports = &network->routers[router];
  guint32 claimant = ICN_NONE;

  for (guint32 lane = icn_lane_of (self->n_vcs, ports->first_input, 0);
       lane < icn_lane_of (self->n_vcs, ports->first_input + ports->n_inputs, 0); lane++)
    {
      const IcnLane *buffer = &self->lanes[lane];

      if (buffer->front != ICN_NONE && buffer->target == ICN_NONE
          && network->channels[buffer->channel].link != ICN_NONE
          && icn_sim_packet (self, buffer->front)->next_channel < network->n_inputs
          && buffer->ready_cycle + self->routing->recovery_cycles <= self->cycle
          && (claimant == ICN_NONE || buffer->ready_cycle < self->lanes[claimant].ready_cycle))
        claimant = lane;
    }
  return claimant;
}

void
icn_sim_pass_token (IcnSim *self)
{
  const IcnNetwork *network = self->config.network;
  IcnToken *token = &self->token;
  IcnCandidate hop;

  if (token->holder != ICN_NONE)
    {
      const IcnPacket *holder = icn_sim_packet (self, token->holder);

      if (holder->serial == token->serial && holder->status == ICN_PACKET_TRAVELLING)
        return;
      token->holder = ICN_NONE;
      token->router = token->goal;
      token->cycle = self->cycle;
    }
  token->router =
      (token->router + (self->cycle - token->cycle) % network->n_routers) % network->n_routers;
  token->cycle = self->cycle;

  const guint32 lane = find_claimant (self, token->router);
  if (lane == ICN_NONE || !icn_sim_find_recovery_hop (self, lane, &hop))
    return;

  IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);
  *token = (IcnToken){ .holder = self->lanes[lane].front,
                       .router = token->router,
                       .goal = network->terminals[packet->destination].exit_router,
                       .serial = packet->serial,
                       .n_taken = token->n_taken + 1 };
  packet->recovers = TRUE;
  icn_sim_redirect_head (self, lane, &hop);
}
