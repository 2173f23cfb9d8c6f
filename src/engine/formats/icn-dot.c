/* Reads Graphviz's DOT format, using cgraph. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-cgraph.h"
#include "engine/formats/icn-entities.h"
#include "engine/formats/icn-graph-file.h"

/* A prefix that makes a pattern match only outside strings and comments. */
#define UNQUOTED "(\"(\\\\.|[^\"\\\\])*+\"|(//|#).*|/\\*(?s:.*?)\\*/)(*SKIP)(*FAIL)|"

#define NO_BREAK_SPACE "\xc2\xa0"

/* These attributes have a special meaning in DOT, or only affect how Graphviz draws. */
static const char *const own_attributes[] = {
  "label",    "dir",   "arrowhead", "arrowtail", "arrowsize", "constraint", "tailport",
  "headport", "key",   "shape",     "color",     "fillcolor", "fontcolor",  "fontname",
  "fontsize", "style", "width",     "height",    "penwidth",  NULL,
};

static const char *
get_attribute (void *object, const char *name)
{
  const char *value = agget (object, (char *) name);

  return value != NULL ? value : "";
}

/* Returns a new string, which is "" if the label is a table, a record or the same for all nodes. */
static char *
copy_label (Agnode_t *node, IcnReadMode mode)
{
  Agsym_t *symbol = agattr (agraphof (node), AGNODE, (char *) "label", NULL);
  char *text = symbol != NULL ? agxget (node, symbol) : NULL;

  if (text == NULL || aghtmlstr (text) || g_str_equal (text, symbol->defval)
      || g_str_has_suffix (get_attribute (node, "shape"), "record"))
    return g_strdup ("");

  g_autoptr (GString) label = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (*c != '\\' || c[1] == '\0')
      g_string_append_c (label, *c);
    else if (*++c == 'N')
      g_string_append (label, agnameof (node));
    else
      g_string_append_c (label, strchr ("nlr", *c) != NULL ? ' ' : *c);
  if (mode == ICN_READ_AS_MEANT)
    return icn_entities_decode (label->str, ICN_ENTITIES_OF_HTML);
  g_string_replace (label, "&amp;", "&", 0);
  return g_strdup (label->str);
}

static gboolean
has_attribute (void *object, const char *name, const char *value)
{
  return g_ascii_strcasecmp (get_attribute (object, name), value) == 0;
}

/* A style is a list, and Graphviz accepts both "invis" and "invisible". */
static gboolean
has_invisible_style (void *object)
{
  return strstr (get_attribute (object, "style"), "invis") != NULL;
}

static gboolean
is_invisible_edge (Agedge_t *edge)
{
  return has_invisible_style (edge) || has_attribute (edge, "color", "transparent")
         || has_attribute (edge, "color", "invis") || has_attribute (edge, "color", "none");
}

/* Graphviz shows a node's id where it has no label. */
static void
add_node (IcnGraphFile *file, Agnode_t *node)
{
  const gboolean as_meant = file->mode == ICN_READ_AS_MEANT;
  g_autofree char *id = as_meant ? icn_entities_decode (agnameof (node), ICN_ENTITIES_OF_HTML)
                                 : g_strdup (agnameof (node));
  g_autofree char *label = copy_label (node, file->mode);
  const guint32 index = icn_graph_file_add_node (file, id);

  icn_graph_file_set (file, ICN_COLUMN_LABEL, index, label);
  icn_graph_file_get_node (file, index)->hidden = as_meant && has_invisible_style (node);
}

static void
add_attributes (IcnGraphFile *file, Agraph_t *graph, IcnOwner owner, const GPtrArray *objects)
{
  const int kind = owner == ICN_OF_NODES ? AGNODE : AGEDGE;

  for (Agsym_t *symbol = agnxtattr (graph, kind, NULL); symbol != NULL;
       symbol = agnxtattr (graph, kind, symbol))
    {
      /* Graphviz also writes the curve of each edge under "pos". */
      if (g_strv_contains (own_attributes, symbol->name)
          || (owner == ICN_OF_EDGES && g_str_equal (symbol->name, "pos")))
        continue;

      const IcnAttribute column = icn_graph_file_find_column (file, owner, symbol->name);

      for (guint32 i = 0; i < objects->len && column != ICN_NO_COLUMN; i++)
        if (agxget (objects->pdata[i], symbol)[0] != '\0')
          icn_graph_file_set (file, column, i, agxget (objects->pdata[i], symbol));
    }
}

static gint
compare_ages (gconstpointer a, gconstpointer b)
{
  return (gint) AGSEQ (*(Agedge_t *const *) a) - (gint) AGSEQ (*(Agedge_t *const *) b);
}

/* The edge operator and "dir" declare the direction, which is where Graphviz would draw arrowheads.
 * Other attributes can remove those arrowheads. */
