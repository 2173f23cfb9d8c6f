#include "cli/icn-options.h"

#include <string.h>

#include "engine/base/icn-text.h"

/* Returns the option with this long @name, or with this @letter if @name is NULL; or NULL. */
static const GOptionEntry *
find_option (const GOptionEntry *options, const char *name, char letter)
{
  for (const GOptionEntry *entry = options; entry->long_name != NULL; entry++)
    if (name != NULL ? name[0] != '\0' && g_str_equal (entry->long_name, name)
                     : letter != '\0' && entry->short_name == letter)
      return entry;
  return NULL;
}

/* Returns the rest of @word after any leading dashes, of whatever kind. */
static const char *
skip_dashes (const char *word)
{
  while (icn_text_simplify_character (g_utf8_get_char_validated (word, -1)) == '-')
    word = g_utf8_next_char (word);
  return word;
}

/* Adds @word to @builder. Returns whether it is an option whose value is the next word. */
static gboolean
add_word (GStrvBuilder *builder, const char *word, const GOptionEntry *options)
{
  const char *rest = skip_dashes (word);
  const gboolean is_option =
      rest != word && (word[0] == '-' || !g_file_test (word, G_FILE_TEST_EXISTS));
  g_autofree char *pair = icn_text_simplify_key (rest);
  g_autofree char *name = g_strndup (pair, strcspn (pair, "="));
  const GOptionEntry *named = is_option ? find_option (options, name, '\0') : NULL;
  const GOptionEntry *lettered =
      is_option && rest == g_utf8_next_char (word) ? find_option (options, NULL, rest[0]) : NULL;

  if (named != NULL)
    {
      g_autofree char *option = g_strconcat ("--", pair, NULL);

      g_strv_builder_add (builder, option);
      return named->arg != G_OPTION_ARG_NONE && g_str_equal (name, pair);
    }
  if (lettered == NULL || lettered->arg == G_OPTION_ARG_NONE)
    {
      g_strv_builder_add (builder, word);
      return FALSE;
    }
  g_strv_builder_add (builder, (const char[]){ '-', rest[0], '\0' });
  if (rest[1] != '\0')
    g_strv_builder_add (builder, pair[1] == '=' ? pair + 2 : rest + 1);
  return rest[1] == '\0';
}

GStrv
icn_options_respell (const char *const *words, const GOptionEntry *options)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    if (add_word (builder, *words, options) && words[1] != NULL)
      g_strv_builder_add (builder, *++words);
  g_strv_builder_addv (builder, (const char **) words);
  return g_strv_builder_end (builder);
}
