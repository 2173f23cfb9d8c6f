/* Flits in the Network view, at a cycle and between two. */
#include "figure/network/icn-flit-position.h"
#include "icn-test-stage.h"

#define BUSY_CYCLE 25
#define GLIDE_STEPS 64

/* Returns the shape of a flit, or NULL. It must not have two. */
static const IcnShape *
find_flit (const IcnScene *scene, guint64 serial, guint flit)
{
  const IcnShape *found = NULL;

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);

      if (icn_test_is_flit (shape) && shape->pen.target.id == serial
          && shape->pen.target.flit == flit)
        {
          g_assert_null (found);
          found = shape;
        }
    }
  return found;
}

/* Those that are still at their source's node stand in a queue, of which only the front is shown.
 */
static gboolean
is_in_network (const IcnTestStage *stage, const IcnPlace *place)
{
  const IcnNetwork *network = stage->setup->network;

  return place->kind != ICN_PLACE_SOURCE
         && (!network->direct
             || network->channels[place->lane / stage->setup->routing->n_vcs].from != ICN_NONE);
}

static void
for_each_busy_stage (void (*check) (IcnTestStage *stage))
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    for (const IcnChoice *timing = icn_param_router.choices; timing->id != NULL; timing++)
      {
        g_autoptr (IcnTestStage) stage =
            icn_test_stage_new ("%s router=%s buffer=3 load=0.9", networks[n], timing->id);

        icn_test_stage_seek (stage, BUSY_CYCLE);
        check (stage);
      }
}

/* Where two wires cross, a flit that is passing over the crossing may cover another. */
static gboolean
is_at_crossing (const IcnTestStage *stage, const GArray *places, const IcnPlace *place,
                IcnTarget top)
{
  const IcnLayout *layout = stage->layout;

  for (guint i = 0; i < places->len && top.kind == ICN_TARGET_FLIT; i++)
    {
      const IcnPlace *other = &g_array_index (places, IcnPlace, i);

      if (other->serial == top.id && other->flit == top.flit)
        return (place->kind == ICN_PLACE_LINK || other->kind == ICN_PLACE_LINK)
               && is_in_network (stage, place) && is_in_network (stage, other)
               && layout->wire_of_channel[place->lane / layout->n_vcs]
                      != layout->wire_of_channel[other->lane / layout->n_vcs];
    }
  return FALSE;
}

static void
check_drawn_once (IcnTestStage *stage)
{
  g_autoptr (IcnScaledLayout) close_up = icn_test_stage_close_up (stage);
  g_autoptr (IcnScaledLayout) fitted = icn_test_stage_fit (stage);
  const IcnScaledLayout *const sheets[] = { close_up, fitted };
  const GArray *places = icn_moment_get_places (stage->moment);

  for (guint s = 0; s < G_N_ELEMENTS (sheets); s++)
    {
      g_autoptr (IcnScene) scene = icn_test_stage_draw_traffic (stage, sheets[s], NULL);
      guint n_found = 0;
      guint n_drawn = 0;

      for (guint i = 0; i < places->len; i++)
        {
          const IcnPlace *place = &g_array_index (places, IcnPlace, i);
          const IcnShape *shape = find_flit (scene, place->serial, place->flit);

          g_assert_true (shape != NULL || !is_in_network (stage, place));
          n_found += shape != NULL;
          if (shape == NULL || sheets[s] != close_up)
            continue;

          const IcnTarget target = icn_scene_pick (scene, icn_box_centre (shape->box));
          if ((target.kind != ICN_TARGET_FLIT || target.id != place->serial
               || target.flit != place->flit)
              && !is_at_crossing (stage, places, place, target))
            g_error ("%s: flit %u of packet %u is hidden", stage->keys, place->flit,
                     (guint) place->serial);
        }
      for (guint i = 0; i < scene->shapes->len; i++)
        n_drawn += icn_test_is_flit (icn_test_get_shape (scene, i));
      g_assert_cmpuint (n_drawn, >, 0);
      g_assert_cmpuint (n_drawn, ==, n_found);
      icn_test_assert_inside (scene, icn_viewport_get_page (&sheets[s]->viewport), stage->keys);
    }
}

static void
test_drawn_once (void)
{
  for_each_busy_stage (check_drawn_once);
}

