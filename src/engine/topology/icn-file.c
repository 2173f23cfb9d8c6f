#include "engine/formats/icn-format.h"
#include "engine/topology/icn-topology.h"

static const IcnParam file = {
  .key = "file",
  .label = N_ ("File"),
  .help = N_ (
      "An edge list, GraphML, GML, DOT, BookSim’s anynet, an InfiniBand fabric or Slurm’s topology.conf"),
  .type = ICN_PARAM_PATH,
  .fallback = "",
};

static IcnNetwork *
build_file (const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &file);

  if (path[0] == '\0')
    {
      icn_values_refuse (
          values, file.key, error,
          _ ("No file is chosen. Name an edge list, a GraphML file or an anynet file, as in “file=ring.edges”."));
      return NULL;
    }

  /* A fault inside the file has a line of its own. One that cannot be opened is the key's fault. */
  g_autoptr (GError) failure = NULL;
  IcnNetwork *network = icn_format_read_network (path, &failure);
  if (network != NULL)
    return network;
  if (failure->domain == G_IO_ERROR)
    icn_values_blame (values, file.key, &failure);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

const IcnTopologyKind icn_topology_file = {
  .id = "file",
  .title = N_ ("From a file"),
  .summary = N_ ("Your own network, from a graph file, BookSim’s anynet, ibnetdiscover or Slurm"),
  .params = (const IcnParam *const[]){ &file, NULL },
  .usual_routing = "up-down",
  .build = build_file,
};
