/* What packets hold: lanes, connections through switches, and sources' queues. */
#include "figure/network/icn-draw.h"
#include "figure/network/icn-flit-position.h"
#include "figure/network/icn-passage.h"

static IcnPen
get_packet_pen (const IcnScaledLayout *scaled, guint64 serial)
{
  return (IcnPen){ .stroke = icn_ink_of_packet (ICN_INK_PACKET, serial),
                   .width =
                       (scaled->detail == ICN_DETAIL_CLOSE_UP ? 2.2 : 1.2) * scaled->line_width,
                   .target = { .kind = ICN_TARGET_FLIT, .id = serial } };
}

static void
draw_arrow (const IcnScaledLayout *scaled, guint32 lane, guint64 serial, IcnScene *scene)
{
  const guint32 channel = icn_lane_get_channel (scaled->layout->n_vcs, lane);
  const IcnPen pen = get_packet_pen (scaled, serial);
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, channel, &track))
    return;

  /* A line as far from its link as the marks are would look like a second link. */
  const double across = scaled->detail == ICN_DETAIL_CLOSE_UP ? icn_scaled_layout_get_vc_offset (
                            scaled, &track, icn_lane_get_vc (scaled->layout->n_vcs, lane))
                        : track.two_way ? pen.width / 2
                                        : 0;
  const double tip = icn_scaled_layout_get_arrow_tip (scaled, channel, &track);
  icn_track_draw (&track, icn_scaled_layout_find_lane_start (scaled, channel, across),
                  tip - 0.4 * scaled->slot, across, &pen, scene);
  icn_track_draw_arrowhead (&track, tip, across,
                            (scaled->detail == ICN_DETAIL_CLOSE_UP ? 0.62 : 0.45) * scaled->slot
                                + scaled->line_width,
                            pen.stroke, scene);
}

static void
draw_passage (const IcnScaledLayout *scaled, guint32 from_lane, guint32 to_lane, guint64 serial,
              IcnScene *scene)
{
  const guint n_vcs = scaled->layout->n_vcs;
  const IcnPen pen = get_packet_pen (scaled, serial);

  icn_passage_draw (scaled, icn_lane_get_channel (n_vcs, from_lane),
                    icn_lane_get_vc (n_vcs, from_lane), icn_lane_get_channel (n_vcs, to_lane),
                    icn_lane_get_vc (n_vcs, to_lane), &pen, scene);
}

void
icn_draw_connection (const IcnScaledLayout *scaled, guint32 from_lane, guint32 to_lane,
                     guint64 serial, IcnScene *scene)
{
  if (scaled->layout->port_gap == 0)
    return;
  draw_passage (scaled, from_lane, to_lane, serial, scene);
  draw_arrow (scaled, to_lane, serial, scene);
}

/* Draws a barrier at the start of a lane whose sender has received "off". */
static void
mark_off (const IcnScaledLayout *scaled, const IcnTrack *track, double across, IcnScene *scene)
{
  const IcnPoint point = icn_track_locate (track, track->rear + 0.75 * scaled->slot, across, NULL);

  icn_scene_add_badge (scene, point, (IcnPoint){ 0.62 * scaled->slot, 0.4 * scaled->slot }, 3,
                       ICN_OUTLINE (ICN_INK_PAPER, ICN_INK_ALERT, 1.2), _ ("off"),
                       ICN_BOLD (round (0.55 * scaled->slot), ICN_INK_ALERT));
}

