/* The widget that shows an IcnCardRow. */
#pragma once

#include "app/panels/icn-cards.h"

#define ICN_TYPE_CARD_ROW_WIDGET (icn_card_row_widget_get_type ())
G_DECLARE_FINAL_TYPE (IcnCardRowWidget, icn_card_row_widget, ICN, CARD_ROW_WIDGET, GtkListBoxRow)

void icn_card_row_widget_show (IcnCardRowWidget *self, const IcnCardRow *row);

/* Activates the row's action. */
void icn_card_row_widget_act (IcnCardRowWidget *self);
