/* Numbers in modified signed digits: radix 2, with the digits −1, 0 and 1. In memory the least
 * significant digit comes first, and in text the most significant, with T for −1. */

#pragma once

#include "engine/base/icn-base.h"

#define ICN_MAX_TRITS 16384 /* in a number that is read from text */

typedef gint8 IcnTrit;

/* Returns the digits (IcnTrit) of "10T1", "1 0 -1 1", "[1, 0, -1, 1]" and the like. */
GArray *icn_trits_parse (const char *text, GError **error);

/* Returns the digits of a whole decimal number: its binary digits, negated if it is negative. */
GArray *icn_trits_parse_decimal (const char *text, GError **error);

char *icn_trits_spell (const IcnTrit *digits, guint32 n_digits);

/* Returns the value, in decimal. Costs O(n_digits²). */
char *icn_trits_spell_decimal (const IcnTrit *digits, guint32 n_digits);

/* Returns how many digits are left without leading zeros, which is at least one. */
guint32 icn_trits_count_significant (const IcnTrit *digits, guint32 n_digits);
