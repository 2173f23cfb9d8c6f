/* The networks of supercomputers, against their published and calculated figures. */

#include <math.h>

#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-paths.h"
#include "engine/routing/icn-route-graph.h"
#include "engine/verdict/icn-verdict.h"
#include "icn-test-setup.h"

#define LARGE_DRAGONFLY "topology=dragonfly concentration=4 group-size=8 global-links=4 "

/* On the graph, so that no formula of the family is taken on trust. */
static double
measure (const char *keys, IcnMetricId id)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnMetrics) metrics = icn_metrics_measure_graph (setup->network, NULL);

  return metrics->metrics[id].value;
}

static double
find_bound (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);

  return icn_test_find_bound (setup);
}

static IcnVerdictKind
judge (const char *keys, guint n_vcs)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);

  g_assert_cmpuint (setup->routing->n_vcs, ==, n_vcs);
  g_assert_cmpuint (verdict->dependencies->n_unreachable_pairs, ==, 0);
  return verdict->kind;
}

static double
measure_accepted (const char *keys)
{
  g_autofree char *all = g_strconcat (keys, " buffer=16 warmup=600 cycles=800 drain=false", NULL);
  g_autoptr (IcnSetup) setup = icn_test_setup_new (all);
  g_autoptr (IcnRun) run = icn_run_new (&setup->config, setup->drain, NULL, NULL);

  g_assert_cmpint (run->status, !=, ICN_RUN_DEADLOCKED);
  return icn_run_get_measured_means (run->sim).accepted;
}

