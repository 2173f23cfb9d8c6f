/* Draws what the user has highlighted: the selection, a pair's paths, and the bisection's cut. */
#include "engine/analysis/icn-bnr.h"
#include "engine/sim/icn-journey.h"
#include "figure/network/icn-draw.h"
#include "figure/network/icn-passage.h"

#define MAX_MARKED_CHANNELS 20000

static void
draw_band (const IcnScaledLayout *scaled, guint32 channel, IcnInk ink, IcnScene *scene)
{
  const double width = scaled->detail == ICN_DETAIL_CLOSE_UP
                           ? scaled->slot * (0.5 * scaled->layout->n_vcs + 0.7)
                           : CLAMP (scaled->slot, 4, 12);

  icn_scaled_layout_draw_channel (scaled, channel, ICN_STROKE (ink, width), scene);
}

static void
ring_node (const IcnScaledLayout *scaled, guint32 node, gboolean dashed, IcnScene *scene)
{
  const double margin = scaled->node_radius < 6 ? 4 : 0;

  icn_scene_add_box (scene, icn_box_grow (icn_scaled_layout_get_node_box (scaled, node), margin),
                     icn_scaled_layout_get_node_rounding (scaled, node) + margin,
                     &(IcnPen){ .stroke = ICN_INK_ACCENT, .width = 3, .dashed = dashed });
}

/* In a close-up the line stops short of the buffer, and ends in an arrow. */
static void
draw_chosen_channel (const IcnScaledLayout *scaled, guint32 channel, IcnPen pen, IcnScene *scene)
{
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, channel, &track))
    {
      icn_scaled_layout_draw_channel (scaled, channel, &pen, scene);
      return;
    }

  const double tip = icn_scaled_layout_get_arrow_tip (scaled, channel, &track);
  const double across = icn_scaled_layout_get_channel_offset (scaled, &track);
  const double arrow = fmin (0.6 * scaled->slot + 1.5 * pen.width, tip / 2);
  icn_track_draw (&track, icn_scaled_layout_find_lane_start (scaled, channel, across),
                  tip - arrow / 2, across, &pen, scene);
  icn_track_draw_arrowhead (&track, tip, across, arrow, pen.stroke, scene);
}

static void
draw_bnr (const IcnScaledLayout *scaled, const IcnPaths *paths, IcnScene *scene)
{
  g_autoptr (GArray) channels =
      icn_bnr_list_channels (scaled->layout->network, paths->source, paths->destination);

  for (guint i = 0; i < MIN (channels->len, MAX_MARKED_CHANNELS); i++)
    draw_chosen_channel (
        scaled, g_array_index (channels, guint32, i),
        (IcnPen){ .stroke = ICN_INK_STORE, .width = fmax (1.3 * scaled->line_width, 1.5) }, scene);
}

static void
draw_route (const IcnScaledLayout *scaled, const IcnRouting *routing, const IcnRoute *route,
            IcnInk ink, IcnScene *scene)
{
  for (guint i = 0; route != NULL && i < route->resources->len; i++)
    draw_chosen_channel (scaled, g_array_index (route->resources, guint32, i) / routing->n_classes,
                         (IcnPen){ .stroke = ink,
                                   .width = fmax (1.8 * scaled->line_width, 2),
                                   .dashed = ink == ICN_INK_ALERT },
                         scene);
}

static void
draw_paths (const IcnScaledLayout *scaled, const IcnRouting *routing,
            const IcnHighlights *highlights, IcnScene *scene)
{
  const IcnPaths *paths = highlights->paths;
  g_autofree gboolean *marked = g_new0 (gboolean, scaled->layout->network->n_channels);

  for (guint i = 0; i < MIN (paths->channels->len, MAX_MARKED_CHANNELS); i++)
    {
      const guint32 channel = g_array_index (paths->channels, guint32, i);

      if (!marked[channel])
        draw_band (scaled, channel, ICN_INK_ACCENT_WASH, scene);
      marked[channel] = TRUE;
    }
  if (highlights->bnr && icn_bnr_exists (scaled->layout->network))
    draw_bnr (scaled, paths, scene);
  draw_route (scaled, routing, paths->dead_end, ICN_INK_ALERT, scene);
  draw_route (scaled, routing, paths->loop, ICN_INK_ALERT, scene);
  if (highlights->chosen_path < paths->paths->len)
    {
      const GArray *path = paths->paths->pdata[highlights->chosen_path];
      const IcnPen pen = { .stroke = ICN_INK_ACCENT, .width = fmax (2.2 * scaled->line_width, 2) };

      for (guint i = 0; i < path->len; i++)
        {
          const guint32 channel = g_array_index (path, guint32, i);

          draw_chosen_channel (scaled, channel, pen, scene);
          if (i > 0)
            icn_passage_draw (scaled, g_array_index (path, guint32, i - 1),
                              ICN_PASSAGE_WHOLE_CHANNEL, channel, ICN_PASSAGE_WHOLE_CHANNEL, &pen,
                              scene);
        }
    }
}

