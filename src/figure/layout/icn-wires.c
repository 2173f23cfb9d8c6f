/* The course of each wire. */
#include "figure/layout/icn-layout-private.h"

#define ARC_SEGMENTS 32
#define TURN_SEGMENTS 20

G_STATIC_ASSERT (ARC_SEGMENTS + 1 <= ICN_MAX_WIRE_POINTS);
G_STATIC_ASSERT (2 * TURN_SEGMENTS + 4 <= ICN_MAX_WIRE_POINTS);

static guint
trace_arc (IcnPoint from, IcnPoint to, double bend, IcnPoint *points)
{
  const guint n_points = bend == 0 ? 2 : ARC_SEGMENTS + 1;

  icn_point_trace_arc (from, to, bend, points, n_points);
  return n_points;
}

static guint
trace_arch (IcnPoint from, IcnPoint to, double bend, double shoulder, IcnPoint *points)
{
  const IcnPoint along = icn_point_direction (from, to);

  for (guint i = 0; i < ARC_SEGMENTS / 2; i++)
    {
      const double share = 2.0 * i / (ARC_SEGMENTS - 2);
      const double height = bend * share * (2 - share);

      points[i] = icn_point_move (icn_point_move (from, along, share * shoulder),
                                  icn_point_right (along), height);
      points[ARC_SEGMENTS - 1 - i] = icn_point_move (icn_point_move (to, along, -share * shoulder),
                                                     icn_point_right (along), height);
    }
  return ARC_SEGMENTS;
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

/* A loop that ends in another row. Where that lies on the far side of its own, it goes the long way
 * round, outside the others. */
static guint
trace_spiral (IcnPoint from, IcnPoint to, const IcnWire *wire, double stub, IcnPoint *points)
{
  const IcnPoint side = icn_point_right (wire->axis);
  const double radius = fabs (wire->bend) / 2;
  guint n_points = 0;

  points[n_points++] = from;
  for (int end = -1; end <= 1; end += 2)
    {
      const IcnPoint node = end < 0 ? from : to;
      const double gap = wire->bend - icn_point_dot (icn_point_move (node, from, -1), side);
      const double straight = fmax (fabs (gap) - 2 * radius, 0);
      const IcnPoint start = icn_point_move (node, wire->axis, end * (stub + fmin (straight, 0.3)));

      for (guint i = 0; i <= TURN_SEGMENTS; i++)
        {
          const guint step = end < 0 ? i : TURN_SEGMENTS - i;
          const double angle = G_PI * step / TURN_SEGMENTS;
          const double out = (fabs (gap) - straight) / 2 * (1 - cos (angle))
                             + (2 * step > TURN_SEGMENTS ? straight : 0);

          points[n_points++] = icn_point_move (icn_point_move (start, side, copysign (out, gap)),
                                               wire->axis, end * sin (angle) * radius);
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
  const double buffer =
      mode == ICN_TRACE_CLOSE_UP ? (self->n_slots + ICN_ARROW_SLOTS) * self->slot : 0;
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

double
icn_wires_measure_stub (const IcnLayout *self, const IcnWire *wire)
{
  return ((double) fmaxf (wire->from_setback, wire->to_setback) + self->n_slots + 0.7) * self->slot;
}

guint
icn_wires_trace (const IcnLayout *self, const IcnWire *wire, IcnTraceMode mode,
                 IcnPoint points[ICN_MAX_WIRE_POINTS])
{
  const IcnNode *from = &self->nodes[wire->from];
  const IcnNode *to = &self->nodes[wire->to];

  if (wire->style == ICN_WIRE_PORTED)
    return trace_ported (self, wire, mode, points);
  if (wire->shoulder > 0)
    return trace_arch (from->centre, to->centre, wire->bend,
                       fmin (wire->shoulder, 0.49 * icn_point_distance (from->centre, to->centre)),
                       points);
  if (wire->style == ICN_WIRE_PLAIN)
    return trace_arc (from->centre, to->centre, wire->bend, points);
  if (wire->axis.x != 0)
    return trace_spiral (from->centre, to->centre, wire,
                         mode == ICN_TRACE_PLAIN ? 0.32 : icn_wires_measure_stub (self, wire),
                         points);
  /* With no buffers to avoid, a loop stays close to its own row, to show where it belongs. */
  if (mode == ICN_TRACE_PLAIN)
    return trace_loop (from->centre, to->centre, wire->bend * (self->squared ? 0.64 : 1), 0.32,
                       points);
  return trace_loop (from->centre, to->centre, wire->bend, icn_wires_measure_stub (self, wire),
                     points);
}
