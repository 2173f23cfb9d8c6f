#include "engine/network/icn-grid.h"
#include "engine/topology/icn-grid-facts.h"
#include "engine/topology/icn-topology.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, ICN_MAX_TERMINALS, "4") };

static IcnNetwork *
build_line (const IcnValues *values, GError **error)
{
  const guint size = icn_values_get_integer (values, &nodes);

  return icn_grid_build_network (&size, 1, 1, ICN_GRID_OPEN, error);
}

const IcnTopologyKind icn_topology_line = {
  .id = "line",
  .title = N_ ("Line"),
  .summary = N_ ("Nodes in a row, each linked to the next"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dor",
  .build = build_line,
  .describe = icn_grid_describe,
};
