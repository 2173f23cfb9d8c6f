/* icn check, and what the other commands say of faults and stores. */

#include <string.h>

#include "icn-test-cli.h"

static void
test_verdicts (void)
{
  icn_test_expect (
      0, "check size=4x4",
      "verdict=\"free\" channels=48 dependencies=68 cycle=null unreachable_pairs=0 witness=null proof.method=\"acyclic\"");
  icn_test_expect (0, "check routing=duato",
                   "verdict=\"free\" proof.method=\"escape-channels\" proof.order.0.vcs=[0]");
  icn_test_expect (1, "check routing=minimal-adaptive",
                   "verdict=\"deadlocks\" dependencies=104 proof=null witness.prepared=false");
  icn_test_expect (
      1, "check failed-links=2-3",
      "verdict=\"free\" unreachable_pairs=24 pairs=240 unreachable.0.source=0 unreachable.0.destination=3");
  icn_test_expect (1, "check size=256x256",
                   "verdict=\"unproven\" channels=null unreachable_pairs=null");
  icn_test_expect (1, "check topology=ring nodes=8 vcs=1 ways-out=true",
                   "ways_out.2.keys=\"switching=hybrid\"");
}

static void
test_witness_files (void)
{
  icn_test_expect (1, "check topology=ring nodes=3 one-way=true vcs=1 load=0.3 --witness ring.icn",
                   "cycle.2.vcs=[0]");
  icn_test_expect (1, "run ring.icn", "status=\"deadlocked\" deadlock.packets=[0,1,2]");
  icn_test_expect (0, "run ring.icn vcs=2", "status=\"finished\" packets_delivered=3");

  g_autoptr (JsonNode) prepared =
      icn_test_ask (1, "check routing=duato vc-reuse=tail --witness tail.icn");

  icn_test_check_text (json_node_get_string (icn_test_find (prepared, "reason")),
                       "*from a prepared state*");
  icn_test_expect (1, "run tail.icn", "status=\"deadlocked\"");

  g_autofree char *unwritten = icn_test_locate ("none.icn");

  icn_test_expect (0, "check --witness none.icn", "witness=null");
  g_assert_false (g_file_test (unwritten, G_FILE_TEST_EXISTS));
}

/* As an editor on Windows saves it, and from another folder than the witness. */
static void
test_script_files (void)
{
  icn_test_write (
      "any.lua",
      "\xef\xbb\xbf"
      "function route(here, dest)\r\n  local hops = {}\r\n"
      "  if dest.x ~= here.x then hops[1] = dest.x > here.x and 'E' or 'W' end\r\n"
      "  if dest.y ~= here.y then table.insert(hops, dest.y > here.y and 'N' or 'S') end\r\n  return hops\r\nend\r\n");
  icn_test_write ("bad.lua", "function route(here)\n  return hear.id\nend\n");
  icn_test_expect (1, "check any.lua --witness w.icn", "verdict=\"deadlocks\" dependencies=104");
  icn_test_expect (1, "run w.icn", "status=\"deadlocked\"");
  icn_test_expect (0, "check script=any.lua switching=hybrid",
                   "verdict=\"free\" absorbing_turns=\"SW,NW\"");
  icn_test_expect_refusal ("check routing=script script=bad.lua",
                           "script: bad.lua:2: attempt to index*hear*");
  icn_test_expect_refusal ("check script=absent.lua", "script: *absent.lua*");
}

static void
expect_headline (int status, const char *words, const char *pattern)
{
  g_autoptr (JsonNode) answer = icn_test_ask (status, words);
  const char *headline = json_node_get_string (icn_test_find (answer, "headline"));
  g_auto (IcnReply) reply = icn_test_call (NULL, words);

  icn_test_check_text (headline, pattern);
  g_assert_nonnull (strstr (reply.output, headline));
}

