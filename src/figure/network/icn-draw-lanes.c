/* What packets hold: lanes, connections through switches, and sources' queues. */
#include "figure/network/icn-draw.h"
#include "figure/network/icn-passage.h"
#include "figure/network/icn-spots.h"

static IcnPen
get_packet_pen (const IcnSheet *sheet, guint64 serial)
{
  return (IcnPen){ .stroke = icn_ink_of_packet (ICN_INK_PACKET, serial),
                   .width = (sheet->detail == ICN_DETAIL_CLOSE_UP ? 2.2 : 1.2) * sheet->line_width,
                   .target = { .kind = ICN_TARGET_FLIT, .id = serial } };
}

static void
draw_arrow (const IcnSheet *sheet, guint32 lane, guint64 serial, IcnScene *scene)
{
  const guint32 channel = icn_lane_get_channel (sheet->layout->n_vcs, lane);
  const IcnPen pen = get_packet_pen (sheet, serial);
  IcnPoint direction;
  IcnTrack track;

  if (!icn_sheet_get_track (sheet, channel, &track))
    return;

  /* A line as far from its link as the marks are would pass for a second link. */
  const double across =
      sheet->detail == ICN_DETAIL_CLOSE_UP
          ? icn_sheet_get_vc_offset (sheet, &track, icn_lane_get_vc (sheet->layout->n_vcs, lane))
      : track.two_way ? pen.width / 2
                      : 0;
  const double tip = icn_sheet_get_arrow_tip (sheet, channel, &track);
  const IcnPoint point = icn_track_locate (&track, tip, across, &direction);
  icn_track_draw (&track, icn_sheet_find_lane_start (sheet, channel, across),
                  tip - 0.4 * sheet->slot, across, &pen, scene);
  icn_scene_add_arrowhead (scene, point, direction,
                           (sheet->detail == ICN_DETAIL_CLOSE_UP ? 0.62 : 0.45) * sheet->slot
                               + sheet->line_width,
                           pen.stroke);
}

static void
draw_passage (const IcnSheet *sheet, guint32 from_lane, guint32 to_lane, guint64 serial,
              IcnScene *scene)
{
  const guint n_vcs = sheet->layout->n_vcs;
  const IcnPen pen = get_packet_pen (sheet, serial);

  icn_passage_draw (sheet, icn_lane_get_channel (n_vcs, from_lane),
                    icn_lane_get_vc (n_vcs, from_lane), icn_lane_get_channel (n_vcs, to_lane),
                    icn_lane_get_vc (n_vcs, to_lane), &pen, scene);
}

void
icn_draw_connection (const IcnSheet *sheet, guint32 from_lane, guint32 to_lane, guint64 serial,
                     IcnScene *scene)
{
  if (sheet->layout->port_gap == 0)
    return;
  draw_passage (sheet, from_lane, to_lane, serial, scene);
  draw_arrow (sheet, to_lane, serial, scene);
}

/* A barrier at the start of a lane whose sender has heard "off". */
static void
mark_off (const IcnSheet *sheet, const IcnTrack *track, double across, IcnScene *scene)
{
  const IcnPoint point = icn_track_locate (track, track->rear + 0.75 * sheet->slot, across, NULL);

  icn_scene_add_box (scene, icn_box_around (point, 0.62 * sheet->slot, 0.4 * sheet->slot), 3,
                     &(IcnPen){ .fill = ICN_INK_PAPER, .stroke = ICN_INK_ALERT, .width = 1.2 });
  icn_scene_add_text (
      scene, point, _ ("off"),
      &(IcnFont){ .size = round (0.55 * sheet->slot), .ink = ICN_INK_ALERT, .bold = TRUE });
}

