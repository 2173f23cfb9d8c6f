/* Reads GML as written by NetworkX, igraph, Gephi, yEd and the Internet Topology Zoo. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-entities.h"
#include "engine/formats/icn-gml-parser.h"
#include "engine/formats/icn-graph-file.h"

/* Edges may come before their nodes, so their ends are looked up last. */
typedef struct
{
  const char *ids[2]; /* or NULL */
  guint line;
  gboolean tells_arrows; /* whether its graphics say where it has arrowheads */
  gboolean arrows[2];
} Ends;

typedef struct
{
  IcnGraphFile *file;
  IcnGmlParser *parser;
  GHashTable *nodes; /* maps each id to its index plus 1 */
  GArray *ends;      /* Ends, one per edge */
  GStringChunk *ids;
  guint n_graphs;
  gboolean directed, multigraph;
  gboolean from_yed; /* in yEd, the y axis points down and plain lines have no arrow keys */
} Reader;

/* Reads the current item. A list that is not needed may be left unread. */
typedef gboolean (*ItemFunc) (Reader *self, GError **error);

static gboolean
read_list (Reader *self, ItemFunc read_item, GError **error)
{
  while (icn_gml_parser_advance (self->parser, error))
    {
      if (self->parser->kind == ICN_GML_LIST_END || self->parser->kind == ICN_GML_FILE_END)
        return TRUE;
      if (!read_item (self, error) || !icn_gml_parser_skip (self->parser, error))
        return FALSE;
    }
  return FALSE;
}

static gboolean
has_value (const Reader *self, const char *key)
{
  return self->parser->kind != ICN_GML_LIST && g_str_equal (self->parser->key->str, key);
}

static gboolean
has_list (const Reader *self, const char *key)
{
  return self->parser->kind == ICN_GML_LIST && g_str_equal (self->parser->key->str, key);
}

static gboolean
is_true (const Reader *self)
{
  return icn_parse_real (self->parser->value->str) > 0;
}

/* Returns the value as an id, which is the same for 7, 07 and 7.0. */
static const char *
get_id (const Reader *self)
{
  const char *text = self->parser->value->str;
  g_autofree char *id =
      self->parser->kind == ICN_GML_NUMBER ? icn_normalize_number (text) : g_strdup (text);

  return g_string_chunk_insert_const (self->ids, id);
}

static void
keep_attribute (const Reader *self, IcnOwner owner, guint32 index)
{
  const IcnGmlParser *parser = self->parser;
  const IcnAttribute column = icn_graph_file_find_column (self->file, owner, parser->key->str);

  if (column == ICN_NO_COLUMN || parser->kind == ICN_GML_LIST)
    return;

  const char *earlier = icn_graph_file_get (self->file, column, index);
  g_autofree char *text = icn_entities_decode (
      parser->value->str,
      self->file->mode == ICN_READ_AS_MEANT ? ICN_ENTITIES_OF_HTML : ICN_ENTITIES_OF_XML);

  /* NetworkX writes a pair of numbers by repeating the key. */
  if (column == ICN_COLUMN_POSITION && earlier[0] != '\0')
    {
      g_autofree char *pair = g_strconcat (earlier, ",", text, NULL);

      if (strchr (earlier, ',') == NULL)
        icn_graph_file_set (self->file, column, index, pair);
    }
  else if (parser->kind == ICN_GML_NUMBER)
    icn_graph_file_set_number (self->file, column, index, text);
  else
    icn_graph_file_set (self->file, column, index, text);
}

static gboolean
read_coordinate (Reader *self, GError **error)
{
  if (has_value (self, "x") || has_value (self, "y"))
    keep_attribute (self, ICN_OF_NODES, self->file->nodes->len - 1);
  return TRUE;
}

static gboolean
read_node_graphics (Reader *self, GError **error)
{
  return has_list (self, "center") ? read_list (self, read_coordinate, error)
                                   : read_coordinate (self, error);
}

static gboolean
read_node_item (Reader *self, GError **error)
{
  const guint32 index = self->file->nodes->len - 1;
  IcnFileNode *node = icn_graph_file_get_node (self->file, index);

  if (has_list (self, "graphics"))
    return read_list (self, read_node_graphics, error);
  if (has_value (self, "id"))
    {
      node->id = get_id (self);
      return g_hash_table_insert (self->nodes, (gpointer) node->id, GUINT_TO_POINTER (index + 1))
             || icn_gml_parser_refuse (self->parser,
                                       _ ("This node has the same id as an earlier node."), error);
    }
  if (has_value (self, "isgroup"))
    node->hidden = is_true (self) && self->file->mode == ICN_READ_AS_MEANT;
  else if (!has_list (self, "labelgraphics") && !has_value (self, "gid"))
    keep_attribute (self, ICN_OF_NODES, index);
  return TRUE;
}

static gboolean
read_node (Reader *self, GError **error)
{
  const guint32 node = icn_graph_file_add_node (self->file, "");

  if (!icn_graph_file_check_size (self->file, self->parser->line, error)
      || !read_list (self, read_node_item, error))
    return FALSE;

  const IcnSite site = { icn_parse_real (icn_graph_file_get (self->file, ICN_COLUMN_X, node)),
                         icn_parse_real (icn_graph_file_get (self->file, ICN_COLUMN_Y, node)) };

  if (self->from_yed)
    icn_graph_file_place_on_page (self->file, node, site);
  return TRUE;
}