static void
test_whose_routing (void)
{
#define SQUARE "'" ICN_TEST_NETWORK_DIR "/square/"
  expect_headline (0, "check", "Deadlock-free");
  expect_headline (0, "check " SQUARE "fabric.txt'",
                   "Deadlock-free (*not the fabric’s own tables)");
  icn_test_expect (0, "check " SQUARE "fabric.txt'",
                   "routing_origin=\"substitute\" lids_per_host=null");
  icn_test_write ("topology.conf", "SwitchName=a Nodes=x,y\n");
  expect_headline (0, "check topology.conf", "Deadlock-free (*not the fabric’s own tables)");
  icn_test_expect (0, "convert " SQUARE "fabric.txt' -o untabled.icn", "");
  expect_headline (0, "check untabled.icn", "Deadlock-free (*not the fabric’s own tables)");
  icn_test_expect (0, "figure topology.conf node-labels=false -o tree.svg", "");
  expect_headline (0, "check tree.svg", "Deadlock-free (*not the fabric’s own tables)");
  expect_headline (0, "check " SQUARE "tree.dump'",
                   "Deadlock-free (for the fabric’s tables*lanes are unknown)");
  expect_headline (1, "check " SQUARE "onward.txt'",
                   "*deadlocks (for the fabric’s tables on 1 virtual lane*unknown)");

  g_auto (IcnReply) conversion = icn_test_call (NULL, "convert " SQUARE "onward.txt' -o whole.icn");

  g_assert_cmpint (conversion.status, ==, 0);
  icn_test_expect (1, "check whole.icn", "routing_origin=\"fabric-tables\" lids_per_host=1");
}

/* Each of these routings is proven free, and each run deadlocks. */
static void
test_pinned_packets (void)
{
  static const char *const scenarios[] = {
    "size=3x3 routing=duato 'packets=0-1:1-4:1/9, 1-4:1-3:1/9, 4-3:1-0:1/9, 3-0:1-1:1/9'",
    "size=3x3 routing=minimal-adaptive switching=hybrid buffer=2 "
    "'packets=0-1*-2/2, 1-2-5*-8/4, 5-8-7*-6/4, 7-6-3*-0/4, 3-0*-1/2'",
  };

  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autofree char *check = g_strconcat ("check ", scenarios[i], NULL);
      g_autofree char *run = g_strconcat ("run ", scenarios[i], NULL);

      expect_headline (0, check, "Deadlock-free (pinned packets are outside the proof)");
      icn_test_expect (0, check, "pinned_packets_outside_proof=true");
      icn_test_expect (1, run, "status=\"deadlocked\"");
    }
  /* A graph with no cycle covers every path that the routing allows. */
  expect_headline (0, "check routing=west-first packets=0-1-5", "Deadlock-free");
  expect_headline (0, "check routing=minimal-adaptive switching=hybrid 'packets=0-4-5*-6/8'",
                   "Deadlock-free");
  expect_headline (0, "check routing=duato packets=0-5", "Deadlock-free");
}

/* On a line of three, every pair has a route that arrives. */
static void
test_stranded_packets (void)
{
  icn_test_write ("dead-end.lua", "function route(h, d, came)\n"
                                  "  if h.id == 1 and not came then return {'E', 'W'} end\n"
                                  "  if h.id ~= 1 and came then return nil end\n"
                                  "  return d.x > h.x and 'E' or 'W'\nend\n");
  icn_test_write ("loop.lua", "function route(h) return h.neighbors end\n");
  icn_test_write ("early.lua", "function route(h, d)\n"
                               "  if #network.nodes[0].neighbors == 2 then return nil end\n"
                               "  return h.id == 2 and d.id or 2\nend\n");
  icn_test_expect (1, "check dead-end.lua topology=line nodes=3",
                   "verdict=\"free\" unreachable_pairs=0 dead_end_pairs=2 strands_packets=true");
  icn_test_expect (1, "check loop.lua topology=line nodes=3 flow-control=drop",
                   "verdict=\"free\" unreachable_pairs=0 strands_packets=true");
  expect_headline (1, "check early.lua topology=ring nodes=3 failed-links=0-1@9000",
                   "No deadlock, but packets are lost");

  g_autoptr (JsonNode) answer =
      icn_test_ask (1, "check dead-end.lua topology=line nodes=3 ways-out=true");

  icn_test_check_text (json_node_get_string (icn_test_find (answer, "ways_out.0.keys")),
                       "routing=*");
}

