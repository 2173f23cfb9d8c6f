/* Finds cycles in a directed graph. This does not use igraph, because the simulator needs answers
 * while a layout may be holding igraph's lock for seconds. */
#pragma once

#include "engine/base/icn-base.h"

typedef struct
{
  guint32 from, to;
} IcnArc;

typedef struct IcnDigraph IcnDigraph;

/* @arcs holds IcnArc. This function and the queries below cost O(vertices + arcs). */
IcnDigraph *icn_digraph_new (guint n_vertices, const GArray *arcs);
/* Builds only the adjacency lists, so the graph cannot be asked about cycles. The heads of its arcs
 * may be any numbers. */
IcnDigraph *icn_digraph_new_lists (guint n_vertices, const GArray *arcs);
void icn_digraph_free (IcnDigraph *self);

/* Sets *@heads to a borrowed array of the vertices that the arcs from @vertex lead to, and returns
 * its length. */
guint icn_digraph_get_heads (const IcnDigraph *self, guint32 vertex, const guint32 **heads);
gboolean icn_digraph_has_arc (const IcnDigraph *self, IcnArc arc);

/* Returns, for each vertex, the number of arcs on the longest path that ends there. Returns NULL if
 * the graph has a cycle. */
guint32 *icn_digraph_measure_depths (const IcnDigraph *self);

/* Searches for cycles through a sample of the vertices, and returns the vertices (guint32) of the
 * shortest one found. Returns NULL if the graph has no cycle. */
GArray *icn_digraph_find_short_cycle (const IcnDigraph *self);

gboolean icn_digraph_is_on_cycle (const IcnDigraph *self, guint32 vertex);

/* Returns the vertices (guint32) of a shortest cycle, beginning with @start, or NULL if no cycle
 * passes through @start. */
GArray *icn_digraph_find_cycle (const IcnDigraph *self, guint32 start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDigraph, icn_digraph_free)
