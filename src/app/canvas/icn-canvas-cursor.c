/* The keyboard cursor. It finds parts by testing what a click would hit, so it works in every
 * view. */
#include "app/canvas/icn-canvas-private.h"

#include "figure/paint/icn-paint.h"

#define PROBE_PIXELS 5
#define STEP_PIXELS 20
#define RADIUS 13

static gboolean
is_same (IcnTarget a, IcnTarget b)
{
  return a.kind == b.kind && a.id == b.id && a.flit == b.flit;
}

static gboolean
is_in_view (IcnCanvas *self, IcnPoint point)
{
  return icn_box_contains (icn_viewport_get_page (&self->viewport), point);
}

/* Returns the middle of the stretch of @target that runs through @point along @direction. */
static IcnPoint
find_middle (IcnCanvas *self, IcnTarget target, IcnPoint point, IcnPoint direction)
{
  IcnPoint ends[] = { point, point };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    for (IcnPoint next = point;
         is_in_view (self, next) && is_same (icn_canvas_pick (self, next), target);
         next = icn_point_move (next, direction, i == 0 ? 2 : -2))
      ends[i] = next;
  return icn_point_mix (ends[0], ends[1], 0.5);
}

/* Searches a 90° wedge in the direction @ahead, and prefers parts that are straight ahead. Returns
 * @from if there is no other part. */
static IcnPoint
find_next_part (IcnCanvas *self, IcnPoint from, IcnPoint ahead)
{
  const IcnViewport *viewport = &self->viewport;
  const IcnPoint aside = { -ahead.y, ahead.x };
  const IcnTarget here = icn_canvas_pick (self, from);
  const int reach = (int) (2 * fmax (viewport->width, viewport->height) / PROBE_PIXELS);

  for (int cost = 1; cost <= reach; cost++)
    for (int i = 0; i <= 2 * (cost / 3); i++)
      {
        const int sideways = (i + 1) / 2;
        const IcnPoint point =
            icn_point_move (icn_point_move (from, ahead, (cost - 2 * sideways) * PROBE_PIXELS),
                            aside, (i % 2 == 0 ? sideways : -sideways) * PROBE_PIXELS);
        const IcnTarget target = is_in_view (self, point) ? icn_canvas_pick (self, point) : here;

        if (target.kind != ICN_TARGET_NONE && !is_same (target, here))
          return find_middle (self, target, find_middle (self, target, point, ahead), aside);
      }
  return from;
}

static void
move (IcnCanvas *self, IcnPoint ahead, gboolean freely)
{
  const IcnPoint next = freely ? icn_point_move (self->cursor, ahead, STEP_PIXELS)
                               : find_next_part (self, self->cursor, ahead);

  if (is_in_view (self, next))
    self->cursor = next;
  if (self->holds)
    icn_canvas_drag (self, icn_point_move (self->cursor, self->press_point, -1));
}

static void
release (IcnCanvas *self)
{
  self->holds = FALSE;
  icn_canvas_release (self);
}

static void
press (IcnCanvas *self, gboolean holds)
{
  const gboolean held = self->holds;

  if (!held)
    icn_canvas_press (self, self->cursor, PRESS_CLICKING);
  self->holds = TRUE;
  if (held || !holds)
    release (self);
}

static IcnPoint
get_direction (guint keyval)
{
  return (IcnPoint){ (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                     (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) };
}

gboolean
icn_canvas_run_cursor_key (IcnCanvas *self, guint keyval, GdkModifierType state)
{
  const IcnPoint ahead = get_direction (keyval);
  const gboolean moves = ahead.x != 0 || ahead.y != 0;
  const gboolean presses =
      keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;

  if (keyval == GDK_KEY_Escape)
    icn_canvas_hide_cursor (self);
  if ((state & GDK_CONTROL_MASK) == 0 || (!moves && !presses) || !icn_canvas_is_drawn (self))
    return FALSE;
  if (!self->has_cursor || !is_in_view (self, self->cursor))
    self->cursor = icn_box_centre (icn_viewport_get_page (&self->viewport));
  if (moves)
    move (self, ahead, self->holds || (state & GDK_SHIFT_MASK) != 0);
  else if (self->has_cursor)
    press (self, keyval == GDK_KEY_space);
  self->has_cursor = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return TRUE;
}

void
icn_canvas_hide_cursor (IcnCanvas *self)
{
  if (self->holds && self->press == PRESS_DRAGGING)
    release (self);
  self->press = self->holds ? PRESS_CLICKING : self->press;
  self->holds = self->has_cursor = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
icn_canvas_draw_cursor (IcnCanvas *self, cairo_t *cr)
{
  const IcnPoint at = self->cursor;

  if (!self->has_cursor)
    return;

  g_autoptr (IcnScene) scene = icn_scene_new ();
  const IcnBox box = { at.x - RADIUS, at.y - RADIUS, at.x + RADIUS, at.y + RADIUS };
  icn_scene_add_box (scene, box, RADIUS, &(IcnPen){ .stroke = ICN_INK_PAPER, .width = 6 });
  icn_scene_add_box (scene, box, RADIUS,
                     &(IcnPen){ .fill = self->holds ? ICN_INK_ACCENT_WASH : ICN_INK_NONE,
                                .stroke = ICN_INK_ACCENT,
                                .width = 3 });
  icn_paint_cairo (scene, icn_raster_get_screen_style (), cr);
}
