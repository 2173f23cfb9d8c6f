/* The pipelined router against BookSim 2. The figures were measured with its commit 28f43299, over
 * 6,000 cycles after 2,000 of warm-up. */
#include "icn-test-effort.h"
#include "icn-test-setup.h"

/* Near saturation, one seed's mean latency can be several per cent off the others'. */
#define N_SEEDS 3
#define LATENCY_TOLERANCE 0.05
#define SATURATION_TOLERANCE 0.015

typedef struct
{
  const char *name, *keys;
  double saturation;
  double points[7][2]; /* load and mean latency, up to the first with no load */
} Curve;

/* clang-format off */
static const Curve curves[] = {
  { "mesh8-uniform", "size=8x8 vcs=4", 0.4,
    { { 0.005, 36.35 }, { 0.07, 37.32 }, { 0.14, 38.46 }, { 0.21, 40.18 }, { 0.28, 43.94 },
      { 0.35, 53.16 } } },
  { "mesh8-transpose", "size=8x8 vcs=4 traffic=transpose", 0.145,
    { { 0.06, 37.13 }, { 0.12, 40.52 } } },
  { "mesh8-tornado", "size=8x8 vcs=4 traffic=tornado", 0.265,
    { { 0.09, 48.82 }, { 0.21, 56.99 } } },
  { "mesh8-romm-transpose", "size=8x8 vcs=4 traffic=transpose routing=romm", 0.24,
    { { 0.07, 37.03 }, { 0.21, 45.85 } } },
  { "mesh8-1vc", "size=8x8 vcs=1", 0.22,
    { { 0.12, 40.51 }, { 0.2, 52.76 } } },
  { "mesh8-8vc-p20", "size=8x8 vcs=8 packet-flits=20", 0.335,
    { { 0.14, 66.29 }, { 0.28, 105.71 } } },
  { "mesh8-tailcredit", "size=8x8 vcs=2 vc-reuse=empty", 0.2,
    { { 0.08, 37.82 }, { 0.16, 43.71 } } },
  { "torus8-uniform", "topology=torus size=8x8 vcs=4 link-latency=2 vc-policy=halves", 0.545,
    { { 0.18, 36.03 }, { 0.45, 45.51 } } },
  { "torus444-uniform", "topology=torus size=4x4x4 vcs=2 buffer=16 packet-flits=8 vc-policy=halves", 0.65,
    { { 0.24, 33.93 }, { 0.48, 44.44 } } },
  { "cube6-uniform", "topology=hypercube dimensions=6 vcs=2 buffer=4 packet-flits=1", 0.64,
    { { 0.24, 22.61 }, { 0.6, 28.60 } } },
  { "fly2x6-uniform", "topology=butterfly arity=2 stages=6 vcs=2 buffer=4 packet-flits=8", 0.425,
    { { 0.16, 44.42 }, { 0.32, 55.02 } } },
  { "fattree4x3-uniform", "topology=fat-tree arity=4 levels=3 vcs=4", 0.65,
    { { 0.24, 30.10 }, { 0.6, 56.76 } } },
};
/* clang-format on */

static IcnSetup *
set_up (const Curve *curve, double load, guint seed)
{
  return icn_test_setup_new_printf (
      "router=pipelined buffer=8 packet-flits=4 warmup=2000 cycles=6000 %s load=%g seed=%u",
      curve->keys, load, seed);
}

static void
check_point (const Curve *curve, double load, double expected)
{
  double latency = 0;
  double accepted = 0;

  for (guint seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (IcnSetup) setup = set_up (curve, load, seed);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      g_assert_cmpint (run->status, ==, ICN_RUN_FINISHED);
      latency += icn_run_get_measured_means (run->sim).latency_cycles / N_SEEDS;
      accepted += icn_run_get_measured_means (run->sim).accepted / N_SEEDS;
    }
  g_test_message ("%s at %g: %.2f cycles against %.2f (%+.1f%%)", curve->name, load, latency,
                  expected, 100 * (latency / expected - 1));
  g_assert_cmpfloat_with_epsilon (latency, expected, LATENCY_TOLERANCE * expected);
  g_assert_cmpfloat_with_epsilon (accepted, load, 0.005);
}

static void
check_status (const Curve *curve, double load, IcnRunStatus expected)
{
  g_autoptr (IcnSetup) setup = set_up (curve, load, 1);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_cmpint (run->status, ==, expected);
}

static void
test_curve (gconstpointer data)
{
  const Curve *curve = data;

  for (guint i = 0; curve->points[i][0] > 0; i++)
    check_point (curve, curve->points[i][0], curve->points[i][1]);
  check_status (curve, curve->saturation - SATURATION_TOLERANCE, ICN_RUN_FINISHED);
  check_status (curve, curve->saturation + SATURATION_TOLERANCE, ICN_RUN_SATURATED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < ICN_TEST_CASES (G_N_ELEMENTS (curves), 1); i++)
    {
      g_autofree char *path = g_strconcat ("/booksim/", curves[i].name, NULL);

      g_test_add_data_func (path, &curves[i], test_curve);
    }
  return g_test_run ();
}
