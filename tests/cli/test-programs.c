/* icn run and icn figure on workloads. */

#include "icn-test-cli.h"

/* Each round is one hop and four flits, after the overheads of 3 and 2 cycles. */
static void
test_fields (void)
{
  icn_test_expect (
      0,
      "run topology=hypercube dimensions=3 workload=all-reduce send-overhead=3 receive-overhead=2",
      "status=\"finished\" algorithm=\"recursive-doubling\" ranks=8 messages=24 bytes=1536 rounds=3 completion_cycles=30 formula_cycles=30 round_end_cycles=[8,18,28] message_cycles.software=5 message_cycles.host_bus=0 message_cycles.network=5");
  /* Two rounds of one hop and one flit, however few its bytes. */
  icn_test_expect (
      0, "run topology=complete nodes=9 workload=broadcast rank-map=2-0,8 message-bytes=1",
      "ranks=4 formula_cycles=4");
  icn_test_expect_refusal ("run workload=broadcast rank-map=0-3,2", "rank-map: *twice*");
  icn_test_expect (0, "run workload=barrier ranks=1", "messages=0 rounds=0 completion_cycles=0");
  icn_test_expect (1, "run topology=line nodes=4 failed-links=2-3 workload=broadcast",
                   "completion_cycles=null ranks_finished=3 deadlock=null");
  icn_test_expect (1, "run topology=ring nodes=8 one-way=true vcs=1 buffer=2 workload=all-to-all",
                   "status=\"deadlocked\" completion_cycles=null");
  icn_test_expect_refusal ("run workload=brodcast", "workload: *broadcast*");
}

/* The root makes three sends, of which α has one. The last message then takes a hop and a flit. */
static void
test_formula_words (void)
{
  g_auto (IcnReply) reply = icn_test_call (
      NULL,
      "run topology=complete nodes=4 workload=scatter algorithm=linear send-overhead=100 message-bytes=8");

  icn_test_check_text (
      reply.output,
      "*Predicted by the formula*302 *1 step × 101 + 8 bytes × 0.0625 + 2 more sends × 100*");
}

static void
test_figures (void)
{
  icn_test_expect (0, "figure example=all-reduce view=timeline -o ranks.svg", "cycle=76");
  icn_test_expect (0, "figure example=broadcast at=7 -o round.svg", "cycle=7");

  g_autofree char *ranks = icn_test_read ("ranks.svg");
  g_autofree char *round = icn_test_read ("round.svg");

  icn_test_check_text (ranks, "*Rank 7*waiting*ended in cycle*");
  icn_test_check_text (round, "*Round 2 of 4.*");
}

/* Four messages of one flit over one hop, a reconfiguration and three steps. */
static void
test_offload (void)
{
  icn_test_expect (
      0, "run workload=offload clients=1 operands=10T1,111",
      "requests.0.result=\"10T10\" operation_cycles.total=168 operation_cycles.host=16 optical_nodes.0.requests=1");
  icn_test_expect (0, "run workload=offload clients=1 operands='1t0 111' operation=min",
                   "requests.0.result=\"1T0\"");
  icn_test_expect_refusal ("run workload=offload optical-nodes=11",
                           "optical-nodes: 11 *limit of 10*");
  icn_test_expect_refusal ("run workload=offload digits=1024", "digits: *");
  icn_test_expect_refusal ("run size=2x2 workload=offload clients=4",
                           "clients: *need 5 terminals*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/programs/fields", test_fields);
  g_test_add_func ("/programs/formula-words", test_formula_words);
  g_test_add_func ("/programs/figures", test_figures);
  g_test_add_func ("/programs/offload", test_offload);
  return g_test_run ();
}
