#include "engine/network/icn-arcs.h"

static guint32
find_lowest (guint32 *parents, guint32 vertex)
{
  for (; parents[vertex] != vertex; vertex = parents[vertex])
    parents[vertex] = parents[parents[vertex]];
  return vertex;
}

/* Union-find, in which a vertex's parent is never higher than itself. */
guint
icn_arcs_number_components (guint n_vertices, const GArray *arcs, guint32 *components)
{
  guint count = 0;

  for (guint32 v = 0; v < n_vertices; v++)
    components[v] = v;
  for (guint i = 0; i < arcs->len; i++)
    {
      const guint32 a = find_lowest (components, g_array_index (arcs, IcnArc, i).from);
      const guint32 b = find_lowest (components, g_array_index (arcs, IcnArc, i).to);

      components[MAX (a, b)] = MIN (a, b);
    }
  for (guint32 v = 0; v < n_vertices; v++)
    components[v] = components[v] == v ? count++ : components[components[v]];
  return count;
}
