/* A band behind the routers of each group of a dragonfly or a Slim Fly. */

#include "figure/network/icn-draw.h"

#define MAX_BANDED_ROUTERS 20000

void
icn_draw_groups (const IcnSheet *sheet, IcnScene *scene)
{
  const IcnNetwork *network = sheet->layout->network;
  const guint size = network->routers_per_group;

  if ((network->form != ICN_FORM_DRAGONFLY && network->form != ICN_FORM_SLIM_FLY)
      || sheet->layout->choice != ICN_LAYOUT_AUTO || size < 2
      || network->n_routers > MAX_BANDED_ROUTERS)
    return;

  g_autofree IcnPoint *points = g_new (IcnPoint, size);
  const double width = fmax (3.1 * sheet->node_radius, 6);
  for (guint32 first = 0; first < network->n_routers; first += size)
    {
      for (guint i = 0; i < size; i++)
        points[i] = icn_box_centre (icn_sheet_get_node_box (sheet, first + i));
      if (icn_box_overlaps (icn_box_grow (icn_box_of_points (points, size), width),
                            icn_viewport_get_page (&sheet->viewport)))
        icn_scene_add_line (scene, points, size,
                            &(IcnPen){ .stroke = ICN_INK_RULE, .width = width });
    }
}
