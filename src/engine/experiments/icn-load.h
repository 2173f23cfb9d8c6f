/* The load experiment measures latency and throughput as the offered load rises. Its columns are
 * IcnRead, and these functions accept only its curves. */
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

/* Returns the fraction of the packets of all runs that were lost or had no route. Packets that were
 * still in transit are not counted. */
double icn_load_find_lost_share (const IcnCurve *curve);

/* Whether routers drop packets instead of queueing them, so that latency never rises. */
gboolean icn_load_drops (const IcnCurve *curve);

/* "routing=dor, at a load of 0.3: saturated" */
char *icn_load_describe_run (const IcnCurve *curve, const IcnReading *reading);

/* "Mean latency 12.50 ± 0.31 cycles, with 3 of 400 packets undelivered" */
char *icn_load_describe_latency (const IcnReading *reading);

/* Returns a sentence that reports @n_packets undelivered in the runs below saturation. */
char *icn_load_describe_undelivered (guint64 n_packets);

/* Raises the load until the network cannot carry it, and then narrows down the knee. */
void icn_load_plan_search (const IcnCurve *curve, GArray *loads);

/* Fills the gaps that the search has left on both sides of the knee. */
void icn_load_plan_fill (const IcnCurve *curve, GArray *loads);
