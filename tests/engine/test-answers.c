/* Exercises of the kind that courses set, with the textbooks' answers. */
#include <math.h>

#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-dependencies.h"
#include "engine/analysis/icn-paths.h"
#include "engine/routing/icn-route-graph.h"
#include "engine/sim/icn-journey.h"
#include "icn-test-setup.h"

static void
check_route (const char *keys, guint32 source, guint32 destination, double count, const char *first)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnPaths) paths = icn_paths_new (setup->routing, source, destination);

  g_assert_cmpfloat (paths->count, ==, count);
  g_assert_cmpuint (paths->paths->len, ==, (guint) MIN (count, ICN_MAX_LISTED_PATHS));
  if (first != NULL)
    {
      g_autoptr (GArray) routers = icn_paths_list_routers (paths, setup->network, 0);
      g_autofree char *text = icn_test_join (routers);

      g_assert_cmpstr (text, ==, first);
    }
}

static void
test_routes (void)
{
  check_route ("topology=hypercube dimensions=4", 6, 13, 1, "6 7 5 13");
  check_route ("topology=hypercube dimensions=4 dimension-order=high-first", 6, 13, 1,
               "6 14 12 13");
  check_route ("size=4x4", 0, 10, 1, "0 1 2 6 10");
  check_route ("size=4x4 dimension-order=yx", 0, 10, 1, "0 4 8 9 10");
  check_route ("size=4x4", 5, 5, 1, "5");
  check_route ("topology=torus size=4x4", 0, 10, 4, NULL);
  check_route ("size=8x8 routing=minimal-adaptive", 0, 63, 3432, NULL); /* 14 choose 7 */
  check_route ("topology=hypercube dimensions=4 routing=minimal-adaptive vcs=3", 0, 15, 24, NULL);
  check_route ("file=parallel.edges", 0, 1, 1, "0 1");
  check_route ("file=disconnected.edges", 0, 7, 0, NULL);
  for (guint32 source = 0; source < 16; source++)
    for (guint32 destination = 0; destination < 16; destination++)
      check_route ("topology=fat-tree arity=4 levels=2", source, destination,
                   source / 4 == destination / 4 ? 1 : 4, NULL);
}

/* A line is numbered by its switch's place in the stage, and its port there. */
static void
test_omega_lines (void)
{
  const guint lines[2][4] = { { 6, 13, 10, 5 }, { 15, 14, 12, 9 } };
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=omega nodes=16 packets=11-5,7-9");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (IcnJourney) journey = icn_journey_new (run->sim, i);

      g_assert_cmpuint (journey->contention_cycles, ==, 0);
      g_assert_cmpuint (journey->steps->len, ==, 5);
      for (guint stage = 0; stage < 4; stage++)
        g_assert_cmpuint (g_array_index (journey->steps, IcnJourneyStep, stage + 1).lane, ==,
                          icn_network_get_output (setup->network, stage * 8 + lines[i][stage] / 2,
                                                  lines[i][stage] % 2));
    }
}

/* Whether no two of the paths from i to @images[i] share a line. @paths is by source × n + image.
 */
static gboolean
passes (const GPtrArray *paths, guint n, const guint *images)
{
  guint64 taken = 0;

  for (guint source = 0; source < n; source++)
    {
      const IcnPaths *pair = paths->pdata[source * n + images[source]];

      for (guint i = 0; i < pair->channels->len; i++)
        {
          const guint64 line = (guint64) 1 << g_array_index (pair->channels, guint32, i);

          if (taken & line)
            return FALSE;
          taken |= line;
        }
    }
  return TRUE;
}

static GPtrArray *
list_omega_paths (guint n)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("topology=omega nodes=%u", n);
  GPtrArray *paths = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_paths_free);

  g_assert_cmpuint (setup->network->n_channels, <=, 64);
  for (guint pair = 0; pair < n * n; pair++)
    g_ptr_array_add (paths, icn_paths_new (setup->routing, pair / n, pair % n));
  return paths;
}

