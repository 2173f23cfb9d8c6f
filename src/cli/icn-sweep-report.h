/* A sweep's results as tables, JSON and a plot. */
#pragma once

#include "cli/icn-report.h"
#include "engine/sweep/icn-sweep.h"

void icn_sweep_report_add (const IcnSweep *sweep, IcnReport *report);

/* Adds the intervals, the latency's parts and distribution, and the fairness of one run. */
void icn_sweep_report_add_details (const IcnReading *reading, IcnReport *report);

/* Prints what was assumed, and warns of the keys that have no effect in any of @setups
 * (IcnSetup). */
void icn_sweep_report_remark (const GPtrArray *setups);

/* @extras has the keys of the chart, which must suit the sweep. The figure's size is added to
 * @json, unless that is NULL. */
gboolean icn_sweep_report_plot (const IcnSweep *sweep, const IcnValues *scenario,
                                const IcnValues *extras, const char *path, JsonObject *json,
                                GError **error);
