#include "engine/formats/icn-table.h"

#include <string.h>

#include "engine/formats/icn-draft.h"

#define BLANKS " \t"
#define SEPARATORS "\t;|, " /* if a line has several, the earliest in this list wins */
#define VOTING_LINES 200
#define MAX_SPLIT_BYTES 1024 /* longer lines are not tested for commas inside words */

gboolean
icn_table_is_number (const char *text)
{
  text += text[0] == '-' || text[0] == '+';
  return g_ascii_isdigit (text[text[0] == '.'])
         && text[strspn (text, G_CSET_DIGITS ".,eE+-")] == '\0';
}

gboolean
icn_table_parse_position (const char *text, double xy[2])
{
  const gboolean bracketed = text[0] == '(';

  text += bracketed;
  for (guint d = 0; d < 2; d++)
    {
      char *end = NULL;

      text += strspn (text, " ");
      xy[d] = (double) g_ascii_strtoll (text, &end, 10);
      if (end == text || (d == 0 && *end != ','))
        return FALSE;
      text = end + (d == 0);
    }
  return g_str_equal (text, bracketed ? ")" : "");
}

/* Undoes what word processors introduce: special spaces, curly quotes, invisible marks and
 * combining accents. */
static void
simplify_characters (char **place)
{
  char *line = g_utf8_normalize (*place, -1, G_NORMALIZE_NFC);
  char *out = line;

  for (const char *in = line; *in != '\0';)
    {
      const gunichar c = g_utf8_get_char (in);

      in = g_utf8_next_char (in);
      if (c == 0x201c || c == 0x201d || c == 0x201e)
        *out++ = '"';
      else if (c != '\t' && g_unichar_isspace (c))
        *out++ = ' ';
      else if (c != 0xfeff && c != 0x200b && c != 0x200e && c != 0x200f && c != 0x1a)
        out += g_unichar_to_utf8 (c, out);
    }
  *out = '\0';
  g_free (*place);
  *place = line;
}

/* Returns the quote that closes the one at @text, or NULL. A doubled quote is a literal quote. */
static const char *
find_closing_quote (const char *text)
{
  const char *end = strchr (text + 1, text[0]);

  while (end != NULL && end[1] == text[0])
    end = strchr (end + 2, text[0]);
  return end;
}

/* Returns the length of what is in quotes or brackets at the start of a word, or else 0. */
static gsize
measure_group (const char *text)
{
  const char *end = NULL;

  if (text[0] == '"' || text[0] == '\'')
    end = find_closing_quote (text);
  else if (text[0] == '(')
    end = text + 1 + strspn (text + 1, G_CSET_DIGITS ", -");
  if (end == NULL || (text[0] == '(' && *end != ')'))
    return 0;
  return (gsize) (end - text) + 1;
}

static gboolean
is_spreadsheet_error (const char *text)
{
  static const char *const errors[] = { "#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!" };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    if (g_str_has_prefix (text, errors[i]))
      return TRUE;
  return FALSE;
}

/* "#2" may be part of a name. Braces hold the attributes that NetworkX writes. */
static gboolean
begins_comment (const char *text)
{
  return (text[0] == '#' && !g_ascii_isdigit (text[1]) && !is_spreadsheet_error (text))
         || g_str_has_prefix (text, "//") || g_str_has_prefix (text, "{'")
         || g_str_has_prefix (text, "{}");
}

/* Removes any comment and separators from the end of @line. Returns the separator that the line
 * seems to use, or 0 if nothing is left. */
static char
trim_line (char *line)
{
  const char *start = line + strspn (line, BLANKS);
  const char *best = strchr (SEPARATORS, ' ');
  const char *pending = best; /* a separator counts only if text follows it */
  char *end = line;

  if ((start[0] == '#' && !is_spreadsheet_error (start)) || start[0] == '%'
      || g_str_has_prefix (start, "\"# "))
    return 0;
  if (start[strspn (start, BLANKS "-=|:+`")] == '\0') /* a horizontal rule */
    return 0;
  for (char *c = line + (start - line); *c != '\0';)
    {
      const char *separator = strchr (SEPARATORS, *c);
      const gboolean begins_word = c == line || strchr (SEPARATORS, c[-1]) != NULL;

      if (separator != NULL)
        {
          /* A tab next to a comma only aligns the columns. */
          if (*c != '\t' || (c[-1] != ',' && c[strspn (c, BLANKS)] != ','))
            pending = MIN (pending, separator);
          c += *c == '\t' ? strspn (c, BLANKS) : 1;
        }
      else if (begins_word && begins_comment (c))
        break;
      else
        {
          const gsize length = begins_word ? measure_group (c) : 0;

          best = pending;
          end = c += MAX (length, 1);
        }
    }
  *end = '\0';
  return (char) (end == line ? 0 : *best);
}

