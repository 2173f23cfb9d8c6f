/* Pease's indirect binary n-cube. With every switch straight an input keeps its number all the way,
 * and a switch of stage i joins two numbers that differ in bit i. */

#include "engine/topology/icn-stages.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, 65536, "8"), .power_of_two = TRUE };

static guint32
pair_by_next_bit (const IcnNetwork *network, guint stage, guint32 line)
{
  return stage < network->n_levels ? icn_bits_swap_ends (line, stage + 1)
                                   : icn_bits_unshuffle (line, stage);
}

static IcnNetwork *
build_indirect_cube (const IcnValues *values, GError **error)
{
  const guint n_terminals = icn_values_get_integer (values, &nodes);

  return icn_stages_build_binary (n_terminals, icn_bits_count (n_terminals), pair_by_next_bit,
                                  ICN_TAG_LOWEST_FIRST, error);
}

const IcnTopologyKind icn_topology_indirect_cube = {
  .id = "indirect-cube",
  .title = N_ ("Indirect cube"),
  .summary = N_ ("The multistage cube: a crossed switch of stage i flips address bit i"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dest-tag",
  .build = build_indirect_cube,
  .describe = icn_stages_describe,
};
