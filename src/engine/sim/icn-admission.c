/* The rules by which switching and flow control admit a head to the next buffer. */

#include "engine/sim/icn-sim-private.h"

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
      || (icn_lane_get_vc (self->n_vcs, lane) == icn_lane_get_vc (self->n_vcs, next)
          && icn_router_model_stays_on_ring (self->config.network, self->lanes[lane].channel,
                                             channel)))
    return icn_router_model_get_room_needed (router, n_flits);
  return n_flits + (icn_router_model_keeps_packets_whole (router) ? n_flits : 1);
}

gboolean
icn_sim_has_room (const IcnSim *self, guint32 lane, guint32 next)
{
  const guint needed = icn_sim_get_room_needed (self, lane, next);

  if (!icn_sim_is_pooled (self, next))
    return self->credits[next] >= needed;
  /* The injection limit is about congestion, so a slot whose flit or credit is still on the link
   * does not count against it. */
  return icn_sim_get_room (self, next) >= icn_sim_packet (self, self->lanes[lane].front)->n_flits
         && icn_sim_count_empty_slots (self, self->lanes[next].channel) >= needed;
}

/* Asks every rule about each VC. */
static guint64
keep_admitting (const IcnSim *self, guint32 lane, guint32 channel, guint64 vcs)
{
  for (guint64 left = vcs; left != 0; left &= left - 1)
    {
      const guint32 next = icn_lane_of (self->n_vcs, channel, icn_lowest_bit (left));

      if (!icn_sim_has_room (self, lane, next)
          || (icn_sim_gates_heads (self) && icn_sim_is_stopped (self, next)))
        vcs &= ~(left & -left);
    }
  return vcs;
}

guint64
icn_sim_keep_available (const IcnSim *self, guint32 lane, guint32 channel, guint64 vcs)
{
  const guint room =
      icn_router_model_get_room_needed (&self->config.router, self->lanes[lane].last_flit + 1U);
  vcs &= self->outlets[channel].free_vcs;
  if (G_UNLIKELY (!self->counts_credits))
    return keep_admitting (self, lane, channel, vcs);
  for (guint64 left = room > 0 ? vcs : 0; left != 0; left &= left - 1)
    if (self->credits[icn_lane_of (self->n_vcs, channel, icn_lowest_bit (left))] < room)
      vcs &= ~(left & -left);
  return vcs;
}
