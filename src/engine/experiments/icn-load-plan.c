
#include <math.h>

#include "engine/experiments/icn-load.h"

/* Loads are whole numbers of ticks, so that each has a short decimal form. */
#define FULL_TICKS 10000
#define STEPS_TO_BOUND 10
#define STEPS_A_ROUND 6
#define N_PROBES 4

static guint
to_ticks (double load)
{
  return (guint) lround (load * FULL_TICKS);
}

/* Returns the resolution in ticks: a load of 0.005, or finer at low loads. */
static guint
find_grain (guint ticks)
{
  return ticks > 500 ? 50 : ticks > 100 ? 10 : ticks > 20 ? 2 : 1;
}

static guint
round_to (double ticks, guint grain)
{
  return CLAMP ((guint) lround (ticks / grain) * grain, grain, FULL_TICKS);
}

static void
propose (GArray *loads, const IcnCurve *curve, guint ticks)
{
  icn_curve_propose (curve, loads, (double) ticks / FULL_TICKS);
}

/* Short runs may seem to exceed the ideal throughput, so the steps grow well beyond it. */
static void
climb (GArray *loads, const IcnCurve *curve, guint ticks)
{
  const IcnChannelLoad *channels = curve->theory->loads;
  const double top = channels == NULL || icn_load_drops (curve) ? 1 : channels->full_load;
  const guint step = icn_round_up_to_step (top * FULL_TICKS / STEPS_TO_BOUND * (1 - 1e-9));

  for (guint i = 0; i < STEPS_A_ROUND && ticks < FULL_TICKS; i++)
    {
      ticks = MIN (ticks < 12 * step ? ticks + step : 2 * ticks, FULL_TICKS);
      propose (loads, curve, ticks);
    }
}

void
icn_load_plan_search (const IcnCurve *curve, GArray *loads)
{
  const IcnKnee knee = icn_curve_find_knee (curve);
  const guint low = to_ticks (knee.carried);

  if (knee.failed == NULL)
    {
      climb (loads, curve, low);
      return;
    }

  const guint high = to_ticks (knee.failed->numbers[ICN_READ_LOAD]);
  for (guint i = 1; i <= N_PROBES && high - low > find_grain (high); i++)
    {
      const guint ticks =
          round_to (low + (double) (high - low) * i / (N_PROBES + 1), find_grain (high));

      if (ticks > low && ticks < high)
        propose (loads, curve, ticks);
    }
}

void
icn_load_plan_fill (const IcnCurve *curve, GArray *loads)
{
  /* Where points are wanted, and how far off they may be, as fractions of the saturation load. */
  static const struct
  {
    double place, slack;
  } wishes[] = { { 0.05, 0.04 }, { 0.25, 0.12 }, { 0.45, 0.1 }, { 0.62, 0.08 }, { 0.76, 0.07 },
                 { 0.87, 0.05 }, { 0.95, 0.03 }, { 1.2, 0.12 }, { 1.6, 0.2 } };
  const double carried = icn_curve_find_knee (curve).carried;

  for (guint i = 0; i < G_N_ELEMENTS (wishes) && carried > 0; i++)
    {
      const double load = fmin (wishes[i].place * carried, 1);

      if (fabs (icn_curve_find_nearest (curve, load)->numbers[ICN_READ_LOAD] - load)
          > wishes[i].slack * carried)
        propose (loads, curve, round_to (load * FULL_TICKS, find_grain (to_ticks (carried))));
    }
}
