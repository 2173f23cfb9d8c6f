/* Graphviz's DOT, through cgraph. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-cgraph.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-graph-file.h"

/* Begins a pattern that is to match outside strings and comments only. */
#define UNQUOTED "(\"(\\\\.|[^\"\\\\])*+\"|(//|#).*|/\\*(?s:.*?)\\*/)(*SKIP)(*FAIL)|"

#define NO_BREAK_SPACE "\xc2\xa0"

/* These have a meaning of DOT's own, or only say how Graphviz draws. */
static const char *const own_attributes[] = {
  "label", "pos",   "dir",       "tailport",  "headport", "key",
  "shape", "color", "fillcolor", "fontcolor", "fontname", "fontsize",
  "style", "width", "height",    "penwidth",  NULL,
};

static const char *
get_attribute (void *object, const char *name)
{
  const char *value = agget (object, (char *) name);

  return value != NULL ? value : "";
}

/* Returns "" where the label is a table, a record or the same for all nodes. */
static char *
copy_label (Agnode_t *node)
{
  Agsym_t *symbol = agattr (agraphof (node), AGNODE, (char *) "label", NULL);
  char *text = symbol != NULL ? agxget (node, symbol) : NULL;
  GString *label = g_string_new (NULL);

  if (text == NULL || aghtmlstr (text) || g_str_equal (text, symbol->defval)
      || g_str_has_suffix (get_attribute (node, "shape"), "record"))
    return g_string_free (label, FALSE);
  for (const char *c = text; *c != '\0'; c++)
    if (g_str_has_prefix (c, "&amp;"))
      {
        g_string_append_c (label, '&');
        c += strlen ("amp;");
      }
    else if (*c != '\\' || c[1] == '\0')
      g_string_append_c (label, *c);
    else if (*++c == 'N')
      g_string_append (label, agnameof (node));
    else
      g_string_append_c (label, strchr ("nlr", *c) != NULL ? ' ' : *c);
  return g_string_free (label, FALSE);
}

static void
add_attributes (IcnGraphFile *file, Agraph_t *graph, IcnOwner owner, const GPtrArray *objects)
{
  const int kind = owner == ICN_OF_NODES ? AGNODE : AGEDGE;

  for (Agsym_t *symbol = agnxtattr (graph, kind, NULL); symbol != NULL;
       symbol = agnxtattr (graph, kind, symbol))
    {
      GPtrArray *values = g_strv_contains (own_attributes, symbol->name)
                              ? NULL
                              : icn_graph_file_add_attribute (file, owner, symbol->name);

      for (guint i = 0; i < objects->len && values != NULL; i++)
        g_ptr_array_add (values, g_strdup (agxget (objects->pdata[i], symbol)));
    }
}

/* A position is "x,y", perhaps with a third number or a "!" after it. */
static void
add_positions (IcnGraphFile *file, const GPtrArray *nodes)
{
  for (guint d = 0; d < 2; d++)
    {
      GPtrArray *values = icn_graph_file_add_attribute (file, ICN_OF_NODES, d == 0 ? "x" : "y");

      for (guint i = 0; i < nodes->len; i++)
        {
          g_auto (GStrv) parts = g_strsplit_set (get_attribute (nodes->pdata[i], "pos"), ",!", 3);

          g_ptr_array_add (values, g_strdup (g_strv_length (parts) > 1 ? parts[d] : ""));
        }
    }
}

static gint
compare_ages (gconstpointer a, gconstpointer b)
{
  return (gint) AGSEQ (*(Agedge_t *const *) a) - (gint) AGSEQ (*(Agedge_t *const *) b);
}

