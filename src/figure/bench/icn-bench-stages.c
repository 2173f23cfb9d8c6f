/* A multistage network from left to right: its lines, switches, terminals and headings. */

#include "figure/bench/icn-stage-plan.h"

#include "engine/base/icn-bits.h"
#include "figure/words/icn-words.h"

#define HEADING_Y (-32)
#define KEY_HEIGHT 24
#define HALF_KEY_WIDTH 230
#define TAG_CHARACTER_WIDTH 7.6

static const IcnFont note_font = { .size = 12, .ink = ICN_INK_DIM_TEXT };
static const IcnFont left_note_font = { .size = 12,
                                        .ink = ICN_INK_DIM_TEXT,
                                        .align = ICN_ALIGN_RIGHT };

/* Whether an output's bits are worth writing beside its label. */
static gboolean
shows_bits (const IcnSetup *setup)
{
  return icn_settings_fit (setup->network) && setup->labels != ICN_LABELS_BINARY;
}

static IcnBox
measure (const IcnSetup *setup)
{
  const IcnStagePlan plan = icn_stage_plan_make (setup->network);
  const double side = 4 * icn_bench_measure_terminal (setup) + 8;
  const double bits = shows_bits (setup)
                          ? TAG_CHARACTER_WIDTH * (icn_bits_count (setup->network->n_terminals) + 1)
                          : 0;

  return icn_box_join (
      (IcnBox){ plan.input_x - side - bits, HEADING_Y - 20, plan.output_x + side + 8,
                plan.height + KEY_HEIGHT },
      icn_box_around ((IcnPoint){ (plan.input_x + plan.output_x) / 2, 0 }, HALF_KEY_WIDTH, 0));
}

static void
draw_lines (const IcnBenchContext *context, const IcnStagePlan *plan)
{
  const IcnBench *bench = context->bench;
  IcnPoint points[4];

  for (guint32 channel = 0; channel < plan->network->n_channels; channel++)
    {
      const IcnChannel *ends = &plan->network->channels[channel];
      const gboolean failed = bench->failed != NULL && bench->failed[channel];

      icn_stage_plan_trace (plan, channel, points);
      icn_bench_context_add_line (context, points, 4,
                                  (IcnPen){ ICN_INK_NONE,
                                            failed ? ICN_INK_ALERT : ICN_INK_LINK,
                                            1.1,
                                            failed,
                                            { .kind = ICN_TARGET_CHANNEL, .id = channel } });
      if (ends->link != ICN_NONE)
        icn_bench_context_add_text (context, (IcnPoint){ points[0].x + 3, points[0].y - 9.5 },
                                    (IcnFont){ 9.5, ICN_INK_DIM_TEXT, FALSE, ICN_ALIGN_LEFT }, "%u",
                                    icn_bench_find_line (bench, channel));
    }
}

static void
draw_switch (const IcnBenchContext *context, const IcnStagePlan *plan, guint32 router,
             gboolean in_conflict)
{
  const IcnBox box = icn_stage_plan_get_switch (plan, router);
  const gboolean failed = icn_bench_context_has_failed (context, router);
  const gboolean alert = failed || in_conflict;
  g_autofree char *name = icn_words_router (context->setup, router);

  icn_bench_context_add_box (context, box, 4,
                             (IcnPen){ alert ? ICN_INK_ALERT_WASH : ICN_INK_NODE,
                                       alert ? ICN_INK_ALERT : ICN_INK_NODE_EDGE,
                                       in_conflict ? 2.4 : 1.2,
                                       failed,
                                       { .kind = ICN_TARGET_NODE, .id = router } });
  if (icn_scene_wants (context->scene, ICN_OMIT_NODE_LABELS))
    icn_bench_context_add_text (
        context, (IcnPoint){ icn_box_centre (box).x, box.top - 9 },
        (IcnFont){ 10.5, alert ? ICN_INK_ALERT : ICN_INK_DIM_TEXT, alert, ICN_ALIGN_CENTRE },
        failed        ? _ ("%s failed")
        : in_conflict ? _ ("%s conflict")
                      : "%s",
        name);
}

/* A switch that is set by hand shows its setting even if no path gets through. */
static void
draw_setting (const IcnBenchContext *context, const IcnStagePlan *plan, guint32 router)
{
  IcnPoint in[4];
  IcnPoint out[4];

  for (guint port = 0; port < 2; port++)
    {
      icn_stage_plan_trace (
          plan,
          plan->network->routers[router].first_input
              + icn_switch_state_find_input (context->bench->settings[router], port),
          in);
      icn_stage_plan_trace (plan, icn_network_get_output (plan->network, router, port), out);
      icn_bench_context_add_line (context, (const IcnPoint[]){ in[3], out[0] }, 2,
                                  (IcnPen){ .stroke = ICN_INK_LINK, .width = 1.1 });
    }
}

