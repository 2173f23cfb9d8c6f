/* Measures the space round each node and along each wire, and how large buffers can be drawn. */
#include <stdlib.h>

#include "figure/layout/icn-layout-private.h"

#define LEAST_ANGLE 0.12
#define LOOP_PASSAGE_SLOTS 2.3 /* for a loop and the arrowheads on either side of it */

/* The direction in which a wire leaves a node. */
typedef struct
{
  guint32 node;
  float angle;
  float *setback, *gap; /* of that end of the wire */
} Spoke;

static int
compare_spokes (const void *a, const void *b)
{
  const Spoke *first = a;
  const Spoke *second = b;

  return first->node != second->node
             ? (first->node > second->node) - (first->node < second->node)
             : (first->angle > second->angle) - (first->angle < second->angle);
}

/* Returns the angle from spoke @index of a node to its next. */
static double
measure_gap (const Spoke *spokes, guint n_spokes, guint index)
{
  return (index + 1 < n_spokes ? spokes[index + 1].angle : spokes[0].angle + 2 * G_PI)
         - spokes[index].angle;
}

/* Among equal gaps, the one that faces away from the middle of the drawing is chosen. */
static void
find_gaps (IcnNode *node, const Spoke *spokes, guint n_spokes, IcnPoint middle)
{
  const IcnPoint outwards = { node->centre.x >= middle.x - 1e-6 ? 1 : -1,
                              node->centre.y > middle.y + 1e-6 ? 1 : -1 };
  double widest[2] = { -1, -1 };

  node->free_angle = (float) G_PI;
  node->label_angle = (float) G_PI_2;
  for (guint i = 0; i < n_spokes; i++)
    {
      const double gap = measure_gap (spokes, n_spokes, i);
      const double angle = spokes[i].angle + gap / 2;
      const double score = gap + 0.01 * (cos (angle) * outwards.x + sin (angle) * outwards.y);

      if (score > widest[0])
        {
          widest[1] = widest[0];
          node->label_angle = node->free_angle;
          widest[0] = score;
          node->free_angle = (float) angle;
        }
      else if (score > widest[1])
        {
          widest[1] = score;
          node->label_angle = (float) angle;
        }
    }
  if (widest[0] > 2 * widest[1] && widest[0] > G_PI)
    node->label_angle = (float) (node->free_angle + widest[0] / 4);
}

/* Buffers move back from a router until those of neighbouring wires do not overlap. */
static void
set_back (const IcnLayout *self, const Spoke *spokes, guint n_spokes)
{
  const double half_width =
      self->network->has_one_way_links ? self->n_vcs / 2.0 : self->n_vcs * 0.75 + 0.1;

  for (guint i = 0; i < n_spokes; i++)
    {
      const double gap = fmin (measure_gap (spokes, n_spokes, i),
                               measure_gap (spokes, n_spokes, (i + n_spokes - 1) % n_spokes));

      *spokes[i].gap = (float) gap;
      *spokes[i].setback = (float) fmax (self->router_slots / 2 + 0.15,
                                         half_width / tan (CLAMP (gap, LEAST_ANGLE, G_PI_2) / 2));
    }
}

static float
measure_angle (IcnPoint from, IcnPoint to)
{
  return (float) atan2 (to.y - from.y, to.x - from.x);
}

