/* The figures of the document's placement: line against grid, and the cables by length. They are
 * measured on another thread, and only while they are on show. */

#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_FLOOR_FIGURES_BOX (icn_floor_figures_box_get_type ())
G_DECLARE_FINAL_TYPE (IcnFloorFiguresBox, icn_floor_figures_box, ICN, FLOOR_FIGURES_BOX, GtkBox)

GtkWidget *icn_floor_figures_box_new (IcnWorkspace *workspace);
