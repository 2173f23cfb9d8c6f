/* A table of measures as text, JSON, CSV and a chart. */
#pragma once

#include "cli/icn-command.h"
#include "engine/tables/icn-measure-table.h"

/* Adds a measured @table to @report, as the JSON field "rows". */
void icn_table_report_add (const IcnMeasureTable *table, IcnReport *report);

/* Fails if @call asks for a chart that @table cannot give. It need not be measured yet. */
gboolean icn_table_report_check (const IcnMeasureTable *table, const IcnCall *call, GError **error);

/* Saves the CSV and the chart that @call asks for. An SVG file carries the scenario of @setup,
 * unless that is NULL. @extras has the keys of the chart. */
gboolean icn_table_report_save (const IcnMeasureTable *table, const IcnCall *call,
                                const IcnSetup *setup, const IcnValues *extras, GError **error);
