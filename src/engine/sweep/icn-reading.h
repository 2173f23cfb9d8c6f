/* What one run of a traffic pattern has measured. It never changes once it is made. */
#pragma once

#include "engine/sim/icn-run.h"

/* Latencies are in cycles, over the measured packets that arrived. What is undefined is NAN. A
 * deadlocked run is counted from cycle 0, and has nothing from ICN_READ_ACCEPTED_CI on. */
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
  ICN_READ_LEAST_LATENCY, /* with the undelivered packets at their age */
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
  ICN_READ_FAIRNESS,  /* Jain's index of what the sources got through */
  ICN_READ_BIN_START, /* of the histogram */
  ICN_READ_BIN_WIDTH,
  ICN_N_READS,
} IcnRead;

#define ICN_N_LATENCY_PARTS 4
#define ICN_N_PERCENTILES 3

typedef enum
{
  ICN_SERIES_HISTOGRAM,       /* packets, by bin */
  ICN_SERIES_SOURCE_ACCEPTED, /* flits a cycle, by terminal */
  ICN_SERIES_SOURCE_LATENCY,
  ICN_N_SERIES,
} IcnReadingSeries;

typedef struct
{
  IcnRunStatus status;
  double numbers[ICN_N_READS];
  GArray *series[ICN_N_SERIES]; /* double */
  char *omission; /* why a program has no time at this point, if not for a deadlock; or NULL */
} IcnReading;

/* Names in JSON and CSV. */
extern const char *const icn_read_names[ICN_N_READS];
extern const IcnChoice icn_run_statuses[];

/* Returns its status as JSON and CSV name it, which for an omission is "omitted". */
const char *icn_reading_name_status (const IcnReading *self);

/* Counts the packets that will never arrive. */
static inline double
icn_reading_count_lost (const IcnReading *self)
{
  return self->numbers[ICN_READ_LOST] + self->numbers[ICN_READ_UNROUTABLE];
}

/* Returns one with nothing defined. */
IcnReading *icn_reading_new (IcnRunStatus status);
IcnReading *icn_reading_ref (const IcnReading *self);
void icn_reading_unref (IcnReading *self);

/* One line of text, from which the same bits come back. Parsing gives NULL for any other text. */
char *icn_reading_print (const IcnReading *self);
IcnReading *icn_reading_parse (const char *line);

/* Returns the least of 1, 2, 5, 10, 20, … that is not below @least. */
guint32 icn_round_up_to_step (double least);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnReading, icn_reading_unref)
