/* Reads the latencies of an edge list. They are in a column with a heading, or in the dictionary
 * that NetworkX writes after a link, as in: A B {'latency_cycles': 3} */
#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-edge-list-private.h"
#include "engine/formats/icn-latency-names.h"

/* The contents of one dictionary. An empty latency means one cycle. */
typedef struct
{
  const char *there, *back;
  IcnLatencyName name; /* the kind of key that gave @there */
  gboolean one_way, has_time, has_others;
} Dictionary;

static IcnDrawnLink *
get_attributes (const IcnEdgeList *self, guint line)
{
  return &g_array_index (g_array_set_size (self->attributes, MAX (line, self->attributes->len)),
                         IcnDrawnLink, line - 1);
}

static gboolean
set_latencies (const IcnEdgeList *self, guint line, const char *there, const char *back,
               GError **error)
{
  IcnDrawnLink *link = get_attributes (self, line);

  for (guint way = 0; way < 2; way++)
    {
      g_autofree char *text = g_strstrip (icn_text_simplify (way == 0 ? there : back));

      link->latencies[way] = text[0] != '\0' ? icn_parse_latency (text, error) : 1;
      if (link->latencies[way] == 0)
        return FALSE;
    }
  return TRUE;
}

static void
leave_out_latencies (const IcnEdgeList *self, const GError *failure)
{
  for (guint line = 1; line <= self->attributes->len; line++)
    get_attributes (self, line)->latencies[0] = get_attributes (self, line)->latencies[1] = 0;
  icn_draft_note_latencies (self->draft, failure);
}

/* Returns @text without the spaces and quotes around it. */
static const char *
strip_quotes (char *text)
{
  return g_strstrip (g_strdelimit (text, "'\"", ' '));
}

/* Returns the comma or brace that ends the entry at @text, or NULL. Commas and braces inside a
 * nested value or a string are skipped. */
static char *
find_entry_end (char *text)
{
  guint depth = 0;

  for (char *c = text; *c != '\0'; c++)
    if ((*c == '\'' || *c == '"') && strchr (c + 1, *c) != NULL)
      c = strchr (c + 1, *c);
    else if (depth == 0 && (*c == ',' || *c == '}'))
      return c;
    else if (strchr ("{[(", *c) != NULL)
      depth++;
    else if (depth > 0 && strchr ("}])", *c) != NULL)
      depth--;
  return NULL;
}

/* NumPy writes a number as in np.int64(2). */
static const char *
read_value (char *text)
{
  char *bracket = strchr (g_strstrip (text), '(');

  if (bracket == NULL || !g_str_has_prefix (text, "np."))
    return strip_quotes (text);
  bracket[strcspn (bracket, ")")] = '\0';
  return bracket + 1;
}

/* Returns the brace that opens the dictionary of @line, or NULL. */
static const char *
find_dictionary (const char *line)
{
  const char *brace = strstr (line, "{'");

  while (brace != NULL && (brace == line || strchr (" \t,;|", brace[-1]) == NULL))
    brace = strstr (brace + 1, "{'");
  return brace;
}

/* Splits the text inside the braces in place. */
static Dictionary
parse_dictionary (char *text)
{
  Dictionary found = { .there = "", .back = "" };

  for (char *entry = text; entry != NULL;)
    {
      char *next = find_entry_end (entry);

      if (next != NULL)
        *next++ = '\0';

      char *colon = strchr (entry, ':');

      if (colon != NULL)
        {
          *colon = '\0';

          const char *key = strip_quotes (entry);
          const char *value = read_value (colon + 1);
          const IcnLatencyName name = icn_latency_name_classify (key);

          if (g_str_equal (key, ICN_ATTRIBUTE_LATENCY_BACK))
            found.back = value;
          else if (g_str_equal (key, ICN_ATTRIBUTE_ONE_WAY))
            found.one_way = g_ascii_strcasecmp (value, "true") == 0;
          else if (name == ICN_LATENCY_NAME_TIME)
            found.has_time = TRUE;
          else if (name > found.name)
            {
              found.there = value;
              found.name = name;
            }
          else
            found.has_others = TRUE;
        }
      entry = next;
    }
  return found;
}

