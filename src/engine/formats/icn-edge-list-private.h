/* The steps of reading an edge list. Each step refuses input that is ambiguous. */
#pragma once

#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-latency-names.h"
#include "engine/formats/icn-table.h"

/* Begins a comment that lists routers or terminals. */
#define ICN_EDGE_LIST_MARK "#icn "

typedef struct
{
  const char *path;
  IcnReadMode mode;
  const char *start; /* the beginnings of the first lines, with their comments */
  IcnTable *table;
  IcnDraft *draft;
  guint header;     /* the row of the header, or ICN_NONE */
  guint first_link; /* the row after the titles and the header */
  guint columns[2]; /* the columns of the two ends */

  GHashTable *nodes; /* maps each name to its index (guint32) */
  GPtrArray *names;  /* the name of each node, by index */
  GArray *links;     /* IcnArc, one for each row from first_link on */

  const IcnDrawing *declared; /* the declared nodes; its routers come first in @names */
  GStrv words;                /* see icn_edge_list_make_words() */
  GArray *attributes; /* IcnDrawnLink without ends, by line; a latency of 0 means none was given */
  guint latency_column;        /* or ICN_NONE */
  IcnLatencyName latency_name; /* the kind of heading that the latency column has */
} IcnEdgeList;

/* Returns a new drawing of the routers and terminals that the comments declare, which may be none.
 * Empties those lines. Returns NULL on error. */
IcnDrawing *icn_edge_list_read_declarations (const char *path, GStrv lines, GError **error);

/* Returns a new list with the word by which rows may name each router. It is the router's name with
 * underscores for spaces, unless another router has that name. Programs that do not support quotes
 * can read these words. */
GStrv icn_edge_list_make_words (const IcnDrawing *drawing);

/* Sets the column of the latencies, if a heading names one. */
void icn_edge_list_find_latency_column (IcnEdgeList *self);

/* These functions fill @attributes. The first reads the dictionaries, and must be called before the
 * table removes them from the lines. The second reads the latency column. */
gboolean icn_edge_list_read_dictionaries (IcnEdgeList *self, GStrv lines, GError **error);
gboolean icn_edge_list_read_latencies (IcnEdgeList *self, GError **error);

/* Adds the routers, terminals and links that were read to the draft. */
gboolean icn_edge_list_fill_draft (const IcnEdgeList *self, GError **error);

/* Returns the number of integer digits in a whole number written as "7" or "7.0", or else 0. */
gsize icn_measure_whole_number (const char *text);

/* Refuses a file that begins like one of the other supported formats. */
gboolean icn_edge_list_check_format (const char *path, const char *start, GError **error);

/* Finds the header, the first link and the columns, and drops copies of the header. */
gboolean icn_edge_list_find_heading (IcnEdgeList *self, GError **error);

/* After the links are read, refuses the table if as a whole it may mean something else. */
gboolean icn_edge_list_check_meaning (const IcnEdgeList *self, GError **error);

/* After the links are read, refuses the table if its headings may belong to other columns. */
gboolean icn_edge_list_check_alignment (const IcnEdgeList *self, GError **error);

/* These functions refuse tables that hold something other than links. The first can be called
 * before the links are read. */
gboolean icn_edge_list_check_matrix (const IcnEdgeList *self, GError **error);
gboolean icn_edge_list_check_lookalikes (const IcnEdgeList *self, GError **error);

/* Refuses a first row that may be the numbers of nodes and of links. Returns FALSE. */
gboolean icn_edge_list_refuse_counts (const IcnEdgeList *self, GError **error);

/* Returns the column whose folded heading is one of @names, or ICN_NONE. The columns of the two
 * ends are not considered. */
guint icn_edge_list_find_column (const IcnEdgeList *self, const char *const *names);

/* Returns the index of the node called @name, or ICN_NONE. */
guint32 icn_edge_list_find_node (const IcnEdgeList *self, const char *name);

/* Sets *@error to a message about @row, with its file and line. Returns FALSE. */
gboolean icn_edge_list_refuse (const IcnEdgeList *self, guint row, GError **error,
                               const char *format, ...) G_GNUC_PRINTF (4, 5);
