/* Sources, which make packets and send them one at a time, and sinks, which count them. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-random.h"
#include "engine/sim/icn-sim-private.h"

/* The draws of one packet, from its key. The others are its routing choices. */
#define DRAW_GAP G_MAXUINT64
#define DRAW_DESTINATION (G_MAXUINT64 - 1)

static guint64
get_packet_key (const IcnSource *source, const IcnCursor *cursor)
{
  return icn_random_bits (source->random_key, cursor->number);
}

/* Times the packet at @cursor, which is made in @earliest or later. The cycles before a success in
 * one Bernoulli trial a cycle are geometric, so they are drawn at once and an idle source is free.
 */
static void
draw_cycle (const IcnSim *self, const IcnSource *source, IcnCursor *cursor, guint32 earliest)
{
  const double fraction =
      icn_random_fraction (icn_random_bits (get_packet_key (source, cursor), DRAW_GAP));
  const double cycle = earliest + log (1 - fraction) * self->gap_scale;

  cursor->cycle = cycle < ICN_NONE ? (guint32) cycle : ICN_NONE;
}

static void
advance_cursor (const IcnSim *self, const IcnSource *source, IcnCursor *cursor)
{
  cursor->number++;
  draw_cycle (self, source, cursor, cursor->cycle + 1);
}

static guint32
draw_destination (const IcnSim *self, guint32 terminal, const IcnCursor *cursor)
{
  return icn_traffic_draw_destination (
      self->config.traffic, terminal,
      icn_random_bits (get_packet_key (&self->sources[terminal], cursor), DRAW_DESTINATION));
}

/* Whether the packet at @cursor had a route when it was made. */
static gboolean
has_route (const IcnSim *self, guint32 terminal, const IcnCursor *cursor)
{
  return !self->routing->may_not_reach
         || icn_routing_reaches (icn_routing_get_at (self->config.routing, cursor->cycle), terminal,
                                 draw_destination (self, terminal, cursor), self->candidates);
}

static IcnPacket
make_packet (IcnSim *self, guint32 source, guint32 destination, guint32 cycle, guint n_flits)
{
  const gboolean has_probe = icn_router_model_sends_probe (
      &self->config.router, self->config.network, source, destination);

  return (IcnPacket){ .serial = self->next_serial++,
                      .source = source,
                      .destination = destination,
                      .created_cycle = cycle,
                      .behind = ICN_NONE,
                      .first_pin = ICN_NONE,
                      .via = ICN_NONE,
                      .last_hop = ICN_NONE,
                      .ack_cycle = has_probe ? ICN_NONE : 0,
                      .turn_from = ICN_NONE,
                      .n_flits = (guint16) (n_flits + has_probe),
                      .has_probe = (guint8) has_probe };
}

static void
enter_in_calendar (IcnSim *self, guint32 terminal)
{
  guint32 *day = &self->calendar[self->sources[terminal].to_make.cycle % ICN_CALENDAR_DAYS];

  self->sources[terminal].next_in_calendar = *day;
  *day = terminal;
}

static gint
compare_cycles (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint32 first = icn_sim_packet (data, *(const guint32 *) a)->created_cycle;
  const guint32 second = icn_sim_packet (data, *(const guint32 *) b)->created_cycle;

  return (first > second) - (first < second);
}

static void
init_script (IcnSim *self, guint64 key)
{
  const GArray *script = self->config.traffic->script;

  self->script_order = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint32 slot = 0; slot < script->len; slot++)
    {
      const IcnScriptedPacket *line = &g_array_index (script, IcnScriptedPacket, slot);

      IcnPacket *packet = icn_list_add (&self->packets, sizeof (IcnPacket));

      *packet = make_packet (self, line->source, line->destination, line->cycle, line->n_flits);
      packet->random_key = icn_random_bits (key, slot);
      packet->first_pin = line->first_pin;
      g_array_append_val (self->script_order, slot);
    }
  g_array_sort_with_data (self->script_order, compare_cycles, self); /* a stable sort */
}

