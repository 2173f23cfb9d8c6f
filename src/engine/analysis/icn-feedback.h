/* Arcs whose removal leaves a graph with no cycle. */

#pragma once

#include "engine/base/icn-digraph.h"

/* Returns some of @arcs (IcnArc), of little cost together. An arc may come more than once. */
GArray *icn_feedback_find_arcs (guint n_vertices, const GArray *arcs, const double *costs,
                                GError **error);
