/* Timelines, read off the drawing, against tables that follow from the routers' rules. In a table,
 * "." is a flit behind others, and "-" an empty cell. */
#include "figure/timeline/icn-timeline.h"
#include "icn-test-stage.h"

static const IcnTarget nothing = { ICN_TARGET_NONE, 0, 0 };

/* Returns what is written in the cell of @row that is under the heading @cycle. */
static const char *
read_cell (const IcnScene *scene, const IcnTimelineRow *row, guint32 cycle)
{
  g_autofree char *number = g_strdup_printf ("%u", cycle);
  double x = NAN;

  for (guint i = 0; i < scene->shapes->len; i++)
    if (icn_test_get_shape (scene, i)->kind == ICN_SHAPE_TEXT
        && g_str_equal (icn_test_get_shape (scene, i)->text, number))
      x = icn_test_get_shape (scene, i)->anchor.x;
  g_assert_false (isnan (x));
  for (guint i = 0; i + 1 < scene->shapes->len; i++)
    {
      const IcnShape *cell = icn_test_get_shape (scene, i);
      const IcnShape *next = icn_test_get_shape (scene, i + 1);

      if (icn_test_is_flit (cell) && cell->pen.target.id == row->packet.serial
          && cell->pen.target.flit == row->flit && cell->box.left < x && x < cell->box.right)
        return next->kind == ICN_SHAPE_TEXT && icn_box_overlaps (cell->box, next->box) ? next->text
                                                                                       : ".";
    }
  return "-";
}

static IcnScene *
draw_whole (const IcnTimeline *timeline, IcnViewport *viewport)
{
  const IcnPoint size = icn_timeline_measure (timeline);
  IcnScene *scene = icn_scene_new ();

  *viewport = (IcnViewport){ size.x + 40, size.y + 40, 1, { 20, 20 } };
  icn_timeline_draw (timeline, viewport, &nothing, scene);
  return scene;
}

static void
assert_table (const char *keys, guint32 cycle, const char *const *table)
{
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s", keys);
  IcnViewport viewport;

  icn_test_stage_seek (stage, cycle);

  g_autoptr (IcnTimeline) timeline = icn_timeline_new (stage->moment, &nothing);
  g_autoptr (IcnScene) scene = draw_whole (timeline, &viewport);
  g_assert_cmpuint (timeline->rows->len, ==, g_strv_length ((GStrv) table));
  for (guint r = 0; table[r] != NULL; r++)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint32 t = 0; t <= cycle; t++)
        g_string_append_printf (
            line, "%s%s", t > 0 ? "|" : "",
            read_cell (scene, &g_array_index (timeline->rows, IcnTimelineRow, r), t));
      g_assert_cmpstr (line->str, ==, table[r]);
    }
}

/* Flit i crosses link h in cycle i + h. */
static void
test_wormhole (void)
{
  assert_table (
      "topology=line nodes=3 packets=0-2/3", 4,
      (const char *const[]){ "0→1|1→2|done|-|-", ".|0→1|1→2|done|-", ".|.|0→1|1→2|done", NULL });
}

/* The head leaves router 1 in cycle 3, when the tail is there. */
static void
test_store_and_forward (void)
{
  assert_table ("topology=line nodes=3 switching=store-and-forward packets=0-2/3", 5,
                (const char *const[]){ "0→1|tail|tail|1→2|done|-", ".|0→1|.|.|1→2|done",
                                       ".|.|0→1|.|.|1→2", NULL });
}

/* A holds 1 → 2 in cycles 0 to 2. B reaches router 1 in cycle 1, and has the link from cycle 3. */
static void
test_contention (void)
{
  assert_table ("topology=line nodes=3 vcs=1 packets=1-2/3,0-2/2", 5,
                (const char *const[]){ "1→2|done|-|-|-|-", ".|1→2|done|-|-|-", ".|.|1→2|done|-|-",
                                       "0→1|VC|VC|1→2|done|-", ".|0→1|.|.|1→2|done", NULL });
}

/* The head takes four stages and a link at each router. The tail needs no route and no VC. */
static void
test_pipeline (void)
{
  assert_table ("topology=line nodes=2 router=pipelined packets=0-1/2", 12,
                (const char *const[]){ "send|LT|RC 0|VA 0|SA 0|ST 0|LT|RC 1|VA 1|SA 1|ST 1|LT|done",
                                       ".|send|LT|.|.|SA 0|ST 0|LT|.|.|SA 1|ST 1|LT", NULL });
}

static void
test_cells_are_legible_and_explained (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnTestStage) stage =
          icn_test_stage_new ("%s load=0.9 packet-flits=2 labels=binary", networks[n]);
      IcnViewport viewport;
      guint n_cells = 0;

      icn_test_stage_seek (stage, 12);

      g_autoptr (IcnTimeline) timeline = icn_timeline_new (stage->moment, &nothing);
      g_autoptr (IcnScene) scene = draw_whole (timeline, &viewport);
      icn_test_assert_texts_apart (scene, stage->keys);
      icn_test_assert_inside (scene, icn_viewport_get_page (&viewport), stage->keys);
      for (guint i = 0; i < scene->shapes->len; i++)
        {
          const IcnShape *shape = icn_test_get_shape (scene, i);

          /* The flits that head the rows are the only ones with an edge of that ink. */
          if (!icn_test_is_flit (shape) || shape->pen.stroke == ICN_INK_FLIT_EDGE)
            continue;

          g_autofree char *sentence =
              icn_timeline_explain (timeline, &viewport, icn_box_centre (shape->box));
          g_assert_true (sentence != NULL && g_str_has_suffix (sentence, "."));
          n_cells++;
        }
      g_assert_cmpuint (n_cells, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timeline/wormhole", test_wormhole);
  g_test_add_func ("/timeline/store-and-forward", test_store_and_forward);
  g_test_add_func ("/timeline/contention", test_contention);
  g_test_add_func ("/timeline/pipeline", test_pipeline);
  g_test_add_func ("/timeline/cells-are-legible-and-explained",
                   test_cells_are_legible_and_explained);
  return g_test_run ();
}
