#include "engine/scenario/keys/icn-variation.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/scenario/keys/icn-pairs.h"

#define MAX_DOUBLINGS 3 /* a suggested number is at most this many from the scenario's own */
#define SHORT_RANGE 20  /* a key with no more values than this is offered each one that is near */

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

/* A trailing separator adds no value, and a repeated value is dropped. */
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
    icn_refuse (error, ICN_ERROR_INVALID,
                _ ("“%s” lists no values. Write a key and its values, as in vcs=1,2,4."), shown);
  else if (key.param == NULL)
    icn_keys_refuse (name, NULL, error);
  else if (!icn_variation_suits (&key))
    icn_refuse (error, ICN_ERROR_INVALID, _ ("The key “%s” has no effect on a run."), name);
  else if (repeated)
    icn_refuse (error, ICN_ERROR_INVALID,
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

/* Adds @text in its standard spelling, if @param can have it. */
static void
suggest (GPtrArray *texts, const IcnParam *param, const char *text)
{
  g_autofree char *standard = icn_param_normalize (param, text, NULL);

  if (standard != NULL && !g_ptr_array_find_with_equal_func (texts, standard, g_str_equal, NULL))
    g_ptr_array_add (texts, g_steal_pointer (&standard));
}

static void
suggest_number (GPtrArray *texts, const IcnParam *param, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  suggest (texts, param, g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

static void
suggest_numbers (GPtrArray *texts, const IcnParam *param, double present)
{
  const gboolean whole = param->type == ICN_PARAM_INTEGER;
  const gboolean by_ones = whole && param->max - param->min <= SHORT_RANGE;
  const int n_above = icn_keys_get (param)->sweeps_down ? 0 : MAX_DOUBLINGS;
  const double least_step = whole ? 1 : fmin (16, param->max / 10);
  const double middle = present > 0 ? present : least_step;

  if (present == 0)
    suggest_number (texts, param, 0);
  for (int i = -MAX_DOUBLINGS; i <= n_above; i++)
    {
      const double number = by_ones ? present + i : ldexp (middle, i);

      suggest_number (texts, param, whole ? ceil (number) : number);
    }
}

/* Each size keeps the shape of the scenario's own. */
static void
suggest_sizes (GPtrArray *texts, const IcnParam *param, const char *present)
{
  static const double scales[] = { 0.25, 0.5, 0.75, 1, 1.5, 2, 4 };
  g_auto (GStrv) sides = g_strsplit (present, "x", -1);

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (GString) size = g_string_new (NULL);
      double longest = 0;

      for (char **side = sides; *side != NULL; side++)
        {
          const double length = ceil (scales[i] * g_ascii_strtod (*side, NULL));

          g_string_append_printf (size, "%s%.0f", side > sides ? "x" : "", length);
          longest = fmax (longest, length);
        }
      if (longest > 1)
        suggest (texts, param, size->str);
    }
}

GStrv
icn_variation_suggest (const IcnSetup *setup, const IcnParam *param)
{
  g_autofree char *resolved = icn_setup_resolve (setup, param);
  const char *present = resolved != NULL ? resolved : "";
  GPtrArray *texts = g_ptr_array_new ();

  for (guint i = 0; icn_param_get_choice (param, i).id != NULL; i++)
    if (icn_setup_offers_choice (setup, param, i))
      suggest (texts, param, icn_param_get_choice (param, i).id);
  if (param->type == ICN_PARAM_INTEGER || param->type == ICN_PARAM_REAL)
    suggest_numbers (texts, param, g_ascii_strtod (present, NULL));
  else if (param->type == ICN_PARAM_SIZE)
    suggest_sizes (texts, param, present);
  else if (param->type == ICN_PARAM_BOOLEAN)
    {
      suggest (texts, param, "true");
      suggest (texts, param, "false");
    }
  if (!g_ptr_array_find_with_equal_func (texts, present, g_str_equal, NULL))
    g_ptr_array_insert (texts, 0, g_strdup (present));
  g_ptr_array_add (texts, NULL);
  return (GStrv) g_ptr_array_free (texts, FALSE);
}
