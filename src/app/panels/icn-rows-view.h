/* The column of widgets that shows IcnRows. It reuses its widgets from one list to the next. */
#pragma once

#include <adwaita.h>

#include "session/rows/icn-rows.h"

#define ICN_TYPE_ROWS_VIEW (icn_rows_view_get_type ())
G_DECLARE_FINAL_TYPE (IcnRowsView, icn_rows_view, ICN, ROWS_VIEW, GtkBox)

IcnRowsView *icn_rows_view_new (void);

/* Returns an empty list whose drawings will fit the view. */
IcnRows *icn_rows_view_make_rows (IcnRowsView *self);

/* Takes ownership of @rows. */
void icn_rows_view_show (IcnRowsView *self, IcnRows *rows);
