/* The drawing of a workload's Timeline. */

#include "engine/sweep/icn-reading.h"
#include "figure/scene/icn-paragraph.h"
#include "figure/timeline/icn-gantt.h"
#include "figure/words/icn-program-words.h"
#include "figure/words/icn-words.h"

/* In pixels at a scale of 1. */
#define NAMES_WIDTH 96
#define AXIS_WIDTH 520
#define RIGHT_MARGIN 26
#define HEADER_HEIGHT 30
#define KEY_HEIGHT 66
#define FONT_SIZE 12
#define MARGIN 12
#define LEAST_TICK_GAP 62

static const struct
{
  const char *name;
  IcnInk ink;
  double height; /* as a share of the row's, so that they differ without colour too */
} looks[] = {
  [ICN_SPAN_COMPUTING] = { N_ ("computing"), ICN_INK_LINK, 0.8 },
  [ICN_SPAN_SENDING] = { N_ ("sending"), ICN_INK_ACCENT, 0.55 },
  [ICN_SPAN_WAITING] = { N_ ("waiting"), ICN_INK_ALERT, 0.1 },
  [ICN_SPAN_RECEIVING] = { N_ ("receiving"), ICN_INK_PACKET + 1, 0.33 },
  [ICN_SPAN_MESSAGE] = { N_ ("message"), ICN_INK_STORE, 0 },
  [ICN_SPAN_QUEUED] = { N_ ("queued for a port or digits"), ICN_INK_ALERT, 0.33 },
  [ICN_SPAN_SERVED] = { N_ ("in the optical processor"), ICN_INK_PACKET + 3, 0.68 },
};

static double
get_row_height (const IcnGantt *self)
{
  return CLAMP (400.0 / self->n_rows, 14, 40);
}

static gboolean
has_servers (const IcnGantt *self)
{
  return self->setup->traffic->workload->n_servers > 0;
}

IcnPoint
icn_gantt_measure (const IcnGantt *self)
{
  return (IcnPoint){ NAMES_WIDTH + AXIS_WIDTH + RIGHT_MARGIN,
                     HEADER_HEIGHT + self->n_rows * get_row_height (self) + KEY_HEIGHT
                         + (has_servers (self) ? 1.8 * FONT_SIZE : 0) };
}

IcnViewport
icn_gantt_fit (const IcnGantt *self, double width, double height)
{
  const IcnPoint size = icn_gantt_measure (self);
  const double widest = (width - 2 * MARGIN) / size.x;

  return (IcnViewport){ width,
                        height,
                        fmax (fmin (widest, fmax ((height - 2 * MARGIN) / size.y, 0.8)), 0.1),
                        { MARGIN, MARGIN } };
}

/* @row may be fractional. A whole number is the middle of that rank's row. */
static IcnPoint
locate (const IcnGantt *self, const IcnViewport *viewport, double cycle, double row)
{
  const double share = (fmax (cycle, self->first_cycle) - self->first_cycle)
                       / (self->last_cycle - self->first_cycle);

  return icn_viewport_to_page (viewport,
                               (IcnPoint){ NAMES_WIDTH + share * AXIS_WIDTH,
                                           HEADER_HEIGHT + (row + 0.5) * get_row_height (self) });
}

static IcnBox
locate_span (const IcnGantt *self, const IcnViewport *viewport, const IcnSpan *span, double height)
{
  const IcnPoint start = locate (self, viewport, span->from_cycle, span->rank - height / 2);
  const IcnPoint end = locate (self, viewport, MIN (span->until_cycle, self->present_cycle),
                               span->rank + height / 2);

  return (IcnBox){ start.x, start.y, end.x, end.y };
}

static IcnFont
make_font (const IcnViewport *viewport, IcnInk ink, IcnAlign align)
{
  return (IcnFont){ .size = FONT_SIZE * fmin (viewport->scale, 1.4), .ink = ink, .align = align };
}

