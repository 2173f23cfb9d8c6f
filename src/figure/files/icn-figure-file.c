#include "figure/files/icn-figure-file.h"

#include "engine/scenario/icn-keepsake.h"
#include "figure/files/icn-conversion.h"
#include "figure/views/icn-print.h"

gboolean
icn_figure_file_attach (IcnPicture *picture, const IcnSetup *setup, const IcnShot *shot,
                        const IcnValues *print_keys, const char *directory, GError **error)
{
  const IcnParam *const params[] = { ICN_PRINT_PARAMS };

  g_clear_pointer (&picture->metadata, g_free);
  if (icn_values_get_boolean (print_keys, &icn_param_question))
    return TRUE;

  g_autoptr (IcnConversion) conversion = icn_conversion_new (setup, NULL, ".icn", error);
  g_autoptr (IcnValues) keys = icn_shot_spell (shot, setup);

  if (conversion == NULL)
    return FALSE;
  icn_values_set (keys, icn_param_until.key, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    icn_values_set (keys, params[i]->key, icn_values_lookup (print_keys, params[i]->key));
  picture->metadata = icn_keepsake_spell (conversion->scenario, keys, directory);
  return TRUE;
}

gboolean
icn_figure_file_save (IcnPicture *picture, const IcnSetup *setup, const IcnShot *shot,
                      const IcnValues *print_keys, const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *directory = g_path_get_dirname (absolute);

  return (!icn_keepsake_is_figure_path (path)
          || icn_figure_file_attach (picture, setup, shot, print_keys, directory, error))
         && icn_export_save (picture, path, error);
}
