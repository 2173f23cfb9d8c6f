#include <math.h>

#include "engine/topology/icn-topology.h"

static const IcnParam arity = {
  .key = "arity",
  .label = N_ ("Arity"),
  .help = N_ ("The number of children of each node"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = ICN_MAX_TERMINALS,
  .fallback = "2",
};

static const IcnParam levels = {
  .key = "levels",
  .label = N_ ("Levels"),
  .help = N_ ("The number of levels of nodes, including the root"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = ICN_MAX_DIMENSIONS,
  .fallback = "3",
  .sets_size = TRUE,
};

/* Link i joins node i + 1 to its parent. */
static guint32
find_way_down (const IcnNetwork *network, guint32 router, guint32 terminal)
{
  for (guint32 node = terminal; node > router; node = network->links[node - 1].from)
    if (network->links[node - 1].from == router)
      return network->links[node - 1].forward;
  return ICN_NONE;
}

static IcnNetwork *
build_tree (const IcnValues *values, GError **error)
{
  const guint k = icn_values_get_integer (values, &arity);
  const guint n_levels = icn_values_get_integer (values, &levels);
  const double n = round ((pow (k, n_levels) - 1) / (k - 1));
  IcnNetwork *network = icn_network_begin (n, n, n - 1, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_TREE;
  network->find_way_down = find_way_down;
  network->arity = k;
  network->n_levels = n_levels;
  network->routers[0].level = n_levels - 1;
  for (guint32 child = 1; child < network->n_routers; child++)
    {
      const guint32 parent = (child - 1) / k;

      network->routers[child].level = network->routers[parent].level - 1;
      icn_network_add_link (network, parent, child, ICN_TWO_WAY);
    }
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}

/* The link above a subtree of s nodes lies on the paths of 2s(N − s) ordered pairs. */
static double
find_mean_distance (const IcnNetwork *network)
{
  const double n = network->n_terminals;
  double total_hops = 0, n_subtrees = 1, size = n;

  for (guint depth = 1; depth < network->n_levels; depth++)
    {
      n_subtrees *= network->arity;
      size = (size - 1) / network->arity;
      total_hops += n_subtrees * 2 * size * (n - size);
    }
  return total_hops / (n * (n - 1));
}

/* Separates the left subtrees from the right. An odd arity leaves a spine of middle children, whose
 * lower half goes to the right. */
static guint8 *
choose_sides (const IcnNetwork *network)
{
  const guint k = network->arity;
  guint8 *sides = g_new0 (guint8, network->n_routers);
  guint32 spine = 0;

  for (guint32 parent = 0; network->routers[parent].level > 0; parent++)
    {
      for (guint i = 0; i < k; i++)
        sides[k * parent + 1 + i] = parent == spine ? i >= k / 2 : sides[parent];
      if (parent == spine && k % 2 == 1)
        {
          spine = k * parent + 1 + k / 2;
          sides[spine] = network->routers[spine].level < network->n_levels / 2;
        }
    }
  return sides;
}

/* Cutting one link removes at most (N − 1)/k nodes from the root's side, so k/2 links are needed.
 * With an odd arity and more than two levels, more are needed, and no formula is stated. */
static void
describe_tree (const IcnNetwork *network, IcnFacts *facts)
{
  const guint k = network->arity;
  const guint height = network->n_levels - 1;

  icn_facts_define (facts, 'k', k);
  icn_facts_define (facts, 'n', network->n_levels);
  icn_facts_state (facts, ICN_METRIC_LINKS, network->n_terminals - 1, "N − 1");
  icn_facts_state (facts, ICN_METRIC_DEGREE, height > 1 ? k + 1 : k, height > 1 ? "k + 1" : "k");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, 2 * height, "2(n − 1)");
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, find_mean_distance (network), NULL);
  if (k % 2 == 0 || height == 1)
    icn_facts_state (facts, ICN_METRIC_BISECTION, ceil (k / 2.0), k % 2 == 0 ? "k/2" : "(k + 1)/2");
  icn_facts_state_connectivity (facts, 1, NULL);
  facts->sides = choose_sides (network);
}

const IcnTopologyKind icn_topology_tree = {
  .id = "tree",
  .title = N_ ("Tree"),
  .summary = N_ ("A complete tree with a terminal on every node"),
  .params = (const IcnParam *const[]){ &levels, &arity, NULL },
  .usual_routing = "nca",
  .build = build_tree,
  .describe = describe_tree,
};
