/* An experiment runs a scenario at several values of one key, its axis. The sweep, the tables,
 * JSON, CSV, the charts and the window all follow from this descriptor. Visible text is
 * untranslated here, and each list ends with an entry of zeros. */
#pragma once

#include "engine/sweep/icn-chart-kind.h"

/* A number that each point has. The first column is the point's place on the axis. */
typedef struct
{
  const char *name;  /* in JSON and CSV */
  const char *title; /* NULL leaves it out of tables and tooltips */
  const char *unit;  /* or NULL */
  int decimals;
  guint interval;     /* the column with half the width of its confidence interval; 0 for none */
  gboolean is_count;  /* it is never negative or undefined */
  gboolean json_only; /* CSV leaves it out */

  /* For a column of theory, which no run measures. */
  double (*predict) (const IcnCurve *curve, double x);

  /* Whether the column is shown for @curve. NULL means that it is always shown. */
  gboolean (*applies) (const IcnCurve *curve);
} IcnPointColumn;

/* A number that summarises a whole curve. Its members are in the order in which tables list them.
 */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding) */
typedef struct
{
  const char *name;  /* in JSON; NULL leaves it out */
  const char *title; /* NULL leaves it out of tables and tooltips */
  const char *unit;  /* or NULL */
  int decimals;
  double (*find) (const IcnCurve *curve); /* NAN if the curve has none */
  gboolean is_theory;                     /* it is known before the curve is complete */
  gboolean is_bound;                      /* it is the ideal throughput, which has a bottleneck */
  gboolean in_csv;                        /* each row of the CSV repeats it */

  /* Optional. Returns a sentence that replaces the number where curves are compared. */
  char *(*describe) (const IcnCurve *curve);
} IcnCurveFigure;

/* A curve's theory is computed before the curve is passed to any function here, except for
 * .set_point, .find_reach, .make_legend, .describe_method and a plot's .find_top. */
struct IcnExperimentKind
{
  /* These fields are required, as is either .read or .simulate. */
  const char *id, *title;
  const char *purpose; /* a sentence that says what Sweep will do */
  const IcnParam *axis;
  const char *axis_title;
  const IcnPointColumn *columns; /* the first ICN_N_NUMBERS of them may be measured */
  const IcnChartKind *charts;

  /* Adds the next round of points with icn_curve_propose(), and none once the curve is done. It
   * must depend only on @curve, so that neither threads nor interruptions change the choice. */
  void (*plan) (const IcnCurve *curve, GArray *points);

  /* Fills in the columns of a point from the @run of its @setup. numbers[0] is set already. It is
   * not called for a run that deadlocks, or for a program that does not finish. */
  void (*read) (const IcnCurve *curve, const IcnSetup *setup, const IcnRun *run, double *numbers);

  /* An alternative to .read that runs a point itself. It returns NULL only if cancelled. */
  IcnReading *(*simulate) (const IcnCurve *curve, double x, GCancellable *cancellable);

  /* All the other fields are optional. These ones change the scenario. */
  const IcnParam *const *params;                               /* its own keys */
  gboolean (*is_default) (const IcnValues *values);            /* the last match is chosen */
  const char *(*choose_workload) (const IcnWorkload *present); /* see icn-experiment.h */

  /* Returns the setup to use for a curve of @setup, or NULL with an error. It may point *@remark to
   * a translated sentence that says what it has assumed. */
  IcnSetup *(*adapt) (const IcnSetup *setup, const char **remark, GError **error);

  /* The keys besides the axis that a scenario cannot choose, and the function that sets them. */
  const char *const *point_keys;
  void (*set_point) (const IcnCurve *curve, double x, IcnValues *values);

  /* Computes the theory once for each curve, before its runs. It may take seconds. */
  void (*predict) (const IcnSetup *setup, IcnTheory *theory, GCancellable *cancellable);

  /* Adds a last round of independent points, which can be divided among shards. */
  void (*fill) (const IcnCurve *curve, GArray *points);

  /* These add to the results. */
  const IcnCurveFigure *figures;
  const char *const *series_names; /* in JSON, of the ICN_N_SERIES lists that a reading has */

  /* Adds the JSON fields of @curve that are not plain numbers. @fields is of type a{sv}, and holds
   * doubles, booleans, arrays and other such dictionaries. */
  void (*add_fields) (const IcnCurve *curve, GVariantBuilder *fields);

  /* These control the charts. */
  IcnScaleKind axis_scale;
  double (*find_reach) (const IcnCurve *curve); /* the highest x that the plan may reach */
  guint first_part, n_parts;                    /* the columns that add up to a point's time */
  gboolean theory_of_chosen; /* the window draws the theory of the chosen curve alone */
  const char *theory_switch, *log_switch; /* the titles of the window's switches */

  /* These return new, translated strings. */
  char *(*name_point) (double x); /* as in "16 processors" */
  char *(*describe_point) (const IcnCurve *curve, const IcnReading *reading);  /* its tooltip */
  char *(*describe_status) (const IcnCurve *curve, const IcnReading *reading); /* for the table */
  char *(*make_legend) (const IcnCurve *curve);       /* in place of the curve's label */
  char *(*summarize) (const IcnCurve *curve);         /* a sentence or two on a complete curve */
  char *(*describe_method) (const IcnCurve *curve);   /* shown if it is the same for all curves */
  char *(*describe_curves) (const GPtrArray *curves); /* what else a reader should know of them */
  const char *hint;                                   /* shown before the first sweep */
};

/* Whether two experiments measure the same things, as the two speedup experiments do. Their curves
 * can then share a chart, and the same functions accept the curves of both. */
static inline gboolean
icn_experiment_is_like (const IcnExperimentKind *self, const IcnExperimentKind *other)
{
  return self->columns == other->columns;
}

/* Whether the sweep sets @param for each point, whatever the scenario says. */
gboolean icn_experiment_sets (const IcnExperimentKind *self, const IcnParam *param);

/* Returns chart number @index, or NULL after the last. */
const IcnChartKind *icn_experiment_get_chart (const IcnExperimentKind *self, guint index);

/* Returns figure number @index, or NULL after the last. */
const IcnCurveFigure *icn_experiment_get_figure (const IcnExperimentKind *self, guint index);

/* For .adapt: unsets the keys of the program of @setup, if it has one, except for @kept, which may
 * be NULL. */
void icn_experiment_drop_program (const IcnSetup *setup, const IcnParam *kept, IcnValues *values);
