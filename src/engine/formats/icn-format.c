#include "engine/formats/icn-format.h"

#include <string.h>

#define SIGNATURE_BYTES 65536
#define ANYNET_SIGNATURE "^[^\\w#/\\r\\n]*(router|node)\\h+\\d+\\h+(router|node)\\h+\\d+"
#define CONFIGURATION_SIGNATURE                                                                    \
  "^[^\\w#/\\r\\n]*((topology|traffic|k|n)\\h*=[^;\\r\\n]*;|(routing_function|num_vcs|vc_buf_size|network_file|injection_rate|sim_type)\\h*=)"

extern const IcnFormat icn_format_edge_list, icn_format_graphml, icn_format_anynet;

static const IcnFormat *const formats[] = { &icn_format_edge_list, &icn_format_graphml,
                                            &icn_format_anynet };

const char *const icn_format_booksim_extensions[] = { "cfg", "icnt", NULL };

/* Some of these would pass for an edge list, and give a wrong network. */
static const char *const unread_extensions[] = {
  "adjlist", "conf", "dot",  "dump", "gexf",  "gml", "graph", "graphmlz", "gv",
  "gz",      "icn",  "json", "lgl",  "metis", "mtx", "net",   "ods",      "tgf",
  "topo",    "xls",  "xlsx", "yaml", "yml",   "zip", NULL,
};

const IcnFormat *
icn_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index] : NULL;
}

static char *
get_extension (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *dot = strrchr (name, '.');

  return g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);
}

static const IcnFormat *
find_format (const char *extension)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_strv_contains (formats[i]->extensions, extension))
      return formats[i];
  return NULL;
}

/* Whether one of the first lines matches @signature, in a file whose extension leaves its format
 * open, as .txt does. A pipe can be read only once, so it is not looked into. */
static gboolean
begins_like (const char *path, const char *signature)
{
  g_autofree char *extension = get_extension (path);
  const gboolean open = g_str_equal (extension, "txt")
                        || (find_format (extension) == NULL && !g_str_equal (extension, "lua"));
  g_autoptr (GMappedFile) file = open && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                     ? g_mapped_file_new (path, FALSE, NULL)
                                     : NULL;

  if (file == NULL || g_mapped_file_get_length (file) == 0)
    return FALSE;

  g_autofree char *start = g_strndup (g_mapped_file_get_contents (file),
                                      MIN (g_mapped_file_get_length (file), SIGNATURE_BYTES));

  return g_regex_match_simple (signature, start, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW,
                               0);
}

gboolean
icn_format_is_booksim_configuration (const char *path)
{
  g_autofree char *extension = get_extension (path);

  if (g_strv_contains (icn_format_booksim_extensions, extension))
    return !begins_like (path, ANYNET_SIGNATURE);
  return begins_like (path, CONFIGURATION_SIGNATURE);
}

IcnNetwork *
icn_format_read_network (const char *path, GError **error)
{
  g_autofree char *extension = get_extension (path);
  const IcnFormat *format =
      begins_like (path, ANYNET_SIGNATURE) ? &icn_format_anynet : find_format (extension);

  if (icn_format_is_booksim_configuration (path))
    g_set_error (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("%s: A BookSim configuration is a whole scenario, and not a network alone. Open it as you would a scenario."),
        path);
  else if (format == NULL && g_strv_contains (unread_extensions, extension))
    g_set_error (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("%s: A network cannot be read from a “.%s” file. Save it as an edge list (.edges or .csv) or as GraphML."),
        path, extension);
  else
    return (format != NULL ? format : &icn_format_edge_list)->read (path, error);
  return NULL;
}
