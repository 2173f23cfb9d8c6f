/* Collects the nodes, edges and attributes that a reader finds. */
#include "engine/formats/icn-graph-file.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-latency-names.h"

#define MAX_NAMED_ATTRIBUTES 8

/* These are compared without underscores, which igraph leaves out when it writes GML. */
static const struct
{
  const char *name;
  IcnAttribute column;
} attributes[] = {
  { "label", ICN_COLUMN_LABEL },
  { "name", ICN_COLUMN_NAME },
  { "icnrole", ICN_COLUMN_ROLE },
  { "pos", ICN_COLUMN_POSITION },
  { "position", ICN_COLUMN_POSITION },
  { "x", ICN_COLUMN_X },
  { "y", ICN_COLUMN_Y },
  { "longitude", ICN_COLUMN_LONGITUDE },
  { "long", ICN_COLUMN_LONGITUDE },
  { "lon", ICN_COLUMN_LONGITUDE },
  { "lng", ICN_COLUMN_LONGITUDE },
  { "latitude", ICN_COLUMN_LATITUDE },
  { "lat", ICN_COLUMN_LATITUDE },
  { "icnoneway", ICN_COLUMN_ONE_WAY },
};

IcnGraphFile *
icn_graph_file_new (const char *path, const char *text, IcnReadMode mode)
{
  IcnGraphFile *self = g_new (IcnGraphFile, 1);

  *self = (IcnGraphFile){ .path = path,
                          .text = text,
                          .mode = mode,
                          .nodes = g_array_new (FALSE, FALSE, sizeof (IcnFileNode)),
                          .edges = g_array_new (FALSE, FALSE, sizeof (IcnFileEdge)),
                          .draft = icn_draft_new (path),
                          .strings = g_string_chunk_new (4096),
                          .unused = g_ptr_array_new_with_free_func (g_free) };
  for (IcnOwner owner = 0; owner < ICN_N_OWNERS; owner++)
    self->names[owner] = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
icn_graph_file_free (IcnGraphFile *self)
{
  for (IcnAttribute column = 0; column < ICN_N_COLUMNS; column++)
    g_clear_pointer (&self->columns[column], g_ptr_array_unref);
  for (IcnOwner owner = 0; owner < ICN_N_OWNERS; owner++)
    g_hash_table_unref (self->names[owner]);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->unused);
  g_array_unref (self->nodes);
  g_array_unref (self->edges);
  icn_draft_free (self->draft);
  g_free (self);
}

guint32
icn_graph_file_add_node (IcnGraphFile *self, const char *id)
{
  const IcnFileNode node = { .id = g_string_chunk_insert (self->strings, id) };

  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

gboolean
icn_graph_file_check_size (const IcnGraphFile *self, guint line, GError **error)
{
  if (self->nodes->len > ICN_MAX_FILE_NODES)
    return icn_refuse_line (error, ICN_ERROR_LIMIT, self->path, line,
                            _ ("There are more nodes than the limit of %d."), ICN_MAX_FILE_NODES);
  return self->edges->len <= ICN_MAX_LINKS
         || icn_refuse_line (error, ICN_ERROR_LIMIT, self->path, line,
                             _ ("There are more edges than the limit of %d."), ICN_MAX_LINKS);
}

gboolean
icn_graph_file_refuse_end (const IcnGraphFile *self, guint line, const char *id, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (id);

  return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, line,
                          _ ("This edge ends at “%s”, but no node has that id."), shown);
}

IcnAttribute
icn_column_find (IcnOwner owner, const char *name)
{
  const IcnLatencyName latency =
      owner == ICN_OF_EDGES ? icn_latency_name_classify (name) : ICN_LATENCY_NAME_NONE;

  if (latency >= ICN_LATENCY_NAME_NO_UNIT)
    return latency == ICN_LATENCY_NAME_CYCLES ? ICN_COLUMN_LATENCY_CYCLES : ICN_COLUMN_LATENCY;

  g_autofree char *bare = icn_attribute_fold_name (name);

  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++)
    if ((attributes[i].column >= ICN_COLUMN_LATENCY_CYCLES) == (owner == ICN_OF_EDGES)
        && g_str_equal (bare, attributes[i].name))
      return attributes[i].column;
  return ICN_NO_COLUMN;
}

