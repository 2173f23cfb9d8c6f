/* A cluster's tree is drawn in levels. */
#include "figure/layout/icn-layout.h"
#include "icn-test-files.h"
#include "icn-test-setup.h"

/* The names do not follow the pods: leaves a and c are under switch p, and b and d under q. */
static void
test_levels (void)
{
  g_autofree char *path = icn_test_write (
      "topology.conf",
      "SwitchName=a Nodes=a[1-4]\nSwitchName=b Nodes=b[1-4]\nSwitchName=c Nodes=c[1-4]\nSwitchName=d Nodes=d[1-4]\n"
      "SwitchName=p Switches=a,c\nSwitchName=q Switches=b,d\nSwitchName=top Switches=p,q\n");
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("file=%s", path);
  g_autoptr (IcnLayout) layout = icn_layout_new (setup, NULL, NULL);
  const IcnNode *nodes = layout->nodes;
  static const guint32 from_the_left[] = { 0, 2, 1, 3 };

  for (guint i = 1; i < G_N_ELEMENTS (from_the_left); i++)
    {
      const IcnNode *left = &nodes[from_the_left[i - 1]];
      const IcnNode *right = &nodes[from_the_left[i]];

      g_assert_cmpfloat (left->centre.y, ==, right->centre.y);
      g_assert_cmpfloat (left->centre.x + left->half_size.x, <,
                         right->centre.x - right->half_size.x);
    }
  g_assert_cmpfloat (nodes[4].centre.y, ==, nodes[5].centre.y);
  g_assert_cmpfloat (nodes[4].centre.y, <, nodes[0].centre.y);
  g_assert_cmpfloat (nodes[6].centre.y, <, nodes[4].centre.y);
  for (guint32 t = 0; t < setup->network->n_terminals; t++)
    {
      const IcnNode *leaf = &nodes[t / 4];
      const IcnPoint host = nodes[icn_layout_get_source_node (layout, t)].centre;

      g_assert_cmpfloat (host.y, >, leaf->centre.y);
      g_assert_cmpfloat (fabs (host.x - leaf->centre.x), <, leaf->half_size.x);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/tree", test_levels);
  return g_test_run ();
}
