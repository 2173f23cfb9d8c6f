/* The moving layer of the Network view: the flits, drawn over the marks of their paths. */
#include "figure/network/icn-draw.h"
#include "figure/network/icn-flit-position.h"
#include "figure/views/icn-flit-shape.h"

#define LEAST_WORM_PIXELS 12 /* the smallest marks at which held links are drawn too */

/* A flit as this frame shows it. */
typedef struct
{
  const IcnPlace *place;
  IcnFlitPosition position;
  gboolean at_rest;
  guint32 from_lane, to_lane; /* between which it is crossing a switch, or ICN_NONE */
} Shown;

static void
draw_flit (const IcnScaledLayout *scaled, const IcnPlace *place, const IcnFlitPosition *position,
           const IcnHighlights *highlights, IcnScene *scene)
{
  const double size = position->size * scaled->slot;

  if (size < 1
      || !icn_viewport_shows (&scaled->viewport, icn_box_around (position->point, size, size)))
    return;
  icn_flit_shape_draw (place, position->point, position->direction, size, scene);
  if (icn_target_is_flit (highlights->selection, place->serial, place->flit))
    icn_flit_shape_draw_selection (position->point, size, scene);
}

static void
show_still_flits (const IcnScaledLayout *scaled, IcnMoment *moment, GArray *shown)
{
  const GArray *places = icn_moment_get_places (moment);
  g_autofree IcnFlitPosition *positions =
      icn_flit_position_locate (scaled, icn_sim_get_config (moment->sim), places);

  for (guint i = 0; i < places->len; i++)
    g_array_append_vals (
        shown,
        &(Shown){ &g_array_index (places, IcnPlace, i), positions[i], TRUE, ICN_NONE, ICN_NONE },
        1);
}

/* A new flit grows in place, and a delivered flit shrinks into its terminal. */
static void
show_gliding_flits (const IcnScaledLayout *scaled, const IcnSimConfig *config,
                    const IcnGlide *glide, GArray *shown)
{
  g_autoptr (GHashTable) unmatched = icn_places_new_flit_set ();
  g_autofree IcnFlitPosition *earlier = icn_flit_position_locate (scaled, config, glide->earlier);
  g_autofree IcnFlitPosition *later = icn_flit_position_locate (scaled, config, glide->later);
  const IcnPlace *const first = (const IcnPlace *) (gconstpointer) glide->earlier->data;

  for (guint i = 0; i < glide->earlier->len; i++)
    g_hash_table_add (unmatched, (gpointer) &first[i]);
  for (guint i = 0; i < glide->later->len; i++)
    {
      const IcnPlace *place = &g_array_index (glide->later, IcnPlace, i);
      const IcnPlace *before = g_hash_table_lookup (unmatched, place);
      Shown flit = { place, later[i], FALSE, ICN_NONE, ICN_NONE };

      if (before != NULL)
        {
          flit.position =
              icn_flit_position_glide (scaled, &earlier[before - first], &later[i], glide->phase);
          flit.at_rest = before->lane == place->lane && before->kind == place->kind
                         && before->rank == place->rank;
          if (before->kind == ICN_PLACE_BUFFER && before->lane != place->lane && !place->stored)
            {
              flit.from_lane = before->lane;
              flit.to_lane = place->lane;
            }
        }
      else
        flit.position.size *= pow (glide->phase, 4);
      g_hash_table_remove (unmatched, place);
      g_array_append_val (shown, flit);
    }
  for (guint i = 0; i < glide->earlier->len; i++)
    if (g_hash_table_contains (unmatched, &first[i]))
      {
        /* A flit that is not at its last router is lost, and fades where it is. */
        const guint32 channel = icn_lane_get_channel (scaled->layout->n_vcs, first[i].lane);
        const guint32 router = config->network->channels[channel].to;
        const IcnTerminal *terminal = &config->network->terminals[first[i].destination];
        const gboolean lost = router != ICN_NONE && first[i].kind != ICN_PLACE_SOURCE
                              && router != terminal->exit_router;
        const gboolean leaving =
            lost || (earlier[i].channel == ICN_NONE && first[i].kind == ICN_PLACE_LINK)
            || (first[i].kind == ICN_PLACE_SOURCE && router != terminal->exit_router);
        IcnFlitPosition end =
            leaving ? earlier[i] : icn_flit_position_locate_sink (scaled, first[i].destination);

        end.size = 0;
        g_array_append_vals (
            shown,
            &(Shown){ &first[i], icn_flit_position_glide (scaled, &earlier[i], &end, glide->phase),
                      FALSE, first[i].kind == ICN_PLACE_BUFFER && !lost ? first[i].lane : ICN_NONE,
                      icn_lane_of (scaled->layout->n_vcs, terminal->ejection, 0) },
            1);
      }
}

static gboolean
can_be_seen (const IcnScaledLayout *scaled, const Shown *flit)
{
  return flit->position.size > 0
         && icn_box_contains (
             icn_box_grow (icn_viewport_get_page (&scaled->viewport), scaled->slot),
             flit->position.point);
}

