/* Reads edge lists. Each row names the two ends of a link, which is two-way unless it is written as
 * a -> b. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-digraph.h"
#include "engine/base/icn-text.h"
#include "engine/formats/icn-edge-list-private.h"
#include "engine/formats/icn-inet.h"
#include "engine/formats/icn-other-formats.h"

#define MAX_ROWS (ICN_MAX_LINKS + 64) /* with room for titles and the header */

/* How much of a file is examined to recognise its format. */
#define START_LINES 200
#define START_LINE_BYTES 200

gboolean
icn_edge_list_refuse (const IcnEdgeList *self, guint row, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return icn_refuse_line (error, ICN_ERROR_INVALID, self->path,
                          icn_table_get_row (self->table, row)->line, "%s", message);
}

gsize
icn_measure_whole_number (const char *text)
{
  const gsize length = strspn (text, G_CSET_DIGITS);
  const char *rest = text + length;

  if (rest[0] == '.' && rest[1] == '0')
    rest += 1 + strspn (rest + 1, "0");
  return rest[0] == '\0' ? length : 0;
}

/* Returns a new string that is equal for names which may mean the same node, such as 07 and 7. */
static char *
fold_name (const char *name)
{
  const gsize n_digits = icn_measure_whole_number (name);

  if (n_digits > 0)
    {
      const gsize n_zeros = MIN (strspn (name, "0"), n_digits - 1);

      return g_strndup (name + n_zeros, n_digits - n_zeros);
    }

  g_autofree char *folded = g_utf8_casefold (name, -1);
  if (g_str_has_suffix (folded, "."))
    folded[strlen (folded) - 1] = '\0';
  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
}

guint32
icn_edge_list_find_node (const IcnEdgeList *self, const char *name)
{
  const guint32 *node = g_hash_table_lookup (self->nodes, name);

  return node != NULL ? *node : ICN_NONE;
}

/* NumPy writes 12 as 1.2e+01. */
static void
expand_exponent (char *text)
{
  if (strchr (text, '+') == NULL)
    return;

  char *end = NULL;
  const double value = g_ascii_strtod (text, &end);
  if (*end == '\0' && value >= 0 && value == floor (value)
      && value < pow (10, MIN ((double) strlen (text), 9)))
    g_snprintf (text, strlen (text) + 1, "%u", (guint) value);
}

/* Removes the arrow cell from "a -> b" or "a -- b", and records whether the link is one-way. */
static void
take_arrow (IcnRow *row, IcnCell *cells)
{
  static const char *const one_way[] = { "->", "-->", "→", NULL };
  static const char *const two_way[] = { "-", "--", "<->", "–", "—", "↔", NULL };

  if (row->n_cells < 3 || cells[1].quoted)
    return;
  row->one_way = g_strv_contains (one_way, cells[1].text) ? TRUE : FALSE;
  if (row->one_way || (row->separator == ' ' && g_strv_contains (two_way, cells[1].text)))
    memmove (&cells[1], &cells[2], (--row->n_cells - 1U) * sizeof *cells);
}

/* Drops arrows, and the empty cells between tabs that only line the columns up. */
static void
tidy_rows (IcnEdgeList *self)
{
  guint width = 0; /* the most non-empty cells in any earlier row with tabs */

  for (guint r = 0; r < self->table->rows->len; r++)
    {
      IcnRow *row = icn_table_get_row (self->table, r);
      IcnCell *cells = icn_table_get_cells (self->table, r);
      guint n_filled = 0;

      take_arrow (row, cells);
      for (guint c = 0; c < row->n_cells; c++)
        {
          n_filled += cells[c].text[0] != '\0';
          expand_exponent (cells[c].text);
        }
      if (row->separator == '\t' && n_filled == 2 && width <= 2)
        {
          while (cells[0].text[0] == '\0')
            memmove (&cells[0], &cells[1], --row->n_cells * sizeof *cells);
          cells[1] = cells[row->n_cells - 1];
          row->n_cells = 2;
        }
      width = row->separator == '\t' ? MAX (width, n_filled) : width;
    }
}

