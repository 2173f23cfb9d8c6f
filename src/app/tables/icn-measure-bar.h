/* The controls of the Measures view: the measures, and the keys to vary. While it is on show, it
 * keeps the scenario's table in an IcnTableView. */
#pragma once

#include "app/tables/icn-table-view.h"
#include "session/icn-workspace.h"

#define ICN_TYPE_MEASURE_BAR (icn_measure_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnMeasureBar, icn_measure_bar, ICN, MEASURE_BAR, GtkBox)

GtkWidget *icn_measure_bar_new (IcnWorkspace *workspace);

/* Returns the table that the bar fills, for the caller to place. */
GtkWidget *icn_measure_bar_get_table (const IcnMeasureBar *self);
