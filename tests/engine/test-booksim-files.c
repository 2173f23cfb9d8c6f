/* What BookSim's configurations and anynet files become. */
#include <glib/gstdio.h>

#include "engine/scenario/files/icn-scenario.h"
#include "icn-test-setup.h"

#define MESH "topology = mesh; k = 4; routing_function = dor;\n"
#define BURSTS MESH "injection_process = on_off;\n"
#define TILES "k = 2; c = 4; x = 2; y = 2; xr = 2; yr = 2;\n"

typedef struct
{
  const char *name; /* of the case, and of its file */
  const char *text;
  const char *keys;  /* that the scenario has, with "key=" for none; NULL if it is refused */
  const char *words; /* a pattern for the error, or the warnings and refusals; NULL for none */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "defaults.cfg", "routing_function = dim_order;", "topology=torus size=8x8 link-latency=2 vc-policy=halves router=pipelined vcs=16 buffer=8 vc-reuse=tail traffic=uniform load=0.1 packet-flits=1 warmup=3000 cycles=7000 seed=0", NULL },
  { "no-extension", "// A mesh\n" MESH "n = 3; k = 2; // the last one wins\n", "topology=mesh size=2x2x2 routing=dor", NULL },
  { "windows.CFG", "\xef\xbb\xbfMy lab\r\n\r\nTopology =\xc2\xa0Mesh;\r\nk\r\n= 3;\r\nrouting_function=dor ;", "topology=mesh size=3x3", NULL },
  { "dialect.icnt", "[config]\ntopology = mesh\nk = 3\nrouting_function = dor\n", "size=3x3", NULL },
  { "packets.cfg", MESH "packet_size = 20; injection_rate = 0.005;", "load=0.1 packet-flits=20", NULL },
  { "flits.cfg", MESH "packet_size = 20; injection_rate = 5e-3; injection_rate_uses_flits = 1;", "load=0.005", NULL },
  { "mix.cfg", MESH "packet_size = {{1, 9}}; packet_size_rate = {{3,1}};", "packet-mix=1:3,9:1 load=0.3", NULL },
  { "classes.cfg", MESH "classes = 2; packet_size = {1,4}; injection_rate = {0.1,0.05};", "packet-flits=1 load=0.1", "BookSim’s “classes = 2” is not modelled*" },
  { "bursts.cfg", MESH "injection_process = on_off; burst_alpha = 0.02; burst_beta = 0.1;", "injection=bursty burst-cycles=10 pause-cycles=50", NULL },
  /* A source is in a burst for a share α/(α + β) of the time, and there makes r1 packets a cycle. A
   * chance that BookSim derives acts as 1 if it is above 1, and as 0 if it is below 0. */
  { "capped-rate.cfg", BURSTS "burst_alpha = 0.125; burst_beta = 0.5; injection_rate = 0.4;", "load=0.2 burst-cycles=2 pause-cycles=8", NULL },
  { "capped-flits.cfg", BURSTS "burst_alpha = 0.125; burst_beta = 0.5; injection_rate = 0.4; packet_size = 2;", "load=0.4", NULL },
  { "derived-alpha.cfg", BURSTS "burst_alpha = -1; burst_r1 = 0.5;", "load=0.1 burst-cycles=2 pause-cycles=8", NULL },
  { "capped-alpha.cfg", BURSTS "burst_alpha = -1; burst_beta = 0.25; burst_r1 = 0.11;", "load=0.088 burst-cycles=4 pause-cycles=1", NULL },
  { "derived-beta.cfg", MESH "injection_process = on_off({0.125,-1,0.5});", "load=0.1 burst-cycles=2 pause-cycles=8", NULL },
  { "capped-beta.cfg", BURSTS "burst_alpha = 0.25; burst_beta = -1; burst_r1 = 1;", "load=0.2 burst-cycles=1 pause-cycles=4", NULL },
  { "endless-burst.cfg", BURSTS "burst_beta = -1; burst_r1 = 0.05;", "load=0.05 injection=", NULL },
  { "no-burst.cfg", BURSTS "burst_alpha = -1; burst_r1 = 0.05;", NULL, "*never starts*" },
  { "three-chances.cfg", BURSTS "burst_r1 = 0.5;", NULL, "*two of burst_alpha*" },
  { "pipeline.cfg", MESH "routing_delay = 0; credit_delay = 2; speculative = 1; input_speedup = 2; wait_for_tail_credit = 1; sw_allocator = separable_input_first; buf_size = 64;", "route-delay=0 credit-delay=2 speculative=true input-speedup=2 vc-reuse=empty switch-allocator=input-first vc-allocator= buffer=4", NULL },
  { "throughput.cfg", MESH "sim_type = throughput; sample_period = 100; warmup_periods = 2; max_samples = 1;", "warmup=0 cycles=100 drain=false", NULL },
  { "dragonfly.cfg", "topology = dragonflynew; k = 2; n = 1; routing_function = ugal; num_vcs = 3; traffic = bad_dragon;", "group-size=4 global-links=2 concentration=2 link-latency=10 global-latency=100 routing=ugal-booksim traffic=next-group", NULL },
  { "flatfly.cfg", "topology = flatfly; routing_function = ran_min;" TILES, "size=2x2 concentration=4 link-latency=2 latency-by-distance=true", NULL },
  /* BookSim's terminals are 4 to a row, and ours 4 to a router: its 0 1 4 5 are our 0 1 2 3. */
  { "tiles.cfg", "topology = cmesh; routing_function = dor_no_express; traffic = neighbor;" TILES, "traffic=listed destinations=3,6,9,12,7,2,13,8,11,14,1,4,15,10,5,0", NULL },
  { "hotspot.cfg", MESH "traffic = hotspot({{3,5},{2,1}});", "hotspots=3,3,5 hotspot-share=1", NULL },

  { "speedup.cfg", MESH "internal_speedup = 2.0;\noutput_speedup = 1;\nhold_switch_for_packet = 1;", "size=4x4", "BookSim’s “internal_speedup = 2.0” is not modelled." },
  { "undone.cfg", MESH "internal_speedup = 2.0; internal_speedup = 1.0;", "size=4x4", NULL },
  { "allocator.cfg", MESH "vc_allocator = islip(4);", "vc-allocator=", "*“vc_allocator = islip(4)” is not modelled." },
  { "long-stage.cfg", MESH "st_prepare_delay = 1;", "traversal-delay=2", "*“st_prepare_delay = 1” is not modelled*" },
  { "fork.cfg", MESH "num_vc = 2;", "vcs=16", "*ignored: num_vc = 2 (line 2). Did you mean “num_vcs”?" },
  { "odd-even.cfg", MESH "routing_function = oddeven;", "routing=odd-even", NULL },
  { "odd-even-mesh.cfg", MESH "routing_function = Odd_Even_mesh;", "routing=odd-even", NULL },
  { "west-first.cfg", MESH "routing_function = west_first;", "routing=west-first", NULL },
  { "yx.cfg", MESH "routing_function = yx;", "routing=dor dimension-order=high-first", NULL },
  { "xyyx.cfg", MESH "routing_function = xyyx;", "routing=o1turn", NULL },
  { "torus-dor.cfg", "routing_function = dor;", "routing=dor vc-policy=halves", NULL },
  { "unfit-routing.cfg", "topology = fly; routing_function = oddeven;", "routing=dest-tag", "*“routing_function = oddeven” is not modelled*" },
  { "fork-routing.cfg", MESH "routing_function = dyad;", "routing=dor", "*“routing_function = dyad” is not modelled*" },
  { "cut.cfg", MESH "num_vcs = 1", "vcs=1", "Line 2 has no semicolon*" },

  { "qtree.cfg", "topology = qtree;", NULL, "*qtree.cfg:1: topology: “qtree” is not modelled*" },
  { "word.cfg", MESH "num_vcs = many;", NULL, "*:2: num_vcs: *“many”*" },
  { "semicolon.cfg", "k = 4 n = 2;", NULL, "*:1: *semicolon is missing." },
  { "brackets.cfg", MESH "packet_size = {1,2;", NULL, "*:2: *do not match." },
  { "rate.cfg", MESH "injection_rate = 2;", NULL, "*:2: injection_rate: *" },
  { "other.cfg", "colour = red;", NULL, "*not a BookSim configuration*" },
  { "no-network.cfg", "topology = anynet;", NULL, "*needs a network_file." },

  { "two-routers.anynet", "router 0 node 0\nrouter 1 node 0 node 1\n", NULL, "*:2: Node 0 is linked to routers 0 and 1*" },
  { "word.anynet", "router 0 node 0 node 1\nrouter 1 switch 2\n", NULL, "*:2: “switch”*" },
  { "latency.anynet", "router 0 node 0 node 1 router 1 0\n", NULL, "*:1: “0”*latency*" },
  { "one-node.anynet", "router 0 node 0\n", NULL, "*at least two nodes*" },
};
/* clang-format on */

