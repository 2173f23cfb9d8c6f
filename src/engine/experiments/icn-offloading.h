/* The offloading experiment measures the time of an operation on an optical node against the digits
 * per operand, and compares it with the time on the host. */
#pragma once

#include "engine/sweep/icn-experiment-kind.h"

extern const IcnExperimentKind icn_experiment_offload;

/* Returns the fewest digits on @curve at which offloading is faster than the host, or NAN. */
double icn_offloading_find_break_even (const IcnCurve *curve);
