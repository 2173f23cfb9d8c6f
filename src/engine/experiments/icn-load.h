/* The experiment on load: latency and throughput as the offered load rises. Its columns are
 * IcnRead, and these functions take only its curves. */
#pragma once

#include "engine/experiments/icn-recorder.h"
#include "engine/sweep/icn-experiment-kind.h"

extern const IcnExperimentKind icn_experiment_load;

/* Untranslated. In the order of IcnRead. */
extern const struct IcnLatencyPart
{
  const char *title, *meaning;
} icn_latency_parts[ICN_N_LATENCY_PARTS];

/* Returns the highest load that is carried in full, or NAN unless there is one and it is known to
 * within 0.005. */
double icn_load_find_saturation (const IcnCurve *curve);

/* Returns the mean latency in an empty network, in cycles. */
double icn_load_get_zero_load_latency (const IcnCurve *curve);

/* Returns the share of the packets, over all the runs, that were lost or had no route. Those that
 * were still on their way are not counted. */
double icn_load_find_lost_share (const IcnCurve *curve);

/* Whether packets are dropped in place of waiting, so that latency never rises. */
gboolean icn_load_drops (const IcnCurve *curve);

/* "routing=dor, at a load of 0.3: saturated" */
char *icn_load_describe_run (const IcnCurve *curve, const IcnReading *reading);

/* "Mean latency 12.50 ± 0.31 cycles, with 3 of 400 packets undelivered" */
char *icn_load_describe_latency (const IcnReading *reading);

/* Returns a sentence on @n_packets that runs below saturation left on their way. */
char *icn_load_describe_undelivered (guint64 n_packets);

/* Climbs until a load is not carried, and then closes in on the knee. */
void icn_load_plan_search (const IcnCurve *curve, GArray *loads);

/* Fills the gaps that the search has left, below the knee and past it. */
void icn_load_plan_fill (const IcnCurve *curve, GArray *loads);
