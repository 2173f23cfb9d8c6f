/* GML, through igraph. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-igraph-file.h"

#define KEY_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"
#define NO_BREAK_SPACE "\xc2\xa0"
#define BLANKS " \t\n" NO_BREAK_SPACE

/* A pass over the text before igraph's, which keeps each line where it is. Without a word, igraph
 * leaves out keys in capitals, the positions inside "graphics", and every graph but the first. */
typedef struct
{
  const char *path;
  GString *plain;
  guint line, depth;
  guint n_graphs, n_nodes;
  gboolean in_node, in_graphics;
} Tidying;

/* Copies a string, with the characters that "&#246;" and the like stand for. Returns its end, or
 * NULL if it has none. */
static const char *
copy_string (Tidying *self, const char *text)
{
  const char *end = strchr (text + 1, '"');

  for (const char *c = text; end != NULL && c <= end; c++)
    {
      const gboolean numbered = c[0] == '&' && c[1] == '#';
      const gboolean hexadecimal = numbered && g_ascii_tolower (c[2]) == 'x';
      char *after = NULL;
      const guint64 code =
          numbered ? g_ascii_strtoull (c + 2 + hexadecimal, &after, hexadecimal ? 16 : 10) : 0;

      self->line += *c == '\n';
      if (code == 0 || code > G_MAXINT32 || *after != ';' || !g_unichar_validate ((gunichar) code))
        {
          g_string_append_c (self->plain, *c);
          continue;
        }
      if (code == '"' || code == '&')
        g_string_append (self->plain, code == '"' ? "&quot;" : "&amp;");
      else
        g_string_append_unichar (self->plain, (gunichar) MAX (code, ' '));
      c = after;
    }
  return end != NULL ? end + 1 : NULL;
}

static const char *
copy_key (Tidying *self, const char *text)
{
  const gsize length = strspn (text, KEY_CHARACTERS);
  g_autofree char *key = g_ascii_strdown (text, (gssize) length);
  const gboolean opens = text[length + strspn (text + length, BLANKS)] == '[';

  if (opens && self->depth == 0)
    self->n_graphs += g_str_equal (key, "graph");
  if (opens && self->depth == 1)
    {
      self->in_node = g_str_equal (key, "node");
      self->n_nodes += (guint) self->in_node;
    }
  if (opens && self->depth == 2 && self->in_node && g_str_equal (key, "graphics"))
    self->in_graphics = TRUE;
  else
    g_string_append (self->plain, key);
  return text + length;
}

static const char *
copy_sign (Tidying *self, const char *text)
{
  const gboolean lifted =
      self->in_graphics
      && ((*text == '[' && self->depth == 2) || (*text == ']' && self->depth == 3));

  self->line += *text == '\n';
  self->depth += *text == '[';
  self->depth -= *text == ']' && self->depth > 0;
  self->in_graphics &= !lifted || *text == '[';
  g_string_append_unichar (self->plain, lifted || g_str_has_prefix (text, NO_BREAK_SPACE)
                                            ? ' '
                                            : g_utf8_get_char (text));
  return g_utf8_next_char (text);
}

static GBytes *
tidy (const char *path, const char *text, GError **error)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  Tidying self = { .path = path, .plain = plain, .line = 1 };
  const char *fault = NULL;

  while (text != NULL && *text != '\0' && self.n_graphs < 2 && self.n_nodes <= ICN_MAX_FILE_NODES
         && strchr (KEY_CHARACTERS BLANKS "[]#\"+-.", *text) != NULL)
    if (*text == '#')
      text += strcspn (text, "\n");
    else if (*text == '"')
      text = copy_string (&self, text);
    else
      text = g_ascii_isalpha (*text) ? copy_key (&self, text) : copy_sign (&self, text);

  if (self.n_nodes > ICN_MAX_FILE_NODES)
    {
      icn_refuse_line (error, ICN_ERROR_LIMIT, path, self.line,
                       _ ("There are more nodes than the limit of %d."), ICN_MAX_FILE_NODES);
      return NULL;
    }
  if (text == NULL)
    fault = _ ("A quotation mark is not closed, here or above.");
  else if (*text != '\0' && self.n_graphs < 2)
    fault = _ ("Here is a character that GML allows only inside straight double quotes.");
  else if (self.n_graphs != 1)
    fault = self.n_graphs == 0 ? _ ("There is no “graph [” in this file.")
                               : _ ("This is a second graph. Keep one in each file.");
  else if (self.depth > 0)
    fault = _ ("The file ends before its last “]”. It may have been cut short.");
  if (fault == NULL)
    return g_string_free_to_bytes (g_steal_pointer (&plain));
  icn_refuse_line (error, ICN_ERROR_INVALID, path, self.line, "%s", fault);
  return NULL;
}

static IcnNetwork *
read_gml (const char *path, GError **error)
{
  g_autofree char *text = icn_text_load (path, error);
  g_autoptr (GBytes) plain = text != NULL ? tidy (path, text, error) : NULL;
  g_autoptr (GError) failure = NULL;

  if (plain == NULL)
    return NULL;

  g_autoptr (IcnGraphFile) file = icn_graph_file_new (path, text);

  if (icn_igraph_file_read (file, ICN_IGRAPH_GML, plain, &failure))
    return icn_graph_file_finish (file, error);
  icn_format_relay_complaint (path, &icn_format_gml, failure->message, error);
  return NULL;
}

const IcnFormat icn_format_gml = {
  .id = "gml",
  .title = N_ ("GML"),
  .extensions = (const char *const[]){ "gml", NULL },
  .read = read_gml,
  .signature = "^[^\\w#/\\r\\n]*graph\\s*\\[(?![^\\]\\n]*=)",
};
