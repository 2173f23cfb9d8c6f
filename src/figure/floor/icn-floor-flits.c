/* The moving layer of the Floor view. A flit is at its router, or on its way along a cable. */

#include "figure/floor/icn-floor-view.h"
#include "figure/views/icn-flit-shape.h"

#define LEAST_PITCH 10
#define MAX_FLIT_PIXELS 18
#define MAX_MARKED_FLITS 1500 /* beyond these, marks are as small as can be seen */
#define LEAST_FLIT_PIXELS 4

gboolean
icn_floor_shows_flits (const IcnScaledFloor *scaled)
{
  return scaled->pitch >= LEAST_PITCH;
}

static guint32
get_channel (const IcnSimConfig *config, const IcnPlace *place)
{
  return icn_lane_get_channel (config->routing->n_vcs, place->lane);
}

/* Returns the fraction of its channel that a flit has crossed. */
static double
measure_progress (const IcnSimConfig *config, const IcnPlace *place)
{
  const guint delay = icn_router_model_get_flit_delay (&config->router, config->network,
                                                       get_channel (config, place));

  return place->kind == ICN_PLACE_LINK && delay > 0 ? (double) place->rank / delay : 1;
}

static IcnPoint
locate (const IcnScaledFloor *scaled, guint32 channel, double progress, IcnPoint *direction)
{
  const IcnChannel *ends = &scaled->placement->network->channels[channel];
  IcnPoint points[ICN_FLOOR_ROUTE_POINTS];
  double left = 0;

  if (ends->link == ICN_NONE)
    return icn_scaled_floor_locate_router (scaled, ends->to != ICN_NONE ? ends->to : ends->from);

  const guint n_points = icn_scaled_floor_trace (scaled, channel, points);

  for (guint i = 1; i < n_points; i++)
    left += progress * icn_point_distance (points[i - 1], points[i]);
  for (guint i = 1; i < n_points; i++)
    {
      const double length = icn_point_distance (points[i - 1], points[i]);

      *direction = icn_point_direction (points[i - 1], points[i]);
      if (left < length)
        return icn_point_move (points[i - 1], *direction, left);
      left -= length;
    }
  return points[n_points - 1];
}

void
icn_floor_draw_flits (const IcnScaledFloor *scaled, IcnMoment *moment,
                      const IcnHighlights *highlights, const IcnGlide *glide, IcnScene *scene)
{
  icn_floor_draw_faults (scaled, icn_sim_get_routing (moment->sim), scene);
  if (!icn_floor_shows_flits (scaled))
    return;

  const IcnSimConfig *config = icn_sim_get_config (moment->sim);
  const GArray *places = glide != NULL ? glide->later : icn_moment_get_places (moment);
  const double size = places->len > MAX_MARKED_FLITS
                          ? LEAST_FLIT_PIXELS
                          : CLAMP (scaled->pitch / 6, LEAST_FLIT_PIXELS, MAX_FLIT_PIXELS);
  g_autoptr (GHashTable) earlier = icn_places_new_flit_set ();

  for (guint i = 0; glide != NULL && i < glide->earlier->len; i++)
    g_hash_table_add (earlier, &g_array_index (glide->earlier, IcnPlace, i));
  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);
      const IcnPlace *before = g_hash_table_lookup (earlier, place);
      const guint32 channel = get_channel (config, place);
      const gboolean selected =
          icn_target_is_flit (highlights->selection, place->serial, place->flit);
      double progress = measure_progress (config, place);
      IcnPoint direction = { 1, 0 };

      /* Only the front flit of a queue is drawn. */
      if (place->kind != ICN_PLACE_LINK && place->rank > 0 && !selected
          && (before == NULL || (before->lane == place->lane && before->kind == place->kind)))
        continue;
      if (glide != NULL && before != NULL)
        progress =
            glide->phase * progress
            + (1 - glide->phase)
                  * (get_channel (config, before) == channel ? measure_progress (config, before)
                                                             : 0);

      const IcnPoint point = locate (scaled, channel, progress, &direction);

      if (!icn_box_contains (scaled->floor_area, point))
        continue;
      icn_flit_shape_draw (place, point, direction, size, scene);
      if (selected)
        icn_flit_shape_draw_selection (point, size, scene);
    }
}
