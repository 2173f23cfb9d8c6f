/* Advancing a run, and reading it. */
#include "engine/sim/icn-sim-private.h"

void
icn_sim_end_cycle (IcnSim *self)
{
  icn_sim_deliver (self); /* to the terminals that are one node with their routers */
  ICN_FEATURES_CALL (self->features, end_cycle, self);
  if (self->doomed.length > 0)
    icn_losses_discard (self, NULL, self->cycle + 1);
  self->cycle++;
  icn_sim_deliver (self);
  ICN_FEATURES_CALL (self->features, begin_cycle, self);
  icn_sim_create_packets (self);
}

void
icn_sim_step (IcnSim *self)
{
  icn_sim_inject_flits (self);
  if (self->fast_path.is_taken)
    icn_fast_path_allocate (self);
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

static guint32
find_next_host_cycle (const IcnSim *self)
{
  return self->host != NULL ? self->host->find_next_cycle (self->host_state) : ICN_NONE;
}

gboolean
icn_sim_is_finished (const IcnSim *self)
{
  return !makes_random_packets (self) && self->schedule.n_scripted_done == self->schedule.n_scripted
         && icn_tally_count_pending (&self->total) == 0 && find_next_host_cycle (self) == ICN_NONE;
}

guint32
icn_sim_find_next_busy_cycle (const IcnSim *self)
{
  if (makes_random_packets (self) || icn_tally_count_pending (&self->total) > 0
      || icn_sim_is_finished (self))
    return self->cycle;

  const IcnSchedule *schedule = &self->schedule;
  const guint32 host_cycle = find_next_host_cycle (self);

  if (schedule->n_scripted_made == schedule->n_scripted)
    return host_cycle;

  const IcnPacket *next = icn_sim_packet (self, schedule->script_order[schedule->n_scripted_made]);

  return MIN (next->created_cycle, host_cycle);
}

/* In an empty network nothing happens before the next scripted packet, or until the host acts. */
static void
skip_idle_cycles (IcnSim *self, guint32 limit)
{
  for (guint i = 0; i <= self->wheel_mask; i++)
    if (self->wheel[i].credits.length > 0)
      return;
  for (const IcnFeature *const *feature = self->features; *feature != NULL; feature++)
    if ((*feature)->is_busy != NULL && (*feature)->is_busy (self))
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

gconstpointer
icn_sim_get_host_state (const IcnSim *self, const IcnSimHost *host)
{
  return self->host == host ? self->host_state : NULL;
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
  for (guint32 slot = 0; slot < self->schedule.n_scripted; slot++)
    icn_sim_packet (self, slot)->first_pin = ICN_NONE;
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
  for (guint32 slot = serial < self->schedule.n_scripted ? (guint32) serial : 0;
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

gboolean
icn_sim_has_backlog (const IcnSim *self, guint32 terminal)
{
  return self->sources[terminal].n_queued > 0;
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
