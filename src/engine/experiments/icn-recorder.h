/* Observes the packets of one run as they arrive, and summarises them as an IcnReading. */
#pragma once

#include "engine/sweep/icn-reading.h"

/* The columns of the reading. Latencies are in cycles, over the measured packets that arrived.
 * Undefined values are NAN. A deadlocked run is counted from cycle 0, and has no values from
 * ICN_READ_ACCEPTED_CI on. */
typedef enum
{
  ICN_READ_LOAD,
  ICN_READ_ACCEPTED,
  ICN_READ_LATENCY,
  ICN_READ_UNDELIVERED,
  ICN_READ_CREATED,
  ICN_READ_DELIVERED,
  ICN_READ_UNROUTABLE,
  ICN_READ_LOST,
  ICN_READ_ZERO_LOAD,
  ICN_READ_HOPS,
  ICN_READ_CYCLES,
  ICN_READ_SEED,
  ICN_READ_LEAST_LATENCY, /* counts each undelivered packet with its age */
  ICN_READ_ACCEPTED_CI,   /* half the width of a 95% confidence interval */
  ICN_READ_LATENCY_CI,    /* the same; a saturated run has none */
  ICN_READ_QUEUEING,      /* these four add up to the latency */
  ICN_READ_HOP_CYCLES,
  ICN_READ_SERIALISATION,
  ICN_READ_CONTENTION,
  ICN_READ_MIN,
  ICN_READ_P50,
  ICN_READ_P90,
  ICN_READ_P99,
  ICN_READ_MAX,
  ICN_READ_FAIRNESS,  /* Jain's index of the sources' throughputs */
  ICN_READ_BIN_START, /* of the histogram */
  ICN_READ_BIN_WIDTH,
  ICN_READ_MD1, /* these two are theory */
  ICN_READ_PATEL,
  ICN_N_READS,
} IcnRead;

#define ICN_N_LATENCY_PARTS 4
#define ICN_N_PERCENTILES 3

typedef enum
{
  ICN_SERIES_HISTOGRAM,       /* packets, by bin */
  ICN_SERIES_SOURCE_ACCEPTED, /* flits per cycle, by terminal */
  ICN_SERIES_SOURCE_LATENCY,
} IcnReadingSeries;

/* Counts the packets that will never arrive. */
static inline double
icn_reading_count_lost (const IcnReading *self)
{
  return self->numbers[ICN_READ_LOST] + self->numbers[ICN_READ_UNROUTABLE];
}

/* The measured cycles form this many batches, whose spread gives the confidence intervals. */
#define ICN_N_BATCHES 10

typedef struct IcnRecorder IcnRecorder;

/* @config must have a traffic pattern. */
IcnRecorder *icn_recorder_new (const IcnSimConfig *config);
void icn_recorder_free (IcnRecorder *self);

/* Returns the configuration to run, with the recorder as its observer. The pointer is borrowed. */
const IcnSimConfig *icn_recorder_get_config (const IcnRecorder *self);
IcnReading *icn_recorder_read (const IcnRecorder *self, const IcnRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRecorder, icn_recorder_free)
