/* icn inspect. The expected values are worked out by hand for the ideal router, in which a flit
 * crosses one link in each cycle, from the cycle in which its packet is made. */

#include <string.h>

#include "icn-test-cli.h"

/* A's 8 flits cross the link from 1 to 2 in cycles 0 to 7. B's head reaches router 1 in cycle 1,
 * and can follow only in cycle 8. */
#define CONTEST "inspect topology=line nodes=3 vcs=1 buffer=8 vc-reuse=tail packets=1-2/8,0-2/4 "

static void
test_waiting (void)
{
  g_auto (IcnReply) reply = icn_test_call (NULL, CONTEST "at=3");

  icn_test_check_text (reply.output,
                       "*Cycle 3.*Waiting in this cycle*[B] Waits for 1 → 2, held by A.*");
  g_assert_null (strstr (reply.output, "Click"));
  icn_test_expect (0, CONTEST, "cycle=0 waiting=[] deadlock=null saturated=false");
  icn_test_expect (
      0, CONTEST "at=1",
      "waiting.0.packet=1 waiting.0.flit=0 waiting.0.kind=\"vc-held\" waiting.0.waits_for=0");
  icn_test_expect (0, CONTEST "at=7", "waiting.0.packet=1 packets.1.status=\"travelling\"");
  icn_test_expect (0, CONTEST "at=8", "waiting=[]");
}

/* Alone, B would take 2 hops and 3 more cycles for its other flits. It loses cycles 1 to 7. */
static void
test_packet (void)
{
  icn_test_expect (
      0, CONTEST "at=3 packet=B",
      "packet.source=0 packet.destination=2 packet.path=[0,1] packet.age=3 packet.event.kind=\"vc-held\" packet.event.waits_for=0");
  icn_test_expect (0, CONTEST "at=8 packet=B",
                   "packet.event.kind=\"switch\" packet.event.waits_for=null");
  icn_test_expect (
      0, CONTEST "at=100 packet=B",
      "packet.status=\"delivered\" packet.path=[0,1,2] packet.queueing=0 packet.hop_cycles=2 packet.serialisation=3 packet.contention=7 packet.latency=12");
  icn_test_expect (0, CONTEST "at=3 packet=C", "packet=null");
}

/* By cycle 5, all 4 flits of B are in router 1, and 5 flits of A have left it. */
static void
test_parts (void)
{
  icn_test_expect (0, CONTEST "at=5 link=1-2",
                   "channel.flits=5 channel.load=1 channel.vcs.0.held_by=0");
  icn_test_expect (
      0, CONTEST "at=5 link=0-1",
      "channel.flits=4 channel.load=0.8 channel.vcs.0.from=0 channel.vcs.0.flits=4 channel.vcs.0.front=1");
  icn_test_expect (0, CONTEST "at=5 link=2-1", "channel.flits=0 channel.vcs.0.held_by=null");
  icn_test_expect (0, CONTEST "at=5 node=1",
                   "waiting.0.packet=1 terminal.flits_sent=5 terminal.flits_waiting=3");
  icn_test_expect (0, CONTEST "at=5 node=0", "waiting=[] terminal.flits_sent=4");
  icn_test_expect (0, CONTEST "link=0-1 failed-links=0-1@50", "fault_cycle=50");

  /* The middle router has an input from each neighbour, and one from its terminal. */
  g_autoptr (JsonNode) answer = icn_test_ask (0, CONTEST "at=5 node=1");

  g_assert_cmpuint (
      json_array_get_length (json_node_get_array (icn_test_find (answer, "router.inputs"))), ==, 3);
}

/* Each of the four packets holds one side of a square, and needs the next side. */
static void
test_deadlock (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, "inspect example=four-worms at=20");

  icn_test_check_fields (answer, "deadlock.packets=[0,1,2,3] deadlock.packets_behind=0");
  for (int i = 0; i < 4; i++)
    {
      g_autofree char *fields =
          g_strdup_printf ("waiting.%d.packet=%d waiting.%d.waits_for=%d", i, i, i, (i + 1) % 4);

      icn_test_check_fields (answer, fields);
    }
}

/* A ring of four has two shortest paths between opposite nodes, until one of them is cut. */
static void
test_paths (void)
{
#define SQUARE                                                                                     \
  "inspect size=2x2 routing=minimal-adaptive load=0.01 failed-links=0-1@10 from=0 to=3 "
  icn_test_expect (0, SQUARE "at=9 packet-flits=4", "path_count=2 latencies=[5,5]");
  icn_test_expect (0, SQUARE "at=10", "path_count=1 paths=[[0,2,3]]");
  icn_test_expect (0, "inspect permutation=3,0,1,2 from=0 to=3", "to=3 path_count=1");
}

static void
test_refusals (void)
{
  icn_test_expect_refusal (CONTEST "node=7", "node: *");
  icn_test_expect_refusal (CONTEST "link=0-2", "link: “0-2” is no*link*");
  icn_test_expect_refusal (CONTEST "packet=7", "packet: *letter*");
  icn_test_expect_refusal (CONTEST "from=0", "to: *needed*");
  icn_test_expect_refusal (CONTEST "at=-1", "at: *");
  icn_test_expect_refusal (CONTEST "node=1 packet=B", "packet: Only one thing*node*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/inspect/waiting", test_waiting);
  g_test_add_func ("/inspect/packet", test_packet);
  g_test_add_func ("/inspect/parts", test_parts);
  g_test_add_func ("/inspect/deadlock", test_deadlock);
  g_test_add_func ("/inspect/paths", test_paths);
  g_test_add_func ("/inspect/refusals", test_refusals);
  return g_test_run ();
}
