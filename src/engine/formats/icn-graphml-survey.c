#include "engine/formats/icn-graphml-survey.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"

#define NAMESPACE "http://graphml.graphdrawing.org/xmlns"
#define YED_NAMESPACE "http://www.yworks.com/xml/graphml"
#define CHUNK_BYTES 65536
#define MAX_VALUE_BYTES 65536 /* igraph takes quadratic time over one value */
#define BYTES_PER_KEY 48      /* at each node or edge, besides the text of its default */

typedef struct
{
  guint32 index;
  guint line; /* of its first mention */
  gboolean declared;
} Node;

typedef struct
{
  const char *path;
  xmlParserCtxt *parser;
  IcnGraphmlSurvey *survey;
  GHashTable *nodes; /* by id */
  guint depth;
  guint ignored_depth; /* of the element whose contents do not matter, or 0 */
  guint n_graphs;
  guint64 node_bytes, edge_bytes; /* what igraph will keep for each */
  guint64 *key_bytes;             /* inside a key, the one of those two that its default adds to */
  gsize value_bytes;
  gboolean directed;
  const Node *node;  /* whose element this is in, or NULL */
  guint label_depth; /* of the yEd label that this is in, or 0 */
  GString *label;
  GError *error;
} Scan;

/* libxml2 gives five pointers for each: name, prefix, namespace, and the value's start and end. */
typedef struct
{
  const xmlChar **fields;
  gsize count;
} Attributes;

static void
refuse (Scan *scan, IcnError code, const char *message)
{
  if (scan->error == NULL)
    icn_refuse_line (&scan->error, code, scan->path, (guint) xmlSAX2GetLineNumber (scan->parser),
                     "%s", message);
}

static gboolean
is_named (const xmlChar *name, const char *wanted)
{
  return g_strcmp0 ((const char *) name, wanted) == 0;
}

static char *
copy_value (const Attributes *attributes, gsize index)
{
  const xmlChar *const *fields = &attributes->fields[5 * index];
  g_autofree char *value = g_strndup ((const char *) fields[3], fields[4] - fields[3]);
  g_auto (GStrv) parts = g_strsplit (value, "&#38;", -1); /* the one escape that libxml2 leaves */

  return g_strjoinv ("&", parts);
}

static gboolean
has_name (const Attributes *attributes, gsize index, const char *name)
{
  return is_named (attributes->fields[5 * index], name)
         && attributes->fields[5 * index + 2] == NULL;
}

static char *
copy_attribute (const Attributes *attributes, const char *name)
{
  for (gsize i = 0; i < attributes->count; i++)
    if (has_name (attributes, i, name))
      return copy_value (attributes, i);
  return NULL;
}

static Node *
mention_node (Scan *scan, const char *id)
{
  Node *node = g_hash_table_lookup (scan->nodes, id);
  GPtrArray *ids = scan->survey->ids;

  if (node == NULL)
    {
      node = g_new (Node, 1);
      *node = (Node){ ids->len, (guint) xmlSAX2GetLineNumber (scan->parser), FALSE };
      g_ptr_array_add (ids, g_strdup (id));
      g_hash_table_insert (scan->nodes, ids->pdata[node->index], node);
    }
  if (ids->len > ICN_MAX_FILE_NODES)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("There are more nodes than the limit of %d."), ICN_MAX_FILE_NODES);

      refuse (scan, ICN_ERROR_LIMIT, message);
    }
  return node;
}

static void
scan_node (Scan *scan, const Attributes *attributes)
{
  g_autofree char *id = copy_attribute (attributes, "id");

  if (id == NULL || id[0] == '\0')
    {
      refuse (scan, ICN_ERROR_INVALID, _ ("This node has no id."));
      return;
    }

  Node *node = mention_node (scan, id);
  if (node->declared)
    refuse (scan, ICN_ERROR_INVALID, _ ("This node has the id of an earlier one."));
  node->declared = TRUE;
  scan->node = node;
}

