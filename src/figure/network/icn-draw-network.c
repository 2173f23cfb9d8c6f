/* The base of the Network view: wires, empty buffers and nodes. */
#include "figure/network/icn-draw.h"
#include "figure/views/icn-flit-shape.h"

#define LEAST_ROW_PIXELS 2.5
#define LEAST_CROSSPOINT_PIXELS 7

gboolean
icn_draw_base_shows_load (const IcnScaledLayout *scaled, const IcnHighlights *highlights)
{
  return highlights->link_load || scaled->detail == ICN_DETAIL_OVERVIEW;
}

static double
measure_channel_load (const IcnSim *sim, guint32 channel)
{
  return channel == ICN_NONE
             ? 0
             : (double) icn_sim_get_channel_flits (sim, channel) / MAX (icn_sim_get_cycle (sim), 1);
}

double
icn_draw_measure_load (const IcnSim *sim, const IcnWire *wire)
{
  return fmax (measure_channel_load (sim, wire->forward),
               measure_channel_load (sim, wire->backward));
}

/* A busy link is wider as well as darker. @sim is NULL where loads are not shown. */
static IcnPen
choose_pen (const IcnScaledLayout *scaled, const IcnSim *sim, guint32 channel, double load)
{
  const IcnTarget target = { .kind = ICN_TARGET_CHANNEL, .id = channel };

  if (sim == NULL)
    return (IcnPen){ .stroke = ICN_INK_LINK, .width = scaled->line_width, .target = target };
  return (IcnPen){ .stroke = icn_ink_of_load (load),
                   .width = scaled->line_width * (1.3 + 2.2 * load),
                   .target = target };
}

static gboolean
has_buffer (const IcnScaledLayout *scaled, guint32 channel)
{
  return channel < scaled->layout->network->n_inputs;
}

static void
draw_lane (const IcnScaledLayout *scaled, const IcnSim *sim, guint32 channel, IcnScene *scene)
{
  const IcnPen pen =
      choose_pen (scaled, sim, channel, sim != NULL ? measure_channel_load (sim, channel) : 0);
  const double arrow = 0.5 * scaled->slot + pen.width;
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, channel, &track))
    return;

  const double across = icn_scaled_layout_get_channel_offset (scaled, &track);
  const double tip = icn_scaled_layout_get_arrow_tip (scaled, channel, &track);
  icn_track_draw (&track, -0.3 * scaled->node_radius, tip - arrow / 2, across, &pen, scene);
  if (has_buffer (scaled, channel))
    icn_track_draw (&track, track.front, track.length + 0.3 * scaled->node_radius, across, &pen,
                    scene);

  icn_track_draw_arrowhead (&track, tip, across, arrow, pen.stroke, scene);
}

static void
draw_buffer (const IcnScaledLayout *scaled, guint32 channel, IcnScene *scene)
{
  const IcnPen pen = { .fill = ICN_INK_PAPER,
                       .stroke = ICN_INK_SLOT_EDGE,
                       .width = 1,
                       .target = { .kind = ICN_TARGET_CHANNEL, .id = channel } };
  const IcnBox page = icn_box_grow (icn_viewport_get_page (&scaled->viewport), scaled->slot);
  IcnTrack track;

  if (!has_buffer (scaled, channel) || !icn_scaled_layout_get_track (scaled, channel, &track))
    return;
  for (guint vc = 0; vc < scaled->layout->n_vcs; vc++)
    for (guint slot = 0; slot < scaled->layout->n_slots; slot++)
      {
        IcnPoint direction;
        const IcnPoint centre =
            icn_track_locate (&track, track.front - (slot + 0.5) * scaled->slot,
                              icn_scaled_layout_get_vc_offset (scaled, &track, vc), &direction);

        if (icn_box_contains (page, centre))
          icn_flit_shape_draw_slot (centre, direction, scaled->slot, &pen, scene);
      }
}

