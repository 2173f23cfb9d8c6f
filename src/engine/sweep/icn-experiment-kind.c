#include "engine/sweep/icn-experiment-kind.h"

gboolean
icn_experiment_sets (const IcnExperimentKind *self, const IcnParam *param)
{
  return param == self->axis
         || (self->point_keys != NULL && g_strv_contains (self->point_keys, param->key));
}

const IcnChartKind *
icn_experiment_get_chart (const IcnExperimentKind *self, guint index)
{
  for (guint i = 0; self->charts[i].id != NULL; i++)
    if (i == index)
      return &self->charts[i];
  return NULL;
}

const IcnCurveFigure *
icn_experiment_get_figure (const IcnExperimentKind *self, guint index)
{
  for (guint i = 0; self->figures != NULL && self->figures[i].find != NULL; i++)
    if (i == index)
      return &self->figures[i];
  return NULL;
}

void
icn_experiment_drop_program (const IcnSetup *setup, const IcnParam *kept, IcnValues *values)
{
  const IcnWorkload *workload = setup->traffic->workload;

  for (guint i = 0; workload != NULL && workload->kind->params[i] != NULL; i++)
    if (workload->kind->params[i] != kept)
      icn_values_set (values, workload->kind->params[i]->key, NULL);
}