static IcnSetup *
open_text (const char *name, const char *text, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("icn-booksim-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  g_autoptr (IcnValues) scenario = icn_scenario_open (path, error);
  IcnSetup *setup = scenario != NULL ? icn_setup_new (scenario, NULL, error) : NULL;

  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
  return setup;
}

static void
test_case (gconstpointer data)
{
  const Case *sample = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) setup = open_text (sample->name, sample->text, &error);
  g_autoptr (GString) words = g_string_new (error != NULL ? error->message : NULL);
  g_auto (GStrv) pairs = g_strsplit (sample->keys != NULL ? sample->keys : "", " ", -1);

  for (guint i = 0; setup != NULL && icn_values_get_note (setup->values, i) != NULL; i++)
    if (icn_values_get_note (setup->values, i)->warns)
      g_string_append (words, icn_values_get_note (setup->values, i)->text);
  for (guint i = 0; setup != NULL && setup->unmodelled != NULL && i < setup->unmodelled->len; i++)
    g_string_append (words, ((const IcnUnmodelled *) setup->unmodelled->pdata[i])->reason);
  if (!g_pattern_match_simple (sample->words != NULL ? sample->words : "", words->str))
    g_test_fail_printf ("It says “%s”", words->str);
  g_assert_cmpint (setup != NULL, ==, sample->keys != NULL);
  for (guint i = 0; setup != NULL && pairs[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (pairs[i], "=", 2);

      g_assert_cmpstr (icn_values_lookup (setup->values, pair[0]), ==,
                       pair[1][0] != '\0' ? pair[1] : NULL);
    }
}

/* A link that both ends name is one, and a router may head several lines or have no terminal. */
static void
test_anynet (void)
{
  g_autoptr (IcnSetup) setup = open_text (
      "anynet_file",
      "Router 0 node 0 Router 5 7\r\nrouter 5 router 0 router 9\r\nnode 1 router 9\r\nrouter 0 node 2",
      NULL);
  const IcnNetwork *network = setup->network;

  g_assert_cmpuint (network->n_routers, ==, 3);
  g_assert_cmpuint (network->n_terminals, ==, 3);
  g_assert_cmpuint (network->n_links, ==, 2);
  g_assert_cmpuint (network->terminals[1].entry_router, ==, 2);
  g_assert_cmpuint (network->terminals[2].entry_router, ==, 0);
  g_assert_cmpuint (network->channels[network->links[0].forward].latency_cycles, ==, 7);
  g_assert_cmpuint (network->channels[network->links[0].backward].latency_cycles, ==, 1);
}

/* A lone packet of one flit takes 4(H + 1) + ΣL + 3 cycles. */
static void
test_latencies (void)
{
  static const struct
  {
    const char *keys;
    guint hops, link_cycles;
  } journeys[] = {
    /* From router 0 to router 3, three links of 1 + 2 + 1 cycles beat the one of 9. */
    { "file=../../booksim/features/two-speeds.anynet routing=least-latency packets=0-5", 3, 4 },
    { "file=../../booksim/features/two-speeds.anynet routing=least-latency packets=5-0", 3, 5 },
    { "file=../../booksim/features/two-speeds.anynet routing=shortest packets=0-5", 1, 9 },
    { "topology=dragonfly link-latency=10 global-latency=100 packets=0-8", 1, 100 },
    { "topology=dragonfly link-latency=10 global-latency=100 packets=2-10", 3, 120 },
    { "topology=flattened-butterfly link-latency=2 latency-by-distance=true packets=0-7", 2, 8 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (journeys); i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("router=pipelined packet-flits=1 %s", journeys[i].keys);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      g_assert_cmpuint (icn_test_get_latency (run->sim, 0), ==,
                        4 * (journeys[i].hops + 1) + journeys[i].link_cycles + 3);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/booksim-files/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/booksim-files/anynet", test_anynet);
  g_test_add_func ("/booksim-files/latencies", test_latencies);
  return g_test_run ();
}
