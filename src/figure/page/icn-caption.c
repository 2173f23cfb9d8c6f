#include "figure/page/icn-caption.h"

#include "engine/base/icn-text.h"
#include "figure/scene/icn-paragraph.h"
#include "figure/words/icn-words.h"

#define MARGIN 9
#define MAX_GROWN_WIDTH 380

static const IcnFont title_font = {
  .size = 16, .ink = ICN_INK_TEXT, .bold = TRUE, .align = ICN_ALIGN_LEFT
};
static const IcnFont state_font = { .size = 13, .align = ICN_ALIGN_LEFT };

char *
icn_caption_make_title (const IcnFigureRequest *request)
{
  const IcnViewKind *view = request->state.view;

  return view->figure_title != NULL ? view->figure_title (request)
                                    : icn_setup_make_title (request->moment->setup);
}

char *
icn_caption_name_cycle (const IcnFigureRequest *request)
{
  return g_strdup_printf (_ ("Cycle %u."), icn_moment_get_cycle (request->moment));
}

static double
measure_paragraph (const char *text, const IcnFont *font, double width)
{
  g_auto (GStrv) lines = icn_text_break_lines (text, font, width);

  return g_strv_length (lines) * icn_font_get_line_height (font);
}

IcnCaption
icn_caption_make (const IcnFigureRequest *request)
{
  const IcnViewKind *view = request->state.view;

  if (icn_figure_request_has_both_sides (request))
    return (IcnCaption){ icn_caption_name_cycle (request), ICN_INK_DIM_TEXT };
  if (request->options.omissions & ICN_OMIT_ANSWER)
    return (IcnCaption){ view->question_caption != NULL ? view->question_caption (request)
                                                        : g_strdup (""),
                         ICN_INK_DIM_TEXT };

  const IcnInk ink = view->has_cycles && request->moment->deadlock_cycle != ICN_NONE
                         ? ICN_INK_ALERT
                         : ICN_INK_DIM_TEXT;

  if (view->caption != NULL)
    return (IcnCaption){ view->caption (request), ink };
  return (IcnCaption){ view->has_cycles ? icn_words_moment (request->moment) : g_strdup (""), ink };
}

void
icn_caption_clear (IcnCaption *self)
{
  g_free (self->state);
}

/* A caption has its own background, which hides any part of the drawing that runs off the page. */
static void
add_captions (IcnPicture *picture, const IcnCaption *captions, const IcnPageOptions *options)
{
  g_autofree char *title = icn_text_excerpt (picture->title);
  IcnBox *page = &picture->page;
  double natural = icn_text_measure_width (title, &title_font);
  double state_height = 0;

  for (guint i = 0; i < picture->frames->len; i++)
    natural = fmax (natural, icn_text_measure_width (captions[i].state, &state_font));
  /* Only a page with no fixed width grows to fit its caption. */
  if (options->room.x == 0)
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
                         ICN_FILL (ICN_INK_PAPER));
      pen.y = icn_scene_add_paragraph (scene, pen, title, &title_font, room) - 1;
      if (captions[i].state[0] != '\0')
        icn_scene_add_paragraph (scene, pen, captions[i].state, &font, room);
    }
}

void
icn_caption_finish (IcnPicture *picture, const IcnCaption *captions, const IcnPageOptions *options)
{
  picture->hides_title = (options->omissions & ICN_OMIT_CAPTION) != 0;
  if (!picture->hides_title)
    add_captions (picture, captions, options);
  picture->scale = icn_page_options_find_scale (options, picture->page);
  if (options->size.y == 0)
    return;

  /* A slide always has its full size. */
  IcnBox *page = &picture->page;
  page->right = page->left + options->size.x / picture->scale;
  page->bottom = page->top + options->size.y / picture->scale;
}
