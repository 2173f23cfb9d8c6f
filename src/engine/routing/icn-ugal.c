/* The dragonfly's routings that weigh load. A packet draws a third group, and goes that way if
 * q_min · H_min > q_long · H_long + threshold, where H is a path's hops and q a queue on it. */

#include "engine/base/icn-random.h"
#include "engine/network/icn-dragonfly.h"
#include "engine/routing/icn-dragonfly-routing.h"

#define BOTH_PATHS (ICN_DRAGONFLY_SHORT | ICN_DRAGONFLY_LONG)

typedef enum
{
  LOCAL_QUEUES, /* at the router's own outputs */
  GLOBAL_QUEUES,
  /* at each path's first global link */
} Knowledge;

static const IcnParam threshold = {
  .key = "ugal-threshold",
  .label = N_ ("Threshold"),
  .help = N_ (
      "By how much the minimal path’s queue × hops must exceed the long path’s, for a packet to go the long way"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = 1000000,
  .fallback = "4",
};

static gboolean
prepare_ugal (IcnRouting *self, const IcnValues *values, GError **error)
{
  icn_dragonfly_routing_prepare (self, BOTH_PATHS);
  self->threshold = icn_values_get_integer (values, &threshold);
  return TRUE;
}

static gboolean
prepare_par (IcnRouting *self, const IcnValues *values, GError **error)
{
  icn_dragonfly_routing_prepare (self, BOTH_PATHS | ICN_DRAGONFLY_PROGRESSIVE);
  self->threshold = icn_values_get_integer (values, &threshold);
  return TRUE;
}

static guint
route_ugal (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
            IcnCandidate *candidates)
{
  return icn_dragonfly_routing_route (self, BOTH_PATHS, router, query, candidates);
}

static guint
route_par (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
           IcnCandidate *candidates)
{
  return icn_dragonfly_routing_route (self, BOTH_PATHS | ICN_DRAGONFLY_PROGRESSIVE, router, query,
                                      candidates);
}

/* Each of a packet's two comparisons has a group of its own, known by the state that it leads to.
 */
static guint32
draw_third_group (const IcnNetwork *network, guint32 group, guint32 goal, guint64 random_key,
                  guint32 state)
{
  guint32 third = icn_random_below (icn_random_bits (random_key, G_MAXUINT64 - state),
                                    icn_dragonfly_count_groups (network) - 2);

  third += third >= MIN (group, goal);
  return third + (third >= MAX (group, goal));
}

/* A path leaves its group for @group by one copy of their link. From there it goes to its target by
 * the copy @onward. */
typedef struct
{
  guint32 group;
  guint copy, onward;
} Path;

static guint8
count_hops (const IcnNetwork *network, guint32 router, Path path, guint32 target)
{
  guint8 n_hops = 0;

  for (; icn_dragonfly_get_group (network, router) != path.group; n_hops++)
    router =
        network->channels[icn_dragonfly_head_for_group (network, router, path.group, path.copy)].to;
  for (; router != target; n_hops++)
    router =
        network->channels[icn_dragonfly_head_for_router (network, router, target, path.onward)].to;
  return n_hops;
}

/* Compares two @paths: the minimal one and the long one. */
static IcnWeighing
weigh (const IcnRouting *self, guint32 router, const Path *paths, guint32 target,
       const IcnGauge *gauge, Knowledge knowledge)
{
  const IcnNetwork *network = self->network;
  const guint32 group = icn_dragonfly_get_group (network, router);
  IcnWeighing weighing = { .router = router, .group = paths[1].group };

  for (guint i = 0; i < 2; i++)
    {
      const guint32 channel =
          knowledge == GLOBAL_QUEUES
              ? icn_dragonfly_get_global (network, group, paths[i].group, paths[i].copy)
              : icn_dragonfly_head_for_group (network, router, paths[i].group, paths[i].copy);

      weighing.hops[i] = count_hops (network, router, paths[i], target);
      weighing.queues[i] = gauge->measure_queue (gauge->data, channel, ICN_QUEUE_WHOLE);
    }
  weighing.goes_long = weighing.queues[0] * weighing.hops[0]
                       > weighing.queues[1] * weighing.hops[1] + self->threshold;
  return weighing;
}

/* Where a fault or a pin has ruled a path out, there is nothing to compare. */
static guint
choose (const IcnRouting *self, const IcnRouteQuery *query, const IcnCandidate *candidates,
        guint n_candidates, const IcnGauge *gauge, IcnWeighing *weighing, Knowledge knowledge)
{
  const IcnNetwork *network = self->network;
  const guint64 key = gauge->random_key;
  const guint32 router = network->channels[query->arrival].to;
  const guint32 target = network->terminals[query->destination].exit_router;
  Path minimal = { .group = icn_dragonfly_get_group (network, target) };
  guint n_minimal = 0;

  while (n_minimal < n_candidates && candidates[n_minimal].state < ICN_DRAGONFLY_FIRST_LEG)
    n_minimal++;

  const guint short_index = n_minimal > 0 ? icn_dragonfly_routing_pick_minimal (
                                network, query, candidates, n_minimal, key, &minimal.copy)
                                          : ICN_NONE;
  if (n_minimal == n_candidates)
    return short_index;

  const guint32 state = candidates[n_minimal].state;
  const Path detour = {
    draw_third_group (network, icn_dragonfly_get_group (network, router), minimal.group, key,
                      state),
    icn_dragonfly_routing_draw_copy (network, key, state),
    icn_dragonfly_routing_draw_copy (network, key, ICN_DRAGONFLY_SECOND_LEG),
  };
  const guint32 channel = icn_dragonfly_head_for_group (network, router, detour.group, detour.copy);
  guint index = n_minimal;

  while (index < n_candidates && candidates[index].channel != channel)
    index++;
  if (n_minimal == 0)
    return index < n_candidates ? index
                                : icn_random_below (icn_random_bits (key, router), n_candidates);
  if (index == n_candidates)
    return short_index;
  *weighing = weigh (self, router, (const Path[]){ minimal, detour }, target, gauge, knowledge);
  return weighing->goes_long ? index : short_index;
}

static guint
choose_locally (const IcnRouting *self, const IcnRouteQuery *query, const IcnCandidate *candidates,
                guint n_candidates, const IcnGauge *gauge, IcnWeighing *weighing)
{
  return choose (self, query, candidates, n_candidates, gauge, weighing, LOCAL_QUEUES);
}

static guint
choose_globally (const IcnRouting *self, const IcnRouteQuery *query, const IcnCandidate *candidates,
                 guint n_candidates, const IcnGauge *gauge, IcnWeighing *weighing)
{
  return choose (self, query, candidates, n_candidates, gauge, weighing, GLOBAL_QUEUES);
}

/* The token's holder takes a global link of its own router if there is one. */
static guint32
recover (const IcnNetwork *network, guint32 router, guint32 target)
{
  const IcnDragonflyCopies own =
      icn_dragonfly_find_copies (network, router, icn_dragonfly_get_group (network, target));

  return icn_dragonfly_head_for_router (network, router, target,
                                        own.first < own.end ? own.first : 0);
}

#define ON_A_DRAGONFLY                                                                             \
  .needs = N_ ("It needs a dragonfly."), .fits = icn_dragonfly_routing_fits, .recover = recover

const IcnRoutingKind icn_routing_ugal = {
  .id = "ugal",
  .title = N_ ("UGAL"),
  .summary = N_ ("The minimal path or a long one, by the queues of the source’s router"),
  ON_A_DRAGONFLY,
  .params = (const IcnParam *const[]){ &threshold, NULL },
  .prepare = prepare_ugal,
  .route = route_ugal,
  .choose = choose_locally,
};

const IcnRoutingKind icn_routing_ugal_g = {
  .id = "ugal-g",
  .title = N_ ("UGAL-G"),
  .summary = N_ ("UGAL that knows the queues of all its group’s global links"),
  ON_A_DRAGONFLY,
  .params = (const IcnParam *const[]){ &threshold, NULL },
  .prepare = prepare_ugal,
  .route = route_ugal,
  .choose = choose_globally,
};

const IcnRoutingKind icn_routing_par = {
  .id = "par",
  .title = N_ ("PAR"),
  .summary = N_ ("UGAL that compares again at the router with the minimal path’s global link"),
  ON_A_DRAGONFLY,
  .params = (const IcnParam *const[]){ &threshold, NULL },
  .prepare = prepare_par,
  .route = route_par,
  .choose = choose_locally,
};

static gboolean
prepare_greenred (IcnRouting *self, const IcnValues *values, GError **error)
{
  prepare_ugal (self, values, error);
  self->n_own_classes = 1;
  return TRUE;
}

const IcnRoutingKind icn_routing_greenred = {
  .id = "greenred",
  .title = N_ ("Greenred"),
  .summary = N_ ("UGAL’s paths on shared buffers with no order of VCs, and recovery from deadlock"),
  ON_A_DRAGONFLY,
  .reconstructed = TRUE,
  .params = (const IcnParam *const[]){ &threshold, NULL },
  .relies_on_recovery = TRUE,
  .n_usual_vcs = 3,
  .prepare = prepare_greenred,
  .route = route_ugal,
  .choose = choose_locally,
};
