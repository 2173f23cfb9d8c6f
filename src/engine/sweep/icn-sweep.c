#include "engine/sweep/icn-sweep.h"

#include <math.h>

#include "engine/scenario/icn-refusal.h"
#include "engine/sweep/icn-combinations.h"

#define USUAL_POINTS 18

static gboolean
read_points (IcnSweep *self, const IcnVariation *variation, GError **error)
{
  if (g_strv_length (variation->texts) > ICN_MAX_LISTED_LOADS)
    return icn_refuse (error, ICN_ERROR_LIMIT, _ ("A sweep can have at most %u listed points."),
                       ICN_MAX_LISTED_LOADS);
  for (guint i = 0; variation->texts[i] != NULL; i++)
    {
      g_autofree char *text =
          icn_param_normalize (self->experiment->axis, variation->texts[i], error);

      if (text == NULL)
        return icn_error_blame (error, self->experiment->axis->key);

      const double x = g_ascii_strtod (text, NULL);
      g_array_append_val (self->points, x);
    }
  return TRUE;
}

/* Returns the number of curves, or 0 with an error. */
static guint
read_variations (IcnSweep *self, GError **error)
{
  const IcnExperimentKind *experiment = self->experiment;

  for (guint i = self->variations->len; i-- > 0;)
    {
      const IcnVariation *variation = self->variations->pdata[i];

      if (variation->param != experiment->axis
          && icn_experiment_sets (experiment, variation->param))
        {
          icn_refuse (
              error, ICN_ERROR_INVALID,
              _ ("This experiment sets the key “%s” for each point, so the key cannot be varied."),
              variation->param->key);
          return 0;
        }
      if (variation->param != experiment->axis)
        continue;
      if (!read_points (self, variation, error))
        return 0;
      g_ptr_array_remove_index (self->variations, i);
    }
  return icn_combinations_count (self->variations, error);
}

/* Returns the first curve's experiment. A wrong key is refused when that curve is built. */
static const IcnExperimentKind *
find_experiment (const IcnSweep *self, const IcnValues *scenario)
{
  g_autoptr (IcnValues) values = icn_values_copy (scenario);

  g_free (icn_combinations_apply (self->variations, 0, values));
  icn_values_check (values, &icn_param_experiment, NULL);
  icn_values_check (values, &icn_param_workload, NULL);
  return icn_experiment_find (values);
}

/* Returns the scenario that the experiment needs, which may be @setup itself. */
static IcnSetup *
adapt (IcnSweep *self, const IcnSetup *setup, GError **error)
{
  if (!icn_experiment_is_like (setup->experiment, self->experiment))
    {
      icn_refuse (
          error, ICN_ERROR_INVALID,
          _ ("This curve has a different x axis from the first curve. Run a separate sweep for each experiment."));
      return NULL;
    }
  return setup->experiment->adapt != NULL ? setup->experiment->adapt (setup, &self->remark, error)
                                          : icn_setup_ref (setup);
}

static gboolean
add_curve (IcnSweep *self, const IcnValues *scenario, const IcnSetup *earlier, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (scenario);
  g_autofree char *keys = icn_combinations_apply (self->variations, self->curves->len, values);
  g_autoptr (IcnSetup) given = icn_setup_new (values, earlier, error);
  g_autoptr (IcnSetup) setup = given != NULL ? adapt (self, given, error) : NULL;

  if (setup == NULL || !icn_setup_check_results (setup, ICN_RESULT_RUN, error))
    {
      if (keys[0] != '\0')
        g_prefix_error (error, _ ("With %s: "), keys);
      return FALSE;
    }

  g_autofree char *title = icn_setup_make_title (setup);
  IcnCurve *curve = icn_curve_new (setup, keys[0] != '\0' ? keys : title);
  g_ptr_array_add (self->curves, curve);
  g_ptr_array_add (self->known, icn_curve_copy (curve));
  return TRUE;
}

IcnSweep *
icn_sweep_new (const IcnValues *scenario, const IcnSetup *earlier, GError **error)
{
  g_autoptr (IcnSweep) self = g_new0 (IcnSweep, 1);

  self->curves = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_curve_free);
  self->known = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_curve_free);
  self->points = g_array_new (FALSE, FALSE, sizeof (double));

  self->variations = icn_variations_parse (icn_values_get_text (scenario, &icn_param_vary), error);
  if (self->variations != NULL)
    self->experiment = find_experiment (self, scenario);

  const guint n_curves = self->variations != NULL ? read_variations (self, error) : 0;
  if (n_curves == 0)
    {
      icn_values_blame (scenario, icn_param_vary.key, error);
      return NULL;
    }
  for (guint i = 0; i < n_curves; i++)
    {
      if (!add_curve (self, scenario, earlier, error))
        return NULL;
      earlier = ((const IcnCurve *) self->curves->pdata[i])->setup;
    }
  return g_steal_pointer (&self);
}

void
icn_sweep_free (IcnSweep *self)
{
  g_ptr_array_unref (self->curves);
  g_ptr_array_unref (self->known);
  g_clear_pointer (&self->variations, g_ptr_array_unref);
  g_array_unref (self->points);
  g_free (self);
}

char *
icn_sweep_make_fingerprint (const IcnSweep *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < self->curves->len; i++)
    g_string_append (text, ((const IcnCurve *) self->curves->pdata[i])->fingerprint);
  for (guint i = 0; i < self->points->len; i++)
    g_string_append_printf (
        text, " %s",
        g_ascii_dtostr (digits, sizeof digits, g_array_index (self->points, double, i)));
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

double
icn_sweep_estimate_progress (const IcnSweep *self)
{
  const double n_points = self->points->len > 0 ? self->points->len : USUAL_POINTS;
  double done = 0;

  for (guint i = 0; i < self->curves->len; i++)
    {
      const IcnCurve *curve = self->curves->pdata[i];

      done += curve->complete ? 1 : fmin (curve->readings->len / n_points, 0.95);
    }
  return done / self->curves->len;
}
