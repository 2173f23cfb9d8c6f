/* Refuses files that look like an edge list but mean something else. */
#include <string.h>

#include "engine/base/icn-digraph.h"
#include "engine/base/icn-text.h"
#include "engine/formats/icn-edge-list-private.h"

/* A line that matches shows that the file has the wrong extension. */
static const struct
{
  const char *name;
  const char *extension;
  const char *pattern;
} signatures[] = {
  { "GraphML", "graphml", "(?m)^\\h*<(\\?xml[^>]*>\\s*<)?graphml" },
  { "DOT", "dot", "(?m)^\\h*(strict\\h+)?(digraph\\b|graph\\b[^,;\\n]*\\{(?!['}]))" },
  { "GML", "gml", "(?m)^\\h*(graph|node)\\h*\\[(\\s|$)" },
  { "BookSim anynet", "anynet",
    "(?m)^\\h*(router\\h+\\d+ +(router|node)|node\\h+\\d+ +router)\\h+\\d+" },
  { "BookSim", "cfg", "(?m)^\\h*(topology|routing_function|num_vcs)\\h*=[^;\\n]*;" },
  { "ibnetdiscover", "topo", "(?m)^(switch|ca|hca)\\h+\\d+\\h+\"" },
  { "OpenSM", "dump", "(?m)^Unicast lids" },
  { "Slurm", "conf", "(?m)^\\h*SwitchName=" },
};

gboolean
icn_edge_list_check_format (const char *path, const char *start, GError **error)
{
  guint line = icn_text_find_line (start, "(?m)^\\[(scenario|network)\\]");

  if (line > 0)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, line,
        _ ("This looks like a scenario, not an edge list. Change the file’s extension to .icn."));
  for (guint s = 0; s < G_N_ELEMENTS (signatures); s++)
    {
      line = icn_text_find_line (start, signatures[s].pattern);
      if (line > 0)
        return icn_refuse_line (
            error, ICN_ERROR_INVALID, path, line,
            _ ("This looks like the %s format, not an edge list. Change the file’s extension to .%s."),
            signatures[s].name, signatures[s].extension);
    }
  line = icn_text_find_line (start, "\\A\\s*\\K<(\\?xml|[a-z]+[\\s>])");
  return line == 0
         || icn_refuse_line (
             error, ICN_ERROR_INVALID, path, line,
             _ ("This is XML, not an edge list. If it is GraphML, change the file’s extension to .graphml."));
}

static const IcnCell *
get_end (const IcnEdgeList *self, guint row, guint end)
{
  return &icn_table_get_cells (self->table, row)[self->columns[end]];
}

/* If the nodes are numbers, a single row with a word is probably a total or a typing mistake. The
 * same is true of a single "1,000". */
static gboolean
check_odd_name (const IcnEdgeList *self, GError **error)
{
  const IcnCell *odd = NULL;
  guint odd_row = 0;
  guint n_odd_rows = 0;
  double xy[2];
  const gboolean on_grid = icn_table_parse_position (self->names->pdata[0], xy);

  for (guint r = self->first_link; r < self->table->rows->len; r++)
    for (guint end = 0; end < 2; end++)
      {
        const IcnCell *cell = get_end (self, r, end);
        const gboolean is_position = icn_table_parse_position (cell->text, xy);

        if (is_position != on_grid)
          {
            g_autofree char *shown = icn_text_excerpt (cell->text);
            g_autofree char *first = icn_text_excerpt (self->names->pdata[0]);

            return icn_edge_list_refuse (
                self, r, error,
                _ ("Of the nodes “%s” and “%s”, one is a position x,y and the other is not. Write all nodes in the same way."),
                first, shown);
          }
        if (!is_position && !icn_table_is_number (cell->text))
          {
            n_odd_rows++;
            odd = cell;
            odd_row = r;
            break;
          }
      }
  if (n_odd_rows != 1 || self->links->len < 3 || odd->quoted)
    return TRUE;

  g_autofree char *shown = icn_text_excerpt (odd->text);
  return icn_edge_list_refuse (
      self, odd_row, error,
      _ ("All other nodes are numbers, and “%s” is not. If this line is not a link, put # before it. If it is, put the name in quotes."),
      shown);
}

