/* The Dependencies view.  */

#pragma once

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_DEPENDENCY_CANVAS (icn_dependency_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnDependencyCanvas, icn_dependency_canvas, ICN, DEPENDENCY_CANVAS, IcnCanvas)

GtkWidget *icn_dependency_canvas_new (IcnWorkspace *workspace);

/* Whether the graph is laid out alone, or drawn over the network. */
void icn_dependency_canvas_set_alone (IcnDependencyCanvas *self, gboolean alone);
