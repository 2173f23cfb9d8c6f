#include "cli/icn-figure-output.h"

#include "engine/base/icn-language.h"
#include "engine/scenario/files/icn-svg-scenario.h"
#include "figure/page/icn-page-options.h"

char *
icn_describe_error (const GError *error)
{
  return ICN_JOIN_SENTENCES (error->message,
                             g_error_matches (error, ICN_ERROR, ICN_ERROR_OUTSIDE)
                                 ? _ ("To allow this, add allow-outside=true to the command.")
                                 : NULL);
}

gboolean
icn_figure_output_save (const IcnPicture *picture, const IcnFigureSource *source, const char *path,
                        GError **error)
{
  const gboolean carries = icn_svg_scenario_is_svg_path (path)
                           && !icn_values_get_boolean (source->page_keys, &icn_param_question);
  g_autoptr (GError) obstacle = NULL;
  g_autofree char *metadata =
      carries ? icn_figure_file_make_metadata (picture, source, &obstacle) : NULL;

  if (!icn_export_save (picture, metadata, path, error))
    return FALSE;
  if (obstacle != NULL)
    {
      g_autofree char *reason = icn_describe_error (obstacle);

      g_printerr ("icn: %s %s\n", _ ("The file carries no scenario, so it cannot be opened again."),
                  reason);
    }
  return TRUE;
}
