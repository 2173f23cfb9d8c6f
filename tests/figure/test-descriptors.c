/* What a view gets from its descriptor alone, and the rules that the registry must keep. */
#include "figure/page/icn-animation.h"
#include "icn-test-stage.h"

#define SIDE 10 /* of a dot */

static const IcnParam param_rows = {
  .key = "rows", .type = ICN_PARAM_INTEGER, .min = 1, .max = 9, .fallback = "1"
};

static guint
get_rows (const IcnFigureRequest *request)
{
  return (guint) icn_view_state_get (&request->state, &param_rows);
}

static IcnViewport
fit (const IcnFigureRequest *request, double width, double height)
{
  return icn_viewport_fit ((IcnBox){ 0, 0, 100, 100 }, 1, width, height);
}

/* Draws rows of dots, each as long as the diameter. */
static void
draw (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene)
{
  const IcnMetrics *metrics = icn_results_peek (request->results, &icn_result_metrics);

  for (guint row = 0; row < get_rows (request); row++)
    for (guint i = 0; i < metrics->metrics[ICN_METRIC_DIAMETER].value; i++)
      icn_scene_add_box (
          scene,
          icn_box_around (icn_viewport_to_page (viewport, (IcnPoint){ SIDE * i, SIDE * row }), 4,
                          4),
          4, &(IcnPen){ .fill = ICN_INK_ACCENT });
}

static const IcnViewKind dots = {
  .id = "dots",
  .title = "Dots",
  .has_cycles = TRUE,
  .needs = (const IcnResultType *const[]){ &icn_result_metrics, NULL },
  .params = (const IcnParam *const[]){ &param_rows, NULL },
  .fit = fit,
  .draw = draw,
};

static guint
count_dots (const IcnScene *scene)
{
  guint count = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    count += icn_test_get_shape (scene, i)->kind == ICN_SHAPE_BOX
             && icn_test_get_shape (scene, i)->pen.fill == ICN_INK_ACCENT;
  return count;
}

/* A line of 6 nodes has a diameter of 5. */
static void
test_plain_view (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=line nodes=6 packets=0-5");
  const IcnPageOptions options = { .room.x = 400, .cycles_per_second = 1 };
  IcnViewState state = icn_view_state_make (&dots);

  g_assert_cmpfloat (icn_view_state_get (&state, &param_rows), ==, 1);
  icn_view_state_set (&state, &param_rows, 3);

  g_autoptr (IcnFigureData) data = icn_figure_data_new (stage->setup, &state, NULL, NULL);
  const IcnFigureRequest request = icn_figure_data_make_request (data, &options);
  g_assert_true (icn_figure_request_is_complete (&request));

  g_autoptr (IcnPicture) figure = icn_figure_draw (&request);
  g_assert_cmpuint (count_dots (icn_picture_get_scene (figure)), ==, 3UL * 5);
  g_assert_cmpfloat (figure->page.right - figure->page.left, ==, 400);
  icn_test_assert_inside (icn_picture_get_scene (figure), figure->page, stage->keys);

  g_autoptr (IcnPicture) animation = icn_animation_draw (data, 2, &options, TRUE, NULL, NULL);
  g_assert_cmpuint (animation->frames->len, ==, 3);

  g_autoptr (IcnValues) keys = icn_view_state_spell (&state, stage->setup);
  g_assert_cmpstr (icn_values_lookup (keys, "view"), ==, "dots");
  g_assert_cmpstr (icn_values_lookup (keys, "rows"), ==, "3");
}

static void
test_waits_for_results (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=line");
  g_autoptr (IcnResults) results = icn_results_new (stage->setup, NULL);
  const IcnFigureRequest request = { .state = icn_view_state_make (&dots),
                                     .moment = stage->moment,
                                     .results = results };

  g_assert_false (icn_figure_request_is_complete (&request));
  icn_results_prepare (results, dots.needs);
  g_assert_true (icn_figure_request_is_complete (&request));
}

static void
test_registry (void)
{
  const IcnParam *const *params = icn_view_list_params ();
  const IcnViewKind *view = NULL;

  g_assert_cmpstr (icn_view_get (0)->id, ==, icn_param_view.fallback);
  for (guint i = 0; (view = icn_view_get (i)) != NULL; i++)
    {
      g_assert_cmpuint (icn_param_find_choice (&icn_param_view, view->id), ==, i);
      g_assert_nonnull (view->title);
      g_assert_true ((view->fit != NULL && view->draw != NULL)
                     || (view->tab != NULL && view->draw_figure != NULL));
      g_assert_true (view->fits == NULL || view->requirement != NULL);
      g_assert_false (view->has_sides && view->needs != NULL);
      for (guint k = 0; view->params != NULL && view->params[k] != NULL; k++)
        {
          g_assert_cmpuint (k, <, ICN_MAX_VIEW_PARAMS);
          g_assert_true (icn_params_find (params, view->params[k]->key) == view->params[k]);
        }
    }
}

/* Each choice of "show" marks something, and is found again from those marks. */
static void
test_marks_round_trip (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=mesh size=3x3 traffic=uniform");

  for (IcnShow show = 0; show < ICN_N_SHOWS; show++)
    {
      g_autoptr (GError) error = NULL;
      IcnViewState state = icn_view_state_make (&icn_view_network);

      state.source = 0;
      state.destination = 8;
      state.show = show;

      g_autoptr (IcnFigureData) data = icn_figure_data_new (stage->setup, &state, NULL, &error);
      if (show == ICN_SHOW_BUSIEST)
        {
          g_assert_error (error, ICN_ERROR, ICN_ERROR_INVALID);
          g_assert_true (g_pattern_match_simple ("show: *routing=table*", error->message));
          continue;
        }
      g_assert_no_error (error);
      g_assert_cmpint (icn_highlights_find_show (&data->highlights, stage->setup), ==, show);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/descriptors/plain-view", test_plain_view);
  g_test_add_func ("/descriptors/waits-for-results", test_waits_for_results);
  g_test_add_func ("/descriptors/registry", test_registry);
  g_test_add_func ("/descriptors/marks-round-trip", test_marks_round_trip);
  return g_test_run ();
}
