#include "figure/network/icn-label-place.h"

#include "engine/network/icn-grid.h"
#include "figure/network/icn-flit-position.h"

#define N_DIRECTIONS 16
#define N_ARRIVALS 3 /* the flits of each input that a name keeps clear of */
#define GAP_PIXELS 2
#define LEADER_PIXELS 20
#define MAX_TESTED_POINTS 4000 /* of wires; with more, labels ignore the wires */

/* The cost of each flaw in a position. Turning one radian from the preferred side costs 1. */
#define QUEUE_COST 4
#define ARRIVAL_COST 7
#define CROWDING_COST 2
#define DOUBT_COST 30 /* it is equally close to another node; a leader line halves this */
#define WIRE_COST 8
#define LEADER_COST 12

/* Returns the box that just touches a circle about @centre, on the side that @way points to. */
static IcnBox
stand_beside (IcnPoint centre, double radius, IcnPoint way, IcnPoint half_size)
{
  const IcnPoint touch = icn_point_move (centre, way, radius);
  const IcnPoint middle = { touch.x + half_size.x * CLAMP (2 * way.x, -1, 1),
                            touch.y + half_size.y * CLAMP (2 * way.y, -1, 1) };

  return icn_box_around (middle, half_size.x, half_size.y);
}

static gboolean
crosses (IcnPoint from, IcnPoint to, IcnBox box)
{
  if (MAX (from.x, to.x) < box.left || MIN (from.x, to.x) > box.right
      || MAX (from.y, to.y) < box.top || MIN (from.y, to.y) > box.bottom)
    return FALSE;

  const IcnPoint normal = icn_point_right (icn_point_direction (from, to));
  return 2 * fabs (icn_point_dot (icn_point_move (icn_box_centre (box), from, -1), normal))
         <= fabs (normal.x) * (box.right - box.left) + fabs (normal.y) * (box.bottom - box.top);
}

static guint
count_wires (const IcnScaledLayout *scaled, IcnBox box)
{
  guint count = 0;

  for (guint i = 0; i < scaled->wires->len && scaled->points->len <= MAX_TESTED_POINTS; i++)
    {
      const IcnShownWire *wire = &g_array_index (scaled->wires, IcnShownWire, i);
      const IcnPoint *points = &g_array_index (scaled->points, IcnPoint, wire->first_point);
      guint k = 1;

      while (k < wire->n_points && !crosses (points[k - 1], points[k], box))
        k++;
      count += k < wire->n_points;
    }
  return count;
}

/* Returns what the nodes and labels near @box cost: INFINITY if one is in the way. */
static double
weigh_neighbours (const GArray *taken, IcnBox own, IcnBox box, double node_cost)
{
  const IcnBox near = icn_box_grow (box, 3 * GAP_PIXELS);
  double cost = 0;

  for (guint i = 0; i < taken->len; i++)
    {
      const IcnBox other = g_array_index (taken, IcnBox, i);

      if (!icn_box_overlaps (other, near) || (other.left == own.left && other.top == own.top))
        continue;
      if (icn_box_overlaps (other, box))
        return INFINITY;

      const gboolean is_node = fabs ((other.bottom - other.top) - (own.bottom - own.top)) < 1e-6;
      cost += is_node ? node_cost : CROWDING_COST;
    }
  return cost;
}

static IcnBox
find_queue_box (const IcnScaledLayout *scaled, guint32 node)
{
  const guint32 terminal = icn_layout_get_terminal (scaled->layout, node);
  const IcnPoint ends[] = {
    icn_flit_position_locate_in_queue (scaled, terminal, 0).point,
    icn_flit_position_locate_in_queue (scaled, terminal, ICN_SHOWN_QUEUE_FLITS).point
  };

  return icn_box_grow (icn_box_of_points (ends, G_N_ELEMENTS (ends)), scaled->slot / 2);
}

static gboolean
covers_arrivals (const IcnScaledLayout *scaled, guint32 channel, IcnBox box)
{
  const IcnBox near = icn_box_grow (box, scaled->slot / 2);
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, channel, &track))
    return FALSE;

  const double across = icn_scaled_layout_get_vc_offset (scaled, &track, scaled->layout->n_vcs - 1);
  for (guint rank = 0; rank < N_ARRIVALS; rank++)
    if (icn_box_contains (near, icn_track_locate (&track, track.front - (rank + 0.5) * scaled->slot,
                                                  across, NULL)))
      return TRUE;
  return FALSE;
}

/* Returns on how many channels to and from @node the waiting flits would cover @box. */
static guint
count_arrivals (const IcnScaledLayout *scaled, guint32 node, IcnBox box)
{
  const IcnNetwork *network = scaled->layout->network;
  guint count = 0;

  if (!network->direct)
    return 0;
  for (guint port = 0; port < network->routers[node].n_inputs; port++)
    count += covers_arrivals (scaled, network->routers[node].first_input + port, box);
  for (guint port = 0; port < network->routers[node].n_outputs; port++)
    count += covers_arrivals (scaled, icn_network_get_output (network, node, port), box);
  return count;
}

