#include "engine/topology/icn-stages.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, ICN_MAX_TERMINALS, "6") };

static IcnNetwork *
build_bus (const IcnValues *values, GError **error)
{
  IcnNetwork *network =
      icn_stages_build_network (icn_values_get_integer (values, &nodes), 1, NULL, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_BUS;
  network->shared_medium = TRUE;
  return network;
}

static void
describe_bus (const IcnNetwork *network, IcnFacts *facts)
{
  icn_stages_describe (network, facts);
  icn_facts_state (facts, ICN_METRIC_BISECTION, 1, NULL);
}

const IcnTopologyKind icn_topology_bus = {
  .id = "bus",
  .title = N_ ("Bus"),
  .summary = N_ ("One shared medium that carries one flit per cycle"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dest-tag",
  .build = build_bus,
  .describe = describe_bus,
};
