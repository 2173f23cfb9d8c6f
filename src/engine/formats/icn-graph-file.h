/* What GraphML, GML and DOT have in common: nodes and edges with attributes, and what those mean.
 */
#pragma once

#include "engine/formats/icn-draft.h"

typedef enum
{
  ICN_OF_NODES,
  ICN_OF_EDGES,
} IcnOwner;

typedef struct
{
  guint32 from, to;
  IcnWays ways;
} IcnFileEdge;

typedef struct
{
  const char *path;
  const char *text; /* of the file, in which a wrong value's line is looked for */
  GPtrArray *ids;   /* of the nodes */
  GArray *edges;    /* IcnFileEdge */
  IcnDraft *draft;  /* for notes */

  /* Private. */
  GPtrArray **columns;
  GPtrArray *unused;
} IcnGraphFile;

/* Borrows @path and @text. */
IcnGraphFile *icn_graph_file_new (const char *path, const char *text);
void icn_graph_file_free (IcnGraphFile *self);

/* Lends an empty list for the values of the attribute @name: a UTF-8 string, or "", for each node
 * or edge. Returns NULL if the attribute has no use, and then notes that. */
GPtrArray *icn_graph_file_add_attribute (IcnGraphFile *self, IcnOwner owner, const char *name);

IcnNetwork *icn_graph_file_finish (IcnGraphFile *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnGraphFile, icn_graph_file_free)
