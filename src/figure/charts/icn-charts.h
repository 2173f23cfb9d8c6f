/* The Charts view: what is drawn of a sweep's curves. */
#pragma once

#include "engine/sweep/icn-curve.h"
#include "figure/charts/icn-plot.h"

#define ICN_THEORY_WIDTH 1.5

/* A program's curves have the first four: their two plots, each alone, and the time in parts. */
typedef enum
{
  ICN_CHARTS_BOTH,
  ICN_CHARTS_LATENCY,
  ICN_CHARTS_THROUGHPUT,
  ICN_CHARTS_PARTS,     /* from here on each curve has plots of its own */
  ICN_CHARTS_HISTOGRAM, /* and from here on they are of one run */
  ICN_CHARTS_FAIRNESS,
} IcnChartsKind;

typedef struct
{
  const GPtrArray *curves; /* IcnCurve */
  IcnChartsKind kind;
  guint chosen; /* the one curve whose theory and details are shown, or ICN_NONE for all */
  double load;  /* a chart of one run takes the nearest to this */
  gboolean theory;
  gboolean logarithmic; /* of latency, or of both axes of a speedup */
} IcnCharts;

extern const IcnParam icn_param_chart, icn_param_theory, icn_param_log;

/* Returns what the key "chart" calls @kind in @experiment. The one after the last has a NULL id. */
IcnChoice icn_charts_name_kind (IcnExperiment experiment, guint kind);

/* Returns IcnPlot pointers. */
GPtrArray *icn_charts_make_plots (const IcnCharts *self);

/* Adds those of one curve, for a kind from ICN_CHARTS_PARTS on. */
void icn_charts_add_details (const IcnCharts *self, guint index, GPtrArray *plots);

/* Adds those of a program's curves, of which there is at least one. */
void icn_charts_add_program_plots (const IcnCharts *self, GPtrArray *plots);

/* Adds a line of theory in the colour of curve @index, and a grey one for the legend. */
IcnTrace *icn_charts_add_theory_trace (IcnPlot *plot, const char *label, guint index);

/* A target's id is the numbers of a curve and of its reading. Its flit is 0 for the run itself, or
 * 1 more than the number of a bar: a part of the latency, a bin or a source. */
IcnTarget icn_charts_make_target (guint curve, guint reading, guint32 bar);

/* Returns the reading that @target shows, and sets *@curve to its curve's number; or returns NULL.
 */
const IcnReading *icn_charts_find_reading (const IcnCharts *self, IcnTarget target, guint *curve);

/* Returns the values that @target shows, as lines of text; or NULL. */
char *icn_charts_explain (const IcnCharts *self, IcnTarget target);
