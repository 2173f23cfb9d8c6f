/* The chart drawer: ticks, the places of marks, and text that stays clear and on the page. */
#include "figure/charts/icn-scale.h"

static const IcnBox page = { 0, 0, 600, 400 };

static void
check_ticks (double low, double high, gboolean logarithmic, const char *expected)
{
  g_autoptr (IcnPlot) plot = icn_plot_new ("x", "y");
  IcnTrace *trace = icn_plot_add_trace (plot, ICN_TRACE_LINE, NULL, icn_look_of_series (0));
  g_autoptr (GString) names = g_string_new (NULL);

  plot->axes[ICN_AXIS_Y].logarithmic = logarithmic;
  icn_trace_add (trace, (IcnDatum){ .y = low });
  icn_trace_add (trace, (IcnDatum){ .y = high });

  const IcnScale scale = icn_scale_fit (plot, ICN_AXIS_Y, 300, 0, 50);
  for (guint i = 0; i < scale.n_ticks; i++)
    {
      g_autofree char *name = icn_scale_name_tick (&scale, i);

      g_string_append_printf (names, "%s%s", i > 0 ? " " : "", name);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_ticks (void)
{
  check_ticks (0.1, 0.6, FALSE, "0 0.1 0.2 0.3 0.4 0.5 0.6");
  check_ticks (12, 97, FALSE, "0 20 40 60 80 100");
  check_ticks (-3, 7, FALSE, "-4 -2 0 2 4 6 8");
  check_ticks (NAN, NAN, FALSE, "0 0.2 0.4 0.6 0.8 1");
  check_ticks (3, 70, TRUE, "1 2 5 10 20 50 100");
  check_ticks (0.5, 9000, TRUE, "0.1 1 10 100 1000 10000");
  check_ticks (0, 0, TRUE, "1 2 5 10");
}

static IcnBox
find_mark (const IcnScene *scene, guint64 id)
{
  IcnBox box = ICN_EMPTY_BOX;

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (shape->kind != ICN_SHAPE_TEXT && shape->pen.target.kind == ICN_TARGET_DATUM
          && shape->pen.target.id == id)
        box = icn_box_join (box, shape->box);
    }
  return box;
}

static double
find_text_height (const IcnScene *scene, const char *text)
{
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (shape->kind == ICN_SHAPE_TEXT && g_str_equal (shape->text, text))
        return icn_box_centre (shape->box).y;
    }
  g_error ("There is no text “%s”", text);
}

static void
add_datum (IcnPlot *plot, IcnTraceKind kind, IcnDatum datum)
{
  datum.target = (IcnTarget){ .kind = ICN_TARGET_DATUM, .id = plot->traces->len };
  icn_trace_add (icn_plot_add_trace (plot, kind, NULL, icn_look_of_series (0)), datum);
}

/* Marks are read against the numbers on the axis, as a reader would. */
static void
test_marks (void)
{
  g_autoptr (IcnPlot) plot = icn_plot_new ("x", "y");
  g_autoptr (IcnScene) scene = icn_scene_new ();

  plot->axes[ICN_AXIS_Y].max = 100;
  add_datum (plot, ICN_TRACE_BARS, (IcnDatum){ .x = 1, .y = 20 });
  add_datum (plot, ICN_TRACE_BARS, (IcnDatum){ .x = 1, .y = 30 });
  add_datum (plot, ICN_TRACE_LINE, (IcnDatum){ .x = 2, .y = 70, .error = 10 });
  add_datum (plot, ICN_TRACE_LINE, (IcnDatum){ .x = 3, .y = 1e9 });
  icn_plot_draw (plot, page, scene);
  g_assert_cmpfloat_with_epsilon (find_mark (scene, 0).top, find_text_height (scene, "20"), 1e-6);
  g_assert_cmpfloat_with_epsilon (find_mark (scene, 1).bottom, find_text_height (scene, "20"),
                                  1e-6);
  g_assert_cmpfloat_with_epsilon (find_mark (scene, 1).top, find_text_height (scene, "50"), 1e-6);
  g_assert_cmpfloat_with_epsilon (find_mark (scene, 2).top, find_text_height (scene, "80"), 1e-6);
  g_assert_cmpfloat_with_epsilon (find_mark (scene, 2).bottom, find_text_height (scene, "60"),
                                  1e-6);
  g_assert_cmpfloat_with_epsilon (icn_box_centre (find_mark (scene, 3)).y,
                                  find_text_height (scene, "100"), 2);
  g_assert_cmpuint (icn_scene_pick (scene, icn_box_centre (find_mark (scene, 2))).id, ==, 2);
}

static void
test_crowded_page (void)
{
  g_autoptr (GPtrArray) plots = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_plot_free);
  g_autoptr (IcnScene) scene = icn_scene_new ();
  IcnPlot *plot = icn_plot_new ("Size", "Bandwidth");

  g_ptr_array_add (plots, plot);
  plot->axes[ICN_AXIS_Y].max = 50;
  for (guint i = 0; i < 20; i++)
    {
      g_autofree char *label = g_strdup_printf ("A series with the number %u", i);
      const IcnLook look = icn_look_of_series (i);
      IcnTrace *trace = icn_plot_add_trace (plot, ICN_TRACE_LINE, label, look);

      for (guint k = 0; k < i; k++)
        g_assert_true (icn_look_of_series (k).marker != look.marker
                       || icn_look_of_series (k).dashes != look.dashes);
      for (guint k = 0; k < 10; k++)
        icn_trace_add (trace, (IcnDatum){ .x = k, .y = (double) i * k });
      icn_plot_add_rule (plot, i % 2, 3 + 0.01 * i, g_strdup_printf ("Rule %u", i), look);
    }
  icn_plots_draw (plots, page, scene);
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      g_assert_true (icn_box_contains (page, (IcnPoint){ shape->box.left, shape->box.top }));
      g_assert_true (icn_box_contains (page, (IcnPoint){ shape->box.right, shape->box.bottom }));
      for (guint k = 0; k < i && shape->kind == ICN_SHAPE_TEXT; k++)
        g_assert_false (
            g_array_index (scene->shapes, IcnShape, k).kind == ICN_SHAPE_TEXT
            && icn_box_overlaps (g_array_index (scene->shapes, IcnShape, k).box, shape->box));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plot/ticks", test_ticks);
  g_test_add_func ("/plot/marks", test_marks);
  g_test_add_func ("/plot/crowded-page", test_crowded_page);
  return g_test_run ();
}
