/* What hybrid and circuit switching add to the Network view: absorbing turns, the nodes' stores,
 * and acknowledgements on their way back. */

#include "engine/sim/icn-journey.h"
#include "figure/network/icn-draw.h"
#include "figure/network/icn-flit-position.h"
#include "figure/views/icn-flit-shape.h"

#define TURN_POINTS 10
#define LEAST_TURN_RADIUS 9

static void
draw_turn (const IcnScaledLayout *scaled, const IcnTrack *in, const IcnTrack *out, IcnScene *scene)
{
  const double inset = 0.2 * scaled->node_radius;
  IcnPoint points[TURN_POINTS];
  IcnPoint leaving;
  IcnPoint arriving;
  const IcnPoint from = icn_track_locate (in, in->length, 0, &leaving);
  const IcnPoint to = icn_track_locate (out, 0, 0, &arriving);
  const double side = icn_point_dot (icn_point_right (leaving), arriving) < -0.1 ? -1 : 1;

  /* The arrow follows the inside of the corner, away from the router's name. */
  const IcnPoint start = icn_point_move (from, icn_point_right (leaving), side * 2 * inset);
  const IcnPoint end = icn_point_move (to, icn_point_right (arriving), side * 2 * inset);

  icn_point_trace_curve (start, leaving, icn_point_move (end, arriving, -inset), arriving,
                         0.3 * icn_point_distance (start, end), points, TURN_POINTS);
  icn_scene_add_line (scene, points, TURN_POINTS,
                      ICN_STROKE (ICN_INK_STORE, fmax (scaled->line_width, 1.6)));
  icn_scene_add_arrowhead (scene, end, arriving, CLAMP (1.5 * inset, 4, 9), ICN_INK_STORE);
}

void
icn_draw_absorbing_turns (const IcnScaledLayout *scaled, const IcnRouting *routing, IcnScene *scene)
{
  for (guint32 channel = 0; routing->absorbing != NULL && scaled->node_radius >= LEAST_TURN_RADIUS
                            && channel < routing->network->n_inputs;
       channel++)
    {
      const guint32 *heads = NULL;
      IcnTrack in;
      IcnTrack out;

      for (guint i = icn_digraph_get_heads (routing->absorbing, channel, &heads); i-- > 0;)
        if (icn_scaled_layout_get_track (scaled, channel, &in)
            && icn_scaled_layout_get_track (scaled, heads[i], &out))
          draw_turn (scaled, &in, &out, scene);
    }
}

void
icn_draw_stores (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene)
{
  if (icn_sim_get_store_tally (moment->sim)->n_absorbed == 0)
    return;
  for (guint32 t = 0; t < scaled->layout->network->n_terminals; t++)
    {
      const guint32 node = icn_layout_get_source_node (scaled->layout, t);
      const guint n_flits = icn_sim_count_stored_flits (moment->sim, t);

      if (n_flits == 0 || !icn_scaled_layout_shows_node (scaled, node))
        continue;

      const IcnFlitPosition first = icn_flit_position_locate_in_store (scaled, t, 0);
      const IcnPoint last =
          icn_flit_position_locate_in_store (scaled, t, ICN_SHOWN_QUEUE_FLITS - 1).point;
      const IcnPoint back = icn_point_move (first.point, first.direction, 0.6 * scaled->slot);
      const IcnPoint end = icn_point_move (last, first.direction, -0.6 * scaled->slot);
      const IcnPoint side = icn_point_right (first.direction);
      const double half = 0.62 * scaled->slot;
      const IcnPoint corners[] = { icn_point_move (back, side, half),
                                   icn_point_move (end, side, half),
                                   icn_point_move (end, side, -half),
                                   icn_point_move (back, side, -half) };
      const IcnFont font = { .size = fmax (round (0.55 * scaled->slot), 8), .ink = ICN_INK_STORE };
      g_autofree char *name = n_flits > ICN_SHOWN_QUEUE_FLITS
                                  ? g_strdup_printf (_ ("store: %u"), n_flits)
                                  : g_strdup (_ ("store"));
      const IcnPoint middle = icn_point_mix (back, end, 0.5);
      const IcnPoint away = icn_point_direction (icn_scaled_layout_locate (scaled, node), middle);
      const double outwards = icn_point_dot (side, away) < 0 ? -1 : 1;
      const double distance =
          half + 0.7 * font.size + fabs (side.x) * 0.4 * icn_text_measure_width (name, &font);

      icn_scene_add_polygon (scene, corners, G_N_ELEMENTS (corners),
                             ICN_OUTLINE (ICN_INK_STORE_WASH, ICN_INK_STORE, 1.2));
      icn_scene_add_text (scene, icn_point_move (middle, side, outwards * distance), name, &font);
    }
}

/* @cycles_left is how long the acknowledgement still takes to reach the source. */
static void
draw_acknowledgement (const IcnScaledLayout *scaled, const IcnSim *sim, guint32 slot,
                      double cycles_left, IcnScene *scene)
{
  const IcnSimConfig *config = icn_sim_get_config (sim);
  g_autoptr (IcnJourney) journey = icn_journey_new (sim, slot);
  const guint64 serial = journey->packet.serial;

  for (guint i = 0; i < journey->steps->len; i++)
    {
      const guint32 lane = g_array_index (journey->steps, IcnJourneyStep, i).lane;
      const guint32 channel = icn_lane_get_channel (scaled->layout->n_vcs, lane);
      const double delay =
          icn_router_model_get_flit_delay (&config->router, config->network, channel);
      IcnTrack track;

      if (cycles_left > delay || delay == 0)
        {
          cycles_left -= delay;
          continue;
        }
      if (!icn_scaled_layout_get_track (scaled, channel, &track))
        return;

      const double size = fmax (round (0.55 * scaled->slot), 8);
      const double half = icn_text_measure_width (_ ("ack"), ICN_BOLD (size, ICN_INK_TEXT)) / 2 + 4;
      const IcnPoint point =
          icn_track_locate (&track, fmax (track.length * cycles_left / delay - half, 0),
                            icn_scaled_layout_get_vc_offset (
                                scaled, &track, icn_lane_get_vc (scaled->layout->n_vcs, lane)),
                            NULL);

      icn_flit_shape_draw_badge (serial, 0, point, (IcnPoint){ half, 0.8 * size }, size, _ ("ack"),
                                 size, scene);
      return;
    }
}

void
icn_draw_acknowledgements (const IcnScaledLayout *scaled, IcnMoment *moment, const IcnGlide *glide,
                           IcnScene *scene)
{
  const double now =
      icn_sim_get_cycle (moment->sim)
      + (glide == NULL ? 0 : glide->phase - (glide->later == icn_moment_get_places (moment)));

  if (moment->setup->config.router.switching != ICN_SWITCHING_CIRCUIT)
    return;
  for (guint32 slot = 0; slot < icn_sim_count_packet_slots (moment->sim); slot++)
    {
      const IcnPacket *packet = icn_sim_get_packet (moment->sim, slot);

      if (packet->status == ICN_PACKET_TRAVELLING && packet->ack_cycle != ICN_NONE
          && packet->ack_cycle > now)
        draw_acknowledgement (scaled, moment->sim, slot, packet->ack_cycle - now, scene);
    }
}
