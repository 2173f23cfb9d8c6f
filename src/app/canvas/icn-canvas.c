#include "app/canvas/icn-canvas-private.h"

#define CLICK_PIXELS 6 /* that the pointer may slip in a click */
#define WHEEL_ZOOM 1.25
#define PIXELS_A_NOTCH 40 /* of a touchpad */
#define MIN_SHARE_OF_FIT 0.2
#define LEAST_MAGNIFICATION 1.25
#define MAGNIFIED_HEIGHT 560.0 /* of the window, in the view's pixels */

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (IcnCanvas, icn_canvas, GTK_TYPE_DRAWING_AREA)

#define PRIVATE(self) ((IcnCanvasPrivate *) icn_canvas_get_instance_private (self))

IcnCanvasPrivate *
icn_canvas_get_private (IcnCanvas *self)
{
  return PRIVATE (self);
}

gboolean
icn_canvas_viewports_equal (const IcnViewport *a, const IcnViewport *b)
{
  return a->width == b->width && a->height == b->height && a->scale == b->scale
         && a->origin.x == b->origin.x && a->origin.y == b->origin.y;
}

gboolean
icn_canvas_is_drawn (IcnCanvas *self)
{
  return PRIVATE (self)->viewport.scale > 0 && icn_canvas_get_moment (self) != NULL;
}

static double
get_magnification (IcnCanvas *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root == NULL || !icn_workspace_is_magnified (PRIVATE (self)->workspace))
    return 1;
  return fmax (round (4 * gtk_widget_get_height (GTK_WIDGET (root)) / MAGNIFIED_HEIGHT) / 4,
               LEAST_MAGNIFICATION);
}

/* Returns a point or an offset of the widget in the view's pixels. */
static IcnPoint
shrink (IcnCanvas *self, double x, double y)
{
  return (IcnPoint){ x / get_magnification (self), y / get_magnification (self) };
}

double
icn_canvas_get_zoom (IcnCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self)) * get_magnification (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  IcnCanvas *self = ICN_CANVAS (area);
  IcnViewport *viewport = &PRIVATE (self)->viewport;
  const IcnPoint size = shrink (self, width, height);

  if (icn_canvas_get_moment (self) == NULL)
    return;
  if (PRIVATE (self)->fitted)
    *viewport = ICN_CANVAS_GET_CLASS (self)->fit (self, ceil (size.x), ceil (size.y));
  viewport->width = ceil (size.x);
  viewport->height = ceil (size.y);
  cairo_scale (cr, get_magnification (self), get_magnification (self));
  ICN_CANVAS_GET_CLASS (self)->paint (self, viewport, cr);
  icn_canvas_draw_cursor (self, cr);
}