/* Some programs write the numbers of nodes and of links first. */
static gboolean
check_counts (const IcnEdgeList *self, GError **error)
{
  g_autofree char *n_links = g_strdup_printf ("%u", self->links->len - 1);
  g_autofree gboolean *linked = g_new0 (gboolean, self->names->len);
  guint n_linked = 0;

  for (guint l = 1; l < self->links->len; l++)
    {
      linked[g_array_index (self->links, IcnArc, l).from] = TRUE;
      linked[g_array_index (self->links, IcnArc, l).to] = TRUE;
    }
  for (guint i = 0; i < self->names->len; i++)
    n_linked += (guint) linked[i];

  g_autofree char *n_nodes = g_strdup_printf ("%u", n_linked);
  if (self->links->len < 3 || !g_str_equal (get_end (self, self->first_link, 0)->text, n_nodes)
      || !g_str_equal (get_end (self, self->first_link, 1)->text, n_links))
    return TRUE;
  return icn_edge_list_refuse_counts (self, error);
}

gboolean
icn_edge_list_refuse_counts (const IcnEdgeList *self, GError **error)
{
  return icn_edge_list_refuse (
      self, self->first_link, error,
      _ ("This line may be a link, or the numbers of nodes and of links. If it is a link, put the header “source, target” above it. If not, put # before it."));
}

/* A summary of the extra cells, which are those after the two ends. */
typedef struct
{
  guint first_row; /* the first row with extra cells, or ICN_NONE */
  guint fewest, most;
  gboolean all_whole, all_nodes;
  gboolean names_a_node; /* some extra cell is the non-numeric name of a node */
  gboolean repeats;      /* an extra cell repeats an end of its row, or two rows have one source */
} Extras;

static Extras
survey_extras (const IcnEdgeList *self)
{
  Extras extras = {
    .first_row = ICN_NONE, .fewest = G_MAXUINT, .all_whole = TRUE, .all_nodes = TRUE
  };
  g_autofree gboolean *has_row = g_new0 (gboolean, self->names->len);

  for (guint l = 0; l < self->links->len; l++)
    {
      const guint r = self->first_link + l;
      const IcnArc *link = &g_array_index (self->links, IcnArc, l);
      const guint count = icn_table_get_row (self->table, r)->n_cells - self->columns[1] - 1;

      extras.fewest = MIN (extras.fewest, count);
      extras.most = MAX (extras.most, count);
      extras.repeats |= has_row[link->from];
      has_row[link->from] = TRUE;
      for (guint i = 1; i <= count; i++)
        {
          const char *text = icn_table_get_text (self->table, r, self->columns[1] + i);
          const guint32 node = icn_edge_list_find_node (self, text);

          extras.first_row = MIN (extras.first_row, r);
          extras.all_whole &= icn_is_whole_number (text);
          extras.all_nodes &= node != ICN_NONE;
          extras.names_a_node |= node != ICN_NONE && !icn_table_is_number (text);
          extras.repeats |= node == link->from || node == link->to;
        }
    }
  return extras;
}

/* Whether the first column numbers the rows, and the third column varies as a link's end would. */
static gboolean
has_row_numbers (const IcnEdgeList *self)
{
  const guint64 start = g_ascii_strtoull (get_end (self, self->first_link, 0)->text, NULL, 10);
  const char *third = icn_table_get_text (self->table, self->first_link, self->columns[1] + 1);
  gboolean varies = FALSE;

  for (guint l = 1; l < self->links->len; l++)
    {
      const guint r = self->first_link + l;

      if (g_ascii_strtoull (get_end (self, r, 0)->text, NULL, 10) != start + l)
        return FALSE;
      varies |= !g_str_equal (third, icn_table_get_text (self->table, r, self->columns[1] + 1));
    }
  return varies;
}

