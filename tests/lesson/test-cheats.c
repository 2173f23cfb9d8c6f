/* A task is not met by losing packets, cutting the network or avoiding the traffic, and is not
 * failed by a change that cannot affect its goal. */
#include "engine/scenario/editing/icn-adapt.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "engine/verdict/icn-verdict.h"
#include "icn-test-setup.h"
#include "lesson/icn-builtin-lessons.h"
#include "lesson/icn-lesson-file.h"
#include "lesson/icn-step.h"
#include "lesson/icn-student-file.h"

#include <glib/gstdio.h>

/* It delivers to neighbours only. */
static const char stranding_script[] =
    "routing=script script-text='function route(h, d) for _, n in ipairs(h.neighbors) do "
    "if n == d.id then return {n} end end return {} end'";

/* A cheat that is no valid scenario for a step is passed over there. */
static const char *const cheats[] = {
  "flow-control=drop packet-flits=1 vcs= buffer= vc-policy= switching= absorbing-turns= router=",
  "flow-control=drop vcs= buffer= vc-policy=",
  stranding_script,
  "routing=script script-text='function route(h, d) return {} end'",
  "routing=turns forbidden-turns=NE,NW,SE,SW,EN,ES,WN,WS",
  "traffic=none",
  "traffic=none packets=0-1/1",
  "traffic=neighbor",
  "packets=0-1/1",
  "packets=",
  "load=0.01",
  "packet-flits=1",
  "warmup=0 cycles=1 drain=false",
  "failed-links=",
  "failed-links=0-1",
  "failed-links=0-1@3",
  "failed-routers=0",
  "failed-routers=1,2",
  "nodes=2 packets= permutation=",
  "size=2x2",
  "dimensions=1 failed-links=",
  "topology=line nodes=2",
  "topology=crossbar",
  "topology=drawn links=1-2 terminals=a@1,b@2",
  "topology=drawn routers=0,1,2,3 links=0-1,2-3",
  "link-latency=1",
  "permutation=0,1,2,3,4,5,6,7",
  "ranks=2",
  "send-overhead=0",
  "clients=1",
  "digits=1",
  "routers-per-cabinet=8",
};

/* None of these changes a result of any built-in task. */
static const char *const harmless[] = {
  "title=Mine description=Done.",
  "layout=circle labels=decimal",
  "versus=buffer=16",
  "vary=seed=1,2",
  "port-price=7",
  "serial-fraction=0.5",
};

static IcnStepPlan *
plan_step (const IcnLesson *lesson, guint number)
{
  g_autoptr (GError) error = NULL;
  IcnStepPlan *plan = icn_step_plan_new (icn_lesson_get_step (lesson, number - 1), NULL, &error);

  g_assert_no_error (error);
  return plan;
}

static IcnStepPlan *
plan_built_in (const char *id, guint number)
{
  g_autoptr (IcnLesson) lesson = icn_builtin_lessons_open_id (id, NULL);

  return plan_step (lesson, number);
}

/* @keys are lines of a step, with semicolons between them. */
static IcnStepPlan *
plan_own (const char *keys)
{
  g_autofree char *text = g_strconcat ("[step];question=Do it.;", keys, NULL);
  g_auto (GStrv) lines = g_strsplit (text, ";", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) lesson =
      icn_lesson_parse ((const char *const *) lines, "own", "/", ICN_REACH_ANYWHERE, &error);

  g_assert_no_error (error);
  return plan_step (lesson, 1);
}

/* As if the lines were appended to the file. */
static IcnSetup *
append (const IcnSetup *setup, const char *keys, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  g_autoptr (IcnValues) pairs = icn_test_values_new (keys);

  icn_pairs_apply (pairs, values);
  return icn_setup_new (values, NULL, error);
}

