/* Chooses which wires are arcs: parallel ones, and those too close to a node or another wire. */
#include "figure/layout/icn-layout-private.h"

#define MAX_BEND_TESTS 1000000 /* of wires against nodes; beyond it, bends are estimated */
#define BEND_COST 0.08         /* the clearance that a bend of 1 must gain */
#define MAX_BEND_SHARE 0.45    /* of a wire's length */
#define CLEARING_SLOPE 0.55    /* at which a wire misses a node 1 from its end */
#define MAX_PARTED_WIRES 400
#define WIDE_GAP 0.2  /* in radians: between two wires at a node, enough to tell them apart */
#define GAP_WORTH 0.9 /* the clearance that one radian of gap is worth */
#define GRAZING 0.38  /* a wire that is nearer to a node's centre seems to end there */
#define GRAZING_COST 4
#define PARALLEL_BEND 0.22
#define LOOP_BEND 0.41 /* half way to the next layer */

typedef enum
{
  PASS_CLEARING, /* wires avoid nodes */
  PASS_PARTING,  /* and then each other, once their paths are known */
} Pass;

/* Returns how near @wire comes to a node that is not one of its ends, up to ICN_WIRE_CLEARANCE. */
static double
measure_clearance (const IcnLayout *self, const IcnWire *wire)
{
  IcnPoint points[ICN_MAX_WIRE_POINTS];
  const guint n_points = icn_wires_trace (self, wire, ICN_TRACE_PLAIN, points);
  const IcnBox near = icn_box_grow (icn_box_of_points (points, n_points), ICN_WIRE_CLEARANCE);
  double clearance = ICN_WIRE_CLEARANCE;

  for (guint32 node = 0; node < self->n_nodes; node++)
    if (icn_box_contains (near, self->nodes[node].centre) && node != wire->from && node != wire->to)
      for (guint i = 1; i < n_points; i++)
        clearance = fmin (clearance, icn_point_distance_to_segment (self->nodes[node].centre,
                                                                    points[i - 1], points[i]));
  return clearance;
}

/* Returns the direction in which @wire, if it is plain, leaves its end @node. */
static double
measure_angle (const IcnLayout *self, const IcnWire *wire, guint32 node)
{
  const IcnPoint here = self->nodes[node].centre;
  const IcnPoint there = self->nodes[node == wire->from ? wire->to : wire->from].centre;
  const double turn = atan2 (4 * wire->bend, icn_point_distance (here, there));

  return atan2 (there.y - here.y, there.x - here.x) + (node == wire->from ? turn : -turn);
}

/* Returns the least angle between @trial, in the place of @wire, and another wire at either of its
 * ends, up to WIDE_GAP. */
static double
measure_gap (const IcnLayout *self, const IcnWire *wire, const IcnWire *trial)
{
  const guint32 ends[] = { wire->from, wire->to };
  double gap = WIDE_GAP;

  for (const IcnWire *other = self->wires; other < self->wires + self->n_wires; other++)
    for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
      if (other != wire && (other->from == ends[i] || other->to == ends[i]))
        gap = fmin (gap, fabs (remainder (measure_angle (self, other, ends[i])
                                              - measure_angle (self, trial, ends[i]),
                                          2 * G_PI)));
  return gap;
}

static double
score_bend (const IcnLayout *self, const IcnWire *wire, double bend, Pass pass)
{
  IcnWire trial = *wire;

  trial.bend = bend;

  const double clearance = measure_clearance (self, &trial);
  return clearance - GRAZING_COST * fmax (GRAZING - clearance, 0) - BEND_COST * fabs (bend)
         - (pass == PASS_PARTING ? GAP_WORTH * (WIDE_GAP - measure_gap (self, wire, &trial)) : 0);
}

/* Takes the bend that gains the most clearance for its height. Bending towards @middle is tried
 * first, which keeps a circle's chords inside it. */
