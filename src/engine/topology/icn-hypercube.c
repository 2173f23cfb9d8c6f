#include "engine/network/icn-grid.h"
#include "engine/topology/icn-grid-facts.h"
#include "engine/topology/icn-topology.h"

static const IcnParam dimensions = {
  .key = "dimensions",
  .label = N_ ("Dimensions"),
  .help = N_ ("The number of bits in a node’s address"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_DIMENSIONS,
  .fallback = "4",
  .sets_size = TRUE,
};

static IcnNetwork *
build_hypercube (const IcnValues *values, GError **error)
{
  guint sizes[ICN_MAX_DIMENSIONS];

  for (guint d = 0; d < ICN_MAX_DIMENSIONS; d++)
    sizes[d] = 2;
  return icn_grid_build_network (sizes, icn_values_get_integer (values, &dimensions), 1,
                                 ICN_GRID_OPEN, error);
}

const IcnTopologyKind icn_topology_hypercube = {
  .id = "hypercube",
  .title = N_ ("Hypercube"),
  .summary = N_ ("Nodes are linked when their addresses differ in one bit"),
  .params = (const IcnParam *const[]){ &dimensions, NULL },
  .usual_routing = "dor",
  .build = build_hypercube,
  .describe = icn_grid_describe,
};
