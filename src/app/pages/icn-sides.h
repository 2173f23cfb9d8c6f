/* A view of the scenario. If the scenario has a twin, the same view of the twin is shown beside it,
 * and each side has a heading. */
#pragma once

#include <adwaita.h>

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_SIDES (icn_sides_get_type ())
G_DECLARE_FINAL_TYPE (IcnSides, icn_sides, ICN, SIDES, GtkBox)

/* A document must be open. */
IcnSides *icn_sides_new (IcnWorkspace *workspace, const IcnViewKind *view);

/* Goes to another view that shares the tab of the present one. */
void icn_sides_set_view (IcnSides *self, const IcnViewKind *view);

/* Returns NULL for a hidden side, and for any number after the last side. */
IcnCanvas *icn_sides_get_canvas (const IcnSides *self, IcnSide side);
