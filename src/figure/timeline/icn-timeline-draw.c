/* The Timeline view: a row for each flit, and a column for each cycle. */
#include "figure/scene/icn-paragraph.h"
#include "figure/timeline/icn-timeline.h"
#include "figure/views/icn-flit-shape.h"
#include "figure/words/icn-words.h"

/* In pixels at a scale of 1. */
#define NAMES_WIDTH 150
#define HEADER_HEIGHT 34
#define ROW_HEIGHT 26
#define KEY_HEIGHT 62
#define LEAST_COLUMNS 12
#define MARGIN 12
#define LEAST_SCALE 0.8
#define LEAST_WHOLE_SCALE 0.6 /* down to this scale, shrinking is better than cutting */
#define MAX_BANDS 8
#define LEAST_BAND_COLUMNS 4

static guint
count_columns (const IcnTimeline *self)
{
  return MAX (MAX (self->n_cycles, self->least_columns), LEAST_COLUMNS);
}

static guint
count_band_columns (const IcnTimeline *self)
{
  return self->band_columns > 0 ? self->band_columns : count_columns (self);
}

static guint
count_bands (const IcnTimeline *self)
{
  return (count_columns (self) - 1) / count_band_columns (self) + 1;
}

static double
measure_band (const IcnTimeline *self)
{
  return HEADER_HEIGHT + MAX (self->rows->len, 2) * ROW_HEIGHT;
}

IcnPoint
icn_timeline_measure (const IcnTimeline *self)
{
  if (self->gantt != NULL)
    return icn_gantt_measure (self->gantt);
  return (IcnPoint){ NAMES_WIDTH + count_band_columns (self) * self->cell_width,
                     count_bands (self) * measure_band (self) + KEY_HEIGHT };
}

void
icn_timeline_wrap (IcnTimeline *self, double width, double height)
{
  static const double scales[] = { 1.1, 0.95, LEAST_SCALE };

  self->band_columns = 0;
  if (self->gantt != NULL || icn_timeline_measure (self).x * LEAST_SCALE <= width - 2 * MARGIN)
    return;
  for (guint i = isinf (height) ? G_N_ELEMENTS (scales) - 1 : 0; i < G_N_ELEMENTS (scales); i++)
    {
      self->band_columns = (guint) fmax (
          ((width - 2 * MARGIN) / scales[i] - NAMES_WIDTH) / self->cell_width, LEAST_BAND_COLUMNS);
      if (count_bands (self) <= MAX_BANDS
          && icn_timeline_measure (self).y * scales[i] <= height - 2 * MARGIN)
        return;
    }
  self->band_columns = 0;
}

