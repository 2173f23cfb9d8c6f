/* An axis fitted to its data and its length, with round ticks. */
#pragma once

#include "figure/charts/icn-plot.h"

#define ICN_MAX_TICKS 64

typedef struct
{
  const IcnAxis *axis;
  double min, max;
  double from, to; /* where those are, in pixels */
  guint n_ticks;
  double ticks[ICN_MAX_TICKS];
} IcnScale;

/* The ticks are about @gap pixels apart, or more. */
IcnScale icn_scale_fit (const IcnPlot *plot, IcnAxisId id, double from, double to, double gap);
double icn_scale_place (const IcnScale *self, double value);
char *icn_scale_name_tick (const IcnScale *self, guint index);

/* Returns the value on which bar @index of trace number @trace stands. */
double icn_plot_find_base (const IcnPlot *plot, guint trace, guint index);
