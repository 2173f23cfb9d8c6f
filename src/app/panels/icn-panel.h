/* A page of the right-hand pane, which shows a panel's rows. While it is on show it follows the
 * workspace, a few times a second at most. */
#pragma once

#include <adwaita.h>

#include "session/panels/icn-panels.h"

#define ICN_TYPE_PANEL (icn_panel_get_type ())
G_DECLARE_FINAL_TYPE (IcnPanel, icn_panel, ICN, PANEL, AdwBin)

GtkWidget *icn_panel_new (IcnWorkspace *workspace, const IcnPanelKind *kind);
