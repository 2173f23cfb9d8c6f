/* The passes of the permutation bench, and the steps of its algorithms. */

#include "figure/words/icn-bench-words.h"

#include "engine/base/icn-language.h"
#include "figure/words/icn-words.h"

#define MAX_NAMED 8

static const IcnStepMove *
get_move (const IcnBench *bench, const IcnStep *step, guint index)
{
  return &g_array_index (bench->moves, IcnStepMove, step->first_move + index);
}

/* Adds item number @index to a list that is cut short after a few. */
static void
append_item (GString *list, guint index, const char *item)
{
  if (index <= MAX_NAMED)
    g_string_append (g_string_append (list, index > 0 ? ", " : ""), index < MAX_NAMED ? item : "…");
}

static char *
describe_looping (const IcnSetup *setup, const IcnStep *step)
{
  const IcnStepMove *move = get_move (setup->bench, step, 0);
  const guint stage = step->kind == ICN_STEP_SHARE_OUTPUT ? setup->network->n_levels - move->depth
                                                          : move->depth - 1;
  g_autofree char *name = icn_bench_words_connection (setup, step->connection);
  g_autofree char *router = icn_words_router (
      setup,
      setup->network->channels[icn_bench_get_path (setup->bench, step->connection)[stage]].to);

  if (step->kind == ICN_STEP_START_LOOP)
    return g_strdup_printf (
        _ ("A loop starts at %s. The choice is free, and %s takes the upper half."), router, name);

  g_autofree char *cause = icn_bench_words_connection (setup, step->cause);

  return g_strdup_printf (
      move->way >> (move->depth - 1) == 0
          ? _ ("%s shares %s with %s, which has the lower half. So it takes the upper half.")
          : _ ("%s shares %s with %s, which has the upper half. So it takes the lower half."),
      name, router, cause);
}

static char *
name_middle (const IcnSetup *setup, guint32 place)
{
  return icn_words_router (setup, setup->network->stages[1].first_switch + place);
}

static char *
list_moves (const IcnSetup *setup, const IcnStep *step)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < step->n_moves && i <= MAX_NAMED; i++)
    {
      g_autofree char *name =
          icn_bench_words_connection (setup, get_move (setup->bench, step, i)->connection);
      g_autofree char *middle = name_middle (setup, get_move (setup->bench, step, i)->way);
      g_autofree char *item = g_strdup_printf (_ ("%s through %s"), name, middle);

      append_item (list, i, item);
    }
  return g_string_free (list, FALSE);
}

static char *
describe_rearranging (const IcnSetup *setup, const IcnStep *step)
{
  g_autofree char *moves = list_moves (setup, step);

  if (step->kind == ICN_STEP_GIVEN)
    return g_strdup_printf (_ ("These connections exist already: %s."), moves);
  if (step->kind == ICN_STEP_CONNECT)
    return g_strdup_printf (_ ("Connect %s, which is free at both ends."), moves);

  g_autofree char *name = icn_bench_words_connection (setup, step->connection);
  g_autofree char *at_input = name_middle (setup, step->middles[0]);
  g_autofree char *at_output = name_middle (setup, step->middles[1]);

  if (step->kind == ICN_STEP_BLOCK)
    return g_strdup_printf (
        _ ("%s is blocked: its input can reach %s and its output %s, but no middle switch is free at both ends."),
        name, at_input, at_output);
  return g_strdup_printf (_ ("Rearrange, to free %s for %s: send %s."), at_input, name, moves);
}

static char *
describe_pass (const IcnSetup *setup, guint pass)
{
  GString *list = g_string_new (NULL);

  for (guint32 c = 0, n_named = 0; c < setup->bench->connections->len && n_named <= MAX_NAMED; c++)
    if (setup->bench->passes[c] == pass)
      {
        g_autofree char *name = icn_bench_words_connection (setup, c);

        append_item (list, n_named++, name);
      }
  return g_string_free (list, FALSE);
}

char *
icn_bench_words_frame_title (const IcnBench *bench, guint index)
{
  if (index == 0)
    return icn_bench_words_title (bench);
  return g_strdup_printf (bench->n_passes > 1 ? _ ("Pass %u of %u") : _ ("Step %u of %u"), index,
                          icn_bench_count_frames (bench));
}

char *
icn_bench_words_frame (const IcnSetup *setup, guint index)
{
  if (index == 0)
    return icn_bench_words_summary (setup->bench);
  if (setup->bench->n_passes > 1)
    return describe_pass (setup, index - 1);

  const IcnStep *step = &g_array_index (setup->bench->steps, IcnStep, index - 1);

  if (step->kind == ICN_STEP_SET_MIDDLE)
    return g_strdup (_ (
        "Each half is now one switch of the middle stage, whose state follows from its inputs and outputs."));
  return step->kind < ICN_STEP_SET_MIDDLE ? describe_looping (setup, step)
                                          : describe_rearranging (setup, step);
}

char *
icn_bench_words_caption (const IcnSetup *setup, guint index)
{
  const IcnNetwork *network = setup->network;
  g_autofree char *title = icn_bench_words_frame_title (setup->bench, index);
  g_autofree char *sentence = icn_bench_words_frame (setup, index);
  g_autofree char *frame = icn_language_lead (title, sentence);
  g_autofree char *functions = icn_bench_words_functions (setup->bench);
  GString *text = g_string_new (NULL);

  if (!setup->bench->routed && functions != NULL)
    g_string_append (text, functions);
  else
    g_string_append (text, frame);
  if (index == 0 && setup->bench->routed && functions != NULL)
    g_string_append (icn_language_append_gap (text), functions);
  if (index == 0 && network->clos)
    g_string_append_printf (icn_language_append_gap (text), _ ("The network’s class: %s."),
                            icn_bench_words_clos_title (icn_clos_classify (
                                network, icn_bench_count_middles (setup->bench))));
  return g_strchomp (g_string_free (text, FALSE));
}
