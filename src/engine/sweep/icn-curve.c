#include "engine/sweep/icn-curve.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-attachments.h"
#include "engine/sim/icn-ranks.h"
#include "engine/sweep/icn-experiment-kind.h"

static void
add_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

/* A file is identified by its contents, so that a study can move between folders and machines. */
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
          || icn_experiment_sets (setup->experiment, key->param) || key->param == &icn_param_vary
          || key->param == &icn_param_measures)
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

void
icn_curve_set_label (IcnCurve *self, const char *label)
{
  const char *sign = strchr (label, '=');

  g_free (self->label);
  g_free (self->title);
  g_free (self->short_title);
  self->label = g_strdup (label);
  self->title = g_strdup (label);
  self->short_title = g_strdup (sign != NULL && strchr (sign + 1, '=') == NULL ? sign + 1 : label);
}

static IcnCurve *
make_curve (const IcnSetup *setup, char *fingerprint)
{
  IcnCurve *self = g_new0 (IcnCurve, 1);

  self->setup = icn_setup_ref (setup);
  self->fingerprint = fingerprint;
  self->readings = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_reading_unref);
  return self;
}

IcnCurve *
icn_curve_new (const IcnSetup *setup, const char *label)
{
  IcnCurve *self = make_curve (setup, make_fingerprint (setup));

  icn_curve_set_label (self, label);
  return self;
}

IcnCurve *
icn_curve_copy (const IcnCurve *self)
{
  IcnCurve *copy = make_curve (self->setup, g_strdup (self->fingerprint));

  copy->label = g_strdup (self->label);
  copy->title = g_strdup (self->title);
  copy->short_title = g_strdup (self->short_title);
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
  g_free (self->title);
  g_free (self->short_title);
  icn_setup_unref (self->setup);
  g_free (self->fingerprint);
  g_clear_pointer (&self->theory, icn_theory_unref);
  g_ptr_array_unref (self->readings);
  g_free (self);
}

IcnTheory *
icn_theory_new (const IcnSetup *setup, GCancellable *cancellable)
{
  IcnTheory *self = g_atomic_rc_box_new0 (IcnTheory);

  self->zero_load_cycles = self->bound = NAN;
  if (setup->experiment->predict != NULL)
    setup->experiment->predict (setup, self, cancellable);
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

IcnValues *
icn_curve_make_scenario (const IcnCurve *self, double x)
{
  const IcnExperimentKind *experiment = self->setup->experiment;
  IcnValues *values = icn_values_copy (self->setup->values);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  icn_values_set (values, experiment->axis->key, g_ascii_formatd (text, sizeof text, "%.15g", x));
  if (experiment->set_point != NULL)
    experiment->set_point (self, x, values);
  return values;
}

/* Returns a reading with no results. @omission may be NULL. */
static IcnReading *
begin_reading (double x, IcnRunStatus status, const char *omission)
{
  IcnReading *reading = icn_reading_new (status);

  reading->omission = g_strdup (omission);
  reading->numbers[ICN_COLUMN_X] = x;
  return reading;
}

IcnReading *
icn_curve_simulate (const IcnCurve *self, double x, GCancellable *cancellable)
{
  const IcnExperimentKind *experiment = self->setup->experiment;

  if (experiment->simulate != NULL)
    return experiment->simulate (self, x, cancellable);

  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) values = icn_curve_make_scenario (self, x);
  g_autoptr (IcnSetup) setup = icn_setup_new (values, self->setup, &error);
  if (setup == NULL)
    return begin_reading (x, ICN_RUN_FINISHED, error->message);

  const gboolean has_program = setup->traffic->workload != NULL;
  g_autoptr (IcnRun) run = icn_run_new_cancellable (
      &setup->config, has_program ? ICN_DRAIN_YES : setup->drain, cancellable);
  if (run == NULL)
    return NULL;
  if (run->status == ICN_RUN_DEADLOCKED)
    return begin_reading (x, run->status, NULL);
  if (has_program && icn_sim_get_ranks_tally (run->sim)->completion_cycle == ICN_NONE)
    return begin_reading (
        x, ICN_RUN_FINISHED,
        _ ("The program does not finish, because packets are lost or have no route."));

  IcnReading *reading = begin_reading (x, has_program ? ICN_RUN_FINISHED : run->status, NULL);
  experiment->read (self, setup, run, reading->numbers);
  return reading;
}

void
icn_curve_propose (const IcnCurve *self, GArray *points, double x)
{
  guint index = 0;

  while (index < points->len && g_array_index (points, double, index) < x)
    index++;
  if (icn_curve_find (self, x) == NULL
      && (index == points->len || g_array_index (points, double, index) > x))
    g_array_insert_val (points, index, x);
}

double
icn_curve_read (const IcnCurve *self, const IcnReading *reading, guint column)
{
  const IcnPointColumn *described = &self->setup->experiment->columns[column];

  return described->predict != NULL ? described->predict (self, reading->numbers[ICN_COLUMN_X])
                                    : reading->numbers[column];
}

void
icn_curve_add (IcnCurve *self, const IcnReading *reading)
{
  guint place = 0;

  while (place < self->readings->len
         && icn_curve_get_x (self, place) < reading->numbers[ICN_COLUMN_X])
    place++;
  if (icn_curve_find (self, reading->numbers[ICN_COLUMN_X]) == NULL)
    g_ptr_array_insert (self->readings, (gint) place, icn_reading_ref (reading));
}

const IcnReading *
icn_curve_find_nearest (const IcnCurve *self, double x)
{
  guint nearest = 0;

  for (guint i = 1; i < self->readings->len; i++)
    if (fabs (icn_curve_get_x (self, i) - x) < fabs (icn_curve_get_x (self, nearest) - x))
      nearest = i;
  return self->readings->len > 0 ? self->readings->pdata[nearest] : NULL;
}

const IcnReading *
icn_curve_find (const IcnCurve *self, double x)
{
  const IcnReading *nearest = icn_curve_find_nearest (self, x);

  return nearest != NULL && nearest->numbers[ICN_COLUMN_X] == x ? nearest : NULL;
}

IcnKnee
icn_curve_find_knee (const IcnCurve *self)
{
  IcnKnee knee = { 0, NULL };

  for (guint i = 0; i < self->readings->len && knee.failed == NULL; i++)
    if (icn_curve_get_reading (self, i)->status == ICN_RUN_FINISHED)
      knee.carried = icn_curve_get_x (self, i);
    else
      knee.failed = self->readings->pdata[i];
  return knee;
}

double
icn_curve_find_most (const IcnCurve *self, guint column)
{
  double most = NAN;

  for (guint i = 0; i < self->readings->len; i++)
    {
      const IcnReading *reading = self->readings->pdata[i];

      if (reading->status != ICN_RUN_DEADLOCKED)
        most = fmax (most, reading->numbers[column]);
    }
  return most;
}
