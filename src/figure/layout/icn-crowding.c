/* Prevents the buffers, queues and nodes of a close-up from overlapping when wires run at any
 * angle. It turns queues aside, and shrinks everything relative to the lengths of the wires. */
#include "figure/layout/icn-layout-private.h"

#define MAX_NODES 128 /* larger networks are left as they are */
#define MAX_WIRES 200
#define N_SHRINKINGS 6
#define SHRINKING 0.86
#define N_SPUR_ANGLES 24
#define MAX_SPUR_SETBACK 6                        /* in slots */
#define QUEUE_SLOTS (ICN_SHOWN_QUEUE_FLITS + 1.4) /* with the count of the rest */

/* The cost of each flaw in a spur's position. Turning one radian from the usual angle costs 1. */
#define SETBACK_COST 0.7
#define WIRE_COST 4
#define CLASH_COST 100

/* The area within a radius of a line segment. */
typedef struct
{
  IcnPoint from, to;
  double radius;
  guint32 wire; /* that it belongs to, or ICN_NONE */
} Capsule;

static double
find_side (const Capsule *capsule, IcnPoint point)
{
  return icn_point_dot (icn_point_right (icn_point_move (capsule->to, capsule->from, -1)),
                        icn_point_move (point, capsule->from, -1));
}

static IcnBox
find_bounds (const Capsule *capsule)
{
  return icn_box_join (icn_box_around (capsule->from, capsule->radius, capsule->radius),
                       icn_box_around (capsule->to, capsule->radius, capsule->radius));
}

static gboolean
touches (const Capsule *a, const Capsule *b)
{
  const double reach = a->radius + b->radius;

  if ((a->wire == b->wire && a->wire != ICN_NONE)
      || !icn_box_overlaps (find_bounds (a), find_bounds (b)))
    return FALSE;
  return (find_side (a, b->from) * find_side (a, b->to) < 0
          && find_side (b, a->from) * find_side (b, a->to) < 0)
         || icn_point_distance_to_segment (a->from, b->from, b->to) < reach
         || icn_point_distance_to_segment (a->to, b->from, b->to) < reach
         || icn_point_distance_to_segment (b->from, a->from, a->to) < reach
         || icn_point_distance_to_segment (b->to, a->from, a->to) < reach;
}

static guint
count_touching (const GArray *others, const Capsule *capsule)
{
  guint count = 0;

  for (guint i = 0; i < others->len; i++)
    count += touches (capsule, &g_array_index (others, Capsule, i));
  return count;
}

static GArray *
list_touching (const GArray *others, const Capsule *capsule)
{
  GArray *touching = g_array_new (FALSE, FALSE, sizeof (Capsule));

  for (guint i = 0; i < others->len; i++)
    if (touches (capsule, &g_array_index (others, Capsule, i)))
      g_array_append_val (touching, g_array_index (others, Capsule, i));
  return touching;
}

/* Returns the point that is @distance along a line from @end, whose next point is @end[@step]. */
static IcnPoint
walk (const IcnPoint *end, guint n_points, int step, double distance)
{
  for (; n_points > 2 && icn_point_distance (end[0], end[step]) < distance; n_points--, end += step)
    distance -= icn_point_distance (end[0], end[step]);
  return icn_point_move (end[0], icn_point_direction (end[0], end[step]), distance);
}

/* The rows of the first and the last VC stand for the whole buffer. */
static void
add_buffer (const IcnLayout *self, guint32 index, IcnPoint front, IcnPoint back, GArray *buffers)
{
  const IcnPoint side = icn_point_right (icn_point_direction (back, front));
  const IcnPoint end = self->n_slots > 1 ? back : front;
  const double edge =
      self->wires[index].backward != ICN_NONE ? ICN_LANE_GAP_SLOTS : -0.5 * self->n_vcs;

  for (guint vc = 0; vc < self->n_vcs; vc += MAX (self->n_vcs - 1, 1))
    {
      const double across = (edge + vc + 0.5) * self->slot;

      g_array_append_vals (buffers,
                           &(Capsule){ icn_point_move (front, side, across),
                                       icn_point_move (end, side, across), 0.47 * self->slot,
                                       index },
                           1);
    }
}

static void
trace_wires (const IcnLayout *self, GArray *lines, GArray *buffers)
{
  const double length = MAX (self->n_slots - 1, 1) * self->slot;
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  for (guint32 w = 0; w < self->n_wires; w++)
    {
      const IcnWire *wire = &self->wires[w];
      const guint n_points = icn_wires_trace (self, wire, ICN_TRACE_CLOSE_UP, points);
      const double half_width = wire->backward != ICN_NONE ? self->n_vcs * self->slot / 2 : 0;
      const IcnPoint *last = &points[n_points - 1];
      const double to_front = (wire->to_setback + 0.5) * self->slot;
      const double from_front = (wire->from_setback + 0.5) * self->slot;

      for (guint i = 1; i < n_points; i++)
        g_array_append_vals (lines, &(Capsule){ points[i - 1], points[i], half_width, w }, 1);
      if (wire->forward < self->network->n_inputs)
        add_buffer (self, w, walk (last, n_points, -1, to_front),
                    walk (last, n_points, -1, to_front + length), buffers);
      if (wire->backward < self->network->n_inputs)
        add_buffer (self, w, walk (points, n_points, 1, from_front),
                    walk (points, n_points, 1, from_front + length), buffers);
    }
}

