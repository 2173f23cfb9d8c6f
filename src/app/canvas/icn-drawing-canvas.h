/* The network as it is edited. */
#pragma once

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_DRAWING_CANVAS (icn_drawing_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnDrawingCanvas, icn_drawing_canvas, ICN, DRAWING_CANVAS, IcnCanvas)

GtkWidget *icn_drawing_canvas_new (IcnWorkspace *workspace);
