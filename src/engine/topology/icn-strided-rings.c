/* The two chordal rings that have names of their own. */
#include <math.h>

#include "engine/topology/icn-strided.h"
#include "engine/topology/icn-topology.h"

static const IcnParam illiac_nodes = { ICN_NODES_PARAM (9, ICN_MAX_TERMINALS, "16"),
                                       .square = TRUE };
static const IcnParam barrel_nodes = { ICN_NODES_PARAM (4, 65536, "16"), .power_of_two = TRUE };

static IcnNetwork *
build_illiac (const IcnValues *values, GError **error)
{
  const guint n = icn_values_get_integer (values, &illiac_nodes);
  const guint side = (guint) lround (sqrt (n));
  IcnNetwork *network = icn_strided_build (n, (const guint[]){ 1, side }, 2, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_ILLIAC;
  network->strided = TRUE;
  network->lattice = (IcnLattice){ 2, { side, side } };
  return network;
}

/* An even number of columns is cut between columns. Otherwise the cut runs between rows, and meets
 * the spiral twice as well. */
static void
describe_illiac (const IcnNetwork *network, IcnFacts *facts)
{
  const guint k = network->lattice.sizes[0];

  icn_facts_define (facts, 'k', k);
  icn_facts_state (facts, ICN_METRIC_LINKS, 2.0 * k * k, "2N");
  icn_facts_state (facts, ICN_METRIC_DEGREE, 4, NULL);
  icn_facts_state (facts, ICN_METRIC_DIAMETER, k - 1, "k − 1");
  icn_facts_state (facts, ICN_METRIC_BISECTION, 2 * (k + k % 2), k % 2 == 0 ? "2k" : "2k + 2");
  icn_facts_state_connectivity (facts, 4, NULL);
  icn_facts_halve_runs (facts, network, k % 2 == 0 ? k : k * k);
  facts->symmetric = TRUE;
}

const IcnTopologyKind icn_topology_illiac = {
  .id = "illiac",
  .title = N_ ("Illiac mesh"),
  .summary = N_ ("A square mesh whose columns are rings, and whose rows are one spiral"),
  .params = (const IcnParam *const[]){ &illiac_nodes, NULL },
  .usual_routing = "strides",
  .build = build_illiac,
  .describe = describe_illiac,
};

static IcnNetwork *
build_barrel_shifter (const IcnValues *values, GError **error)
{
  const guint n = icn_values_get_integer (values, &barrel_nodes);
  const guint n_bits = g_bit_storage (n - 1);
  guint strides[ICN_MAX_DIMENSIONS];

  for (guint bit = 0; bit < n_bits; bit++)
    strides[bit] = 1U << bit;

  IcnNetwork *network = icn_strided_build (n, strides, n_bits, error);

  if (network != NULL)
    network->strided = TRUE;
  return network;
}

static void
describe_barrel_shifter (const IcnNetwork *network, IcnFacts *facts)
{
  const guint n = g_bit_storage (network->n_routers - 1);

  icn_strided_describe (network, facts);
  icn_facts_define (facts, 'n', n);
  icn_facts_state (facts, ICN_METRIC_LINKS, network->n_routers * (n - 0.5), "N(2n − 1)/2");
  icn_facts_state (facts, ICN_METRIC_DEGREE, 2 * n - 1, "2n − 1");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, ceil (n / 2.0), "⌊(n + 1)/2⌋");
}

const IcnTopologyKind icn_topology_barrel_shifter = {
  .id = "barrel-shifter",
  .title = N_ ("Barrel shifter"),
  .summary = N_ ("A ring in which nodes are linked if they are a power of two apart (PM2I)"),
  .params = (const IcnParam *const[]){ &barrel_nodes, NULL },
  .usual_routing = "strides",
  .build = build_barrel_shifter,
  .describe = describe_barrel_shifter,
};
