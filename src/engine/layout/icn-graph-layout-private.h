/* What the layouts share: each places one connected component. */
#pragma once

#include "engine/base/icn-digraph.h"

typedef struct
{
  double x, y;
} IcnPoint;

typedef struct
{
  guint n_vertices;
  guint n_vertices_in_graph; /* of all components together */
  GArray *arcs;              /* IcnArc, with no self-loops */
  guint32 *first; /* the neighbours of v are neighbors[first[v]] to neighbors[first[v + 1] − 1] */
  guint32 *neighbors; /* in either direction, without repeats */
} IcnComponent;

/* Fills @points for a component of two vertices or more, with neighbours about one unit apart. */
typedef gboolean IcnPlaceComponent (const IcnComponent *component, IcnPoint *points,
                                    GCancellable *cancellable, GError **error);

IcnPlaceComponent icn_component_place_kamada_kawai, icn_component_place_fruchterman_reingold,
    icn_component_place_mds, icn_component_place_tree, icn_component_place_layered;

/* Keeps a reference to @arcs. Costs O(vertices + arcs), as does a search. */
IcnComponent *icn_component_new (guint n_vertices, GArray *arcs);
void icn_component_free (IcnComponent *self);

/* Searches breadth first from the @n_roots vertices at the start of @order. Fills @order with the
 * vertices as they are reached, and @hops with their distances. Returns the last vertex reached. */
guint32 icn_component_search (const IcnComponent *self, guint n_roots, guint32 *order,
                              guint32 *hops);

/* Finds the corners of the bounding box of @points. */
void icn_points_measure (const IcnPoint *points, guint n_points, IcnPoint *low, IcnPoint *high);

/* Moves rows apart until a wide drawing is half as high as it is wide. */
void icn_points_spread_rows (IcnPoint *points, guint n_points);

/* Fills @order with the indices of @points, row by row and within a row from the left. */
void icn_points_sort (const IcnPoint *points, guint n_points, guint32 *order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnComponent, icn_component_free)
