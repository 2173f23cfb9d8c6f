/* Where nodes and wires lie. */
#include <string.h>

#include "icn-test-stage.h"

static IcnPoint
get_centre (const IcnTestStage *stage, guint32 node)
{
  return stage->layout->nodes[node].centre;
}

/* Router x + X·y is x steps east and y steps north of router 0, and y points down the page. */
static void
test_north_is_up (void)
{
  static const char *const families[] = { "mesh", "torus" };

  for (guint f = 0; f < G_N_ELEMENTS (families); f++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=%s size=5x3", families[f]);
      const IcnPoint origin = get_centre (stage, 0);

      for (guint y = 0; y < 3; y++)
        for (guint x = 0; x < 5; x++)
          {
            g_assert_cmpfloat (get_centre (stage, x + 5 * y).x, ==, origin.x + x);
            g_assert_cmpfloat (get_centre (stage, x + 5 * y).y, ==, origin.y - y);
          }
    }
}

/* In a projection, all the links of one dimension make the same step. */
static void
test_projections_are_parallel (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=hypercube dimensions=5");

  for (guint bit = 1; bit < 32; bit *= 2)
    {
      const IcnPoint step = icn_point_move (get_centre (stage, bit), get_centre (stage, 0), -1);

      g_assert_true (step.x >= 0 && step.y <= 0);
      for (guint node = 0; node < 32; node++)
        if ((node & bit) == 0)
          g_assert_cmpfloat (icn_point_distance (icn_point_move (get_centre (stage, node), step, 1),
                                                 get_centre (stage, node | bit)),
                             <, 1e-9);
    }
}

/* Each router has 5 global links to 2 other groups, so some of them run in parallel. */
static void
test_parallel_global_links (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=dragonfly group-size=2 global-links=5 groups=3");
  const IcnWire *wires = stage->layout->wires;
  guint n_pairs = 0;

  for (guint a = 0; a < stage->layout->n_wires; a++)
    for (guint b = 0; b < a; b++)
      if (wires[a].from == wires[b].from && wires[a].to == wires[b].to)
        {
          g_assert_cmpfloat (fabs (wires[a].bend - wires[b].bend), >, 0.1);
          n_pairs++;
        }
  g_assert_cmpuint (n_pairs, >, 0);
}

static void
test_levels_and_stages (void)
{
  g_autoptr (IcnTestStage) tree = icn_test_stage_new ("topology=tree arity=3 levels=3");
  g_autoptr (IcnTestStage) fat_tree = icn_test_stage_new ("topology=fat-tree arity=2 levels=3");
  g_autoptr (IcnTestStage) omega = icn_test_stage_new ("topology=omega nodes=8");

  /* A parent stands over its middle child. */
  for (guint parent = 0; parent < 4; parent++)
    {
      g_assert_cmpfloat_with_epsilon (get_centre (tree, parent).x,
                                      get_centre (tree, 3 * parent + 2).x, 1e-9);
      g_assert_cmpfloat (get_centre (tree, parent).y, <, get_centre (tree, 3 * parent + 2).y);
    }
  /* Both have three ranks of four switches. */
  for (guint r = 0; r < 8; r++)
    {
      g_assert_cmpfloat (get_centre (fat_tree, r + 4).x, ==, get_centre (fat_tree, r).x);
      g_assert_cmpfloat (get_centre (fat_tree, r + 4).y, <, get_centre (fat_tree, r).y);
      g_assert_cmpfloat (get_centre (omega, r + 4).x, >, get_centre (omega, r).x);
      g_assert_cmpfloat (get_centre (omega, r + 4).y, ==, get_centre (omega, r).y);
    }
}

static double
measure_distance_to_node (const IcnScaledLayout *scaled, guint32 node, IcnPoint point)
{
  const double rounding = icn_scaled_layout_get_node_rounding (scaled, node);
  const IcnBox core = icn_box_grow (icn_scaled_layout_get_node_box (scaled, node), -rounding);

  return icn_point_distance (point, (IcnPoint){ CLAMP (point.x, core.left, core.right),
                                                CLAMP (point.y, core.top, core.bottom) })
         - rounding;
}

/* Walks the lines that are drawn for channels, a pixel at a time near a node. */
static void
assert_wires_clear (const IcnTestStage *stage, const IcnScaledLayout *scaled)
{
  g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);
  guint n_lines = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);

      if (shape->kind != ICN_SHAPE_LINE || shape->pen.target.kind != ICN_TARGET_CHANNEL)
        continue;

      const IcnWire *wire =
          &stage->layout->wires[stage->layout->wire_of_channel[shape->pen.target.id]];
      const IcnPoint *points = icn_scene_get_points (scene, shape);
      n_lines++;
      for (guint32 node = 0; node < stage->layout->n_nodes; node++)
        {
          if (node == wire->from || node == wire->to
              || !icn_box_overlaps (icn_box_grow (shape->box, 1),
                                    icn_scaled_layout_get_node_box (scaled, node)))
            continue;
          for (guint k = 1; k < shape->n_points; k++)
            for (IcnPoint point = points[k - 1];;)
              {
                const double distance = measure_distance_to_node (scaled, node, point);

                if (distance <= 0)
                  g_error ("%s: wire %u–%u crosses node %u", stage->keys, wire->from, wire->to,
                           node);
                if (fmax (distance, 1) >= icn_point_distance (point, points[k]))
                  break;
                point = icn_point_move (point, icn_point_direction (point, points[k]),
                                        fmax (distance, 1));
              }
        }
    }
  g_assert_cmpuint (n_lines, >=, stage->setup->network->n_links);
}

