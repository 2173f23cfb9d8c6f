#include "figure/network/icn-sheet.h"

#include <string.h>

#include "figure/layout/icn-layout-private.h"

#define CLOSE_UP_SLOT_PIXELS 10
#define MAX_FIT_SLOT_PIXELS 30
#define MARKS_PIXELS 11 /* between nodes; with few wires, less will do */
#define FEW_WIRES 2000
#define MAX_SHOWN_WIRES 7000
#define LANE_GAP_SLOTS 0.12 /* between a wire's middle and its lanes */

double
icn_sheet_find_scale (const IcnLayout *layout, double slot_pixels)
{
  return slot_pixels / layout->slot;
}

static IcnViewport
fit_box (IcnBox box, double margin_pixels, double max_scale, double width, double height)
{
  const double scale_x = fmax (width - 2 * margin_pixels, 1) / (box.right - box.left);
  const double scale_y = fmax (height - 2 * margin_pixels, 1) / (box.bottom - box.top);
  const double scale = fmin (max_scale, fmin (scale_x, scale_y));

  return (IcnViewport){ width, height, scale,
                        icn_point_move ((IcnPoint){ width / 2, height / 2 }, icn_box_centre (box),
                                        -scale) };
}

/* Returns what a close-up covers: routers, loops with their buffers, and sources' queues. */
static IcnBox
find_close_up_bounds (const IcnLayout *layout)
{
  const double radius = layout->router_slots / 2 * layout->slot;
  IcnBox bounds = layout->bounds;
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  for (guint w = 0; w < layout->n_wires; w++)
    if (layout->wires[w].style == ICN_WIRE_LOOP)
      bounds = icn_box_join (
          bounds,
          icn_box_grow (icn_box_of_points (points, icn_wires_trace (layout, &layout->wires[w],
                                                                    ICN_TRACE_CLOSE_UP, points)),
                        layout->slot * layout->n_vcs / 2));
  for (guint32 t = 0; t < layout->network->n_terminals; t++)
    {
      const IcnNode *node = &layout->nodes[icn_layout_get_source_node (layout, t)];
      const IcnPoint way = icn_point_at_angle (node->free_angle);
      const double queue = radius + (ICN_SHOWN_QUEUE_FLITS + 2) * layout->slot;

      bounds = icn_box_join (
          bounds, layout->squared
                      ? icn_box_around (node->centre, queue, radius + 1.4 * layout->slot)
                      : icn_box_around (icn_point_move (node->centre, way, queue), 0, 0));
      bounds = icn_box_join (bounds, icn_box_around (node->centre, radius, radius));
      bounds = icn_box_join (
          bounds, icn_box_around (layout->nodes[icn_layout_get_sink_node (layout, t)].centre,
                                  radius, radius));
    }
  return bounds;
}

IcnViewport
icn_sheet_fit (const IcnLayout *layout, double width, double height)
{
  const double close_up_scale = icn_sheet_find_scale (layout, CLOSE_UP_SLOT_PIXELS);
  const IcnViewport plain =
      fit_box (icn_box_grow (layout->bounds, 0.45), layout->network->names != NULL ? 44 : 20,
               close_up_scale * 0.99, width, height);

  if (plain.scale < close_up_scale * 0.8)
    return plain;

  const IcnViewport close_up =
      fit_box (find_close_up_bounds (layout), 10,
               icn_sheet_find_scale (layout, MAX_FIT_SLOT_PIXELS), width, height);
  return close_up.scale >= close_up_scale ? close_up : plain;
}

static gboolean
is_box (const IcnSheet *self, guint32 node)
{
  return self->layout->nodes[node].half_size.x > 0;
}

IcnBox
icn_sheet_get_node_box (const IcnSheet *self, guint32 node)
{
  const IcnNode *place = &self->layout->nodes[node];
  const IcnPoint centre = icn_viewport_to_page (&self->viewport, place->centre);

  if (is_box (self, node))
    return icn_box_around (centre, place->half_size.x * self->viewport.scale,
                           place->half_size.y * self->viewport.scale);
  return icn_box_around (centre, self->node_radius, self->node_radius);
}

double
icn_sheet_get_node_rounding (const IcnSheet *self, guint32 node)
{
  const gboolean square =
      self->layout->squared || icn_layout_get_terminal (self->layout, node) == ICN_NONE;

  if (is_box (self, node))
    return fmin (0.14 * self->viewport.scale, 10);
  return square ? self->node_radius * 0.28 : self->node_radius;
}

