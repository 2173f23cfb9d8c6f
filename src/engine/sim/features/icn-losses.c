#include "engine/sim/features/icn-losses.h"

#include "engine/sim/icn-sim-private.h"

void
icn_losses_doom (IcnSim *sim, guint32 slot, IcnLossCause cause)
{
  icn_sim_packet (sim, slot)->loss = cause & 0xf;
  icn_list_add_index (&sim->doomed, slot);
}

static void
clear_links (IcnSim *sim, const guint8 *doomed)
{
  for (guint i = 0; i <= sim->wheel_mask; i++)
    {
      IcnArrival *arrivals = sim->wheel[i].arrivals.items;
      guint n_kept = 0;

      for (guint k = 0; k < sim->wheel[i].arrivals.length; k++)
        if (doomed[arrivals[k].packet])
          sim->credits[arrivals[k].lane]++;
        else
          arrivals[n_kept++] = arrivals[k];
      sim->wheel[i].arrivals.length = n_kept;
    }
}

/* Returns whether another packet has come to the front. */
static gboolean
clear_buffer (IcnSim *sim, guint32 lane, const guint8 *doomed)
{
  IcnLane *buffer = &sim->lanes[lane];
  const guint32 front = buffer->front;
  guint32 *link = &buffer->front;

  for (IcnOccupant occupant = icn_sim_first_occupant (sim, lane), next; occupant.slot != ICN_NONE;
       occupant = next)
    {
      next = icn_sim_next_occupant (sim, occupant);
      if (!doomed[occupant.slot])
        {
          buffer->back = occupant.slot;
          link = &icn_sim_packet (sim, occupant.slot)->behind;
          continue;
        }
      *link = next.slot;
      icn_sim_set_flit_count (sim, lane, buffer->n_flits - occupant.n_flits);
      sim->credits[lane] += (guint16) occupant.n_flits;
    }
  if (!doomed[front])
    return FALSE;
  if (buffer->target != ICN_NONE)
    icn_sim_release_target (sim, lane);
  return buffer->front != ICN_NONE;
}

static void
clear_sources (IcnSim *sim, const guint8 *doomed)
{
  guint32 *const busy = sim->busy_sources.items;
  guint n_busy = 0;

  for (guint i = 0; i < sim->busy_sources.length; i++)
    {
      IcnSource *source = &sim->sources[busy[i]];

      if (doomed[source->packet])
        {
          if (source->next_flit > 0)
            icn_sim_free_lane (sim, source->channel, source->lane);
          if (source->from_store)
            icn_stores_remove_flits (&sim->stores, busy[i],
                                     icn_sim_packet (sim, source->packet)->n_flits
                                         - source->next_flit);
          icn_sim_take_next_packet (sim, busy[i]);
        }
      if (source->packet != ICN_NONE)
        busy[n_busy++] = busy[i];
    }
  sim->busy_sources.length = n_busy;
}

/* @reroute marks the lanes whose front packets are about to be routed. Lanes that get a new front
 * packet are added to it. */
static void
discard (IcnSim *sim, guint8 *reroute)
{
  const guint n_slots = sim->packets.length;
  g_autofree guint8 *doomed = g_new0 (guint8, n_slots + 1);
  guint32 *const waiting = sim->waiting.items;
  guint n_waiting = 0;

  for (guint i = 0; i < sim->doomed.length; i++)
    doomed[icn_list_get_index (&sim->doomed, i)] = TRUE;
  sim->doomed.length = 0;
  for (guint i = 0; i < sim->waiting.length; i++)
    if (!doomed[sim->lanes[waiting[i]].front] && !reroute[waiting[i]])
      waiting[n_waiting++] = waiting[i];
  sim->waiting.length = n_waiting;

  clear_links (sim, doomed);
  for (guint32 lane = 0; lane < sim->n_input_lanes; lane++)
    if (sim->lanes[lane].front != ICN_NONE)
      reroute[lane] |= (guint8) clear_buffer (sim, lane, doomed);
  clear_sources (sim, doomed);
  for (guint32 slot = 0; slot < n_slots; slot++)
    {
      IcnPacket *packet = icn_sim_packet (sim, slot);

      if (!doomed[slot])
        continue;
      if (packet->n_absorbed > 0)
        icn_stores_remove_flits (&sim->stores, packet->store, packet->n_absorbed);
      packet->n_absorbed = 0;
      icn_sim_count_loss (sim, slot);
    }
}

void
icn_losses_discard (IcnSim *sim, guint8 *reroute, guint32 cycle)
{
  g_autofree guint8 *unmarked = reroute == NULL ? g_new0 (guint8, sim->n_input_lanes) : NULL;
  guint8 *marks = reroute != NULL ? reroute : unmarked;

  discard (sim, marks);
  for (guint32 lane = 0; lane < sim->n_input_lanes; lane++)
    if (marks[lane] && sim->lanes[lane].front != ICN_NONE)
      icn_sim_route_front (sim, lane, cycle);
}