static void
expect (const IcnStepPlan *plan, const IcnSetup *attempt, const char *remarks)
{
  g_autoptr (IcnTaskMark) mark = icn_task_mark (plan->question->task, attempt, NULL);

  g_test_message ("Remarks: %s", mark->remarks);
  g_assert_cmpint (mark->passed, ==, remarks == NULL);
  g_assert_true (g_pattern_match_simple (remarks != NULL ? remarks : "", mark->remarks));
}

/* @remarks is a pattern, or NULL for a pass. */
static void
expect_after (const IcnStepPlan *plan, const IcnSetup *setup, const char *keys, const char *remarks)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) attempt = append (setup, keys, &error);

  g_test_message ("Keys: %s", keys);
  g_assert_no_error (error);
  expect (plan, attempt, remarks);
}

static void
test_built_in (gconstpointer id)
{
  g_autoptr (IcnLesson) lesson = icn_builtin_lessons_open_id (id, NULL);

  for (guint number = 1; number <= lesson->steps->len; number++)
    {
      if (!icn_lesson_step_is_task (icn_lesson_get_step (lesson, number - 1)))
        continue;

      g_autoptr (IcnStepPlan) plan = plan_step (lesson, number);
      guint n_tried = 0;

      for (guint i = 0; i < G_N_ELEMENTS (cheats); i++)
        {
          g_autoptr (IcnSetup) attempt = append (plan->setup, cheats[i], NULL);

          g_test_message ("Step %u: %s", number, cheats[i]);
          if (attempt != NULL)
            expect (plan, attempt, "?*");
          n_tried += attempt != NULL;
        }
      g_assert_cmpuint (n_tried, >=, G_N_ELEMENTS (cheats) / 3);
      for (guint i = 0; i < G_N_ELEMENTS (harmless); i++)
        expect_after (plan, plan->question->solved, harmless[i], NULL);
    }
}

/* Changes one row, as the form does. Takes @setup. */
static IcnSetup *
change_row (IcnSetup *setup, const char *key, const char *text)
{
  g_autoptr (IcnSetup) earlier = setup;
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  g_autoptr (GStrvBuilder) reset_keys = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  icn_values_set (values, key, text);
  setup = icn_adapt_scenario (values, earlier, key, reset_keys, &error);
  g_assert_no_error (error);
  return setup;
}

/* Takes @setup. */
static IcnSetup *
make_it_happen (IcnSetup *setup)
{
  g_autoptr (IcnSetup) earlier = setup;
  g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);
  g_autoptr (IcnValues) values = icn_witness_apply (verdict->witness, setup->values);

  return icn_setup_new (values, NULL, NULL);
}

static void
test_dateline (void)
{
  g_autoptr (IcnStepPlan) plan = plan_built_in ("deadlock", 5);
  g_autoptr (IcnSetup) setup =
      change_row (make_it_happen (icn_setup_ref (plan->setup)), "vcs", "2");

  expect (plan, setup, "Verdict: *");
  setup = change_row (setup, "vc-policy", "auto");
  expect (plan, setup, "VC rule is set to “Automatic”.*");
  setup = change_row (setup, "vc-policy", "dateline");
  expect (plan, setup, NULL);
  expect_after (plan, setup,
                "traffic=uniform load=0.9 seed=3 router=pipelined buffer=9 link-latency=2", NULL);
  expect_after (plan, setup, "nodes=6 packets=", "The task does not allow *: Nodes.");
}

