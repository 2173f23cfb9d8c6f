#include "figure/views/icn-figure.h"

#include "figure/files/icn-hidden-names.h"
#include "figure/floor/icn-floor-view.h"
#include "figure/scene/icn-lettering.h"
#include "figure/views/icn-caption.h"
#include "figure/views/icn-router-view.h"
#include "figure/views/icn-timeline.h"
#include "figure/words/icn-twin-words.h"

#define PADDING ICN_FIGURE_PADDING
#define USUAL_SLOT_PIXELS 22
#define MAX_CLOSE_UP_PIXELS 1500
#define OVERLAY_LINK_PIXELS 140
#define OVERLAY_NODE_RADIUS 22
#define USUAL_WIDTH 1200
#define ONE_PLOT_WIDTH 760
#define ROUTER_WIDTH 380
#define LEAST_ROUTER_WIDTH 230
#define MAX_ROUTER_WIDTH 520
#define SPARE_COLUMNS 4 /* at least, so that a blank timeline does not tell when the run ends */
#define CAPTION_HEIGHT 50
#define HEADING_HEIGHT 46
#define MAX_SIDE_MARGIN 90

/* Returns the height that the view may take on a page of @width. */
static double
get_height (const IcnFigureRequest *request, double width)
{
  if (request->print.room.y == 0)
    return 2 * width;
  return request->print.room.y - (request->print.omissions & ICN_OMIT_CAPTION ? 0 : CAPTION_HEIGHT);
}

/* A timeline grows from frame to frame, so that only the whole range can be scaled to its page. */
static gboolean
keeps_own_size (const IcnFigureRequest *request)
{
  return request->view == ICN_VIEW_TIMELINE && (request->moves || request->print.room.y > 0);
}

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
  return request->layouts[ICN_SIDE_FIRST]->n_key_lines > 0 && request->viewport == NULL
         && request->print.room.x == 0 && icn_sim_get_cycle (request->moment->sim) == 0
         && !request->moves;
}

/* A small network is drawn close up, at a size that reads well on a slide. */
static IcnViewport
choose_viewport (const IcnFigureRequest *request)
{
  const IcnLayout *layout = request->layouts[ICN_SIDE_FIRST];

  if (request->print.room.x > 0)
    return icn_sheet_fit (layout, request->print.room.x,
                          get_height (request, request->print.room.x));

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
      && viewport.scale >= icn_sheet_find_close_up_scale (request->layouts[ICN_SIDE_FIRST]);
  g_autoptr (IcnSheet) sheet =
      icn_sheet_new_plain (request->layouts[ICN_SIDE_FIRST], &viewport,
                           forced_plain ? fmin (OVERLAY_NODE_RADIUS, 0.3 * viewport.scale) : 0);

  icn_draw_base (sheet, request->moment, &request->highlights, scene);
  icn_draw_traffic (sheet, request->moment, &request->highlights, request->glides[ICN_SIDE_FIRST],
                    scene);
}

static void
draw_timeline (const IcnFigureRequest *request, IcnScene *scene)
{
  g_autoptr (IcnTimeline) timeline =
      icn_timeline_new (request->moment, &request->highlights.selection);

  if (!icn_scene_wants (scene, ICN_OMIT_ANSWER))
    timeline->least_columns = (timeline->n_cycles / SPARE_COLUMNS + 2) * SPARE_COLUMNS;
  if (request->viewport != NULL)
    icn_timeline_wrap (timeline, request->viewport->width, request->viewport->height);
  else if (request->print.room.x > 0 && !request->moves)
    icn_timeline_wrap (timeline, request->print.room.x,
                       request->print.room.y > 0 ? get_height (request, 0) : INFINITY);

  const IcnPoint size = icn_timeline_measure (timeline);
  const double scale = request->print.room.x > 0 && !keeps_own_size (request)
                           ? (request->print.room.x - 2 * PADDING) / size.x
                           : 1;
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
  const double width = request->print.room.x > 0 ? request->print.room.x : MAX_CLOSE_UP_PIXELS;
  const IcnViewport viewport =
      request->viewport != NULL ? *request->viewport
      : request->view == ICN_VIEW_DEPENDENCIES
          ? icn_dependency_map_fit (request->layouts[ICN_SIDE_FIRST], width,
                                    get_height (request, width))
          : icn_dependency_layout_fit (request->chart, width, get_height (request, width));

  if (request->view == ICN_VIEW_DEPENDENCIES)
    icn_dependency_map_draw (request->layouts[ICN_SIDE_FIRST], &facts, &viewport, scene);
  else
    icn_dependency_layout_draw (request->chart, &facts, &viewport, scene);
}