/* Whether the commas are inside words separated by spaces, as in "0,0 0,1" and "a b 2,5". */
static gboolean
has_inner_commas (const char *line)
{
  g_auto (GStrv) words = NULL;
  guint n_words = 0;
  guint n_numbers = 0;
  guint first_comma = ICN_NONE;

  if (strchr (line, ' ') == NULL || strlen (line) > MAX_SPLIT_BYTES)
    return FALSE;
  words = g_strsplit (line, " ", -1);
  for (char *const *word = words; *word != NULL; word++)
    {
      if (**word == '\0')
        continue;
      if (**word == ',' || g_str_has_suffix (*word, ","))
        return FALSE;
      if (strchr (*word, ',') != NULL)
        {
          if (!icn_table_is_number (*word))
            return FALSE;
          first_comma = MIN (first_comma, n_words);
        }
      n_numbers += n_words++ < 2 && icn_table_is_number (*word);
    }
  return n_numbers == 2 || (n_words > 2 && first_comma == 2);
}

/* The names in the first two columns, for one way of splitting the rows. */
typedef struct
{
  GHashTable *names[2];
  gboolean shares_name; /* some name is in both columns, as is usual for links */
} Columns;

static void
add_to_columns (Columns *columns, char *const *cells)
{
  for (guint c = 0; c < 2 && cells[c] != NULL; c++)
    {
      columns->shares_name |= g_hash_table_contains (columns->names[1 - c], cells[c]);
      g_hash_table_add (columns->names[c], g_strdup (cells[c]));
    }
}

/* Returns a new list of the words of @line, if they are two names followed only by numbers and no
 * comma is next to a space. Otherwise returns NULL. */
static GStrv
split_into_link (const char *line)
{
  g_autofree char *bare = g_strstrip (g_strdup (line));

  if (strstr (bare, ", ") != NULL || strstr (bare, " ,") != NULL || strchr (bare, '"') != NULL)
    return NULL;

  g_auto (GStrv) words = g_regex_split_simple (" +", bare, G_REGEX_RAW, 0);

  if (g_strv_length (words) < 2)
    return NULL;
  for (guint i = 2; words[i] != NULL; i++)
    if (!icn_table_is_number (words[i]))
      return NULL;
  return g_steal_pointer (&words);
}

/* Whether spaces separate names that contain commas, as in Rocketfuel's "Paris,+France2
 * Lyon,+France7 3". The line "Rome,New York" looks the same, so the test is which way of splitting
 * makes the rows share nodes. */
