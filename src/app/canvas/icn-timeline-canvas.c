#include "app/canvas/icn-timeline-canvas.h"

#include "figure/scene/icn-paint.h"
#include "figure/views/icn-timeline.h"

#define MAX_SCALE 3
#define REST_FACTOR 4 /* while it plays, the replay takes at most one part in this many more */

struct _IcnTimelineCanvas
{
  IcnCanvas parent_instance;
  IcnTimeline *timeline;
  gboolean outdated;
  gint64 rest_until_us;
  IcnScene *scene; /* of the latest frame */
};

G_DEFINE_FINAL_TYPE (IcnTimelineCanvas, icn_timeline_canvas, ICN_TYPE_CANVAS)

static const IcnTimeline *
get_timeline (IcnCanvas *canvas)
{
  IcnTimelineCanvas *self = ICN_TIMELINE_CANVAS (canvas);
  const IcnWorkspace *workspace = icn_canvas_get_workspace (canvas);
  const IcnTarget selection = icn_workspace_get_highlights (workspace).selection;
  const gint64 start_us = g_get_monotonic_time ();

  if (self->timeline != NULL
      && (!self->outdated
          || (start_us < self->rest_until_us
              && icn_player_is_playing (icn_workspace_get_player (workspace)))))
    return self->timeline;
  g_clear_pointer (&self->timeline, icn_timeline_free);
  self->timeline = icn_timeline_new (icn_canvas_get_moment (canvas), &selection);
  self->outdated = FALSE;
  self->rest_until_us = start_us + (REST_FACTOR + 1) * (g_get_monotonic_time () - start_us);
  return self->timeline;
}

static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  return icn_timeline_fit (get_timeline (canvas), width, height);
}

static double
get_max_scale (IcnCanvas *canvas)
{
  return MAX_SCALE;
}

static void
paint (IcnCanvas *canvas, const IcnViewport *viewport, cairo_t *cr)
{
  IcnTimelineCanvas *self = ICN_TIMELINE_CANVAS (canvas);
  const IcnTarget selection =
      icn_workspace_get_highlights (icn_canvas_get_workspace (canvas)).selection;

  g_clear_pointer (&self->scene, icn_scene_free);
  self->scene = icn_scene_new ();
  icn_timeline_draw (get_timeline (canvas), viewport, &selection, self->scene);
  icn_paint_set_ink (cr, icn_raster_get_screen_style (), ICN_INK_PAPER);
  cairo_paint (cr);
  icn_paint_cairo (self->scene, icn_raster_get_screen_style (), cr);
}

static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnScene *scene = ICN_TIMELINE_CANVAS (canvas)->scene;

  return scene != NULL ? icn_scene_pick (scene, point) : (IcnTarget){ 0 };
}

static char *
explain (IcnCanvas *canvas, IcnPoint point)
{
  return icn_timeline_explain (get_timeline (canvas), icn_canvas_get_viewport (canvas), point);
}

static void
forget (IcnTimelineCanvas *self)
{
  g_clear_pointer (&self->timeline, icn_timeline_free);
  g_clear_pointer (&self->scene, icn_scene_free);
}

static void
on_updated (IcnTimelineCanvas *self)
{
  self->outdated = TRUE;
}

static void
finalize (GObject *object)
{
  forget (ICN_TIMELINE_CANVAS (object));
  G_OBJECT_CLASS (icn_timeline_canvas_parent_class)->finalize (object);
}

static void
icn_timeline_canvas_class_init (IcnTimelineCanvasClass *class)
{
  IcnCanvasClass *canvas = ICN_CANVAS_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  canvas->title = N_ ("Timeline");
  canvas->fit = fit;
  canvas->get_max_scale = get_max_scale;
  canvas->paint = paint;
  canvas->pick = pick;
  canvas->explain = explain;
}

static void
icn_timeline_canvas_init (IcnTimelineCanvas *self)
{
}

GtkWidget *
icn_timeline_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_TIMELINE_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (workspace, "changed", forget, self);
  ICN_LISTEN (workspace, "updated", on_updated, self);
  return GTK_WIDGET (self);
}
