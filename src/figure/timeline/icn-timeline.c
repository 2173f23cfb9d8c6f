#include "figure/timeline/icn-timeline.h"

#define MAX_CYCLES 128
#define MAX_LARGE_NETWORK_CYCLES 48
#define LARGE_NETWORK_CHANNELS 4000
#define MAX_CROWDED_CYCLES 12
#define CROWD_PACKETS 50000 /* on their way, with which one cycle of the replay takes a second */
#define MAX_SCRIPTED_PACKETS 40
#define MAX_RANDOM_PACKETS 8
#define MAX_ROWS_A_PACKET 16 /* a longer packet shows its first flits and its tail */
#define LINGER_CYCLES 3      /* for which a random packet keeps its rows after it has arrived */

static void
clear_row (gpointer data)
{
  g_free (((IcnTimelineRow *) data)->cells);
}

static gint
compare_serials (gconstpointer a, gconstpointer b)
{
  const guint64 first = ((const IcnPacket *) a)->serial;
  const guint64 second = ((const IcnPacket *) b)->serial;

  return (first > second) - (first < second);
}

static GArray *
choose_packets (IcnTimeline *self, const IcnSim *sim, guint32 earliest, const IcnTarget *selection)
{
  const guint n_scripted = self->setup->traffic->script->len;
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (IcnPacket));
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (IcnPacket));
  guint counts[2] = { 0, 0 };

  for (guint32 slot = 0; slot < icn_sim_count_packet_slots (sim); slot++)
    {
      const IcnPacket *packet = icn_sim_get_packet (sim, slot);
      const gboolean selected =
          selection->kind == ICN_TARGET_FLIT && selection->id == packet->serial;
      const gboolean recent =
          selected || slot < n_scripted
              ? packet->delivered_cycle >= earliest
              : packet->delivered_cycle + LINGER_CYCLES >= icn_sim_get_cycle (sim);

      if (packet->status == ICN_PACKET_QUEUED || packet->status == ICN_PACKET_TRAVELLING
          || ((packet->status == ICN_PACKET_DELIVERED || packet->status == ICN_PACKET_LOST)
              && recent))
        g_array_append_vals (selected && slot >= n_scripted ? chosen : candidates, packet, 1);
    }
  g_array_sort (candidates, compare_serials);
  self->n_left_out = icn_tally_count_pending (icn_sim_get_total (sim));
  for (guint i = 0; i < candidates->len; i++)
    {
      const IcnPacket *packet = &g_array_index (candidates, IcnPacket, i);
      const gboolean scripted = packet->serial < n_scripted;

      if (counts[scripted]++ < (scripted ? MAX_SCRIPTED_PACKETS : MAX_RANDOM_PACKETS))
        g_array_append_vals (chosen, packet, 1);
    }
  for (guint i = 0; i < chosen->len; i++)
    self->n_left_out -= g_array_index (chosen, IcnPacket, i).status < ICN_PACKET_DELIVERED;
  return chosen;
}

/* Each cell is "queued" until an event says otherwise. */
static void
add_rows (IcnTimeline *self, const IcnPacket *packet)
{
  const guint n_rows = MIN (packet->n_flits, MAX_ROWS_A_PACKET);

  for (guint i = 0; i < n_rows; i++)
    {
      const IcnTimelineRow row = { .packet = *packet,
                                   .flit = i + 1 == n_rows ? packet->n_flits - 1U : i,
                                   .begins_packet = i == 0,
                                   .cells = g_new0 (IcnCell, self->n_cycles) };

      for (guint k = 0; k < self->n_cycles; k++)
        row.cells[k].kind =
            self->first_cycle + k >= packet->created_cycle ? ICN_CELL_QUEUED : ICN_CELL_EMPTY;
      g_array_append_val (self->rows, row);
    }
}

static void
set_cells (const IcnTimeline *self, const IcnTimelineRow *row, guint64 from, guint64 until,
           IcnCell cell)
{
  for (guint64 cycle = MAX (from, self->first_cycle);
       cycle < until && cycle < (guint64) self->first_cycle + self->n_cycles; cycle++)
    row->cells[cycle - self->first_cycle] = cell;
}

