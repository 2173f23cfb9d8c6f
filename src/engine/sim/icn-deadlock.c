#include "engine/sim/icn-deadlock.h"

#include <string.h>

#include "engine/base/icn-digraph.h"
#include "engine/sim/icn-places.h"
#include "engine/sim/icn-sim-private.h"

typedef struct
{
  guint32 head_lane; /* ICN_NONE if its head is in no buffer */
  guint32 ahead;     /* the packet before it in that buffer, or ICN_NONE */
  guint32 first_way, n_ways;
  gboolean stuck; /* until it is shown to have a way forward */
} Suspect;

typedef struct
{
  const IcnSim *sim;
  Suspect *suspects; /* by slot */
  guint16 *room;     /* by lane: its credits, and those on their way back */
  guint8 *closed;    /* by lane: its sender has heard "off", and no other signal is on its way */
  GArray *ways;      /* IcnWay */
} Search;

static void
clear_search (Search *search)
{
  g_free (search->suspects);
  g_free (search->room);
  g_free (search->closed);
  g_array_unref (search->ways);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static gboolean
is_stuck (const Search *search, guint32 slot)
{
  return slot != ICN_NONE && search->suspects[slot].stuck;
}

/* Returns the lane of the lowest of @vcs, on the channel of @lane. */
static guint32
get_first_lane_of (const IcnSim *sim, guint32 lane, guint64 vcs)
{
  return icn_lane_of (sim->n_vcs, sim->lanes[lane].channel, icn_lowest_bit (vcs));
}

/* A pool never gets back the slots of flits that are behind a stuck packet, or are part of one. */
static gboolean
pool_stays_full (const Search *search, guint32 lane, guint n_flits)
{
  const IcnSim *sim = search->sim;
  guint n_kept = 0;

  for (guint64 vcs = icn_pools_get_vcs (sim, lane); vcs != 0; vcs &= vcs - 1)
    {
      const IcnLane *buffer = &sim->lanes[get_first_lane_of (sim, lane, vcs)];

      n_kept += is_stuck (search, buffer->front) ? buffer->n_flits : 0;
    }
  return icn_sim_get_pool_flits (sim, lane) - n_kept < n_flits;
}

/* Whether the buffer of @lane will never have room for @n_flits. */
static gboolean
stays_full (const Search *search, guint32 lane, guint n_flits)
{
  if (icn_sim_is_pooled (search->sim, lane))
    return pool_stays_full (search, lane, n_flits);
  return (search->room[lane] < n_flits || search->closed[lane])
         && is_stuck (search, search->sim->lanes[lane].front);
}

static void
find_heads (Search *search)
{
  const IcnSim *sim = search->sim;

  for (guint32 lane = 0; lane < sim->n_input_lanes; lane++)
    {
      guint32 ahead = ICN_NONE;

      for (IcnOccupant occupant = icn_sim_first_occupant (sim, lane); occupant.slot != ICN_NONE;
           occupant = icn_sim_next_occupant (sim, occupant))
        {
          if (ahead != ICN_NONE || sim->lanes[lane].next_flit == 0)
            search->suspects[occupant.slot] =
                (Suspect){ .head_lane = lane, .ahead = ahead, .stuck = TRUE };
          ahead = occupant.slot;
        }
    }
}

static gboolean
lets_flit_in (const Search *search, guint32 lane)
{
  return search->room[lane] > 0 && (!search->closed[lane] || search->sim->on_off.stops_heads);
}

/* Clears the packets that have a flit on a link, or a flit with room ahead of it. A flit that goes
 * from a source to the router of the same node in zero cycles does not count, and nor does a flit
 * behind a probe. */
static void
clear_moving_packets (Search *search)
{
  const IcnSim *sim = search->sim;

  for (guint32 lane = 0; lane < sim->n_lanes; lane++)
    search->room[lane] = sim->credits[lane];
  icn_on_off_mark_closed (sim, search->closed);
  for (guint i = 0; i <= sim->wheel_mask; i++)
    {
      const IcnWheelSlot *due = &sim->wheel[i];

      for (guint k = 0; k < due->credits.length; k++)
        search->room[((const guint32 *) due->credits.items)[k]]++;
      for (guint k = 0; k < due->arrivals.length; k++)
        search->suspects[((const IcnArrival *) due->arrivals.items)[k].packet].stuck = FALSE;
    }
  for (guint32 lane = 0; lane < sim->n_input_lanes; lane++)
    {
      const IcnLane *buffer = &sim->lanes[lane];

      if (buffer->target != ICN_NONE && lets_flit_in (search, buffer->target)
          && (buffer->next_flit == 0 || !icn_sim_packet (sim, buffer->front)->has_probe))
        search->suspects[buffer->front].stuck = FALSE;
    }
  for (guint i = 0; i < sim->busy_sources.length; i++)
    {
      const IcnSource *source = &sim->sources[((const guint32 *) sim->busy_sources.items)[i]];

      if (search->room[source->lane] > 0
          && sim->outlets[sim->lanes[source->lane].channel].flit_delay > 0
          && !icn_sim_packet (sim, source->packet)->has_probe)
        search->suspects[source->packet].stuck = FALSE;
    }
}

static gboolean
has_way_forward (const Search *search, const Suspect *suspect)
{
  if (suspect->ahead != ICN_NONE)
    return !is_stuck (search, search->sim->lanes[suspect->head_lane].front);
  for (guint i = 0; i < suspect->n_ways; i++)
    {
      const IcnWay *way = &g_array_index (search->ways, IcnWay, suspect->first_way + i);

      if (!is_stuck (search, way->owner) && !stays_full (search, way->lane, way->room_needed))
        return TRUE;
    }
  return suspect->n_ways == 0; /* it is about to be discarded */
}

/* Lists, for each packet, the suspects that must be looked at again if it is cleared. */
typedef struct
{
  guint32 suspect, next;
} Watcher;

static void
watch (GArray *watchers, guint32 *first_watcher, guint32 watched, guint32 suspect)
{
  if (watched == ICN_NONE)
    return;

  const Watcher watcher = { suspect, first_watcher[watched] };
  first_watcher[watched] = watchers->len;
  g_array_append_val (watchers, watcher);
}

/* Finds the greatest set of stuck packets. Returns whether it has any. */
static gboolean
run_search (Search *search, const IcnSim *sim)
{
  const guint n_slots = sim->packets.length;
  g_autofree IcnCandidate *scratch = icn_routing_new_candidates (sim->config.routing);
  g_autofree guint32 *first_watcher = g_new (guint32, n_slots + 1);
  g_autoptr (GArray) watchers = g_array_new (FALSE, FALSE, sizeof (Watcher));
  g_autoptr (GArray) to_check = g_array_new (FALSE, FALSE, sizeof (guint32));

  *search = (Search){ sim, g_new0 (Suspect, n_slots + 1), g_new0 (guint16, sim->n_lanes),
                      g_new0 (guint8, sim->n_lanes), g_array_new (FALSE, FALSE, sizeof (IcnWay)) };
  memset (first_watcher, 0xff, n_slots * sizeof *first_watcher);
  if (icn_router_model_recovers (&sim->config.router))
    return FALSE; /* the token frees every head in the end */
  find_heads (search);
  clear_moving_packets (search);
  for (guint32 slot = 0; slot < n_slots; slot++)
    {
      Suspect *suspect = &search->suspects[slot];

      if (!suspect->stuck)
        continue;
      g_array_append_val (to_check, slot);
      suspect->first_way = search->ways->len;
      if (suspect->ahead == ICN_NONE)
        icn_sim_list_ways (sim, suspect->head_lane, scratch, search->ways);
      else
        watch (watchers, first_watcher, sim->lanes[suspect->head_lane].front, slot);
      suspect->n_ways = search->ways->len - suspect->first_way;
      for (guint i = suspect->first_way; i < search->ways->len; i++)
        {
          const IcnWay *way = &g_array_index (search->ways, IcnWay, i);

          watch (watchers, first_watcher, way->owner, slot);
          watch (watchers, first_watcher, sim->lanes[way->lane].front, slot);
          for (guint64 vcs = icn_pools_get_vcs (sim, way->lane); vcs != 0; vcs &= vcs - 1)
            watch (watchers, first_watcher,
                   sim->lanes[get_first_lane_of (sim, way->lane, vcs)].front, slot);
        }
    }

  guint n_stuck = to_check->len;
  for (guint i = 0; i < to_check->len; i++)
    {
      const guint32 slot = g_array_index (to_check, guint32, i);

      if (!is_stuck (search, slot) || !has_way_forward (search, &search->suspects[slot]))
        continue;
      search->suspects[slot].stuck = FALSE;
      n_stuck--;
      for (guint32 w = first_watcher[slot]; w != ICN_NONE;
           w = g_array_index (watchers, Watcher, w).next)
        g_array_append_val (to_check, g_array_index (watchers, Watcher, w).suspect);
    }
  return n_stuck > 0;
}

gboolean
icn_deadlock_exists (const IcnSim *sim)
{
  g_auto (Search) search = { NULL };

  return run_search (&search, sim);
}

guint32
icn_deadlock_find_next_look (const IcnSim *sim)
{
  const guint32 fault = icn_sim_find_next_fault (sim);

  return fault != ICN_NONE && sim->cycle + 1 < fault ? fault - 1 : fault;
}

void
icn_deadlock_step_to_first (IcnSim *sim)
{
  while (!icn_deadlock_exists (sim))
    icn_sim_step (sim);
}

/* Returns the last stuck packet before @end in the buffer of @lane, whose front is stuck. */
static guint32
find_last_stuck (const Search *search, guint32 lane, guint32 end)
{
  IcnOccupant occupant = icn_sim_first_occupant (search->sim, lane);
  guint32 last = occupant.slot;

  for (; occupant.slot != end && occupant.slot != ICN_NONE;
       occupant = icn_sim_next_occupant (search->sim, occupant))
    if (is_stuck (search, occupant.slot))
      last = occupant.slot;
  return last;
}

/* Returns @lane, or if no stuck packet is at its front, a lane of the same pool that has one. */
static guint32
find_stuck_lane (const Search *search, guint32 lane)
{
  const IcnSim *sim = search->sim;
  guint32 found = lane;

  for (guint64 vcs = icn_pools_get_vcs (sim, lane);
       vcs != 0 && !is_stuck (search, sim->lanes[found].front); vcs &= vcs - 1)
    found = get_first_lane_of (sim, lane, vcs);
  return found;
}

/* Returns the packet that blocks way number @index of the stuck packet in @slot, or that is ahead
 * of it in its buffer. */
static guint32
find_blocker (const Search *search, guint32 slot, guint index)
{
  const Suspect *suspect = &search->suspects[slot];

  if (suspect->ahead != ICN_NONE)
    return is_stuck (search, suspect->ahead) ? suspect->ahead
                                             : find_last_stuck (search, suspect->head_lane, slot);

  const IcnWay *way = &g_array_index (search->ways, IcnWay, suspect->first_way + index);
  return is_stuck (search, way->owner)
             ? way->owner
             : find_last_stuck (search, find_stuck_lane (search, way->lane), ICN_NONE);
}

static IcnDigraph *
build_wait_graph (const Search *search)
{
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint32 slot = 0; slot < search->sim->packets.length; slot++)
    for (guint i = 0; is_stuck (search, slot) && i < MAX (search->suspects[slot].n_ways, 1); i++)
      {
        const IcnArc arc = { slot, find_blocker (search, slot, i) };

        g_array_append_val (arcs, arc);
      }
  return icn_digraph_new (search->sim->packets.length, arcs);
}

