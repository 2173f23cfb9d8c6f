/* What the user has asked about: the selection, the paths of a pair, and the bisection's cut. */
#include "engine/analysis/icn-bnr.h"
#include "engine/sim/icn-journey.h"
#include "figure/network/icn-draw.h"
#include "figure/network/icn-passage.h"

#define MAX_MARKED_CHANNELS 20000

static double
get_band_width (const IcnSheet *sheet)
{
  return sheet->detail == ICN_DETAIL_CLOSE_UP ? sheet->slot * (0.5 * sheet->layout->n_vcs + 0.7)
                                              : CLAMP (sheet->slot, 4, 12);
}

static void
ring_node (const IcnSheet *sheet, guint32 node, gboolean dashed, IcnScene *scene)
{
  const double margin = sheet->node_radius < 6 ? 4 : 0;

  icn_scene_add_box (scene, icn_box_grow (icn_sheet_get_node_box (sheet, node), margin),
                     icn_sheet_get_node_rounding (sheet, node) + margin,
                     &(IcnPen){ .stroke = ICN_INK_ACCENT, .width = 3, .dashed = dashed });
}

/* In a close-up the line stops short of the buffer, and ends in an arrow. */
static void
draw_chosen_channel (const IcnSheet *sheet, guint32 channel, IcnPen pen, IcnScene *scene)
{
  IcnPoint direction;
  IcnTrack track;

  if (!icn_sheet_get_track (sheet, channel, &track))
    {
      icn_sheet_draw_channel (sheet, channel, &pen, scene);
      return;
    }

  const double tip = icn_sheet_get_arrow_tip (sheet, channel, &track);
  const double across = icn_sheet_get_channel_offset (sheet, &track);
  const double arrow = fmin (0.6 * sheet->slot + 1.5 * pen.width, tip / 2);
  const IcnPoint point = icn_track_locate (&track, tip, across, &direction);
  icn_track_draw (&track, icn_sheet_find_lane_start (sheet, channel, across), tip - arrow / 2,
                  across, &pen, scene);
  icn_scene_add_arrowhead (scene, point, direction, arrow, pen.stroke);
}

static void
draw_bnr (const IcnSheet *sheet, const IcnPaths *paths, IcnScene *scene)
{
  g_autoptr (GArray) channels =
      icn_bnr_list_channels (sheet->layout->network, paths->source, paths->destination);

  for (guint i = 0; i < MIN (channels->len, MAX_MARKED_CHANNELS); i++)
    draw_chosen_channel (
        sheet, g_array_index (channels, guint32, i),
        (IcnPen){ .stroke = ICN_INK_STORE, .width = fmax (1.3 * sheet->line_width, 1.5) }, scene);
}

static void
draw_route (const IcnSheet *sheet, const IcnRouting *routing, const IcnRoute *route, IcnInk ink,
            IcnScene *scene)
{
  for (guint i = 0; route != NULL && i < route->resources->len; i++)
    draw_chosen_channel (sheet, g_array_index (route->resources, guint32, i) / routing->n_classes,
                         (IcnPen){ .stroke = ink,
                                   .width = fmax (1.8 * sheet->line_width, 2),
                                   .dashed = ink == ICN_INK_ALERT },
                         scene);
}

static void
draw_paths (const IcnSheet *sheet, const IcnRouting *routing, const IcnHighlights *highlights,
            IcnScene *scene)
{
  const IcnPaths *paths = highlights->paths;
  g_autofree gboolean *marked = g_new0 (gboolean, sheet->layout->network->n_channels);

  for (guint i = 0; i < MIN (paths->channels->len, MAX_MARKED_CHANNELS); i++)
    {
      const guint32 channel = g_array_index (paths->channels, guint32, i);

      if (!marked[channel])
        icn_sheet_draw_channel (
            sheet, channel,
            &(IcnPen){ .stroke = ICN_INK_ACCENT_WASH, .width = get_band_width (sheet) }, scene);
      marked[channel] = TRUE;
    }
  if (highlights->bnr && icn_bnr_exists (sheet->layout->network))
    draw_bnr (sheet, paths, scene);
  draw_route (sheet, routing, paths->dead_end, ICN_INK_ALERT, scene);
  draw_route (sheet, routing, paths->loop, ICN_INK_ALERT, scene);
  if (highlights->chosen_path < paths->paths->len)
    {
      const GArray *path = paths->paths->pdata[highlights->chosen_path];
      const IcnPen pen = { .stroke = ICN_INK_ACCENT, .width = fmax (2.2 * sheet->line_width, 2) };

      for (guint i = 0; i < path->len; i++)
        {
          const guint32 channel = g_array_index (path, guint32, i);

          draw_chosen_channel (sheet, channel, pen, scene);
          if (i > 0)
            icn_passage_draw (sheet, g_array_index (path, guint32, i - 1),
                              ICN_PASSAGE_WHOLE_CHANNEL, channel, ICN_PASSAGE_WHOLE_CHANNEL, &pen,
                              scene);
        }
    }
}

