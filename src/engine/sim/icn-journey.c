#include "engine/sim/icn-journey.h"

#include "engine/sim/icn-sim-private.h"

/* Returns the first cycle in which @flit can be sent into channel @i, but for credits and for the
 * flit before it. @sent_before holds the cycle in which each was sent into the channel before. */
static guint32
find_ready_cycle (const IcnSimConfig *config, const guint32 *channels, guint i,
                  const guint32 *sent_before, guint flit, guint n_flits)
{
  const IcnRouterModel *router = &config->router;
  const guint delay = icn_router_model_get_flit_delay (router, config->network, channels[i - 1]);
  guint32 cycle = sent_before[flit] + delay;

  if (flit > 0)
    return cycle;
  cycle += router->route_cycles;
  if (icn_router_model_waits_for_tail (router, config->network, channels[i - 1], channels[i]))
    cycle = MAX (cycle, sent_before[n_flits - 1] + delay);
  return cycle + router->allocation_cycles;
}

guint32
icn_journey_predict_latency (const IcnSimConfig *config, const guint32 *channels, guint n_channels,
                             guint n_flits)
{
  const IcnRouterModel *router = &config->router;
  const guint last_delay =
      icn_router_model_get_flit_delay (router, config->network, channels[n_channels - 1]);
  const guint batch = MIN (router->buffer_flits, n_flits);
  /* A row for each channel: when each flit of the latest bufferful is sent into it. The row after
   * the last is when the sink takes it. */
  g_autofree guint32 *sent = g_new0 (guint32, ((gsize) n_channels + 1) * batch);
  g_autofree guint32 *next_free = g_new0 (guint32, n_channels);

  for (guint first = 0; first < n_flits; first += batch)
    for (guint i = 0; i < n_channels; i++)
      {
        guint32 *row = &sent[(gsize) i * batch];

        for (guint k = 0; k < batch && first + k < n_flits; k++)
          {
            const guint32 credit = first == 0 ? 0
                                              : row[batch + k]
                                                    + icn_router_model_get_credit_delay (
                                                        router, config->network, channels[i]);
            const guint32 allowed = MAX (next_free[i], credit);
            guint32 ready = 0;

            if (i > 0)
              ready = first == 0 ? find_ready_cycle (config, channels, i, row - batch, k, batch)
                                 : (row - batch)[k]
                                       + icn_router_model_get_flit_delay (router, config->network,
                                                                          channels[i - 1]);
            row[k] = MAX (ready, allowed);
            next_free[i] = row[k] + 1;
            if (i + 1 == n_channels)
              row[batch + k] = row[k] + last_delay;
          }
      }
  return next_free[n_channels - 1] - 1 + last_delay;
}

static void
divide_latency (IcnJourney *self, const IcnSim *sim)
{
  const IcnSimConfig *config = &sim->config;
  const IcnPacket *packet = &self->packet;
  const guint stage_cycles = config->router.route_cycles + config->router.allocation_cycles;
  guint32 left = self->age_cycles - self->queueing_cycles;

  self->hop_cycles = packet->wire_cycles + (packet->n_channels - 1) * stage_cycles;
  left -= self->hop_cycles;

  g_autofree guint32 *channels = g_new0 (guint32, self->steps->len);
  for (guint i = 0; i < self->steps->len; i++)
    channels[i] = g_array_index (self->steps, IcnJourneyStep, i).lane / sim->n_vcs;
  self->serialisation_cycles =
      icn_journey_predict_latency (config, channels, self->steps->len, packet->n_flits)
      - self->hop_cycles;
  self->contention_cycles = left - self->serialisation_cycles;
}

IcnJourney *
icn_journey_new (const IcnSim *sim, guint32 slot)
{
  IcnJourney *self = g_new0 (IcnJourney, 1);
  const IcnPacket *packet = icn_sim_packet (sim, slot);
  const IcnHop *hops = sim->hops.items;

  self->packet = *packet;
  self->steps = g_array_new (FALSE, FALSE, sizeof (IcnJourneyStep));
  g_array_set_size (self->steps, packet->last_hop == ICN_NONE ? 0 : packet->n_channels);
  for (guint32 hop = packet->last_hop, i = self->steps->len; hop != ICN_NONE;
       hop = hops[hop].previous)
    g_array_index (self->steps, IcnJourneyStep, --i) =
        (IcnJourneyStep){ hops[hop].lane, hops[hop].cycle };
  if (packet->status == ICN_PACKET_UNUSED || packet->status == ICN_PACKET_UNROUTABLE)
    return self;

  self->age_cycles = (packet->status == ICN_PACKET_DELIVERED ? packet->delivered_cycle : sim->cycle)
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

GArray *
icn_journey_list_routers (const IcnJourney *self, const IcnSimConfig *config)
{
  GArray *routers = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < self->steps->len; i++)
    {
      const guint32 router = config->network
                                 ->channels[g_array_index (self->steps, IcnJourneyStep, i).lane
                                            / config->routing->n_vcs]
                                 .to;

      if (router != ICN_NONE)
        g_array_append_val (routers, router);
    }
  return routers;
}
