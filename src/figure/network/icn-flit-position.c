#include "figure/network/icn-flit-position.h"

#include "figure/layout/icn-layout-private.h"
#include "figure/network/icn-passage.h"

#define TURNING_PHASE 0.25
#define LEAST_MARK_PIXELS 3

static guint32
get_channel (const IcnSimConfig *config, const IcnPlace *place)
{
  return icn_lane_get_channel (config->routing->n_vcs, place->lane);
}

/* Returns the position of a flit that is hidden inside @node. */
static IcnFlitPosition
hide_in_node (const IcnScaledLayout *scaled, guint32 node)
{
  return (
      IcnFlitPosition){ icn_scaled_layout_locate (scaled, node), { 1, 0 }, .channel = ICN_NONE };
}

/* On a flat grid, queues lie in rows off the corners of their routers. A torus's loops pass
 * to the north and the west, which leaves the south-east. */
static IcnPoint
find_corner (const IcnScaledLayout *scaled, guint32 node)
{
  if (icn_layout_has_flat_loops (scaled->layout))
    return (IcnPoint){ 1, 1 };

  const IcnPoint way = icn_point_at_angle (scaled->layout->nodes[node].free_angle);
  const gboolean west = fabs (way.x) > 1e-3 ? way.x < 0
                                            : scaled->layout->nodes[node].centre.x
                                                  < icn_box_centre (scaled->layout->bounds).x;

  /* A single row has its names to the south. */
  const gboolean north =
      way.y < -1e-3 || scaled->layout->bounds.top == scaled->layout->bounds.bottom;

  return (IcnPoint){ west ? -1 : 1, north ? -1 : 1 };
}

IcnFlitPosition
icn_flit_position_locate_in_queue (const IcnScaledLayout *scaled, guint32 terminal, double rank)
{
  const guint32 node = icn_layout_get_source_node (scaled->layout, terminal);
  const gboolean in_row = scaled->layout->squared && scaled->detail == ICN_DETAIL_CLOSE_UP;
  const IcnPoint corner = find_corner (scaled, node);
  const guint setback =
      scaled->detail == ICN_DETAIL_CLOSE_UP ? scaled->layout->nodes[node].queue.setback : 0;
  IcnPoint away = icn_point_at_angle (scaled->layout->nodes[node].queue.angle);
  IcnPoint first =
      icn_point_move (icn_scaled_layout_locate (scaled, node), away,
                      scaled->node_radius + (ICN_QUEUE_GAP_SLOTS + setback) * scaled->slot);

  if (scaled->layout->squared)
    {
      first = icn_point_move (icn_scaled_layout_locate (scaled, node), corner,
                              scaled->node_radius + (in_row ? 0.8 : 0.4) * scaled->slot);
      away = (IcnPoint){ corner.x, 0 };
    }

  const guint n_shown = scaled->detail == ICN_DETAIL_CLOSE_UP ? ICN_SHOWN_QUEUE_FLITS : 2;
  return (IcnFlitPosition){ .point = icn_point_move (first, away,
                                                     fmin (rank, n_shown + 0.4) * scaled->slot),
                            .direction = { -away.x, -away.y },
                            .size = rank < n_shown,
                            .channel = ICN_NONE };
}

IcnFlitPosition
icn_flit_position_locate_in_store (const IcnScaledLayout *scaled, guint32 terminal, double rank)
{
  const guint32 node = icn_layout_get_source_node (scaled->layout, terminal);
  const IcnPoint centre = icn_scaled_layout_locate (scaled, node);
  const IcnSpur spur = scaled->layout->nodes[node].exit;
  IcnFlitPosition position = icn_flit_position_locate_in_queue (scaled, terminal, rank);

  if (scaled->layout->squared)
    {
      position.point.y = 2 * centre.y - position.point.y;
      return position;
    }

  const IcnPoint away = icn_point_at_angle (spur.angle);

  position.point = icn_point_move (centre, away,
                                   scaled->node_radius
                                       + (0.9 + spur.setback + fmin (rank, ICN_SHOWN_QUEUE_FLITS))
                                             * scaled->slot);
  position.direction = (IcnPoint){ -away.x, -away.y };
  return position;
}

static IcnFlitPosition
locate_on_track (const IcnTrack *track, guint32 channel, double along, double across)
{
  IcnFlitPosition position = { .size = 1, .channel = channel, .along = along, .across = across };

  position.point = icn_track_locate (track, along, across, &position.direction);
  return position;
}

IcnFlitPosition
icn_flit_position_locate_sink (const IcnScaledLayout *scaled, guint32 destination)
{
  const guint32 channel = scaled->layout->network->terminals[destination].ejection;
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, channel, &track))
    return hide_in_node (scaled, icn_layout_get_sink_node (scaled->layout, destination));

  IcnFlitPosition position =
      locate_on_track (&track, channel, track.length + scaled->node_radius,
                       icn_scaled_layout_get_channel_offset (scaled, &track));
  position.size = 0;
  return position;
}