static void
draw_plain_wire (const IcnScaledLayout *scaled, const IcnSim *sim, const IcnWire *wire,
                 IcnScene *scene)
{
  IcnPen pen =
      choose_pen (scaled, sim, wire->forward, sim != NULL ? icn_draw_measure_load (sim, wire) : 0);
  IcnTrack track;

  if (!icn_scaled_layout_get_track (scaled, wire->forward, &track))
    return;
  /* In a 3D projection, thinner loops make the grid itself easier to see. */
  if (wire->style == ICN_WIRE_LOOP && !scaled->layout->squared)
    pen.width *= 0.55;
  icn_track_draw (&track, 0, track.length, 0, &pen, scene);
  if (!track.two_way && scaled->viewport.scale >= 14)
    icn_track_draw_arrowhead (&track, track.length, 0,
                              fmin (scaled->viewport.scale * 0.3, 9) + pen.width, pen.stroke,
                              scene);
}

static void
draw_wires (const IcnScaledLayout *scaled, const IcnRouting *routing, const IcnSim *sim,
            IcnScene *scene)
{
  for (guint i = 0; i < scaled->wires->len; i++)
    {
      const IcnWire *wire =
          &scaled->layout->wires[g_array_index (scaled->wires, IcnShownWire, i).wire];

      if (icn_routing_has_failed (routing, wire->forward))
        continue;
      if (scaled->detail == ICN_DETAIL_MARKS)
        draw_plain_wire (scaled, sim, wire, scene);
      else
        {
          draw_lane (scaled, sim, wire->forward, scene);
          if (wire->backward != ICN_NONE)
            draw_lane (scaled, sim, wire->backward, scene);
        }
    }
  for (guint i = 0; i < scaled->wires->len && scaled->detail == ICN_DETAIL_CLOSE_UP; i++)
    {
      const IcnWire *wire =
          &scaled->layout->wires[g_array_index (scaled->wires, IcnShownWire, i).wire];

      if (icn_routing_has_failed (routing, wire->forward))
        continue;
      draw_buffer (scaled, wire->forward, scene);
      draw_buffer (scaled, wire->backward, scene);
    }
}

static void
draw_crosspoints (const IcnScaledLayout *scaled, IcnScene *scene)
{
  const IcnBox box = icn_scaled_layout_get_node_box (scaled, 0);
  const IcnBox page = icn_viewport_get_page (&scaled->viewport);
  const guint n = scaled->layout->network->n_terminals;
  const double pitch = scaled->viewport.scale;
  const IcnPen line = { .stroke = ICN_INK_LINK,
                        .width = fmin (scaled->line_width, fmax (pitch / 6, 0.5)) };

  /* At a small scale, only every few rows and columns are drawn. */
  for (guint i = 0; i < n; i += (guint) ceil (LEAST_ROW_PIXELS / pitch))
    {
      const IcnPoint crossing = { box.left + (i + 0.5) * pitch, box.top + (i + 0.5) * pitch };

      if (crossing.y >= page.top && crossing.y <= page.bottom)
        icn_scene_add_segment (scene, (IcnPoint){ box.left, crossing.y },
                               (IcnPoint){ box.right - pitch / 2, crossing.y }, &line);
      if (crossing.x >= page.left && crossing.x <= page.right)
        icn_scene_add_segment (scene, (IcnPoint){ crossing.x, box.top + pitch / 2 },
                               (IcnPoint){ crossing.x, box.bottom }, &line);
    }
  if (n > 32 || pitch < LEAST_CROSSPOINT_PIXELS)
    return;
  for (guint row = 0; row < n; row++)
    for (guint column = 0; column < n; column++)
      icn_scene_add_box (scene,
                         icn_box_around ((IcnPoint){ box.left + (column + 0.5) * pitch,
                                                     box.top + (row + 0.5) * pitch },
                                         pitch * 0.09, pitch * 0.09),
                         pitch, ICN_OUTLINE (ICN_INK_PAPER, ICN_INK_NODE_EDGE, 1));
}

