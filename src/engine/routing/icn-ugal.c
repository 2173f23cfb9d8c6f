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

/* Returns the hops from @router to @target, by way of the group @third unless that is ICN_NONE. */
static guint8
count_hops (const IcnNetwork *network, guint32 router, guint32 third, guint32 target)
{
  guint8 n_hops = 0;

  for (; third != ICN_NONE && icn_dragonfly_get_group (network, router) != third; n_hops++)
    router = network->channels[icn_dragonfly_head_for_group (network, router, third)].to;
  for (; router != target; n_hops++)
    router = network->channels[icn_dragonfly_head_for_router (network, router, target)].to;
  return n_hops;
}

static IcnWeighing
weigh (const IcnRouting *self, guint32 router, guint32 third, guint32 target, const IcnGauge *gauge,
       Knowledge knowledge)
{
  const IcnNetwork *network = self->network;
  const guint32 others[] = { icn_dragonfly_get_group (network, target), third };
  IcnWeighing weighing = { .router = router,
                           .group = third,
                           .hops = { count_hops (network, router, ICN_NONE, target),
                                     count_hops (network, router, third, target) } };

  for (guint i = 0; i < 2; i++)
    weighing.queues[i] = gauge->measure_queue (
        gauge->data,
        knowledge == GLOBAL_QUEUES ? icn_dragonfly_get_global (
            network, icn_dragonfly_get_group (network, router), others[i])
                                   : icn_dragonfly_head_for_group (network, router, others[i]),
        ICN_QUEUE_WHOLE);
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
  const guint32 router = network->channels[query->arrival].to;
  const guint32 target = network->terminals[query->destination].exit_router;
  const guint32 third = draw_third_group (network, icn_dragonfly_get_group (network, router),
                                          icn_dragonfly_get_group (network, target),
                                          gauge->random_key, candidates[n_candidates - 1].state);
  const guint32 channel = icn_dragonfly_head_for_group (network, router, third);
  const gboolean has_minimal = candidates[0].state == ICN_DRAGONFLY_MINIMAL;
  guint index = has_minimal ? 1 : 0;

  while (index < n_candidates && candidates[index].channel != channel)
    index++;
  if (index == n_candidates)
    return has_minimal
               ? 0
               : icn_random_below (icn_random_bits (gauge->random_key, router), n_candidates);
  if (!has_minimal)
    return index;
  *weighing = weigh (self, router, third, target, gauge, knowledge);
  return weighing->goes_long ? index : 0;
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

#define ON_A_DRAGONFLY .needs = N_ ("It needs a dragonfly."), .fits = icn_dragonfly_routing_fits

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

static const IcnParam recovery = {
  .key = "recovery",
  .label = N_ ("Recovery"),
  .help = N_ (
      "Whether a blocked head may take the token and leave by the recovery lane, which is VC 0"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
};

static const IcnParam recovery_timeout = {
  .key = "recovery-timeout",
  .label = N_ ("Time-out"),
  .help = N_ ("How long a head is blocked before it asks for the token"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1000000,
  .fallback = "16",
};

static const IcnParam injection_limit = {
  .key = "injection-limit",
  .label = N_ ("Injection limit"),
  .help = N_ (
      "How full a new packet may leave the first pool that it enters. An empty pool always takes it"),
  .unit = N_ ("per cent"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 100,
  .fallback = "15",
};

/* Its first class is the recovery lane, which no route uses. */
static gboolean
prepare_greenred (IcnRouting *self, const IcnValues *values, GError **error)
{
  prepare_ugal (self, values, error);
  self->n_own_classes = 2;
  self->n_escape_classes = 1;
  self->n_usual_vcs = 3;
  self->shares_buffers = TRUE;
  self->injection_percent = icn_values_get_integer (values, &injection_limit);
  self->recovery_cycles = icn_values_get_boolean (values, &recovery)
                              ? icn_values_get_integer (values, &recovery_timeout)
                              : 0;
  return TRUE;
}

static guint
route_greenred (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                IcnCandidate *candidates)
{
  const guint n_candidates = route_ugal (self, router, query, candidates);

  for (guint i = 0; i < n_candidates; i++)
    candidates[i].vcs = 1 << 1;
  return n_candidates;
}

const IcnRoutingKind icn_routing_greenred = {
  .id = "greenred",
  .title = N_ ("Greenred"),
  .summary = N_ ("UGAL’s paths on shared buffers with no order of VCs, and recovery from deadlock"),
  ON_A_DRAGONFLY,
  .reconstructed = TRUE,
  .params =
      (const IcnParam *const[]){ &threshold, &recovery, &recovery_timeout, &injection_limit, NULL },
  .prepare = prepare_greenred,
  .route = route_greenred,
  .choose = choose_locally,
  .recover = icn_dragonfly_head_for_router,
};
