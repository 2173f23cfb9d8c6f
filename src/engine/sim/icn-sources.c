/* Sources, which create packets and queue them. */

#include <string.h>

#include "engine/base/icn-random.h"
#include "engine/sim/icn-sim-private.h"

/* The draws of one packet, from its key. The others are its routing choices. */
#define DRAW_GAP G_MAXUINT64
#define DRAW_DESTINATION (G_MAXUINT64 - 1)
#define DRAW_LENGTH (G_MAXUINT64 / 2)

static guint64
get_packet_key (const IcnSource *source, const IcnCursor *cursor)
{
  return icn_random_bits (source->random_key, cursor->number);
}

/* Draws the creation cycle of the packet at @cursor. @previous_cycle is that of the packet before
 * it, or ICN_NONE. */
static void
draw_cycle (const IcnSim *self, const IcnSource *source, IcnCursor *cursor, guint32 previous_cycle)
{
  cursor->cycle =
      icn_injection_draw_cycle (&self->schedule.injection, previous_cycle,
                                icn_random_bits (get_packet_key (source, cursor), DRAW_GAP));
}

static void
advance_cursor (const IcnSim *self, const IcnSource *source, IcnCursor *cursor)
{
  cursor->number++;
  draw_cycle (self, source, cursor, cursor->cycle);
}

static guint
draw_length (const IcnSim *self, const IcnSource *source, const IcnCursor *cursor)
{
  const IcnTraffic *traffic = self->config.traffic;

  return traffic->mix == NULL
             ? traffic->packet_flits
             : icn_packet_mix_draw (traffic->mix,
                                    icn_random_bits (get_packet_key (source, cursor), DRAW_LENGTH));
}

/* Returns the flits that a queued packet stands for, with the probe that a circuit may need. */
static guint
weigh_queued (const IcnSim *self, guint n_flits)
{
  return n_flits + (self->config.router.switching == ICN_SWITCHING_CIRCUIT);
}

static guint32
draw_destination (const IcnSim *self, guint32 terminal, const IcnCursor *cursor)
{
  return icn_traffic_draw_destination (
      self->config.traffic, terminal,
      icn_random_bits (get_packet_key (&self->sources[terminal], cursor), DRAW_DESTINATION));
}

/* Whether the packet at @cursor had a route when it was created. */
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
                      .has_probe = has_probe != FALSE };
}

static void
enter_in_calendar (IcnSim *self, guint32 terminal)
{
  guint32 *day =
      &self->schedule
           .calendar[self->sources[terminal].to_make.cycle & self->schedule.calendar_mask];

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
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 slot = 0; slot < script->len; slot++)
    {
      const IcnScriptedPacket *line = &g_array_index (script, IcnScriptedPacket, slot);

      IcnPacket *packet = icn_list_add (&self->packets, sizeof (IcnPacket));

      *packet = make_packet (self, line->source, line->destination, line->cycle, line->n_flits);
      packet->random_key = icn_random_bits (key, slot);
      packet->first_pin = line->first_pin;
      g_array_append_val (order, slot);
    }
  g_array_sort_with_data (order, compare_cycles, self); /* a stable sort */
  for (guint i = 0; i < order->len; i++)
    self->schedule.script_order[i] = g_array_index (order, guint32, i);
}

void
icn_sim_init_sources (IcnSim *self)
{
  const IcnTraffic *traffic = self->config.traffic;
  const IcnNetwork *network = self->config.network;
  const guint64 key = icn_random_bits (traffic->seed, 0);

  self->free_packet = self->paths.free_hop = ICN_NONE;
  memset (self->schedule.calendar, 0xff,
          (self->schedule.calendar_mask + 1) * sizeof *self->schedule.calendar);
  memset (self->paths.remembered, 0xff, sizeof self->paths.remembered);
  self->schedule.injection =
      icn_injection_prepare (traffic->load / traffic->mean_packet_flits, traffic->bursts);
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      IcnSource *source = &self->sources[t];

      *source = (IcnSource){
        .random_key = icn_random_bits (key, t),
        .to_make.cycle = ICN_NONE,
        .first_listed = ICN_NONE,
        .last_stored = ICN_NONE,
        .packet = ICN_NONE,
        .channel = network->terminals[t].injection,
        .lane = icn_lane_of (self->n_vcs, network->terminals[t].injection, self->n_vcs - 1),
      };
      if (traffic->pattern != NULL && traffic->load > 0)
        {
          draw_cycle (self, source, &source->to_make, ICN_NONE);
          enter_in_calendar (self, t);
        }
      source->to_send = source->to_make;
    }
  init_script (self, icn_random_bits (key, ICN_MAX_TERMINALS));
}

static inline guint32
take_slot (IcnSim *self)
{
  const guint32 slot = self->free_packet;

  if (slot == ICN_NONE)
    {
      icn_list_add (&self->packets, sizeof (IcnPacket));
      return self->packets.length - 1;
    }
  self->free_packet = icn_sim_packet (self, slot)->behind;
  return slot;
}

