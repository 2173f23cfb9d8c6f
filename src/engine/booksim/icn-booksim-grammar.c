#include "engine/booksim/icn-booksim-grammar.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"

#define MAX_SETTINGS 10000
#define MAX_SETTING_BYTES 65536
#define NO_BREAK_SPACE "\xc2\xa0" /* common in text that is pasted from a web page */
#define KEY_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-."

typedef struct
{
  const char *path;
  GArray *settings;
  GString *statement; /* the text so far; it may continue on the next line */
  guint line;         /* the line where the statement began */
} Parser;

static void
clear_setting (gpointer data)
{
  IcnBooksimSetting *setting = data;

  g_free (setting->key);
  g_free (setting->value);
}

/* Two slashes inside a path that ends in a semicolon do not start a comment. */
static void
cut_comment (char *line)
{
  char *slashes = strstr (line, "//");

  if (slashes != NULL && slashes > line && strchr (" \t;", slashes[-1]) == NULL
      && slashes[strcspn (slashes, " \t;")] == ';')
    slashes = strstr (strchr (slashes, ';'), "//");
  if (slashes != NULL)
    *slashes = '\0';
  for (char *hash = strchr (line, '#'); hash != NULL; hash = strchr (hash + 1, '#'))
    if (hash == line || strchr (" \t;", hash[-1]) != NULL)
      {
        *hash = '\0';
        return;
      }
}

static int
count_open_brackets (const char *text)
{
  int depth = 0;

  for (; *text != '\0'; text++)
    depth += (*text == '{' || *text == '(') - (*text == '}' || *text == ')');
  return depth;
}

/* Returns a copy of a value without the quotes around it, or of a list without its spaces. */
static char *
clean_value (const char *text)
{
  g_autofree char *value = g_strstrip (g_strdup (text));
  const gsize length = strlen (value);

  if (length >= 2 && value[0] == '"' && value[length - 1] == '"')
    return g_strndup (value + 1, length - 2);
  if (strpbrk (value, "{(") == NULL || strchr (value, '/') != NULL)
    return g_steal_pointer (&value);

  g_auto (GStrv) words = g_strsplit_set (value, " \t", -1);

  return g_strjoinv ("", words);
}

static gboolean
refuse (const Parser *self, const char *reason, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (g_strstrip (self->statement->str));

  return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, self->line, "“%s”: %s", shown,
                          reason);
}

/* @end is the character after the statement. */
static gboolean
finish_statement (Parser *self, char end, GError **error)
{
  const char *text = self->statement->str;
  const gsize key_length = strspn (text, KEY_CHARACTERS);
  const char *sign = text + key_length + strspn (text + key_length, " \t");

  if (text[0] == '\0')
    return TRUE;
  if (key_length == 0 || *sign != '=')
    return refuse (
        self, _ ("Each line of a BookSim configuration must have the form “key = value;”."), error);
  if (strchr (sign + 1, '=') != NULL)
    return refuse (self, _ ("A value or a semicolon is missing."), error);
  if (sign[1 + strspn (sign + 1, " \t")] == '\0')
    return refuse (self, _ ("The value is missing."), error);
  if (count_open_brackets (sign) != 0)
    return refuse (self, _ ("The brackets do not match."), error);
  if (self->settings->len == MAX_SETTINGS)
    return icn_refuse_line (error, ICN_ERROR_LIMIT, self->path, self->line,
                            _ ("There are more settings than the limit of %d."), MAX_SETTINGS);

  const IcnBooksimSetting setting = {
    g_strdelimit (g_ascii_strdown (text, (gssize) key_length), "-", '_'), clean_value (sign + 1),
    self->line, end == ';' || self->line == 0
  };

  g_array_append_val (self->settings, setting);
  g_string_truncate (self->statement, 0);
  return TRUE;
}

/* Whether a statement continues on the next line. */
static gboolean
continues (const char *statement)
{
  const char *sign = strchr (statement, '=');

  return sign == NULL ? statement[strspn (statement, KEY_CHARACTERS)] == '\0'
                      : sign[1] == '\0' || count_open_brackets (sign) > 0;
}

