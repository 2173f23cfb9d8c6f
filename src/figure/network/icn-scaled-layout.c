#include "figure/network/icn-scaled-layout.h"

#include <string.h>

#include "figure/layout/icn-layout-private.h"

#define MARKS_PIXELS 11      /* between nodes; with few wires, less will do */
#define LOOP_LANE_SLOTS 0.24 /* from the middle of a loop to its channels */
#define MAX_SHOWN_WIRES 7000
#define MAX_REAR 0.4         /* of a wire's length */
#define MAX_MARK_SETBACK 0.3 /* of a wire's length */

static gboolean
is_box (const IcnScaledLayout *self, guint32 node)
{
  return self->layout->nodes[node].half_size.x > 0;
}

IcnPoint
icn_scaled_layout_locate (const IcnScaledLayout *self, guint32 node)
{
  return icn_viewport_to_page (&self->viewport, self->layout->nodes[node].centre);
}

IcnBox
icn_scaled_layout_get_node_box (const IcnScaledLayout *self, guint32 node)
{
  const IcnNode *place = &self->layout->nodes[node];
  const IcnPoint centre = icn_scaled_layout_locate (self, node);

  if (is_box (self, node))
    return icn_box_around (centre, place->half_size.x * self->viewport.scale,
                           place->half_size.y * self->viewport.scale);
  return icn_box_around (centre, self->node_radius, self->node_radius);
}

double
icn_scaled_layout_get_node_rounding (const IcnScaledLayout *self, guint32 node)
{
  const gboolean square =
      self->layout->squared || icn_layout_get_terminal (self->layout, node) == ICN_NONE;

  if (is_box (self, node))
    return fmin (0.14 * self->viewport.scale, 10);
  return square ? self->node_radius * 0.28 : self->node_radius;
}

gboolean
icn_scaled_layout_shows_node (const IcnScaledLayout *self, guint32 node)
{
  return icn_viewport_shows (
      &self->viewport,
      icn_box_grow (
          icn_scaled_layout_get_node_box (self, node),
          (ICN_SHOWN_QUEUE_FLITS + 3 + self->layout->nodes[node].queue.setback) * self->slot + 60));
}

/* Cuts @length off the start of a line. With a negative @step, @points is the end to cut. */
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
trace_on_page (const IcnScaledLayout *self, const IcnWire *wire, IcnPoint *points)
{
  const guint n_points = icn_wires_trace (
      self->layout, wire,
      self->detail == ICN_DETAIL_CLOSE_UP ? ICN_TRACE_CLOSE_UP : ICN_TRACE_PLAIN, points);

  for (guint i = 0; i < n_points; i++)
    points[i] = icn_viewport_to_page (&self->viewport, points[i]);
  return n_points;
}

/* Returns how far before the end of its wire the flits of @channel stop, which keeps them clear of
 * the wires on either side. */
static double
measure_setback (const IcnScaledLayout *self, const IcnWire *wire, guint32 channel, double length)
{
  const gboolean forward = channel == wire->forward;
  const double least = 0.15 * self->slot;

  if (is_box (self, forward ? wire->to : wire->from))
    return least;
  if (self->detail == ICN_DETAIL_CLOSE_UP)
    return (forward ? wire->to_setback : wire->from_setback) * self->slot - self->node_radius;

  const double gap = forward ? wire->to_gap : wire->from_gap;
  const double clear = 1.1 * self->slot / tan (CLAMP (gap, 0.01, G_PI_2)) - self->node_radius;
  return fmax (least, fmin (clear, MAX_MARK_SETBACK * length));
}

/* The same for its start, where marks share a gap with those that arrive by the next wire. */
static double
measure_rear (const IcnScaledLayout *self, const IcnWire *wire, guint32 channel, double length)
{
  const gboolean forward = channel == wire->forward;
  const double gap = forward ? wire->from_gap : wire->to_gap;
  const double clear = self->detail == ICN_DETAIL_CLOSE_UP
                           ? (forward ? wire->from_setback : wire->to_setback) * self->slot
                           : 2.1 * self->slot / tan (CLAMP (gap, 0.01, G_PI_2));

  if (self->layout->squared || self->layout->port_gap > 0)
    return 0;
  return CLAMP (clear - self->node_radius, 0, MAX_REAR * length);
}