static void
check_wires (const char *keys)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s", keys);
  g_autoptr (IcnScaledLayout) fitted = icn_test_stage_fit (stage);
  g_autoptr (IcnScaledLayout) close_up = icn_test_stage_close_up (stage);

  assert_wires_clear (stage, fitted);
  assert_wires_clear (stage, close_up);
}

static void
test_wires_cross_no_node (void)
{
  static const char *const more[] = {
    "topology=torus size=7",
    "topology=torus size=6x5",
    "topology=torus size=3x3 vcs=4",
    "topology=torus size=2x3 buffer=1",
    "topology=mesh size=4x3x3",
    "topology=torus size=3x3x3",
    "topology=torus size=4x4x4 buffer=1",
    "topology=mesh size=3x2x2x3",
    "topology=torus size=3x2x2x3",
    "topology=hypercube dimensions=5",
    "topology=complete nodes=9",
    "topology=chordal-ring nodes=16 chords=2",
  };
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    check_wires (networks[n]);
  for (guint n = 0; n < G_N_ELEMENTS (more); n++)
    check_wires (more[n]);
}

static void
test_wires_cross_no_node_in_any_layout (void)
{
  static const char *const networks[] = { "mesh", "hypercube", "chordal-ring", "fat-tree",
                                          "omega" };

  for (guint n = 0; n < G_N_ELEMENTS (networks); n++)
    for (const IcnChoice *choice = icn_param_layout.choices; choice->id != NULL; choice++)
      {
        g_autofree char *keys = g_strdup_printf ("topology=%s layout=%s", networks[n], choice->id);

        check_wires (keys);
      }
}

/* These wires are too many to be tried against every node. */
static void
test_many_chords_cross_no_node (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=chordal-ring nodes=720 chords=3 vcs=1");
  g_autoptr (IcnScaledLayout) close_up = icn_test_stage_close_up (stage);

  assert_wires_clear (stage, close_up);
}

static void
test_nodes_are_apart (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    for (const IcnChoice *choice = icn_param_layout.choices; choice->id != NULL; choice++)
      {
        g_autoptr (IcnTestStage) stage =
            icn_test_stage_new ("%s layout=%s", networks[n], choice->id);
        g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);

        for (guint32 a = 0; a < stage->layout->n_nodes; a++)
          for (guint32 b = 0; b < a; b++)
            if (icn_box_overlaps (icn_scaled_layout_get_node_box (scaled, a),
                                  icn_scaled_layout_get_node_box (scaled, b)))
              g_error ("%s: nodes %u and %u overlap", stage->keys, a, b);
      }
}

static void
test_positions_round_trip (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s", networks[n]);
      const guint32 last = stage->layout->n_nodes - 1;

      g_assert_null (icn_layout_spell_positions (stage->layout));
      icn_layout_move_node (stage->layout, 0, (IcnPoint){ -12.5, 7.125 });
      icn_layout_move_node (stage->layout, last, (IcnPoint){ 100.0 / 3, -40 });

      g_autofree char *positions = icn_layout_spell_positions (stage->layout);
      g_autofree char *expected = g_strdup_printf ("0:-12.500:7.125, %u:33.333:-40.000", last);
      g_assert_cmpstr (positions, ==, expected);

      g_autoptr (IcnTestStage) again =
          icn_test_stage_new ("%s 'positions=%s'", networks[n], positions);
      for (guint32 node = 0; node <= last; node++)
        g_assert_cmpfloat (icn_point_distance (get_centre (again, node), get_centre (stage, node)),
                           <, 0.001);

      /* Without the key, they go home. */
      g_assert_true (icn_layout_arrange (stage->layout, stage->setup, NULL));
      g_assert_null (icn_layout_spell_positions (stage->layout));
    }
}

static void
test_wrong_positions (void)
{
  static const char *const wrong[] = { "4:0:0", "-1:0:0", "0:1",     "0:1:2:3",
                                       "0:x:1", "0::1",   "0:nan:0", "0:0:1e9" };

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("topology=line nodes=4 positions=%s", wrong[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (icn_layout_new (setup, NULL, &error));
      g_assert_error (error, ICN_ERROR, ICN_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, wrong[i]));
    }
}

/* D and E are half as far apart as the others, and stay so. */
static void
test_drawing_keeps_its_shape (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("routers=A:0:0,B:2:0,C:4:0,D:6:0,E:7:0 links=A-B,B-C,C-D,D-E");
  const IcnNode *nodes = stage->layout->nodes;

  g_assert_cmpfloat_with_epsilon (icn_point_distance (nodes[0].centre, nodes[1].centre),
                                  2 * icn_point_distance (nodes[3].centre, nodes[4].centre), 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/north-is-up", test_north_is_up);
  g_test_add_func ("/layout/projections-are-parallel", test_projections_are_parallel);
  g_test_add_func ("/layout/parallel-global-links", test_parallel_global_links);
  g_test_add_func ("/layout/levels-and-stages", test_levels_and_stages);
  g_test_add_func ("/layout/wires-cross-no-node", test_wires_cross_no_node);
  g_test_add_func ("/layout/wires-cross-no-node-in-any-layout",
                   test_wires_cross_no_node_in_any_layout);
  g_test_add_func ("/layout/many-chords-cross-no-node", test_many_chords_cross_no_node);
  g_test_add_func ("/layout/nodes-are-apart", test_nodes_are_apart);
  g_test_add_func ("/layout/positions-round-trip", test_positions_round_trip);
  g_test_add_func ("/layout/wrong-positions", test_wrong_positions);
  g_test_add_func ("/layout/drawing-keeps-its-shape", test_drawing_keeps_its_shape);
  return g_test_run ();
}
