/* The Timeline view: a row for each flit, and a column for each cycle. */
#include "figure/views/icn-flit-shape.h"
#include "figure/views/icn-timeline.h"
#include "figure/words/icn-words.h"

/* In pixels at a scale of 1. */
#define NAMES_WIDTH 150
#define HEADER_HEIGHT 34
#define ROW_HEIGHT 26
#define KEY_HEIGHT 62
#define FONT_SIZE 12
#define LEAST_COLUMNS 12
#define MARGIN 12

static guint32
find_longest_label (const IcnSetup *setup)
{
  guint32 longest = setup->network->n_routers - 1;

  for (guint32 r = 0; setup->network->names != NULL && r < setup->network->n_routers; r++)
    if (g_utf8_strlen (setup->network->names[r], -1)
        > g_utf8_strlen (setup->network->names[longest], -1))
      longest = r;
  return longest;
}

double
icn_timeline_measure_cell (const IcnSetup *setup)
{
  g_autofree char *label = icn_words_router (setup, find_longest_label (setup));
  const double width =
      icn_scene_measure_text (label, &(IcnFont){ .size = FONT_SIZE, .bold = TRUE });

  return CLAMP (setup->config.router.timing == ICN_TIMING_IDEAL ? 2 * width + 22 : width + 30, 48,
                170);
}

static guint
count_columns (const IcnTimeline *self)
{
  return MAX (self->n_cycles, LEAST_COLUMNS);
}

IcnPoint
icn_timeline_measure (const IcnTimeline *self)
{
  return (IcnPoint){ NAMES_WIDTH + count_columns (self) * self->cell_width,
                     HEADER_HEIGHT + MAX (self->rows->len, 2) * ROW_HEIGHT + KEY_HEIGHT };
}

