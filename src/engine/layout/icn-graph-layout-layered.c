/* Sugiyama's layout, on layers that a breadth-first search gives. */
#include <math.h>

#include "engine/layout/icn-graph-layout-private.h"
#include "engine/network/icn-igraph.h"

#define SWEEPS 24
#define MAX_EDGES 16384 /* igraph compares every two edges of a layer, and cannot be stopped */

/* Numbers the @layers from the vertices that have no incoming arc. Returns whether every arc then
 * leads one layer down, as in a multistage network. */
static gboolean
layer_from_sources (const IcnComponent *component, guint32 *order, guint32 *layers)
{
  g_autofree gboolean *entered = g_new0 (gboolean, component->n_vertices);
  const GArray *arcs = component->arcs;
  guint n_sources = 0;

  for (guint i = 0; i < arcs->len; i++)
    entered[g_array_index (arcs, IcnArc, i).to] = TRUE;
  for (guint32 v = 0; v < component->n_vertices; v++)
    if (!entered[v])
      order[n_sources++] = v;
  if (n_sources == 0)
    return FALSE;
  icn_component_search (component, n_sources, order, layers);
  for (guint i = 0; i < arcs->len; i++)
    {
      const IcnArc *arc = &g_array_index (arcs, IcnArc, i);

      if (layers[arc->to] != layers[arc->from] + 1)
        return FALSE;
    }
  return TRUE;
}

/* Returns the edges (IcnArc) between layers. Each vertex keeps at most @most edges from above. */
static GArray *
list_edges (const IcnComponent *component, const guint32 *layers, guint most)
{
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint32 v = 0; v < component->n_vertices; v++)
    for (guint32 i = component->first[v], count = 0; i < component->first[v + 1]; i++)
      if (layers[component->neighbors[i]] < layers[v] && count++ < most)
        g_array_append_vals (edges, &(const IcnArc){ component->neighbors[i], v }, 1);
  return edges;
}

/* igraph's compaction may leave two vertices of a layer in one place. */
static void
keep_apart (IcnPoint *points, guint n_points, guint32 *order)
{
  icn_points_sort (points, n_points, order);
  for (guint i = 1; i < n_points; i++)
    if (points[order[i]].y == points[order[i - 1]].y)
      points[order[i]].x = fmax (points[order[i]].x, points[order[i - 1]].x + 1);
}

gboolean
icn_component_place_layered (const IcnComponent *component, IcnPoint *points,
                             GCancellable *cancellable, GError **error)
{
  const guint n = component->n_vertices;
  g_autofree guint32 *order = g_new0 (guint32, n);
  g_autofree guint32 *layers = g_new0 (guint32, n);

  if (!layer_from_sources (component, order, layers))
    {
      order[0] = 0;
      icn_component_search (component, 1, order, layers);
    }

  const guint most = component->first[n] / 2 <= MAX_EDGES ? n : MAX_EDGES / n;
  g_autoptr (GArray) edges = list_edges (component, layers, most);
  g_autoptr (IcnIgraph) igraph = icn_igraph_lock (cancellable, error);
  if (igraph == NULL)
    return FALSE;

  g_autoptr (IcnIgraphGraph) graph =
      icn_igraph_convert_arcs (igraph, n, edges, ICN_IGRAPH_DIRECTED, error);
  g_auto (igraph_vector_int_t) given_layers = { 0 };
  g_auto (igraph_matrix_t) result = { 0 };
  if (graph == NULL || !icn_igraph_check (igraph, igraph_vector_int_init (&given_layers, n), error)
      || !icn_igraph_check (igraph, igraph_matrix_init (&result, n, 2), error))
    return FALSE;
  for (guint v = 0; v < n; v++)
    VECTOR (given_layers)[v] = layers[v];

  const igraph_error_t code = icn_igraph_layout_sugiyama (graph, &given_layers, SWEEPS, &result);
  if (!icn_igraph_check (igraph, code, error))
    return FALSE;
  for (guint v = 0; v < n; v++)
    points[v] = (IcnPoint){ MATRIX (result, v, 0), layers[v] };
  keep_apart (points, n, order);
  icn_points_spread_rows (points, n);
  return TRUE;
}
