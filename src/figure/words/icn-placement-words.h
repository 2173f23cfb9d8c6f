/* The figures of a placement in words. */

#pragma once

#include "engine/scenario/icn-setup.h"

/* One figure, for the line and for the grid. */
typedef struct
{
  const char *name; /* translated, with its unit */
  const char *help;
  char *values[ICN_N_FLOOR_SHAPES];
} IcnFloorRow;

/* Returns each IcnFloorRow of the comparison. */
GArray *icn_placement_words_compare (const IcnPlacementFigures *figures);

char *icn_placement_words_best_row (const IcnPlacementFigures *figures);

/* Says what the latency is the mean of. */
char *icn_placement_words_latency (const IcnPlacementFigures *figures);

/* Returns the range of lengths in a bin of the histogram. */
char *icn_placement_words_bin (const IcnFloorFigures *figures, guint bin);

char *icn_placement_words_optimized (double before_m, double after_m);

/* Returns a warning if the buffers do not cover the credit round trip of the cables, else NULL. */
char *icn_placement_words_buffers (const IcnSetup *setup);

/* Says that the model is a reconstruction, and its defaults illustrative. */
const char *icn_placement_words_caveat (void);
