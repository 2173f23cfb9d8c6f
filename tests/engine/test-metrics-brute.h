/* Each metric by trying everything that its definition allows, for small networks. */
#pragma once

#include <math.h>

#include "test-metrics-common.h"

#define BRUTE_MAX_ROUTERS 64
#define BRUTE_NO_WAY 1000

typedef guint64 Routers; /* one bit each */

static inline Routers
only (guint32 router)
{
  return (Routers) 1 << router;
}

static inline gboolean
holds (Routers set, guint32 router)
{
  return (set & only (router)) != 0;
}

static inline guint
brute_degree (const IcnNetwork *network)
{
  guint most = 0;

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      guint degree = 0;

      for (guint32 l = 0; l < network->n_links; l++)
        degree += network->links[l].from == r || network->links[l].to == r;
      most = MAX (most, degree);
    }
  return most;
}

/* Floyd and Warshall's method. The diameter is BRUTE_NO_WAY unless the network is connected. */
static inline void
brute_distances (const IcnNetwork *network, double *diameter, double *mean)
{
  const guint n = network->n_routers;
  g_autofree guint *hops = g_new (guint, n * n);

  for (guint i = 0; i < n * n; i++)
    hops[i] = i / n == i % n ? 0 : BRUTE_NO_WAY;
  for (const IcnChannel *c = network->channels; c < network->channels + network->n_channels; c++)
    if (c->link != ICN_NONE && c->from != c->to)
      hops[c->from * n + c->to] = 1;
  for (guint via = 0; via < n; via++)
    for (guint a = 0; a < n; a++)
      for (guint b = 0; b < n; b++)
        hops[a * n + b] = MIN (hops[a * n + b], hops[a * n + via] + hops[via * n + b]);

  *diameter = *mean = 0;
  for (guint a = 0; a < network->n_terminals; a++)
    for (guint b = 0; b < network->n_terminals; b++)
      if (a != b)
        {
          const guint way =
              hops[network->terminals[a].entry_router * n + network->terminals[b].exit_router];

          *diameter = MAX (*diameter, way);
          *mean += way;
        }
  *mean /= network->n_terminals * (network->n_terminals - 1.0);
}

/* The cables to cut so that @count ends on one side become half of @n. */
static inline guint
count_moves (guint count, guint n)
{
  return count < n / 2 ? n / 2 - count : count > (n + 1) / 2 ? count - (n + 1) / 2 : 0;
}

/* Tries every set of routers. */
static inline guint
brute_bisection (const IcnNetwork *network)
{
  const guint n = network->n_terminals;
  const gboolean separate = has_separate_ends (network);
  guint fewest = G_MAXUINT;

  for (Routers side = 0; side < only (network->n_routers - 1); side++)
    {
      guint n_inputs = 0, n_outputs = 0;

      if (network->direct && count_moves (__builtin_popcountll (side), n) > 0)
        continue;
      for (guint32 t = 0; t < n; t++)
        {
          n_inputs += holds (side, network->terminals[t].entry_router);
          n_outputs += holds (side, network->terminals[t].exit_router);
        }

      guint n_cut = count_moves (n_inputs, n) + (separate ? count_moves (n_outputs, n) : 0);
      for (guint32 l = 0; l < network->n_links && n_cut < fewest; l++)
        n_cut += holds (side, network->links[l].from) != holds (side, network->links[l].to);
      fewest = MIN (fewest, n_cut);
    }
  return fewest;
}

/* Tries every set of routers as what is still in reach of some terminal's router, but not of
 * another's. All links out of it must be lost, or else all the routers that those lead to. */
static inline void
brute_connectivity (const IcnNetwork *network, double *fewest_links, double *fewest_routers)
{
  Routers next[BRUTE_MAX_ROUTERS] = { 0 }, targets[BRUTE_MAX_ROUTERS] = { 0 };
  const IcnChannel *const end = network->channels + network->n_channels;

  for (const IcnChannel *c = network->channels; c < end; c++)
    if (c->link != ICN_NONE)
      next[c->from] |= only (c->to);
  for (guint a = 0; a < network->n_terminals; a++)
    for (guint b = 0; b < network->n_terminals; b++)
      if (a != b)
        targets[network->terminals[a].entry_router] |= only (network->terminals[b].exit_router);

  *fewest_links = *fewest_routers = INFINITY;
  for (Routers inside = 1; inside < only (network->n_routers); inside++)
    {
      Routers border = 0, twice = 0, parted = 0;
      guint n_links = 0;

      for (guint32 r = 0; r < network->n_routers; r++)
        if (inside & only (r))
          {
            twice |= border & next[r];
            border |= next[r] & ~inside;
            parted |= targets[r] & ~inside;
          }
      if (parted == 0)
        continue;
      for (const IcnChannel *c = network->channels; c < end; c++)
        n_links += c->link != ICN_NONE && (inside & only (c->from)) && !(inside & only (c->to));
      *fewest_links = MIN (*fewest_links, n_links);

      /* The target cannot be lost, so it may border only on the source, which counts as one. */
      for (guint32 r = 0; r < network->n_routers; r++)
        if ((inside & only (r)) && (targets[r] & ~inside & (~border | (next[r] & ~twice))))
          *fewest_routers = MIN (*fewest_routers, __builtin_popcountll (border));
    }
  if (isinf (*fewest_links))
    *fewest_links = *fewest_routers = 1;
}

/* Fills @expected with every metric: NAN where it is undefined, and -1 where it is too slow. */
static inline void
brute_measure (const IcnNetwork *network, double expected[ICN_N_METRICS])
{
  for (guint id = 0; id < ICN_N_METRICS; id++)
    expected[id] = -1;
  expected[ICN_METRIC_LINKS] = network->n_links;
  expected[ICN_METRIC_DEGREE] = brute_degree (network);
  brute_distances (network, &expected[ICN_METRIC_DIAMETER], &expected[ICN_METRIC_MEAN_DISTANCE]);
  if (expected[ICN_METRIC_DIAMETER] == BRUTE_NO_WAY)
    expected[ICN_METRIC_DIAMETER] = expected[ICN_METRIC_MEAN_DISTANCE] = NAN;
  if (network->n_routers <= (g_test_thorough () ? 27 : 18))
    expected[ICN_METRIC_BISECTION] = network->shared_medium ? 1 : brute_bisection (network);
  if (network->n_routers <= (g_test_thorough () ? 18 : 13))
    brute_connectivity (network, &expected[ICN_METRIC_LINK_CONNECTIVITY],
                        &expected[ICN_METRIC_NODE_CONNECTIVITY]);
}

static inline void
check_metrics (const char *name, const IcnMetrics *metrics, const double expected[ICN_N_METRICS])
{
  g_assert_cmpint (metrics->connected, ==, !isnan (expected[ICN_METRIC_DIAMETER]));
  for (guint id = 0; id < ICN_N_METRICS; id++)
    {
      const IcnMetric *metric = &metrics->metrics[id];
      const gboolean exact =
          metric->method == ICN_METHOD_FORMULA || metric->method == ICN_METHOD_SEARCH;

      if (expected[id] < 0)
        continue;
      if (isnan (expected[id]) ? metric->method != ICN_METHOD_UNKNOWN
                               : !exact || fabs (metric->value - expected[id]) > 1e-9)
        g_error ("%s: metric %u is %g by method %u, not %g", name, id, metric->value,
                 metric->method, expected[id]);
    }
}
