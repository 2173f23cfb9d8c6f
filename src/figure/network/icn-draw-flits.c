/* The moving layer of the Network view: the lanes that packets hold, and their flits. */
#include "figure/network/icn-draw.h"
#include "figure/network/icn-spots.h"
#include "figure/views/icn-flit-shape.h"

/* Where a switch has ports, the connections that packets hold are drawn through it. */
static void
draw_connection (const IcnSheet *sheet, const IcnSim *sim, guint32 lane, const IcnTrack *input,
                 IcnScene *scene)
{
  const IcnLane *buffer = icn_sim_get_lane (sim, lane);
  const guint n_vcs = sheet->layout->n_vcs;
  IcnTrack output;

  if (buffer->target == ICN_NONE || sheet->layout->port_gap == 0
      || !icn_sheet_get_track (sheet, buffer->target / n_vcs, &output))
    return;

  const IcnPoint entry = icn_track_locate (
      input, input->length, icn_sheet_get_vc_offset (sheet, input, lane % n_vcs), NULL);
  const IcnPoint exit = icn_track_locate (
      &output, 0, icn_sheet_get_vc_offset (sheet, &output, buffer->target % n_vcs), NULL);
  const IcnPoint points[] = { entry, icn_spots_find_turn (sheet, entry, exit), exit };
  icn_scene_add_line (
      scene, points, G_N_ELEMENTS (points),
      &(IcnPen){ .stroke = icn_ink_of_packet (ICN_INK_PACKET,
                                              icn_sim_get_packet (sim, buffer->front)->serial),
                 .width = 1.6 * sheet->line_width });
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
      const guint32 lane = channel * layout->n_vcs + vc;
      const IcnLane *buffer = icn_sim_get_lane (sim, lane);
      const double across = icn_sheet_get_vc_offset (sheet, &track, vc);
      const double tip =
          buffered ? track.front - (layout->n_slots + 0.1) * sheet->slot : track.length;
      IcnPoint direction;

      if (buffered)
        draw_connection (sheet, sim, lane, &track, scene);
      if (buffer->n_flits > layout->n_slots)
        {
          g_autofree char *more = g_strdup_printf ("+%u", buffer->n_flits - layout->n_slots);
          const IcnPoint point = icn_track_locate (&track, tip - 0.7 * sheet->slot, across, NULL);

          icn_track_draw (
              &track, 0, tip - 1.4 * sheet->slot, across,
              &(IcnPen){ .stroke = icn_ink_of_packet (
                             ICN_INK_PACKET, icn_sim_get_packet (sim, buffer->back)->serial),
                         .width = sheet->line_width },
              scene);
          icn_scene_add_box (scene, icn_box_around (point, 0.7 * sheet->slot, 0.45 * sheet->slot),
                             3, &(IcnPen){ .fill = ICN_INK_PAPER });
          icn_scene_add_text (scene, point, more,
                              &(IcnFont){ .size = round (0.6 * sheet->slot), .ink = ICN_INK_TEXT });
        }
      else if (buffer->owner != ICN_NONE)
        {
          const guint64 serial = icn_sim_get_packet (sim, buffer->owner)->serial;
          const IcnPen pen = { .stroke = icn_ink_of_packet (ICN_INK_PACKET, serial),
                               .width = 2.2 * sheet->line_width,
                               .target = { .kind = ICN_TARGET_FLIT, .id = serial } };
          const IcnPoint point = icn_track_locate (&track, tip, across, &direction);

          icn_track_draw (&track, 0, tip - 0.4 * sheet->slot, across, &pen, scene);
          icn_scene_add_arrowhead (scene, point, direction, 0.62 * sheet->slot + sheet->line_width,
                                   pen.stroke);
        }
    }
}

/* Joins each queue to its node, and says how much of it is out of sight. */
static void
draw_queues (const IcnSheet *sheet, IcnMoment *moment, IcnScene *scene)
{
  const IcnSimConfig *config = icn_sim_get_config (moment->sim);
  const GArray *places = icn_moment_get_places (moment);
  g_autofree guint *lengths = g_new0 (guint, config->network->n_terminals);

  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);
      const guint32 terminal = icn_spots_find_queue (config, place);

      if (terminal != ICN_NONE && place->kind != ICN_PLACE_SOURCE)
        lengths[terminal]++;
    }
  for (guint32 t = 0; t < config->network->n_terminals; t++)
    {
      const guint32 node = icn_layout_get_source_node (sheet->layout, t);
      const guint64 length = icn_sheet_shows_node (sheet, node)
                                 ? lengths[t] + icn_sim_count_unsent_flits (moment->sim, t)
                                 : 0;

      if (length == 0)
        continue;

      const IcnPoint first = icn_spots_locate_in_queue (sheet, t, 0).point;
      const IcnPoint centre = icn_box_centre (icn_sheet_get_node_box (sheet, node));
      icn_scene_add_segment (
          scene,
          icn_point_move (centre, icn_point_direction (centre, first),
                          sheet->node_radius * (sheet->layout->squared ? 1.3 : 1)),
          first, &(IcnPen){ .stroke = ICN_INK_NODE_EDGE, .width = sheet->line_width });
      if (length > ICN_SHOWN_QUEUE_FLITS)
        {
          g_autofree char *more =
              length < 1000 ? g_strdup_printf ("+%u", (guint) length - ICN_SHOWN_QUEUE_FLITS)
                            : g_strdup ("+…");

          icn_scene_add_text (
              scene, icn_spots_locate_in_queue (sheet, t, ICN_SHOWN_QUEUE_FLITS + 1).point, more,
              &(IcnFont){ .size = fmax (round (0.55 * sheet->slot), 8), .ink = ICN_INK_DIM_TEXT });
        }
    }
}

