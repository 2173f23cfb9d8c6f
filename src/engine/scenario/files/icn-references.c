#include "engine/scenario/files/icn-references.h"

#include "engine/base/icn-attachments.h"
#include "engine/base/icn-path.h"
#include "engine/scenario/keys/icn-keys.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "engine/scenario/keys/icn-variation.h"

const IcnParam icn_param_allow_outside = {
  .key = "allow-outside",
  .help = N_ (
      "Whether the opened file may use files from outside its own folder. The default is false"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
};

static char *
change_variations (const char *text, IcnValueChange change, gpointer data)
{
  g_autoptr (GPtrArray) variations = icn_variations_parse (text, NULL);
  g_autoptr (GString) respelled = g_string_new (NULL);
  gboolean differs = FALSE;

  for (guint i = 0; variations != NULL && i < variations->len; i++)
    {
      const IcnVariation *variation = variations->pdata[i];

      g_string_append_printf (respelled, "%s%s=", i > 0 ? " " : "", variation->param->key);
      for (char **item = variation->texts; *item != NULL; item++)
        {
          g_autofree char *changed = **item != '\0' ? change (variation->param, *item, data) : NULL;

          differs |= changed != NULL;
          g_string_append_printf (respelled, "%s;", changed != NULL ? changed : *item);
        }
    }
  return g_strdup (differs ? respelled->str : text);
}

static char *
change_pairs (const char *text, IcnValueChange change, gpointer data)
{
  g_autoptr (IcnValues) pairs = icn_pairs_parse (text, NULL, NULL);
  const char *key = NULL;
  gboolean differs = FALSE;

  for (guint i = 0; pairs != NULL && (key = icn_values_get_key (pairs, i)) != NULL; i++)
    {
      const char *value = icn_values_lookup (pairs, key);
      g_autofree char *changed =
          value[0] != '\0' ? change (icn_keys_find (key).param, value, data) : NULL;

      differs |= changed != NULL;
      if (changed != NULL)
        icn_values_set (pairs, key, changed);
    }
  return differs ? icn_pairs_spell (pairs) : g_strdup (text);
}

/* The lists are read by the functions that will read them later, so both see the same values. */
char *
icn_references_change_value (const IcnParam *param, const char *text, IcnValueChange change,
                             gpointer data)
{
  if (param == NULL || text[0] == '\0')
    return g_strdup (text);
  if (param->syntax == ICN_SYNTAX_VARIATIONS)
    return change_variations (text, change, data);
  if (param->syntax == ICN_SYNTAX_PAIRS)
    return change_pairs (text, change, data);

  char *changed = change (param, text, data);
  return changed != NULL ? changed : g_strdup (text);
}

void
icn_references_change_all (IcnValues *scenario, IcnValueChange change, gpointer data)
{
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (scenario, i)) != NULL; i++)
    {
      const char *text = icn_values_lookup (scenario, key);
      g_autofree char *changed =
          icn_references_change_value (icn_keys_find (key).param, text, change, data);

      if (!g_str_equal (changed, text))
        icn_values_set (scenario, key, changed);
    }
}

static char *
collect_path (const IcnParam *param, const char *text, gpointer paths)
{
  if (param->type == ICN_PARAM_PATH && !icn_attachments_is_reference (text)
      && !g_ptr_array_find_with_equal_func (paths, text, g_str_equal, NULL))
    g_ptr_array_add (paths, g_strdup (text));
  return NULL;
}

static void
collect_paths (const IcnValues *scenario, const char *key, GPtrArray *paths)
{
  g_free (icn_references_change_value (icn_keys_find (key).param, icn_values_lookup (scenario, key),
                                       collect_path, paths));
}

GStrv
icn_references_list (const IcnValues *scenario)
{
  GPtrArray *paths = g_ptr_array_new ();
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (scenario, i)) != NULL; i++)
    collect_paths (scenario, key, paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

GStrv
icn_references_list_outside (const IcnValues *scenario, const char *folder)
{
  g_auto (GStrv) paths = icn_references_list (scenario);
  g_autoptr (GStrvBuilder) outside = g_strv_builder_new ();

  for (char **path = paths; *path != NULL; path++)
    if (!icn_path_is_inside (*path, folder))
      g_strv_builder_add (outside, *path);
  return g_strv_builder_end (outside);
}

/* A symbolic link is shown as the file that it leads to, since that is what would be read. */
gboolean
icn_references_refuse_outside (const char *owner, const char *const *paths, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (paths[0] == NULL)
    return TRUE;
  for (; *paths != NULL; paths++)
    {
      g_autofree char *target = icn_path_resolve (*paths);
      g_autofree char *shown = g_filename_display_name (target != NULL ? target : *paths);

      g_string_append_printf (list, "%s“%s”", list->len > 0 ? ", " : "", shown);
    }
  return icn_refuse (error, ICN_ERROR_OUTSIDE,
                     /* Translators: a file's name or "The scenario", and a list of paths. */
                     _ ("%s uses files from outside its own folder: %s."), owner, list->str);
}

gboolean
icn_references_check_regular (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  return icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is not a regular file, so it is not read."),
                     name);
}

static gboolean
check_path (const char *path, const char *folder, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (icn_path_is_inside (path, folder))
    return icn_references_check_regular (path, error);
  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("“%s” is outside the scenario’s folder, so it is not read."), name);
}

gboolean
icn_scenario_check_inside (const IcnValues *scenario, const char *folder, GError **error)
{
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (scenario, i)) != NULL; i++)
    {
      g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

      collect_paths (scenario, key, paths);
      for (guint k = 0; k < paths->len; k++)
        if (!check_path (paths->pdata[k], folder, error))
          return icn_values_blame (scenario, key, error);
    }
  return TRUE;
}
