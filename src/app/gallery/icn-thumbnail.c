#include "app/gallery/icn-thumbnail.h"

#include "figure/charts/icn-charts.h"
#include "figure/page/icn-figure-data.h"
#include "session/icn-work.h"

#define REDUCTION 2.8 /* the network is drawn this many times larger, to show its detail */
#define CHART_REDUCTION 1.5
#define PATTERN_CYCLES 40

typedef struct
{
  IcnValues *scenario, *view_keys;
  IcnStyle style;
  int zoom;
} Job;

static void
free_job (gpointer job)
{
  icn_values_free (((Job *) job)->scenario);
  g_clear_pointer (&((Job *) job)->view_keys, icn_values_free);
  g_free (job);
}

/* Returns the cycle to show: the last cycle of a run that deadlocks, or the middle of another
 * run. */
static guint32
choose_cycle (const IcnSetup *setup)
{
  if (setup->traffic->pattern != NULL)
    return PATTERN_CYCLES;

  g_autoptr (IcnRun) run = icn_run_new (&setup->config, ICN_DRAIN_YES, NULL, NULL);
  return icn_sim_get_cycle (run->sim) / (run->deadlock != NULL ? 1 : 2);
}

/* The thumbnail of a sweep shows the theoretical curve, which needs no simulation. */
static GdkTexture *
draw_theory (const IcnSetup *setup, const Job *job)
{
  const IcnBox page = { 0, 0, CHART_REDUCTION * ICN_THUMBNAIL_WIDTH,
                        CHART_REDUCTION * ICN_THUMBNAIL_HEIGHT };
  g_autoptr (IcnCurve) curve = icn_curve_new (setup, "");
  g_autoptr (GPtrArray) curves = g_ptr_array_new ();
  g_autoptr (IcnScene) scene = icn_scene_new ();

  curve->theory = icn_theory_new (setup, NULL);
  g_ptr_array_add (curves, curve);

  g_autoptr (GPtrArray) plots =
      icn_charts_make_plots (&(IcnCharts){ .curves = curves, .theory = TRUE });
  icn_plot_draw (plots->pdata[0], icn_box_grow (page, -10), scene);
  return icn_raster_paint_texture (scene, job->style, page, job->zoom / CHART_REDUCTION);
}

/* The thumbnail of any other view is its figure, scaled down. */
static GdkTexture *
draw_figure (const IcnSetup *setup, const IcnViewState *view_state, const Job *job)
{
  g_autoptr (IcnFigureData) figure_data = icn_figure_data_new (setup, view_state, NULL, NULL);
  IcnBox page;

  icn_figure_data_seek (figure_data,
                        view_state->last_cycle != ICN_NONE ? view_state->last_cycle
                                                           : figure_data->view_state.cycle,
                        G_MAXINT64);

  const IcnFigureRequest request = icn_figure_data_make_request (
      figure_data,
      &(IcnPageOptions){ .omissions = ICN_OMIT_LEGEND, .room.x = REDUCTION * ICN_THUMBNAIL_WIDTH });
  g_autoptr (IcnScene) scene = icn_figure_draw_view (&request, &page);
  return icn_raster_paint_texture (scene, job->style, page,
                                   job->zoom
                                       * fmin (ICN_THUMBNAIL_WIDTH / (page.right - page.left),
                                               ICN_THUMBNAIL_HEIGHT / (page.bottom - page.top)));
}

/* Draws @view at @cycle with nothing marked, fitted to the thumbnail. */
static GdkTexture *
draw_fitted (const IcnViewKind *view, const IcnSetup *setup, guint32 cycle, const Job *job)
{
  g_autoptr (IcnLayout) layout = view->needs_layout ? icn_layout_new (setup, NULL, NULL) : NULL;
  g_autoptr (IcnHistory) history = icn_moment_new_history (setup);
  g_autoptr (IcnScene) scene = icn_scene_new ();
  const IcnPoint size = { REDUCTION * ICN_THUMBNAIL_WIDTH, REDUCTION * ICN_THUMBNAIL_HEIGHT };

  icn_history_seek (history, cycle, G_MAXINT64);

  g_autoptr (IcnMoment) moment = icn_moment_new (setup, history);
  const IcnFigureRequest request = {
    .state = icn_view_state_make (view), .moment = moment, .layout = layout, .options.room = size
  };
  const IcnViewport viewport = view->fit (&request, size.x, size.y);

  view->draw (&request, &viewport, scene);
  return icn_raster_paint_texture (
      scene, job->style,
      icn_box_around (icn_box_centre (icn_viewport_get_page (&viewport)), size.x / 2, size.y / 2),
      job->zoom / REDUCTION);
}

static GdkTexture *
draw (const IcnSetup *setup, const Job *job)
{
  const IcnViewKind *usual_view = icn_view_get (0);
  IcnViewState view_state = icn_view_state_make (usual_view);

  if (setup->bench->connections->len > 0)
    return draw_fitted (&icn_view_permutation, setup, 0, job);
  if (job->view_keys != NULL)
    icn_view_state_read (&view_state, setup, job->view_keys, NULL);

  const gboolean sweeps =
      view_state.view->needs_sweep || icn_values_lookup (job->scenario, icn_param_vary.key) != NULL;
  if (sweeps && setup->traffic->pattern != NULL)
    return draw_theory (setup, job);
  if (sweeps || view_state.view == usual_view)
    return draw_fitted (usual_view, setup, choose_cycle (setup), job);
  return draw_figure (setup, &view_state, job);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (IcnSetup) setup = icn_setup_new (job->scenario, NULL, NULL);

  g_task_return_pointer (task, draw (setup, job), g_object_unref);
}

void
icn_thumbnail_draw_async (const IcnValues *scenario, const IcnValues *view_keys, IcnStyle style,
                          int zoom, GCancellable *cancellable, GAsyncReadyCallback done,
                          gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);
  const Job job = { icn_values_copy (scenario),
                    view_keys != NULL ? icn_values_copy (view_keys) : NULL, style, zoom };

  icn_work_run (task, g_memdup2 (&job, sizeof job), free_job, draw_in_thread);
}

GdkTexture *
icn_thumbnail_draw_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
