#include "app/canvas/icn-dependency-canvas.h"

#include "engine/scenario/icn-refusal.h"
#include "figure/scene/icn-lettering.h"
#include "figure/scene/icn-paint.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

#define MAX_MAP_SCALE 500
#define MAX_CHART_SCALE 3

struct _IcnDependencyCanvas
{
  IcnCanvas parent_instance;
  gboolean alone;
  IcnScene *scene;   /* of the latest frame */
  gboolean outdated; /* the scene is of an earlier verdict, and stands in until the next is there */
};

G_DEFINE_FINAL_TYPE (IcnDependencyCanvas, icn_dependency_canvas, ICN_TYPE_CANVAS)

static const IcnAnalyzer *
get_analyzer (IcnCanvas *canvas)
{
  return icn_workspace_get_analyzer (icn_canvas_get_workspace (canvas));
}

static const IcnLayout *
get_layout (IcnCanvas *canvas)
{
  return icn_document_get_layout (icn_workspace_get_document (icn_canvas_get_workspace (canvas)));
}

static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  const IcnDependencyLayout *chart = icn_analyzer_get_dependency_layout (get_analyzer (canvas));

  return ICN_DEPENDENCY_CANVAS (canvas)->alone && chart != NULL
             ? icn_dependency_layout_fit (chart, width, height)
             : icn_dependency_map_fit (get_layout (canvas), width, height);
}

static double
get_max_scale (IcnCanvas *canvas)
{
  return ICN_DEPENDENCY_CANVAS (canvas)->alone ? MAX_CHART_SCALE : MAX_MAP_SCALE;
}

static void
paint (IcnCanvas *canvas, const IcnViewport *viewport, cairo_t *cr)
{
  IcnDependencyCanvas *self = ICN_DEPENDENCY_CANVAS (canvas);
  const IcnWorkspace *workspace = icn_canvas_get_workspace (canvas);
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const IcnDependencyFacts facts = { icn_analyzer_get_verdict (get_analyzer (canvas)),
                                     icn_workspace_get_moment (workspace), &highlights };
  const IcnDependencyLayout *chart = icn_analyzer_get_dependency_layout (get_analyzer (canvas));
  g_autofree char *refusal =
      icn_setup_explain_refusal (icn_workspace_get_setup (workspace), ICN_RESULT_VERDICT);

  self->outdated = facts.verdict == NULL || (self->alone && chart == NULL);
  if (!self->outdated || self->scene == NULL || refusal != NULL)
    {
      g_clear_pointer (&self->scene, icn_scene_free);
      self->scene = icn_scene_new ();
      if (refusal != NULL)
        icn_lettering_add_paragraph (self->scene, icn_box_centre (icn_viewport_get_page (viewport)),
                                     refusal, &(IcnFont){ .size = 14, .ink = ICN_INK_TEXT },
                                     MIN (viewport->width, 400));
      else if (self->outdated)
        icn_scene_add_text (self->scene, icn_box_centre (icn_viewport_get_page (viewport)),
                            _ ("Following every route…"),
                            &(IcnFont){ .size = 14, .ink = ICN_INK_DIM_TEXT });
      else if (self->alone)
        icn_dependency_layout_draw (chart, &facts, viewport, self->scene);
      else
        icn_dependency_map_draw (get_layout (canvas), &facts, viewport, self->scene);
    }
  icn_paint_set_ink (cr, icn_raster_get_screen_style (), ICN_INK_PAPER);
  cairo_paint (cr);
  cairo_push_group (cr);
  icn_paint_cairo (self->scene, icn_raster_get_screen_style (), cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, self->outdated ? 0.6 : 1);
}

static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnDependencyCanvas *self = ICN_DEPENDENCY_CANVAS (canvas);

  return self->scene != NULL && !self->outdated ? icn_scene_pick (self->scene, point)
                                                : (IcnTarget){ 0 };
}

static char *
explain (IcnCanvas *canvas, IcnPoint point)
{
  const IcnSetup *setup = icn_workspace_get_setup (icn_canvas_get_workspace (canvas));
  const IcnTarget target = pick (canvas, point);

  if (target.kind == ICN_TARGET_CHANNEL)
    return icn_words_channel (setup, (guint32) target.id);
  return target.kind == ICN_TARGET_DEPENDENCY
             ? icn_verdict_words_dependency (setup, icn_dependency_from_target (target))
             : NULL;
}

static void
on_changed (IcnDependencyCanvas *self, IcnChange change)
{
  self->outdated |= (change & ICN_CHANGE_ROUTER) != 0;
  if (change & ICN_CHANGE_NETWORK)
    g_clear_pointer (&self->scene, icn_scene_free);
  if (self->alone && (change & ICN_CHANGE_ROUTING))
    icn_canvas_fit (ICN_CANVAS (self));
}

void
icn_dependency_canvas_set_alone (IcnDependencyCanvas *self, gboolean alone)
{
  self->alone = alone;
  g_clear_pointer (&self->scene, icn_scene_free);
  icn_canvas_fit (ICN_CANVAS (self));
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ICN_DEPENDENCY_CANVAS (object)->scene, icn_scene_free);
  G_OBJECT_CLASS (icn_dependency_canvas_parent_class)->finalize (object);
}

static void
icn_dependency_canvas_class_init (IcnDependencyCanvasClass *class)
{
  IcnCanvasClass *canvas = ICN_CANVAS_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  canvas->title = N_ ("Dependencies");
  canvas->fit = fit;
  canvas->get_max_scale = get_max_scale;
  canvas->paint = paint;
  canvas->pick = pick;
  canvas->explain = explain;
}

static void
icn_dependency_canvas_init (IcnDependencyCanvas *self)
{
}

GtkWidget *
icn_dependency_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_DEPENDENCY_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  return GTK_WIDGET (self);
}
