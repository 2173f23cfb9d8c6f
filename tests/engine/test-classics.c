/* The Illiac mesh, barrel shifter, shuffle networks, CCC and degree-3 chordal ring: their links,
 * the exercises that are set on them, and their routings. */
#include "engine/analysis/icn-paths.h"
#include "engine/verdict/icn-verdict.h"
#include "icn-test-setup.h"

/* Returns the nodes that are @hops from the one that @keys names. */
static char *
list_level (const char *keys, guint hops)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 node = 0; node < setup->network->n_routers; node++)
    if (setup->distances->hops[node] == hops)
      g_array_append_val (nodes, node);
  return icn_test_join (nodes);
}

static void
test_levels (void)
{
  static const struct
  {
    const char *keys;
    guint hops;
    const char *nodes;
  } rows[] = {
    { "topology=illiac nodes=16 distances-from=0", 1, "1 4 12 15" },
    { "topology=illiac nodes=16 distances-from=0", 2, "2 3 5 8 11 13 14" },
    { "topology=illiac nodes=16 distances-from=0", 3, "6 7 9 10" },
    { "topology=barrel-shifter nodes=32 distances-from=0", 1, "1 2 4 8 16 24 28 30 31" },
    { "topology=shuffle-exchange nodes=16 distances-from=1101", 1, "11 12" },
    { "topology=shuffle-exchange nodes=16 one-way=false distances-from=1101", 1, "11 12 14" },
    { "topology=de-bruijn nodes=16 distances-from=1101", 1, "10 11" },
    { "topology=de-bruijn nodes=16 one-way=false distances-from=1101", 1, "6 10 11 14" },
    { "topology=ccc distances-from=(1,5)", 1, "15 17 22" },
    { "topology=chordal-ring-3 chord=5 distances-from=13", 1, "2 12 14" },
    { "topology=ring nodes=5 one-way=true distances-from=3", 4, "2" },
    { "topology=line nodes=4 failed-links=1-2 distances-from=0", ICN_NONE, "2 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *nodes = list_level (rows[i].keys, rows[i].hops);

      g_assert_cmpstr (nodes, ==, rows[i].nodes);
    }
}

/* Each family's formula, and the search of its bare graph, give the textbook's figure. */
static void
test_figures (void)
{
  static const struct
  {
    const char *keys;
    double degree, diameter;
  } rows[] = {
    { "topology=illiac nodes=64", 4, 7 },           { "topology=barrel-shifter nodes=32", 9, 3 },
    { "topology=shuffle-exchange nodes=32", 3, 9 }, { "topology=de-bruijn nodes=32", 4, 5 },
    { "topology=chordal-ring-3 nodes=16", 3, 5 },   { "topology=ccc dimensions=3", 3, 6 },
    { "topology=ccc dimensions=5", 3, 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("%s distances-from=0", rows[i].keys);
      g_autoptr (IcnMetrics) metrics = icn_setup_measure (setup, NULL);

      g_assert_cmpfloat (metrics->metrics[ICN_METRIC_DEGREE].value, ==, rows[i].degree);
      g_assert_cmpfloat (metrics->metrics[ICN_METRIC_DIAMETER].value, ==, rows[i].diameter);
      g_assert_cmpfloat (icn_hop_map_get_farthest (setup->distances), ==, rows[i].diameter);
    }
}

static void
test_five_to_seven (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=shuffle-exchange nodes=32");
  g_autoptr (IcnPaths) paths = icn_paths_new (setup->routing, 5, 7);
  g_autoptr (GArray) routers = icn_paths_list_routers (paths, setup->network, 0);

  g_assert_cmpuint (routers->len - 1, ==, 6);
}

/* With @n_vcs of 0, it may need any number. */
static void
check_routing (const char *family, guint size, guint n_vcs)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("topology=%s=%u", family, size);
  g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_PROOF, NULL);
  const guint n = setup->network->n_routers;
  g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) n);

  g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_FREE);
  if (n_vcs > 0)
    g_assert_cmpuint (setup->routing->n_vcs, ==, n_vcs);
  for (guint32 to = 0; to < n; to++)
    {
      icn_network_measure_hops_to (setup->network, NULL, to, hops, hops + n);
      for (guint32 from = 0; from < n; from++)
        {
          g_autoptr (IcnPaths) paths = icn_paths_new (setup->routing, from, to);

          g_assert_cmpuint (((GArray *) paths->paths->pdata[0])->len - 2, ==, hops[from]);
        }
    }
}

static void
test_routings_are_shortest_and_free (void)
{
  for (guint n = 2; n <= 6; n++)
    {
      check_routing ("illiac nodes", (n + 2) * (n + 2), 2);
      check_routing ("barrel-shifter nodes", 1 << n, 1);
      check_routing ("shuffle-exchange nodes", 1 << n, 2 * n - 1);
      check_routing ("de-bruijn nodes", 1 << n, n);
    }
  check_routing ("illiac nodes", 9, 0);
  check_routing ("shuffle-exchange one-way=false nodes", 16, 7);
  check_routing ("de-bruijn one-way=false nodes", 16, 4);
  check_routing ("ccc dimensions", 3, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classics/levels", test_levels);
  g_test_add_func ("/classics/figures", test_figures);
  g_test_add_func ("/classics/five-to-seven", test_five_to_seven);
  g_test_add_func ("/classics/routings-are-shortest-and-free", test_routings_are_shortest_and_free);
  return g_test_run ();
}