gboolean
icn_sheet_shows_node (const IcnSheet *self, guint32 node)
{
  return icn_box_overlaps (icn_box_grow (icn_sheet_get_node_box (self, node),
                                         (ICN_SHOWN_QUEUE_FLITS + 3) * self->slot + 60),
                           icn_viewport_get_page (&self->viewport));
}

/* Cuts @length off the start of a line, or with a negative @step off its end, which @points is. */
static guint
trim_line (IcnPoint *points, guint n_points, int step, double length)
{
  guint n_dropped = 0;

  for (; n_dropped + 2 < n_points && icn_point_distance (points[0], points[step]) <= length;
       n_dropped++, points += step)
    length -= icn_point_distance (points[0], points[step]);
  points[0] = icn_point_move (points[0], icn_point_direction (points[0], points[step]),
                              fmin (length, 0.45 * icn_point_distance (points[0], points[step])
                                                + (n_points > 2 ? length : 0)));
  return n_dropped;
}

static guint
trace_on_page (const IcnSheet *self, const IcnWire *wire, IcnPoint *points)
{
  const guint n_points = icn_wires_trace (
      self->layout, wire,
      self->detail == ICN_DETAIL_CLOSE_UP ? ICN_TRACE_CLOSE_UP : ICN_TRACE_PLAIN, points);

  for (guint i = 0; i < n_points; i++)
    points[i] = icn_viewport_to_page (&self->viewport, points[i]);
  return n_points;
}

static void
add_wire (IcnSheet *self, guint32 index, IcnPoint *points, guint n_points)
{
  const IcnWire *wire = &self->layout->wires[index];
  const guint first =
      is_box (self, wire->from) ? 0 : trim_line (points, n_points, 1, self->node_radius);
  const guint end = n_points
                    - (is_box (self, wire->to) ? 0
                                               : trim_line (points + n_points - 1, n_points - first,
                                                            -1, self->node_radius));
  IcnShownWire shown = { .wire = index, .first_point = self->points->len, .n_points = end - first };

  for (guint i = first + 1; i < end; i++)
    shown.length += icn_point_distance (points[i - 1], points[i]);
  g_array_append_vals (self->points, points + first, end - first);
  self->shown_of_wire[index] = self->wires->len;
  g_array_append_val (self->wires, shown);
}

typedef enum
{
  WIRES_CROSSING, /* the page */
  WIRES_ENDING,   /* on it */
} WireChoice;

/* Returns FALSE, with none added, if they are too many. */
static gboolean
add_wires (IcnSheet *self, WireChoice choice)
{
  const IcnBox page = icn_box_grow (icn_viewport_get_page (&self->viewport),
                                    self->slot * (self->layout->n_vcs + 2));
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  for (guint32 w = 0; w < self->layout->n_wires && self->wires->len <= MAX_SHOWN_WIRES; w++)
    {
      const guint n_points = trace_on_page (self, &self->layout->wires[w], points);

      if (choice == WIRES_CROSSING
              ? icn_box_overlaps (page, icn_box_of_points (points, n_points))
              : icn_box_contains (page, points[0]) || icn_box_contains (page, points[n_points - 1]))
        add_wire (self, w, points, n_points);
    }
  if (self->wires->len <= MAX_SHOWN_WIRES)
    return TRUE;
  for (guint i = 0; i < self->wires->len; i++)
    self->shown_of_wire[g_array_index (self->wires, IcnShownWire, i).wire] = ICN_NONE;
  g_array_set_size (self->wires, 0);
  g_array_set_size (self->points, 0);
  return FALSE;
}

static void
choose_detail (IcnSheet *self)
{
  const IcnLayout *layout = self->layout;
  const double scale = self->viewport.scale;

  if (scale * layout->slot >= CLOSE_UP_SLOT_PIXELS - 1e-9)
    {
      self->detail = ICN_DETAIL_CLOSE_UP;
      self->slot = scale * layout->slot;
      self->node_radius = self->slot * layout->router_slots / 2;
      self->line_width = CLAMP (self->slot * 0.085, 1.2, 3);
      return;
    }
  self->detail = scale >= (layout->n_wires <= FEW_WIRES ? 1 : MARKS_PIXELS) ? ICN_DETAIL_MARKS
                                                                            : ICN_DETAIL_OVERVIEW;
  self->node_radius = CLAMP (scale
                                 * (layout->port_gap > 0 ? 0.42
                                    : layout->squared    ? 0.22
                                                         : 0.3),
                             1, 22);
  self->slot = round (CLAMP (scale * (layout->port_gap > 0 ? 0.4 : 0.13), 3, 13));
  self->line_width = CLAMP (scale * 0.03, layout->n_wires > FEW_WIRES / 2 ? 0.7 : 1, 2);
}

