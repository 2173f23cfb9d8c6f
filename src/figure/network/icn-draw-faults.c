/* What has failed: a broken line with a cross on it, or a router that is crossed out. */

#include "figure/network/icn-draw.h"

void
icn_draw_cross (IcnPoint centre, double half, IcnTarget target, IcnScene *scene)
{
  for (int side = -1; side <= 1; side += 2)
    icn_scene_add_segment (scene, (IcnPoint){ centre.x - half, centre.y + side * half },
                           (IcnPoint){ centre.x + half, centre.y - side * half },
                           &(IcnPen){ .stroke = ICN_INK_ALERT,
                                      .width = CLAMP (half * 0.4, 1.5, 3),
                                      .target = target });
}

static void
draw_failed_wire (const IcnScaledLayout *scaled, const IcnRouting *routing, const IcnWire *wire,
                  IcnScene *scene)
{
  const IcnLayout *layout = scaled->layout;
  const IcnChannel *channel = &layout->network->channels[wire->forward];
  const IcnTarget target = { .kind = ICN_TARGET_CHANNEL, .id = wire->forward };
  IcnPoint middle = icn_point_mix (icn_scaled_layout_locate (scaled, wire->from),
                                   icn_scaled_layout_locate (scaled, wire->to), 0.5);
  IcnTrack track;

  if (icn_scaled_layout_get_track (scaled, wire->forward, &track))
    {
      icn_track_draw (&track, 0, track.length, 0,
                      &(IcnPen){ .stroke = ICN_INK_LINK,
                                 .width = scaled->line_width,
                                 .dashed = TRUE,
                                 .target = target },
                      scene);
      middle =
          icn_track_locate (&track, track.length * (layout->port_gap > 0 ? 0.3 : 0.5), 0, NULL);
    }
  if (channel->link != ICN_NONE && !routing->failed_routers[channel->from]
      && !routing->failed_routers[channel->to])
    icn_draw_cross (middle, CLAMP (0.08 * scaled->viewport.scale, 4, 9), target, scene);
}

void
icn_draw_faults (const IcnScaledLayout *scaled, const IcnRouting *routing, IcnScene *scene)
{
  const IcnLayout *layout = scaled->layout;

  for (guint w = 0; routing->failed != NULL && w < layout->n_wires; w++)
    if (routing->failed[layout->wires[w].forward])
      draw_failed_wire (scaled, routing, &layout->wires[w], scene);
  for (guint32 router = 0; routing->failed != NULL && router < layout->network->n_routers; router++)
    {
      const IcnBox box = icn_scaled_layout_get_node_box (scaled, router);
      const IcnTarget target = { .kind = ICN_TARGET_NODE, .id = router };

      if (!routing->failed_routers[router])
        continue;
      icn_scene_add_box (scene, box, icn_scaled_layout_get_node_rounding (scaled, router),
                         &(IcnPen){ .fill = ICN_INK_ALERT_WASH,
                                    .stroke = ICN_INK_ALERT,
                                    .width = 1.5,
                                    .target = target });
      /* Where the router has room for a name, the cross keeps to its corner. */
      const double size = fmin (box.right - box.left, box.bottom - box.top);
      if (size >= 18)
        icn_draw_cross ((IcnPoint){ box.right - 0.1 * size, box.top + 0.1 * size },
                        CLAMP (0.2 * size, 5, 12), target, scene);
      else
        icn_draw_cross (icn_box_centre (box), fmax (0.32 * size, 4), target, scene);
    }
}
