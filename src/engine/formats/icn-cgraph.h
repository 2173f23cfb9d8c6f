/* The only interface to Graphviz's cgraph. Its parser, ids and messages are global, so a graph
 * holds a process-wide lock from the time it is read until it is freed. */
#pragma once

#include <cgraph.h>

#include "engine/base/icn-base.h"

typedef Agraph_t IcnCgraph;

/* Returns the single graph in @text, or NULL with an error that names @path and the line. Prints
 * nothing. */
IcnCgraph *icn_cgraph_read (const char *path, const char *text, GError **error);
void icn_cgraph_free (IcnCgraph *graph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCgraph, icn_cgraph_free)
