#include "figure/views/icn-router-view.h"

#include "figure/views/icn-flit-shape.h"
#include "figure/words/icn-words.h"

#define MAX_ROWS 28
#define MAX_SLOTS 8
#define TOP 30
#define FONT_SIZE 12
#define PORT_GAP 7

/* One side of the crossbar. */
typedef struct
{
  GArray *lanes;   /* guint32 */
  GArray *heights; /* double, one a lane */
  guint n_left_out;
  double bottom;
} Side;

typedef struct
{
  IcnMoment *moment;
  const IcnSetup *setup;
  IcnScene *scene;
  guint n_vcs, n_slots;
  double width, slot, row_height;
  double name_width, switch_left, switch_right;
  Side inputs, outputs;
} View;

static gboolean
is_in_use (const View *view, const Side *side, guint32 lane)
{
  const IcnLane *state = icn_sim_get_lane (view->moment->sim, lane);

  return side == &view->inputs
             ? state->front != ICN_NONE
             : state->owner != ICN_NONE || state->credits < view->setup->config.router.buffer_flits;
}

static void
fill_side (View *view, Side *side, const IcnRouter *router, guint n_ports)
{
  const gboolean all = n_ports * view->n_vcs <= MAX_ROWS;
  guint32 last_channel = ICN_NONE;

  *side = (Side){ g_array_new (FALSE, FALSE, sizeof (guint32)),
                  g_array_new (FALSE, FALSE, sizeof (double)), 0, TOP };
  for (guint i = 0; i < n_ports * view->n_vcs; i++)
    {
      const guint port = i / view->n_vcs;
      const guint32 channel = side == &view->inputs
                                  ? router->first_input + port
                                  : view->setup->network->outputs[router->first_output + port];
      const guint32 lane = channel * view->n_vcs + i % view->n_vcs;

      if (!all && (side->lanes->len == MAX_ROWS || !is_in_use (view, side, lane)))
        {
          side->n_left_out++;
          continue;
        }
      side->bottom += view->row_height + (channel != last_channel ? PORT_GAP : 0);
      last_channel = channel;

      const double height = side->bottom - view->row_height / 2;
      g_array_append_val (side->lanes, lane);
      g_array_append_val (side->heights, height);
    }
}

/* Returns where the row of @lane is, or NAN. */
static double
find_height (const Side *side, guint32 lane)
{
  for (guint i = 0; i < side->lanes->len; i++)
    if (g_array_index (side->lanes, guint32, i) == lane)
      return g_array_index (side->heights, double, i);
  return NAN;
}

/* The first row of a port has its name, and with several VCs each row has its number. */
static void
draw_name (const View *view, const Side *side, guint index, double x)
{
  const guint32 lane = g_array_index (side->lanes, guint32, index);
  const double y = g_array_index (side->heights, double, index);
  const double room = view->name_width - (view->n_vcs > 1 ? 14 : 3);
  IcnFont font = { .size = FONT_SIZE, .ink = ICN_INK_TEXT, .align = ICN_ALIGN_LEFT };

  if (index == 0
      || g_array_index (side->lanes, guint32, index - 1) / view->n_vcs != lane / view->n_vcs)
    {
      g_autofree char *name =
          icn_words_port (view->setup, lane / view->n_vcs,
                          side == &view->inputs ? ICN_PORT_INPUT : ICN_PORT_OUTPUT);

      font.size = floor (font.size * fmin (1, room / icn_scene_measure_text (name, &font)));
      if (font.size >= 5)
        icn_scene_add_text (view->scene, (IcnPoint){ x, y }, name, &font);
    }
  if (view->n_vcs > 1)
    {
      g_autofree char *number = g_strdup_printf ("%u", lane % view->n_vcs);

      icn_scene_add_text (
          view->scene, (IcnPoint){ x + view->name_width - 3, y }, number,
          &(IcnFont){ .size = 10, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_RIGHT });
    }
}

static void
draw_buffer (const View *view, guint32 lane, double y)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (IcnPlace));
  const double front = view->switch_left - 16 - view->slot / 2;

  icn_sim_list_buffer (view->moment->sim, lane, places);
  for (guint i = 0; i < view->n_slots; i++)
    {
      const IcnPoint centre = { front - i * view->slot, y };

      if (i + 1 == view->n_slots && places->len > view->n_slots)
        {
          g_autofree char *more = g_strdup_printf ("+%u", places->len - i);

          icn_scene_add_text (view->scene, centre, more,
                              &(IcnFont){ .size = 9, .ink = ICN_INK_TEXT });
        }
      else if (i < places->len)
        icn_flit_shape_draw (&g_array_index (places, IcnPlace, i), centre, (IcnPoint){ 1, 0 },
                             view->slot, view->scene);
      else
        icn_flit_shape_draw_slot (
            centre, (IcnPoint){ 1, 0 }, view->slot,
            &(IcnPen){ .fill = ICN_INK_PAPER, .stroke = ICN_INK_SLOT_EDGE, .width = 1 },
            view->scene);
    }
}

