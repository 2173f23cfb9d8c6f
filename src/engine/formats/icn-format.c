#include "engine/formats/icn-format.h"

#include <string.h>

#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-other-formats.h"

#define SIGNATURE_BYTES 65536
#define CONFIGURATION_SIGNATURE                                                                    \
  "^[^\\w#/\\r\\n]*((topology|traffic|k|n)\\h*=[^;\\r\\n]*;|(routing_function|num_vcs|vc_buf_size|network_file|injection_rate|sim_type)\\h*=)"

static const IcnFormat *const formats[] = { &icn_format_edge_list, &icn_format_graphml,
                                            &icn_format_gml,       &icn_format_dot,
                                            &icn_format_anynet,    &icn_format_ibnet,
                                            &icn_format_slurm };

const char *const icn_format_booksim_extensions[] = { "cfg", "icnt", NULL };

/* Some of these formats could be mistaken for an edge list, which would give a wrong network. */
static const char *const unread_extensions[] = {
  "adjlist", "dump", "gexf", "graph", "graphmlz", "gz",   "icn", "json", "lgl", "metis",
  "mtx",     "ods",  "tgf",  "xls",   "xlsx",     "yaml", "yml", "zip",  NULL,
};

const IcnFormat *
icn_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index] : NULL;
}

char *
icn_format_get_extension (const char *path)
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

/* Returns a copy of the first bytes of a file, after any byte-order mark, or NULL. */
static char *
copy_start (const char *path)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;

  if (file == NULL || g_mapped_file_get_length (file) == 0)
    return NULL;

  g_autofree char *start = g_strndup (g_mapped_file_get_contents (file),
                                      MIN (g_mapped_file_get_length (file), SIGNATURE_BYTES));

  /* The first byte of a byte-order mark would be matched as a letter. */
  return g_strdup (start + strspn (start, "\xef\xbb\xbf"));
}

gboolean
icn_format_begins_like (const char *path, const char *signature)
{
  g_autofree char *start = copy_start (path);

  return start != NULL
         && g_regex_match_simple (signature, start,
                                  G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* Like icn_format_begins_like(), but only if the extension is not decisive, as with .txt and
 * .conf. */
static gboolean
begins_like (const char *path, const char *signature)
{
  g_autofree char *extension = icn_format_get_extension (path);
  const IcnFormat *format = find_format (extension);

  return (g_str_equal (extension, "txt")
          || (format != NULL ? format->unmistakable : !g_str_equal (extension, "lua")))
         && icn_format_begins_like (path, signature);
}

static const IcnFormat *
find_by_content (const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i]->signature != NULL
        && (formats[i]->unmistakable ? icn_format_begins_like
                                     : begins_like) (path, formats[i]->signature))
      return formats[i];
  return NULL;
}

gboolean
icn_format_is_booksim_configuration (const char *path)
{
  g_autofree char *extension = icn_format_get_extension (path);

  if (g_strv_contains (icn_format_booksim_extensions, extension))
    return find_by_content (path) == NULL;
  return begins_like (path, CONFIGURATION_SIGNATURE);
}

gboolean
icn_format_relay_error (const char *path, const IcnFormat *format, const char *message,
                        GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (message, (gssize) MIN (strcspn (message, "\n"), 200));
  g_autoptr (GRegex) place =
      g_regex_new ("(?:,| in| on)?(?: GML file,)? line (\\d+)(?: of input)?", 0, 0, NULL);
  g_auto (GStrv) parts = g_regex_split_full (place, valid, -1, 0, 0, 2, NULL);
  const gboolean placed = g_strv_length (parts) > 1;
  g_autofree char *cause =
      g_strconcat (parts[0] != NULL ? parts[0] : "", placed ? parts[2] : NULL, NULL);

  /* Translators: the first string is the name of a format, and the second is a message from a
   * library. */
  return icn_refuse_line (
      error, ICN_ERROR_INVALID, path, placed ? (guint) g_ascii_strtoull (parts[1], NULL, 10) : 0,
      _ ("This cannot be read as %s: %s"), _ (format->title), g_strstrip (cause));
}

static IcnNetwork *
read_network (const char *path, IcnReadMode mode, GError **error)
{
  g_autofree char *extension = icn_format_get_extension (path);
  const IcnFormat *format = find_by_content (path);
  IcnNetwork *network = NULL;

  if (format == NULL)
    format = find_format (extension);
  if (icn_format_is_booksim_configuration (path))
    g_set_error (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("%s: A BookSim configuration is a whole scenario, not only a network. Open it as a scenario."),
        path);
  else if (format == NULL && g_strv_contains (unread_extensions, extension))
    g_set_error (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("%s: A network cannot be read from a “.%s” file. Save it as an edge list (.edges or .csv), GraphML, GML or DOT."),
        path, extension);
  else
    {
      format = format != NULL ? format : &icn_format_edge_list;
      network = format->read (path, mode, error);
    }
  if (network != NULL && network->format_title == NULL)
    network->format_title = format->title;
  return network;
}

/* A reader that was chosen only by the extension may be the wrong one, and its error is then
 * misleading. This function names the file's real format, or says that the format is unknown. */
static void
explain_failure (const char *path, GError **failure)
{
  g_autofree char *start = copy_start (path);
  g_autofree char *extension = icn_format_get_extension (path);
  const IcnFormat *format = find_format (extension);
  GError *better = NULL;

  if (start == NULL || !g_error_matches (*failure, ICN_ERROR, ICN_ERROR_INVALID)
      || find_by_content (path) != NULL
      || (format != NULL && format->signature != NULL
          && icn_format_begins_like (path, format->signature)))
    return;
  if (icn_other_formats_check (path, start, &better) && format != NULL && format->unmistakable)
    g_set_error (
        &better, ICN_ERROR, ICN_ERROR_INVALID,
        /* Translators: the first string is a whole message, and the last is a format's name. */
        _ ("%s This file does not begin like any format that can be read. It was tried as “%s” only because of its extension. If it is an edge list, change its extension to .edges."),
        (*failure)->message, _ (format->title));
  if (better == NULL)
    return;
  g_error_free (*failure);
  *failure = better;
}

IcnNetwork *
icn_format_read_network (const char *path, IcnReadMode mode, GError **error)
{
  GError *failure = NULL;
  IcnNetwork *network = read_network (path, mode, &failure);

  if (network != NULL)
    return network;
  explain_failure (path, &failure);
  g_propagate_error (error, failure);
  return NULL;
}
