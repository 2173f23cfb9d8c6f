#include "engine/traffic/icn-injection.h"

#include <math.h>

#include "engine/base/icn-random.h"

#define MAX_PERIOD_CYCLES 1000000

const IcnParam icn_param_injection = {
  .key = "injection",
  .label = N_ ("Injection"),
  .help = N_ (
      "Whether a source creates packets steadily, or in bursts with pauses between them. The mean load is the same"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "steady", N_ ("Steady") },
                                  { "bursty", N_ ("In bursts") },
                                  { NULL, NULL } },
  .fallback = "steady",
  .advanced = TRUE,
};

#define PERIOD_PARAM(usual)                                                                        \
  .unit = N_ ("cycles"), .type = ICN_PARAM_REAL, .min = 1, .max = MAX_PERIOD_CYCLES,               \
  .fallback = (usual), .advanced = TRUE

static const IcnParam burst_cycles = {
  .key = "burst-cycles",
  .label = N_ ("Burst"),
  .help = N_ ("The mean length of a source’s bursts"),
  PERIOD_PARAM ("50"),
};

static const IcnParam pause_cycles = {
  .key = "pause-cycles",
  .label = N_ ("Pause"),
  .help = N_ (
      "The mean length of a source’s pauses. They are shortened if the bursts could not otherwise carry the load"),
  PERIOD_PARAM ("150"),
};

const IcnParam *const icn_burst_params[] = { &burst_cycles, &pause_cycles, NULL };

gboolean
icn_bursts_read (IcnBursts *self, IcnValues *values, GError **error)
{
  *self = (IcnBursts){ 0, 0 };
  if (!icn_values_check (values, &icn_param_injection, error))
    return FALSE;
  if (icn_values_get_choice (values, &icn_param_injection) == 0)
    return TRUE;
  if (!icn_values_check (values, &burst_cycles, error)
      || !icn_values_check (values, &pause_cycles, error))
    return FALSE;
  *self = (IcnBursts){ icn_values_get_real (values, &burst_cycles),
                       icn_values_get_real (values, &pause_cycles) };
  return TRUE;
}

IcnInjection
icn_injection_prepare (double chance, IcnBursts bursts)
{
  const double duty = bursts.on_cycles > 0
                          ? fmax (chance, bursts.on_cycles / (bursts.on_cycles + bursts.off_cycles))
                          : 1;
  IcnInjection self = { .gap_scale = chance > 0 && chance < duty ? 1 / log1p (-chance / duty) : 0,
                        .duty = duty };

  /* A pause lasts at least one cycle. */
  if (duty < 1)
    self.memory = 1 - fmin (1 / (bursts.on_cycles * (1 - duty)), 1 / duty);
  return self;
}

/* The number of cycles before a success is geometric, so it is drawn in one step, and an idle
 * source costs nothing. A success counts only if the source is on in that cycle, which is drawn
 * given its state at the previous success. */
guint32
icn_injection_draw_cycle (const IcnInjection *self, guint32 previous_cycle, guint64 bits)
{
  double earliest = (guint32) (previous_cycle + 1);
  double on = previous_cycle != ICN_NONE ? 1 : self->duty; /* P(on) in the cycle before that */

  for (;; bits = icn_random_bits (bits, 0))
    {
      const double cycle = earliest + log (1 - icn_random_fraction (bits)) * self->gap_scale;

      if (!(cycle < ICN_NONE))
        return ICN_NONE;
      if (self->duty == 1
          || icn_random_fraction (icn_random_bits (bits, 1))
                 < self->duty
                       + (on - self->duty) * pow (self->memory, floor (cycle) + 1 - earliest))
        return (guint32) cycle;
      earliest = floor (cycle) + 1;
      on = 0;
    }
}
