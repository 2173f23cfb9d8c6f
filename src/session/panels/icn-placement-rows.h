/* The figures of a placement: line against grid, and the cables by length. */
#pragma once

#include "engine/results/icn-results.h"
#include "session/rows/icn-rows.h"

/* It waits for icn_result_placement, if that is not known yet. */
void icn_rows_add_placement (IcnRows *rows, IcnResults *results);

char *icn_placement_words_optimized (double before_m, double after_m);

/* Returns a warning if the buffers do not cover the credit round trip of the cables, else NULL. */
char *icn_placement_words_buffers (const IcnSetup *setup);

/* Says that the model is a reconstruction, and its defaults illustrative. */
const char *icn_placement_words_caveat (void);