static void
draw_held_lanes (const IcnScaledLayout *scaled, const IcnSim *sim, guint32 channel, IcnScene *scene)
{
  const IcnLayout *layout = scaled->layout;
  const gboolean buffered = channel < layout->network->n_inputs;
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, channel, &track))
    return;
  for (guint vc = 0; vc < layout->n_vcs; vc++)
    {
      const guint32 lane = icn_lane_of (layout->n_vcs, channel, vc);
      const IcnLane *buffer = icn_sim_get_lane (sim, lane);
      const double across = icn_scaled_layout_get_vc_offset (scaled, &track, vc);
      const double start = icn_scaled_layout_find_lane_start (scaled, channel, across);
      const double tip = icn_scaled_layout_get_arrow_tip (scaled, channel, &track);

      /* No packet holds a bus for longer than one flit. */
      if (buffered && buffer->target != ICN_NONE && !layout->network->shared_medium)
        draw_passage (scaled, lane, buffer->target, icn_sim_get_packet (sim, buffer->front)->serial,
                      scene);

      if (buffer->n_flits > layout->n_slots && scaled->detail == ICN_DETAIL_CLOSE_UP)
        {
          g_autofree char *more = g_strdup_printf ("+%u", buffer->n_flits - layout->n_slots);
          const IcnInk ink =
              icn_ink_of_packet (ICN_INK_PACKET, icn_sim_get_packet (sim, buffer->back)->serial);
          const IcnPoint point = icn_track_locate (&track, tip - 0.7 * scaled->slot, across, NULL);

          icn_track_draw (&track, start, tip - 1.4 * scaled->slot, across,
                          ICN_STROKE (ink, scaled->line_width), scene);
          icn_scene_add_badge (scene, point, (IcnPoint){ 0.7 * scaled->slot, 0.45 * scaled->slot },
                               3, ICN_FILL (ICN_INK_PAPER), more,
                               ICN_FONT (round (0.6 * scaled->slot), ICN_INK_TEXT));
        }
      else if (icn_sim_get_owner (sim, lane) != ICN_NONE)
        draw_arrow (scaled, lane, icn_sim_get_packet (sim, icn_sim_get_owner (sim, lane))->serial,
                    scene);
      if (icn_sim_is_stopped (sim, lane) && scaled->detail == ICN_DETAIL_CLOSE_UP)
        mark_off (scaled, &track, across, scene);
    }
}

/* Joins each queue to its node, and shows how many of its flits are not drawn. */
static void
draw_queues (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene)
{
  const IcnSimConfig *config = icn_sim_get_config (moment->sim);
  const GArray *places = icn_moment_get_places (moment);
  g_autofree guint *lengths = g_new0 (guint, config->network->n_terminals);
  g_autofree guint *n_placed = g_new0 (guint, config->network->n_terminals);

  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);
      const guint32 terminal = icn_flit_position_find_queue (config, place);

      if (terminal == ICN_NONE)
        continue;
      n_placed[terminal]++;
      lengths[terminal] += place->kind != ICN_PLACE_SOURCE;
    }
  for (guint32 t = 0; t < config->network->n_terminals; t++)
    {
      const guint32 node = icn_layout_get_source_node (scaled->layout, t);
      const guint64 length = icn_scaled_layout_shows_node (scaled, node)
                                 ? lengths[t] + icn_sim_count_unsent_flits (moment->sim, t)
                                 : 0;

      if (length == 0)
        continue;

      const guint n_shown = MIN (n_placed[t], ICN_SHOWN_QUEUE_FLITS);
      const IcnPoint first = icn_flit_position_locate_in_queue (scaled, t, 0).point;
      const IcnPoint centre = icn_scaled_layout_locate (scaled, node);
      if (n_shown > 0)
        icn_scene_add_segment (
            scene,
            icn_point_move (centre, icn_point_direction (centre, first),
                            scaled->node_radius * (scaled->layout->squared ? 1.3 : 1)),
            first, ICN_STROKE (ICN_INK_NODE_EDGE, scaled->line_width));
      if (length > n_shown)
        {
          g_autofree char *more =
              length < 1000 ? g_strdup_printf ("+%u", (guint) length - n_shown) : g_strdup ("+…");

          icn_scene_add_text (
              scene, icn_flit_position_locate_in_queue (scaled, t, n_shown + 0.4).point, more,
              ICN_FONT (fmax (round (0.55 * scaled->slot), 8), ICN_INK_DIM_TEXT));
        }
    }
}

void
icn_draw_lanes (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene)
{
  for (guint i = 0; i < scaled->channels->len; i++)
    draw_held_lanes (scaled, moment->sim, g_array_index (scaled->channels, guint32, i), scene);
  if (scaled->detail != ICN_DETAIL_CLOSE_UP)
    return;
  draw_queues (scaled, moment, scene);
  icn_draw_stores (scaled, moment, scene);
}
