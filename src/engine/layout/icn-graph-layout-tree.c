/* Reingold and Tilford's tidy drawing of a breadth-first spanning tree, in O(vertices + edges).
 * igraph's version takes quadratic time, recurses once per level and cannot be cancelled. */
#include <math.h>

#include "engine/layout/icn-graph-layout-private.h"

/* How far one row of a subtree reaches to each side, and the row below it. */
typedef struct
{
  double left, right;
  guint32 below;
} Row;

/* The outline of subtrees that stand side by side. @shift is still to be added to its rows. */
typedef struct
{
  guint32 top, height;
  double shift;
} Outline;

/* Returns the middle of the path that two searches find. In a tree, this vertex is a centre. */
static guint32
find_center (const IcnComponent *component, guint32 *order, guint32 *hops)
{
  order[0] = 0;
  order[0] = icn_component_search (component, 1, order, hops);

  guint32 center = icn_component_search (component, 1, order, hops);
  const guint32 length = hops[center];
  guint32 lowest = center;
  while (hops[center] > length / 2)
    {
      guint32 i = component->first[center];

      while (hops[component->neighbors[i]] >= hops[center])
        i++;
      lowest = center;
      center = component->neighbors[i];
    }
  return length % 2 == 1 ? MIN (center, lowest) : center;
}

/* Places @next as close as possible to the right of @outline, and merges it into @outline. Returns
 * how far it moved. The rows of the taller outline are reused, so the cost is the height of the
 * shorter one. */
static double
join_outlines (Row *rows, Outline *outline, Outline next)
{
  const guint32 n_shared = MIN (outline->height, next.height);
  double move = -INFINITY;

  for (guint32 i = 0, a = outline->top, b = next.top; i < n_shared; i++)
    {
      move = fmax (move, rows[a].right + outline->shift + 1 - rows[b].left - next.shift);
      a = rows[a].below;
      b = rows[b].below;
    }
  next.shift += move;
  for (guint32 i = 0, a = outline->top, b = next.top; i < n_shared; i++)
    {
      rows[a].right = rows[b].right + next.shift - outline->shift;
      rows[b].left = rows[a].left + outline->shift - next.shift;
      a = rows[a].below;
      b = rows[b].below;
    }
  if (next.height > outline->height)
    *outline = next;
  return move;
}

/* Centres @parent above its @children, and sets each child's x relative to the parent. */
static void
arrange_children (guint32 parent, const guint32 *children, guint n_children, Row *rows,
                  Outline *outlines, IcnPoint *points)
{
  Outline outline = n_children > 0 ? outlines[children[0]] : (Outline){ ICN_NONE, 0, 0 };
  double width = 0;

  for (guint i = 1; i < n_children; i++)
    width = points[children[i]].x = join_outlines (rows, &outline, outlines[children[i]]);
  for (guint i = 0; i < n_children; i++)
    points[children[i]].x -= width / 2;
  outline.shift -= width / 2;
  rows[parent] = (Row){ -outline.shift, -outline.shift, outline.top };
  outlines[parent] = (Outline){ parent, outline.height + 1, outline.shift };
}

gboolean
icn_component_place_tree (const IcnComponent *component, IcnPoint *points,
                          GCancellable *cancellable, GError **error)
{
  const guint n = component->n_vertices;
  g_autofree guint32 *order = g_new0 (guint32, n);
  g_autofree guint32 *hops = g_new0 (guint32, n);
  g_autofree guint32 *first_child = g_new0 (guint32, n + 1); /* by place in the order */
  g_autofree Row *rows = g_new0 (Row, n);
  g_autofree Outline *outlines = g_new0 (Outline, n);

  order[0] = find_center (component, order, hops);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  icn_component_search (component, 1, order, hops);

  /* The search visited each vertex's children consecutively, in the order of its neighbours. */
  first_child[0] = 1;
  for (guint i = 0; i < n; i++)
    {
      guint32 next = first_child[i];

      for (guint32 j = component->first[order[i]]; j < component->first[order[i] + 1]; j++)
        next += next < n && order[next] == component->neighbors[j];
      first_child[i + 1] = next;
      points[order[i]] = (IcnPoint){ 0, hops[order[i]] };
    }
  for (guint i = n; i-- > 0;)
    arrange_children (order[i], &order[first_child[i]], first_child[i + 1] - first_child[i], rows,
                      outlines, points);
  for (guint i = 0; i < n; i++)
    for (guint32 child = first_child[i]; child < first_child[i + 1]; child++)
      points[order[child]].x += points[order[i]].x;
  icn_points_spread_rows (points, n);
  return TRUE;
}
