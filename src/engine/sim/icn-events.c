/* The phases do not record events. Events are deduced from the state before and after each
 * phase. */
#include "engine/sim/icn-events.h"

#include "engine/sim/icn-places.h"
#include "engine/sim/icn-sim-private.h"

static guint64
get_serial (const IcnSim *self, guint32 slot)
{
  return slot == ICN_NONE ? ICN_NO_PACKET : icn_sim_packet (self, slot)->serial;
}

static void
observe_injection (IcnSim *self, GArray *events)
{
  const guint first = events->len;

  for (guint i = 0; i < self->busy_sources.length; i++)
    {
      const guint32 terminal = ((const guint32 *) self->busy_sources.items)[i];
      const IcnSource *source = &self->sources[terminal];
      /* Until the phase has run, the target is the terminal. */
      const IcnEvent event = { .serial = get_serial (self, source->packet),
                               .cycle = self->cycle,
                               .flit = source->next_flit,
                               .lane = ICN_NONE,
                               .target = terminal };

      g_array_append_val (events, event);
    }
  icn_sim_inject_flits (self);
  for (guint i = first; i < events->len; i++)
    {
      IcnEvent *event = &g_array_index (events, IcnEvent, i);
      const IcnSource *source = &self->sources[event->target];
      const gboolean stayed =
          get_serial (self, source->packet) == event->serial && source->next_flit == event->flit;

      const gboolean unheard =
          stayed && source->next_flit > 0
          && icn_circuit_awaits_ack (icn_sim_packet (self, source->packet), self->cycle);

      event->kind = unheard  ? ICN_EVENT_AWAIT_ACK
                    : stayed ? ICN_EVENT_SOURCE_FULL
                             : ICN_EVENT_INJECT;
      event->target = source->lane;
      event->blocker =
          stayed && !unheard ? get_serial (self, self->lanes[source->lane].front) : ICN_NO_PACKET;
    }
}

/* Says why a head would fail to get a VC. */
static void
judge_ways (const IcnSim *self, IcnEvent *event, GArray *ways)
{
  const guint room = icn_router_model_get_room_needed (&self->config.router,
                                                       self->lanes[event->lane].last_flit + 1U);

  g_array_set_size (ways, 0);
  icn_sim_list_ways (self, event->lane, self->candidates, ways);
  for (guint i = ways->len; i-- > 0;)
    {
      const IcnWay *way = &g_array_index (ways, IcnWay, i);

      event->target = way->lane;
      const guint credits = icn_sim_get_room (self, way->lane);
      const gboolean pooled = icn_sim_is_pooled (self, way->lane);
      const gboolean stopped = icn_on_off_stops_head (&self->on_off, way->lane);

      if (way->owner == ICN_NONE && !stopped && icn_sim_has_room (self, event->lane, way->lane))
        {
          event->kind = ICN_EVENT_LOST_VC;
          event->blocker = ICN_NO_PACKET;
          return;
        }
      event->kind = way->owner != ICN_NONE ? ICN_EVENT_VC_HELD
                    : stopped              ? ICN_EVENT_STOPPED
                    : credits >= room      ? (pooled ? ICN_EVENT_HELD_BACK : ICN_EVENT_NO_BUBBLE)
                    : pooled               ? ICN_EVENT_POOL_FULL
                                           : ICN_EVENT_NO_ROOM;
      event->blocker =
          get_serial (self, way->owner != ICN_NONE ? way->owner : self->lanes[way->lane].front);
    }
}

/* Adds an event for each buffer with a flit, as it will be if the flit wins nothing. */
static void
list_fronts (const IcnSim *self, GArray *events)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (IcnWay));

  for (guint32 lane = 0; lane < self->n_input_lanes; lane++)
    {
      const IcnLane *buffer = &self->lanes[lane];

      if (buffer->n_flits == 0)
        continue;

      IcnEvent event = { .serial = get_serial (self, buffer->front),
                         .blocker = ICN_NO_PACKET,
                         .cycle = self->cycle,
                         .flit = buffer->next_flit,
                         .lane = lane,
                         .target = buffer->target,
                         .kind = ICN_EVENT_ALLOCATE };
      if (buffer->target == ICN_NONE)
        {
          if (icn_sim_packet (self, buffer->front)->next_channel == ICN_NONE)
            event.kind = ICN_EVENT_DISCARD;
          else if (buffer->ready_cycle > self->cycle)
            event.kind = ICN_EVENT_ROUTE;
          else if (icn_sim_awaits_tail (self, lane))
            event.kind = ICN_EVENT_STORE;
          else
            judge_ways (self, &event, ways);
        }
      g_array_append_val (events, event);
    }
}

/* The bids that have just won a VC, as a list for each channel in the order of bidding.
 * A list is walked from bid first[channel] through next[], and ends with ICN_NONE. */
typedef struct
{
  guint32 *first, *next;
} Winners;

