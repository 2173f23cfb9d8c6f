/* The code that draws each IcnPlotForm. Only this folder uses it. */
#pragma once

#include "figure/charts/icn-charts.h"

/* These make one plot of all the curves. */
IcnPlot *icn_line_plot_new (const IcnCharts *charts, const IcnPlotKind *kind);
IcnPlot *icn_totals_plot_new (const IcnCharts *charts, const IcnPlotKind *kind);

/* These add the plots of curve number @index to @plots. */
void icn_shares_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots);
void icn_latency_parts_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots);
void icn_histogram_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots);
void icn_fairness_plot_add (const IcnCharts *charts, guint index, GPtrArray *plots);

/* These return lines of text on one @bar of such a plot, or NULL if it has no such bar. */
char *icn_latency_parts_plot_explain (const IcnCurve *curve, const IcnReading *reading, guint bar);
char *icn_histogram_plot_explain (const IcnCurve *curve, const IcnReading *reading, guint bar);
char *icn_fairness_plot_explain (const IcnCurve *curve, const IcnReading *reading, guint bar);
