/* Numbers as people read them. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns @number with up to @decimals decimals in the user's locale, or a dash if it is NAN. */
char *icn_metric_words_format (double number, int decimals);

/* Returns @share as a percentage, which is never rounded to 0% or to 100%. */
char *icn_metric_words_format_share (double share);

/* Returns "12.50 ± 0.31", or with no half width "12.50", or a dash. */
char *icn_number_words_interval (double value, double half_width, int decimals);