static void
draw_flit (const IcnSheet *sheet, const IcnPlace *place, const IcnSpot *spot,
           const IcnHighlights *highlights, IcnScene *scene)
{
  const double size = spot->size * sheet->slot;

  if (size < 1
      || !icn_box_overlaps (icn_viewport_get_page (&sheet->viewport),
                            icn_box_around (spot->point, size, size)))
    return;
  icn_flit_shape_draw (place, spot->point, spot->direction, size, scene);
  if (highlights->selection.kind == ICN_TARGET_FLIT && highlights->selection.id == place->serial
      && highlights->selection.flit == place->flit)
    icn_scene_add_box (scene, icn_box_around (spot->point, size / 2 + 3, size / 2 + 3), size / 3,
                       &(IcnPen){ .stroke = ICN_INK_TEXT, .width = 2 });
}

static guint
hash_place (gconstpointer place)
{
  return (guint) ((const IcnPlace *) place)->serial * 4099 + ((const IcnPlace *) place)->flit;
}

static gboolean
is_same_flit (gconstpointer a, gconstpointer b)
{
  return ((const IcnPlace *) a)->serial == ((const IcnPlace *) b)->serial
         && ((const IcnPlace *) a)->flit == ((const IcnPlace *) b)->flit;
}

/* A flit that is new grows where it stands, and one that is gone shrinks into its terminal. */
static void
draw_gliding_flits (const IcnSheet *sheet, const IcnSimConfig *config,
                    const IcnHighlights *highlights, const IcnGlide *glide, IcnScene *scene)
{
  g_autoptr (GHashTable) unmatched = g_hash_table_new (hash_place, is_same_flit);
  g_autofree IcnSpot *earlier = icn_spots_locate (sheet, config, glide->earlier);
  g_autofree IcnSpot *later = icn_spots_locate (sheet, config, glide->later);
  const IcnPlace *const first = (const IcnPlace *) (gconstpointer) glide->earlier->data;

  for (guint i = 0; i < glide->earlier->len; i++)
    g_hash_table_add (unmatched, (gpointer) &first[i]);
  for (guint i = 0; i < glide->later->len; i++)
    {
      const IcnPlace *place = &g_array_index (glide->later, IcnPlace, i);
      const IcnPlace *before = g_hash_table_lookup (unmatched, place);
      IcnSpot spot = later[i];

      if (before != NULL)
        spot = icn_spots_glide (sheet, &earlier[before - first], &later[i], glide->phase);
      else
        spot.size *= pow (glide->phase, 4);
      g_hash_table_remove (unmatched, place);
      draw_flit (sheet, place, &spot, highlights, scene);
    }
  for (guint i = 0; i < glide->earlier->len; i++)
    if (g_hash_table_contains (unmatched, &first[i]))
      {
        const gboolean leaving = earlier[i].channel == ICN_NONE && first[i].kind == ICN_PLACE_LINK;
        IcnSpot end = leaving ? earlier[i] : icn_spots_locate_sink (sheet, first[i].destination);

        end.size = 0;
        end = icn_spots_glide (sheet, &earlier[i], &end, glide->phase);
        draw_flit (sheet, &first[i], &end, highlights, scene);
      }
}

/* A bar stands before each flit that will stall in this cycle. */
static void
draw_still_flits (const IcnSheet *sheet, IcnMoment *moment, const IcnHighlights *highlights,
                  IcnScene *scene)
{
  const GArray *places = icn_moment_get_places (moment);
  g_autofree IcnSpot *spots = icn_spots_locate (sheet, icn_sim_get_config (moment->sim), places);

  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);
      const IcnSpot *spot = &spots[i];

      draw_flit (sheet, place, spot, highlights, scene);
      if (sheet->detail != ICN_DETAIL_CLOSE_UP || moment->fleeting || spot->size == 0
          || place->kind == ICN_PLACE_LINK || place->rank > 0
          || !icn_box_contains (icn_viewport_get_page (&sheet->viewport), spot->point))
        continue;

      const IcnEvent *event = icn_moment_find_event (moment, place->serial, place->flit);
      if (event != NULL && icn_event_is_stall (event) && event->kind != ICN_EVENT_SOURCE_FULL)
        {
          const IcnPoint middle = icn_point_move (spot->point, spot->direction, 0.56 * sheet->slot);
          const IcnPoint side = icn_point_right (spot->direction);

          icn_scene_add_segment (scene, icn_point_move (middle, side, 0.5 * sheet->slot),
                                 icn_point_move (middle, side, -0.5 * sheet->slot),
                                 &(IcnPen){ .stroke = ICN_INK_ALERT, .width = 0.15 * sheet->slot });
        }
    }
}

void
icn_draw_traffic (const IcnSheet *sheet, IcnMoment *moment, const IcnHighlights *highlights,
                  const IcnGlide *glide, IcnScene *scene)
{
  icn_draw_deadlock (sheet, moment, scene);
  icn_draw_highlights (sheet, moment, highlights, scene);
  if (sheet->detail == ICN_DETAIL_OVERVIEW)
    return;
  if (sheet->detail == ICN_DETAIL_CLOSE_UP)
    {
      for (guint i = 0; i < sheet->wires->len; i++)
        {
          const IcnWire *wire =
              &sheet->layout->wires[g_array_index (sheet->wires, IcnShownWire, i).wire];

          draw_held_lanes (sheet, moment->sim, wire->forward, scene);
          draw_held_lanes (sheet, moment->sim, wire->backward, scene);
        }
      draw_queues (sheet, moment, scene);
    }
  if (glide != NULL)
    draw_gliding_flits (sheet, icn_sim_get_config (moment->sim), highlights, glide, scene);
  else
    draw_still_flits (sheet, moment, highlights, scene);
}