/* Wires at any angle bring buffers and queues close to those of other nodes. */
static void
test_drawn_once_in_every_layout (void)
{
  static const char *const networks[] = { "mesh",         "hypercube", "tree", "star",
                                          "chordal-ring", "fat-tree",  "omega" };

  for (guint n = 0; n < G_N_ELEMENTS (networks); n++)
    for (const IcnChoice *choice = icn_param_layout.choices; choice->id != NULL; choice++)
      {
        g_autoptr (IcnTestStage) stage =
            icn_test_stage_new ("topology=%s layout=%s buffer=3 load=0.9", networks[n], choice->id);

        icn_test_stage_seek (stage, BUSY_CYCLE);
        check_drawn_once (stage);
      }
}

/* Where terminals have wires of their own, a queue is just the flits that are yet to be sent. */
static void
test_queue_counts_the_rest (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=crossbar nodes=4 packet-flits=1 load=1");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_close_up (stage);

  icn_test_stage_seek (stage, 60);

  g_autoptr (IcnScene) scene = icn_test_stage_draw_traffic (stage, scaled, NULL);
  for (guint32 t = 0; t < 4; t++)
    {
      const IcnBox node =
          icn_scaled_layout_get_node_box (scaled, icn_layout_get_source_node (stage->layout, t));
      guint64 n_flits = 0;

      for (guint i = 0; i < scene->shapes->len; i++)
        {
          const IcnShape *shape = icn_test_get_shape (scene, i);

          if (!icn_box_contains ((IcnBox){ 0, node.top, node.left, node.bottom },
                                 icn_box_centre (shape->box)))
            continue;
          n_flits += icn_test_is_flit (shape);
          if (shape->kind == ICN_SHAPE_TEXT && shape->text[0] == '+')
            n_flits += g_ascii_strtoull (shape->text + 1, NULL, 10);
        }
      g_assert_cmpuint (n_flits, >, ICN_SHOWN_QUEUE_FLITS);
      g_assert_cmpuint (n_flits, ==, icn_sim_count_unsent_flits (stage->moment->sim, t));
    }
}

static void
test_crowded_marks_keep_apart (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=mesh size=8x8 traffic=transpose load=0.9");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);

  icn_test_stage_seek (stage, 100);

  g_autoptr (IcnScene) scene = icn_test_stage_draw_traffic (stage, scaled, NULL);
  g_assert_cmpint (scaled->detail, ==, ICN_DETAIL_MARKS);
  icn_test_assert_texts_apart (scene, stage->keys);
}

/* In cycle t, flit i of a lone worm is in the front slot at router t − i. */
static void
test_worm_on_a_line (void)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=line nodes=6 packets=0-5/3");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_close_up (stage);

  for (guint32 cycle = 3; cycle <= 5; cycle++)
    {
      icn_test_stage_seek (stage, cycle);

      g_autoptr (IcnScene) scene = icn_test_stage_draw_traffic (stage, scaled, NULL);
      for (guint flit = 0; flit < 3; flit++)
        {
          const IcnBox router = icn_scaled_layout_get_node_box (scaled, cycle - flit);
          const IcnShape *shape = find_flit (scene, 0, flit);

          g_assert_nonnull (shape);
          g_assert_cmpfloat (shape->box.right, <, router.left);
          g_assert_cmpfloat (shape->box.right, >, router.left - scaled->slot / 2);
          g_assert_cmpint (shape->kind, ==, flit == 0 ? ICN_SHAPE_POLYGON : ICN_SHAPE_BOX);
        }
    }
}

static void
assert_same_flits (const IcnScene *still, const IcnScene *gliding, const char *keys)
{
  guint n_unmatched = 0;

  for (guint i = 0; i < gliding->shapes->len; i++)
    n_unmatched += icn_test_is_flit (icn_test_get_shape (gliding, i));
  for (guint i = 0; i < still->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (still, i);

      if (!icn_test_is_flit (shape))
        continue;

      const IcnShape *twin = find_flit (gliding, shape->pen.target.id, shape->pen.target.flit);
      if (twin == NULL
          || icn_point_distance ((IcnPoint){ shape->box.left, shape->box.top },
                                 (IcnPoint){ twin->box.left, twin->box.top })
                 > 0.01)
        g_error ("%s: flit %u of packet %u jumps", keys, shape->pen.target.flit,
                 (guint) shape->pen.target.id);
      n_unmatched--;
    }
  g_assert_cmpuint (n_unmatched, ==, 0);
}

