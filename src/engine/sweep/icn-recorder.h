/* Watches the packets of one run arrive, and sums them up as an IcnReading. */
#pragma once

#include "engine/sweep/icn-reading.h"

/* The measured cycles are cut into this many batches, whose spread gives the confidence intervals.
 */
#define ICN_N_BATCHES 10

typedef struct IcnRecorder IcnRecorder;

/* @config must have a traffic pattern. */
IcnRecorder *icn_recorder_new (const IcnSimConfig *config);
void icn_recorder_free (IcnRecorder *self);

/* Lends the configuration to run: the same, with the recorder as its observer. */
const IcnSimConfig *icn_recorder_get_config (const IcnRecorder *self);
IcnReading *icn_recorder_read (const IcnRecorder *self, const IcnRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRecorder, icn_recorder_free)