gboolean
icn_edge_list_read_dictionaries (IcnEdgeList *self, GStrv lines, GError **error)
{
  g_autoptr (GError) first_failure = NULL;
  gboolean has_others = FALSE;
  gboolean lacks_unit = FALSE;
  gboolean has_times = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *braces = find_dictionary (lines[i]);

      if (braces == NULL || lines[i][strspn (lines[i], " \t")] == '#')
        continue;

      g_autofree char *text = g_strdup (braces + 1);
      g_autoptr (GError) failure = NULL;
      const Dictionary found = parse_dictionary (text);

      has_others |= found.has_others;
      has_times |= found.has_time && found.name == ICN_LATENCY_NAME_NONE;
      lacks_unit |= found.name == ICN_LATENCY_NAME_NO_UNIT;
      get_attributes (self, i + 1)->ways = found.one_way ? ICN_ONE_WAY : ICN_TWO_WAY;
      if (set_latencies (self, i + 1, found.there, found.back[0] != '\0' ? found.back : found.there,
                         &failure))
        continue;
      if (found.name != ICN_LATENCY_NAME_NO_UNIT && self->mode == ICN_READ_AS_MEANT)
        return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, i + 1, "%s",
                                failure->message);
      if (first_failure == NULL)
        first_failure = g_steal_pointer (&failure);
    }
  if (has_others)
    icn_draft_note (
        self->draft,
        _ ("The attributes in braces were left out, except for latencies and directions."));
  if (first_failure != NULL)
    leave_out_latencies (self, first_failure);
  else if (has_times)
    icn_draft_note_times (self->draft);
  else if (lacks_unit)
    icn_draft_note_latencies (self->draft, NULL);
  return TRUE;
}

/* Returns a new list of the headings in the comment just above the first link, which is where NumPy
 * writes them. Returns NULL if there is no such comment. */
static GStrv
split_commented_header (const IcnEdgeList *self)
{
  const guint line = icn_table_get_row (self->table, self->first_link)->line;
  g_auto (GStrv) lines = g_strsplit (self->start, "\n", -1);

  if (line < 2 || line > g_strv_length (lines))
    return NULL;

  char *comment = g_strstrip (lines[line - 2]);
  const gsize mark = strspn (comment, "#%/");

  if (mark == 0)
    return NULL;
  return g_regex_split_simple (strpbrk (comment, ",;|\t") != NULL ? "\\h*[,;|\\t]\\h*"
                                                                  : "\\h+(?![(\\[\\h])",
                               g_strchug (comment + mark), G_REGEX_RAW, 0);
}

/* Returns a new list of the headings, which may be fewer than the columns. */
static GStrv
list_headings (const IcnEdgeList *self)
{
  g_autoptr (GStrvBuilder) headings = g_strv_builder_new ();
  const guint width = icn_table_get_row (self->table, self->first_link)->n_cells;
  g_auto (GStrv) commented = self->header == ICN_NONE ? split_commented_header (self) : NULL;

  if (commented != NULL && g_strv_length (commented) == width)
    return g_steal_pointer (&commented);
  for (guint c = 0;
       self->header != ICN_NONE && c < icn_table_get_row (self->table, self->header)->n_cells; c++)
    g_strv_builder_add (headings, icn_table_get_text (self->table, self->header, c));
  return g_strv_builder_end (headings);
}

void
icn_edge_list_find_latency_column (IcnEdgeList *self)
{
  if (self->first_link == self->table->rows->len)
    return;

  g_auto (GStrv) headings = list_headings (self);

  for (guint c = 0; headings[c] != NULL; c++)
    {
      g_autofree char *valid = g_utf8_make_valid (headings[c], -1);
      const IcnLatencyName name = icn_latency_name_classify (valid);

      if (name > self->latency_name && c != self->columns[0] && c != self->columns[1])
        {
          self->latency_column = c;
          self->latency_name = name;
        }
    }
}

static gboolean
has_time_unit (const char *text)
{
  const gsize n_digits = strspn (text, G_CSET_DIGITS ".,eE+-");
  g_autofree char *unit = icn_attribute_fold_name (text + n_digits);

  return n_digits > 0 && icn_is_time_unit (unit);
}

gboolean
icn_edge_list_read_latencies (IcnEdgeList *self, GError **error)
{
  const gboolean lacks_unit = self->latency_name == ICN_LATENCY_NAME_NO_UNIT;

  if (self->latency_name == ICN_LATENCY_NAME_TIME)
    {
      icn_draft_note_times (self->draft);
      return TRUE;
    }
  for (guint r = self->first_link; self->latency_column != ICN_NONE && r < self->table->rows->len;
       r++)
    {
      const char *text = icn_table_get_text (self->table, r, self->latency_column);
      const guint line = icn_table_get_row (self->table, r)->line;
      g_autoptr (GError) failure = NULL;

      if (set_latencies (self, line, text, text, &failure))
        continue;
      if (self->mode == ICN_READ_AS_WRITTEN || (lacks_unit && has_time_unit (text)))
        {
          leave_out_latencies (self, failure);
          return TRUE;
        }
      if (!lacks_unit)
        return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, line, "%s", failure->message);
      return icn_refuse_line (
          error, ICN_ERROR_INVALID, self->path, line,
          /* Translators: the string is a sentence. */
          _ ("%s If the column has another unit, name it in the heading, as in “latency_ns”. The column is then left out."),
          failure->message);
    }
  if (lacks_unit)
    icn_draft_note_latencies (self->draft, NULL);
  return TRUE;
}
