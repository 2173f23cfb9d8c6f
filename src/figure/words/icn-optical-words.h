/* The working of the optical processor, as a table. */

#pragma once

#include "engine/optical/icn-ternary.h"

typedef struct
{
  IcnTernaryRow row;
  guint step;   /* 0 for the operands */
  char *number; /* of the step in its first row, and otherwise "" */
  char *name;   /* a symbol, with its formula */
  char *digits; /* spaced if they are few */
  char *value;  /* NULL if it would be too long for a column */
} IcnWorkingRow;

/* Returns IcnWorkingRow, from the operands to the result. */
GArray *icn_optical_words_working (const IcnCalculation *calculation);

/* Returns the result's digits. A sum or difference has no leading zeros. */
char *icn_optical_words_result (const IcnCalculation *calculation);
