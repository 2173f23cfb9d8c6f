#include "engine/base/icn-param.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-choice-names.h"
#include "engine/base/icn-text.h"

#define MAX_LIST_LENGTH 1024
#define MAX_VALUE_MB 1
#define MAX_ITEM_MB 4 /* enough for one number per terminal, separated by spaces */

IcnChoice
icn_param_get_choice (const IcnParam *param, guint index)
{
  if (param->get_choice != NULL)
    return param->get_choice (index);
  return param->choices != NULL ? param->choices[index] : (IcnChoice){ NULL, NULL };
}

guint
icn_param_find_choice (const IcnParam *param, const char *text)
{
  g_autofree char *name = icn_text_fold_name (text);
  const char *id = NULL;

  for (guint i = 0; (id = icn_param_get_choice (param, i).id) != NULL; i++)
    if (g_str_equal (id, name))
      return i;
  return ICN_NONE;
}

static char *
refuse_choice (const IcnParam *param, const char *name, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  do
    g_ptr_array_add (ids, (gpointer) icn_param_get_choice (param, ids->len).id);
  while (ids->pdata[ids->len - 1] != NULL);

  g_autofree char *all = g_strjoinv (", ", (GStrv) ids->pdata);
  g_autofree char *shown = icn_text_excerpt (name);
  g_autofree char *hint = icn_text_suggest (name, (const char *const *) ids->pdata);
  /* Translators: the second string is empty, or " Did you mean …?" */
  icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is not known.%s The choices are: %s."), shown,
              hint, all);
  return NULL;
}

static char *
normalize_boolean (const char *name, GError **error)
{
  if (g_strv_contains ((const char *const[]){ "true", "yes", "y", "on", "enabled", "1", NULL },
                       name))
    return g_strdup ("true");
  if (g_strv_contains ((const char *const[]){ "false", "no", "n", "off", "disabled", "0", NULL },
                       name))
    return g_strdup ("false");

  g_autofree char *shown = icn_text_excerpt (name);
  icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is neither true nor false."), shown);
  return NULL;
}

IcnNumberKind
icn_param_get_number_kind (const IcnParam *param)
{
  if (param->type != ICN_PARAM_REAL)
    return ICN_NUMBER_WHOLE;
  return param->max <= 1 ? ICN_NUMBER_SHARE : ICN_NUMBER_REAL;
}

static char *
normalize_number (const IcnParam *param, const char *text, GError **error)
{
  const double value =
      icn_number_parse (text, icn_param_get_number_kind (param), param->unit, error);
  g_autofree char *shown = g_strstrip (icn_text_excerpt (text));
  char spelling[G_ASCII_DTOSTR_BUF_SIZE];

  if (isnan (value))
    return NULL;
  if (value < param->min)
    icn_refuse (error, ICN_ERROR_INVALID, _ ("%s is too small. The minimum is %.10g."), shown,
                param->min);
  else if (value > param->max)
    icn_refuse (error, ICN_ERROR_LIMIT, _ ("%s is above the limit of %.10g."), shown, param->max);
  else if (param->power_of_two && exp2 (floor (log2 (value))) != value)
    icn_refuse (error, ICN_ERROR_INVALID, _ ("%s is not a power of two. Try %.0f or %.0f."), shown,
                exp2 (floor (log2 (value))), exp2 (ceil (log2 (value))));
  else if (param->square && sqrt (value) != floor (sqrt (value)))
    icn_refuse (error, ICN_ERROR_INVALID, _ ("%s is not a square. Try %.0f or %.0f."), shown,
                pow (floor (sqrt (value)), 2), pow (ceil (sqrt (value)), 2));
  else if (param->by_twos && fmod (value - param->min, 2) != 0)
    icn_refuse (error, ICN_ERROR_INVALID,
                fmod (value, 2) == 0 ? _ ("%s is not odd. Try %.0f or %.0f.")
                                     : _ ("%s is not even. Try %.0f or %.0f."),
                shown, value - 1, value + 1);
  else
    return g_strdup (g_ascii_formatd (spelling, sizeof spelling, "%.12g", value + 0.0));
  return NULL;
}

