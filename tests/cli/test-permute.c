/* icn permute, and its figures. */

#include "icn-test-cli.h"

static void
test_answers (void)
{
  g_auto (IcnReply) by_hand =
      icn_test_call (NULL, "permute topology=omega nodes=4 stage-control=11");

  icn_test_check_text (by_hand.output, "*\n  0*\n  1*\n  2*\n  3*");
  icn_test_expect_refusal ("permute permutation=-1,0", "*a minus sign*");
  icn_test_expect (0, "permute permutation=3,0,1,2",
                   "blocked=false passes=1 conflicts=[] mapping=[3,0,1,2]");
  icn_test_expect (
      0, "permute example=omega-blocks",
      "blocked=true passes=2 passes_proven=true conflict_count=3 conflicts.0.switch=0 conflicts.0.sources=[0,4]");
  icn_test_expect (
      0, "permute nodes=16 'permutation=11->5, 7->9'",
      "blocked=false connections.0.lines=[6,13,10,5] connections.0.tag=[0,1,0,1] mapping.0=null");
  icn_test_expect (0, "permute topology=indirect-cube nodes=16 stage-control=1100", "mapping.9=5");
  icn_test_expect (0, "permute topology=hypercube dimensions=4 permutation=shuffle^2",
                   "mapping.13=7 blocked=null");
  icn_test_expect (0, "permute example=clos --steps",
                   "clos.class=\"rearrangeable\" clos.rearrangements=1 blocked=false");
  icn_test_expect (0, "permute topology=omega failed-routers=0 permutation=identity",
                   "blocked=true unroutable=2 connections.0.pass=null");
}

static void
test_refusals (void)
{
  icn_test_expect_refusal ("permute permutation=3,0,3,2",
                           "permutation: *3 is repeated*1 is missing*");
  icn_test_expect_refusal ("permute topology=omega", "Give a permutation*");
  icn_test_expect_refusal ("figure example=omega-blocks step=3 -o pass.svg", "step: *2*");
}

static void
test_figure (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, "figure example=omega-blocks step=2 -o pass.svg");
  g_autofree char *svg = icn_test_read ("pass.svg");

  icn_test_check_text (svg, "*Stage 2*Pass 2 of 2*");
}

/* The textbook's counts: 2 to the number of switches, and every one for a crossbar. */
static void
test_passable (void)
{
  icn_test_expect (0, "permute topology=omega nodes=4 permutation=1,0,2,3",
                   "passable_permutations=16");
  icn_test_expect (0, "permute topology=omega nodes=8 permutation=shuffle",
                   "passable_permutations=4096");
  icn_test_expect (0, "permute topology=crossbar nodes=8 permutation=shuffle",
                   "passable_permutations=40320");
  icn_test_expect (0, "permute topology=omega nodes=8 permutation=shuffle failed-routers=S5",
                   "passable_permutations=null");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/permute/answers", test_answers);
  g_test_add_func ("/permute/refusals", test_refusals);
  g_test_add_func ("/permute/figure", test_figure);
  g_test_add_func ("/permute/passable", test_passable);
  return g_test_run ();
}
