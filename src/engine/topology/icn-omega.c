#include "engine/topology/icn-stages.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, 65536, "8"), .power_of_two = TRUE };

static guint32
shuffle (const IcnNetwork *network, guint stage, guint32 line)
{
  return stage < network->n_levels ? icn_bits_shuffle (line, network->n_levels) : line;
}

static IcnNetwork *
build_omega (const IcnValues *values, GError **error)
{
  return icn_stages_build_network (2, icn_bits_count (icn_values_get_integer (values, &nodes)),
                                   shuffle, error);
}

/* The source's lowest bit is bit s of a switch's position in stage s, until the last shuffle
 * removes it. Choosing sides by that bit separates even and odd inputs up to the last stage. */
static void
describe_omega (const IcnNetwork *network, IcnFacts *facts)
{
  const guint height = network->n_terminals / 2;

  icn_stages_describe (network, facts);
  for (guint32 r = 0; r < network->n_routers - height; r++)
    facts->sides[r] = r % height >> network->routers[r].level & 1;
}

const IcnTopologyKind icn_topology_omega = {
  .id = "omega",
  .title = N_ ("Omega"),
  .summary = N_ ("Stages of 2 × 2 switches, with a perfect shuffle before each"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dest-tag",
  .build = build_omega,
  .describe = describe_omega,
};
