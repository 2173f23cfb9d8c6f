/* Tables of measures: icn sweep with measures=, and the columns and families of icn compare. */
#include "icn-test-cli.h"

static guint
count (JsonNode *answer, const char *path)
{
  return json_array_get_length (json_node_get_array (icn_test_find (answer, path)));
}

static double
get (JsonNode *answer, const char *path)
{
  return json_node_get_double (icn_test_find (answer, path));
}

/* A k × k torus has the diameter k and the bisection 2k. A hypercube of N = 2ⁿ nodes has n and N/2.
 */
static void
test_against_size (void)
{
  icn_test_expect (
      0, "sweep topology=torus --vary size=4x4,8x8 measures=diameter,bisection",
      "rows.0.keys.size=\"4x4\" rows.0.measures.diameter=4 rows.0.measures.bisection=8 rows.1.keys.size=\"8x8\" rows.1.measures.diameter=8 rows.1.measures.bisection=16");
  icn_test_expect (
      0,
      "sweep --vary topology=torus,hypercube --vary size=8x8,16x16 'measures=Bisection; DIAMETER'",
      "rows.1.measures.bisection=32 rows.2.keys.dimensions=\"6\" rows.2.measures.bisection=32 rows.3.keys.topology=\"hypercube\" rows.3.measures.bisection=128 rows.3.measures.diameter=8");
  icn_test_expect (
      0, "sweep size=8x8 --vary topology=ring,omega,mesh measures=terminals,diameter",
      "rows.0.measures.diameter=32 rows.1.measures.terminals=64 rows.2.measures.diameter=14");
}

/* Each family has its own key, so no row is repeated for the key of the other. */
static void
test_own_keys (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (
      0,
      "sweep --vary topology=mesh,hypercube --vary size=3x3,5x5 --vary dimensions=2,3,4 measures=terminals");

  g_assert_cmpuint (count (answer, "rows"), ==, 5);
  icn_test_check_fields (answer, "rows.1.measures.terminals=25 rows.4.measures.terminals=16");
  g_assert_false (json_object_has_member (
      json_node_get_object (icn_test_find (answer, "rows.4.keys")), "size"));
}

/* From corner to corner of a k × k mesh there are (2k − 2 choose k − 1) shortest paths. */
static void
test_other_kinds (void)
{
  icn_test_expect (
      0, "sweep routing=minimal-adaptive --vary size=3x3,4x4 measures=path-count,hops",
      "rows.0.measures.path-count=6 rows.1.measures.path-count=20 rows.1.measures.hops=6");
  icn_test_expect (
      0, "sweep topology=ring nodes=6 one-way=true --vary vcs=1,2 measures=verdict,connected",
      "rows.0.measures.verdict=\"deadlocks\" rows.1.measures.verdict=\"free\" rows.1.measures.connected=true");
  icn_test_expect (0, "sweep size=3x3 measures=links", "rows.0.measures.links=12");
}

/* A switch's delay counts once for each router on the path. The mean path of a 4 × 4 mesh has 8/3
 * links, and so 11/3 routers. Both delays are whole numbers of cycles. */
static void
test_placement (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (
      0,
      "sweep size=4x4 --vary placement=line,grid --vary switch-delay=100,40 measures=zero-load-ns");

  for (guint i = 0; i < 4; i += 2)
    {
      g_autofree char *slow = g_strdup_printf ("rows.%u.measures.zero-load-ns", i);
      g_autofree char *fast = g_strdup_printf ("rows.%u.measures.zero-load-ns", i + 1);

      g_assert_cmpfloat_with_epsilon (get (answer, slow) - get (answer, fast), 60 * 11.0 / 3, 1e-6);
    }
}

/* The commands must not work out one measure in two ways, after a fault least of all. */
static void
test_commands_agree (void)
{
  static const char *const pairs[][3] = {
    { "info", "ideal_throughput", "ideal-throughput" },
    { "info", "mean_distance", "mean-distance" },
    { "run", "mean_latency", "mean-latency" },
    { "run", "accepted", "accepted" },
    { "run", "highest_link_load", "highest-link-load" },
    { "place", "cost", "cost" },
  };
  const char *scenario = "size=4x4 routing=up-down failed-links=5-6@50 warmup=100 cycles=400";

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autofree char *command = g_strdup_printf ("%s %s", pairs[i][0], scenario);
      g_autofree char *sweep = g_strdup_printf ("sweep %s measures=%s", scenario, pairs[i][2]);
      g_autofree char *path = g_strconcat ("rows.0.measures.", pairs[i][2], NULL);
      g_autoptr (JsonNode) direct = icn_test_ask (0, command);
      g_autoptr (JsonNode) table = icn_test_ask (0, sweep);

      g_assert_cmpfloat (get (direct, pairs[i][1]), >, 0);
      g_assert_cmpfloat (get (direct, pairs[i][1]), ==, get (table, path));
    }
}

