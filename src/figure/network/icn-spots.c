#include "figure/network/icn-spots.h"

#include "figure/layout/icn-layout-private.h"
#include "figure/network/icn-passage.h"

#define TURNING_PHASE 0.25
#define LEAST_MARK_PIXELS 3

static IcnPoint
get_node_centre (const IcnSheet *sheet, guint32 node)
{
  return icn_viewport_to_page (&sheet->viewport, sheet->layout->nodes[node].centre);
}

/* On a flat grid, queues lie in rows off the corners of their routers. A torus's loops pass
 * to the north and the west, which leaves the south-east. */
static IcnPoint
find_corner (const IcnSheet *sheet, guint32 node)
{
  if (icn_layout_has_flat_loops (sheet->layout))
    return (IcnPoint){ 1, 1 };

  const IcnPoint way = icn_point_at_angle (sheet->layout->nodes[node].free_angle);
  const gboolean west = fabs (way.x) > 1e-3 ? way.x < 0
                                            : sheet->layout->nodes[node].centre.x
                                                  < icn_box_centre (sheet->layout->bounds).x;

  /* A single row has its names to the south. */
  const gboolean north = way.y < -1e-3 || sheet->layout->bounds.top == sheet->layout->bounds.bottom;

  return (IcnPoint){ west ? -1 : 1, north ? -1 : 1 };
}

IcnSpot
icn_spots_locate_in_queue (const IcnSheet *sheet, guint32 terminal, double rank)
{
  const guint32 node = icn_layout_get_source_node (sheet->layout, terminal);
  const gboolean in_row = sheet->layout->squared && sheet->detail == ICN_DETAIL_CLOSE_UP;
  const IcnPoint corner = find_corner (sheet, node);
  const guint setback =
      sheet->detail == ICN_DETAIL_CLOSE_UP ? sheet->layout->nodes[node].queue.setback : 0;
  IcnPoint away = icn_point_at_angle (sheet->layout->nodes[node].queue.angle);
  IcnPoint first =
      icn_point_move (get_node_centre (sheet, node), away,
                      sheet->node_radius + (ICN_QUEUE_GAP_SLOTS + setback) * sheet->slot);

  if (sheet->layout->squared)
    {
      first = icn_point_move (get_node_centre (sheet, node), corner,
                              sheet->node_radius + (in_row ? 0.8 : 0.4) * sheet->slot);
      away = (IcnPoint){ corner.x, 0 };
    }

  const guint n_shown = sheet->detail == ICN_DETAIL_CLOSE_UP ? ICN_SHOWN_QUEUE_FLITS : 2;
  return (IcnSpot){ .point = icn_point_move (first, away, fmin (rank, n_shown + 0.4) * sheet->slot),
                    .direction = { -away.x, -away.y },
                    .size = rank < n_shown,
                    .channel = ICN_NONE };
}

IcnSpot
icn_spots_locate_in_store (const IcnSheet *sheet, guint32 terminal, double rank)
{
  const guint32 node = icn_layout_get_source_node (sheet->layout, terminal);
  const IcnPoint centre = get_node_centre (sheet, node);
  const IcnSpur spur = sheet->layout->nodes[node].exit;
  IcnSpot spot = icn_spots_locate_in_queue (sheet, terminal, rank);

  if (sheet->layout->squared)
    {
      spot.point.y = 2 * centre.y - spot.point.y;
      return spot;
    }

  const IcnPoint away = icn_point_at_angle (spur.angle);

  spot.point = icn_point_move (
      centre, away,
      sheet->node_radius + (0.9 + spur.setback + fmin (rank, ICN_SHOWN_QUEUE_FLITS)) * sheet->slot);
  spot.direction = (IcnPoint){ -away.x, -away.y };
  return spot;
}

static IcnSpot
locate_on_track (const IcnTrack *track, guint32 channel, double along, double across)
{
  IcnSpot spot = { .size = 1, .channel = channel, .along = along, .across = across };

  spot.point = icn_track_locate (track, along, across, &spot.direction);
  return spot;
}

