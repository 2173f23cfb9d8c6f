/* Reads GraphML, and yEd's extensions to it: labels, positions, arrowheads and groups. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-graph-file.h"
#include "engine/formats/icn-xml.h"

#define NAMESPACE "http://graphml.graphdrawing.org/xmlns"
#define YED_NAMESPACE "http://www.yworks.com/xml/graphml"
#define MAX_VALUE_BYTES 65536

/* Several keys may share a column, because NetworkX writes one key per type of an attribute. */
typedef struct
{
  char *name;
  gboolean numeric;
  gboolean applies[ICN_N_OWNERS];
} Key;

typedef struct
{
  guint32 index;
  guint line; /* the line of its first mention */
  gboolean declared, labelled;
  gboolean linked, is_group;
} Node;

typedef enum
{
  IN_ROOT,
  IN_KEY,
  IN_GRAPH,
  IN_NODE,
  IN_EDGE,
  IN_VALUE, /* a <data> or a <default> */
  IN_YED_LABEL,
  IN_OTHER, /* any other element inside a value, or an element that is ignored */
} Place;

/* An open element. It inherits these fields from its parent. */
typedef struct
{
  Place place;
  gboolean directed; /* the default of the graph */
  const Key *key;    /* or NULL */
  Node *node;        /* or NULL */
  guint32 edge;      /* or ICN_NONE */
} Frame;

typedef struct
{
  IcnGraphFile *file;
  GPtrArray *all_keys;
  GHashTable *keys[ICN_N_OWNERS], *nodes; /* by id */
  GArray *frames;
  GString *value;
  guint n_graphs;
  gboolean keyed[ICN_N_COLUMNS]; /* whether a key has been declared for it */
} Reader;

static void
free_key (gpointer key)
{
  g_free (((Key *) key)->name);
  g_free (key);
}

static void
check_size (const Reader *self, IcnXml *xml)
{
  GError *error = NULL;

  if (!icn_graph_file_check_size (self->file, icn_xml_get_line (xml), &error))
    icn_xml_fail (xml, error);
}

/* Nodes are numbered in the order of their first mention, which may be in an edge. */
static Node *
mention_node (Reader *self, IcnXml *xml, const char *id)
{
  Node *node = g_hash_table_lookup (self->nodes, id);

  if (node != NULL)
    return node;
  node = g_new (Node, 1);
  *node =
      (Node){ .index = icn_graph_file_add_node (self->file, id), .line = icn_xml_get_line (xml) };
  g_hash_table_insert (self->nodes, g_strdup (id), node);
  check_size (self, xml);
  return node;
}

static void
read_node (Reader *self, IcnXml *xml, const IcnXmlElement *element, Frame *frame)
{
  g_autofree char *id = icn_xml_copy_attribute (element, "id");

  if (id == NULL || id[0] == '\0')
    {
      icn_xml_refuse (xml, ICN_ERROR_INVALID, _ ("This node has no id."));
      return;
    }
  frame->node = mention_node (self, xml, id);
  if (frame->node->declared)
    icn_xml_refuse (xml, ICN_ERROR_INVALID, _ ("This node has the same id as an earlier node."));
  frame->node->declared = TRUE;
}

static IcnWays
read_ways (IcnXml *xml, const IcnXmlElement *element, gboolean directed)
{
  if (icn_xml_has_attribute (element, "directed", "true")
      || icn_xml_has_attribute (element, "directed", "1"))
    return ICN_ONE_WAY;
  if (icn_xml_has_attribute (element, "directed", "false")
      || icn_xml_has_attribute (element, "directed", "0"))
    return ICN_TWO_WAY;
  if (icn_xml_find_attribute (element, "directed") != ICN_NONE)
    icn_xml_refuse (xml, ICN_ERROR_INVALID, _ ("“directed” must be “true” or “false”."));
  return directed ? ICN_ONE_WAY : ICN_TWO_WAY;
}

static void
read_edge (Reader *self, IcnXml *xml, const IcnXmlElement *element, Frame *frame)
{
  static const char *const names[] = { "source", "target" };
  const guint first =
      icn_xml_find_attribute (element, "target") < icn_xml_find_attribute (element, "source");
  guint32 ends[2];

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *id = icn_xml_copy_attribute (element, names[i ^ first]);

      if (id == NULL)
        {
          icn_xml_refuse (xml, ICN_ERROR_INVALID, _ ("An edge needs a source and a target."));
          return;
        }

      Node *node = mention_node (self, xml, id);

      node->linked = TRUE;
      ends[i ^ first] = node->index;
    }

  const IcnFileEdge edge = { .from = ends[0],
                             .to = ends[1],
                             .ways = read_ways (xml, element, frame->directed) };

  frame->edge = self->file->edges->len;
  g_array_append_val (self->file->edges, edge);
  check_size (self, xml);
}

