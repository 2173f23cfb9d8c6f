/* One plot: its axes, rules and traces. */
#include "figure/charts/icn-plot.h"
#include "figure/charts/icn-scale.h"
#include "figure/scene/icn-paragraph.h"

#define TITLE_PIXELS 20 /* for a line of text */
#define X_TICK_GAP 52
#define Y_TICK_GAP 28
#define WHISKER 3

static const IcnFont small_font = { .size = 11.5, .ink = ICN_INK_DIM_TEXT };
static const IcnFont left_font = { 11.5, ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT };
static const IcnFont right_font = { 11.5, ICN_INK_DIM_TEXT, .align = ICN_ALIGN_RIGHT };
static const IcnFont title_font = {
  .size = 13, .ink = ICN_INK_TEXT, .bold = TRUE, .align = ICN_ALIGN_LEFT
};

typedef struct
{
  const IcnPlot *plot;
  IcnScale x, y;
  IcnBox frame;
  IcnScene *scene;
} PlotArea;

/* Returns the height of the titles. The note goes on a line of its own if it must. */
static double
draw_titles (const IcnPlot *plot, IcnBox box, IcnScene *scene)
{
  const char *title = plot->axes[ICN_AXIS_Y].title;
  const double width = box.right - box.left;
  const double indent = icn_text_measure_width (title, &title_font) + 12;
  const IcnPoint start = { box.left, box.top + TITLE_PIXELS / 2.0 };

  icn_scene_add_fitted_text (scene, start, title, &title_font, width);
  if (plot->note == NULL)
    return TITLE_PIXELS;
  if (indent + icn_text_measure_width (plot->note, &left_font) > width)
    return icn_scene_add_paragraph (scene, (IcnPoint){ start.x, start.y + 17 }, plot->note,
                                    &left_font, width)
           - box.top - 6;
  icn_scene_add_text (scene, (IcnPoint){ start.x + indent, start.y + 0.5 }, plot->note, &left_font);
  return TITLE_PIXELS;
}

/* Fits the scales, and so finds the frame. */
static void
draw_axes (PlotArea *self, IcnBox box)
{
  const IcnPen grid = { .stroke = ICN_INK_RULE, .width = 1 };
  const IcnPen edge = { .stroke = ICN_INK_NODE_EDGE, .width = 1 };
  IcnBox *frame = &self->frame;

  *frame = (IcnBox){ box.left + 38, box.top + draw_titles (self->plot, box, self->scene) + 12,
                     box.right - 16, box.bottom - 2 * TITLE_PIXELS };
  frame->bottom = fmax (frame->bottom, frame->top + 1);
  self->y = icn_scale_fit (self->plot, ICN_AXIS_Y, frame->bottom, frame->top, Y_TICK_GAP);
  for (guint i = 0; i < self->y.n_ticks; i++)
    {
      g_autofree char *name = icn_scale_name_tick (&self->y, i);

      frame->left = fmax (frame->left, box.left + icn_text_measure_width (name, &small_font) + 7);
    }
  frame->right = fmax (frame->right, frame->left + 1);
  self->x = icn_scale_fit (self->plot, ICN_AXIS_X, frame->left, frame->right,
                           self->plot->axes[ICN_AXIS_X].categories->len > 0 ? 0.75 * X_TICK_GAP
                           : self->plot->axes[ICN_AXIS_X].logarithmic       ? 1.6 * X_TICK_GAP
                                                                            : X_TICK_GAP);
  for (guint i = 0; i < self->y.n_ticks; i++)
    {
      g_autofree char *name = icn_scale_name_tick (&self->y, i);
      const double y = icn_scale_place (&self->y, self->y.ticks[i]);

      icn_scene_add_segment (self->scene, (IcnPoint){ frame->left, y },
                             (IcnPoint){ frame->right, y }, &grid);
      icn_scene_add_text (self->scene, (IcnPoint){ frame->left - 7, y }, name, &right_font);
    }
  for (guint i = 0; i < self->x.n_ticks; i++)
    {
      g_autofree char *name = icn_scale_name_tick (&self->x, i);
      const double x = icn_scale_place (&self->x, self->x.ticks[i]);

      icn_scene_add_segment (self->scene, (IcnPoint){ x, frame->bottom },
                             (IcnPoint){ x, frame->bottom + 4 }, &edge);
      icn_scene_add_text (self->scene, (IcnPoint){ x, frame->bottom + 13 }, name, &small_font);
    }
  icn_scene_add_line (self->scene,
                      (const IcnPoint[]){ { frame->left, frame->top },
                                          { frame->left, frame->bottom },
                                          { frame->right, frame->bottom } },
                      3, &edge);
  icn_scene_add_fitted_text (
      self->scene, (IcnPoint){ icn_box_centre (*frame).x, frame->bottom + 30 },
      self->plot->axes[ICN_AXIS_X].title, &small_font, frame->right - frame->left);
}

