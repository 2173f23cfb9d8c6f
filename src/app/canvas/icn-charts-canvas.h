/* The Charts view. */
#pragma once

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_CHARTS_CANVAS (icn_charts_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnChartsCanvas, icn_charts_canvas, ICN, CHARTS_CANVAS, IcnCanvas)

GtkWidget *icn_charts_canvas_new (IcnWorkspace *workspace);
