/* Cube-connected cycles. Node n·w + i is place i of the cycle at corner w of an n-cube, and has
 * that corner's link of dimension i. */
#include <math.h>

#include "engine/topology/icn-topology.h"

static const IcnParam dimensions = {
  .key = "dimensions",
  .label = N_ ("Dimensions"),
  .help =
      N_ ("The number of dimensions of the cube, which is also the number of nodes in each cycle"),
  .type = ICN_PARAM_INTEGER,
  .min = 3,
  .max = 10,
  .fallback = "3",
  .sets_size = TRUE,
};

static IcnNetwork *
build (const IcnValues *values, GError **error)
{
  const guint n = icn_values_get_integer (values, &dimensions);
  const guint n_nodes = n << n;
  IcnNetwork *network = icn_network_begin (n_nodes, n_nodes, 1.5 * n_nodes, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_CCC;
  network->routers_per_group = network->terminals_per_group = n;
  for (guint32 node = 0; node < n_nodes; node++)
    icn_network_add_link (network, node, node - node % n + (node + 1) % n, ICN_TWO_WAY);
  for (guint32 node = 0; node < n_nodes; node++)
    if ((node / n >> node % n & 1) == 0)
      icn_network_add_link (network, node, node + (n << node % n), ICN_TWO_WAY);
  icn_network_attach_evenly (network);
  return icn_network_finish (network);
}

static void
describe (const IcnNetwork *network, IcnFacts *facts)
{
  const guint n = network->routers_per_group;

  icn_facts_define (facts, 'n', n);
  icn_facts_state_cubic (facts, network);
  icn_facts_state (facts, ICN_METRIC_DIAMETER, n == 3 ? 6 : floor (2.5 * n) - 2,
                   n == 3 ? "2n" : "2n + ⌊n/2⌋ − 2");
  icn_facts_state (facts, ICN_METRIC_BISECTION, 1U << (n - 1), "N/(2n)");
  icn_facts_halve_runs (facts, network, network->n_routers);
}

const IcnTopologyKind icn_topology_ccc = {
  .id = "ccc",
  .title = N_ ("Cube-connected cycles"),
  .summary = N_ ("A hypercube with a ring at each corner, so that every node has three links"),
  .params = (const IcnParam *const[]){ &dimensions, NULL },
  .usual_routing = "minimal",
  .build = build,
  .describe = describe,
};
