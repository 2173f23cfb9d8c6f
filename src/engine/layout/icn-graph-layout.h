/* Positions for the vertices of any graph. */
#pragma once

#include "engine/base/icn-digraph.h"

typedef enum
{
  ICN_GRAPH_LAYOUT_KAMADA_KAWAI,
  ICN_GRAPH_LAYOUT_FRUCHTERMAN_REINGOLD,
  ICN_GRAPH_LAYOUT_CIRCLE,
  ICN_GRAPH_LAYOUT_TREE,
  ICN_GRAPH_LAYOUT_LAYERED,
  ICN_GRAPH_LAYOUT_MDS
} IcnGraphLayout;

/* Returns x and y of each vertex, y pointing down the page, in any scale. @edges holds IcnArc.
 * Each component is laid out alone, and they are packed in rows. The same graph always gives the
 * same positions. It may take seconds, and stops within about one of @cancellable's being
 * cancelled. Only the layered layout looks at which way an edge points. */
double *icn_graph_layout_compute (IcnGraphLayout layout, guint n_vertices, const GArray *edges,
                                  GCancellable *cancellable, GError **error);

/* Returns the most vertices that @layout takes. Past it comes a quick ICN_ERROR_LIMIT. */
guint icn_graph_layout_get_limit (IcnGraphLayout layout);
