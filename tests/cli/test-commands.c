/* The fields and exit statuses that scripts rely on, with the textbooks' values. */
#include <string.h>

#include "icn-test-cli.h"

static void
test_info (void)
{
  icn_test_expect (
      0, "info topology=mesh size=4x4",
      "terminals=16 routers=16 links=24 max_degree=4 connected=true diameter=6 "
      "mean_distance=2.667 bisection.links=4 bisection.exact=true dependency_cycle=false");
  icn_test_expect (0, "info topology=hypercube dimensions=6", "diameter=6 bisection.links=32");
  icn_test_expect (0, "info topology=fat-tree arity=4 levels=2", "terminals=16 routers=8 links=16");
  icn_test_expect (0, "info size=8x8 traffic=transpose", "ideal_throughput=0.142857");
  icn_test_expect (0, "info routing=minimal-adaptive",
                   "ideal_throughput=null dependency_cycle=true");
  icn_test_expect (0, "info topology=torus vcs=1", "vcs=1 dependency_cycle=true");
  icn_test_expect (0, "info size=1x2x1", "terminals=2 links=1 diameter=1 bisection.links=1");
  icn_test_expect (0, "info size=512x512", "terminals=262144 diameter=1022 dependency_cycle=null");

  icn_test_write ("apart.edges", "a b\nc d\n");
  icn_test_expect (0, "info apart.edges", "connected=false diameter=null mean_distance=null");
  /* Half of the uniform packets have a route, and none of the complemented ones. */
  icn_test_expect (0, "info apart.edges", "ideal_throughput=0.500 lost_share=0.500");
  icn_test_expect (0, "info apart.edges traffic=bit-complement", "ideal_throughput=null");

  g_auto (IcnReply) table = icn_test_call (NULL, "info apart.edges traffic=bit-complement");
  icn_test_check_text (table.output, "*No packet of this pattern has a route*");
}

static void
test_route (void)
{
  icn_test_expect (0, "route topology=hypercube from=0110 to=1101",
                   "path_count=1 paths=[[6,7,5,13]]");
  icn_test_expect (0,
                   "route topology=hypercube from=6 to=13 dimension-order=high-first labels=binary",
                   "paths=[[6,14,12,13]] labels.0.1=\"1110\"");
  icn_test_expect (0, "route topology=fat-tree arity=4 levels=2 from=0 to=15", "path_count=4");
  icn_test_expect (0, "route from=0,0 to=3,0 packet-flits=7", "from=0 to=3 latencies=[9]");

  icn_test_write ("apart.edges", "a b\nc d\n");
  icn_test_expect (0, "route apart.edges from=a to=d", "path_count=0 paths=[]");

  /* 14 choose 7 */
  g_autoptr (JsonNode) many =
      icn_test_ask (0, "route size=8x8 routing=minimal-adaptive from=0 to=63");
  icn_test_check_fields (many, "path_count=3432");
  g_assert_cmpuint (json_array_get_length (json_node_get_array (icn_test_find (many, "paths"))), ==,
                    100);
}

static void
test_run_scripted (void)
{
  icn_test_expect (0, "run packets=0-3/7",
                   "status=\"finished\" packets_created=1 packets_delivered=1 packets_unroutable=0 "
                   "mean_latency=9 mean_hops=3 flit_hops=28 deadlock=null packets.0.source=0 "
                   "packets.0.destination=3 packets.0.latency=9 packets.0.path=[0,1,2,3]");
  icn_test_expect (0, "run packets=0-3/7 switching=store-and-forward", "mean_latency=21");
  icn_test_expect (0, "run packets=0-3/7 router=pipelined", "mean_latency=28"); /* 5H + P + 6 */
  icn_test_expect (0, "run packets=0-3,0-3", "packets.1.queueing=4 packets.1.latency=10");
  icn_test_expect (0, "run traffic=none",
                   "cycles=0 packets_created=0 mean_latency=null accepted=null");

  icn_test_write ("apart.edges", "a b\nc d\n");
  icn_test_expect (
      0, "run apart.edges packets=a-d,a-b",
      "packets_unroutable=1 packets_delivered=1 packets.0.latency=null packets.1.latency=4");
}

