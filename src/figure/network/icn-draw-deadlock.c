/* A deadlock on the network: a band along its circle of lanes, and a sign inside it. */
#include "engine/sim/icn-journey.h"
#include "figure/network/icn-draw.h"

#define LEAST_SIGN_PIXELS 36
#define MAX_SIGN_PIXELS 64
#define SIGN_SEGMENTS 40

/* Returns the radius of the largest empty circle about @centre. */
static double
measure_room (const IcnScaledLayout *scaled, IcnPoint centre)
{
  double room = MAX_SIGN_PIXELS * 4;

  for (guint i = 0; i < scaled->wires->len; i++)
    {
      const IcnShownWire *wire = &g_array_index (scaled->wires, IcnShownWire, i);
      const IcnPoint *points = &g_array_index (scaled->points, IcnPoint, wire->first_point);

      for (guint k = 1; k < wire->n_points; k++)
        room = fmin (room, icn_point_distance_to_segment (centre, points[k - 1], points[k]));
    }
  return room
         - scaled->slot
               * (scaled->detail == ICN_DETAIL_CLOSE_UP ? scaled->layout->n_vcs + 0.9 : 1.6);
}

/* @sense is 1 for a circle that runs clockwise, and −1 for the other way. */
static void
draw_sign (IcnPoint centre, double radius, double sense, guint32 cycle, IcnScene *scene)
{
  g_autofree char *since = g_strdup_printf (_ ("since cycle %u"), cycle);
  IcnFont title = { .size = round (radius * 0.27), .ink = ICN_INK_ALERT, .bold = TRUE };
  IcnFont detail = { .size = fmax (round (radius * 0.19), 9), .ink = ICN_INK_ALERT };
  IcnPoint points[SIGN_SEGMENTS + 1];

  for (guint i = 0; i <= SIGN_SEGMENTS; i++)
    points[i] = icn_point_move (
        centre, icn_point_at_angle (G_PI / 5 + sense * (0.25 + 5.6 * i / SIGN_SEGMENTS)), radius);
  icn_scene_add_line (scene, points, SIGN_SEGMENTS,
                      &(IcnPen){ .stroke = ICN_INK_ALERT, .width = 2, .dashed = TRUE });

  const IcnPoint way = icn_point_direction (points[SIGN_SEGMENTS - 1], points[SIGN_SEGMENTS]);
  icn_scene_add_arrowhead (scene, icn_point_move (points[SIGN_SEGMENTS], way, 4), way,
                           radius * 0.24, ICN_INK_ALERT);
  title.size *= fmin (1, 1.7 * radius / icn_text_measure_width (_ ("Deadlock"), &title));
  detail.size *= fmin (1, 1.7 * radius / icn_text_measure_width (since, &detail));
  icn_scene_add_text (scene, (IcnPoint){ centre.x, centre.y - 0.13 * radius }, _ ("Deadlock"),
                      &title);
  icn_scene_add_text (scene, (IcnPoint){ centre.x, centre.y + 0.2 * radius }, since, &detail);
}

void
icn_draw_deadlock (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene)
{
  const IcnDeadlock *deadlock = icn_moment_get_deadlock (moment);
  const IcnLayout *layout = scaled->layout;
  const gboolean close_up = scaled->detail == ICN_DETAIL_CLOSE_UP;

  if (deadlock == NULL)
    return;

  g_autoptr (GArray) lanes = icn_journey_list_circle (moment->sim, deadlock);
  IcnPoint centre = { 0, 0 };
  double twice_area = 0;
  for (guint i = 0; i < lanes->len; i++)
    {
      const guint32 lane = g_array_index (lanes, guint32, i);
      const guint32 channel = icn_lane_get_channel (layout->n_vcs, lane);
      const IcnPoint from =
          icn_scaled_layout_locate (scaled, layout->network->channels[channel].from);
      const IcnPoint to = icn_scaled_layout_locate (scaled, layout->network->channels[channel].to);
      const IcnPen line = { .stroke = ICN_INK_ALERT, .width = fmax (1.5 * scaled->line_width, 2) };
      IcnTrack track;

      if (icn_scaled_layout_get_track (scaled, channel, &track))
        icn_track_draw (
            &track, 0, track.length,
            icn_scaled_layout_get_vc_offset (scaled, &track, icn_lane_get_vc (layout->n_vcs, lane)),
            ICN_STROKE (ICN_INK_ALERT_WASH, (close_up ? 1.24 : 1.5) * scaled->slot), scene);
      if (!close_up)
        icn_scaled_layout_draw_channel (scaled, channel, &line, scene);
      centre = icn_point_move (centre, to, 1.0 / lanes->len);
      twice_area += from.x * to.y - to.x * from.y;
    }

  const double radius = fmin (measure_room (scaled, centre), MAX_SIGN_PIXELS);
  if (radius >= LEAST_SIGN_PIXELS && scaled->detail != ICN_DETAIL_OVERVIEW
      && fabs (twice_area) > radius * radius)
    draw_sign (centre, radius, twice_area > 0 ? 1 : -1, moment->deadlock_cycle, scene);
}
