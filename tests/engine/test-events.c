/* What an event says of a flit is true of the state before its cycle, in every variant. */
#include "engine/sim/icn-events.h"
#include "icn-test-variants.h"

#define N_FLITS 3

typedef struct
{
  const IcnSim *before, *after;
  const IcnSimConfig *config;
  const GArray *events;
  guint n_vcs;
} Cycle;

static guint64
get_serial (const IcnSim *sim, guint32 slot)
{
  return slot == ICN_NONE ? ICN_NO_PACKET : icn_sim_get_packet (sim, slot)->serial;
}

static guint
get_room_needed (const Cycle *cycle)
{
  const IcnRouterModel *router = &cycle->config->router;

  if (router->vc_reuse == ICN_VC_REUSE_EMPTY)
    return router->buffer_flits;
  return router->switching == ICN_SWITCHING_WORMHOLE ? 0 : N_FLITS;
}

/* Checks that the head of @event may take its target, and counts the lanes that are open to it. */
static guint
count_open_lanes (const Cycle *cycle, const IcnEvent *event)
{
  const IcnRouting *routing = cycle->config->routing;
  const IcnPacket *packet =
      icn_sim_get_packet (cycle->before, icn_sim_find_packet (cycle->before, event->serial));
  const IcnRouteQuery query = { event->lane / cycle->n_vcs, event->lane % cycle->n_vcs,
                                packet->destination, packet->state };
  g_autofree IcnCandidate *candidates = icn_routing_new_candidates (routing);
  const guint n_candidates = icn_routing_route (routing, &query, candidates);
  gboolean allowed = FALSE;
  guint n_open = 0;

  g_assert_cmpuint (event->flit, ==, 0);
  for (guint i = 0; i < n_candidates; i++)
    for (guint vc = 0; vc < cycle->n_vcs; vc++)
      {
        const guint32 way = candidates[i].channel * cycle->n_vcs + vc;

        if ((candidates[i].vcs >> vc & 1) == 0
            || (!routing->adaptive
                && (candidates[i].channel != event->target / cycle->n_vcs
                    || (candidates[i].vcs >> event->target % cycle->n_vcs & 1) == 0)))
          continue;
        allowed |= way == event->target;
        n_open += icn_sim_get_owner (cycle->before, way) == ICN_NONE
                  && icn_sim_get_credits (cycle->before, way) >= get_room_needed (cycle);
      }
  g_assert_true (allowed);
  return n_open;
}

/* Returns what the blocker of @event did in the same router. */
static const IcnEvent *
find_rival (const Cycle *cycle, const IcnEvent *event)
{
  const IcnChannel *channels = cycle->config->network->channels;

  g_assert_true (event->blocker != ICN_NO_PACKET && event->blocker != event->serial);
  for (guint i = 0; i < cycle->events->len; i++)
    {
      const IcnEvent *rival = &g_array_index (cycle->events, IcnEvent, i);

      /* On a detour, a packet can be passing through one router twice. */
      const gboolean elsewhere = event->kind == ICN_EVENT_LOST_OUTPUT
                                 && !cycle->config->network->shared_medium
                                 && rival->target / cycle->n_vcs != event->target / cycle->n_vcs;

      if (rival->serial == event->blocker && rival->lane != ICN_NONE && !elsewhere
          && channels[rival->lane / cycle->n_vcs].to == channels[event->lane / cycle->n_vcs].to)
        return rival;
    }
  g_assert_not_reached ();
}

static void
check_full_source (const Cycle *cycle, const IcnEvent *event)
{
  const guint32 first = event->target / cycle->n_vcs * cycle->n_vcs;

  if (event->flit > 0)
    g_assert_cmpuint (icn_sim_get_credits (cycle->before, event->target), ==, 0);
  for (guint vc = 0; event->flit == 0 && vc < cycle->n_vcs; vc++)
    g_assert_cmpuint (icn_sim_get_credits (cycle->before, first + vc), <,
                      MAX (get_room_needed (cycle), 1));
}

static gboolean
has_speculated (const Cycle *cycle, const IcnEvent *event)
{
  return cycle->config->router.speculative
         && (event->kind == ICN_EVENT_ALLOCATE || event->kind == ICN_EVENT_LOST_VC);
}

