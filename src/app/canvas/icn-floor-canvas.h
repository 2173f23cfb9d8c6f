/* The Floor view. */

#pragma once

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_FLOOR_CANVAS (icn_floor_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnFloorCanvas, icn_floor_canvas, ICN, FLOOR_CANVAS, IcnCanvas)

GtkWidget *icn_floor_canvas_new (IcnWorkspace *workspace);
