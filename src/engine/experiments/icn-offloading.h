/* The experiment on offloading: the time of an operation on an optical node against the digits of
 * its operands, beside the time that the host would take. */
#pragma once

#include "engine/sweep/icn-experiment-kind.h"

extern const IcnExperimentKind icn_experiment_offload;

/* Returns the fewest digits on its @curve at which offloading is quicker than the host, or NAN. */
double icn_offloading_find_break_even (const IcnCurve *curve);
