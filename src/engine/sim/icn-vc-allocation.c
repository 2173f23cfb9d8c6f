/* Route computation and the allocation of virtual channels, by one iteration of iSLIP. Each output
 * VC keeps only its best bidder so far, so the cost follows the bids and not the router's size. */
#include "engine/base/icn-random.h"
#include "engine/sim/icn-sim-private.h"
#include "engine/traffic/icn-pins.h"

static guint
ask_from (const IcnSim *self, guint32 lane, const IcnPacket *packet, IcnCandidate *candidates)
{
  const guint32 channel = self->lanes[lane].channel;
  const IcnRouteQuery query = { .arrival = channel,
                                .vc = lane - channel * self->n_vcs,
                                .destination = packet->destination,
                                .state = packet->state };
  const guint n_candidates = icn_routing_route (self->routing, &query, candidates);

  if (G_LIKELY (packet->first_pin == ICN_NONE))
    return n_candidates;

  const guint n_kept =
      icn_pins_filter (self->config.traffic, packet->first_pin + icn_packet_count_hops (packet),
                       candidates, n_candidates);

  return n_kept > 0 ? n_kept : n_candidates;
}

/* A packet that comes out of a store makes the turn that it went in for, unless that has failed. */
static guint
resume_turn (const IcnSim *self, const IcnPacket *packet, IcnCandidate *candidates)
{
  const guint n_candidates = ask_from (self, packet->turn_from, packet, candidates);
  guint n_kept = 0;

  for (guint i = 0; i < n_candidates; i++)
    candidates[i].kind = MIN (candidates[i].kind, ICN_HOP_ESCAPE);
  for (guint i = 0; i < n_candidates; i++)
    if (candidates[i].channel == packet->turn_to)
      candidates[n_kept++] = candidates[i];
  return n_kept > 0 ? n_kept : n_candidates;
}

static guint
ask_routing (const IcnSim *self, guint32 lane, const IcnPacket *packet, IcnCandidate *candidates)
{
  if (G_LIKELY (packet->turn_from == ICN_NONE && !(packet->restarts | packet->recovers)))
    return ask_from (self, lane, packet, candidates);
  if (packet->recovers)
    return icn_sim_find_recovery_hop (self, lane, candidates) ? 1 : 0;

  const IcnNetwork *network = self->config.network;
  const IcnChannel *arrival = &network->channels[self->lanes[lane].channel];

  if (arrival->link == ICN_NONE && packet->turn_from != ICN_NONE)
    return resume_turn (self, packet, candidates);
  if (!packet->restarts || arrival->to == network->terminals[packet->destination].exit_router)
    return ask_from (self, lane, packet, candidates);
  candidates[0] = (IcnCandidate){ .channel = ICN_NONE, .kind = ICN_HOP_ABSORBED };
  return network->routers[arrival->to].terminal != ICN_NONE;
}

/* Returns the hop that the head makes for @candidate: itself, or the one into the store. */
static IcnCandidate
find_hop (const IcnSim *self, guint32 lane, const IcnPacket *packet, const IcnCandidate *candidate)
{
  const IcnNetwork *network = self->config.network;

  if (G_LIKELY (candidate->kind != ICN_HOP_ABSORBED))
    return *candidate;
  return (IcnCandidate){
    .channel =
        network
            ->terminals[network->routers[network->channels[self->lanes[lane].channel].to].terminal]
            .ejection,
    .state = packet->restarts ? 0 : packet->state,
    .vcs = self->routing->all_vcs,
    .kind = ICN_HOP_ABSORBED
  };
}

static void
aim_at (const IcnSim *self, guint32 lane, IcnPacket *packet, const IcnCandidate *candidate)
{
  const IcnCandidate hop = find_hop (self, lane, packet, candidate);

  packet->next_channel = hop.channel;
  packet->next_state = hop.state;
  packet->allowed_vcs = hop.vcs;
  if (G_UNLIKELY (hop.kind == ICN_HOP_ABSORBED))
    {
      packet->turn_from = packet->restarts ? ICN_NONE : lane;
      packet->turn_to = candidate->channel;
    }
}

void
icn_sim_redirect_head (IcnSim *self, guint32 lane, const IcnCandidate *hop)
{
  aim_at (self, lane, icn_sim_packet (self, self->lanes[lane].front), hop);
}