static guint32
make_random_packet (IcnSim *self, guint32 terminal)
{
  IcnSource *source = &self->sources[terminal];
  const guint n_flits = draw_length (self, source, &source->to_send);
  const guint32 slot = take_slot (self);
  IcnPacket *packet = icn_sim_packet (self, slot);

  *packet = make_packet (self, terminal, draw_destination (self, terminal, &source->to_send),
                         source->to_send.cycle, n_flits);
  source->n_random_flits -= weigh_queued (self, n_flits);
  packet->random_key = get_packet_key (source, &source->to_send);
  packet->status = ICN_PACKET_QUEUED;
  if (source->to_send.number + 1 == source->to_make.number)
    source->to_send = source->to_make;
  else
    advance_cursor (self, source, &source->to_send);
  return slot;
}

/* Takes a stored packet, or else the oldest. In a tie, a scripted packet precedes a random one. */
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

/* A stored packet is not checked for a route here. If it has none, it is lost at the router. */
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
      if (source->from_store)
        icn_stores_remove_flits (&self->stores, terminal, packet->n_flits);
      packet->loss = ICN_LOST_FAULT;
      icn_sim_count_loss (self, source->packet);
      source->packet = ICN_NONE;
    }
}

/* Counts a packet into the queue of @terminal, and starts on it if the terminal is idle. */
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
  if (icn_sim_is_measured (self, self->cycle))
    count_creation (&self->measured, self->cycle, routable);
}

static void
list_packet (IcnSim *self, guint32 terminal, guint32 slot)
{
  IcnSource *source = &self->sources[terminal];

  *(source->first_listed == ICN_NONE ? &source->first_listed
                                     : &icn_sim_packet (self, source->last_listed)->behind) = slot;
  source->last_listed = slot;
  enqueue_packet (self, terminal);
}

void
icn_sim_enqueue_stored_packet (IcnSim *self, guint32 terminal, guint32 slot)
{
  IcnSource *source = &self->sources[terminal];
  IcnPacket *packet = icn_sim_packet (self, slot);
  guint32 *place = source->last_stored == ICN_NONE
                       ? &source->first_listed
                       : &icn_sim_packet (self, source->last_stored)->behind;

  packet->behind = *place;
  *place = source->last_stored = slot;
  if (packet->behind == ICN_NONE)
    source->last_listed = slot;
  enqueue_packet (self, terminal);
}

guint32
icn_sim_post_packet (IcnSim *self, guint32 source, guint32 destination, guint n_flits)
{
  const gboolean routable =
      icn_routing_reaches (self->routing, source, destination, self->candidates);

  announce_packet (self, routable);
  if (!routable)
    return ICN_NONE;

  const guint32 slot = take_slot (self);
  IcnPacket *packet = icn_sim_packet (self, slot);

  *packet = make_packet (self, source, destination, self->cycle, n_flits);
  packet->random_key = icn_random_bits (self->sources[source].random_key, packet->serial);
  packet->status = ICN_PACKET_QUEUED;
  list_packet (self, source, slot);
  return slot;
}

static void
create_scripted_packet (IcnSim *self, guint32 slot)
{
  IcnPacket *packet = icn_sim_packet (self, slot);
  const gboolean routable =
      icn_routing_reaches (self->routing, packet->source, packet->destination, self->candidates);

  packet->status = routable ? ICN_PACKET_QUEUED : ICN_PACKET_UNROUTABLE;
  announce_packet (self, routable);
  if (!routable)
    self->schedule.n_scripted_done++;
  else if (g_array_index (self->config.traffic->script, IcnScriptedPacket, slot).n_placed_hops > 0)
    icn_sim_place_packet (self, slot);
  else
    list_packet (self, packet->source, slot);
}

void
icn_sim_create_packets (IcnSim *self)
{
  guint32 *day = &self->schedule.calendar[self->cycle & self->schedule.calendar_mask];
  guint32 next = *day;

  for (; self->schedule.n_scripted_made < self->schedule.n_scripted;
       self->schedule.n_scripted_made++)
    {
      const guint32 slot = self->schedule.script_order[self->schedule.n_scripted_made];

      if (icn_sim_packet (self, slot)->created_cycle != self->cycle)
        break;
      create_scripted_packet (self, slot);
    }

  if (self->host != NULL)
    self->host->act (self->host_state, self);
  *day = ICN_NONE;
  while (next != ICN_NONE)
    {
      const guint32 terminal = next;
      IcnSource *source = &self->sources[terminal];

      next = source->next_in_calendar;
      if (source->to_make.cycle == self->cycle)
        {
          const gboolean routable = has_route (self, terminal, &source->to_make);

          if (routable)
            source->n_random_flits +=
                weigh_queued (self, draw_length (self, source, &source->to_make));
          advance_cursor (self, source, &source->to_make);
          announce_packet (self, routable);
          if (routable)
            enqueue_packet (self, terminal);
        }
      enter_in_calendar (self, terminal);
    }
}
