/* The drawings of the permutation bench. */

#include "engine/permutation/icn-bench-frame.h"
#include "figure/bench/icn-bench-view.h"
#include "icn-test-setup.h"
#include "icn-test-stage.h"

static IcnScene *
draw (const IcnSetup *setup, guint frame)
{
  const IcnViewport viewport = icn_bench_view_fit (setup, ICN_TEST_WIDTH, ICN_TEST_HEIGHT);
  IcnScene *scene = icn_scene_new ();

  icn_bench_view_draw (setup, (IcnBenchFocus){ frame, ICN_NONE }, &viewport, scene);
  return scene;
}

static void
test_tidiness (void)
{
  const char *const rows[] = {
    "omega nodes=2",
    "omega nodes=8 permutation=bit-reversal labels=binary",
    "omega nodes=16 permutation=shuffle failed-routers=9",
    "baseline nodes=8 permutation=identity",
    "indirect-cube nodes=8 switches=sxul/x/u",
    "benes nodes=8 permutation=butterfly",
    "butterfly arity=3 stages=2 permutation=shift+1",
    "clos permutation=shift+4",
    "clos middle-switches=2 permutation=identity",
    "crossbar nodes=12 permutation=pm2+1",
    "mesh permutation=shuffle,cube0",
    "bus permutation=0-1",
    "omega nodes=2048",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("topology=%s", rows[i]);

      for (guint frame = 0; frame <= MIN (icn_bench_count_frames (setup->bench), 3); frame++)
        {
          g_autoptr (IcnScene) scene = draw (setup, frame);

          icn_test_assert_texts_apart (scene, rows[i]);
          icn_test_assert_inside (scene, (IcnBox){ 0, 0, ICN_TEST_WIDTH, ICN_TEST_HEIGHT },
                                  rows[i]);
        }
    }
}

static void
test_conflicts (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=omega nodes=8 permutation=0-0,4-1");
  g_autoptr (IcnScene) together = draw (setup, 0);
  g_autoptr (IcnScene) first_pass = draw (setup, 1);

  g_assert_cmpuint (icn_test_count_texts (together, "S0 conflict"), ==, 1);
  g_assert_cmpuint (icn_test_count_texts (together, "S4"), ==, 1);
  g_assert_cmpuint (icn_test_count_texts (first_pass, "S0"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bench/tidiness", test_tidiness);
  g_test_add_func ("/bench/conflicts", test_conflicts);
  return g_test_run ();
}
