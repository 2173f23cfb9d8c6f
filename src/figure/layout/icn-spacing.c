/* Scales arbitrary coordinates to the layout's units, and separates nodes that would overlap. */
#include <stdlib.h>

#include "figure/layout/icn-layout-private.h"

#define MAX_SAMPLES 256
#define MAX_NUDGED_NODES 1024
#define NUDGE_ROUNDS 40
#define LEAST_DISTANCE 0.95
#define MAX_DRAWN_STRETCH 3
#define MAX_CLEARING_TESTS 100000 /* of wires against nodes, in a round */
#define CLEARING_STEP 0.3         /* of the way that a node has to go */
#define ROWS_ASPECT 0.6           /* height to width */
#define MAX_ROWS_STRETCH 8

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns the median distance from a node to its nearest neighbour, over a sample. With
 * @keeps_shape, returns the smallest such distance that is not far below the median. */
static double
measure_spacing (const IcnLayout *self, gboolean keeps_shape)
{
  const guint n_samples = MIN (self->n_nodes, MAX_SAMPLES);
  double nearest[MAX_SAMPLES];

  for (guint i = 0; i < n_samples; i++)
    {
      const IcnPoint here = self->nodes[(guint64) i * self->n_nodes / n_samples].home;

      nearest[i] = INFINITY;
      for (guint other = 0; other < self->n_nodes; other++)
        {
          const double distance = icn_point_distance (here, self->nodes[other].home);

          if (distance > 0 && distance < nearest[i])
            nearest[i] = distance;
        }
    }
  qsort (nearest, n_samples, sizeof *nearest, compare_doubles);
  if (n_samples == 0 || !isfinite (nearest[n_samples / 2]))
    return 1;

  guint rank = n_samples / 2;
  while (keeps_shape && rank > 0 && MAX_DRAWN_STRETCH * nearest[rank - 1] >= nearest[n_samples / 2])
    rank--;
  return nearest[rank];
}

/* Returns whether any two nodes were too close. */
static gboolean
nudge_apart (IcnLayout *self)
{
  gboolean moved = FALSE;

  for (guint a = 0; a < self->n_nodes; a++)
    for (guint b = a + 1; b < self->n_nodes; b++)
      {
        IcnPoint *first = &self->nodes[a].home;
        IcnPoint *second = &self->nodes[b].home;
        const double distance = icn_point_distance (*first, *second);

        if (distance >= LEAST_DISTANCE)
          continue;

        const IcnPoint away =
            distance > 0 ? icn_point_direction (*first, *second) : icn_point_at_angle (a + 2.4 * b);
        *first = icn_point_move (*first, away, (distance - 1) / 2);
        *second = icn_point_move (*second, away, (1 - distance) / 2);
        moved = TRUE;
      }
  return moved;
}

void
icn_spacing_place (IcnLayout *self, const double *coordinates, gboolean keeps_shape)
{
  for (gsize node = 0; node < self->n_nodes; node++)
    self->nodes[node].home = (IcnPoint){ coordinates[2 * node] - coordinates[0],
                                         coordinates[2 * node + 1] - coordinates[1] };

  const double spacing = measure_spacing (self, keeps_shape);
  for (guint node = 0; node < self->n_nodes; node++)
    self->nodes[node].home = icn_point_scale (self->nodes[node].home, 1 / spacing);
  for (guint round = 0; round < NUDGE_ROUNDS && self->n_nodes <= MAX_NUDGED_NODES; round++)
    if (!nudge_apart (self))
      break;
}

void
icn_spacing_part_rows (IcnLayout *self)
{
  IcnBox bounds = ICN_EMPTY_BOX;

  for (guint node = 0; node < self->n_nodes; node++)
    bounds = icn_box_join (bounds, icn_box_around (self->nodes[node].home, 0, 0));

  const double stretch =
      ROWS_ASPECT * (bounds.right - bounds.left) / fmax (bounds.bottom - bounds.top, 1);
  for (guint node = 0; node < self->n_nodes; node++)
    self->nodes[node].home.y *= CLAMP (stretch, 1, MAX_ROWS_STRETCH);
}

/* Returns whether @wire was too close to any node. If so, both are moved. */
static gboolean
clear_wire (IcnLayout *self, const IcnWire *wire)
{
  IcnPoint *from = &self->nodes[wire->from].home;
  IcnPoint *to = &self->nodes[wire->to].home;
  gboolean moved = FALSE;

  for (guint32 node = 0; node < self->n_nodes; node++)
    {
      IcnPoint *place = &self->nodes[node].home;
      const IcnPoint foot = icn_point_project_on_segment (*place, *from, *to);
      const double distance = icn_point_distance (*place, foot);

      if (node == wire->from || node == wire->to || distance >= ICN_WIRE_CLEARANCE)
        continue;

      const double step = CLEARING_STEP * (1.3 * ICN_WIRE_CLEARANCE - distance);
      const IcnPoint away = distance > 1e-6 ? icn_point_direction (foot, *place)
                                            : icn_point_right (icn_point_direction (*from, *to));
      *place = icn_point_move (*place, away, step);
      *from = icn_point_move (*from, away, -step / 2);
      *to = icn_point_move (*to, away, -step / 2);
      moved = TRUE;
    }
  return moved;
}

void
icn_spacing_clear_wires (IcnLayout *self)
{
  gboolean moved = (guint64) self->n_wires * self->n_nodes <= MAX_CLEARING_TESTS
                   && self->n_nodes <= MAX_NUDGED_NODES;

  for (guint round = 0; round < NUDGE_ROUNDS && moved; round++)
    {
      moved = FALSE;
      for (guint w = 0; w < self->n_wires; w++)
        moved |= clear_wire (self, &self->wires[w]);
      moved |= nudge_apart (self);
    }
}
