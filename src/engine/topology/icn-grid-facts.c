/* A grid is a product of paths and cycles, so distances and degrees add up over its dimensions.
 * Dimensions of size 1 are ignored: in the formulas, n is the number of the others. */
#include "engine/topology/icn-grid-facts.h"

#include "engine/network/icn-grid.h"

typedef struct
{
  const char *links, *degree, *diameter, *mean_distance, *connectivity;
} Formulas;

static const Formulas line = { "N − 1", NULL, "N − 1", "(N + 1)/3", NULL };
static const Formulas ring = { "N", NULL, "⌊N/2⌋", "⌊N²/4⌋/(N − 1)", NULL };
static const Formulas one_way_ring = { "N", NULL, "N − 1", "N/2", NULL };
static const Formulas hypercube = { "nN/2", "n", "n", "nN/(2(N − 1))", "n" };
static const Formulas mesh = { "nN(k − 1)/k", "2n", "n(k − 1)", "nN(k² − 1)/(3k(N − 1))", "n" };
static const Formulas torus = { "nN", "2n", "n⌊k/2⌋", "nN⌊k²/4⌋/(k(N − 1))", "2n" };
static const Formulas unequal_mesh = { "Σ N(kᵢ − 1)/kᵢ", "2n", "Σ (kᵢ − 1)",
                                       "Σ N(kᵢ² − 1)/(3kᵢ(N − 1))", "n" };
static const Formulas unequal_torus = { "nN", "2n", "Σ ⌊kᵢ/2⌋", "Σ N⌊kᵢ²/4⌋/(kᵢ(N − 1))", "2n" };

/* The dimensions that are longer than 1. */
typedef struct
{
  guint n;
  guint sizes[ICN_MAX_DIMENSIONS];
  guint by_length[ICN_MAX_DIMENSIONS]; /* their numbers in the grid, cheapest to cut across first */
  gboolean equal, has_size_two;
} Shape;

/* A cut across a dimension severs N/k links, or 2N/k if it wraps. So in a torus the single links of
 * a dimension of size 2 cost as much as a ring of 4. */
static guint
get_length (const IcnGrid *grid, guint d)
{
  return grid->wraps[d] ? grid->sizes[d] : 2 * grid->sizes[d];
}

static Shape
find_shape (const IcnGrid *grid)
{
  Shape shape = { .equal = TRUE };

  for (guint d = 0; d < grid->n_dimensions; d++)
    {
      /* In a tie, textbooks cut a mesh across x, and a hypercube across its highest bit. */
      const guint length = get_length (grid, d) + (icn_grid_is_hypercube (grid) ? 1 : 0);
      guint place = shape.n;

      if (grid->sizes[d] == 1)
        continue;
      for (; place > 0 && get_length (grid, shape.by_length[place - 1]) < length; place--)
        shape.by_length[place] = shape.by_length[place - 1];
      shape.by_length[place] = d;
      shape.sizes[shape.n++] = grid->sizes[d];
      shape.equal &= grid->sizes[d] == shape.sizes[0];
      shape.has_size_two |= grid->sizes[d] == 2;
    }
  return shape;
}

static Formulas
choose_formulas (const IcnGrid *grid, const Shape *shape)
{
  const gboolean wraps = grid->ends != ICN_GRID_OPEN;

  if (grid->ends == ICN_GRID_ONE_WAY)
    return shape->n == 1 ? one_way_ring : (Formulas){ NULL };
  if (shape->n == 1)
    return grid->wraps[shape->by_length[0]] ? ring : line;
  if (shape->equal)
    return shape->has_size_two ? hypercube : wraps ? torus : mesh;

  Formulas formulas = wraps ? unequal_torus : unequal_mesh;
  if (shape->has_size_two)
    formulas.degree = NULL;
  if (shape->has_size_two && wraps)
    formulas.links = formulas.connectivity = NULL;
  return formulas;
}

/* Returns the sum of the distances along dimension @d, over all ordered pairs of coordinates. */
static double
sum_distances (const IcnGrid *grid, guint d)
{
  const guint64 k = grid->sizes[d];
  guint64 sum = k * (k * k - 1) / 3;

  if (grid->wraps[d])
    sum = grid->ends == ICN_GRID_ONE_WAY ? k * k * (k - 1) / 2 : k * (k * k / 4);
  return (double) sum;
}

