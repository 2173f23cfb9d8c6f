#include "figure/page/icn-figure.h"

#include "figure/page/icn-caption.h"
#include "figure/scene/icn-paragraph.h"
#include "figure/words/icn-twin-words.h"

#define PADDING ICN_FIGURE_PADDING
#define CAPTION_HEIGHT 50
#define HEADING_HEIGHT 46

double
icn_figure_get_width (const IcnFigureRequest *request, double otherwise)
{
  return request->options.room.x > 0 ? request->options.room.x : otherwise;
}

double
icn_figure_get_height (const IcnFigureRequest *request, double otherwise)
{
  const IcnPageOptions *options = &request->options;

  if (options->room.y == 0)
    return otherwise;
  return options->room.y - (options->omissions & ICN_OMIT_CAPTION ? 0 : CAPTION_HEIGHT);
}

IcnBox
icn_figure_find_page (const IcnFigureRequest *request, const IcnScene *scene)
{
  const IcnBox page = icn_box_grow (icn_scene_measure_bounds (scene), PADDING);

  return request->options.room.x > 0 ? (IcnBox){ 0, page.top, request->options.room.x, page.bottom }
                                     : page;
}

static IcnBox
draw_whole (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnViewKind *view = request->state.view;

  if (view->draw_figure != NULL)
    return view->draw_figure (request, scene);

  const double width = icn_figure_get_width (request, ICN_FIGURE_LARGE_WIDTH);
  const IcnViewport viewport =
      view->fit (request, width, icn_figure_get_height (request, 2 * width));

  view->draw (request, &viewport, scene);
  return icn_figure_find_page (request, scene);
}

/* The page is what is on the screen, without its blank margins. */
static IcnBox
draw_as_on_screen (const IcnFigureRequest *request, IcnScene *scene)
{
  request->state.view->draw (request, request->viewport, scene);

  const IcnBox screen = icn_viewport_get_page (request->viewport);
  const IcnBox drawn = icn_box_grow (icn_scene_measure_bounds (scene), PADDING);

  if (!icn_box_overlaps (drawn, screen))
    return screen;
  return (IcnBox){ fmax (drawn.left, 0), fmax (drawn.top, 0), fmin (drawn.right, screen.right),
                   fmin (drawn.bottom, screen.bottom) };
}

gboolean
icn_figure_stacks_sides (const IcnViewKind *view, const IcnLayout *layout)
{
  if (view->stacks_sides || layout == NULL)
    return view->stacks_sides;
  return layout->bounds.right - layout->bounds.left + 1
         > 2 * (layout->bounds.bottom - layout->bounds.top + 1);
}

/* Draws one side, under a heading. Returns the box that it takes. */
static IcnBox
draw_headed_side (const IcnFigureRequest *request, IcnSide side, gboolean stacked, IcnScene *scene)
{
  IcnFigureRequest own = icn_figure_request_get_side (request, side);

  own.viewport = NULL;
  own.is_half = TRUE;
  own.options.room =
      (IcnPoint){ icn_figure_get_width (request, ICN_FIGURE_USUAL_WIDTH) / (stacked ? 1 : 2),
                  request->options.room.y / (stacked ? 2 : 1) };

  IcnBox box = draw_whole (&own, scene);
  const IcnFont font = { 15, ICN_INK_TEXT, TRUE, ICN_ALIGN_LEFT };
  const IcnSetup *other = icn_moment_get_side (request->moment, !side)->setup;
  const double room = box.right - box.left - 2 * PADDING;
  g_autofree char *name = icn_twin_words_name (own.moment->setup, other);
  g_autofree char *other_name = icn_twin_words_name (other, own.moment->setup);
  g_autofree char *score = icn_twin_words_score (own.moment);
  g_auto (GStrv) lines = icn_text_break_lines (name, &font, room);
  g_auto (GStrv) other_lines = icn_text_break_lines (other_name, &font, room);
  /* Both headings are as high as the longer, so that the two pictures stay level. */
  const double wrapped_height = icn_font_get_line_height (&font)
                                * (MAX (g_strv_length (lines), g_strv_length (other_lines)) - 1.0);

  box.top -= HEADING_HEIGHT + wrapped_height;
  icn_scene_add_paragraph (scene, (IcnPoint){ box.left + PADDING, box.top + 18 }, name, &font,
                           room);
  if (icn_scene_wants (scene, ICN_OMIT_ANSWER))
    icn_scene_add_fitted_text (
        scene, (IcnPoint){ box.left + PADDING, box.top + wrapped_height + 37 }, score,
        &(IcnFont){ 13, own.moment->deadlock_cycle != ICN_NONE ? ICN_INK_ALERT : ICN_INK_DIM_TEXT,
                    FALSE, ICN_ALIGN_LEFT },
        room);
  return box;
}

static IcnBox
draw_both_sides (const IcnFigureRequest *request, IcnScene *scene)
{
  const gboolean stacked = icn_figure_stacks_sides (request->state.view, request->layout);
  IcnBox page = { 0, 0, 0, 0 };

  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    {
      g_autoptr (IcnScene) half = icn_scene_new ();

      half->omissions = scene->omissions;

      const IcnBox box = draw_headed_side (request, side, stacked, half);
      const IcnPoint origin = { (stacked ? 0 : page.right) - box.left,
                                (stacked ? page.bottom : 0) - box.top };
      icn_scene_add_scene (scene, half, origin, 1);
      page.right = fmax (page.right, origin.x + box.right);
      page.bottom = fmax (page.bottom, origin.y + box.bottom);
    }
  return page;
}

IcnScene *
icn_figure_draw_view (const IcnFigureRequest *request, IcnBox *page)
{
  IcnScene *scene = icn_scene_new ();
  IcnBox box;

  scene->omissions = request->options.omissions;
  if (icn_figure_request_has_both_sides (request))
    box = draw_both_sides (request, scene);
  else if (request->viewport != NULL)
    box = draw_as_on_screen (request, scene);
  else
    box = draw_whole (request, scene);
  *page = (IcnBox){ floor (box.left), floor (box.top), ceil (box.right), ceil (box.bottom) };
  return scene;
}

IcnPicture *
icn_figure_draw (const IcnFigureRequest *request)
{
  g_autofree char *title = icn_caption_make_title (request);
  g_auto (IcnCaption) caption = icn_caption_make (request);
  IcnPicture *picture = icn_picture_new (title, request->options.style);

  icn_picture_add_frame (picture,
                         (IcnFrame){ .scene = icn_figure_draw_view (request, &picture->page) });
  icn_caption_finish (picture, &caption, &request->options);
  return picture;
}
