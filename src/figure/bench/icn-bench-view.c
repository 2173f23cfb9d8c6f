#include "figure/bench/icn-bench-context.h"

#include "figure/page/icn-figure.h"
#include "figure/words/icn-bench-words.h"
#include "figure/words/icn-words.h"

#define MAX_DRAWN_TERMINALS 1024
#define MAX_DRAWN_LINKS 20000
#define MARGIN 10
#define MAX_FIT_SCALE 1.5
#define SMALL_PRINT 11
#define LEAST_FONT_PIXELS 5.5
#define LEAST_STROKE_PIXELS 0.5
#define TERMINAL_HALF_HEIGHT 11.5
#define CHARACTER_WIDTH 8.6

double
icn_bench_measure_terminal (const IcnSetup *setup)
{
  const IcnNetwork *network = setup->network;
  glong longest = 2;

  for (guint32 t = network->names != NULL ? 0 : network->n_terminals - 1; t < network->n_terminals;
       t++)
    {
      g_autofree char *label = icn_words_terminal (setup, t);

      longest = MAX (longest, g_utf8_strlen (label, -1) + (network->form == ICN_FORM_CROSSBAR));
    }
  return 5 + (double) longest * CHARACTER_WIDTH / 2;
}

IcnInk
icn_bench_context_get_ink (const IcnBenchContext *self, guint32 source)
{
  return self->fading && source != self->source ? ICN_INK_LINK
                                                : icn_ink_of_path (ICN_INK_PATH, source);
}

static gboolean
is_on_page (const IcnBenchContext *self, IcnBox box)
{
  return icn_viewport_shows (self->viewport, icn_box_grow (box, 4));
}

static IcnPen
scale_pen (const IcnBenchContext *self, IcnPen pen)
{
  if (pen.width > 0)
    pen.width = fmax (pen.width * self->viewport->scale, LEAST_STROKE_PIXELS);
  return pen;
}

void
icn_bench_context_add_line (const IcnBenchContext *self, const IcnPoint *points, guint n_points,
                            IcnPen pen)
{
  IcnPoint *placed = g_newa (IcnPoint, n_points);

  for (guint i = 0; i < n_points; i++)
    placed[i] = icn_viewport_to_page (self->viewport, points[i]);
  pen = scale_pen (self, pen);
  if (is_on_page (self, icn_box_of_points (placed, n_points)))
    icn_scene_add_line (self->scene, placed, n_points, &pen);
}

void
icn_bench_context_add_box (const IcnBenchContext *self, IcnBox box, double radius, IcnPen pen)
{
  const double scale = self->viewport->scale;

  box = icn_box_around (icn_viewport_to_page (self->viewport, icn_box_centre (box)),
                        scale * (box.right - box.left) / 2, scale * (box.bottom - box.top) / 2);
  pen = scale_pen (self, pen);
  if (is_on_page (self, box))
    icn_scene_add_box (self->scene, box, scale * radius, &pen);
}

void
icn_bench_context_add_text (const IcnBenchContext *self, IcnPoint point, IcnFont font,
                            const char *format, ...)
{
  va_list arguments;

  point = icn_viewport_to_page (self->viewport, point);
  /* Small text shrinks less than the rest, as far as its space allows. */
  font.size *= font.size < SMALL_PRINT && !font.bold
                   ? CLAMP (1, self->viewport->scale, 1.3 * self->viewport->scale)
                   : self->viewport->scale;
  if (font.size < LEAST_FONT_PIXELS
      || !is_on_page (self, icn_box_around (point, 30 * font.size, font.size)))
    return;
  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  icn_scene_add_text (self->scene, point, text, &font);
}

