/* Distinguishes an edge list's titles and header from its links. A row is skipped only if its words
 * do not appear as nodes further down. Each test makes one pass over the table, and only a few rows
 * are tested. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-edge-list-private.h"

#define MAX_TITLE_ROWS 16
#define MAX_HEADING_WORDS 4
#define MAX_HEADING_BYTES 40

/* The usual headings of the source column and of the target column. */
static const char *const end_patterns[2] = {
  "^(source|src|from|start|origin|tail)([ _.-]?(node|router|switch|vertex|id|name))*$|^(node|router|switch)[ _.-]?(from|source|src)$",
  "^(target|tgt|dst|dest|destination|to|end|sink|head)([ _.-]?(node|router|switch|vertex|id|name))*$|^(node|router|switch)[ _.-]?(to|target|dst)$",
};

/* These words are headings too, unless the nodes have similar names. */
static const char *const weak_patterns[2] = {
  "^(node|vertex|router|switch|host|device|end|endpoint|id)[ _.-]?[1a]?$|^[ui]$",
  "^(node|vertex|router|switch|host|device|end|endpoint|id)[ _.-]?[2b]?$|^[vj]$",
};

static gboolean
is_numeric (const char *text)
{
  double xy[2];

  return icn_table_is_number (text) || icn_table_parse_position (text, xy);
}

static gboolean
rows_are_equal (const IcnTable *table, guint a, guint b)
{
  for (guint c = 0; c < icn_table_get_row (table, a)->n_cells; c++)
    if (g_ascii_strcasecmp (icn_table_get_text (table, a, c), icn_table_get_text (table, b, c))
        != 0)
      return FALSE;
  return icn_table_get_row (table, a)->n_cells == icn_table_get_row (table, b)->n_cells;
}

/* Whether @name is an end of a link below @row, other than in a copy of that row. */
static gboolean
recurs (const IcnEdgeList *self, guint row, const char *name)
{
  for (guint r = row + 1; r < self->table->rows->len && name[0] != '\0'; r++)
    for (guint end = 0; end < 2; end++)
      if (g_ascii_strcasecmp (name, icn_table_get_text (self->table, r, self->columns[end])) == 0
          && !rows_are_equal (self->table, row, r))
        return TRUE;
  return FALSE;
}

static guint
count_recurring_ends (const IcnEdgeList *self, guint row)
{
  return (guint) recurs (self, row, icn_table_get_text (self->table, row, self->columns[0]))
         + (guint) recurs (self, row, icn_table_get_text (self->table, row, self->columns[1]));
}

static gsize
measure_stem (const char *name)
{
  const gsize length = strcspn (name, G_CSET_DIGITS);

  return name[length] != '\0' ? length : length - 1;
}

/* Whether a node below @row differs from @name only in its number or its last letter. */
static gboolean
has_sibling (const IcnEdgeList *self, guint row, const char *name)
{
  const gsize stem = measure_stem (name);

  for (guint r = row + 1; r < self->table->rows->len; r++)
    {
      const char *other = icn_table_get_text (self->table, r, self->columns[0]);

      if (other[0] != '\0' && !is_numeric (other) && measure_stem (other) == stem
          && strncmp (name, other, stem) == 0)
        return TRUE;
    }
  return FALSE;
}

/* Whether @column holds a number in the last row. */
static gboolean
holds_numbers (const IcnEdgeList *self, guint column)
{
  return is_numeric (icn_table_get_text (self->table, self->table->rows->len - 1, column));
}

static gboolean
is_known_heading (const char *text)
{
  for (guint end = 0; end < 2; end++)
    if (g_regex_match_simple (end_patterns[end], text, G_REGEX_CASELESS, 0)
        || g_regex_match_simple (weak_patterns[end], text, G_REGEX_CASELESS, 0))
      return TRUE;
  return icn_latency_name_classify (text) != ICN_LATENCY_NAME_NONE
         || g_regex_match_simple ("^(link|edge|cable) (id|name|no\\.?|number)$", text,
                                  G_REGEX_CASELESS, 0);
}

/* Returns how many of the @n_cells at @cells make up the first heading. */
static guint
count_words_of_heading (const IcnCell *cells, guint n_cells)
{
  g_autoptr (GString) text = g_string_new (cells[0].text);
  guint count = 1;

  for (guint c = 1; c < MIN (n_cells, MAX_HEADING_WORDS) && !cells[0].quoted && !cells[c].quoted;
       c++)
    {
      g_string_append_printf (text, " %s", cells[c].text);
      if ((c == count && strchr ("([", cells[c].text[0]) != NULL)
          || (text->len < MAX_HEADING_BYTES && is_known_heading (text->str)))
        count = c + 1;
    }
  return count;
}

/* When spaces separate the columns, they also split headings such as "Source node" and "latency
 * (ns)". This function rejoins them in place. A latency and its unit are always joined; other words
 * are joined only while the row is wider than the rows of links. */