static Winners
list_vc_winners (const IcnSim *self)
{
  const IcnVcBid *bids = self->vc_bids.items;
  const guint32 n_channels = self->config.network->n_channels;
  const Winners winners = { g_new (guint32, n_channels), g_new (guint32, self->vc_bids.length) };

  for (guint32 channel = 0; channel < n_channels; channel++)
    winners.first[channel] = ICN_NONE;
  for (guint32 i = self->vc_bids.length; i-- > 0;)
    {
      const guint32 target = self->lanes[bids[i].lane].target;

      if (target == ICN_NONE)
        continue;
      winners.next[i] = winners.first[self->lanes[target].channel];
      winners.first[self->lanes[target].channel] = i;
    }
  return winners;
}

/* Names the head that has just won one of the VCs that the head of @event may take. */
static void
blame_vc_winner (const IcnSim *self, const Winners *winners, IcnEvent *event)
{
  const IcnPacket *packet = icn_sim_packet (self, self->lanes[event->lane].front);
  const IcnVcBid *bids = self->vc_bids.items;

  if (packet->next_channel >= self->config.network->n_channels)
    return;
  for (guint32 i = winners->first[packet->next_channel]; i != ICN_NONE; i = winners->next[i])
    {
      const IcnLane *rival = &self->lanes[bids[i].lane];

      if (packet->allowed_vcs >> icn_lane_get_vc (self->n_vcs, rival->target) & 1)
        {
          event->blocker = get_serial (self, rival->front);
          event->target = rival->target;
          return;
        }
    }
}

static void
judge_after_vc_allocation (const IcnSim *self, const Winners *winners, IcnEvent *event)
{
  const IcnLane *buffer = &self->lanes[event->lane];

  if (buffer->target == ICN_NONE)
    {
      if (event->kind == ICN_EVENT_LOST_VC)
        blame_vc_winner (self, winners, event);
      if (icn_router_model_drops (&self->config.router) && icn_event_is_stall (event))
        event->kind = ICN_EVENT_DROPPED;
      return;
    }
  event->target = buffer->target;
  event->absorbed =
      buffer->target >= self->n_input_lanes
      && self->config.network->channels[icn_lane_get_channel (self->n_vcs, buffer->target)].terminal
             != icn_sim_packet (self, buffer->front)->destination;
  event->blocker = ICN_NO_PACKET;
  if (buffer->ready_cycle > self->cycle)
    event->kind = ICN_EVENT_ALLOCATE;
  else if (icn_on_off_stops_flit (&self->on_off, buffer->target))
    {
      event->kind = ICN_EVENT_STOPPED;
      event->blocker = get_serial (self, self->lanes[buffer->target].front);
    }
  else if (self->credits[buffer->target] == 0)
    {
      const IcnLane *next = &self->lanes[buffer->target];

      event->kind = ICN_EVENT_NO_CREDIT;
      if (next->n_flits == self->config.router.buffer_flits)
        event->blocker = get_serial (self, next->front);
    }
}

static int
compare_lanes (const void *lane, const void *event)
{
  const guint32 first = *(const guint32 *) lane;
  const guint32 second = ((const IcnEvent *) event)->lane;

  return (first > second) - (first < second);
}

static IcnEvent *
find_event (IcnEvent *events, guint n_events, const IcnSwitchBid *bid)
{
  return bsearch (&bid->lane, events, n_events, sizeof *events, compare_lanes);
}

static void
judge_after_switch_allocation (const IcnSim *self, IcnEvent *events, guint n_events)
{
  const IcnSwitchBid *bids = self->switch_bids.items;

  for (guint i = 0; i < self->switch_bids.length; i++)
    {
      IcnEvent *event = find_event (events, n_events, &bids[i]);
      const IcnSwitchBid *rival = &bids[bids[i].rival];

      event->speculated = bids[i].speculative && bids[i].fate == ICN_BID_MOVED;
      if (bids[i].fate == ICN_BID_MOVED)
        event->kind = ICN_EVENT_SWITCH;
      else if (!bids[i].speculative)
        {
          /* An output stays idle if the input that it was granted to accepts another. */
          const IcnSwitchBid *loser =
              rival->inlet == bids[i].inlet && rival->fate == ICN_BID_LOST_INPUT ? rival : &bids[i];

          event->kind =
              loser->fate == ICN_BID_LOST_INPUT ? ICN_EVENT_LOST_INPUT : ICN_EVENT_LOST_OUTPUT;
          event->blocker = find_event (events, n_events, &bids[loser->rival])->serial;
        }
    }
}

void
icn_sim_step_observed (IcnSim *self, GArray *events)
{
  const gboolean fast = self->fast_path.is_taken;

  self->fast_path.is_taken = FALSE;
  observe_injection (self, events);

  const guint first = events->len;

  list_fronts (self, events);
  icn_sim_allocate_vcs (self);

  const Winners winners = list_vc_winners (self);

  for (guint i = first; i < events->len; i++)
    judge_after_vc_allocation (self, &winners, &g_array_index (events, IcnEvent, i));
  g_free (winners.first);
  g_free (winners.next);
  icn_sim_allocate_switches (self);
  if (events->len > first)
    judge_after_switch_allocation (self, &g_array_index (events, IcnEvent, first),
                                   events->len - first);
  icn_sim_end_cycle (self);
  self->fast_path.is_taken = fast;
}

GArray *
icn_sim_foresee_events (const IcnSim *self)
{
  g_autoptr (IcnSim) copy = icn_sim_copy (self);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));

  icn_sim_step_observed (copy, events);
  return events;
}