static IcnPoint
place (const PlotArea *self, double x, double y)
{
  return (IcnPoint){ icn_scale_place (&self->x, x), icn_scale_place (&self->y, y) };
}

static IcnPoint
confine (const PlotArea *self, IcnPoint point)
{
  return (IcnPoint){ CLAMP (point.x, self->frame.left, self->frame.right),
                     CLAMP (point.y, self->frame.top, self->frame.bottom) };
}

/* Shortens a segment to its part in @box. Returns FALSE if it has none. */
static gboolean
clip (IcnBox box, IcnPoint *from, IcnPoint *to)
{
  const IcnPoint a = *from;
  const IcnPoint b = *to;
  const double outside[4][2] = { { box.left - a.x, box.left - b.x },
                                 { a.x - box.right, b.x - box.right },
                                 { box.top - a.y, box.top - b.y },
                                 { a.y - box.bottom, b.y - box.bottom } };
  double first = 0;
  double last = 1;

  for (guint i = 0; i < 4; i++)
    if (!isfinite (outside[i][0] + outside[i][1]) || (outside[i][0] > 0 && outside[i][1] > 0))
      return FALSE;
    else if (outside[i][0] > 0)
      first = fmax (first, outside[i][0] / (outside[i][0] - outside[i][1]));
    else if (outside[i][1] > 0)
      last = fmin (last, outside[i][0] / (outside[i][0] - outside[i][1]));
  *from = icn_point_mix (a, b, first);
  *to = icn_point_mix (a, b, last);
  return first <= last;
}

static void
draw_line (const PlotArea *self, const IcnTrace *trace)
{
  const IcnDatum *data = (const IcnDatum *) trace->data->data;
  g_autofree IcnPoint *run = g_new (IcnPoint, trace->data->len + 1);
  guint n_points = 0;

  for (guint i = 1; i < trace->data->len; i++)
    {
      IcnPoint from = place (self, data[i - 1].x, data[i - 1].y);
      IcnPoint to = place (self, data[i].x, data[i].y);

      if (!clip (icn_box_grow (self->frame, 0.01), &from, &to))
        continue;
      if (n_points == 0 || icn_point_distance (run[n_points - 1], from) > 0.01)
        {
          icn_look_draw_line (&trace->look, run, n_points, self->scene);
          run[0] = from;
          n_points = 1;
        }
      run[n_points++] = to;
    }
  icn_look_draw_line (&trace->look, run, n_points, self->scene);
}

static void
draw_datum (const PlotArea *self, IcnLook look, const IcnDatum *datum)
{
  const IcnPen pen = { .stroke = look.ink, .width = 1.2, .target = datum->target };
  const IcnPoint point = place (self, datum->x, datum->y);
  const IcnPoint shown = confine (self, point);

  if (isnan (point.y) || !(fabs (point.x - shown.x) < 0.01) || look.marker == ICN_MARKER_NONE)
    return;
  look.hollow |= datum->hollow;
  if (point.y < shown.y - 0.01 && look.marker != ICN_MARKER_CROSS)
    {
      const IcnPoint tip = { shown.x, shown.y - 7 };

      icn_scene_add_line (
          self->scene,
          (const IcnPoint[]){
              { tip.x - 4, tip.y + 5 }, tip, { tip.x + 4, tip.y + 5 }, tip, { tip.x, tip.y + 12 } },
          5, &(IcnPen){ .stroke = look.ink, .width = 1.6, .target = datum->target });
      return;
    }
  for (int side = -1; side <= 1 && datum->error > 0; side += 2)
    {
      const IcnPoint end = confine (
          self, place (self, datum->x, fmax (datum->y + side * datum->error, self->y.min)));

      icn_scene_add_line (
          self->scene,
          (const IcnPoint[]){ shown, end, { end.x - WHISKER, end.y }, { end.x + WHISKER, end.y } },
          4, &pen);
    }
  icn_look_draw_marker (&look, shown, datum->target, self->scene);
}

static void
draw_bars (const PlotArea *self, guint index)
{
  const IcnTrace *trace = self->plot->traces->pdata[index];
  const double half = self->plot->bar_width / 2;

  for (guint i = 0; i < trace->data->len; i++)
    {
      const IcnDatum *datum = &g_array_index (trace->data, IcnDatum, i);
      const double base = icn_plot_find_base (self->plot, index, i);
      const IcnPoint foot = confine (self, place (self, datum->x - half, fmax (base, self->y.min)));
      const IcnPoint head = confine (self, place (self, datum->x + half, base + datum->y));

      if (datum->y > 0)
        icn_look_draw_bar (&trace->look, (IcnBox){ foot.x, head.y, head.x, foot.y }, datum->target,
                           self->scene);
    }
}