static void
draw_switches (const IcnBenchContext *context, const IcnStagePlan *plan)
{
  const GArray *conflicts = context->bench->conflicts;
  g_autofree guint8 *in_conflict = g_new0 (guint8, plan->network->n_routers);

  for (guint i = 0;
       icn_bench_context_answers (context) && context->frame->index == 0 && i < conflicts->len; i++)
    in_conflict[plan->network->channels[g_array_index (conflicts, IcnConflict, i).channel].from] =
        TRUE;
  for (guint32 router = 0; router < plan->network->n_routers; router++)
    {
      draw_switch (context, plan, router, in_conflict[router]);
      if (context->bench->settings != NULL && !icn_bench_context_has_failed (context, router))
        draw_setting (context, plan, router);
    }
}

/* Outlines the two halves between which a step of the looping algorithm chooses. */
static void
draw_halves (const IcnBenchContext *context, const IcnStagePlan *plan, const IcnStep *step)
{
  const IcnNetwork *network = plan->network;
  const guint depth = g_array_index (context->bench->moves, IcnStepMove, step->first_move).depth;
  const guint height = network->n_terminals / 2 >> depth;
  const guint32 first = network->stages[depth].first_switch;
  const guint taken =
      (network->channels[icn_bench_get_path (context->bench, step->connection)[depth]].to - first)
      / height;

  for (guint half = taken & ~1U; half <= (taken | 1); half++)
    {
      const IcnBox box =
          icn_box_join (icn_stage_plan_get_switch (plan, first + half * height),
                        icn_stage_plan_get_switch (
                            plan, network->stages[network->n_levels - 1 - depth].first_switch
                                      + (half + 1) * height - 1));

      icn_bench_context_add_box (
          context, (IcnBox){ box.left - 14, box.top - 17, box.right + 18, box.bottom + 4 }, 8,
          (IcnPen){ .stroke = half == taken ? ICN_INK_ACCENT : ICN_INK_SLOT_EDGE,
                    .width = 1.5,
                    .dashed = TRUE });
    }
}

/* Rings the two ends of a connection that waits for a rearrangement. */
static void
draw_waiting (const IcnBenchContext *context, const IcnStagePlan *plan, const IcnStep *step)
{
  const IcnConnection *ends = icn_bench_get_connection (context->bench, step->connection);
  const IcnPoint centres[] = { { plan->input_x - context->half_terminal,
                                 icn_stage_plan_get_terminal_y (plan, ends->source) },
                               { plan->output_x + context->half_terminal,
                                 icn_stage_plan_get_terminal_y (plan, ends->destination) } };

  for (guint i = 0; i < G_N_ELEMENTS (centres); i++)
    icn_bench_context_add_box (
        context, icn_box_around (centres[i], context->half_terminal + 4, 15), 8,
        (IcnPen){ .fill = ICN_INK_ALERT_WASH, .stroke = ICN_INK_ALERT, .width = 2.4 });
}

static void
draw_terminal (const IcnBenchContext *context, const IcnStagePlan *plan, guint32 terminal,
               guint32 leaving, guint32 arriving)
{
  const IcnSetup *setup = context->setup;
  const double y = icn_stage_plan_get_terminal_y (plan, terminal);
  const double half = context->half_terminal;
  const gboolean sends =
      leaving != ICN_NONE && icn_bench_frame_get_path (context->frame, leaving)[0] != ICN_NONE;
  const gboolean receives =
      icn_bench_context_answers (context) && arriving != ICN_NONE
      && icn_bench_frame_get_path (context->frame, arriving)[plan->network->n_levels] != ICN_NONE
      && context->bench->passes[arriving] != ICN_NONE;
  const guint32 source =
      receives ? icn_bench_get_connection (context->bench, arriving)->source : ICN_NONE;

  icn_bench_context_add_terminal (context, (IcnPoint){ plan->input_x - half, y }, "",
                                  (IcnTarget){ .kind = ICN_TARGET_INPUT, .id = terminal },
                                  sends ? terminal : ICN_NONE);
  icn_bench_context_add_terminal (context, (IcnPoint){ plan->output_x + half, y }, "",
                                  (IcnTarget){ .kind = ICN_TARGET_OUTPUT, .id = terminal }, source);
  if (receives)
    {
      g_autofree char *label = icn_words_terminal (setup, source);

      icn_bench_context_add_text (context, (IcnPoint){ plan->output_x + 3 * half + 8, y },
                                  note_font, "%s", label);
    }
  if (leaving == ICN_NONE || context->bench->settings != NULL)
    return;

  const guint32 destination = icn_bench_get_connection (context->bench, leaving)->destination;
  g_autofree char *label = icn_words_terminal (setup, destination);
  g_autofree char *bits =
      icn_labels_format (setup->network, ICN_LABELS_BINARY, ICN_NODE_TERMINAL, destination);

  icn_bench_context_add_text (context, (IcnPoint){ plan->input_x - 2 * half - 8, y },
                              left_note_font, shows_bits (setup) ? "%s = %s" : "%s%.0s", label,
                              bits);
}