/* The digits of a number below n!, in the factorial base, steer a shuffle to each permutation. */
static guint
count_passing (const GPtrArray *paths, guint n, guint n_permutations)
{
  guint count = 0;

  for (guint number = 0; number < n_permutations; number++)
    {
      guint images[8] = { 0 };

      for (guint i = 0, rest = number; i < n; rest /= ++i)
        {
          images[i] = images[rest % (i + 1)];
          images[rest % (i + 1)] = i;
        }
      count += (guint) passes (paths, n, images);
    }
  return count;
}

static void
test_omega_permutations (void)
{
  g_autoptr (GPtrArray) four = list_omega_paths (4);
  g_autoptr (GPtrArray) eight = list_omega_paths (8);

  g_assert_cmpuint (count_passing (four, 4, 24), ==, 16);
  g_assert_cmpuint (count_passing (eight, 8, 40320), ==, 4096);
  /* (0 7 6 4 2)(1 3), and (0 6 4 7 3)(1 5) */
  g_assert_true (passes (eight, 8, (const guint[]){ 7, 3, 0, 1, 2, 5, 4, 6 }));
  g_assert_false (passes (eight, 8, (const guint[]){ 6, 5, 2, 0, 7, 1, 4, 3 }));
}

static void
test_shuffles (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=omega nodes=16 traffic=shuffle");
  const guint32 *images = setup->traffic->destinations;

  g_assert_cmpuint (images[13], ==, 11);
  g_assert_cmpuint (images[images[13]], ==, 7);
}

static void
test_seven_flits (void)
{
  const guint latencies[] = { 9, 9, 21 };

  for (guint mode = 0; mode < G_N_ELEMENTS (latencies); mode++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("packets=0-3/7 switching=%s",
                                                              icn_param_switching.choices[mode].id);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      g_assert_cmpint (run->status, ==, ICN_RUN_FINISHED);
      g_assert_cmpuint (icn_test_get_latency (run->sim, 0), ==, latencies[mode]);
      g_assert_cmpuint (icn_sim_count_flit_hops (run->sim), ==, 28);
      g_assert_cmpfloat (icn_run_get_measured_means (run->sim).hops, ==, 3);
    }
}

static void
test_queueing (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("packet-flits=4 packets=0-3,0-3");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autoptr (IcnJourney) second = icn_journey_new (run->sim, 1);

  g_assert_cmpuint (second->queueing_cycles, ==, 4);
  g_assert_cmpuint (second->hop_cycles, ==, 3);
  g_assert_cmpuint (second->serialisation_cycles, ==, 3);
  g_assert_cmpuint (second->contention_cycles, ==, 0);
  g_assert_cmpuint (second->age_cycles, ==, 10);
}

static void
test_ideal_throughput (void)
{
  const struct
  {
    const char *keys;
    double bound;
  } cases[] = {
    { "size=8x8 traffic=uniform", 0.5 },
    { "size=8x8 traffic=transpose", 1.0 / 7 },
    { "size=8x8 traffic=bit-reverse", 1.0 / 7 },
    { "size=8x8 traffic=bit-complement", 0.25 },
    { "size=8x8 traffic=shuffle", 0.25 },
    { "size=8x8 traffic=tornado", 1.0 / 3 },
    { "size=8x8 traffic=neighbor", 1 },
    { "topology=ring nodes=8 traffic=tornado", 1.0 / 3 },
    { "topology=torus size=10x10", 0.8 },
    { "topology=torus size=10x10 vcs=5", 0.8 },
    { "topology=bus nodes=5", 0.2 },
    { "topology=fat-tree arity=4 levels=3 traffic=bit-complement", 1 },
    { "topology=butterfly stages=6 traffic=bit-reverse", 0.25 }, /* 2/√N, as 4 share a line */
    { "topology=crossbar nodes=4 traffic=hotspot hotspot-share=0.5", 0.4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i].keys);

      g_assert_cmpfloat_with_epsilon (icn_test_find_bound (setup), cases[i].bound, 1e-9);
    }
}

/* Karol, Hluchyj and Morgan, "Input versus output queueing on a space-division packet switch". */
static void
test_head_of_line_blocking (void)
{
  const double carried[][2] = { { 2, 0.750 }, { 4, 0.655 }, { 8, 0.618 }, { 128, 0.586 } };

  for (guint i = 0; i < G_N_ELEMENTS (carried); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "topology=crossbar nodes=%.0f packet-flits=1 load=1 cycles=%.0f drain=false",
          carried[i][0], 256000 / carried[i][0]);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      g_assert_cmpint (run->status, ==, ICN_RUN_SATURATED);
      g_assert_cmpfloat_with_epsilon (icn_run_get_measured_means (run->sim).accepted, carried[i][1],
                                      0.005);
    }
}

