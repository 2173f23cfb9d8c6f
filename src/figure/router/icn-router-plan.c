#include "figure/router/icn-router-plan.h"

#include "figure/words/icn-words.h"

#define MAX_SLOTS 16
#define LEAST_SLOT 12.0
#define MAX_SLOT 21.0
#define LEAST_FONT_SIZE 10
#define NAME_SHARE 0.24   /* of the width, at the most */
#define SWITCH_SHARE 0.16 /* and at the least */

static gboolean
is_in_use (const IcnRouterPlan *plan, const IcnRouterSide *side, guint32 lane)
{
  const IcnSim *sim = plan->moment->sim;

  return side == &plan->inputs
             ? icn_sim_get_lane (sim, lane)->front != ICN_NONE
             : icn_sim_get_owner (sim, lane) != ICN_NONE
                   || icn_sim_get_credits (sim, lane) < plan->setup->config.router.buffer_flits;
}

static guint32
get_lane (const IcnRouterPlan *plan, const IcnRouterSide *side, const IcnRouter *router,
          guint index)
{
  const guint port = icn_lane_get_channel (plan->n_vcs, index);
  const guint32 channel = side == &plan->inputs
                              ? router->first_input + port
                              : plan->setup->network->outputs[router->first_output + port];

  return icn_lane_of (plan->n_vcs, channel, icn_lane_get_vc (plan->n_vcs, index));
}

/* Idle lanes get the rows that those in use leave. */
static void
fill_side (IcnRouterPlan *plan, IcnRouterSide *side, const IcnRouter *router, guint n_ports)
{
  guint n_spare_rows = ICN_ROUTER_MAX_ROWS;

  *side = (IcnRouterSide){ .lanes = g_array_new (FALSE, FALSE, sizeof (guint32)),
                           .heights = g_array_new (FALSE, FALSE, sizeof (double)) };
  for (guint i = 0; i < icn_count_lanes (plan->n_vcs, n_ports) && n_spare_rows > 0; i++)
    n_spare_rows -= is_in_use (plan, side, get_lane (plan, side, router, i));
  for (guint i = 0; i < icn_count_lanes (plan->n_vcs, n_ports); i++)
    {
      const guint32 lane = get_lane (plan, side, router, i);
      const gboolean idle = !is_in_use (plan, side, lane);

      if (side->lanes->len == ICN_ROUTER_MAX_ROWS || (idle && n_spare_rows == 0))
        {
          side->n_left_out++;
          continue;
        }
      n_spare_rows -= idle;
      g_array_append_val (side->lanes, lane);
    }
}

static void
stack_rows (const IcnRouterPlan *plan, IcnRouterSide *side)
{
  guint32 last_channel = ICN_NONE;

  side->bottom = ICN_ROUTER_TOP;
  for (guint i = 0; i < side->lanes->len; i++)
    {
      const guint32 channel =
          icn_lane_get_channel (plan->n_vcs, g_array_index (side->lanes, guint32, i));

      side->bottom += plan->row_height + (channel != last_channel ? ICN_ROUTER_PORT_GAP : 0);
      last_channel = channel;

      const double height = side->bottom - plan->row_height / 2;
      g_array_append_val (side->heights, height);
    }
}

char *
icn_router_plan_name_row (const IcnRouterPlan *plan, const IcnRouterSide *side, guint index)
{
  const guint32 channel =
      icn_lane_get_channel (plan->n_vcs, g_array_index (side->lanes, guint32, index));

  if (index > 0
      && icn_lane_get_channel (plan->n_vcs, g_array_index (side->lanes, guint32, index - 1))
             == channel)
    return NULL;
  return icn_words_port (plan->setup, channel,
                         side == &plan->inputs ? ICN_PORT_INPUT : ICN_PORT_OUTPUT);
}

/* Returns the width of the widest name, in @font. */
static double
measure_names (const IcnRouterPlan *plan, const IcnRouterSide *side, const IcnFont *font)
{
  double widest = 0;

  for (guint i = 0; i < side->lanes->len; i++)
    {
      g_autofree char *name = icn_router_plan_name_row (plan, side, i);

      if (name != NULL)
        widest = fmax (widest, icn_text_measure_width (name, font));
    }
  return widest;
}

/* From the left: names, VC numbers, buffers, states, the crossbar, VC numbers, names and credits.
 */
static void
share_width (IcnRouterPlan *plan)
{
  const double most = NAME_SHARE * plan->width;
  IcnFont font = { .size = ICN_ROUTER_FONT_SIZE, .ink = ICN_INK_TEXT, .align = ICN_ALIGN_LEFT };
  const double widest = fmax (measure_names (plan, &plan->inputs, &font),
                              measure_names (plan, &plan->outputs, &font));

  font.size =
      CLAMP (floor (font.size * most / fmax (widest, 1)), LEAST_FONT_SIZE, ICN_ROUTER_FONT_SIZE);
  plan->name_font = font;
  plan->inputs.name_width = fmin (measure_names (plan, &plan->inputs, &font), most);
  plan->outputs.name_width = fmin (measure_names (plan, &plan->outputs, &font), most);
  plan->number_width = plan->n_vcs > 10 ? 15 : plan->n_vcs > 1 ? 11 : 0;

  const guint buffer_flits = plan->setup->config.router.buffer_flits;
  const double credits_width = buffer_flits < 10 ? 15 : buffer_flits < 100 ? 22 : 36;
  const double left = plan->inputs.name_width + 4 + plan->number_width + ICN_ROUTER_STATE_WIDTH;
  plan->switch_right = plan->width - credits_width - plan->outputs.name_width - plan->number_width
                       - ICN_ROUTER_TICK_WIDTH;

  const double room = plan->switch_right - SWITCH_SHARE * plan->width - left;
  plan->n_slots = MIN (buffer_flits, (guint) CLAMP (room / LEAST_SLOT, 3, MAX_SLOTS));
  plan->slot = CLAMP (room / plan->n_slots, LEAST_SLOT, MAX_SLOT);
  plan->switch_left = left + plan->n_slots * plan->slot;
  plan->row_height = plan->n_vcs > 1 ? plan->slot : 26;
}

void
icn_router_plan_init (IcnRouterPlan *plan, IcnMoment *moment, guint32 router, double width)
{
  const IcnRouter *ports = &moment->setup->network->routers[router];

  *plan = (IcnRouterPlan){
    .moment = moment, .setup = moment->setup, .n_vcs = moment->setup->routing->n_vcs, .width = width
  };
  fill_side (plan, &plan->inputs, ports, ports->n_inputs);
  fill_side (plan, &plan->outputs, ports, ports->n_outputs);
  share_width (plan);
  stack_rows (plan, &plan->inputs);
  stack_rows (plan, &plan->outputs);
}

void
icn_router_plan_clear (IcnRouterPlan *plan)
{
  g_array_unref (plan->inputs.lanes);
  g_array_unref (plan->inputs.heights);
  g_array_unref (plan->outputs.lanes);
  g_array_unref (plan->outputs.heights);
}