/* A solid line is a connection that a packet holds, and a dashed one is one that it asks for. */
static void
draw_connections (const View *view, guint32 lane, double y)
{
  const IcnSim *sim = view->moment->sim;
  const IcnLane *state = icn_sim_get_lane (sim, lane);
  g_autofree IcnCandidate *scratch = icn_routing_new_candidates (view->setup->routing);
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (IcnWay));
  const gboolean active = state->target != ICN_NONE;
  const IcnPen pen = { .stroke = icn_ink_of_packet (ICN_INK_PACKET,
                                                    icn_sim_get_packet (sim, state->front)->serial),
                       .width = active ? 3 : 1.6,
                       .dashed = !active };

  if (active || state->ready_cycle <= icn_sim_get_cycle (sim))
    icn_sim_list_ways (sim, lane, scratch, ways);
  for (guint i = 0; i < ways->len; i++)
    {
      const double height = find_height (&view->outputs, g_array_index (ways, IcnWay, i).lane);

      if (!isnan (height))
        icn_scene_add_segment (view->scene, (IcnPoint){ view->switch_left, y },
                               (IcnPoint){ view->switch_right, height }, &pen);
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
draw_sides (const View *view)
{
  const IcnSim *sim = view->moment->sim;

  for (guint i = 0; i < view->inputs.lanes->len; i++)
    {
      const guint32 lane = g_array_index (view->inputs.lanes, guint32, i);
      const double y = g_array_index (view->inputs.heights, double, i);

      draw_name (view, &view->inputs, i, 0);
      draw_buffer (view, lane, y);
      icn_scene_add_text (view->scene, (IcnPoint){ view->switch_left - 8, y },
                          name_state (icn_sim_get_lane (sim, lane), icn_sim_get_cycle (sim)),
                          &(IcnFont){ .size = 10, .ink = ICN_INK_DIM_TEXT, .bold = TRUE });
      if (icn_sim_get_lane (sim, lane)->front != ICN_NONE)
        draw_connections (view, lane, y);
    }
  for (guint i = 0; i < view->outputs.lanes->len; i++)
    {
      const guint credits =
          icn_sim_get_lane (sim, g_array_index (view->outputs.lanes, guint32, i))->credits;
      const double y = g_array_index (view->outputs.heights, double, i);
      g_autofree char *number = g_strdup_printf ("%u", credits);

      icn_scene_add_segment (view->scene, (IcnPoint){ view->switch_right, y },
                             (IcnPoint){ view->switch_right + 7, y },
                             &(IcnPen){ .stroke = ICN_INK_LINK, .width = 1.2 });
      draw_name (view, &view->outputs, i, view->switch_right + 10);
      icn_scene_add_text (view->scene, (IcnPoint){ view->width, y }, number,
                          &(IcnFont){ .size = FONT_SIZE,
                                      .ink = credits == 0 ? ICN_INK_ALERT : ICN_INK_TEXT,
                                      .bold = TRUE,
                                      .align = ICN_ALIGN_RIGHT });
    }
}

static double
draw_key (const View *view, double y)
{
  const IcnFont font = { .size = 10.5, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT };

  icn_scene_add_text (view->scene, (IcnPoint){ 0, y += 16 },
                      _ ("– idle, R routing, W waiting for a VC, A active"), &font);
  if (view->inputs.n_left_out + view->outputs.n_left_out > 0)
    {
      g_autofree char *note =
          g_strdup_printf (_ ("Up to %d VCs that are in use are shown."), MAX_ROWS);

      icn_scene_add_text (view->scene, (IcnPoint){ 0, y += 15 }, note, &font);
    }
  return y + 8;
}

double
icn_router_view_draw (IcnMoment *moment, guint32 router, double width, IcnScene *scene)
{
  const IcnSetup *setup = moment->setup;
  const IcnRouter *ports = &setup->network->routers[router];
  View view = {
    .moment = moment, .setup = setup, .scene = scene, .n_vcs = setup->routing->n_vcs, .width = width
  };

  view.name_width = width * (view.n_vcs > 1 ? 0.19 : 0.16);
  view.switch_right = width - view.name_width - 28;
  view.n_slots = MIN (setup->config.router.buffer_flits, MAX_SLOTS);
  view.slot = fmin (21, (view.switch_right - width * 0.14 - 16 - view.name_width) / view.n_slots);
  view.switch_left = view.name_width + view.n_slots * view.slot + 16;
  view.row_height = view.n_vcs > 1 ? fmax (view.slot, 14) : 26;
  fill_side (&view, &view.inputs, ports, ports->n_inputs);
  fill_side (&view, &view.outputs, ports, ports->n_outputs);

  const double bottom = fmax (fmax (view.inputs.bottom, view.outputs.bottom), TOP + 30) + PORT_GAP;
  icn_scene_add_text (scene, (IcnPoint){ 0, 10 }, _ ("Inputs"),
                      &(IcnFont){ .size = 11, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT });
  icn_scene_add_text (scene, (IcnPoint){ width, 10 }, _ ("Outputs, credits"),
                      &(IcnFont){ .size = 11, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_RIGHT });
  icn_scene_add_box (scene, (IcnBox){ view.switch_left, TOP - 2, view.switch_right, bottom }, 6,
                     &(IcnPen){ .fill = ICN_INK_NODE, .stroke = ICN_INK_SLOT_EDGE, .width = 1 });
  draw_sides (&view);
  g_array_unref (view.inputs.lanes);
  g_array_unref (view.inputs.heights);
  g_array_unref (view.outputs.lanes);
  g_array_unref (view.outputs.heights);
  return draw_key (&view, bottom);
}
