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

/* Returns the offset from an inner corner to the corner of a lane that is 1 to its right. */
static IcnPoint
get_mitre (const IcnTrack *track, guint index)
{
  const IcnPoint corner = get_point (track, index);
  const IcnPoint before = icn_point_direction (get_point (track, index - 1), corner);
  const IcnPoint after = icn_point_direction (corner, get_point (track, index + 1));

  return icn_point_scale (icn_point_right (icn_point_move (before, after, 1)),
                          1 / fmax (1 + icn_point_dot (before, after), 0.5));
}

IcnPoint
icn_track_locate (const IcnTrack *track, double along, double across, IcnPoint *direction)
{
  double length = icn_point_distance (get_point (track, 0), get_point (track, 1));
  guint i = 1;

  across *= get_spread (track, along);
  for (; i + 1 < track->n_points && along > length; i++)
    {
      along -= length;
      length = icn_point_distance (get_point (track, i), get_point (track, i + 1));
    }

  const IcnPoint way = icn_point_direction (get_point (track, i - 1), get_point (track, i));
  const IcnPoint side = icn_point_right (way);
  IcnPoint point =
      icn_point_move (icn_point_move (get_point (track, i - 1), way, along), side, across);

  /* A lane is longer outside a corner and shorter inside. This corrects for it near the corner. */
  for (guint corner = MAX (i - 1, 1); corner <= i && corner + 1 < track->n_points; corner++)
    {
      const IcnPoint mitre = get_mitre (track, corner);
      const double reach = fmin (2 * fabs (across) * icn_point_distance (mitre, side), length);
      const double distance = corner == i ? length - along : along;

      if (reach > 0 && distance < reach)
        point = icn_point_move (point, icn_point_move (mitre, side, -1),
                                across * (1 - distance / reach));
    }
  if (direction != NULL)
    *direction = way;
  return point;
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
      along += icn_point_distance (get_point (track, i - 1), get_point (track, i));
      if (along > from && along < to)
        points[n_points++] = icn_point_move (get_point (track, i), get_mitre (track, i),
                                             across * get_spread (track, along));
    }
  points[n_points++] = icn_track_locate (track, to, across, NULL);
  icn_scene_add_line (scene, points, n_points, pen);
}

void
icn_track_draw_arrowhead (const IcnTrack *track, double along, double across, double length,
                          IcnInk ink, IcnScene *scene)
{
  IcnPoint direction;
  const IcnPoint tip = icn_track_locate (track, along, across, &direction);

  icn_scene_add_arrowhead (scene, tip, direction, length, ink);
}