gboolean
icn_label_place_is_lined_up (const IcnLayout *layout)
{
  const IcnNetwork *network = layout->network;

  return layout->choice == ICN_LAYOUT_AUTO
         && (layout->port_gap > 0 || network->form == ICN_FORM_CIRCLE
             || icn_layout_is_large_shuffle (layout) || network->form == ICN_FORM_STAR
             || (network->form == ICN_FORM_GRID && network->grid->n_dimensions == 1));
}

/* Along a row or round a circle, all the names stand on the outside, and beyond the queues. */
static IcnBox
line_up (const IcnScaledLayout *scaled, guint32 node, IcnPoint half_size)
{
  const IcnLayout *layout = scaled->layout;
  const IcnPoint way =
      layout->squared ? (IcnPoint){ 0, 1 } : icn_point_at_angle (layout->nodes[node].free_angle);
  const gboolean sends =
      node == icn_layout_get_source_node (layout, icn_layout_get_terminal (layout, node));
  const double queue_slots = layout->squared                                   ? 1.2
                             : !sends || scaled->detail == ICN_DETAIL_CLOSE_UP ? 0
                                                                               : 2.4;

  return stand_beside (icn_scaled_layout_locate (scaled, node),
                       scaled->node_radius + GAP_PIXELS + queue_slots * scaled->slot, way,
                       half_size);
}

static gboolean
is_on_page (const IcnScaledLayout *scaled, IcnBox box)
{
  return box.left >= 0 && box.top >= 0 && box.right <= scaled->viewport.width
         && box.bottom <= scaled->viewport.height;
}

/* On a flat grid a name is equally near to four nodes, so all names use the same corner. */
static gboolean
find_corner_place (const IcnScaledLayout *scaled, IcnBox own, IcnPoint half_size,
                   const GArray *taken, IcnLabelPlace *place)
{
  const double left = icn_box_centre (own).x + GAP_PIXELS;

  *place = (IcnLabelPlace){ .box = { left, own.bottom + 1, left + 2 * half_size.x,
                                     own.bottom + 1 + 2 * half_size.y } };
  return 2 * half_size.x + 2 * GAP_PIXELS < scaled->viewport.scale
         && is_on_page (scaled, place->box)
         && isfinite (weigh_neighbours (taken, own, place->box, 0));
}

gboolean
icn_label_place_find (const IcnScaledLayout *scaled, guint32 node, IcnPoint half_size,
                      const GArray *taken, IcnLabelPlace *place)
{
  const IcnLayout *layout = scaled->layout;
  const IcnBox own = icn_scaled_layout_get_node_box (scaled, node);
  const IcnBox queue = find_queue_box (scaled, node);
  const double preferred = layout->nodes[node].label_angle;
  double least = INFINITY;

  if (icn_label_place_is_lined_up (layout) && (node > 0 || layout->network->form != ICN_FORM_STAR))
    {
      *place = (IcnLabelPlace){ .box = line_up (scaled, node, half_size) };
      if (is_on_page (scaled, place->box)
          && isfinite (weigh_neighbours (taken, own, place->box, 0)))
        return TRUE;
    }
  else if (layout->squared)
    return find_corner_place (scaled, own, half_size, taken, place);
  for (guint i = 0; i < 2 * N_DIRECTIONS; i++)
    {
      const double angle = 2 * G_PI * i / N_DIRECTIONS;
      const IcnPoint way = icn_point_at_angle (angle);
      const gboolean far = i >= N_DIRECTIONS;
      const double radius =
          scaled->node_radius / (layout->squared ? fmax (fabs (way.x), fabs (way.y)) : 1)
          + (far ? fmax (LEADER_PIXELS, 2.2 * scaled->slot) : GAP_PIXELS);
      const IcnBox trial = stand_beside (icn_box_centre (own), radius, way, half_size);
      double cost = fabs (remainder (angle - preferred, 2 * G_PI)) + (far ? LEADER_COST : 0);

      if (icn_box_overlaps (queue, trial))
        cost += QUEUE_COST;
      if (!is_on_page (scaled, trial))
        continue;
      if (cost < least)
        cost += weigh_neighbours (taken, own, trial, far ? DOUBT_COST / 2.0 : DOUBT_COST);
      if (cost < least)
        cost += ARRIVAL_COST * count_arrivals (scaled, node, trial);
      if (cost < least)
        cost += WIRE_COST * count_wires (scaled, trial);
      if (cost < least)
        {
          least = cost;
          *place =
              (IcnLabelPlace){ trial,
                               far,
                               { icn_point_move (icn_box_centre (own), way, scaled->node_radius),
                                 icn_point_move (icn_box_centre (own), way, radius) } };
        }
    }
  return isfinite (least);
}
