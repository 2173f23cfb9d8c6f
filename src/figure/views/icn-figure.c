#include "figure/views/icn-figure.h"

#include "engine/base/icn-text.h"
#include "figure/floor/icn-floor-view.h"
#include "figure/scene/icn-export.h"
#include "figure/scene/icn-lettering.h"
#include "figure/views/icn-router-view.h"
#include "figure/views/icn-timeline.h"
#include "figure/words/icn-bench-words.h"
#include "figure/words/icn-sweep-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

#define PADDING 14
#define USUAL_SLOT_PIXELS 22
#define MAX_CLOSE_UP_PIXELS 1500
#define OVERLAY_LINK_PIXELS 140
#define OVERLAY_NODE_RADIUS 22
#define USUAL_WIDTH 1200
#define ONE_PLOT_WIDTH 760
#define ROUTER_WIDTH 380
#define LEAST_ROUTER_WIDTH 230
#define CAPTION_MARGIN 9

const IcnParam icn_param_view = {
  .key = "view",
  .label = N_ ("View"),
  .help = N_ ("What the figure shows"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "network", N_ ("Network") },
                                  { "timeline", N_ ("Timeline") },

                                  { "dependencies", N_ ("Dependencies") },
                                  { "dependency-graph", N_ ("Dependency graph") },
                                  { "floor", N_ ("Floor") },
                                  { "charts", N_ ("Charts") },
                                  { "permutation", N_ ("Permutation") },
                                  { "router", N_ ("Router") },
                                  { NULL, NULL } },
  .fallback = "network",
};

static IcnViewport
limit_scale (IcnViewport viewport, double max_scale)
{
  if (viewport.scale > max_scale)
    {
      viewport.origin = icn_point_mix ((IcnPoint){ viewport.width / 2, viewport.height / 2 },
                                       viewport.origin, max_scale / viewport.scale);
      viewport.scale = max_scale;
    }
  return viewport;
}

/* Before anything has moved, empty buffers would only hide the distances or an embedding. */
static gboolean
shows_overlay_alone (const IcnFigureRequest *request)
{
  return request->layout->n_key_lines > 0 && request->viewport == NULL && request->width == 0
         && icn_sim_get_cycle (request->moment->sim) == 0;
}

/* A small network is drawn close up, at a size that reads well on a slide. */
static IcnViewport
choose_viewport (const IcnFigureRequest *request)
{
  const IcnLayout *layout = request->layout;

  if (request->width > 0)
    return icn_sheet_fit (layout, request->width, 2 * request->width);

  const double close_up_scale = icn_sheet_find_scale (layout, USUAL_SLOT_PIXELS);
  const double least_scale = icn_sheet_find_close_up_scale (layout);
  const IcnViewport usual = icn_sheet_fit (layout, USUAL_WIDTH, USUAL_WIDTH);
  const IcnViewport large = icn_sheet_fit (layout, MAX_CLOSE_UP_PIXELS, MAX_CLOSE_UP_PIXELS);

  if (shows_overlay_alone (request))
    return limit_scale (usual, OVERLAY_LINK_PIXELS);
  return large.scale < fmax (0.6 * close_up_scale, least_scale)
             ? usual
             : limit_scale (large, close_up_scale);
}

static void
draw_network (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnViewport viewport =
      request->viewport != NULL ? *request->viewport : choose_viewport (request);
  const gboolean forced_plain =
      shows_overlay_alone (request)
      && viewport.scale >= icn_sheet_find_close_up_scale (request->layout);
  g_autoptr (IcnSheet) sheet =
      icn_sheet_new_plain (request->layout, &viewport,
                           forced_plain ? fmin (OVERLAY_NODE_RADIUS, 0.3 * viewport.scale) : 0);

  icn_draw_base (sheet, request->moment, &request->highlights, scene);
  icn_draw_traffic (sheet, request->moment, &request->highlights, NULL, scene);
}

static void
draw_timeline (const IcnFigureRequest *request, IcnScene *scene)
{
  g_autoptr (IcnTimeline) timeline =
      icn_timeline_new (request->moment, &request->highlights.selection);
  const IcnPoint size = icn_timeline_measure (timeline);
  const double scale = request->width > 0 ? (request->width - 2 * PADDING) / size.x : 1;
  const IcnViewport whole = {
    scale * size.x + 2 * PADDING, scale * size.y + 2 * PADDING, scale, { PADDING, PADDING }
  };

  icn_timeline_draw (timeline, request->viewport != NULL ? request->viewport : &whole,
                     &request->highlights.selection, scene);
}

