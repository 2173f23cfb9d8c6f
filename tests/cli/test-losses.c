/* A network that loses packets is never reported as better than one that delivers them. */
#include "icn-test-cli.h"

#define THREE_FAULTS "size=4x4 cycles=1000 failed-links=1-2,5-6,9-10"
#define CUT_IN_TWO THREE_FAULTS ",13-14"

static void
expect_text (const char *words, const char *pattern)
{
  g_auto (IcnReply) reply = icn_test_call (NULL, words);

  g_assert_cmpint (reply.status, ==, 0);
  icn_test_check_text (reply.output, pattern);
}

/* Under dimension order, a packet crosses between the halves in its source's row. So with three
 * rows cut, 3/4 of the sources lose half of their packets, and with four rows cut all do. No
 * channel is then asked for more than a flit per cycle at a load of 1. */
static void
test_bounds (void)
{
  icn_test_expect (0, "info size=4x4", "ideal_throughput=1 lost_share=0");
  icn_test_expect (0, "info " THREE_FAULTS, "ideal_throughput=0.625 lost_share=0.375");
  icn_test_expect (0, "info " CUT_IN_TWO, "ideal_throughput=0.500 lost_share=0.500");
  expect_text ("info " CUT_IN_TWO,
               "* Ideal throughput * 0.500 *\n50% of the packets are lost or have no route*");

  /* Of 16 pairs, 4 are from a terminal to itself and 4 are within a half. */
  icn_test_expect (0, "info topology=drawn links=a-b,c-d",
                   "ideal_throughput=0.500 lost_share=0.500");
}

/* Packets that are absorbed on their way have not arrived. Half of them must cross the cut. */
static void
test_absorbing (void)
{
  icn_test_expect (0, "info " CUT_IN_TWO " switching=hybrid absorbing-turns=EN,ES,WN,WS",
                   "lost_share=0.500");
}

/* In each of the first three steps, one of two packets has no route. */
static void
test_lessons (void)
{
  icn_test_write ("cut.lesson",
                  "[step]\ntopology=line\nnodes=2\nfailed-links=0-1\npackets=0-0,0-1\n"
                  "question=How does it end?\nask=status\n"
                  "[step]\nquestion=Can it deadlock?\nask=verdict\n"
                  "[step]\ntopology=ring\nnodes=4\nfailed-links=0-1\npackets=0-1,2-3\n"
                  "question=Which is faster?\nask=mean-latency\namong=routing=dor,up-down\n"
                  "[step]\ntopology=ring\nquestion=Can it deadlock?\nask=verdict\n");
  expect_text ("lesson cut.lesson", "*50% of the packets are lost*whole verdict*packets are lost*"
                                    "Dimension order — 50% of the packets are lost*");
  icn_test_expect (0, "lesson cut.lesson", "steps.3.caveat=null");

  /* Dimension order delivers only the packet of one hop. Up-down also delivers the one of three. */
  icn_test_expect (0, "lesson cut.lesson",
                   "steps.2.choices.0.right=false steps.2.choices.1.right=true");

  g_auto (IcnReply) programs = icn_test_call (NULL, "lesson collectives");
  g_assert_null (strstr (programs.output, "are lost"));
}

static void
test_sweeps (void)
{
  icn_test_expect (0, "sweep " THREE_FAULTS, "curves.0.saturation=null curves.0.lost_share=0.4");
  icn_test_expect (
      0, "sweep " CUT_IN_TWO,
      "curves.0.saturation=null curves.0.lost_share=0.5 curves.0.ideal_throughput=0.500 "
      "curves.0.bottleneck=[]");
  expect_text (
      "sweep " CUT_IN_TWO " --plot cut.svg",
      "*\nNo load is carried in full: 50% of the packets are lost*\n  Saturation load  * —\n*");

  g_autofree char *figure = icn_test_read ("cut.svg");
  icn_test_check_text (figure, "*(50% of packets lost)*");

  /* A script that delivers nothing but to neighbours. */
  icn_test_write ("near.lua", "function route(here, dest)\n"
                              "  for _, n in ipairs(here.neighbors) do\n"
                              "    if n == dest.id then return {n} end\n"
                              "  end\n"
                              "end\n");
  icn_test_expect (0, "sweep near.lua cycles=1000", "curves.0.saturation=null");
}

/* One link is left between halves of 8 terminals, each of which sends half of its flits across. */
static void
test_faults_during_a_run (void)
{
#define LATE_FAULTS "size=4x4 routing=up-down load=1 failed-links=5-6@100,9-10@100,1-2@100"
  icn_test_expect (0, "info " LATE_FAULTS, "ideal_throughput=0.2500");
  icn_test_expect (0, "run " LATE_FAULTS, "ideal_throughput=0.2500");
  icn_test_expect (0, "sweep " LATE_FAULTS " --vary load=0.1", "curves.0.ideal_throughput=0.2500");
  expect_text ("run " LATE_FAULTS, "*After the last fault, the busiest channel limits*");
}

static void
test_runs (void)
{
  expect_text ("run " CUT_IN_TWO " cycles=20000",
               "* Status * Finished\n* Mean latency * Packets with no route  *"
               "\n50% of the packets are lost or have no route, and are not counted.\n*");

  /* Each of 36 sources makes a packet in each of 100 cycles, behind a long queue. */
  expect_text ("run size=6x6 load=1 packet-flits=1 warmup=3000 cycles=100 drain=false",
               "* Mean latency * No measured packet has arrived yet. "
               "Other packets that have arrived: ?????\n* Packets still on the way  * 3600\n*");
}

/* Of the 12 pairs of different terminals, 4 are within a half. */
static void
test_placement (void)
{
  icn_test_expect (0, "place topology=drawn links=a-b,c-d", "lost_share=0.667");
  expect_text ("place topology=drawn links=a-b,c-d", "*It leaves out 67% of the packets*");
  expect_text ("compare topology=drawn links=a-b,c-d with=mesh",
               "* 13.0 [2] *\n[2] 67% of the packets are lost or have no route*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/losses/bounds", test_bounds);
  g_test_add_func ("/losses/absorbing", test_absorbing);
  g_test_add_func ("/losses/lessons", test_lessons);
  g_test_add_func ("/losses/sweeps", test_sweeps);
  g_test_add_func ("/losses/faults-during-a-run", test_faults_during_a_run);
  g_test_add_func ("/losses/runs", test_runs);
  g_test_add_func ("/losses/placement", test_placement);
  return g_test_run ();
}
