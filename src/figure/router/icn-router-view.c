#include "figure/router/icn-router-view.h"

#include "figure/page/icn-caption.h"
#include "figure/router/icn-router-plan.h"
#include "figure/scene/icn-paragraph.h"
#include "figure/views/icn-flit-shape.h"
#include "figure/words/icn-words.h"

#define USUAL_WIDTH 380
#define LEAST_WIDTH 230
#define MAX_WIDTH 520

/* Returns the y coordinate of the row of @lane, or NAN. */
static double
find_height (const IcnRouterSide *side, guint32 lane)
{
  for (guint i = 0; i < side->lanes->len; i++)
    if (g_array_index (side->lanes, guint32, i) == lane)
      return g_array_index (side->heights, double, i);
  return NAN;
}

/* With several VCs each row has its number, on the crossbar's side of the name. */
static void
draw_name (const IcnRouterPlan *plan, const IcnRouterSide *side, guint index, double name_x,
           double number_x, IcnScene *scene)
{
  const double y = g_array_index (side->heights, double, index);
  g_autofree char *name = icn_router_plan_name_row (plan, side, index);
  g_autofree char *number = g_strdup_printf (
      "%u", icn_lane_get_vc (plan->n_vcs, g_array_index (side->lanes, guint32, index)));

  if (name != NULL)
    {
      g_autofree char *shown = icn_text_ellipsize (name, &plan->name_font, side->name_width);

      icn_scene_add_text (scene, (IcnPoint){ name_x, y }, shown, &plan->name_font);
    }
  if (plan->n_vcs > 1)
    icn_scene_add_text (scene, (IcnPoint){ number_x + plan->number_width / 2, y }, number,
                        ICN_FONT (10, ICN_INK_DIM_TEXT));
}

/* Returns how many flits wait in @lane, and lists the first ones. A source with no delay to its
 * router keeps its flits until they cross, so its queue is drawn as the buffer. */
static guint64
list_waiting (const IcnRouterPlan *plan, guint32 lane, GArray *places)
{
  const IcnSim *sim = plan->moment->sim;
  const guint32 channel = icn_lane_get_channel (plan->n_vcs, lane);
  const guint n_buffered = icn_sim_get_lane (sim, lane)->n_flits;

  icn_sim_list_buffer (sim, lane, places);
  if (icn_router_model_get_flit_delay (&plan->setup->config.router, plan->setup->network, channel)
      > 0)
    return n_buffered;

  const GArray *all = icn_moment_get_places (plan->moment);
  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, IcnPlace, i).kind == ICN_PLACE_SOURCE
        && g_array_index (all, IcnPlace, i).lane == lane)
      g_array_append_val (places, g_array_index (all, IcnPlace, i));
  return n_buffered
         + (places->len > n_buffered
                ? icn_sim_count_unsent_flits (sim, plan->setup->network->channels[channel].terminal)
                : 0);
}

static void
draw_buffer (const IcnRouterPlan *plan, guint32 lane, double y, IcnScene *scene)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (IcnPlace));
  const double front = plan->switch_left - ICN_ROUTER_STATE_WIDTH - plan->slot / 2;
  const guint64 n_flits = list_waiting (plan, lane, places);
  for (guint i = 0; i < plan->n_slots; i++)
    {
      const IcnPoint centre = { front - i * plan->slot, y };

      /* A count of the flits that are out of sight takes the room of the last two slots. */
      if (i + 2 == plan->n_slots && i > 0 && n_flits > plan->n_slots)
        {
          g_autofree char *more =
              g_strdup_printf ("+%" G_GUINT64_FORMAT, n_flits - MIN (i, places->len));

          icn_scene_add_text (
              scene, (IcnPoint){ centre.x + plan->slot / 2 - 1, y }, more,
              &(IcnFont){ .size = 9, .align = ICN_ALIGN_RIGHT, .ink = ICN_INK_TEXT });
          return;
        }
      if (i < places->len)
        icn_flit_shape_draw (&g_array_index (places, IcnPlace, i), centre, (IcnPoint){ 1, 0 },
                             plan->slot, scene);
      else
        icn_flit_shape_draw_slot (centre, (IcnPoint){ 1, 0 }, plan->slot,
                                  ICN_OUTLINE (ICN_INK_PAPER, ICN_INK_SLOT_EDGE, 1), scene);
    }
}

/* A bus is held only for the cycle in which one flit crosses it. */
static gboolean
holds_connection (const IcnRouterPlan *plan, guint32 lane)
{
  const IcnSim *sim = plan->moment->sim;

  if (!plan->setup->network->shared_medium)
    return icn_sim_get_lane (sim, lane)->target != ICN_NONE;

  const GArray *events = icn_moment_get_events (plan->moment);
  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, IcnEvent, i).kind == ICN_EVENT_SWITCH
        && g_array_index (events, IcnEvent, i).lane == lane)
      return TRUE;
  return FALSE;
}

