#include "figure/timeline/icn-timeline.h"

#include "figure/scene/icn-paragraph.h"
#include "figure/words/icn-words.h"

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
      icn_text_measure_width (label, &(IcnFont){ .size = ICN_TIMELINE_FONT_SIZE, .bold = TRUE });

  return CLAMP (setup->config.router.timing == ICN_TIMING_IDEAL
                    ? 2 * width + 22
                    : width + (setup->config.router.speculative ? 56 : 30),
                48, 170);
}

static const char *
name_stall (IcnEventKind kind)
{
  /* Translators: these fill small cells of the Timeline, and say what a flit waits for. */
  if (kind == ICN_EVENT_VC_HELD || kind == ICN_EVENT_LOST_VC)
    return C_ ("stall", "VC");
  if (kind == ICN_EVENT_HELD_BACK)
    return C_ ("stall", "limit");
  if (kind == ICN_EVENT_NO_ROOM || kind == ICN_EVENT_POOL_FULL)
    return C_ ("stall", "room");
  if (kind == ICN_EVENT_AWAIT_ACK)
    return C_ ("stall", "ack");
  if (kind == ICN_EVENT_DISCARD)
    return C_ ("stall", "no way");
  if (kind == ICN_EVENT_DROPPED)
    return C_ ("stall", "drop");
  if (kind == ICN_EVENT_NO_BUBBLE)
    return C_ ("stall", "bubble");
  if (kind == ICN_EVENT_STOPPED)
    return C_ ("stall", "off");
  if (kind == ICN_EVENT_STORE)
    return C_ ("stall", "tail");
  return kind == ICN_EVENT_NO_CREDIT || kind == ICN_EVENT_SOURCE_FULL ? C_ ("stall", "credit")
                                                                      : C_ ("stall", "switch");
}

static gboolean
is_wait (const IcnCell *cell)
{
  return cell->kind == ICN_CELL_LOST
         || (cell->kind == ICN_CELL_EVENT && cell->event.kind >= ICN_EVENT_STORE);
}

static char *
label_cell (const IcnSetup *setup, const IcnCell *cell)
{
  const IcnEvent *event = &cell->event;
  const guint n_vcs = setup->routing->n_vcs;
  const gboolean ideal = setup->config.router.timing == ICN_TIMING_IDEAL;

  if (cell->kind == ICN_CELL_LOST)
    return g_strdup (C_ ("timeline", "lost"));
  if (is_wait (cell))
    return g_strdup (name_stall (event->kind));
  if (cell->kind == ICN_CELL_LINK)
    return g_strdup ("LT");
  if (cell->kind == ICN_CELL_ARRIVED)
    return g_strdup (C_ ("timeline", "done"));
  if (event->kind == ICN_EVENT_INJECT)
    return g_strdup (C_ ("timeline", "send"));

  g_autofree char *router = icn_words_router (
      setup, setup->network->channels[icn_lane_get_channel (n_vcs, event->lane)].to);
  if (ideal && event->absorbed)
    return g_strdup (C_ ("timeline", "store"));
  if (ideal && event->kind == ICN_EVENT_SWITCH)
    {
      const IcnChannel *next =
          &setup->network->channels[icn_lane_get_channel (n_vcs, event->target)];
      g_autofree char *end = next->to != ICN_NONE ? icn_words_router (setup, next->to)
                                                  : icn_words_terminal (setup, next->terminal);

      return g_strconcat (router, "→", end, NULL);
    }
  if (cell->kind == ICN_CELL_TRAVERSE)
    return g_strconcat ("ST ", router, NULL);
  if (event->speculated)
    return g_strconcat ("VA+SA ", router, NULL);
  return g_strconcat (event->kind == ICN_EVENT_ROUTE      ? "RC "
                      : event->kind == ICN_EVENT_ALLOCATE ? "VA "
                                                          : "SA ",
                      router, NULL);
}

void
icn_timeline_cell_draw (const IcnTimeline *self, const IcnTimelineRow *row, const IcnCell *cell,
                        IcnBox box, double scale, IcnScene *scene)
{
  const IcnTarget target = { ICN_TARGET_FLIT, row->flit, row->packet.serial };
  const gboolean moves = cell->kind == ICN_CELL_ARRIVED
                         || (cell->kind == ICN_CELL_EVENT && cell->event.kind == ICN_EVENT_SWITCH);
  IcnPen pen = { .fill = icn_ink_of_packet (moves ? ICN_INK_PACKET : ICN_INK_PACKET_WASH,
                                            row->packet.serial),
                 .target = target };
  IcnFont font = { .size = ICN_TIMELINE_FONT_SIZE * scale,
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
      pen = (IcnPen){ ICN_INK_PAPER, font.ink, scale, .dashed = TRUE, .target = target };
    }

  g_autofree char *text = label_cell (self->setup, cell);
  /* A translucent fill would mix with the shade of the current cycle. */
  if (!moves && !is_wait (cell) && cell == &row->cells[self->n_cycles - 1])
    icn_scene_add_box (scene, icn_box_grow (box, -2 * scale), 4 * scale, ICN_FILL (ICN_INK_PAPER));
  icn_scene_add_box (scene, icn_box_grow (box, -2 * scale),
                     (cell->kind == ICN_CELL_ARRIVED ? 11 : 4) * scale, &pen);
  icn_scene_add_fitted_text (scene, icn_box_centre (box), text, &font,
                             box.right - box.left - 8 * scale);
}

char *
icn_timeline_cell_explain (const IcnSetup *setup, const IcnCell *cell)
{
  static const char *const sentences[] = {
    [ICN_CELL_QUEUED] = N_ ("Waits behind other flits."),
    [ICN_CELL_TRAVERSE] = N_ ("Crosses the switch (ST)."),
    [ICN_CELL_LINK] = N_ ("Crosses the link (LT)."),
    [ICN_CELL_ARRIVED] = N_ ("Reaches its terminal."),
    [ICN_CELL_LOST] = N_ ("Is taken out of the network."),
  };

  if (cell->kind == ICN_CELL_EVENT)
    return icn_words_event (setup, &cell->event);
  return cell->kind != ICN_CELL_EMPTY ? g_strdup (_ (sentences[cell->kind])) : NULL;
}