/* A cut cable is shaded, and has a stroke across it. */
static void
draw_cut (const IcnSheet *sheet, const GArray *cut, IcnScene *scene)
{
  const IcnPen pen = { .stroke = ICN_INK_ALERT, .width = fmax (1.5 * sheet->line_width, 1.5) };

  for (guint i = 0; i < MIN (cut->len, MAX_MARKED_CHANNELS); i++)
    {
      const guint32 channel = g_array_index (cut, guint32, i);
      IcnTrack track;

      if (!icn_sheet_get_track (sheet, channel, &track))
        {
          icn_sheet_draw_channel (sheet, channel, &pen, scene);
          continue;
        }

      const double reach =
          sheet->detail == ICN_DETAIL_CLOSE_UP
              ? sheet->slot * ((track.two_way ? 1 : 0.5) * sheet->layout->n_vcs + 0.35)
              : fmin (sheet->slot, 10);
      /* Wires between switches cross half way, where their strokes could not be counted. */
      const double along = sheet->layout->port_gap > 0
                               ? fmin (0.25 * sheet->viewport.scale, track.length / 2)
                               : track.length / 2;
      icn_track_draw (&track, 0, track.length, 0,
                      &(IcnPen){ .stroke = ICN_INK_ALERT_WASH, .width = 1.4 * reach }, scene);
      icn_scene_add_segment (scene, icn_track_locate (&track, along, -reach, NULL),
                             icn_track_locate (&track, along, reach, NULL), &pen);
    }
}

/* A terminal's channel may not be drawn, so its node is ringed. */
static void
draw_bottleneck (const IcnSheet *sheet, const IcnChannelLoad *loads, IcnScene *scene)
{
  const IcnNetwork *network = sheet->layout->network;

  if (loads->shared_medium)
    ring_node (sheet, 0, FALSE, scene);
  for (guint i = 0; i < MIN (loads->bottleneck->len, MAX_MARKED_CHANNELS); i++)
    {
      const guint32 channel = g_array_index (loads->bottleneck, guint32, i);
      const guint32 terminal = network->channels[channel].terminal;

      icn_sheet_draw_channel (
          sheet, channel,
          &(IcnPen){ .stroke = ICN_INK_ALERT_WASH, .width = get_band_width (sheet) }, scene);
      draw_chosen_channel (
          sheet, channel,
          (IcnPen){ .stroke = ICN_INK_ALERT, .width = fmax (2.2 * sheet->line_width, 2.5) }, scene);
      if (terminal != ICN_NONE)
        ring_node (sheet,
                   channel < network->n_inputs
                       ? icn_layout_get_source_node (sheet->layout, terminal)
                       : icn_layout_get_sink_node (sheet->layout, terminal),
                   FALSE, scene);
    }
}

static void
draw_journey (const IcnSheet *sheet, const IcnSim *sim, guint64 serial, IcnScene *scene)
{
  const guint32 slot = icn_sim_find_packet (sim, serial);

  if (slot == ICN_NONE)
    return;

  g_autoptr (IcnJourney) journey = icn_journey_new (sim, slot);
  for (guint i = 0; i < journey->steps->len; i++)
    icn_sheet_draw_channel (
        sheet,
        icn_lane_get_channel (sheet->layout->n_vcs,
                              g_array_index (journey->steps, IcnJourneyStep, i).lane),
        &(IcnPen){ .stroke = icn_ink_of_packet (ICN_INK_PACKET_WASH, serial),
                   .width = get_band_width (sheet) },
        scene);
  ring_node (sheet, icn_layout_get_sink_node (sheet->layout, journey->packet.destination), TRUE,
             scene);
}

void
icn_draw_highlights (const IcnSheet *sheet, IcnMoment *moment, const IcnHighlights *highlights,
                     IcnScene *scene)
{
  const IcnTarget *selection = &highlights->selection;
  const IcnPaths *paths = highlights->paths;
  const guint32 source =
      paths != NULL ? icn_layout_get_source_node (sheet->layout, paths->source) : ICN_NONE;
  const guint32 sink =
      paths != NULL ? icn_layout_get_sink_node (sheet->layout, paths->destination) : ICN_NONE;
  const gboolean answers = icn_scene_wants (scene, ICN_OMIT_ANSWER);

  if (highlights->cut != NULL && answers)
    draw_cut (sheet, highlights->cut->cut, scene);
  if (highlights->bottleneck != NULL && answers)
    draw_bottleneck (sheet, highlights->bottleneck, scene);
  if (paths != NULL && answers && !highlights->ends_only)
    draw_paths (sheet, moment->setup->routing, highlights, scene);
  if (paths != NULL)
    {
      ring_node (sheet, source, FALSE, scene);
      ring_node (sheet, sink, TRUE, scene);
    }
  if (selection->kind == ICN_TARGET_NODE && selection->id != source && selection->id != sink)
    ring_node (sheet, (guint32) selection->id, FALSE, scene);
  draw_route (sheet, moment->setup->routing, answers ? highlights->cause : NULL, ICN_INK_ACCENT,
              scene);
  if (selection->kind == ICN_TARGET_FLIT)
    draw_journey (sheet, moment->sim, selection->id, scene);
  if (selection->kind == ICN_TARGET_CHANNEL)
    icn_sheet_draw_channel (
        sheet, (guint32) selection->id,
        &(IcnPen){ .stroke = ICN_INK_ACCENT_WASH, .width = get_band_width (sheet) }, scene);
}