static void
scan_edge (Scan *scan, const Attributes *attributes)
{
  g_autofree char *directed = copy_attribute (attributes, "directed");
  guint32 tail = ICN_NONE;
  guint n_ends = 0;

  for (gsize i = 0; i < attributes->count; i++)
    if (has_name (attributes, i, "source") || has_name (attributes, i, "target"))
      {
        g_autofree char *id = copy_value (attributes, i);
        const Node *node = mention_node (scan, id);

        n_ends++;
        if (has_name (attributes, i, "source"))
          tail = node->index;
      }
  if (n_ends != 2)
    refuse (scan, ICN_ERROR_INVALID, _ ("An edge needs a source and a target."));
  if (directed == NULL ? !scan->directed
                       : g_ascii_strcasecmp (directed, "false") == 0 || g_str_equal (directed, "0"))
    tail = ICN_NONE;
  else if (directed != NULL && g_ascii_strcasecmp (directed, "true") != 0
           && !g_str_equal (directed, "1"))
    refuse (scan, ICN_ERROR_INVALID, _ ("“directed” must be “true” or “false”."));
  g_array_append_val (scan->survey->tails, tail);
}

static void
scan_graph (Scan *scan, const Attributes *attributes)
{
  g_autofree char *edges = copy_attribute (attributes, "edgedefault");

  scan->directed = edges != NULL && g_ascii_strcasecmp (edges, "directed") == 0;
  if (scan->depth > 2)
    refuse (scan, ICN_ERROR_INVALID,
            _ ("A graph inside a node or an edge cannot be read. Ungroup the nodes."));
  else if (scan->n_graphs++ > 0)
    refuse (scan, ICN_ERROR_INVALID, _ ("This is a second graph. Keep one in each file."));
  else if (edges != NULL && !scan->directed && g_ascii_strcasecmp (edges, "undirected") != 0)
    refuse (scan, ICN_ERROR_INVALID, _ ("“edgedefault” must be “directed” or “undirected”."));
}

static void
scan_key (Scan *scan, const Attributes *attributes)
{
  g_autofree char *owner = copy_attribute (attributes, "for");

  if (g_strcmp0 (owner, "node") != 0 && g_strcmp0 (owner, "edge") != 0)
    return;
  scan->key_bytes = g_str_equal (owner, "node") ? &scan->node_bytes : &scan->edge_bytes;
  *scan->key_bytes += BYTES_PER_KEY;
}

static void
enter_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
               int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
               const xmlChar **fields)
{
  Scan *scan = data;
  const Attributes attributes = { fields, (gsize) n_attributes };
  const gboolean foreign = uri != NULL && !is_named (uri, NAMESPACE);

  scan->depth++;
  if (scan->node != NULL && is_named (uri, YED_NAMESPACE) && is_named (name, "NodeLabel"))
    scan->label_depth = scan->depth;
  if (scan->ignored_depth > 0)
    return;
  scan->value_bytes = 0;
  if (scan->depth == 1)
    {
      if (foreign || !is_named (name, "graphml"))
        refuse (
            scan, ICN_ERROR_INVALID,
            _ ("This is not GraphML, which begins with <graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">."));
    }
  else if (foreign || is_named (name, "data") || is_named (name, "desc")
           || is_named (name, "default") || is_named (name, "port"))
    scan->ignored_depth = scan->depth;
  else if (is_named (name, "graph"))
    scan_graph (scan, &attributes);
  else if (scan->depth == 2 && is_named (name, "key"))
    scan_key (scan, &attributes);
  else if (scan->depth == 3 && is_named (name, "node"))
    scan_node (scan, &attributes);
  else if (scan->depth == 3 && is_named (name, "edge"))
    scan_edge (scan, &attributes);
  else
    {
      g_autofree char *shown = icn_text_excerpt ((const char *) name);
      g_autofree char *message = g_strdup_printf (
          _ ("<%s> cannot be read here. A network is one <graph> of <node> and <edge> elements."),
          shown);

      refuse (scan, ICN_ERROR_INVALID, message);
    }
}

static void
keep_label (Scan *scan)
{
  GPtrArray *labels = scan->survey->labels;

  if (g_strstrip (g_strdelimit (scan->label->str, "\r\n", ' '))[0] != '\0')
    {
      g_ptr_array_set_size (labels, (gint) scan->survey->ids->len);
      labels->pdata[scan->node->index] = g_strdup (scan->label->str);
      scan->node = NULL;
    }
  g_string_truncate (scan->label, 0);
  scan->label_depth = 0;
}

static void
leave_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Scan *scan = data;

  if (scan->depth == scan->label_depth && scan->node != NULL)
    keep_label (scan);
  if (scan->depth == 3)
    scan->node = NULL;
  if (scan->depth-- == scan->ignored_depth)
    scan->ignored_depth = 0;
  if (scan->depth < 2)
    scan->key_bytes = NULL;
}

static void
count_text (void *data, const xmlChar *text, int length)
{
  Scan *scan = data;

  if (scan->depth == scan->label_depth)
    g_string_append_len (scan->label, (const char *) text, length);
  if (scan->depth != scan->ignored_depth)
    return;
  if (scan->key_bytes != NULL)
    *scan->key_bytes += (guint) length;
  scan->value_bytes += (guint) length;
  if (scan->value_bytes > MAX_VALUE_BYTES)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("This value is longer than the limit of %d bytes."), MAX_VALUE_BYTES);

      refuse (scan, ICN_ERROR_LIMIT, message);
    }
}

