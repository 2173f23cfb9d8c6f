/* The dragonfly's routings that compare loads. A packet draws a third group, and goes through it if
 * q_min · H_min > q_long · H_long + threshold, where H is a path's hops and q is a queue on the
 * path. */

#include "engine/base/icn-random.h"
#include "engine/network/icn-dragonfly.h"
#include "engine/routing/icn-dragonfly-routing.h"

static const IcnParam threshold = {
  .key = "ugal-threshold",
  .label = N_ ("Threshold"),
  .help = N_ (
      "A packet takes the long path if queue length × hops is greater on the minimal path by more than this"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = 1000000,
  .fallback = "4",
};

static const IcnParam *const params[] = { &threshold, NULL };

static gboolean
prepare_ugal (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->threshold = icn_values_get_integer (values, &threshold);
  return icn_dragonfly_routing_prepare (self, values, error);
}

/* Each of a packet's two comparisons draws its own group. @state tells the two apart. */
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
       const IcnGauge *gauge)
{
  const IcnNetwork *network = self->network;
  const guint32 group = icn_dragonfly_get_group (network, router);
  IcnWeighing weighing = { .router = router, .group = paths[1].group };

  for (guint i = 0; i < 2; i++)
    {
      const guint32 channel =
          (self->kind->variant & ICN_DRAGONFLY_GLOBAL_QUEUES) != 0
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
        guint n_candidates, const IcnGauge *gauge, IcnWeighing *weighing)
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
  *weighing = weigh (self, router, (const Path[]){ minimal, detour }, target, gauge);
  return weighing->goes_long ? index : short_index;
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

#define UGAL_VARIANT(flags)                                                                        \
  .variant = ICN_DRAGONFLY_SHORT | ICN_DRAGONFLY_LONG | (flags),                                   \
  .needs = N_ ("It needs a dragonfly."), .params = params, .fits = icn_dragonfly_routing_fits,     \
  .route = icn_dragonfly_routing_route, .choose = choose, .recover = recover

const IcnRoutingKind icn_routing_ugal = {
  .id = "ugal",
  .title = N_ ("UGAL"),
  .summary = N_ ("The minimal path or a long path, chosen by the queues at the source’s router"),
  UGAL_VARIANT (0),
  .prepare = prepare_ugal,
};

const IcnRoutingKind icn_routing_ugal_g = {
  .id = "ugal-g",
  .title = N_ ("UGAL-G"),
  .summary = N_ ("UGAL that knows the queues of all the global links in the source’s group"),
  UGAL_VARIANT (ICN_DRAGONFLY_GLOBAL_QUEUES),
  .prepare = prepare_ugal,
};

const IcnRoutingKind icn_routing_par = {
  .id = "par",
  .title = N_ ("PAR"),
  .summary = N_ ("UGAL that compares again at the router with the minimal path’s global link"),
  UGAL_VARIANT (ICN_DRAGONFLY_PROGRESSIVE),
  .prepare = prepare_ugal,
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
  UGAL_VARIANT (0),
  .reconstructed = TRUE,
  .relies_on_recovery = TRUE,
  .n_usual_vcs = 3,
  .prepare = prepare_greenred,
};
