/* Faults that occur during a run. Each puts the next routing in force, and destroys the packets
 * that it hits. */

#include "engine/routing/icn-dead-ends.h"
#include "engine/sim/icn-sim-private.h"

/* A packet is lost if it has a flit in a failed channel or router, or is cut in two. */
static void
doom_in_buffer (IcnSim *sim, guint32 lane)
{
  const IcnNetwork *network = sim->config.network;
  const IcnLane *buffer = &sim->lanes[lane];
  const guint32 router = network->channels[buffer->channel].to;

  if (buffer->target != ICN_NONE && sim->routing->failed[sim->lanes[buffer->target].channel])
    icn_losses_doom (sim, buffer->front, ICN_LOST_FAULT);
  if (!sim->routing->failed_routers[router])
    return;
  for (IcnOccupant occupant = icn_sim_first_occupant (sim, lane); occupant.slot != ICN_NONE;
       occupant = icn_sim_next_occupant (sim, occupant))
    icn_losses_doom (sim, occupant.slot, ICN_LOST_FAULT);
}

static void
doom_elsewhere (IcnSim *sim)
{
  const guint8 *failed = sim->routing->failed;

  for (guint i = 0; i <= sim->wheel_mask; i++)
    for (guint k = 0; k < sim->wheel[i].arrivals.length; k++)
      {
        const IcnArrival *arrival = (const IcnArrival *) sim->wheel[i].arrivals.items + k;

        if (failed[sim->lanes[arrival->lane].channel])
          icn_losses_doom (sim, arrival->packet, ICN_LOST_FAULT);
      }
  for (guint i = 0; i < sim->busy_sources.length; i++)
    {
      const guint32 terminal = icn_list_get_index (&sim->busy_sources, i);
      const IcnSource *source = &sim->sources[terminal];

      if (failed[source->channel]
          || (source->next_flit == 0 && !source->from_store
              && !icn_routing_reaches (sim->routing, terminal,
                                       icn_sim_packet (sim, source->packet)->destination,
                                       sim->candidates)))
        icn_losses_doom (sim, source->packet, ICN_LOST_FAULT);
    }
}

static void
mark_restart (IcnSim *sim, guint32 slot, guint32 lane)
{
  const IcnChannel *channel = &sim->config.network->channels[sim->lanes[lane].channel];
  IcnPacket *packet = icn_sim_packet (sim, slot);

  if (channel->link == ICN_NONE)
    return;
  packet->restarts = TRUE;
  /* A probe cannot be stored, and the old routes and the new must not mix. */
  if (packet->has_probe)
    icn_losses_doom (sim, slot, ICN_LOST_FAULT);
}

/* Two routings that are each safe can deadlock together. So every head that is following the old
 * routes goes into the store of its next router, which never blocks, and starts again from
 * there. */
static void
restart_packets (IcnSim *sim)
{
  for (guint32 slot = 0; slot < sim->packets.length; slot++)
    {
      IcnPacket *packet = icn_sim_packet (sim, slot);

      packet->turn_from = ICN_NONE;
      packet->state = packet->next_state = 0;
      if (packet->status == ICN_PACKET_TRAVELLING)
        packet->first_pin = ICN_NONE;
    }
  for (guint i = 0; i <= sim->wheel_mask; i++)
    for (guint k = 0; k < sim->wheel[i].arrivals.length; k++)
      {
        const IcnArrival *arrival = (const IcnArrival *) sim->wheel[i].arrivals.items + k;

        if (arrival->flit == 0)
          mark_restart (sim, arrival->packet, arrival->lane);
      }
  for (guint32 lane = 0; lane < sim->n_input_lanes; lane++)
    {
      gboolean has_head = sim->lanes[lane].next_flit == 0;

      for (IcnOccupant occupant = icn_sim_first_occupant (sim, lane); occupant.slot != ICN_NONE;
           occupant = icn_sim_next_occupant (sim, occupant), has_head = TRUE)
        if (has_head)
          mark_restart (sim, occupant.slot, lane);
    }
}

/* Whether a fault has removed the hop that the head at the front of @lane wants. */
static gboolean
needs_new_hop (const IcnSim *sim, guint32 lane)
{
  const IcnLane *buffer = &sim->lanes[lane];
  const IcnPacket *packet = icn_sim_packet (sim, buffer->front);
  const IcnCandidate hop = { .channel = packet->next_channel,
                             .state = packet->next_state,
                             .vcs = buffer->target != ICN_NONE ? (guint64) 1 << icn_lane_get_vc (
                                                                     sim->n_vcs, buffer->target)
                                                               : packet->allowed_vcs };

  return sim->routing->kind->recomputes || hop.channel == ICN_NONE
         || icn_dead_ends_keep_vcs (sim->routing, packet->destination, &hop) != hop.vcs;
}

static void
apply_faults (IcnSim *sim)
{
  g_autofree guint8 *reroute = g_new0 (guint8, sim->n_input_lanes);

  sim->routing = sim->routing->next;
  ICN_FEATURES_CALL (sim->features, change_routing, sim);
  if (sim->routing->kind->recomputes)
    restart_packets (sim);
  for (guint32 lane = 0; lane < sim->n_input_lanes; lane++)
    {
      IcnLane *buffer = &sim->lanes[lane];

      if (buffer->front == ICN_NONE)
        continue;

      if (buffer->next_flit == 0 && needs_new_hop (sim, lane))
        {
          if (buffer->target != ICN_NONE)
            icn_sim_release_target (sim, lane);
          reroute[lane] = TRUE;
        }
      doom_in_buffer (sim, lane);
    }
  doom_elsewhere (sim);
  icn_losses_discard (sim, reroute, sim->cycle);
}

static void
apply_due_faults (IcnSim *sim)
{
  while (icn_sim_find_next_fault (sim) <= sim->cycle)
    apply_faults (sim);
}

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->routing->next != NULL;
}

const IcnFeature icn_feature_faults = {
  .is_used = is_used,
  .optimisations = ICN_OPTIMISATION_FAST_PATH | ICN_OPTIMISATION_PLAIN_ADMISSION,
  .begin_cycle = apply_due_faults,
};
