#include "engine/topology/icn-stages.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, 65536, "8"), .power_of_two = TRUE };

/* The perfect shuffle: the address rotated left by one bit. */
static guint32
shuffle (const IcnNetwork *network, guint stage, guint32 line)
{
  return 2 * line % network->n_terminals + 2 * line / network->n_terminals;
}

static IcnNetwork *
build_omega (const IcnValues *values, GError **error)
{
  return icn_stages_build_network (2, g_bit_storage (icn_values_get_integer (values, &nodes) - 1),
                                   shuffle, error);
}

const IcnTopologyKind icn_topology_omega = {
  .id = "omega",
  .title = N_ ("Omega"),
  .summary = N_ ("Stages of 2 × 2 switches, with a perfect shuffle before each"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dest-tag",
  .build = build_omega,
};