static void
draw_floor (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnSetup *setup = request->moment->setup;
  const IcnPlacement *placement = icn_setup_get_placement (setup);
  const IcnViewport viewport = request->viewport != NULL
                                   ? *request->viewport
                                   : icn_floor_sheet_fit_figure (placement, request->print.room.x);
  const IcnFloorSheet sheet = icn_floor_sheet_make (
      placement, &viewport,
      icn_floor_sheet_find_selected_cabinet (placement, request->highlights.selection));

  icn_floor_draw_base (&sheet, setup->labels, &request->highlights, scene);
  icn_floor_draw_flits (&sheet, request->moment, &request->highlights,
                        request->glides[ICN_SIDE_FIRST], scene);
}

/* A curve whose label may name nodes goes by its number where their names are hidden. */
static GPtrArray *
make_plots (const IcnFigureRequest *request)
{
  g_autoptr (GPtrArray) curves = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_curve_free);
  IcnCharts charts = *request->charts;

  if ((request->print.omissions & ICN_OMIT_NODE_LABELS) == 0)
    return icn_charts_make_plots (&charts);
  for (guint i = 0; i < charts.curves->len; i++)
    {
      IcnCurve *curve = icn_curve_copy (charts.curves->pdata[i]);

      if (curve->setup->network->names != NULL && icn_hidden_names_may_be_in (curve->label))
        {
          g_free (curve->label);
          curve->label = g_strdup_printf (_ ("Curve %u"), i + 1);
        }
      g_ptr_array_add (curves, curve);
    }
  charts.curves = curves;
  return icn_charts_make_plots (&charts);
}

static void
draw_charts (const IcnFigureRequest *request, IcnScene *scene)
{
  g_autoptr (GPtrArray) plots = make_plots (request);
  const double width = request->viewport != NULL   ? request->viewport->width
                       : request->print.room.x > 0 ? request->print.room.x
                       : plots->len > 1            ? USUAL_WIDTH
                                                   : ONE_PLOT_WIDTH;
  const double height = request->viewport != NULL ? request->viewport->height - 2 * PADDING
                        : request->print.room.y > 0
                            ? get_height (request, width) - 2 * PADDING
                            : icn_plots_measure_height (plots, width - 2 * PADDING);

  icn_plots_draw (plots, (IcnBox){ PADDING, PADDING, width - PADDING, PADDING + height }, scene);
}

static void
draw_bench (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnSetup *setup = request->moment->setup;
  const IcnPoint size = icn_bench_view_measure (setup);
  const double width =
      request->print.room.x > 0 ? request->print.room.x : fmin (1.25 * size.x, MAX_CLOSE_UP_PIXELS);
  const IcnViewport whole = icn_bench_view_fit (
      setup, width,
      request->print.room.y > 0 ? get_height (request, width) : width * size.y / size.x + PADDING);

  icn_bench_view_draw (setup, request->focus,
                       request->viewport != NULL ? request->viewport : &whole, scene);
}

