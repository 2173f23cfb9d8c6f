/* Route computation and the allocation of virtual channels, by one iteration of iSLIP. Each output
 * VC keeps only its best bidder so far, so the cost follows the bids and not the router's size. */
#include "engine/base/icn-random.h"
#include "engine/sim/icn-sim-private.h"

static guint
ask_routing (const IcnSim *self, guint32 lane, const IcnPacket *packet, IcnCandidate *candidates)
{
  const guint32 channel = self->lanes[lane].channel;
  const IcnRouteQuery query = { .arrival = channel,
                                .vc = lane - channel * self->n_vcs,
                                .destination = packet->destination,
                                .state = packet->state };
  const guint n_candidates = icn_routing_route (self->config.routing, &query, candidates);

  if (G_LIKELY (packet->next_pin == ICN_NONE))
    return n_candidates;

  /* The ICN_NONE that ends a pinned path is also where a terminal's channel leads. */
  const guint32 next =
      g_array_index (self->config.traffic->pins, guint32, packet->next_pin + packet->n_channels);
  return icn_routing_keep_towards (self->config.routing, next, candidates, n_candidates);
}

static void
aim_at (IcnPacket *packet, const IcnCandidate *candidate)
{
  packet->next_channel = candidate->channel;
  packet->next_state = candidate->state;
  packet->allowed_vcs = candidate->vcs;
}

void
icn_sim_route_front (IcnSim *self, guint32 lane, guint32 cycle)
{
  IcnLane *buffer = &self->lanes[lane];
  IcnPacket *packet = icn_sim_packet (self, buffer->front);
  const guint n_candidates = ask_routing (self, lane, packet, self->candidates);

  aim_at (
      packet,
      &self->candidates[n_candidates == 1 ? 0
                                          : icn_random_below (icn_random_bits (packet->random_key,
                                                                               packet->n_channels),
                                                              n_candidates)]);
  buffer->next_flit = 0;
  buffer->last_flit = (guint16) (packet->n_flits - 1);
  buffer->ready_cycle = cycle + self->config.router.route_cycles;
  icn_list_add_index (&self->waiting, lane);
}

guint
icn_sim_list_candidates (const IcnSim *self, guint32 lane, IcnCandidate *candidates)
{
  const IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);

  if (self->config.routing->kind->adaptive)
    return ask_routing (self, lane, packet, candidates);
  candidates[0] = (IcnCandidate){ .channel = packet->next_channel,
                                  .state = packet->next_state,
                                  .vcs = packet->allowed_vcs };
  return 1;
}

gboolean
icn_sim_awaits_tail (const IcnSim *self, guint32 lane)
{
  const IcnLane *buffer = &self->lanes[lane];

  return icn_router_model_waits_for_tail (&self->config.router, self->config.network,
                                          buffer->channel,
                                          icn_sim_packet (self, buffer->front)->next_channel)
         && buffer->n_flits <= buffer->last_flit;
}

/* Returns those of @vcs that are free, and have the @room that a packet needs. */
static inline guint64
keep_available (const IcnSim *self, guint32 channel, guint64 vcs, guint room)
{
  vcs &= self->ports[channel].free_vcs;
  for (guint64 left = room > 0 ? vcs : 0; left != 0; left &= left - 1)
    if (self->lanes[channel * self->n_vcs + icn_lowest_bit (left)].credits < room)
      vcs &= ~(left & -left);
  return vcs;
}

static guint64
rate_candidate (const IcnSim *self, const IcnPacket *packet, guint32 channel, guint64 vcs)
{
  guint64 rating = 1;

  if (self->config.routing->selection == ICN_SELECTION_RANDOM)
    return icn_random_bits (packet->random_key, (guint64) self->cycle << 32 | channel) | 1;
  if (self->config.routing->selection == ICN_SELECTION_CREDITS)
    for (; vcs != 0; vcs &= vcs - 1)
      rating += self->lanes[channel * self->n_vcs + icn_lowest_bit (vcs)].credits;
  return rating;
}

