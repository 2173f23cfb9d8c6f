#include "engine/compare/icn-peers.h"

#include <math.h>

#include "engine/base/icn-finite-field.h"

#define SIZE_WEIGHT 5  /* of an error in the size, against one in the proportions */
#define USUAL_ARITY 12 /* half the ports of a switch */

static guint
round_to (double number, guint least)
{
  return (guint) fmax (round (number), least);
}

static double
measure_error (double actual, double ideal)
{
  return fabs (log (actual / ideal));
}

static char *
size_square (double n)
{
  const guint side = round_to (sqrt (n), 2);

  return g_strdup_printf ("size=%ux%u", side, round_to (n / side, 2));
}

static char *
size_hypercube (double n)
{
  return g_strdup_printf ("dimensions=%u", round_to (log2 (n), 1));
}

static char *
size_fat_tree (double n)
{
  double least = INFINITY;
  guint best = 2;

  for (guint levels = 2; levels <= 8; levels++)
    {
      const guint arity = round_to (pow (n, 1.0 / levels), 2);
      const double error =
          SIZE_WEIGHT * measure_error (pow (arity, levels), n) + measure_error (arity, USUAL_ARITY);

      best = error < least ? levels : best;
      least = fmin (error, least);
    }
  return g_strdup_printf ("arity=%u levels=%u", round_to (pow (n, 1.0 / best), 2), best);
}

/* As many terminals at a router as routers in a row. */
static char *
size_flattened_butterfly (double n)
{
  const guint side = round_to (cbrt (n), 2);
  const guint c = round_to (n / side / side, 1);

  return g_strdup_printf ("size=%ux%u concentration=%u", side, round_to (n / side / c, 2), c);
}

/* It is balanced when a = 2p = 2h. */
static char *
size_dragonfly (double n)
{
  double least = INFINITY;
  guint best[3] = { 1, 1, 1 };

  for (guint a = 2; a <= 64; a++)
    for (guint h = 1; h <= a; h++)
      {
        const guint p = round_to (n / (a * (a * h + 1)), 1);
        const double error = SIZE_WEIGHT * measure_error ((double) p * a * (a * h + 1), n)
                             + measure_error (p, h) + measure_error (2 * p, a);

        if (error >= least)
          continue;
        least = error;
        best[0] = p;
        best[1] = a;
        best[2] = h;
      }
  return g_strdup_printf ("concentration=%u group-size=%u global-links=%u", best[0], best[1],
                          best[2]);
}

/* It is balanced with half as many terminals at a router as links. */
static char *
size_slim_fly (double n)
{
  double least = INFINITY;
  guint best = 2;
  IcnFiniteField field;

  for (guint q = 2; q <= 64; q++)
    {
      const guint c = round_to (n / (2 * q * q), 1);
      const double error =
          SIZE_WEIGHT * measure_error (2.0 * c * q * q, n) + measure_error (c, 0.75 * q);

      if (error >= least || !icn_finite_field_init (&field, q))
        continue;
      least = error;
      best = q;
    }
  return g_strdup_printf ("q=%u concentration=%u", best, round_to (n / (2 * best * best), 1));
}

static char *
size_nin (double n)
{
  const guint side = round_to (0.5 + sqrt (0.25 + n / 2), 2);

  return g_strdup_printf ("size=%ux%u", side, side);
}

static const struct
{
  const char *id;
  char *(*choose_size) (double n_terminals);
} families[] = {
  { "mesh", size_square },
  { "torus", size_square },
  { "hypercube", size_hypercube },
  { "fat-tree", size_fat_tree },
  { "flattened-butterfly", size_flattened_butterfly },
  { "dragonfly", size_dragonfly },
  { "slim-fly", size_slim_fly },
  { "kns", size_square },
  { "kns-fused", size_square },
  { "nin", size_nin },
};

const char *
icn_peers_get_family (guint index)
{
  return index < G_N_ELEMENTS (families) ? families[index].id : NULL;
}

char *
icn_peers_choose_keys (guint index, guint n_terminals)
{
  g_autofree char *size = families[index].choose_size (n_terminals);

  return g_strdup_printf ("topology=%s %s", families[index].id, size);
}