static void
add_note (const IcnBenchContext *context, double x, double y, const char *text)
{
  icn_bench_context_add_text (context, (IcnPoint){ x, y }, note_font, "%s", text);
}

static void
draw_heading (const IcnBenchContext *context, const IcnStagePlan *plan, guint index)
{
  const IcnStage *stage = &plan->network->stages[index];
  const gboolean settable = icn_settings_fit (plan->network);
  const double x = index * plan->pitch;

  if (settable)
    icn_bench_context_add_box (
        context, icn_box_around ((IcnPoint){ x, HEADING_Y }, 38, 19), 6,
        (IcnPen){
            ICN_INK_NODE, ICN_INK_RULE, 1, FALSE, { .kind = ICN_TARGET_STAGE, .id = index } });
  icn_bench_context_add_text (context, (IcnPoint){ x, HEADING_Y - 8 },
                              (IcnFont){ 13, ICN_INK_TEXT, TRUE, ICN_ALIGN_CENTRE }, _ ("Stage %u"),
                              index);
  if (!settable)
    icn_bench_context_add_text (context, (IcnPoint){ x, HEADING_Y + 8 }, note_font, "%u × %u",
                                stage->n_inputs, stage->n_outputs);
  else if (stage->tag_weight > 0)
    icn_bench_context_add_text (context, (IcnPoint){ x, HEADING_Y + 8 }, note_font, _ ("bit %u"),
                                g_bit_storage (stage->tag_weight) - 1);
  else
    add_note (context, x, HEADING_Y + 8, _ ("free"));
}

static void
draw_headings (const IcnBenchContext *context, const IcnStagePlan *plan)
{
  const double half = context->half_terminal;
  const gboolean tagged = context->bench->settings == NULL && context->bench->connections->len > 0;

  for (guint s = 0; s < plan->network->n_levels; s++)
    draw_heading (context, plan, s);
  if (tagged)
    icn_bench_context_add_text (context, (IcnPoint){ plan->input_x - 2 * half - 8, -4 },
                                left_note_font, "%s", _ ("To"));
  add_note (context, plan->input_x - half, -4, _ ("In"));
  add_note (context, plan->output_x + half, -4, _ ("Out"));
  if (context->bench->connections->len > 0)
    add_note (context, plan->output_x + 3 * half + 8, -4, _ ("From"));
  if (icn_scene_wants (context->scene, ICN_OMIT_LEGEND))
    add_note (context, (plan->input_x + plan->output_x) / 2, plan->height + KEY_HEIGHT / 2.0,
              !tagged || !icn_bench_context_answers (context) ? _ ("Small numbers name the lines.")
              : icn_settings_fit (plan->network)
                  ? _ ("Dots are tag bits: 0 goes up, 1 down. Small numbers name the lines.")
                  : _ ("Dots are tag digits: 0 is the top port. Small numbers name the lines."));
}

static void
draw (const IcnBenchContext *context)
{
  const IcnStagePlan plan = icn_stage_plan_make (context->bench->network);
  const guint n_terminals = plan.network->n_terminals;
  const IcnStep *step = icn_bench_context_answers (context) ? context->frame->step : NULL;
  g_autofree guint32 *ends = icn_bench_context_list_ends (context);

  if (step != NULL && step->kind < ICN_STEP_SET_MIDDLE)
    draw_halves (context, &plan, step);
  if (step != NULL && step->kind >= ICN_STEP_BLOCK)
    draw_waiting (context, &plan, step);
  draw_lines (context, &plan);
  draw_switches (context, &plan);
  if (icn_bench_context_answers (context))
    icn_stage_paths_draw (context, &plan);
  for (guint32 t = 0; t < n_terminals; t++)
    draw_terminal (context, &plan, t, ends[n_terminals + t], ends[t]);
  draw_headings (context, &plan);
}

const IcnBenchDrawing icn_bench_stages = { measure, draw };
