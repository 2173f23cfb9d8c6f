/* The Dependencies view, and what faults, stores and circuits add to the Network view. */

#include "figure/dependencies/icn-dependency-view.h"
#include "icn-test-stage.h"

static IcnScene *
draw (const IcnTestStage *stage, const IcnVerdict *verdict, gboolean alone)
{
  const IcnDependencyFacts facts = { verdict, stage->moment, &(IcnHighlights){ .paths = NULL } };
  g_autoptr (IcnDependencyLayout) chart = icn_dependency_layout_new (verdict, NULL);
  const IcnViewport viewport =
      alone ? icn_dependency_layout_fit (chart, ICN_TEST_WIDTH, ICN_TEST_HEIGHT)
            : icn_dependency_map_fit (stage->layout, ICN_TEST_WIDTH, ICN_TEST_HEIGHT);
  IcnScene *scene = icn_scene_new ();

  if (alone)
    icn_dependency_layout_draw (chart, &facts, &viewport, scene);
  else
    icn_dependency_map_draw (stage->layout, &facts, &viewport, scene);
  icn_test_assert_inside (scene, icn_viewport_get_page (&viewport), stage->keys);
  icn_test_assert_texts_apart (scene, stage->keys);
  return scene;
}

static guint
count_arrows (const IcnScene *scene, IcnInk ink)
{
  guint count = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);

      count += shape->kind == ICN_SHAPE_LINE && shape->pen.target.kind == ICN_TARGET_DEPENDENCY
               && (ink == ICN_INK_NONE || shape->pen.stroke == ink);
    }
  return count;
}

static void
test_every_dependency_is_drawn (void)
{
  static const struct
  {
    const char *keys;
    guint n_arrows, n_on_cycle, n_absorbed;
  } cases[] = {
    { "size=4x4", 68, 0, 0 },
    { "size=4x4 routing=minimal-adaptive", 104, 4, 0 },
    { "size=4x4 routing=minimal-adaptive switching=hybrid", 104, 0, 18 },
    { "size=4x4 routing=bbfam", 120, 0, 0 },
    { "topology=ring nodes=6 one-way=true vcs=1", 6, 6, 0 },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s", cases[i / 2].keys);
      g_autoptr (IcnVerdict) verdict = icn_verdict_new (stage->setup, ICN_EFFORT_WITNESS, NULL);
      g_autoptr (IcnScene) scene = draw (stage, verdict, i % 2 == 1);

      g_assert_cmpuint (count_arrows (scene, ICN_INK_NONE), ==, cases[i / 2].n_arrows);
      g_assert_cmpuint (count_arrows (scene, ICN_INK_ALERT), ==, cases[i / 2].n_on_cycle);
      g_assert_cmpuint (count_arrows (scene, ICN_INK_STORE), ==, cases[i / 2].n_absorbed);
    }
}

static void
test_who_waits_for_whom (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new (
      "size=3x3 routing=minimal-adaptive buffer=3 packet-flits=6 packets=0-1-4,1-4-3,4-3-0,3-0-1");
  g_autoptr (IcnVerdict) verdict = icn_verdict_new (stage->setup, ICN_EFFORT_WITNESS, NULL);

  icn_test_stage_seek (stage, 4);
  for (guint alone = FALSE; alone <= TRUE; alone++)
    {
      g_autoptr (IcnScene) scene = draw (stage, verdict, alone);

      for (const char *const *wait = (const char *const[]){ "A→B", "B→C", "C→D", "D→A", NULL };
           *wait != NULL; wait++)
        g_assert_cmpuint (icn_test_count_texts (scene, *wait), ==, 1);
    }
}

static guint
count_texts_at (const char *keys, guint32 cycle, const char *text)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s", keys);

  icn_test_stage_seek (stage, cycle);

  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_close_up (stage);
  g_autoptr (IcnScene) scene = icn_test_stage_draw_traffic (stage, scaled, NULL);

  return icn_test_count_texts (scene, text);
}

static void
test_switching_marks (void)
{
  static const char circuit[] = "topology=line nodes=4 switching=circuit packets=0-3";
  static const char hybrid[] = "size=3x3 routing=minimal-adaptive switching=hybrid packets=1-4-3/3";

  /* The probe arrives in cycle 3, and the source hears of it in cycle 6. */
  for (guint32 cycle = 0; cycle < 9; cycle++)
    g_assert_cmpuint (count_texts_at (circuit, cycle, "ack"), ==, cycle == 4 || cycle == 5);
  /* The three flits go in during cycles 1 to 3, and leave during 4 to 6. */
  for (guint32 cycle = 0; cycle < 9; cycle++)
    g_assert_cmpuint (count_texts_at (hybrid, cycle, "store"), ==, cycle >= 2 && cycle <= 6);
  g_assert_cmpuint (
      count_texts_at ("topology=line nodes=2 flow-control=on-off buffer=2 packets=0-1/8", 2, "off"),
      ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dependencies/every-one-is-drawn", test_every_dependency_is_drawn);
  g_test_add_func ("/dependencies/who-waits-for-whom", test_who_waits_for_whom);
  g_test_add_func ("/dependencies/switching-marks", test_switching_marks);
  return g_test_run ();
}
