/* The table of a scenario's key "measures" against the keys that it varies. */
#pragma once

#include "engine/tables/icn-measure-table.h"

/* The columns of a scenario that names none. */
#define ICN_USUAL_MEASURES "terminals,links,diameter,mean-distance,bisection"

/* Builds a row for each combination of the varied values, and refuses the table if one is wrong.
 *
 * A key that has no meaning in a row is left out of it, and rows that are then equal count once.
 * Where the topology is varied, a family that does not have the key which sets the size is given
 * about as many terminals as the family that does. @earlier is as for icn_setup_new(). */
IcnMeasureTable *icn_key_sweep_new (const IcnValues *scenario, const IcnSetup *earlier,
                                    GError **error);

/* That table as a result of its scenario. One of the two members is NULL. */
typedef struct
{
  IcnMeasureTable *table;
  GError *error;
} IcnKeySweep;

/* Both give an IcnKeySweep with the same table. The first is ready once the rows are built, and the
 * second once they are measured. */
extern const IcnResultType icn_result_key_sweep, icn_result_measured_key_sweep;