void
icn_sim_init_terminals (IcnSim *self)
{
  const IcnTraffic *traffic = self->config.traffic;
  const IcnNetwork *network = self->config.network;
  const guint64 key = icn_random_bits (traffic->seed, 0);
  const double chance = traffic->pattern != NULL ? traffic->load / traffic->packet_flits : 0;

  self->free_packet = self->free_hop = ICN_NONE;
  memset (self->calendar, 0xff, sizeof self->calendar);
  memset (self->remembered, 0xff, sizeof self->remembered);
  self->gap_scale = chance > 0 && chance < 1 ? 1 / log1p (-chance) : 0;
  self->sources = g_new (IcnSource, network->n_terminals);
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      IcnSource *source = &self->sources[t];

      *source = (IcnSource){
        .random_key = icn_random_bits (key, t),
        .to_make.cycle = ICN_NONE,
        .first_listed = ICN_NONE,
        .last_stored = ICN_NONE,
        .packet = ICN_NONE,
        .lane = (network->terminals[t].injection + 1) * self->n_vcs - 1,
      };
      if (chance > 0)
        {
          draw_cycle (self, source, &source->to_make, 0);
          enter_in_calendar (self, t);
        }
      source->to_send = source->to_make;
    }
  init_script (self, icn_random_bits (key, ICN_MAX_TERMINALS));
}

static guint32
make_random_packet (IcnSim *self, guint32 terminal)
{
  IcnSource *source = &self->sources[terminal];
  guint32 slot = self->free_packet;

  if (slot == ICN_NONE)
    {
      slot = self->packets.length;
      icn_list_add (&self->packets, sizeof (IcnPacket));
    }
  else
    self->free_packet = icn_sim_packet (self, slot)->behind;
  IcnPacket *packet = icn_sim_packet (self, slot);

  *packet = make_packet (self, terminal, draw_destination (self, terminal, &source->to_send),
                         source->to_send.cycle, self->config.traffic->packet_flits);
  packet->random_key = get_packet_key (source, &source->to_send);
  packet->status = ICN_PACKET_QUEUED;
  if (source->to_send.number + 1 == source->to_make.number)
    source->to_send = source->to_make;
  else
    advance_cursor (self, source, &source->to_send);
  return slot;
}

/* Takes a stored packet, or else the oldest, a scripted one before a random one of its cycle. */
static void
dequeue_packet (IcnSim *self, guint32 terminal)
{
  IcnSource *source = &self->sources[terminal];

  while (source->to_send.number < source->to_make.number
         && !has_route (self, terminal, &source->to_send))
    advance_cursor (self, source, &source->to_send);

  source->n_queued--;
  source->next_flit = 0;
  source->from_store = source->last_stored != ICN_NONE;
  if (source->from_store
      || (source->first_listed != ICN_NONE
          && icn_sim_packet (self, source->first_listed)->created_cycle <= source->to_send.cycle))
    {
      IcnPacket *packet = icn_sim_packet (self, source->first_listed);

      source->packet = source->first_listed;
      source->first_listed = packet->behind;
      packet->behind = ICN_NONE;
      if (source->last_stored == source->packet)
        source->last_stored = ICN_NONE;
    }
  else
    source->packet = make_random_packet (self, terminal);
}

/* What a store holds has a way on from where it went in, or is lost at the router as it comes out.
 */
void
icn_sim_take_next_packet (IcnSim *self, guint32 terminal)
{
  IcnSource *source = &self->sources[terminal];

  source->packet = ICN_NONE;
  while (source->n_queued > 0)
    {
      dequeue_packet (self, terminal);

      IcnPacket *packet = icn_sim_packet (self, source->packet);

      if (G_LIKELY (self->routing->failed == NULL)
          || (source->from_store
                  ? !self->routing->failed[self->config.network->terminals[terminal].injection]
                  : icn_routing_reaches (self->routing, terminal, packet->destination,
                                         self->candidates)))
        return;
      source->n_stored_flits -= source->from_store ? packet->n_flits : 0;
      packet->loss = ICN_LOST_FAULT;
      icn_sim_count_loss (self, source->packet);
      source->packet = ICN_NONE;
    }
}

static void
enqueue_packet (IcnSim *self, guint32 terminal)
{
  self->sources[terminal].n_queued++;
  if (self->sources[terminal].packet != ICN_NONE)
    return;
  icn_sim_take_next_packet (self, terminal);
  if (self->sources[terminal].packet != ICN_NONE)
    icn_list_add_index (&self->busy_sources, terminal);
}

static gboolean
is_measured (const IcnSim *self, guint32 cycle)
{
  return cycle >= self->config.measure_from && cycle < self->config.measure_until;
}

