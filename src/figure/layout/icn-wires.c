/* The course of each wire, and how large buffers can be drawn along it. */
#include <stdlib.h>

#include "figure/layout/icn-layout-private.h"

#define ARC_SEGMENTS 16
#define TURN_SEGMENTS 8
#define CLEARANCE 0.42         /* between a wire and the centre of a node that it passes */
#define MAX_BEND_TESTS 1000000 /* of wires against nodes; past it, wires run straight */
#define FLAT_LOOP_BEND 0.5
#define LOOP_BEND 0.3
#define ARROW_SLOTS 1.4 /* before a buffer */
#define LEAST_ANGLE 0.25

static guint
trace_arc (IcnPoint from, IcnPoint to, double bend, IcnPoint *points)
{
  const IcnPoint side = icn_point_right (icn_point_direction (from, to));
  const guint n_segments = bend == 0 ? 1 : ARC_SEGMENTS;

  for (guint i = 0; i <= n_segments; i++)
    {
      const double share = (double) i / n_segments;

      points[i] =
          icn_point_move (icn_point_mix (from, to, share), side, 4 * bend * share * (1 - share));
    }
  return n_segments + 1;
}

static guint
trace_loop (IcnPoint from, IcnPoint to, double bend, double stub, IcnPoint *points)
{
  const IcnPoint along = icn_point_direction (from, to);
  const IcnPoint side = icn_point_right (along);
  guint n_points = 0;

  points[n_points++] = from;
  for (int end = -1; end <= 1; end += 2)
    {
      const IcnPoint centre =
          icn_point_move (icn_point_move (end < 0 ? from : to, along, end * stub), side, bend / 2);

      for (guint i = 0; i <= TURN_SEGMENTS; i++)
        {
          const double angle = G_PI * i / TURN_SEGMENTS;

          points[n_points++] =
              icn_point_move (icn_point_move (centre, side, end * cos (angle) * bend / 2), along,
                              end * sin (angle) * fabs (bend) / 2);
        }
    }
  points[n_points++] = to;
  return n_points;
}

static guint
trace_ported (const IcnLayout *self, const IcnWire *wire, IcnTraceMode mode, IcnPoint *points)
{
  const IcnPoint from = icn_point_move (self->nodes[wire->from].centre, wire->from_port, 1);
  const IcnPoint to = icn_point_move (self->nodes[wire->to].centre, wire->to_port, 1);
  const double buffer = mode == ICN_TRACE_CLOSE_UP ? (self->n_slots + ARROW_SLOTS) * self->slot : 0;
  const double from_stub = wire->from < self->network->n_routers ? 0.3 : 0.7;
  guint n_points = 0;

  points[n_points++] = from;
  if (fabs ((to.x - from.x) * wire->axis.y - (to.y - from.y) * wire->axis.x) > 1e-6)
    {
      points[n_points++] = icn_point_move (
          from, wire->axis, fmax (from_stub, wire->backward != ICN_NONE ? buffer : 0));
      points[n_points++] = icn_point_move (to, wire->axis, -fmax (0.5, buffer));
    }
  points[n_points++] = to;
  return n_points;
}

guint
icn_wires_trace (const IcnLayout *self, const IcnWire *wire, IcnTraceMode mode,
                 IcnPoint points[ICN_MAX_WIRE_POINTS])
{
  const IcnNode *from = &self->nodes[wire->from];
  const IcnNode *to = &self->nodes[wire->to];

  if (wire->style == ICN_WIRE_PORTED)
    return trace_ported (self, wire, mode, points);
  if (wire->style == ICN_WIRE_PLAIN)
    return trace_arc (from->centre, to->centre, wire->bend, points);
  /* Without buffers to clear, a loop hugs its own row, which shows whose it is. */
  if (mode == ICN_TRACE_PLAIN)
    return trace_loop (from->centre, to->centre, wire->bend * (self->squared ? 0.64 : 1), 0.32,
                       points);
  return trace_loop (from->centre, to->centre, wire->bend,
                     ((double) fmaxf (from->setback, to->setback) + self->n_slots + ARROW_SLOTS)
                         * self->slot,
                     points);
}