static void
bend_round_nodes (const IcnLayout *self, IcnWire *wire, IcnPoint middle, Pass pass)
{
  static const double bends[] = { 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1.2, 1.5, 2, 3 };
  const IcnPoint from = self->nodes[wire->from].centre;
  const IcnPoint to = self->nodes[wire->to].centre;
  const IcnPoint side = icn_point_right (icn_point_direction (from, to));
  const double inwards = icn_point_dot (icn_point_move (middle, from, -1), side) >= 0 ? 1 : -1;
  double best = score_bend (self, wire, 0, pass);

  wire->bend = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (bends); i++)
    {
      const double height = bends[i / 2];

      if (best >= ICN_WIRE_CLEARANCE - BEND_COST * height
          || height > MAX_BEND_SHARE * icn_point_distance (from, to))
        break;

      const double bend = height * (i % 2 == 0 ? inwards : -inwards);
      const double score = score_bend (self, wire, bend, pass);
      if (score > best + 1e-6)
        {
          best = score;
          wire->bend = bend;
        }
    }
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

double
icn_bends_estimate (const IcnLayout *self, const IcnWire *wire)
{
  const IcnNetwork *network = self->network;
  const IcnPoint from = self->nodes[wire->from].home;
  const IcnPoint to = self->nodes[wire->to].home;
  const double length = icn_point_distance (from, to);

  if (self->choice != ICN_LAYOUT_AUTO || length < 1.5)
    return 0;
  if (wire->arched)
    return wire->bend / length;
  if (network->form == ICN_FORM_CIRCLE || network->form == ICN_FORM_DE_BRUIJN
      || network->form == ICN_FORM_SHUFFLE_EXCHANGE)
    {
      /* The circle's own curve does part of the work. Its middle is the origin. */
      const IcnPoint side = icn_point_right (icn_point_direction (from, to));
      const double slope = CLEARING_SLOPE - (length - 1) / (2 * hypot (from.x, from.y));

      return copysign (fmax (slope, 0) / 4, -icn_point_dot (from, side));
    }
  if (network->form == ICN_FORM_GRID && icn_textbook_rank_dimension (self, wire) >= 3)
    return CLEARING_SLOPE / 4;
  return network->form == ICN_FORM_CCC ? CLEARING_SLOPE / 6 : 0;
}

void
icn_bends_choose (IcnLayout *self)
{
  const gboolean few = (guint64) self->n_wires * self->n_nodes <= MAX_BEND_TESTS;
  const IcnPoint middle = icn_box_centre (icn_layout_find_node_bounds (self));

  for (guint w = 0; w < self->n_wires; w++)
    {
      IcnWire *wire = &self->wires[w];

      if (wire->style == ICN_WIRE_LOOP && !wire->arched)
        wire->bend = self->squared ? ICN_FLAT_LOOP_BEND : LOOP_BEND;
      if (wire->style != ICN_WIRE_PLAIN || wire->arched)
        continue;

      const guint rank = few && w < self->network->n_links ? count_parallel_wires (self, w) : 0;
      const guint fan = (rank + 1) / 2;
      wire->bend = PARALLEL_BEND * fan * ((rank % 2 == 1) == (wire->from < wire->to) ? 1 : -1);
      if (few && rank == 0)
        bend_round_nodes (self, wire, middle, PASS_CLEARING);
      else if (!few && self->n_wires <= ICN_MAX_BENT_WIRES)
        wire->bend =
            icn_bends_estimate (self, wire)
            * icn_point_distance (self->nodes[wire->from].centre, self->nodes[wire->to].centre);
    }

  /* A textbook figure keeps its symmetry, however close its wires run. */
  if (!few || self->n_wires > MAX_PARTED_WIRES || self->host_pitch > 0
      || (self->choice == ICN_LAYOUT_AUTO && self->network->form != ICN_FORM_FREE))
    return;
  for (guint w = 0; w < self->n_wires; w++)
    if (w >= self->network->n_links || count_parallel_wires (self, w) == 0)
      bend_round_nodes (self, &self->wires[w], middle, PASS_PARTING);
}
