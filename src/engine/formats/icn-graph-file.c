#include "engine/formats/icn-graph-file.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"

#define MAX_NAMED_ATTRIBUTES 8

/* The nodes' come first. Those of a position are in pairs. */
typedef enum
{
  LABEL,
  NAME,
  ROLE,
  X,
  Y,
  LONGITUDE,
  LATITUDE,
  LON,
  LAT,
  LATENCY,
  ONE_WAY,
  N_COLUMNS
} Column;

static const char *const column_names[N_COLUMNS] = {
  "label",
  "name",
  ICN_ATTRIBUTE_ROLE,
  "x",
  "y",
  "longitude",
  "latitude",
  "lon",
  "lat",
  ICN_ATTRIBUTE_LATENCY,
  ICN_ATTRIBUTE_ONE_WAY,
};

IcnGraphFile *
icn_graph_file_new (const char *path, const char *text)
{
  IcnGraphFile *self = g_new (IcnGraphFile, 1);

  *self = (IcnGraphFile){ .path = path,
                          .text = text,
                          .ids = g_ptr_array_new_with_free_func (g_free),
                          .edges = g_array_new (FALSE, FALSE, sizeof (IcnFileEdge)),
                          .draft = icn_draft_new (path),
                          .columns = g_new0 (GPtrArray *, N_COLUMNS),
                          .unused = g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
icn_graph_file_free (IcnGraphFile *self)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    g_clear_pointer (&self->columns[column], g_ptr_array_unref);
  g_free (self->columns);
  g_ptr_array_unref (self->unused);
  g_ptr_array_unref (self->ids);
  g_array_unref (self->edges);
  icn_draft_free (self->draft);
  g_free (self);
}

/* igraph writes GML's keys without their underscores. */
static gboolean
names_column (const char *name, Column column)
{
  g_autoptr (GString) bare = g_string_new (column_names[column]);

  g_string_replace (bare, "_", "", 0);
  return g_ascii_strcasecmp (name, column_names[column]) == 0
         || g_ascii_strcasecmp (name, bare->str) == 0;
}

GPtrArray *
icn_graph_file_add_attribute (IcnGraphFile *self, IcnOwner owner, const char *name)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    if ((column >= LATENCY) == (owner == ICN_OF_EDGES) && self->columns[column] == NULL
        && names_column (name, column))
      return self->columns[column] = g_ptr_array_new_with_free_func (g_free);

  if (self->unused->len <= MAX_NAMED_ATTRIBUTES && !g_str_equal (name, "id")
      && !g_ptr_array_find_with_equal_func (self->unused, name, g_str_equal, NULL))
    g_ptr_array_add (self->unused, self->unused->len < MAX_NAMED_ATTRIBUTES
                                       ? icn_text_excerpt (name)
                                       : g_strdup ("…"));
  return NULL;
}

static const char *
get_value (const IcnGraphFile *self, Column column, guint index)
{
  return self->columns[column] != NULL ? g_strstrip (self->columns[column]->pdata[index]) : "";
}

/* The parsers keep no lines. This returns that of the first place where the attribute has @value,
 * or 0. */
static guint
find_line (const IcnGraphFile *self, Column column, const char *value)
{
  g_autofree char *escaped = g_regex_escape_string (value, -1);
  g_autofree char *pattern = g_strdup_printf ("(%s[\\s=\"'>]+|<data [^>]*>\\s*)\\K%s(?![\\w.])",
                                              column_names[column], escaped);

  return icn_text_find_line (self->text, pattern);
}

static gboolean
refuse_value (const IcnGraphFile *self, Column column, guint index, const char *reason,
              GError **error)
{
  return icn_refuse_line (error, ICN_ERROR_INVALID, self->path,
                          find_line (self, column, get_value (self, column, index)), "%s: %s",
                          column_names[column], reason);
}

static double
get_number (const IcnGraphFile *self, Column column, guint32 node)
{
  const char *text = get_value (self, column, node);
  char *end = NULL;
  const double number = g_ascii_strtod (text, &end);

  return end != text && *end == '\0' ? number : NAN;
}

/* Returns the first of the pair that gives the most nodes a position. */
static Column
choose_position (const IcnGraphFile *self)
{
  Column best = X;
  guint most = 0;

  for (Column x = X; x < LAT; x += 2)
    {
      guint count = 0;

      for (guint32 node = 0; node < self->ids->len && self->columns[x] != NULL; node++)
        count += isfinite (get_number (self, x, node)) && isfinite (get_number (self, x + 1, node));
      if (count > most)
        {
          most = count;
          best = x;
        }
    }
  return best;
}

static gboolean
add_nodes (const IcnGraphFile *self, GError **error)
{
  const Column x = choose_position (self);

  if (self->columns[ROLE] != NULL)
    icn_draft_keep_order (self->draft);
  for (guint32 i = 0; i < self->ids->len; i++)
    {
      const char *role = get_value (self, ROLE, i);
      IcnFlatNode node = { get_value (self, LABEL, i),
                           ICN_ROLE_NODE,
                           { get_number (self, x, i), get_number (self, x + 1, i) } };

      if (node.name[0] == '\0')
        node.name =
            get_value (self, NAME, i)[0] != '\0' ? get_value (self, NAME, i) : self->ids->pdata[i];
      while (role[0] != '\0' && g_ascii_strcasecmp (role, icn_role_ids[node.role]) != 0)
        if (++node.role == ICN_N_ROLES)
          return refuse_value (self, ROLE, i,
                               _ ("A role is “node”, “router”, “terminal” or “receiver”."), error);
      icn_draft_add_node (self->draft, node);
    }
  return TRUE;
}

static gboolean
add_edges (const IcnGraphFile *self, GError **error)
{
  for (guint e = 0; e < self->edges->len; e++)
    {
      const IcnFileEdge *edge = &g_array_index (self->edges, IcnFileEdge, e);
      const char *latency = get_value (self, LATENCY, e);
      const char *one_way = get_value (self, ONE_WAY, e);
      g_autoptr (GError) failure = NULL;
      const guint cycles = latency[0] != '\0' ? icn_parse_latency (latency, &failure) : 1;
      const IcnDrawnLink link = { edge->from, edge->to, edge->ways, { cycles, cycles } };

      if (failure != NULL)
        return refuse_value (self, LATENCY, e, failure->message, error);
      if (g_ascii_strcasecmp (one_way, "true") == 0 || g_str_equal (one_way, "1"))
        icn_draft_add_link (self->draft, link);
      else
        icn_draft_add_edge (self->draft, link);
    }
  return TRUE;
}

IcnNetwork *
icn_graph_file_finish (IcnGraphFile *self, GError **error)
{
  const guint n_unused = self->unused->len;

  if (n_unused > 0)
    {
      g_ptr_array_add (self->unused, NULL);

      g_autofree char *list = g_strjoinv (", ", (GStrv) self->unused->pdata);

      icn_draft_note (self->draft,
                      g_dngettext (GETTEXT_PACKAGE, "This attribute was left out: %s.",
                                   "These attributes were left out: %s.", n_unused),
                      list);
    }
  return add_nodes (self, error) && add_edges (self, error) ? icn_draft_finish (self->draft, error)
                                                            : NULL;
}