static void
test_mesh_dependencies (void)
{
  g_autoptr (IcnSetup) xy = icn_test_setup_new ("size=4x4");
  g_autoptr (IcnSetup) any = icn_test_setup_new ("size=4x4 routing=minimal-adaptive");
  g_autoptr (IcnDependencies) ordered = icn_dependencies_new (xy->routing, INFINITY, NULL);
  g_autoptr (IcnDependencies) unrestricted = icn_dependencies_new (any->routing, INFINITY, NULL);

  g_assert_cmpuint (ordered->n_channels, ==, 48);
  g_assert_cmpuint (ordered->n_dependencies, ==, 68);
  g_assert_null (ordered->cycle);
  g_assert_cmpuint (unrestricted->n_channels, ==, 48);
  g_assert_cmpuint (unrestricted->n_dependencies, ==, 104);
  g_assert_nonnull (unrestricted->cycle);

  const GArray *cycle = unrestricted->cycle;
  for (guint i = 0; i < cycle->len; i++)
    g_assert_cmpuint (
        any->network->channels[g_array_index (cycle, guint32, i)].to, ==,
        any->network->channels[g_array_index (cycle, guint32, (i + 1) % cycle->len)].from);
}

/* At the hub of a star, the channel from each leaf leads on to that of every other. */
static void
test_large_routers (void)
{
  const guint64 n_leaves = 299;
  g_autoptr (IcnSetup) star = icn_test_setup_new ("topology=star nodes=300 routing=up-down");
  g_autoptr (IcnDependencies) all = icn_dependencies_new (star->routing, INFINITY, NULL);
  const double estimate = icn_route_graph_estimate_work (star->routing);

  g_assert_cmpuint (all->n_channels, ==, 2 * n_leaves);
  g_assert_cmpuint (all->n_dependencies, ==, n_leaves * (n_leaves - 1));
  g_assert_null (all->cycle);

  /* The hub tries all its ports for every pair, which the estimate leaves out. */
  g_assert_null (icn_dependencies_new (star->routing, estimate, NULL));
  g_assert_null (icn_channel_load_new (star->routing, star->traffic, estimate, NULL));
}

/* The four worms deadlock as soon in the corner of a large mesh as on a small one. */
static void
test_deadlock_in_large_network (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("size=100x100 routing=minimal-adaptive buffer=3 packet-flits=6 "
                          "packets=0-1-101@700,1-101-100@700,101-100-0@700,100-0-1@700");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_cmpint (run->status, ==, ICN_RUN_DEADLOCKED);
  g_assert_cmpuint (run->deadlock_cycle, ==, 700 + 3);
  g_assert_cmpuint (run->deadlock->members->len, ==, 4);
}

static void
test_rings (void)
{
  const struct
  {
    const char *keys;
    gboolean deadlocks;
  } cases[] = {
    { "topology=ring nodes=3 one-way=true vcs=1 packets=0-2,1-0,2-1", TRUE },
    { "topology=ring nodes=3 one-way=true vcs=2 vc-policy=dateline packets=0-2,1-0,2-1", FALSE },
    { "topology=ring nodes=16 vcs=1", TRUE },
    { "topology=ring nodes=16 vcs=2 vc-policy=dateline", FALSE },
    { "topology=ring nodes=16 vcs=2 vc-policy=halves", FALSE },
    { "topology=ring nodes=3 vcs=1 packets=0-2,1-0,2-1", FALSE },
    { "topology=ring nodes=8 one-way=true vc-policy=halves",
      TRUE }, /* routes are too long for it */
    { "topology=torus size=16x16 vcs=4 vc-policy=any traffic=tornado", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "traffic=uniform %s load=1 packet-flits=8 buffer=2", cases[i].keys);
      g_autoptr (IcnDependencies) graph = icn_dependencies_new (setup->routing, INFINITY, NULL);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      g_assert_cmpint (graph->cycle != NULL, ==, cases[i].deadlocks);
      g_assert_cmpint (run->status == ICN_RUN_DEADLOCKED, ==, cases[i].deadlocks);
    }
}

