#include "engine/tables/icn-peers.h"

#include <math.h>

#include "engine/base/icn-finite-field.h"

#define SIZE_WEIGHT 5  /* of an error in the size, against one in the proportions */
#define USUAL_ARITY 12 /* half the ports of a switch */

#define USUAL_DIMENSIONS 2
#define GROUPS_WEIGHT 0.3 /* of having fewer groups than a dragonfly's routers could join */
#define MAX_GLOBAL_LINKS 32

/* What a peer should be like. */
typedef struct
{
  double n_terminals;
  guint n_dimensions;
  guint sides[ICN_MAX_DIMENSIONS]; /* if the original is a grid with a terminal at each point */
} Target;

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

/* Returns the key of a grid of about @n_points whose sides are nearly equal. */
static GString *
spell_even_grid (double n_points, guint n_dimensions)
{
  GString *text = g_string_new ("size=");

  for (guint d = n_dimensions; d > 0; d--)
    {
      const guint side = round_to (pow (n_points, 1.0 / d), 2);

      g_string_append_printf (text, "%u%s", side, d > 1 ? "x" : "");
      n_points /= side;
    }
  return text;
}

static char *
size_grid (const Target *target)
{
  if (target->sides[0] == 0)
    return g_string_free (spell_even_grid (target->n_terminals, target->n_dimensions), FALSE);

  GString *text = g_string_new ("size=");
  for (guint d = 0; d < target->n_dimensions; d++)
    g_string_append_printf (text, "%s%u", d > 0 ? "x" : "", target->sides[d]);
  return g_string_free (text, FALSE);
}

static char *
size_hypercube (const Target *target)
{
  return g_strdup_printf ("dimensions=%u", round_to (log2 (target->n_terminals), 1));
}