static void
test_run_random (void)
{
  const char *words = "run size=8x8 load=0.2 seed=7";
  g_autoptr (JsonNode) first = icn_test_ask (0, words);
  g_autoptr (JsonNode) again = icn_test_ask (0, words);
  g_autoptr (JsonNode) other = icn_test_ask (0, "run size=8x8 load=0.2 seed=8");

  /* With the source among the destinations, the mean is 2(k² − 1)/3k hops. */
  icn_test_check_fields (first, "status=\"finished\" seed=7 accepted=0.20 packets_undelivered=0");
  g_assert_cmpfloat_with_epsilon (json_node_get_double (icn_test_find (first, "mean_hops")), 5.25,
                                  0.1);
  g_assert_true (json_node_equal (first, again));
  g_assert_false (
      json_node_equal (icn_test_find (first, "flit_hops"), icn_test_find (other, "flit_hops")));
  icn_test_expect (0, "run warmup=10 cycles=90 drain=false", "cycles=100");
}

static void
test_nothing_to_average (void)
{
  const char *const cases[][2] = {
    { "run load=0", "*Mean latency  * —  *No packet has been sent\n*" },
    { "run packets=0-5 warmup=10",
      "*from cycle 10 on*No packet was created in the measured cycles*" },
    { "run apart.edges packets=a-d", "*No packet has had a route*Packets with no route  * 1\n*" },
  };

  icn_test_write ("apart.edges", "a b\nc d\n");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (IcnReply) table = icn_test_call (NULL, cases[i][0]);

      icn_test_check_text (table.output, cases[i][1]);
      icn_test_expect (0, cases[i][0], "status=\"finished\" mean_latency=null");
    }
}

static void
test_saturation (void)
{
  const char *words = "run topology=torus size=10x10 load=1 warmup=200 cycles=600";
  g_auto (IcnReply) table = icn_test_call (NULL, words);

  icn_test_expect (0, words, "status=\"saturated\" deadlock=null ideal_throughput=0.800");
  icn_test_check_text (table.output,
                       "*Saturated*packets, without * still on the way*limits the load to 0.8.*");
}

static void
test_deadlock (void)
{
  icn_test_write ("worms.icn", "[scenario]\nformat=1\n[network]\nsize=3x3\n[routing]\n"
                               "routing=minimal-adaptive\n[router]\nvcs=1\nbuffer=3\n[traffic]\n"
                               "packet-flits=6\npackets=0-1-4, 1-4-3, 4-3-0, 3-0-1\n");
  /* Each worm's three flits fill the buffer of its first hop in three cycles. */
  icn_test_expect (1, "run worms.icn",
                   "status=\"deadlocked\" packets_delivered=0 mean_latency=null deadlock.cycle=3 "
                   "deadlock.packets=[0,1,2,3] deadlock.waits.0.waits_for=1");
  icn_test_expect (0, "run worms.icn vcs=2", "status=\"finished\" packets_delivered=4");

  g_auto (IcnReply) table = icn_test_call (NULL, "run worms.icn");
  g_assert_cmpint (table.status, ==, 1);
  icn_test_check_text (table.output, "*Deadlocked*Holds 0 → 1  Waits for 1 → 4, held by B*");
}

static JsonNode *
find_entry (JsonNode *list, const char *field, const char *value)
{
  JsonArray *entries = json_node_get_array (list);

  for (guint i = 0; i < json_array_get_length (entries); i++)
    if (g_str_equal (
            json_object_get_string_member (json_array_get_object_element (entries, i), field),
            value))
      return json_array_get_element (entries, i);
  g_error ("There is no entry with %s=%s", field, value);
}