guint32
icn_flit_position_find_queue (const IcnSimConfig *config, const IcnPlace *place)
{
  const IcnChannel *channel = &config->network->channels[get_channel (config, place)];

  return !place->stored && channel->from == ICN_NONE
                 && (config->network->direct || place->kind == ICN_PLACE_SOURCE)
             ? channel->terminal
             : ICN_NONE;
}

/* In a direct network a flit on its way to the terminal leaves by the corner opposite the queue. */
static IcnFlitPosition
locate_leaving (const IcnScaledLayout *scaled, guint32 terminal, const IcnPlace *place)
{
  const guint32 node = icn_layout_get_sink_node (scaled->layout, terminal);
  const IcnPoint corner = find_corner (scaled, node);
  const IcnSpur spur = scaled->layout->nodes[node].exit;
  const gboolean squared = scaled->layout->squared;
  const IcnPoint away =
      squared ? (IcnPoint){ corner.x, -corner.y } : icn_point_at_angle (spur.angle);
  const double slots = squared ? 0.62 * (place->rank - 0.25)
                               : 0.85 * (place->rank - 0.2)
                                     + (scaled->detail == ICN_DETAIL_CLOSE_UP ? spur.setback : 0);

  return (IcnFlitPosition){ .point = icn_point_move (icn_scaled_layout_locate (scaled, node), away,
                                                     scaled->node_radius + slots * scaled->slot),
                            .direction = icn_point_direction ((IcnPoint){ 0, 0 }, away),
                            .size = 0.8,
                            .channel = ICN_NONE };
}

/* Flits on a link share the stretch before the buffer, and shrink if it is too short for them. */
static IcnFlitPosition
locate_in_flight (const IcnScaledLayout *scaled, const IcnSimConfig *config, const IcnPlace *place,
                  const IcnTrack *track, double across)
{
  const guint32 channel = get_channel (config, place);
  const gboolean close_up = scaled->detail == ICN_DETAIL_CLOSE_UP;
  const double end = close_up && channel < config->network->n_inputs
                         ? track->front - scaled->layout->n_slots * scaled->slot
                         : track->front * (close_up ? 1 : 0.6);
  const double start = fmin (track->rear, end / 2);
  const double pitch =
      (end - start)
      / (icn_router_model_get_flit_delay (&config->router, config->network, channel) - 1);
  IcnFlitPosition position =
      locate_on_track (track, channel, start + pitch * (place->rank - 0.5), across);

  position.size = fmin (fmax (floor (pitch), LEAST_MARK_PIXELS) / scaled->slot, 1);
  return position;
}

/* Marks that are too many for their link shrink, so as not to cover each other's letters. */
static IcnFlitPosition
locate_mark (const IcnScaledLayout *scaled, const IcnTrack *track, guint32 channel, guint rank,
             guint n_buffered)
{
  const double pitch = fmin (scaled->slot + 1, (track->front - track->rear) / n_buffered);
  const double size = fmin (fmax (floor (pitch), LEAST_MARK_PIXELS), scaled->slot);
  const double across = icn_scaled_layout_get_vc_offset (scaled, track, 0)
                        * (size + scaled->line_width) / (scaled->slot + scaled->line_width);
  IcnFlitPosition position =
      locate_on_track (track, channel, track->front - size / 2 - rank * pitch, across);

  position.size = size / scaled->slot;
  return position;
}

/* @rank and @n_buffered count the flits of all the VCs, which share one row where they are marks.
 */
static IcnFlitPosition
locate_on_channel (const IcnScaledLayout *scaled, const IcnSimConfig *config, const IcnPlace *place,
                   guint rank, guint n_buffered)
{
  const guint32 channel = get_channel (config, place);
  const gboolean close_up = scaled->detail == ICN_DETAIL_CLOSE_UP;
  const guint n_slots = scaled->layout->n_slots;
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, channel, &track))
    {
      const guint32 router = config->network->channels[channel].to;

      if (router == ICN_NONE && config->network->direct)
        return locate_leaving (scaled, config->network->channels[channel].terminal, place);
      return hide_in_node (scaled, router != ICN_NONE ? router
                                                      : icn_layout_get_sink_node (
                                                          scaled->layout, place->destination));
    }

  const double across = icn_scaled_layout_get_vc_offset (
      scaled, &track, icn_lane_get_vc (config->routing->n_vcs, place->lane));
  if (place->kind == ICN_PLACE_LINK)
    return locate_in_flight (scaled, config, place, &track, across);
  if (!close_up)
    return locate_mark (scaled, &track, channel, rank, n_buffered);

  IcnFlitPosition position = locate_on_track (
      &track, channel, track.front - (MIN (place->rank, n_slots) + 0.5) * scaled->slot, across);
  position.size = place->rank < n_slots;
  return position;
}