static void
count_creation (IcnTally *tally, guint32 cycle, gboolean routable)
{
  tally->created++;
  tally->unroutable += !routable;
  tally->pending_birth_cycles += routable ? cycle : 0;
}

static void
announce_packet (IcnSim *self, gboolean routable)
{
  count_creation (&self->total, self->cycle, routable);
  if (is_measured (self, self->cycle))
    count_creation (&self->measured, self->cycle, routable);
}

static void
create_scripted_packet (IcnSim *self, guint32 slot)
{
  IcnPacket *packet = icn_sim_packet (self, slot);
  IcnSource *source = &self->sources[packet->source];
  const gboolean routable =
      icn_routing_reaches (self->routing, packet->source, packet->destination, self->candidates);

  packet->status = routable ? ICN_PACKET_QUEUED : ICN_PACKET_UNROUTABLE;
  announce_packet (self, routable);
  if (!routable)
    self->n_scripted_done++;
  else if (g_array_index (self->config.traffic->script, IcnScriptedPacket, slot).n_placed_hops > 0)
    icn_sim_place_packet (self, slot);
  else
    {
      *(source->first_listed == ICN_NONE ? &source->first_listed
                                         : &icn_sim_packet (self, source->last_listed)->behind) =
          slot;
      source->last_listed = slot;
      enqueue_packet (self, packet->source);
    }
}

void
icn_sim_create_packets (IcnSim *self)
{
  guint32 *day = &self->calendar[self->cycle % ICN_CALENDAR_DAYS];
  guint32 next = *day;

  for (; self->n_scripted_made < self->script_order->len; self->n_scripted_made++)
    {
      const guint32 slot = g_array_index (self->script_order, guint32, self->n_scripted_made);

      if (icn_sim_packet (self, slot)->created_cycle != self->cycle)
        break;
      create_scripted_packet (self, slot);
    }

  *day = ICN_NONE;
  while (next != ICN_NONE)
    {
      const guint32 terminal = next;
      IcnSource *source = &self->sources[terminal];

      next = source->next_in_calendar;
      if (source->to_make.cycle == self->cycle)
        {
          const gboolean routable = has_route (self, terminal, &source->to_make);

          advance_cursor (self, source, &source->to_make);
          announce_packet (self, routable);
          if (routable)
            enqueue_packet (self, terminal);
        }
      enter_in_calendar (self, terminal);
    }
}

