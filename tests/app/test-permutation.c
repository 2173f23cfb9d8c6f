/* The Permutation view, as a teacher works it. */

#include "icn-test-user.h"

static void
click_target (IcnTargetKind kind, guint64 id)
{
  g_autoptr (IcnScene) scene = icn_scene_new ();

  user_settle ();
  icn_bench_view_draw (user_get_setup (), (IcnBenchFocus){ 0, ICN_NONE },
                       icn_canvas_get_viewport (user_get_canvas ()), scene);
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (shape->kind == ICN_SHAPE_BOX && shape->pen.target.kind == kind
          && shape->pen.target.id == id)
        {
          user_click_at (GTK_WIDGET (user_get_canvas ()), icn_box_centre (shape->box));
          return;
        }
    }
  g_assert_not_reached ();
}

static void
test_bench (void)
{
  user_open ("topology=omega nodes=8");
  user_click ("Permutation");
  user_click ("permutation");
  user_type ("(0 6 4 7 3)(1 3)");
  user_press ("Return");
  user_see ("The value 3 is repeated*");
  user_press ("End BackSpace BackSpace 5 parenright Return");
  user_see ("Blocked: 3 conflicts");
  user_press ("Right");
  user_see ("Pass 1 of 2");

  user_click ("Clear");
  user_see ("No connections yet");
  click_target (ICN_TARGET_INPUT, 5);
  click_target (ICN_TARGET_OUTPUT, 2);
  USER_AWAIT (g_strcmp0 (user_get_value ("permutation"), "5->2") == 0);

  user_press ("ctrl+z");
  user_see ("No connections yet");
  click_target (ICN_TARGET_STAGE, 0);
  user_see ("The stage control is 100.");
  click_target (ICN_TARGET_NODE, 1);
  USER_AWAIT (g_strcmp0 (user_get_value ("switches"), "xuxx ssss ssss") == 0);
  g_assert_null (user_get_value ("stage-control"));

  user_click ("win.failing");
  click_target (ICN_TARGET_NODE, 5);
  user_see ("Faults leave 2 connections with no path.");
  user_see ("No path");
  user_click ("win.send-connections");
  USER_AWAIT (user_get_cycle () > 0);
  g_assert_cmpuint (user_get_setup ()->traffic->script->len, ==, 8);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/permutation/bench", test_bench);
  return user_run_tests ();
}
