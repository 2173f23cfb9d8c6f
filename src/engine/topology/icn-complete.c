#include <math.h>

#include "engine/topology/icn-topology.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, 1024, "6") };

static IcnNetwork *
build_complete (const IcnValues *values, GError **error)
{
  const guint n = icn_values_get_integer (values, &nodes);
  IcnNetwork *network = icn_network_begin (n, n, n * (n - 1.0) / 2, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_CIRCLE;
  for (guint32 from = 0; from < n; from++)
    for (guint32 to = from + 1; to < n; to++)
      icn_network_add_link (network, from, to, ICN_TWO_WAY);
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}

static void
describe_complete (const IcnNetwork *network, IcnFacts *facts)
{
  const guint n = network->n_terminals;

  icn_facts_state (facts, ICN_METRIC_LINKS, n * (n - 1) / 2.0, "N(N − 1)/2");
  icn_facts_state (facts, ICN_METRIC_DEGREE, n - 1, "N − 1");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, 1, NULL);
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, 1, NULL);
  icn_facts_state (facts, ICN_METRIC_BISECTION, floor (n * n / 4.0),
                   n % 2 == 0 ? "N²/4" : "⌊N²/4⌋");
  icn_facts_state_connectivity (facts, n - 1, "N − 1");
  icn_facts_halve_runs (facts, network, n);
}

const IcnTopologyKind icn_topology_complete = {
  .id = "complete",
  .title = N_ ("Complete"),
  .summary = N_ ("A link between every two nodes"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "shortest",
  .build = build_complete,
  .describe = describe_complete,
};
