#include "app/canvas/icn-timeline-canvas.h"

#include "figure/scene/icn-paint.h"
#include "figure/views/icn-timeline.h"
#include "session/icn-work.h"

#define MAX_SCALE 3
#define REST_FACTOR 4 /* while it plays, the replay takes at most one part in this many more */

/* What a timeline is made for. */
typedef struct
{
  guint32 cycle;
  guint64 packet; /* that is selected, or ICN_NO_PACKET */
} Request;

/* The replay of a large network, which runs on another thread. */
typedef struct
{
  IcnTimeline *timeline;
  IcnSetup *setup, *running_setup; /* which the timeline and its replay point into */
} Order;

struct _IcnTimelineCanvas
{
  IcnCanvas parent_instance;
  IcnTimeline *timeline;   /* the latest that is complete, or NULL */
  Request request;         /* of the latest that was begun; its cycle is ICN_NONE for none */
  GCancellable *replaying; /* NULL unless a thread is at work */
  gint64 rest_until_us;
  IcnScene *scene; /* of the latest frame */
};

G_DEFINE_FINAL_TYPE (IcnTimelineCanvas, icn_timeline_canvas, ICN_TYPE_CANVAS)

static void
free_order (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->timeline, icn_timeline_free);
  icn_setup_unref (order->setup);
  icn_setup_unref (order->running_setup);
  g_free (order);
}

static void
replay_in_thread (GTask *task, gpointer canvas, gpointer order, GCancellable *cancellable)
{
  g_task_return_boolean (task, icn_timeline_complete (((Order *) order)->timeline, cancellable));
}

static void
show_timeline (IcnTimelineCanvas *self, IcnTimeline *timeline)
{
  g_clear_pointer (&self->timeline, icn_timeline_free);
  self->timeline = timeline;
}

static void
on_replayed (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnTimelineCanvas *self = ICN_TIMELINE_CANVAS (object);
  Order *order = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    show_timeline (self, g_steal_pointer (&order->timeline));
  else
    self->request.cycle = ICN_NONE;
  g_clear_object (&self->replaying);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
start_replay (IcnTimelineCanvas *self, IcnTimeline *timeline, const IcnPlayer *player)
{
  const Order order = { timeline, icn_setup_ref (timeline->setup),
                        icn_setup_ref (icn_player_get_running_setup (
                            player, icn_canvas_get_side (ICN_CANVAS (self)))) };

  self->replaying = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->replaying, on_replayed, NULL);
  icn_work_run (task, g_memdup2 (&order, sizeof order), free_order, replay_in_thread);
}

/* Begins a timeline if the cycle or the selection has changed. While the run plays, a replay that
 * is under way is left to finish, or none ever would. */
static void
follow_run (IcnTimelineCanvas *self)
{
  IcnCanvas *canvas = ICN_CANVAS (self);
  const IcnWorkspace *workspace = icn_canvas_get_workspace (canvas);
  const IcnPlayer *player = icn_workspace_get_player (workspace);
  const IcnTarget selection = icn_workspace_get_highlights (workspace).selection;
  const Request request = { icn_player_get_cycle (player),
                            selection.kind == ICN_TARGET_FLIT ? selection.id : ICN_NO_PACKET };
  const gint64 start_us = g_get_monotonic_time ();

  if (request.cycle == self->request.cycle && request.packet == self->request.packet)
    return;
  if (!icn_player_is_playing (player))
    g_cancellable_cancel (self->replaying);
  else if (self->timeline != NULL && start_us < self->rest_until_us)
    return;
  if (self->replaying != NULL)
    return;

  IcnTimeline *timeline = icn_timeline_begin (icn_canvas_get_moment (canvas), &selection);

  self->request = request;
  timeline->least_columns = request.cycle + 1 - timeline->first_cycle; /* as on the other side */
  if (timeline->replay != NULL && icn_timeline_is_slow (timeline->setup))
    start_replay (self, timeline, player);
  else
    {
      icn_timeline_complete (timeline, NULL);
      show_timeline (self, timeline);
    }
  self->rest_until_us = start_us + (REST_FACTOR + 1) * (g_get_monotonic_time () - start_us);
}

static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  IcnTimelineCanvas *self = ICN_TIMELINE_CANVAS (canvas);

  follow_run (self);
  if (self->timeline == NULL)
    return (IcnViewport){ .width = width, .height = height, .scale = 1 };
  icn_timeline_wrap (self->timeline, width, height);
  return icn_timeline_fit (self->timeline, width, height);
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
  follow_run (self);
  if (self->timeline != NULL)
    {
      icn_timeline_wrap (self->timeline, viewport->width, viewport->height);
      icn_timeline_draw (self->timeline, viewport, &selection, self->scene);
    }
  else
    icn_scene_add_text (self->scene, icn_box_centre (icn_viewport_get_page (viewport)),
                        _ ("Replaying the latest cycles…"),
                        &(IcnFont){ .size = 14, .ink = ICN_INK_DIM_TEXT });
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
  const IcnTimeline *timeline = ICN_TIMELINE_CANVAS (canvas)->timeline;

  return timeline != NULL ? icn_timeline_explain (timeline, icn_canvas_get_viewport (canvas), point)
                          : NULL;
}

static void
forget (IcnTimelineCanvas *self)
{
  g_cancellable_cancel (self->replaying);
  self->request.cycle = ICN_NONE;
  g_clear_pointer (&self->timeline, icn_timeline_free);
  g_clear_pointer (&self->scene, icn_scene_free);
}

/* A replay that nobody will see stops. */
static void
on_unmapped (IcnTimelineCanvas *self)
{
  g_cancellable_cancel (self->replaying);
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
  self->request.cycle = ICN_NONE;
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmapped), NULL);
}

GtkWidget *
icn_timeline_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_TIMELINE_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (workspace, "changed", forget, self);
  return GTK_WIDGET (self);
}