/* Returns FALSE if the rule is off the plot. */
static gboolean
find_rule (const PlotArea *self, const IcnRule *rule, IcnPoint *ends)
{
  const IcnBox frame = self->frame;
  const double at = icn_scale_place (rule->axis == ICN_AXIS_X ? &self->x : &self->y, rule->value);

  ends[0] = rule->axis == ICN_AXIS_X ? (IcnPoint){ at, frame.top } : (IcnPoint){ frame.left, at };
  ends[1] =
      rule->axis == ICN_AXIS_X ? (IcnPoint){ at, frame.bottom } : (IcnPoint){ frame.right, at };
  return icn_box_contains (icn_box_grow (frame, 0.01), ends[0]);
}

/* Returns a weighted count of the shapes from @first on that overlap @box. Text weighs most. */
static guint
count_obstacles (const IcnScene *scene, guint first, IcnBox box)
{
  guint count = 0;

  for (guint i = first; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (!icn_box_overlaps (shape->box, box))
        continue;
      count += shape->kind == ICN_SHAPE_TEXT ? 1000 : shape->kind != ICN_SHAPE_LINE ? 3 : 0;
      for (guint k = 1; shape->kind == ICN_SHAPE_LINE && k < shape->n_points; k++)
        {
          IcnPoint from = icn_scene_get_points (scene, shape)[k - 1];
          IcnPoint to = icn_scene_get_points (scene, shape)[k];

          count += clip (box, &from, &to);
        }
    }
  return count;
}

/* The label takes the clearest place beside its rule, and is left out if it would cover another. */
static void
label_rule (const PlotArea *self, const IcnRule *rule, const IcnPoint *ends, guint first_shape)
{
  const double half_width = icn_text_measure_width (rule->label, &small_font) / 2;
  const IcnPoint aside =
      rule->axis == ICN_AXIS_X ? (IcnPoint){ half_width + 5, 0 } : (IcnPoint){ 0, 12 };
  const guint n_steps = 24;
  guint fewest = 1000;
  IcnPoint best = { NAN, NAN };

  for (guint i = 0; i < 2 * n_steps && fewest > 0; i++)
    {
      const IcnPoint centre =
          icn_point_move (icn_point_mix (ends[0], ends[1], (i % n_steps + 0.5) / n_steps), aside,
                          i < n_steps ? 1 : -1);
      const IcnBox box = icn_box_around (centre, half_width + 2, 7);
      const gboolean inside = box.left >= self->frame.left && box.right <= self->frame.right
                              && box.top >= self->frame.top && box.bottom <= self->frame.bottom;
      const guint count = inside ? count_obstacles (self->scene, first_shape, box) : fewest;

      best = count < fewest ? centre : best;
      fewest = MIN (fewest, count);
    }
  if (!isnan (best.x))
    icn_scene_add_badge (self->scene, best, (IcnPoint){ half_width + 1, 6.5 }, 2,
                         ICN_FILL (ICN_INK_PAPER), rule->label, &small_font);
}

void
icn_plot_draw (const IcnPlot *self, IcnBox box, IcnScene *scene)
{
  PlotArea area = { .plot = self, .scene = scene };
  IcnPoint ends[2];

  draw_axes (&area, box);
  if (!icn_scene_wants (scene, ICN_OMIT_ANSWER))
    return;

  const guint first_shape = scene->shapes->len;
  for (guint i = 0; i < self->traces->len; i++)
    if (((const IcnTrace *) self->traces->pdata[i])->kind == ICN_TRACE_BARS)
      draw_bars (&area, i);
    else
      draw_line (&area, self->traces->pdata[i]);
  for (guint i = 0; i < self->rules->len; i++)
    if (find_rule (&area, self->rules->pdata[i], ends))
      icn_look_draw_line (&((const IcnRule *) self->rules->pdata[i])->look, ends, 2, scene);
  for (guint i = 0; i < self->traces->len; i++)
    {
      const IcnTrace *trace = self->traces->pdata[i];

      for (guint k = 0; k < trace->data->len && trace->kind == ICN_TRACE_LINE; k++)
        draw_datum (&area, trace->look, &g_array_index (trace->data, IcnDatum, k));
    }
  for (guint i = 0; i < self->rules->len; i++)
    if (find_rule (&area, self->rules->pdata[i], ends))
      label_rule (&area, self->rules->pdata[i], ends, first_shape);
}
