/* The measures of a chosen pair of terminals, router or packet. */
#include <math.h>

#include "engine/analysis/icn-paths.h"
#include "engine/results/icn-measure.h"
#include "engine/sim/icn-events.h"
#include "engine/sim/icn-journey.h"

#define CYCLES_BETWEEN_CHECKS 64 /* for cancellation */

static const IcnMeasureBasis paths_basis = { NULL, ICN_RESULT_PATHS, ICN_ASPECTS_OF_PATHS, NULL };
static const IcnMeasureBasis graph_basis = { NULL, ICN_RESULT_STRUCTURE, ICN_ASPECTS_OF_NETWORK,
                                             NULL };
static const IcnMeasureBasis run_basis = { &icn_result_run, ICN_RESULT_RUN, ICN_ASPECTS_OF_RUN,
                                           NULL };

/* A student's network may have lost the terminals that a lesson names. */
static gboolean
has_pair (const IcnMeasureQuery *query)
{
  return MAX (query->focus.source, query->focus.destination)
         < icn_query_get_setup (query)->network->n_terminals;
}

static IcnPaths *
find_paths (const IcnMeasureQuery *query)
{
  if (!has_pair (query))
    return NULL;
  return icn_paths_new (icn_setup_get_last_routing (icn_query_get_setup (query)),
                        query->focus.source, query->focus.destination);
}

static char *
explain_pair (const IcnMeasureQuery *query, int unused)
{
  return has_pair (query) ? NULL : g_strdup (_ ("It needs a source and a destination"));
}

static double
count_paths (const IcnMeasureQuery *query, int unused)
{
  g_autoptr (IcnPaths) paths = find_paths (query);

  return paths != NULL ? paths->count : NAN;
}

static double
count_hops (const IcnMeasureQuery *query, int unused)
{
  g_autoptr (IcnPaths) paths = find_paths (query);
  double hops = NAN;

  for (guint i = 0; paths != NULL && i < paths->paths->len; i++)
    {
      g_autoptr (GArray) routers =
          icn_paths_list_routers (paths, icn_query_get_setup (query)->network, i);

      hops = fmin (hops, routers->len - 1);
    }
  return hops;
}

static void
list_next_routers (const IcnMeasureQuery *query, GArray *places)
{
  g_autoptr (IcnPaths) paths = find_paths (query);
  const IcnChannel *channels = icn_query_get_setup (query)->network->channels;

  if (paths == NULL || paths->paths->len == 0)
    return;

  const guint32 here =
      query->focus.router != ICN_NONE
          ? query->focus.router
          : channels[g_array_index ((const GArray *) paths->paths->pdata[0], guint32, 0)].to;
  for (guint i = 0; i < paths->channels->len; i++)
    {
      const IcnChannel *channel = &channels[g_array_index (paths->channels, guint32, i)];

      if (channel->link != ICN_NONE && channel->from == here)
        icn_measure_add_place (places, channel->to);
    }
}

static void
list_farthest_routers (const IcnMeasureQuery *query, GArray *places)
{
  const IcnSetup *setup = icn_query_get_setup (query);

  if (!setup->network->direct || query->focus.router == ICN_NONE)
    return;

  g_autoptr (IcnHopMap) map = icn_hop_map_new (setup->network);
  icn_hop_map_search (map, setup->network, setup->bench->failed, query->focus.router, ICN_NONE);
  for (guint i = 0; i < map->n_reached; i++)
    if (map->hops[map->reached[i]] == icn_hop_map_get_farthest (map))
      g_array_append_val (places, map->reached[i]);
}

/* @sim may be NULL, and so may the result. */
static IcnJourney *
find_journey (const IcnMeasureQuery *query, const IcnSim *sim)
{
  const guint32 slot = sim != NULL ? icn_sim_find_packet (sim, query->focus.packet) : ICN_NONE;

  return slot != ICN_NONE ? icn_journey_new (sim, slot) : NULL;
}

static gboolean
is_packet_listed (const IcnMeasureQuery *query)
{
  return query->focus.packet < icn_query_get_setup (query)->traffic->script->len;
}

static double
get_latency (const IcnMeasureQuery *query, int unused)
{
  g_autoptr (IcnJourney) journey =
      is_packet_listed (query) ? find_journey (query, icn_query_get_sim (query)) : NULL;

  return journey != NULL && journey->packet.status == ICN_PACKET_DELIVERED
             ? (double) journey->age_cycles
             : NAN;
}

