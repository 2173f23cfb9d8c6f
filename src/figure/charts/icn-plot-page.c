/* Several plots on a page, and their legend. */
#include "figure/charts/icn-plot.h"
#include "figure/scene/icn-paragraph.h"

#define SAMPLE_PIXELS 26
#define ROW_PIXELS 19
#define GUTTER 18
#define USUAL_PLOT_WIDTH 540
#define USUAL_ASPECT 1.5
#define MAX_LEGEND_SHARE 0.35 /* of the page's height */

static const IcnFont legend_font = { .size = 12, .ink = ICN_INK_TEXT, .align = ICN_ALIGN_LEFT };

/* Returns the first trace of each label. */
static GPtrArray *
list_entries (const GPtrArray *plots)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *entries = g_ptr_array_new ();

  for (guint i = 0; i < plots->len; i++)
    {
      const GPtrArray *traces = ((const IcnPlot *) plots->pdata[i])->traces;

      for (guint k = 0; k < traces->len; k++)
        {
          IcnTrace *trace = traces->pdata[k];

          if (trace->label != NULL && g_hash_table_add (seen, trace->label))
            g_ptr_array_add (entries, trace);
        }
    }
  return entries;
}

static void
draw_sample (const IcnTrace *trace, IcnPoint start, IcnScene *scene)
{
  const IcnPoint ends[] = { start, { start.x + SAMPLE_PIXELS, start.y } };
  const IcnPoint middle = icn_point_mix (ends[0], ends[1], 0.5);

  if (trace->kind == ICN_TRACE_BARS)
    icn_look_draw_bar (&trace->look, icn_box_around (middle, 11, 6), (IcnTarget){ 0 }, scene);
  icn_look_draw_line (&trace->look, ends, 2, scene);
  icn_look_draw_marker (&trace->look, middle, (IcnTarget){ 0 }, scene);
}

/* Returns the height of the rows that fit in @box, and draws them unless @scene is NULL. */
static double
flow_legend (const GPtrArray *plots, IcnBox box, IcnScene *scene)
{
  g_autoptr (GPtrArray) entries = list_entries (plots);
  IcnPoint pen = { box.left, box.top + ROW_PIXELS / 2.0 };

  for (guint i = 0; i < entries->len; i++)
    {
      const IcnTrace *trace = entries->pdata[i];
      g_autofree char *label = icn_text_ellipsize (
          trace->label, &legend_font, box.right - box.left - SAMPLE_PIXELS - 2 * GUTTER);
      const double width = SAMPLE_PIXELS + 5 + icn_text_measure_width (label, &legend_font);
      const gboolean wraps = pen.x > box.left && pen.x + width > box.right - GUTTER;

      if (wraps && pen.y + ROW_PIXELS > box.bottom)
        {
          if (scene != NULL)
            icn_scene_add_text (scene, (IcnPoint){ pen.x - GUTTER / 2.0, pen.y }, "…",
                                &legend_font);
          break;
        }
      pen = wraps ? (IcnPoint){ box.left, pen.y + ROW_PIXELS } : pen;
      if (scene != NULL)
        {
          draw_sample (trace, pen, scene);
          icn_scene_add_text (scene, (IcnPoint){ pen.x + SAMPLE_PIXELS + 5, pen.y }, label,
                              &legend_font);
        }
      pen.x += width + GUTTER;
    }
  return entries->len > 0 ? pen.y + ROW_PIXELS / 2.0 - box.top : 0;
}

static double
count_rows (guint n_plots, guint n_columns)
{
  return ceil ((double) n_plots / n_columns);
}

/* Returns the number of columns that gives each plot the best shape. */
static guint
choose_columns (guint n_plots, double width, double height)
{
  guint best = 1;
  double least = INFINITY;

  for (guint n_columns = 1; n_columns <= n_plots; n_columns++)
    {
      const double misfit = fabs (
          log (width / n_columns / (height / count_rows (n_plots, n_columns)) / USUAL_ASPECT));

      best = misfit < least ? n_columns : best;
      least = fmin (least, misfit);
    }
  return best;
}

double
icn_plots_measure_height (const GPtrArray *plots, double width)
{
  const guint n_columns = CLAMP ((guint) lround (width / USUAL_PLOT_WIDTH), 1, MAX (plots->len, 1));
  const double height =
      count_rows (plots->len, n_columns) * fmax (width / n_columns / USUAL_ASPECT, 220);
  const double legend = flow_legend (plots, (IcnBox){ 0, 0, width, INFINITY }, NULL);

  return fmax (height + legend, legend / MAX_LEGEND_SHARE);
}

void
icn_plots_draw (const GPtrArray *plots, IcnBox box, IcnScene *scene)
{
  const double width = box.right - box.left;
  const gboolean has_legend = icn_scene_wants (scene, ICN_OMIT_LEGEND | ICN_OMIT_ANSWER);
  const double legend =
      has_legend ? flow_legend (
          plots, (IcnBox){ 0, 0, width, MAX_LEGEND_SHARE * (box.bottom - box.top) }, NULL)
                 : 0;
  const double height = box.bottom - box.top - legend;
  const guint n_columns = choose_columns (plots->len, width, height);
  const IcnPoint cell = { (width + GUTTER) / n_columns,
                          height / count_rows (plots->len, n_columns) };

  for (guint i = 0; i < plots->len; i++)
    {
      const IcnPoint corner = { box.left + cell.x * (i % n_columns),
                                box.top + cell.y * floor ((double) i / n_columns) };

      icn_plot_draw (
          plots->pdata[i],
          (IcnBox){ corner.x, corner.y, corner.x + cell.x - GUTTER, corner.y + cell.y - 4 }, scene);
    }
  if (has_legend)
    flow_legend (plots, (IcnBox){ box.left, box.bottom - legend, box.right, box.bottom }, scene);
}