static void
check_glide_ends (IcnTestStage *stage)
{
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_close_up (stage);
  g_autoptr (GArray) earlier = g_array_ref (icn_moment_get_places (stage->moment));
  g_autoptr (IcnScene) before = icn_test_stage_draw_traffic (stage, scaled, NULL);

  icn_test_stage_seek (stage, BUSY_CYCLE + 1);

  const GArray *later = icn_moment_get_places (stage->moment);
  g_autoptr (IcnScene) after = icn_test_stage_draw_traffic (stage, scaled, NULL);
  g_autoptr (IcnScene) start =
      icn_test_stage_draw_traffic (stage, scaled, &(IcnGlide){ earlier, later, 0 });
  g_autoptr (IcnScene) end =
      icn_test_stage_draw_traffic (stage, scaled, &(IcnGlide){ earlier, later, 1 });
  assert_same_flits (before, start, stage->keys);
  assert_same_flits (after, end, stage->keys);
}

static void
test_glide_ends (void)
{
  for_each_busy_stage (check_glide_ends);
}

/* At a steady speed no step is much longer than the mean, which a jump would be. */
static void
assert_smooth (const IcnScaledLayout *scaled, const IcnFlitPosition *from,
               const IcnFlitPosition *to, const char *keys)
{
  IcnPoint last = from->point;
  double longest = 0;
  double total = 0;

  for (guint step = 1; step <= GLIDE_STEPS; step++)
    {
      const IcnPoint point =
          icn_flit_position_glide (scaled, from, to, (double) step / GLIDE_STEPS).point;

      longest = fmax (longest, icn_point_distance (last, point));
      total += icn_point_distance (last, point);
      last = point;
    }
  if (longest > 2 * total / GLIDE_STEPS + 2)
    g_error ("%s: a flit jumps %g pixels of %g", keys, longest, total);
}

static void
check_glide_is_smooth (IcnTestStage *stage)
{
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_close_up (stage);
  g_autoptr (GArray) earlier = g_array_ref (icn_moment_get_places (stage->moment));
  g_autofree IcnFlitPosition *from =
      icn_flit_position_locate (scaled, &stage->setup->config, earlier);

  icn_test_stage_seek (stage, BUSY_CYCLE + 1);

  const GArray *later = icn_moment_get_places (stage->moment);
  g_autofree IcnFlitPosition *to = icn_flit_position_locate (scaled, &stage->setup->config, later);
  for (guint i = 0; i < earlier->len; i++)
    for (guint k = 0; k < later->len; k++)
      if (g_array_index (earlier, IcnPlace, i).serial == g_array_index (later, IcnPlace, k).serial
          && g_array_index (earlier, IcnPlace, i).flit == g_array_index (later, IcnPlace, k).flit)
        assert_smooth (scaled, &from[i], &to[k], stage->keys);
}

static void
test_glide_is_smooth (void)
{
  for_each_busy_stage (check_glide_is_smooth);
}

/* Both packets need the lower output of S0 in cycle 1. A cross is two strokes. */
static void
test_drop_is_crossed (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=omega flow-control=drop packets=0-6,4-7");
  g_autoptr (IcnScaledLayout) scaled = icn_test_stage_fit (stage);

  for (guint32 cycle = 0; cycle < 3; cycle++)
    {
      guint n_strokes = 0;

      icn_test_stage_seek (stage, cycle);
      g_autoptr (IcnScene) scene = icn_test_stage_draw_traffic (stage, scaled, NULL);
      for (guint i = 0; i < scene->shapes->len; i++)
        n_strokes += icn_test_get_shape (scene, i)->pen.stroke == ICN_INK_ALERT;
      g_assert_cmpuint (n_strokes, ==, cycle == 1 ? 2 : 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flits/drawn-once", test_drawn_once);
  g_test_add_func ("/flits/drawn-once-in-every-layout", test_drawn_once_in_every_layout);
  g_test_add_func ("/flits/queue-counts-the-rest", test_queue_counts_the_rest);
  g_test_add_func ("/flits/crowded-marks-keep-apart", test_crowded_marks_keep_apart);
  g_test_add_func ("/flits/worm-on-a-line", test_worm_on_a_line);
  g_test_add_func ("/flits/glide-ends", test_glide_ends);
  g_test_add_func ("/flits/glide-is-smooth", test_glide_is_smooth);
  g_test_add_func ("/flits/drop-is-crossed", test_drop_is_crossed);
  return g_test_run ();
}
