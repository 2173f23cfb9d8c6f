/* The structure of each family's networks. */
#include <string.h>

#include "test-metrics-common.h"

static gboolean
are_linked (const IcnNetwork *network, guint32 from, guint32 to)
{
  for (guint port = 0; port < network->routers[from].n_outputs; port++)
    if (network->channels[icn_network_get_output (network, from, port)].to == to)
      return TRUE;
  return FALSE;
}

/* Counts the ways of exactly @n_hops links. */
static guint
count_ways (const IcnNetwork *network, guint32 from, guint32 to, guint n_hops)
{
  const gsize n_routers = network->n_routers;
  g_autofree guint *ways = g_new0 (guint, (n_hops + 1) * n_routers); /* by hops, then router */

  ways[from] = 1;
  for (gsize hop = 0; hop < n_hops; hop++)
    for (guint32 c = 0; c < network->n_channels; c++)
      {
        const IcnChannel *channel = &network->channels[c];

        if (channel->from != ICN_NONE && channel->to != ICN_NONE)
          ways[(hop + 1) * n_routers + channel->to] += ways[hop * n_routers + channel->from];
      }
  return ways[n_hops * n_routers + to];
}

static void
check_ports (const IcnNetwork *network)
{
  for (guint32 r = 0; r < network->n_routers; r++)
    {
      const IcnRouter *router = &network->routers[r];

      for (guint port = 0; port < router->n_inputs; port++)
        g_assert_cmpuint (network->channels[router->first_input + port].to, ==, r);
      for (guint port = 0; port < router->n_outputs; port++)
        g_assert_cmpuint (network->channels[icn_network_get_output (network, r, port)].from, ==, r);
    }
}

static void
test_counts (void)
{
  const struct
  {
    const char *spec;
    guint n_terminals, n_routers, n_links;
    gboolean direct, one_way;
  } rows[] = {
    { "line nodes=5", 5, 5, 4, TRUE, FALSE },
    { "ring nodes=5", 5, 5, 5, TRUE, FALSE },
    { "ring nodes=2", 2, 2, 1, TRUE, FALSE },
    { "ring nodes=2 one-way=true", 2, 2, 2, TRUE, TRUE },
    { "chordal-ring nodes=12 chords=3,9", 12, 12, 24, TRUE, FALSE },
    { "chordal-ring nodes=12 chords=6", 12, 12, 18, TRUE, FALSE },
    { "complete nodes=6", 6, 6, 15, TRUE, FALSE },
    { "star nodes=7", 7, 7, 6, TRUE, FALSE },
    { "tree arity=3 levels=3", 13, 13, 12, TRUE, FALSE },
    { "mesh size=3x4x5", 60, 60, 40 + 45 + 48, TRUE, FALSE },
    { "torus size=3x1x2", 6, 6, 9, TRUE, FALSE },
    { "hypercube dimensions=5", 32, 32, 80, TRUE, FALSE },
    { "fat-tree arity=4 levels=2", 16, 8, 16, FALSE, FALSE },
    { "bus nodes=6", 6, 1, 0, FALSE, FALSE },
    { "crossbar nodes=5", 5, 1, 0, FALSE, FALSE },
    { "omega nodes=16", 16, 32, 48, FALSE, TRUE },
    { "baseline nodes=16", 16, 32, 48, FALSE, TRUE },
    { "indirect-cube nodes=16", 16, 32, 48, FALSE, TRUE },
    { "benes nodes=16", 16, 56, 96, FALSE, TRUE },
    { "clos middle-switches=5 concentration=3 edge-switches=4", 12, 13, 40, FALSE, TRUE },
    { "butterfly arity=3 stages=3", 27, 27, 54, FALSE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (IcnNetwork) network = build_spec (rows[i].spec);

      g_assert_cmpuint (network->n_terminals, ==, rows[i].n_terminals);
      g_assert_cmpuint (network->n_routers, ==, rows[i].n_routers);
      g_assert_cmpuint (network->n_links, ==, rows[i].n_links);
      g_assert_cmpint (network->direct, ==, rows[i].direct);
      g_assert_cmpint (network->has_one_way_links, ==, rows[i].one_way);
      check_ports (network);
    }
}

/* Two bits of Gray code go round a ring of 4. */
static void
test_torus_is_hypercube (void)
{
  g_autoptr (IcnNetwork) torus = build_spec ("torus size=4x4");
  g_autoptr (IcnNetwork) cube = build_spec ("hypercube dimensions=4");
  const guint gray[] = { 0, 1, 3, 2 };

  for (guint32 a = 0; a < 16; a++)
    for (guint32 b = 0; b < 16; b++)
      {
        g_assert_cmpint (are_linked (cube, a, b), ==, __builtin_popcount (a ^ b) == 1);
        g_assert_cmpint (
            are_linked (torus, a, b), ==,
            are_linked (cube, 4 * gray[a / 4] + gray[a % 4], 4 * gray[b / 4] + gray[b % 4]));
      }
}

static void
test_illiac (void)
{
  g_autoptr (IcnNetwork) network = build_spec ("chordal-ring nodes=16 chords=4");
  const guint32 expected[] = { 0, 1, 2, 2, 1, 2, 3, 3, 2, 3, 3, 2, 1, 2, 2, 1 };
  guint32 hops[16], queue[16];

  icn_network_measure_hops_to (network, NULL, 0, hops, queue);
  g_assert_cmpmem (hops, sizeof hops, expected, sizeof expected);
}

static void
test_fat_tree_paths (void)
{
  g_autoptr (IcnNetwork) network = build_spec ("fat-tree arity=4 levels=2");

  for (guint32 a = 0; a < 16; a++)
    for (guint32 b = 0; b < 16; b++)
      {
        const guint32 from = network->terminals[a].entry_router;
        const guint32 to = network->terminals[b].exit_router;

        g_assert_cmpint (from == to, ==, a / 4 == b / 4);
        g_assert_cmpuint (count_ways (network, from, to, 2), ==, 4);
      }
}

/* Leaves each stage by the next digit of @to, and notes the output lines in @lines. */
static void
follow_tag (const IcnNetwork *network, guint32 from, guint32 to, guint32 *lines)
{
  const guint k = network->arity;
  const IcnChannel *channel = &network->channels[network->terminals[from].injection];

  for (guint weight = network->n_terminals / k; weight > 0; weight /= k)
    {
      *lines++ = channel->to % (network->n_terminals / k) * k + to / weight % k;
      channel = &network->channels[icn_network_get_output (network, channel->to, to / weight % k)];
    }
  g_assert_cmpuint (channel->terminal, ==, to);
}

static void
test_one_path (void)
{
  const char *const specs[] = { "omega nodes=2",
                                "omega nodes=4",
                                "omega nodes=32",
                                "baseline nodes=16",
                                "butterfly arity=2 stages=4",
                                "butterfly arity=3 stages=3",
                                "butterfly arity=4 stages=2",
                                "crossbar nodes=5" };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++)
    {
      g_autoptr (IcnNetwork) network = build_spec (specs[i]);
      guint32 lines[ICN_MAX_DIMENSIONS];

      for (guint32 a = 0; a < network->n_terminals; a++)
        for (guint32 b = 0; b < network->n_terminals; b++)
          {
            g_assert_cmpuint (count_ways (network, network->terminals[a].entry_router,
                                          network->terminals[b].exit_router, network->n_levels - 1),
                              ==, 1);
            follow_tag (network, a, b, lines);
          }
    }
}