IcnSpot
icn_spots_locate_sink (const IcnSheet *sheet, guint32 destination)
{
  const guint32 channel = sheet->layout->network->terminals[destination].ejection;
  IcnTrack track;

  if (!icn_sheet_get_track (sheet, channel, &track))
    return (IcnSpot){ .point = get_node_centre (
                          sheet, icn_layout_get_sink_node (sheet->layout, destination)),
                      .direction = { 1, 0 },
                      .channel = ICN_NONE };

  IcnSpot spot = locate_on_track (&track, channel, track.length + sheet->node_radius,
                                  icn_sheet_get_channel_offset (sheet, &track));
  spot.size = 0;
  return spot;
}

guint32
icn_spots_find_queue (const IcnSimConfig *config, const IcnPlace *place)
{
  const IcnChannel *channel =
      &config->network->channels[icn_lane_get_channel (config->routing->n_vcs, place->lane)];

  return !place->stored && channel->from == ICN_NONE
                 && (config->network->direct || place->kind == ICN_PLACE_SOURCE)
             ? channel->terminal
             : ICN_NONE;
}

/* In a direct network a flit on its way to the terminal leaves by the corner opposite the queue. */
static IcnSpot
locate_leaving (const IcnSheet *sheet, const IcnPlace *place)
{
  const guint32 node = icn_layout_get_sink_node (
      sheet->layout,
      sheet->layout->network->channels[icn_lane_get_channel (sheet->layout->n_vcs, place->lane)]
          .terminal);
  const IcnPoint corner = find_corner (sheet, node);
  const IcnSpur spur = sheet->layout->nodes[node].exit;
  const gboolean squared = sheet->layout->squared;
  const IcnPoint away =
      squared ? (IcnPoint){ corner.x, -corner.y } : icn_point_at_angle (spur.angle);
  const double slots = squared ? 0.62 * (place->rank - 0.25)
                               : 0.85 * (place->rank - 0.2)
                                     + (sheet->detail == ICN_DETAIL_CLOSE_UP ? spur.setback : 0);

  return (IcnSpot){ .point = icn_point_move (get_node_centre (sheet, node), away,
                                             sheet->node_radius + slots * sheet->slot),
                    .direction = icn_point_direction ((IcnPoint){ 0, 0 }, away),
                    .size = 0.8,
                    .channel = ICN_NONE };
}

/* Flits on a link share the stretch before the buffer, and shrink if it is too short for them. */
static IcnSpot
locate_in_flight (const IcnSheet *sheet, const IcnSimConfig *config, const IcnPlace *place,
                  const IcnTrack *track, double across)
{
  const guint32 channel = icn_lane_get_channel (config->routing->n_vcs, place->lane);
  const gboolean close_up = sheet->detail == ICN_DETAIL_CLOSE_UP;
  const double end = close_up && channel < config->network->n_inputs
                         ? track->front - sheet->layout->n_slots * sheet->slot
                         : track->front * (close_up ? 1 : 0.6);
  const double start = fmin (track->rear, end / 2);
  const double pitch =
      (end - start)
      / (icn_router_model_get_flit_delay (&config->router, config->network, channel) - 1);
  IcnSpot spot = locate_on_track (track, channel, start + pitch * (place->rank - 0.5), across);

  spot.size = fmin (fmax (floor (pitch), LEAST_MARK_PIXELS) / sheet->slot, 1);
  return spot;
}

/* Marks that are too many for their link shrink, so as not to cover each other's letters. */
static IcnSpot
locate_mark (const IcnSheet *sheet, const IcnTrack *track, guint32 channel, guint rank,
             guint n_buffered)
{
  const double pitch = fmin (sheet->slot + 1, (track->front - track->rear) / n_buffered);
  const double size = fmin (fmax (floor (pitch), LEAST_MARK_PIXELS), sheet->slot);
  const double across = icn_sheet_get_vc_offset (sheet, track, 0) * (size + sheet->line_width)
                        / (sheet->slot + sheet->line_width);
  IcnSpot spot = locate_on_track (track, channel, track->front - size / 2 - rank * pitch, across);

  spot.size = size / sheet->slot;
  return spot;
}

