/* The k-ary n-tree: n levels of k^(n − 1) switches. A switch's position in its level is a number of
 * n − 1 digits. It links up to the switches of the next level whose positions differ from its own
 * at most in the digit for its level. Except in a leaf, the first k ports lead down. */
#include <math.h>

#include "engine/topology/icn-topology.h"

static const IcnParam arity = {
  .key = "arity",
  .label = N_ ("Arity"),
  .help = N_ ("The number of links that lead down from each switch"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = 1024,
  .fallback = "2",
};

static const IcnParam levels = {
  .key = "levels",
  .label = N_ ("Levels"),
  .help = N_ ("The number of levels of switches"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_DIMENSIONS,
  .fallback = "3",
  .sets_size = TRUE,
};

static guint32
find_way_down (const IcnNetwork *network, guint32 router, guint32 terminal)
{
  const guint k = network->arity;
  guint place = router % (network->n_terminals / k);
  guint subtree = terminal;

  for (guint level = 0; level < network->routers[router].level; level++)
    {
      place /= k;
      subtree /= k;
    }
  return subtree / k == place ? icn_network_get_output (network, router, subtree % k) : ICN_NONE;
}

static IcnNetwork *
build_fat_tree (const IcnValues *values, GError **error)
{
  const guint k = icn_values_get_integer (values, &arity);
  const guint n_levels = icn_values_get_integer (values, &levels);
  const double n = pow (k, n_levels);
  IcnNetwork *network = icn_network_begin (n_levels * n / k, n, (n_levels - 1) * n, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_FAT_TREE;
  network->find_way_down = find_way_down;
  network->arity = network->terminals_per_group = k;
  network->n_levels = n_levels;

  const guint width = network->n_terminals / k;
  for (guint level = 0, weight = 1; level + 1 < n_levels; level++, weight *= k)
    for (guint place = 0; place < width; place++)
      for (guint digit = 0; digit < k; digit++)
        {
          const guint32 parent =
              (level + 1) * width + place - place / weight % k * weight + digit * weight;

          network->routers[parent].level = level + 1;
          icn_network_add_link (network, level * width + place, parent, ICN_TWO_WAY);
        }
  for (guint32 t = 0; t < network->n_terminals; t++)
    icn_network_attach (network, t, t / k, t / k);
  return icn_network_finish (network);
}

/* A fat tree can carry any permutation at once, so a bisection cuts at least as many cables as one
 * half has terminals. With an odd arity the subtrees cannot be halved, so the cut goes through
 * terminals' own cables. */
static void
describe_fat_tree (const IcnNetwork *network, IcnFacts *facts)
{
  const guint k = network->arity;
  const guint height = network->n_levels - 1;
  const double n = network->n_terminals;

  icn_facts_define (facts, 'k', k);
  icn_facts_define (facts, 'n', network->n_levels);
  icn_facts_state (facts, ICN_METRIC_LINKS, height * n, "(n − 1)N");
  icn_facts_state (facts, ICN_METRIC_DEGREE, MIN (height, 2) * k,
                   height == 0   ? NULL
                   : height == 1 ? "k"
                                 : "2k");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, 2 * height, "2(n − 1)");
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, 2 * (height * n - (n - k) / (k - 1)) / (n - 1),
                   "2((n − 1)N − (N − k)/(k − 1))/(N − 1)");
  icn_facts_state (facts, ICN_METRIC_BISECTION, floor (n / 2), k % 2 == 0 ? "N/2" : "⌊N/2⌋");
  icn_facts_state_connectivity (facts, height > 0 ? k : 1, height > 0 ? "k" : NULL);
  icn_facts_halve_runs (facts, network, k % 2 == 0 ? network->n_terminals / k : 1);
}

const IcnTopologyKind icn_topology_fat_tree = {
  .id = "fat-tree",
  .title = N_ ("Fat tree"),
  .summary = N_ ("The k-ary n-tree: as many links at the top as at the leaves"),
  .params = (const IcnParam *const[]){ &levels, &arity, NULL },
  .usual_routing = "nca",
  .build = build_fat_tree,
  .describe = describe_fat_tree,
};
