/* A widget that shows any view. It draws the view from its descriptor, follows the workspace, and
 * adds zoom, pan, tooltips, clicks and a keyboard cursor. The view stays fitted to the widget until
 * the user moves it. Points are in the widget's pixels, or in magnified pixels in a
 * presentation. */
#pragma once

#include "app/canvas/icn-raster.h"
#include "figure/views/icn-view.h"
#include "session/icn-workspace.h"

#define ICN_TYPE_CANVAS (icn_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnCanvas, icn_canvas, ICN, CANVAS, GtkDrawingArea)

/* The editor of a network. It is not in the registry, because no figure is made of it. */
extern const IcnViewKind icn_view_drawing;

/* @view must have draw(). The twin's side can be looked at, but not changed. */
GtkWidget *icn_canvas_new (IcnWorkspace *workspace, const IcnViewKind *view, IcnSide side);

/* Goes to another view that shares the tab of the present one. */
void icn_canvas_set_view (IcnCanvas *self, const IcnViewKind *view);

/* The scale is 0 until the view has been drawn. */
const IcnViewport *icn_canvas_get_viewport (const IcnCanvas *self);

/* Returns the number of screen pixels per pixel of the view. */
double icn_canvas_get_zoom (IcnCanvas *self);

void icn_canvas_fit (IcnCanvas *self);
void icn_canvas_zoom (IcnCanvas *self, double factor);
void icn_canvas_pan (IcnCanvas *self, IcnPoint offset);

/* Returns what a click at @point would hit. */
IcnTarget icn_canvas_pick (IcnCanvas *self, IcnPoint point);

/* Returns the tooltip at @point, which the caller frees; or NULL. */
char *icn_canvas_explain (IcnCanvas *self, IcnPoint point);

/* Handles the keys that replace the pointer. Ctrl+arrow moves to the next part, and
 * Ctrl+Shift+arrow moves a small step. Ctrl+Enter clicks, and Ctrl+Space picks up or drops a part.
 * Returns whether the key was handled. */
gboolean icn_canvas_run_cursor_key (IcnCanvas *self, guint keyval, GdkModifierType state);

/* Returns what a screen reader calls the view: its title, and the part at the cursor or else the
 * selected one. */
const char *icn_canvas_get_spoken_name (const IcnCanvas *self);