static void
draw_axis (const IcnGantt *self, const IcnViewport *viewport, IcnScene *scene)
{
  const IcnFont font = make_font (viewport, ICN_INK_DIM_TEXT, ICN_ALIGN_CENTRE);
  const double least = fmax (1, (self->last_cycle - self->first_cycle)
                                    * (LEAST_TICK_GAP + 2 * log10 (self->last_cycle)) / AXIS_WIDTH
                                    / fmax (viewport->scale / 1.4, 1));
  const guint64 step = icn_round_up_to_step (least);
  const double y = locate (self, viewport, 0, -0.5).y - HEADER_HEIGHT * viewport->scale / 2;

  for (guint64 cycle = (self->first_cycle + step - 1) / step * step; cycle <= self->last_cycle;
       cycle += step)
    {
      const IcnPoint top = locate (self, viewport, (double) cycle, -0.5);
      g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, cycle);

      icn_scene_add_segment (scene, top,
                             locate (self, viewport, (double) cycle, self->n_rows - 0.5),
                             ICN_STROKE (ICN_INK_RULE, 1));
      icn_scene_add_text (scene, (IcnPoint){ top.x, y }, number, &font);
    }

  const IcnFont title_font = make_font (viewport, ICN_INK_DIM_TEXT, ICN_ALIGN_LEFT);

  icn_scene_add_text (scene, (IcnPoint){ viewport->origin.x, y }, _ ("Cycle"), &title_font);
}

static void
draw_names (const IcnGantt *self, const IcnViewport *viewport, IcnScene *scene)
{
  const IcnFont font = make_font (viewport, ICN_INK_TEXT, ICN_ALIGN_LEFT);

  for (guint32 rank = 0; rank < self->n_rows; rank++)
    {
      const guint32 terminal = self->setup->traffic->workload->terminals[rank];
      g_autofree char *place = icn_words_terminal (self->setup, terminal);
      g_autofree char *number = g_strdup_printf ("%u", rank);
      g_autofree char *name = rank < self->setup->traffic->workload->n_servers
                                  ? g_strdup_printf (_ ("Optical node %u"), rank)
                              : g_str_equal (place, number)
                                  ? g_strdup_printf (_ ("Rank %u"), rank)
                                  : g_strdup_printf (_ ("Rank %u at %s"), rank, place);

      icn_scene_add_fitted_text (
          scene, (IcnPoint){ viewport->origin.x, locate (self, viewport, 0, rank).y }, name, &font,
          (NAMES_WIDTH - 6) * viewport->scale);
    }
}

/* A message that is still in transit is dashed, and ends at the current cycle. */
static void
draw_message (const IcnGantt *self, const IcnViewport *viewport, const IcnSpan *span,
              IcnScene *scene)
{
  const guint32 receiver =
      icn_workload_get_message (self->setup->traffic->workload, span->message)->to;
  const IcnPoint from = locate (self, viewport, span->from_cycle, span->rank);
  const IcnPoint to =
      locate (self, viewport, MIN (span->until_cycle, self->present_cycle), receiver);

  if (receiver >= self->n_rows || span->from_cycle < self->first_cycle)
    return;
  icn_scene_add_segment (scene, from, to,
                         &(IcnPen){ .stroke = ICN_INK_STORE,
                                    .width = self->spans->len > 500 ? 0.6 : 1.2,
                                    .dashed = span->until_cycle == ICN_NONE });
  if (span->until_cycle != ICN_NONE && self->spans->len <= 500)
    icn_scene_add_arrowhead (scene, to, icn_point_direction (from, to),
                             7 * fmin (viewport->scale, 1.4), ICN_INK_STORE);
}

