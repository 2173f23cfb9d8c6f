/* What GraphML, GML and DOT have in common: nodes and edges with attributes. */
#pragma once

#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"

typedef enum
{
  ICN_OF_NODES,
  ICN_OF_EDGES,
  ICN_N_OWNERS
} IcnOwner;

/* The attributes that are used. Node attributes come first, and each x is followed by its y. */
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
  ICN_COLUMN_LATENCY, /* a latency whose name gives no unit */
  ICN_COLUMN_ONE_WAY,
  ICN_N_COLUMNS,
  ICN_NO_COLUMN = ICN_N_COLUMNS
} IcnAttribute;

/* How an edge is drawn, which may differ from its declared direction. */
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
  gboolean distinct; /* the file says that this is not another edge listed in reverse */
} IcnFileEdge;

typedef struct
{
  const char *path;
  const char *text; /* the file's contents, searched to find the line of a wrong value */
  IcnReadMode mode;
  GArray *nodes;       /* IcnFileNode */
  GArray *edges;       /* IcnFileEdge */
  IcnDraft *draft;     /* for notes */
  gboolean sorts_ends; /* each undirected edge is turned to start at its earlier node */

  /* Private. */
  GStringChunk *strings;
  GPtrArray *columns[ICN_N_COLUMNS];
  const char *defaults[ICN_N_COLUMNS];
  GHashTable *names[ICN_N_OWNERS]; /* maps each attribute seen so far to its column */
  GPtrArray *unused;
  gboolean has_times; /* some edge's latency is in a unit of time */
} IcnGraphFile;

/* @path and @text are not copied, and must outlive the result. */
IcnGraphFile *icn_graph_file_new (const char *path, const char *text, IcnReadMode mode);
void icn_graph_file_free (IcnGraphFile *self);

/* Returns the index of the new node. */
guint32 icn_graph_file_add_node (IcnGraphFile *self, const char *id);

/* Refuses more nodes or edges than the limits allow, naming @line. */
gboolean icn_graph_file_check_size (const IcnGraphFile *self, guint line, GError **error);

/* Refuses an edge on @line that ends at the unknown node @id. Returns FALSE. */
gboolean icn_graph_file_refuse_end (const IcnGraphFile *self, guint line, const char *id,
                                    GError **error);

/* Returns the column of the attribute @name, or ICN_NO_COLUMN if the attribute is not used. */
IcnAttribute icn_column_find (IcnOwner owner, const char *name);

/* Like icn_column_find(), but also records an unused attribute, for a note to the user. */
IcnAttribute icn_graph_file_find_column (IcnGraphFile *self, IcnOwner owner, const char *name);

/* Sets an attribute of node or edge number @index to a copy of the UTF-8 text @value. If @index is
 * ICN_NONE, sets the default. Does nothing for ICN_NO_COLUMN. */
void icn_graph_file_set (IcnGraphFile *self, IcnAttribute column, guint32 index, const char *value);

/* Like icn_graph_file_set(), for a value that is declared to be a number: 7.0 becomes 7. */
void icn_graph_file_set_number (IcnGraphFile *self, IcnAttribute column, guint32 index,
                                const char *value);

/* Returns a borrowed pointer to the value without surrounding spaces, or "" if it is not set. */
const char *icn_graph_file_get (const IcnGraphFile *self, IcnAttribute column, guint32 index);

/* Sets the position of a node from a drawing whose y axis points down. */
void icn_graph_file_place_on_page (IcnGraphFile *self, guint32 node, IcnSite centre);

/* Returns a new network, or NULL on error. Call it only once. */
IcnNetwork *icn_graph_file_finish (IcnGraphFile *self, GError **error);

/* Returns how an edge is drawn, given the ends at which it has arrowheads. */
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
