#include "figure/views/icn-flit-shape.h"

#define SHAPED_PIXELS 8.5
#define NUMBERED_PIXELS 17
#define TWO_DIGIT_PIXELS 21

/* Draws a polygon round @centre. Each corner is (ahead, right), in units of @half. */
static void
draw_turned (const IcnPoint *corners, guint n_corners, IcnPoint centre, IcnPoint direction,
             double half, const IcnPen *pen, IcnScene *scene)
{
  IcnPoint points[8];

  for (guint i = 0; i < n_corners; i++)
    points[i] = icn_point_move (icn_point_move (centre, direction, corners[i].x * half),
                                icn_point_right (direction), corners[i].y * half);
  icn_scene_add_polygon (scene, points, n_corners, pen);
}

static void
draw_square (IcnPoint centre, IcnPoint direction, double half, const IcnPen *pen, IcnScene *scene)
{
  static const IcnPoint corners[] = { { 1, -0.8 }, { 1, 0.8 },   { 0.8, 1 },   { -0.8, 1 },
                                      { -1, 0.8 }, { -1, -0.8 }, { -0.8, -1 }, { 0.8, -1 } };

  if (fabs (direction.x * direction.y) < 1e-3)
    icn_scene_add_box (scene, icn_box_around (centre, half, half), 0.3 * half, pen);
  else
    draw_turned (corners, G_N_ELEMENTS (corners), centre, direction, half, pen, scene);
}

void
icn_flit_shape_draw_slot (IcnPoint centre, IcnPoint direction, double size, const IcnPen *pen,
                          IcnScene *scene)
{
  draw_square (centre, direction, 0.45 * size, pen, scene);
}

void
icn_flit_shape_draw (const IcnPlace *place, IcnPoint centre, IcnPoint direction, double size,
                     IcnScene *scene)
{
  static const IcnPoint head[] = { { 1.1, 0 }, { 0.4, 1 }, { -1, 1 }, { -1, -1 }, { 0.4, -1 } };
  const gboolean numbered = size >= NUMBERED_PIXELS && place->flit > 0
                            && place->flit < (size >= TWO_DIGIT_PIXELS ? 100 : 10);
  const double half = 0.48 * size;
  IcnPen pen = { .fill = icn_ink_of_packet (ICN_INK_PACKET, place->serial),
                 .target = { ICN_TARGET_FLIT, place->flit, place->serial } };
  char text[8] = { (char) ('A' + place->serial % 26) };

  if (size < SHAPED_PIXELS)
    {
      icn_scene_add_box (scene, icn_box_around (centre, size / 2, size / 2), 0, &pen);
      return;
    }
  if (numbered)
    g_snprintf (text + 1, sizeof text - 1, "%u", place->flit);
  if (place->has_probe && place->flit == 0 && size >= NUMBERED_PIXELS)
    text[1] = '?';
  pen.stroke = ICN_INK_FLIT_EDGE;
  pen.width = 0.8;
  if (place->flit == 0)
    draw_turned (head, G_N_ELEMENTS (head), centre, direction, half, &pen, scene);
  else if (place->flit + 1 == place->n_flits)
    icn_scene_add_box (scene, icn_box_around (centre, half, half), half, &pen);
  else
    draw_square (centre, direction, half, &pen, scene);
  icn_scene_add_text (
      scene, place->flit == 0 ? icn_point_move (centre, direction, -0.06 * size) : centre, text,
      ICN_BOLD (round (size
                       * (text[1] == '\0'    ? 0.64
                          : place->flit < 10 ? 0.5
                                             : 0.41)),
                icn_ink_of_packet (ICN_INK_ON_PACKET, place->serial)));
}

void
icn_flit_shape_draw_selection (IcnPoint centre, double size, IcnScene *scene)
{
  icn_scene_add_box (scene, icn_box_around (centre, size / 2 + 3, size / 2 + 3), size / 3,
                     ICN_STROKE (ICN_INK_TEXT, 2));
}

void
icn_flit_shape_draw_badge (guint64 serial, guint32 flit, IcnPoint centre, IcnPoint half,
                           double radius, const char *text, double font_size, IcnScene *scene)
{
  const IcnPen pen = { icn_ink_of_packet (ICN_INK_PACKET, serial), ICN_INK_FLIT_EDGE, .width = 1,
                       .target = { ICN_TARGET_FLIT, flit, serial } };

  icn_scene_add_badge (scene, centre, half, radius, &pen, text,
                       ICN_BOLD (font_size, icn_ink_of_packet (ICN_INK_ON_PACKET, serial)));
}
