/* The cache of results, and the table of measures as a whole. */
#include <math.h>

#include "engine/results/icn-measure.h"
#include "icn-test-setup.h"

#define N_THREADS 4

static gint n_calls;

static gpointer
count_call (IcnResults *results, GCancellable *cancellable)
{
  g_atomic_int_inc (&n_calls);
  g_cancellable_cancel (cancellable);
  return g_strdup ("result");
}

static const IcnResultType counted = { count_call, g_free, ICN_RESULT_NONE,
                                       icn_setups_have_same_routers };

static void
test_once (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("size=2x2");
  g_autoptr (IcnResults) results = icn_results_new (setup, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const IcnResultType *types[N_THREADS + 1] = { &counted, &counted, &counted, &counted, NULL };

  n_calls = 0;
  g_assert_null (icn_results_get (results, &counted, cancellable));
  g_assert_false (icn_results_is_known (results, &counted));
  icn_results_prepare (results, types);
  g_assert_cmpstr (icn_results_peek (results, &counted), ==, "result");
  g_assert_cmpint (n_calls, ==, 2);
}

static void
check_equal (const IcnMeasure *measure, IcnResults *kept, IcnResults *fresh)
{
  g_auto (IcnMeasurement) a =
      icn_measure_read (measure, &(IcnMeasureQuery){ kept, .focus = ICN_NO_FOCUS });
  g_auto (IcnMeasurement) b =
      icn_measure_read (measure, &(IcnMeasureQuery){ fresh, .focus = ICN_NO_FOCUS });

  if (a.number != b.number && !(isnan (a.number) && isnan (b.number)))
    g_error ("%s is %g with kept results, and %g afresh", measure->id, a.number, b.number);
  g_assert_cmpstr (a.caveat, ==, b.caveat);
}

/* Whatever is taken over from an earlier scenario must be what a fresh cache would work out. */
static void
test_changes (void)
{
  static const char *const changes[] = {
    "title=Other",     "load=0.2",         "traffic=transpose",  "vcs=2",
    "routing=up-down", "failed-links=0-1", "failed-links=0-3@9", "switching=cut-through",
    "placement=line",  "port-price=7",     "link-latency=3",     "topology=torus",
    "switch-delay=5",
  };
  g_autoptr (IcnSetup) first = icn_test_setup_new ("size=3x3 traffic=uniform warmup=20 cycles=60");
  g_autoptr (IcnResults) kept = icn_results_new (first, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (IcnResults) earlier = g_steal_pointer (&kept);
      g_autoptr (IcnValues) values = icn_values_copy (icn_results_get_setup (earlier)->values);

      icn_values_set_pairs (values, changes[i]);

      g_autoptr (IcnSetup) setup = icn_setup_new (values, icn_results_get_setup (earlier), NULL);
      g_assert_nonnull (setup);
      kept = icn_results_new (setup, earlier);

      g_autoptr (IcnResults) fresh = icn_results_new (setup, NULL);
      g_test_message ("%s", changes[i]);
      if (i == 1)
        g_assert_true (icn_results_is_known (kept, &icn_result_verdict));
      for (guint k = 0; icn_measure_get (k) != NULL; k++)
        check_equal (icn_measure_get (k), kept, fresh);
    }
}

static void
test_entries (void)
{
  const IcnMeasure *measure = NULL;

  for (guint i = 0; (measure = icn_measure_get (i)) != NULL; i++)
    {
      g_test_message ("%s", measure->id);
      g_assert_true (icn_measure_find (measure->id) == measure);
      g_assert_true ((measure->get != NULL) == (measure->kind <= ICN_MEASURE_WORD));
      g_assert_true ((measure->list != NULL) == (measure->get == NULL));
      g_assert_true ((measure->words != NULL) == (measure->kind == ICN_MEASURE_WORD));
      for (guint k = 0; k < i; k++)
        g_assert_cmpstr (icn_measure_get (k)->title, !=, measure->title);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/once", test_once);
  g_test_add_func ("/results/changes", test_changes);
  g_test_add_func ("/results/entries", test_entries);
  return g_test_run ();
}