/* Routers queue at their inputs, so an output's queue is in the buffers whose front packets are
 * bound for it. */
static guint
measure_queue (gconstpointer data, guint32 channel)
{
  const IcnSim *self = data;
  const IcnRouter *router =
      &self->config.network->routers[self->config.network->channels[channel].from];
  guint n_flits = 0;

  for (guint32 lane = router->first_input * self->n_vcs;
       lane < (router->first_input + router->n_inputs) * self->n_vcs; lane++)
    {
      const IcnLane *input = &self->lanes[lane];

      if (input->n_flits > 0
          && channel
                 == (input->target != ICN_NONE ? self->lanes[input->target].channel
                                               : icn_sim_packet (self, input->front)->next_channel))
        n_flits += input->n_flits;
    }

  for (guint32 lane = channel * self->n_vcs; lane < (channel + 1) * self->n_vcs; lane++)
    n_flits += self->config.router.buffer_flits - self->lanes[lane].credits;
  return n_flits;
}

static guint
choose_candidate (const IcnSim *self, guint32 lane, IcnPacket *packet, guint n_candidates)
{
  const IcnRouteQuery query = { lane / self->n_vcs, lane % self->n_vcs, packet->destination,
                                packet->state };

  packet->next_channel = ICN_NONE; /* so that it is in no queue itself */
  return self->routing->kind->choose (self->routing, &query, self->candidates, n_candidates,
                                      &(IcnGauge){ packet->random_key, self, measure_queue },
                                      &packet->weighing);
}

static guint
draw_candidate (const IcnSim *self, const IcnPacket *packet, guint n_candidates)
{
  const guint64 bits = icn_random_bits (packet->random_key, packet->n_channels);
  double left = 0;
  guint index = 0;

  if (!self->routing->weighted)
    return icn_random_below (bits, n_candidates);
  for (guint i = 0; i < n_candidates; i++)
    left += self->candidates[i].chance;
  left *= icn_random_fraction (bits);
  while (index + 1 < n_candidates && left >= self->candidates[index].chance)
    left -= self->candidates[index++].chance;
  return index;
}

/* A packet that a fault has left with no route is not sent down one that ends nowhere. */
static gboolean
has_lost_route (const IcnSim *self, guint32 lane, const IcnPacket *packet)
{
  const guint32 terminal = self->config.network->channels[self->lanes[lane].channel].terminal;

  return terminal != ICN_NONE && packet->turn_from == ICN_NONE
         && !icn_routing_reaches (self->routing, terminal, packet->destination, self->candidates);
}

static gboolean
has_strayed (const IcnSim *self, const IcnPacket *packet)
{
  return self->routing->may_loop && icn_packet_count_hops (packet) >= self->routing->max_hops
         && self->candidates[0].channel
                != self->config.network->terminals[packet->destination].ejection;
}

void
icn_sim_route_front (IcnSim *self, guint32 lane, guint32 cycle)
{
  IcnLane *buffer = &self->lanes[lane];
  IcnPacket *packet = icn_sim_packet (self, buffer->front);
  const guint n_candidates =
      G_UNLIKELY (self->routing->strays) && has_lost_route (self, lane, packet)
          ? 0
          : ask_routing (self, lane, packet, self->candidates);

  buffer->next_flit = 0;
  buffer->last_flit = (guint16) (packet->n_flits - 1);
  buffer->ready_cycle = cycle + self->config.router.route_cycles;
  if (G_UNLIKELY (n_candidates == 0 || has_strayed (self, packet)))
    {
      packet->next_channel = ICN_NONE;
      icn_sim_doom (self, buffer->front, n_candidates == 0 ? ICN_LOST_DEAD_END : ICN_LOST_LOOP);
      return;
    }
  aim_at (self, lane, packet,
          &self->candidates[n_candidates == 1 ? 0
                            : self->routing->kind->choose != NULL
                                ? choose_candidate (self, lane, packet, n_candidates)
                                : draw_candidate (self, packet, n_candidates)]);
  icn_list_add_index (&self->waiting, lane);
}

