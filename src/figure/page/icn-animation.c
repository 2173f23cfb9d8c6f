#include "figure/page/icn-animation.h"

#include "figure/page/icn-caption.h"

#define MAX_SHAPES 1000000
#define MAX_GLIDING_SHAPES 200000
#define GLIDE_FRAMES 7
#define GLIDE_SHARE 0.5 /* of a cycle's time */
#define LAST_FRAME_SECONDS 2

typedef struct
{
  IcnPicture *picture;
  GArray *captions; /* IcnCaption */
  gsize n_shapes;
} Animation;

static void
add_frame (Animation *self, const IcnFigureRequest *request, double seconds)
{
  IcnBox page;
  const IcnFrame frame = { icn_figure_draw_view (request, &page), seconds, request->glide != NULL };
  IcnCaption caption;

  if (frame.between)
    {
      caption = g_array_index (self->captions, IcnCaption, self->captions->len - 1);
      caption.state = g_strdup (caption.state);
    }
  else
    caption = icn_caption_make (request);
  icn_picture_add_frame (self->picture, frame);
  g_array_append_val (self->captions, caption);
  self->picture->page = icn_box_join (self->picture->page, page);
  self->n_shapes += frame.scene->shapes->len;
}

/* Advances @figure_data by one cycle, and adds intermediate frames that last @seconds in total. */
static void
glide (Animation *self, IcnFigureData *figure_data, const IcnPageOptions *options, double seconds)
{
  const guint n_sides = figure_data->twin != NULL ? ICN_N_SIDES : 1;
  GArray *left[ICN_N_SIDES];
  IcnGlide glides[ICN_N_SIDES];

  for (IcnSide side = 0; side < n_sides; side++)
    left[side] =
        g_array_ref (icn_moment_get_places (icn_moment_get_side (figure_data->moment, side)));
  icn_figure_data_seek (figure_data, icn_clock_get_cycle (figure_data->clock) + 1, G_MAXINT64);

  IcnFigureRequest request = icn_figure_data_make_request (figure_data, options);
  request.moves = TRUE;
  request.glide = &glides[ICN_SIDE_FIRST];
  request.twin_glide = &glides[ICN_SIDE_TWIN];
  for (guint i = 1; i <= GLIDE_FRAMES; i++)
    {
      for (IcnSide side = 0; side < n_sides; side++)
        glides[side] =
            (IcnGlide){ left[side],
                        icn_moment_get_places (icn_moment_get_side (figure_data->moment, side)),
                        i / (GLIDE_FRAMES + 1.0) };
      add_frame (self, &request, seconds / GLIDE_FRAMES);
    }
  for (IcnSide side = 0; side < n_sides; side++)
    g_array_unref (left[side]);
}

static gboolean
add_frames (Animation *self, IcnFigureData *figure_data, guint32 last_cycle,
            const IcnPageOptions *options, gboolean glides, GCancellable *cancellable,
            GError **error)
{
  const guint32 first_cycle = icn_clock_get_cycle (figure_data->clock);
  const double seconds = 1 / options->cycles_per_second;

  for (guint32 cycle = first_cycle; self->n_shapes <= MAX_SHAPES; cycle++)
    {
      IcnFigureRequest request = icn_figure_data_make_request (figure_data, options);

      request.moves = TRUE;
      add_frame (self, &request, seconds);

      IcnFrame *frame =
          &g_array_index (self->picture->frames, IcnFrame, self->picture->frames->len - 1);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (cycle >= last_cycle || icn_clock_is_finished (figure_data->clock))
        {
          frame->seconds = fmax (seconds, LAST_FRAME_SECONDS);
          return TRUE;
        }
      if (cycle == first_cycle)
        glides &= self->n_shapes * GLIDE_FRAMES * (last_cycle - first_cycle) <= MAX_GLIDING_SHAPES;
      frame->seconds *= glides ? 1 - GLIDE_SHARE : 1;
      if (glides)
        glide (self, figure_data, options, GLIDE_SHARE * seconds);
      else
        icn_figure_data_seek (figure_data, cycle + 1, G_MAXINT64);
    }
  return icn_refuse (
      error, ICN_ERROR_LIMIT,
      _ ("These cycles need more than %d shapes. End the range at cycle %u or earlier."),
      MAX_SHAPES, MAX (icn_clock_get_cycle (figure_data->clock), first_cycle + 1) - 1);
}

gboolean
icn_animation_check_range (guint32 first_cycle, guint32 last_cycle, GError **error)
{
  if (last_cycle - first_cycle <= ICN_MAX_ANIMATION_CYCLES)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_LIMIT,
                     _ ("A range can have at most %d cycles. End it at cycle %u or earlier."),
                     ICN_MAX_ANIMATION_CYCLES, first_cycle + ICN_MAX_ANIMATION_CYCLES);
}

IcnPicture *
icn_animation_draw (IcnFigureData *figure_data, guint32 last_cycle, const IcnPageOptions *options,
                    gboolean glides, GCancellable *cancellable, GError **error)
{
  const IcnFigureRequest request = icn_figure_data_make_request (figure_data, options);
  const guint32 first_cycle = icn_clock_get_cycle (figure_data->clock);
  const guint32 end_cycle = icn_clock_find_end (figure_data->setup, figure_data->twin, cancellable);
  g_autofree char *title = icn_caption_make_title (&request);
  g_autoptr (IcnPicture) picture = icn_picture_new (title, options->style);
  g_autoptr (GArray) captions = g_array_new (FALSE, FALSE, sizeof (IcnCaption));
  Animation self = { picture, captions, 0 };

  g_array_set_clear_func (captions, (GDestroyNotify) icn_caption_clear);
  last_cycle = MAX (MIN (last_cycle, end_cycle), first_cycle);
  if (!icn_animation_check_range (first_cycle, last_cycle, error))
    return NULL;
  if (!add_frames (&self, figure_data, last_cycle, options,
                   glides && request.state.view->has_glides, cancellable, error))
    return NULL;
  icn_caption_finish (picture, &g_array_index (captions, IcnCaption, 0), options);
  return g_steal_pointer (&picture);
}
