/* The coloured paths through the stages. Paths that share a line run side by side on a red band. */

#include "figure/bench/icn-stage-plan.h"

#define LANE_PITCH 3.6
#define MAX_BAND 15.0
#define DOT_RADIUS 7.0
#define LEAST_DOT_PIXELS 3.8

typedef struct
{
  const IcnBenchContext *context;
  const IcnStagePlan *plan;
  guint n_stages;
  guint32 *loads; /* by channel: the paths that need it */
  guint32 *lanes; /* indexed like the frame's channels: a path's position on its channel */
} Paths;

static guint32 *
get_lanes (const Paths *self, guint32 connection)
{
  return &self->lanes[(gsize) connection * (self->n_stages + 1)];
}

/* Counts the paths on each channel, and gives each path its position there. */
static void
share_lines (Paths *self)
{
  const IcnBench *bench = self->context->bench;

  for (guint32 c = 0; c < bench->connections->len; c++)
    for (guint s = 0; s <= self->n_stages; s++)
      {
        const guint32 channel = icn_bench_frame_get_path (self->context->frame, c)[s];

        if (channel != ICN_NONE && bench->settings == NULL && bench->passes[c] != ICN_NONE)
          get_lanes (self, c)[s] = self->loads[channel]++;
      }
}

static void
draw_bands (const Paths *self)
{
  IcnPoint points[4];

  for (guint32 channel = 0; channel < self->plan->network->n_channels; channel++)
    if (self->loads[channel] > 1)
      {
        icn_stage_plan_trace (self->plan, channel, points);
        icn_bench_context_add_line (
            self->context, points, 4,
            (IcnPen){ .stroke = ICN_INK_ALERT_WASH, .width = MAX_BAND + 4 });
      }
}

/* Moves the four @points of a line sideways by @offset. */
static void
shift_line (IcnPoint *points, double offset)
{
  const IcnPoint slant = icn_point_direction (points[1], points[2]);

  for (guint i = 0; i < 4; i++)
    points[i] = icn_point_move (
        points[i], (IcnPoint){ i == 1 || i == 2 ? -slant.y / (1 + slant.x) : 0, 1 }, offset);
}

/* A path that is not yet settled in the middle is drawn in two parts. */
static void
draw_path (const Paths *self, guint32 connection, IcnPen pen)
{
  const guint32 *path = icn_bench_frame_get_path (self->context->frame, connection);
  IcnPoint points[4 * (ICN_MAX_STAGES + 1)];
  guint n_points = 0;

  for (guint s = 0; s <= self->n_stages; s++)
    {
      if (path[s] == ICN_NONE)
        continue;

      const guint load = MAX (self->loads[path[s]], 1);

      icn_stage_plan_trace (self->plan, path[s], &points[n_points]);
      shift_line (&points[n_points], (get_lanes (self, connection)[s] - (load - 1) / 2.0)
                                         * fmin (LANE_PITCH, MAX_BAND / load));
      n_points += 4;
      if (s == self->n_stages || path[s + 1] == ICN_NONE)
        {
          icn_bench_context_add_line (self->context, points, n_points, pen);
          n_points = 0;
        }
    }
}

/* A dot at each switch's input holds the digit that the switch reads. Two fit on one line. */
static void
draw_tags (const Paths *self, guint32 connection)
{
  const IcnNetwork *network = self->plan->network;
  const guint32 *path = icn_bench_frame_get_path (self->context->frame, connection);
  const guint32 source = icn_bench_get_connection (self->context->bench, connection)->source;
  const gboolean alone = self->context->fading;
  IcnPoint points[4];

  for (guint s = 0; s < self->n_stages && (!alone || source == self->context->source); s++)
    {
      if (path[s] == ICN_NONE || path[s + 1] == ICN_NONE || network->stages[s].tag_weight == 0
          || (!alone && self->loads[path[s]] > 2))
        continue;

      g_autofree char *digit =
          g_strdup_printf ("%u", icn_network_find_output_port (network, path[s + 1]));
      const double lane =
          alone || self->loads[path[s]] < 2 ? 0 : 2.0 * get_lanes (self, connection)[s] - 1;

      icn_stage_plan_trace (self->plan, path[s], points);
      icn_bench_context_add_badge (self->context,
                                   icn_box_around ((IcnPoint){ points[3].x - DOT_RADIUS - 3,
                                                               points[3].y + lane * DOT_RADIUS },
                                                   DOT_RADIUS, DOT_RADIUS),
                                   DOT_RADIUS, digit, source, (IcnTarget){ 0 });
    }
}

static void
draw_moves (const Paths *self)
{
  const IcnStep *step = self->context->frame->step;

  for (guint i = 0; step != NULL && step->kind != ICN_STEP_SET_MIDDLE
                    && step->kind != ICN_STEP_GIVEN && i < step->n_moves;
       i++)
    draw_path (
        self,
        g_array_index (self->context->bench->moves, IcnStepMove, step->first_move + i).connection,
        (IcnPen){ .stroke = ICN_INK_ACCENT_WASH, .width = 12 });
}

void
icn_stage_paths_draw (const IcnBenchContext *context, const IcnStagePlan *plan)
{
  const IcnBench *bench = context->bench;
  const guint n_stages = plan->network->n_levels;
  g_autofree guint32 *loads = g_new0 (guint32, plan->network->n_channels);
  g_autofree guint32 *lanes =
      g_new0 (guint32, (gsize) bench->connections->len * (n_stages + 1) + 1);
  Paths paths = { context, plan, n_stages, loads, lanes };

  share_lines (&paths);
  draw_bands (&paths);
  draw_moves (&paths);
  for (int on_top = FALSE; on_top <= TRUE; on_top++)
    for (guint32 c = 0; c < bench->connections->len; c++)
      {
        const guint32 source = icn_bench_get_connection (bench, c)->source;

        if ((source == context->source) == on_top)
          draw_path (&paths, c,
                     (IcnPen){ .stroke = icn_bench_context_get_ink (context, source),
                               .width = ICN_BENCH_PATH_WIDTH + on_top,
                               .dashed = bench->passes[c] == ICN_NONE });
      }
  for (guint32 c = 0;
       bench->settings == NULL && DOT_RADIUS * context->viewport->scale >= LEAST_DOT_PIXELS
       && c < bench->connections->len;
       c++)
    draw_tags (&paths, c);
}