/* Returns how near @wire comes to a node that is not one of its ends, up to CLEARANCE. */
static double
measure_clearance (const IcnLayout *self, const IcnWire *wire)
{
  IcnPoint points[ICN_MAX_WIRE_POINTS];
  const guint n_points = icn_wires_trace (self, wire, ICN_TRACE_PLAIN, points);
  const IcnBox near = icn_box_grow (icn_box_of_points (points, n_points), CLEARANCE);
  double clearance = CLEARANCE;

  for (guint32 node = 0; node < self->n_nodes; node++)
    if (icn_box_contains (near, self->nodes[node].centre) && node != wire->from && node != wire->to)
      for (guint i = 1; i < n_points; i++)
        clearance = fmin (clearance, icn_point_distance_to_segment (self->nodes[node].centre,
                                                                    points[i - 1], points[i]));
  return clearance;
}

/* Takes the slightest bend that clears every node, or else the one that comes nearest to it.
 * Bending towards @middle is tried first, which keeps a circle's chords inside it. */
static void
bend_round_nodes (const IcnLayout *self, IcnWire *wire, IcnPoint middle)
{
  static const double bends[] = { 0.15, 0.3, 0.45, 0.6, 0.8, 1, 1.3, 1.7, 2.2, 3 };
  const IcnPoint from = self->nodes[wire->from].centre;
  const IcnPoint side = icn_point_right (icn_point_direction (from, self->nodes[wire->to].centre));
  const double inwards = (middle.x - from.x) * side.x + (middle.y - from.y) * side.y >= 0 ? 1 : -1;
  double best = measure_clearance (self, wire);
  IcnWire trial = *wire;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (bends) && best < CLEARANCE; i++)
    {
      trial.bend = bends[i / 2] * (i % 2 == 0 ? inwards : -inwards);

      const double clearance = measure_clearance (self, &trial);
      if (clearance > best + 0.01)
        {
          best = clearance;
          wire->bend = trial.bend;
        }
    }
}

static IcnBox
find_node_bounds (const IcnLayout *self)
{
  IcnBox bounds = ICN_EMPTY_BOX;

  for (guint node = 0; node < self->n_nodes; node++)
    bounds = icn_box_join (bounds,
                           icn_box_around (self->nodes[node].centre, self->nodes[node].half_size.x,
                                           self->nodes[node].half_size.y));
  return bounds;
}

/* Returns how many wires before @index join the same two routers. */
static guint
count_parallel_wires (const IcnLayout *self, guint index)
{
  const IcnNetwork *network = self->network;
  const IcnWire *wire = &self->wires[index];
  const IcnRouter *router = &network->routers[wire->to];
  guint count = 0;

  for (guint port = 0; port < router->n_inputs; port++)
    {
      const IcnChannel *channel = &network->channels[router->first_input + port];

      count += channel->from == wire->from && channel->link < index;
    }
  for (guint port = 0; port < router->n_outputs && network->has_one_way_links; port++)
    {
      const IcnChannel *channel =
          &network->channels[icn_network_get_output (network, wire->to, port)];

      count += channel->to == wire->from && channel->link < index
               && network->links[channel->link].backward == ICN_NONE;
    }
  return count;
}

void
icn_wires_bend (IcnLayout *self)
{
  const gboolean few = (guint64) self->n_wires * self->n_nodes <= MAX_BEND_TESTS;
  const IcnPoint middle = icn_box_centre (find_node_bounds (self));

  for (guint w = 0; w < self->n_wires; w++)
    {
      IcnWire *wire = &self->wires[w];

      if (wire->style == ICN_WIRE_LOOP)
        wire->bend = self->squared ? FLAT_LOOP_BEND : LOOP_BEND;
      if (wire->style != ICN_WIRE_PLAIN)
        continue;

      const guint rank = few && w < self->network->n_links ? count_parallel_wires (self, w) : 0;
      const guint fan = (rank + 1) / 2;
      wire->bend = 0.22 * fan * ((rank % 2 == 1) == (wire->from < wire->to) ? 1 : -1);
      if (few && rank == 0)
        bend_round_nodes (self, wire, middle);
    }
}

