#include "figure/network/icn-passage.h"

/* Each port turns round at its own depth, so that two connections never overlap. On a bus, all
 * ports use the same depth. */
static double
get_turn_share (const IcnScaledLayout *scaled, guint32 router, IcnPoint entry)
{
  const IcnBox box = icn_scaled_layout_get_node_box (scaled, router);

  return scaled->layout->network->shared_medium
             ? 1
             : 1.6 * (entry.x - box.left) / (box.right - box.left);
}

void
icn_passage_trace (const IcnScaledLayout *scaled, guint32 router, IcnPassageEnd input,
                   IcnPassageEnd output, IcnPoint points[ICN_PASSAGE_POINTS])
{
  IcnPoint inwards;
  IcnPoint outwards;
  const IcnPoint entry =
      icn_track_locate (input.track, input.track->length, input.across, &inwards);
  const IcnPoint exit = icn_track_locate (output.track, 0, output.across, &outwards);

  points[0] = points[1] = entry;
  points[2] = points[3] = exit;
  if (scaled->layout->crosspoints)
    points[1] = points[2] = (IcnPoint){ exit.x, entry.y };
  else if (scaled->layout->port_gap > 0)
    {
      const IcnPoint centre = icn_scaled_layout_locate (scaled, router);
      const double depth = icn_point_dot (icn_point_move (centre, entry, -1), inwards);
      const double stub = icn_point_dot (inwards, outwards) < 0
                              ? depth * get_turn_share (scaled, router, entry)
                              : 0.3 * depth;

      points[1] = icn_point_move (entry, inwards, stub);
      points[2] = icn_point_move (exit, outwards, -stub);
    }
}

static double
get_offset (const IcnScaledLayout *scaled, const IcnTrack *track, guint vc)
{
  return vc == ICN_PASSAGE_WHOLE_CHANNEL ? icn_scaled_layout_get_channel_offset (scaled, track)
                                         : icn_scaled_layout_get_vc_offset (scaled, track, vc);
}

void
icn_passage_draw (const IcnScaledLayout *scaled, guint32 input, guint input_vc, guint32 output,
                  guint output_vc, const IcnPen *pen, IcnScene *scene)
{
  IcnPoint points[1 + ICN_PASSAGE_POINTS];
  IcnTrack before;
  IcnTrack after;

  if (scaled->layout->port_gap == 0 || !icn_scaled_layout_get_track (scaled, input, &before)
      || !icn_scaled_layout_get_track (scaled, output, &after))
    return;

  const double across = get_offset (scaled, &before, input_vc);
  points[0] = icn_track_locate (&before, before.front, across, NULL);
  icn_passage_trace (scaled, scaled->layout->network->channels[input].to,
                     (IcnPassageEnd){ &before, across },
                     (IcnPassageEnd){ &after, get_offset (scaled, &after, output_vc) }, points + 1);
  icn_scene_add_line (scene, points, G_N_ELEMENTS (points), pen);
  if (scaled->layout->crosspoints)
    icn_scene_add_box (
        scene, icn_box_grow (icn_box_around (points[2], 0, 0), 0.13 * scaled->viewport.scale),
        scaled->viewport.scale, ICN_FILL (pen->stroke));
}
