/* Arcs whose removal leaves a graph with no cycle. */

#pragma once

#include "engine/base/icn-digraph.h"

/* Returns a subset of @arcs (IcnArc) with a low total cost. An arc may appear more than once. */
GArray *icn_feedback_find_arcs (guint n_vertices, const GArray *arcs, const double *costs,
                                GError **error);
