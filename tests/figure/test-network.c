/* The Network view, apart from its flits: labels, buffers, connections and levels of detail. */
#include "icn-test-stage.h"

static void
check_labels (const char *network)
{
  for (const IcnChoice *choice = icn_param_labels.choices; choice->id != NULL; choice++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s labels=%s", network, choice->id);
      g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
      g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);

      icn_test_assert_texts_apart (scene, stage->keys);
      icn_test_assert_inside (scene, icn_viewport_get_page (&scaled->viewport), stage->keys);
    }
}

static void
test_labels_do_not_overlap (void)
{
  static const char *const large[] = {
    "topology=line nodes=60",          "topology=ring nodes=150",
    "topology=star nodes=90",          "topology=tree levels=6",
    "topology=mesh size=10x10",        "topology=torus size=4x4x4",
    "topology=hypercube dimensions=6", "topology=fat-tree arity=4",
    "topology=bus nodes=50",           "topology=crossbar nodes=48",
    "topology=omega nodes=64",         "topology=mesh size=7x7 layout=kamada-kawai",
  };
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    check_labels (networks[n]);
  for (guint n = 0; n < G_N_ELEMENTS (large); n++)
    check_labels (large[n]);
}

static void
test_nodes_are_named_and_picked (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s", networks[n]);
      g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
      g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);
      const IcnNetwork *network = stage->setup->network;
      const guint n_times =
          network->form == ICN_FORM_STAGES || network->form == ICN_FORM_CROSSBAR ? 2 : 1;

      for (guint32 t = 0; t < network->n_terminals; t++)
        {
          g_autofree char *name =
              network->names != NULL ? g_strdup (network->names[t]) : g_strdup_printf ("%u", t);

          g_assert_cmpuint (icn_test_count_texts (scene, name), ==, n_times);
        }
      for (guint32 node = 0; node < stage->layout->n_nodes; node++)
        {
          const IcnTarget target = icn_scene_pick (
              scene, icn_box_centre (icn_scaled_layout_get_node_box (scaled, node)));

          g_assert_cmpint (target.kind, ==, ICN_TARGET_NODE);
          g_assert_cmpuint (target.id, ==, node);
        }
    }
}

/* A direct network has no wires to its terminals, and so no slots for them. */
static void
test_every_slot_is_drawn (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s vcs=4 buffer=3", networks[n]);
      g_autoptr (IcnScaledLayout) scaled = icn_test_stage_close_up (stage);
      g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);
      const IcnNetwork *network = stage->setup->network;
      g_autofree guint *counts = g_new0 (guint, network->n_channels);

      for (guint i = 0; i < scene->shapes->len; i++)
        {
          const IcnShape *shape = icn_test_get_shape (scene, i);

          if (shape->kind != ICN_SHAPE_TEXT && shape->pen.stroke == ICN_INK_SLOT_EDGE)
            counts[shape->pen.target.id]++;
        }
      for (guint32 c = 0; c < network->n_channels; c++)
        {
          const IcnChannel *channel = &network->channels[c];
          const gboolean shown =
              channel->to != ICN_NONE && (channel->from != ICN_NONE || !network->direct);

          g_assert_cmpuint (counts[c], ==, shown ? 4 * 3 : 0);
        }
    }
}