/* Aims an adaptive head at the best of its ways that has a VC to offer, the first among equals. */
static void
select_candidate (IcnSim *self, guint32 lane, IcnPacket *packet, guint room)
{
  const guint n_candidates = ask_routing (self, lane, packet, self->candidates);
  guint64 best = 0;

  for (guint i = 0; i < n_candidates; i++)
    {
      const IcnCandidate *candidate = &self->candidates[i];
      const guint64 vcs = keep_available (self, candidate->channel, candidate->vcs, room);
      const guint64 rating = vcs == 0 ? 0 : rate_candidate (self, packet, candidate->channel, vcs);

      if (rating > best)
        {
          best = rating;
          aim_at (packet, candidate);
        }
    }
}

static void
bid (IcnSim *self, guint32 lane)
{
  IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);
  const guint room = icn_router_model_get_room_needed (&self->config.router, packet->n_flits);

  if (self->config.routing->kind->adaptive)
    select_candidate (self, lane, packet, room);

  guint64 vcs = keep_available (self, packet->next_channel, packet->allowed_vcs, room);
  if (vcs == 0)
    return;

  const guint32 first_lane = packet->next_channel * self->n_vcs;
  IcnLane *const outputs = &self->lanes[first_lane];
  *(IcnVcBid *) icn_list_add (&self->vc_bids, sizeof (IcnVcBid)) =
      (IcnVcBid){ .vcs = vcs, .lane = lane, .first_lane = first_lane };
  for (; vcs != 0; vcs &= vcs - 1)
    {
      IcnLane *output = &outputs[icn_lowest_bit (vcs)];

      if (output->bidder == ICN_NONE
          || icn_comes_first (lane, output->bidder, output->grant_pointer))
        output->bidder = lane;
    }
}

static void
accept_grant (IcnSim *self, const IcnVcBid *offer)
{
  const IcnNetwork *network = self->config.network;
  IcnLane *input = &self->lanes[offer->lane];
  guint32 best = ICN_NONE;

  for (guint64 vcs = offer->vcs; vcs != 0; vcs &= vcs - 1)
    {
      const guint32 output = offer->first_lane + icn_lowest_bit (vcs);

      if (self->lanes[output].bidder != offer->lane)
        continue;
      self->lanes[output].bidder = ICN_NONE;
      if (best == ICN_NONE || icn_comes_first (output, best, input->accept_pointer))
        best = output;
    }
  if (best == ICN_NONE)
    return;

  IcnPacket *packet = icn_sim_packet (self, input->front);
  packet->state = packet->next_state;
  self->lanes[best].grant_pointer = offer->lane + 1;
  icn_sim_set_owner (self, best, input->front);
  input->accept_pointer = best + 1;
  input->target = best;
  /* All the outputs of a bus compete as if they were its first. */
  input->arbiter = network->shared_medium
                       ? icn_network_get_output (network, network->channels[input->channel].to, 0)
                       : packet->next_channel;
  input->ready_cycle = self->cycle + self->config.router.allocation_cycles;
  icn_sim_mark_sending (self, offer->lane);
}

void
icn_sim_allocate_vcs (IcnSim *self)
{
  guint32 *const waiting = self->waiting.items;
  const guint n_waiting = self->waiting.length;
  const gboolean stores = self->config.router.switching == ICN_SWITCHING_STORE_AND_FORWARD;

  self->vc_bids.length = 0;
  for (guint i = 0; i < n_waiting; i++)
    if (self->lanes[waiting[i]].ready_cycle <= self->cycle
        && !(stores && icn_sim_awaits_tail (self, waiting[i])))
      bid (self, waiting[i]);
  for (guint i = 0; i < self->vc_bids.length; i++)
    accept_grant (self, (const IcnVcBid *) self->vc_bids.items + i);

  guint n_left = 0;
  for (guint i = 0; i < n_waiting; i++)
    if (self->lanes[waiting[i]].target == ICN_NONE)
      waiting[n_left++] = waiting[i];
  self->waiting.length = n_left;
}