static char *
normalize_numbers (const IcnParam *param, const char *text, GError **error)
{
  const gboolean is_size = param->type == ICN_PARAM_SIZE;
  const gint limit = is_size ? ICN_MAX_DIMENSIONS : MAX_LIST_LENGTH;
  /* Without G_REGEX_RAW, each match would validate all the rest of the text again. */
  g_autoptr (GRegex) separator =
      g_regex_new (is_size ? "\\s*(?:x|×|✕|by|\\*|,|\\s)\\s*" : "[,;\\s]+", G_REGEX_RAW, 0, NULL);
  g_auto (GStrv) parts = g_regex_split_full (separator, text, -1, 0, 0, limit + 1, NULL);
  g_autoptr (GString) result = g_string_new (NULL);

  if (strchr (text, ',') != NULL && g_regex_match_simple (ICN_PADDED_THOUSANDS, text, 0, 0))
    {
      icn_number_refuse_grouping (text, error);
      return NULL;
    }
  for (gint i = 0; parts[i] != NULL; i++)
    {
      if (i == limit)
        {
          icn_refuse (error, ICN_ERROR_LIMIT, _ ("There are more numbers than the limit of %d."),
                      limit);
          return NULL;
        }
      if (!is_size && parts[i][0] == '\0')
        continue;

      g_autofree char *number = normalize_number (param, parts[i], error);
      if (number == NULL)
        return NULL;
      if (result->len > 0)
        g_string_append_c (result, is_size ? 'x' : ',');
      g_string_append (result, number);
    }
  if (result->len == 0)
    {
      icn_refuse (error, ICN_ERROR_INVALID, _ ("Give at least one number, as in “%s”."),
                  param->fallback);
      return NULL;
    }
  return g_strdup (result->str);
}

const IcnParam icn_param_list_of_terminals = { .type = ICN_PARAM_TEXT,
                                               .max_items = ICN_MAX_TERMINALS };

static gboolean
check_bytes (gsize n_bytes, int limit_mb, GError **error)
{
  if (n_bytes <= limit_mb * ICN_MB)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_LIMIT,
                     _ ("The value, or an item of its list, is longer than the limit of %d MB."),
                     limit_mb);
}

/* An item ends with its line, or at a comma or a semicolon outside quotes and parentheses. */
static gsize
measure_item (const char *text)
{
  gboolean quoted = FALSE;
  gboolean enclosed = FALSE;
  const char *at = text;

  for (; *at != '\0' && *at != '\n' && (quoted || enclosed || (*at != ',' && *at != ';')); at++)
    if (*at == '"')
      quoted = !quoted;
    else if (!quoted && (*at == '(' || *at == ')'))
      enclosed = *at == '(';
  return (gsize) (at - text);
}

gboolean
icn_param_check_length (const IcnParam *param, const char *text, GError **error)
{
  if (param->max_items == 0)
    return check_bytes (strlen (text), MAX_VALUE_MB, error);
  for (guint n_items = 1; *text != '\0'; n_items++)
    {
      const gsize length = measure_item (text);

      if (n_items > param->max_items)
        return icn_refuse (error, ICN_ERROR_LIMIT,
                           _ ("The list has more items than the limit of %u."), param->max_items);
      if (!check_bytes (length, MAX_ITEM_MB, error))
        return FALSE;
      text += length + (text[length] != '\0');
    }
  return TRUE;
}

char *
icn_param_normalize (const IcnParam *param, const char *text, GError **error)
{
  if (!icn_param_check_length (param, text, error))
    return NULL;
  if (!g_utf8_validate (text, -1, NULL))
    {
      icn_refuse (error, ICN_ERROR_INVALID, _ ("The value is not UTF-8 text."));
      return NULL;
    }

  const char *choice = icn_choice_names_find (param, text);
  if (choice != NULL)
    return g_strdup (choice);

  g_autofree char *name = param->type != ICN_PARAM_TEXT ? icn_text_fold_name (text) : NULL;
  switch (param->type)
    {
    case ICN_PARAM_INTEGER:
    case ICN_PARAM_REAL:
      return normalize_number (param, text, error);
    case ICN_PARAM_BOOLEAN:
      return normalize_boolean (name, error);
    case ICN_PARAM_CHOICE:
      return refuse_choice (param, name, error);
    case ICN_PARAM_SIZE:
    case ICN_PARAM_LIST:
      return normalize_numbers (param, name, error);
    case ICN_PARAM_PATH:
    case ICN_PARAM_TEXT:
      break;
    }
  return g_strdup (text);
}

gboolean
icn_params_contain (const IcnParam *const *params, const IcnParam *param)
{
  for (; params != NULL && *params != NULL; params++)
    if (*params == param)
      return TRUE;
  return FALSE;
}

const IcnParam *
icn_params_find (const IcnParam *const *params, const char *key)
{
  for (; params != NULL && *params != NULL; params++)
    if (g_str_equal ((*params)->key, key))
      return *params;
  return NULL;
}
