/* Sinks, which count the packets that leave the network. */

#include "engine/sim/icn-sim-private.h"

static void
free_packet (IcnSim *self, guint32 slot)
{
  IcnPacket *packet = icn_sim_packet (self, slot);
  IcnHop *hops = self->paths.hops.items;

  while (packet->last_hop != ICN_NONE)
    {
      const guint32 hop = packet->last_hop;

      packet->last_hop = hops[hop].previous;
      hops[hop].previous = self->paths.free_hop;
      self->paths.free_hop = hop;
    }
  packet->status = ICN_PACKET_UNUSED;
  packet->behind = self->free_packet;
  self->free_packet = slot;
}

/* Where paths are kept, a random packet can be inspected for a while after it has arrived. */
static void
retire_packet (IcnSim *self, guint32 slot)
{
  if (slot < self->schedule.n_scripted)
    self->schedule.n_scripted_done++;
  else if (!self->config.keep_all_paths)
    free_packet (self, slot);
  else
    {
      guint32 *place =
          &self->paths.remembered[(self->total.delivered + self->total.lost) % ICN_N_REMEMBERED];

      if (*place != ICN_NONE)
        free_packet (self, *place);
      *place = slot;
    }
}

static void
count_delivery (IcnTally *tally, const IcnDelivery *delivery)
{
  tally->delivered++;
  tally->latency_cycles += delivery->delivered_cycle - delivery->created_cycle;
  tally->zero_load_cycles += delivery->hop_cycles + delivery->serialisation_cycles;
  tally->hops += delivery->n_hops;
  tally->pending_birth_cycles -= delivery->created_cycle;
}

static void
count_loss (IcnTally *tally, const IcnPacket *packet)
{
  tally->lost++;
  tally->pending_birth_cycles -= packet->created_cycle;
}

void
icn_sim_count_loss (IcnSim *self, guint32 slot)
{
  IcnPacket *packet = icn_sim_packet (self, slot);

  if (packet->status == ICN_PACKET_QUEUED)
    packet->injected_cycle = self->cycle;
  packet->status = ICN_PACKET_LOST;
  packet->delivered_cycle = self->cycle;
  count_loss (&self->total, packet);
  if (icn_sim_is_measured (self, packet->created_cycle))
    count_loss (&self->measured, packet);
  retire_packet (self, slot);
}

static IcnDelivery
describe_delivery (const IcnSim *self, const IcnPacket *packet)
{
  const IcnRouterModel *router = &self->config.router;
  const guint n_routers = packet->n_channels - 1 - packet->n_stores;
  const guint serialisation = icn_router_model_estimate_serialisation (
      router, self->config.network, icn_packet_count_hops (packet) - 1,
      packet->n_flits - packet->has_probe);
  const gboolean one_node =
      self->outlets[self->config.network->terminals[packet->source].injection].flit_delay == 0;

  return (IcnDelivery){ .source = packet->source,
                        .destination = packet->destination,
                        .created_cycle = packet->created_cycle,
                        .injected_cycle = packet->injected_cycle,
                        .delivered_cycle = self->cycle,
                        .hop_cycles =
                            icn_circuit_count_wire_cycles (packet)
                            + n_routers * (router->route_cycles + router->allocation_cycles),
                        .serialisation_cycles =
                            serialisation + packet->n_stores * (serialisation + one_node),
                        .n_hops = icn_packet_count_hops (packet) - 1,
                        .n_flits = packet->n_flits - packet->has_probe };
}

G_NO_INLINE static void
deliver_packet (IcnSim *self, guint32 slot)
{
  IcnPacket *packet = icn_sim_packet (self, slot);
  const IcnDelivery delivery = describe_delivery (self, packet);

  packet->status = ICN_PACKET_DELIVERED;
  packet->delivered_cycle = self->cycle;
  count_delivery (&self->total, &delivery);
  if (icn_sim_is_measured (self, packet->created_cycle))
    count_delivery (&self->measured, &delivery);
  if (self->host != NULL)
    self->host->receive (self->host_state, self, slot);
  if (self->config.observe_delivery != NULL)
    self->config.observe_delivery (&delivery, self->config.observer_data);
  retire_packet (self, slot);
}

void
icn_sim_receive_flit (IcnSim *self, const IcnArrival *arrival)
{
  IcnPacket *packet = icn_sim_packet (self, arrival->packet);
  const guint32 terminal = self->lanes[arrival->lane].channel - self->config.network->n_inputs;

  icn_sim_return_credit (self, arrival->lane);
  if (G_UNLIKELY (terminal != packet->destination))
    {
      icn_stores_absorb_flit (self, terminal, arrival->packet, arrival->flit);
      return;
    }
  if (G_UNLIKELY (icn_circuit_is_probing (packet)))
    {
      icn_circuit_acknowledge (packet, self->cycle);
      return;
    }
  self->total.flits++;
  self->measured.flits += icn_sim_is_measured (self, self->cycle);
  if (arrival->flit + 1 == packet->n_flits)
    deliver_packet (self, arrival->packet);
}
