/* The steps of reading an edge list. Each refuses what could be read in two ways. */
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
  guint header;     /* its row, or ICN_NONE */
  guint first_link; /* the row after the titles and the header */
  guint columns[2]; /* of the two ends */

  GHashTable *nodes; /* by name, its index (guint32) */
  GPtrArray *names;  /* by index */
  GArray *links;     /* IcnArc, one for each row from first_link on */

  const IcnDrawing *declared;  /* its routers are the first of the names */
  GStrv words;                 /* for those routers */
  GArray *attributes;          /* IcnDrawnLink without ends, by line; a latency of 0 is not given */
  guint latency_column;        /* or ICN_NONE */
  IcnLatencyName latency_name; /* of that column */
} IcnEdgeList;

/* Returns the routers and terminals that comments list, if any, and empties those lines. */
IcnDrawing *icn_edge_list_read_declarations (const char *path, GStrv lines, GError **error);

/* Returns a word that rows may have for each router: its name, with underscores for spaces unless
 * that is another's. Programs that know no quotes can read those. */
GStrv icn_edge_list_make_words (const IcnDrawing *drawing);

/* Sets the column of the latencies, if a heading names one. */
void icn_edge_list_find_latency_column (IcnEdgeList *self);

/* These fill the attributes: from the dictionaries, before the table cuts them off; and from that
 * column. */
gboolean icn_edge_list_read_dictionaries (IcnEdgeList *self, GStrv lines, GError **error);
gboolean icn_edge_list_read_latencies (IcnEdgeList *self, GError **error);

/* Adds the routers, terminals and links that were read to the draft. */
gboolean icn_edge_list_fill_draft (const IcnEdgeList *self, GError **error);

/* Returns the length of the digits of a whole number that is written as "7" or "7.0", or else 0. */
gsize icn_measure_whole_number (const char *text);

/* Refuses a file that begins as one of the other formats that can be read. */
gboolean icn_edge_list_check_format (const char *path, const char *start, GError **error);

/* Finds the header, the first link and the columns, and drops copies of the header. */
gboolean icn_edge_list_find_heading (IcnEdgeList *self, GError **error);

/* Refuses links that were read, if the table as a whole may mean something else. */
gboolean icn_edge_list_check_meaning (const IcnEdgeList *self, GError **error);

/* Refuses links that were read, if the headings may belong to other columns. */
gboolean icn_edge_list_check_alignment (const IcnEdgeList *self, GError **error);

/* These refuse tables that hold something else than links. The first needs only the heading. */
gboolean icn_edge_list_check_matrix (const IcnEdgeList *self, GError **error);
gboolean icn_edge_list_check_lookalikes (const IcnEdgeList *self, GError **error);

/* Refuses a first row that may be the numbers of nodes and of links. Returns FALSE. */
gboolean icn_edge_list_refuse_counts (const IcnEdgeList *self, GError **error);

/* Returns the column, other than those of the ends, whose folded heading is one of @names; or
 * ICN_NONE. */
guint icn_edge_list_find_column (const IcnEdgeList *self, const char *const *names);

/* Returns the node of that name, or ICN_NONE. */
guint32 icn_edge_list_find_node (const IcnEdgeList *self, const char *name);

/* Sets *@error to a message about @row, with its file and line. Returns FALSE. */
gboolean icn_edge_list_refuse (const IcnEdgeList *self, guint row, GError **error,
                               const char *format, ...) G_GNUC_PRINTF (4, 5);
