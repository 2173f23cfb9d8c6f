/* Packets that leave the network without arriving: at a dead end, on a loop, in a fault, or for
 * want of a buffer. */

#include "engine/routing/icn-dead-ends.h"
#include "engine/sim/icn-sim-private.h"

void
icn_sim_doom (IcnSim *self, guint32 slot, IcnLossCause cause)
{
  icn_sim_packet (self, slot)->loss = cause & 0xf;
  icn_list_add_index (&self->doomed, slot);
}

void
icn_sim_doom_waiting (IcnSim *self)
{
  for (guint i = 0; i < self->waiting.length; i++)
    {
      const IcnLane *lane = &self->lanes[icn_list_get_index (&self->waiting, i)];

      if (lane->ready_cycle <= self->cycle)
        icn_sim_doom (self, lane->front, ICN_LOST_DROPPED);
    }
}

/* Takes back the VC that the front packet of @lane has won, if any. */
static void
release_target (IcnSim *self, guint32 lane)
{
  if (self->lanes[lane].target != ICN_NONE)
    icn_sim_release_target (self, lane);
}

static void
clear_links (IcnSim *self, const guint8 *doomed)
{
  for (guint i = 0; i <= self->wheel_mask; i++)
    {
      IcnArrival *arrivals = self->wheel[i].arrivals.items;
      guint n_kept = 0;

      for (guint k = 0; k < self->wheel[i].arrivals.length; k++)
        if (doomed[arrivals[k].packet])
          self->credits[arrivals[k].lane]++;
        else
          arrivals[n_kept++] = arrivals[k];
      self->wheel[i].arrivals.length = n_kept;
    }
}

/* Returns whether another packet has come to the front. */
static gboolean
clear_buffer (IcnSim *self, guint32 lane, const guint8 *doomed)
{
  IcnLane *buffer = &self->lanes[lane];
  const guint32 front = buffer->front;
  guint32 *link = &buffer->front;

  for (IcnTenant tenant = icn_sim_first_tenant (self, lane), next; tenant.slot != ICN_NONE;
       tenant = next)
    {
      next = icn_sim_next_tenant (self, tenant);
      if (!doomed[tenant.slot])
        {
          buffer->back = tenant.slot;
          link = &icn_sim_packet (self, tenant.slot)->behind;
          continue;
        }
      *link = next.slot;
      icn_sim_set_flit_count (self, lane, buffer->n_flits - tenant.n_flits);
      self->credits[lane] += (guint16) tenant.n_flits;
    }
  if (!doomed[front])
    return FALSE;
  release_target (self, lane);
  return buffer->front != ICN_NONE;
}

static void
clear_sources (IcnSim *self, const guint8 *doomed)
{
  guint32 *const busy = self->busy_sources.items;
  guint n_busy = 0;

  for (guint i = 0; i < self->busy_sources.length; i++)
    {
      IcnSource *source = &self->sources[busy[i]];

      if (doomed[source->packet])
        {
          if (source->next_flit > 0)
            icn_sim_free_lane (self, source->channel, source->lane);
          if (source->from_store)
            source->n_stored_flits -=
                icn_sim_packet (self, source->packet)->n_flits - source->next_flit;
          icn_sim_take_next_packet (self, busy[i]);
        }
      if (source->packet != ICN_NONE)
        busy[n_busy++] = busy[i];
    }
  self->busy_sources.length = n_busy;
}

/* @reroute marks the lanes whose front packets are about to be routed. It gains those that have a
 * new one. */
static void
discard (IcnSim *self, guint8 *reroute)
{
  const guint n_slots = self->packets.length;
  g_autofree guint8 *doomed = g_new0 (guint8, n_slots + 1);
  guint32 *const waiting = self->waiting.items;
  guint n_waiting = 0;

  for (guint i = 0; i < self->doomed.length; i++)
    doomed[icn_list_get_index (&self->doomed, i)] = TRUE;
  self->doomed.length = 0;
  for (guint i = 0; i < self->waiting.length; i++)
    if (!doomed[self->lanes[waiting[i]].front] && !reroute[waiting[i]])
      waiting[n_waiting++] = waiting[i];
  self->waiting.length = n_waiting;

  clear_links (self, doomed);
  for (guint32 lane = 0; lane < self->n_input_lanes; lane++)
    if (self->lanes[lane].front != ICN_NONE)
      reroute[lane] |= (guint8) clear_buffer (self, lane, doomed);
  clear_sources (self, doomed);
  for (guint32 slot = 0; slot < n_slots; slot++)
    {
      IcnPacket *packet = icn_sim_packet (self, slot);

      if (!doomed[slot])
        continue;
      if (packet->n_absorbed > 0)
        self->sources[packet->store].n_stored_flits -= packet->n_absorbed;
      packet->n_absorbed = 0;
      icn_sim_count_loss (self, slot);
    }
}

static void
route_fronts (IcnSim *self, const guint8 *reroute, guint32 cycle)
{
  for (guint32 lane = 0; lane < self->n_input_lanes; lane++)
    if (reroute[lane] && self->lanes[lane].front != ICN_NONE)
      icn_sim_route_front (self, lane, cycle);
}

void
icn_sim_discard_doomed (IcnSim *self)
{
  g_autofree guint8 *reroute = g_new0 (guint8, self->n_input_lanes);

  discard (self, reroute);
  route_fronts (self, reroute, self->cycle + 1);
}

