/* A whole run, from an empty network to its verdict. */
#pragma once

#include "engine/sim/icn-deadlock.h"

/* A run is saturated when its mean latency reaches this many times the zero-load latency. */
#define ICN_SATURATION_FACTOR 3

typedef enum
{
  ICN_RUN_FINISHED,
  ICN_RUN_SATURATED,
  ICN_RUN_DEADLOCKED,
} IcnRunStatus;

typedef enum
{
  ICN_DRAIN_NO,  /* stop with the last measured cycle */
  ICN_DRAIN_YES, /* follow the measured packets until they arrive, within a bound */
} IcnDrain;

typedef struct
{
  IcnRunStatus status;
  IcnSim *sim;           /* as it was at the end */
  IcnDeadlock *deadlock; /* in that state, or NULL */
  guint32 deadlock_cycle;
} IcnRun;

/* Means over a tally; NAN where there is nothing to average. */
typedef struct
{
  double accepted; /* flits per terminal per cycle */
  double latency_cycles, zero_load_cycles, hops;
} IcnMeans;

typedef struct
{
  guint32 warmup_cycles, measured_cycles;
} IcnRunLength;

/* Returns the @usual length, or a longer one if the network of @config takes long to fill. */
IcnRunLength icn_run_extend_length (const IcnSimConfig *config, IcnRunLength usual);

typedef void (*IcnRunProgress) (guint32 cycle, gpointer data);

/* Random traffic stops at the cycle in which a deadlock forms. A run of only scripted packets
 * continues until each has arrived or is permanently stuck, because a fault may free them.
 * @progress may be NULL. */
IcnRun *icn_run_new (const IcnSimConfig *config, IcnDrain drain, IcnRunProgress progress,
                     gpointer data);

/* The same, but it returns NULL soon after it is cancelled. */
IcnRun *icn_run_new_cancellable (const IcnSimConfig *config, IcnDrain drain,
                                 GCancellable *cancellable);
void icn_run_free (IcnRun *self);

IcnMeans icn_run_get_measured_means (const IcnSim *sim);
IcnMeans icn_run_get_total_means (const IcnSim *sim);

/* Returns the mean latency of @tally if every pending packet were to arrive now. */
double icn_run_find_least_latency (const IcnSim *sim, const IcnTally *tally);

/* Whether the mean latency of @tally is past saturation, even if every packet that is still on its
 * way were to arrive now. That is not decided until the longest journey can have ended. It also
 * returns TRUE if the measured cycles are over, and delivered clearly fewer flits than they
 * created. */
gboolean icn_run_is_saturated (const IcnSim *sim, const IcnTally *tally);

/* Whether a run that drains would go on from @sim, to wait for measured packets. */
gboolean icn_run_is_draining (const IcnSim *sim);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRun, icn_run_free)
