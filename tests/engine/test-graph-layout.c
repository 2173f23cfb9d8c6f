#include <math.h>

#include "engine/base/icn-random.h"
#include "engine/layout/icn-graph-layout.h"
#include "engine/network/icn-grid.h"
#include "engine/network/icn-igraph.h"

#define N_LAYOUTS (ICN_GRAPH_LAYOUT_MDS + 1)

static GArray *
new_edges (void)
{
  return g_array_new (FALSE, FALSE, sizeof (IcnArc));
}

static void
add_edge (GArray *edges, guint32 from, guint32 to)
{
  g_array_append_vals (edges, &(const IcnArc){ from, to }, 1);
}

static GArray *
new_mesh (guint side)
{
  GArray *edges = new_edges ();

  for (guint32 v = 0; v < side * side; v++)
    {
      if (v % side > 0)
        add_edge (edges, v - 1, v);
      if (v >= side)
        add_edge (edges, v - side, v);
    }
  return edges;
}

static double *
compute (IcnGraphLayout layout, guint n_vertices, const GArray *edges)
{
  g_autoptr (GError) error = NULL;
  double *xy = icn_graph_layout_compute (layout, n_vertices, edges, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (xy);
  for (guint i = 0; i < 2 * n_vertices; i++)
    g_assert_true (isfinite (xy[i]));
  return xy;
}

static double
measure (const double *xy, gsize a, gsize b)
{
  return hypot (xy[2 * a] - xy[2 * b], xy[2 * a + 1] - xy[2 * b + 1]);
}

static void
test_awkward_graphs (void)
{
  for (guint seed = 0; seed < 40; seed++)
    {
      const guint n = seed % 20;
      g_autoptr (GArray) edges = new_edges ();

      /* Sparse and random: parallel edges, self-loops, twins and lone vertices all occur. */
      for (guint i = 0; i < n * (1 + seed / 20); i++)
        add_edge (edges, icn_random_below (icn_random_bits (seed, i), n),
                  icn_random_below (icn_random_bits (seed + 100, i), n));
      for (IcnGraphLayout layout = 0; layout < N_LAYOUTS; layout++)
        {
          g_autofree double *xy = compute (layout, n, edges);
          g_autofree double *again = compute (layout, n, edges);

          g_assert_cmpmem (xy, (int) (sizeof *xy * 2 * n), again, (int) (sizeof *xy * 2 * n));
          for (guint a = 0; a < n; a++)
            for (guint b = 0; b < a; b++)
              g_assert_cmpfloat (measure (xy, a, b), >, 1e-3);
        }
    }
}

static gboolean
is_before (const double *xy, gsize n, gsize first, gsize second, gsize axis)
{
  for (gsize a = first; a < n; a += 3)
    for (gsize b = second; b < n; b += 3)
      if (xy[2 * a + axis] >= xy[2 * b + axis])
        return FALSE;
  return TRUE;
}

/* Three rings, whose vertices are numbered in turn. A straight line parts any two. */
static void
test_components_are_apart (void)
{
  g_autoptr (GArray) edges = new_edges ();

  for (guint32 v = 0; v < 18; v++)
    add_edge (edges, v, (v + 3) % 18);
  for (IcnGraphLayout layout = 0; layout < N_LAYOUTS; layout++)
    {
      g_autofree double *xy = compute (layout, 18, edges);

      for (guint a = 0; a < 3; a++)
        for (guint b = a + 1; b < 3; b++)
          g_assert_true (is_before (xy, 18, a, b, 0) || is_before (xy, 18, a, b, 1));
    }
}

/* In a mesh that is not folded, both diagonals are longer than every side. */
static void
assert_unfolded (IcnGraphLayout layout, guint side)
{
  g_autoptr (GArray) edges = new_mesh (side);
  g_autofree double *xy = compute (layout, side * side, edges);
  const guint corners[] = { 0, side - 1, side * side - 1, side * (side - 1) };

  for (guint i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon (measure (xy, corners[i], corners[(i + 2) % 4])
                                        / measure (xy, corners[i], corners[(i + 1) % 4]),
                                    G_SQRT2, 0.15);
}

static void
test_mesh_is_square (void)
{
  assert_unfolded (ICN_GRAPH_LAYOUT_KAMADA_KAWAI, 8);
  assert_unfolded (ICN_GRAPH_LAYOUT_MDS, 8);
  assert_unfolded (ICN_GRAPH_LAYOUT_FRUCHTERMAN_REINGOLD, 8);
  assert_unfolded (ICN_GRAPH_LAYOUT_FRUCHTERMAN_REINGOLD, 128);
}

static void
test_circle (void)
{
  g_autoptr (GArray) edges = new_mesh (2);
  g_autofree double *xy = compute (ICN_GRAPH_LAYOUT_CIRCLE, 4, edges);

  /* Top, right, bottom and left. */
  g_assert_cmpfloat_with_epsilon (xy[0], xy[4], 1e-9);
  g_assert_cmpfloat_with_epsilon (xy[3], xy[7], 1e-9);
  g_assert_cmpfloat (xy[1], <, xy[5]);
  g_assert_cmpfloat_with_epsilon (xy[2] - xy[6], xy[5] - xy[1], 1e-9);
}

/* Root 0 has children 1, 2 and 3; 1 has 4 and 5; 3 has 6. The small subtrees share a row. */
static void
test_tree_by_hand (void)
{
  static const guint32 parents[] = { 0, 0, 0, 0, 1, 1, 3 };
  static const double x[] = { 0, -1, 0, 1, -1.5, -0.5, 1 };
  g_autoptr (GArray) edges = new_edges ();

  for (guint32 v = 1; v < 7; v++)
    add_edge (edges, v, parents[v]);

  g_autofree double *xy = compute (ICN_GRAPH_LAYOUT_TREE, 7, edges);
  for (gsize v = 1; v < 7; v++)
    {
      g_assert_cmpfloat_with_epsilon ((xy[2 * v] - xy[0]) / measure (xy, 4, 5), x[v], 1e-9);
      g_assert_cmpfloat (xy[2 * v + 1], >, xy[2 * (gsize) parents[v] + 1]);
    }
}

static void
test_tree_edges_do_not_cross (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (GArray) edges = new_edges ();

      for (guint32 v = 1; v < 100; v++)
        add_edge (edges, v,
                  v - 1 - icn_random_below (icn_random_bits (seed, v), MIN (v, 5 * seed + 2)));

      g_autofree double *xy = compute (ICN_GRAPH_LAYOUT_TREE, 100, edges);
      for (guint a = 0; a < edges->len; a++)
        for (guint b = 0; b < a; b++)
          {
            const IcnArc *arcs = (const IcnArc *) edges->data;
            const double *p[] = { &xy[2UL * arcs[a].from], &xy[2UL * arcs[a].to] };
            const double *q[] = { &xy[2UL * arcs[b].from], &xy[2UL * arcs[b].to] };
            const guint i = p[1][1] > p[0][1]; /* the lower end */
            const guint j = q[1][1] > q[0][1];

            if (p[i][1] != q[j][1])
              continue;
            g_assert_cmpfloat (fabs (p[i][0] - q[j][0]), >, 0.999);
            g_assert_cmpfloat ((p[i][0] - q[j][0]) * (p[1 - i][0] - q[1 - j][0]), >=, 0);
          }
    }
}

static void
test_long_path (void)
{
  const gsize n = 200001;
  g_autoptr (GArray) edges = new_edges ();

  for (guint32 v = 1; v < n; v++)
    add_edge (edges, v - 1, v);

  g_autofree double *xy = compute (ICN_GRAPH_LAYOUT_TREE, (guint) n, edges);
  for (gsize v = 0; v < n / 2; v++)
    {
      g_assert_cmpfloat (xy[2 * v + 1], >, xy[2 * v + 3]);
      g_assert_cmpfloat (xy[2 * v + 1], ==, xy[2 * (n - 1 - v) + 1]);
    }
}

static void
test_layers (void)
{
  g_autoptr (GArray) stages = new_edges ();
  g_autoptr (GArray) ring = new_edges ();

  for (guint32 i = 0; i < 4; i++)
    {
      add_edge (stages, 2 + i / 2, i % 2);
      add_edge (ring, i, (i + 1) % 4);
    }

  g_autofree double *staged = compute (ICN_GRAPH_LAYOUT_LAYERED, 4, stages);
  g_assert_true (staged[5] == staged[7] && staged[7] < staged[1] && staged[1] == staged[3]);

  g_autofree double *round = compute (ICN_GRAPH_LAYOUT_LAYERED, 4, ring);
  g_assert_true (round[1] < round[3] && round[3] == round[7] && round[7] < round[5]);
}

static void
test_limits (void)
{
  g_autoptr (GArray) edges = new_edges ();

  g_assert_cmpuint (icn_graph_layout_get_limit (ICN_GRAPH_LAYOUT_CIRCLE), >=, ICN_MAX_ROUTERS);
  g_assert_cmpuint (icn_graph_layout_get_limit (ICN_GRAPH_LAYOUT_TREE), >=, ICN_MAX_ROUTERS);
  for (IcnGraphLayout layout = 0; layout < N_LAYOUTS; layout++)
    {
      const guint limit = icn_graph_layout_get_limit (layout);
      g_autofree char *number = g_strdup_printf ("%u.", limit);
      g_autoptr (GError) error = NULL;

      if (limit >= ICN_MAX_ROUTERS)
        continue;
      g_free (compute (layout, limit, edges));
      g_assert_null (icn_graph_layout_compute (layout, limit + 1, edges, NULL, &error));
      g_assert_error (error, ICN_ERROR, ICN_ERROR_LIMIT);
      g_assert_nonnull (g_strrstr (error->message, number));
    }
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
assert_cancelled (IcnGraphLayout layout, guint side)
{
  g_autoptr (GArray) edges = new_mesh (side);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_new (NULL, cancel_soon, cancellable);

  g_assert_null (icn_graph_layout_compute (layout, side * side, edges, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

static void
test_cancel (void)
{
  assert_cancelled (ICN_GRAPH_LAYOUT_KAMADA_KAWAI, 32);
  assert_cancelled (ICN_GRAPH_LAYOUT_FRUCHTERMAN_REINGOLD, 256);
  assert_unfolded (ICN_GRAPH_LAYOUT_KAMADA_KAWAI, 3);
}

static void
test_cancel_while_waiting (void)
{
  IcnIgraph *igraph = icn_igraph_lock (NULL, NULL);

  assert_cancelled (ICN_GRAPH_LAYOUT_LAYERED, 2);
  icn_igraph_unlock (igraph);
}

static void
test_bridge (void)
{
  g_autoptr (IcnNetwork) ring =
      icn_grid_build_network (&(guint){ 5 }, 1, 1, ICN_GRID_WRAPPED, NULL);
  g_autoptr (IcnIgraph) igraph = icn_igraph_lock (NULL, NULL);
  g_autoptr (IcnIgraphGraph) cables =
      icn_igraph_convert_network (igraph, ring, ICN_IGRAPH_UNDIRECTED, NULL);
  g_autoptr (IcnIgraphGraph) channels =
      icn_igraph_convert_network (igraph, ring, ICN_IGRAPH_DIRECTED, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (igraph_vcount (cables), ==, 5);
  g_assert_cmpint (igraph_ecount (cables), ==, 5);
  g_assert_cmpint (igraph_ecount (channels), ==, 10);
  g_assert_cmpint (IGRAPH_FROM (channels, 5), ==, 1);
  g_assert_cmpint (IGRAPH_TO (channels, 5), ==, 0);
  g_assert_false (icn_igraph_check (igraph, igraph_add_edge (cables, 0, 9), &error));
  g_assert_error (error, ICN_ERROR, ICN_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph-layout/awkward-graphs", test_awkward_graphs);
  g_test_add_func ("/graph-layout/components-are-apart", test_components_are_apart);
  g_test_add_func ("/graph-layout/mesh-is-square", test_mesh_is_square);
  g_test_add_func ("/graph-layout/circle", test_circle);
  g_test_add_func ("/graph-layout/tree/by-hand", test_tree_by_hand);
  g_test_add_func ("/graph-layout/tree/edges-do-not-cross", test_tree_edges_do_not_cross);
  g_test_add_func ("/graph-layout/tree/long-path", test_long_path);
  g_test_add_func ("/graph-layout/layers", test_layers);
  g_test_add_func ("/graph-layout/limits", test_limits);
  g_test_add_func ("/graph-layout/cancel", test_cancel);
  g_test_add_func ("/graph-layout/cancel-while-waiting", test_cancel_while_waiting);
  g_test_add_func ("/graph-layout/bridge", test_bridge);
  return g_test_run ();
}