static void
test_notes (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (
      0,
      "sweep topology=ring nodes=8 one-way=true warmup=200 cycles=1000 load=0.9 --vary vcs=1,2 measures=mean-latency");

  icn_test_check_fields (answer, "rows.0.measures.mean-latency=null");
  icn_test_check_text (json_node_get_string (icn_test_find (answer, "rows.0.notes.mean-latency")),
                       "*deadlock*");
  icn_test_check_text (json_node_get_string (icn_test_find (answer, "rows.1.notes.mean-latency")),
                       "*saturated*");
  icn_test_expect (0, "sweep topology=slim-fly --vary q=7 measures=bisection",
                   "rows.0.upper_bounds=[\"bisection\"]");
}

/* A latency means little without its load. */
static void
test_conditions (void)
{
  g_auto (IcnReply) fixed =
      icn_test_call (NULL, "sweep load=0.2 cycles=100 --vary vcs=1,2 measures=mean-latency");
  g_auto (IcnReply) varied =
      icn_test_call (NULL, "sweep cycles=100 --vary load=0.1,0.2 measures=mean-latency");

  icn_test_check_text (fixed.output, "*at a load of 0.2.*");
  g_assert_null (g_strrstr (varied.output, "at a load of"));
}

static void
test_files (void)
{
  g_auto (IcnReply) reply = icn_test_call (
      NULL,
      "sweep --vary topology=torus,hypercube --vary size=4x4,8x8 measures=terminals,bisection --csv t.csv -o t.svg");
  g_autofree char *csv = icn_test_read ("t.csv");
  g_autofree char *svg = icn_test_read ("t.svg");

  g_assert_cmpint (reply.status, ==, 0);
  g_assert_cmpstr (csv, ==,
                   "topology,size,network,terminals,bisection,notes\n"
                   "\"torus\",\"4x4\",,16,8,\n\"torus\",\"8x8\",,64,16,\n"
                   "\"hypercube\",\"4x4\",\"dimensions=4\",16,8,\n"
                   "\"hypercube\",\"8x8\",\"dimensions=6\",64,32,\n");
  icn_test_check_text (svg, "*>Bisection<*>Terminals<*>Torus<*>Hypercube<*");
  icn_test_expect (0, "sweep t.svg", "rows.3.measures.bisection=32");
  icn_test_expect (0, "figure t.svg -o again.svg", "file=\"again.svg\"");

  g_autofree char *again = icn_test_read ("again.svg");
  g_assert_cmpstr (again, ==, svg);
}

static void
test_refusals (void)
{
  icn_test_expect_refusal ("sweep --vary vcs=1,2 measures=diametre", "measures: *“diameter”*");
  icn_test_expect_refusal ("sweep measures=head-router", "measures: *cannot be a column*");
  icn_test_expect_refusal ("sweep measures=,", "measures: *at least one*");
  icn_test_expect_refusal ("sweep --vary size=4x4,1x0 measures=links", "With size=1x0: *");
  icn_test_expect_refusal ("sweep --vary dimensions=2,3 measures=links",
                           "vary: *“dimensions” has no meaning*");
  icn_test_expect_refusal ("sweep measures=links --shard 1/2", "*cannot be used with measures=*");
  icn_test_expect_refusal ("sweep measures=verdict -o v.svg", "*nothing to plot*");
  icn_test_expect_refusal ("figure view=measures measures=nonsense -o v.svg", "measures: *");
}

/* Every family but the binary tree and some of those of large machines has a
 * member with exactly 64 terminals. */
static void
test_every_family (void)
{
  static const char *const inexact[] = { "tree", "dragonfly", "slim-fly", "nin", NULL };
  g_autoptr (JsonNode) topologies = icn_test_ask (0, "list topologies");
  g_autoptr (JsonNode) answer =
      icn_test_ask (0, "compare size=8x8 with=all measures=terminals --csv c.csv -o c.pdf");

  /* A drawing and a file are left out, and the scenario's own network comes first. */
  g_assert_cmpuint (count (answer, "rows"), ==, count (topologies, "topologies") - 2 + 1);
  for (guint i = 0; i < count (answer, "rows"); i++)
    {
      g_autofree char *family = g_strdup_printf ("rows.%u.keys.topology", i);
      g_autofree char *terminals = g_strdup_printf ("rows.%u.measures.terminals", i);
      const char *id = json_node_get_string (icn_test_find (answer, family));

      g_test_message ("%s", id);
      g_assert_cmpfloat_with_epsilon (get (answer, terminals), 64,
                                      g_strv_contains (inexact, id) ? 17 : 0.5);
    }

  g_autofree char *csv = icn_test_read ("c.csv");
  icn_test_check_text (csv, "topology,network,terminals,notes\n*\n\"ring\",\"nodes=64\",64,\n*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/measures/against-size", test_against_size);
  g_test_add_func ("/measures/own-keys", test_own_keys);
  g_test_add_func ("/measures/other-kinds", test_other_kinds);
  g_test_add_func ("/measures/placement", test_placement);
  g_test_add_func ("/measures/commands-agree", test_commands_agree);
  g_test_add_func ("/measures/notes", test_notes);
  g_test_add_func ("/measures/conditions", test_conditions);
  g_test_add_func ("/measures/files", test_files);
  g_test_add_func ("/measures/refusals", test_refusals);
  g_test_add_func ("/measures/every-family", test_every_family);
  return g_test_run ();
}