void
icn_bench_context_add_badge (const IcnBenchContext *self, IcnBox box, double radius,
                             const char *text, guint32 source, IcnTarget target)
{
  const IcnInk ink = source != ICN_NONE ? icn_bench_context_get_ink (self, source) : ICN_INK_LINK;
  const gboolean plain = ink == ICN_INK_LINK;

  icn_bench_context_add_box (
      self, box, radius,
      (IcnPen){ plain ? ICN_INK_NODE : ink, plain ? ICN_INK_NODE_EDGE : ink, 1, FALSE, target });
  icn_bench_context_add_text (self, icn_box_centre (box),
                              (IcnFont){ fmin (13, 0.72 * (box.bottom - box.top)),
                                         plain ? ICN_INK_TEXT : ink + ICN_N_PATH_HUES, TRUE,
                                         ICN_ALIGN_CENTRE },
                              "%s", text);
}

void
icn_bench_context_add_terminal (const IcnBenchContext *self, IcnPoint centre, const char *prefix,
                                IcnTarget target, guint32 source)
{
  const IcnBox box = icn_box_around (centre, self->half_terminal, TERMINAL_HALF_HEIGHT);
  g_autofree char *label = icn_words_terminal (self->setup, (guint32) target.id);
  g_autofree char *text = g_strconcat (prefix, label, NULL);

  if (target.kind == ICN_TARGET_INPUT && target.id == self->source)
    icn_bench_context_add_box (
        self, icn_box_grow (box, 3.5), 8,
        (IcnPen){ .fill = ICN_INK_ACCENT_WASH, .stroke = ICN_INK_ACCENT, .width = 2 });
  icn_bench_context_add_badge (self, box, 5, text, source, target);
}

guint32 *
icn_bench_context_list_ends (const IcnBenchContext *self)
{
  const guint n_terminals = self->bench->network->n_terminals;
  guint32 *ends = g_new0 (guint32, (gsize) 2 * n_terminals);

  for (guint i = 0; i < 2 * n_terminals; i++)
    ends[i] = ICN_NONE;
  for (guint32 c = 0; c < self->bench->connections->len; c++)
    {
      const IcnConnection *connection = icn_bench_get_connection (self->bench, c);

      ends[connection->destination] = ends[n_terminals + connection->source] = c;
    }
  return ends;
}

static IcnBox
measure_excuse (const IcnSetup *setup)
{
  return (IcnBox){ -290, -30, 290, 30 };
}

static void
draw_excuse (const IcnBenchContext *context)
{
  icn_bench_context_add_text (context, (IcnPoint){ 0, 0 },
                              (IcnFont){ .size = 14, .ink = ICN_INK_DIM_TEXT },
                              _ ("A permutation is drawn for up to %d terminals and %d links."),
                              MAX_DRAWN_TERMINALS, MAX_DRAWN_LINKS);
}

static const IcnBenchDrawing *
choose_drawing (const IcnSetup *setup)
{
  static const IcnBenchDrawing excuse = { measure_excuse, draw_excuse };

  if (setup->network->n_terminals > MAX_DRAWN_TERMINALS
      || (setup->bench->routed && setup->network->n_links > MAX_DRAWN_LINKS))
    return &excuse;
  if (!setup->bench->routed)
    return &icn_bench_mapping;
  return setup->network->form == ICN_FORM_CROSSBAR ? &icn_bench_crossbar : &icn_bench_stages;
}

static IcnPoint
measure_page (const IcnSetup *setup)
{
  const IcnBox box = choose_drawing (setup)->measure (setup);

  return (IcnPoint){ box.right - box.left + 2 * MARGIN, box.bottom - box.top + 2 * MARGIN };
}

IcnViewport
icn_bench_view_fit (const IcnSetup *setup, double width, double height)
{
  const IcnBox box = choose_drawing (setup)->measure (setup);
  const double scale = CLAMP (fmin ((width - 2 * MARGIN) / (box.right - box.left),
                                    (height - 2 * MARGIN) / (box.bottom - box.top)),
                              1e-4, MAX_FIT_SCALE);

  return icn_viewport_centre_on (box, scale, width, height);
}