static void
test_dragonfly_bounds (void)
{
  g_assert_cmpfloat_with_epsilon (find_bound (LARGE_DRAGONFLY "routing=minimal"), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (find_bound (LARGE_DRAGONFLY "routing=valiant"), 0.516, 0.0005);
  g_assert_cmpfloat_with_epsilon (find_bound (LARGE_DRAGONFLY "routing=minimal traffic=next-group"),
                                  1.0 / 32, 1e-9);
  g_assert_cmpfloat_with_epsilon (find_bound (LARGE_DRAGONFLY "routing=valiant traffic=next-group"),
                                  0.484, 0.0005);
  g_assert_true (isnan (find_bound ("topology=dragonfly routing=ugal")));
}

/* Nine groups of 32 global ports have four links for each pair, which 32 terminals share. Valiant
 * loads 28 of a group's links with a first leg, and as many with a second. */
static void
test_spare_links (void)
{
  g_autoptr (IcnSetup) full = icn_test_setup_new (LARGE_DRAGONFLY "groups=9");
  g_autoptr (IcnSetup) single = icn_test_setup_new (LARGE_DRAGONFLY "groups=9 links-per-pair=1");

  g_assert_cmpuint (full->network->n_links, ==, 9 * 28 + 36 * 4);
  g_assert_cmpuint (single->network->n_links, ==, 9 * 28 + 36);
  for (guint32 l = 0; l < single->network->n_links; l++)
    {
      g_assert_cmpuint (full->network->links[l].from, ==, single->network->links[l].from);
      g_assert_cmpuint (full->network->links[l].to, ==, single->network->links[l].to);
    }
  g_assert_cmpfloat_with_epsilon (find_bound (LARGE_DRAGONFLY "groups=9"), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (find_bound (LARGE_DRAGONFLY "groups=9 traffic=next-group"),
                                  4.0 / 32, 1e-9);
  g_assert_cmpfloat_with_epsilon (
      find_bound (LARGE_DRAGONFLY "groups=9 traffic=next-group routing=minimal-booksim"), 4.0 / 32,
      1e-9);
  g_assert_cmpfloat_with_epsilon (
      find_bound (LARGE_DRAGONFLY "groups=9 traffic=next-group routing=valiant"), 28.0 / 64, 1e-9);
  g_assert_cmpfloat_with_epsilon (
      find_bound (LARGE_DRAGONFLY "groups=9 traffic=next-group links-per-pair=1"), 1.0 / 32, 1e-9);
}

/* Every routing uses every global link, and still allows the paths of a single link per pair. */
static void
test_spare_routes (void)
{
  for (const char *const *id =
           (const char *const[]){ "minimal", "valiant", "ugal", "ugal-g", "par", "greenred",
                                  "minimal-booksim", "ugal-booksim", NULL };
       *id != NULL; id++)
    {
      const char *const keys = "topology=dragonfly group-size=3 global-links=4 groups=4 load=0.2";
      g_autoptr (IcnSetup) full = icn_test_setup_new_printf ("%s routing=%s cycles=600", keys, *id);
      g_autoptr (IcnSetup) single =
          icn_test_setup_new_printf ("%s routing=%s links-per-pair=1", keys, *id);
      g_autoptr (IcnRun) run = icn_test_run_new (full);

      for (guint32 c = 0; c < full->network->n_channels; c++)
        g_assert_cmpuint (icn_sim_get_channel_flits (run->sim, c), >, 0);
      for (guint32 source = 0; source < 6; source += 2)
        {
          g_autoptr (IcnPaths) paths = icn_paths_new (single->routing, source, 23);

          for (guint i = 0; i < paths->paths->len; i++)
            {
              g_autoptr (GArray) routers = icn_paths_list_routers (paths, single->network, i);
              g_autofree char *path = g_strdelimit (icn_test_join (routers), " ", '-');
              g_autoptr (IcnSetup) pinned = icn_test_setup_new_printf (
                  "%s routing=%s packets=%u-%s-23", keys, *id, source, path);

              g_assert_cmpuint (pinned->traffic->pins->len, >=, routers->len - 1);
            }
        }
    }
  g_assert_cmpint (judge ("topology=dragonfly groups=3", 2), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=dragonfly groups=4 routing=par", 4), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=dragonfly groups=5 failed-links=S0-S4", 2), ==,
                   ICN_VERDICT_FREE);
}

static void
test_dragonfly_throughput (void)
{
  const double minimal = measure_accepted (LARGE_DRAGONFLY "traffic=next-group load=0.1");

  g_assert_cmpfloat (minimal, <=, 1.0 / 32 + 1e-3);
  g_assert_cmpfloat (minimal, >, 0.9 / 32);
  g_assert_cmpfloat (measure_accepted (LARGE_DRAGONFLY "routing=valiant load=0.6"), <=, 0.516);

  /* Eight terminals share eight global links, and a flit crosses one of them only on the one
   * minimal link: 8x ≤ 1 + 7/2. */
  for (const char *const *id =
           (const char *const[]){ "valiant", "ugal", "ugal-g", "par", "greenred", NULL };
       *id != NULL; id++)
    {
      g_autofree char *keys =
          g_strconcat ("topology=dragonfly traffic=next-group load=1 routing=", *id, NULL);
      const double accepted = measure_accepted (keys);

      g_assert_cmpfloat (accepted, >, 2.0 / 8);
      g_assert_cmpfloat (accepted, <=, 4.5 / 8);
    }
}

static void
test_dragonfly_verdicts (void)
{
  g_assert_cmpint (judge ("topology=dragonfly", 2), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=dragonfly routing=valiant", 3), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=dragonfly routing=ugal groups=6", 3), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=dragonfly routing=par", 4), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=dragonfly routing=greenred", 3), ==, ICN_VERDICT_RECOVERS);
  g_assert_cmpint (judge ("topology=dragonfly routing=greenred recovery=false vcs=2", 2), ==,
                   ICN_VERDICT_DEADLOCKS);
  g_assert_cmpint (judge ("topology=dragonfly vcs=1", 1), ==, ICN_VERDICT_DEADLOCKS);
}

/* With no faults, a packet that compared once takes as many hops as the path that it chose. */
static void
check_weighing (guint n_groups)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
      "topology=dragonfly groups=%u routing=ugal-g traffic=next-group load=0.3 ugal-threshold=7",
      n_groups);
  IcnSimConfig config = setup->config;
  guint counts[2] = { 0, 0 };

  config.keep_all_paths = TRUE;

  g_autoptr (IcnSim) sim = icn_sim_new (&config);
  icn_sim_advance (sim, 300);
  for (guint32 slot = 0; slot < icn_sim_count_packet_slots (sim); slot++)
    {
      const IcnPacket *packet = icn_sim_get_packet (sim, slot);
      const IcnWeighing *weighing = &packet->weighing;

      if (packet->status != ICN_PACKET_DELIVERED)
        continue;
      counts[weighing->goes_long]++;
      g_assert_cmpint (weighing->goes_long, ==,
                       weighing->queues[0] * weighing->hops[0]
                           > weighing->queues[1] * weighing->hops[1] + 7);
      g_assert_cmpuint (packet->n_channels - 2, ==, weighing->hops[weighing->goes_long]);
      g_assert_cmpuint (packet->via == ICN_NONE ? weighing->group : packet->via / 4, ==,
                        weighing->group);
    }
  g_assert_cmpuint (counts[0], >, 20);
  g_assert_cmpuint (counts[1], >, 20);
}

