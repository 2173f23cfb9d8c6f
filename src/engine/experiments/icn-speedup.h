/* The speedup experiments measure a program's time against the number of processors, for a problem
 * of fixed size and for one that grows. These functions accept only their curves. */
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

/* Returns a new array of the borrowed readings with the greatest speedup, in order of ranks. */
GPtrArray *icn_speedup_find_peaks (const IcnCurve *curve);

/* Returns the fewest ranks that give the greatest speedup, or NAN if no run has finished. */
double icn_speedup_find_best_ranks (const IcnCurve *curve);

/* Whether a run with more ranks than the best was slower. */
gboolean icn_speedup_falls (const IcnCurve *curve);
