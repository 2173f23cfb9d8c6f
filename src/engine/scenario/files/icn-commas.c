#include "engine/scenario/files/icn-commas.h"

#include <string.h>

#include "engine/base/icn-number.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "engine/scenario/keys/icn-variation.h"
#include "engine/traffic/icn-packet-mix.h"

#define IN_NAME "[^\",;@/>:\\n-]"

/* Each of these returns a new text, which is the same as @text if there is nothing to respell. */
typedef char *(*Respell) (const char *key, const char *text);

static char *respell_value (const char *key, const char *text);

static char *
replace (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  char *replaced = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  return replaced != NULL ? replaced : g_strdup (text);
}

static char *
respell_decimals (const char *key, const char *text)
{
  g_autofree char *plain = icn_text_simplify (text);

  return icn_number_check_comma (plain, NULL) ? g_strdup (text)
                                              : replace (ICN_AMBIGUOUS_NUMBER, plain, "\\1.\\2");
}

static char *
respell_mix (const char *key, const char *text)
{
  g_autofree char *plain = icn_text_simplify (text);

  return icn_packet_mix_check_commas (plain, NULL) ? g_strdup (text) : replace (", *", plain, ", ");
}

static char *
respell_failed_routers (const char *key, const char *text)
{
  return replace (ICN_AMBIGUOUS_CYCLE, text, "\\1, \\2");
}

/* In format 1, Chinese punctuation was part of a name. It needs quotes to keep that meaning. */
static char *
respell_drawing (const char *key, const char *text)
{
  return replace ("\"[^\"]*\"(*SKIP)(*F)|(?<!" IN_NAME ")( *+)(?=" IN_NAME
                  "*?[、。､｡《》])(" IN_NAME "++)",
                  text, "\\1\"\\2\"");
}

/* In format 1, the commas of a list without semicolons separated its values. */
static char *
respell_list (const char *key, const char *text)
{
  const IcnParam *param = icn_keys_find (key).param;
  g_autofree char *plain = icn_text_simplify (text);

  if (param == NULL || param->type == ICN_PARAM_PATH)
    return g_strdup (text);
  if (!icn_variation_check_commas (param, plain, NULL))
    return replace (", *", plain, ";");

  g_auto (GStrv) items = g_strsplit (plain, ";", -1);
  for (char **item = items; strchr (plain, ';') != NULL && *item != NULL; item++)
    {
      g_autofree char *typed = *item;

      *item = respell_value (key, typed);
    }

  g_autofree char *joined = g_strjoinv (";", items);
  return g_strdup (g_str_equal (joined, plain) ? text : joined);
}

static char *
respell_each_pair (const char *text, Respell respell)
{
  g_auto (GStrv) words = icn_pairs_split (text);
  gboolean changed = FALSE;

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) halves = g_strsplit (*word, "=", 2);
      g_autofree char *key = icn_text_fold_name (halves[0]);

      if (halves[1] == NULL || icn_keys_find (key).param == &icn_param_vary
          || icn_keys_find (key).param == &icn_param_versus)
        continue;

      g_autofree char *value = respell (key, halves[1]);
      changed |= !g_str_equal (value, halves[1]);
      g_free (*word);
      *word = g_strconcat (halves[0], "=", value, NULL);
    }
  return changed ? g_strjoinv (" ", words) : g_strdup (text);
}

static char *
respell_pairs (const char *key, const char *text)
{
  return respell_each_pair (text, respell_value);
}

static char *
respell_lists (const char *key, const char *text)
{
  return respell_each_pair (text, respell_list);
}

static char *
respell_value (const char *key, const char *text)
{
  static const struct
  {
    const char *key;
    Respell respell;
  } texts[] = {
    { "packet-mix", respell_mix },  { "failed-routers", respell_failed_routers },
    { "vary", respell_lists },      { "among", respell_lists },
    { "versus", respell_pairs },    { "solution", respell_pairs },
    { "goal", respell_decimals },   { "tolerance", respell_decimals },
    { "routers", respell_drawing }, { "terminals", respell_drawing },
    { "links", respell_drawing },
  };
  const IcnParam *param = icn_keys_find (key).param;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (g_str_equal (key, texts[i].key))
      return texts[i].respell (key, text);
  return param != NULL && param->type == ICN_PARAM_REAL && param->max > 1
             ? respell_decimals (key, text)
             : g_strdup (text);
}

char *
icn_commas_respell (const char *key, const char *text)
{
  g_autofree char *spelt = g_utf8_validate (text, -1, NULL) ? respell_value (key, text) : NULL;

  return g_strcmp0 (spelt, text) != 0 ? g_steal_pointer (&spelt) : NULL;
}
