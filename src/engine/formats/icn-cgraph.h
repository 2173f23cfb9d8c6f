/* The one bridge to Graphviz's cgraph. Its parser, its ids and its messages are global, so a graph
 * holds the process's one lock from its reading until it is freed. */
#pragma once

#include <cgraph.h>

#include "engine/base/icn-base.h"

typedef Agraph_t IcnCgraph;

/* Returns the one graph in @text. Prints nothing. An error names @path, and the line. */
IcnCgraph *icn_cgraph_read (const char *path, const char *text, GError **error);
void icn_cgraph_free (IcnCgraph *graph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCgraph, icn_cgraph_free)
