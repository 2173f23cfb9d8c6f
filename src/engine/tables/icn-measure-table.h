/* A table with a row for each of several scenarios, and a column for each of several measures. It
 * is first built and then measured. Any thread may read it while another is measuring. */
#pragma once

#include "engine/results/icn-measure.h"

#define ICN_MAX_TABLE_MEASURES 100

typedef struct
{
  IcnValues *keys; /* the value of each key of the table that has a meaning in this row */
  char *sizing; /* the keys that were chosen to give it the size of another, as in "q=5"; or NULL */
  IcnValues *scenario;   /* for the user to open */
  IcnSetup *setup;       /* that is measured; NULL if it cannot be built */
  char *problem;         /* in that case, the cause */
  IcnMeasurement *cells; /* private: see icn_table_row_get_cells() */
} IcnTableRow;

typedef struct
{
  GPtrArray *keys;     /* IcnParam: the keys in which the rows differ */
  GPtrArray *measures; /* IcnMeasure */
  GPtrArray *rows;     /* IcnTableRow */
  char *method;        /* sentences on what the rows have in common; or NULL */
} IcnMeasureTable;

/* Reads a list such as "diameter, bisection". Returns IcnMeasure pointers, at least one. */
GPtrArray *icn_measures_parse (const char *text, GError **error);

/* Whether the measure can be a column, which a set of routers or links cannot. */
static inline gboolean
icn_measure_suits_table (const IcnMeasure *measure)
{
  return measure->get != NULL;
}

/* Returns a table with no keys and no rows. Takes ownership of @measures. */
IcnMeasureTable *icn_measure_table_new (GPtrArray *measures);
IcnMeasureTable *icn_measure_table_ref (const IcnMeasureTable *self);
void icn_measure_table_unref (IcnMeasureTable *self);

/* Appends an empty row, which the table owns. */
IcnTableRow *icn_measure_table_add_row (IcnMeasureTable *self);

/* Fails if @setup refuses a result that one of the columns needs. */
gboolean icn_measure_table_check (const IcnMeasureTable *self, const IcnSetup *setup,
                                  GError **error);

/* Returns sentences on the load and the pair of terminals that the columns are measured with, where
 * all rows share them. It may be "". */
char *icn_measure_table_describe_conditions (const IcnMeasureTable *self);

/* Measures the rows that have not been measured yet, @n_threads at a time, or with 0 one per core.
 * The result does not depend on that number. A measure of a pair of terminals is for the first and
 * the last terminal. Returns FALSE only if cancelled. */
gboolean icn_measure_table_fill (const IcnMeasureTable *self, guint n_threads,
                                 GCancellable *cancellable);

/* Returns a value for each measure, or NULL until the row has been measured. */
static inline const IcnMeasurement *
icn_table_row_get_cells (const IcnTableRow *row)
{
  return g_atomic_pointer_get (&row->cells);
}

static inline const IcnTableRow *
icn_measure_table_get_row (const IcnMeasureTable *self, guint index)
{
  return self->rows->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnMeasureTable, icn_measure_table_unref)