static char *
explain_latency (const IcnMeasureQuery *query, int unused)
{
  return is_packet_listed (query) ? NULL : g_strdup (_ ("It needs a list of packets"));
}

/* Returns the run at the chosen cycle, or NULL if the query is cancelled. */
static IcnSim *
run_to_cycle (const IcnMeasureQuery *query)
{
  IcnSimConfig config = icn_query_get_setup (query)->config;

  config.keep_all_paths = TRUE;

  g_autoptr (IcnSim) sim = icn_sim_new (&config);
  while (icn_sim_get_cycle (sim) < query->focus.cycle && !icn_sim_is_finished (sim))
    {
      const guint32 next = icn_sim_find_next_busy_cycle (sim) + CYCLES_BETWEEN_CHECKS;

      if (g_cancellable_is_cancelled (query->cancellable))
        return NULL;
      icn_sim_advance (sim, CLAMP (next, icn_sim_get_cycle (sim) + 1, query->focus.cycle));
    }
  return g_steal_pointer (&sim);
}

static void
list_head_router (const IcnMeasureQuery *query, GArray *places)
{
  g_autoptr (IcnSim) sim = run_to_cycle (query);
  g_autoptr (IcnJourney) journey = find_journey (query, sim);
  g_autoptr (GArray) routers =
      journey != NULL ? icn_journey_list_routers (journey, icn_sim_get_config (sim)) : NULL;

  if (routers != NULL && routers->len > 0)
    icn_measure_add_place (places, g_array_index (routers, guint32, routers->len - 1));
}

static void
list_awaited_link (const IcnMeasureQuery *query, GArray *places)
{
  const IcnSetup *setup = icn_query_get_setup (query);
  g_autoptr (IcnSim) sim = run_to_cycle (query);
  g_autoptr (GArray) events = sim != NULL ? icn_sim_foresee_events (sim) : NULL;

  for (guint i = 0; events != NULL && i < events->len; i++)
    {
      const IcnEvent *event = &g_array_index (events, IcnEvent, i);

      if (event->serial != query->focus.packet || event->flit != 0 || !icn_event_is_stall (event)
          || event->target == ICN_NONE)
        continue;

      const guint32 channel = icn_lane_get_channel (setup->routing->n_vcs, event->target);
      if (setup->network->channels[channel].link != ICN_NONE)
        icn_measure_add_place (places, channel);
    }
}

static const IcnMeasure measures[] = {
  { "path-count", N_ ("Paths of the pair"),
    N_ ("The paths that the routing allows from the chosen source to the chosen destination"),
    ICN_MEASURE_WHOLE, &paths_basis, count_paths, .explain = explain_pair },
  { "hops", N_ ("Hops of the pair"), N_ ("The links on the shortest of the pair’s paths"),
    ICN_MEASURE_WHOLE, &paths_basis, count_hops, .explain = explain_pair },
  { "latency", N_ ("Latency of the packet"),
    N_ ("The latency of the chosen packet, which by default is packet A"), ICN_MEASURE_WHOLE,
    &run_basis, get_latency, .unit = N_ ("cycles"), .explain = explain_latency },
  { "next-router", N_ ("Click the pair’s next router"),
    N_ ("The routers that the pair’s paths reach next, from the chosen router or the source"),
    ICN_MEASURE_ROUTERS, &paths_basis, .list = list_next_routers },
  { "farthest-router", N_ ("Click the farthest router"),
    N_ ("The routers that are the most hops away from the chosen router"), ICN_MEASURE_ROUTERS,
    &graph_basis, .list = list_farthest_routers },
  { "head-router", N_ ("Click the router of the packet’s head"),
    N_ ("The last router that the head of the chosen packet has reached"), ICN_MEASURE_ROUTERS,
    &run_basis, .list = list_head_router },
  { "awaited-link", N_ ("Click the link that the packet waits for"),
    N_ ("The link that the head of the chosen packet is waiting to take"), ICN_MEASURE_LINKS,
    &run_basis, .list = list_awaited_link },
};

const IcnTopic icn_topic_focus = { "selection", N_ ("Selection"), measures,
                                   G_N_ELEMENTS (measures) };
