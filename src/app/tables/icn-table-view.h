/* Shows a table of measures, whose rows fill in while another thread measures them.
 *
 * Signals:
 *   chosen (IcnTableRow pointer, index)   the user wants to open the scenario of that row
 */
#pragma once

#include <adwaita.h>

#include "engine/tables/icn-measure-table.h"

#define ICN_TYPE_TABLE_VIEW (icn_table_view_get_type ())
G_DECLARE_FINAL_TYPE (IcnTableView, icn_table_view, ICN, TABLE_VIEW, AdwBin)

IcnTableView *icn_table_view_new (void);

/* Keeps a reference to @table. With NULL it shows @message instead, which may be NULL too. */
void icn_table_view_show (IcnTableView *self, const IcnMeasureTable *table, const char *message);

/* Returns the table if all its rows have been measured, and otherwise NULL. */
const IcnMeasureTable *icn_table_view_get_measured (const IcnTableView *self);

/* Asks for a file, and saves that table in it as CSV. @near is as for icn_chooser_save(). */
void icn_table_view_save (IcnTableView *self, const char *near);