/* @rank and @n_buffered count the flits of all the VCs, which share one row where they are marks.
 */
static IcnSpot
locate_on_channel (const IcnSheet *sheet, const IcnSimConfig *config, const IcnPlace *place,
                   guint rank, guint n_buffered)
{
  const guint32 channel = icn_lane_get_channel (config->routing->n_vcs, place->lane);
  const gboolean close_up = sheet->detail == ICN_DETAIL_CLOSE_UP;
  const guint n_slots = sheet->layout->n_slots;
  IcnTrack track;

  if (!icn_sheet_get_track (sheet, channel, &track))
    {
      const guint32 router = config->network->channels[channel].to;

      if (router == ICN_NONE && config->network->direct)
        return locate_leaving (sheet, place);
      return (IcnSpot){ .point = get_node_centre (
                            sheet, router != ICN_NONE ? router
                                                      : icn_layout_get_sink_node (
                                                          sheet->layout, place->destination)),
                        .direction = { 1, 0 },
                        .channel = ICN_NONE };
    }

  const double across = icn_sheet_get_vc_offset (
      sheet, &track, icn_lane_get_vc (config->routing->n_vcs, place->lane));
  if (place->kind == ICN_PLACE_LINK)
    return locate_in_flight (sheet, config, place, &track, across);
  if (!close_up)
    return locate_mark (sheet, &track, channel, rank, n_buffered);

  IcnSpot spot = locate_on_track (
      &track, channel, track.front - (MIN (place->rank, n_slots) + 0.5) * sheet->slot, across);
  spot.size = place->rank < n_slots;
  return spot;
}

/* Returns the index after the last of the places from @first on that are in buffers of its channel.
 */
static guint
find_end_of_channel (const IcnSimConfig *config, const GArray *places, guint first)
{
  const guint32 channel =
      icn_lane_get_channel (config->routing->n_vcs, g_array_index (places, IcnPlace, first).lane);
  guint end = first + 1;

  while (
      end < places->len && g_array_index (places, IcnPlace, end).kind == ICN_PLACE_BUFFER
      && icn_lane_get_channel (config->routing->n_vcs, g_array_index (places, IcnPlace, end).lane)
             == channel)
    end++;
  return end;
}

IcnSpot *
icn_spots_locate (const IcnSheet *sheet, const IcnSimConfig *config, const GArray *places)
{
  /* A queue is its router's local buffers, then the flits on their way there, then the source. */
  static const IcnPlaceKind queue_order[] = { ICN_PLACE_BUFFER, ICN_PLACE_LINK, ICN_PLACE_SOURCE,
                                              ICN_PLACE_STORE };
  g_autofree guint *store_lengths = g_new0 (guint, config->network->n_terminals);
  g_autofree guint *queue_lengths = g_new0 (guint, config->network->n_terminals);
  IcnSpot *spots = g_new0 (IcnSpot, places->len + 1);
  guint first = 0;
  guint end = 0;

  for (guint k = 0; k < G_N_ELEMENTS (queue_order); k++)
    for (guint i = 0; i < places->len; i++)
      {
        const IcnPlace *place = &g_array_index (places, IcnPlace, i);

        if (place->kind != queue_order[k])
          continue;
        if (place->kind == ICN_PLACE_BUFFER && i >= end)
          {
            first = i;
            end = find_end_of_channel (config, places, i);
          }

        const guint32 terminal = icn_spots_find_queue (config, place);
        const guint32 store =
            config->network->channels[icn_lane_get_channel (config->routing->n_vcs, place->lane)]
                .terminal;

        spots[i] = place->stored ? icn_spots_locate_in_store (sheet, store, store_lengths[store]++)
                   : terminal != ICN_NONE
                       ? icn_spots_locate_in_queue (sheet, terminal, queue_lengths[terminal]++)
                       : locate_on_channel (sheet, config, place, i - first, end - first);
      }
  return spots;
}

