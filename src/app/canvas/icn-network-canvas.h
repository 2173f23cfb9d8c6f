/* The Network view on the screen. */
#pragma once

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_NETWORK_CANVAS (icn_network_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnNetworkCanvas, icn_network_canvas, ICN, NETWORK_CANVAS, IcnCanvas)

GtkWidget *icn_network_canvas_new (IcnWorkspace *workspace);