static gboolean
check_name (const IcnEdgeList *self, guint row, const IcnCell *cell, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (cell->text);
  const char *name = cell->text;

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_iscntrl (g_utf8_get_char (c)))
      return icn_edge_list_refuse (
          self, row, error,
          _ ("A name contains a tab or a control character. Remove that character."));
  if (cell->quoted)
    return TRUE;
  if (strpbrk (name, "={}<>\";") != NULL || name[0] == '[' || name[0] == '#'
      || g_str_has_suffix (name, ":")
      || (strchr (name, ' ') != NULL && name[strspn (name, G_CSET_DIGITS " .")] == '\0'))
    return icn_edge_list_refuse (
        self, row, error,
        _ ("“%s” does not look like the name of a node. Write two names per line, with the same separator throughout. If it is a name, put it in quotes."),
        shown);
  return TRUE;
}

/* Returns the node at one end of the link in @row, adding the node if it is new. Returns ICN_NONE
 * on error. @spellings maps each folded name to its first spelling. */
static guint32
read_end (IcnEdgeList *self, guint row, guint end, GHashTable *spellings, GError **error)
{
  const IcnCell *cell = &icn_table_get_cells (self->table, row)[self->columns[end]];
  guint32 known = icn_edge_list_find_node (self, cell->text);

  /* A leading apostrophe stops a spreadsheet from treating a name as a formula. */
  if (known == ICN_NONE && cell->text[0] == '\''
      && icn_edge_list_find_node (self, cell->text + 1) < self->declared->routers->len)
    known = icn_edge_list_find_node (self, cell->text + 1);

  if (known != ICN_NONE || !check_name (self, row, cell, error))
    return known;

  const guint32 node = self->names->len;
  g_autofree char *folded = fold_name (cell->text);
  const char *twin = g_hash_table_lookup (spellings, folded);
  if (twin != NULL)
    {
      g_autofree char *shown = icn_text_excerpt (cell->text);
      g_autofree char *other = icn_text_excerpt (twin);

      icn_edge_list_refuse (
          self, row, error,
          _ ("“%s” and the earlier “%s” may be the same node or two different nodes. Spell them the same, or rename one."),
          shown, other);
      return ICN_NONE;
    }
  if (node == ICN_MAX_FILE_NODES)
    {
      icn_refuse_line (error, ICN_ERROR_LIMIT, self->path,
                       icn_table_get_row (self->table, row)->line,
                       _ ("There are more nodes than the limit of %d."), ICN_MAX_FILE_NODES);
      return ICN_NONE;
    }
  g_hash_table_insert (spellings, g_steal_pointer (&folded), cell->text);
  g_hash_table_insert (self->nodes, cell->text, g_memdup2 (&node, sizeof node));
  g_ptr_array_add (self->names, cell->text);
  return node;
}

/* Checks that @row has both ends, and that its other cells cannot be parts of names. */
static gboolean
check_row (const IcnEdgeList *self, guint r, GError **error)
{
  const IcnRow *row = icn_table_get_row (self->table, r);
  const IcnCell *cells = icn_table_get_cells (self->table, r);
  const guint n_headed =
      self->header != ICN_NONE ? icn_table_get_row (self->table, self->header)->n_cells : 0;

  if (row->n_cells == 1 && g_regex_match_simple (".[-,，、；].", cells[0].text, 0, 0))
    return icn_edge_list_refuse (
        self, r, error,
        _ ("A link needs two nodes, but this line has one column. Write the names without brackets, separated by a space, a tab or one of , ; |"));
  for (guint end = 0; end < 2; end++)
    if (icn_table_get_text (self->table, r, self->columns[end])[0] == '\0')
      return icn_edge_list_refuse (
          self, r, error,
          _ ("A link needs two nodes, but column %u is empty. If this line is not a link, put # before it."),
          self->columns[end] + 1);
  for (guint c = 0; c < row->n_cells; c++)
    {
      const gboolean is_end = c == self->columns[0] || c == self->columns[1];
      const gboolean is_word =
          row->separator == ' ' && !cells[c].quoted && !icn_table_is_number (cells[c].text);

      if (c >= n_headed && !is_end
          && (is_word || (c < self->columns[0] && cells[c].text[0] != '\0')))
        {
          g_autofree char *shown = icn_text_excerpt (cells[c].text);

          return icn_edge_list_refuse (
              self, r, error,
              _ ("“%s” is neither an end of the link nor a weight. Write one link per line, and put names that have spaces in quotes."),
              shown);
        }
    }
  return TRUE;
}

