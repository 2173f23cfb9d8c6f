/* A number as a student types it. */
#pragma once

#include "engine/base/icn-base.h"

/* Reads "0.25", "0,25", "1/4", "25%" or "12 cycles". In a @whole number, a comma, point or space
 * before three digits groups them. Returns NAN with an error for anything else, and for a number
 * that can be read in two ways. */
double icn_number_answer_parse (const char *text, gboolean whole, GError **error);
