#include "figure/network/icn-track.h"

#include "figure/layout/icn-layout.h"

static double
get_spread (const IcnTrack *track, double along)
{
  if (track->turn == 0)
    return 1;

  const double turned = (fmin (along, track->length - along) - track->stub) / track->turn;
  const double share = CLAMP (turned, 0, 1);
  return 1 + (track->narrowing - 1) * share * share * (3 - 2 * share);
}

static IcnPoint
get_point (const IcnTrack *track, guint index)
{
  return track->points[track->reversed ? track->n_points - 1 - index : index];
}

IcnPoint
icn_track_locate (const IcnTrack *track, double along, double across, IcnPoint *direction)
{
  guint i = 1;

  across *= get_spread (track, along);
  for (; i + 1 < track->n_points
         && along > icn_point_distance (get_point (track, i - 1), get_point (track, i));
       i++)
    along -= icn_point_distance (get_point (track, i - 1), get_point (track, i));

  const IcnPoint way = icn_point_direction (get_point (track, i - 1), get_point (track, i));
  if (direction != NULL)
    *direction = way;
  return icn_point_move (icn_point_move (get_point (track, i - 1), way, along),
                         icn_point_right (way), across);
}

void
icn_track_draw (const IcnTrack *track, double from, double to, double across, const IcnPen *pen,
                IcnScene *scene)
{
  IcnPoint points[ICN_MAX_WIRE_POINTS];
  guint n_points = 0;
  double along = 0;

  points[n_points++] = icn_track_locate (track, from, across, NULL);
  for (guint i = 1; i + 1 < track->n_points; i++)
    {
      const IcnPoint corner = get_point (track, i);
      const IcnPoint before = icn_point_direction (get_point (track, i - 1), corner);
      const IcnPoint after = icn_point_direction (corner, get_point (track, i + 1));
      const double mitre = across / fmax (1 + icn_point_dot (before, after), 0.5);

      along += icn_point_distance (get_point (track, i - 1), corner);
      if (along > from && along < to)
        points[n_points++] =
            icn_point_move (corner, icn_point_right (icn_point_move (before, after, 1)),
                            mitre * get_spread (track, along));
    }
  points[n_points++] = icn_track_locate (track, to, across, NULL);
  icn_scene_add_line (scene, points, n_points, pen);
}