static void
join_split_headings (const IcnEdgeList *self, guint r)
{
  IcnRow *row = icn_table_get_row (self->table, r);
  IcnCell *cells = icn_table_get_cells (self->table, r);
  const guint width = icn_table_get_row (self->table, self->table->rows->len - 1)->n_cells;

  if (row->separator != ' ' || is_numeric (cells[0].text) || recurs (self, r, cells[0].text))
    return;
  for (guint c = 0; c < row->n_cells; c++)
    {
      if ((row->n_cells <= width || self->mode == ICN_READ_AS_WRITTEN)
          && icn_latency_name_classify (cells[c].text) == ICN_LATENCY_NAME_NONE)
        continue;

      const guint n_words = count_words_of_heading (cells + c, row->n_cells - c);
      char *end = cells[c].text + strlen (cells[c].text);

      for (guint w = 1; w < n_words; w++)
        {
          const gsize length = strlen (cells[c + w].text);

          *end++ = ' ';
          memmove (end, cells[c + w].text, length + 1);
          end += length;
        }
      memmove (cells + c + 1, cells + c + n_words, (row->n_cells - c - n_words) * sizeof *cells);
      row->n_cells = (guint16) (row->n_cells - (n_words - 1));
    }
}

/* Whether @row names the columns of both ends. If so, they become the columns to read. */
static gboolean
adopt_header (IcnEdgeList *self, guint row, const char *const patterns[2])
{
  IcnEdgeList trial = *self;

  for (guint end = 0; end < 2; end++)
    {
      g_autoptr (GRegex) regex = g_regex_new (patterns[end], G_REGEX_CASELESS, 0, NULL);

      trial.columns[end] = ICN_NONE;
      for (guint c = icn_table_get_row (self->table, row)->n_cells; c-- > 0;)
        {
          const char *text = icn_table_get_text (self->table, row, c);

          if (strlen (text) < MAX_HEADING_BYTES && g_regex_match (regex, text, 0, NULL)
              && (end == 0 || c != trial.columns[0]) && g_ascii_strcasecmp (text, "id") != 0)
            trial.columns[end] = c;
        }
      if (trial.columns[end] == ICN_NONE)
        return FALSE;
    }

  /* A sentence such as "Links from Paris to Rome" is a title. */
  const IcnRow *own = icn_table_get_row (self->table, row);
  const IcnRow *last = icn_table_get_row (self->table, self->table->rows->len - 1);
  const char *name = icn_table_get_text (self->table, row, trial.columns[0]);
  if ((own->separator == ' ' && MAX (trial.columns[0], trial.columns[1]) >= last->n_cells)
      || count_recurring_ends (&trial, row) > 0
      || (patterns == weak_patterns && strlen (name) > 1 && has_sibling (&trial, row, name)))
    return FALSE;
  *self = trial;
  self->header = row;
  self->first_link = row + 1;
  return TRUE;
}

/* Whether @row looks like a link: two names and, if spaces separate the cells, then only
 * numbers. */
static gboolean
is_link_shaped (const IcnEdgeList *self, guint row)
{
  const IcnRow *shape = icn_table_get_row (self->table, row);

  for (guint c = 2; c < shape->n_cells && shape->separator == ' '; c++)
    if (!is_numeric (icn_table_get_text (self->table, row, c)))
      return FALSE;
  return shape->n_cells > self->columns[1];
}

/* Whether @row has words in columns where the links have numbers: both ends, or a weight. */
static gboolean
heads_numbers (const IcnEdgeList *self, guint row)
{
  const guint n_cells = icn_table_get_row (self->table, row)->n_cells;
  gboolean found = holds_numbers (self, self->columns[0]) && holds_numbers (self, self->columns[1]);

  for (guint c = self->columns[0]; c < n_cells; c++)
    {
      if (c <= self->columns[1] && is_numeric (icn_table_get_text (self->table, row, c)))
        return FALSE;
      found |= c > self->columns[1] && holds_numbers (self, c)
               && !is_numeric (icn_table_get_text (self->table, row, c));
    }
  return found;
}

/* Whether @row has the heading of a latency column. If so, the two columns before that one are the
 * ends of the links, whatever their headings. */
static gboolean
heads_latencies (const IcnEdgeList *self, guint row)
{
  for (guint c = self->columns[1] + 1; c < icn_table_get_row (self->table, row)->n_cells; c++)
    if (icn_latency_name_classify (icn_table_get_text (self->table, row, c))
            != ICN_LATENCY_NAME_NONE
        && holds_numbers (self, c))
      return TRUE;
  return FALSE;
}

/* Whether @row is "0, 1" above links between names. pandas gives unnamed columns these headings. */
static gboolean
numbers_columns (const IcnEdgeList *self, guint row)
{
  for (guint end = 0; end < 2; end++)
    if (!g_str_equal (icn_table_get_text (self->table, row, self->columns[end]),
                      end == 0 ? "0" : "1")
        || holds_numbers (self, self->columns[end]))
      return FALSE;
  return count_recurring_ends (self, row) == 0;
}

