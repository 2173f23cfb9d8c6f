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

/* Returns x and y of each vertex, in any scale, with y pointing down the page. @edges holds IcnArc,
 * whose direction matters only to the layered layout. Components are laid out separately and packed
 * in rows. The same graph always gives the same positions. This may take seconds, but stops within
 * about a second of being cancelled. */
double *icn_graph_layout_compute (IcnGraphLayout layout, guint n_vertices, const GArray *edges,
                                  GCancellable *cancellable, GError **error);

/* Returns the most vertices that @layout accepts. More fail at once with ICN_ERROR_LIMIT. */
guint icn_graph_layout_get_limit (IcnGraphLayout layout);
