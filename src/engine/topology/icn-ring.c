#include "engine/network/icn-grid.h"
#include "engine/topology/icn-grid-facts.h"
#include "engine/topology/icn-topology.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, ICN_MAX_TERMINALS, "8") };

static const IcnParam one_way = {
  .key = "one-way",
  .label = N_ ("One-way"),
  .help = N_ ("Links lead only from a node to the next higher one"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
};

static IcnNetwork *
build_ring (const IcnValues *values, GError **error)
{
  const guint size = icn_values_get_integer (values, &nodes);
  const IcnGridEnds ends =
      icn_values_get_boolean (values, &one_way) ? ICN_GRID_ONE_WAY : ICN_GRID_WRAPPED;
  IcnNetwork *network = icn_grid_build_network (&size, 1, 1, ends, error);

  if (network != NULL)
    network->form = ICN_FORM_CIRCLE;
  return network;
}

const IcnTopologyKind icn_topology_ring = {
  .id = "ring",
  .title = N_ ("Ring"),
  .summary = N_ ("A line whose ends are joined"),
  .params = (const IcnParam *const[]){ &nodes, &one_way, NULL },
  .usual_routing = "dor",
  .build = build_ring,
  .describe = icn_grid_describe,
};