static Ends *
get_last_ends (const Reader *self)
{
  return &g_array_index (self->ends, Ends, self->ends->len - 1);
}

static gboolean
read_edge_graphics (Reader *self, GError **error)
{
  Ends *ends = get_last_ends (self);
  const char *value = self->parser->value->str;

  if (has_value (self, "arrow"))
    {
      ends->arrows[0] = g_str_equal (value, "first") || g_str_equal (value, "both");
      ends->arrows[1] = g_str_equal (value, "last") || g_str_equal (value, "both");
    }
  else if (has_value (self, "sourcearrow") || has_value (self, "targetarrow"))
    ends->arrows[has_value (self, "targetarrow")] = !g_str_equal (value, "none");
  else
    return TRUE;
  ends->tells_arrows = TRUE;
  return TRUE;
}

static gboolean
read_edge_item (Reader *self, GError **error)
{
  Ends *ends = get_last_ends (self);

  if (has_list (self, "graphics"))
    {
      ends->tells_arrows |= self->from_yed;
      return read_list (self, read_edge_graphics, error);
    }
  if (has_value (self, "source") || has_value (self, "target"))
    ends->ids[has_value (self, "target")] = get_id (self);
  else if (!has_list (self, "labelgraphics") && !has_list (self, "edgeanchor")
           && !(self->multigraph && has_value (self, "key")))
    keep_attribute (self, ICN_OF_EDGES, self->ends->len - 1);
  return TRUE;
}

static gboolean
read_edge (Reader *self, GError **error)
{
  g_array_append_vals (self->ends, &(const Ends){ .line = self->parser->line }, 1);
  g_array_append_vals (self->file->edges, &(const IcnFileEdge){ 0 }, 1);
  return icn_graph_file_check_size (self->file, self->parser->line, error)
         && read_list (self, read_edge_item, error);
}

static gboolean
read_graph_item (Reader *self, GError **error)
{
  if (has_list (self, "node"))
    return read_node (self, error);
  if (has_list (self, "edge"))
    return read_edge (self, error);
  if (has_value (self, "node") || has_value (self, "edge"))
    return icn_gml_parser_refuse (
        self->parser, _ ("A node or an edge must be a list in brackets, as in “node [ id 0 ]”."),
        error);
  if (has_value (self, "directed"))
    self->directed = is_true (self);
  else if (has_value (self, "multigraph"))
    self->multigraph = is_true (self);
  return TRUE;
}

static gboolean
read_file_item (Reader *self, GError **error)
{
  if (has_value (self, "creator"))
    self->from_yed = g_str_has_prefix (self->parser->value->str, "yFiles");
  if (!has_list (self, "graph"))
    return TRUE;
  if (self->n_graphs++ > 0)
    return icn_gml_parser_refuse (
        self->parser, _ ("A second graph begins here. Keep only one graph in each file."), error);
  return read_list (self, read_graph_item, error);
}

static gboolean
connect_edge (const Reader *self, const Ends *ends, IcnFileEdge *edge, GError **error)
{
  guint32 nodes[2];

  for (guint end = 0; end < 2; end++)
    {
      if (ends->ids[end] == NULL)
        return icn_refuse_line (error, ICN_ERROR_INVALID, self->file->path, ends->line,
                                _ ("An edge needs a source and a target."));
      nodes[end] = GPOINTER_TO_UINT (g_hash_table_lookup (self->nodes, ends->ids[end])) - 1;
      if (nodes[end] == ICN_NONE)
        return icn_graph_file_refuse_end (self->file, ends->line, ends->ids[end], error);
    }
  *edge = (IcnFileEdge){ .from = nodes[0],
                         .to = nodes[1],
                         .ways = self->directed ? ICN_ONE_WAY : ICN_TWO_WAY,
                         .distinct = self->multigraph };
  if (self->directed && ends->tells_arrows)
    edge->look = icn_edge_look_from_arrows (ends->arrows[0], ends->arrows[1]);
  return TRUE;
}

static IcnNetwork *
read_gml (const char *path, IcnReadMode mode, GError **error)
{
  g_autofree char *text = icn_text_load (path, error);

  if (text == NULL)
    return NULL;

  g_autoptr (IcnGraphFile) file = icn_graph_file_new (path, text, mode);
  g_autoptr (IcnGmlParser) parser = icn_gml_parser_new (path, text);
  g_autoptr (GHashTable) nodes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (Ends));
  g_autoptr (GStringChunk) ids = g_string_chunk_new (4096);
  Reader reader = { .file = file, .parser = parser, .nodes = nodes, .ends = ends, .ids = ids };

  if (!read_list (&reader, read_file_item, error))
    return NULL;
  if (reader.n_graphs == 0)
    {
      icn_refuse_line (error, ICN_ERROR_INVALID, path, 0,
                       _ ("There is no “graph [” in this file."));
      return NULL;
    }
  for (guint32 e = 0; e < ends->len; e++)
    if (!connect_edge (&reader, &g_array_index (ends, Ends, e), icn_graph_file_get_edge (file, e),
                       error))
      return NULL;
  file->sorts_ends = TRUE;
  return icn_graph_file_finish (file, error);
}

const IcnFormat icn_format_gml = {
  .id = "gml",
  .title = N_ ("GML"),
  .extensions = (const char *const[]){ "gml", NULL },
  .read = read_gml,
  .signature = "^[^\\w#/\\r\\n]*graph\\s*\\[(?![^\\]\\n]*=)",
};