static char *
size_fat_tree (const Target *target)
{
  const double n = target->n_terminals;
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
size_flattened_butterfly (const Target *target)
{
  const double n = target->n_terminals;
  const guint side = round_to (pow (n, 1.0 / (target->n_dimensions + 1)), 2);
  const guint c = round_to (n / pow (side, target->n_dimensions), 1);
  GString *text = spell_even_grid (n / c, target->n_dimensions);

  g_string_append_printf (text, " concentration=%u", c);
  return g_string_free (text, FALSE);
}

/* It is balanced when a = 2p = 2h and its global ports are all in use. The number of groups then
 * sets its size. */
static char *
size_dragonfly (const Target *target)
{
  double least = INFINITY;
  guint best_h = 1;
  guint best_g = 2;

  for (guint h = 1; h <= MAX_GLOBAL_LINKS; h++)
    {
      const guint n_ports = 2 * h * h; /* global ones, of a group; and as many terminals */

      for (guint g = 2; g <= n_ports + 1; g++)
        {
          const double error =
              SIZE_WEIGHT * measure_error ((double) g * n_ports, target->n_terminals)
              + measure_error (n_ports - n_ports % (g - 1), n_ports)
              + GROUPS_WEIGHT * measure_error (g, n_ports + 1);

          if (error >= least)
            continue;
          least = error;
          best_h = h;
          best_g = g;
        }
    }
  return g_strdup_printf ("concentration=%u group-size=%u global-links=%u groups=%u", best_h,
                          2 * best_h, best_h, best_g);
}

/* It is balanced with half as many terminals at a router as links. */
static char *
size_slim_fly (const Target *target)
{
  const double n = target->n_terminals;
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
size_nin (const Target *target)
{
  const double n = target->n_terminals;
  const guint side = round_to (0.5 + sqrt (0.25 + n / 2), 2);

  return g_strdup_printf ("size=%ux%u", side, side);
}

/* It is rearrangeable, and its switches are about square. */
static char *
size_clos (const Target *target)
{
  const guint c = round_to (sqrt (target->n_terminals), 1);

  return g_strdup_printf ("edge-switches=%u concentration=%u middle-switches=%u",
                          round_to (target->n_terminals / c, 2), c, c);
}

/* The families with several keys to balance. Machines are built from all but the last. */
static const struct
{
  const char *id;
  char *(*choose_size) (const Target *target);
} families[] = {
  { "mesh", size_grid },
  { "torus", size_grid },
  { "hypercube", size_hypercube },
  { "fat-tree", size_fat_tree },
  { "flattened-butterfly", size_flattened_butterfly },
  { "dragonfly", size_dragonfly },
  { "slim-fly", size_slim_fly },
  { "kns", size_grid },
  { "kns-fused", size_grid },
  { "nin", size_nin },
  { "clos", size_clos },
};

const IcnTopologyKind *
icn_peers_get_usual (guint index)
{
  if (index >= G_N_ELEMENTS (families) - 1)
    return NULL;
  return icn_topology_get_kind (icn_param_find_choice (&icn_param_topology, families[index].id));
}

gboolean
icn_peers_can_size (const IcnTopologyKind *kind)
{
  return icn_topology_find_size_param (kind) != NULL;
}

/* Returns 0 for a network that is too small to build, and INFINITY for one that is too large. */
static double
count_terminals (const IcnTopologyKind *kind, const char *size)
{
  g_autoptr (IcnValues) values = icn_values_new ();
  g_autoptr (GError) error = NULL;

  icn_values_set (values, icn_param_topology.key, kind->id);
  icn_values_set (values, icn_topology_find_size_param (kind)->key, size);

  g_autoptr (IcnNetwork) network = icn_topology_build (values, &error);
  if (network != NULL)
    return network->n_terminals;
  return g_error_matches (error, ICN_ERROR, ICN_ERROR_LIMIT) ? INFINITY : 0;
}

/* Any other family has one number that sets its size, and is never smaller than half of it. */
static char *
search_size (const IcnTopologyKind *kind, double n_terminals)
{
  const IcnParam *param = icn_topology_find_size_param (kind);
  g_autoptr (GPtrArray) sizes = g_ptr_array_new_with_free_func (g_free);

  for (guint n = (guint) param->min; n <= param->max && (n <= 2 * n_terminals || sizes->len == 0);
       n++)
    {
      g_autofree char *typed = g_strdup_printf ("%u", n);
      char *size = icn_param_normalize (param, typed, NULL);

      if (size != NULL)
        g_ptr_array_add (sizes, size);
    }

  guint low = 0;
  guint high = sizes->len - 1;
  while (high - low > 1)
    {
      /* It comes from below, since a large network is slow to build. */
      const guint middle = MIN ((low + high) / 2, 2 * low + 1);

      if (count_terminals (kind, sizes->pdata[middle]) < n_terminals)
        low = middle;
      else
        high = middle;
    }

  const gboolean low_is_nearer =
      measure_error (count_terminals (kind, sizes->pdata[low]), n_terminals)
      <= measure_error (count_terminals (kind, sizes->pdata[high]), n_terminals);
  return g_strconcat (param->key, "=", sizes->pdata[low_is_nearer ? low : high], NULL);
}

/* A ring or a hypercube has no number of dimensions that would suit a mesh of its size. */
static Target
make_target (const IcnNetwork *network)
{
  const IcnLattice *lattice = &network->lattice;
  const gboolean is_grid = network->grid != NULL || network->form == ICN_FORM_FLATTENED
                           || network->form == ICN_FORM_KNS || network->form == ICN_FORM_KNS_FUSED;
  Target target = { .n_terminals = network->n_terminals };
  guint longest = 0;

  for (guint d = 0; is_grid && d < lattice->n_dimensions; d++)
    if (lattice->sizes[d] > 1)
      {
        target.sides[target.n_dimensions++] = lattice->sizes[d];
        longest = MAX (longest, lattice->sizes[d]);
      }
  if (target.n_dimensions < USUAL_DIMENSIONS || longest == 2)
    return (Target){ .n_terminals = network->n_terminals, .n_dimensions = USUAL_DIMENSIONS };
  if (icn_lattice_count_points (lattice) != network->n_terminals)
    target.sides[0] = 0;
  return target;
}

char *
icn_peers_choose_size (const IcnTopologyKind *kind, const IcnNetwork *network)
{
  const Target target = make_target (network);

  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    if (g_str_equal (families[i].id, kind->id))
      return families[i].choose_size (&target);
  return search_size (kind, target.n_terminals);
}

static gint
rank (const IcnTopologyKind *kind)
{
  gint index = 0;

  while (icn_peers_get_usual (index) != NULL && icn_peers_get_usual (index) != kind)
    index++;
  return index;
}

static gint
compare_ranks (gconstpointer a, gconstpointer b)
{
  return rank (*(const IcnTopologyKind *const *) a) - rank (*(const IcnTopologyKind *const *) b);
}

void
icn_peers_sort (GPtrArray *kinds)
{
  g_ptr_array_sort (kinds, compare_ranks);
}
