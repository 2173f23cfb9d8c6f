/* How an experiment describes its charts, which src/figure/charts draws. Visible text is
 * untranslated here, and each list ends with an entry of zeros. */
#pragma once

#include "engine/sweep/icn-curve.h"

typedef enum
{
  ICN_SCALE_LINEAR,
  ICN_SCALE_OPTIONAL_LOG, /* the key "log" chooses */
  ICN_SCALE_LOG,
} IcnScaleKind;

typedef enum
{
  ICN_THEORY_ESTIMATE,  /* in the colour of its curve */
  ICN_THEORY_FORMULA,   /* the same, but the points should lie on it, so they are not joined */
  ICN_THEORY_LAW,       /* grey, unless it differs from one curve to another */
  ICN_THEORY_REFERENCE, /* a line for comparison, drawn even with theory=false */
} IcnTheoryStyle;

/* A line of theory beside the measurements. It is left out where it is NAN throughout. */
typedef struct
{
  const char *label;
  double (*predict) (const IcnCurve *curve, double x); /* or NULL, for the theory's samples */
  IcnTheoryStyle style;
} IcnTheoryLine;

/* A straight line across a plot, at one value. */
typedef struct
{
  /* Returns the label and sets *@value, or returns NULL if the curve has no such value. */
  char *(*find) (const IcnCurve *curve, double *value);
  gboolean is_level;  /* the value is on the y axis, and not on the x axis */
  gboolean is_theory; /* otherwise it is a result, drawn once the curve is complete */
} IcnLandmark;

typedef enum
{
  ICN_PLOT_LINES,  /* one column against the axis, with a line for each curve */
  ICN_PLOT_SHARES, /* for each curve, the experiment's parts as shares of their sum */
  ICN_PLOT_TOTALS, /* the curves side by side, as stacks of those parts at the scenario's own x */
  /* Only the load experiment has the remaining forms. */
  ICN_PLOT_LATENCY_PARTS,
  ICN_PLOT_HISTOGRAM,
  ICN_PLOT_FAIRNESS,
  ICN_N_PLOT_FORMS,
} IcnPlotForm;

/* What the height of a plot may depend on. */
typedef struct
{
  double last_x;
  gboolean theory, logarithmic;
} IcnPlotSettings;

typedef struct
{
  IcnPlotForm form;
  const char *title; /* of the y axis */

  /* The other fields are for ICN_PLOT_LINES. Only the column is required. */
  guint column;
  guint saturated_column;    /* drawn in its place for a saturated run; 0 for none */
  gboolean deadlock_is_high; /* a deadlock is drawn above the axis, and not at 0 */
  const char *note;          /* beside the title */
  IcnScaleKind scale;
  const IcnTheoryLine *lines;
  const IcnLandmark *landmarks;
  const char *level_label; /* of a reference line at .level, which is the same for all curves */
  double level;

  /* Returns how high the y axis must reach for @curve. Without it, the axis fits all the data. */
  double (*find_top) (const IcnCurve *curve, const IcnPlotSettings *settings);
} IcnPlotKind;

#define ICN_MAX_CHART_PLOTS 2

typedef struct
{
  const char *id; /* the value of the key "chart". The first chart's is "both", the default. */
  const char *title;
  const IcnPlotKind *plots[ICN_MAX_CHART_PLOTS]; /* the second may be NULL */
  gboolean is_of_one_run;                        /* it shows a single point of a curve */
} IcnChartKind;
