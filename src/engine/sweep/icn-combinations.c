#include "engine/sweep/icn-combinations.h"

#include <string.h>

#include "engine/booksim/icn-booksim-gaps.h"
#include "engine/scenario/files/icn-scenario.h"

guint
icn_combinations_count (const GPtrArray *variations, GError **error)
{
  double count = 1;

  for (guint i = 0; i < variations->len; i++)
    count *= g_strv_length (((const IcnVariation *) variations->pdata[i])->texts);
  if (count <= ICN_MAX_CURVES)
    return (guint) count;
  icn_refuse (error, ICN_ERROR_LIMIT,
              _ ("These values make %.0f combinations, and a sweep takes at most %u."), count,
              ICN_MAX_CURVES);
  return 0;
}

static const char *
get_value (const GPtrArray *variations, guint index, guint key)
{
  const IcnVariation *variation = variations->pdata[key];

  for (guint i = key + 1; i < variations->len; i++)
    index /= g_strv_length (((const IcnVariation *) variations->pdata[i])->texts);
  return variation->texts[index % g_strv_length (variation->texts)];
}

/* A label goes into charts and tables, so it names a file without its folders. Files of one name
 * keep as many folders as tell them apart. */
static const char *
shorten_path (const IcnVariation *variation, const char *path)
{
  const char *start = path + strlen (path);

  for (gboolean shared = TRUE; shared && start > path;)
    {
      do
        start--;
      while (start > path && !G_IS_DIR_SEPARATOR (*start));
      shared = FALSE;
      for (char **other = variation->texts; *other != NULL; other++)
        shared |= *other != path && g_str_has_suffix (*other, start);
    }
  return G_IS_DIR_SEPARATOR (*start) ? start + 1 : start;
}

const char *
icn_combinations_name_value (const GPtrArray *variations, guint index, guint key)
{
  const IcnVariation *variation = variations->pdata[key];
  const char *text = get_value (variations, index, key);

  return variation->param->type == ICN_PARAM_PATH ? shorten_path (variation, text) : text;
}

char *
icn_combinations_apply (const GPtrArray *variations, guint index, IcnValues *values)
{
  GString *label = g_string_new (NULL);

  for (guint i = variations->len; i-- > 0;)
    {
      const char *key = ((const IcnVariation *) variations->pdata[i])->param->key;
      const char *text = get_value (variations, index, i);
      g_autofree char *pair =
          g_strconcat (key, "=", icn_combinations_name_value (variations, index, i),
                       label->len > 0 ? " " : "", NULL);

      icn_booksim_gaps_close (values, key, text);
      icn_values_set (values, key, NULL);
      if (text[0] != '\0')
        icn_scenario_set (values, key, text, NULL, NULL, NULL);
      g_string_prepend (label, pair);
    }
  return g_string_free (label, FALSE);
}
