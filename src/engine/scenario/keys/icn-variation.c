#include "engine/scenario/keys/icn-variation.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/scenario/keys/icn-pairs.h"

#define N_SUGGESTIONS 3

static void
free_variation (gpointer self)
{
  g_strfreev (((IcnVariation *) self)->texts);
  g_free (self);
}

gboolean
icn_variation_suits (const IcnKey *key)
{
  return key->aspect != ICN_ASPECT_NONE;
}

/* Joins every second number of a list to the one before it: 0,1,0,2 gives "0,1" and "0,2". Returns
 * NULL unless the list goes up and down as it stands, and rises when it is read in pairs. */
static GStrv
pair_numbers (const char *list)
{
  g_auto (GStrv) items = g_strsplit (list, ",", ICN_MAX_LISTED_LOADS);
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  const guint count = g_strv_length (items);
  gboolean rises = FALSE;
  gboolean falls = FALSE;
  double before = -1;

  if (count % 2 != 0)
    return NULL;
  for (guint i = 1; i < count; i++)
    {
      const double step = g_ascii_strtod (items[i], NULL) - g_ascii_strtod (items[i - 1], NULL);
      g_autofree char *pair = g_strconcat (items[i - 1], ".", items[i], NULL);

      rises |= step > 0;
      falls |= step < 0;
      if (i % 2 == 0)
        continue;
      if (g_ascii_strtod (pair, NULL) <= before)
        return NULL;
      before = g_ascii_strtod (pair, NULL);
      g_strv_builder_add (pairs, g_strdelimit (pair, ".", ','));
    }
  return rises && falls ? g_strv_builder_end (pairs) : NULL;
}

/* Returns the numbers of @list if there is a sign that some of its commas are inside them, or else
 * NULL. A list such as 64,256 or 0,100 shows no such sign. */
static GStrv
guess_numbers (const char *list, IcnNumberKind kind)
{
  const char *inner_comma[] = {
    [ICN_NUMBER_WHOLE] = ICN_PADDED_THOUSANDS,
    [ICN_NUMBER_REAL] = "\\d,0\\d|^[1-9],\\d{3}$",
    [ICN_NUMBER_SHARE] = "(?<![\\d.])0,\\d++(?![./%])",
  };
  const char *between[] = {
    [ICN_NUMBER_WHOLE] = ",(?!0\\d\\d(?!\\d))",
    [ICN_NUMBER_REAL] = ",(?!0\\d)(?!(?<=^\\d,)\\d{3}$)",
    [ICN_NUMBER_SHARE] = ",(?!(?<=0,)\\d)|(?<=[\\d.]0),",
  };

  if (g_regex_match_simple (", +\\d", list, G_REGEX_RAW, 0)
      && g_regex_match_simple ("\\d,\\d", list, G_REGEX_RAW, 0))
    return g_regex_split_simple (", +", list, G_REGEX_RAW, 0);

  GStrv pairs = list[strspn (list, G_CSET_DIGITS ",")] == '\0' ? pair_numbers (list) : NULL;
  if (pairs != NULL || !g_regex_match_simple (inner_comma[kind], list, G_REGEX_RAW, 0))
    return pairs;
  return g_regex_split_simple (between[kind], list, G_REGEX_RAW, 0);
}