IcnViewport
icn_timeline_fit (const IcnTimeline *self, double width, double height)
{
  if (self->gantt != NULL)
    return icn_gantt_fit (self->gantt, width, height);

  const IcnPoint size = icn_timeline_measure (self);
  const double whole = fmin ((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y);
  const double scale = whole >= LEAST_WHOLE_SCALE ? fmin (whole, 1.2) : LEAST_SCALE;
  const double present =
      (NAMES_WIDTH
       + MIN (MAX (self->n_cycles, self->least_columns), count_band_columns (self))
             * self->cell_width)
      * scale;
  const double cell = self->cell_width * scale;
  const double hidden = cell * ceil (fmax (present + 2 * MARGIN - width - 0.01, 0) / cell);
  const double selected = (HEADER_HEIGHT + self->selection_end * ROW_HEIGHT) * scale;

  return (IcnViewport){
    width, height, scale, { MARGIN - hidden, fmin (MARGIN, height - MARGIN - selected) }
  };
}

static IcnBox
locate_cell (const IcnTimeline *self, const IcnViewport *viewport, guint row, guint column)
{
  const guint band = column / count_band_columns (self);
  const IcnPoint corner = icn_viewport_to_page (
      viewport, (IcnPoint){ NAMES_WIDTH + column % count_band_columns (self) * self->cell_width,
                            band * measure_band (self) + HEADER_HEIGHT + row * ROW_HEIGHT });

  return (IcnBox){ corner.x, corner.y, corner.x + self->cell_width * viewport->scale,
                   corner.y + ROW_HEIGHT * viewport->scale };
}

/* The columns of one band. */
typedef struct
{
  guint first, end;
} Band;

static void
draw_cells (const IcnTimeline *self, const IcnViewport *viewport, Band band,
            const IcnTarget *selection, IcnScene *scene)
{
  const IcnBox page = icn_viewport_get_page (viewport);
  const guint last_row = MAX (self->rows->len, 2) - 1;
  const gboolean answers = icn_scene_wants (scene, ICN_OMIT_ANSWER);

  if (answers && self->n_cycles > band.first && self->n_cycles <= band.end)
    icn_scene_add_box (scene,
                       icn_box_join (locate_cell (self, viewport, 0, self->n_cycles - 1),
                                     locate_cell (self, viewport, last_row, self->n_cycles - 1)),
                       0, ICN_FILL (ICN_INK_ACCENT_WASH));
  for (guint r = 0; r < self->rows->len; r++)
    {
      const IcnTimelineRow *row = &g_array_index (self->rows, IcnTimelineRow, r);
      const IcnBox whole = icn_box_join (locate_cell (self, viewport, r, band.first),
                                         locate_cell (self, viewport, r, band.end - 1));

      if (!icn_box_overlaps (page, whole))
        continue;
      if (row->begins_packet)
        icn_scene_add_segment (scene, (IcnPoint){ whole.left, whole.top },
                               (IcnPoint){ whole.right, whole.top }, ICN_STROKE (ICN_INK_RULE, 1));
      for (guint column = band.first; column < band.end; column++)
        {
          const IcnBox box = locate_cell (self, viewport, r, column);

          if (!answers)
            icn_scene_add_box (scene, box, 0, ICN_STROKE (ICN_INK_SLOT_EDGE, 0.6));
          else if (column < self->n_cycles && row->cells[column].kind != ICN_CELL_EMPTY
                   && icn_box_overlaps (page, box))
            icn_timeline_cell_draw (self, row, &row->cells[column], box, viewport->scale, scene);
        }
      if (icn_target_is_flit (*selection, row->packet.serial, row->flit))
        icn_scene_add_box (scene, whole, 4, ICN_STROKE (ICN_INK_ACCENT, 1.5));
    }
}

static void
draw_names (const IcnTimeline *self, const IcnViewport *viewport, Band band, double left,
            IcnScene *scene)
{
  const double scale = viewport->scale;
  const double top = locate_cell (self, viewport, 0, band.first).top - HEADER_HEIGHT * scale;
  const double bottom = locate_cell (self, viewport, MAX (self->rows->len, 2), band.first).top;

  icn_scene_add_box (scene,
                     (IcnBox){ left > viewport->origin.x ? 0 : left, fmax (top, 0),
                               left + NAMES_WIDTH * scale, bottom + 1 },
                     0, ICN_FILL (ICN_INK_PAPER));
  for (guint r = 0; r < self->rows->len; r++)
    {
      const IcnTimelineRow *row = &g_array_index (self->rows, IcnTimelineRow, r);
      const double y = icn_box_centre (locate_cell (self, viewport, r, band.first)).y;
      const IcnPlace place = { .serial = row->packet.serial,
                               .flit = (guint16) row->flit,
                               .n_flits = row->packet.n_flits,
                               .has_probe = row->packet.has_probe };
      g_autofree char *name = row->begins_packet ? icn_words_journey (self->setup, &row->packet)
                                                 : icn_words_flit_role (&place);

      if (y < -ROW_HEIGHT * scale || y > viewport->height + ROW_HEIGHT * scale)
        continue;
      icn_flit_shape_draw (&place, (IcnPoint){ left + (NAMES_WIDTH - 17) * scale, y },
                           (IcnPoint){ 1, 0 }, 22 * scale, scene);
      icn_scene_add_fitted_text (
          scene, (IcnPoint){ left + (NAMES_WIDTH - 35) * scale, y }, name,
          &(IcnFont){ .size = ICN_TIMELINE_FONT_SIZE * scale,
                      .ink = row->begins_packet ? ICN_INK_TEXT : ICN_INK_DIM_TEXT,
                      .bold = row->begins_packet,
                      .align = ICN_ALIGN_RIGHT },
          (NAMES_WIDTH - 36) * scale);
    }
}

/* If there is only one band, its cycle numbers stay on the page while it scrolls. */
static void
draw_cycles (const IcnTimeline *self, const IcnViewport *viewport, Band band, double left,
             IcnScene *scene)
{
  const double scale = viewport->scale;
  const double home = locate_cell (self, viewport, 0, band.first).top - HEADER_HEIGHT * scale;
  const double top = self->band_columns == 0 ? fmax (home, 0) : home;
  const double y = top + HEADER_HEIGHT * scale / 2;
  const double names_end = left + NAMES_WIDTH * scale;

  if (self->band_columns == 0)
    icn_scene_add_box (scene,
                       (IcnBox){ left, top, locate_cell (self, viewport, 0, band.end - 1).right,
                                 top + HEADER_HEIGHT * scale - 1 },
                       0, ICN_FILL (ICN_INK_PAPER));
  icn_scene_add_text (scene, (IcnPoint){ names_end - 6 * scale, y }, _ ("Cycle"),
                      &(IcnFont){ .size = ICN_TIMELINE_FONT_SIZE * scale,
                                  .ink = ICN_INK_DIM_TEXT,
                                  .align = ICN_ALIGN_RIGHT });
  for (guint column = band.first; column < band.end; column++)
    {
      const IcnBox box = locate_cell (self, viewport, 0, column);
      const gboolean present =
          column + 1 == self->n_cycles && icn_scene_wants (scene, ICN_OMIT_ANSWER);
      g_autofree char *number = g_strdup_printf ("%u", self->first_cycle + column);

      if (box.left >= names_end - 1 && box.left < viewport->width)
        icn_scene_add_fitted_text (scene, (IcnPoint){ icn_box_centre (box).x, y }, number,
                                   &(IcnFont){ .size = ICN_TIMELINE_FONT_SIZE * scale,
                                               .ink = present ? ICN_INK_ACCENT : ICN_INK_DIM_TEXT,
                                               .bold = present },
                                   box.right - box.left - 4);
    }
}

static void
draw_key (const IcnTimeline *self, const IcnViewport *viewport, double left, IcnScene *scene)
{
  const IcnFont font = { .size = 11.5 * viewport->scale,
                         .ink = ICN_INK_DIM_TEXT,
                         .align = ICN_ALIGN_LEFT };
  const guint n_left_out = (guint) MIN (self->n_left_out, G_MAXUINT);
  g_autofree char *others = g_strdup_printf (
      ngettext ("%u more packet is on its way.", "%u more packets are on their way.", n_left_out),
      n_left_out);
  const char *const lines[] = {
    self->setup->config.router.timing == ICN_TIMING_IDEAL
        ? _ (
            "0→1: the flit crosses that link. LT: it is still on a long link. A dot: it is behind other flits.")
        : _ (
            "RC: route. VA: win a VC. SA: win the switch. ST: cross it. LT: cross the link. A dot: behind other flits."),
    _ ("A dashed cell says what the flit waits for: a VC, a credit, the switch, room for its packet, or its tail."),
    n_left_out > 0 ? others : "",
  };
  const double width =
      fmin (icn_timeline_measure (self).x * viewport->scale, viewport->width - MARGIN - left);
  double y = locate_cell (self, viewport, MAX (self->rows->len, 2), count_columns (self) - 1).top
             + 20 * viewport->scale;

  for (guint i = 0;
       i < G_N_ELEMENTS (lines) && lines[i][0] != '\0' && width > NAMES_WIDTH * viewport->scale;
       i++)
    y = icn_scene_add_paragraph (scene, (IcnPoint){ left, y }, lines[i], &font, width);
}

void
icn_timeline_draw (const IcnTimeline *self, const IcnViewport *viewport, const IcnTarget *selection,
                   IcnScene *scene)
{
  const double left = fmax (viewport->origin.x, MARGIN);

  if (self->gantt != NULL)
    {
      icn_gantt_draw (self->gantt, viewport, scene);
      return;
    }
  for (guint first = 0; first < count_columns (self); first += count_band_columns (self))
    {
      const Band band = { first, MIN (first + count_band_columns (self), count_columns (self)) };

      draw_cells (self, viewport, band, selection, scene);
      draw_names (self, viewport, band, left, scene);
      draw_cycles (self, viewport, band, left, scene);
    }
  if (icn_scene_wants (scene, ICN_OMIT_LEGEND))
    draw_key (self, viewport, left, scene);
  if (self->rows->len == 0)
    {
      const IcnBox box = locate_cell (self, viewport, 1, 1);

      icn_scene_add_text (
          scene, (IcnPoint){ box.left + 12, box.top }, _ ("No packet is on its way in this cycle."),
          &(IcnFont){
              .size = 14 * viewport->scale, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT });
    }
}

char *
icn_timeline_explain (const IcnTimeline *self, const IcnViewport *viewport, IcnPoint point)
{
  if (self->gantt != NULL)
    return icn_gantt_explain (self->gantt, viewport, point);

  const IcnPoint place = icn_viewport_from_page (viewport, point);
  const double band = floor (place.y / measure_band (self));
  const double across = floor ((place.x - NAMES_WIDTH) / self->cell_width);
  const double column = band * count_band_columns (self) + across;
  const double row = floor ((place.y - band * measure_band (self) - HEADER_HEIGHT) / ROW_HEIGHT);

  if (band < 0 || across < 0 || across >= count_band_columns (self) || column >= self->n_cycles
      || row < 0 || row >= self->rows->len || point.x < MARGIN + NAMES_WIDTH * viewport->scale)
    return NULL;

  const IcnCell *cell =
      &g_array_index (self->rows, IcnTimelineRow, (guint) row).cells[(guint) column];
  return icn_timeline_cell_explain (self->setup, cell);
}
