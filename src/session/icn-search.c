#include "session/icn-search.h"

#include <stdlib.h>

#include "engine/sim/icn-ranks.h"

static int
compare_serials (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b)
         - (*(const guint64 *) a < *(const guint64 *) b);
}

/* Runs one cycle, and finds the oldest packet that begins to stall in it, if there is one. */
static void
look_for_stall (IcnSearch *self)
{
  g_autoptr (GArray) before = self->stalled;

  self->stalled = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_array_set_size (self->events, 0);
  icn_sim_step_observed (self->sim, self->events);
  for (guint i = 0; i < self->events->len; i++)
    {
      const IcnEvent *event = &g_array_index (self->events, IcnEvent, i);

      if (!icn_event_is_stall (event))
        continue;
      g_array_append_val (self->stalled, event->serial);
      if (!g_array_binary_search (before, &event->serial, compare_serials, NULL)
          && (!self->found || event->serial < self->serial
              || (event->serial == self->serial && event->flit < self->flit)))
        {
          self->found = TRUE;
          self->serial = event->serial;
          self->flit = event->flit;
        }
    }
  g_array_sort (self->stalled, compare_serials);
}

static void
look_for_delivery (IcnSearch *self)
{
  const guint64 delivered = icn_sim_get_total (self->sim)->delivered;

  icn_sim_step (self->sim);
  self->found = icn_sim_get_total (self->sim)->delivered > delivered;
  /* Choose the oldest of the packets that arrived in the latest cycle. */
  guint32 latest_cycle = 0;
  for (guint32 slot = 0; self->found && slot < icn_sim_count_packet_slots (self->sim); slot++)
    {
      const IcnPacket *packet = icn_sim_get_packet (self->sim, slot);

      if (packet->status != ICN_PACKET_DELIVERED || packet->delivered_cycle < latest_cycle)
        continue;
      self->serial = packet->delivered_cycle > latest_cycle ? packet->serial
                                                            : MIN (self->serial, packet->serial);
      latest_cycle = packet->delivered_cycle;
    }
}

/* It skips the cycles in which the ranks only compute. */
static void
look_for_round (IcnSearch *self, guint32 last_cycle)
{
  const guint32 round = icn_sim_get_ranks_tally (self->sim)->round;

  icn_sim_advance (self->sim,
                   CLAMP (icn_sim_find_next_busy_cycle (self->sim), self->cycle, last_cycle));
  self->cycle = icn_sim_get_cycle (self->sim);
  self->found = icn_sim_get_ranks_tally (self->sim)->round > round;
  if (self->found)
    self->cycle = MAX (self->cycle, icn_sim_get_round_end (self->sim, round));
}

IcnSearch *
icn_search_new (const IcnSim *sim, IcnGoal goal)
{
  IcnSearch *self = g_new0 (IcnSearch, 1);

  self->goal = goal;
  self->sim = icn_sim_copy (sim);
  self->cycle = icn_sim_get_cycle (sim);
  self->events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  self->stalled = g_array_new (FALSE, FALSE, sizeof (guint64));
  if (goal == ICN_GOAL_STALL)
    look_for_stall (self);
  /* A stall in the present cycle is not the next one. */
  self->found = FALSE;
  self->serial = ICN_NO_PACKET;
  return self;
}

void
icn_search_free (IcnSearch *self)
{
  icn_sim_free (self->sim);
  g_array_unref (self->events);
  g_array_unref (self->stalled);
  g_free (self);
}

void
icn_search_continue (IcnSearch *self, guint32 last_cycle, gint64 deadline_us)
{
  while (!self->found && self->cycle < last_cycle)
    {
      self->cycle++;
      if (self->goal == ICN_GOAL_STALL)
        look_for_stall (self);
      else if (self->goal == ICN_GOAL_ROUND)
        look_for_round (self, last_cycle);
      else
        look_for_delivery (self);
      if (icn_sim_is_finished (self->sim) || g_get_monotonic_time () > deadline_us)
        return;
    }
}