static gboolean
has_commas_in_names (const IcnTable *self, GStrv lines)
{
  GHashTable *sets[4];
  gboolean fits = TRUE;
  gboolean has_comma = FALSE;
  gboolean is_typical = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    sets[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  Columns by_spaces = { .names = { sets[0], sets[1] } };
  Columns by_commas = { .names = { sets[2], sets[3] } };

  for (guint r = 0; fits && r < self->rows->len && r < VOTING_LINES; r++)
    {
      const IcnRow *row = icn_table_get_row (self, r);
      const char *line = lines[row->line - 1];
      g_auto (GStrv) words = strlen (line) <= MAX_SPLIT_BYTES ? split_into_link (line) : NULL;

      has_comma |= row->separator == ',';
      fits = words != NULL || row->separator == ' ';
      if (words == NULL)
        continue;

      g_auto (GStrv) cells = g_strsplit (line, ",", 3);

      add_to_columns (&by_spaces, words);
      add_to_columns (&by_commas, cells);
      is_typical |= words[2] != NULL
                    && (strstr (line, ",+") != NULL
                        || (strchr (words[0], ',') != NULL && strchr (words[1], ',') != NULL));
    }
  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    g_hash_table_unref (sets[i]);
  return fits && has_comma && !by_commas.shares_name && (by_spaces.shares_name || is_typical);
}

/* Returns the separator that a spreadsheet's "sep=;" line names, or 0. */
static char
parse_declaration (const char *line)
{
  line += line[0] == '"';
  return (char) (g_ascii_strncasecmp (line, "sep=", 4) == 0 ? line[4] : 0);
}

/* Returns the commonest separator in the first rows. Later rows win a tie, as titles come first. */
static char
find_usual_separator (const IcnTable *self)
{
  guint votes[G_MAXUINT8 + 1] = { 0 };
  char winner = ' ';

  for (guint r = 0; r < self->rows->len && r < VOTING_LINES; r++)
    {
      const char separator = icn_table_get_row (self, r)->separator;

      if (++votes[(guint8) separator] >= votes[(guint8) winner])
        winner = separator;
    }
  return winner;
}

/* Whether a row with tabs has a space inside a cell, which shows that spaces are not separators. */
static gboolean
has_spaces_between_tabs (const IcnTable *self, GStrv lines)
{
  for (guint r = 0; r < self->rows->len; r++)
    {
      const IcnRow *row = icn_table_get_row (self, r);
      const char *line = lines[row->line - 1];

      for (gsize i = 0; row->separator == '\t' && line[i] != '\0'; i++)
        if (i > 0 && line[i] == ' ' && g_ascii_isalpha (line[i + 1]) && line[i - 1] != '\t'
            && line[i - 1] != ' ')
          return TRUE;
    }
  return FALSE;
}

/* A line is split at the file's usual separator, unless it was clearly typed with another. */
static char
choose_separator (const char *line, char own, char usual, gboolean tabs_only)
{
  const gboolean only_numbers = line[strspn (line, G_CSET_DIGITS BLANKS ".")] == '\0';

  if (tabs_only)
    return '\t';
  if (own == '\t' && (usual == ' ' || (only_numbers && strchr (line, ' ') != NULL)))
    return ' ';
  if (usual != ' ' && usual != '\t'
      && (strchr (line, usual) != NULL || (own == ' ' && !only_numbers)))
    return usual;
  return own;
}

static void
remove_quotes (char *text, gsize length)
{
  const char quote = text[0];
  char *out = text;

  for (gsize i = 1; i + 1 < length; i += text[i] == quote ? 2 : 1)
    *out++ = text[i];
  *out = '\0';
}

/* Returns FALSE if a double quote is not closed at the end of its cell. */
static gboolean
split_row (IcnTable *self, IcnRow *row, char *text)
{
  const char stops[] = { row->separator, row->separator == ' ' ? '\t' : '\0', '\0' };
  const char *padding = row->separator == '\t' ? " " : BLANKS;

  row->first_cell = self->cells->len;
  for (guint n_cells = 1; text != NULL && n_cells <= ICN_TABLE_MAX_COLUMNS; n_cells++)
    {
      IcnCell cell = { text + strspn (text, padding), FALSE };
      const gsize group = measure_group (cell.text);
      char *end = cell.text + group + strcspn (cell.text + group, stops);

      text = *end != '\0' ? end + 1 : NULL;
      *end = '\0';
      g_strchomp (cell.text);
      cell.quoted = group > 0 && cell.text[0] != '(' && cell.text[group] == '\0';
      if (cell.quoted)
        remove_quotes (cell.text, group);
      else if (cell.text[0] == '"')
        return FALSE;
      g_strstrip (cell.text);
      g_array_append_val (self->cells, cell);
      if (cell.text[0] != '\0')
        row->n_cells = (guint16) n_cells;
    }
  g_array_set_size (self->cells, row->first_cell + row->n_cells);
  return TRUE;
}

static gboolean
split_rows (IcnTable *self, const char *path, GStrv lines, char usual, GError **error)
{
  const gboolean tabs_only = usual == '\t' && has_spaces_between_tabs (self, lines);
  guint n_kept = 0;

  for (guint r = 0; r < self->rows->len; r++)
    {
      IcnRow row = *icn_table_get_row (self, r);

      row.separator = choose_separator (lines[row.line - 1], row.separator, usual, tabs_only);
      if (!split_row (self, &row, lines[row.line - 1]))
        return icn_refuse_line (
            error, ICN_ERROR_INVALID, path, row.line,
            _ ("A quotation mark is not closed at the end of its column. Keep each row on one line."));
      if (row.n_cells > 0)
        *icn_table_get_row (self, n_kept++) = row;
    }
  g_array_set_size (self->rows, n_kept);
  return TRUE;
}

IcnTable *
icn_table_new (const char *path, GStrv lines, guint max_rows, gboolean of_links, GError **error)
{
  g_autoptr (IcnTable) self = g_new (IcnTable, 1);
  char usual = 0;

  self->rows = g_array_new (FALSE, FALSE, sizeof (IcnRow));
  self->cells = g_array_new (FALSE, FALSE, sizeof (IcnCell));
  for (guint32 i = 0; lines[i] != NULL; i++)
    {
      if (self->rows->len == 0 && parse_declaration (lines[i]) != 0)
        {
          usual = parse_declaration (lines[i]);
          continue;
        }
      if (!g_str_is_ascii (lines[i]) || strchr (lines[i], 0x1a) != NULL)
        simplify_characters (&lines[i]);

      IcnRow row = { .line = i + 1, .separator = trim_line (lines[i]) };
      if (row.separator == ',' && has_inner_commas (lines[i]))
        row.separator = ' ';
      if (row.separator != 0)
        g_array_append_val (self->rows, row);
      if (self->rows->len > max_rows)
        {
          icn_refuse_line (error, ICN_ERROR_LIMIT, path, row.line,
                           _ ("There are more rows than the limit of %u."), max_rows);
          return NULL;
        }
    }
  if (usual == 0 && of_links && has_commas_in_names (self, lines))
    for (guint r = 0; r < self->rows->len; r++)
      icn_table_get_row (self, r)->separator = ' ';
  if (usual == 0)
    usual = find_usual_separator (self);
  return split_rows (self, path, lines, usual, error) ? g_steal_pointer (&self) : NULL;
}

void
icn_table_free (IcnTable *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->cells);
  g_free (self);
}
