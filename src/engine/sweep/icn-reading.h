/* The measurements of one run of an experiment. A finished reading never changes. */
#pragma once

#include "engine/sim/icn-run.h"

/* A reading has room for this many columns and lists. The lines of a journal depend on both. */
#define ICN_N_NUMBERS 27
#define ICN_N_SERIES 3

/* The column that holds a point's place on the axis. */
#define ICN_COLUMN_X 0

typedef struct
{
  IcnRunStatus status;
  double numbers[ICN_N_NUMBERS]; /* by the columns of its experiment; NAN where undefined */
  GArray *series[ICN_N_SERIES];  /* double */
  char *omission;                /* why there is no result, unless by deadlock; or NULL */
} IcnReading;

extern const IcnChoice icn_run_statuses[];

/* Returns its status as JSON and CSV name it, which for an omission is "omitted". */
const char *icn_reading_name_status (const IcnReading *self);

/* Returns a new reading whose numbers are all NAN. */
IcnReading *icn_reading_new (IcnRunStatus status);
IcnReading *icn_reading_ref (const IcnReading *self);
void icn_reading_unref (IcnReading *self);

/* Convert a reading to one line of text and back, exactly. Parsing other text gives NULL. */
char *icn_reading_print (const IcnReading *self);
IcnReading *icn_reading_parse (const char *line);

/* Returns the smallest of 1, 2, 5, 10, 20, … that is not below @least. */
guint32 icn_round_up_to_step (double least);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnReading, icn_reading_unref)
