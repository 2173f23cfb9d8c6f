#include "figure/charts/icn-plot.h"

#define MARKER_RADIUS 3.6
#define HATCH_PIXELS 6

/* Pixels on, off, on and off. */
static const double patterns[ICN_N_DASHES][4] = {
  [ICN_DASHES_LONG] = { 7, 4, 7, 4 },
  [ICN_DASHES_DOTS] = { 2, 3, 2, 3 },
  [ICN_DASHES_MIXED] = { 9, 3, 2, 3 },
};

void
icn_look_draw_line (const IcnLook *look, const IcnPoint *points, guint n_points, IcnScene *scene)
{
  const IcnPen pen = { .stroke = look->ink, .width = look->width };
  guint phase = 0;
  double left = patterns[look->dashes][0];

  if (n_points < 2 || look->width == 0)
    return;
  if (look->dashes == ICN_DASHES_NONE)
    {
      icn_scene_add_line (scene, points, n_points, &pen);
      return;
    }
  for (guint i = 1; i < n_points; i++)
    for (IcnPoint from = points[i - 1]; icn_point_distance (from, points[i]) > 0.01;)
      {
        const double length = fmin (left, icn_point_distance (from, points[i]));
        const IcnPoint to = icn_point_move (from, icn_point_direction (from, points[i]), length);

        if (phase % 2 == 0)
          icn_scene_add_segment (scene, from, to, &pen);
        from = to;
        left -= length;
        if (left <= 0)
          left = patterns[look->dashes][++phase % 4];
      }
}

void
icn_look_draw_marker (const IcnLook *look, IcnPoint centre, IcnTarget target, IcnScene *scene)
{
  const IcnPen pen = { .fill = look->hollow ? ICN_INK_PAPER : look->ink,
                       .stroke = look->ink,
                       .width = 1.4,
                       .target = target };
  const IcnBox box = icn_box_around (centre, MARKER_RADIUS, MARKER_RADIUS);
  const guint n_corners =
      look->marker == ICN_MARKER_SQUARE || look->marker == ICN_MARKER_DIAMOND ? 4 : 3;
  const double first_angle = look->marker == ICN_MARKER_SQUARE  ? G_PI_4
                             : look->marker == ICN_MARKER_WEDGE ? G_PI_2
                                                                : -G_PI_2;
  IcnPoint corners[4];

  for (guint i = 0; i < n_corners; i++)
    corners[i] = icn_point_move (
        centre, icn_point_at_angle (first_angle + 2 * G_PI * i / n_corners), 1.25 * MARKER_RADIUS);
  if (look->marker == ICN_MARKER_CIRCLE)
    icn_scene_add_box (scene, box, MARKER_RADIUS, &pen);
  else if (look->marker == ICN_MARKER_CROSS)
    for (int side = -1; side <= 1; side += 2)
      icn_scene_add_segment (scene,
                             icn_point_move (centre, (IcnPoint){ side, 1 }, 1.2 * MARKER_RADIUS),
                             icn_point_move (centre, (IcnPoint){ side, 1 }, -1.2 * MARKER_RADIUS),
                             &(IcnPen){ .stroke = look->ink, .width = 2.2, .target = target });
  else if (look->marker != ICN_MARKER_NONE)
    icn_scene_add_polygon (scene, corners, n_corners, &pen);
}

void
icn_look_draw_bar (const IcnLook *look, IcnBox box, IcnTarget target, IcnScene *scene)
{
  const double width = box.right - box.left;
  const double height = box.bottom - box.top;
  const IcnPoint corners[] = { { box.left, box.top },
                               { box.right, box.top },
                               { box.right, box.bottom },
                               { box.left, box.bottom } };

  icn_scene_add_polygon (scene, corners, G_N_ELEMENTS (corners),
                         &(IcnPen){ .fill = look->ink, .target = target });
  for (guint i = 1; look->hatched && i * HATCH_PIXELS < width + height; i++)
    {
      const double along = (double) i * HATCH_PIXELS;

      icn_scene_add_segment (
          scene, (IcnPoint){ box.left + fmax (along - height, 0), box.top + fmin (along, height) },
          (IcnPoint){ box.left + fmin (along, width), box.top + fmax (along - width, 0) },
          ICN_STROKE (ICN_INK_PAPER, 1));
    }
}