/* A packet is lost if a flit is on a failed channel or in a failed router, or if it is cut in two.
 */
static void
doom_in_buffer (IcnSim *self, guint32 lane)
{
  const IcnNetwork *network = self->config.network;
  const IcnLane *buffer = &self->lanes[lane];
  const guint32 router = network->channels[buffer->channel].to;

  if (buffer->target != ICN_NONE && self->routing->failed[self->lanes[buffer->target].channel])
    icn_sim_doom (self, buffer->front, ICN_LOST_FAULT);
  if (!self->routing->failed_routers[router])
    return;
  for (IcnTenant tenant = icn_sim_first_tenant (self, lane); tenant.slot != ICN_NONE;
       tenant = icn_sim_next_tenant (self, tenant))
    icn_sim_doom (self, tenant.slot, ICN_LOST_FAULT);
}

static void
doom_elsewhere (IcnSim *self)
{
  const guint8 *failed = self->routing->failed;

  for (guint i = 0; i <= self->wheel_mask; i++)
    for (guint k = 0; k < self->wheel[i].arrivals.length; k++)
      {
        const IcnArrival *arrival = (const IcnArrival *) self->wheel[i].arrivals.items + k;

        if (failed[self->lanes[arrival->lane].channel])
          icn_sim_doom (self, arrival->packet, ICN_LOST_FAULT);
      }
  for (guint i = 0; i < self->busy_sources.length; i++)
    {
      const guint32 terminal = icn_list_get_index (&self->busy_sources, i);
      const IcnSource *source = &self->sources[terminal];

      if (failed[source->channel]
          || (source->next_flit == 0 && !source->from_store
              && !icn_routing_reaches (self->routing, terminal,
                                       icn_sim_packet (self, source->packet)->destination,
                                       self->candidates)))
        icn_sim_doom (self, source->packet, ICN_LOST_FAULT);
    }
}

static void
mark_restart (IcnSim *self, guint32 slot, guint32 lane)
{
  const IcnChannel *channel = &self->config.network->channels[self->lanes[lane].channel];
  IcnPacket *packet = icn_sim_packet (self, slot);

  if (channel->link == ICN_NONE)
    return;
  packet->restarts = TRUE;
  /* A probe cannot be stored, and the old routes and the new must not mix. */
  if (packet->has_probe)
    icn_sim_doom (self, slot, ICN_LOST_FAULT);
}

/* Routes that were each safe can deadlock together. So every head that is on its way by the old
 * ones goes into the store of its next router, which never blocks, and starts afresh from there. */
static void
restart_packets (IcnSim *self)
{
  for (guint32 slot = 0; slot < self->packets.length; slot++)
    {
      IcnPacket *packet = icn_sim_packet (self, slot);

      packet->turn_from = ICN_NONE;
      packet->state = packet->next_state = 0;
      if (packet->status == ICN_PACKET_TRAVELLING)
        packet->first_pin = ICN_NONE;
    }
  for (guint i = 0; i <= self->wheel_mask; i++)
    for (guint k = 0; k < self->wheel[i].arrivals.length; k++)
      {
        const IcnArrival *arrival = (const IcnArrival *) self->wheel[i].arrivals.items + k;

        if (arrival->flit == 0)
          mark_restart (self, arrival->packet, arrival->lane);
      }
  for (guint32 lane = 0; lane < self->n_input_lanes; lane++)
    {
      gboolean has_head = self->lanes[lane].next_flit == 0;

      for (IcnTenant tenant = icn_sim_first_tenant (self, lane); tenant.slot != ICN_NONE;
           tenant = icn_sim_next_tenant (self, tenant), has_head = TRUE)
        if (has_head)
          mark_restart (self, tenant.slot, lane);
    }
}

/* Whether the hop that the head at the front of @lane is after has been struck out. */
static gboolean
must_think_again (const IcnSim *self, guint32 lane)
{
  const IcnLane *buffer = &self->lanes[lane];
  const IcnPacket *packet = icn_sim_packet (self, buffer->front);
  const IcnCandidate hop = { .channel = packet->next_channel,
                             .state = packet->next_state,
                             .vcs = buffer->target != ICN_NONE ? (guint64) 1 << icn_lane_get_vc (
                                                                     self->n_vcs, buffer->target)
                                                               : packet->allowed_vcs };

  return self->routing->kind->recomputes || hop.channel == ICN_NONE
         || icn_dead_ends_keep_vcs (self->routing, packet->destination, &hop) != hop.vcs;
}

void
icn_sim_suffer_faults (IcnSim *self)
{
  g_autofree guint8 *reroute = g_new0 (guint8, self->n_input_lanes);

  self->routing = self->routing->next;
  if (self->routing->kind->recomputes)
    restart_packets (self);
  for (guint32 lane = 0; lane < self->n_input_lanes; lane++)
    {
      IcnLane *buffer = &self->lanes[lane];

      if (buffer->front == ICN_NONE)
        continue;

      if (buffer->next_flit == 0 && must_think_again (self, lane))
        {
          release_target (self, lane);
          reroute[lane] = TRUE;
        }
      doom_in_buffer (self, lane);
    }
  doom_elsewhere (self);
  discard (self, reroute);
  route_fronts (self, reroute, self->cycle);
}
