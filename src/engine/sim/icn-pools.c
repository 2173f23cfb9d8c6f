/* Buffers that the VCs of a link share. A VC that a packet wins borrows the slots that it lacks
 * from the VCs that no packet is entering, and keeps them until another needs them. */

#include "engine/sim/icn-sim-private.h"

gboolean
icn_sim_is_pooled (const IcnSim *self, guint32 lane)
{
  return self->config.router.pool_flits > 0
         && self->config.network->channels[icn_lane_get_channel (self->n_vcs, lane)].link
                != ICN_NONE
         && (icn_routing_get_shared_vcs (self->routing) >> icn_lane_get_vc (self->n_vcs, lane) & 1);
}

static guint64
find_lenders (const IcnSim *self, guint32 channel)
{
  return icn_routing_get_shared_vcs (self->routing) & self->outlets[channel].free_vcs;
}

guint
icn_sim_get_room (const IcnSim *self, guint32 lane)
{
  const guint32 channel = self->lanes[lane].channel;
  guint room = 0;

  if (!icn_sim_is_pooled (self, lane))
    return self->credits[lane];
  for (guint64 vcs = find_lenders (self, channel); vcs != 0; vcs &= vcs - 1)
    room += self->credits[icn_lane_of (self->n_vcs, channel, icn_lowest_bit (vcs))];
  return room;
}

guint
icn_sim_count_empty_slots (const IcnSim *self, guint32 channel)
{
  guint n_slots = self->config.router.pool_flits;

  for (guint64 vcs = icn_routing_get_shared_vcs (self->routing); vcs != 0; vcs &= vcs - 1)
    {
      const guint32 lane = icn_lane_of (self->n_vcs, channel, icn_lowest_bit (vcs));
      const gboolean lends = (find_lenders (self, channel) & vcs & -vcs) != 0;

      n_slots -= self->lanes[lane].n_flits + (lends ? 0 : self->credits[lane]);
    }
  return n_slots;
}

gboolean
icn_sim_borrow_slots (IcnSim *self, guint32 lane, guint32 next)
{
  const guint n_flits = icn_sim_packet (self, self->lanes[lane].front)->n_flits;
  const guint32 channel = self->lanes[next].channel;

  if (!icn_sim_has_room (self, lane, next))
    return FALSE;
  for (guint64 vcs = find_lenders (self, channel); self->credits[next] < n_flits; vcs &= vcs - 1)
    {
      const guint32 lender = icn_lane_of (self->n_vcs, channel, icn_lowest_bit (vcs));
      const guint16 n_lent = (guint16) MIN (self->credits[lender], n_flits - self->credits[next]);

      self->credits[lender] -= n_lent;
      self->credits[next] += n_lent;
    }
  return TRUE;
}
