/* The Charts view: the plots that an experiment describes, drawn from a sweep's curves. */
#pragma once

#include "engine/sweep/icn-experiment-kind.h"
#include "engine/tables/icn-measure-table.h"
#include "figure/charts/icn-plot.h"

typedef struct
{
  const GPtrArray *curves; /* IcnCurve; their experiments have the same columns */
  guint kind;              /* the index of a chart of that experiment */
  guint chosen; /* the one curve whose theory and details are shown, or ICN_NONE for all */
  double load;  /* a chart of one run takes the point nearest to this */
  gboolean theory;
  gboolean logarithmic; /* for the axes that can be linear or logarithmic */

  /* For the Measures view: a table to draw in place of that of the scenario, or NULL. */
  const IcnMeasureTable *table;
} IcnCharts;

extern const IcnParam icn_param_chart, icn_param_theory, icn_param_log;

/* Returns the choice of the key "chart" for @kind in @experiment. Its id is NULL past the end. */
IcnChoice icn_charts_name_kind (const IcnExperimentKind *experiment, guint kind);

/* Returns the chart that is shown, or NULL if there are no curves. */
const IcnChartKind *icn_charts_get_kind (const IcnCharts *self);

static inline const IcnCurve *
icn_charts_get_curve (const IcnCharts *self, guint index)
{
  return self->curves->pdata[index];
}

static inline gboolean
icn_charts_is_chosen (const IcnCharts *self, guint index)
{
  return self->chosen == ICN_NONE || self->chosen == index;
}

/* Returns IcnPlot pointers. */
GPtrArray *icn_charts_make_plots (const IcnCharts *self);

/* A target's id is the numbers of a curve and of its reading. Its flit is 0 for the run itself, or
 * 1 more than the number of a bar: a part of the latency, a bin or a source. */
IcnTarget icn_charts_make_target (guint curve, guint reading, guint32 bar);

/* Returns the reading that @target shows, and sets *@curve to its curve's number; or returns NULL.
 */
const IcnReading *icn_charts_find_reading (const IcnCharts *self, IcnTarget target, guint *curve);

/* Returns the values that @target shows, as lines of text; or NULL. */
char *icn_charts_explain (const IcnCharts *self, IcnTarget target);
