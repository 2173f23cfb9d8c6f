/* The Timeline view on the screen. */
#pragma once

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_TIMELINE_CANVAS (icn_timeline_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnTimelineCanvas, icn_timeline_canvas, ICN, TIMELINE_CANVAS, IcnCanvas)

GtkWidget *icn_timeline_canvas_new (IcnWorkspace *workspace);