/* A head takes the next VC after the last one used that has room. Returns whether there is one. */
static gboolean
take_lane (IcnSim *self, IcnSource *source, IcnPacket *packet)
{
  const guint room = icn_router_model_get_room_needed (&self->config.router, packet->n_flits);
  const guint32 first = self->lanes[source->lane].channel * self->n_vcs;
  guint32 lane = source->lane;

  for (guint i = 0; i < self->n_vcs; i++)
    {
      lane = lane + 1 == first + self->n_vcs ? first : lane + 1;
      if (self->lanes[lane].credits >= MAX (room, 1))
        {
          source->lane = lane;
          icn_sim_set_owner (self, lane, source->packet);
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
          : self->lanes[source->lane].credits == 0 || self->cycle < packet->ack_cycle)
    return;
  source->n_stored_flits -= source->from_store;
  icn_sim_send_flit (self, source->lane, source->packet, source->next_flit++);
  if (source->next_flit < packet->n_flits)
    return;

  icn_sim_set_owner (self, source->lane, ICN_NONE);
  icn_sim_take_next_packet (self, terminal);
}

void
icn_sim_inject_flits (IcnSim *self)
{
  guint32 *const busy = self->busy_sources.items;
  guint n_busy = 0;

  for (guint i = 0; i < self->busy_sources.length; i++)
    {
      inject_flit (self, busy[i]);
      if (self->sources[busy[i]].packet != ICN_NONE)
        busy[n_busy++] = busy[i];
    }
  self->busy_sources.length = n_busy;
  icn_sim_deliver (self); /* to the routers that are one node with their terminals */
}

static void
free_packet (IcnSim *self, guint32 slot)
{
  IcnPacket *packet = icn_sim_packet (self, slot);
  IcnHop *hops = self->hops.items;

  while (packet->last_hop != ICN_NONE)
    {
      const guint32 hop = packet->last_hop;

      packet->last_hop = hops[hop].previous;
      hops[hop].previous = self->free_hop;
      self->free_hop = hop;
    }
  packet->status = ICN_PACKET_UNUSED;
  packet->behind = self->free_packet;
  self->free_packet = slot;
}

/* Where paths are kept, a random packet can be inspected for a while after it has arrived. */
static void
retire_packet (IcnSim *self, guint32 slot)
{
  if (slot < self->script_order->len)
    self->n_scripted_done++;
  else if (!self->config.keep_all_paths)
    free_packet (self, slot);
  else
    {
      guint32 *place =
          &self->remembered[(self->total.delivered + self->total.lost) % ICN_N_REMEMBERED];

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
  if (is_measured (self, packet->created_cycle))
    count_loss (&self->measured, packet);
  retire_packet (self, slot);
}

/* Once the whole packet is in, it is sent on before the terminal's own. */
static void
store_flit (IcnSim *self, guint32 terminal, const IcnArrival *arrival)
{
  IcnSource *source = &self->sources[terminal];
  IcnPacket *packet = icn_sim_packet (self, arrival->packet);

  if (arrival->flit == 0)
    {
      packet->store = terminal;
      packet->n_stores++;
      packet->restarts = FALSE;
      self->stores.n_absorbed++;
    }
  if (++source->n_stored_flits > self->stores.peak_flits)
    {
      self->stores.peak_flits = source->n_stored_flits;
      self->stores.peak_terminal = terminal;
    }
  if (++packet->n_absorbed < packet->n_flits)
    return;

  guint32 *place = source->last_stored == ICN_NONE
                       ? &source->first_listed
                       : &icn_sim_packet (self, source->last_stored)->behind;

  packet->n_absorbed = 0;
  packet->behind = *place;
  *place = source->last_stored = arrival->packet;
  if (packet->behind == ICN_NONE)
    source->last_listed = arrival->packet;
  enqueue_packet (self, terminal);
}

static IcnDelivery
describe_delivery (const IcnSim *self, const IcnPacket *packet)
{
  const IcnRouterModel *router = &self->config.router;
  const guint n_routers = packet->n_channels - 1 - packet->n_stores;
  const guint serialisation = icn_router_model_estimate_serialisation (
      router, self->config.network, icn_packet_count_hops (packet) - 1,
      packet->n_flits - packet->has_probe);
  const gboolean one_node = self->ports[self->config.network->n_inputs].flit_delay == 0;

  return (IcnDelivery){ .source = packet->source,
                        .destination = packet->destination,
                        .created_cycle = packet->created_cycle,
                        .injected_cycle = packet->injected_cycle,
                        .delivered_cycle = self->cycle,
                        .hop_cycles =
                            packet->wire_cycles * (packet->has_probe ? 3 : 1)
                            + n_routers * (router->route_cycles + router->allocation_cycles),
                        .serialisation_cycles =
                            serialisation + packet->n_stores * (serialisation + one_node),
                        .n_hops = icn_packet_count_hops (packet) - 1,
                        .n_flits = packet->n_flits - packet->has_probe };
}

void
icn_sim_receive_flit (IcnSim *self, const IcnArrival *arrival)
{
  IcnPacket *packet = icn_sim_packet (self, arrival->packet);
  const guint32 terminal = self->lanes[arrival->lane].channel - self->config.network->n_inputs;

  icn_sim_return_credit (self, arrival->lane);
  if (G_UNLIKELY (terminal != packet->destination))
    {
      store_flit (self, terminal, arrival);
      return;
    }
  if (G_UNLIKELY (packet->ack_cycle == ICN_NONE))
    {
      packet->ack_cycle = self->cycle + packet->wire_cycles;
      return;
    }
  self->total.flits++;
  self->measured.flits += is_measured (self, self->cycle);
  if (arrival->flit + 1 < packet->n_flits)
    return;

  const IcnDelivery delivery = describe_delivery (self, packet);
  packet->status = ICN_PACKET_DELIVERED;
  packet->delivered_cycle = self->cycle;
  count_delivery (&self->total, &delivery);
  if (is_measured (self, packet->created_cycle))
    count_delivery (&self->measured, &delivery);
  if (self->config.observe_delivery != NULL)
    self->config.observe_delivery (&delivery, self->config.observer_data);
  retire_packet (self, arrival->packet);
}
