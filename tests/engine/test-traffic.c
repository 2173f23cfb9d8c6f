/* Patterns against their definitions, the rate of random packets, and the notation for packets. */
#include <math.h>

#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-paths.h"
#include "engine/base/icn-random.h"
#include "engine/sim/icn-journey.h"
#include "engine/traffic/icn-script.h"
#include "icn-test-variants.h"

static void
test_permutations (void)
{
  const char *const cases[][2] = {
    { "size=3x3 traffic=transpose", "0 3 6 1 4 7 2 5 8" },
    { "topology=omega nodes=16 traffic=transpose", "0 4 8 12 1 5 9 13 2 6 10 14 3 7 11 15" },
    { "size=4x2 traffic=bit-complement", "7 6 5 4 3 2 1 0" },
    { "size=4x2 traffic=bit-reverse", "0 4 2 6 1 5 3 7" },
    { "size=4x2 traffic=shuffle", "0 2 4 6 1 3 5 7" },
    { "size=2 traffic=shuffle", "0 1" },
    { "topology=ring nodes=8 traffic=tornado", "3 4 5 6 7 0 1 2" },
    { "topology=crossbar nodes=5 traffic=tornado", "2 3 4 0 1" },
    { "size=5x3 traffic=tornado", "7 8 9 5 6 12 13 14 10 11 2 3 4 0 1" },
    { "size=5x2 traffic=tornado-x", "2 3 4 0 1 7 8 9 5 6" },
    { "size=3x2 traffic=neighbor", "4 5 3 1 2 0" },
    { "size=3x2 traffic=neighbor-x", "1 2 0 4 5 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i][0]);
      g_autoptr (GArray) images = g_array_new (FALSE, FALSE, sizeof (guint32));

      g_array_append_vals (images, setup->traffic->destinations, setup->network->n_terminals);

      g_autofree char *text = icn_test_join (images);
      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

/* Allows five standard deviations. */
static void
assert_binomial (double count, double n_trials, double chance)
{
  g_assert_cmpfloat_with_epsilon (count, n_trials * chance,
                                  5 * sqrt (n_trials * chance * (1 - chance)) + 1e-6);
}

static void
test_random_permutation (void)
{
  guint counts[256] = { 0 };

  for (guint seed = 0; seed < 2400; seed++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("size=2x2 traffic=random-permutation seed=%u", seed);
      const guint32 *to = setup->traffic->destinations;

      g_assert_cmpuint (1U << to[0] | 1U << to[1] | 1U << to[2] | 1U << to[3], ==, 15);
      counts[to[0] << 6 | to[1] << 4 | to[2] << 2 | to[3]]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      assert_binomial (counts[i], 2400, 1.0 / 24);
}

static void
check_shares (const char *keys, guint32 source, const double shares[6])
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  guint counts[6] = { 0 };

  for (guint i = 0; i < 60000; i++)
    counts[icn_traffic_draw_destination (setup->traffic, source, icn_random_bits (1, i))]++;
  for (guint32 t = 0; t < 6; t++)
    {
      g_assert_cmpfloat_with_epsilon (icn_traffic_get_share (setup->traffic, source, t), shares[t],
                                      1e-12);
      assert_binomial (counts[t], 60000, shares[t]);
    }
}

static void
test_shares (void)
{
  const double sixth = 1.0 / 6;

  check_shares ("size=2x3", 4, (const double[]){ sixth, sixth, sixth, sixth, sixth, sixth });
  check_shares ("size=2x3 traffic=hotspot hotspots=1,(0,2) hotspot-share=0.4", 0,
                (const double[]){ 0.1, 0.3, 0.1, 0.1, 0.3, 0.1 });
  check_shares ("size=2x3 traffic=next-group", 1, (const double[]){ 0, 0, 0.5, 0.5, 0, 0 });
  check_shares ("size=2x3 traffic=next-group", 4, (const double[]){ 0.5, 0.5, 0, 0, 0, 0 });
}

/* One Bernoulli trial a terminal and cycle, whether or not the network keeps up. */
static void
test_rates (void)
{
  const double cases[][2] = { { 0.002, 4 }, { 0.3, 4 }, { 0.9, 1 }, { 1, 1 }, { 1, 7 } };
  const guint n_cycles = 20000;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const double chance = cases[i][0] / cases[i][1];
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "topology=bus nodes=4 load=%g packet-flits=%g", cases[i][0], cases[i][1]);
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
      guint n_empty_cycles = 0;

      for (guint cycle = 0; cycle < n_cycles; cycle++)
        {
          const guint64 before = icn_sim_get_total (sim)->created;

          icn_sim_step (sim);
          n_empty_cycles += icn_sim_get_total (sim)->created == before;
        }
      assert_binomial ((double) icn_sim_get_total (sim)->created, 4.0 * (n_cycles + 1), chance);
      assert_binomial (n_empty_cycles, n_cycles, pow (1 - chance, 4));
    }
}

/* Returns the flits that the busiest channel has carried. All of a bus's share its one medium. */
static double
count_busiest (const IcnSim *sim, const IcnNetwork *network)
{
  guint64 most = network->shared_medium ? icn_sim_count_flit_hops (sim) : 0;

  for (guint32 c = 0; c < network->n_channels; c++)
    most = MAX (most, icn_sim_get_channel_flits (sim, c));
  return (double) most;
}

/* Returns the load that would fill the busiest channel. It is above 1 only if packets are lost. */
static double
find_full_load (const IcnSetup *setup)
{
  g_autoptr (IcnChannelLoad) loads = icn_setup_find_channel_loads (setup, NULL);
  double most = loads->shared_medium ? loads->delivered : 0;

  for (guint c = 0; c < loads->n_channels; c++)
    most = MAX (most, loads->loads[c]);
  g_assert_cmpfloat_with_epsilon (loads->full_load, MIN (1 / most, 1), 1e-9);
  if (!setup->routing->may_not_reach)
    g_assert_cmpfloat_with_epsilon (loads->bound, 1 / most, 1e-9);
  return 1 / most;
}

/* At a quarter of the full load, the busiest channel is in use a quarter of the time. The
 * bound is summed over routes and the flits are simulated, so each checks the other. */
static void
check_busiest_channel (const char *network, const IcnPattern *pattern)
{
  const guint n_cycles = 4000;
  g_autoptr (IcnSetup) bare = icn_test_setup_new_printf ("%s traffic=%s", network, pattern->id);
  const double full_load = find_full_load (bare);
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("%s traffic=%s packet-flits=1 load=%g",
                                                          network, pattern->id, full_load / 4);
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

  icn_sim_advance (sim, n_cycles);
  g_assert_cmpfloat_with_epsilon (count_busiest (sim, setup->network), n_cycles / 4.0,
                                  5 * sqrt (n_cycles / 4.0));
}

static void
test_every_pattern (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();
  const IcnPattern *pattern = NULL;

  for (guint p = 0; (pattern = icn_traffic_get_pattern (p)) != NULL; p++)
    {
      guint n_fitting = 0;

      for (guint i = 0; networks[i] != NULL; i++)
        {
          g_autoptr (IcnSetup) setup = icn_test_setup_new (networks[i]);

          if (!icn_pattern_fits (pattern, setup->network))
            continue;
          check_busiest_channel (networks[i], pattern);
          n_fitting++;
        }
      g_assert_cmpuint (n_fitting, >, 0);
    }
}

/* The parts have 5 and 3 nodes, so 30 of the 64 pairs have no route. */
static void
test_unroutable (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("file=disconnected.edges load=0.2 packet-flits=1");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  const IcnTally *tally = icn_sim_get_measured (run->sim);

  g_assert_cmpint (run->status, ==, ICN_RUN_FINISHED);
  g_assert_cmpuint (tally->created, ==, tally->delivered + tally->unroutable);
  assert_binomial ((double) tally->unroutable, (double) tally->created, 30.0 / 64);
}

static void
test_notation (void)
{
  const struct
  {
    const char *keys;
    IcnScriptedPacket last;
  } cases[] = {
    { "packets=0-5", { 0, 5, 0, 4, ICN_NONE, 0 } },
    { "packets=' 1-2, 3 - 12 @ 4 / 2 ,'", { 3, 12, 4, 2, ICN_NONE, 0 } },
    { "packets='1-2;3->12/2@4'", { 3, 12, 4, 2, ICN_NONE, 0 } },
    { "packets=(1,2)-(3,0)@7", { 9, 3, 7, 4, ICN_NONE, 0 } },
    { "packets=0-1-5/1", { 0, 5, 0, 1, 0, 0 } },
    { "topology=hypercube dimensions=4 packets=0110-1101", { 6, 13, 0, 4, ICN_NONE, 0 } },
    { "file=one-way.graphml packets='b-\"far-end, east\"@3'", { 1, 5, 3, 4, ICN_NONE, 0 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i].keys);
      const GArray *script = setup->traffic->script;

      g_assert_null (setup->traffic->pattern);
      g_assert_cmpmem (&g_array_index (script, IcnScriptedPacket, script->len - 1),
                       sizeof (IcnScriptedPacket), &cases[i].last, sizeof (IcnScriptedPacket));
    }
}

static void
check_pinned (const IcnSetup *bare, const IcnPaths *paths, guint index)
{
  g_autoptr (GArray) routers = icn_paths_list_routers (paths, bare->network, index);
  g_autofree char *packet =
      icn_script_spell_packet (bare->network, paths->source, paths->destination, routers, 3, 2);
  g_autoptr (IcnValues) values = icn_values_copy (bare->values);
  g_autoptr (GError) error = NULL;

  icn_values_set (values, "packets", packet);

  g_autoptr (IcnSetup) setup = icn_setup_new (values, bare, &error);
  g_assert_no_error (error);

  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autoptr (IcnJourney) journey = icn_journey_new (run->sim, 0);
  g_autoptr (GArray) taken = icn_journey_list_routers (journey, &setup->config);
  g_autofree char *expected = icn_test_join (routers);
  g_autofree char *found = icn_test_join (taken);
  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpuint (journey->packet.source, ==, paths->source);
  g_assert_cmpuint (journey->packet.destination, ==, paths->destination);
}

/* Any path that is listed can be written down, read back and followed. */
static void
test_pinned_paths (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_auto (GStrv) variants = icn_test_list_variants (random, 2);

  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("%s packet-flits=2", variants[i]);
      const guint32 source = icn_test_draw (random, 0, setup->network->n_terminals - 1);
      const guint32 destination = icn_test_draw (random, 0, setup->network->n_terminals - 1);
      g_autoptr (IcnPaths) paths = icn_paths_new (setup->routing, source, destination);

      for (guint k = 0; k < paths->paths->len; k++)
        check_pinned (setup, paths, k);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/traffic/permutations", test_permutations);
  g_test_add_func ("/traffic/random-permutation", test_random_permutation);
  g_test_add_func ("/traffic/shares", test_shares);
  g_test_add_func ("/traffic/rates", test_rates);
  g_test_add_func ("/traffic/every-pattern", test_every_pattern);
  g_test_add_func ("/traffic/unroutable", test_unroutable);
  g_test_add_func ("/traffic/notation", test_notation);
  g_test_add_func ("/traffic/pinned-paths", test_pinned_paths);
  return g_test_run ();
}
