/* Reads the cells of a table in this program's format. A cell is one name or a list. The error
 * messages do not include a file or a line. */
#pragma once

#include "engine/routing/icn-forwarding.h"

#define ICN_CELL_OTHERS "*" /* the destinations that have no row of their own */
#define ICN_CELL_NONE "none"
#define ICN_CELL_RANGE ".."

typedef struct
{
  guint32 first, last, step;
} IcnTerminalRange;

typedef struct IcnCellReader IcnCellReader;

IcnCellReader *icn_cell_reader_new (const IcnNetwork *network);
void icn_cell_reader_free (IcnCellReader *self);

/* Returns ICN_NONE with an error if there is none. */
guint32 icn_cell_reader_find_router (IcnCellReader *self, const char *text, GError **error);

/* Appends to @runs (IcnTerminalRange) the terminals that @text means: each item is a terminal, a
 * router for all of its terminals, FIRST..LAST or FIRST..LAST/STEP. */
gboolean icn_cell_reader_list_destinations (IcnCellReader *self, const char *text, GArray *runs,
                                            GError **error);

/* Appends to @channels (guint32) those out of @router that @text means: each item is a neighbour,
 * NEIGHBOUR/N for one of parallel links, or on a grid a direction. */
gboolean icn_cell_reader_list_channels (IcnCellReader *self, guint32 router, const char *text,
                                        GArray *channels, GError **error);

/* Reads "0", "0 2" or "1-3". Returns 0 with an error if it is none of those. */
guint64 icn_cell_parse_vcs (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCellReader, icn_cell_reader_free)
