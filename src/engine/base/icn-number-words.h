/* Formats numbers for people to read. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns @number with up to @decimals decimals, or a dash if it is NAN. */
char *icn_number_words_decimal (double number, int decimals);

/* Returns @share as a percentage, which is never rounded to 0% or to 100%. */
char *icn_number_words_share (double share);

/* Returns a text such as "12.50 ± 0.31", or "12.50" if @half_width is NAN. Returns a dash if @value
 * is not finite. */
char *icn_number_words_interval (double value, double half_width, int decimals);