static void
record_error (void *data, xmlError *error)
{
  if (error->level < XML_ERR_ERROR)
    return;

  g_autofree char *reason =
      g_strstrip (g_strdelimit (g_utf8_make_valid (error->message, -1), "\n", ' '));
  g_autofree char *message = g_strdup_printf (_ ("This is not well-formed XML: %s"), reason);
  refuse (data, ICN_ERROR_INVALID, message);
}

static void
parse (Scan *scan, GBytes *bytes)
{
  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                            .startElementNs = enter_element,
                            .endElementNs = leave_element,
                            .characters = count_text,
                            .ignorableWhitespace = count_text };
  gsize length = 0;
  const char *text = g_bytes_get_data (bytes, &length);

  /* This handler is the thread's own, and also gets the errors of encoding, else printed. */
  xmlInitParser ();
  xmlSetStructuredErrorFunc (scan, (xmlStructuredErrorFunc) record_error);
  scan->parser = xmlCreatePushParserCtxt (&handler, scan, NULL, 0, NULL);
  xmlCtxtUseOptions (scan->parser, XML_PARSE_NONET);
  for (gsize at = 0; at < length && scan->error == NULL; at += CHUNK_BYTES)
    xmlParseChunk (scan->parser, text + at, (int) MIN (length - at, CHUNK_BYTES), FALSE);
  if (scan->depth > 0)
    refuse (scan, ICN_ERROR_INVALID,
            _ ("The file ends before </graphml>. It may have been cut short."));
  if (scan->n_graphs == 0)
    refuse (scan, ICN_ERROR_INVALID, _ ("There is no <graph> in this file."));
  if (scan->error == NULL)
    xmlParseChunk (scan->parser, NULL, 0, TRUE);
  xmlFreeDoc (scan->parser->myDoc);
  xmlFreeParserCtxt (scan->parser);
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlResetLastError ();
}

static gboolean
check_totals (const Scan *scan, GError **error)
{
  const GPtrArray *ids = scan->survey->ids;
  const guint64 bytes = scan->node_bytes * ids->len + scan->edge_bytes * scan->survey->tails->len;

  for (guint i = 0; i < ids->len; i++)
    {
      const Node *node = g_hash_table_lookup (scan->nodes, ids->pdata[i]);

      if (node->declared)
        continue;

      g_autofree char *shown = icn_text_excerpt (ids->pdata[i]);
      return icn_refuse_line (error, ICN_ERROR_INVALID, scan->path, node->line,
                              _ ("This edge ends at “%s”, and no node has that id."), shown);
    }
  if (icn_check_memory (bytes, _ ("Remove some of the keys."), error))
    return TRUE;
  g_prefix_error (error, "%s: ", scan->path);
  return FALSE;
}

IcnGraphmlSurvey *
icn_graphml_survey_new (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (IcnGraphmlSurvey) self = g_new (IcnGraphmlSurvey, 1);
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GString) label = g_string_new (NULL);
  Scan scan = { .path = path, .survey = self, .nodes = nodes, .label = label };

  self->ids = g_ptr_array_new_with_free_func (g_free);
  self->labels = g_ptr_array_new_with_free_func (g_free);
  self->tails = g_array_new (FALSE, FALSE, sizeof (guint32));
  parse (&scan, bytes);
  if (scan.error != NULL)
    {
      g_propagate_error (error, scan.error);
      return NULL;
    }
  return check_totals (&scan, error) ? g_steal_pointer (&self) : NULL;
}

void
icn_graphml_survey_free (IcnGraphmlSurvey *self)
{
  g_ptr_array_unref (self->ids);
  g_ptr_array_unref (self->labels);
  g_array_unref (self->tails);
  g_free (self);
}
