#include "engine/scenario/files/icn-examples.h"

#include "engine/base/icn-builtin.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/keys/icn-keys.h"
#include "icn-example-resources.h"

GStrv
icn_examples_list (void)
{
  return icn_builtin_list (icn_examples_get_resource ());
}

IcnValues *
icn_examples_open (const char *id, GError **error)
{
  const IcnParam *const worded[] = { &icn_param_title, &icn_param_description };
  g_autofree char *name = icn_text_fold_name (id);
  g_autofree char *file = NULL;
  g_auto (GStrv) lines = icn_builtin_read (icn_examples_get_resource (), name, &file);

  if (lines == NULL)
    {
      g_auto (GStrv) ids = icn_examples_list ();
      g_autofree char *shown = icn_text_excerpt (id);
      g_autofree char *hint = icn_text_suggest (name, (const char *const *) ids);

      /* Translators: the second string is empty, or " Did you mean …?" */
      icn_refuse (error, ICN_ERROR_INVALID,
                  _ ("There is no example “%s”.%s “icn list examples” lists them."), shown, hint);
      return NULL;
    }

  IcnValues *scenario = icn_scenario_parse ((const char *const *) lines, file, NULL, error);
  for (guint i = 0; scenario != NULL && i < G_N_ELEMENTS (worded); i++)
    {
      g_autofree char *words = g_strdup (_ (icn_values_lookup (scenario, worded[i]->key)));

      icn_values_set (scenario, worded[i]->key, words);
    }
  return scenario;
}

gboolean
icn_examples_have_value (const IcnParam *param, const char *text)
{
  g_auto (GStrv) ids = icn_examples_list ();

  for (guint i = 0; text != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (IcnValues) example = icn_examples_open (ids[i], NULL);

      if (g_strcmp0 (icn_values_lookup (example, param->key), text) == 0)
        return TRUE;
    }
  return FALSE;
}
