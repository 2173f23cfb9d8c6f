#include "engine/formats/icn-format.h"

#include <string.h>

extern const IcnFormat icn_format_edge_list, icn_format_graphml;

static const IcnFormat *const formats[] = { &icn_format_edge_list, &icn_format_graphml };

/* Some of these would pass for an edge list, and give a wrong network. */
static const char *const unread_extensions[] = {
  "adjlist", "anynet", "cfg", "conf", "dot",  "dump", "gexf",  "gml", "graph", "graphmlz",
  "gv",      "gz",     "icn", "icnt", "json", "lgl",  "metis", "mtx", "net",   "ods",
  "tgf",     "topo",   "xls", "xlsx", "yaml", "yml",  "zip",   NULL,
};

const IcnFormat *
icn_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index] : NULL;
}

IcnNetwork *
icn_format_read_network (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *dot = strrchr (name, '.');
  g_autofree char *extension = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_strv_contains (formats[i]->extensions, extension))
      return formats[i]->read (path, error);
  if (!g_strv_contains (unread_extensions, extension))
    return icn_format_edge_list.read (path, error);
  g_set_error (
      error, ICN_ERROR, ICN_ERROR_INVALID,
      _ ("%s: A network cannot be read from a “.%s” file. Save it as an edge list (.edges or .csv) or as GraphML."),
      path, extension);
  return NULL;
}
