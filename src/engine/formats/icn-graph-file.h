/* What GraphML, GML and DOT have in common: nodes and edges with attributes, and what those mean.
 */
#pragma once

#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"

typedef enum
{
  ICN_OF_NODES,
  ICN_OF_EDGES,
  ICN_N_OWNERS
} IcnOwner;

/* The attributes that have a use. Those of nodes come first, and an x is followed by its y. */
typedef enum
{
  ICN_COLUMN_LABEL,
  ICN_COLUMN_NAME,
  ICN_COLUMN_CAPTION, /* the text that a drawing shows at the node */
  ICN_COLUMN_ROLE,
  ICN_COLUMN_POSITION, /* two numbers in one value */
  ICN_COLUMN_X,
  ICN_COLUMN_Y,
  ICN_COLUMN_LONGITUDE,
  ICN_COLUMN_LATITUDE,
  ICN_COLUMN_LATENCY_CYCLES,
  ICN_COLUMN_LATENCY, /* its name gives no unit */
  ICN_COLUMN_ONE_WAY,
  ICN_N_COLUMNS,
  ICN_NO_COLUMN = ICN_N_COLUMNS
} IcnPointColumn;

/* How an edge is drawn, which may say something else than the direction that it is declared with.
 */
typedef enum
{
  ICN_EDGE_AS_DECLARED,
  ICN_EDGE_TWO_WAY, /* with no arrowhead, or with one at each end */
  ICN_EDGE_FORWARD,
  ICN_EDGE_BACKWARD,
  ICN_EDGE_HIDDEN, /* invisible, or drawn on top of the same cable */
} IcnEdgeLook;

typedef struct
{
  const char *id;
  gboolean hidden; /* it is left out, unless a visible edge ends at it */
} IcnFileNode;

typedef struct
{
  guint32 from, to;
  IcnWays ways; /* as declared */
  IcnEdgeLook look;
  gboolean distinct; /* the file says that it does not repeat an edge from the other end */
} IcnFileEdge;

typedef struct
{
  const char *path;
  const char *text; /* of the file, in which a wrong value's line is looked for */
  IcnReadMode mode;
  GArray *nodes;       /* IcnFileNode */
  GArray *edges;       /* IcnFileEdge */
  IcnDraft *draft;     /* for notes */
  gboolean sorts_ends; /* an undirected edge starts at its earlier node */

  /* Private. */
  GStringChunk *strings;
  GPtrArray *columns[ICN_N_COLUMNS];
  const char *defaults[ICN_N_COLUMNS];
  GHashTable *names[ICN_N_OWNERS]; /* the column of each attribute that has been met */
  GPtrArray *unused;
  gboolean has_times; /* an edge's latency is given in seconds, or in parts of one */
} IcnGraphFile;

/* Borrows @path and @text. */
IcnGraphFile *icn_graph_file_new (const char *path, const char *text, IcnReadMode mode);
void icn_graph_file_free (IcnGraphFile *self);

/* Returns the index of the new node. */
guint32 icn_graph_file_add_node (IcnGraphFile *self, const char *id);

/* Refuses more nodes or edges than the limits allow, naming @line. */
gboolean icn_graph_file_check_size (const IcnGraphFile *self, guint line, GError **error);

/* Refuses an edge on @line that ends at the unknown node @id. Returns FALSE. */
gboolean icn_graph_file_refuse_end (const IcnGraphFile *self, guint line, const char *id,
                                    GError **error);

/* Returns the column of the attribute @name, or ICN_NO_COLUMN if it has no use. */
IcnPointColumn icn_column_find (IcnOwner owner, const char *name);

/* The same, and an attribute with no use is named in a note. */
IcnPointColumn icn_graph_file_find_column (IcnGraphFile *self, IcnOwner owner, const char *name);

/* Sets an attribute of node or edge number @index to the UTF-8 text @value. With ICN_NONE for
 * @index, it sets the default. It does nothing for ICN_NO_COLUMN. */
void icn_graph_file_set (IcnGraphFile *self, IcnPointColumn column, guint32 index,
                         const char *value);

/* The same for a value that the file declares to be a number, so that 7.0 becomes 7. */
void icn_graph_file_set_number (IcnGraphFile *self, IcnPointColumn column, guint32 index,
                                const char *value);

/* Returns that value without the spaces around it, or "". */
const char *icn_graph_file_get (const IcnGraphFile *self, IcnPointColumn column, guint32 index);

/* Sets the position of a node from a drawing whose y axis points down. */
void icn_graph_file_place_on_page (IcnGraphFile *self, guint32 node, IcnSite centre);

/* Returns the network; call it once. */
IcnNetwork *icn_graph_file_finish (IcnGraphFile *self, GError **error);

/* Returns the look of an edge from the ends at which it has arrowheads. */
IcnEdgeLook icn_edge_look_from_arrows (gboolean at_start, gboolean at_end);

static inline IcnFileNode *
icn_graph_file_get_node (const IcnGraphFile *self, guint32 node)
{
  return &g_array_index (self->nodes, IcnFileNode, node);
}

static inline IcnFileEdge *
icn_graph_file_get_edge (const IcnGraphFile *self, guint32 edge)
{
  return &g_array_index (self->edges, IcnFileEdge, edge);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnGraphFile, icn_graph_file_free)
