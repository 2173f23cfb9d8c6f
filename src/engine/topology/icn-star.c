#include <math.h>

#include "engine/topology/icn-topology.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, ICN_MAX_TERMINALS, "7") };

static guint32
find_way_down (const IcnNetwork *network, guint32 router, guint32 terminal)
{
  return router == 0 && terminal > 0 ? icn_network_get_output (network, 0, terminal - 1) : ICN_NONE;
}

static IcnNetwork *
build_star (const IcnValues *values, GError **error)
{
  const guint n = icn_values_get_integer (values, &nodes);
  IcnNetwork *network = icn_network_begin (n, n, n - 1, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_STAR;
  network->find_way_down = find_way_down;
  network->arity = n - 1;
  network->n_levels = 2;
  network->routers[0].level = 1;
  for (guint32 leaf = 1; leaf < n; leaf++)
    icn_network_add_link (network, 0, leaf, ICN_TWO_WAY);
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}

static void
describe_star (const IcnNetwork *network, IcnFacts *facts)
{
  const guint n = network->n_terminals;

  icn_facts_state (facts, ICN_METRIC_LINKS, n - 1, "N − 1");
  icn_facts_state (facts, ICN_METRIC_DEGREE, n - 1, "N − 1");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, MIN (n - 1, 2), NULL);
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, 2.0 * (n - 1) / n, "2(N − 1)/N");
  icn_facts_state (facts, ICN_METRIC_BISECTION, floor (n / 2.0), "⌊N/2⌋");
  icn_facts_state_connectivity (facts, 1, NULL);
  icn_facts_halve_runs (facts, network, n);
}

const IcnTopologyKind icn_topology_star = {
  .id = "star",
  .title = N_ ("Star"),
  .summary = N_ ("Node 0 is the hub, and every other node links to it"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "nca",
  .build = build_star,
  .describe = describe_star,
};
