/* The pointer on a canvas: the wheel, pinches, clicks and drags. */
#include "app/canvas/icn-canvas-private.h"

#define CLICK_PIXELS 6 /* how far the pointer may move during a click */
#define WHEEL_ZOOM 1.25
#define PIXELS_PER_NOTCH 40 /* of a touchpad */

static void
on_motion (IcnCanvas *self, double x, double y)
{
  self->pointer = icn_canvas_to_view (self, x, y);
  if (self->press == PRESS_CLICKING)
    gtk_widget_set_cursor_from_name (
        GTK_WIDGET (self),
        icn_canvas_pick (self, self->pointer).kind != ICN_TARGET_NONE ? "pointer" : NULL);
}

static gboolean
on_scroll (IcnCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const double notches = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                             ? dy
                             : dy / PIXELS_PER_NOTCH;

  icn_canvas_zoom_about (self, self->pointer, pow (WHEEL_ZOOM, -notches));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begun (IcnCanvas *self)
{
  self->pinched = 1;
}

static void
on_pinched (IcnCanvas *self, double scale, GtkGesture *pinch)
{
  IcnPoint centre = { 0 };

  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  icn_canvas_zoom_about (self, icn_canvas_to_view (self, centre.x, centre.y),
                         scale / self->pinched);
  self->pinched = scale;
}

void
icn_canvas_press (IcnCanvas *self, IcnPoint point, Press press)
{
  self->press = press;
  self->press_point = point;
  self->pressed = icn_canvas_pick (self, point);
  self->dragged = (IcnPoint){ 0, 0 };
}

static void
on_pressed (IcnCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  icn_canvas_hide_cursor (self);
  icn_canvas_press (self, icn_canvas_to_view (self, x, y),
                    gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY
                        ? PRESS_CLICKING
                        : PRESS_PANNING);
}

void
icn_canvas_drag (IcnCanvas *self, IcnPoint offset)
{
  if (self->press == PRESS_CLICKING)
    self->press =
        (self->pressed.kind == ICN_TARGET_NODE || self->pressed.kind == ICN_TARGET_CABINET)
                && self->behaviour->drag != NULL && self->side == ICN_SIDE_FIRST
            ? PRESS_DRAGGING
            : PRESS_PANNING;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");

  /* Panning, even by zero, stops the view from fitting itself and sliding under a dragged node. */
  icn_canvas_pan (self, self->press == PRESS_PANNING ? icn_point_move (offset, self->dragged, -1)
                                                     : (IcnPoint){ 0, 0 });
  self->dragged = offset;
  if (self->press == PRESS_DRAGGING)
    self->behaviour->drag (self, offset);
}

static void
on_dragged (IcnCanvas *self, double dx, double dy)
{
  if (self->press != PRESS_CLICKING || hypot (dx, dy) > CLICK_PIXELS)
    icn_canvas_drag (self, (IcnPoint){ round (icn_canvas_to_view (self, dx, dy).x),
                                       round (icn_canvas_to_view (self, dx, dy).y) });
}

static void
click (IcnCanvas *self)
{
  if (self->behaviour->click != NULL)
    self->behaviour->click (self, self->pressed);
  else if (self->side == ICN_SIDE_TWIN)
    icn_workspace_select (self->workspace,
                          self->pressed.kind == ICN_TARGET_FLIT ? self->pressed : (IcnTarget){ 0 });
  else if (icn_canvas_is_drawn (self))
    icn_workspace_click (self->workspace, self->pressed);
}

void
icn_canvas_release (IcnCanvas *self)
{
  if (self->press == PRESS_CLICKING)
    click (self);
  if (self->press == PRESS_DRAGGING)
    self->behaviour->drop (self);
  self->press = PRESS_CLICKING;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

void
icn_canvas_follow_pointer (IcnCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *const controllers[] = { motion, scroll, GTK_EVENT_CONTROLLER (drag),
                                              GTK_EVENT_CONTROLLER (pinch) };

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  ICN_LISTEN (motion, "enter", on_motion, self);
  ICN_LISTEN (motion, "motion", on_motion, self);
  ICN_LISTEN (scroll, "scroll", on_scroll, self);
  ICN_LISTEN (drag, "drag-begin", on_pressed, self);
  ICN_LISTEN (drag, "drag-update", on_dragged, self);
  ICN_LISTEN (drag, "drag-end", icn_canvas_release, self);
  ICN_LISTEN (pinch, "begin", on_pinch_begun, self);
  ICN_LISTEN (pinch, "scale-changed", on_pinched, self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}
