/* Shortest paths round a ring with chords, with the longest strides first. Hops commute, so a
 * packet never returns to a stride that it has finished with. Only consecutive hops of one stride
 * can close a cycle, so the packet moves up a class when such hops pass node 0. */
#include "engine/routing/icn-routing.h"

static gboolean
fits (const IcnNetwork *network)
{
  return network->strided;
}

static guint32
subtract (const IcnNetwork *network, guint32 node, guint32 other)
{
  return (node + network->n_routers - other) % network->n_routers;
}

static guint32
measure_stride (const IcnNetwork *network, guint32 step)
{
  return MIN (step, network->n_routers - step);
}

/* The data is the first step, modulo N, for each difference between destination and router. */
static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnNetwork *network = self->network;
  const guint n = network->n_routers;
  g_autofree guint32 *hops = g_new (guint32, n);
  g_autofree guint32 *by_distance = g_new (guint32, n);
  g_autofree guint32 *runs = g_new0 (guint32, n); /* the further hops of the first step's stride */
  guint32 *steps = self->data = g_new0 (guint32, n);

  icn_network_measure_hops_to (network, NULL, 0, hops, by_distance);
  self->max_hops = hops[by_distance[n - 1]];
  for (guint i = 1; i < n; i++)
    {
      const guint32 gap = by_distance[i];

      for (guint port = 0; port + 1 < network->routers[0].n_outputs; port++)
        {
          const guint32 step = network->channels[icn_network_get_output (network, 0, port)].to;

          if (hops[subtract (network, gap, step)] < hops[gap]
              && measure_stride (network, step) > measure_stride (network, steps[gap]))
            steps[gap] = step;
        }

      const guint32 rest = subtract (network, gap, steps[gap]);

      runs[gap] = steps[rest] == steps[gap] ? runs[rest] + 1 : 0;
      self->n_own_classes = MAX (
          self->n_own_classes, 1 + (runs[gap] * measure_stride (network, steps[gap]) + n - 1) / n);
    }
  if (self->n_own_classes > 1)
    self->own_vc_policy = ICN_VC_POLICY_OWN;
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const IcnChannel *arrival = &network->channels[query->arrival];
  const guint32 step =
      ((const guint32 *) self->data)[subtract (network, query->destination, router)];
  const guint32 next = (router + step) % network->n_routers;
  const gboolean goes_on =
      arrival->link != ICN_NONE && subtract (network, router, arrival->from) == step;
  const gboolean wraps = (next < router) == (step == measure_stride (network, step));
  const guint class = goes_on ? icn_routing_get_own_class (self, query->vc) + (guint) wraps : 0;
  guint port = 0;

  while (network->channels[icn_network_get_output (network, router, port)].to != next)
    port++;
  candidates[0] = (IcnCandidate){ .channel = icn_network_get_output (network, router, port),
                                  .vcs = (guint64) 1 << MIN (class, self->n_own_classes - 1) };
  return 1;
}

const IcnRoutingKind icn_routing_strides = {
  .id = "strides",
  .title = N_ ("Longest stride first"),
  .summary = N_ ("A shortest path that takes its long strides before its short ones"),
  .needs = N_ ("It needs an Illiac mesh or a barrel shifter."),
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