static gboolean
refuse_possible_heading (const IcnEdgeList *self, guint row, GError **error)
{
  g_autofree char *shown =
      icn_text_excerpt (icn_table_get_text (self->table, row, self->columns[0]));

  return icn_edge_list_refuse (
      self, row, error,
      _ ("This line, with “%s”, may be a heading or a link that is not connected to any other. If it is a heading, put # before it. If not, put the header “source, target” above it."),
      shown);
}

/* Skips the first rows if they cannot be links. It is used when no header was recognised. */
static gboolean
skip_unknown_heading (IcnEdgeList *self, GError **error)
{
  const guint last = self->table->rows->len - 1;

  while (icn_table_get_text (self->table, last, self->columns[0])[0] == '\0'
         && icn_table_get_text (self->table, last / 2, self->columns[0])[0] == '\0')
    self->columns[1] = ++self->columns[0] + 1;

  for (guint r = 0; r < last && r < MAX_TITLE_ROWS; r++)
    {
      const char *from = icn_table_get_text (self->table, r, self->columns[0]);
      const char *to = icn_table_get_text (self->table, r, self->columns[1]);
      const gboolean shaped = is_link_shaped (self, r);

      if (from[0] != '\0' && heads_latencies (self, r))
        {
          self->header = r;
          self->first_link = r + 1;
          return TRUE;
        }
      if (self->mode == ICN_READ_AS_MEANT && numbers_columns (self, r))
        return refuse_possible_heading (self, r, error);
      if (self->mode == ICN_READ_AS_MEANT && icn_table_get_row (self->table, r)->one_way
          && g_str_equal (icn_table_get_text (self->table, r, 2), "->"))
        break;
      if ((is_numeric (from)
           && (is_numeric (to) || (shaped && holds_numbers (self, self->columns[0]))))
          || recurs (self, r, from) || ((shaped || !is_numeric (to)) && recurs (self, r, to)))
        break;
      if (!shaped || (from[0] != '\0' && heads_numbers (self, r)))
        {
          self->first_link = r + 1;
          continue;
        }
      if (from[0] == '\0' || has_sibling (self, r, from))
        break;
      return refuse_possible_heading (self, r, error);
    }

  /* If no link follows the skipped rows, they are not titles, so the error is reported at the first
   * row. */
  if (!is_link_shaped (self, self->first_link) && !is_link_shaped (self, last))
    self->first_link = 0;
  return TRUE;
}

/* Refuses links above the header, and drops repeated headers, which concatenated files have. */
static gboolean
check_around_header (IcnEdgeList *self, GError **error)
{
  guint n_kept = self->first_link;

  for (guint r = 0; r < self->header; r++)
    if (is_link_shaped (self, r) && count_recurring_ends (self, r) > 0
        && (is_numeric (icn_table_get_text (self->table, r, self->columns[0]))
            || recurs (self, r, icn_table_get_text (self->table, r, self->columns[0]))
            || !holds_numbers (self, self->columns[1])))
      return icn_edge_list_refuse (
          self, r, error,
          _ ("This looks like a link, but it is above the header. Move it down, or put # before it."));
  for (guint r = self->first_link; r < self->table->rows->len; r++)
    if (!rows_are_equal (self->table, self->header, r))
      *icn_table_get_row (self->table, n_kept++) = *icn_table_get_row (self->table, r);
  if (n_kept < self->table->rows->len)
    icn_draft_note (self->draft,
                    _ ("The header is repeated further down, and was skipped there too."));
  g_array_set_size (self->table->rows, n_kept);
  return TRUE;
}

guint
icn_edge_list_find_column (const IcnEdgeList *self, const char *const *names)
{
  for (guint c = 0;
       self->header != ICN_NONE && c < icn_table_get_row (self->table, self->header)->n_cells; c++)
    {
      g_autofree char *name =
          icn_attribute_fold_name (icn_table_get_text (self->table, self->header, c));

      if (c != self->columns[0] && c != self->columns[1] && g_strv_contains (names, name))
        return c;
    }
  return ICN_NONE;
}

gboolean
icn_edge_list_find_heading (IcnEdgeList *self, GError **error)
{
  const guint n_rows = self->table->rows->len;

  self->header = ICN_NONE;
  self->first_link = self->columns[0] = 0;
  self->columns[1] = 1;
  if (n_rows == 0)
    return TRUE;
  for (guint r = 0; r < n_rows && r <= MAX_TITLE_ROWS && self->header == ICN_NONE; r++)
    {
      join_split_headings (self, r);
      if (!adopt_header (self, r, end_patterns) && r + 1 < n_rows
          && (r == 0 || !is_link_shaped (self, r - 1)))
        adopt_header (self, r, weak_patterns);
    }
  if (self->header != ICN_NONE ? !check_around_header (self, error)
                               : !skip_unknown_heading (self, error))
    return FALSE;
  for (guint r = 0; r < self->first_link; r++)
    icn_draft_note (self->draft,
                    r == self->header ? _ ("Line %u was read as the header.")
                                      : _ ("Line %u was skipped as a title or a heading."),
                    icn_table_get_row (self->table, r)->line);
  return TRUE;
}
