/* Wu and Feng's baseline network: a stage of switches, and behind it two baseline networks of half
 * the size, one for the upper outputs and one for the lower. */

#include "engine/topology/icn-stages.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, 65536, "8"), .power_of_two = TRUE };

static guint32
split_halves (const IcnNetwork *network, guint stage, guint32 line)
{
  return stage > 0 ? icn_bits_unshuffle (line, network->n_levels + 1 - stage) : line;
}

static IcnNetwork *
build_baseline (const IcnValues *values, GError **error)
{
  return icn_stages_build_network (2, icn_bits_count (icn_values_get_integer (values, &nodes)),
                                   split_halves, error);
}

const IcnTopologyKind icn_topology_baseline = {
  .id = "baseline",
  .title = N_ ("Baseline"),
  .summary = N_ ("Each stage of 2 × 2 switches feeds two networks of half the size"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dest-tag",
  .build = build_baseline,
  .describe = icn_stages_describe,
};