static void
remember_unused (IcnGraphFile *self, const char *name)
{
  if (self->unused->len <= MAX_NAMED_ATTRIBUTES && !g_str_equal (name, "id")
      && !g_ptr_array_find_with_equal_func (self->unused, name, g_str_equal, NULL))
    g_ptr_array_add (self->unused, self->unused->len < MAX_NAMED_ATTRIBUTES
                                       ? icn_text_excerpt (name)
                                       : g_strdup ("…"));
}

IcnAttribute
icn_graph_file_find_column (IcnGraphFile *self, IcnOwner owner, const char *name)
{
  gpointer known = NULL;

  if (g_hash_table_lookup_extended (self->names[owner], name, NULL, &known))
    return (IcnAttribute) GPOINTER_TO_UINT (known);

  const IcnAttribute column = icn_column_find (owner, name);

  g_hash_table_insert (self->names[owner], g_string_chunk_insert (self->strings, name),
                       GUINT_TO_POINTER (column));
  if (column == ICN_NO_COLUMN)
    remember_unused (self, name);
  self->has_times |=
      owner == ICN_OF_EDGES && icn_latency_name_classify (name) == ICN_LATENCY_NAME_TIME;
  return column;
}

void
icn_graph_file_set (IcnGraphFile *self, IcnAttribute column, guint32 index, const char *value)
{
  if (column == ICN_NO_COLUMN)
    return;

  /* DOT repeats a default for every node or edge, so equal values share their memory. */
  g_autofree char *stripped = g_strstrip (g_strdup (value));
  /* In DOT, igraph writes NaN for a number that an edge lacks. */
  const gboolean is_missing = (column == ICN_COLUMN_LATENCY_CYCLES || column == ICN_COLUMN_LATENCY)
                              && g_str_equal (stripped, "NaN");
  char *kept = g_string_chunk_insert_const (self->strings, is_missing ? "" : stripped);

  if (self->columns[column] == NULL)
    self->columns[column] = g_ptr_array_new ();
  if (index == ICN_NONE)
    {
      self->defaults[column] = kept;
      return;
    }
  if (index >= self->columns[column]->len)
    g_ptr_array_set_size (self->columns[column], (gint) index + 1);
  self->columns[column]->pdata[index] = kept;
}

void
icn_graph_file_set_number (IcnGraphFile *self, IcnAttribute column, guint32 index,
                           const char *value)
{
  g_autofree char *normal = icn_normalize_number (value);

  icn_graph_file_set (self, column, index, normal);
}

const char *
icn_graph_file_get (const IcnGraphFile *self, IcnAttribute column, guint32 index)
{
  const GPtrArray *values = self->columns[column];

  if (values != NULL && index < values->len && values->pdata[index] != NULL)
    return values->pdata[index];
  return self->defaults[column] != NULL ? self->defaults[column] : "";
}

void
icn_graph_file_place_on_page (IcnGraphFile *self, guint32 node, IcnSite centre)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  icn_graph_file_set (self, ICN_COLUMN_X, node, g_ascii_dtostr (digits, sizeof digits, centre.x));
  icn_graph_file_set (self, ICN_COLUMN_Y, node,
                      g_ascii_dtostr (digits, sizeof digits, 0 - centre.y));
}

IcnEdgeLook
icn_edge_look_from_arrows (gboolean at_start, gboolean at_end)
{
  if (at_start == at_end)
    return ICN_EDGE_TWO_WAY;
  return at_end ? ICN_EDGE_FORWARD : ICN_EDGE_BACKWARD;
}