static void
draw_one_side (const IcnFigureRequest *request, IcnScene *scene)
{
  if (request->view == ICN_VIEW_NETWORK)
    draw_network (request, scene);
  else if (request->view == ICN_VIEW_TIMELINE)
    draw_timeline (request, scene);
  else if (request->view == ICN_VIEW_CHARTS)
    draw_charts (request, scene);
  else if (request->view == ICN_VIEW_PERMUTATION)
    draw_bench (request, scene);
  else if (request->view == ICN_VIEW_FLOOR)
    draw_floor (request, scene);
  else if (icn_view_shows_dependencies (request->view))
    draw_dependencies (request, scene);
  else
    icn_router_view_draw (request->moment, (guint32) request->highlights.selection.id,
                          request->print.room.x > 0 ? CLAMP (request->print.room.x - 2 * PADDING,
                                                             LEAST_ROUTER_WIDTH, MAX_ROUTER_WIDTH)
                                                    : ROUTER_WIDTH,
                          scene);
}

gboolean
icn_figure_stacks_sides (IcnView view, const IcnLayout *layout)
{
  return view == ICN_VIEW_TIMELINE
         || layout->bounds.right - layout->bounds.left + 1
                > 2 * (layout->bounds.bottom - layout->bounds.top + 1);
}

/* Draws one side, under a heading. Returns the box that it takes, which in an animation of the
 * network is the same in every frame. */
static IcnBox
draw_headed_side (const IcnFigureRequest *request, IcnSide side, IcnScene *scene)
{
  const gboolean stacked =
      icn_figure_stacks_sides (request->view, request->layouts[ICN_SIDE_FIRST]);
  IcnFigureRequest own = *request;

  own.viewport = NULL;
  own.moment = icn_moment_get_side (request->moment, side);
  own.layouts[ICN_SIDE_FIRST] = request->layouts[side];
  own.glides[ICN_SIDE_FIRST] = request->glides[side];
  own.highlights =
      side == ICN_SIDE_TWIN ? icn_highlights_for_twin (&request->highlights) : own.highlights;
  own.print.room =
      request->view == ICN_VIEW_TIMELINE
          ? (IcnPoint){ 0, 0 }
          : (IcnPoint){ (request->print.room.x > 0 ? request->print.room.x : USUAL_WIDTH)
                            / (stacked ? 1 : 2),
                        request->print.room.y / (stacked ? 2 : 1) };
  if (side == ICN_SIDE_FIRST && request->view == ICN_VIEW_TIMELINE)
    scene->omissions |= ICN_OMIT_LEGEND;
  draw_one_side (&own, scene);

  IcnBox box = icn_box_grow (icn_scene_measure_bounds (scene), PADDING);
  if (request->view == ICN_VIEW_NETWORK)
    {
      const IcnViewport viewport = choose_viewport (&own);
      const IcnBox bounds = own.layouts[ICN_SIDE_FIRST]->bounds;

      const double margin = fmin (0.6 * viewport.scale, MAX_SIDE_MARGIN);
      const double top = viewport.origin.y + viewport.scale * bounds.top - margin;
      const double bottom =
          viewport.origin.y + viewport.scale * bounds.bottom + margin + 2 * ICN_KEY_LINE_PIXELS;

      box = (IcnBox){ 0, request->moves ? top : fmin (fmax (top, 0), box.top), viewport.width,
                      request->moves ? bottom : fmax (fmin (bottom, viewport.height), box.bottom) };
    }

  const IcnFont font = { 15, ICN_INK_TEXT, TRUE, ICN_ALIGN_LEFT };
  const IcnSetup *other = icn_moment_get_side (request->moment, !side)->setup;
  const double room = box.right - box.left - 2 * PADDING;
  g_autofree char *name = icn_twin_words_name (own.moment->setup, other);
  g_autofree char *other_name = icn_twin_words_name (other, own.moment->setup);
  g_autofree char *score = icn_twin_words_score (own.moment);
  g_auto (GStrv) lines = icn_lettering_wrap (name, &font, room);
  g_auto (GStrv) other_lines = icn_lettering_wrap (other_name, &font, room);
  /* Both headings are as high as the longer, so that the two pictures stay level. */
  const double wrapped_height = icn_lettering_get_pitch (&font)
                                * (MAX (g_strv_length (lines), g_strv_length (other_lines)) - 1.0);

  box.top -= HEADING_HEIGHT + wrapped_height;
  icn_lettering_add_paragraph (scene, (IcnPoint){ box.left + PADDING, box.top + 18 }, name, &font,
                               room);
  if (icn_scene_wants (scene, ICN_OMIT_ANSWER))
    icn_lettering_add_fitted (
        scene, (IcnPoint){ box.left + PADDING, box.top + wrapped_height + 37 }, score,
        &(IcnFont){ 13, own.moment->deadlock_cycle != ICN_NONE ? ICN_INK_ALERT : ICN_INK_DIM_TEXT,
                    FALSE, ICN_ALIGN_LEFT },
        room);
  return box;
}