/* On a bus, only the holder gets further than the medium, which runs down the middle. */
static void
draw_connection (const IcnRouterPlan *plan, double from_y, double to_y, const IcnPen *pen,
                 IcnScene *scene)
{
  const double middle = (plan->switch_left + plan->switch_right) / 2;
  const IcnPoint points[] = { { plan->switch_left, from_y },
                              { middle, from_y },
                              { middle, to_y },
                              { plan->switch_right, to_y } };

  if (plan->setup->network->shared_medium)
    icn_scene_add_line (scene, points, pen->dashed ? 2 : G_N_ELEMENTS (points), pen);
  else
    icn_scene_add_segment (scene, points[0], points[3], pen);
}

/* A solid line is a connection that a packet holds, and a dashed one is one that it asks for. */
static void
draw_connections (const IcnRouterPlan *plan, guint32 lane, double y, IcnScene *scene)
{
  const IcnSim *sim = plan->moment->sim;
  const IcnLane *state = icn_sim_get_lane (sim, lane);
  g_autofree IcnCandidate *scratch = icn_routing_new_candidates (plan->setup->routing);
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (IcnWay));
  const gboolean held = holds_connection (plan, lane);
  const IcnPen pen = { .stroke = icn_ink_of_packet (ICN_INK_PACKET,
                                                    icn_sim_get_packet (sim, state->front)->serial),
                       .width = held ? 3 : 1.6,
                       .dashed = !held };

  if (state->target != ICN_NONE || state->ready_cycle <= icn_sim_get_cycle (sim))
    icn_sim_list_ways (sim, lane, scratch, ways);
  for (guint i = 0; i < ways->len; i++)
    {
      const double height = find_height (&plan->outputs, g_array_index (ways, IcnWay, i).lane);

      if (!isnan (height))
        draw_connection (plan, y, height, &pen, scene);
    }
}

static const char *
name_state (const IcnLane *state, guint32 cycle)
{
  /* Translators: one letter each, as the key under the router explains them. */
  if (state->front == ICN_NONE)
    return "–";
  if (state->target != ICN_NONE)
    return C_ ("VC state", "A");
  return state->ready_cycle > cycle ? C_ ("VC state", "R") : C_ ("VC state", "W");
}

static void
draw_sides (const IcnRouterPlan *plan, IcnScene *scene)
{
  const IcnSim *sim = plan->moment->sim;

  for (guint i = 0; i < plan->inputs.lanes->len; i++)
    {
      const guint32 lane = g_array_index (plan->inputs.lanes, guint32, i);
      const double y = g_array_index (plan->inputs.heights, double, i);

      draw_name (plan, &plan->inputs, i, 0, plan->inputs.name_width + 3, scene);
      draw_buffer (plan, lane, y, scene);
      if (!icn_scene_wants (scene, ICN_OMIT_ANSWER))
        continue;
      icn_scene_add_text (scene, (IcnPoint){ plan->switch_left - 8, y },
                          name_state (icn_sim_get_lane (sim, lane), icn_sim_get_cycle (sim)),
                          ICN_BOLD (10, ICN_INK_DIM_TEXT));
      if (icn_sim_get_lane (sim, lane)->front != ICN_NONE)
        draw_connections (plan, lane, y, scene);
    }
  for (guint i = 0; i < plan->outputs.lanes->len; i++)
    {
      const guint credits =
          icn_sim_get_credits (sim, g_array_index (plan->outputs.lanes, guint32, i));
      const double y = g_array_index (plan->outputs.heights, double, i);
      g_autofree char *number = icn_scene_wants (scene, ICN_OMIT_ANSWER)
                                    ? g_strdup_printf ("%u", credits)
                                    : g_strdup ("?");

      icn_scene_add_segment (scene, (IcnPoint){ plan->switch_right, y },
                             (IcnPoint){ plan->switch_right + 7, y },
                             ICN_STROKE (ICN_INK_LINK, 1.2));
      draw_name (plan, &plan->outputs, i,
                 plan->switch_right + ICN_ROUTER_TICK_WIDTH + plan->number_width,
                 plan->switch_right + ICN_ROUTER_TICK_WIDTH - 2, scene);
      icn_scene_add_text (scene, (IcnPoint){ plan->width, y }, number,
                          &(IcnFont){ .size = ICN_ROUTER_FONT_SIZE,
                                      .ink = number[0] == '0' ? ICN_INK_ALERT : ICN_INK_TEXT,
                                      .bold = TRUE,
                                      .align = ICN_ALIGN_RIGHT });
    }
}