static void
draw_held_lanes (const IcnSheet *sheet, const IcnSim *sim, guint32 channel, IcnScene *scene)
{
  const IcnLayout *layout = sheet->layout;
  const gboolean buffered = channel < layout->network->n_inputs;
  IcnTrack track;

  if (channel == ICN_NONE || !icn_sheet_get_track (sheet, channel, &track))
    return;
  for (guint vc = 0; vc < layout->n_vcs; vc++)
    {
      const guint32 lane = icn_lane_of (layout->n_vcs, channel, vc);
      const IcnLane *buffer = icn_sim_get_lane (sim, lane);
      const double across = icn_sheet_get_vc_offset (sheet, &track, vc);
      const double start = icn_sheet_find_lane_start (sheet, channel, across);
      const double tip = icn_sheet_get_arrow_tip (sheet, channel, &track);

      /* Nobody holds a bus for longer than one flit. */
      if (buffered && buffer->target != ICN_NONE && !layout->network->shared_medium)
        draw_passage (sheet, lane, buffer->target, icn_sim_get_packet (sim, buffer->front)->serial,
                      scene);

      if (buffer->n_flits > layout->n_slots && sheet->detail == ICN_DETAIL_CLOSE_UP)
        {
          g_autofree char *more = g_strdup_printf ("+%u", buffer->n_flits - layout->n_slots);
          const IcnPoint point = icn_track_locate (&track, tip - 0.7 * sheet->slot, across, NULL);

          icn_track_draw (
              &track, start, tip - 1.4 * sheet->slot, across,
              &(IcnPen){ .stroke = icn_ink_of_packet (
                             ICN_INK_PACKET, icn_sim_get_packet (sim, buffer->back)->serial),
                         .width = sheet->line_width },
              scene);
          icn_scene_add_box (scene, icn_box_around (point, 0.7 * sheet->slot, 0.45 * sheet->slot),
                             3, &(IcnPen){ .fill = ICN_INK_PAPER });
          icn_scene_add_text (scene, point, more,
                              &(IcnFont){ .size = round (0.6 * sheet->slot), .ink = ICN_INK_TEXT });
        }
      else if (icn_sim_get_owner (sim, lane) != ICN_NONE)
        draw_arrow (sheet, lane, icn_sim_get_packet (sim, icn_sim_get_owner (sim, lane))->serial,
                    scene);
      if (icn_sim_is_stopped (sim, lane) && sheet->detail == ICN_DETAIL_CLOSE_UP)
        mark_off (sheet, &track, across, scene);
    }
}

/* Joins each queue to its node, and says how much of it is out of sight. */
static void
draw_queues (const IcnSheet *sheet, IcnMoment *moment, IcnScene *scene)
{
  const IcnSimConfig *config = icn_sim_get_config (moment->sim);
  const GArray *places = icn_moment_get_places (moment);
  g_autofree guint *lengths = g_new0 (guint, config->network->n_terminals);
  g_autofree guint *n_placed = g_new0 (guint, config->network->n_terminals);

  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);
      const guint32 terminal = icn_spots_find_queue (config, place);

      if (terminal == ICN_NONE)
        continue;
      n_placed[terminal]++;
      lengths[terminal] += place->kind != ICN_PLACE_SOURCE;
    }
  for (guint32 t = 0; t < config->network->n_terminals; t++)
    {
      const guint32 node = icn_layout_get_source_node (sheet->layout, t);
      const guint64 length = icn_sheet_shows_node (sheet, node)
                                 ? lengths[t] + icn_sim_count_unsent_flits (moment->sim, t)
                                 : 0;

      if (length == 0)
        continue;

      const guint n_shown = MIN (n_placed[t], ICN_SHOWN_QUEUE_FLITS);
      const IcnPoint first = icn_spots_locate_in_queue (sheet, t, 0).point;
      const IcnPoint centre = icn_box_centre (icn_sheet_get_node_box (sheet, node));
      if (n_shown > 0)
        icn_scene_add_segment (
            scene,
            icn_point_move (centre, icn_point_direction (centre, first),
                            sheet->node_radius * (sheet->layout->squared ? 1.3 : 1)),
            first, &(IcnPen){ .stroke = ICN_INK_NODE_EDGE, .width = sheet->line_width });
      if (length > n_shown)
        {
          g_autofree char *more =
              length < 1000 ? g_strdup_printf ("+%u", (guint) length - n_shown) : g_strdup ("+…");

          icn_scene_add_text (
              scene, icn_spots_locate_in_queue (sheet, t, n_shown + 0.4).point, more,
              &(IcnFont){ .size = fmax (round (0.55 * sheet->slot), 8), .ink = ICN_INK_DIM_TEXT });
        }
    }
}

void
icn_draw_lanes (const IcnSheet *sheet, IcnMoment *moment, IcnScene *scene)
{
  for (guint i = 0; i < sheet->wires->len; i++)
    {
      const IcnWire *wire =
          &sheet->layout->wires[g_array_index (sheet->wires, IcnShownWire, i).wire];

      draw_held_lanes (sheet, moment->sim, wire->forward, scene);
      draw_held_lanes (sheet, moment->sim, wire->backward, scene);
    }
  if (sheet->detail != ICN_DETAIL_CLOSE_UP)
    return;
  draw_queues (sheet, moment, scene);
  icn_draw_stores (sheet, moment, scene);
}
