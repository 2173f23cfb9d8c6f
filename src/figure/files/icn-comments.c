#include "figure/files/icn-comments.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/workload/icn-trace.h"

/* Returns the length of the long bracket, such as [==[ text ]==], that @text begins with, or 0. */
static gsize
measure_long_bracket (const char *text)
{
  const gsize level = text[0] == '[' ? strspn (text + 1, "=") : 0;

  if (text[0] != '[' || text[level + 1] != '[')
    return 0;

  g_autofree char *closer = g_strdelimit (g_strndup (text, level + 2), "[", ']');
  const char *end = strstr (text + level + 2, closer);
  return end != NULL ? (gsize) (end - text) + level + 2 : strlen (text);
}

/* Returns the length of the string that @text begins with, or 1 if it begins with none. */
static gsize
measure_string (const char *text)
{
  gsize length = 1;

  if (text[0] != '"' && text[0] != '\'')
    return MAX (measure_long_bracket (text), 1);
  while (text[length] != '\0' && text[length] != text[0])
    length += text[length] == '\\' && text[length + 1] != '\0' ? 2 : 1;
  return length + (text[length] != '\0');
}

/* A comment is replaced by a space, because it may separate two words. */
char *
icn_comments_strip_script (const char *lua)
{
  GString *code = g_string_new (NULL);

  for (gsize length = 0; *lua != '\0'; lua += length)
    if (lua[0] == '-' && lua[1] == '-')
      {
        const gsize bracket = measure_long_bracket (lua + 2);

        length = bracket > 0 ? 2 + bracket : strcspn (lua, "\r\n");
        g_string_append_c (code, ' ');
      }
    else
      {
        length = measure_string (lua);
        g_string_append_len (code, lua, (gssize) length);
      }
  return g_strstrip (g_string_free (code, FALSE));
}

char *
icn_comments_strip_trace (const char *trace)
{
  const guint first_line = icn_text_find_line (trace, ICN_TRACE_SIGNATURE);
  GString *steps = g_string_new (NULL);

  for (guint line = 1; *trace != '\0'; line++)
    {
      const gsize length = strcspn (trace, "#\n");

      if (line >= first_line && length > 0)
        g_string_append_c (g_string_append_len (steps, trace, (gssize) length), '\n');
      trace += strcspn (trace, "\n");
      trace += *trace != '\0';
    }
  return g_string_free (steps, FALSE);
}