static void
test_many_paths (void)
{
  const struct
  {
    const char *spec;
    guint n_paths;
  } rows[] = {
    { "indirect-cube nodes=16", 1 },
    { "benes nodes=2", 1 },
    { "benes nodes=16", 8 },
    { "clos middle-switches=5", 5 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (IcnNetwork) network = build_spec (rows[i].spec);

      for (guint32 a = 0; a < network->n_terminals; a++)
        for (guint32 b = 0; b < network->n_terminals; b++)
          g_assert_cmpuint (count_ways (network, network->terminals[a].entry_router,
                                        network->terminals[b].exit_router, network->n_levels - 1),
                            ==, rows[i].n_paths);
    }
}

static void
test_omega_lines (void)
{
  g_autoptr (IcnNetwork) network = build_spec ("omega nodes=16");
  const guint32 expected[2][4] = { { 6, 13, 10, 5 }, { 15, 14, 12, 9 } };
  guint32 lines[2][4];

  follow_tag (network, 11, 5, lines[0]);
  follow_tag (network, 7, 9, lines[1]);
  g_assert_cmpmem (lines, sizeof lines, expected, sizeof expected);
}

/* From the last root, or the only one, the way down leads to every terminal. */
static void
test_ways_down (void)
{
  const char *const specs[] = { "star nodes=5", "tree arity=3 levels=4",
                                "fat-tree arity=3 levels=3" };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++)
    {
      g_autoptr (IcnNetwork) network = build_spec (specs[i]);

      if (network->direct)
        g_assert_cmpuint (network->find_way_down (network, 0, 0), ==, ICN_NONE);
      for (guint32 t = 0; t < network->n_terminals; t++)
        for (guint32 r = network->direct ? 0 : network->n_routers - 1;
             r != network->terminals[t].exit_router;)
          {
            const guint32 channel = network->find_way_down (network, r, t);

            g_assert_cmpuint (channel, !=, ICN_NONE);
            g_assert_cmpuint (network->routers[network->channels[channel].to].level + 1, ==,
                              network->routers[r].level);
            r = network->channels[channel].to;
          }
    }
}

static void
test_refusals (void)
{
  /* Each with a part of its message. */
  const char *const rows[][2] = {
    { "line nodes=262145", "262144" },
    { "mesh size=513x512", "262144" },
    { "torus size=262144x262144x262144x262144", "262144" },
    { "hypercube dimensions=19", "18" },
    { "tree arity=262144 levels=18", "262144" },
    { "fat-tree arity=1024 levels=18", "262144" },
    { "fat-tree arity=2 levels=18", "1048576" },
    { "butterfly arity=3 stages=12", "262144" },
    { "complete nodes=1025", "1024" },
    { "chordal-ring nodes=262144 chords=2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17", "4194304" },
    { "chordal-ring nodes=8 chords=9", "chords" },
    { "omega nodes=12", "nodes" },
    { "clos edge-switches=1024 concentration=1024", "262144" },
    { "mesh size=1x1", "size" },
    { "ring nodes=1", "nodes" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (IcnValues) values = parse_spec (rows[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (icn_topology_build (values, &error));
      g_assert_true (error != NULL && error->domain == ICN_ERROR);
      if (strstr (error->message, rows[i][1]) == NULL)
        g_error ("%s: %s", rows[i][0], error->message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/topologies/counts", test_counts);
  g_test_add_func ("/topologies/torus-is-hypercube", test_torus_is_hypercube);
  g_test_add_func ("/topologies/illiac", test_illiac);
  g_test_add_func ("/topologies/fat-tree-paths", test_fat_tree_paths);
  g_test_add_func ("/topologies/one-path", test_one_path);
  g_test_add_func ("/topologies/many-paths", test_many_paths);
  g_test_add_func ("/topologies/omega-lines", test_omega_lines);
  g_test_add_func ("/topologies/ways-down", test_ways_down);
  g_test_add_func ("/topologies/refusals", test_refusals);
  return g_test_run ();
}
