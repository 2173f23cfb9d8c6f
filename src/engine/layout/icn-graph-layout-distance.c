/* The layouts in which distance on the page follows distance in the graph: Kamada and Kawai's,
 * Fruchterman and Reingold's, and classical multidimensional scaling. */
#include <math.h>

#include "engine/base/icn-random.h"
#include "engine/layout/icn-graph-layout-private.h"
#include "engine/network/icn-igraph.h"

#define MOVES_PER_VERTEX 50
#define MAX_EXACT_PAIRS (1024.0 * 1024) /* above this, only nearby vertices repel */
#define EXACT_ITERATIONS 300
#define GRID_ITERATIONS 100
#define JITTER 0.2
#define SAME_PLACE 0.01 /* in edge lengths */
#define CLUSTER_RADIUS 0.2

/* Improves or replaces @positions. */
typedef igraph_error_t Solver (const IcnComponent *component, const igraph_t *graph,
                               igraph_matrix_t *positions);

/* Finds a long path by searching from @start, and fills @axis with how much nearer each vertex is
 * to one end of it than to the other. Returns a vertex that is far from both ends. */
static guint32
measure_axis (const IcnComponent *component, guint32 start, double *axis)
{
  const guint n = component->n_vertices;
  g_autofree guint32 *order = g_new0 (guint32, n);
  g_autofree guint32 *near = g_new0 (guint32, n);
  g_autofree guint32 *far = g_new0 (guint32, n);
  guint32 aside = 0;

  order[0] = start;
  order[0] = icn_component_search (component, 1, order, near);
  order[0] = icn_component_search (component, 1, order, near);
  icn_component_search (component, 1, order, far);
  for (guint32 v = 0; v < n; v++)
    {
      axis[v] = (double) far[v] - near[v];
      if (MIN (near[v], far[v]) > MIN (near[aside], far[aside]))
        aside = v;
    }
  return aside;
}

/* A spring layout that starts from random positions ends in a tangle. These starting positions
 * follow two long paths instead. They are spread evenly over a square of side √n around the origin,
 * because igraph sorts the vertices into the cells of that square only once, and a crowded cell
 * costs quadratic time. */
static void
choose_start (const IcnComponent *component, igraph_matrix_t *positions)
{
  const guint n = component->n_vertices;
  const guint side = (guint) ceil (sqrt (n));
  g_autofree double *along = g_new0 (double, n);
  g_autofree double *across = g_new0 (double, n);
  g_autofree IcnPoint *keys = g_new0 (IcnPoint, n);
  g_autofree guint32 *order = g_new0 (guint32, n);

  measure_axis (component, measure_axis (component, 0, along), across);
  for (guint v = 0; v < n; v++)
    keys[v] = (IcnPoint){ along[v] - across[v], along[v] + across[v] };
  icn_points_sort (keys, n, order);
  for (guint i = 0; i < n; i++)
    keys[order[i]].y = floor ((double) i / side);
  icn_points_sort (keys, n, order);
  for (guint i = 0; i < n; i++)
    for (guint d = 0; d < 2; d++)
      {
        const guint cell = d == 0 ? i % side : i / side;

        MATRIX (*positions, order[i], d) =
            cell - (side - 1) / 2.0 + JITTER * icn_random_fraction (icn_random_bits (d, i));
      }
}

static igraph_error_t
solve_kamada_kawai (const IcnComponent *component, const igraph_t *graph,
                    igraph_matrix_t *positions)
{
  const guint n = component->n_vertices;

  choose_start (component, positions);
  return igraph_layout_kamada_kawai (graph, positions, TRUE, (gint64) MOVES_PER_VERTEX * n, 0, n,
                                     NULL, NULL, NULL, NULL, NULL);
}

static igraph_error_t
solve_fruchterman_reingold (const IcnComponent *component, const igraph_t *graph,
                            igraph_matrix_t *positions)
{
  const double n = component->n_vertices;
  const gboolean exact = n * component->n_vertices_in_graph <= MAX_EXACT_PAIRS;

  choose_start (component, positions);
  return igraph_layout_fruchterman_reingold (
      graph, positions, TRUE, exact ? EXACT_ITERATIONS : GRID_ITERATIONS,
      exact ? sqrt (n) / 4 : 0.5, exact ? IGRAPH_LAYOUT_NOGRID : IGRAPH_LAYOUT_GRID, NULL, NULL,
      NULL, NULL, NULL);
}