static gboolean
has_unpinned_way (const Search *search, guint32 slot)
{
  const IcnSim *sim = search->sim;
  const IcnPacket *packet = icn_sim_packet (sim, slot);
  const guint32 lane = search->suspects[slot].head_lane;
  const IcnRouteQuery query = { icn_lane_get_channel (sim->n_vcs, lane),
                                icn_lane_get_vc (sim->n_vcs, lane), packet->destination,
                                packet->state };
  guint n_ways = 0;

  if (packet->first_pin == ICN_NONE || !sim->routing->adaptive
      || search->suspects[slot].ahead != ICN_NONE || sim->lanes[lane].target != ICN_NONE)
    return FALSE;

  g_autofree IcnCandidate *candidates = icn_routing_new_candidates (sim->routing);

  for (guint i = icn_routing_route (sim->routing, &query, candidates); i-- > 0;)
    n_ways += (guint) __builtin_popcountll (candidates[i].vcs);
  return n_ways > search->suspects[slot].n_ways;
}

static void
describe_circle (IcnDeadlock *self, const Search *search, const GArray *slots)
{
  for (guint i = 0; i < slots->len; i++)
    {
      const guint32 slot = g_array_index (slots, guint32, i);
      const guint32 next = g_array_index (slots, guint32, (i + 1) % slots->len);
      const Suspect *suspect = &search->suspects[slot];
      IcnWait wait = { .serial = icn_sim_packet (search->sim, slot)->serial,
                       .packet = slot,
                       .holds = suspect->head_lane,
                       .wants = ICN_NONE,
                       .blocker = icn_sim_packet (search->sim, next)->serial,
                       .n_ways = suspect->n_ways };

      for (guint way = suspect->n_ways; way-- > 0;)
        if (find_blocker (search, slot, way) == next)
          wait.wants = g_array_index (search->ways, IcnWay, suspect->first_way + way).lane;
      const guint32 owner =
          wait.wants != ICN_NONE ? icn_sim_get_owner (search->sim, wait.wants) : ICN_NONE;
      wait.pinned = has_unpinned_way (search, slot);
      wait.owns_holds = icn_sim_get_owner (search->sim, wait.holds) == slot;
      wait.owns_wants = owner == slot;
      wait.blocker_owns_wants = owner == next;
      g_array_append_val (self->circle, wait);
    }
  for (guint i = 0; i < slots->len; i++)
    {
      const IcnWait *wait = &g_array_index (self->circle, IcnWait, i);

      g_array_index (self->circle, IcnWait, (i + 1) % slots->len).keeps =
          wait->blocker_owns_wants ? wait->wants : ICN_NONE;
    }
}

