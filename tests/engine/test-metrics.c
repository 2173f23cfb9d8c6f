/* Textbook figures, and the metrics of networks that belong to no family. */
#include "engine/base/icn-random.h"
#include "test-metrics-brute.h"

typedef enum
{
  DIRECT,
  SWITCHED,
  SEPARATE_ENDS,
} Attachment;

static void
test_textbook (void)
{
  /* Links, degree, diameter, mean distance, bisection and both connectivities; -1 for any. */
  const struct
  {
    const char *spec;
    double expected[ICN_N_METRICS];
  } rows[] = {
    { "line nodes=16", { 15, 2, 15, -1, 1, 1, 1 } },
    { "ring nodes=16", { 16, 2, 8, -1, 2, 2, 2 } },
    { "mesh size=4x4", { 24, 4, 6, 8.0 / 3, 4, 2, 2 } },
    { "torus size=4x4", { 32, 4, 4, -1, 8, 4, 4 } },
    { "hypercube dimensions=4", { 32, 4, 4, -1, 8, 4, 4 } },
    { "hypercube dimensions=6", { 192, 6, 6, -1, 32, 6, 6 } },
    { "torus size=8x8", { 128, 4, 8, -1, 16, 4, 4 } },
    /* The Illiac meshes, and the barrel shifter. */
    { "chordal-ring nodes=16 chords=4", { 32, 4, 3, (4 + 7 * 2 + 4 * 3) / 15.0, 8, 4, 4 } },
    { "chordal-ring nodes=64 chords=8", { 128, 4, 7, -1, -1, 4, 4 } },
    { "chordal-ring nodes=32 chords=2,4,8,16", { 144, 9, 3, -1, -1, 9, 9 } },
    { "fat-tree arity=4 levels=2", { 16, 4, 2, 24.0 / 15, 8, 4, 4 } },
    { "omega nodes=16", { 48, 4, 3, 3, 8, 1, 1 } },
    { "butterfly arity=4 stages=3", { 128, 8, 2, 2, 32, 1, 1 } },
    { "crossbar nodes=16", { 0, 0, 0, 0, 8, 1, 1 } },
    { "bus nodes=16", { 0, 0, 0, 0, 1, 1, 1 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (IcnNetwork) network = build_spec (rows[i].spec);
      g_autoptr (IcnMetrics) metrics = measure_spec (network, rows[i].spec);

      check_metrics (rows[i].spec, metrics, rows[i].expected);
      check_cut (network, metrics);
    }
}

/* Every node has eight neighbours. But no stride is 2 modulo 4, so the loss of the six odd nodes
 * parts {0, 4, 8} from {2, 6, 10}. */
static void
test_connectivity_below_degree (void)
{
  const char *spec = "chordal-ring nodes=12 chords=3,4,5";
  g_autoptr (IcnNetwork) network = build_spec (spec);
  g_autoptr (IcnMetrics) metrics = measure_spec (network, spec);

  check_metrics (spec, metrics, (const double[]){ 48, 8, 2, -1, -1, 8, 6 });
}

static void
test_straight_cut (void)
{
  g_autoptr (IcnNetwork) network = build_spec ("mesh size=4x4");
  g_autoptr (IcnMetrics) metrics = measure_spec (network, "mesh size=4x4");

  for (guint32 r = 0; r < 16; r++)
    g_assert_cmpuint (metrics->router_sides[r], ==, r % 4 >= 2);
  g_assert_cmpstr (metrics->metrics[ICN_METRIC_DIAMETER].formula, ==, "n(k − 1); k = 4, n = 2");
  g_assert_cmpstr (metrics->metrics[ICN_METRIC_BISECTION].formula, ==, "N/k; N = 16, k = 4");
}

static guint
draw (guint64 *state, guint bound)
{
  *state = icn_random_bits (*state, 0);
  return icn_random_below (*state, bound);
}

/* With loops, parallel links, maybe one-way links, and routers of many terminals or none. */
static IcnNetwork *
build_random (guint64 seed, guint n_routers, Attachment attachment)
{
  const guint n_terminals = attachment == DIRECT ? n_routers : 2 + draw (&seed, 2 * n_routers);
  const guint n_links = n_routers + draw (&seed, 5 * n_routers);
  const gboolean mixed = draw (&seed, 2);
  IcnNetwork *network = icn_network_begin (n_routers, n_terminals, n_links, NULL);

  for (guint l = 0; l < n_links; l++)
    {
      const guint32 from = draw (&seed, n_routers);
      const guint32 to = draw (&seed, n_routers);

      icn_network_add_link (network, from, to,
                            mixed && draw (&seed, 2) ? ICN_ONE_WAY : ICN_TWO_WAY);
    }
  if (attachment == DIRECT)
    icn_network_attach_directly (network);
  for (guint32 t = 0; attachment != DIRECT && t < n_terminals; t++)
    {
      const guint32 entry = draw (&seed, n_routers);

      icn_network_attach (network, t, entry,
                          attachment == SWITCHED ? entry : draw (&seed, n_routers));
    }
  return icn_network_finish (network);
}

static void
test_random (gconstpointer data)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 5000 : 300); seed++)
    {
      const guint n_routers = seed == 0 ? 80 : 2 + seed % 11;
      g_autoptr (IcnNetwork) network = build_random (seed, n_routers, GPOINTER_TO_UINT (data));
      g_autofree char *name = g_strdup_printf ("seed %u", seed);
      g_autoptr (IcnMetrics) metrics = icn_metrics_measure_graph (network, NULL);
      double expected[ICN_N_METRICS];

      brute_measure (network, expected);
      check_metrics (name, metrics, expected);
      check_cut (network, metrics);
    }
}