static double
draw_key (const IcnRouterPlan *plan, double y, IcnScene *scene)
{
  const IcnFont font = { .size = 10.5, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT };
  const guint buffer_flits = plan->setup->config.router.buffer_flits;
  g_autofree char *slots =
      g_strdup_printf (_ ("Of each buffer's %u slots, %u are shown."), buffer_flits, plan->n_slots);
  g_autofree char *rows = g_strdup_printf (
      _ ("Up to %d VCs per side are shown, those in use first."), ICN_ROUTER_MAX_ROWS);
  const char *const notes[] = {
    _ ("– idle, R routing, W waiting for a VC, A active"),
    _ ("A solid line is held, and a dashed one is asked for."),
    buffer_flits > plan->n_slots ? slots : NULL,
    plan->inputs.n_left_out + plan->outputs.n_left_out > 0 ? rows : NULL,
  };

  y += 16;
  for (guint i = 0; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL)
      y = icn_scene_add_paragraph (scene, (IcnPoint){ 0, y }, notes[i], &font, plan->width);
  return y - 7;
}

double
icn_router_view_draw (IcnMoment *moment, guint32 router, double width, IcnScene *scene)
{
  g_auto (IcnRouterPlan) plan;

  icn_router_plan_init (&plan, moment, router, width);

  const double bottom = fmax (fmax (plan.inputs.bottom, plan.outputs.bottom), ICN_ROUTER_TOP + 30)
                        + ICN_ROUTER_PORT_GAP;
  icn_scene_add_text (scene, (IcnPoint){ 0, 10 }, _ ("Inputs"),
                      &(IcnFont){ .size = 11, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT });
  icn_scene_add_text (scene, (IcnPoint){ width, 10 },
                      moment->setup->config.router.flow_control == ICN_FLOW_ON_OFF
                          ? _ ("Outputs, free slots")
                          : _ ("Outputs, credits"),
                      &(IcnFont){ .size = 11, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_RIGHT });
  icn_scene_add_box (scene,
                     (IcnBox){ plan.switch_left, ICN_ROUTER_TOP - 2, plan.switch_right, bottom }, 6,
                     ICN_OUTLINE (ICN_INK_NODE, ICN_INK_SLOT_EDGE, 1));
  if (moment->setup->network->shared_medium)
    {
      const double middle = (plan.switch_left + plan.switch_right) / 2;

      icn_scene_add_segment (scene, (IcnPoint){ middle, ICN_ROUTER_TOP + 4 },
                             (IcnPoint){ middle, bottom - 6 }, ICN_STROKE (ICN_INK_LINK, 7));
    }
  draw_sides (&plan, scene);
  return icn_scene_wants (scene, ICN_OMIT_LEGEND) ? draw_key (&plan, bottom, scene) : bottom;
}

static gboolean
fits (const IcnSetup *setup, IcnTarget selection)
{
  return selection.kind == ICN_TARGET_NODE && selection.id < setup->network->n_routers;
}

/* This view requires the key "node". */
static gboolean
read_keys (IcnViewState *state, const IcnSetup *setup, const IcnValues *keys, GError **error)
{
  return icn_view_state_find_node (setup, keys, &icn_param_node, ICN_NODE_ROUTER, error)
         != ICN_NONE;
}

/* On a wide page, the router is centred. */
static IcnBox
draw_figure (const IcnFigureRequest *request, IcnScene *scene)
{
  const double width = request->options.room.x;

  icn_router_view_draw (request->moment, (guint32) request->highlights.selection.id,
                        width > 0 ? CLAMP (width - 2 * ICN_FIGURE_PADDING, LEAST_WIDTH, MAX_WIDTH)
                                  : USUAL_WIDTH,
                        scene);

  IcnBox page = icn_box_grow (icn_scene_measure_bounds (scene), ICN_FIGURE_PADDING);
  if (width > page.right - page.left)
    {
      page.left = floor ((page.left + page.right - width) / 2);
      page.right = page.left + width;
    }
  return page;
}

static char *
make_caption (const IcnFigureRequest *request)
{
  const IcnSetup *setup = request->moment->setup;
  g_autofree char *state = request->options.omissions & ICN_OMIT_ANSWER
                               ? icn_caption_name_cycle (request)
                               : icn_words_moment (request->moment);

  if (setup->network->n_routers == 1)
    return g_steal_pointer (&state);

  g_autofree char *router = icn_words_router (setup, (guint32) request->highlights.selection.id);
  /* Translators: the second string is a sentence such as "Cycle 5." */
  return g_strdup_printf (_ ("Router %s. %s"), router, state);
}

/* The window shows it in the Inspect panel and not on a canvas, so it needs no fit() or draw(). */
const IcnViewKind icn_view_router = {
  .id = "router",
  .title = N_ ("Router"),
  .keeps_answer = TRUE,
  .tab = &icn_view_network,
  .has_cycles = TRUE,
  .fits = fits,
  .requirement = N_ ("To export the inside of a router, click the router first"),
  .read_keys = read_keys,
  .draw_figure = draw_figure,
  .caption = make_caption,
  .question_caption = make_caption,
};
