#include "engine/sweep/icn-curve.h"

#include <math.h>
#include <string.h>

#include "engine/analysis/icn-patel.h"
#include "engine/analysis/icn-zero-load.h"
#include "engine/base/icn-attachments.h"
#include "engine/base/icn-text.h"
#include "engine/sweep/icn-program-curve.h"
#include "engine/sweep/icn-recorder.h"

#define SATURATION_PRECISION 0.00501

static void
add_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

/* A file counts by what is in it, so that an analyzer can move between folders and machines. */
static char *
make_fingerprint (const IcnSetup *setup)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);

  add_text (checksum, ICN_VERSION);
  g_checksum_update (checksum, (const guchar *) setup->network->channels,
                     (gssize) (setup->network->n_channels * sizeof (IcnChannel)));
  if (setup->traffic->workload != NULL)
    g_checksum_update (checksum, (const guchar *) &setup->floor_plan->clock_ghz, sizeof (double));
  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);

      if (key->group == ICN_GROUP_SCENARIO || key->group == ICN_GROUP_VIEW
          || key->group == ICN_GROUP_PLACEMENT
          || icn_experiment_sets (setup->experiment, key->param) || key->param == &icn_param_vary)
        continue;

      g_autofree char *text = icn_setup_resolve (setup, key->param);
      g_autofree char *digest = text != NULL && key->param->type == ICN_PARAM_PATH
                                    ? icn_attachments_digest (setup->values, text)
                                    : NULL;

      add_text (checksum, key->param->key);
      add_text (checksum, digest != NULL ? digest : text != NULL ? text : "");
    }
  return g_strdup (g_checksum_get_string (checksum));
}

static IcnCurve *
make_curve (const IcnSetup *setup, const char *label, char *fingerprint)
{
  IcnCurve *self = g_new0 (IcnCurve, 1);

  self->label = g_strdup (label);
  self->setup = icn_setup_ref (setup);
  self->fingerprint = fingerprint;
  self->readings = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_reading_unref);
  return self;
}

IcnCurve *
icn_curve_new (const IcnSetup *setup, const char *label)
{
  return make_curve (setup, label, make_fingerprint (setup));
}

IcnCurve *
icn_curve_copy (const IcnCurve *self)
{
  IcnCurve *copy = make_curve (self->setup, self->label, g_strdup (self->fingerprint));

  copy->theory = self->theory != NULL ? g_atomic_rc_box_acquire (self->theory) : NULL;
  copy->complete = self->complete;
  for (guint i = 0; i < self->readings->len; i++)
    g_ptr_array_add (copy->readings, icn_reading_ref (self->readings->pdata[i]));
  return copy;
}

void
icn_curve_free (IcnCurve *self)
{
  g_free (self->label);
  icn_setup_unref (self->setup);
  g_free (self->fingerprint);
  g_clear_pointer (&self->theory, icn_theory_unref);
  g_ptr_array_unref (self->readings);
  g_free (self);
}

static double
estimate_latency (const IcnTheory *theory, const IcnSetup *setup, double load)
{
  if (theory == NULL || theory->loads == NULL || !isfinite (theory->bound)
      || setup->routing->unbuffered)
    return NAN;
  return theory->zero_load_cycles
         + icn_channel_load_estimate_wait (theory->loads, load, setup->traffic->mean_packet_flits);
}

IcnTheory *
icn_theory_new (const IcnSetup *setup, GCancellable *cancellable)
{
  IcnTheory *self = g_atomic_rc_box_new0 (IcnTheory);

  if (setup->experiment != ICN_EXPERIMENT_LOAD)
    {
      self->bound = NAN;
      self->zero_load_cycles =
          icn_experiment_is_speedup (setup->experiment) ? NAN : icn_program_time_startup (setup);
      return self;
    }
  self->loads = icn_setup_find_channel_loads (setup, cancellable);
  self->bound = self->loads != NULL ? self->loads->bound : NAN;
  self->zero_load_cycles = icn_zero_load_find_latency (&setup->config);

  /* The loads crowd towards the bound, where the curve is steep. */
  const double full_load = self->loads != NULL ? self->loads->full_load : NAN;
  for (guint i = 0; i < ICN_N_ESTIMATES; i++)
    {
      self->estimates[i].load = full_load * (1 - pow (1 - (double) i / ICN_N_ESTIMATES, 2));
      self->estimates[i].cycles = estimate_latency (self, setup, self->estimates[i].load);
    }
  return self;
}

static void
clear_theory (gpointer self)
{
  g_clear_pointer (&((IcnTheory *) self)->loads, icn_channel_load_free);
}

void
icn_theory_unref (IcnTheory *self)
{
  g_atomic_rc_box_release_full (self, clear_theory);
}

double
icn_curve_estimate_latency (const IcnCurve *self, double load)
{
  return estimate_latency (self->theory, self->setup, load);
}

double
icn_curve_find_patel (const IcnCurve *self, double load)
{
  return icn_patel_find_throughput (self->setup->routing, self->setup->traffic, load);
}

IcnValues *
icn_curve_make_scenario (const IcnCurve *self, double load)
{
  IcnValues *values = icn_values_copy (self->setup->values);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (self->setup->experiment != ICN_EXPERIMENT_LOAD)
    icn_program_set_point (self, load, values);
  else
    icn_values_set (values, icn_param_load.key, g_ascii_formatd (text, sizeof text, "%.15g", load));
  return values;
}

