#include "engine/base/icn-attachments.h"
#include "engine/drawing/icn-drawing-keys.h"
#include "engine/formats/icn-format.h"
#include "engine/topology/icn-topology.h"

const IcnParam icn_param_file = {
  .key = "file",
  .label = N_ ("File"),
  .help = N_ (
      "An edge list, GraphML, GML, DOT, BookSim’s anynet, an InfiniBand fabric or Slurm’s topology.conf"),
  .type = ICN_PARAM_PATH,
  .fallback = "",
};

static const IcnParam as_written = {
  .key = "as-written",
  .label = N_ ("Read as written"),
  .help = N_ (
      "Whether every node and edge in the file is kept exactly as it is listed, even an invisible edge or a link that is listed from both ends"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
};

/* An attached network has become a drawing, whatever its format was. */
static IcnNetwork *
build_attached (const IcnValues *values, const char *reference, GError **error)
{
  g_autofree char *text = icn_attachments_load (values, reference, ICN_MAX_FILE_MB, error);
  g_autoptr (IcnValues) keys = icn_values_new ();

  if (text == NULL)
    return NULL;
  icn_drawing_split_text (text, keys);
  return icn_topology_drawn.build (keys, error);
}

static IcnNetwork *
build_file (const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &icn_param_file);

  if (path[0] == '\0')
    {
      icn_values_refuse (
          values, icn_param_file.key, error,
          _ ("No file has been chosen. Give an edge list, a GraphML file or an anynet file, as in “file=ring.edges”."));
      return NULL;
    }

  if (icn_attachments_is_reference (path))
    return build_attached (values, path, error);

  /* An error inside the file names its own line. A failure to open the file is reported on the
   * key. */
  g_autoptr (GError) failure = NULL;
  const IcnReadMode mode =
      icn_values_get_boolean (values, &as_written) ? ICN_READ_AS_WRITTEN : ICN_READ_AS_MEANT;
  IcnNetwork *network = icn_format_read_network (path, mode, &failure);
  if (network != NULL)
    return network;
  if (failure->domain == G_IO_ERROR)
    icn_values_blame (values, icn_param_file.key, &failure);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

const IcnTopologyKind icn_topology_file = {
  .id = "file",
  .title = N_ ("From a file"),
  .summary = N_ ("Your own network, from a graph file, BookSim’s anynet, ibnetdiscover or Slurm"),
  .params = (const IcnParam *const[]){ &icn_param_file, &as_written, NULL },
  .usual_routing = "up-down",
  .build = build_file,
};