static void
test_weighing (void)
{
  check_weighing (9);
  check_weighing (5);
}

static void
test_slim_fly (void)
{
  const guint orders[] = { 2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 25, 27 };

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      const guint q = orders[i];
      const guint degree = q % 2 == 0 ? 3 * q / 2 : q % 4 == 1 ? (3 * q - 1) / 2 : (3 * q + 1) / 2;
      g_autofree char *keys = g_strdup_printf ("topology=slim-fly q=%u", q);
      g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
      const guint n = setup->network->n_routers;
      g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) n);

      g_assert_cmpuint (n, ==, 2 * (gsize) q * q);
      for (guint32 target = 0; target<n; target += q> 13 ? 97 : 1)
        {
          guint n_neighbours = 0;

          icn_network_measure_hops_to (setup->network, NULL, target, hops, hops + n);
          for (guint32 r = 0; r < n; r++)
            {
              g_assert_cmpuint (hops[r], <=, 2);
              n_neighbours += hops[r] == 1;
            }
          g_assert_cmpuint (n_neighbours, ==, degree);
          g_assert_cmpuint (setup->network->routers[target].n_outputs, ==, degree + 1);
        }
    }
  g_assert_cmpfloat (measure ("topology=slim-fly q=5", ICN_METRIC_LINKS), ==, 175);
}

static guint
count_ports (const IcnNetwork *network)
{
  return 2 * network->n_links + network->n_terminals;
}

/* Returns the load of each link under uniform traffic at a load of 1, which must be the same on
 * all. */
static double
find_link_load (const IcnSetup *setup)
{
  const IcnNetwork *network = setup->network;
  g_autofree guint *uses = g_new0 (guint, network->n_channels);

  for (guint32 pair = 0; pair < network->n_terminals * network->n_terminals; pair++)
    {
      g_autoptr (IcnPaths) paths =
          icn_paths_new (setup->routing, pair / network->n_terminals, pair % network->n_terminals);
      const GArray *channels = paths->paths->pdata[0];

      for (guint i = 0; i < channels->len; i++)
        uses[g_array_index (channels, guint32, i)]++;
    }
  for (guint32 c = 0; c < network->n_channels; c++)
    if (network->channels[c].link != ICN_NONE)
      g_assert_cmpuint (uses[c], ==, uses[network->links[0].forward]);
  return (double) uses[network->links[0].forward] / network->n_terminals;
}

static void
test_kns (void)
{
  g_autoptr (IcnSetup) plain = icn_test_setup_new ("topology=kns size=4x4x4");
  g_autoptr (IcnSetup) fused = icn_test_setup_new ("topology=kns-fused size=4x4x4");

  g_assert_cmpuint (plain->network->n_routers, ==, 64 + 48);
  g_assert_cmpuint (plain->network->n_links, ==, 192);
  g_assert_cmpfloat (measure ("topology=kns size=4x4x4", ICN_METRIC_DIAMETER), ==, 6);
  g_assert_cmpuint (count_ports (plain->network) / 64, ==, 7);
  g_assert_cmpuint (count_ports (fused->network) / 64, ==, 5);
  g_assert_cmpfloat (find_link_load (plain), ==, 0.75);
  g_assert_cmpfloat (find_link_load (fused), ==, 0.75);
  g_assert_cmpint (judge ("topology=kns size=9x5 subnet=fat-tree", 1), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=kns-fused size=3x4x5 subnet=fat-tree dimension-order=zxy", 1),
                   ==, ICN_VERDICT_FREE);
}