static void
check_stall (const Cycle *cycle, const IcnEvent *event)
{
  const IcnLane *target = icn_sim_get_lane (cycle->before, event->target);
  const guint32 owner = icn_sim_get_owner (cycle->before, event->target);
  const guint credits = icn_sim_get_credits (cycle->before, event->target);
  const IcnEvent *rival = NULL;

  switch (event->kind)
    {
    case ICN_EVENT_VC_HELD:
      g_assert_cmpuint (count_open_lanes (cycle, event), ==, 0);
      g_assert_cmpuint (owner, !=, ICN_NONE);
      g_assert_cmpuint (event->blocker, ==, get_serial (cycle->before, owner));
      break;
    case ICN_EVENT_NO_ROOM:
      g_assert_cmpuint (count_open_lanes (cycle, event), ==, 0);
      g_assert_cmpuint (owner, ==, ICN_NONE);
      g_assert_cmpuint (event->blocker, ==, get_serial (cycle->before, target->front));
      break;
    case ICN_EVENT_LOST_VC:
      g_assert_cmpuint (count_open_lanes (cycle, event), >, 0);
      g_assert_cmpuint (owner, ==, ICN_NONE);
      g_assert_cmpuint (find_rival (cycle, event)->target, ==, event->target);
      break;
    case ICN_EVENT_NO_CREDIT:
      g_assert_cmpuint (credits, ==, 0);
      g_assert_cmpuint (event->blocker, ==,
                        target->n_flits == cycle->config->router.buffer_flits
                            ? get_serial (cycle->before, target->front)
                            : ICN_NO_PACKET);
      break;
    case ICN_EVENT_LOST_OUTPUT:
      rival = find_rival (cycle, event);
      g_assert_cmpuint (credits, >, 0);
      g_assert_true (rival->kind == ICN_EVENT_SWITCH || rival->kind == ICN_EVENT_LOST_INPUT
                     || has_speculated (cycle, rival));
      g_assert_true (cycle->config->network->shared_medium
                     || rival->target / cycle->n_vcs == target->channel);
      break;
    case ICN_EVENT_LOST_INPUT:
      rival = find_rival (cycle, event);
      g_assert_cmpuint (credits, >, 0);
      g_assert_true (rival->kind == ICN_EVENT_SWITCH || has_speculated (cycle, rival)
                     || (rival->kind == ICN_EVENT_LOST_OUTPUT
                         && cycle->config->router.switch_allocator == ICN_ALLOCATOR_INPUT_FIRST));
      g_assert_cmpuint (rival->lane / cycle->n_vcs, ==, event->lane / cycle->n_vcs);
      break;
    default:
      check_full_source (cycle, event);
    }
}

static void
check_cycle (const Cycle *cycle, guint *n_seen)
{
  const guint n_lanes = cycle->config->network->n_inputs * cycle->n_vcs;
  g_autofree guint *n_events = g_new0 (guint, n_lanes);

  for (guint i = 0; i < cycle->events->len; i++)
    {
      const IcnEvent *event = &g_array_index (cycle->events, IcnEvent, i);

      n_seen[event->kind]++;
      g_assert_cmpuint (event->cycle, ==, icn_sim_get_cycle (cycle->before));
      if (event->lane != ICN_NONE)
        g_assert_cmpuint (n_events[event->lane]++, ==, 0);
      if (icn_event_is_stall (event))
        check_stall (cycle, event);
      else if (event->kind == ICN_EVENT_STORE)
        g_assert_cmpuint (icn_sim_get_lane (cycle->before, event->lane)->n_flits, <, N_FLITS);
      else if (event->kind == ICN_EVENT_ALLOCATE)
        g_assert_cmpuint (
            get_serial (cycle->after, icn_sim_get_owner (cycle->after, event->target)), ==,
            event->serial);
      if (event->kind == ICN_EVENT_ROUTE || event->kind == ICN_EVENT_ALLOCATE)
        g_assert_true (event->flit == 0 && cycle->config->router.timing == ICN_TIMING_PIPELINED);
    }
  for (guint32 lane = 0; lane < n_lanes; lane++)
    g_assert_true (icn_sim_get_lane (cycle->before, lane)->n_flits == 0 || n_events[lane] == 1);
}

static void
test_variants (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_auto (GStrv) variants = icn_test_list_variants (random, N_FLITS);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  guint n_seen[ICN_EVENT_SOURCE_FULL + 1] = { 0 };

  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("%s load=0.9 packet-flits=%d", variants[i], N_FLITS);
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

      /* A packet that crosses a router twice could not be told from itself here. */
      while (icn_sim_get_cycle (sim) < 100 && !setup->routing->detours)
        {
          g_autoptr (IcnSim) before = icn_sim_copy (sim);

          g_array_set_size (events, 0);
          icn_sim_step_observed (sim, events);
          check_cycle (&(Cycle){ before, sim, &setup->config, events, setup->routing->n_vcs },
                       n_seen);
        }
    }
  for (guint kind = 0; kind < G_N_ELEMENTS (n_seen); kind++)
    if (kind == ICN_EVENT_AWAIT_ACK || kind == ICN_EVENT_DISCARD || kind == ICN_EVENT_NO_BUBBLE
        || kind == ICN_EVENT_STOPPED || kind == ICN_EVENT_POOL_FULL || kind == ICN_EVENT_HELD_BACK)
      g_assert_cmpuint (n_seen[kind], ==, 0);
    else
      g_assert_cmpuint (n_seen[kind], >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/events/variants", test_variants);
  return g_test_run ();
}
