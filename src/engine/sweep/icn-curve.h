/* One scenario at several points of its experiment's axis, with the theory that goes beside it. */
#pragma once

#include "engine/scenario/icn-setup.h"
#include "engine/sweep/icn-reading.h"

#define ICN_N_THEORY_SAMPLES 48

/* The part of a curve's theory that is costly to compute. An experiment fills in what it uses. */
typedef struct
{
  double zero_load_cycles; /* the latency in an empty network, or NAN */
  double bound;            /* the ideal throughput, or NAN */
  IcnChannelLoad *loads;   /* NULL if the ideal throughput is not known */
  struct
  {
    double x, y;
  } samples[ICN_N_THEORY_SAMPLES]; /* of a line that is too slow to compute on each redraw */
} IcnTheory;

typedef struct
{
  char *label;         /* for files, as in "routing=dor vcs=2" */
  char *title;         /* for a legend; the window has "Routing: Dimension order" here */
  char *short_title;   /* for a bar: just the value, if the curves differ in one key */
  IcnSetup *setup;     /* with the scenario's own value of the axis key */
  char *fingerprint;   /* a digest of all that a run's result depends on, except for x */
  IcnTheory *theory;   /* NULL until it is computed */
  GPtrArray *readings; /* IcnReading, from the lowest x to the highest */
  gboolean complete;
} IcnCurve;

/* The two points between which the runs of a curve begin to saturate or deadlock. */
typedef struct
{
  double carried;           /* the highest x below the failed point; 0 if there is none */
  const IcnReading *failed; /* the lowest that is saturated or deadlocked; NULL if there is none */
} IcnKnee;

IcnCurve *icn_curve_new (const IcnSetup *setup, const char *label);

/* Sets the curve's @label, and derives both of its titles from the label. */
void icn_curve_set_label (IcnCurve *self, const char *label);

/* A copy shares only immutable data, so it can be passed to another thread. */
IcnCurve *icn_curve_copy (const IcnCurve *self);
void icn_curve_free (IcnCurve *self);

/* May take seconds. */
IcnTheory *icn_theory_new (const IcnSetup *setup, GCancellable *cancellable);
void icn_theory_unref (IcnTheory *self);

/* Returns the scenario whose run is the point at @x. */
IcnValues *icn_curve_make_scenario (const IcnCurve *self, double x);

/* Runs that scenario. Returns NULL only if cancelled. */
IcnReading *icn_curve_simulate (const IcnCurve *self, double x, GCancellable *cancellable);
void icn_curve_add (IcnCurve *self, const IcnReading *reading);

/* Inserts @x into the sorted @points (double), unless it is there already or has been run. */
void icn_curve_propose (const IcnCurve *self, GArray *points, double x);

static inline const IcnReading *
icn_curve_get_reading (const IcnCurve *self, guint index)
{
  return self->readings->pdata[index];
}

static inline double
icn_curve_get_x (const IcnCurve *self, guint index)
{
  return icn_curve_get_reading (self, index)->numbers[ICN_COLUMN_X];
}

/* Returns a @column of one of its readings, whether it is measured or predicted. */
double icn_curve_read (const IcnCurve *self, const IcnReading *reading, guint column);

/* Returns NULL only if there is no reading. */
const IcnReading *icn_curve_find_nearest (const IcnCurve *self, double x);

/* Returns NULL if there is no reading at exactly @x. */
const IcnReading *icn_curve_find (const IcnCurve *self, double x);
IcnKnee icn_curve_find_knee (const IcnCurve *self);

/* Returns the greatest value in a measured @column, over the runs with no deadlock; or NAN. */
double icn_curve_find_most (const IcnCurve *self, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCurve, icn_curve_free)
