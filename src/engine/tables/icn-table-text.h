/* A table of measures as text: its headings, cells and notes for people, and CSV. */
#pragma once

#include "engine/tables/icn-measure-table.h"

/* Returns a name for @row made of the table's keys, leaving out key i if @left_out[i] is set.
 * @left_out may be NULL. With no keys at all, it is the scenario's title. */
char *icn_measure_table_name_row (const IcnMeasureTable *self, const IcnTableRow *row,
                                  const gboolean *left_out);

/* Returns why a cell is undefined, is only a bound, or leaves something out; or else NULL. */
char *icn_measurement_make_note (const IcnMeasurement *self);

/* Returns the distinct notes of all cells and problems of all rows, in order of appearance. Note i
 * is numbered i + 1. */
GPtrArray *icn_measure_table_list_notes (const IcnMeasureTable *self);

/* Returns the headings of all columns: the keys, the sizing if that is wanted and some row has
 * one, and the measures. The measures are the last columns. */
GStrv icn_measure_table_list_headings (const IcnMeasureTable *self, gboolean with_sizing);

/* Returns the cells of @row under those headings, each with the number of its note in @notes if it
 * has one. A row that is not measured yet ends before the measures. */
GStrv icn_measure_table_list_cells (const IcnMeasureTable *self, const IcnTableRow *row,
                                    gboolean with_sizing, GPtrArray *notes);

/* Returns the lines that go under the table: the numbered @notes, and the method. It may be "". */
char *icn_measure_table_make_footnotes (const IcnMeasureTable *self, const GPtrArray *notes);

/* Saves a measured table as CSV. Its columns are named by the ids of the keys and the measures. */
gboolean icn_measure_table_save (const IcnMeasureTable *self, const char *path, GError **error);
