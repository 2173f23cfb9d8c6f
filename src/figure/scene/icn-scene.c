#include "figure/scene/icn-scene.h"

#define PICK_PIXELS 5
#define HALF_CAPITAL 0.35 /* of the font's size */

IcnScene *
icn_scene_new (void)
{
  IcnScene *self = g_new0 (IcnScene, 1);

  self->shapes = g_array_new (FALSE, FALSE, sizeof (IcnShape));
  self->points = g_array_new (FALSE, FALSE, sizeof (IcnPoint));
  self->texts = g_string_chunk_new (1024);
  return self;
}

void
icn_scene_free (IcnScene *self)
{
  g_array_unref (self->shapes);
  g_array_unref (self->points);
  g_string_chunk_free (self->texts);
  g_free (self);
}

void
icn_scene_add_box (IcnScene *self, IcnBox box, double radius, const IcnPen *pen)
{
  const IcnShape shape = { .kind = ICN_SHAPE_BOX,
                           .box = box,
                           .pen = *pen,
                           .radius = fmin (radius,
                                           fmin (box.right - box.left, box.bottom - box.top) / 2) };

  g_array_append_val (self->shapes, shape);
}

static void
add_points (IcnScene *self, IcnShapeKind kind, const IcnPoint *points, guint n_points,
            const IcnPen *pen)
{
  const IcnShape shape = { .kind = kind,
                           .box = icn_box_of_points (points, n_points),
                           .pen = *pen,
                           .first_point = self->points->len,
                           .n_points = n_points };

  g_array_append_vals (self->points, points, n_points);
  g_array_append_val (self->shapes, shape);
}

void
icn_scene_add_line (IcnScene *self, const IcnPoint *points, guint n_points, const IcnPen *pen)
{
  add_points (self, ICN_SHAPE_LINE, points, n_points, pen);
}

void
icn_scene_add_segment (IcnScene *self, IcnPoint from, IcnPoint to, const IcnPen *pen)
{
  icn_scene_add_line (self, (const IcnPoint[]){ from, to }, 2, pen);
}

void
icn_scene_add_polygon (IcnScene *self, const IcnPoint *points, guint n_points, const IcnPen *pen)
{
  add_points (self, ICN_SHAPE_POLYGON, points, n_points, pen);
}

void
icn_scene_add_arrowhead (IcnScene *self, IcnPoint tip, IcnPoint direction, double length,
                         IcnInk ink)
{
  const IcnPoint base = icn_point_move (tip, direction, -length);
  const IcnPoint side = icn_point_right (direction);
  const IcnPoint corners[] = { tip, icn_point_move (base, side, length * 0.48),
                               icn_point_move (base, side, -length * 0.48) };

  icn_scene_add_polygon (self, corners, G_N_ELEMENTS (corners), ICN_FILL (ink));
}

void
icn_scene_add_text (IcnScene *self, IcnPoint point, const char *text, const IcnFont *font)
{
  char *kept = g_string_chunk_insert (self->texts, text);

  /* Control characters have no picture, and XML forbids them. */
  for (char *byte = kept; *byte != '\0'; byte++)
    if (g_ascii_iscntrl (*byte))
      *byte = ' ';

  const double width = icn_text_measure_width (kept, font);
  const double left =
      point.x
      - (font->align == ICN_ALIGN_LEFT ? 0 : width) / (font->align == ICN_ALIGN_CENTRE ? 2 : 1);
  const IcnShape shape = {
    .kind = ICN_SHAPE_TEXT,
    .box = { left, point.y - font->size / 2, left + width, point.y + font->size / 2 },
    .font = *font,
    .anchor = { point.x, point.y + HALF_CAPITAL * font->size },
    .text = kept,
  };
  g_array_append_val (self->shapes, shape);
}

void
icn_scene_add_badge (IcnScene *self, IcnPoint centre, IcnPoint half, double radius,
                     const IcnPen *pen, const char *text, const IcnFont *font)
{
  icn_scene_add_box (self, icn_box_around (centre, half.x, half.y), radius, pen);
  icn_scene_add_text (self, centre, text, font);
}

