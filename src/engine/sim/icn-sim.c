/* Advancing a run, and reading it. */
#include "engine/sim/icn-sim-private.h"

void
icn_sim_end_cycle (IcnSim *self)
{
  icn_sim_deliver (self); /* to the terminals that are one node with their routers */
  if (self->routing->unbuffered)
    icn_sim_doom_waiting (self);
  if (self->doomed.length > 0)
    icn_sim_discard_doomed (self);
  self->cycle++;
  icn_sim_deliver (self);
  while (icn_sim_find_next_fault (self) <= self->cycle)
    icn_sim_suffer_faults (self);
  if (self->gates != NULL)
    icn_sim_exchange_signals (self);
  if (icn_routing_recovers (self->routing))
    icn_sim_pass_token (self);
  icn_sim_create_packets (self);
}

void
icn_sim_step (IcnSim *self)
{
  icn_sim_inject_flits (self);
  if (self->fast)
    icn_sim_allocate_fast (self);
  else
    {
      icn_sim_allocate_vcs (self);
      icn_sim_allocate_switches (self);
    }
  icn_sim_end_cycle (self);
}

static gboolean
makes_random_packets (const IcnSim *self)
{
  return self->config.traffic->pattern != NULL && self->config.traffic->load > 0;
}

gboolean
icn_sim_is_finished (const IcnSim *self)
{
  return !makes_random_packets (self) && self->n_scripted_done == self->script_order->len
         && self->alarms.length == 0 && icn_tally_count_pending (&self->total) == 0;
}

guint32
icn_sim_find_next_busy_cycle (const IcnSim *self)
{
  if (makes_random_packets (self) || icn_tally_count_pending (&self->total) > 0
      || icn_sim_is_finished (self))
    return self->cycle;

  const guint32 scripted = self->n_scripted_made < self->script_order->len
                               ? icn_sim_packet (self, g_array_index (self->script_order, guint32,
                                                                      self->n_scripted_made))
                                     ->created_cycle
                               : ICN_NONE;
  const guint32 alarm = icn_sim_find_next_alarm (self);

  return MIN (scripted, alarm);
}

/* In an empty network nothing happens before the next scripted packet, or until a rank wakes. */
static void
skip_idle_cycles (IcnSim *self, guint32 limit)
{
  for (guint i = 0; i <= self->wheel_mask; i++)
    if (self->wheel[i].credits.length > 0 || self->wheel[i].signals.length > 0)
      return;
  self->cycle = MIN (icn_sim_find_next_busy_cycle (self), limit) - 1;
}

void
icn_sim_advance (IcnSim *self, guint32 cycle)
{
  while (self->cycle < cycle && !icn_sim_is_finished (self))
    {
      if (!makes_random_packets (self) && icn_tally_count_pending (&self->total) == 0)
        skip_idle_cycles (self, cycle);
      icn_sim_step (self);
    }
}

const IcnSimConfig *
icn_sim_get_config (const IcnSim *self)
{
  return &self->config;
}

guint32
icn_sim_get_cycle (const IcnSim *self)
{
  return self->cycle;
}

gsize
icn_sim_measure_bytes (const IcnSim *self)
{
  gsize bytes = sizeof *self + self->block_bytes + self->packets.capacity * sizeof (IcnPacket)
                + self->hops.capacity * sizeof (IcnHop);

  for (guint i = 0; i <= self->wheel_mask; i++)
    bytes += sizeof (IcnWheelSlot) + self->wheel[i].arrivals.capacity * sizeof (IcnArrival)
             + self->wheel[i].credits.capacity * sizeof (guint32);
  return bytes;
}

const IcnRouting *
icn_sim_get_routing (const IcnSim *self)
{
  return self->routing;
}

guint32
icn_sim_find_next_fault (const IcnSim *self)
{
  return self->routing->next != NULL ? self->routing->next->first_cycle : ICN_NONE;
}

void
icn_sim_unpin_packets (IcnSim *self)
{
  for (guint32 slot = 0; slot < self->script_order->len; slot++)
    icn_sim_packet (self, slot)->first_pin = ICN_NONE;
}

const IcnStoreTally *
icn_sim_get_store_tally (const IcnSim *self)
{
  return &self->stores;
}

guint
icn_sim_count_stored_flits (const IcnSim *self, guint32 terminal)
{
  return self->sources[terminal].n_stored_flits;
}

gboolean
icn_sim_is_stopped (const IcnSim *self, guint32 lane)
{
  return self->gates != NULL && (self->gates[lane] & ICN_GATE_HEARD_OFF) != 0;
}

const IcnTally *
icn_sim_get_total (const IcnSim *self)
{
  return &self->total;
}

const IcnTally *
icn_sim_get_measured (const IcnSim *self)
{
  return &self->measured;
}

guint64
icn_sim_get_channel_flits (const IcnSim *self, guint32 channel)
{
  return self->outlets[channel].n_flits;
}

guint64
icn_sim_count_flit_hops (const IcnSim *self)
{
  guint64 flit_hops = 0;

  for (guint c = 0; c < self->config.network->n_channels; c++)
    if (self->config.network->channels[c].from != ICN_NONE)
      flit_hops += self->outlets[c].n_flits;
  return flit_hops;
}

const IcnLane *
icn_sim_get_lane (const IcnSim *self, guint32 lane)
{
  return &self->lanes[lane];
}

guint32
icn_sim_get_owner (const IcnSim *self, guint32 lane)
{
  return self->outlets[icn_lane_get_channel (self->n_vcs, lane)].free_vcs
                 & icn_bit_of (icn_lane_get_vc (self->n_vcs, lane))
             ? ICN_NONE
             : self->arbiters[lane].owner;
}

guint
icn_sim_get_credits (const IcnSim *self, guint32 lane)
{
  return self->credits[lane];
}

guint
icn_sim_count_packet_slots (const IcnSim *self)
{
  return self->packets.length;
}

const IcnPacket *
icn_sim_get_packet (const IcnSim *self, guint32 slot)
{
  return icn_sim_packet (self, slot);
}

guint32
icn_sim_find_packet (const IcnSim *self, guint64 serial)
{
  for (guint32 slot = serial < self->script_order->len ? (guint32) serial : 0;
       slot < self->packets.length; slot++)
    if (icn_sim_packet (self, slot)->serial == serial
        && icn_sim_packet (self, slot)->status != ICN_PACKET_UNUSED)
      return slot;
  return ICN_NONE;
}

guint
icn_sim_count_queued (const IcnSim *self, guint32 terminal)
{
  const IcnSource *source = &self->sources[terminal];

  return source->n_queued + (source->packet != ICN_NONE && source->next_flit == 0);
}

guint64
icn_sim_count_unsent_flits (const IcnSim *self, guint32 terminal)
{
  const IcnSource *source = &self->sources[terminal];

  if (source->packet == ICN_NONE)
    return 0;

  guint64 n_flits =
      source->from_store ? 0 : icn_sim_packet (self, source->packet)->n_flits - source->next_flit;
  for (guint32 slot = source->first_listed; slot != ICN_NONE;
       slot = icn_sim_packet (self, slot)->behind)
    n_flits += icn_sim_packet (self, slot)->n_stores > 0 ? 0 : icn_sim_packet (self, slot)->n_flits;
  return n_flits + source->n_random_flits;
}