/* Moves along a passage. Returns FALSE, having taken their length from *@distance, if it
 * lies beyond it. */
static gboolean
cross_router (const IcnPoint legs[ICN_PASSAGE_POINTS], double *distance, IcnSpot *spot)
{
  for (guint i = 0; i + 1 < ICN_PASSAGE_POINTS; i++)
    {
      const double length = icn_point_distance (legs[i], legs[i + 1]);

      if (*distance < length)
        {
          spot->direction = icn_point_direction (legs[i], legs[i + 1]);
          spot->point = icn_point_move (legs[i], spot->direction, *distance);
          return TRUE;
        }
      *distance -= length;
    }
  return FALSE;
}

/* Returns @direction turned to that of a flit that stands off any track, the more the nearer it is:
 * @phase is how much of the glide lies between them. */
static IcnPoint
turn_near (IcnPoint direction, const IcnSpot *standing, double phase)
{
  const double angle = atan2 (standing->direction.y, standing->direction.x);
  const double turn = remainder (atan2 (direction.y, direction.x) - angle, 2 * G_PI);

  return phase < TURNING_PHASE ? icn_point_at_angle (angle + turn * phase / TURNING_PHASE)
                               : direction;
}

IcnSpot
icn_spots_glide (const IcnSheet *sheet, const IcnSpot *from, const IcnSpot *to, double phase)
{
  IcnTrack before = { NULL };
  IcnTrack after = { NULL };
  const gboolean leaves_track =
      from->channel != ICN_NONE && icn_sheet_get_track (sheet, from->channel, &before);
  const gboolean joins_track =
      to->channel != ICN_NONE && icn_sheet_get_track (sheet, to->channel, &after);
  IcnSpot spot = *to;

  if (leaves_track && from->channel == to->channel)
    spot = locate_on_track (&before, to->channel, from->along + phase * (to->along - from->along),
                            from->across + phase * (to->across - from->across));
  else
    {
      const IcnPoint entry = leaves_track
                                 ? icn_track_locate (&before, before.length, from->across, NULL)
                                 : from->point;
      const IcnPoint exit =
          joins_track ? icn_track_locate (&after, 0, to->across, NULL) : to->point;
      const double first_leg = leaves_track ? before.length - from->along : 0;
      IcnPoint legs[ICN_PASSAGE_POINTS] = { entry, entry, exit, exit };
      double length = first_leg + (joins_track ? to->along : 0);

      if (leaves_track && joins_track
          && sheet->layout->network->channels[from->channel].to != ICN_NONE)
        icn_passage_trace (sheet, sheet->layout->network->channels[from->channel].to,
                           (IcnPassageEnd){ &before, from->across },
                           (IcnPassageEnd){ &after, to->across }, legs);
      for (guint i = 1; i < ICN_PASSAGE_POINTS; i++)
        length += icn_point_distance (legs[i - 1], legs[i]);

      double distance = phase * length - first_leg;
      if (distance < 0)
        spot = locate_on_track (&before, from->channel, before.length + distance, from->across);
      else if (!cross_router (legs, &distance, &spot) && joins_track)
        spot = locate_on_track (&after, to->channel, distance, to->across);
      if (!leaves_track)
        spot.direction = turn_near (spot.direction, from, phase);
      if (!joins_track)
        spot.direction = turn_near (spot.direction, to, 1 - phase);
    }
  /* It keeps its size for most of the way. */
  spot.size = to->size < from->size ? from->size + pow (phase, 4) * (to->size - from->size)
                                    : to->size + pow (1 - phase, 4) * (from->size - to->size);
  return spot;
}