static gboolean
parse_line (Parser *self, const char *text, guint line, GError **error)
{
  for (;;)
    {
      const gsize length = strcspn (text, ";");

      if (self->statement->len == 0)
        self->line = line;
      if (self->statement->len + length > MAX_SETTING_BYTES)
        return icn_refuse_line (error, ICN_ERROR_LIMIT, self->path, self->line,
                                _ ("A setting is longer than the limit of %d bytes."),
                                MAX_SETTING_BYTES);
      g_string_append_len (self->statement, text, (gssize) length);
      if (text[length] == '\0' && continues (self->statement->str))
        return TRUE;
      if (!finish_statement (self, text[length], error))
        return FALSE;
      if (text[length] == '\0')
        return TRUE;
      text += length + 1;
      text += strspn (text, " \t");
    }
}

/* Whether @line is the name of a group, which one dialect has, or text above the first setting. */
static gboolean
is_heading (const Parser *self, const char *line, const char *next)
{
  if (line[0] == '[')
    return g_str_has_suffix (line, "]");
  return self->settings->len == 0 && self->statement->len == 0 && strpbrk (line, "=;") == NULL
         && (next == NULL || next[strspn (next, " \t")] != '=');
}

GArray *
icn_booksim_read_settings (const char *path, GError **error)
{
  g_auto (GStrv) lines = icn_text_load_few_lines (path, ICN_MAX_KEY_LINES, error);
  g_autoptr (GArray) settings = g_array_new (FALSE, FALSE, sizeof (IcnBooksimSetting));
  g_autoptr (GString) statement = g_string_new (NULL);
  Parser parser = { path, settings, statement, 0 };

  if (lines == NULL)
    return NULL;
  g_array_set_clear_func (settings, clear_setting);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      for (char *space = lines[i]; (space = strstr (space, NO_BREAK_SPACE)) != NULL;)
        space[0] = space[1] = ' ';
      cut_comment (lines[i]);
      if (g_strstrip (lines[i])[0] != '\0' && !is_heading (&parser, lines[i], lines[i + 1])
          && !parse_line (&parser, lines[i], i + 1, error))
        return NULL;
    }
  return finish_statement (&parser, '\0', error) ? g_steal_pointer (&settings) : NULL;
}

gboolean
icn_booksim_add_setting (GArray *settings, const char *word, GError **error)
{
  g_autofree char *text = g_strstrip (g_utf8_make_valid (word, -1));
  g_autoptr (GString) statement = g_string_new (NULL);
  Parser parser = { _ ("The command line"), settings, statement, 0 };

  return parse_line (&parser, text, 0, error) && finish_statement (&parser, '\0', error);
}

char *
icn_booksim_cite_setting (const IcnBooksimSetting *setting)
{
  g_autofree char *key = icn_text_excerpt (setting->key);
  g_autofree char *value = icn_text_excerpt (setting->value);

  return setting->line > 0 ? g_strdup_printf (_ ("%s = %s (line %u)"), key, value, setting->line)
                           : g_strdup_printf (_ ("%s = %s (command line)"), key, value);
}

GStrv
icn_booksim_split_list (const char *text)
{
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();
  const char *start = text + 1;
  guint depth = 0;

  if (text[0] != '{' && text[0] != '\0')
    g_strv_builder_add (items, text);
  for (const char *at = start; text[0] == '{' && *at != '\0'; at++)
    if (*at == '{')
      depth++;
    else if (*at == '}' && depth > 0)
      depth--;
    else if ((*at == '}' || *at == ',') && depth == 0)
      {
        g_autofree char *item = g_strndup (start, at - start);

        if (item[0] != '\0')
          g_strv_builder_add (items, item);
        start = at + 1;
      }
  return g_strv_builder_end (items);
}

char *
icn_booksim_split_call (const char *text, GStrv *arguments)
{
  const gsize length = strcspn (text, "(");
  g_autofree char *inside = g_strdup (text[length] == '(' ? text + length + 1 : "");
  char *close = strrchr (inside, ')');

  if (close != NULL)
    *close = '\0';
  *arguments = icn_booksim_split_list (inside);
  return g_ascii_strdown (text, (gssize) length);
}
