/* The registry of experiments. */
#include "engine/sweep/icn-experiment-kind.h"

/* Each line names a descriptor, icn_experiment_NAME. Their order is that of the menus. */
#define FOR_EACH_EXPERIMENT(DO)                                                                    \
  DO (load)                                                                                        \
  DO (speedup)                                                                                     \
  DO (scaled_speedup)                                                                              \
  DO (message_size)                                                                                \
  DO (offload)

#define DECLARE(name) extern const IcnExperimentKind icn_experiment_##name;
#define LIST(name) &icn_experiment_##name,

FOR_EACH_EXPERIMENT (DECLARE)

static const IcnExperimentKind *const kinds[] = { FOR_EACH_EXPERIMENT (LIST) };

const IcnExperimentKind *
icn_experiment_get_kind (guint index)
{
  return index < G_N_ELEMENTS (kinds) ? kinds[index] : NULL;
}

static IcnChoice
get_choice (guint index)
{
  const IcnExperimentKind *kind = icn_experiment_get_kind (index);

  return kind != NULL ? (IcnChoice){ kind->id, kind->title } : (IcnChoice){ NULL, NULL };
}

const IcnParam icn_param_experiment = {
  .key = "experiment",
  .label = N_ ("Experiment"),
  .help = N_ (
      "What a sweep measures. By default, the speedup if there is a program, and otherwise latency against load"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_choice,
  .advanced = TRUE,
};

const IcnExperimentKind *
icn_experiment_find (const IcnValues *values)
{
  const guint choice = icn_values_get_choice (values, &icn_param_experiment);

  if (choice != ICN_NONE)
    return kinds[choice];
  for (guint i = G_N_ELEMENTS (kinds) - 1; i > 0; i--)
    if (kinds[i]->is_default != NULL && kinds[i]->is_default (values))
      return kinds[i];
  return kinds[0];
}

const char *
icn_experiment_get_id (const IcnExperimentKind *self)
{
  return self->id;
}

const IcnParam *const *
icn_experiment_get_params (const IcnExperimentKind *self)
{
  return self->params;
}

const char *
icn_experiment_choose_workload (const IcnExperimentKind *self, const IcnWorkload *present)
{
  return self->choose_workload != NULL ? self->choose_workload (present) : NULL;
}
