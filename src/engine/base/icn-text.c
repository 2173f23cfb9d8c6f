#include "engine/base/icn-text.h"

#include <glib/gstdio.h>
#include <string.h>

#define EXCERPT_CHARACTERS 60
#define FIRST_READ_BYTES 16384
#define FULL_WIDTH_OFFSET 0xfee0
#define CONTROL_PICTURES 0x2400
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static GBytes *
load_bytes (const char *path, int limit_mb, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  const gsize limit = limit_mb * ICN_MB;
  g_autofree char *contents = NULL;
  gsize length = 0;
  GStatBuf status;
  const gsize size = g_stat (path, &status) == 0 ? (gsize) status.st_size : 0;

  if (stream == NULL)
    return NULL;

  /* The size of a pipe is unknown, so the limit is also checked while reading. */
  for (gsize capacity = 0; length == capacity && MAX (length, size) <= limit;)
    {
      gsize n_read = 0;

      capacity = CLAMP (MAX (2 * capacity, size + 1), FIRST_READ_BYTES, limit + 1);
      contents = g_realloc (contents, capacity);
      if (!g_input_stream_read_all (G_INPUT_STREAM (stream), contents + length, capacity - length,
                                    &n_read, NULL, error))
        {
          g_prefix_error (error, "%s: ", path);
          return NULL;
        }
      length += n_read;
    }
  if (contents == NULL || length > limit)
    {
      icn_refuse (error, ICN_ERROR_LIMIT, _ ("%s: The file is larger than the limit of %d MB."),
                  path, limit_mb);
      return NULL;
    }
  contents[length] = '\0';
  return g_bytes_new_take (g_realloc (g_steal_pointer (&contents), length + 1), length);
}

GBytes *
icn_text_load_bytes (const char *path, GError **error)
{
  return load_bytes (path, ICN_MAX_FILE_MB, error);
}

/* Stops counting once there are more than @most. */
static guint
count_line_ends (const char *text, int most)
{
  guint count = 0;

  for (; count <= (guint) most && (text = strchr (text, '\n')) != NULL; text++)
    count++;
  return count;
}

char *
icn_text_load_within (const char *path, int limit_mb, GError **error)
{
  GBytes *bytes = load_bytes (path, limit_mb, error);
  gsize length = 0;

  if (bytes == NULL)
    return NULL;

  g_autofree char *text = g_bytes_unref_to_data (bytes, &length);
  const char *from =
      text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0);
  const char *valid_end = NULL;
  const gboolean valid = g_utf8_validate_len (text, length, &valid_end);
  const char *plain_end = from == text ? text + strcspn (text, "\r") : text;
  char *to = text + (MIN (plain_end, valid_end) - text);

  for (from = MAX (from, to); from < valid_end; from++)
    if (from[0] != '\r' || from[1] != '\n')
      *to++ = *from == '\r' ? '\n' : *from;
  *to = '\0';
  if (valid)
    return g_steal_pointer (&text);
  icn_refuse (error, ICN_ERROR_INVALID,
              _ ("%s:%u: This is not UTF-8 text. Save the file as UTF-8."), path,
              count_line_ends (text, G_MAXINT) + 1);
  return NULL;
}

static gboolean
check_lines (const char *text, const char *name, int max_lines, GError **error)
{
  if (count_line_ends (text, max_lines) + !g_str_has_suffix (text, "\n") <= (guint) max_lines)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_LIMIT,
                     _ ("%s: The file has more lines than the limit of %d."), name, max_lines);
}

