#include "engine/layout/icn-graph-layout.h"

#include <math.h>

#include "engine/layout/icn-graph-layout-private.h"
#include "engine/network/icn-arcs.h"

#define GAP 1.5        /* between components, where an edge is about 1 */
#define PAGE_SHAPE 1.5 /* the width over the height that packing aims at */

typedef struct
{
  guint32 start, n_vertices; /* its range in the array of all points */
  GArray *arcs;              /* between indices in that range; NULL for an isolated vertex */
  IcnPoint low, high;
} Part;

/* Clockwise from the top, in the order of the vertices. */
static gboolean
place_circle (const IcnComponent *component, IcnPoint *points, GCancellable *cancellable,
              GError **error)
{
  const double step = 2 * G_PI / component->n_vertices;
  const double radius = 0.5 / sin (step / 2);

  for (guint v = 0; v < component->n_vertices; v++)
    points[v] = (IcnPoint){ radius * sin (v * step), -radius * cos (v * step) };
  return TRUE;
}

/* igraph cannot be cancelled during the layered layout or multidimensional scaling, so their limits
 * are the sizes that it finishes in under a second. */
static const struct
{
  IcnPlaceComponent *place;
  guint limit;
} layouts[] = {
  [ICN_GRAPH_LAYOUT_KAMADA_KAWAI] = { icn_component_place_kamada_kawai, 1024 },
  [ICN_GRAPH_LAYOUT_FRUCHTERMAN_REINGOLD] = { icn_component_place_fruchterman_reingold, 65536 },
  [ICN_GRAPH_LAYOUT_CIRCLE] = { place_circle, G_MAXUINT },
  [ICN_GRAPH_LAYOUT_TREE] = { icn_component_place_tree, G_MAXUINT },
  [ICN_GRAPH_LAYOUT_LAYERED] = { icn_component_place_layered, 4096 },
  [ICN_GRAPH_LAYOUT_MDS] = { icn_component_place_mds, 512 },
};

guint
icn_graph_layout_get_limit (IcnGraphLayout layout)
{
  g_return_val_if_fail (layout < G_N_ELEMENTS (layouts), 0);
  return layouts[layout].limit;
}

static void
clear_part (gpointer data)
{
  Part *part = data;

  g_clear_pointer (&part->arcs, g_array_unref);
}

/* Returns the components (Part), and fills @places with each vertex's index among all points. */
static GArray *
split_graph (guint n_vertices, const GArray *edges, guint32 *places)
{
  g_autofree guint32 *part_of = g_new0 (guint32, n_vertices + 1);
  GArray *parts = g_array_new (FALSE, TRUE, sizeof (Part));

  g_array_set_clear_func (parts, clear_part);
  g_array_set_size (parts, icn_arcs_number_components (n_vertices, edges, part_of));
  for (guint v = 0; v < n_vertices; v++)
    places[v] = g_array_index (parts, Part, part_of[v]).n_vertices++;
  for (guint i = 0; i < edges->len; i++)
    {
      const IcnArc *edge = &g_array_index (edges, IcnArc, i);
      Part *part = &g_array_index (parts, Part, part_of[edge->from]);

      if (edge->from == edge->to)
        continue;
      if (part->arcs == NULL)
        part->arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
      g_array_append_vals (part->arcs, &(const IcnArc){ places[edge->from], places[edge->to] }, 1);
    }
  for (guint i = 1; i < parts->len; i++)
    {
      Part *part = &g_array_index (parts, Part, i);

      part->start = part[-1].start + part[-1].n_vertices;
    }
  for (guint v = 0; v < n_vertices; v++)
    places[v] += g_array_index (parts, Part, part_of[v]).start;
  return parts;
}

static gint
compare_sizes (gconstpointer a, gconstpointer b)
{
  const Part *p = a;
  const Part *q = b;

  return (p->n_vertices < q->n_vertices) - (p->n_vertices > q->n_vertices);
}

/* Packs the components side by side in rows, with the largest first. */
static void
pack_parts (GArray *parts, IcnPoint *points)
{
  IcnPoint corner = { 0, 0 };
  double bottom = 0;
  double area = 0;
  double page_width = 0;

  for (guint i = 0; i < parts->len; i++)
    {
      Part *part = &g_array_index (parts, Part, i);

      icn_points_measure (&points[part->start], part->n_vertices, &part->low, &part->high);
      area += (part->high.x - part->low.x + GAP) * (part->high.y - part->low.y + GAP);
      page_width = fmax (page_width, part->high.x - part->low.x);
    }
  page_width = fmax (page_width, sqrt (area * PAGE_SHAPE));
  g_array_sort (parts, compare_sizes);

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);
      const double width = part->high.x - part->low.x;

      if (corner.x + width > page_width)
        corner = (IcnPoint){ 0, bottom + GAP };
      for (guint p = part->start; p < part->start + part->n_vertices; p++)
        points[p] = (IcnPoint){ points[p].x - part->low.x + corner.x,
                                points[p].y - part->low.y + corner.y };
      bottom = fmax (bottom, corner.y + part->high.y - part->low.y);
      corner.x += width + GAP;
    }
}

double *
icn_graph_layout_compute (IcnGraphLayout layout, guint n_vertices, const GArray *edges,
                          GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (layout < G_N_ELEMENTS (layouts), NULL);
  if (n_vertices > layouts[layout].limit)
    {
      icn_refuse (
          error, ICN_ERROR_LIMIT,
          _ ("There are %u nodes, but the limit of this layout is %u. The circle and tree layouts have no limit."),
          n_vertices, layouts[layout].limit);
      return NULL;
    }

  g_autofree guint32 *places = g_new0 (guint32, n_vertices + 1);
  g_autofree IcnPoint *points = g_new0 (IcnPoint, n_vertices + 1);
  g_autoptr (GArray) parts = split_graph (n_vertices, edges, places);
  for (guint i = 0; i < parts->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const Part *part = &g_array_index (parts, Part, i);

      if (part->arcs == NULL)
        continue;

      g_autoptr (IcnComponent) component = icn_component_new (part->n_vertices, part->arcs);
      component->n_vertices_in_graph = n_vertices;
      if (!layouts[layout].place (component, &points[part->start], cancellable, error))
        return NULL;
    }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  pack_parts (parts, points);

  double *positions = g_new0 (double, 2 * (gsize) n_vertices + 1);
  for (gsize v = 0; v < n_vertices; v++)
    {
      positions[2 * v] = points[places[v]].x;
      positions[2 * v + 1] = points[places[v]].y;
    }
  return positions;
}