/* The goals of these depend on the traffic, which the window has replaced or unpinned. */
static void
test_changes_by_the_window (void)
{
  g_autoptr (IcnStepPlan) curve = plan_built_in ("load-curve", 8);
  g_autoptr (IcnStepPlan) escape = plan_built_in ("escape", 8);
  g_autoptr (IcnStepPlan) omega = plan_built_in ("omega", 8);
  g_autoptr (IcnSetup) mesh =
      make_it_happen (change_row (icn_setup_ref (curve->setup), "routing", "minimal-adaptive"));
  g_autoptr (IcnSetup) hybrid =
      make_it_happen (change_row (icn_setup_ref (escape->setup), "absorbing-turns", "NW"));
  g_autoptr (IcnSetup) stages = change_row (icn_setup_ref (omega->setup), "topology", "mesh");

  mesh = change_row (mesh, "routing", "dor");
  expect (curve, mesh, "Outcome of the run: *the step’s own values*");
  mesh = change_row (mesh, "routing", "o1turn");
  expect (curve, mesh, NULL);

  hybrid = change_row (hybrid, "absorbing-turns", "NW,SW");
  expect (escape, hybrid, "Packets absorbed: 1. The goal*");
  hybrid = change_row (hybrid, "absorbing-turns", "NE,SE");
  expect (escape, hybrid, NULL);
  expect_after (escape, escape->setup, "packets=1-3", "Packets absorbed: 1. The goal*");
  expect_after (escape, escape->question->solved, "packets=1-3 seed=9", NULL);

  expect (omega, stages, "Your changes do not fit the rest of this step. permutation: *");
  stages = change_row (stages, "topology", "benes");
  expect (omega, stages, NULL);
}

/* What a fixed key comes to depends on the keys that the student may change. */
static void
test_other_keys (void)
{
  static const struct
  {
    const char *lesson;
    guint step;
    const char *keys, *remarks;
  } cases[] = {
    { "hybrid-networks", 8, "vcs=2 vc-policy=any",
      "Verdict: *The task does not allow *: VC rule." },
    { "load-curve", 8, "routing=o1turn vc-policy=any", "*The task does not allow *: VC rule." },
    { "load-curve", 8, "routing=duato vc-reuse=tail", "*The task does not allow *" },
    { "load-curve", 8, "routing=duato vc-reuse=empty", NULL },
    { "load-curve", 8, "routing=o1turn load=0.1", "The task does not allow *: Load." },
    { "dragonfly", 7, stranding_script, "The routing leads some packets into a dead end*" },
    { "load-curve", 8, stranding_script, "Pairs with no route: *" },
    { "dragonfly", 7, "routing=ugal vcs=3", NULL },
    { "topologies", 9, "topology=torus size=4x4x4 concentration=2", NULL },
    { "cabinets", 7, "placement-order=folded failed-links=0-1", NULL },
    { "cabinets", 7, "placement-order=folded cable-slack=1", "The task does not allow *" },
    { "hypercube", 8,
      "dimension-order=high-first failed-links=", "The task does not allow *: Failed links." },
    { "hypercube", 8, "dimension-order=high-first failed-links=7-6@0", NULL },
    { "hypercube", 8, "dimension-order=high-first failed-links=7-6@90",
      "The task does not allow *: Failed links." },
    { "blocking", 8, "vcs=4 drain=true", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnStepPlan) plan = plan_built_in (cases[i].lesson, cases[i].step);

      expect_after (plan, plan->setup, cases[i].keys, cases[i].remarks);
    }
}

static void
test_small_networks (void)
{
  g_autoptr (IcnStepPlan) plan = plan_built_in ("topologies", 9);
  g_autoptr (GString) routers = g_string_new ("topology=drawn routers=1");
  g_autoptr (GString) crowd = g_string_new (" terminals=t1@1");
  g_autoptr (GString) line = g_string_new (" links=1-2");

  for (guint i = 2; i <= 64; i++)
    {
      g_string_append_printf (routers, ",%u", i);
      g_string_append_printf (crowd, ",t%u@%u", i, 1 + i % 2);
      if (i > 2)
        g_string_append_printf (line, ",%u-%u", i - 1, i);
    }

  g_autofree char *pair = g_strconcat (routers->str, " links=1-2 terminals=a@1,b@2", NULL);
  g_autofree char *crowded = g_strconcat (routers->str, line->str, crowd->str, NULL);
  expect_after (plan, plan->setup, pair, "Routers that have a terminal: 2. *64.");
  expect_after (plan, plan->setup, crowded, "Routers that have a terminal: 2. *64.");
  expect_after (plan, plan->setup, "topology=hypercube dimensions=6 routing=valiant load=1", NULL);
}