/* Two dense halves, the even and the odd routers, that meet by four links at routers 0 and 1. */
static void
test_bottleneck (void)
{
  const guint n = 140;
  g_autoptr (IcnNetwork) network = icn_network_begin (n, n, 4 * n + 4, NULL);

  for (guint32 r = 0; r < n; r++)
    for (guint stride = 2; stride <= 54; stride *= 3)
      icn_network_add_link (network, r, (r + stride) % n, ICN_TWO_WAY);
  for (guint i = 0; i < 4; i++)
    icn_network_add_link (network, i % 2, 21 + 21 * i, ICN_TWO_WAY);
  icn_network_attach_directly (network);

  g_autoptr (IcnMetrics) metrics = icn_metrics_measure_graph (icn_network_finish (network), NULL);
  double expected[ICN_N_METRICS];
  brute_measure (network, expected);
  expected[ICN_METRIC_LINK_CONNECTIVITY] = 4;
  expected[ICN_METRIC_NODE_CONNECTIVITY] = 2;
  check_metrics ("bottleneck", metrics, expected);
  g_assert_cmpint (metrics->metrics[ICN_METRIC_BISECTION].method, ==, ICN_METHOD_BOUND);
  g_assert_cmpfloat (metrics->metrics[ICN_METRIC_BISECTION].value, ==, 4);
  check_cut (network, metrics);
}

static void
test_too_large (void)
{
  g_autoptr (IcnNetwork) network = build_spec ("ring nodes=40000");
  g_autoptr (IcnMetrics) metrics = icn_metrics_measure_graph (network, NULL);

  g_assert_true (metrics->connected);
  g_assert_cmpint (metrics->metrics[ICN_METRIC_DIAMETER].method, ==, ICN_METHOD_UNKNOWN);
  g_assert_cmpint (metrics->metrics[ICN_METRIC_NODE_CONNECTIVITY].method, ==, ICN_METHOD_UNKNOWN);
  g_assert_cmpint (metrics->metrics[ICN_METRIC_BISECTION].method, ==, ICN_METHOD_BOUND);
  g_assert_cmpfloat (metrics->metrics[ICN_METRIC_BISECTION].value, ==, 2);
}

static void
test_cancelled (void)
{
  g_autoptr (IcnNetwork) network = build_spec ("torus size=8x8");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (icn_metrics_measure_graph (network, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/metrics/textbook", test_textbook);
  g_test_add_func ("/metrics/connectivity-below-degree", test_connectivity_below_degree);
  g_test_add_func ("/metrics/straight-cut", test_straight_cut);
  g_test_add_data_func ("/metrics/random/direct", GUINT_TO_POINTER (DIRECT), test_random);
  g_test_add_data_func ("/metrics/random/switched", GUINT_TO_POINTER (SWITCHED), test_random);
  g_test_add_data_func ("/metrics/random/separate-ends", GUINT_TO_POINTER (SEPARATE_ENDS),
                        test_random);
  g_test_add_func ("/metrics/bottleneck", test_bottleneck);
  g_test_add_func ("/metrics/too-large", test_too_large);
  g_test_add_func ("/metrics/cancelled", test_cancelled);
  return g_test_run ();
}