/* The outline of a slot would show round a pointed head or a round tail. */
static void
blank_slot (const IcnScaledLayout *scaled, const Shown *flit, IcnScene *scene)
{
  const IcnPlace *place = flit->place;

  if (flit->at_rest && place->kind == ICN_PLACE_BUFFER && flit->position.channel != ICN_NONE
      && (place->flit == 0 || place->flit + 1 == place->n_flits) && can_be_seen (scaled, flit))
    icn_flit_shape_draw_slot (flit->position.point, flit->position.direction, scaled->slot,
                              ICN_OUTLINE (ICN_INK_PAPER, ICN_INK_PAPER, 2), scene);
}

/* Draws a bar in front of a flit that will stall in this cycle, and a connection in front of a flit
 * that will cross its switch. */
static void
foretell (const IcnScaledLayout *scaled, IcnMoment *moment, const Shown *flit, IcnScene *scene)
{
  const IcnPlace *place = flit->place;
  const IcnFlitPosition *position = &flit->position;

  if (place->kind == ICN_PLACE_LINK || place->kind == ICN_PLACE_STORE || place->rank > 0
      || !can_be_seen (scaled, flit))
    return;

  const IcnEvent *event = icn_moment_find_event (moment, place->serial, place->flit);
  if (event != NULL && event->kind == ICN_EVENT_SWITCH && place->kind == ICN_PLACE_BUFFER
      && (scaled->layout->network->shared_medium
          || icn_sim_get_lane (moment->sim, place->lane)->target == ICN_NONE))
    icn_draw_connection (scaled, event->lane, event->target, place->serial, scene);
  if (event != NULL && icn_event_is_stall (event) && event->kind != ICN_EVENT_SOURCE_FULL
      && event->kind != ICN_EVENT_DROPPED)
    {
      const IcnPoint middle =
          icn_point_move (position->point, position->direction, 0.58 * scaled->slot);
      const IcnPoint side = icn_point_right (position->direction);

      icn_scene_add_segment (scene, icn_point_move (middle, side, 0.5 * scaled->slot),
                             icn_point_move (middle, side, -0.5 * scaled->slot),
                             ICN_STROKE (ICN_INK_ALERT, 0.15 * scaled->slot));
    }
}

/* Draws a cross in front of a head that is dropped in this cycle. */
static void
mark_drop (const IcnScaledLayout *scaled, IcnMoment *moment, const Shown *flit, IcnScene *scene)
{
  if (flit->place->kind != ICN_PLACE_BUFFER || !can_be_seen (scaled, flit))
    return;

  const IcnEvent *event = icn_moment_find_event (moment, flit->place->serial, flit->place->flit);

  if (event != NULL && event->kind == ICN_EVENT_DROPPED)
    icn_draw_cross (icn_point_move (flit->position.point, flit->position.direction, scaled->slot),
                    0.36 * scaled->slot, (IcnTarget){ ICN_TARGET_FLIT, event->flit, event->serial },
                    scene);
}

void
icn_draw_traffic (const IcnScaledLayout *scaled, IcnMoment *moment, const IcnHighlights *highlights,
                  const IcnGlide *glide, IcnScene *scene)
{
  const gboolean close_up = scaled->detail == ICN_DETAIL_CLOSE_UP;
  const gboolean answers = icn_scene_wants (scene, ICN_OMIT_ANSWER);
  const gboolean foretells = answers && glide == NULL && !moment->fleeting;
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (Shown));

  if (scaled->detail != ICN_DETAIL_OVERVIEW && glide != NULL)
    show_gliding_flits (scaled, icn_sim_get_config (moment->sim), glide, shown);
  else if (scaled->detail != ICN_DETAIL_OVERVIEW)
    show_still_flits (scaled, moment, shown);

  for (guint i = 0; i < shown->len && close_up; i++)
    blank_slot (scaled, &g_array_index (shown, Shown, i), scene);
  if (answers)
    icn_draw_deadlock (scaled, moment, scene);
  icn_draw_highlights (scaled, moment, highlights, scene);
  if (close_up || (scaled->detail == ICN_DETAIL_MARKS && scaled->slot >= LEAST_WORM_PIXELS))
    icn_draw_lanes (scaled, moment, scene);
  for (guint i = 0; i < shown->len && close_up; i++)
    {
      const Shown *flit = &g_array_index (shown, Shown, i);

      if (flit->from_lane != ICN_NONE)
        icn_draw_connection (scaled, flit->from_lane, flit->to_lane, flit->place->serial, scene);
      else if (foretells)
        foretell (scaled, moment, flit, scene);
    }
  icn_draw_token (scaled, moment, scene);
  if (answers)
    icn_draw_round (scaled, moment->sim, scene);
  icn_draw_optical_nodes (scaled, moment->sim, scene);
  for (guint i = 0; i < shown->len; i++)
    draw_flit (scaled, g_array_index (shown, Shown, i).place,
               &g_array_index (shown, Shown, i).position, highlights, scene);
  if (icn_router_model_drops (&moment->setup->config.router) && foretells)
    for (guint i = 0; i < shown->len; i++)
      mark_drop (scaled, moment, &g_array_index (shown, Shown, i), scene);
  icn_draw_acknowledgements (scaled, moment, glide, scene);
}
