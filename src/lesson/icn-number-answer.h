/* A number as a student types it. */
#pragma once

#include <math.h>

#include "engine/results/icn-measure.h"

/* Reads "0.25", "0,25", "1/4", "25%" or "12 cycles". In a @whole number, a comma, point or space
 * before three digits groups them. Returns NAN with an error for anything else, and for a number
 * that can be read in two ways. */
double icn_number_answer_parse (const char *text, gboolean whole, GError **error);

/* Returns a value of @measure, which may be NAN, as it is shown for an answer. */
char *icn_number_answer_spell (const IcnMeasure *measure, double value);

/* Returns the value that answers are marked against, or NAN if only an upper bound is known. */
static inline double
icn_number_answer_get_exact (const IcnMeasurement *measurement)
{
  return measurement->is_upper_bound ? NAN : measurement->number;
}