guint
icn_sim_list_candidates (const IcnSim *self, guint32 lane, IcnCandidate *candidates)
{
  const IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);

  if (packet->next_channel == ICN_NONE)
    return 0;
  if (self->routing->adaptive)
    {
      const guint n_candidates = ask_routing (self, lane, packet, candidates);

      for (guint i = 0; i < n_candidates; i++)
        candidates[i] = find_hop (self, lane, packet, &candidates[i]);
      return n_candidates;
    }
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

guint
icn_sim_get_room_needed (const IcnSim *self, guint32 lane, guint32 next)
{
  const IcnRouterModel *router = &self->config.router;
  const guint n_flits = icn_sim_packet (self, self->lanes[lane].front)->n_flits;
  const guint32 channel = self->lanes[next].channel;

  if (icn_sim_is_pooled (self, next)
      && self->config.network->channels[self->lanes[lane].channel].link == ICN_NONE)
    return MIN (n_flits + router->pool_flits * (100 - self->routing->injection_percent) / 100,
                router->pool_flits);
  if (router->flow_control != ICN_FLOW_BUBBLE
      || !icn_router_model_is_on_ring (self->config.network, channel)
      || (lane % self->n_vcs == next % self->n_vcs
          && icn_router_model_stays_on_ring (self->config.network, self->lanes[lane].channel,
                                             channel)))
    return icn_router_model_get_room_needed (router, n_flits);
  return n_flits + (icn_router_model_keeps_packets_whole (router) ? n_flits : 1);
}

static guint64
keep_admitting (const IcnSim *self, guint32 lane, guint32 channel, guint64 vcs)
{
  for (guint64 left = vcs; left != 0; left &= left - 1)
    {
      const guint32 next = channel * self->n_vcs + icn_lowest_bit (left);

      if (icn_sim_get_room (self, next) < icn_sim_get_room_needed (self, lane, next)
          || (icn_sim_gates_heads (self) && icn_sim_is_stopped (self, next)))
        vcs &= ~(left & -left);
    }
  return vcs;
}

/* Returns those of @vcs that are free for the head of @lane, which with credits needs @room. */
static inline guint64
keep_available (const IcnSim *self, guint32 lane, guint32 channel, guint64 vcs, guint room)
{
  vcs &= self->ports[channel].free_vcs;
  if (G_UNLIKELY (!self->counts_credits))
    return keep_admitting (self, lane, channel, vcs);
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
      {
        const guint32 next = channel * self->n_vcs + icn_lowest_bit (vcs);

        /* With on/off, all that a sender knows is whether it may send. */
        rating +=
            self->gates != NULL ? !icn_sim_is_stopped (self, next) : self->lanes[next].credits;
      }
  return rating;
}

/* Aims an adaptive head at the best of its ways that has a VC to offer, the first among equals. */
static void
select_candidate (IcnSim *self, guint32 lane, IcnPacket *packet, guint room)
{
  const guint n_candidates = ask_routing (self, lane, packet, self->candidates);
  IcnHopKind best_kind = ICN_HOP_ABSORBED;
  guint64 best = 0;

  for (guint i = 0; i < n_candidates; i++)
    {
      const IcnCandidate hop = find_hop (self, lane, packet, &self->candidates[i]);
      const guint64 vcs = keep_available (self, lane, hop.channel, hop.vcs, room);
      const guint64 rating = vcs == 0 ? 0 : rate_candidate (self, packet, hop.channel, vcs);

      if (vcs != 0 && (hop.kind < best_kind || (hop.kind == best_kind && rating > best)))
        {
          best_kind = hop.kind;
          best = rating;
          aim_at (self, lane, packet, &self->candidates[i]);
        }
    }
}

static void
bid (IcnSim *self, guint32 lane)
{
  IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);
  const guint room = icn_router_model_get_room_needed (&self->config.router, packet->n_flits);

  if (self->routing->adaptive)
    select_candidate (self, lane, packet, room);

  guint64 vcs = keep_available (self, lane, packet->next_channel, packet->allowed_vcs, room);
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
  if (best == ICN_NONE
      || (G_UNLIKELY (!self->counts_credits) && icn_sim_is_pooled (self, best)
          && !icn_sim_borrow_slots (self, offer->lane, best)))
    return;

  const IcnPacket *packet = icn_sim_packet (self, input->front);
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