void
icn_bench_view_draw (const IcnSetup *setup, IcnBenchFocus focus, const IcnViewport *viewport,
                     IcnScene *scene)
{
  const IcnBench *bench = setup->bench;
  g_autoptr (IcnBenchFrame) frame = icn_bench_frame_new (bench, focus.frame);
  IcnBenchContext context = { setup,        bench, frame,
                              viewport,     scene, icn_bench_measure_terminal (setup),
                              focus.source, FALSE };

  for (guint32 c = 0; c < bench->connections->len; c++)
    context.fading |= icn_bench_get_connection (bench, c)->source == focus.source;
  choose_drawing (setup)->draw (&context);
}

const IcnParam icn_param_step = {
  .key = "step",
  .help = N_ (
      "The pass, or the step of the algorithm, that view=permutation shows. With 0, it shows all of them at once"),
  .type = ICN_PARAM_INTEGER,
  .max = ICN_MAX_TERMINALS,
  .fallback = "0",
};

/* A scenario with connections is drawn as a permutation, unless a cycle is asked for. */
static gboolean
is_implied (const IcnSetup *setup, const IcnValues *keys)
{
  return setup->bench->connections->len > 0 && icn_values_lookup (keys, icn_param_at.key) == NULL
         && icn_values_lookup (keys, icn_param_until.key) == NULL;
}

static guint
get_step (const IcnViewState *state)
{
  return (guint) icn_view_state_get (state, &icn_param_step);
}

static gboolean
read_keys (IcnViewState *state, const IcnSetup *setup, const IcnValues *keys, GError **error)
{
  const guint n_steps = icn_bench_count_frames (setup->bench);

  return get_step (state) <= n_steps
         || icn_values_refuse (keys, icn_param_step.key, error, _ ("The last pass or step is %u."),
                               n_steps);
}

static IcnViewport
fit (const IcnFigureRequest *request, double width, double height)
{
  return icn_bench_view_fit (request->moment->setup, width, height);
}

static void
draw (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene)
{
  icn_bench_view_draw (request->moment->setup,
                       (IcnBenchFocus){ get_step (&request->state), request->state.source },
                       viewport, scene);
}

static IcnBox
draw_figure (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnPoint size = measure_page (request->moment->setup);
  const double width = icn_figure_get_width (request, fmin (1.25 * size.x, ICN_FIGURE_LARGE_WIDTH));
  const IcnViewport viewport =
      fit (request, width,
           icn_figure_get_height (request, width * size.y / size.x + ICN_FIGURE_PADDING));

  draw (request, &viewport, scene);
  return icn_figure_find_page (request, scene);
}

static char *
explain (const IcnFigureRequest *request, IcnTarget target)
{
  const IcnSetup *setup = request->moment->setup;

  if (target.kind == ICN_TARGET_STAGE)
    return g_strdup (_ ("Click to set all the switches of this stage to crossed, or to straight."));
  if (target.kind != ICN_TARGET_NODE)
    return NULL;

  g_autoptr (IcnBenchFrame) frame = icn_bench_frame_new (setup->bench, get_step (&request->state));
  g_autofree char *place = icn_bench_words_switch (setup, (guint32) target.id);

  if (frame->states == NULL || (request->options.omissions & ICN_OMIT_ANSWER))
    return g_steal_pointer (&place);
  return g_strjoin ("\n", place, icn_bench_words_state (frame->states[target.id]), NULL);
}

static char *
make_caption (const IcnFigureRequest *request)
{
  return icn_bench_words_caption (request->moment->setup, get_step (&request->state));
}

const IcnViewKind icn_view_permutation = {
  .id = "permutation",
  .title = N_ ("Permutation"),
  .params = (const IcnParam *const[]){ &icn_param_from, &icn_param_step, NULL },
  .is_implied = is_implied,
  .read_keys = read_keys,
  .fit = fit,
  .draw = draw,
  .draw_figure = draw_figure,
  .explain = explain,
  .caption = make_caption,
};
