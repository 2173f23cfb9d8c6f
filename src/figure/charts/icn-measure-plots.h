/* Plots of a table of measures: one for each of its columns that holds numbers. */
#pragma once

#include "engine/tables/icn-measure-table.h"
#include "figure/charts/icn-plot.h"

/* Returns IcnPlot pointers. The x axis is the last varied key that is a number, or the number of
 * terminals if that key sets the size; each combination of the other keys is then a line. With no
 * such key, each row is a bar. Rows that are not measured yet are left out. */
GPtrArray *icn_measure_plots_new (const IcnMeasureTable *table, gboolean logarithmic);

/* Fails if the table has no column to plot. */
gboolean icn_measure_plots_check (const IcnMeasureTable *table, GError **error);

/* Returns lines of text on the value that @target shows, or NULL. */
char *icn_measure_plots_explain (const IcnMeasureTable *table, IcnTarget target);