GStrv
icn_text_split_lines (const char *text, const char *name, int max_lines, GError **error)
{
  if (!check_lines (text, name, max_lines, error))
    return NULL;

  GPtrArray *lines = g_ptr_array_new ();

  while (*text != '\0')
    {
      const char *line_end = text + strcspn (text, "\n");

      g_ptr_array_add (lines, g_strndup (text, line_end - text));
      text = line_end + (*line_end != '\0');
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

GStrv
icn_text_load_few_lines (const char *path, int max_lines, GError **error)
{
  g_autofree char *text = icn_text_load_within (path, ICN_MAX_FILE_MB, error);

  return text != NULL ? icn_text_split_lines (text, path, max_lines, error) : NULL;
}

GStrv
icn_text_load_lines (const char *path, GError **error)
{
  return icn_text_load_few_lines (path, ICN_MAX_LINES, error);
}

char *
icn_text_load (const char *path, GError **error)
{
  g_autofree char *text = icn_text_load_within (path, ICN_MAX_FILE_MB, error);

  if (text == NULL || !check_lines (text, path, ICN_MAX_LINES, error))
    return NULL;
  if (g_str_has_suffix (text, "\n"))
    text[strlen (text) - 1] = '\0';
  return g_steal_pointer (&text);
}

guint
icn_text_find_line (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0;
  guint line = 1;

  if (regex == NULL || !g_regex_match (regex, text, 0, &match)
      || !g_match_info_fetch_pos (match, 0, &start, NULL))
    return 0;
  for (int i = 0; i < start; i++)
    line += text[i] == '\n';
  return line;
}

gboolean
icn_text_check_size (gsize n_bytes, GError **error)
{
  if (n_bytes <= ICN_MAX_FILE_MB * ICN_MB)
    return TRUE;
  return icn_refuse (
      error, ICN_ERROR_LIMIT,
      _ ("The file would be larger than the limit of %d MB, and could not be opened again. An edge list is the most compact format."),
      ICN_MAX_FILE_MB);
}

gboolean
icn_text_check_readable (const char *text, GError **error)
{
  const char *line = NULL;

  if (g_utf8_validate (text, -1, &line))
    return icn_text_check_size (strlen (text), error);
  while (line > text && line[-1] != '\n')
    line--;

  g_autofree char *whole = g_strndup (line, strcspn (line, "\n"));
  g_autofree char *shown = icn_text_excerpt (whole);
  return icn_refuse (error, ICN_ERROR_INVALID, "%s: %s", shown, _ ("The value is not UTF-8 text."));
}

gunichar
icn_text_simplify_character (gunichar c)
{
  static const gunichar signs[][2] = {
    { U'−', '-' },  { U'→', '-' }, { U'。', '.' }, { U'｡', '.' },
    { U'、', ',' }, { U'､', ',' }, { U'《', '<' }, { U'》', '>' },
  };

  if (c >= FULL_WIDTH_OFFSET + '!' && c <= FULL_WIDTH_OFFSET + '~')
    return c - FULL_WIDTH_OFFSET;
  if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (c == signs[i][0])
      return signs[i][1];
  return g_unichar_isspace (c) ? ' ' : c;
}

char *
icn_text_simplify (const char *text)
{
  if (g_str_is_ascii (text) && strpbrk (text, "\t\n\f\r") == NULL)
    return g_strdup (text);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_unichar (plain, icn_text_simplify_character (g_utf8_get_char (at)));
  return g_string_free (plain, FALSE);
}

char *
icn_text_simplify_key (const char *pair)
{
  g_autoptr (GString) key = g_string_new (NULL);

  for (const char *at = pair; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = icn_text_simplify_character (g_utf8_get_char_validated (at, -1));

      if (c > '~' || !(g_ascii_isalnum (c) || strchr ("=:-_ ", (int) c) != NULL))
        break;
      g_string_append_c (key, (char) c);
      if (c == '=' || c == ':')
        return g_strconcat (key->str, g_utf8_next_char (at), NULL);
    }
  return g_strdup (pair);
}

char *
icn_text_fold_name (const char *name)
{
  g_autofree char *plain = icn_text_simplify (name);

  return g_strdelimit (g_strstrip (g_ascii_strdown (plain, -1)), "_", '-');
}

/* Levenshtein's distance. */
static gsize
count_edits (const char *a, const char *b)
{
  const gsize length = strlen (b);
  g_autofree gsize *row = g_new (gsize, length + 1);

  for (gsize j = 0; j <= length; j++)
    row[j] = j;
  for (gsize i = 0; a[i] != '\0' && i < EXCERPT_CHARACTERS; i++)
    {
      gsize diagonal = row[0]++;

      for (gsize j = 0; j < length; j++)
        {
          const gsize replace = diagonal + (a[i] != b[j]);
          const gsize insert = MIN (row[j], row[j + 1]) + 1;

          diagonal = row[j + 1];
          row[j + 1] = MIN (replace, insert);
        }
    }
  return row[length];
}

/* A substring of a name is treated as an abbreviation, and counts as one edit. */
static gsize
count_typing_errors (const char *typed, const char *name)
{
  return strlen (typed) > 2 && strstr (name, typed) != NULL ? 1 : count_edits (typed, name);
}

/* Returns the name that is the fewest edits away from @typed. @names ends with NULL. */
static const char *
find_nearest (const char *typed, const char *const *names)
{
  const char *nearest = NULL;
  gsize fewest = G_MAXSIZE;

  for (; *names != NULL; names++)
    {
      const gsize edits = count_typing_errors (typed, *names);

      if (edits < fewest)
        {
          fewest = edits;
          nearest = *names;
        }
    }
  return nearest;
}

char *
icn_text_suggest (const char *typed, const char *const *names)
{
  const char *nearest = find_nearest (typed, names);

  if (nearest == NULL
      || count_typing_errors (typed, nearest) > (strnlen (typed, EXCERPT_CHARACTERS) + 1) / 2)
    return g_strdup ("");

  g_autofree char *shown = icn_text_excerpt (nearest);
  /* Translators: this follows a sentence, hence the space. */
  return g_strdup_printf (_ (" Did you mean “%s”?"), shown);
}

char *
icn_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *shown = g_string_new (NULL);
  const char *at = valid;

  for (guint n = 0; *at != '\0' && n < EXCERPT_CHARACTERS; n++, at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (shown, c < ' ' ? CONTROL_PICTURES + c : c);
    }
  return g_string_free (g_string_append (shown, *at != '\0' ? "…" : ""), FALSE);
}

void
icn_text_append_cell (GString *row, const char *text)
{
  g_autoptr (GString) quoted = g_string_new (text);

  g_string_replace (quoted, "\"", "\"\"", 0);
  g_string_append_printf (row, "\"%s%s\"",
                          text[0] != '\0' && strchr ("=+-@\t\r", text[0]) != NULL ? "'" : "",
                          quoted->str);
}

int
icn_text_compare_naturally (const char *a, const char *b)
{
  while (*a != '\0' && *b != '\0')
    {
      if (g_ascii_isdigit (*a) && g_ascii_isdigit (*b))
        {
          a += strspn (a, "0");
          b += strspn (b, "0");

          const gsize length = strspn (a, G_CSET_DIGITS);
          const gsize other = strspn (b, G_CSET_DIGITS);
          const int order = length == other ? strncmp (a, b, length) : length < other ? -1 : 1;
          if (order != 0)
            return order;
          a += length;
          b += length;
        }
      else if (g_ascii_tolower (*a) != g_ascii_tolower (*b))
        break;
      else
        {
          a++;
          b++;
        }
    }
  return (guchar) g_ascii_tolower (*a) - (guchar) g_ascii_tolower (*b);
}

void
icn_text_append_xml (GString *xml, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) allowed = g_string_new (NULL);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar character = g_utf8_get_char (c);

      g_string_append_unichar (allowed, (g_unichar_iscntrl (character) && character != '\t')
                                                || character == 0xfffe || character == 0xffff
                                            ? ' '
                                            : character);
    }

  g_autofree char *escaped = g_markup_escape_text (allowed->str, -1);
  g_string_append (xml, escaped);
}

int
icn_text_compare_items (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}
