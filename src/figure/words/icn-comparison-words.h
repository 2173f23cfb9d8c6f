/* The comparison table in words. */

#pragma once

#include "engine/compare/icn-comparison.h"

typedef struct
{
  const char *field;           /* in JSON */
  const char *title, *meaning; /* untranslated */
  int decimals;
} IcnColumn;

#define ICN_N_COLUMNS 12

extern const IcnColumn icn_comparison_columns[ICN_N_COLUMNS];

/* These take an entrant that has a setup, and has been measured. */
double icn_comparison_get_number (const IcnEntrant *entrant, guint column);
char *icn_comparison_words_cell (const IcnEntrant *entrant, guint column);

/* Returns its family's name, which has an asterisk if it is a reconstruction. */
char *icn_comparison_words_name (const IcnEntrant *entrant);

/* Says what all the entrants have in common, and how they were measured. */
char *icn_comparison_words_method (const GPtrArray *entrants);
