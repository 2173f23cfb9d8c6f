/* The network editor's canvas. */
#include "app/canvas/icn-canvas-private.h"

#define MAX_SCALE 400

static IcnDesigner *
get_designer (IcnCanvas *canvas)
{
  return icn_workspace_get_designer (canvas->workspace);
}

static IcnSite
find_site (IcnCanvas *canvas, IcnPoint point)
{
  const IcnPoint place = icn_viewport_from_page (&canvas->viewport, point);

  return (IcnSite){ place.x, -place.y };
}

static IcnViewport
fit (IcnCanvas *canvas, const IcnFigureRequest *request, double width, double height)
{
  return icn_drawing_view_fit (icn_designer_get_drawing (get_designer (canvas)), width, height);
}

static double
get_max_scale (const IcnFigureRequest *request)
{
  return MAX_SCALE;
}

static void
draw (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnDrawingMarks marks = icn_designer_get_marks (get_designer (canvas));

  icn_drawing_view_draw (icn_designer_get_drawing (get_designer (canvas)), &marks,
                         &canvas->viewport, scene);
}

static char *
name (IcnCanvas *canvas, IcnTarget target)
{
  const IcnDrawing *drawing = icn_designer_get_drawing (get_designer (canvas));

  if (target.kind == ICN_TARGET_NODE && target.id < icn_drawing_count_nodes (drawing))
    return g_strdup (icn_drawing_get_name (drawing, (guint32) target.id));
  return target.kind == ICN_TARGET_CHANNEL ? g_strdup (_ ("Link")) : NULL;
}

/* Panning by zero stops the view from fitting itself and sliding away as the drawing grows. */
static void
click (IcnCanvas *canvas, IcnTarget target)
{
  icn_canvas_pan (canvas, (IcnPoint){ 0, 0 });
  if (canvas->viewport.scale > 0)
    icn_designer_click (get_designer (canvas), target, find_site (canvas, canvas->press_point));
}

static void
drag (IcnCanvas *canvas, IcnPoint offset)
{
  icn_designer_drag (get_designer (canvas), (guint32) canvas->pressed.id,
                     find_site (canvas, icn_point_move (canvas->press_point, offset, 1)));
}

static void
drop (IcnCanvas *canvas)
{
  icn_designer_drop (
      get_designer (canvas),
      icn_canvas_pick (canvas, icn_point_move (canvas->press_point, canvas->dragged, 1)));
}

static void
on_motion (IcnCanvas *canvas, double x, double y)
{
  if (canvas->viewport.scale > 0)
    icn_designer_point (get_designer (canvas), find_site (canvas, (IcnPoint){ x, y }));
}

static gboolean
keeps_view (IcnCanvas *canvas, IcnChange change)
{
  return (change & ICN_CHANGE_OPENED) == 0 && gtk_widget_get_mapped (GTK_WIDGET (canvas))
         && icn_workspace_get_setup (canvas->workspace)->topology == &icn_topology_drawn;
}

static void
start (IcnCanvas *canvas)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  ICN_LISTEN (motion, "motion", on_motion, canvas);
  gtk_widget_add_controller (GTK_WIDGET (canvas), motion);
  ICN_LISTEN (get_designer (canvas), "changed", gtk_widget_queue_draw, canvas);
}

const IcnViewKind icn_view_drawing = {
  .id = "drawing", .title = N_ ("Drawing"), .keeps_answer = TRUE, .get_max_scale = get_max_scale
};

const IcnCanvasBehaviour icn_canvas_drawing = {
  .view = &icn_view_drawing,
  .start = start,
  .keeps_view = keeps_view,
  .fit = fit,
  .draw = draw,
  .name = name,
  .click = click,
  .drag = drag,
  .drop = drop,
};
