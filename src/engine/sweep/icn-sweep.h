/* The curves of an experiment, one for each combination of the varied keys. The result is the same
 * on any number of threads, and however often the sweep is interrupted. */
#pragma once

#include "engine/sweep/icn-experiment-kind.h"

typedef struct
{
  const IcnExperimentKind *experiment; /* of the first curve; the others have the same columns */
  GPtrArray *curves;                   /* IcnCurve */
  GPtrArray *known;      /* an IcnCurve for each, with readings that need not be simulated again */
  GPtrArray *variations; /* IcnVariation, except for the variation of the axis */
  GArray *points;        /* double: the listed points. With none, the experiment chooses. */
  const char *remark;    /* what the experiment has assumed of the scenario, or NULL */
} IcnSweep;

/* Part @index of @count, counted from 0. A shard of zeros is the whole sweep. */
typedef struct
{
  guint index, count;
} IcnShard;

/* Curve number @index has changed. @fresh is a reading that has just been simulated, or NULL. It is
 * called on the thread of icn_sweep_run(). */
typedef void (*IcnSweepListener) (const IcnSweep *sweep, guint index, const IcnReading *fresh,
                                  gpointer data);

typedef struct
{
  guint n_threads; /* 0 for one per core */
  IcnShard shard;
  gboolean knee_only;        /* it leaves out the last round, which only fills gaps */
  IcnSweepListener listener; /* or NULL */
  gpointer data;
  GCancellable *cancellable;
} IcnSweepOptions;

/* Builds every curve's scenario, and refuses the sweep if one is wrong. @earlier is as for
 * icn_setup_new(). */
IcnSweep *icn_sweep_new (const IcnValues *scenario, const IcnSetup *earlier, GError **error);
void icn_sweep_free (IcnSweep *self);

/* Returns a digest of all that its result depends on. */
char *icn_sweep_make_fingerprint (const IcnSweep *self);

/* Returns FALSE only if cancelled. A shard's curves have only its own share of the readings. */
gboolean icn_sweep_run (IcnSweep *self, const IcnSweepOptions *options);

/* Returns the estimated fraction of the work that is done, from 0 to 1. */
double icn_sweep_estimate_progress (const IcnSweep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSweep, icn_sweep_free)