/* Cuts across the longest dimension. If its size is odd, the middle layer is left over, and is
 * halved in the same way. This cut is proven minimal for meshes, and for tori whose rings have at
 * least 3 nodes. The proof extends to a torus with a dimension of size 2: a better cut there, taken
 * twice, would be a better cut of the torus with a ring of 4 in that dimension. */
static void
state_bisection (const IcnNetwork *network, const Shape *shape, IcnFacts *facts)
{
  const IcnGrid *grid = network->grid;
  const gboolean wraps = grid->wraps[shape->by_length[0]];
  g_autoptr (GString) terms = g_string_new (NULL);
  g_autoptr (GString) divisor = g_string_new (NULL);
  const char *formula = NULL;
  guint layer = network->n_routers;
  guint n_cut = 0;

  for (guint i = 0; i < shape->n; i++)
    {
      const guint d = shape->by_length[i];

      layer /= grid->sizes[d];
      n_cut += grid->wraps[d] ? 2 * layer : layer;
      g_string_append_printf (divisor, "%s%u", i > 0 ? "·" : "", grid->sizes[d]);
      g_string_append_printf (terms, i > 0 ? " + %sN/(%s)" : "%sN/%s", grid->wraps[d] ? "2" : "",
                              divisor->str);
      if (grid->sizes[d] % 2 == 0)
        break;
    }

  if (shape->n == 1)
    formula = NULL;
  else if (!shape->equal || shape->has_size_two)
    formula = terms->str;
  else if (shape->sizes[0] % 2 == 0)
    formula = wraps ? "2N/k" : "N/k";
  else
    formula = wraps ? "2(N − 1)/(k − 1)" : "(N − 1)/(k − 1)";
  icn_facts_state (facts, ICN_METRIC_BISECTION, n_cut, formula);
}

/* The first half of the routers, sorted by coordinates with the longest dimension's first. */
static guint8 *
choose_sides (const IcnNetwork *network, const Shape *shape)
{
  guint8 *sides = g_new (guint8, network->n_routers);

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      const guint32 *coordinates = icn_grid_get_coordinates (network->grid, r);
      guint rank = 0;

      for (guint i = 0; i < shape->n; i++)
        rank = rank * network->grid->sizes[shape->by_length[i]] + coordinates[shape->by_length[i]];
      sides[r] = rank >= network->n_routers / 2;
    }
  return sides;
}

void
icn_grid_describe (const IcnNetwork *network, IcnFacts *facts)
{
  const IcnGrid *grid = network->grid;
  const Shape shape = find_shape (grid);
  Formulas formulas = choose_formulas (grid, &shape);
  const double n = network->n_routers;
  double n_links = 0, total_hops = 0;
  guint degree = 0, fewest_outputs = 0;

  for (guint i = 0; i < shape.n; i++)
    {
      const guint d = shape.by_length[i];
      const double k = grid->sizes[d];

      n_links += n / k * (grid->wraps[d] ? k : k - 1);
      total_hops += n / k * (n / k) * sum_distances (grid, d);
      degree += grid->wraps[d] || k > 2 ? 2 : 1;
      fewest_outputs += grid->wraps[d] && grid->ends != ICN_GRID_ONE_WAY ? 2 : 1;
    }

  /* The formulas assume one terminal per router. With more, a cheaper cut may go through terminals'
   * own cables. */
  if (!network->direct)
    {
      const double c = network->concentration;

      formulas.links = formulas.mean_distance = NULL;
      total_hops *= c * c;
    }
  icn_facts_define (facts, 'n', shape.n);
  if (shape.equal)
    icn_facts_define (facts, 'k', shape.sizes[0]);
  else
    icn_facts_define_list (facts, 'k', shape.sizes, shape.n);
  icn_facts_state (facts, ICN_METRIC_LINKS, n_links, formulas.links);
  icn_facts_state (facts, ICN_METRIC_DEGREE, degree, formulas.degree);
  icn_facts_state (facts, ICN_METRIC_DIAMETER, icn_grid_measure_diameter (grid),
                   network->direct || shape.n > 1 ? formulas.diameter : NULL);
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE,
                   total_hops / (network->n_terminals * (network->n_terminals - 1.0)),
                   formulas.mean_distance);
  icn_facts_state_connectivity (facts, fewest_outputs, formulas.connectivity);
  if (network->direct)
    state_bisection (network, &shape, facts);
  facts->sides = choose_sides (network, &shape);
}