static gboolean
source_is_stuck (const Search *search, const IcnSource *source)
{
  const IcnSim *sim = search->sim;
  const guint n_flits = icn_sim_packet (sim, source->packet)->n_flits;
  const guint32 first = icn_lane_of (sim->n_vcs, sim->lanes[source->lane].channel, 0);

  if (source->next_flit > 0 && icn_sim_packet (sim, source->packet)->has_probe)
    return is_stuck (search, source->packet);
  if (source->next_flit > 0)
    return stays_full (search, source->lane, n_flits - source->next_flit);
  for (guint vc = 0; vc < sim->n_vcs; vc++)
    if (!stays_full (search, first + vc,
                     MAX (icn_router_model_get_room_needed (&sim->config.router, n_flits), 1)))
      return FALSE;
  return TRUE;
}

static void
add_stuck_sources (IcnDeadlock *self, const Search *search)
{
  const IcnSim *sim = search->sim;

  for (guint i = 0; i < sim->busy_sources.length; i++)
    {
      const guint32 terminal = ((const guint32 *) sim->busy_sources.items)[i];
      const IcnSource *source = &sim->sources[terminal];

      if (!source_is_stuck (search, source))
        continue;
      self->n_behind += icn_sim_count_queued (sim, terminal);
      if (source->next_flit == 0)
        g_array_append_val (self->behind, source->packet);
      for (guint32 slot = source->first_listed; slot != ICN_NONE;
           slot = icn_sim_packet (sim, slot)->behind)
        g_array_append_val (self->behind, slot);
    }
}