IcnReading *
icn_curve_simulate (const IcnCurve *self, double load, GCancellable *cancellable)
{
  if (self->setup->experiment != ICN_EXPERIMENT_LOAD)
    return icn_program_simulate (self, load, cancellable);

  /* The load is all that differs, and nothing but the sources reads it. */
  IcnTraffic traffic = *self->setup->traffic;
  IcnSimConfig config = self->setup->config;

  traffic.load = load;
  config.traffic = &traffic;

  g_autoptr (IcnRecorder) recorder = icn_recorder_new (&config);
  g_autoptr (IcnRun) run =
      icn_run_new_cancellable (icn_recorder_get_config (recorder), self->setup->drain, cancellable);
  return run != NULL ? icn_recorder_read (recorder, run) : NULL;
}

static double
get_load (const IcnCurve *self, guint index)
{
  return ((const IcnReading *) self->readings->pdata[index])->numbers[ICN_READ_LOAD];
}

void
icn_curve_add (IcnCurve *self, const IcnReading *reading)
{
  guint place = 0;

  while (place < self->readings->len && get_load (self, place) < reading->numbers[ICN_READ_LOAD])
    place++;
  if (icn_curve_find (self, reading->numbers[ICN_READ_LOAD]) == NULL)
    g_ptr_array_insert (self->readings, (gint) place, icn_reading_ref (reading));
}

const IcnReading *
icn_curve_find_nearest (const IcnCurve *self, double load)
{
  guint nearest = 0;

  for (guint i = 1; i < self->readings->len; i++)
    if (fabs (get_load (self, i) - load) < fabs (get_load (self, nearest) - load))
      nearest = i;
  return self->readings->len > 0 ? self->readings->pdata[nearest] : NULL;
}

const IcnReading *
icn_curve_find (const IcnCurve *self, double load)
{
  const IcnReading *nearest = icn_curve_find_nearest (self, load);

  return nearest != NULL && nearest->numbers[ICN_READ_LOAD] == load ? nearest : NULL;
}

IcnKnee
icn_curve_find_knee (const IcnCurve *self)
{
  IcnKnee knee = { 0, NULL };

  for (guint i = 0; i < self->readings->len && knee.failed == NULL; i++)
    if (((const IcnReading *) self->readings->pdata[i])->status == ICN_RUN_FINISHED)
      knee.carried = get_load (self, i);
    else
      knee.failed = self->readings->pdata[i];
  return knee;
}

double
icn_curve_find_lost_share (const IcnCurve *self)
{
  double n_lost = 0;
  double n_settled = 0;

  for (guint i = 0; i < self->readings->len && self->setup->experiment == ICN_EXPERIMENT_LOAD; i++)
    {
      const IcnReading *reading = self->readings->pdata[i];

      n_lost += icn_reading_count_lost (reading);
      n_settled += icn_reading_count_lost (reading) + reading->numbers[ICN_READ_DELIVERED];
    }
  return n_settled > 0 ? n_lost / n_settled : 0;
}

gboolean
icn_curve_always_loses (const IcnCurve *self)
{
  for (guint i = 0; i < self->readings->len; i++)
    {
      const double *numbers = ((const IcnReading *) self->readings->pdata[i])->numbers;

      if (numbers[ICN_READ_UNROUTABLE] > 0
          || (numbers[ICN_READ_LOST] > 0 && self->setup->routing->strays))
        return TRUE;
    }
  return FALSE;
}

/* A run of finite length may not notice a slight overload of the busiest channel. The channel loads
 * are those after the last fault, so they set no limit if anything fails during the run. */
static double
find_load_limit (const IcnCurve *self)
{
  const IcnChannelLoad *loads = self->theory != NULL ? self->theory->loads : NULL;

  return loads != NULL && self->setup->routing->next == NULL ? loads->full_load : 1;
}

double
icn_curve_find_saturation (const IcnCurve *self)
{
  const IcnKnee knee = icn_curve_find_knee (self);
  const double above = knee.failed != NULL ? knee.failed->numbers[ICN_READ_LOAD] : 1;
  const IcnReading *last = icn_curve_find (self, knee.carried);

  /* A network that delivers nothing has no latency to rise. */
  if (icn_curve_drops (self) || icn_curve_always_loses (self)
      || (knee.failed == NULL && (last == NULL || last->numbers[ICN_READ_DELIVERED] == 0)))
    return NAN;
  return above - knee.carried <= SATURATION_PRECISION ? fmin (knee.carried, find_load_limit (self))
                                                      : NAN;
}

gboolean
icn_curve_drops (const IcnCurve *self)
{
  return self->setup->routing->unbuffered;
}

double
icn_curve_find_peak (const IcnCurve *self)
{
  double peak = NAN;

  for (guint i = 0; i < self->readings->len; i++)
    {
      const IcnReading *reading = self->readings->pdata[i];

      if (reading->status != ICN_RUN_DEADLOCKED)
        peak = fmax (peak, reading->numbers[ICN_READ_ACCEPTED]);
    }
  return peak;
}