static void
record_event (const IcnTimeline *self, const IcnTimelineRow *row, const IcnEvent *event)
{
  const IcnSimConfig *config = &self->setup->config;
  const guint64 cycle = event->cycle;

  if (event->kind != ICN_EVENT_INJECT && event->kind != ICN_EVENT_SWITCH)
    {
      set_cells (self, row, cycle, cycle + 1, (IcnCell){ ICN_CELL_EVENT, *event });
      return;
    }

  const guint32 channel = icn_lane_get_channel (config->routing->n_vcs, event->target);
  const guint delay = icn_router_model_get_flit_delay (&config->router, config->network, channel);
  if (event->kind == ICN_EVENT_INJECT && delay == 0)
    return;
  if (channel >= config->network->n_inputs && !event->absorbed)
    {
      set_cells (self, row, cycle, G_MAXUINT64, (IcnCell){ .kind = ICN_CELL_EMPTY });
      set_cells (self, row, cycle + delay, cycle + delay + 1,
                 (IcnCell){ ICN_CELL_ARRIVED, *event });
    }
  set_cells (self, row, cycle, cycle + delay, (IcnCell){ ICN_CELL_LINK, *event });
  if (event->kind == ICN_EVENT_SWITCH)
    set_cells (self, row, cycle, cycle + config->router.switch_cycles,
               (IcnCell){ ICN_CELL_TRAVERSE, *event });
  if (delay > 0 || event->absorbed)
    set_cells (self, row, cycle, cycle + 1, (IcnCell){ ICN_CELL_EVENT, *event });
}

/* Blanks the rows of flits that had left their last router before the replay begins. */
static void
blank_departed_flits (const IcnTimeline *self, const IcnSim *sim)
{
  g_autoptr (GArray) places = icn_sim_list_places (sim);
  const IcnSimConfig *config = icn_sim_get_config (sim);
  guint n_departed = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const IcnTimelineRow *row = &g_array_index (self->rows, IcnTimelineRow, i);

      if (row->begins_packet)
        {
          n_departed = row->packet.n_stores == 0 && row->packet.status != ICN_PACKET_QUEUED
                               && row->packet.injected_cycle < icn_sim_get_cycle (sim)
                           ? row->packet.n_flits
                           : 0;
          for (guint k = 0; k < places->len && n_departed > 0; k++)
            {
              const IcnPlace *place = &g_array_index (places, IcnPlace, k);

              if (place->serial == row->packet.serial
                  && icn_lane_get_channel (config->routing->n_vcs, place->lane)
                         < config->network->n_inputs)
                n_departed = MIN (n_departed, place->flit);
            }
        }
      if (row->flit < n_departed)
        set_cells (self, row, 0, G_MAXUINT64, (IcnCell){ .kind = ICN_CELL_EMPTY });
    }
}

/* Beginning a little early catches the flits that are on links in the first cycle. */
static guint32
find_replay_start (const IcnTimeline *self)
{
  return self->first_cycle - MIN (self->first_cycle, self->setup->config.router.round_trip_cycles);
}

static void
replay (const IcnTimeline *self, IcnSim *sim, GCancellable *cancellable)
{
  const guint32 start = find_replay_start (self);
  const guint32 end = self->first_cycle + self->n_cycles;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  g_autoptr (GHashTable) first_rows = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < self->rows->len; i++)
    {
      IcnTimelineRow *row = &g_array_index (self->rows, IcnTimelineRow, i);

      if (row->begins_packet)
        g_hash_table_insert (first_rows, &row->packet.serial, row);
    }
  while (icn_sim_get_cycle (sim) < start && !icn_sim_is_finished (sim)
         && !g_cancellable_is_cancelled (cancellable))
    icn_sim_advance (sim, MIN (icn_sim_find_next_busy_cycle (sim), start - 1) + 1);
  blank_departed_flits (self, sim);
  for (guint32 cycle = start; cycle < end && !g_cancellable_is_cancelled (cancellable); cycle++)
    {
      g_array_set_size (events, 0);
      icn_sim_step_observed (sim, events);
      for (guint i = 0; i < events->len; i++)
        {
          const IcnEvent *event = &g_array_index (events, IcnEvent, i);
          const IcnTimelineRow *row = g_hash_table_lookup (first_rows, &event->serial);

          if (row != NULL && row[MIN (event->flit, MAX_ROWS_A_PACKET - 1)].flit == event->flit)
            record_event (self, &row[MIN (event->flit, MAX_ROWS_A_PACKET - 1)], event);
        }
    }
}

