/* The steps of reading an edge list. Each refuses what could be read in two ways. */
#pragma once

#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-table.h"

/* Begins a comment that lists routers or terminals. */
#define ICN_EDGE_LIST_MARK "#icn "

typedef struct
{
  const char *path;
  IcnTable *table;
  IcnDraft *draft;
  guint header;     /* its row, or ICN_NONE */
  guint first_link; /* the row after the titles and the header */
  guint columns[2]; /* of the two ends */

  GHashTable *nodes; /* by name, its index (guint32) */
  GPtrArray *names;  /* by index */
  GArray *links;     /* IcnArc, one for each row from first_link on */

  const IcnDrawing *declared; /* its routers are the first of the names */
  GStrv words;                /* for those routers */
  const GArray *dictionaries;
} IcnEdgeList;

/* Returns the routers and terminals that comments list, if any. */
IcnDrawing *icn_edge_list_read_declarations (const char *path, GStrv lines, GError **error);

/* Returns a word that rows may have for each router: its name, with underscores for spaces unless
 * that is another's. Programs that know no quotes can read those. */
GStrv icn_edge_list_make_words (const IcnDrawing *drawing);

/* Returns an IcnDrawnLink without ends for each line, up to the last that has attributes. Where a
 * line has none, the latencies are 0. */
GArray *icn_edge_list_read_dictionaries (const char *path, GStrv lines, GError **error);

/* Refuses @lines if they begin as another format does. */
gboolean icn_edge_list_check_format (const char *path, GStrv lines, GError **error);

/* Finds the header, the first link and the columns, and drops copies of the header. */
gboolean icn_edge_list_find_heading (IcnEdgeList *self, GError **error);

/* Refuses links that were read, if the table as a whole may mean something else. */
gboolean icn_edge_list_check_meaning (const IcnEdgeList *self, GError **error);

/* Returns the node of that name, or ICN_NONE. */
guint32 icn_edge_list_find_node (const IcnEdgeList *self, const char *name);

/* Sets *@error to a message about @row, with its file and line. Returns FALSE. */
gboolean icn_edge_list_refuse (const IcnEdgeList *self, guint row, GError **error,
                               const char *format, ...) G_GNUC_PRINTF (4, 5);
