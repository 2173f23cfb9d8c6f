#include "figure/files/icn-node-places.h"

gboolean
icn_node_places_are_changed (const IcnSetup *setup)
{
  return icn_values_get_choice (setup->values, &icn_param_layout) != ICN_LAYOUT_AUTO
         || icn_values_get_text (setup->values, &icn_param_positions)[0] != '\0';
}

gboolean
icn_node_places_copy (IcnDrawing *drawing, const IcnSetup *setup, const IcnLayout *layout,
                      GError **error)
{
  g_autoptr (IcnLayout) own = layout == NULL ? icn_layout_new (setup, NULL, error) : NULL;

  if (layout == NULL && own == NULL)
    return FALSE;

  g_autoptr (IcnDrawing) placed = icn_layout_make_drawing (layout != NULL ? layout : own, setup);

  for (guint32 node = 0, n_nodes = icn_drawing_count_nodes (drawing); node < n_nodes; node++)
    {
      const IcnSite *site = icn_drawing_get_site (placed, node);

      *icn_drawing_get_site (drawing, node) =
          (IcnSite){ round (1000 * site->x) / 1000, round (1000 * site->y) / 1000 };
    }
  return TRUE;
}
