/* A text file as rows of cells, whether it was typed or saved by a spreadsheet. Cells are separated
 * by spaces, tabs, commas, semicolons or bars, and may be in quotes. Comments, empty rows and empty
 * cells at the end of a row are left out. */
#pragma once

#include "engine/base/icn-base.h"

#define ICN_TABLE_MAX_COLUMNS 64 /* further columns are ignored */

typedef struct
{
  char *text;
  gboolean quoted;
} IcnCell;

typedef struct
{
  guint32 line; /* from 1 */
  guint32 first_cell;
  guint16 n_cells; /* at least 1 */
  char separator;  /* ' ' stands for any run of spaces and tabs */
  guint8 one_way;  /* set by a reader that has removed an arrow from between the cells */
} IcnRow;

typedef struct
{
  GArray *rows;
  GArray *cells;
} IcnTable;

/* Returns a new table, or NULL on error. Modifies @lines and splits them in place, so they must
 * outlive the table. @path is used in messages. Refuses more than @max_rows rows. Costs
 * O(bytes).
 *
 * With @of_links, each row begins with the two ends of a link. Commas are then treated as parts of
 * names if that is the only way in which the links connect to each other. */
IcnTable *icn_table_new (const char *path, GStrv lines, guint max_rows, gboolean of_links,
                         GError **error);

void icn_table_free (IcnTable *self);

static inline IcnRow *
icn_table_get_row (const IcnTable *self, guint row)
{
  return &g_array_index (self->rows, IcnRow, row);
}

/* Returns a borrowed pointer to the cells of @row. */
static inline IcnCell *
icn_table_get_cells (const IcnTable *self, guint row)
{
  return &g_array_index (self->cells, IcnCell, icn_table_get_row (self, row)->first_cell);
}

/* Returns "" past the end of the row. */
static inline const char *
icn_table_get_text (const IcnTable *self, guint row, guint column)
{
  return column < icn_table_get_row (self, row)->n_cells
             ? icn_table_get_cells (self, row)[column].text
             : "";
}

/* Whether @text is a number. It may have a decimal point or a decimal comma. */
gboolean icn_table_is_number (const char *text);

/* Whether @text is two whole numbers, as in "2,3" or "(2, 3)". If so, fills @xy. */
gboolean icn_table_parse_position (const char *text, double xy[2]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnTable, icn_table_free)
