/* The Router view. */
#include "figure/router/icn-router-view.h"
#include "icn-test-stage.h"

#define PANEL_WIDTH 272

static void
check_fit (const char *network, const char *router_keys)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s load=1 %s", network, router_keys);
  g_autoptr (IcnScene) scene = icn_scene_new ();

  icn_test_stage_seek (stage, 60);

  const double height = icn_router_view_draw (stage->moment, 0, PANEL_WIDTH, scene);
  icn_test_assert_inside (scene, (IcnBox){ 0, 0, PANEL_WIDTH, height }, stage->keys);
  icn_test_assert_texts_apart (scene, stage->keys);
}

static void
test_fits_the_panel (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      check_fit (networks[n], "");
      check_fit (networks[n], "router=pipelined vcs=4 buffer=16 packet-flits=20 labels=binary");
    }
  check_fit ("topology=crossbar nodes=40", "vcs=12 buffer=1000");
}

/* A holds the link 1 → 2 for 16 cycles, so all three flits of B gather in router 1 behind it. */
static void
test_blocked_packet (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=line nodes=3 vcs=1 buffer=4 packets=1-2/16,0-2/3");
  g_autoptr (IcnScene) scene = icn_scene_new ();
  const IcnShape *held = NULL;
  const IcnShape *asked = NULL;
  double last_x = INFINITY;
  guint n_flits = 0;

  icn_test_stage_seek (stage, 6);
  icn_router_view_draw (stage->moment, 1, PANEL_WIDTH, scene);
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);

      if (icn_test_is_flit (shape) && shape->pen.target.id == 1)
        {
          g_assert_cmpuint (shape->pen.target.flit, ==, n_flits++);
          g_assert_cmpfloat (shape->box.left, <, last_x);
          last_x = shape->box.left;
        }
      if (shape->kind == ICN_SHAPE_LINE
          && shape->pen.stroke == icn_ink_of_packet (ICN_INK_PACKET, 0))
        held = shape;
      if (shape->kind == ICN_SHAPE_LINE
          && shape->pen.stroke == icn_ink_of_packet (ICN_INK_PACKET, 1))
        asked = shape;
    }
  g_assert_cmpuint (n_flits, ==, 3);
  g_assert_cmpuint (icn_test_count_texts (scene, "W"), ==, 1);
  g_assert_true (held != NULL && !held->pen.dashed);
  g_assert_true (asked != NULL && asked->pen.dashed);
  g_assert_cmpfloat (icn_scene_get_points (scene, held)[1].y, ==,
                     icn_scene_get_points (scene, asked)[1].y);
}

/* Three packets have their VCs, but the medium carries one flit a cycle. */
static void
test_bus_has_one_holder (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=bus nodes=6 packets=0-3/8,1-4/8,2-5/8");
  g_autoptr (IcnScene) scene = icn_scene_new ();
  guint n_held = 0;
  guint n_asked = 0;

  icn_test_stage_seek (stage, 6);
  icn_router_view_draw (stage->moment, 0, PANEL_WIDTH, scene);
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);

      if (shape->kind == ICN_SHAPE_LINE && shape->pen.stroke >= ICN_INK_PACKET)
        *(shape->pen.dashed ? &n_asked : &n_held) += 1;
    }
  g_assert_cmpuint (n_held, ==, 1);
  g_assert_cmpuint (n_asked, ==, 2);
}

/* Of six flits, three have filled the next router's buffer, and the last three wait to follow. */
static void
test_local_flits (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=line nodes=3 vcs=1 buffer=3 packets=1-2/16,0-2/6");
  g_autoptr (IcnScene) scene = icn_scene_new ();
  guint next_flit = 3;

  icn_test_stage_seek (stage, 6);
  icn_router_view_draw (stage->moment, 0, PANEL_WIDTH, scene);
  for (guint i = 0; i < scene->shapes->len; i++)
    if (icn_test_is_flit (icn_test_get_shape (scene, i)))
      g_assert_cmpuint (icn_test_get_shape (scene, i)->pen.target.flit, ==, next_flit++);
  g_assert_cmpuint (next_flit, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/router/fits-the-panel", test_fits_the_panel);
  g_test_add_func ("/router/blocked-packet", test_blocked_packet);
  g_test_add_func ("/router/local-flits", test_local_flits);
  g_test_add_func ("/router/bus-has-one-holder", test_bus_has_one_holder);
  return g_test_run ();
}
