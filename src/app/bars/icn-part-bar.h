/* The bar below the drawing. It explains the tool, or shows the settings of the selected part. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_PART_BAR (icn_part_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnPartBar, icn_part_bar, ICN, PART_BAR, AdwBin)

GtkWidget *icn_part_bar_new (IcnWorkspace *workspace);
void icn_part_bar_ask_for_name (IcnPartBar *self);
