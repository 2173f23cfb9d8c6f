#include "engine/sim/icn-journey.h"

#include "engine/sim/icn-lone-packet.h"
#include "engine/sim/icn-sim-private.h"

static void
divide_latency (IcnJourney *self, const IcnSim *sim)
{
  const IcnSimConfig *config = &sim->config;
  const IcnPacket *packet = &self->packet;
  const guint stage_cycles = config->router.route_cycles + config->router.allocation_cycles;
  guint32 left = self->age_cycles - self->queueing_cycles;

  const guint32 hop_cycles = icn_circuit_count_wire_cycles (packet)
                             + (packet->n_channels - 1 - packet->n_stores) * stage_cycles;

  g_autofree guint32 *channels = g_new0 (guint32, self->steps->len);
  for (guint i = 0; i < self->steps->len; i++)
    channels[i] =
        icn_lane_get_channel (sim->n_vcs, g_array_index (self->steps, IcnJourneyStep, i).lane);
  const guint32 alone = icn_lone_packet_predict_latency (config, channels, self->steps->len,
                                                         packet->n_flits - packet->has_probe);

  /* A packet that starts half way takes less than its whole path would. */
  self->hop_cycles = MIN (hop_cycles, left);
  self->serialisation_cycles = MIN (alone, left) - self->hop_cycles;
  self->contention_cycles = left - MIN (alone, left);
}

IcnJourney *
icn_journey_new (const IcnSim *sim, guint32 slot)
{
  IcnJourney *self = g_new0 (IcnJourney, 1);
  const IcnPacket *packet = icn_sim_packet (sim, slot);
  const IcnHop *hops = sim->paths.hops.items;

  self->packet = *packet;
  self->steps = g_array_new (FALSE, FALSE, sizeof (IcnJourneyStep));
  g_array_set_size (self->steps, packet->last_hop == ICN_NONE ? 0 : packet->n_channels);
  for (guint32 hop = packet->last_hop, i = self->steps->len; hop != ICN_NONE;
       hop = hops[hop].previous)
    g_array_index (self->steps, IcnJourneyStep, --i) =
        (IcnJourneyStep){ hops[hop].lane, hops[hop].cycle };
  if (packet->status == ICN_PACKET_UNUSED || packet->status == ICN_PACKET_UNROUTABLE)
    return self;

  self->age_cycles = (packet->status >= ICN_PACKET_DELIVERED ? packet->delivered_cycle : sim->cycle)
                     - packet->created_cycle;
  self->queueing_cycles = packet->status == ICN_PACKET_QUEUED
                              ? self->age_cycles
                              : packet->injected_cycle - packet->created_cycle;
  if (packet->status == ICN_PACKET_DELIVERED && self->steps->len > 0)
    divide_latency (self, sim);
  return self;
}

void
icn_journey_free (IcnJourney *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

static const IcnChannel *
get_channel (const IcnJourney *self, const IcnSimConfig *config, guint step)
{
  return &config->network->channels[icn_lane_get_channel (
      config->routing->n_vcs, g_array_index (self->steps, IcnJourneyStep, step).lane)];
}

GArray *
icn_journey_list_routers (const IcnJourney *self, const IcnSimConfig *config)
{
  GArray *routers = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < self->steps->len; i++)
    if (i == 0 || get_channel (self, config, i)->link != ICN_NONE)
      g_array_append_val (routers, get_channel (self, config, i)->to);
  return routers;
}

GArray *
icn_journey_list_stores (const IcnJourney *self, const IcnSimConfig *config)
{
  GArray *routers = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < self->steps->len; i++)
    {
      const IcnChannel *channel = get_channel (self, config, i);

      if (channel->to == ICN_NONE && channel->terminal != self->packet.destination)
        g_array_append_val (routers, channel->from);
    }
  return routers;
}

GArray *
icn_journey_list_circle (const IcnSim *sim, const IcnDeadlock *deadlock)
{
  GArray *lanes = g_array_new (FALSE, FALSE, sizeof (guint32));
  const GArray *circle = deadlock->circle;

  for (guint i = 0; i < circle->len; i++)
    {
      const IcnWait *wait = &g_array_index (circle, IcnWait, i);
      const IcnWait *before = &g_array_index (circle, IcnWait, (i + circle->len - 1) % circle->len);
      const guint32 entry = before->wants != ICN_NONE ? before->wants : before->holds;
      g_autoptr (IcnJourney) journey = icn_journey_new (sim, wait->packet);
      gboolean inside = FALSE;

      if (before->wants != ICN_NONE)
        g_array_append_val (lanes, entry);
      for (guint k = 0; k < journey->steps->len; k++)
        {
          const guint32 lane = g_array_index (journey->steps, IcnJourneyStep, k).lane;

          if (inside)
            g_array_append_val (lanes, lane);
          inside |= lane == entry;
        }
    }
  return lanes;
}
