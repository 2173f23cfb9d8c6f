/* Distances and embeddings, worked as a student would. */
#include "icn-test-user.h"

static void
test_distances_and_folding (void)
{
  user_open ("topology=illiac packets=0-1");
  user_click_node (0);
  user_click ("Colour by distance from here");
  user_press ("Escape");
  user_see ("6, 7, 9, 10");
  g_assert_cmpstr (user_get_value ("distances-from"), ==, "0");
  user_press ("ctrl+z");
  USER_AWAIT (user_get_value ("distances-from") == NULL);

  user_open ("topology=line nodes=8 packets=0-1");
  user_click ("Metrics");
  user_click ("Embed a ring");
  user_see ("0, 1, 2, 3, 4, 5, 6, 7");
  user_click ("Folded");
  user_see ("0, 2, 4, 6, 7, 5, 3, 1");
  g_assert_cmpuint (user_get_setup ()->embedding->dilation, ==, 2);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/overlays/distances-and-folding", test_distances_and_folding);
  return user_run_tests ();
}
