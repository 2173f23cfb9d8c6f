/* Each source sends one packet at a time, at one flit per cycle. */

#include "engine/sim/icn-sim-private.h"

/* A head takes the next VC after the last one used that has room. Returns whether there is one. */
static gboolean
take_lane (IcnSim *self, IcnSource *source, IcnPacket *packet)
{
  const guint room = icn_router_model_get_room_needed (&self->config.router, packet->n_flits);
  const guint32 first = icn_lane_of (self->n_vcs, source->channel, 0);
  guint32 lane = source->lane;

  for (guint i = 0; i < self->n_vcs; i++)
    {
      lane = lane + 1 == first + self->n_vcs ? first : lane + 1;
      if (self->credits[lane] >= MAX (room, 1))
        {
          source->lane = lane;
          icn_sim_hold_lane (self, source->channel, lane, source->packet);
          packet->status = ICN_PACKET_TRAVELLING;
          if (!source->from_store)
            packet->injected_cycle = self->cycle;
          return TRUE;
        }
    }
  return FALSE;
}

static void
inject_flit (IcnSim *self, guint32 terminal)
{
  IcnSource *source = &self->sources[terminal];
  IcnPacket *packet = icn_sim_packet (self, source->packet);

  if (source->next_flit == 0
          ? !take_lane (self, source, packet)
          : self->credits[source->lane] == 0 || icn_circuit_awaits_ack (packet, self->cycle))
    return;
  if (G_UNLIKELY (source->from_store))
    icn_stores_remove_flits (&self->stores, terminal, 1);
  icn_sim_send_flit (self, source->channel, source->lane, source->packet, source->next_flit++);
  if (source->next_flit < packet->n_flits)
    return;

  icn_sim_free_lane (self, source->channel, source->lane);
  icn_sim_take_next_packet (self, terminal);
}

static inline void
prefetch_sources (const IcnSim *self, const guint32 *busy)
{
  const IcnSource *source = &self->sources[busy[ICN_PREFETCH_AHEAD]];

  icn_prefetch (&self->sources[busy[2 * ICN_PREFETCH_AHEAD]]);
  icn_prefetch (icn_sim_packet (self, source->packet));
  icn_prefetch (&icn_sim_packet (self, source->packet)->ack_cycle);
  icn_prefetch (&self->outlets[source->channel]);
  icn_prefetch (&self->arbiters[source->lane]);
}

void
icn_sim_inject_flits (IcnSim *self)
{
  guint32 *const busy = self->busy_sources.items;
  const gsize n_prefetching = icn_sim_count_prefetching (self, self->busy_sources.length);
  guint n_busy = 0;

  for (guint i = 0; i < self->busy_sources.length; i++)
    {
      if (G_UNLIKELY (i < n_prefetching))
        prefetch_sources (self, &busy[i]);
      inject_flit (self, busy[i]);
      if (self->sources[busy[i]].packet != ICN_NONE)
        busy[n_busy++] = busy[i];
    }
  self->busy_sources.length = n_busy;
  icn_sim_deliver (self); /* to the routers that are one node with their terminals */
}
