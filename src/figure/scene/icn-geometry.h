/* Points and boxes on a page, where y points down. */
#pragma once

#include <math.h>

#include "engine/base/icn-base.h"

typedef struct
{
  double x, y;
} IcnPoint;

typedef struct
{
  double left, top, right, bottom;
} IcnBox;

#define ICN_EMPTY_BOX ((IcnBox){ INFINITY, INFINITY, -INFINITY, -INFINITY })

/* A view of a drawing, whose point p appears at origin + scale · p on a page of this size. */
typedef struct
{
  double width, height;
  double scale;
  IcnPoint origin;
} IcnViewport;

/* Returns @point + @distance · @direction. */
static inline IcnPoint
icn_point_move (IcnPoint point, IcnPoint direction, double distance)
{
  return (IcnPoint){ point.x + distance * direction.x, point.y + distance * direction.y };
}

static inline IcnPoint
icn_point_scale (IcnPoint point, double factor)
{
  return icn_point_move ((IcnPoint){ 0, 0 }, point, factor);
}

static inline IcnPoint
icn_point_mix (IcnPoint from, IcnPoint to, double share)
{
  return (IcnPoint){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) };
}

static inline double
icn_point_distance (IcnPoint a, IcnPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline double
icn_point_dot (IcnPoint a, IcnPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Returns the unit vector from one point to another; east if they are the same. */
static inline IcnPoint
icn_point_direction (IcnPoint from, IcnPoint to)
{
  const double length = icn_point_distance (from, to);

  return length > 0 ? (IcnPoint){ (to.x - from.x) / length, (to.y - from.y) / length }
                    : (IcnPoint){ 1, 0 };
}

/* Returns @direction turned to its right. */
static inline IcnPoint
icn_point_right (IcnPoint direction)
{
  return (IcnPoint){ -direction.y, direction.x };
}

static inline IcnPoint
icn_point_at_angle (double angle)
{
  return (IcnPoint){ cos (angle), sin (angle) };
}

static inline IcnPoint
icn_point_project_on_segment (IcnPoint point, IcnPoint from, IcnPoint to)
{
  const double dx = to.x - from.x;
  const double dy = to.y - from.y;
  const double share =
      ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy + 1e-12);

  return icn_point_mix (from, to, CLAMP (share, 0, 1));
}

static inline double
icn_point_distance_to_segment (IcnPoint point, IcnPoint from, IcnPoint to)
{
  return icn_point_distance (point, icn_point_project_on_segment (point, from, to));
}

/* Fills @points with the cubic curve that leaves @from in the direction @leaving and reaches @to in
 * the direction @arriving, both unit vectors. @reach is the distance to each control point. */
static inline void
icn_point_trace_curve (IcnPoint from, IcnPoint leaving, IcnPoint to, IcnPoint arriving,
                       double reach, IcnPoint *points, guint n_points)
{
  const IcnPoint first = icn_point_move (from, leaving, reach);
  const IcnPoint second = icn_point_move (to, arriving, -reach);

  for (guint i = 0; i < n_points; i++)
    {
      const double t = (double) i / (n_points - 1);
      const IcnPoint middle = icn_point_mix (first, second, t);

      points[i] = icn_point_mix (icn_point_mix (icn_point_mix (from, first, t), middle, t),
                                 icn_point_mix (middle, icn_point_mix (second, to, t), t), t);
    }
}

/* Fills @points with a parabola whose middle is @height to the right of the straight line. */
static inline void
icn_point_trace_arc (IcnPoint from, IcnPoint to, double height, IcnPoint *points, guint n_points)
{
  const IcnPoint side = icn_point_right (icn_point_direction (from, to));

  for (guint i = 0; i < n_points; i++)
    {
      const double share = (double) i / (n_points - 1);

      points[i] =
          icn_point_move (icn_point_mix (from, to, share), side, 4 * height * share * (1 - share));
    }
}

static inline IcnBox
icn_box_around (IcnPoint centre, double half_width, double half_height)
{
  return (IcnBox){ centre.x - half_width, centre.y - half_height, centre.x + half_width,
                   centre.y + half_height };
}

static inline IcnPoint
icn_box_centre (IcnBox box)
{
  return (IcnPoint){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline IcnBox
icn_box_grow (IcnBox box, double margin)
{
  return (IcnBox){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

static inline IcnBox
icn_box_join (IcnBox a, IcnBox b)
{
  return (IcnBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                   MAX (a.bottom, b.bottom) };
}

static inline gboolean
icn_box_overlaps (IcnBox a, IcnBox b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline gboolean
icn_box_contains (IcnBox box, IcnPoint point)
{
  return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

static inline IcnBox
icn_box_of_points (const IcnPoint *points, guint n_points)
{
  IcnBox box = ICN_EMPTY_BOX;

  for (guint i = 0; i < n_points; i++)
    box = icn_box_join (box, icn_box_around (points[i], 0, 0));
  return box;
}

/* Returns the viewport that has the middle of @box in the middle of the page, at @scale. */
static inline IcnViewport
icn_viewport_centre_on (IcnBox box, double scale, double width, double height)
{
  return (IcnViewport){ width, height, scale,
                        icn_point_move ((IcnPoint){ width / 2, height / 2 }, icn_box_centre (box),
                                        -scale) };
}

/* The same, with @box as large as the page allows, up to @max_scale. */
static inline IcnViewport
icn_viewport_fit (IcnBox box, double max_scale, double width, double height)
{
  const double scale = fmin (width / (box.right - box.left), height / (box.bottom - box.top));

  return icn_viewport_centre_on (box, fmin (scale, max_scale), width, height);
}

static inline gboolean
icn_viewport_equals (const IcnViewport *a, const IcnViewport *b)
{
  return a->width == b->width && a->height == b->height && a->scale == b->scale
         && a->origin.x == b->origin.x && a->origin.y == b->origin.y;
}

static inline IcnPoint
icn_viewport_to_page (const IcnViewport *viewport, IcnPoint point)
{
  return icn_point_move (viewport->origin, point, viewport->scale);
}

static inline IcnPoint
icn_viewport_from_page (const IcnViewport *viewport, IcnPoint point)
{
  return (IcnPoint){ (point.x - viewport->origin.x) / viewport->scale,
                     (point.y - viewport->origin.y) / viewport->scale };
}

static inline IcnBox
icn_viewport_get_page (const IcnViewport *viewport)
{
  return (IcnBox){ 0, 0, viewport->width, viewport->height };
}

/* Whether any part of @box, which is in pixels, is on the page. */
static inline gboolean
icn_viewport_shows (const IcnViewport *viewport, IcnBox box)
{
  return icn_box_overlaps (box, icn_viewport_get_page (viewport));
}
