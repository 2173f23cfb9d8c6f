#include "engine/scenario/icn-examples.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/scenario/icn-keys.h"
#include "engine/scenario/icn-scenario.h"
#include "icn-example-resources.h"

#define FOLDER "/examples/"

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GStrv
list_files (void)
{
  GStrv names = g_resource_enumerate_children (icn_examples_get_resource (), FOLDER, 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

GStrv
icn_examples_list (void)
{
  GStrv names = list_files ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *file = names[i];
      const char *id = strchr (file, '-') + 1;

      names[i] = g_strndup (id, strcspn (id, "."));
    }
  return names;
}

static IcnValues *
read_example (const char *file, GError **error)
{
  const IcnParam *const worded[] = { &icn_param_title, &icn_param_description };
  g_autofree char *path = g_strconcat (FOLDER, file, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (icn_examples_get_resource (), path, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  IcnValues *scenario = icn_scenario_parse ((const char *const *) lines, file, NULL, error);

  for (guint i = 0; scenario != NULL && i < G_N_ELEMENTS (worded); i++)
    {
      g_autofree char *words = g_strdup (_ (icn_values_lookup (scenario, worded[i]->key)));

      icn_values_set (scenario, worded[i]->key, words);
    }
  return scenario;
}

IcnValues *
icn_examples_open (const char *id, GError **error)
{
  g_auto (GStrv) files = list_files ();
  g_auto (GStrv) ids = icn_examples_list ();
  g_autofree char *name = icn_text_fold_name (id);
  g_autofree char *shown = icn_text_excerpt (id);

  for (guint i = 0; ids[i] != NULL; i++)
    if (g_str_equal (ids[i], name))
      return read_example (files[i], error);

  g_autofree char *hint = icn_text_suggest (name, (const char *const *) ids);
  /* Translators: the second string is empty, or " Did you mean …?" */
  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
               _ ("There is no example “%s”.%s “icn list examples” lists them."), shown, hint);
  return NULL;
}

gboolean
icn_examples_have_value (const IcnParam *param, const char *text)
{
  g_auto (GStrv) files = list_files ();

  for (guint i = 0; text != NULL && files[i] != NULL; i++)
    {
      g_autoptr (IcnValues) example = read_example (files[i], NULL);

      if (g_strcmp0 (icn_values_lookup (example, param->key), text) == 0)
        return TRUE;
    }
  return FALSE;
}
