/* Cycles in a directed graph. The simulator asks while a layout may hold igraph's lock for seconds,
 * which is why this is not left to igraph. */
#pragma once

#include "engine/base/icn-base.h"

typedef struct
{
  guint32 from, to;
} IcnArc;

typedef struct IcnDigraph IcnDigraph;

/* @arcs holds IcnArc. Costs O(vertices + arcs), as do the questions below. */
IcnDigraph *icn_digraph_new (guint n_vertices, const GArray *arcs);
/* The same for one that is asked only for its arcs, whose ends may then be any numbers. */
IcnDigraph *icn_digraph_new_lists (guint n_vertices, const GArray *arcs);
void icn_digraph_free (IcnDigraph *self);

/* Lends the ends of the arcs that leave @vertex, and returns how many there are. */
guint icn_digraph_get_heads (const IcnDigraph *self, guint32 vertex, const guint32 **heads);
gboolean icn_digraph_has_arc (const IcnDigraph *self, IcnArc arc);

/* Returns for each vertex the most arcs on a path that ends at it, or NULL if there is a cycle. */
guint32 *icn_digraph_measure_depths (const IcnDigraph *self);

/* Returns the vertices (guint32) of the shortest of the cycles through a sample of the vertices, or
 * NULL if there is no cycle. */
GArray *icn_digraph_find_short_cycle (const IcnDigraph *self);

gboolean icn_digraph_is_on_cycle (const IcnDigraph *self, guint32 vertex);

/* Returns the vertices (guint32) of a shortest cycle through @start, from @start on, or NULL. */
GArray *icn_digraph_find_cycle (const IcnDigraph *self, guint32 start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDigraph, icn_digraph_free)
