#include "engine/scenario/icn-experiment.h"

#include "engine/traffic/icn-traffic.h"
#include "engine/workload/icn-offload.h"

const IcnParam icn_param_experiment = {
  .key = "experiment",
  .label = N_ ("Experiment"),
  .help = N_ ("What a sweep measures. By default the speedup of a program, or else against load"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "load", N_ ("Rising load") },
                                  { "speedup", N_ ("Speedup") },
                                  { "scaled-speedup", N_ ("Scaled speedup") },
                                  { "message-size", N_ ("Message size") },
                                  { "offload", N_ ("Offloading") },
                                  { NULL, NULL } },
  .advanced = TRUE,
};

const IcnParam icn_param_serial_fraction = {
  .key = "serial-fraction",
  .label = N_ ("Serial fraction"),
  .help = N_ ("For a speedup chart, the share of the work that only one processor can do"),
  .type = ICN_PARAM_REAL,
  .min = 0,
  .max = 1,
  .fallback = "0.01",
};

const IcnParam icn_param_work_cycles = {
  .key = "work-cycles",
  .label = N_ ("Work"),
  .help = N_ ("For a speedup chart, the time that the program takes on one processor"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_CYCLES,
  .fallback = "100000",
};

IcnExperiment
icn_experiment_find (const IcnValues *values)
{
  const guint choice = icn_values_get_choice (values, &icn_param_experiment);

  if (choice != ICN_NONE)
    return choice;
  if (icn_workload_find_kind (values) == &icn_workload_offload)
    return ICN_EXPERIMENT_OFFLOAD;
  return icn_workload_find_kind (values) != NULL ? ICN_EXPERIMENT_SPEEDUP : ICN_EXPERIMENT_LOAD;
}

const IcnParam *
icn_experiment_get_axis (IcnExperiment self)
{
  static const IcnParam *const axes[] = { &icn_param_ranks, &icn_param_message_bytes,
                                          &icn_param_digits };

  return self == ICN_EXPERIMENT_LOAD ? &icn_param_load : axes[icn_experiment_number_axis (self)];
}

gboolean
icn_experiment_sets (IcnExperiment self, const IcnParam *param)
{
  return param == icn_experiment_get_axis (self)
         || (self == ICN_EXPERIMENT_OFFLOAD && param == &icn_param_operands)
         || (icn_experiment_is_speedup (self)
             && (param == &icn_param_compute_cycles || g_str_equal (param->key, "stencil-size")));
}
