/* Agreement with BookSim 2, whose figures were measured with its commit 28f43299. bench-booksim
 * gives the whole table. */
#include <math.h>

#include "icn-test-booksim.h"
#include "icn-test-effort.h"

/* Near saturation, one seed's mean latency can be several per cent off the others'. */
#define N_SEEDS 3

/* The first point has so few packets that it takes many seeds, and the last shows most. */
static void
test_case (gconstpointer data)
{
  const IcnTestCase *tested = data;
  const guint n_points = icn_test_case_count_compared (tested);
  const double margin = icn_test_case_get_saturation_tolerance (tested) + ICN_TEST_LOAD_STEP;
  const double limit_cycles = ICN_SATURATION_FACTOR * tested->zero_load_cycles;

  g_assert_cmpuint (n_points, >=, 3);
  for (guint i = 1; i < n_points; i += n_points - 2)
    {
      const IcnTestPoint *point = &g_array_index (tested->points, IcnTestPoint, i);

      g_assert_cmpfloat_with_epsilon (
          icn_test_case_measure_latency (tested, point->load, N_SEEDS), point->latency_cycles,
          icn_test_case_get_latency_tolerance (tested) * point->latency_cycles);
    }
  g_assert_cmpfloat (icn_test_case_measure_latency (tested, tested->saturation - margin, 1), <,
                     limit_cycles);
  g_assert_cmpfloat (icn_test_case_measure_latency (tested, tested->saturation + margin, 1), >,
                     limit_cycles);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GPtrArray) cases = icn_test_cases_load (NULL);

  g_assert_cmpuint (cases->len, >, 0);
  for (guint i = 0; i < cases->len; i += ICN_TEST_CASES (1, 6))
    {
      const IcnTestCase *tested = cases->pdata[i];
      g_autofree char *path = g_strconcat ("/booksim/", tested->name, NULL);

      g_test_add_data_func (path, tested, test_case);
    }
  return g_test_run ();
}
