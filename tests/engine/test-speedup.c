/* The experiments on a program, against their formulas. */
#include <math.h>

#include "engine/experiments/icn-speedup.h"
#include "engine/sweep/icn-sweep.h"

/* The root is busy for 100 cycles with each message, and every rank is as far from it as any other.
 * So Tc is 100·p and a constant, and Tc/T1 grows by 10⁻⁴ with each processor. */
#define PROPORTIONAL                                                                               \
  "topology=crossbar nodes=128 workload=broadcast algorithm=linear send-overhead=100 "             \
  "serial-fraction=0.01 work-cycles=1000000"

static IcnSweep *
sweep (const char *pairs, const char *vary, guint n_threads)
{
  g_autoptr (IcnValues) values = icn_values_new ();
  g_autoptr (GError) error = NULL;

  icn_values_set_pairs (values, pairs);
  icn_values_set (values, icn_param_vary.key, vary);

  IcnSweep *self = icn_sweep_new (values, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (icn_sweep_run (self, &(IcnSweepOptions){ .n_threads = n_threads }));
  return self;
}

static const double *
get_numbers (const GPtrArray *readings, guint index)
{
  return ((const IcnReading *) readings->pdata[index])->numbers;
}

static double
read_column (const IcnCurve *curve, guint index, const char *name)
{
  guint column = 0;

  while (!g_str_equal (curve->setup->experiment->columns[column].name, name))
    column++;
  return icn_curve_read (curve, icn_curve_get_reading (curve, index), column);
}

/* The last message starts after p − 1 overheads, and its four flits cross two links. */
static double
time_broadcast (double n_ranks)
{
  return n_ranks > 1 ? 100 * (n_ranks - 1) + 6 : 0;
}

static void
test_peak (void)
{
  g_autoptr (IcnSweep) result = sweep (PROPORTIONAL, NULL, 0);
  const IcnCurve *curve = result->curves->pdata[0];
  g_autoptr (GPtrArray) peaks = icn_speedup_find_peaks (curve);

  g_assert_cmpuint (peaks->len, ==, 2);
  g_assert_cmpfloat (get_numbers (peaks, 0)[ICN_SPEEDUP_RANKS], ==, 99);
  g_assert_cmpfloat (get_numbers (peaks, 1)[ICN_SPEEDUP_RANKS], ==, 100);
  g_assert_true (icn_speedup_falls (curve));
  g_assert_cmpuint (curve->readings->len, <, 30);
  for (guint i = 0; i < curve->readings->len; i++)
    {
      const double *numbers = get_numbers (curve->readings, i);
      const double p = numbers[ICN_SPEEDUP_RANKS];
      const double expected = 1 / (0.01 + 0.99 / p + time_broadcast (p) / 1e6);

      g_assert_cmpfloat (numbers[ICN_SPEEDUP_COMMUNICATION], ==, time_broadcast (p));
      g_assert_cmpfloat_with_epsilon (numbers[ICN_SPEEDUP_SPEEDUP], expected, 1e-9);
      g_assert_cmpfloat_with_epsilon (numbers[ICN_SPEEDUP_EFFICIENCY], expected / p, 1e-9);
      g_assert_cmpfloat_with_epsilon (read_column (curve, i, "amdahl"), 100 * p / (p + 99), 1e-9);
      g_assert_cmpfloat (numbers[ICN_SPEEDUP_MESSAGES], ==, p - 1);
    }
}

/* Wherever √((1 − f)/c) lies, the search ends at the best of all counts. */
static void
test_search (void)
{
  static const double works[] = { 50, 900, 7000, 33333, 90000, 99000, 400000 };
  g_autoptr (IcnSweep) result =
      sweep (PROPORTIONAL " nodes=32", "work-cycles=50,900,7000,33333,90000,99000,400000", 0);

  for (guint i = 0; i < G_N_ELEMENTS (works); i++)
    {
      g_autoptr (GPtrArray) peaks = icn_speedup_find_peaks (result->curves->pdata[i]);
      guint best = 1;

      for (guint p = 2; p <= 32; p++)
        if (0.99 * works[i] / p + time_broadcast (p)
            < 0.99 * works[i] / best + time_broadcast (best))
          best = p;
      g_assert_cmpfloat (get_numbers (peaks, 0)[ICN_SPEEDUP_RANKS], ==, best);
      g_assert_cmpint (icn_speedup_falls (result->curves->pdata[i]), ==, best < 32);
    }
}

static void
test_scaled (void)
{
  g_autoptr (IcnSweep) result =
      sweep (PROPORTIONAL " experiment=scaled-speedup serial-fraction=0.1", "ranks=1,11,101", 0);
  const GPtrArray *readings = ((const IcnCurve *) result->curves->pdata[0])->readings;

  g_assert_cmpuint (readings->len, ==, 3);
  g_assert_cmpfloat_with_epsilon (get_numbers (readings, 0)[ICN_SPEEDUP_SPEEDUP], 1, 1e-12);
  g_assert_cmpfloat_with_epsilon (get_numbers (readings, 1)[ICN_SPEEDUP_SPEEDUP], 10 / 1.001006,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (get_numbers (readings, 2)[ICN_SPEEDUP_SPEEDUP], 91 / 1.010006,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (read_column (result->curves->pdata[0], 2, "gustafson"), 91, 1e-9);
}

/* Corner to corner is six hops, and a link carries 16 bytes a cycle. */
static void
test_messages (void)
{
  static const struct
  {
    double software_ns, mb_s;
  } interfaces[] = { { 0, 32000 }, { 4000, 133 }, { 195, 984 } };
  g_autoptr (IcnSweep) result =
      sweep ("size=4x4 clock=2 experiment=message-size",
             "host-interface=ideal,pci,dimm message-bytes=0,16,1000,8192", 0);

  for (guint i = 0; i < G_N_ELEMENTS (interfaces); i++)
    for (guint k = 0; k < 4; k++)
      {
        const IcnCurve *curve = result->curves->pdata[i];
        const double *parts =
            &get_numbers (curve->readings, k)[curve->setup->experiment->first_part];
        const double bytes = icn_curve_get_x (curve, k);
        const double expected = interfaces[i].software_ns + 3 + 1000 * bytes / interfaces[i].mb_s;

        g_assert_cmpfloat_with_epsilon (read_column (curve, k, "formula_latency_ns"), expected,
                                        1e-6);
        g_assert_cmpfloat_with_epsilon (read_column (curve, k, "latency_ns"), expected, 1.01);
        g_assert_cmpfloat_with_epsilon (read_column (curve, k, "bandwidth_mb_s")
                                            * read_column (curve, k, "latency_ns"),
                                        1000 * bytes, 1e-6);
        g_assert_cmpfloat (parts[0], ==, interfaces[i].software_ns);
        g_assert_cmpfloat_with_epsilon (parts[2], 3 + bytes / 32, 0.51);
        g_assert_cmpfloat (parts[0] + parts[1] + parts[2], ==,
                           read_column (curve, k, "completion_cycles") / 2);
      }
}

static void
test_threads (void)
{
  const char *pairs = "size=4x4 workload=all-to-all iterations=2 work-cycles=3000 rank-map=random";
  g_autoptr (IcnSweep) one = sweep (pairs, "topology=mesh,torus", 1);
  g_autoptr (IcnSweep) many = sweep (pairs, "topology=mesh,torus", 5);

  for (guint i = 0; i < 2; i++)
    {
      const GPtrArray *a = ((const IcnCurve *) one->curves->pdata[i])->readings;
      const GPtrArray *b = ((const IcnCurve *) many->curves->pdata[i])->readings;

      g_assert_cmpuint (a->len, ==, b->len);
      for (guint k = 0; k < a->len; k++)
        g_assert_cmpmem (get_numbers (a, k), ICN_N_NUMBERS * sizeof (double), get_numbers (b, k),
                         ICN_N_NUMBERS * sizeof (double));
    }
}

/* The run of a point is a scenario of the same curve, so the window does not keep that twice. */
static void
test_points_stay_on_curve (void)
{
  static const char *const experiments[] = { "size=3x3 workload=stencil stencil-size=9x1",
                                             "size=3x3 workload=stencil experiment=message-size" };

  for (guint i = 0; i < G_N_ELEMENTS (experiments); i++)
    {
      g_autoptr (IcnSweep) result =
          sweep (experiments[i], i == 0 ? "ranks=4" : "message-bytes=4", 1);
      const IcnCurve *curve = result->curves->pdata[0];
      g_autoptr (IcnValues) point = icn_curve_make_scenario (curve, 4);
      g_autoptr (IcnSweep) again = icn_sweep_new (point, NULL, NULL);

      g_assert_cmpfloat (read_column (curve, 0, "messages"), ==, i == 0 ? 8 : 1);
      g_assert_cmpstr (((const IcnCurve *) again->curves->pdata[0])->fingerprint, ==,
                       curve->fingerprint);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/speedup/peak", test_peak);
  g_test_add_func ("/speedup/search", test_search);
  g_test_add_func ("/speedup/scaled", test_scaled);
  g_test_add_func ("/speedup/messages", test_messages);
  g_test_add_func ("/speedup/threads", test_threads);
  g_test_add_func ("/speedup/points-stay-on-curve", test_points_stay_on_curve);
  return g_test_run ();
}
