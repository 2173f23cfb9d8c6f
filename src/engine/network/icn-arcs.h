/* The connected components of a list of edges, found without waiting for igraph's lock. */
#pragma once

#include "engine/base/icn-digraph.h"

/* Fills @components with each vertex's component, numbered in the order of their lowest vertices,
 * and returns how many there are. @arcs holds IcnArc, whose direction is ignored. Costs little more
 * than O(vertices + arcs). */
guint icn_arcs_number_components (guint n_vertices, const GArray *arcs, guint32 *components);
