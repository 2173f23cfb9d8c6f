/* Measures as rows. Reading a measure may take seconds, so the window first asks its analyzer
 * whether the result of the measure's basis is ready. */
#pragma once

#include "engine/results/icn-measure.h"
#include "session/rows/icn-rows.h"

/* Returns the value for JSON: a number, a boolean, the id of a word, or NULL. */
GVariant *icn_data_measurement (const IcnMeasure *measure, const IcnMeasurement *measurement);

/* Adds the row of one measure, and a note if its value has a caveat. A measure that the setup
 * refuses is null in JSON, and has no row. The row's id is @prefix and then the measure's field. */
void icn_rows_add_measure (IcnRows *self, const char *prefix, const IcnMeasure *measure,
                           const IcnMeasureQuery *query);

/* Does the same for every measure that @topic lists. */
void icn_rows_add_topic (IcnRows *self, const char *prefix, const IcnTopic *topic,
                         const IcnMeasureQuery *query);
