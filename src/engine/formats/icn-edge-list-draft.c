/* Fills a draft from an edge list that has been read. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-digraph.h"
#include "engine/base/icn-text.h"
#include "engine/formats/icn-edge-list-private.h"
#include "engine/formats/icn-listings.h"

/* The columns that say more about each link, or ICN_NONE. */
typedef struct
{
  guint cables;    /* the number of parallel cables that the row stands for */
  guint direction; /* as in Gephi's tables */
} Details;

static const char *const cable_headings[] = { "cables",        "links",          "multiplicity",
                                              "parallellinks", "parallelcables", "numlinks",
                                              "numberoflinks", "numberofcables", NULL };

/* Returns @column if each of its cells is one of @values, ignoring case. Otherwise returns
 * ICN_NONE. */
static guint
check_column (const IcnEdgeList *self, guint column, const char *const *values)
{
  for (guint r = self->first_link; column != ICN_NONE && r < self->table->rows->len; r++)
    {
      g_autofree char *text = g_ascii_strdown (icn_table_get_text (self->table, r, column), -1);

      if (!g_strv_contains (values, text))
        return ICN_NONE;
    }
  return column;
}

static Details
find_details (const IcnEdgeList *self)
{
  static const char *const headings[] = { "type", "direction", "directed", NULL };
  static const char *const directions[] = {
    "directed", "undirected", "one-way", "two-way", "", NULL
  };

  if (self->mode == ICN_READ_AS_WRITTEN)
    return (Details){ ICN_NONE, ICN_NONE };
  return (Details){ icn_edge_list_find_column (self, cable_headings),
                    check_column (self, icn_edge_list_find_column (self, headings), directions) };
}

static void
note_ignored_columns (const IcnEdgeList *self, const Details *details)
{
  g_autoptr (GString) list = g_string_new (NULL);
  gboolean filled[ICN_TABLE_MAX_COLUMNS] = { FALSE };
  guint count = 0;

  for (guint r = self->first_link; r < self->table->rows->len; r++)
    for (guint c = 0; c < icn_table_get_row (self->table, r)->n_cells; c++)
      filled[c] |= icn_table_get_text (self->table, r, c)[0] != '\0';
  for (guint c = 0; c < ICN_TABLE_MAX_COLUMNS; c++)
    if (filled[c] && c != self->columns[0] && c != self->columns[1] && c != self->latency_column
        && c != details->cables && c != details->direction)
      g_string_append_printf (list, "%s%u", count++ > 0 ? ", " : "", c + 1);
  if (count > 0)
    icn_draft_note (self->draft,
                    ngettext ("Column %s was ignored: each row is one link.",
                              "Columns %s were ignored: each row is one link.", count),
                    list->str);
}

static void
add_routers (const IcnEdgeList *self)
{
  const guint n_declared = self->declared->routers->len;
  gboolean numbered = n_declared == 0;

  if (n_declared > 0)
    icn_draft_keep_order (self->draft);
  for (guint i = 0; i < self->names->len; i++)
    numbered &= icn_measure_whole_number (self->names->pdata[i]) > 0;
  for (guint i = 0; i < self->names->len; i++)
    {
      const char *text = self->names->pdata[i];
      g_autofree char *name =
          g_strndup (text, numbered ? icn_measure_whole_number (text) : strlen (text));
      IcnFlatNode node = { name, ICN_ROLE_NODE, { NAN, NAN } };
      double xy[2];

      if (i < n_declared)
        node.site = icn_drawing_get_router (self->declared, i)->site;
      else if (icn_table_parse_position (name, xy))
        node.site = (IcnSite){ xy[0], xy[1] };
      icn_draft_add_node (self->draft, node);
    }
}

static void
add_terminals (const IcnEdgeList *self)
{
  g_autoptr (IcnFlatGraph) graph = icn_flat_graph_new (self->declared);
  const guint n_declared = self->declared->routers->len;
  const guint n_others = self->names->len - n_declared;

  for (guint i = n_declared; i < graph->nodes->len; i++)
    icn_draft_add_node (self->draft, g_array_index (graph->nodes, IcnFlatNode, i));
  for (guint e = 0; e < graph->edges->len; e++)
    {
      const IcnFlatEdge *edge = &g_array_index (graph->edges, IcnFlatEdge, e);

      icn_draft_add_link (self->draft,
                          (IcnDrawnLink){ edge->from + (edge->from < n_declared ? 0 : n_others),
                                          edge->to + (edge->to < n_declared ? 0 : n_others),
                                          edge->one_way ? ICN_ONE_WAY : ICN_TWO_WAY,
                                          { edge->latency_cycles, edge->latency_cycles } });
    }
}

/* A two-way link is known to be listed only once if the file declares its routers, or if the row
 * gives a separate latency for the reverse direction. */
static IcnListing
make_listing (const IcnEdgeList *self, const Details *details, guint r)
{
  const IcnArc *ends = &g_array_index (self->links, IcnArc, r - self->first_link);
  const IcnRow *row = icn_table_get_row (self->table, r);
  const char *direction = icn_table_get_text (self->table, r, details->direction);
  const gboolean directed = row->one_way || g_ascii_strcasecmp (direction, "directed") == 0
                            || g_ascii_strcasecmp (direction, "one-way") == 0;
  const IcnDrawnLink given = row->line <= self->attributes->len
                                 ? g_array_index (self->attributes, IcnDrawnLink, row->line - 1)
                                 : (IcnDrawnLink){ 0 };
  const gboolean listed_once =
      self->declared->routers->len > 0 || given.latencies[0] != given.latencies[1];

  return (IcnListing){ .link = { ends->from,
                                 ends->to,
                                 directed ? ICN_ONE_WAY : given.ways,
                                 { MAX (given.latencies[0], 1), MAX (given.latencies[1], 1) } },
                       .whole = given.ways == ICN_ONE_WAY || (!directed && listed_once) };
}

static gboolean
add_listings (const IcnEdgeList *self, const Details *details, guint row, GArray *listings,
              GError **error)
{
  const IcnListing listing = make_listing (self, details, row);
  const char *text = icn_table_get_text (self->table, row, details->cables);
  const double n_cables = text[0] != '\0' ? icn_parse_real (text) : 1;

  if (!(n_cables >= 0) || n_cables != floor (n_cables))
    {
      g_autofree char *shown = icn_text_excerpt (text);

      return icn_edge_list_refuse (self, row, error,
                                   _ ("“%s” is not a number of cables. It must be a whole number."),
                                   shown);
    }
  if (details->cables != ICN_NONE && listings->len + n_cables > ICN_MAX_LINKS)
    return icn_refuse_line (error, ICN_ERROR_LIMIT, self->path,
                            icn_table_get_row (self->table, row)->line,
                            _ ("There are more edges than the limit of %d."), ICN_MAX_LINKS);
  for (guint i = 0; i < (guint) n_cables; i++)
    g_array_append_val (listings, listing);
  return TRUE;
}

gboolean
icn_edge_list_fill_draft (const IcnEdgeList *self, GError **error)
{
  g_autoptr (GArray) listings = g_array_new (FALSE, FALSE, sizeof (IcnListing));
  const Details details = find_details (self);

  add_routers (self);
  add_terminals (self);
  for (guint r = self->first_link; r < self->table->rows->len; r++)
    if (!add_listings (self, &details, r, listings, error))
      return FALSE;
  note_ignored_columns (self, &details);
  if (self->mode == ICN_READ_AS_MEANT)
    icn_listings_merge (listings, self->draft);
  icn_listings_add_to_draft (listings, self->draft);
  return TRUE;
}