static void
add_wire (IcnScaledLayout *self, guint32 index, IcnPoint *points, guint n_points)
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
  for (guint way = 0; way < 2; way++)
    {
      const guint32 channel = way == 0 ? wire->forward : wire->backward;

      if (channel != ICN_NONE)
        g_array_append_val (self->channels, channel);
      shown.rears[way] = measure_rear (self, wire, channel, shown.length);
      shown.fronts[way] = shown.length - measure_setback (self, wire, channel, shown.length);
    }
  g_array_append_vals (self->points, points + first, end - first);
  self->shown_of_wire[index] = self->wires->len;
  g_array_append_val (self->wires, shown);
}

typedef enum
{
  WIRES_CROSSING, /* the page */
  WIRES_ENDING,   /* on it */
} WireChoice;

/* Rejects a plain wire by its ends alone, without tracing it. */
static gboolean
is_out_of_sight (const IcnScaledLayout *self, const IcnWire *wire, WireChoice choice, IcnBox page)
{
  const IcnPoint ends[] = { icn_scaled_layout_locate (self, wire->from),
                            icn_scaled_layout_locate (self, wire->to) };

  if (wire->style != ICN_WIRE_PLAIN)
    return FALSE;
  if (choice == WIRES_ENDING)
    return !icn_box_contains (page, ends[0]) && !icn_box_contains (page, ends[1]);
  return !icn_box_overlaps (
      page, icn_box_grow (icn_box_of_points (ends, 2), fabs (wire->bend) * self->viewport.scale));
}