static gboolean
read_links (IcnEdgeList *self, GError **error)
{
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (self->first_link == self->table->rows->len && self->names->len == 0)
    return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, 0,
                            _ ("There are no links. Write one link per line, as in “0 1”."));
  for (guint r = self->first_link; r < self->table->rows->len; r++)
    {
      guint32 ends[2];

      if (!check_row (self, r, error))
        return FALSE;
      for (guint end = 0; end < 2; end++)
        {
          ends[end] = read_end (self, r, end, spellings, error);
          if (ends[end] == ICN_NONE)
            return FALSE;
        }
      g_array_append_vals (self->links, &(const IcnArc){ ends[0], ends[1] }, 1);
    }
  return TRUE;
}

/* If the file declares its routers and the first row names two of them, that row is a link and
 * there is no header to look for. */
static gboolean
read_rows (IcnEdgeList *self, GError **error)
{
  const gboolean declares = self->declared->routers->len > 0;

  for (guint32 r = 0; r < self->declared->routers->len; r++)
    {
      char *name = icn_drawing_get_router (self->declared, r)->name;

      g_hash_table_insert (self->nodes, name, g_memdup2 (&r, sizeof r));
      g_hash_table_insert (self->nodes, self->words[r], g_memdup2 (&r, sizeof r));
      g_ptr_array_add (self->names, name);
    }
  tidy_rows (self);

  const gboolean begins_with_link =
      self->table->rows->len > 0
      && icn_edge_list_find_node (self, icn_table_get_text (self->table, 0, 0)) != ICN_NONE
      && icn_edge_list_find_node (self, icn_table_get_text (self->table, 0, 1)) != ICN_NONE;

  if (!begins_with_link && !icn_edge_list_find_heading (self, error))
    return FALSE;
  icn_edge_list_find_latency_column (self);
  if (declares)
    return read_links (self, error);
  if (self->mode == ICN_READ_AS_WRITTEN)
    return read_links (self, error) && icn_edge_list_check_meaning (self, error);
  return icn_edge_list_check_matrix (self, error) && read_links (self, error)
         && icn_edge_list_check_alignment (self, error) && icn_edge_list_check_meaning (self, error)
         && icn_edge_list_check_lookalikes (self, error);
}

static char *
copy_start (GStrv lines)
{
  GString *start = g_string_new (NULL);

  for (guint i = 0; i < START_LINES && lines[i] != NULL; i++)
    g_string_append_printf (start, "%.*s\n", START_LINE_BYTES, lines[i]);
  return g_string_free (start, FALSE);
}

static IcnNetwork *
read_edge_list (const char *path, IcnReadMode mode, GError **error)
{
  g_auto (GStrv) lines = icn_text_load_lines (path, error);
  g_autofree char *start = lines != NULL ? copy_start (lines) : NULL;

  if (lines == NULL || (mode == ICN_READ_AS_MEANT && !icn_other_formats_check (path, start, error))
      || !icn_edge_list_check_format (path, start, error))
    return NULL;

  g_autoptr (IcnDrawing) declared = icn_edge_list_read_declarations (path, lines, error);

  if (declared == NULL)
    return NULL;

  g_autoptr (IcnDraft) draft = icn_draft_new (path);
  g_auto (GStrv) words = icn_edge_list_make_words (declared);
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  g_autoptr (GArray) attributes = g_array_new (FALSE, TRUE, sizeof (IcnDrawnLink));
  IcnEdgeList self = { .path = path,
                       .mode = mode,
                       .start = start,
                       .draft = draft,
                       .nodes = nodes,
                       .names = names,
                       .links = links,
                       .header = ICN_NONE,
                       .columns = { 0, 1 },
                       .declared = declared,
                       .words = words,
                       .attributes = attributes,
                       .latency_column = ICN_NONE };

  if (!icn_edge_list_read_dictionaries (&self, lines, error))
    return NULL;

  g_autoptr (IcnTable) table =
      icn_table_new (path, lines, MAX_ROWS, mode == ICN_READ_AS_MEANT, error);

  self.table = table;
  if (table != NULL && icn_inet_recognize (table))
    {
      if (mode == ICN_READ_AS_MEANT)
        return icn_inet_read (path, table, error);
      icn_draft_note (
          draft, _ ("This looks like an Inet topology, but “as-written” makes every row a link."));
    }
  if (table == NULL || !read_rows (&self, error) || !icn_edge_list_read_latencies (&self, error)
      || !icn_edge_list_fill_draft (&self, error))
    return NULL;
  return icn_draft_finish (draft, error);
}

const IcnFormat icn_format_edge_list = {
  .id = "edge-list",
  .title = N_ ("Edge list"),
  .extensions = (const char *const[]){ "edges", "txt", "csv", "tsv", NULL },
  .read = read_edge_list,
};
