#include "app/canvas/icn-charts-canvas.h"

#include "engine/base/icn-language.h"
#include "engine/scenario/icn-refusal.h"
#include "figure/scene/icn-lettering.h"
#include "figure/scene/icn-paint.h"

#define PADDING 14

struct _IcnChartsCanvas
{
  IcnCanvas parent_instance;
  IcnScene *scene; /* of the latest frame; NULL once the curves have changed */
};

G_DEFINE_FINAL_TYPE (IcnChartsCanvas, icn_charts_canvas, ICN_TYPE_CANVAS)

static IcnCharts
get_charts (IcnCanvas *canvas)
{
  return icn_sweeper_get_charts (icn_workspace_get_sweeper (icn_canvas_get_workspace (canvas)));
}

/* Charts always fill the view. */
static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  return (IcnViewport){ width, height, 1, { 0, 0 } };
}

static double
get_max_scale (IcnCanvas *canvas)
{
  return 1;
}

static void
draw_invitation (const IcnSetup *setup, IcnBox page, IcnScene *scene)
{
  static const char *const purposes[ICN_N_EXPERIMENTS] = {
    N_ ("Sweep runs this scenario at rising loads, and finds where it saturates."),
    N_ ("Sweep shares a fixed amount of work among more and more processors, which communicate as this scenario’s program does."),
    N_ ("Sweep grows the work with the number of processors, which communicate as this scenario’s program does."),
    N_ ("Sweep times one message of each size, from the first rank to the last, through the host interface."),
    N_ ("Sweep has optical nodes compute on wider and wider operands, and finds where that is quicker than on the host."),
  };
  G_STATIC_ASSERT (G_N_ELEMENTS (purposes) == ICN_N_EXPERIMENTS);
  g_autofree char *text = ICN_JOIN_SENTENCES (
      _ (purposes[setup->experiment]),
      _ ("Then change the scenario and sweep again, or vary a key, to compare curves."));
  g_autofree char *refusal = icn_setup_explain_refusal (setup, ICN_RESULT_LOADED_RUN);
  const IcnPoint centre = icn_box_centre (page);

  icn_scene_add_text (scene, (IcnPoint){ centre.x, centre.y - 40 }, _ ("No Curves Yet"),
                      &(IcnFont){ .size = 22, .ink = ICN_INK_TEXT, .bold = TRUE });
  icn_lettering_add_paragraph (scene, centre, refusal != NULL ? refusal : text,
                               &(IcnFont){ .size = 14, .ink = ICN_INK_DIM_TEXT },
                               fmin (page.right - page.left, 400));
}

static void
forget (IcnChartsCanvas *self)
{
  g_clear_pointer (&self->scene, icn_scene_free);
}

static void
paint (IcnCanvas *canvas, const IcnViewport *viewport, cairo_t *cr)
{
  IcnChartsCanvas *self = ICN_CHARTS_CANVAS (canvas);
  const IcnCharts charts = get_charts (canvas);
  const IcnBox page = icn_box_grow (icn_viewport_get_page (viewport), -PADDING);
  g_autoptr (GPtrArray) plots = icn_charts_make_plots (&charts);

  forget (self);
  self->scene = icn_scene_new ();
  if (charts.curves->len > 0)
    icn_plots_draw (plots, page, self->scene);
  else
    draw_invitation (icn_workspace_get_setup (icn_canvas_get_workspace (canvas)), page,
                     self->scene);
  icn_paint_set_ink (cr, icn_raster_get_screen_style (), ICN_INK_PAPER);
  cairo_paint (cr);
  icn_paint_cairo (self->scene, icn_raster_get_screen_style (), cr);
}

static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnScene *scene = ICN_CHARTS_CANVAS (canvas)->scene;

  return scene != NULL ? icn_scene_pick (scene, point) : (IcnTarget){ 0 };
}

static char *
explain (IcnCanvas *canvas, IcnPoint point)
{
  const IcnCharts charts = get_charts (canvas);
  g_autofree char *values = icn_charts_explain (&charts, pick (canvas, point));

  return values != NULL ? g_strjoin ("\n", values, _ ("Click to watch this run."), NULL) : NULL;
}

static void
click (IcnCanvas *canvas, IcnTarget target)
{
  const IcnCharts charts = get_charts (canvas);
  guint curve = 0;
  const IcnReading *reading = icn_charts_find_reading (&charts, target, &curve);

  if (reading != NULL)
    gtk_widget_activate_action (GTK_WIDGET (canvas), "win.watch-run", "(ud)", curve,
                                reading->numbers[ICN_READ_LOAD]);
}

static void
finalize (GObject *object)
{
  forget (ICN_CHARTS_CANVAS (object));
  G_OBJECT_CLASS (icn_charts_canvas_parent_class)->finalize (object);
}

static void
icn_charts_canvas_class_init (IcnChartsCanvasClass *class)
{
  IcnCanvasClass *canvas = ICN_CANVAS_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  canvas->title = N_ ("Charts");
  canvas->fit = fit;
  canvas->get_max_scale = get_max_scale;
  canvas->paint = paint;
  canvas->pick = pick;
  canvas->explain = explain;
  canvas->click = click;
}

static void
icn_charts_canvas_init (IcnChartsCanvas *self)
{
}

GtkWidget *
icn_charts_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_CHARTS_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (icn_workspace_get_sweeper (workspace), "changed", forget, self);
  return GTK_WIDGET (self);
}