/* Returns FALSE, with none added, if they are too many. */
static gboolean
add_wires (IcnScaledLayout *self, WireChoice choice)
{
  const IcnBox page = icn_box_grow (icn_viewport_get_page (&self->viewport),
                                    self->slot * (self->layout->n_vcs + 2));
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  for (guint32 w = 0; w < self->layout->n_wires && self->wires->len <= MAX_SHOWN_WIRES; w++)
    {
      if (is_out_of_sight (self, &self->layout->wires[w], choice, page))
        continue;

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
  g_array_set_size (self->channels, 0);
  g_array_set_size (self->points, 0);
  return FALSE;
}

/* Returns a node's radius in the layout's units. Names from a file need room beside their nodes. */
static double
get_node_share (const IcnLayout *layout)
{
  if (layout->port_gap > 0)
    return 0.42;
  return layout->squared ? 0.22 : layout->network->coordinates != NULL ? 0.24 : 0.3;
}

static void
choose_detail (IcnScaledLayout *self, double node_radius)
{
  const IcnLayout *layout = self->layout;
  const double scale = self->viewport.scale;

  if (node_radius == 0 && scale >= icn_scaled_layout_find_close_up_scale (layout) - 1e-9)
    {
      self->detail = ICN_DETAIL_CLOSE_UP;
      self->slot = scale * layout->slot;
      self->node_radius = self->slot * layout->router_slots / 2;
      self->line_width = CLAMP (self->slot * 0.085, 1.2, 3);
      return;
    }
  self->detail = scale >= (layout->n_wires <= ICN_FEW_WIRES ? 1 : MARKS_PIXELS)
                     ? ICN_DETAIL_MARKS
                     : ICN_DETAIL_OVERVIEW;
  self->node_radius =
      node_radius > 0 ? node_radius : CLAMP (scale * get_node_share (layout), 1, 22);
  self->slot = round (CLAMP (scale
                                 * (layout->port_gap > 0 ? 0.4
                                    : layout->squared    ? 0.14
                                                         : 0.2),
                             3, 18));

  /* The more wires meet at a node, the finer they are. */
  const double crowding = fmax (1, layout->n_wires / (2.0 * layout->n_nodes));
  self->line_width = fmax (CLAMP (scale * 0.03, layout->n_wires > ICN_FEW_WIRES / 2 ? 0.7 : 1, 2)
                               / sqrt (crowding),
                           0.6);
}

IcnScaledLayout *
icn_scaled_layout_new (const IcnLayout *layout, const IcnViewport *viewport, double node_radius)
{
  IcnScaledLayout *self = g_new0 (IcnScaledLayout, 1);

  self->layout = layout;
  self->viewport = *viewport;
  self->wires = g_array_new (FALSE, FALSE, sizeof (IcnShownWire));
  self->channels = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->points = g_array_new (FALSE, FALSE, sizeof (IcnPoint));
  self->shown_of_wire = g_new (guint32, layout->n_wires + 1);
  memset (self->shown_of_wire, 0xff, layout->n_wires * sizeof *self->shown_of_wire);
  choose_detail (self, node_radius);
  if (self->detail != ICN_DETAIL_OVERVIEW && !add_wires (self, WIRES_CROSSING)
      && !add_wires (self, WIRES_ENDING))
    self->detail = ICN_DETAIL_OVERVIEW;
  return self;
}

void
icn_scaled_layout_free (IcnScaledLayout *self)
{
  g_array_unref (self->wires);
  g_array_unref (self->channels);
  g_array_unref (self->points);
  g_free (self->shown_of_wire);
  g_free (self);
}

gboolean
icn_scaled_layout_get_track (const IcnScaledLayout *self, guint32 channel, IcnTrack *track)
{
  const guint32 index = self->layout->wire_of_channel[channel];

  if (index == ICN_NONE || self->shown_of_wire[index] == ICN_NONE)
    return FALSE;

  const IcnWire *wire = &self->layout->wires[index];
  const IcnShownWire *shown =
      &g_array_index (self->wires, IcnShownWire, self->shown_of_wire[index]);
  *track = (IcnTrack){
    .points = &g_array_index (self->points, IcnPoint, shown->first_point),
    .n_points = shown->n_points,
    .reversed = channel != wire->forward,
    .two_way = wire->backward != ICN_NONE,
    .keeps_left = wire->style == ICN_WIRE_LOOP && channel != wire->forward,
    .length = shown->length,
    .rear = shown->rears[channel != wire->forward],
    .front = shown->fronts[channel != wire->forward],
  };
  if (wire->style == ICN_WIRE_LOOP && self->detail == ICN_DETAIL_CLOSE_UP)
    {
      track->stub =
          icn_wires_measure_stub (self->layout, wire) * self->viewport.scale - self->node_radius;
      track->turn = G_PI_2 * fabs (wire->bend) * self->viewport.scale * 0.8;
      track->narrowing = LOOP_LANE_SLOTS / (self->layout->n_vcs / 2.0 + ICN_LANE_GAP_SLOTS);
    }
  return TRUE;
}

double
icn_scaled_layout_get_vc_offset (const IcnScaledLayout *self, const IcnTrack *track, double vc)
{
  if (self->detail != ICN_DETAIL_CLOSE_UP)
    return track->two_way ? (track->keeps_left ? -0.5 : 0.5) * (self->slot + self->line_width) : 0;
  return self->slot
         * (vc + 0.5 + (track->two_way ? ICN_LANE_GAP_SLOTS : -0.5 * self->layout->n_vcs));
}

double
icn_scaled_layout_get_channel_offset (const IcnScaledLayout *self, const IcnTrack *track)
{
  return self->detail == ICN_DETAIL_CLOSE_UP
             ? icn_scaled_layout_get_vc_offset (self, track, (self->layout->n_vcs - 1) / 2.0)
             : 0;
}

double
icn_scaled_layout_find_lane_start (const IcnScaledLayout *self, guint32 channel, double across)
{
  const IcnWire *wire = &self->layout->wires[self->layout->wire_of_channel[channel]];
  const double radius = self->node_radius;

  if (self->layout->squared || is_box (self, channel == wire->forward ? wire->from : wire->to))
    return 0;
  return sqrt (fmax (radius * radius - across * across, 0)) - radius;
}

double
icn_scaled_layout_get_arrow_tip (const IcnScaledLayout *self, guint32 channel,
                                 const IcnTrack *track)
{
  return self->detail == ICN_DETAIL_CLOSE_UP && channel < self->layout->network->n_inputs
             ? track->front - (self->layout->n_slots + 0.1) * self->slot
             : track->length;
}

void
icn_scaled_layout_draw_channel (const IcnScaledLayout *self, guint32 channel, const IcnPen *pen,
                                IcnScene *scene)
{
  const guint32 wire = self->layout->wire_of_channel[channel];
  IcnPoint points[ICN_MAX_WIRE_POINTS];
  IcnTrack track;

  if (icn_scaled_layout_get_track (self, channel, &track))
    icn_track_draw (&track, 0, track.length, icn_scaled_layout_get_channel_offset (self, &track),
                    pen, scene);
  else if (self->detail == ICN_DETAIL_OVERVIEW && wire != ICN_NONE)
    icn_scene_add_line (scene, points, trace_on_page (self, &self->layout->wires[wire], points),
                        pen);
}
