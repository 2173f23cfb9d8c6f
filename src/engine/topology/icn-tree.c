#include <math.h>

#include "engine/topology/icn-topology.h"

static const IcnParam arity = {
  .key = "arity",
  .label = N_ ("Arity"),
  .help = N_ ("The children of each node"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = ICN_MAX_TERMINALS,
  .fallback = "2",
};

static const IcnParam levels = {
  .key = "levels",
  .label = N_ ("Levels"),
  .help = N_ ("The levels of nodes, the root included"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = ICN_MAX_DIMENSIONS,
  .fallback = "3",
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

const IcnTopologyKind icn_topology_tree = {
  .id = "tree",
  .title = N_ ("Tree"),
  .summary = N_ ("A complete tree with a terminal on every node"),
  .params = (const IcnParam *const[]){ &levels, &arity, NULL },
  .usual_routing = "nca",
  .build = build_tree,
};