static void
draw_dependencies (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnDependencyFacts facts = { request->verdict, request->moment, &request->highlights };
  const double width = request->width > 0 ? request->width : MAX_CLOSE_UP_PIXELS;
  const IcnViewport viewport = request->viewport != NULL ? *request->viewport
                               : request->view == ICN_VIEW_DEPENDENCIES
                                   ? icn_dependency_map_fit (request->layout, width, 2 * width)
                                   : icn_chart_fit (request->chart, width, 2 * width);

  if (request->view == ICN_VIEW_DEPENDENCIES)
    icn_dependency_map_draw (request->layout, &facts, &viewport, scene);
  else
    icn_chart_draw (request->chart, &facts, &viewport, scene);
}

static void
draw_floor (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnSetup *setup = request->moment->setup;
  const IcnPlacement *placement = icn_setup_get_placement (setup);
  const IcnViewport viewport = request->viewport != NULL
                                   ? *request->viewport
                                   : icn_floor_sheet_fit_figure (placement, request->width);
  const IcnFloorSheet sheet = icn_floor_sheet_make (
      placement, &viewport,
      icn_floor_sheet_find_selected_cabinet (placement, request->highlights.selection));

  icn_floor_draw_base (&sheet, setup->labels, &request->highlights, scene);
  icn_floor_draw_flits (&sheet, request->moment, &request->highlights, NULL, scene);
}

static void
draw_charts (const IcnFigureRequest *request, IcnScene *scene)
{
  g_autoptr (GPtrArray) plots = icn_charts_make_plots (request->charts);
  const double width = request->viewport != NULL ? request->viewport->width
                       : request->width > 0      ? request->width
                       : plots->len > 1          ? USUAL_WIDTH
                                                 : ONE_PLOT_WIDTH;
  const double height = request->viewport != NULL
                            ? request->viewport->height - 2 * PADDING
                            : icn_plots_measure_height (plots, width - 2 * PADDING);

  icn_plots_draw (plots, (IcnBox){ PADDING, PADDING, width - PADDING, PADDING + height }, scene);
}

static void
draw_bench (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnSetup *setup = request->moment->setup;
  const IcnPoint size = icn_bench_view_measure (setup);
  const double width =
      request->width > 0 ? request->width : fmin (1.25 * size.x, MAX_CLOSE_UP_PIXELS);
  const IcnViewport whole = icn_bench_view_fit (setup, width, width * size.y / size.x + PADDING);

  icn_bench_view_draw (setup, request->focus,
                       request->viewport != NULL ? request->viewport : &whole, scene);
}

/* Curves of networks that differ go by the name of the chart. */
static char *
make_title (const IcnFigureRequest *request)
{
  if (request->view != ICN_VIEW_CHARTS)
    return icn_setup_make_title (request->moment->setup);

  const GPtrArray *curves = request->charts->curves;
  g_autofree char *title = icn_setup_make_title (((const IcnCurve *) curves->pdata[0])->setup);
  for (guint i = 1; i < curves->len; i++)
    {
      g_autofree char *other = icn_setup_make_title (((const IcnCurve *) curves->pdata[i])->setup);

      if (!g_str_equal (title, other))
        return g_strdup (
            _ (icn_charts_name_kind (((const IcnCurve *) curves->pdata[0])->setup->experiment,
                                     request->charts->kind)
                   .title));
    }
  return g_steal_pointer (&title);
}

static char *
describe_state (const IcnFigureRequest *request)
{
  if (request->view == ICN_VIEW_CHARTS)
    return icn_sweep_words_method (request->charts->curves);
  if (request->view == ICN_VIEW_PERMUTATION)
    return icn_bench_words_caption (request->moment->setup, request->focus.frame);

  g_autofree char *moment = icn_words_moment (request->moment);

  if (request->view == ICN_VIEW_NETWORK && request->highlights.bnr
      && request->highlights.paths != NULL)
    return g_strconcat (moment, " ",
                        _ ("Thin arrows mark the pair’s BNR, as reconstructed from an abstract."),
                        NULL);

  g_autofree char *bottleneck =
      request->view == ICN_VIEW_NETWORK
          ? icn_sweep_words_bottleneck (request->moment->setup, request->highlights.bottleneck)
          : NULL;
  if (bottleneck != NULL)
    return g_strconcat (moment, " ", bottleneck, NULL);
  if (!icn_view_shows_dependencies (request->view))
    return g_steal_pointer (&moment);

  g_autofree char *gist = icn_verdict_words_gist (request->verdict);

  return g_strconcat (icn_verdict_words_title (request->verdict), ". ", gist,
                      icn_sim_get_cycle (request->moment->sim) > 0 ? " " : NULL, moment, NULL);
}