IcnViewport
icn_timeline_fit (const IcnTimeline *self, double width, double height)
{
  const IcnPoint size = icn_timeline_measure (self);
  const double whole = fmin ((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y);
  const double scale = CLAMP (whole, 0.8, 1.2);
  const double present = (NAMES_WIDTH + self->n_cycles * self->cell_width) * scale;

  return (IcnViewport){ width, height, scale, { fmin (MARGIN, width - MARGIN - present), MARGIN } };
}

static const char *
name_stall (IcnEventKind kind)
{
  /* Translators: these fill small cells of the Timeline, and say what a flit waits for. */
  if (kind == ICN_EVENT_VC_HELD || kind == ICN_EVENT_LOST_VC)
    return C_ ("stall", "VC");
  if (kind == ICN_EVENT_NO_ROOM)
    return C_ ("stall", "room");
  if (kind == ICN_EVENT_STORE)
    return C_ ("stall", "tail");
  return kind == ICN_EVENT_NO_CREDIT || kind == ICN_EVENT_SOURCE_FULL ? C_ ("stall", "credit")
                                                                      : C_ ("stall", "switch");
}

static gboolean
is_wait (const IcnCell *cell)
{
  return cell->kind == ICN_CELL_EVENT && cell->event.kind >= ICN_EVENT_STORE;
}

static char *
label_cell (const IcnSetup *setup, const IcnCell *cell)
{
  const IcnEvent *event = &cell->event;
  const guint n_vcs = setup->routing->n_vcs;
  const gboolean ideal = setup->config.router.timing == ICN_TIMING_IDEAL;

  if (is_wait (cell))
    return g_strdup (name_stall (event->kind));
  if (cell->kind == ICN_CELL_LINK)
    return g_strdup ("LT");
  if (cell->kind == ICN_CELL_ARRIVED)
    return g_strdup (C_ ("timeline", "done"));
  if (event->kind == ICN_EVENT_INJECT)
    return g_strdup (C_ ("timeline", "send"));

  g_autofree char *router =
      icn_words_router (setup, setup->network->channels[event->lane / n_vcs].to);
  if (ideal && event->kind == ICN_EVENT_SWITCH)
    {
      const IcnChannel *next = &setup->network->channels[event->target / n_vcs];
      g_autofree char *end = next->to != ICN_NONE ? icn_words_router (setup, next->to)
                                                  : icn_words_terminal (setup, next->terminal);

      return g_strconcat (router, "→", end, NULL);
    }
  if (cell->kind == ICN_CELL_TRAVERSE)
    return g_strconcat ("ST ", router, NULL);
  return g_strconcat (event->kind == ICN_EVENT_ROUTE      ? "RC "
                      : event->kind == ICN_EVENT_ALLOCATE ? "VA "
                                                          : "SA ",
                      router, NULL);
}

static IcnBox
locate_cell (const IcnTimeline *self, const IcnViewport *viewport, guint row, guint column)
{
  const IcnPoint corner =
      icn_viewport_to_page (viewport, (IcnPoint){ NAMES_WIDTH + column * self->cell_width,
                                                  HEADER_HEIGHT + row * ROW_HEIGHT });

  return (IcnBox){ corner.x, corner.y, corner.x + self->cell_width * viewport->scale,
                   corner.y + ROW_HEIGHT * viewport->scale };
}

/* Draws text no wider than @width, in a smaller font if need be. */
static void
draw_fitted (IcnPoint point, const char *text, IcnFont font, double width, IcnScene *scene)
{
  font.size =
      floor (2 * font.size * fmin (1, width / fmax (icn_scene_measure_text (text, &font), 1))) / 2;
  if (font.size >= 5)
    icn_scene_add_text (scene, point, text, &font);
}

static void
draw_cell (const IcnTimeline *self, const IcnTimelineRow *row, const IcnCell *cell, IcnBox box,
           double scale, IcnScene *scene)
{
  const IcnTarget target = { ICN_TARGET_FLIT, row->flit, row->packet.serial };
  const gboolean moves = cell->kind == ICN_CELL_ARRIVED
                         || (cell->kind == ICN_CELL_EVENT && cell->event.kind == ICN_EVENT_SWITCH);
  IcnPen pen = { .fill = icn_ink_of_packet (moves ? ICN_INK_PACKET : ICN_INK_PACKET_WASH,
                                            row->packet.serial),
                 .target = target };
  IcnFont font = { .size = FONT_SIZE * scale,
                   .ink = moves ? icn_ink_of_packet (ICN_INK_ON_PACKET, row->packet.serial)
                                : ICN_INK_TEXT,
                   .bold = moves };

  if (cell->kind == ICN_CELL_QUEUED)
    {
      icn_scene_add_box (scene, icn_box_around (icn_box_centre (box), 1.8 * scale, 1.8 * scale),
                         2 * scale, &(IcnPen){ .fill = ICN_INK_LINK, .target = target });
      return;
    }
  if (is_wait (cell))
    {
      font.ink = icn_event_is_stall (&cell->event) ? ICN_INK_ALERT : ICN_INK_DIM_TEXT;
      pen = (IcnPen){
        .fill = ICN_INK_PAPER, .stroke = font.ink, .width = scale, .dashed = TRUE, .target = target
      };
    }

  g_autofree char *text = label_cell (self->setup, cell);
  icn_scene_add_box (scene, icn_box_grow (box, -2 * scale),
                     (cell->kind == ICN_CELL_ARRIVED ? 11 : 4) * scale, &pen);
  draw_fitted (icn_box_centre (box), text, font, box.right - box.left - 8 * scale, scene);
}

static void
draw_cells (const IcnTimeline *self, const IcnViewport *viewport, const IcnTarget *selection,
            IcnScene *scene)
{
  const IcnBox page = icn_viewport_get_page (viewport);
  const guint last_row = MAX (self->rows->len, 2) - 1;

  icn_scene_add_box (scene,
                     icn_box_join (locate_cell (self, viewport, 0, self->n_cycles - 1),
                                   locate_cell (self, viewport, last_row, self->n_cycles - 1)),
                     0, &(IcnPen){ .fill = ICN_INK_ACCENT_WASH });
  for (guint r = 0; r < self->rows->len; r++)
    {
      const IcnTimelineRow *row = &g_array_index (self->rows, IcnTimelineRow, r);
      const IcnBox whole = icn_box_join (locate_cell (self, viewport, r, 0),
                                         locate_cell (self, viewport, r, count_columns (self) - 1));

      if (!icn_box_overlaps (page, whole))
        continue;
      if (row->begins_packet)
        icn_scene_add_segment (scene, (IcnPoint){ whole.left, whole.top },
                               (IcnPoint){ whole.right, whole.top },
                               &(IcnPen){ .stroke = ICN_INK_RULE, .width = 1 });
      for (guint column = 0; column < self->n_cycles; column++)
        {
          const IcnBox box = locate_cell (self, viewport, r, column);

          if (row->cells[column].kind != ICN_CELL_EMPTY && icn_box_overlaps (page, box))
            draw_cell (self, row, &row->cells[column], box, viewport->scale, scene);
        }
      if (selection->kind == ICN_TARGET_FLIT && selection->id == row->packet.serial
          && selection->flit == row->flit)
        icn_scene_add_box (scene, whole, 4, &(IcnPen){ .stroke = ICN_INK_ACCENT, .width = 1.5 });
    }
}

static void
draw_names (const IcnTimeline *self, const IcnViewport *viewport, double left, IcnScene *scene)
{
  const double scale = viewport->scale;
  const double bottom = locate_cell (self, viewport, MAX (self->rows->len, 2), 0).top;

  icn_scene_add_box (scene,
                     (IcnBox){ left > viewport->origin.x ? 0 : left, fmax (viewport->origin.y, 0),
                               left + NAMES_WIDTH * scale, bottom + 1 },
                     0, &(IcnPen){ .fill = ICN_INK_PAPER });
  for (guint r = 0; r < self->rows->len; r++)
    {
      const IcnTimelineRow *row = &g_array_index (self->rows, IcnTimelineRow, r);
      const double y = icn_box_centre (locate_cell (self, viewport, r, 0)).y;
      const IcnPlace place = { .serial = row->packet.serial,
                               .flit = (guint16) row->flit,
                               .n_flits = row->packet.n_flits };
      g_autofree char *name = row->begins_packet
                                  ? icn_words_journey (self->setup, &row->packet)
                                  : icn_words_flit_role (row->flit, row->packet.n_flits);

      if (y < -ROW_HEIGHT * scale || y > viewport->height + ROW_HEIGHT * scale)
        continue;
      icn_flit_shape_draw (&place, (IcnPoint){ left + (NAMES_WIDTH - 17) * scale, y },
                           (IcnPoint){ 1, 0 }, 22 * scale, scene);
      draw_fitted ((IcnPoint){ left + (NAMES_WIDTH - 35) * scale, y }, name,
                   (IcnFont){ .size = FONT_SIZE * scale,
                              .ink = row->begins_packet ? ICN_INK_TEXT : ICN_INK_DIM_TEXT,
                              .bold = row->begins_packet,
                              .align = ICN_ALIGN_RIGHT },
                   (NAMES_WIDTH - 36) * scale, scene);
    }
}

static void
draw_cycles (const IcnTimeline *self, const IcnViewport *viewport, IcnPoint corner, IcnScene *scene)
{
  const double scale = viewport->scale;
  const double y = corner.y + HEADER_HEIGHT * scale / 2;
  const double names_end = corner.x + NAMES_WIDTH * scale;

  icn_scene_add_box (scene,
                     (IcnBox){ corner.x, corner.y > viewport->origin.y ? 0 : corner.y,
                               locate_cell (self, viewport, 0, count_columns (self)).left,
                               corner.y + HEADER_HEIGHT * scale - 1 },
                     0, &(IcnPen){ .fill = ICN_INK_PAPER });
  icn_scene_add_text (
      scene, (IcnPoint){ names_end - 6 * scale, y }, _ ("Cycle"),
      &(IcnFont){ .size = FONT_SIZE * scale, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_RIGHT });
  for (guint column = 0; column < count_columns (self); column++)
    {
      const IcnBox box = locate_cell (self, viewport, 0, column);
      const gboolean present = column + 1 == self->n_cycles;
      g_autofree char *number = g_strdup_printf ("%u", self->first_cycle + column);

      if (box.left >= names_end - 1 && box.left < viewport->width)
        draw_fitted ((IcnPoint){ icn_box_centre (box).x, y }, number,
                     (IcnFont){ .size = FONT_SIZE * scale,
                                .ink = present ? ICN_INK_ACCENT : ICN_INK_DIM_TEXT,
                                .bold = present },
                     box.right - box.left - 4, scene);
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
  const double top = locate_cell (self, viewport, MAX (self->rows->len, 2), 0).top;

  for (guint i = 0; i < G_N_ELEMENTS (lines) && lines[i][0] != '\0'; i++)
    icn_scene_add_text (scene, (IcnPoint){ left, top + (20 + 17 * i) * viewport->scale }, lines[i],
                        &font);
}

void
icn_timeline_draw (const IcnTimeline *self, const IcnViewport *viewport, const IcnTarget *selection,
                   IcnScene *scene)
{
  const IcnPoint corner = { fmax (viewport->origin.x, MARGIN), fmax (viewport->origin.y, 0) };

  draw_cells (self, viewport, selection, scene);
  draw_names (self, viewport, corner.x, scene);
  draw_key (self, viewport, corner.x, scene);
  draw_cycles (self, viewport, corner, scene);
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
  const IcnPoint place = icn_viewport_from_page (viewport, point);
  const double column = floor ((place.x - NAMES_WIDTH) / self->cell_width);
  const double row = floor ((place.y - HEADER_HEIGHT) / ROW_HEIGHT);

  if (column < 0 || column >= self->n_cycles || row < 0 || row >= self->rows->len
      || point.x < MARGIN + NAMES_WIDTH * viewport->scale)
    return NULL;

  const IcnCell *cell =
      &g_array_index (self->rows, IcnTimelineRow, (guint) row).cells[(guint) column];
  switch (cell->kind)
    {
    case ICN_CELL_EMPTY:
      break;
    case ICN_CELL_QUEUED:
      return g_strdup (_ ("Waits behind other flits."));
    case ICN_CELL_EVENT:
      return icn_words_event (self->setup, &cell->event);
    case ICN_CELL_TRAVERSE:
      return g_strdup (_ ("Crosses the switch (ST)."));
    case ICN_CELL_LINK:
      return g_strdup (_ ("Crosses the link (LT)."));
    case ICN_CELL_ARRIVED:
      return g_strdup (_ ("Reaches its terminal."));
    }
  return NULL;
}
