/* Formats numbers for people to read. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns @number with up to @decimals decimals in the user's locale, or a dash if it is NAN. */
char *icn_metric_words_format (double number, int decimals);

/* Returns @share as a percentage, which is never rounded to 0% or to 100%. */
char *icn_metric_words_format_share (double share);

/* Returns a text such as "12.50 ± 0.31", or "12.50" if @half_width is NAN. Returns a dash if @value
 * is not finite. */
char *icn_number_words_interval (double value, double half_width, int decimals);