/* An edge goes the way that Graphviz would draw its arrow. @indexes holds that of each node. */
static void
add_edges (IcnGraphFile *file, Agraph_t *graph, GPtrArray *edges, GHashTable *indexes)
{
  gboolean has_ports = FALSE;

  g_ptr_array_sort (edges, compare_ages);
  for (guint e = 0; e < edges->len; e++)
    {
      Agedge_t *edge = edges->pdata[e];
      const char *dir = get_attribute (edge, "dir");
      const gboolean back = g_ascii_strcasecmp (dir, "back") == 0;
      const gboolean one_way = back || g_ascii_strcasecmp (dir, "forward") == 0
                               || (agisdirected (graph) && g_ascii_strcasecmp (dir, "both") != 0
                                   && g_ascii_strcasecmp (dir, "none") != 0);
      const guint32 tail = GPOINTER_TO_UINT (g_hash_table_lookup (indexes, agtail (edge)));
      const guint32 head = GPOINTER_TO_UINT (g_hash_table_lookup (indexes, aghead (edge)));

      g_array_append_vals (file->edges,
                           &(const IcnFileEdge){ back ? head : tail, back ? tail : head,
                                                 one_way ? ICN_ONE_WAY : ICN_TWO_WAY },
                           1);
      has_ports |= get_attribute (edge, "tailport")[0] != '\0'
                   || get_attribute (edge, "headport")[0] != '\0';
    }
  if (has_ports)
    icn_draft_note (file->draft, _ ("The names of the ports were left out."));
  if (agisstrict (graph))
    icn_draft_note (file->draft, _ ("The graph is strict, so repeated edges are one link."));
}

/* With no warning, Graphviz reads leaf-1 as the two nodes leaf and -1, and “New York” as two more.
 */
static gboolean
check_split_names (const IcnGraphFile *file, GError **error)
{
  gboolean suspect = FALSE;

  for (guint i = 0; i < file->ids->len; i++)
    suspect |=
        g_str_has_prefix (file->ids->pdata[i], "-") || g_str_has_prefix (file->ids->pdata[i], "“");

  const guint line =
      suspect ? icn_text_find_line (file->text, UNQUOTED "[\\w\\x80-\\xff]-\\d|“") : 0;

  return line == 0
         || icn_refuse_line (
             error, ICN_ERROR_INVALID, file->path, line,
             _ ("In DOT, a name with a hyphen or a space goes in straight double quotes."));
}

static gboolean
fill_file (IcnGraphFile *file, GError **error)
{
  g_autoptr (IcnCgraph) graph = icn_cgraph_read (file->path, file->text, error);

  if (graph == NULL)
    return FALSE;

  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();
  g_autoptr (GHashTable) indexes = g_hash_table_new (NULL, NULL);
  GPtrArray *labels = icn_graph_file_add_attribute (file, ICN_OF_NODES, "label");

  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
    {
      g_hash_table_insert (indexes, node, GUINT_TO_POINTER (nodes->len));
      g_ptr_array_add (nodes, node);
      g_ptr_array_add (file->ids, g_strdup (agnameof (node)));
      g_ptr_array_add (labels, copy_label (node));
      for (Agedge_t *edge = agfstout (graph, node); edge != NULL; edge = agnxtout (graph, edge))
        g_ptr_array_add (edges, edge);
    }
  if (agattr (graph, AGNODE, (char *) "pos", NULL) != NULL)
    add_positions (file, nodes);
  add_edges (file, graph, edges, indexes);
  add_attributes (file, graph, ICN_OF_NODES, nodes);
  add_attributes (file, graph, ICN_OF_EDGES, edges);
  return check_split_names (file, error);
}

/* Text from a web page has no-break spaces, which Graphviz takes for letters. They stay inside
 * words. */
static char *
load_text (const char *path, GError **error)
{
  g_autofree char *text = icn_text_load (path, error);

  if (text == NULL || strstr (text, NO_BREAK_SPACE) == NULL)
    return g_steal_pointer (&text);

  g_autoptr (GRegex) loose =
      g_regex_new ("(?<![0-9A-Za-z_])" NO_BREAK_SPACE "|" NO_BREAK_SPACE "(?![0-9A-Za-z_])",
                   G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal (loose, text, -1, 0, " ", 0, error);
}

static IcnNetwork *
read_dot (const char *path, GError **error)
{
  g_autofree char *text = load_text (path, error);
  g_autoptr (IcnGraphFile) file = icn_graph_file_new (path, text);

  return text != NULL && fill_file (file, error) ? icn_graph_file_finish (file, error) : NULL;
}

const IcnFormat icn_format_dot = {
  .id = "dot",
  .title = N_ ("DOT"),
  .extensions = (const char *const[]){ "dot", "gv", NULL },
  .read = read_dot,
  .signature =
      "^[^\\w#/\\r\\n]*(strict\\s+)?(di)?graph\\b\\s*(\"[^\"]*\"|[\\w\\x80-\\xff.]*)\\s*\\{(?!['}])",
};
