/* A crossbar: a row for each processor, a column for each memory, and a crosspoint where they meet.
 */

#include "figure/bench/icn-bench-context.h"

#define CROSSPOINT_RADIUS 7.5
#define LEAST_CROSSPOINT_PITCH_PIXELS 9

static double
measure_pitch (const IcnSetup *setup)
{
  return fmax (2 * icn_bench_measure_terminal (setup) + 10, 46);
}

static IcnBox
measure (const IcnSetup *setup)
{
  const double pitch = measure_pitch (setup);
  const double side = pitch * setup->network->n_terminals;

  return (IcnBox){ -pitch - 44, -pitch / 2 - 20, side - pitch / 2, side + 44 };
}

static void
add_crosspoint (const IcnBenchContext *context, guint32 source, guint32 destination, double pitch,
                IcnInk fill)
{
  icn_bench_context_add_box (context,
                             icn_box_around ((IcnPoint){ destination * pitch, source * pitch },
                                             CROSSPOINT_RADIUS, CROSSPOINT_RADIUS),
                             CROSSPOINT_RADIUS,
                             (IcnPen){ fill,
                                       ICN_INK_NODE_EDGE,
                                       1.2,
                                       FALSE,
                                       { .kind = ICN_TARGET_CROSSPOINT,
                                         .id = source * ((guint64) 1 << 32) + destination } });
}

static void
draw_open_crosspoints (const IcnBenchContext *context, double pitch)
{
  const guint n = context->bench->network->n_terminals;
  const IcnPoint first = icn_viewport_from_page (context->viewport, (IcnPoint){ 0, 0 });
  const IcnPoint last = icn_viewport_from_page (
      context->viewport, (IcnPoint){ context->viewport->width, context->viewport->height });

  if (pitch * context->viewport->scale < LEAST_CROSSPOINT_PITCH_PIXELS)
    return;
  for (guint32 row = (guint32) CLAMP (first.y / pitch, 0, n); row < n && row < last.y / pitch + 1;
       row++)
    for (guint32 column = (guint32) CLAMP (first.x / pitch, 0, n);
         column < n && column < last.x / pitch + 1; column++)
      add_crosspoint (context, row, column, pitch, ICN_INK_PAPER);
}

static void
draw (const IcnBenchContext *context)
{
  const IcnBench *bench = context->bench;
  const guint n = bench->network->n_terminals;
  const double pitch = measure_pitch (context->setup);
  const double side = pitch * n;
  const gboolean failed = icn_bench_context_has_failed (context, 0);
  const gboolean connects = !failed && icn_bench_context_answers (context);
  const IcnPen wire = { .stroke = failed ? ICN_INK_ALERT : ICN_INK_LINK,
                        .width = 1.3,
                        .dashed = failed };
  const IcnFont font = { .size = 13, .ink = ICN_INK_DIM_TEXT };
  g_autofree guint32 *ends = icn_bench_context_list_ends (context);

  for (guint32 t = 0; t < n; t++)
    {
      icn_bench_context_add_line (
          context, (const IcnPoint[]){ { -pitch, t * pitch }, { side - pitch * 0.6, t * pitch } },
          2, wire);
      icn_bench_context_add_line (
          context, (const IcnPoint[]){ { t * pitch, -pitch * 0.4 }, { t * pitch, side } }, 2, wire);
    }
  for (guint32 c = 0; connects && c < bench->connections->len; c++)
    {
      const IcnConnection *connection = icn_bench_get_connection (bench, c);
      const IcnPoint corner = { connection->destination * pitch, connection->source * pitch };

      icn_bench_context_add_line (
          context, (const IcnPoint[]){ { -pitch, corner.y }, corner, { corner.x, side } }, 3,
          (IcnPen){ .stroke = icn_bench_context_get_ink (context, connection->source),
                    .width = ICN_BENCH_PATH_WIDTH + 0.6 });
    }
  draw_open_crosspoints (context, pitch);
  for (guint32 t = 0; t < n; t++)
    {
      const guint32 source = ends[t] != ICN_NONE && connects
                                 ? icn_bench_get_connection (bench, ends[t])->source
                                 : ICN_NONE;

      if (source != ICN_NONE)
        add_crosspoint (context, source, t, pitch, icn_bench_context_get_ink (context, source));
      icn_bench_context_add_terminal (context, (IcnPoint){ -pitch, t * pitch }, "P",
                                      (IcnTarget){ .kind = ICN_TARGET_INPUT, .id = t },
                                      ends[n + t] != ICN_NONE ? t : ICN_NONE);
      icn_bench_context_add_terminal (context, (IcnPoint){ t * pitch, side }, "M",
                                      (IcnTarget){ .kind = ICN_TARGET_OUTPUT, .id = t }, source);
    }
  icn_bench_context_add_text (context, (IcnPoint){ -pitch, -pitch / 2 - 8 }, font, "%s",
                              _ ("Processors"));
  icn_bench_context_add_text (context, (IcnPoint){ (side - pitch) / 2, side + 32 }, font, "%s",
                              _ ("Memories"));
}

const IcnBenchDrawing icn_bench_crossbar = { measure, draw };
