/* Draws a mapping as columns of terminals, with one gap for each of its functions. */

#include "figure/bench/icn-bench-context.h"

#include "figure/words/icn-bench-words.h"

#define HEADING_Y (-34)

static guint
count_gaps (const IcnBench *bench)
{
  return bench->mapping->functions != NULL ? bench->mapping->functions->len : 1;
}

static double
measure_gap (const IcnSetup *setup)
{
  return 2 * icn_bench_measure_terminal (setup)
         + fmax (150,
                 0.9 * ICN_BENCH_PITCH * setup->network->n_terminals / count_gaps (setup->bench));
}

static IcnBox
measure (const IcnSetup *setup)
{
  const double half = fmax (icn_bench_measure_terminal (setup), 26);

  return (IcnBox){ -half, HEADING_Y - 10, count_gaps (setup->bench) * measure_gap (setup) + half,
                   ICN_BENCH_PITCH * (setup->network->n_terminals - 0.5) };
}

/* Draws column @index, whose terminals are reached from @sources, and the lines that leave it. Then
 * updates @sources for the next column. */
static void
draw_column (const IcnBenchContext *context, guint index, double gap, guint32 *sources)
{
  const IcnBench *bench = context->bench;
  const guint n_terminals = bench->network->n_terminals;
  const guint n_gaps = count_gaps (bench);
  g_autofree guint32 *here = g_memdup2 (sources, n_terminals * sizeof *sources);
  g_autofree guint32 *ends = icn_bench_context_list_ends (context);

  for (guint32 t = 0; t < n_terminals; t++)
    sources[t] = ICN_NONE;
  for (guint32 t = 0; t < n_terminals; t++)
    {
      const IcnTargetKind kind = index == 0        ? ICN_TARGET_INPUT
                                 : index == n_gaps ? ICN_TARGET_OUTPUT
                                                   : ICN_TARGET_NONE;

      icn_bench_context_add_terminal (context, (IcnPoint){ index * gap, t * ICN_BENCH_PITCH }, "",
                                      (IcnTarget){ .kind = kind, .id = t }, here[t]);
      if (here[t] == ICN_NONE || index == n_gaps || !icn_bench_context_answers (context))
        continue;

      const guint32 next =
          bench->mapping->functions != NULL
              ? icn_function_apply (&g_array_index (bench->mapping->functions, IcnFunction, index),
                                    n_terminals, t)
              : icn_bench_get_connection (bench, ends[n_terminals + t])->destination;
      const IcnPoint points[] = { { index * gap + context->half_terminal, t * ICN_BENCH_PITCH },
                                  { (index + 1) * gap - context->half_terminal,
                                    next * ICN_BENCH_PITCH } };

      icn_bench_context_add_line (context, points, 2,
                                  (IcnPen){ .stroke = icn_bench_context_get_ink (context, here[t]),
                                            .width = ICN_BENCH_PATH_WIDTH });
      sources[next] = here[t];
    }
}

static void
draw (const IcnBenchContext *context)
{
  const IcnBench *bench = context->bench;
  const GArray *functions = bench->mapping->functions;
  const guint n_terminals = bench->network->n_terminals;
  const double gap = measure_gap (context->setup);
  const IcnFont font = { .size = 13, .ink = ICN_INK_DIM_TEXT };
  g_autofree guint32 *ends = icn_bench_context_list_ends (context);
  g_autofree guint32 *sources = g_new0 (guint32, n_terminals);

  for (guint32 t = 0; t < n_terminals; t++)
    sources[t] = ends[n_terminals + t] != ICN_NONE ? t : ICN_NONE;
  for (guint index = 0; index <= count_gaps (bench); index++)
    draw_column (context, index, gap, sources);
  for (guint i = 0; functions != NULL && i < functions->len; i++)
    {
      g_autofree char *name = icn_bench_words_function (&g_array_index (functions, IcnFunction, i));

      icn_bench_context_add_text (context, (IcnPoint){ (i + 0.5) * gap, HEADING_Y },
                                  (IcnFont){ .size = 16, .ink = ICN_INK_TEXT, .bold = TRUE }, "%s",
                                  name);
    }
  icn_bench_context_add_text (context, (IcnPoint){ 0, HEADING_Y }, font, "%s", _ ("Input"));
  icn_bench_context_add_text (context, (IcnPoint){ count_gaps (bench) * gap, HEADING_Y }, font,
                              "%s", _ ("Output"));
}

const IcnBenchDrawing icn_bench_mapping = { measure, draw };
