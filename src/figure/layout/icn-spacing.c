/* Brings coordinates of any scale to the layout's own, and parts the nodes that would overlap. */
#include <stdlib.h>

#include "figure/layout/icn-layout-private.h"

#define MAX_SAMPLES 256
#define MAX_NUDGED_NODES 1024
#define NUDGE_ROUNDS 40
#define LEAST_DISTANCE 0.95

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns the median, over a sample, of the distance from a node to its nearest other place. */
static double
measure_spacing (const IcnLayout *self)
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
  return n_samples > 0 && isfinite (nearest[n_samples / 2]) ? nearest[n_samples / 2] : 1;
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
icn_spacing_place (IcnLayout *self, const double *coordinates)
{
  for (gsize node = 0; node < self->n_nodes; node++)
    self->nodes[node].home = (IcnPoint){ coordinates[2 * node] - coordinates[0],
                                         coordinates[2 * node + 1] - coordinates[1] };

  const double spacing = measure_spacing (self);
  for (guint node = 0; node < self->n_nodes; node++)
    self->nodes[node].home =
        icn_point_move ((IcnPoint){ 0, 0 }, self->nodes[node].home, 1 / spacing);
  for (guint round = 0; round < NUDGE_ROUNDS && self->n_nodes <= MAX_NUDGED_NODES; round++)
    if (!nudge_apart (self))
      break;
}