static void
test_connections_avoid_names (void)
{
  static const char *const indirect[] = { "fat-tree", "fat-tree arity=3 levels=2", "omega",
                                          "butterfly arity=3 stages=2", "bus" };

  for (guint n = 0; n < G_N_ELEMENTS (indirect); n++)
    {
      g_autoptr (IcnTestStage) stage =
          icn_test_stage_new ("topology=%s buffer=2 load=0.8", indirect[n]);
      g_autoptr (IcnScaledLayout) scaled = icn_test_stage_close_up (stage);
      g_autoptr (IcnScene) base = icn_test_stage_draw_base (stage, scaled);
      guint n_connections = 0;

      icn_test_stage_seek (stage, 30);

      g_autoptr (IcnScene) traffic = icn_test_stage_draw_traffic (stage, scaled, NULL);
      for (guint i = 0; i < traffic->shapes->len; i++)
        {
          const IcnShape *line = icn_test_get_shape (traffic, i);

          if (line->kind != ICN_SHAPE_LINE)
            continue;

          const IcnPoint *points = icn_scene_get_points (traffic, line);
          for (guint32 r = 0; r < stage->setup->network->n_routers; r++)
            n_connections += icn_test_line_meets_box (
                points, line->n_points,
                icn_box_grow (icn_scaled_layout_get_node_box (scaled, r), -4));
          for (guint k = 0; k < base->shapes->len; k++)
            if (icn_test_get_shape (base, k)->kind == ICN_SHAPE_TEXT
                && icn_test_line_meets_box (points, line->n_points,
                                            icn_test_get_shape (base, k)->box))
              g_error ("%s: a line crosses “%s”", stage->keys, icn_test_get_shape (base, k)->text);
        }
      /* A bus carries one flit a cycle. */
      if (stage->setup->network->shared_medium)
        g_assert_cmpuint (n_connections, ==, 1);
      else
        g_assert_cmpuint (n_connections, >, 1);
    }
}

/* The four packets go round the square of routers 0, 1, 4 and 3. */
static void
test_deadlock_sign (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new (
      "topology=mesh size=3x3 routing=minimal-adaptive vcs=1 buffer=3 packet-flits=6 packets=0-1-4,1-4-3,4-3-0,3-0-1");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
  g_autoptr (IcnScene) before = icn_test_stage_draw_traffic (stage, scaled, NULL);
  const IcnBox first = icn_scaled_layout_get_node_box (scaled, 0);
  const IcnBox opposite = icn_scaled_layout_get_node_box (scaled, 4);
  guint n_bands = 0;

  icn_test_stage_seek (stage, 5);

  g_autoptr (IcnScene) after = icn_test_stage_draw_traffic (stage, scaled, NULL);
  g_assert_cmpuint (icn_test_count_texts (before, "Deadlock"), ==, 0);
  g_assert_cmpuint (icn_test_count_texts (after, "Deadlock"), ==, 1);
  for (guint i = 0; i < after->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (after, i);

      if (shape->kind == ICN_SHAPE_TEXT ? g_str_equal (shape->text, "Deadlock")
                                        : shape->pen.stroke == ICN_INK_ALERT_WASH)
        {
          g_assert_true (
              icn_box_contains (icn_box_join (first, opposite), icn_box_centre (shape->box)));
          n_bands += shape->kind == ICN_SHAPE_LINE;
        }
    }
  g_assert_cmpuint (n_bands, ==, 4);
}

static void
test_detail_follows_size (void)
{
  static const struct
  {
    guint side;
    IcnDetail detail;
  } cases[] = { { 3, ICN_DETAIL_CLOSE_UP }, { 12, ICN_DETAIL_MARKS }, { 96, ICN_DETAIL_OVERVIEW } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnTestStage) stage =
          icn_test_stage_new ("topology=mesh size=%ux%u", cases[i].side, cases[i].side);
      g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
      g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);
      const IcnBox drawn = icn_scene_measure_bounds (scene);

      g_assert_cmpint (scaled->detail, ==, cases[i].detail);
      g_assert_cmpfloat (drawn.bottom - drawn.top, >, 0.75 * ICN_TEST_HEIGHT);
      icn_test_assert_inside (scene, icn_viewport_get_page (&scaled->viewport), stage->keys);
    }
}

static void
test_every_layout_fits (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    for (const IcnChoice *choice = icn_param_layout.choices; choice->id != NULL; choice++)
      {
        g_autoptr (IcnTestStage) stage =
            icn_test_stage_new ("%s buffer=1 layout=%s", networks[n], choice->id);
        g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
        g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);

        icn_test_assert_texts_apart (scene, stage->keys);
        icn_test_assert_inside (scene, icn_viewport_get_page (&scaled->viewport), stage->keys);
      }
}

