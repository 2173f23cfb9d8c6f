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
void icn_digraph_free (IcnDigraph *self);

gboolean icn_digraph_is_on_cycle (const IcnDigraph *self, guint32 vertex);

/* Returns the vertices (guint32) of a shortest cycle through @start, from @start on, or NULL. */
GArray *icn_digraph_find_cycle (const IcnDigraph *self, guint32 start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDigraph, icn_digraph_free)
