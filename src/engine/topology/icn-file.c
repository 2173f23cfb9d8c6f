#include "engine/formats/icn-format.h"
#include "engine/topology/icn-topology.h"

static const IcnParam file = {
  .key = "file",
  .label = N_ ("File"),
  .help = N_ ("An edge list or a GraphML file"),
  .type = ICN_PARAM_PATH,
  .fallback = "",
};

static IcnNetwork *
build_file (const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &file);

  if (path[0] != '\0')
    return icn_format_read_network (path, error);
  icn_values_refuse (
      values, file.key, error,
      _ ("No file is chosen. Name an edge list or a GraphML file, as in “file=ring.edges”."));
  return NULL;
}

const IcnTopologyKind icn_topology_file = {
  .id = "file",
  .title = N_ ("From a file"),
  .summary = N_ ("Your own network, with a terminal on every node"),
  .params = (const IcnParam *const[]){ &file, NULL },
  .usual_routing = "up-down",
  .build = build_file,
};