static void
draw_nodes (const IcnScaledLayout *scaled, const IcnHopMap *distances, const IcnMetrics *cut,
            IcnScene *scene)
{
  const IcnLayout *layout = scaled->layout;
  const guint8 *sides = cut != NULL ? cut->router_sides : NULL;

  for (guint32 node = 0; node < layout->n_nodes; node++)
    {
      if (!icn_scaled_layout_shows_node (scaled, node))
        continue;

      const IcnBox box = icn_scaled_layout_get_node_box (scaled, node);
      const gboolean is_router = icn_layout_get_router (layout, node) != ICN_NONE;
      const double rounding = icn_scaled_layout_get_node_rounding (scaled, node);
      IcnPen pen = { .fill = is_router ? ICN_INK_NODE : ICN_INK_PAPER,
                     .stroke = ICN_INK_NODE_EDGE,
                     .width = CLAMP (scaled->node_radius * 0.06, 0.8, 1.6),
                     .target = { .kind = ICN_TARGET_NODE, .id = node } };

      if (distances != NULL)
        pen.fill = icn_draw_choose_hop_ink (distances, distances->hops[node]);
      icn_scene_add_box (scene, box, rounding, &pen);
      if (is_router && sides != NULL && sides[node] == 1)
        icn_scene_add_box (scene, box, rounding, ICN_FILL (ICN_INK_ACCENT_WASH));
    }
  if (layout->crosspoints)
    draw_crosspoints (scaled, scene);
}

void
icn_draw_base (const IcnScaledLayout *scaled, const IcnMoment *moment,
               const IcnHighlights *highlights, IcnScene *scene)
{
  const gboolean answers = icn_scene_wants (scene, ICN_OMIT_ANSWER);
  const gboolean loaded = answers && icn_draw_base_shows_load (scaled, highlights)
                          && icn_sim_get_cycle (moment->sim) > 0;
  const IcnSim *sim = loaded ? moment->sim : NULL;
  const IcnRouting *routing = icn_sim_get_routing (moment->sim);
  const IcnSetup *setup = moment->setup;
  const IcnHopMap *distances = answers ? setup->distances : NULL;
  IcnOverviewKey key = { .most_nodes = 1 };

  icn_draw_groups (scaled, scene);
  if (scaled->detail == ICN_DETAIL_OVERVIEW)
    key = icn_draw_overview (scaled, sim, distances, scene);
  else
    draw_wires (scaled, routing, sim, scene);
  if (setup->embedding != NULL && answers)
    icn_draw_embedded_links (scaled, setup->embedding, scene);
  if (scaled->detail != ICN_DETAIL_OVERVIEW)
    {
      const gboolean close = scaled->detail == ICN_DETAIL_CLOSE_UP;

      key.pools = close && setup->config.router.pool_vcs > 0;
      key.recovery_lane = close && icn_router_model_recovers (&setup->config.router);
      if (key.pools || key.recovery_lane)
        icn_draw_pools (scaled, &setup->config, scene);
      draw_nodes (scaled, distances, answers ? highlights->cut : NULL, scene);
      icn_draw_absorbing_turns (scaled, routing, scene);
      if (icn_scene_wants (scene, ICN_OMIT_NODE_LABELS))
        icn_draw_labels (scaled, setup->labels, scene);
      if (answers)
        icn_draw_overlay_badges (scaled, setup, scene);
    }
  if (icn_scene_wants (scene, ICN_OMIT_NODE_LABELS))
    icn_draw_group_names (scaled, scene);
  icn_draw_faults (scaled, routing, scene);
  if (icn_scene_wants (scene, ICN_OMIT_LEGEND | ICN_OMIT_ANSWER))
    icn_draw_key (scaled, setup, key, sim, scene);
}