/* A node that contains a graph is a group, such as a rack. Its members are ordinary nodes. */
static void
read_graph (Reader *self, IcnXml *xml, const IcnXmlElement *element, Frame *frame)
{
  if (frame->node != NULL)
    frame->node->is_group = icn_graph_file_get_node (self->file, frame->node->index)->hidden = TRUE;
  else if (self->n_graphs++ > 0)
    icn_xml_refuse (xml, ICN_ERROR_INVALID,
                    _ ("A second graph begins here. Keep only one graph in each file."));
  frame->node = NULL;
  if (icn_xml_find_attribute (element, "edgedefault") == ICN_NONE)
    return;
  frame->directed = icn_xml_has_attribute (element, "edgedefault", "directed");
  if (!frame->directed && !icn_xml_has_attribute (element, "edgedefault", "undirected"))
    icn_xml_refuse (xml, ICN_ERROR_INVALID,
                    _ ("“edgedefault” must be “directed” or “undirected”."));
}

static gboolean
is_numeric_type (const IcnXmlElement *element)
{
  static const char *const types[] = { "int", "integer", "long", "float", "double" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (icn_xml_has_attribute (element, "attr.type", types[i]))
      return TRUE;
  return FALSE;
}

/* A key without a "for" attribute applies to both nodes and edges. */
static void
read_key (Reader *self, IcnXml *xml, const IcnXmlElement *element, Frame *frame)
{
  g_autofree char *id = icn_xml_copy_attribute (element, "id");
  const gboolean for_all = icn_xml_find_attribute (element, "for") == ICN_NONE
                           || icn_xml_has_attribute (element, "for", "all");

  if (id == NULL)
    return;

  Key *key = g_new (Key, 1);

  *key = (Key){ icn_xml_copy_attribute (element, "attr.name"),
                is_numeric_type (element),
                { for_all || icn_xml_has_attribute (element, "for", "node"),
                  for_all || icn_xml_has_attribute (element, "for", "edge") } };
  if (key->name == NULL)
    key->name = g_strdup (id);
  if (icn_xml_find_attribute (element, "yfiles.type") != ICN_NONE)
    key->applies[ICN_OF_NODES] = key->applies[ICN_OF_EDGES] = FALSE;

  /* With "as-written", a node's name comes only from the first key declared for nodes. */
  const IcnAttribute column = icn_column_find (ICN_OF_NODES, key->name);
  if (self->file->mode == ICN_READ_AS_WRITTEN && key->applies[ICN_OF_NODES]
      && column <= ICN_COLUMN_ROLE)
    {
      key->applies[ICN_OF_NODES] = !for_all && !self->keyed[column];
      self->keyed[column] |= !for_all;
    }

  /* Some programs use the same id for a node key and an edge key. */
  frame->key = key;
  g_ptr_array_add (self->all_keys, key);
  for (IcnOwner owner = 0; owner < ICN_N_OWNERS; owner++)
    if (key->applies[owner])
      g_hash_table_insert (self->keys[owner], g_strdup (id), key);
}

static void
read_data (Reader *self, IcnXml *xml, const IcnXmlElement *element, Frame *frame)
{
  g_autofree char *id = icn_xml_copy_attribute (element, "key");
  const IcnOwner owner = frame->node != NULL ? ICN_OF_NODES : ICN_OF_EDGES;

  if (id != NULL && (frame->node != NULL || frame->edge != ICN_NONE))
    frame->key = g_hash_table_lookup (self->keys[owner], id);
}

static const struct
{
  const char *name;
  Place outer, inner;
  void (*read) (Reader *self, IcnXml *xml, const IcnXmlElement *element, Frame *frame);
} elements[] = {
  { "key", IN_ROOT, IN_KEY, read_key },       { "default", IN_KEY, IN_VALUE, NULL },
  { "graph", IN_ROOT, IN_GRAPH, read_graph }, { "graph", IN_NODE, IN_GRAPH, read_graph },
  { "node", IN_GRAPH, IN_NODE, read_node },   { "edge", IN_GRAPH, IN_EDGE, read_edge },
  { "data", IN_NODE, IN_VALUE, read_data },   { "data", IN_EDGE, IN_VALUE, read_data },
};

static double
get_real (const IcnXmlElement *element, const char *name)
{
  g_autofree char *text = icn_xml_copy_attribute (element, name);

  return text != NULL ? icn_parse_real (text) : 0;
}

static gboolean
has_arrow (const IcnXmlElement *element, const char *end)
{
  return icn_xml_find_attribute (element, end) != ICN_NONE
         && !icn_xml_has_attribute (element, end, "none");
}

/* yEd declares every graph directed, and gives the top left corner of each node. */
static void
read_yed (const Reader *self, const IcnXmlElement *element, Frame *frame)
{
  IcnFileEdge *edge =
      frame->edge != ICN_NONE ? icn_graph_file_get_edge (self->file, frame->edge) : NULL;

  if (frame->node != NULL && g_str_equal (element->name, "NodeLabel"))
    frame->place = IN_YED_LABEL;
  else if (frame->node != NULL && g_str_equal (element->name, "Geometry"))
    {
      const IcnSite centre = { get_real (element, "x") + get_real (element, "width") / 2,
                               get_real (element, "y") + get_real (element, "height") / 2 };

      icn_graph_file_place_on_page (self->file, frame->node->index, centre);
    }
  else if (edge != NULL && g_str_equal (element->name, "LineStyle")
           && icn_xml_has_attribute (element, "hasColor", "false"))
    edge->look = ICN_EDGE_HIDDEN;
  else if (edge != NULL && g_str_equal (element->name, "Arrows") && edge->ways == ICN_ONE_WAY
           && edge->look != ICN_EDGE_HIDDEN)
    edge->look =
        icn_edge_look_from_arrows (has_arrow (element, "source"), has_arrow (element, "target"));
}

/* Reads an element in GraphML's namespace. @outer is the place of its parent. */
static void
read_element (Reader *self, IcnXml *xml, const IcnXmlElement *element, Place outer, Frame *frame)
{
  static const char *const skipped[] = { "data", "desc", "default", "port", NULL };

  for (guint i = 0; i < G_N_ELEMENTS (elements); i++)
    if (elements[i].outer == outer && g_str_equal (elements[i].name, element->name))
      {
        frame->place = elements[i].inner;
        if (elements[i].read != NULL)
          elements[i].read (self, xml, element, frame);
        return;
      }
  if (g_strv_contains (skipped, element->name))
    return;

  g_autofree char *shown = icn_text_excerpt (element->name);

  icn_xml_refuse (
      xml, ICN_ERROR_INVALID,
      _ ("<%s> cannot be read here. A network is one <graph> of <node> and <edge> elements."),
      shown);
}

static void
check_root (IcnXml *xml, const IcnXmlElement *element, gboolean foreign)
{
  g_autofree char *shown = icn_text_excerpt (element->name);

  if (!g_str_equal (element->name, "graphml"))
    icn_xml_refuse (
        xml, ICN_ERROR_INVALID,
        _ ("This XML file begins with <%s>. Only XML that begins with <graphml> can be read as a network."),
        shown);
  else if (foreign)
    icn_xml_refuse (xml, ICN_ERROR_INVALID, _ ("The namespace of <graphml> must be %s."),
                    NAMESPACE);
}

static Frame *
get_frame (const Reader *self, guint depth)
{
  return &g_array_index (self->frames, Frame, depth - 1);
}

static void
enter_element (IcnXml *xml, const IcnXmlElement *element, gpointer data)
{
  Reader *self = data;
  const gboolean foreign = element->uri != NULL && !g_str_equal (element->uri, NAMESPACE);
  Frame frame = { .place = IN_ROOT, .edge = ICN_NONE };

  if (element->depth == 1)
    check_root (xml, element, foreign);
  else
    {
      const Frame *outer = get_frame (self, element->depth - 1);

      frame = *outer;
      frame.place = IN_OTHER;
      if (g_strcmp0 (element->uri, YED_NAMESPACE) == 0)
        read_yed (self, element, &frame);
      else if (!foreign && outer->place < IN_VALUE)
        read_element (self, xml, element, outer->place, &frame);
    }
  if (frame.place == IN_VALUE || frame.place == IN_YED_LABEL)
    g_string_truncate (self->value, 0);
  g_array_append_val (self->frames, frame);
}

static void
collect_text (IcnXml *xml, guint depth, const char *text, gsize length, gpointer data)
{
  const Reader *self = data;
  const Place place = depth > 0 ? get_frame (self, depth)->place : IN_OTHER;

  if (place == IN_VALUE || place == IN_YED_LABEL)
    g_string_append_len (self->value, text, (gssize) length);
}

/* @index is ICN_NONE for the default. */
static void
keep_value (const Reader *self, IcnXml *xml, const Key *key, IcnOwner owner, guint32 index)
{
  const IcnAttribute column = icn_graph_file_find_column (self->file, owner, key->name);
  const char *value = g_strstrip (self->value->str);
  char *end = NULL;

  if (column == ICN_NO_COLUMN || value[0] == '\0')
    return;
  g_ascii_strtod (value, &end);
  if (self->value->len > MAX_VALUE_BYTES)
    icn_xml_refuse (xml, ICN_ERROR_LIMIT, _ ("This value is longer than the limit of %d bytes."),
                    MAX_VALUE_BYTES);
  else if (!key->numeric)
    icn_graph_file_set (self->file, column, index, value);
  else if (*end == '\0')
    icn_graph_file_set_number (self->file, column, index, value);
  else
    {
      g_autofree char *shown = icn_text_excerpt (value);

      icn_xml_refuse (xml, ICN_ERROR_INVALID,
                      _ ("“%s” is not a number, but its key is declared with a numeric type."),
                      shown);
    }
}

static void
leave_element (IcnXml *xml, guint depth, gpointer data)
{
  Reader *self = data;
  const Frame frame = *get_frame (self, depth);

  g_array_set_size (self->frames, depth - 1);
  if (frame.place == IN_YED_LABEL && !frame.node->labelled
      && g_strstrip (self->value->str)[0] != '\0')
    {
      icn_graph_file_set (self->file, ICN_COLUMN_CAPTION, frame.node->index, self->value->str);
      frame.node->labelled = TRUE;
    }
  if (frame.place != IN_VALUE || frame.key == NULL)
    return;
  if (frame.node != NULL)
    keep_value (self, xml, frame.key, ICN_OF_NODES, frame.node->index);
  else if (frame.edge != ICN_NONE)
    keep_value (self, xml, frame.key, ICN_OF_EDGES, frame.edge);
  else
    for (IcnOwner owner = 0; owner < ICN_N_OWNERS; owner++)
      if (frame.key->applies[owner])
        keep_value (self, xml, frame.key, owner, ICN_NONE);
}

static gboolean
check_nodes (const Reader *self, GError **error)
{
  const IcnGraphFile *file = self->file;

  if (self->n_graphs == 0)
    return icn_refuse_line (error, ICN_ERROR_INVALID, file->path, 0,
                            _ ("There is no <graph> in this file."));
  for (guint32 i = 0; i < file->nodes->len; i++)
    {
      const char *id = icn_graph_file_get_node (file, i)->id;
      const Node *node = g_hash_table_lookup (self->nodes, id);

      if (!node->declared)
        return icn_graph_file_refuse_end (file, node->line, id, error);
      if (node->is_group && node->linked)
        return icn_refuse_line (
            error, ICN_ERROR_INVALID, file->path, node->line,
            _ ("An edge ends at this group of nodes. Ungroup the nodes, or end the edge at one of them."));
    }
  return TRUE;
}

static IcnNetwork *
read_graphml (const char *path, IcnReadMode mode, GError **error)
{
  static const IcnXmlHandler handler = { enter_element, leave_element, collect_text };
  g_autoptr (GBytes) bytes = icn_text_load_bytes (path, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr (IcnGraphFile) file = icn_graph_file_new (path, g_bytes_get_data (bytes, NULL), mode);
  g_autoptr (GPtrArray) all_keys = g_ptr_array_new_with_free_func (free_key);
  g_autoptr (GHashTable) node_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) edge_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_autoptr (GString) value = g_string_new (NULL);
  Reader reader = { .file = file,
                    .all_keys = all_keys,
                    .keys = { node_keys, edge_keys },
                    .nodes = nodes,
                    .frames = frames,
                    .value = value };

  file->sorts_ends = TRUE;
  if (!icn_xml_parse (path, bytes, &handler, &reader, error) || !check_nodes (&reader, error))
    return NULL;
  return icn_graph_file_finish (file, error);
}

const IcnFormat icn_format_graphml = {
  .id = "graphml",
  .title = N_ ("GraphML"),
  .extensions = (const char *const[]){ "graphml", "xml", NULL },
  .read = read_graphml,
  .signature = "^[^\\w#/\\r\\n]*(<\\?xml[^>]*>\\s*)?<graphml\\b",
};