static Capsule
trace_spur (const IcnLayout *self, IcnPoint centre, IcnSpur spur, double n_slots)
{
  const IcnPoint way = icn_point_at_angle (spur.angle);
  const double first = self->router_slots / 2 + ICN_QUEUE_GAP_SLOTS + spur.setback;

  return (Capsule){ icn_point_move (centre, way, first * self->slot),
                    icn_point_move (centre, way, (first + n_slots - 1) * self->slot),
                    0.55 * self->slot, ICN_NONE };
}

/* Moves @spur from its usual position if necessary, and adds it to @solids. Returns how many solids
 * it touches. */
static guint
place_spur (const IcnLayout *self, IcnPoint centre, double n_slots, const GArray *lines,
            GArray *solids, IcnSpur *spur)
{
  const Capsule reach = { centre, centre,
                          (self->router_slots / 2 + MAX_SPUR_SETBACK + n_slots + 1) * self->slot,
                          ICN_NONE };
  g_autoptr (GArray) near_lines = list_touching (lines, &reach);
  g_autoptr (GArray) near_solids = list_touching (solids, &reach);
  const double usual_angle = spur->angle;
  double least = INFINITY;

  for (guint setback = 0; setback <= MAX_SPUR_SETBACK; setback++)
    for (guint i = 0; i < N_SPUR_ANGLES; i++)
      {
        const double turn = remainder (2 * G_PI * i / N_SPUR_ANGLES, 2 * G_PI);
        const IcnSpur trial = { (float) (usual_angle + turn), setback };
        const Capsule shape = trace_spur (self, centre, trial, n_slots);
        double cost = fabs (turn) + SETBACK_COST * setback;

        if (cost < least)
          cost += CLASH_COST * count_touching (near_solids, &shape);
        if (cost < least && count_touching (near_lines, &shape) > 0)
          cost += WIRE_COST;
        if (cost < least)
          {
            least = cost;
            *spur = trial;
          }
      }

  const Capsule shape = trace_spur (self, centre, *spur, n_slots);
  g_array_append_val (solids, shape);
  return count_touching (near_solids, &shape);
}

/* Places the spurs for the present size of a slot. Returns how many things then overlap. */
static guint
try_slot (IcnLayout *self)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Capsule));
  g_autoptr (GArray) buffers = g_array_new (FALSE, FALSE, sizeof (Capsule));
  g_autoptr (GArray) solids = g_array_new (FALSE, FALSE, sizeof (Capsule));
  guint n_clashes = 0;

  trace_wires (self, lines, buffers);
  for (guint32 node = 0; node < self->n_nodes; node++)
    g_array_append_vals (solids,
                         &(Capsule){ self->nodes[node].centre, self->nodes[node].centre,
                                     self->router_slots / 2 * self->slot, ICN_NONE },
                         1);
  for (guint i = 0; i < buffers->len; i++)
    {
      n_clashes += count_touching (solids, &g_array_index (buffers, Capsule, i));
      g_array_append_val (solids, g_array_index (buffers, Capsule, i));
    }
  for (guint32 t = 0; t < self->network->n_terminals; t++)
    {
      IcnNode *node = &self->nodes[icn_layout_get_source_node (self, t)];

      node->queue = (IcnSpur){ node->free_angle, 0 };
      n_clashes += place_spur (self, node->centre, QUEUE_SLOTS, lines, solids, &node->queue);
    }
  for (guint32 t = 0; t < self->network->n_terminals && self->n_exit_flits > 0; t++)
    {
      IcnNode *node = &self->nodes[t];

      node->exit = (IcnSpur){ node->label_angle, 0 };
      n_clashes += place_spur (self, node->centre, MIN (self->n_exit_flits, ICN_SHOWN_QUEUE_FLITS),
                               lines, solids, &node->exit);
    }
  return n_clashes;
}

void
icn_crowding_relieve (IcnLayout *self)
{
  double best_slot = self->slot;
  guint fewest = G_MAXUINT;

  if (self->squared || self->port_gap > 0 || self->n_nodes > MAX_NODES || self->n_wires > MAX_WIRES)
    return;
  for (guint round = 0; round <= N_SHRINKINGS; round++)
    {
      const guint n_clashes = try_slot (self);

      if (n_clashes == 0)
        return;
      if (n_clashes < fewest)
        {
          fewest = n_clashes;
          best_slot = self->slot;
        }
      self->slot *= SHRINKING;
    }
  self->slot = best_slot;
  try_slot (self);
}
