/* The widget that shows an IcnRow. */
#pragma once

#include <gtk/gtk.h>

#include "session/rows/icn-rows.h"

#define ICN_TYPE_ROW_WIDGET (icn_row_widget_get_type ())
G_DECLARE_FINAL_TYPE (IcnRowWidget, icn_row_widget, ICN, ROW_WIDGET, GtkListBoxRow)

GtkWidget *icn_row_widget_new (void);
void icn_row_widget_show (IcnRowWidget *self, const IcnRow *row);

/* Activates the row's action. It is a handler for the list's signal "row-activated". */
void icn_row_widget_activate (GtkListBox *list, IcnRowWidget *self);
