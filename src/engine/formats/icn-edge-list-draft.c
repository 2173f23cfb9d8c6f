/* The network of an edge list that has been read. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-digraph.h"
#include "engine/base/icn-random.h"
#include "engine/formats/icn-edge-list-private.h"

static void
note_ignored_columns (const IcnEdgeList *self)
{
  g_autoptr (GString) list = g_string_new (NULL);
  gboolean filled[ICN_TABLE_MAX_COLUMNS] = { FALSE };
  guint count = 0;

  for (guint r = self->first_link; r < self->table->rows->len; r++)
    for (guint c = 0; c < icn_table_get_row (self->table, r)->n_cells; c++)
      filled[c] |= icn_table_get_text (self->table, r, c)[0] != '\0';
  for (guint c = 0; c < ICN_TABLE_MAX_COLUMNS; c++)
    if (filled[c] && c != self->columns[0] && c != self->columns[1] && c != self->latency_column)
      g_string_append_printf (list, "%s%u", count++ > 0 ? ", " : "", c + 1);
  if (count > 0)
    icn_draft_note (self->draft,
                    g_dngettext (GETTEXT_PACKAGE, "Column %s was ignored: each row is one link.",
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

/* Returns whether it is two-way. */
static gboolean
add_link (const IcnEdgeList *self, const IcnArc *ends, const IcnRow *row)
{
  IcnDrawnLink link = row->line <= self->attributes->len
                          ? g_array_index (self->attributes, IcnDrawnLink, row->line - 1)
                          : (IcnDrawnLink){ 0 };
  const gboolean may_join = link.ways == ICN_TWO_WAY;

  link = (IcnDrawnLink){ ends->from,
                         ends->to,
                         row->one_way ? ICN_ONE_WAY : link.ways,
                         { MAX (link.latencies[0], 1), MAX (link.latencies[1], 1) } };
  (may_join ? icn_draft_add_edge : icn_draft_add_link) (self->draft, link);
  return link.ways == ICN_TWO_WAY;
}

void
icn_edge_list_fill_draft (const IcnEdgeList *self)
{
  guint n_two_way = 0;   /* self-loops aside */
  guint64 imbalance = 0; /* a sum of hashes, in which a link and its reverse cancel */

  add_routers (self);
  add_terminals (self);
  for (guint l = 0; l < self->links->len; l++)
    {
      const IcnArc *link = &g_array_index (self->links, IcnArc, l);

      if (!add_link (self, link, icn_table_get_row (self->table, self->first_link + l))
          || link->from == link->to)
        continue;
      n_two_way++;
      imbalance += icn_random_bits (link->from, link->to) - icn_random_bits (link->to, link->from);
    }
  note_ignored_columns (self);
  if (imbalance == 0 && n_two_way > 0)
    icn_draft_note (
        self->draft,
        _ ("Every link is listed from both ends, and was read as two parallel cables. For single cables, list each once."));
}