/* The direction in which a wire leaves a node. */
typedef struct
{
  guint32 node;
  float angle;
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

/* Of equal gaps the one that faces away from the middle of the drawing is taken. Returns the
 * narrowest gap. */
static double
find_gaps (IcnNode *node, const Spoke *spokes, guint n_spokes, IcnPoint middle)
{
  const IcnPoint outwards = { node->centre.x >= middle.x - 1e-6 ? 1 : -1,
                              node->centre.y > middle.y + 1e-6 ? 1 : -1 };
  double widest[2] = { -1, -1 };
  double narrowest = G_PI;

  node->free_angle = (float) G_PI;
  node->label_angle = (float) G_PI_2;
  for (guint i = 0; i < n_spokes; i++)
    {
      const double gap =
          (i + 1 < n_spokes ? spokes[i + 1].angle : spokes[0].angle + 2 * G_PI) - spokes[i].angle;
      const double angle = spokes[i].angle + gap / 2;
      const double score = gap + 0.01 * (cos (angle) * outwards.x + sin (angle) * outwards.y);

      narrowest = fmin (narrowest, gap);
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
  return narrowest;
}

/* Buffers stand back from a router until those of neighbouring wires no longer overlap. */
static void
measure_nodes (IcnLayout *self)
{
  const double half_width =
      self->network->has_one_way_links ? self->n_vcs / 2.0 : self->n_vcs * 0.75;
  const IcnPoint middle = icn_box_centre (find_node_bounds (self));
  const gsize n_spokes = 2 * (gsize) self->n_wires;
  g_autofree Spoke *spokes = g_new (Spoke, n_spokes + 1);
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  for (gsize w = 0; w < self->n_wires; w++)
    {
      const guint last = icn_wires_trace (self, &self->wires[w], ICN_TRACE_PLAIN, points) - 1;

      spokes[2 * w] = (Spoke){ self->wires[w].from, (float) atan2 (points[1].y - points[0].y,
                                                                   points[1].x - points[0].x) };
      spokes[2 * w + 1] =
          (Spoke){ self->wires[w].to, (float) atan2 (points[last - 1].y - points[last].y,
                                                     points[last - 1].x - points[last].x) };
    }
  qsort (spokes, n_spokes, sizeof *spokes, compare_spokes);
  for (guint32 node = 0, end = 0; node < self->n_nodes; node++)
    {
      const guint first = end;

      while (end < n_spokes && spokes[end].node == node)
        end++;

      const double gap =
          fmax (find_gaps (&self->nodes[node], spokes + first, end - first, middle), LEAST_ANGLE);
      self->nodes[node].setback =
          (float) fmax (self->router_slots / 2 + 0.15, half_width / tan (gap / 2));
    }
}

/* Returns the largest slot at which the buffers of @wire fit along it. */
static double
fit_slot (const IcnLayout *self, const IcnWire *wire)
{
  const IcnNode *from = &self->nodes[wire->from];
  const IcnNode *to = &self->nodes[wire->to];
  const double n_ways = wire->backward == ICN_NONE ? 1 : 2;

  if (wire->style == ICN_WIRE_PORTED)
    return fmin (1 / (n_ways * self->n_vcs + 0.8),
                 (n_ways == 2 ? 0.38 : 0.5) * self->port_gap / (self->n_slots + ARROW_SLOTS));
  /* On a flat grid, a loop passes between the two buffers of each link that it crosses. */
  if (wire->style == ICN_WIRE_LOOP)
    return self->squared ? 1 / (self->router_slots + 2 * self->n_slots + self->n_vcs + 1.2)
                         : wire->bend / (self->router_slots / 2 + self->n_vcs * 0.6);

  const double length = fmax (icn_point_distance (from->centre, to->centre), 0.7);
  return length
         / (fmaxf (from->setback, to->setback) + self->router_slots / 2 + self->n_slots
            + 2.5 * ARROW_SLOTS);
}

void
icn_wires_measure (IcnLayout *self)
{
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  self->router_slots = self->port_gap > 0 ? 2 : fmax (3.2, 2.0 * self->n_vcs + 1);
  measure_nodes (self);
  self->slot = (self->port_gap > 0 ? 0.84 : 0.6) / self->router_slots;
  for (guint w = 0; w < self->n_wires; w++)
    self->slot = fmin (self->slot, fit_slot (self, &self->wires[w]));

  self->bounds = find_node_bounds (self);
  for (guint w = 0; w < self->n_wires; w++)
    if (self->wires[w].bend != 0)
      self->bounds = icn_box_join (
          self->bounds, icn_box_of_points (points, icn_wires_trace (self, &self->wires[w],
                                                                    ICN_TRACE_PLAIN, points)));
}