/* The rows of a lost packet end where it was removed, except for flits that had arrived. */
static void
mark_losses (const IcnTimeline *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const IcnTimelineRow *row = &g_array_index (self->rows, IcnTimelineRow, i);
      const guint32 cycle = row->packet.delivered_cycle;

      if (row->packet.status != ICN_PACKET_LOST)
        continue;

      const IcnCellKind kind = row->cells[cycle - self->first_cycle].kind;

      set_cells (self, row, cycle + 1, G_MAXUINT64, (IcnCell){ .kind = ICN_CELL_EMPTY });
      if (kind != ICN_CELL_EMPTY && kind != ICN_CELL_ARRIVED)
        set_cells (self, row, cycle, cycle + 1, (IcnCell){ .kind = ICN_CELL_LOST });
    }
}

static guint
choose_max_cycles (const IcnMoment *moment)
{
  if (!icn_timeline_is_slow (moment->setup))
    return MAX_CYCLES;
  return icn_tally_count_pending (icn_sim_get_total (moment->sim)) < CROWD_PACKETS
             ? MAX_LARGE_NETWORK_CYCLES
             : MAX_CROWDED_CYCLES;
}

IcnTimeline *
icn_timeline_begin (const IcnMoment *moment, const IcnTarget *selection)
{
  const guint32 now = icn_sim_get_cycle (moment->sim);
  const guint32 earliest = now - MIN (now, choose_max_cycles (moment) - 1);
  IcnTimeline *self = g_new0 (IcnTimeline, 1);

  self->setup = moment->setup;
  self->cell_width = icn_timeline_measure_cell (moment->setup);
  self->rows = g_array_new (FALSE, FALSE, sizeof (IcnTimelineRow));
  g_array_set_clear_func (self->rows, clear_row);
  if (moment->setup->traffic->workload != NULL && selection->kind != ICN_TARGET_FLIT)
    {
      self->gantt = icn_gantt_new (moment);
      return self;
    }

  g_autoptr (GArray) packets = choose_packets (self, moment->sim, earliest, selection);
  self->first_cycle = now;
  for (guint i = 0; i < packets->len; i++)
    self->first_cycle = MIN (self->first_cycle,
                             MAX (g_array_index (packets, IcnPacket, i).created_cycle, earliest));
  self->n_cycles = now - self->first_cycle + 1;
  for (guint i = 0; i < packets->len; i++)
    {
      add_rows (self, &g_array_index (packets, IcnPacket, i));
      if (selection->kind == ICN_TARGET_FLIT
          && selection->id == g_array_index (packets, IcnPacket, i).serial)
        self->selection_end = self->rows->len;
    }
  if (self->rows->len > 0)
    self->replay = icn_history_copy_checkpoint (moment->history, find_replay_start (self));
  return self;
}

gboolean
icn_timeline_is_slow (const IcnSetup *setup)
{
  return setup->network->n_channels >= LARGE_NETWORK_CHANNELS;
}

gboolean
icn_timeline_complete (IcnTimeline *self, GCancellable *cancellable)
{
  g_autoptr (IcnSim) sim = g_steal_pointer (&self->replay);

  if (sim != NULL)
    replay (self, sim, cancellable);
  mark_losses (self);
  return !g_cancellable_is_cancelled (cancellable);
}

IcnTimeline *
icn_timeline_new (const IcnMoment *moment, const IcnTarget *selection)
{
  IcnTimeline *self = icn_timeline_begin (moment, selection);

  icn_timeline_complete (self, NULL);
  return self;
}

void
icn_timeline_free (IcnTimeline *self)
{
  g_array_unref (self->rows);
  g_clear_pointer (&self->replay, icn_sim_free);
  g_clear_pointer (&self->gantt, icn_gantt_free);
  g_free (self);
}
