/* What the views in the middle of the window share: zoom, pan and fit, and the telling of a click
 * from a drag. A view follows its fit until the user moves it. */
#pragma once

#include "app/canvas/icn-raster.h"
#include "session/icn-workspace.h"

#define ICN_TYPE_CANVAS (icn_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (IcnCanvas, icn_canvas, ICN, CANVAS, GtkDrawingArea)

/* These are called only once a document is open. Points are in the widget's pixels, or in a
 * presentation in larger ones. */
struct _IcnCanvasClass
{
  GtkDrawingAreaClass parent_class;

  const char *title; /* untranslated, for a screen reader */

  IcnViewport (*fit) (IcnCanvas *self, double width, double height);
  double (*get_max_scale) (IcnCanvas *self);
  void (*paint) (IcnCanvas *self, const IcnViewport *viewport, cairo_t *cr);
  IcnTarget (*pick) (IcnCanvas *self, IcnPoint point);

  /* Returns a tooltip, or NULL. */
  char *(*explain) (IcnCanvas *self, IcnPoint point);

  /* Optional: names what pick() gave, where it is no part of the scenario's network. */
  char *(*name) (IcnCanvas *self, IcnTarget target);

  /* Optional: takes a click in place of the workspace. */
  void (*click) (IcnCanvas *self, IcnTarget target);

  /* Optional: the node or cabinet that pick() gave is dragged, by @offset from where it was, and
   * let go. */
  void (*drag_node) (IcnCanvas *self, guint32 node, IcnPoint offset);
  void (*drop_node) (IcnCanvas *self);

  /* Optional: whether the view stays as it is, though the nodes have been laid out afresh. */
  gboolean (*keeps_view) (IcnCanvas *self, IcnChange change);
};

/* For the constructors of the views. */
void icn_canvas_set_workspace (IcnCanvas *self, IcnWorkspace *workspace);
IcnWorkspace *icn_canvas_get_workspace (IcnCanvas *self);

/* Makes a view show the scenario's twin, which can be looked at but not changed. */
void icn_canvas_set_side (IcnCanvas *self, IcnSide side);
IcnSide icn_canvas_get_side (IcnCanvas *self);

/* Those of its side. */
IcnMoment *icn_canvas_get_moment (IcnCanvas *self);
const IcnLayout *icn_canvas_get_layout (IcnCanvas *self);
IcnHighlights icn_canvas_get_highlights (IcnCanvas *self);

/* Returns the screen's pixels to one of the view's. */
double icn_canvas_get_zoom (IcnCanvas *self);

/* Its scale is 0 until the view has been drawn. */
const IcnViewport *icn_canvas_get_viewport (IcnCanvas *self);

/* What the latest press was on, and where. */
IcnTarget icn_canvas_get_pressed (IcnCanvas *self);
IcnPoint icn_canvas_get_press_point (IcnCanvas *self);

void icn_canvas_fit (IcnCanvas *self);
void icn_canvas_zoom (IcnCanvas *self, double factor);
void icn_canvas_pan (IcnCanvas *self, IcnPoint offset);

/* The keyboard's stand-in for the pointer: Ctrl with an arrow goes to the next part, and with Shift
 * too by a small step; Ctrl+Enter clicks, and Ctrl+Space takes hold of a part or lets it go.
 * Returns whether the key was one of those. */
gboolean icn_canvas_run_cursor_key (IcnCanvas *self, guint keyval, GdkModifierType state);

/* Returns what a screen reader calls the view: its title, and the part at the cursor or else the
 * selected one. */
const char *icn_canvas_get_spoken_name (IcnCanvas *self);

gboolean icn_canvas_viewports_equal (const IcnViewport *a, const IcnViewport *b);