static void
test_overload_is_no_deadlock (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("topology=torus size=10x10 load=1.0 warmup=500 cycles=1500");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_cmpint (run->status, ==, ICN_RUN_SATURATED);
  g_assert_null (run->deadlock);
  g_assert_cmpfloat (icn_run_get_measured_means (run->sim).accepted, <, 0.8);
  g_assert_cmpuint (icn_tally_count_pending (icn_sim_get_measured (run->sim)), >, 0);
}

/* The bound of the 4 × 4 mesh is 1, and of the bus 1/6. */
static void
test_run_ends (void)
{
  g_autoptr (IcnSetup) light = icn_test_setup_new ("load=0.2 warmup=100 cycles=900");
  g_autoptr (IcnSetup) cut = icn_test_setup_new ("load=0.2 warmup=100 cycles=900 drain=false");
  g_autoptr (IcnSetup) heavy = icn_test_setup_new ("topology=bus nodes=6 load=0.2");
  g_autoptr (IcnSetup) late = icn_test_setup_new ("packets=0-1@100000000/1 cycles=10");
  g_autoptr (IcnRun) drained = icn_test_run_new (light);
  g_autoptr (IcnRun) stopped = icn_test_run_new (cut);
  g_autoptr (IcnRun) saturated = icn_test_run_new (heavy);
  g_autoptr (IcnRun) waited = icn_test_run_new (late);

  g_assert_cmpint (drained->status, ==, ICN_RUN_FINISHED);
  g_assert_cmpuint (icn_tally_count_pending (icn_sim_get_measured (drained->sim)), ==, 0);
  g_assert_cmpint (stopped->status, ==, ICN_RUN_FINISHED);
  g_assert_cmpuint (icn_sim_get_cycle (stopped->sim), ==, 1000);
  g_assert_cmpuint (icn_sim_get_measured (stopped->sim)->created, ==,
                    icn_sim_get_measured (drained->sim)->created);
  g_assert_cmpint (saturated->status, ==, ICN_RUN_SATURATED);
  g_assert_cmpfloat_with_epsilon (icn_run_get_measured_means (saturated->sim).accepted, 1.0 / 6,
                                  0.001);
  g_assert_cmpint (waited->status, ==, ICN_RUN_FINISHED);
  g_assert_cmpuint (icn_test_get_latency (waited->sim, 0), ==, 1);
}

/* The load is a fourteenth of the bound of 1/7. Only the diagonal's packets, which cross no link,
 * have had the time to arrive. */
static void
test_long_links_are_no_saturation (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (
      "size=8x8 traffic=transpose load=0.01 link-latency=1000 warmup=0 cycles=1000 drain=false");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_cmpfloat (icn_run_get_measured_means (run->sim).hops, ==, 0);
  g_assert_cmpuint (icn_tally_count_pending (icn_sim_get_measured (run->sim)), >, 0);
  g_assert_cmpint (run->status, ==, ICN_RUN_FINISHED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/routes", test_routes);
  g_test_add_func ("/answers/omega-lines", test_omega_lines);
  g_test_add_func ("/answers/omega-permutations", test_omega_permutations);
  g_test_add_func ("/answers/shuffles", test_shuffles);
  g_test_add_func ("/answers/seven-flits", test_seven_flits);
  g_test_add_func ("/answers/queueing", test_queueing);
  g_test_add_func ("/answers/ideal-throughput", test_ideal_throughput);
  g_test_add_func ("/answers/head-of-line-blocking", test_head_of_line_blocking);
  g_test_add_func ("/answers/mesh-dependencies", test_mesh_dependencies);
  g_test_add_func ("/answers/large-routers", test_large_routers);
  g_test_add_func ("/answers/deadlock-in-large-network", test_deadlock_in_large_network);
  g_test_add_func ("/answers/rings", test_rings);
  g_test_add_func ("/answers/overload-is-no-deadlock", test_overload_is_no_deadlock);
  g_test_add_func ("/answers/long-links-are-no-saturation", test_long_links_are_no_saturation);
  g_test_add_func ("/answers/run-ends", test_run_ends);
  return g_test_run ();
}
