/* The Placement page: its keys, the optimiser, the measures and the cable list. */

#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_PLACEMENT_PAGE (icn_placement_page_get_type ())
G_DECLARE_FINAL_TYPE (IcnPlacementPage, icn_placement_page, ICN, PLACEMENT_PAGE, AdwBin)

GtkWidget *icn_placement_page_new (IcnWorkspace *workspace);

/* Shows @message under the row of @key. Returns FALSE if no such row is visible. */
gboolean icn_placement_page_refuse (IcnPlacementPage *self, const char *key, const char *message);