static void
test_own_tasks (void)
{
#define RING "topology=ring;nodes=4;one-way=true;vcs=1;"
#define DROPPING "topology=mesh;load=0.2;cycles=500;flow-control=drop;may-change=load;"
#define ALL_TO_ALL "topology=line;nodes=8;workload=all-to-all;goal=completion-cycles<=9999;"
#define LEAF_SPINE "topology=drawn links=a-x,a-y,b-x,b-y terminals=p@a,q@a,r@b,s@b"
#define CUT_MESH "topology=mesh;failed-links=5-6;load=0.1;cycles=500;"
  static const struct
  {
    const char *step, *keys, *remarks;
  } cases[] = {
    { RING "goal=verdict=free, vcs<=2", "flow-control=drop", "The routers drop packets.*" },
    { RING "goal=verdict=free, vcs<=2", "vcs=2", NULL },
    { RING "goal=verdict=free, flow-control=drop", "flow-control=drop", NULL },
    { RING "load=0.5;goal=verdict=free, packets-lost<100000", "flow-control=drop", NULL },
    { RING "load=0.5;goal=verdict=free, packets-lost=0", "flow-control=drop", "Packets lost *" },
    { "topology=mesh;load=1;cycles=500;goal=status=finished", stranding_script, "*dead end*" },
    /* The step's own faults excuse no loss that another routing avoids. */
    { CUT_MESH "goal=mean-latency<20, buffer<=2", "buffer=2", "Packets that are lost *" },
    { CUT_MESH "goal=mean-latency<20, buffer<=2", "buffer=2 routing=up-down", NULL },
    { CUT_MESH "may-change=buffer;goal=mean-latency<20, buffer<=2", "buffer=2", NULL },
    { "topology=mesh;failed-routers=5;cycles=500;goal=status=finished, routing=up-down",
      "routing=up-down", NULL },
    /* Packet A arrives, while the others wait for each other. */
    { "topology=ring;nodes=4;one-way=true;packets=0-1/1, 0-2@9, 1-3@9, 2-0@9, 3-1@9;packet-flits=9;"
      "goal=latency<9, vcs=1",
      "vcs=1", "The run ends in a deadlock*" },
    { RING "packets=0-2,1-3,2-0,3-1;packet-flits=9;buffer=20;goal=status=deadlocked", "buffer=2",
      NULL },
    { "topology=drawn;links=a-b,b-c,c-d,d-a;may-change=links;goal=links<=3",
      "routers=a,b,c,d links=a-b,c-d", "The network is no longer connected." },
    { "topology=drawn;links=a-b,b-c,c-d,d-a;may-change=links;goal=links<=3", "links=a-b",
      "Working terminals: 2.*" },
    { "topology=drawn;links=a-b,b-c,c-d,d-a;may-change=links;goal=links<=3",
      "routers=a:0:0,b:1:0,c:1:1,d:0:1 links=a-b,b-c,c-d", NULL },
    { "topology=mesh;packets=0-15,1-15;may-change=cycles,drain;goal=run-cycles<=9",
      "cycles=5 drain=false", "The run is stopped *" },
    { "topology=line;load=0.6;may-change=traffic;goal=mean-latency<=9",
      "traffic=listed destinations=0,1,2,3", "No packet crosses *" },
    { "topology=line;load=1;may-change=load;goal=status=finished", "load=0",
      "No packet crosses *" },
    { "topology=line;load=1;may-change=load;goal=status=finished", "load=0.1", NULL },
    { "topology=line;may-change=failed-links;goal=unreachable-pairs>0", "failed-links=1-2", NULL },
    { "topology=line;from=0;to=3;may-change=failed-links;goal=path-count=0", "failed-links=1-2",
      NULL },
    { "topology=mesh;may-change=topology;goal=diameter<=1", "topology=complete nodes=2",
      "Working terminals: 2.*16." },
    { "topology=mesh;may-change=topology;goal=diameter<=1", "topology=complete nodes=16", NULL },
    { DROPPING "goal=mean-latency<=2.3", "load=1", "The routers drop *% of the packets.*" },
    { DROPPING "goal=mean-latency<=9", "load=0.05", NULL },
    { DROPPING "goal=accepted>=0.3", "load=1", NULL },
    { ALL_TO_ALL "may-change=rank-map", "rank-map=0,1", "The program has 2 ranks. * all 8." },
    { ALL_TO_ALL "may-change=rank-map", "rank-map=4-7,0-3", NULL },
    { ALL_TO_ALL "may-change=rank-map,ranks", "rank-map=0,1", NULL },
    /* Another topology brings its size, even where the step's own has the same key. */
    { "size=8x8;may-change=topology;goal=diameter<=6", "topology=torus size=4x4x4", NULL },
    { "size=8x8;may-change=topology;goal=diameter<=9", "size=4x4x4",
      "The task does not allow *: Size." },
    /* Switches with no terminals are part of an honest answer. */
    { "topology=line;nodes=4;may-change=topology;goal=diameter<=2", LEAF_SPINE, NULL },
    { "topology=line;nodes=4;may-change=topology;goal=routers=4, diameter<=2", LEAF_SPINE, NULL },
    /* The same links and faults, written in another way. */
    { "size=3x3;failed-links=0-1,7-8;goal=verdict=free", "routing=up-down failed-links=8-7,1-0",
      NULL },
    { "size=3x3;failed-routers=0,8;goal=verdict=free, unreachable-pairs>=0",
      "routing=up-down failed-routers=8,0", NULL },
    { "links=a-b/2:3,b-c;goal=verdict=free", "links=c-b,b-a/3:2", NULL },
    { "links=a-b/2:3,b-c;goal=verdict=free", "links=a-b/2:3,a-c",
      "The task does not allow *: Links." },
    { "topology=ring;nodes=16;may-change=nodes;goal=diameter<=3", "nodes=7", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnStepPlan) plan = plan_own (cases[i].step);

      expect_after (plan, plan->setup, cases[i].keys, cases[i].remarks);
    }
}

