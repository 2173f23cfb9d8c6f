/* The chordal ring of Arden and Lee: each odd node has a chord to the even one a stride ahead. */
#include "engine/topology/icn-topology.h"

static const IcnParam nodes = { ICN_NODES_PARAM (6, ICN_MAX_TERMINALS, "16"), .by_twos = TRUE };

static const IcnParam chord = {
  .key = "chord",
  .label = N_ ("Chord"),
  .help = N_ ("Each odd node also links to the even node this many places after it"),
  .type = ICN_PARAM_INTEGER,
  .min = 3,
  .max = ICN_MAX_TERMINALS - 3,
  .by_twos = TRUE,
  .fallback = "3",
};

static IcnNetwork *
build (const IcnValues *values, GError **error)
{
  const guint n = icn_values_get_integer (values, &nodes);
  const guint stride = icn_values_get_integer (values, &chord);

  if (stride > n - 3)
    {
      icn_values_refuse (values, chord.key, error,
                         _ ("%u is too long for a ring of %u nodes. The longest is %u."), stride, n,
                         n - 3);
      return NULL;
    }

  IcnNetwork *network = icn_network_begin (n, n, 1.5 * n, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_CIRCLE;
  for (guint32 node = 0; node < n; node++)
    icn_network_add_link (network, node, (node + 1) % n, ICN_TWO_WAY);
  for (guint32 node = 1; node < n; node += 2)
    icn_network_add_link (network, node, (node + stride) % n, ICN_TWO_WAY);
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}

static void
describe (const IcnNetwork *network, IcnFacts *facts)
{
  icn_facts_state_cubic (facts, network);
  icn_facts_halve_runs (facts, network, network->n_routers);
}

const IcnTopologyKind icn_topology_chordal_ring_3 = {
  .id = "chordal-ring-3",
  .title = N_ ("Chordal ring of degree 3"),
  .summary = N_ ("A ring with one shortcut at each node"),
  .params = (const IcnParam *const[]){ &nodes, &chord, NULL },
  .usual_routing = "up-down",
  .build = build,
  .describe = describe,
};
