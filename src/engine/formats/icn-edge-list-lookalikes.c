/* Refuses tables that have the shape of an edge list but hold something else: flows, a matrix, or
 * data about nodes. Under the header "source, target, weight", the rows are always links. */
#include <math.h>
#include <string.h>

#include "engine/formats/icn-edge-list-private.h"
#include "engine/network/icn-arcs.h"

/* Noxim's columns are src, dst, pir, por, t_on, t_off and t_period. */
#define NOXIM_COLUMNS 7

/* In packets per cycle. Injection rates are rarely higher, and weights are rarely all so small. */
#define MAX_USUAL_RATE 0.25

#define FLOW_WORDS "\\b(pir|noxim|injection\\w*|traffic|flows?|rates?)\\b"

static const char *const traffic_headings[] = { "bytes",     "flits",      "packets",
                                                "messages",  "packetsize", "messagesize",
                                                "flowsize",  "timestamp",  "cycle",
                                                "starttime", NULL };

static guint
count_parts (const IcnEdgeList *self)
{
  g_autofree guint32 *components = g_new (guint32, self->names->len);

  return icn_arcs_number_components (self->names->len, self->links, components);
}

static gboolean
matches (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW,
                               0);
}

static gboolean
has_numbered_nodes (const IcnEdgeList *self)
{
  for (guint i = 0; i < self->names->len; i++)
    if (icn_measure_whole_number (self->names->pdata[i]) == 0)
      return FALSE;
  return TRUE;
}

/* Returns the largest number in the third column if all are probabilities and some are fractions.
 * Otherwise returns NAN. Sets *@width to the largest number of cells in a row. */
static double
find_top_rate (const IcnEdgeList *self, guint *width)
{
  gboolean has_fraction = FALSE;
  double top = 0;

  for (guint r = self->first_link; r < self->table->rows->len; r++)
    {
      g_autofree char *text = g_strdup (icn_table_get_text (self->table, r, 2));
      const double rate = text[0] != '\0' ? icn_parse_real (g_strdelimit (text, ",", '.')) : 0;

      if (!(rate >= 0 && rate <= 1))
        return NAN;
      has_fraction |= rate > 0 && rate < 1;
      top = fmax (top, rate);
      *width = MAX (*width, icn_table_get_row (self->table, r)->n_cells);
    }
  return has_fraction ? top : NAN;
}

/* Noxim's traffic table has rows of "source destination rate", and comments that begin with %. */
static gboolean
lists_flows (const IcnEdgeList *self)
{
  guint width = 0;

  if (!has_numbered_nodes (self))
    return FALSE;

  const double top_rate = find_top_rate (self, &width);
  g_autofree char *name = g_path_get_basename (self->path);

  if (self->header != ICN_NONE)
    return !isnan (top_rate)
           && matches (icn_table_get_text (self->table, self->header, 2), "^(pir|rate)$|injection");
  if (matches (self->start, "^\\h*%.*\\b(pir|noxim|traffic table)\\b"))
    return TRUE;
  if (isnan (top_rate) || width > NOXIM_COLUMNS)
    return FALSE;
  if (matches (self->start, FLOW_WORDS) || matches (name, "traffic|noxim|ttable|flows"))
    return TRUE;
  return !matches (self->start, "weight|length|distance|cost")
         && (top_rate <= MAX_USUAL_RATE || width == NOXIM_COLUMNS || count_parts (self) > 1);
}

/* Whether the rows from @first_row on are a square matrix with zeros on its diagonal, possibly
 * after a column of names. */
static gboolean
is_matrix (const IcnTable *table, guint first_row)
{
  const guint size = table->rows->len - first_row;
  const guint width = icn_table_get_row (table, first_row)->n_cells;
  const guint first_column = width == size + 1;

  if (size < 3 || width - first_column != size)
    return FALSE;
  for (guint r = 0; r < size; r++)
    if (icn_table_get_row (table, first_row + r)->n_cells != width
        || icn_parse_real (icn_table_get_text (table, first_row + r, first_column + r)) != 0)
      return FALSE;
  return TRUE;
}

gboolean
icn_edge_list_check_matrix (const IcnEdgeList *self, GError **error)
{
  for (guint r = 0; r < 2 && r < self->table->rows->len && self->header == ICN_NONE; r++)
    if (is_matrix (self->table, r))
      return icn_edge_list_refuse (
          self, r, error,
          _ ("This looks like an adjacency matrix, which cannot be read. Write one link per line, under the header “source, target”."));
  return TRUE;
}

/* Whether few rows share a node and the rows are not simply pairs of similar names. That is typical
 * of a list of positions, settings or measurements. */
