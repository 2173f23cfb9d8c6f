/* Which counts of ranks, bytes or digits a program's curve is run at, and the points that matter.
 */
#include "engine/sweep/icn-program-curve.h"

#include <math.h>

#include "engine/workload/icn-offload.h"

#define LEAST_BYTES 4
#define MOST_BYTES 262144
#define N_EVEN_STEPS 8
#define TIE 1e-12 /* speedups that are this close, relatively, differ only by rounding */

guint
icn_program_find_reach (const IcnCurve *curve)
{
  const IcnSetup *setup = curve->setup;

  if (setup->experiment == ICN_EXPERIMENT_MESSAGE_SIZE)
    return MOST_BYTES;
  if (setup->experiment == ICN_EXPERIMENT_OFFLOAD)
    return icn_offload_find_widest (icn_offload_get (setup->traffic->workload));
  return setup->traffic->workload->n_places;
}

static const IcnReading *
get_reading (const IcnCurve *curve, guint index)
{
  return curve->readings->pdata[index];
}

GPtrArray *
icn_program_find_peaks (const IcnCurve *curve)
{
  GPtrArray *peaks = g_ptr_array_new ();
  double most = NAN;

  for (guint i = 0; i < curve->readings->len; i++)
    most = fmax (most, get_reading (curve, i)->numbers[ICN_TIMED_FIRST]);
  for (guint i = 0; i < curve->readings->len; i++)
    if (get_reading (curve, i)->numbers[ICN_TIMED_FIRST] >= most * (1 - TIE))
      g_ptr_array_add (peaks, curve->readings->pdata[i]);
  return peaks;
}

gboolean
icn_program_falls_after (const IcnCurve *curve, const IcnReading *peak)
{
  for (guint i = 0; i < curve->readings->len; i++)
    if (get_reading (curve, i)->numbers[ICN_TIMED_X] > peak->numbers[ICN_TIMED_X]
        && get_reading (curve, i)->numbers[ICN_TIMED_FIRST]
               < peak->numbers[ICN_TIMED_FIRST] * (1 - TIE))
      return TRUE;
  return FALSE;
}

const IcnReading *
icn_program_find_break_even (const IcnCurve *curve)
{
  for (guint i = 0; i < curve->readings->len; i++)
    if (get_reading (curve, i)->numbers[ICN_TIMED_SECOND] > 1)
      return get_reading (curve, i);
  return NULL;
}

static void
propose (GArray *places, const IcnCurve *curve, double x)
{
  guint index = 0;

  while (index < places->len && g_array_index (places, double, index) < x)
    index++;
  if (icn_curve_find (curve, x) == NULL
      && (index == places->len || g_array_index (places, double, index) > x))
    g_array_insert_val (places, index, x);
}

/* Halves the gaps on both sides of the best count so far. Where that is the last, the count before
 * it shows whether the curve is still rising. */
static void
close_in (GArray *places, const IcnCurve *curve)
{
  g_autoptr (GPtrArray) peaks = icn_program_find_peaks (curve);
  guint best = 0;

  if (peaks->len == 0 || !g_ptr_array_find (curve->readings, peaks->pdata[0], &best))
    return;

  const double x = get_reading (curve, best)->numbers[ICN_TIMED_X];
  const gboolean last = best + 1 == curve->readings->len;

  if (best > 0)
    propose (places, curve,
             last ? x - 1 : ceil ((x + get_reading (curve, best - 1)->numbers[ICN_TIMED_X]) / 2));
  if (!last)
    propose (places, curve, floor ((x + get_reading (curve, best + 1)->numbers[ICN_TIMED_X]) / 2));
}

static void
close_in_on_break_even (GArray *places, const IcnCurve *curve)
{
  guint first = 0;

  if (g_ptr_array_find (curve->readings, icn_program_find_break_even (curve), &first) && first > 0)
    propose (places, curve,
             floor ((get_reading (curve, first - 1)->numbers[ICN_TIMED_X]
                     + get_reading (curve, first)->numbers[ICN_TIMED_X])
                    / 2));
}

GArray *
icn_program_plan (const IcnCurve *curve)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (double));
  const gboolean sizes = curve->setup->experiment == ICN_EXPERIMENT_MESSAGE_SIZE;
  const gboolean speedup = icn_experiment_is_speedup (curve->setup->experiment);
  const guint reach = icn_program_find_reach (curve);

  for (guint x = sizes ? LEAST_BYTES : 1; x <= (sizes || speedup ? reach : 1); x *= 2)
    propose (places, curve, x);
  for (guint i = 1; !sizes && i <= N_EVEN_STEPS; i++)
    propose (places, curve, ceil ((double) reach * i / N_EVEN_STEPS));
  if (!sizes && places->len == 0)
    (speedup ? close_in : close_in_on_break_even) (places, curve);
  return places;
}
