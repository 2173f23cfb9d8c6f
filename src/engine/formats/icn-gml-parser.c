#include "engine/formats/icn-gml-parser.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"

#define KEY_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"
#define WORD_CHARACTERS KEY_CHARACTERS "+-."

IcnGmlParser *
icn_gml_parser_new (const char *path, const char *text)
{
  IcnGmlParser *self = g_new (IcnGmlParser, 1);

  *self = (IcnGmlParser){ .key = g_string_new (NULL),
                          .value = g_string_new (NULL),
                          .line = 1,
                          .path = path,
                          .unread = text };
  return self;
}

void
icn_gml_parser_free (IcnGmlParser *self)
{
  g_string_free (self->key, TRUE);
  g_string_free (self->value, TRUE);
  g_free (self);
}

gboolean
icn_gml_parser_refuse (const IcnGmlParser *self, const char *message, GError **error)
{
  return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, self->line, "%s", message);
}

/* Skips spaces and comments, and refuses a character that cannot begin a key or a value. */
static gboolean
find_token (IcnGmlParser *self, GError **error)
{
  while (*self->unread == '#' || g_unichar_isspace (g_utf8_get_char (self->unread)))
    {
      self->line += *self->unread == '\n';
      self->unread = *self->unread == '#' ? self->unread + strcspn (self->unread, "\n")
                                          : g_utf8_next_char (self->unread);
    }
  if (*self->unread == '\0' && self->depth > 0)
    return icn_gml_parser_refuse (
        self, _ ("The file ends before its last “]”. It may have been cut short."), error);
  return strchr (WORD_CHARACTERS "[]\"", *self->unread) != NULL
         || icn_gml_parser_refuse (
             self,
             _ ("This line has a character that GML allows only inside straight double quotes."),
             error);
}

static void
take (IcnGmlParser *self, gsize length, GString *into)
{
  g_string_append_len (g_string_truncate (into, 0), self->unread, (gssize) length);
  self->unread += length;
}

static gboolean
read_string (IcnGmlParser *self, GError **error)
{
  const char *end = strchr (++self->unread, '"');

  if (end == NULL)
    return icn_gml_parser_refuse (
        self, _ ("A quotation mark on this line or an earlier line is not closed."), error);
  take (self, (gsize) (end - self->unread), self->value);
  self->unread++;
  for (const char *c = self->value->str; *c != '\0'; c++)
    self->line += *c == '\n';
  self->kind = ICN_GML_STRING;
  return TRUE;
}

/* As in NetworkX, a number may be written "1.E-06", "+INF" or "NAN", and a name needs no quotes. */
static gboolean
read_value (IcnGmlParser *self, GError **error)
{
  static const char *const keys_of_names[] = { "id", "label", "source", "target", NULL };
  char *end = NULL;

  if (*self->unread == '"')
    return read_string (self, error);
  if (*self->unread == '[')
    {
      self->unread++;
      self->depth++;
      self->kind = ICN_GML_LIST;
      return TRUE;
    }
  take (self, strspn (self->unread, WORD_CHARACTERS), self->value);
  self->kind = ICN_GML_NUMBER;
  g_ascii_strtod (self->value->str, &end);
  if (self->value->len > 0 && *end == '\0')
    return TRUE;
  self->kind = ICN_GML_STRING;
  if (self->value->len > 0 && g_strv_contains (keys_of_names, self->key->str))
    return TRUE;

  g_autofree char *shown = icn_text_excerpt (self->key->str);

  return icn_refuse_line (
      error, ICN_ERROR_INVALID, self->path, self->line,
      _ ("The key “%s” needs a value: a number, a string in double quotes or a list in brackets."),
      shown);
}

gboolean
icn_gml_parser_advance (IcnGmlParser *self, GError **error)
{
  g_string_truncate (self->key, 0);
  if (!find_token (self, error))
    return FALSE;
  if (*self->unread == '\0')
    {
      self->kind = ICN_GML_FILE_END;
      return TRUE;
    }
  if (*self->unread == ']' && self->depth > 0)
    {
      self->unread++;
      self->depth--;
      self->kind = ICN_GML_LIST_END;
      return TRUE;
    }
  if (!g_ascii_isalpha (*self->unread) && *self->unread != '_')
    return icn_gml_parser_refuse (
        self,
        self->depth > 0
            ? _ ("A key such as “id” or “label” is expected here. Check the quotes and brackets.")
            : _ ("This line is not inside “graph [ … ]”."),
        error);
  take (self, strspn (self->unread, KEY_CHARACTERS), self->key);
  g_string_ascii_down (self->key);
  return find_token (self, error) && read_value (self, error);
}

gboolean
icn_gml_parser_skip (IcnGmlParser *self, GError **error)
{
  const guint outer_depth = self->depth - (self->kind == ICN_GML_LIST);

  while (self->depth > outer_depth)
    if (!icn_gml_parser_advance (self, error))
      return FALSE;
  return TRUE;
}