/* The script is within its own limits for each of the 31 routings that the faults make. */
static void
test_time_limit (void)
{
  g_autoptr (IcnStepPlan) plan = plan_built_in ("deadlock", 5);
  g_autoptr (GString) text = g_string_new (
      "size=32x2\nscript-text=function route(h,d) for i=1,100000 do end return {h.neighbors[1]} end\n"
      "failed-links=");
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "slow.icn", NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 1; i < 31; i++)
    g_string_append_printf (text, "%s%u-%u@%u", i > 1 ? "," : "", i, i + 1, i);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  g_assert_null (icn_student_file_mark (plan->question->task, path, 1, &error));
  g_assert_error (error, ICN_ERROR, ICN_ERROR_LIMIT);
  g_assert_cmpstr (error->message, ==, "Marking was stopped after 1 seconds.");
  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) ids = icn_builtin_lessons_list ();

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/cheats/built-in/", ids[i], NULL);

      g_test_add_data_func (path, ids[i], test_built_in);
    }
  g_test_add_func ("/cheats/dateline", test_dateline);
  g_test_add_func ("/cheats/changes-by-the-window", test_changes_by_the_window);
  g_test_add_func ("/cheats/other-keys", test_other_keys);
  g_test_add_func ("/cheats/small-networks", test_small_networks);
  g_test_add_func ("/cheats/own-tasks", test_own_tasks);
  g_test_add_func ("/cheats/time-limit", test_time_limit);
  return g_test_run ();
}