static void
test_large_page_is_close_up (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    for (const IcnChoice *timing = icn_param_router.choices; timing->id != NULL; timing++)
      {
        g_autoptr (IcnTestStage) stage =
            icn_test_stage_new ("%s router=%s", networks[n], timing->id);
        const IcnViewport viewport = icn_scaled_layout_fit (stage->layout, 20000, 20000);
        g_autoptr (IcnScaledLayout) scaled = icn_scaled_layout_new (stage->layout, &viewport, 0);

        g_assert_cmpint (scaled->detail, ==, ICN_DETAIL_CLOSE_UP);
      }
}

static void
test_names_line_up (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=line nodes=40");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
  g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);

  g_assert_cmpuint (icn_test_count_texts (scene, "0"), ==, 1);
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);

      if (shape->kind != ICN_SHAPE_TEXT)
        continue;

      const IcnBox node = icn_scaled_layout_get_node_box (
          scaled, (guint32) g_ascii_strtoull (shape->text, NULL, 10));
      g_assert_cmpfloat_with_epsilon (icn_box_centre (shape->box).x, icn_box_centre (node).x, 1e-6);
      g_assert_cmpfloat (shape->box.top, >, node.bottom);
    }
}

/* Draws an overview, and counts its squares and its lines. */
static IcnOverviewKey
count_overview (const char *keys, guint *n_squares, guint *n_lines)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s", keys);
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
  g_autoptr (IcnScene) scene = icn_scene_new ();
  const IcnOverviewKey key = icn_draw_overview (scaled, NULL, NULL, scene);

  g_assert_cmpint (scaled->detail, ==, ICN_DETAIL_OVERVIEW);
  icn_test_assert_inside (scene, icn_viewport_get_page (&scaled->viewport), keys);
  *n_squares = 0;
  for (guint i = 0; i < scene->shapes->len; i++)
    *n_squares += icn_test_get_shape (scene, i)->kind == ICN_SHAPE_BOX;
  *n_lines = scene->shapes->len - *n_squares;
  return key;
}

/* The groups of a hypercube form a hypercube, and those of a torus a torus, whose 2k wrap-around
 * links are two hooks each. */
static void
test_overview_keeps_the_family (void)
{
  guint n_squares = 0;
  guint n_lines = 0;
  IcnOverviewKey key = count_overview ("topology=hypercube dimensions=11", &n_squares, &n_lines);

  g_assert_cmpuint (key.most_nodes, >, 1);
  g_assert_cmpuint ((guint64) key.most_nodes * n_squares, ==, 1 << 11);
  g_assert_cmpuint (n_lines, ==, (guint64) n_squares * g_bit_nth_lsf (n_squares, -1) / 2);
  g_assert_false (key.hooks);

  key = count_overview ("topology=torus size=96x96", &n_squares, &n_lines);

  const guint64 k = (guint64) sqrt (n_squares);
  g_assert_cmpuint (key.most_nodes * k * k, ==, 96UL * 96);
  g_assert_cmpuint (n_lines, ==, 2 * k * (k - 1) + 4 * k);
  g_assert_true (key.hooks);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network/labels-do-not-overlap", test_labels_do_not_overlap);
  g_test_add_func ("/network/nodes-are-named-and-picked", test_nodes_are_named_and_picked);
  g_test_add_func ("/network/every-slot-is-drawn", test_every_slot_is_drawn);
  g_test_add_func ("/network/connections-avoid-names", test_connections_avoid_names);
  g_test_add_func ("/network/deadlock-sign", test_deadlock_sign);
  g_test_add_func ("/network/detail-follows-size", test_detail_follows_size);
  g_test_add_func ("/network/every-layout-fits", test_every_layout_fits);
  g_test_add_func ("/network/large-page-is-close-up", test_large_page_is_close_up);
  g_test_add_func ("/network/names-line-up", test_names_line_up);
  g_test_add_func ("/network/overview-keeps-the-family", test_overview_keeps_the_family);
  return g_test_run ();
}