gboolean
icn_variation_check_commas (const IcnParam *param, const char *list, GError **error)
{
  if ((param->type != ICN_PARAM_INTEGER && param->type != ICN_PARAM_REAL)
      || strchr (list, ';') != NULL || strchr (list, ',') == NULL)
    return TRUE;

  const IcnNumberKind kind = icn_param_get_number_kind (param);
  g_autofree char *trimmed = g_strstrip (g_strdup (list));
  g_auto (GStrv) numbers = guess_numbers (trimmed, kind);
  g_autoptr (GRegex) thousands =
      g_regex_new ("^ *[1-9]\\d{0,2}(,\\d{3})+(?!\\d|,\\d)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GString) joined = g_string_new (NULL);

  if (numbers == NULL || g_strv_length (numbers) > ICN_MAX_LISTED_LOADS)
    return TRUE;
  for (guint i = 0; numbers[i] != NULL; i++)
    {
      g_autoptr (GString) number = g_string_new (g_strstrip (numbers[i]));
      const gboolean grouped =
          kind != ICN_NUMBER_SHARE && g_regex_match (thousands, number->str, 0, NULL);

      g_string_replace (number, ",", grouped ? "" : ".", 0);
      if (number->len > 0 && isnan (icn_number_parse (number->str, kind, param->unit, NULL)))
        return TRUE;
      g_string_append_printf (joined, "%s%s", i > 0 ? "; " : "", number->str);
    }

  g_autoptr (GString) listed = g_string_new (trimmed);
  g_string_replace (listed, ", ", ",", 0);
  g_string_replace (listed, ",", "; ", 0);
  return g_str_equal (joined->str, listed->str)
         || icn_number_refuse_readings (trimmed, joined->str, listed->str, error);
}

/* A separator at the very end adds no value, and nor does one that has come before. */
static GStrv
split_values (const char *list, const IcnParam *param)
{
  g_autofree char *plain =
      param != NULL && param->type == ICN_PARAM_PATH ? g_strdup (list) : icn_text_simplify (list);
  g_auto (GStrv) items = g_strsplit (plain, strchr (plain, ';') != NULL ? ";" : ",", -1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  for (guint i = 0; items[i] != NULL; i++)
    if ((g_strstrip (items[i])[0] != '\0' || items[i + 1] != NULL)
        && g_hash_table_add (seen, items[i]))
      g_strv_builder_add (texts, items[i]);
  return g_strv_builder_end (texts);
}

static gboolean
add_variation (GPtrArray *variations, const char *word, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (word, "=", 2);
  g_autofree char *name = icn_text_fold_name (halves[0]);
  g_autofree char *shown = icn_text_excerpt (word);
  const IcnKey key = icn_keys_find (name);
  g_auto (GStrv) texts = halves[1] != NULL ? split_values (halves[1], key.param) : NULL;
  g_autofree char *list = icn_text_simplify (halves[1] != NULL ? halves[1] : "");
  gboolean repeated = FALSE;

  for (guint i = 0; i < variations->len; i++)
    repeated |= ((const IcnVariation *) variations->pdata[i])->param == key.param;
  if (texts == NULL || texts[0] == NULL)
    g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
                 _ ("“%s” lists no values. Write a key and its values, as in vcs=1,2,4."), shown);
  else if (key.param == NULL)
    icn_keys_refuse (name, NULL, error);
  else if (!icn_variation_suits (&key))
    g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID, _ ("The key “%s” has no effect on a run."),
                 name);
  else if (repeated)
    g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
                 _ ("The key “%s” is varied twice. Put all its values in one list."), name);
  else if (!icn_variation_check_commas (key.param, list, error))
    icn_error_blame (error, name);
  else
    {
      const IcnVariation variation = { key.param, g_steal_pointer (&texts) };

      g_ptr_array_add (variations, g_memdup2 (&variation, sizeof variation));
      return TRUE;
    }
  return FALSE;
}

GPtrArray *
icn_variations_parse (const char *text, GError **error)
{
  g_autoptr (GPtrArray) variations = g_ptr_array_new_with_free_func (free_variation);
  g_auto (GStrv) words = icn_pairs_split (text);

  for (guint i = 0; words[i] != NULL; i++)
    if (!add_variation (variations, words[i], error))
      return NULL;
  return g_steal_pointer (&variations);
}

static void
suggest_choices (GString *text, const IcnSetup *setup, const IcnParam *param, const char *present)
{
  guint count = 1;

  for (guint i = 0; icn_param_get_choice (param, i).id != NULL && count < N_SUGGESTIONS; i++)
    {
      const char *id = icn_param_get_choice (param, i).id;

      if (g_strv_contains ((const char *const[]){ present, "auto", "none", NULL }, id)
          || !icn_setup_offers_choice (setup, param, i))
        continue;
      g_string_append_printf (text, ",%s", id);
      count++;
    }
}

char *
icn_variation_suggest (const IcnSetup *setup, const IcnParam *param)
{
  g_autofree char *resolved = icn_setup_resolve (setup, param);
  const char *present = resolved != NULL ? resolved : "";
  GString *text = g_string_new (NULL);
  double number = g_ascii_strtod (present, NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_printf (text, "%s=%s", param->key, present);
  if (param->type == ICN_PARAM_CHOICE)
    suggest_choices (text, setup, param, present);
  else if (icn_keys_get (param)->sweeps_down)
    for (guint i = 1, count = (guint) number / 2; i < N_SUGGESTIONS && count > 0; i++, count /= 2)
      g_string_append_printf (text, ",%u", count);
  else if (param->type == ICN_PARAM_BOOLEAN)
    g_string_append (text, g_str_equal (present, "true") ? ",false" : ",true");
  else if (param->type == ICN_PARAM_INTEGER || param->type == ICN_PARAM_REAL)
    for (guint i = 1; i < N_SUGGESTIONS && number < param->max; i++)
      {
        number = fmin (number > 0 ? 2 * number : 1, param->max);
        g_string_append_printf (text, "%s%s", param->type == ICN_PARAM_REAL ? ", " : ",",
                                g_ascii_formatd (digits, sizeof digits, "%.10g", number));
      }
  else
    g_string_append_c (text, param->type == ICN_PARAM_SIZE ? ',' : ';');
  return g_string_free (text, FALSE);
}
