/* What a sweep of a scenario measures, and against what. */
#pragma once

#include "engine/base/icn-values.h"

typedef enum
{
  ICN_EXPERIMENT_LOAD,
  ICN_EXPERIMENT_SPEEDUP,
  ICN_EXPERIMENT_SCALED_SPEEDUP,
  ICN_EXPERIMENT_MESSAGE_SIZE,
  ICN_EXPERIMENT_OFFLOAD,
  ICN_N_EXPERIMENTS,
} IcnExperiment;

extern const IcnParam icn_param_experiment, icn_param_serial_fraction, icn_param_work_cycles;

/* Returns the one that the checked @values name, or else the one that suits them. */
IcnExperiment icn_experiment_find (const IcnValues *values);

/* Returns the key along the x axis. Curves that share it can share a chart. */
const IcnParam *icn_experiment_get_axis (IcnExperiment self);

/* Whether the sweep sets @param for each point, whatever the scenario says. */
gboolean icn_experiment_sets (IcnExperiment self, const IcnParam *param);

/* Returns 0, 1 or 2 for a program's experiment against ranks, bytes or digits. */
static inline guint
icn_experiment_number_axis (IcnExperiment self)
{
  return self == ICN_EXPERIMENT_OFFLOAD ? 2 : self == ICN_EXPERIMENT_MESSAGE_SIZE;
}

static inline gboolean
icn_experiment_is_speedup (IcnExperiment self)
{
  return self == ICN_EXPERIMENT_SPEEDUP || self == ICN_EXPERIMENT_SCALED_SPEEDUP;
}