/* A cut cable is shaded, and has a stroke across it. */
static void
draw_cut (const IcnScaledLayout *scaled, const GArray *cut, IcnScene *scene)
{
  const IcnPen pen = { .stroke = ICN_INK_ALERT, .width = fmax (1.5 * scaled->line_width, 1.5) };

  for (guint i = 0; i < MIN (cut->len, MAX_MARKED_CHANNELS); i++)
    {
      const guint32 channel = g_array_index (cut, guint32, i);
      IcnTrack track;

      if (!icn_scaled_layout_get_track (scaled, channel, &track))
        {
          icn_scaled_layout_draw_channel (scaled, channel, &pen, scene);
          continue;
        }

      const double reach =
          scaled->detail == ICN_DETAIL_CLOSE_UP
              ? scaled->slot * ((track.two_way ? 1 : 0.5) * scaled->layout->n_vcs + 0.35)
              : fmin (scaled->slot, 10);
      /* Wires between switches cross half way, where their strokes could not be counted. */
      const double along = scaled->layout->port_gap > 0
                               ? fmin (0.25 * scaled->viewport.scale, track.length / 2)
                               : track.length / 2;
      icn_track_draw (&track, 0, track.length, 0, ICN_STROKE (ICN_INK_ALERT_WASH, 1.4 * reach),
                      scene);
      icn_scene_add_segment (scene, icn_track_locate (&track, along, -reach, NULL),
                             icn_track_locate (&track, along, reach, NULL), &pen);
    }
}

/* A terminal's channel may not be drawn, so its node is ringed. */
static void
draw_bottleneck (const IcnScaledLayout *scaled, const IcnChannelLoad *loads, IcnScene *scene)
{
  const IcnNetwork *network = scaled->layout->network;

  if (loads->shared_medium)
    ring_node (scaled, 0, FALSE, scene);
  for (guint i = 0; i < MIN (loads->bottleneck->len, MAX_MARKED_CHANNELS); i++)
    {
      const guint32 channel = g_array_index (loads->bottleneck, guint32, i);
      const guint32 terminal = network->channels[channel].terminal;

      draw_band (scaled, channel, ICN_INK_ALERT_WASH, scene);
      draw_chosen_channel (
          scaled, channel,
          (IcnPen){ .stroke = ICN_INK_ALERT, .width = fmax (2.2 * scaled->line_width, 2.5) },
          scene);
      if (terminal != ICN_NONE)
        ring_node (scaled,
                   channel < network->n_inputs
                       ? icn_layout_get_source_node (scaled->layout, terminal)
                       : icn_layout_get_sink_node (scaled->layout, terminal),
                   FALSE, scene);
    }
}

static void
draw_journey (const IcnScaledLayout *scaled, const IcnSim *sim, guint64 serial, IcnScene *scene)
{
  const guint32 slot = icn_sim_find_packet (sim, serial);

  if (slot == ICN_NONE)
    return;

  g_autoptr (IcnJourney) journey = icn_journey_new (sim, slot);
  for (guint i = 0; i < journey->steps->len; i++)
    draw_band (scaled,
               icn_lane_get_channel (scaled->layout->n_vcs,
                                     g_array_index (journey->steps, IcnJourneyStep, i).lane),
               icn_ink_of_packet (ICN_INK_PACKET_WASH, serial), scene);
  ring_node (scaled, icn_layout_get_sink_node (scaled->layout, journey->packet.destination), TRUE,
             scene);
}

void
icn_draw_highlights (const IcnScaledLayout *scaled, IcnMoment *moment,
                     const IcnHighlights *highlights, IcnScene *scene)
{
  const IcnTarget *selection = &highlights->selection;
  const IcnPaths *paths = highlights->paths;
  const guint32 source =
      paths != NULL ? icn_layout_get_source_node (scaled->layout, paths->source) : ICN_NONE;
  const guint32 sink =
      paths != NULL ? icn_layout_get_sink_node (scaled->layout, paths->destination) : ICN_NONE;
  const gboolean answers = icn_scene_wants (scene, ICN_OMIT_ANSWER);

  if (highlights->cut != NULL && answers)
    draw_cut (scaled, highlights->cut->cut, scene);
  if (highlights->bottleneck != NULL && answers)
    draw_bottleneck (scaled, highlights->bottleneck, scene);
  if (paths != NULL && answers && !highlights->ends_only)
    draw_paths (scaled, moment->setup->routing, highlights, scene);
  if (paths != NULL)
    {
      ring_node (scaled, source, FALSE, scene);
      ring_node (scaled, sink, TRUE, scene);
    }
  if (selection->kind == ICN_TARGET_NODE && selection->id != source && selection->id != sink)
    ring_node (scaled, (guint32) selection->id, FALSE, scene);
  draw_route (scaled, moment->setup->routing, answers ? highlights->cause : NULL, ICN_INK_ACCENT,
              scene);
  if (selection->kind == ICN_TARGET_FLIT)
    draw_journey (scaled, moment->sim, selection->id, scene);
  if (selection->kind == ICN_TARGET_CHANNEL)
    draw_band (scaled, (guint32) selection->id, ICN_INK_ACCENT_WASH, scene);
}
