/* A page of the right pane, which shows the rows of a panel. While it is visible, it is updated
 * from the workspace at most a few times per second. */
#pragma once

#include <adwaita.h>

#include "session/panels/icn-panels.h"

#define ICN_TYPE_PANEL (icn_panel_get_type ())
G_DECLARE_FINAL_TYPE (IcnPanel, icn_panel, ICN, PANEL, AdwBin)

GtkWidget *icn_panel_new (IcnWorkspace *workspace, const IcnPanelKind *kind);
