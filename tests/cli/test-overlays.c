/* Distances from a node and embeddings, in reports and figures. */
#include "icn-test-cli.h"

static void
test_fields (void)
{
  icn_test_expect (0, "info topology=illiac distances-from=0",
                   "distances.farthest=3 distances.counts=[1,4,7,4] distances.hops.9=3");
  icn_test_expect (0, "info topology=line nodes=3 failed-links=1-2 distances-from=1",
                   "distances.hops=[1,0,null]");
  icn_test_expect (0, "info topology=hypercube dimensions=3 embed=ring",
                   "embedding.dilation=1 embedding.congestion=1 embedding.nodes=[0,1,3,2,6,7,5,4]");
  icn_test_expect (
      0, "permute topology=line nodes=8 embed=ring embed-order=folded distances-from=2",
      "embedding.dilation=2 embedding.total_length=14 distances.farthest=5 blocked=null");
}

static void
test_figure (void)
{
  icn_test_expect (0, "figure topology=line nodes=8 embed=ring distances-from=2 -o both.svg",
                   "cycle=0");

  g_autofree char *figure = icn_test_read ("both.svg");

  icn_test_check_text (figure,
                       "*Hops from node 2:*Ring of 8 (Gray code): dilation 7, congestion 2.*");
}

static void
test_refusals (void)
{
  icn_test_expect_refusal ("info topology=illiac nodes=20",
                           "nodes: 20 is not a square. Try 16 or 25.*");
  icn_test_expect_refusal ("info topology=chordal-ring-3 nodes=15", "nodes: 15 is not even.*");
  icn_test_expect_refusal ("info topology=chordal-ring-3 chord=4", "chord: 4 is not odd.*");
  icn_test_expect_refusal ("info topology=chordal-ring-3 chord=15", "chord: *The longest is 13.*");
  icn_test_expect_refusal ("info topology=omega embed=ring", "embed: This needs a direct network*");
  icn_test_expect_refusal ("info distances-from=16", "distances-from: There is no terminal*");
  icn_test_expect_refusal ("info embed=mesh embed-size=5x5",
                           "embed-size: That is 25 nodes*only 16.*");
  icn_test_expect_refusal ("info embed=ring embed-size=2x2", "embed-size: *one number.*");
  icn_test_expect_refusal ("info topology=line failed-links=1-2 embed=ring",
                           "embed: *from 1 to 2*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/overlays/fields", test_fields);
  g_test_add_func ("/overlays/figure", test_figure);
  g_test_add_func ("/overlays/refusals", test_refusals);
  return g_test_run ();
}