static void
test_nin (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=nin size=8x8");

  g_assert_cmpuint (setup->network->n_terminals, ==, 112);
  g_assert_cmpuint (setup->network->n_links, ==, 336);
  g_assert_cmpfloat (measure ("topology=nin size=4x4", ICN_METRIC_DIAMETER), ==, 8);
  g_assert_cmpfloat (measure ("topology=nin size=8x8", ICN_METRIC_DIAMETER), ==, 8);
  g_assert_cmpfloat_with_epsilon (measure ("topology=nin size=4x4", ICN_METRIC_MEAN_DISTANCE),
                                  4.391, 0.0005);
  g_assert_cmpfloat_with_epsilon (measure ("topology=nin size=8x8", ICN_METRIC_MEAN_DISTANCE),
                                  5.599, 0.0005);
  g_assert_cmpfloat (measure ("topology=nin size=4x4", ICN_METRIC_BISECTION), ==, 8);
  g_assert_cmpint (judge ("topology=nin size=5x5", 2), ==, ICN_VERDICT_FREE);
  g_assert_cmpint (judge ("topology=nin vcs=1", 1), ==, ICN_VERDICT_DEADLOCKS);
}

static void
test_shortest_routes (void)
{
  static const char *const networks[] = { "topology=nin size=6x4",
                                          "topology=nin size=2x3",
                                          "topology=kns size=5x3 subnet=fat-tree",
                                          "topology=flattened-butterfly size=3x4x2 concentration=2",
                                          "topology=slim-fly q=4",
                                          "topology=torus size=4x3 concentration=3" };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (networks[i]);
      const IcnNetwork *network = setup->network;
      g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) network->n_routers);

      for (guint32 to = 0; to < network->n_terminals; to++)
        {
          icn_network_measure_hops_to (network, NULL, network->terminals[to].exit_router, hops,
                                       hops + network->n_routers);
          for (guint32 from = 0; from < network->n_terminals; from++)
            {
              g_autoptr (IcnPaths) paths = icn_paths_new (setup->routing, from, to);

              g_assert_cmpuint (paths->paths->len, >, 0);
              for (guint k = 0; k < paths->paths->len; k++)
                g_assert_cmpuint (((const GArray *) paths->paths->pdata[k])->len - 2, ==,
                                  hops[network->terminals[from].entry_router]);
            }
        }
    }
}

static void
test_formulas (void)
{
  static const char *const networks[] = { "topology=dragonfly groups=5",
                                          "topology=dragonfly group-size=2 global-links=4 groups=3",
                                          "topology=slim-fly q=3 concentration=3",
                                          "topology=slim-fly q=4",
                                          "topology=flattened-butterfly size=3x4 concentration=2",
                                          "topology=kns size=3x4",
                                          "topology=kns-fused size=3x4x2",
                                          "topology=kns-fused size=4",
                                          "topology=mesh size=3x4 concentration=2",
                                          "topology=torus size=5 concentration=3" };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (networks[i]);
      g_autoptr (IcnMetrics) stated = icn_setup_measure (setup, NULL);
      g_autoptr (IcnMetrics) searched = icn_metrics_measure_graph (setup->network, NULL);

      for (IcnMetricId id = 0; id < ICN_N_METRICS; id++)
        if (stated->metrics[id].method == ICN_METHOD_FORMULA)
          g_assert_cmpfloat_with_epsilon (stated->metrics[id].value, searched->metrics[id].value,
                                          1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/machines/spare-links", test_spare_links);
  g_test_add_func ("/machines/spare-routes", test_spare_routes);
  g_test_add_func ("/machines/dragonfly/bounds", test_dragonfly_bounds);
  g_test_add_func ("/machines/dragonfly/throughput", test_dragonfly_throughput);
  g_test_add_func ("/machines/dragonfly/verdicts", test_dragonfly_verdicts);
  g_test_add_func ("/machines/dragonfly/weighing", test_weighing);
  g_test_add_func ("/machines/slim-fly", test_slim_fly);
  g_test_add_func ("/machines/kns", test_kns);
  g_test_add_func ("/machines/nin", test_nin);
  g_test_add_func ("/machines/shortest-routes", test_shortest_routes);
  g_test_add_func ("/machines/formulas", test_formulas);
  return g_test_run ();
}