static void
test_list_keys (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, "list keys");
  g_auto (IcnReply) table = icn_test_call (NULL, "list keys");
  JsonNode *keys = icn_test_find (answer, "keys");
  JsonNode *levels = icn_test_find (find_entry (keys, "key", "levels"), "topologies");

  icn_test_check_fields (find_entry (keys, "key", "vcs"),
                         "group=\"router\" min=1 max=64 default=null");
  icn_test_check_fields (find_entry (levels, "topology", "tree"), "min=2");
  icn_test_check_fields (find_entry (levels, "topology", "fat-tree"), "min=1");
  icn_test_check_text (
      table.output,
      "* tree: The number of levels of nodes*fat-tree: The number of levels of switches*");
}

/* Whatever is listed can be asked for by its id. */
static void
test_list_variants (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, "list");
  JsonArray *topologies = json_node_get_array (icn_test_find (answer, "topologies"));

  icn_test_check_fields (find_entry (icn_test_find (answer, "routings"), "id", "dor"),
                         "keys.0.key=\"dimension-order\"");
  icn_test_check_fields (find_entry (icn_test_find (answer, "patterns"), "id", "hotspot"),
                         "keys.0.key=\"hotspots\"");
  icn_test_write ("path.edges", "0 1\n1 2\n");
  g_assert_cmpuint (json_array_get_length (topologies), >=, 15);
  for (guint i = 0; i < json_array_get_length (topologies); i++)
    {
      const char *id =
          json_object_get_string_member (json_array_get_object_element (topologies, i), "id");
      g_autofree char *words = g_strconcat ("info file=path.edges links=a-b topology=", id, NULL);
      g_autofree char *fields =
          g_strdup_printf ("topology=\"%s\" connected=true dependency_cycle=false", id);

      icn_test_expect (0, words, fields);
    }
}

static void
test_examples (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, "list examples");
  JsonArray *examples = json_node_get_array (icn_test_find (answer, "examples"));

  g_assert_cmpuint (json_array_get_length (examples), >=, 10);
  for (guint i = 0; i < json_array_get_length (examples); i++)
    {
      const char *id =
          json_object_get_string_member (json_array_get_object_element (examples, i), "id");
      g_autofree char *words = g_strconcat ("run warmup=0 cycles=100 example=", id, NULL);
      g_auto (IcnReply) reply = icn_test_call (NULL, words);

      g_assert_cmpstr (reply.messages, ==, "");
      g_assert_cmpint (reply.status, ==, strstr (reply.output, "Deadlocked") != NULL);
      icn_test_check_text (reply.output, "*Status*Seed*Packets created*");
    }
}

static void
test_help (void)
{
  g_auto (IcnReply) bare = icn_test_call (NULL, "");
  g_auto (IcnReply) general = icn_test_call (NULL, "--help");
  g_auto (IcnReply) before = icn_test_call (NULL, "help figure");
  g_auto (IcnReply) after = icn_test_call (NULL, "figure --help");
  g_auto (IcnReply) version = icn_test_call (NULL, "--version");
  g_auto (IcnReply) json = icn_test_call (NULL, "--json info");

  g_assert_cmpint (bare.status, ==, 2);
  g_assert_cmpint (general.status, ==, 0);
  icn_test_check_text (general.output, "Usage: *list*info*route*run*figure*");
  icn_test_check_text (after.output, "*--output*view*network, timeline, dependencies*router*");
  g_assert_cmpstr (before.output, ==, after.output);
  g_assert_cmpstr (version.output, ==, "icn " ICN_VERSION "\n");
  icn_test_check_text (json.output, "{*}\n");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/commands/info", test_info);
  g_test_add_func ("/commands/route", test_route);
  g_test_add_func ("/commands/run/scripted", test_run_scripted);
  g_test_add_func ("/commands/run/random", test_run_random);
  g_test_add_func ("/commands/run/nothing-to-average", test_nothing_to_average);
  g_test_add_func ("/commands/run/saturation", test_saturation);
  g_test_add_func ("/commands/run/deadlock", test_deadlock);
  g_test_add_func ("/commands/list/keys", test_list_keys);
  g_test_add_func ("/commands/list/variants", test_list_variants);
  g_test_add_func ("/commands/examples", test_examples);
  g_test_add_func ("/commands/help", test_help);
  return g_test_run ();
}
