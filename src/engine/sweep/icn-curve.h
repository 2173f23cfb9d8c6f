/* One scenario at several loads, with the theory that goes beside it. In the experiments on a
 * program, a count of ranks or of bytes stands for the load: see icn-program-curve.h. */
#pragma once

#include "engine/analysis/icn-channel-load.h"
#include "engine/scenario/icn-setup.h"
#include "engine/sweep/icn-reading.h"

#define ICN_N_ESTIMATES 48

typedef struct
{
  double zero_load_cycles; /* for message sizes, the time for no bytes; a speedup has none */
  double bound;            /* the ideal throughput; NAN where it is not known */
  IcnChannelLoad *loads;   /* NULL where the bound is not known */
  struct
  {
    double load, cycles;
  } estimates[ICN_N_ESTIMATES]; /* of the latency, from no load nearly up to the bound */
} IcnTheory;

typedef struct
{
  char *label;
  IcnSetup *setup;     /* at the scenario's own load */
  char *fingerprint;   /* of all that a run's result depends on, but for the load */
  IcnTheory *theory;   /* NULL until it is worked out */
  GPtrArray *readings; /* IcnReading, by load */
  gboolean complete;
} IcnCurve;

/* The loads between which a curve stops being carried. */
typedef struct
{
  double carried;           /* the highest load below the other; 0 if there is none */
  const IcnReading *failed; /* the lowest that is saturated or deadlocked; NULL if there is none */
} IcnKnee;

IcnCurve *icn_curve_new (const IcnSetup *setup, const char *label);

/* A copy shares what never changes, and can go to another thread. */
IcnCurve *icn_curve_copy (const IcnCurve *self);
void icn_curve_free (IcnCurve *self);

/* May take seconds. */
IcnTheory *icn_theory_new (const IcnSetup *setup, GCancellable *cancellable);
void icn_theory_unref (IcnTheory *self);

/* Returns the zero-load latency plus the M/D/1 waits, or NAN where there is no such estimate. */
double icn_curve_estimate_latency (const IcnCurve *self, double load);

/* Returns the throughput by Patel's formula, or NAN where that does not hold. */
double icn_curve_find_patel (const IcnCurve *self, double load);

/* Returns the scenario whose run is the point at @load. */
IcnValues *icn_curve_make_scenario (const IcnCurve *self, double load);

/* Runs that scenario. Returns NULL only if cancelled. */
IcnReading *icn_curve_simulate (const IcnCurve *self, double load, GCancellable *cancellable);
void icn_curve_add (IcnCurve *self, const IcnReading *reading);

/* Returns NULL only if there is no reading. */
const IcnReading *icn_curve_find_nearest (const IcnCurve *self, double load);

/* Returns NULL if there is none at just this load. */
const IcnReading *icn_curve_find (const IcnCurve *self, double load);
IcnKnee icn_curve_find_knee (const IcnCurve *self);

/* Returns the share of the packets, over all the runs, that were lost or had no route. Those that
 * were still on their way are not counted. It is 0 for the experiments on a program. */
double icn_curve_find_lost_share (const IcnCurve *self);

/* Whether some packets cannot arrive however low the load is, so that no load is carried in full.
 * The few that a link takes with it as it fails do not make this true. */
gboolean icn_curve_always_loses (const IcnCurve *self);

/* Returns the highest load that is carried in full, or NAN unless there is one and it is known to
 * within 0.005. */
double icn_curve_find_saturation (const IcnCurve *self);

/* Returns the most that a run with no deadlock accepted, or NAN if there is no such run. */
double icn_curve_find_peak (const IcnCurve *self);

/* Whether packets are dropped in place of waiting, so that latency never rises. */
gboolean icn_curve_drops (const IcnCurve *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCurve, icn_curve_free)
