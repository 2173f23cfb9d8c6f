/* The experiments on speedup: a program's time against the number of its processors, for a problem
 * of fixed size and for one that grows with them. These functions take only their curves. */
#pragma once

#include "engine/sweep/icn-experiment-kind.h"

typedef enum
{
  ICN_SPEEDUP_RANKS,
  ICN_SPEEDUP_SPEEDUP,
  ICN_SPEEDUP_EFFICIENCY,
  ICN_SPEEDUP_AMDAHL,
  ICN_SPEEDUP_GUSTAFSON,
  ICN_SPEEDUP_SERIAL, /* these three add up to the time, in cycles */
  ICN_SPEEDUP_PARALLEL,
  ICN_SPEEDUP_COMMUNICATION,
  ICN_SPEEDUP_COMPLETION,
  ICN_SPEEDUP_MESSAGES,
  ICN_N_SPEEDUP_COLUMNS,
} IcnSpeedupColumn;

extern const IcnExperimentKind icn_experiment_speedup, icn_experiment_scaled_speedup;

/* Returns the readings (borrowed) that share the greatest speedup, by their ranks. */
GPtrArray *icn_speedup_find_peaks (const IcnCurve *curve);

/* Returns the fewest ranks that give the greatest speedup, or NAN if no run has finished. */
double icn_speedup_find_best_ranks (const IcnCurve *curve);

/* Whether more ranks than the best were run, and were slower. */
gboolean icn_speedup_falls (const IcnCurve *curve);
