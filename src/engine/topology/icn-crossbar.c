#include "engine/topology/icn-stages.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, ICN_MAX_TERMINALS, "4") };

static IcnNetwork *
build_crossbar (const IcnValues *values, GError **error)
{
  IcnNetwork *network =
      icn_stages_build_network (icn_values_get_integer (values, &nodes), 1, NULL, error);

  if (network != NULL)
    network->form = ICN_FORM_CROSSBAR;
  return network;
}

const IcnTopologyKind icn_topology_crossbar = {
  .id = "crossbar",
  .title = N_ ("Crossbar"),
  .summary = N_ ("One switch that joins any input to any output"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dest-tag",
  .build = build_crossbar,
  .describe = icn_stages_describe,
};
