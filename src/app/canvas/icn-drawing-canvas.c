#include "app/canvas/icn-drawing-canvas.h"

#include "figure/scene/icn-paint.h"

#define MAX_SCALE 400

struct _IcnDrawingCanvas
{
  IcnCanvas parent_instance;

  IcnScene *scene;  /* of the latest frame */
  IcnPoint pointer; /* in a drag */
};

G_DEFINE_FINAL_TYPE (IcnDrawingCanvas, icn_drawing_canvas, ICN_TYPE_CANVAS)

static IcnDesigner *
get_designer (IcnCanvas *canvas)
{
  return icn_workspace_get_designer (icn_canvas_get_workspace (canvas));
}

static IcnSite
find_site (IcnCanvas *canvas, IcnPoint point)
{
  const IcnPoint place = icn_viewport_from_page (icn_canvas_get_viewport (canvas), point);

  return (IcnSite){ place.x, -place.y };
}

static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  return icn_drawing_view_fit (icn_designer_get_drawing (get_designer (canvas)), width, height);
}

static double
get_max_scale (IcnCanvas *canvas)
{
  return MAX_SCALE;
}

static void
paint (IcnCanvas *canvas, const IcnViewport *viewport, cairo_t *cr)
{
  IcnDrawingCanvas *self = ICN_DRAWING_CANVAS (canvas);
  const IcnDrawingMarks marks = icn_designer_get_marks (get_designer (canvas));

  g_clear_pointer (&self->scene, icn_scene_free);
  self->scene = icn_scene_new ();
  icn_drawing_view_draw (icn_designer_get_drawing (get_designer (canvas)), &marks, viewport,
                         self->scene);
  icn_paint_set_ink (cr, icn_raster_get_screen_style (), ICN_INK_PAPER);
  cairo_paint (cr);
  icn_paint_cairo (self->scene, icn_raster_get_screen_style (), cr);
}

static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnScene *scene = ICN_DRAWING_CANVAS (canvas)->scene;

  return scene != NULL ? icn_scene_pick (scene, point) : (IcnTarget){ 0 };
}

static char *
explain (IcnCanvas *canvas, IcnPoint point)
{
  return NULL;
}

static char *
name (IcnCanvas *canvas, IcnTarget target)
{
  const IcnDrawing *drawing = icn_designer_get_drawing (get_designer (canvas));

  if (target.kind == ICN_TARGET_NODE && target.id < icn_drawing_count_nodes (drawing))
    return g_strdup (icn_drawing_get_name (drawing, (guint32) target.id));
  return target.kind == ICN_TARGET_CHANNEL ? g_strdup (_ ("Link")) : NULL;
}

/* A view that went on fitting itself would slide away as the drawing grows. */
static void
click (IcnCanvas *canvas, IcnTarget target)
{
  icn_canvas_pan (canvas, (IcnPoint){ 0, 0 });
  if (icn_canvas_get_viewport (canvas)->scale > 0)
    icn_designer_click (get_designer (canvas), target,
                        find_site (canvas, icn_canvas_get_press_point (canvas)));
}

static void
drag_node (IcnCanvas *canvas, guint32 node, IcnPoint offset)
{
  IcnDrawingCanvas *self = ICN_DRAWING_CANVAS (canvas);

  self->pointer = icn_point_move (icn_canvas_get_press_point (canvas), offset, 1);
  icn_designer_drag (get_designer (canvas), node, find_site (canvas, self->pointer));
}

static void
drop_node (IcnCanvas *canvas)
{
  icn_designer_drop (get_designer (canvas), pick (canvas, ICN_DRAWING_CANVAS (canvas)->pointer));
}

static void
on_motion (IcnCanvas *canvas, double x, double y)
{
  if (icn_canvas_get_viewport (canvas)->scale > 0)
    icn_designer_point (get_designer (canvas), find_site (canvas, (IcnPoint){ x, y }));
}

static gboolean
keeps_view (IcnCanvas *canvas, IcnChange change)
{
  return (change & ICN_CHANGE_OPENED) == 0 && gtk_widget_get_mapped (GTK_WIDGET (canvas))
         && icn_workspace_get_setup (icn_canvas_get_workspace (canvas))->topology
                == &icn_topology_drawn;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ICN_DRAWING_CANVAS (object)->scene, icn_scene_free);
  G_OBJECT_CLASS (icn_drawing_canvas_parent_class)->finalize (object);
}

static void
icn_drawing_canvas_class_init (IcnDrawingCanvasClass *class)
{
  IcnCanvasClass *canvas = ICN_CANVAS_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  canvas->title = N_ ("Drawing");
  canvas->fit = fit;
  canvas->get_max_scale = get_max_scale;
  canvas->paint = paint;
  canvas->pick = pick;
  canvas->explain = explain;
  canvas->name = name;
  canvas->click = click;
  canvas->drag_node = drag_node;
  canvas->drop_node = drop_node;
  canvas->keeps_view = keeps_view;
}

static void
icn_drawing_canvas_init (IcnDrawingCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  ICN_LISTEN (motion, "motion", on_motion, self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

GtkWidget *
icn_drawing_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_DRAWING_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (get_designer (self), "changed", gtk_widget_queue_draw, self);
  return GTK_WIDGET (self);
}