static void
measure_nodes (IcnLayout *self)
{
  const IcnPoint middle = icn_box_centre (icn_layout_find_node_bounds (self));
  const gsize n_spokes = 2 * (gsize) self->n_wires;
  g_autofree Spoke *spokes = g_new (Spoke, n_spokes + 1);
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  for (gsize w = 0; w < self->n_wires; w++)
    {
      IcnWire *wire = &self->wires[w];
      const guint last = icn_wires_trace (self, wire, ICN_TRACE_PLAIN, points) - 1;

      spokes[2 * w] = (Spoke){ wire->from, measure_angle (points[0], points[1]),
                               &wire->from_setback, &wire->from_gap };
      spokes[2 * w + 1] = (Spoke){ wire->to, measure_angle (points[last], points[last - 1]),
                                   &wire->to_setback, &wire->to_gap };
    }
  qsort (spokes, n_spokes, sizeof *spokes, compare_spokes);
  for (guint32 node = 0, end = 0; node < self->n_nodes; node++)
    {
      const guint first = end;

      while (end < n_spokes && spokes[end].node == node)
        end++;
      find_gaps (&self->nodes[node], spokes + first, end - first, middle);
      /* The leaves of a tree stand too close for their queues to lean. */
      if (end - first == 1 && node > 0 && self->network->form == ICN_FORM_TREE
          && self->choice == ICN_LAYOUT_AUTO)
        self->nodes[node].free_angle = (float) G_PI_2;
      self->nodes[node].queue = (IcnSpur){ self->nodes[node].free_angle, 0 };
      self->nodes[node].exit = (IcnSpur){ self->nodes[node].label_angle, 0 };
      set_back (self, spokes + first, end - first);
    }
}

/* Returns the largest slot at which the buffers of @wire fit along it. */
static double
fit_slot (const IcnLayout *self, const IcnWire *wire)
{
  const IcnNode *from = &self->nodes[wire->from];
  const IcnNode *to = &self->nodes[wire->to];
  const double setback = fmaxf (wire->from_setback, wire->to_setback);
  const double n_ways = wire->backward == ICN_NONE ? 1 : 2;

  if (wire->style == ICN_WIRE_PORTED)
    return fmin (1 / (n_ways * self->n_vcs + 0.8),
                 (n_ways == 2 ? 0.35 : 0.5) * self->port_gap / (self->n_slots + ICN_ARROW_SLOTS));
  /* On a flat grid, a loop passes between the two buffers of each link that it crosses. */
  if (wire->style == ICN_WIRE_LOOP)
    return self->squared ? 1 / (2 * (setback + self->n_slots) + LOOP_PASSAGE_SLOTS)
                         : wire->bend / (self->router_slots / 2 + 0.8);

  const double length = fmax (icn_point_distance (from->centre, to->centre), 0.7);
  const double for_arrow =
      setback + self->router_slots / 2 + (self->squared ? 2.5 : 1.6) * ICN_ARROW_SLOTS;
  const double for_flits = self->n_link_flits > 0 ? (double) wire->from_setback + wire->to_setback
                                                        + self->n_link_flits + 0.3
                                                  : 0;
  return length / (self->n_slots + fmax (for_arrow, for_flits));
}

/* An overview bends even the wires that are too many to be bent one by one. */
static IcnBox
find_wire_bounds (const IcnLayout *self, const IcnWire *wire)
{
  const IcnPoint from = self->nodes[wire->from].centre;
  const IcnPoint to = self->nodes[wire->to].centre;
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  if (wire->bend != 0)
    return icn_box_of_points (points, icn_wires_trace (self, wire, ICN_TRACE_PLAIN, points));
  if (self->n_wires <= ICN_MAX_BENT_WIRES)
    return ICN_EMPTY_BOX;
  return icn_box_around (icn_point_move (icn_point_mix (from, to, 0.5),
                                         icn_point_right (icn_point_move (to, from, -1)),
                                         icn_bends_estimate (self, wire)),
                         0, 0);
}

void
icn_room_measure (IcnLayout *self)
{
  self->router_slots = self->port_gap > 0 ? 2 : fmax (3.2, 2.0 * self->n_vcs + 0.6);
  measure_nodes (self);
  self->slot = (self->port_gap > 0 ? 0.84 : 0.6) / self->router_slots;
  for (guint w = 0; w < self->n_wires; w++)
    self->slot = fmin (self->slot, fit_slot (self, &self->wires[w]));
  icn_crowding_relieve (self);

  self->bounds = icn_layout_find_node_bounds (self);
  for (guint w = 0; w < self->n_wires; w++)
    self->bounds = icn_box_join (self->bounds, find_wire_bounds (self, &self->wires[w]));
}