/* Both routings take a packet for 5 from 8 to 9, and know nothing else. */
static void
test_hole_that_is_met (void)
{
  static const char *const routings[] = { "table=hole.csv", "script=hole.lua" };

  icn_test_write ("hole.csv", "router,destination,next\n8,5,9\n");
  icn_test_write ("hole.lua",
                  "function route(h, d) if h.id == 8 and d.id == 5 then return 9 end end\n");
  for (guint i = 0; i < G_N_ELEMENTS (routings); i++)
    {
      g_autofree char *run_words = g_strconcat ("run packets=8-5,2-3 ", routings[i], NULL);
      g_autofree char *check_words = g_strconcat ("check packets=8-5 ", routings[i], NULL);
      g_auto (IcnReply) run = icn_test_call (NULL, run_words);
      g_auto (IcnReply) check = icn_test_call (NULL, check_words);

      icn_test_check_text (run.messages, "*Router “9” has no * for destination “5”*");
      icn_test_check_text (run.output, "*dead end at router 9*dead end at router 2*");
      icn_test_check_text (
          check.output,
          "*A packet from 8 to 5 can take the route 8 → 9, and then cannot continue*");
    }
}

static void
test_runs (void)
{
  icn_test_expect (0, "run switching=circuit packets=0-3/7",
                   "packets.0.latency=15 packets.0.flits=7");
  icn_test_expect (0, "run example=hybrid",
                   "status=\"finished\" absorptions=1 store_peak_flits=4 packets.1.stores=[4]");
  icn_test_expect (
      0, "run packets=0-3,0-3@9 failed-links=2-3@3",
      "packets_created=2 packets_lost=1 packets_unroutable=1 packets.0.status=\"lost\"");
  icn_test_expect (0, "info failed-links=2-3", "links=23 connected=true link_connectivity=1");
  icn_test_expect (0, "route from=0 to=5 routing=bbfam", "path_count=2 bnr_channels=24");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "check failed-links=2-7", "failed-links: “2-7”: No link joins*" },
    { "check failed-links=2", "failed-links: *two routers*" },
    { "check failed-routers=16", "failed-routers: *no router “16”*" },
    { "check routing=turns forbidden-turns=NS", "forbidden-turns: “ns” is not a turn*" },
    { "check routing=west-first topology=torus", "routing: *needs a mesh of two dimensions*" },
    { "check flow-control=bubble", "flow-control: Bubbles need a ring*" },
    { "check topology=ring flow-control=bubble switching=cut-through buffer=7",
      "buffer: *8 flits in all*" },
    { "check flow-control=on-off buffer=1", "buffer: *2 flits in all*" },
    { "check switching=hybrid absorbing-turns=0-1-9", "absorbing-turns: *No links lead through*" },
    { "run packets=0-1*-2,0-1*-2-3", "packets: Packet number 2: *buffer that is taken*" },
    { "run packets=0-1:1-2", "packets: *on that VC or cable*" },
    { "check --witness w.txt", "A witness is a scenario*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    icn_test_expect_refusal (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/check/verdicts", test_verdicts);
  g_test_add_func ("/check/witness-files", test_witness_files);
  g_test_add_func ("/check/script-files", test_script_files);
  g_test_add_func ("/check/whose-routing", test_whose_routing);
  g_test_add_func ("/check/pinned-packets", test_pinned_packets);
  g_test_add_func ("/check/stranded-packets", test_stranded_packets);
  g_test_add_func ("/check/hole-that-is-met", test_hole_that_is_met);
  g_test_add_func ("/check/runs", test_runs);
  g_test_add_func ("/check/refusals", test_refusals);
  return g_test_run ();
}
