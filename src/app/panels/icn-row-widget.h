/* The widget that shows an IcnRow. */
#pragma once

#include <gtk/gtk.h>

#include "session/rows/icn-rows.h"

#define ICN_TYPE_ROW_WIDGET (icn_row_widget_get_type ())
G_DECLARE_FINAL_TYPE (IcnRowWidget, icn_row_widget, ICN, ROW_WIDGET, GtkListBoxRow)

void icn_row_widget_show (IcnRowWidget *self, const IcnRow *row);

/* Activates the row's action. */
void icn_row_widget_act (IcnRowWidget *self);