static IcnBox
draw_both_sides (const IcnFigureRequest *request, IcnScene *scene)
{
  const gboolean stacked =
      icn_figure_stacks_sides (request->view, request->layouts[ICN_SIDE_FIRST]);
  IcnBox page = { 0, 0, 0, 0 };

  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    {
      g_autoptr (IcnScene) half = icn_scene_new ();

      half->omissions = scene->omissions;

      const IcnBox box = draw_headed_side (request, side, half);
      const IcnPoint origin = { (stacked ? 0 : page.right) - box.left,
                                (stacked ? page.bottom : 0) - box.top };
      icn_scene_add_scene (scene, half, origin, 1);
      page.right = fmax (page.right, origin.x + box.right);
      page.bottom = fmax (page.bottom, origin.y + box.bottom);
    }
  return page;
}

static IcnBox
choose_page (const IcnFigureRequest *request, const IcnScene *scene)
{
  IcnBox page = icn_box_grow (icn_scene_measure_bounds (scene), PADDING);

  if (request->viewport != NULL)
    {
      const IcnBox screen = icn_viewport_get_page (request->viewport);

      return icn_box_overlaps (page, screen)
                 ? (IcnBox){ fmax (page.left, 0), fmax (page.top, 0),
                             fmin (page.right, screen.right), fmin (page.bottom, screen.bottom) }
                 : screen;
    }
  if (request->print.room.x > 0 && request->view != ICN_VIEW_ROUTER && !keeps_own_size (request))
    {
      page.left = 0;
      page.right = request->print.room.x;
    }
  else if (request->view == ICN_VIEW_ROUTER && request->print.room.x > page.right - page.left)
    {
      page.left = floor ((page.left + page.right - request->print.room.x) / 2);
      page.right = page.left + request->print.room.x;
    }
  return page;
}

IcnScene *
icn_figure_draw_view (const IcnFigureRequest *request, IcnBox *page)
{
  IcnScene *scene = icn_scene_new ();
  const gboolean both = icn_view_has_sides (request->view) && request->moment->twin != NULL;

  scene->omissions = request->print.omissions;
  if (!both)
    draw_one_side (request, scene);

  const IcnBox box = both ? draw_both_sides (request, scene) : choose_page (request, scene);
  *page = (IcnBox){ floor (box.left), floor (box.top), ceil (box.right), ceil (box.bottom) };
  return scene;
}

IcnPicture *
icn_figure_draw (const IcnFigureRequest *request)
{
  g_autofree char *title = icn_caption_make_title (request);
  g_auto (IcnCaption) caption = icn_caption_make (request);
  IcnPicture *picture = icn_picture_new (title, request->print.style);

  icn_picture_add_frame (picture,
                         (IcnFrame){ .scene = icn_figure_draw_view (request, &picture->page) });
  icn_caption_finish (picture, &caption, &request->print);
  return picture;
}
