/* The rules by which switching and flow control admit a head to the next buffer. */

#include "engine/sim/features/icn-bubbles.h"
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

  if (icn_sim_is_pooled (self, next))
    return icn_pools_get_room_needed (self, lane, next);

  const guint bubble_flits =
      router->flow_control == ICN_FLOW_BUBBLE ? icn_bubbles_get_size (self, lane, next) : 0;

  return bubble_flits > 0 ? n_flits + bubble_flits
                          : icn_router_model_get_room_needed (router, n_flits);
}

gboolean
icn_sim_has_room (const IcnSim *self, guint32 lane, guint32 next)
{
  if (icn_sim_is_pooled (self, next))
    return icn_pools_have_room (self, lane, next);
  return self->credits[next] >= icn_sim_get_room_needed (self, lane, next);
}

/* Asks every rule about each VC. */
static guint64
keep_admitting (const IcnSim *self, guint32 lane, guint32 channel, guint64 vcs)
{
  for (guint64 left = vcs; left != 0; left &= left - 1)
    {
      const guint32 next = icn_lane_of (self->n_vcs, channel, icn_lowest_bit (left));

      if (!icn_sim_has_room (self, lane, next) || icn_on_off_stops_head (&self->on_off, next))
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
  if (G_UNLIKELY (!self->admits_plainly))
    return keep_admitting (self, lane, channel, vcs);
  for (guint64 left = room > 0 ? vcs : 0; left != 0; left &= left - 1)
    if (self->credits[icn_lane_of (self->n_vcs, channel, icn_lowest_bit (left))] < room)
      vcs &= ~(left & -left);
  return vcs;
}