/* Without a header, extra columns may be more neighbours, a matrix, or the real ends of a link that
 * follow a row number. */
static gboolean
check_extras (const IcnEdgeList *self, GError **error)
{
  const Extras extras = survey_extras (self);
  const gboolean numbered = icn_is_whole_number (get_end (self, self->first_link, 1)->text);
  const gboolean may_be_neighbors =
      !extras.repeats && (extras.all_nodes || extras.fewest != extras.most);
  const gboolean may_be_matrix =
      extras.most > 1 || (self->names->len == 2 && self->links->len == 3);
  const gboolean may_be_ends = (extras.all_nodes || self->first_link > 0) && has_row_numbers (self);

  if (extras.first_row == ICN_NONE
      || !(extras.names_a_node
           || (numbered && extras.all_whole && (may_be_neighbors || may_be_matrix || may_be_ends))))
    return TRUE;
  return icn_edge_list_refuse (
      self, extras.first_row, error,
      _ ("The columns after the second may be weights or more nodes. Write one link per line, under a header such as “source, target, weight”."));
}

/* Whether the first column holds rising whole numbers, as the index of a data frame does. */
static gboolean
begins_with_index (const IcnEdgeList *self)
{
  for (guint r = self->first_link; r < self->table->rows->len; r++)
    {
      const char *text = icn_table_get_text (self->table, r, 0);

      if (!icn_is_whole_number (text)
          || (r > self->first_link
              && icn_parse_real (text)
                     <= icn_parse_real (icn_table_get_text (self->table, r - 1, 0))))
        return FALSE;
    }
  return TRUE;
}

/* Whether @row has the name of a node in a column that has no heading. */
static gboolean
has_node_past_header (const IcnEdgeList *self, guint row)
{
  for (guint c = icn_table_get_row (self->table, self->header)->n_cells;
       c < icn_table_get_row (self->table, row)->n_cells; c++)
    {
      const char *text = icn_table_get_text (self->table, row, c);

      if (!icn_table_is_number (text) && icn_edge_list_find_node (self, text) != ICN_NONE)
        return TRUE;
    }
  return FALSE;
}

gboolean
icn_edge_list_check_alignment (const IcnEdgeList *self, GError **error)
{
  if (self->header == ICN_NONE || self->links->len == 0)
    return TRUE;

  const IcnRow *header = icn_table_get_row (self->table, self->header);
  const gboolean has_latencies = self->latency_column != ICN_NONE;
  const guint last_used =
      MAX (MAX (self->columns[0], self->columns[1]), has_latencies ? self->latency_column : 0);
  guint fewest = G_MAXUINT;
  guint most = 0;

  for (guint r = self->first_link; r < self->table->rows->len; r++)
    {
      fewest = MIN (fewest, icn_table_get_row (self->table, r)->n_cells);
      most = MAX (most, icn_table_get_row (self->table, r)->n_cells);
      if (has_node_past_header (self, r))
        return icn_edge_list_refuse (
            self, r, error,
            _ ("This row has more columns than the header, so the ends of its link are unclear. Give every column a heading, and put names that contain the separator in quotes."));
    }
  if (fewest > header->n_cells && self->links->len > 1 && begins_with_index (self))
    return icn_edge_list_refuse (
        self, self->header, error,
        _ ("The rows have more columns than this header, so the first column may be row numbers. Give every column a heading."));

  /* Several unknown words may be one heading, which would shift the columns that follow them. */
  if (header->separator == ' ' && most < header->n_cells && last_used >= 2U + (guint) has_latencies)
    return icn_edge_list_refuse (
        self, self->header, error,
        _ ("This header has more words than the rows have columns. Put each heading of several words in quotes."));
  return TRUE;
}

gboolean
icn_edge_list_check_meaning (const IcnEdgeList *self, GError **error)
{
  const gboolean has_headings = self->header != ICN_NONE || self->latency_column != ICN_NONE;

  return (has_headings || (check_extras (self, error) && check_counts (self, error)))
         && check_odd_name (self, error);
}
