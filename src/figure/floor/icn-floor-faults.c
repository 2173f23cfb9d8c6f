/* Draws the faults so far: a cross on each router, and a dashed line and a cross for each cable. */

#include "figure/floor/icn-floor-view.h"
#include "figure/network/icn-draw.h"

void
icn_floor_draw_faults (const IcnScaledFloor *scaled, const IcnRouting *routing, IcnScene *scene)
{
  const IcnNetwork *network = routing->network;
  const double half = CLAMP (scaled->pitch / 12, 3, 7);

  for (guint32 i = 0; routing->failed != NULL && i < network->n_links; i++)
    {
      const IcnLink *link = &network->links[i];
      IcnPoint points[ICN_FLOOR_ROUTE_POINTS];

      if (!routing->failed[link->forward] || routing->failed_routers[link->from]
          || routing->failed_routers[link->to])
        continue;

      const guint n_points = icn_scaled_floor_trace (scaled, link->forward, points);
      const IcnPoint middle = icn_point_mix (points[(n_points - 1) / 2], points[n_points / 2], 0.5);
      if (!icn_box_contains (scaled->floor_area, middle))
        continue;
      icn_scene_add_line (scene, points, n_points,
                          &(IcnPen){ .stroke = ICN_INK_ALERT, .width = 1.5, .dashed = TRUE });
      icn_draw_cross (middle, half, (IcnTarget){ 0 }, scene);
    }
  for (guint32 router = 0; routing->failed != NULL && router < network->n_routers; router++)
    if (routing->failed_routers[router]
        && icn_box_contains (scaled->floor_area, icn_scaled_floor_locate_router (scaled, router)))
      icn_draw_cross (icn_scaled_floor_locate_router (scaled, router), half, (IcnTarget){ 0 },
                      scene);
}
