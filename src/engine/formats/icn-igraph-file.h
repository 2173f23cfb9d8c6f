/* Has one of igraph's readers fill a graph file. */
#pragma once

#include "engine/formats/icn-graph-file.h"

typedef enum
{
  ICN_IGRAPH_GRAPHML,
  ICN_IGRAPH_GML,
} IcnIgraphFormat;

/* Adds the nodes, under their attribute "id", the edges and the attributes that are in @bytes. A
 * two-way edge starts at its earlier node. An error is in igraph's words, and names no file. */
gboolean icn_igraph_file_read (IcnGraphFile *file, IcnIgraphFormat format, GBytes *bytes,
                               GError **error);