void
icn_canvas_fit (IcnCanvas *self)
{
  PRIVATE (self)->fitted = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
icn_canvas_pan (IcnCanvas *self, IcnPoint offset)
{
  if (!icn_canvas_is_drawn (self))
    return;
  PRIVATE (self)->fitted = FALSE;
  PRIVATE (self)->viewport.origin = icn_point_move (PRIVATE (self)->viewport.origin, offset, 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
zoom_about (IcnCanvas *self, IcnPoint fixed, double factor)
{
  if (!icn_canvas_is_drawn (self))
    return;

  const IcnCanvasClass *class = ICN_CANVAS_GET_CLASS (self);
  IcnViewport *viewport = &PRIVATE (self)->viewport;
  const double fit_scale = class->fit (self, viewport->width, viewport->height).scale;
  const double scale = CLAMP (viewport->scale * factor, MIN_SHARE_OF_FIT * fit_scale,
                              fmax (class->get_max_scale (self), fit_scale));

  viewport->origin = icn_point_mix (fixed, viewport->origin, scale / viewport->scale);
  viewport->scale = scale;
  icn_canvas_pan (self, (IcnPoint){ 0, 0 });
}

void
icn_canvas_zoom (IcnCanvas *self, double factor)
{
  zoom_about (self, icn_box_centre (icn_viewport_get_page (&PRIVATE (self)->viewport)), factor);
}

IcnTarget
icn_canvas_pick (IcnCanvas *self, IcnPoint point)
{
  return icn_canvas_is_drawn (self) ? ICN_CANVAS_GET_CLASS (self)->pick (self, point)
                                    : (IcnTarget){ 0 };
}

static void
on_motion (IcnCanvas *self, double x, double y)
{
  IcnCanvasPrivate *priv = PRIVATE (self);

  priv->pointer = shrink (self, x, y);
  if (priv->press == PRESS_CLICKING)
    gtk_widget_set_cursor_from_name (
        GTK_WIDGET (self),
        icn_canvas_pick (self, priv->pointer).kind != ICN_TARGET_NONE ? "pointer" : NULL);
}

static gboolean
on_scroll (IcnCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const double notches = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                             ? dy
                             : dy / PIXELS_A_NOTCH;

  zoom_about (self, PRIVATE (self)->pointer, pow (WHEEL_ZOOM, -notches));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begun (IcnCanvas *self)
{
  PRIVATE (self)->pinched = 1;
}

static void
on_pinched (IcnCanvas *self, double scale, GtkGesture *pinch)
{
  IcnPoint centre = { 0 };

  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  zoom_about (self, shrink (self, centre.x, centre.y), scale / PRIVATE (self)->pinched);
  PRIVATE (self)->pinched = scale;
}

void
icn_canvas_press (IcnCanvas *self, IcnPoint point, Press press)
{
  IcnCanvasPrivate *priv = PRIVATE (self);

  priv->press = press;
  priv->press_point = point;
  priv->pressed = icn_canvas_pick (self, point);
  priv->dragged = (IcnPoint){ 0, 0 };
}

static void
on_pressed (IcnCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  icn_canvas_hide_cursor (self);
  icn_canvas_press (self, shrink (self, x, y),
                    gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY
                        ? PRESS_CLICKING
                        : PRESS_PANNING);
}

void
icn_canvas_drag (IcnCanvas *self, IcnPoint offset)
{
  const IcnCanvasClass *class = ICN_CANVAS_GET_CLASS (self);
  IcnCanvasPrivate *priv = PRIVATE (self);

  if (priv->press == PRESS_CLICKING)
    priv->press =
        (priv->pressed.kind == ICN_TARGET_NODE || priv->pressed.kind == ICN_TARGET_CABINET)
                && class->drag_node != NULL && priv->side == ICN_SIDE_FIRST
            ? PRESS_DRAGGING
            : PRESS_PANNING;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");

  /* A view that went on fitting itself would slide away under a dragged node. */
  icn_canvas_pan (self, priv->press == PRESS_PANNING ? icn_point_move (offset, priv->dragged, -1)
                                                     : (IcnPoint){ 0, 0 });
  priv->dragged = offset;
  if (priv->press == PRESS_DRAGGING)
    class->drag_node (self, (guint32) priv->pressed.id, offset);
}

static void
on_dragged (IcnCanvas *self, double dx, double dy)
{
  if (PRIVATE (self)->press != PRESS_CLICKING || hypot (dx, dy) > CLICK_PIXELS)
    icn_canvas_drag (
        self, (IcnPoint){ round (shrink (self, dx, dy).x), round (shrink (self, dx, dy).y) });
}

void
icn_canvas_release (IcnCanvas *self)
{
  IcnCanvasPrivate *priv = PRIVATE (self);

  if (priv->press == PRESS_CLICKING && ICN_CANVAS_GET_CLASS (self)->click != NULL)
    ICN_CANVAS_GET_CLASS (self)->click (self, priv->pressed);
  else if (priv->press == PRESS_CLICKING && priv->side == ICN_SIDE_TWIN)
    icn_workspace_select (priv->workspace,
                          priv->pressed.kind == ICN_TARGET_FLIT ? priv->pressed : (IcnTarget){ 0 });
  else if (priv->press == PRESS_CLICKING && icn_canvas_is_drawn (self))
    icn_workspace_click (priv->workspace, priv->pressed);
  if (priv->press == PRESS_DRAGGING)
    ICN_CANVAS_GET_CLASS (self)->drop_node (self);
  priv->press = PRESS_CLICKING;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  IcnCanvas *self = ICN_CANVAS (widget);
  g_autofree char *text = icn_canvas_is_drawn (self) && !by_keyboard
                              ? ICN_CANVAS_GET_CLASS (self)->explain (self, shrink (self, x, y))
                              : NULL;

  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 6, y - 6, 12, 12 });
  return text != NULL;
}

static void
on_changed (IcnCanvas *self, IcnChange change)
{
  const IcnCanvasClass *class = ICN_CANVAS_GET_CLASS (self);

  if ((change & (ICN_CHANGE_PLACES | (PRIVATE (self)->side == ICN_SIDE_TWIN ? ICN_CHANGE_TWIN : 0)))
          == 0
      || (class->keeps_view != NULL && class->keeps_view (self, change)))
    return;
  PRIVATE (self)->pressed = (IcnTarget){ 0 };
  if (PRIVATE (self)->press == PRESS_DRAGGING)
    PRIVATE (self)->press = PRESS_PANNING;
  PRIVATE (self)->viewport.scale = 0;
  icn_canvas_fit (self);
}

void
icn_canvas_set_workspace (IcnCanvas *self, IcnWorkspace *workspace)
{
  PRIVATE (self)->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  ICN_LISTEN (workspace, "updated", gtk_widget_queue_draw, self);
  ICN_LISTEN (workspace, "updated", icn_canvas_update_spoken_name, self);
  icn_canvas_update_spoken_name (self);
}

IcnWorkspace *
icn_canvas_get_workspace (IcnCanvas *self)
{
  return PRIVATE (self)->workspace;
}

void
icn_canvas_set_side (IcnCanvas *self, IcnSide side)
{
  PRIVATE (self)->side = side;
}

IcnSide
icn_canvas_get_side (IcnCanvas *self)
{
  return PRIVATE (self)->side;
}

IcnMoment *
icn_canvas_get_moment (IcnCanvas *self)
{
  IcnMoment *moment = icn_workspace_get_moment (PRIVATE (self)->workspace);

  return moment != NULL ? icn_moment_get_side (moment, PRIVATE (self)->side) : NULL;
}

const IcnLayout *
icn_canvas_get_layout (IcnCanvas *self)
{
  const IcnDocument *document = icn_workspace_get_document (PRIVATE (self)->workspace);

  return PRIVATE (self)->side == ICN_SIDE_TWIN ? icn_document_get_twin_layout (document)
                                               : icn_document_get_layout (document);
}

IcnHighlights
icn_canvas_get_highlights (IcnCanvas *self)
{
  const IcnHighlights highlights = icn_workspace_get_highlights (PRIVATE (self)->workspace);

  return PRIVATE (self)->side == ICN_SIDE_TWIN ? icn_highlights_for_twin (&highlights) : highlights;
}

const IcnViewport *
icn_canvas_get_viewport (IcnCanvas *self)
{
  return &PRIVATE (self)->viewport;
}

IcnTarget
icn_canvas_get_pressed (IcnCanvas *self)
{
  return PRIVATE (self)->pressed;
}

IcnPoint
icn_canvas_get_press_point (IcnCanvas *self)
{
  return PRIVATE (self)->press_point;
}

static void
finalize (GObject *object)
{
  g_free (PRIVATE (ICN_CANVAS (object))->spoken_name);
  G_OBJECT_CLASS (icn_canvas_parent_class)->finalize (object);
}

static void
icn_canvas_class_init (IcnCanvasClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
  GTK_WIDGET_CLASS (class)->query_tooltip = query_tooltip;
}

static void
icn_canvas_init (IcnCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *const controllers[] = { motion, scroll, GTK_EVENT_CONTROLLER (drag),
                                              GTK_EVENT_CONTROLLER (pinch) };

  PRIVATE (self)->fitted = TRUE;
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  ICN_LISTEN (motion, "enter", on_motion, self);
  ICN_LISTEN (motion, "motion", on_motion, self);
  ICN_LISTEN (scroll, "scroll", on_scroll, self);
  ICN_LISTEN (drag, "drag-begin", on_pressed, self);
  ICN_LISTEN (drag, "drag-update", on_dragged, self);
  ICN_LISTEN (drag, "drag-end", icn_canvas_release, self);
  ICN_LISTEN (self, "unmap", icn_canvas_hide_cursor, self);
  ICN_LISTEN (pinch, "begin", on_pinch_begun, self);
  ICN_LISTEN (pinch, "scale-changed", on_pinched, self);
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", gtk_widget_queue_draw, self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}