static IcnFileEdge
describe_edge (Agedge_t *edge, guint32 tail, guint32 head)
{
  const gboolean both = has_attribute (edge, "dir", "both");
  const gboolean back = has_attribute (edge, "dir", "back");
  const gboolean forward =
      has_attribute (edge, "dir", "forward")
      || (agisdirected (agraphof (edge)) && !both && !back && !has_attribute (edge, "dir", "none"));
  const gboolean sized = icn_parse_real (get_attribute (edge, "arrowsize")) != 0;
  const gboolean at_tail = sized && (back || both) && !has_attribute (edge, "arrowtail", "none");
  const gboolean at_head = sized && (forward || both) && !has_attribute (edge, "arrowhead", "none");
  IcnFileEdge described = { .from = tail,
                            .to = head,
                            .ways = forward ? ICN_ONE_WAY : ICN_TWO_WAY,
                            .look = icn_edge_look_from_arrows (at_tail, at_head) };

  if (back)
    described = (IcnFileEdge){ .from = head,
                               .to = tail,
                               .ways = ICN_ONE_WAY,
                               .look = at_tail ? ICN_EDGE_FORWARD : ICN_EDGE_TWO_WAY };
  if (is_invisible_edge (edge))
    described.look = ICN_EDGE_HIDDEN;
  return described;
}

/* A two-way edge between two named ports identifies one cable, which may be listed again from its
 * other end. @cables is the set of cables seen so far. */
static void
identify_cable (IcnFileEdge *edge, const char *from_port, const char *to_port, GHashTable *cables)
{
  if (edge->look != ICN_EDGE_TWO_WAY || from_port[0] == '\0' || to_port[0] == '\0')
    return;

  g_autofree char *reverse =
      g_strdup_printf ("%u %u %s\n%s", edge->to, edge->from, to_port, from_port);

  edge->distinct = TRUE;
  if (g_hash_table_remove (cables, reverse))
    edge->look = ICN_EDGE_HIDDEN;
  else
    g_hash_table_add (cables,
                      g_strdup_printf ("%u %u %s\n%s", edge->from, edge->to, from_port, to_port));
}

/* @indexes maps each node to its index. */
static void
add_edges (IcnGraphFile *file, Agraph_t *graph, GPtrArray *edges, GHashTable *indexes)
{
  g_autoptr (GHashTable) cables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean has_ports = FALSE;

  g_ptr_array_sort (edges, compare_ages);
  for (guint e = 0; e < edges->len; e++)
    {
      Agedge_t *edge = edges->pdata[e];
      const char *tail_port = get_attribute (edge, "tailport");
      const char *head_port = get_attribute (edge, "headport");
      IcnFileEdge described =
          describe_edge (edge, GPOINTER_TO_UINT (g_hash_table_lookup (indexes, agtail (edge))),
                         GPOINTER_TO_UINT (g_hash_table_lookup (indexes, aghead (edge))));

      identify_cable (&described, tail_port, head_port, cables);
      g_array_append_val (file->edges, described);
      has_ports |= tail_port[0] != '\0' || head_port[0] != '\0';
    }
  if (has_ports)
    icn_draft_note (file->draft, _ ("The names of the ports were left out."));
  if (agisstrict (graph))
    icn_draft_note (file->draft, _ ("The graph is “strict”, so repeated edges count as one link."));
}

/* Graphviz silently reads leaf-1 as the two nodes leaf and -1. It also splits “New York” in two. */
static gboolean
check_split_names (const IcnGraphFile *file, GError **error)
{
  gboolean suspect = FALSE;

  for (guint32 i = 0; i < file->nodes->len; i++)
    suspect |= g_str_has_prefix (icn_graph_file_get_node (file, i)->id, "-")
               || g_str_has_prefix (icn_graph_file_get_node (file, i)->id, "“");

  const guint line =
      suspect ? icn_text_find_line (file->text, UNQUOTED "[\\w\\x80-\\xff]-\\d|“") : 0;

  return line == 0
         || icn_refuse_line (
             error, ICN_ERROR_INVALID, file->path, line,
             _ ("In DOT, a name that contains a hyphen or a space must be in straight double quotes."));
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

  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
    {
      g_hash_table_insert (indexes, node, GUINT_TO_POINTER (nodes->len));
      g_ptr_array_add (nodes, node);
      add_node (file, node);
      for (Agedge_t *edge = agfstout (graph, node); edge != NULL; edge = agnxtout (graph, edge))
        g_ptr_array_add (edges, edge);
    }
  add_edges (file, graph, edges, indexes);
  add_attributes (file, graph, ICN_OF_NODES, nodes);
  add_attributes (file, graph, ICN_OF_EDGES, edges);
  return check_split_names (file, error);
}

/* Text copied from a web page has no-break spaces, which Graphviz treats as letters. They are
 * replaced by ordinary spaces, except inside words. */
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
read_dot (const char *path, IcnReadMode mode, GError **error)
{
  g_autofree char *text = load_text (path, error);
  g_autoptr (IcnGraphFile) file = icn_graph_file_new (path, text, mode);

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
