#include "engine/base/icn-language.h"

#include <locale.h>
#include <string.h>

void
icn_language_init (void)
{
  const char *folder = g_getenv ("ICN_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  (void) setlocale (LC_NUMERIC, "C");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : ICN_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

GString *
icn_language_append_gap (GString *text)
{
  const char *last = g_utf8_find_prev_char (text->str, text->str + strlen (text->str));

  return last == NULL || g_unichar_iswide (g_utf8_get_char (last)) ? text
                                                                   : g_string_append_c (text, ' ');
}

char *
icn_language_join (const char *const *sentences, gsize count)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < count; i++)
    if (sentences[i] != NULL && sentences[i][0] != '\0')
      g_string_append (icn_language_append_gap (text), sentences[i]);
  return g_string_free (text, FALSE);
}

char *
icn_language_lead (const char *title, const char *sentences)
{
  /* Translators: this makes a sentence of a title, such as "Deadlock-free". */
  g_autofree char *first = g_strdup_printf (_ ("%s."), title);

  return ICN_JOIN_SENTENCES (first, sentences);
}
