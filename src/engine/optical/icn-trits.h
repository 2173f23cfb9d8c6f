/* Modified signed-digit numbers: radix 2, with the digits −1, 0 and 1. In memory, the least
 * significant digit comes first. In text, the most significant digit comes first, and T means
 * −1. */

#pragma once

#include "engine/base/icn-base.h"

#define ICN_MAX_TRITS 16384 /* in a number that is read from text */

typedef gint8 IcnTrit;

/* Returns a new array of IcnTrit for "10T1", "1 0 -1 1" or "[1, 0, -1, 1]", or NULL on error. */
GArray *icn_trits_parse (const char *text, GError **error);

/* Returns a new array of IcnTrit for a whole decimal number, or NULL on error. These are its binary
 * digits, negated if the number is negative. */
GArray *icn_trits_parse_decimal (const char *text, GError **error);

char *icn_trits_spell (const IcnTrit *digits, guint32 n_digits);

/* Returns a new string with the value in decimal. Costs O(n_digits²). */
char *icn_trits_spell_decimal (const IcnTrit *digits, guint32 n_digits);

/* Returns how many digits are left without leading zeros, which is at least one. */
guint32 icn_trits_count_significant (const IcnTrit *digits, guint32 n_digits);
