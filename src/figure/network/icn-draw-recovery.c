/* Shared buffers, the recovery lane, and the token. */

#include "engine/sim/icn-journey.h"
#include "figure/network/icn-draw.h"

/* Tints the buffers of @vcs, which are consecutive, from @tip to @end along the @track. */
static void
draw_pool (const IcnScaledLayout *scaled, const IcnTrack *track, guint64 vcs, double tip,
           double end, IcnScene *scene)
{
  const guint first = (guint) __builtin_ctzll (vcs);
  const guint last = first + (guint) __builtin_popcountll (vcs) - 1;
  const double near = icn_scaled_layout_get_vc_offset (scaled, track, first),
               far = icn_scaled_layout_get_vc_offset (scaled, track, last);
  const double half = copysign (0.55 * scaled->slot, far - near);
  const IcnPoint corners[] = { icn_track_locate (track, tip, near - half, NULL),
                               icn_track_locate (track, end, near - half, NULL),
                               icn_track_locate (track, end, far + half, NULL),
                               icn_track_locate (track, tip, far + half, NULL) };

  icn_scene_add_polygon (scene, corners, G_N_ELEMENTS (corners), ICN_FILL (ICN_INK_ACCENT_WASH));
}

static void
mark_channel (const IcnScaledLayout *scaled, const IcnSimConfig *config, guint32 channel,
              IcnScene *scene)
{
  const IcnRouting *routing = config->routing;
  IcnTrack track;

  if (config->network->channels[channel].link == ICN_NONE
      || !icn_scaled_layout_get_track (scaled, channel, &track))
    return;

  const double tip = icn_scaled_layout_get_arrow_tip (scaled, channel, &track);
  const double end = tip + (scaled->layout->n_slots + 0.15) * scaled->slot;

  for (guint class = routing->n_reserved_vcs;
       config->router.pool_vcs > 0 && class < routing->n_classes; class ++)
    draw_pool (scaled, &track, routing->class_vcs[class], tip, end, scene);
  if (icn_router_model_recovers (&config->router))
    {
      const double across = icn_scaled_layout_get_vc_offset (scaled, &track, 0);

      icn_track_draw (&track, icn_scaled_layout_find_lane_start (scaled, channel, across), end,
                      across, ICN_STROKE (ICN_INK_STORE, scaled->line_width), scene);
    }
}

void
icn_draw_pools (const IcnScaledLayout *scaled, const IcnSimConfig *config, IcnScene *scene)
{
  for (guint i = 0; i < scaled->channels->len; i++)
    mark_channel (scaled, config, g_array_index (scaled->channels, guint32, i), scene);
}

/* Marks the links on which the holder has used the recovery lane or is about to, and returns its
 * head's router. */
static guint32
follow_holder (const IcnScaledLayout *scaled, const IcnSim *sim, const IcnToken *token,
               IcnScene *scene)
{
  const IcnNetwork *network = scaled->layout->network;
  const guint n_vcs = scaled->layout->n_vcs;
  const guint32 next = icn_sim_get_packet (sim, token->holder)->next_channel;
  g_autoptr (IcnJourney) journey = icn_journey_new (sim, token->holder);

  for (guint i = 0; i <= journey->steps->len; i++)
    {
      const guint32 lane = i < journey->steps->len
                               ? g_array_index (journey->steps, IcnJourneyStep, i).lane
                           : next != ICN_NONE ? icn_lane_of (n_vcs, next, 0)
                                              : ICN_NONE;
      IcnTrack track;

      if (lane != ICN_NONE && icn_lane_get_vc (n_vcs, lane) == 0
          && network->channels[icn_lane_get_channel (n_vcs, lane)].link != ICN_NONE
          && icn_scaled_layout_get_track (scaled, icn_lane_get_channel (n_vcs, lane), &track))
        icn_track_draw (
            &track, 0, track.length,
            scaled->detail == ICN_DETAIL_CLOSE_UP
                ? icn_scaled_layout_get_vc_offset (scaled, &track, 0)
                : 0,
            &(IcnPen){ .stroke = ICN_INK_STORE, .width = 2.5 * scaled->line_width, .dashed = TRUE },
            scene);
    }
  return next != ICN_NONE ? network->channels[next].from : token->router;
}

void
icn_draw_token (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene)
{
  const IcnToken *token = icn_sim_get_token (moment->sim);

  if (token == NULL)
    return;

  const gboolean held = token->holder != ICN_NONE;
  const IcnBox node = icn_scaled_layout_get_node_box (
      scaled, held ? follow_holder (scaled, moment->sim, token, scene) : token->router);
  const IcnFont font = { .size = 10, .ink = held ? ICN_INK_PAPER : ICN_INK_STORE, .bold = TRUE };
  const IcnPoint centre = { icn_box_centre (node).x, node.top - 8 };

  if (!icn_viewport_shows (&scaled->viewport, node))
    return;
  icn_scene_add_badge (scene, centre,
                       (IcnPoint){ icn_text_measure_width (_ ("token"), &font) / 2 + 5, 8 }, 8,
                       &(IcnPen){ .fill = held ? ICN_INK_STORE : ICN_INK_PAPER,
                                  .stroke = ICN_INK_STORE,
                                  .width = 1.2,
                                  .target = { .kind = held ? ICN_TARGET_FLIT : ICN_TARGET_NONE,
                                              .id = token->serial } },
                       _ ("token"), &font);
}
