/* The usual results of a scenario. Those that depend on faults are for the network as it is once
 * all its faults have happened. */
#pragma once

#include "engine/experiments/icn-recorder.h"
#include "engine/results/icn-results.h"
#include "engine/sweep/icn-sweep.h"
#include "engine/verdict/icn-remedies.h"

/* A run to its end. */
typedef struct
{
  IcnRun *run;
  IcnRecorder *recorder; /* these two are NULL unless there is a traffic pattern */
  IcnReading *reading;
} IcnFinishedRun;

/* Each is named here with the type of its result. */
extern const IcnResultType icn_result_metrics;       /* IcnMetrics */
extern const IcnResultType icn_result_proof;         /* IcnVerdict, with no search for a witness */
extern const IcnResultType icn_result_verdict;       /* IcnVerdict */
extern const IcnResultType icn_result_remedies;      /* GPtrArray of IcnRemedy */
extern const IcnResultType icn_result_channel_loads; /* IcnChannelLoad, of the traffic pattern */
extern const IcnResultType icn_result_route_counts;  /* IcnChannelLoad, for routing=table only */
extern const IcnResultType icn_result_placement;     /* IcnPlacementFigures */
extern const IcnResultType icn_result_run;           /* IcnFinishedRun */

/* An IcnSweep with one curve: that of the scenario itself, whatever it varies. A curve against load
 * goes only as far as is needed to find the saturation load. */
extern const IcnResultType icn_result_sweep;

/* Runs @setup outside the cache, for a caller that shows @progress. */
IcnFinishedRun *icn_finished_run_new (const IcnSetup *setup, IcnRunProgress progress,
                                      gpointer data);
void icn_finished_run_free (IcnFinishedRun *self);

/* Returns the sweep of icn_result_sweep before it is run, or NULL if it cannot be built. */
IcnSweep *icn_results_new_sweep (const IcnResults *results);

/* Tests for IcnResultType.is_unchanged: whether two scenarios have the same network, faults,
 * routing and routers; and whether they also have the same traffic, and so the same run. */
gboolean icn_setups_have_same_routers (const IcnSetup *earlier, const IcnSetup *later);
gboolean icn_setups_have_same_run (const IcnSetup *earlier, const IcnSetup *later);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnFinishedRun, icn_finished_run_free)
