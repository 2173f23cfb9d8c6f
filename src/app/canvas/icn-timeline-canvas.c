/* The Timeline view in the window. It keeps its replay between frames, and runs a slow one on
 * another thread. */
#include "app/canvas/icn-canvas-private.h"

#include "figure/timeline/icn-timeline.h"
#include "session/icn-work.h"

#define REST_FACTOR 4 /* while playing, rest this many times as long as a replay took */

/* The values on which a timeline depends. */
typedef struct
{
  guint32 cycle;
  guint64 packet; /* the selected packet, or ICN_NO_PACKET */
} Key;

/* The replay of a large network, which runs on another thread. */
typedef struct
{
  IcnTimeline *timeline;
  IcnSetup *setup, *running_setup; /* the timeline and its replay point into these */
} Job;

typedef struct
{
  IcnTimeline *timeline;   /* the latest complete timeline, or NULL */
  Key key;                 /* of the latest timeline begun; the cycle is ICN_NONE if none */
  GCancellable *replaying; /* NULL unless a thread is replaying */
  gint64 rest_until_us;
} Data;

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->timeline, icn_timeline_free);
  icn_setup_unref (job->setup);
  icn_setup_unref (job->running_setup);
  g_free (job);
}

static void
replay_in_thread (GTask *task, gpointer canvas, gpointer job, GCancellable *cancellable)
{
  g_task_return_boolean (task, icn_timeline_complete (((Job *) job)->timeline, cancellable));
}

static void
show_timeline (Data *self, IcnTimeline *timeline)
{
  g_clear_pointer (&self->timeline, icn_timeline_free);
  self->timeline = timeline;
}

static void
on_replayed (GObject *object, GAsyncResult *result, gpointer data)
{
  Data *self = ICN_CANVAS (object)->data;
  Job *job = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    show_timeline (self, g_steal_pointer (&job->timeline));
  else
    self->key.cycle = ICN_NONE;
  g_clear_object (&self->replaying);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
start_replay (IcnCanvas *canvas, IcnTimeline *timeline, const IcnPlayer *player)
{
  Data *self = canvas->data;
  const Job job = { timeline, icn_setup_ref (timeline->setup),
                    icn_setup_ref (icn_player_get_running_setup (player, canvas->side)) };

  self->replaying = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (canvas, self->replaying, on_replayed, NULL);
  icn_work_run (task, g_memdup2 (&job, sizeof job), free_job, replay_in_thread);
}

/* Begins a timeline if the cycle or the selection has changed. While the run plays, a replay in
 * progress is not cancelled, because otherwise no replay would ever finish. */
static void
follow_run (IcnCanvas *canvas, const IcnFigureRequest *request)
{
  Data *self = canvas->data;
  const IcnPlayer *player = icn_workspace_get_player (canvas->workspace);
  const IcnTarget selection = request->highlights.selection;
  const Key key = { icn_player_get_cycle (player),
                    selection.kind == ICN_TARGET_FLIT ? selection.id : ICN_NO_PACKET };
  const gint64 start_us = g_get_monotonic_time ();

  if (key.cycle == self->key.cycle && key.packet == self->key.packet)
    return;
  if (!icn_player_is_playing (player))
    g_cancellable_cancel (self->replaying);
  else if (self->timeline != NULL && start_us < self->rest_until_us)
    return;
  if (self->replaying != NULL)
    return;

  IcnTimeline *timeline = icn_timeline_begin (request->moment, &selection);

  self->key = key;
  timeline->least_columns = key.cycle + 1 - timeline->first_cycle; /* as on the other side */
  if (timeline->replay != NULL && icn_timeline_is_slow (timeline->setup))
    start_replay (canvas, timeline, player);
  else
    {
      icn_timeline_complete (timeline, NULL);
      show_timeline (self, timeline);
    }
  self->rest_until_us = start_us + (REST_FACTOR + 1) * (g_get_monotonic_time () - start_us);
}

static IcnViewport
fit (IcnCanvas *canvas, const IcnFigureRequest *request, double width, double height)
{
  const Data *self = canvas->data;

  follow_run (canvas, request);
  if (self->timeline == NULL)
    return (IcnViewport){ .width = width, .height = height, .scale = 1 };
  icn_timeline_wrap (self->timeline, width, height);
  return icn_timeline_fit (self->timeline, width, height);
}

static void
draw (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene)
{
  const Data *self = canvas->data;

  follow_run (canvas, request);
  if (self->timeline == NULL)
    {
      icn_canvas_add_message (canvas, _ ("Replaying the latest cycles…"), ICN_INK_DIM_TEXT, scene);
      return;
    }
  icn_timeline_wrap (self->timeline, canvas->viewport.width, canvas->viewport.height);
  icn_timeline_draw (self->timeline, &canvas->viewport, &request->highlights.selection, scene);
}

static char *
explain (IcnCanvas *canvas, const IcnFigureRequest *request, IcnPoint point)
{
  const Data *self = canvas->data;

  return self->timeline != NULL ? icn_timeline_explain (self->timeline, &canvas->viewport, point)
                                : NULL;
}

static void
stop_replay (IcnCanvas *canvas)
{
  const Data *self = canvas->data;

  g_cancellable_cancel (self->replaying);
}

static void
clear (IcnCanvas *canvas)
{
  Data *self = canvas->data;

  stop_replay (canvas);
  self->key.cycle = ICN_NONE;
  g_clear_pointer (&self->timeline, icn_timeline_free);
}

static void
follow_change (IcnCanvas *canvas, gboolean afresh)
{
  clear (canvas);
}

static void
start (IcnCanvas *canvas)
{
  clear (canvas);
  ICN_LISTEN (canvas, "unmap", stop_replay, canvas);
}

const IcnCanvasBehaviour icn_canvas_timeline = {
  .view = &icn_view_timeline,
  .data_size = sizeof (Data),
  .start = start,
  .clear = clear,
  .follow_change = follow_change,
  .fit = fit,
  .draw = draw,
  .explain = explain,
};