/* Returns the index after the last of the places from @first on that are in buffers of its channel.
 */
static guint
find_end_of_channel (const IcnSimConfig *config, const GArray *places, guint first)
{
  const guint32 channel = get_channel (config, &g_array_index (places, IcnPlace, first));
  guint end = first + 1;

  while (end < places->len && g_array_index (places, IcnPlace, end).kind == ICN_PLACE_BUFFER
         && get_channel (config, &g_array_index (places, IcnPlace, end)) == channel)
    end++;
  return end;
}

IcnFlitPosition *
icn_flit_position_locate (const IcnScaledLayout *scaled, const IcnSimConfig *config,
                          const GArray *places)
{
  /* A queue is its router's local buffers, then the flits on their way there, then the source. */
  static const IcnPlaceKind queue_order[] = { ICN_PLACE_BUFFER, ICN_PLACE_LINK, ICN_PLACE_SOURCE,
                                              ICN_PLACE_STORE };
  g_autofree guint *store_lengths = g_new0 (guint, config->network->n_terminals);
  g_autofree guint *queue_lengths = g_new0 (guint, config->network->n_terminals);
  IcnFlitPosition *positions = g_new0 (IcnFlitPosition, places->len + 1);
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

        const guint32 terminal = icn_flit_position_find_queue (config, place);
        const guint32 store = config->network->channels[get_channel (config, place)].terminal;

        positions[i] =
            place->stored
                ? icn_flit_position_locate_in_store (scaled, store, store_lengths[store]++)
            : terminal != ICN_NONE
                ? icn_flit_position_locate_in_queue (scaled, terminal, queue_lengths[terminal]++)
                : locate_on_channel (scaled, config, place, i - first, end - first);
      }
  return positions;
}

/* Moves *@distance along a passage. If the passage is shorter, subtracts its length from *@distance
 * and returns FALSE. */
static gboolean
cross_router (const IcnPoint legs[ICN_PASSAGE_POINTS], double *distance, IcnFlitPosition *position)
{
  for (guint i = 0; i + 1 < ICN_PASSAGE_POINTS; i++)
    {
      const double length = icn_point_distance (legs[i], legs[i + 1]);

      if (*distance < length)
        {
          position->direction = icn_point_direction (legs[i], legs[i + 1]);
          position->point = icn_point_move (legs[i], position->direction, *distance);
          return TRUE;
        }
      *distance -= length;
    }
  return FALSE;
}

/* Returns @direction, turned towards that of the flit at @standing, which is not on a track. @phase
 * is the fraction of the glide between them, and the turn is greater when it is smaller. */
static IcnPoint
turn_near (IcnPoint direction, const IcnFlitPosition *standing, double phase)
{
  const double angle = atan2 (standing->direction.y, standing->direction.x);
  const double turn = remainder (atan2 (direction.y, direction.x) - angle, 2 * G_PI);

  return phase < TURNING_PHASE ? icn_point_at_angle (angle + turn * phase / TURNING_PHASE)
                               : direction;
}

IcnFlitPosition
icn_flit_position_glide (const IcnScaledLayout *scaled, const IcnFlitPosition *from,
                         const IcnFlitPosition *to, double phase)
{
  IcnTrack before = { NULL };
  IcnTrack after = { NULL };
  const gboolean leaves_track =
      from->channel != ICN_NONE && icn_scaled_layout_get_track (scaled, from->channel, &before);
  const gboolean joins_track =
      to->channel != ICN_NONE && icn_scaled_layout_get_track (scaled, to->channel, &after);
  IcnFlitPosition position = *to;

  if (leaves_track && from->channel == to->channel)
    position =
        locate_on_track (&before, to->channel, from->along + phase * (to->along - from->along),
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
          && scaled->layout->network->channels[from->channel].to != ICN_NONE)
        icn_passage_trace (scaled, scaled->layout->network->channels[from->channel].to,
                           (IcnPassageEnd){ &before, from->across },
                           (IcnPassageEnd){ &after, to->across }, legs);
      for (guint i = 1; i < ICN_PASSAGE_POINTS; i++)
        length += icn_point_distance (legs[i - 1], legs[i]);

      double distance = phase * length - first_leg;
      if (distance < 0)
        position = locate_on_track (&before, from->channel, before.length + distance, from->across);
      else if (!cross_router (legs, &distance, &position) && joins_track)
        position = locate_on_track (&after, to->channel, distance, to->across);
      if (!leaves_track)
        position.direction = turn_near (position.direction, from, phase);
      if (!joins_track)
        position.direction = turn_near (position.direction, to, 1 - phase);
    }
  /* The flit keeps its size for most of the way. */
  position.size = to->size < from->size ? from->size + pow (phase, 4) * (to->size - from->size)
                                        : to->size + pow (1 - phase, 4) * (from->size - to->size);
  return position;
}
