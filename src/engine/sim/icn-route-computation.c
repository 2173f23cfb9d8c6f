/* Route computation: the hop that a head bids for, among those that the routing allows. */

#include "engine/base/icn-random.h"
#include "engine/sim/icn-sim-private.h"
#include "engine/traffic/icn-pins.h"

static inline IcnRouteQuery
make_query (const IcnSim *self, guint32 lane, const IcnPacket *packet)
{
  const guint32 channel = self->lanes[lane].channel;

  return (IcnRouteQuery){ channel, icn_lane_get_vc_in (self->n_vcs, channel, lane),
                          packet->destination, packet->state };
}

static guint
ask_from (const IcnSim *self, guint32 lane, const IcnPacket *packet, IcnCandidate *candidates)
{
  const IcnRouteQuery query = make_query (self, lane, packet);
  const guint n_candidates = icn_routing_route (self->routing, &query, candidates);

  if (G_LIKELY (packet->first_pin == ICN_NONE))
    return n_candidates;

  const guint n_kept =
      icn_pins_filter (self->config.traffic, packet->first_pin + icn_packet_count_hops (packet),
                       candidates, n_candidates);

  return n_kept > 0 ? n_kept : n_candidates;
}

/* A packet that leaves a store completes the turn at which it was absorbed, unless that has
 * failed. */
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
    return icn_recovery_find_hop (self, lane, candidates) ? 1 : 0;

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
static inline IcnCandidate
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

static inline void
aim_at (IcnSim *self, guint32 lane, IcnPacket *packet, const IcnCandidate *candidate)
{
  const IcnCandidate hop = find_hop (self, lane, packet, candidate);

  self->lanes[lane].output = packet->next_channel = hop.channel;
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
measure_queue (gconstpointer data, guint32 channel, IcnQueueKind kind)
{
  const IcnSim *self = data;
  const IcnRouter *router =
      &self->config.network->routers[self->config.network->channels[channel].from];
  guint n_flits = 0;

  for (guint32 lane = icn_lane_of (self->n_vcs, router->first_input, 0);
       kind == ICN_QUEUE_WHOLE
       && lane < icn_lane_of (self->n_vcs, router->first_input + router->n_inputs, 0);
       lane++)
    {
      const IcnLane *input = &self->lanes[lane];

      if (input->n_flits > 0
          && channel
                 == (input->target != ICN_NONE ? self->lanes[input->target].channel
                                               : icn_sim_packet (self, input->front)->next_channel))
        n_flits += input->n_flits;
    }

  for (guint32 lane = icn_lane_of (self->n_vcs, channel, 0);
       lane < icn_lane_of (self->n_vcs, channel + 1, 0); lane++)
    n_flits += self->config.router.buffer_flits - self->credits[lane];
  return n_flits;
}

static guint
choose_candidate (const IcnSim *self, guint32 lane, IcnPacket *packet, guint n_candidates)
{
  const IcnRouteQuery query = make_query (self, lane, packet);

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

/* A packet that has no route after a fault is not sent towards a dead end. */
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
  return self->routing->may_loop && !packet->recovers
         && icn_packet_count_hops (packet) >= self->routing->max_hops
         && self->candidates[0].channel
                != self->config.network->terminals[packet->destination].ejection;
}

/* Aims the head at one of the candidates, and has it bid for a VC. */
G_NO_INLINE static void
choose_hop (IcnSim *self, guint32 lane, IcnPacket *packet, guint n_candidates)
{
  if (G_UNLIKELY (n_candidates == 0 || has_strayed (self, packet)))
    {
      packet->next_channel = ICN_NONE;
      icn_losses_doom (self, self->lanes[lane].front,
                       n_candidates == 0 ? ICN_LOST_DEAD_END : ICN_LOST_LOOP);
      return;
    }
  aim_at (self, lane, packet,
          &self->candidates[n_candidates == 1 ? 0
                            : self->routing->kind->choose != NULL
                                ? choose_candidate (self, lane, packet, n_candidates)
                                : draw_candidate (self, packet, n_candidates)]);
  icn_list_add_index (&self->waiting, lane);
}

G_NO_INLINE static void
route_unusual (IcnSim *self, guint32 lane, IcnPacket *packet)
{
  choose_hop (self, lane, packet,
              self->routing->strays && has_lost_route (self, lane, packet)
                  ? 0
                  : ask_routing (self, lane, packet, self->candidates));
}

/* Most heads have no relevant history and exactly one plain hop, so that case has its own code. */
void
icn_sim_route_front (IcnSim *self, guint32 lane, guint32 cycle)
{
  IcnLane *buffer = &self->lanes[lane];
  IcnPacket *packet = icn_sim_packet (self, buffer->front);
  const IcnCandidate *hop = self->candidates;

  buffer->next_flit = 0;
  buffer->last_flit = (guint16) (packet->n_flits - 1);
  buffer->ready_cycle = cycle + self->config.router.route_cycles;
  if (G_UNLIKELY ((packet->turn_from & packet->first_pin) != ICN_NONE || packet->restarts
                  || packet->recovers || self->routing->strays))
    {
      route_unusual (self, lane, packet);
      return;
    }

  const IcnRouteQuery query = make_query (self, lane, packet);
  const guint n_candidates = icn_routing_route (self->routing, &query, self->candidates);

  if (G_UNLIKELY (n_candidates != 1 || hop->kind == ICN_HOP_ABSORBED))
    choose_hop (self, lane, packet, n_candidates);
  else
    {
      aim_at (self, lane, packet, hop);
      icn_list_add_index (&self->waiting, lane);
    }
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

static guint64
rate_candidate (const IcnSim *self, const IcnPacket *packet, guint32 channel, guint64 vcs)
{
  guint64 rating = 1;

  if (self->config.routing->selection == ICN_SELECTION_RANDOM)
    return icn_random_bits (packet->random_key, (guint64) self->cycle << 32 | channel) | 1;
  if (self->config.routing->selection == ICN_SELECTION_CREDITS)
    for (; vcs != 0; vcs &= vcs - 1)
      {
        const guint32 next = icn_lane_of (self->n_vcs, channel, icn_lowest_bit (vcs));

        /* With on/off, all that a sender knows is whether it may send. */
        rating += icn_on_off_is_used (&self->on_off) ? !icn_on_off_is_stopped (&self->on_off, next)
                                                     : self->credits[next];
      }
  return rating;
}

void
icn_sim_select_candidate (IcnSim *self, guint32 lane)
{
  IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);
  const guint n_candidates = ask_routing (self, lane, packet, self->candidates);
  IcnHopKind best_kind = ICN_HOP_ABSORBED;
  guint64 best = 0;

  for (guint i = 0; i < n_candidates; i++)
    {
      const IcnCandidate hop = find_hop (self, lane, packet, &self->candidates[i]);
      const guint64 vcs = icn_sim_keep_available (self, lane, hop.channel, hop.vcs);
      const guint64 rating = vcs == 0 ? 0 : rate_candidate (self, packet, hop.channel, vcs);

      if (vcs != 0 && (hop.kind < best_kind || (hop.kind == best_kind && rating > best)))
        {
          best_kind = hop.kind;
          best = rating;
          aim_at (self, lane, packet, &self->candidates[i]);
        }
    }
}
