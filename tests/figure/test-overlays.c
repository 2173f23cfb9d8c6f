/* Distances and embeddings, as they are drawn. */
#include "figure/page/icn-figure.h"
#include "icn-test-stage.h"

/* The names are binary, so a lone digit is a distance. A 4-cube has C(4, d) nodes at each. */
static void
test_every_node_has_its_distance (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=hypercube labels=binary distances-from=0110");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
  g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);
  guint n_numbered = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);
      const IcnTarget under = icn_scene_pick (scene, icn_box_centre (shape->box));

      if (shape->kind != ICN_SHAPE_TEXT || shape->text[1] != '\0' || under.kind != ICN_TARGET_NODE)
        continue;
      g_assert_cmpint (shape->text[0] - '0', ==, __builtin_popcountll (under.id ^ 6));
      n_numbered++;
    }
  g_assert_cmpuint (n_numbered, ==, 16);
}

/* In plain order, 8 links of the ring are one hop long, and the others take 22 between them. */
static void
test_every_hop_is_drawn (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=hypercube embed=ring embed-order=plain");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
  g_autoptr (IcnScene) scene = icn_scene_new ();
  guint n_dashed = 0;

  icn_draw_embedded_links (scaled, stage->setup->embedding, scene);
  for (guint i = 0; i < scene->shapes->len; i++)
    n_dashed += icn_test_get_shape (scene, i)->pen.dashed;
  g_assert_cmpuint (scene->shapes->len, ==, 30);
  g_assert_cmpuint (n_dashed, ==, 22);
}

static void
test_texts_are_apart (void)
{
  const char *const networks[] = { "mesh",           "illiac nodes=64", "hypercube",        "ring",
                                   "barrel-shifter", "de-bruijn",       "shuffle-exchange", "ccc" };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      g_autoptr (IcnTestStage) stage =
          icn_test_stage_new ("topology=%s distances-from=0 embed=ring", networks[i]);
      g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);
      g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);

      icn_test_assert_texts_apart (scene, stage->keys);
      icn_test_assert_inside (scene, icn_viewport_get_page (&scaled->viewport), stage->keys);
    }
}

/* The 4-cube's 64 channels have 256 slots, so a figure with fewer shapes has no buffers. */
static void
test_figure_has_no_buffers (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=hypercube embed=ring");
  g_autoptr (IcnPicture) figure =
      icn_figure_draw (&(IcnFigureRequest){ .moment = stage->moment,
                                            .state = icn_view_state_make (&icn_view_network),
                                            .layout = stage->layout });

  g_assert_cmpuint (icn_picture_get_scene (figure)->shapes->len, <, 256);
  icn_test_assert_texts_apart (icn_picture_get_scene (figure), stage->keys);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/overlays/every-node-has-its-distance", test_every_node_has_its_distance);
  g_test_add_func ("/overlays/every-hop-is-drawn", test_every_hop_is_drawn);
  g_test_add_func ("/overlays/texts-are-apart", test_texts_are_apart);
  g_test_add_func ("/overlays/figure-has-no-buffers", test_figure_has_no_buffers);
  return g_test_run ();
}