static igraph_error_t
solve_mds (const IcnComponent *component, const igraph_t *graph, igraph_matrix_t *positions)
{
  return igraph_layout_mds (graph, positions, NULL, 2);
}

/* Makes the mean edge one unit long, or longer if the vertices would have no room. */
static void
rescale (IcnPoint *points, guint n_points, const GArray *edges)
{
  double length = 0;
  IcnPoint low;
  IcnPoint high;

  for (guint i = 0; i < edges->len; i++)
    {
      const IcnArc *edge = &g_array_index (edges, IcnArc, i);

      length += hypot (points[edge->from].x - points[edge->to].x,
                       points[edge->from].y - points[edge->to].y);
    }
  if (length == 0)
    return;
  icn_points_measure (points, n_points, &low, &high);

  const double scale =
      fmax (edges->len / length, (sqrt (n_points) - 1) / fmax (high.x - low.x, high.y - low.y));
  for (guint v = 0; v < n_points; v++)
    points[v] = (IcnPoint){ points[v].x * scale, points[v].y * scale };
}

static gboolean
place (Solver *solve, const IcnComponent *component, IcnPoint *points, GCancellable *cancellable,
       GError **error)
{
  const guint n = component->n_vertices;
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint32 v = 0; v < n; v++)
    for (guint32 i = component->first[v]; i < component->first[v + 1]; i++)
      if (v < component->neighbors[i])
        g_array_append_vals (edges, &(const IcnArc){ v, component->neighbors[i] }, 1);

  g_autoptr (IcnIgraph) igraph = icn_igraph_lock (cancellable, error);
  if (igraph == NULL)
    return FALSE;

  g_autoptr (IcnIgraphGraph) graph =
      icn_igraph_convert_arcs (igraph, n, edges, ICN_IGRAPH_UNDIRECTED, error);
  g_auto (igraph_matrix_t) positions = { 0 };
  if (graph == NULL || !icn_igraph_check (igraph, igraph_matrix_init (&positions, n, 2), error)
      || !icn_igraph_check (igraph, solve (component, graph, &positions), error))
    return FALSE;

  /* Kamada and Kawai's step divides by a determinant that can be zero. */
  if (!isfinite (igraph_matrix_sum (&positions)))
    choose_start (component, &positions);
  for (guint v = 0; v < n; v++)
    points[v] = (IcnPoint){ MATRIX (positions, v, 0), MATRIX (positions, v, 1) };
  rescale (points, n, edges);
  return TRUE;
}

/* Multidimensional scaling gives the same position to vertices that have the same neighbours. This
 * spreads each such group on a small circle. Costs O(points²), which is less than the scaling. */
static void
open_clusters (IcnPoint *points, guint n_points)
{
  g_autofree guint32 *members = g_new0 (guint32, n_points);

  for (guint v = 0; v < n_points; v++)
    {
      const IcnPoint center = points[v];
      guint count = 0;

      for (guint32 w = v; w < n_points; w++)
        if (hypot (points[w].x - center.x, points[w].y - center.y) < SAME_PLACE)
          members[count++] = w;

      const double radius = CLUSTER_RADIUS * fmax (1, count / (2 * G_PI));
      for (guint i = 0; i < count && count > 1; i++)
        points[members[i]] = (IcnPoint){ center.x + radius * cos (1 + 2 * G_PI * i / count),
                                         center.y + radius * sin (1 + 2 * G_PI * i / count) };
    }
}

gboolean
icn_component_place_kamada_kawai (const IcnComponent *component, IcnPoint *points,
                                  GCancellable *cancellable, GError **error)
{
  return place (solve_kamada_kawai, component, points, cancellable, error);
}

gboolean
icn_component_place_fruchterman_reingold (const IcnComponent *component, IcnPoint *points,
                                          GCancellable *cancellable, GError **error)
{
  return place (solve_fruchterman_reingold, component, points, cancellable, error);
}

gboolean
icn_component_place_mds (const IcnComponent *component, IcnPoint *points, GCancellable *cancellable,
                         GError **error)
{
  if (!place (solve_mds, component, points, cancellable, error))
    return FALSE;
  open_clusters (points, component->n_vertices);
  return TRUE;
}
