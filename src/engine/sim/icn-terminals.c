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

static gboolean
has_route (const IcnSim *self, guint32 terminal, const IcnCursor *cursor)
{
  return !self->config.routing->may_not_reach
         || icn_routing_reaches (self->config.routing, terminal,
                                 draw_destination (self, terminal, cursor), self->candidates);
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

      *(IcnPacket *) icn_list_add (&self->packets, sizeof (IcnPacket)) = (IcnPacket){
        .serial = self->next_serial++,
        .random_key = icn_random_bits (key, slot),
        .source = line->source,
        .destination = line->destination,
        .created_cycle = line->cycle,
        .behind = ICN_NONE,
        .next_pin = line->first_pin,
        .last_hop = ICN_NONE,
        .n_flits = (guint16) line->n_flits,
      };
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
        .first_scripted = ICN_NONE,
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
  *icn_sim_packet (self, slot) = (IcnPacket){
    .serial = self->next_serial++,
    .random_key = get_packet_key (source, &source->to_send),
    .source = terminal,
    .destination = draw_destination (self, terminal, &source->to_send),
    .created_cycle = source->to_send.cycle,
    .behind = ICN_NONE,
    .next_pin = ICN_NONE,
    .last_hop = ICN_NONE,
    .n_flits = (guint16) self->config.traffic->packet_flits,
    .status = ICN_PACKET_QUEUED,
  };
  if (source->to_send.number + 1 == source->to_make.number)
    source->to_send = source->to_make;
  else
    advance_cursor (self, source, &source->to_send);
  return slot;
}

/* Takes the oldest packet from a source's queue, a scripted one before a random one of its cycle.
 */
static void
take_next_packet (IcnSim *self, guint32 terminal)
{
  IcnSource *source = &self->sources[terminal];

  while (source->to_send.number < source->to_make.number
         && !has_route (self, terminal, &source->to_send))
    advance_cursor (self, source, &source->to_send);

  source->n_queued--;
  source->next_flit = 0;
  if (source->first_scripted != ICN_NONE
      && icn_sim_packet (self, source->first_scripted)->created_cycle <= source->to_send.cycle)
    {
      IcnPacket *packet = icn_sim_packet (self, source->first_scripted);

      source->packet = source->first_scripted;
      source->first_scripted = packet->behind;
      packet->behind = ICN_NONE;
    }
  else
    source->packet = make_random_packet (self, terminal);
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
announce_packet (IcnSim *self, guint32 terminal, gboolean routable)
{
  count_creation (&self->total, self->cycle, routable);
  if (is_measured (self, self->cycle))
    count_creation (&self->measured, self->cycle, routable);
  if (!routable)
    return;

  self->sources[terminal].n_queued++;
  if (self->sources[terminal].packet == ICN_NONE)
    {
      take_next_packet (self, terminal);
      icn_list_add_index (&self->busy_sources, terminal);
    }
}

static void
create_scripted_packet (IcnSim *self, guint32 slot)
{
  IcnPacket *packet = icn_sim_packet (self, slot);
  IcnSource *source = &self->sources[packet->source];
  const gboolean routable = icn_routing_reaches (self->config.routing, packet->source,
                                                 packet->destination, self->candidates);

  packet->status = routable ? ICN_PACKET_QUEUED : ICN_PACKET_UNROUTABLE;
  if (routable)
    {
      *(source->first_scripted == ICN_NONE
            ? &source->first_scripted
            : &icn_sim_packet (self, source->last_scripted)->behind) = slot;
      source->last_scripted = slot;
    }
  else
    self->n_scripted_done++;
  announce_packet (self, packet->source, routable);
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
          announce_packet (self, terminal, routable);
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

  if (source->next_flit == 0 ? !take_lane (self, source, packet)
                             : self->lanes[source->lane].credits == 0)
    return;
  icn_sim_send_flit (self, source->lane, source->packet, source->next_flit++);
  if (source->next_flit < packet->n_flits)
    return;

  icn_sim_set_owner (self, source->lane, ICN_NONE);
  source->packet = ICN_NONE;
  if (source->n_queued > 0)
    take_next_packet (self, terminal);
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
      guint32 *place = &self->remembered[self->total.delivered % ICN_N_REMEMBERED];

      if (*place != ICN_NONE)
        free_packet (self, *place);
      *place = slot;
    }
}

static void
count_delivery (IcnTally *tally, const IcnPacket *packet, guint zero_load_cycles)
{
  tally->delivered++;
  tally->latency_cycles += packet->delivered_cycle - packet->created_cycle;
  tally->zero_load_cycles += zero_load_cycles;
  tally->hops += packet->n_channels - 2;
  tally->pending_birth_cycles -= packet->created_cycle;
}

void
icn_sim_receive_flit (IcnSim *self, const IcnArrival *arrival)
{
  const IcnRouterModel *router = &self->config.router;
  IcnPacket *packet = icn_sim_packet (self, arrival->packet);

  icn_sim_return_credit (self, arrival->lane);
  self->total.flits++;
  self->measured.flits += is_measured (self, self->cycle);
  if (arrival->flit + 1 < packet->n_flits)
    return;

  const guint zero_load_cycles =
      packet->wire_cycles
      + (packet->n_channels - 1) * (router->route_cycles + router->allocation_cycles)
      + icn_router_model_estimate_serialisation (router, self->config.network,
                                                 packet->n_channels - 2, packet->n_flits);
  packet->status = ICN_PACKET_DELIVERED;
  packet->delivered_cycle = self->cycle;
  count_delivery (&self->total, packet, zero_load_cycles);
  if (is_measured (self, packet->created_cycle))
    count_delivery (&self->measured, packet, zero_load_cycles);
  retire_packet (self, arrival->packet);
}