static void
draw_key (const IcnGantt *self, const IcnViewport *viewport, IcnScene *scene)
{
  const IcnFont font = make_font (viewport, ICN_INK_DIM_TEXT, ICN_ALIGN_LEFT);
  const double size = font.size;
  const guint n_ranks = self->setup->traffic->workload->n_ranks;
  g_autofree char *rest =
      n_ranks > self->n_rows
          ? g_strdup_printf (_ ("These are the first %u of %u ranks."), self->n_rows, n_ranks)
          : NULL;
  IcnPoint pen = { viewport->origin.x,
                   locate (self, viewport, 0, self->n_rows - 0.5).y + 1.8 * size };

  for (IcnSpanKind kind = 0; kind < (has_servers (self) ? ICN_N_SPAN_KINDS : ICN_SPAN_QUEUED);
       kind++)
    {
      if (kind == ICN_SPAN_QUEUED)
        pen = (IcnPoint){ viewport->origin.x, pen.y + 1.8 * size };
      if (kind == ICN_SPAN_MESSAGE)
        icn_scene_add_segment (scene, (IcnPoint){ pen.x, pen.y - size / 2 },
                               (IcnPoint){ pen.x + 1.6 * size, pen.y + size / 2 },
                               ICN_STROKE (looks[kind].ink, 1.2));
      else
        icn_scene_add_box (scene,
                           icn_box_around ((IcnPoint){ pen.x + 0.8 * size, pen.y }, 0.8 * size,
                                           0.8 * size * looks[kind].height),
                           1, ICN_FILL (looks[kind].ink));
      icn_scene_add_text (scene, (IcnPoint){ pen.x + 2 * size, pen.y }, _ (looks[kind].name),
                          &font);
      pen.x += 3.4 * size + icn_text_measure_width (_ (looks[kind].name), &font);
    }
  if (rest != NULL)
    icn_scene_add_text (scene, (IcnPoint){ viewport->origin.x, pen.y + 1.8 * size }, rest, &font);
}

void
icn_gantt_draw (const IcnGantt *self, const IcnViewport *viewport, IcnScene *scene)
{
  const guint n_spans = icn_scene_wants (scene, ICN_OMIT_ANSWER) ? self->spans->len : 0;

  draw_axis (self, viewport, scene);
  for (guint i = 0; i < n_spans; i++)
    {
      const IcnSpan *span = &g_array_index (self->spans, IcnSpan, i);

      if (span->kind != ICN_SPAN_MESSAGE && span->from_cycle < self->present_cycle)
        icn_scene_add_box (
            scene, locate_span (self, viewport, span, looks[span->kind].height), 1,
            ICN_OUTLINE (looks[span->kind].ink,
                         span->kind != ICN_SPAN_WAITING ? ICN_INK_PAPER : ICN_INK_NONE, 0.5));
    }
  for (guint i = 0; i < n_spans; i++)
    if (g_array_index (self->spans, IcnSpan, i).kind == ICN_SPAN_MESSAGE)
      draw_message (self, viewport, &g_array_index (self->spans, IcnSpan, i), scene);
  icn_scene_add_segment (scene, locate (self, viewport, self->present_cycle, -0.5),
                         locate (self, viewport, self->present_cycle, self->n_rows - 0.5),
                         ICN_STROKE (ICN_INK_ACCENT, 1.5));
  draw_names (self, viewport, scene);
  if (icn_scene_wants (scene, ICN_OMIT_LEGEND))
    draw_key (self, viewport, scene);
}

char *
icn_gantt_explain (const IcnGantt *self, const IcnViewport *viewport, IcnPoint point)
{
  for (guint i = self->spans->len; i-- > 0;)
    {
      const IcnSpan *span = &g_array_index (self->spans, IcnSpan, i);

      if (span->kind == ICN_SPAN_MESSAGE
          || !icn_box_contains (locate_span (self, viewport, span, 1), point))
        continue;

      g_autofree char *message =
          span->message != ICN_NONE
              ? icn_program_words_message (self->setup->traffic->workload, span->message)
              : NULL;
      /* Translators: the string is "computing", "sending", "waiting" or "receiving". */
      g_autofree char *doing = g_strdup_printf (_ ("Rank %u: %s, cycles %u to %u"), span->rank,
                                                _ (looks[span->kind].name), span->from_cycle,
                                                MIN (span->until_cycle - 1, self->present_cycle));

      return g_strjoin ("\n", doing, message, NULL);
    }
  return NULL;
}
