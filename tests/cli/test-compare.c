/* icn compare, and what icn run says of UGAL and Greenred. */

#include "icn-test-cli.h"

static double
get (JsonNode *answer, const char *path)
{
  return json_node_get_double (icn_test_find (answer, path));
}

/* A KNS of two dimensions has 5 ports a terminal, a fused one 3, and a torus 5. The torus's bound
 * is 8/k. */
static void
test_table (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (
      0, "compare topology=kns size=10x10 'with=KNS-Fused, torus' warmup=200 cycles=400");

  icn_test_check_fields (
      answer,
      "networks.0.ports=500 networks.0.diameter=4 networks.0.vcs=2 networks.1.topology=\"torus\" networks.1.ports=500 networks.1.diameter=10 networks.1.bisection=20 networks.1.ideal_throughput=0.800 networks.2.topology=\"kns-fused\" networks.2.ports=300 networks.2.terminals=100");
  g_assert_cmpuint (
      json_array_get_length (json_node_get_array (icn_test_find (answer, "networks"))), ==, 3);
  g_assert_cmpfloat (get (answer, "networks.1.throughput"), <, 0.8);
  g_assert_cmpfloat (get (answer, "networks.1.throughput"), >, 0.1);
  g_assert_cmpfloat_with_epsilon (
      get (answer, "networks.2.throughput_per_cost"),
      get (answer, "networks.2.throughput") * 100 / get (answer, "networks.2.cost") * 1e6, 1e-6);
}

static void
check_peer (const char *words, const char *keys)
{
  g_autofree char *brief = g_strconcat ("compare warmup=10 cycles=20 ", words, NULL);
  g_autoptr (JsonNode) answer = icn_test_ask (0, brief);

  icn_test_check_text (json_node_get_string (icn_test_find (answer, "networks.1.keys")), keys);
}

static void
test_peers (void)
{
  check_peer ("topology=kns size=8x8x8 with=kns-fused", "* size=8x8x8");
  check_peer ("topology=kns size=6x3x3 with=torus", "* size=6x3x3");
  check_peer ("size=3x3x3 'with=Flattened Butterfly、HyperX'", "* size=2x2x2 concentration=3");
  check_peer ("topology=hypercube dimensions=6 with=mesh", "* size=8x8");
  check_peer ("topology=torus size=20x20 with=dragonfly",
              "* concentration=5 group-size=10 global-links=5 groups=8");
}

/* The peer is the same dragonfly, so it must have the same latencies and the same result. */
static void
test_same_latencies (void)
{
  g_autoptr (JsonNode) answer =
      icn_test_ask (0, "compare topology=dragonfly global-latency=30 with=dragonfly");

  g_assert_true (json_node_equal (icn_test_find (answer, "networks.0.throughput"),
                                  icn_test_find (answer, "networks.1.throughput")));
}

static void
test_misfits (void)
{
  g_autoptr (JsonNode) answer =
      icn_test_ask (0, "compare size=8x8 traffic=shuffle with=nin cycles=100");

  icn_test_check_text (json_node_get_string (icn_test_find (answer, "networks.1.problem")),
                       "*power of two*");
  icn_test_expect (0, "compare topology=ring nodes=8 vcs=1 vc-policy=any with=mesh",
                   "networks.0.deadlocked=true networks.1.deadlocked=false");
  icn_test_expect (0, "compare topology=torus failed-routers=0,5 with=mesh",
                   "networks.0.ideal_throughput=1.000 networks.0.diameter=4");
  icn_test_expect_refusal ("compare with=file", "with: “file” is not a family*");
  icn_test_expect_refusal ("compare size=256x256", "*at most 20000 terminals*");
  icn_test_expect_refusal ("info topology=slim-fly q=6",
                           "q: 6 is not a power of a prime. The nearest are 5 and 7.*");
  icn_test_expect_refusal ("info topology=dragonfly groups=10", "groups: *at most 9 groups*");
  icn_test_expect_refusal ("run topology=dragonfly routing=greenred switching=wormhole",
                           "switching: Greenred needs cut-through*");
}

/* Router 0 has the link to group 1, which arrives at router 4. Router 7 is one hop further. */
static void
test_runs (void)
{
  icn_test_expect (
      0, "run topology=dragonfly routing=ugal packets=0-15",
      "packets.0.path=[0,4,7] packets.0.comparison.minimal_hops=2 packets.0.comparison.minimal_queue=0 packets.0.comparison.goes_long=false");
  icn_test_expect (0, "run example=greenred", "status=\"finished\" packets_delivered=3");
  icn_test_expect (1, "run example=greenred recovery=false", "status=\"deadlocked\"");
  icn_test_expect (0, "check example=greenred", "verdict=\"recovers\"");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/compare/table", test_table);
  g_test_add_func ("/compare/peers", test_peers);
  g_test_add_func ("/compare/same-latencies", test_same_latencies);
  g_test_add_func ("/compare/misfits", test_misfits);
  g_test_add_func ("/compare/runs", test_runs);
  return g_test_run ();
}