static gint
compare_serials (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint64 first = icn_sim_packet (data, *(const guint32 *) a)->serial;
  const guint64 second = icn_sim_packet (data, *(const guint32 *) b)->serial;

  return (first > second) - (first < second);
}

IcnDeadlock *
icn_deadlock_find (const IcnSim *sim)
{
  g_auto (Search) search = { NULL };

  if (!run_search (&search, sim))
    return NULL;

  g_autoptr (IcnDigraph) graph = build_wait_graph (&search);
  IcnDeadlock *self = g_new0 (IcnDeadlock, 1);
  self->members = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->behind = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->circle = g_array_new (FALSE, FALSE, sizeof (IcnWait));
  for (guint32 slot = 0; slot < sim->packets.length; slot++)
    if (is_stuck (&search, slot))
      g_array_append_val (icn_digraph_is_on_cycle (graph, slot) ? self->members : self->behind,
                          slot);
  self->n_behind = self->behind->len;
  add_stuck_sources (self, &search);
  g_array_sort_with_data (self->members, compare_serials, (gpointer) sim);
  g_array_sort_with_data (self->behind, compare_serials, (gpointer) sim);

  /* Every stuck packet waits for another, so some of them do so in a circle. */
  g_autoptr (GArray) circle =
      icn_digraph_find_cycle (graph, g_array_index (self->members, guint32, 0));
  describe_circle (self, &search, circle);
  return self;
}

void
icn_deadlock_free (IcnDeadlock *self)
{
  g_array_unref (self->members);
  g_array_unref (self->behind);
  g_array_unref (self->circle);
  g_free (self);
}