static double
measure_paragraph (const char *text, const IcnFont *font, double width)
{
  g_auto (GStrv) lines = icn_lettering_wrap (text, font, width);

  return g_strv_length (lines) * icn_lettering_get_pitch (font);
}

/* The caption has paper of its own, which hides whatever of the drawing runs off the page. */
static void
add_caption (IcnFigure *self, const IcnFigureRequest *request)
{
  const IcnFont title_font = {
    .size = 16, .ink = ICN_INK_TEXT, .bold = TRUE, .align = ICN_ALIGN_LEFT
  };
  const IcnFont state_font = { .size = 13,
                               .ink = request->view != ICN_VIEW_CHARTS
                                              && request->view != ICN_VIEW_PERMUTATION
                                              && request->moment->deadlock_cycle != ICN_NONE
                                          ? ICN_INK_ALERT
                                          : ICN_INK_DIM_TEXT,
                               .align = ICN_ALIGN_LEFT };
  g_autofree char *title = icn_text_excerpt (self->title);
  g_autofree char *state = describe_state (request);
  g_autofree char *router =
      request->view == ICN_VIEW_ROUTER && request->moment->setup->network->n_routers > 1
          ? icn_words_router (request->moment->setup, (guint32) request->highlights.selection.id)
          : NULL;
  /* Translators: the second string is a sentence such as "Cycle 5." */
  g_autofree char *line =
      router != NULL ? g_strdup_printf (_ ("Router %s. %s"), router, state) : g_strdup (state);
  IcnBox *page = &self->page;
  const double natural = fmax (icn_scene_measure_text (title, &title_font),
                               icn_scene_measure_text (line, &state_font));

  /* Only a page of no set width grows to suit its caption. */
  if (request->width == 0)
    page->right =
        fmax (page->right, page->left + ceil (fmin (natural + 1, ROUTER_WIDTH)) + 2 * PADDING);

  const double room = page->right - page->left - 2 * PADDING;
  const double height = ceil (CAPTION_MARGIN + measure_paragraph (title, &title_font, room)
                              + measure_paragraph (line, &state_font, room));
  icn_scene_add_box (self->scene,
                     (IcnBox){ page->left, page->top - height, page->right, page->top }, 0,
                     &(IcnPen){ .fill = ICN_INK_PAPER });
  page->top -= height;

  IcnPoint pen = { page->left + PADDING, page->top + 20 };
  pen.y = icn_lettering_add_paragraph (self->scene, pen, title, &title_font, room) - 1;
  icn_lettering_add_paragraph (self->scene, pen, line, &state_font, room);
}

IcnFigure *
icn_figure_new (const IcnFigureRequest *request)
{
  IcnFigure *self = g_new0 (IcnFigure, 1);

  self->scene = icn_scene_new ();
  self->title = make_title (request);
  if (request->view == ICN_VIEW_NETWORK)
    draw_network (request, self->scene);
  else if (request->view == ICN_VIEW_TIMELINE)
    draw_timeline (request, self->scene);
  else if (request->view == ICN_VIEW_CHARTS)
    draw_charts (request, self->scene);
  else if (request->view == ICN_VIEW_PERMUTATION)
    draw_bench (request, self->scene);
  else if (request->view == ICN_VIEW_FLOOR)
    draw_floor (request, self->scene);
  else if (icn_view_shows_dependencies (request->view))
    draw_dependencies (request, self->scene);
  else
    icn_router_view_draw (
        request->moment, (guint32) request->highlights.selection.id,
        request->width > 0 ? fmax (request->width - 2 * PADDING, LEAST_ROUTER_WIDTH) : ROUTER_WIDTH,
        self->scene);

  IcnBox page = icn_box_grow (icn_scene_measure_bounds (self->scene), PADDING);
  if (request->viewport != NULL)
    {
      const IcnBox screen = icn_viewport_get_page (request->viewport);

      page = icn_box_overlaps (page, screen)
                 ? (IcnBox){ fmax (page.left, 0), fmax (page.top, 0),
                             fmin (page.right, screen.right), fmin (page.bottom, screen.bottom) }
                 : screen;
    }
  else if (request->width > 0 && request->view != ICN_VIEW_ROUTER)
    {
      page.left = 0;
      page.right = request->width;
    }
  self->page =
      (IcnBox){ floor (page.left), floor (page.top), ceil (page.right), ceil (page.bottom) };
  add_caption (self, request);
  return self;
}

void
icn_figure_free (IcnFigure *self)
{
  icn_scene_free (self->scene);
  g_free (self->title);
  g_free (self);
}

gboolean
icn_figure_save (const IcnFigure *self, IcnStyle style, const char *path, GError **error)
{
  return icn_export_save (self->scene, style, self->page, self->title, path, error);
}
