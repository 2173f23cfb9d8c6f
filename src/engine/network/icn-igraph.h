/* The one bridge to igraph. Debian's igraph keeps its error state, clean-up stack and generator in
 * globals, so every call into it, even one that frees, is made between a lock and its unlock:
 *
 *   g_autoptr (IcnIgraph) igraph = icn_igraph_lock (cancellable, error);
 *   if (igraph == NULL)
 *     return FALSE;
 *   g_autoptr (IcnIgraphGraph) graph = icn_igraph_convert_network (igraph, network, …, error);
 *   return graph != NULL && icn_igraph_check (igraph, igraph_is_dag (graph, &answer), error);
 *
 * Only the engine's .c files include this header. */
#pragma once

#include <igraph.h>

#include "engine/base/icn-digraph.h"
#include "engine/network/icn-network.h"

typedef struct IcnIgraph IcnIgraph;

/* A graph on the heap. Free it before the unlock. */
typedef igraph_t IcnIgraphGraph;

typedef enum
{
  ICN_IGRAPH_UNDIRECTED,
  ICN_IGRAPH_DIRECTED,
} IcnIgraphEdges;

/* Waits for the global lock, which is not recursive. Returns NULL with G_IO_ERROR_CANCELLED if
 * @cancellable, which may be NULL, is cancelled first. Until the unlock, igraph returns errors
 * instead of aborting, prints nothing, and stops at its next check once @cancellable is cancelled.
 * Each lock restarts igraph's random generator from the same seed. */
IcnIgraph *icn_igraph_lock (GCancellable *cancellable, GError **error);
void icn_igraph_unlock (IcnIgraph *self);

/* Returns whether an igraph function that returned @code succeeded and the work is still wanted.
 * The error is G_IO_ERROR_CANCELLED, ICN_ERROR_LIMIT if memory ran out, or else ICN_ERROR_INVALID
 * with igraph's own words. To learn whether an object was initialised, look at @code itself. */
gboolean icn_igraph_check (IcnIgraph *self, igraph_error_t code, GError **error);

/* Returns a graph whose edge i is IcnArc i of @arcs. Costs O(vertices + arcs). */
IcnIgraphGraph *icn_igraph_convert_arcs (IcnIgraph *self, guint n_vertices, const GArray *arcs,
                                         IcnIgraphEdges edges, GError **error);

/* Returns a graph whose vertex i is router i and whose edge i is link i. In a directed graph, the
 * reverse edges of the two-way links follow, in the order of the links. Costs O(routers +
 * links). */
IcnIgraphGraph *icn_igraph_convert_network (IcnIgraph *self, const IcnNetwork *network,
                                            IcnIgraphEdges edges, GError **error);

void icn_igraph_free_graph (IcnIgraphGraph *graph);

/* Calls igraph_layout_sugiyama(), whose arguments depend on igraph's version, with gaps of 1. */
igraph_error_t icn_igraph_layout_sugiyama (const IcnIgraphGraph *graph,
                                           const igraph_vector_int_t *layers, guint sweeps,
                                           igraph_matrix_t *positions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnIgraph, icn_igraph_unlock)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnIgraphGraph, icn_igraph_free_graph)

/* For g_auto(), with the initialiser { 0 }: igraph destroys a zeroed object without harm. */
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (igraph_vector_t, igraph_vector_destroy)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (igraph_vector_int_t, igraph_vector_int_destroy)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (igraph_matrix_t, igraph_matrix_destroy)
