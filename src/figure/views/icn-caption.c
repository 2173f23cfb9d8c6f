#include "figure/views/icn-caption.h"

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"
#include "figure/scene/icn-lettering.h"
#include "figure/words/icn-bench-words.h"
#include "figure/words/icn-headline-words.h"
#include "figure/words/icn-sweep-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

#define MARGIN 9
#define MAX_GROWN_WIDTH 380

static const IcnFont title_font = {
  .size = 16, .ink = ICN_INK_TEXT, .bold = TRUE, .align = ICN_ALIGN_LEFT
};
static const IcnFont state_font = { .size = 13, .align = ICN_ALIGN_LEFT };

/* Curves of networks that differ go by the name of the chart. */
char *
icn_caption_make_title (const IcnFigureRequest *request)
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

static gboolean
shows_both_sides (const IcnFigureRequest *request)
{
  return icn_view_has_sides (request->view) && request->moment->twin != NULL;
}

static char *
describe_state (const IcnFigureRequest *request)
{
  if (request->view == ICN_VIEW_CHARTS)
    return icn_sweep_words_method (request->charts->curves);
  if ((request->print.omissions & ICN_OMIT_ANSWER) || shows_both_sides (request))
    return request->view == ICN_VIEW_NETWORK || request->view == ICN_VIEW_ROUTER
                   || shows_both_sides (request)
               ? g_strdup_printf (_ ("Cycle %u."), icn_moment_get_cycle (request->moment))
               : g_strdup ("");
  if (request->view == ICN_VIEW_PERMUTATION)
    return icn_bench_words_caption (request->moment->setup, request->focus.frame);

  g_autofree char *moment = icn_words_moment (request->moment);

  if (request->view == ICN_VIEW_NETWORK && request->highlights.bnr
      && request->highlights.paths != NULL)
    return ICN_JOIN_SENTENCES (
        moment, _ ("Thin arrows mark the pair’s BNR, as reconstructed from an abstract."));

  g_autofree char *bottleneck =
      request->view == ICN_VIEW_NETWORK
          ? icn_sweep_words_bottleneck (request->moment->setup, request->highlights.bottleneck)
          : NULL;
  if (bottleneck != NULL)
    return ICN_JOIN_SENTENCES (moment, bottleneck);
  if (!icn_view_shows_dependencies (request->view))
    return g_steal_pointer (&moment);

  g_autofree char *title = icn_headline_words_title (request->verdict, request->moment->setup);
  g_autofree char *gist = icn_verdict_words_gist (request->verdict);
  g_autofree char *rest =
      ICN_JOIN_SENTENCES (gist, icn_sim_get_cycle (request->moment->sim) > 0 ? moment : NULL);

  return icn_language_lead (title, rest);
}

static double
measure_paragraph (const char *text, const IcnFont *font, double width)
{
  g_auto (GStrv) lines = icn_lettering_wrap (text, font, width);

  return g_strv_length (lines) * icn_lettering_get_pitch (font);
}

IcnCaption
icn_caption_make (const IcnFigureRequest *request)
{
  const gboolean locked = icn_view_has_cycles (request->view) && !shows_both_sides (request)
                          && request->moment->deadlock_cycle != ICN_NONE
                          && (request->print.omissions & ICN_OMIT_ANSWER) == 0;
  g_autofree char *state = describe_state (request);
  g_autofree char *router =
      request->view == ICN_VIEW_ROUTER && request->moment->setup->network->n_routers > 1
          ? icn_words_router (request->moment->setup, (guint32) request->highlights.selection.id)
          : NULL;
  /* Translators: the second string is a sentence such as "Cycle 5." */
  char *line = router != NULL ? g_strdup_printf (_ ("Router %s. %s"), router, state)
                              : g_steal_pointer (&state);

  return (IcnCaption){ line, locked ? ICN_INK_ALERT : ICN_INK_DIM_TEXT };
}

void
icn_caption_clear (IcnCaption *self)
{
  g_free (self->state);
}

/* A caption has paper of its own, which hides whatever of the drawing runs off the page. */
static void
add_captions (IcnPicture *picture, const IcnCaption *captions, const IcnPrint *print)
{
  g_autofree char *title = icn_text_excerpt (picture->title);
  IcnBox *page = &picture->page;
  double natural = icn_scene_measure_text (title, &title_font);
  double state_height = 0;

  for (guint i = 0; i < picture->frames->len; i++)
    natural = fmax (natural, icn_scene_measure_text (captions[i].state, &state_font));
  /* Only a page of no set width grows to suit its caption. */
  if (print->room.x == 0)
    page->right = fmax (page->right, page->left + ceil (fmin (natural + 1, MAX_GROWN_WIDTH))
                                         + 2 * ICN_FIGURE_PADDING);

  const double room = page->right - page->left - 2 * ICN_FIGURE_PADDING;
  for (guint i = 0; i < picture->frames->len; i++)
    if (captions[i].state[0] != '\0')
      state_height = fmax (state_height, measure_paragraph (captions[i].state, &state_font, room));

  const double bottom = page->top;
  page->top -= ceil (MARGIN + measure_paragraph (title, &title_font, room) + state_height);
  for (guint i = 0; i < picture->frames->len; i++)
    {
      IcnScene *scene = icn_picture_get_frame (picture, i)->scene;
      IcnPoint pen = { page->left + ICN_FIGURE_PADDING, page->top + 20 };
      IcnFont font = state_font;

      font.ink = captions[i].ink;
      icn_scene_add_box (scene, (IcnBox){ page->left, page->top, page->right, bottom }, 0,
                         &(IcnPen){ .fill = ICN_INK_PAPER });
      pen.y = icn_lettering_add_paragraph (scene, pen, title, &title_font, room) - 1;
      if (captions[i].state[0] != '\0')
        icn_lettering_add_paragraph (scene, pen, captions[i].state, &font, room);
    }
}

void
icn_caption_finish (IcnPicture *picture, const IcnCaption *captions, const IcnPrint *print)
{
  picture->hides_title = (print->omissions & ICN_OMIT_CAPTION) != 0;
  if (!picture->hides_title)
    add_captions (picture, captions, print);
  picture->scale = icn_print_find_scale (print, picture->page);
  if (print->size.y == 0)
    return;

  /* A slide has its whole shape. */
  IcnBox *page = &picture->page;
  page->right = page->left + print->size.x / picture->scale;
  page->bottom = page->top + print->size.y / picture->scale;
}