IcnSheet *
icn_sheet_new (const IcnLayout *layout, const IcnViewport *viewport)
{
  IcnSheet *self = g_new0 (IcnSheet, 1);

  self->layout = layout;
  self->viewport = *viewport;
  self->wires = g_array_new (FALSE, FALSE, sizeof (IcnShownWire));
  self->points = g_array_new (FALSE, FALSE, sizeof (IcnPoint));
  self->shown_of_wire = g_new (guint32, layout->n_wires + 1);
  memset (self->shown_of_wire, 0xff, layout->n_wires * sizeof *self->shown_of_wire);
  choose_detail (self);
  if (self->detail != ICN_DETAIL_OVERVIEW && !add_wires (self, WIRES_CROSSING)
      && !add_wires (self, WIRES_ENDING))
    self->detail = ICN_DETAIL_OVERVIEW;
  return self;
}

void
icn_sheet_free (IcnSheet *self)
{
  g_array_unref (self->wires);
  g_array_unref (self->points);
  g_free (self->shown_of_wire);
  g_free (self);
}

gboolean
icn_sheet_get_track (const IcnSheet *self, guint32 channel, IcnTrack *track)
{
  const guint32 index = self->layout->wire_of_channel[channel];

  if (index == ICN_NONE || self->shown_of_wire[index] == ICN_NONE)
    return FALSE;

  const IcnWire *wire = &self->layout->wires[index];
  const IcnShownWire *shown =
      &g_array_index (self->wires, IcnShownWire, self->shown_of_wire[index]);
  const guint32 end = channel == wire->forward ? wire->to : wire->from;
  const gboolean set_back = self->detail == ICN_DETAIL_CLOSE_UP && !is_box (self, end);
  *track = (IcnTrack){
    .points = &g_array_index (self->points, IcnPoint, shown->first_point),
    .n_points = shown->n_points,
    .reversed = channel != wire->forward,
    .two_way = wire->backward != ICN_NONE,
    .length = shown->length,
    .front = shown->length
             - (set_back ? self->layout->nodes[end].setback * self->slot - self->node_radius
                         : 0.15 * self->slot),
  };
  return TRUE;
}

double
icn_sheet_get_vc_offset (const IcnSheet *self, const IcnTrack *track, double vc)
{
  if (self->detail != ICN_DETAIL_CLOSE_UP)
    return track->two_way ? 0.5 * self->slot + self->line_width / 2 : 0;
  return self->slot * (vc + 0.5 + (track->two_way ? LANE_GAP_SLOTS : -0.5 * self->layout->n_vcs));
}

double
icn_sheet_get_channel_offset (const IcnSheet *self, const IcnTrack *track)
{
  return self->detail == ICN_DETAIL_CLOSE_UP
             ? icn_sheet_get_vc_offset (self, track, (self->layout->n_vcs - 1) / 2.0)
             : 0;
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
      const double mitre = across / fmax (1 + before.x * after.x + before.y * after.y, 0.5);

      along += icn_point_distance (get_point (track, i - 1), corner);
      if (along > from && along < to)
        points[n_points++] =
            icn_point_move (corner, icn_point_right (icn_point_move (before, after, 1)), mitre);
    }
  points[n_points++] = icn_track_locate (track, to, across, NULL);
  icn_scene_add_line (scene, points, n_points, pen);
}

void
icn_sheet_draw_channel (const IcnSheet *self, guint32 channel, const IcnPen *pen, IcnScene *scene)
{
  const guint32 wire = self->layout->wire_of_channel[channel];
  IcnPoint points[ICN_MAX_WIRE_POINTS];
  IcnTrack track;

  if (icn_sheet_get_track (self, channel, &track))
    icn_track_draw (&track, 0, track.length, icn_sheet_get_channel_offset (self, &track), pen,
                    scene);
  else if (self->detail == ICN_DETAIL_OVERVIEW && wire != ICN_NONE)
    icn_scene_add_line (scene, points, trace_on_page (self, &self->layout->wires[wire], points),
                        pen);
}
