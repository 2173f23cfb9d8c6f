/* Agreement with BookSim 2, whose figures were measured with its commit 28f43299. bench-booksim
 * gives the whole table. */
#include "icn-test-booksim.h"
#include "icn-test-effort.h"
#include "icn-test-setup.h"

/* What the README says of the networks. The features are tried on small networks, where BookSim's
 * own figures leave more to chance. */
#define NETWORK_TOLERANCE 0.02

static void
check_case (const IcnTestCase *tested, double tolerance)
{
  const guint n_points = icn_test_case_count_compared (tested);
  const double margin = icn_test_case_get_saturation_tolerance (tested) + ICN_TEST_LOAD_STEP;
  const double limit_cycles = ICN_SATURATION_FACTOR * tested->zero_load_cycles;

  g_assert_cmpuint (n_points, >=, 3);
  for (guint i = 0; i < n_points; i++)
    {
      const IcnTestPoint *point = &g_array_index (tested->points, IcnTestPoint, i);

      g_assert_cmpfloat_with_epsilon (icn_test_case_estimate_latency (tested, point->load),
                                      point->latency_cycles, tolerance * point->latency_cycles);
    }
  g_assert_cmpfloat_with_epsilon (g_array_index (tested->points, IcnTestPoint, n_points - 1).load,
                                  ICN_TEST_COMPARED_SHARE * tested->saturation, 0.0011);
  g_assert_cmpfloat (icn_test_case_measure_latency (tested, tested->saturation - margin, 1), <,
                     limit_cycles);
  g_assert_cmpfloat (icn_test_case_measure_latency (tested, tested->saturation + margin, 1), >,
                     limit_cycles);
}

static void
test_network (gconstpointer tested)
{
  check_case (tested, NETWORK_TOLERANCE);
}

static void
test_feature (gconstpointer tested)
{
  check_case (tested, icn_test_case_get_latency_tolerance (tested));
}

/* BookSim saturates at 0.12, where its detours are not counted into the zero-load latency. */
static void
test_detours (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "booksim", "networks",
                                                 "dragonfly72-ugal-adversarial.cfg", NULL);
  g_autoptr (IcnSetup) setup = icn_test_case_set_up (&(const IcnTestCase){ .path = path }, 0.15, 1);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_cmpint (run->status, ==, ICN_RUN_SATURATED);
}

/* Adds the cases in @folder whose names match the regular expression @chosen. Returns them all. */
static GPtrArray *
add_cases (const char *folder, const char *chosen, GTestDataFunc test)
{
  g_autofree char *folder_path = g_test_build_filename (G_TEST_DIST, "booksim", folder, NULL);
  GPtrArray *cases = icn_test_cases_load (folder_path);

  g_assert_cmpuint (cases->len, >, 0);
  for (guint i = 0; i < cases->len; i++)
    {
      const IcnTestCase *tested = cases->pdata[i];
      g_autofree char *path = g_strconcat ("/booksim/", tested->name, NULL);

      if (g_regex_match_simple (chosen, tested->name, 0, 0))
        g_test_add_data_func (path, tested, test);
    }
  return cases;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GPtrArray) features =
      add_cases ("features", ICN_TEST_CASES (".", "anynet|speculative-|bursts"), test_feature);
  g_autoptr (GPtrArray) networks =
      add_cases ("networks", ICN_TEST_CASES (".", "min-adversarial|mesh8-1vc"), test_network);

  g_assert_cmpuint (networks->len, ==, 17);
  g_test_add_func ("/booksim/detours", test_detours);
  return g_test_run ();
}