void
icn_scene_add_scene (IcnScene *self, const IcnScene *other, IcnPoint origin, double scale)
{
  const guint first_point = self->points->len;

  for (guint i = 0; i < other->points->len; i++)
    {
      const IcnPoint point =
          icn_point_move (origin, g_array_index (other->points, IcnPoint, i), scale);

      g_array_append_val (self->points, point);
    }
  for (guint i = 0; i < other->shapes->len; i++)
    {
      IcnShape shape = g_array_index (other->shapes, IcnShape, i);

      shape.box =
          (IcnBox){ origin.x + scale * shape.box.left, origin.y + scale * shape.box.top,
                    origin.x + scale * shape.box.right, origin.y + scale * shape.box.bottom };
      if (shape.kind == ICN_SHAPE_TEXT)
        {
          shape.font.size *= scale;
          shape.anchor = icn_point_move (origin, shape.anchor, scale);
          shape.text = g_string_chunk_insert (self->texts, shape.text);
        }
      else
        {
          shape.pen.width *= scale;
          shape.radius *= scale;
          shape.first_point += first_point;
        }
      g_array_append_val (self->shapes, shape);
    }
}

IcnBox
icn_scene_measure_bounds (const IcnScene *self)
{
  IcnBox bounds = ICN_EMPTY_BOX;

  for (guint i = 0; i < self->shapes->len; i++)
    bounds = icn_box_join (bounds, g_array_index (self->shapes, IcnShape, i).box);
  return bounds;
}

static double
measure_distance_to_box (IcnBox box, double radius, IcnPoint point)
{
  const IcnBox core = icn_box_grow (box, -radius);
  const IcnPoint nearest = { CLAMP (point.x, core.left, core.right),
                             CLAMP (point.y, core.top, core.bottom) };

  return fmax (icn_point_distance (point, nearest) - radius, 0);
}

/* A ray from a point inside a polygon crosses an odd number of its sides. */
static gboolean
encloses (const IcnPoint *corners, guint n_corners, IcnPoint point)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < n_corners; i++)
    {
      const IcnPoint a = corners[i];
      const IcnPoint b = corners[(i + 1) % n_corners];

      if ((a.y > point.y) != (b.y > point.y)
          && point.x < icn_point_mix (a, b, (point.y - a.y) / (b.y - a.y)).x)
        inside = !inside;
    }
  return inside;
}

static double
measure_distance (const IcnScene *self, const IcnShape *shape, IcnPoint point)
{
  double distance = measure_distance_to_box (shape->box, shape->radius, point);

  if (shape->kind == ICN_SHAPE_BOX || distance > PICK_PIXELS)
    return distance;

  const IcnPoint *points = icn_scene_get_points (self, shape);
  const gboolean closed = shape->kind == ICN_SHAPE_POLYGON;
  if (closed && encloses (points, shape->n_points, point))
    return 0;
  distance = INFINITY;
  for (guint i = closed ? 0 : 1; i < shape->n_points; i++)
    distance = fmin (distance, icn_point_distance_to_segment (
                                   point, points[(i > 0 ? i : shape->n_points) - 1], points[i]));
  return distance;
}

IcnTarget
icn_scene_pick (const IcnScene *self, IcnPoint point)
{
  IcnTarget target = { ICN_TARGET_NONE, 0, 0 };
  double nearest = PICK_PIXELS;

  for (guint i = self->shapes->len; i-- > 0 && nearest > 0;)
    {
      const IcnShape *shape = &g_array_index (self->shapes, IcnShape, i);

      if (shape->kind == ICN_SHAPE_TEXT || shape->pen.target.kind == ICN_TARGET_NONE)
        continue;

      const double distance = measure_distance (self, shape, point);
      if (distance < nearest)
        {
          nearest = distance;
          target = shape->pen.target;
        }
    }
  return target;
}
