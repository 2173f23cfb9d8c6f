/* What a scenario needs to know of the experiments that a sweep can run on it. An experiment builds
 * and runs scenarios itself, so it is opaque here. sweep/icn-experiment-kind.h describes it, and
 * experiments/icn-experiments.c has the registry that answers these functions. */
#pragma once

#include "engine/workload/icn-workload.h"

typedef struct IcnExperimentKind IcnExperimentKind;

extern const IcnParam icn_param_experiment;

/* Returns the experiment that is choice @index of the key, or NULL after the last. */
const IcnExperimentKind *icn_experiment_get_kind (guint index);

/* Returns the experiment that the checked @values name, or else the one that suits them. */
const IcnExperimentKind *icn_experiment_find (const IcnValues *values);

const char *icn_experiment_get_id (const IcnExperimentKind *self);

/* Returns the experiment's own keys as a borrowed NULL-terminated list, or NULL. */
const IcnParam *const *icn_experiment_get_params (const IcnExperimentKind *self);

/* Returns the id of the workload that the experiment needs in place of @present, which may be NULL.
 * Returns NULL if @present is suitable. */
const char *icn_experiment_choose_workload (const IcnExperimentKind *self,
                                            const IcnWorkload *present);
