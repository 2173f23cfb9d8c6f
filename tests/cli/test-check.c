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
  g_test_add_func ("/check/runs", test_runs);
  g_test_add_func ("/check/refusals", test_refusals);
  return g_test_run ();
}
