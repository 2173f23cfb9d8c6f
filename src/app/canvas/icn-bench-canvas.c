#include "app/canvas/icn-bench-canvas.h"

#include "app/canvas/icn-layer.h"
#include "figure/words/icn-bench-words.h"

#define MAX_SCALE 3

struct _IcnBenchCanvas
{
  IcnCanvas parent_instance;
  IcnLayer *layer;

  /* What the layer was drawn for. */
  gboolean current;
  IcnViewport viewport;
  IcnBenchFocus focus;
  IcnStyle style;
  IcnOmissions omissions;
};

G_DEFINE_FINAL_TYPE (IcnBenchCanvas, icn_bench_canvas, ICN_TYPE_CANVAS)

static const IcnSetup *
get_setup (IcnCanvas *canvas)
{
  return icn_workspace_get_setup (icn_canvas_get_workspace (canvas));
}

static IcnBenchEditor *
get_bench_editor (IcnCanvas *canvas)
{
  return icn_workspace_get_bench_editor (icn_canvas_get_workspace (canvas));
}

static IcnTutor *
get_tutor (IcnCanvas *canvas)
{
  return icn_workspace_get_tutor (icn_canvas_get_workspace (canvas));
}

static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  return icn_bench_view_fit (get_setup (canvas), width, height);
}

static double
get_max_scale (IcnCanvas *canvas)
{
  return MAX_SCALE;
}

static void
paint (IcnCanvas *canvas, const IcnViewport *viewport, cairo_t *cr)
{
  IcnBenchCanvas *self = ICN_BENCH_CANVAS (canvas);
  const IcnBenchFocus focus = icn_bench_editor_get_focus (get_bench_editor (canvas));
  const IcnOmissions omissions = icn_tutor_is_veiled (get_tutor (canvas)) ? ICN_OMIT_ANSWER : 0;
  g_autoptr (IcnScene) nothing = icn_scene_new ();

  self->current &= icn_canvas_viewports_equal (&self->viewport, viewport)
                   && self->focus.frame == focus.frame && self->focus.source == focus.source
                   && self->omissions == omissions && self->style == icn_raster_get_screen_style ();
  if (!self->current && !icn_layer_is_painting (self->layer))
    {
      IcnScene *scene = icn_scene_new ();

      scene->omissions = self->omissions = omissions;
      icn_bench_view_draw (get_setup (canvas), focus, viewport, scene);
      icn_layer_set_scene (self->layer, scene, viewport);
      self->current = TRUE;
      self->viewport = *viewport;
      self->focus = focus;
      self->style = icn_raster_get_screen_style ();
    }
  icn_layer_show (self->layer, viewport, nothing, cr);
}

static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnTarget target =
      icn_layer_pick (ICN_BENCH_CANVAS (canvas)->layer, icn_canvas_get_viewport (canvas), point);

  return target.kind != ICN_TARGET_CHANNEL
                 || icn_workspace_is_failing (icn_canvas_get_workspace (canvas))
             ? target
             : (IcnTarget){ 0 };
}

static void
click (IcnCanvas *canvas, IcnTarget target)
{
  if (icn_tutor_wants_click (get_tutor (canvas)))
    icn_tutor_click (get_tutor (canvas), target);
  else if (icn_workspace_is_failing (icn_canvas_get_workspace (canvas)))
    icn_workspace_toggle_fault (icn_canvas_get_workspace (canvas), target);
  else
    icn_bench_editor_click (get_bench_editor (canvas), target);
}

static char *
explain (IcnCanvas *canvas, IcnPoint point)
{
  const IcnSetup *setup = get_setup (canvas);
  const IcnTarget target = pick (canvas, point);

  if (target.kind == ICN_TARGET_STAGE)
    return g_strdup (_ ("Click to set the whole stage crossed, or straight."));
  if (target.kind != ICN_TARGET_NODE)
    return NULL;

  g_autoptr (IcnBenchFrame) frame = icn_bench_frame_new (
      setup->bench, icn_bench_editor_get_focus (get_bench_editor (canvas)).frame);
  g_autofree char *place = icn_bench_words_switch (setup, (guint32) target.id);

  return g_strjoin ("\n", place,
                    frame->states != NULL && !icn_tutor_is_veiled (get_tutor (canvas))
                        ? icn_bench_words_state (frame->states[target.id])
                        : NULL,
                    NULL);
}

static void
on_changed (IcnBenchCanvas *self, IcnChange change)
{
  self->current = FALSE;
  if (change & ICN_CHANGE_NETWORK)
    icn_layer_clear (self->layer);
}

static void
finalize (GObject *object)
{
  icn_layer_free (ICN_BENCH_CANVAS (object)->layer);
  G_OBJECT_CLASS (icn_bench_canvas_parent_class)->finalize (object);
}

static void
icn_bench_canvas_class_init (IcnBenchCanvasClass *class)
{
  IcnCanvasClass *canvas = ICN_CANVAS_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  canvas->title = N_ ("Permutation");
  canvas->fit = fit;
  canvas->get_max_scale = get_max_scale;
  canvas->paint = paint;
  canvas->pick = pick;
  canvas->click = click;
  canvas->explain = explain;
}

static void
icn_bench_canvas_init (IcnBenchCanvas *self)
{
  self->layer = icn_layer_new (GTK_WIDGET (self));
}

GtkWidget *
icn_bench_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_BENCH_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  return GTK_WIDGET (self);
}
