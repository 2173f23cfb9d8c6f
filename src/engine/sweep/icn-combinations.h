/* The combinations of the values that a scenario varies. They are numbered from 0, and the last key
 * changes fastest. @variations holds IcnVariation pointers. */
#pragma once

#include "engine/scenario/keys/icn-variation.h"

/* Returns their number, or 0 with an error if it is past the limit. */
guint icn_combinations_count (const GPtrArray *variations, GError **error);

/* Sets the keys of combination @index in @values. Returns them as a label, as in "vcs=2 buffer=8".
 */
char *icn_combinations_apply (const GPtrArray *variations, guint index, IcnValues *values);

/* Returns the borrowed value of variation number @key in combination @index, as a label shows it.
 */
const char *icn_combinations_name_value (const GPtrArray *variations, guint index, guint key);
