#include "engine/scenario/keys/icn-pairs.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/keys/icn-keys.h"

#define MAX_PAIRS 256 /* more than there are keys; each costs a pass over the text */

GStrv
icn_pairs_split (const char *text)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  g_autoptr (GRegex) gap =
      g_regex_new ("(?:(?<!\\s)\\s++|[，、]|(?<=\\d),(?=[a-z]))(?=[\\w-]++\\s*+[=＝])", 0, 0, NULL);
  GStrv words = g_regex_split_full (gap, valid, -1, 0, 0, MAX_PAIRS, NULL);

  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *typed = *word;

      *word = icn_text_simplify_key (typed);
    }
  return words;
}

/* A comma after a value only separates it from the next key. */
static char *
trim_value (char *text)
{
  char *last = g_utf8_find_prev_char (text, text + strlen (g_strstrip (text)));

  if (last != NULL && icn_text_simplify_character (g_utf8_get_char (last)) == ',')
    *last = '\0';
  return g_strchomp (text);
}

IcnValues *
icn_pairs_parse (const char *text, const char *directory, GError **error)
{
  g_autoptr (IcnValues) pairs = icn_values_new ();
  g_auto (GStrv) words = icn_pairs_split (text);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) halves = g_strsplit (words[i], "=", 2);

      if (halves[1] == NULL)
        {
          g_autofree char *shown = icn_text_excerpt (words[i]);

          icn_refuse (error, ICN_ERROR_INVALID,
                      _ ("“%s” is not key=value, as in switching=cut-through."), shown);
          return NULL;
        }
      if (!icn_scenario_set (pairs, halves[0], trim_value (halves[1]), directory, NULL, error))
        return NULL;
    }
  return g_steal_pointer (&pairs);
}

char *
icn_pairs_spell (const IcnValues *pairs)
{
  GString *text = g_string_new (NULL);
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (pairs, i)) != NULL; i++)
    g_string_append_printf (text, "%s%s=%s", i > 0 ? " " : "", key, icn_values_lookup (pairs, key));
  return g_string_free (text, FALSE);
}

void
icn_pairs_apply (const IcnValues *pairs, IcnValues *scenario)
{
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (pairs, i)) != NULL; i++)
    {
      const char *text = icn_values_lookup (pairs, key);

      icn_values_set (scenario, key, text[0] != '\0' ? text : NULL);
    }
}

char *
icn_pairs_move_paths (const char *text, char *(*move) (const char *path, const char *directory),
                      const char *directory)
{
  g_auto (GStrv) words = icn_pairs_split (text);

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) halves = g_strsplit (*word, "=", 2);
      g_autofree char *key = icn_text_fold_name (halves[0]);
      const IcnParam *param = icn_keys_find (key).param;

      if (halves[1] == NULL || param == NULL || param->type != ICN_PARAM_PATH
          || trim_value (halves[1])[0] == '\0')
        continue;

      g_autofree char *path = move (halves[1], directory);
      g_free (*word);
      *word = g_strconcat (key, "=", path, NULL);
    }
  return g_strjoinv (" ", words);
}
