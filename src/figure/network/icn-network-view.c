/* The Network view: routers, links and buffers, and the flits in them. */
#include "engine/base/icn-language.h"
#include "figure/network/icn-draw.h"
#include "figure/page/icn-caption.h"
#include "figure/words/icn-sweep-words.h"
#include "figure/words/icn-words.h"

#define USUAL_SLOT_PIXELS 22
#define MAX_SLOT_PIXELS 60
#define OVERLAY_LINK_PIXELS 140
#define OVERLAY_NODE_RADIUS 22
#define MAX_SIDE_MARGIN 90

static IcnViewport
fit (const IcnFigureRequest *request, double width, double height)
{
  return icn_scaled_layout_fit (request->layout, width, height);
}

static double
get_max_scale (const IcnFigureRequest *request)
{
  return icn_scaled_layout_find_scale (request->layout, MAX_SLOT_PIXELS);
}

/* Before anything has moved, empty buffers would only hide the distances or an embedding. */
static gboolean
shows_overlay_alone (const IcnFigureRequest *request)
{
  return request->layout->n_key_lines > 0 && request->viewport == NULL
         && request->options.room.x == 0 && icn_sim_get_cycle (request->moment->sim) == 0
         && !request->moves;
}

static void
draw (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene)
{
  const gboolean plain =
      shows_overlay_alone (request)
      && viewport->scale >= icn_scaled_layout_find_close_up_scale (request->layout);
  g_autoptr (IcnScaledLayout) scaled = icn_scaled_layout_new (
      request->layout, viewport, plain ? fmin (OVERLAY_NODE_RADIUS, 0.3 * viewport->scale) : 0);

  icn_draw_base (scaled, request->moment, &request->highlights, scene);
  icn_draw_traffic (scaled, request->moment, &request->highlights, request->glide, scene);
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

/* A small network is drawn close up, at a size that reads well on a slide. */
static IcnViewport
choose_viewport (const IcnFigureRequest *request)
{
  const double width = request->options.room.x;

  if (width > 0)
    return fit (request, width, icn_figure_get_height (request, 2 * width));

  const double close_up_scale = icn_scaled_layout_find_scale (request->layout, USUAL_SLOT_PIXELS);
  const double least_scale = icn_scaled_layout_find_close_up_scale (request->layout);
  const IcnViewport usual = fit (request, ICN_FIGURE_USUAL_WIDTH, ICN_FIGURE_USUAL_WIDTH);
  const IcnViewport large = fit (request, ICN_FIGURE_LARGE_WIDTH, ICN_FIGURE_LARGE_WIDTH);

  if (shows_overlay_alone (request))
    return limit_scale (usual, OVERLAY_LINK_PIXELS);
  return large.scale < fmax (0.6 * close_up_scale, least_scale)
             ? usual
             : limit_scale (large, close_up_scale);
}

/* Beside its twin in an animation, a network takes the same box in every frame. */
static IcnBox
draw_figure (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnViewport viewport = choose_viewport (request);

  draw (request, &viewport, scene);

  const IcnBox page = icn_figure_find_page (request, scene);
  if (!request->is_half)
    return page;

  const IcnBox bounds = request->layout->bounds;
  const double margin = fmin (0.6 * viewport.scale, MAX_SIDE_MARGIN);
  const double top = viewport.origin.y + viewport.scale * bounds.top - margin;
  const double bottom =
      viewport.origin.y + viewport.scale * bounds.bottom + margin + 2 * ICN_KEY_LINE_PIXELS;

  if (request->moves)
    return (IcnBox){ 0, top, viewport.width, bottom };
  return (IcnBox){ 0, fmin (fmax (top, 0), page.top), viewport.width,
                   fmax (fmin (bottom, viewport.height), page.bottom) };
}

static char *
explain_flit (IcnMoment *moment, IcnTarget target)
{
  const IcnPlace *place = icn_moment_find_place (moment, target.id, target.flit);

  if (place == NULL || moment->fleeting)
    return NULL;

  const IcnEvent *event = icn_moment_find_event (moment, target.id, target.flit);
  g_autofree char *journey =
      icn_words_journey (moment->setup, icn_sim_get_packet (moment->sim, place->packet));
  g_autofree char *role = icn_words_flit_role (place);
  g_autofree char *doing = event != NULL ? icn_words_event (moment->setup, event) : NULL;
  /* Translators: a packet and one of its flits, as in "A: 0 → 5, head". */
  g_autofree char *flit = g_strdup_printf (_ ("%s, %s"), journey, role);
  return g_strjoin ("\n", flit, doing, NULL);
}

static char *
explain (const IcnFigureRequest *request, IcnTarget target)
{
  if (target.kind == ICN_TARGET_FLIT)
    return explain_flit (request->moment, target);
  return target.kind == ICN_TARGET_CHANNEL
             ? icn_words_channel (request->moment->setup, (guint32) target.id)
             : NULL;
}

static char *
make_caption (const IcnFigureRequest *request)
{
  g_autofree char *moment = icn_words_moment (request->moment);

  if (request->highlights.bnr && request->highlights.paths != NULL)
    return ICN_JOIN_SENTENCES (
        moment, _ ("Thin arrows mark the pair’s BNR, as reconstructed from an abstract."));

  g_autofree char *bottleneck =
      icn_sweep_words_bottleneck (request->moment->setup, request->highlights.bottleneck);
  return ICN_JOIN_SENTENCES (moment, bottleneck);
}

const IcnViewKind icn_view_network = {
  .id = "network",
  .title = N_ ("Network"),
  .keeps_answer = TRUE,
  .has_cycles = TRUE,
  .has_glides = TRUE,
  .has_sides = TRUE,
  .needs_layout = TRUE,
  .params = (const IcnParam *const[]){ &icn_param_from, &icn_param_to, &icn_param_path,
                                       &icn_param_show, NULL },
  .fit = fit,
  .get_max_scale = get_max_scale,
  .draw = draw,
  .draw_figure = draw_figure,
  .explain = explain,
  .caption = make_caption,
  .question_caption = icn_caption_name_cycle,
};
