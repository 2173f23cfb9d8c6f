#include <math.h>
#include <string.h>

#include "engine/layout/icn-graph-layout-private.h"

static void
drop_repeated_neighbors (IcnComponent *self)
{
  g_autofree guint32 *seen_from = g_new0 (guint32, self->n_vertices);
  guint32 n_kept = 0;

  for (guint32 v = 0; v < self->n_vertices; v++)
    {
      const guint32 start = self->first[v];

      self->first[v] = n_kept;
      for (guint32 i = start; i < self->first[v + 1]; i++)
        if (seen_from[self->neighbors[i]] != v + 1)
          {
            seen_from[self->neighbors[i]] = v + 1;
            self->neighbors[n_kept++] = self->neighbors[i];
          }
    }
  self->first[self->n_vertices] = n_kept;
}

IcnComponent *
icn_component_new (guint n_vertices, GArray *arcs)
{
  IcnComponent *self = g_new (IcnComponent, 1);

  self->n_vertices = self->n_vertices_in_graph = n_vertices;
  self->arcs = g_array_ref (arcs);
  self->first = g_new0 (guint32, n_vertices + 2);
  self->neighbors = g_new0 (guint32, 2 * (gsize) arcs->len + 1);
  for (guint i = 0; i < arcs->len; i++)
    {
      self->first[g_array_index (arcs, IcnArc, i).from + 2]++;
      self->first[g_array_index (arcs, IcnArc, i).to + 2]++;
    }
  for (guint v = 0; v < n_vertices; v++)
    self->first[v + 2] += self->first[v + 1];
  for (guint i = 0; i < arcs->len; i++)
    {
      const IcnArc *arc = &g_array_index (arcs, IcnArc, i);

      self->neighbors[self->first[arc->from + 1]++] = arc->to;
      self->neighbors[self->first[arc->to + 1]++] = arc->from;
    }
  drop_repeated_neighbors (self);
  return self;
}

void
icn_component_free (IcnComponent *self)
{
  g_array_unref (self->arcs);
  g_free (self->first);
  g_free (self->neighbors);
  g_free (self);
}

guint32
icn_component_search (const IcnComponent *self, guint n_roots, guint32 *order, guint32 *hops)
{
  guint length = n_roots;

  memset (hops, 0xff, self->n_vertices * sizeof *hops);
  for (guint i = 0; i < n_roots; i++)
    hops[order[i]] = 0;
  for (guint i = 0; i < length; i++)
    for (guint32 j = self->first[order[i]]; j < self->first[order[i] + 1]; j++)
      if (hops[self->neighbors[j]] == ICN_NONE)
        {
          hops[self->neighbors[j]] = hops[order[i]] + 1;
          order[length++] = self->neighbors[j];
        }
  return order[length - 1];
}

void
icn_points_measure (const IcnPoint *points, guint n_points, IcnPoint *low, IcnPoint *high)
{
  *low = *high = points[0];
  for (guint i = 1; i < n_points; i++)
    {
      *low = (IcnPoint){ fmin (low->x, points[i].x), fmin (low->y, points[i].y) };
      *high = (IcnPoint){ fmax (high->x, points[i].x), fmax (high->y, points[i].y) };
    }
}

void
icn_points_spread_rows (IcnPoint *points, guint n_points)
{
  IcnPoint low;
  IcnPoint high;

  icn_points_measure (points, n_points, &low, &high);

  const double stretch = fmax (1, (high.x - low.x) / 2 / fmax (1, high.y - low.y));
  for (guint i = 0; i < n_points; i++)
    points[i].y *= stretch;
}

static gint
compare_points (gconstpointer a, gconstpointer b, gpointer points)
{
  const IcnPoint *p = (const IcnPoint *) points + *(const guint32 *) a;
  const IcnPoint *q = (const IcnPoint *) points + *(const guint32 *) b;

  return p->y != q->y ? (p->y > q->y) - (p->y < q->y) : (p->x > q->x) - (p->x < q->x);
}

void
icn_points_sort (const IcnPoint *points, guint n_points, guint32 *order)
{
  for (guint32 i = 0; i < n_points; i++)
    order[i] = i;
  g_qsort_with_data (order, (gint) n_points, sizeof *order, compare_points, (gpointer) points);
}