static gboolean
lists_data (const IcnEdgeList *self)
{
  const guint last = self->table->rows->len - 1;
  guint n_numbers[2] = { 0, 0 };
  gboolean has_fraction = FALSE;

  if (self->header != ICN_NONE || self->links->len < 3
      || 2 * count_parts (self) <= self->links->len)
    return FALSE;
  for (guint r = self->first_link; r <= last; r++)
    for (guint end = 0; end < 2; end++)
      {
        const char *name = icn_table_get_text (self->table, r, self->columns[end]);
        const gboolean is_number = isfinite (icn_parse_real (name));

        n_numbers[end] += (guint) is_number;
        has_fraction |= is_number && icn_measure_whole_number (name) == 0;
      }
  return has_fraction || (n_numbers[0] == 0) != (n_numbers[1] == 0)
         || icn_table_get_row (self->table, last)->n_cells > self->columns[1] + 1;
}

/* Whether the first row holds counts. It must consist of whole numbers, one of which is the number
 * of links below it. It must also differ from those links: either its width differs, or its first
 * number is larger than every node number. In ns-3's RDMA topologies, a row of switches comes
 * between the counts and the links. */
static gboolean
begins_with_counts (const IcnEdgeList *self)
{
  const IcnRow *first = icn_table_get_row (self->table, self->first_link);
  const IcnRow *last = icn_table_get_row (self->table, self->table->rows->len - 1);
  const guint n_below = self->links->len - 1;
  gboolean counts = FALSE;
  gboolean counts_after_switches = FALSE;
  guint n_alike = 0;
  double top_node = 0;

  if (self->header != ICN_NONE || n_below < 2 || !has_numbered_nodes (self))
    return FALSE;
  for (guint c = 0; c < first->n_cells; c++)
    {
      const char *text = icn_table_get_text (self->table, self->first_link, c);

      if (!icn_is_whole_number (text) || text[0] == '0')
        return FALSE;
      counts |= icn_parse_real (text) == n_below;
      counts_after_switches |= c == 2 && icn_parse_real (text) == n_below - 1;
    }
  for (guint r = self->first_link + 1; r < self->table->rows->len; r++)
    {
      n_alike += icn_table_get_row (self->table, r)->n_cells == last->n_cells;
      for (guint end = 0; end < 2; end++)
        top_node = fmax (top_node,
                         icn_parse_real (icn_table_get_text (self->table, r, self->columns[end])));
    }

  const double n_nodes =
      icn_parse_real (icn_table_get_text (self->table, self->first_link, self->columns[0]));

  if (counts_after_switches && first->n_cells == 3 && last->n_cells > 3)
    return TRUE;
  return counts && n_alike == n_below
         && (first->n_cells != last->n_cells || n_nodes > top_node + 1);
}

/* Whether there is a row for every pair of nodes, with a varying node in the third column. */
static gboolean
lists_routes (const IcnEdgeList *self)
{
  const guint64 n_nodes = self->names->len;
  gboolean varies = FALSE;

  if (self->header != ICN_NONE || self->latency_column != ICN_NONE || n_nodes < 3
      || self->links->len < n_nodes * (n_nodes - 1))
    return FALSE;
  for (guint r = self->first_link; r < self->table->rows->len; r++)
    {
      const char *third = icn_table_get_text (self->table, r, 2);

      if (icn_edge_list_find_node (self, third) == ICN_NONE)
        return FALSE;
      varies |= !g_str_equal (third, icn_table_get_text (self->table, self->first_link, 2));
    }
  return varies;
}

/* Cytoscape's SIF format writes the kind of each link between its two ends. */
static gboolean
has_kind_between_ends (const IcnEdgeList *self)
{
  if (self->header != ICN_NONE || self->links->len < 2)
    return FALSE;
  for (guint r = self->first_link; r < self->table->rows->len; r++)
    if (icn_table_get_row (self->table, r)->separator != '\t'
        || !g_str_equal (icn_table_get_text (self->table, r, 1),
                         icn_table_get_text (self->table, self->first_link, 1))
        || !g_ascii_isalpha (icn_table_get_text (self->table, r, 2)[0]))
      return FALSE;
  return TRUE;
}

gboolean
icn_edge_list_check_lookalikes (const IcnEdgeList *self, GError **error)
{
  if (self->links->len == 0)
    return TRUE;
  if (lists_flows (self))
    return icn_edge_list_refuse (
        self, self->first_link, error,
        _ ("This looks like a Noxim traffic table, which lists flows and cannot be read. If the rows are links, put the header “source target weight” above them."));
  if (icn_edge_list_find_column (self, traffic_headings) != ICN_NONE)
    return icn_edge_list_refuse (
        self, self->header, error,
        _ ("The heading “%s” suggests that the rows are packets or flows, not links. If they are links, rename that column."),
        icn_table_get_text (self->table, self->header,
                            icn_edge_list_find_column (self, traffic_headings)));
  if (lists_routes (self) || has_kind_between_ends (self))
    return icn_edge_list_refuse (
        self, self->first_link, error,
        _ ("The third column may be a node, as in a routing table. Put a header above the rows, with “source” and “target” over the ends of the links."));
  if (begins_with_counts (self))
    return icn_edge_list_refuse_counts (self, error);
  if (lists_data (self))
    return icn_edge_list_refuse (
        self, self->first_link, error,
        _ ("Most rows share no node with any other, so this does not look like a list of links. If it is one, put the header “source, target” above it."));
  return TRUE;
}
