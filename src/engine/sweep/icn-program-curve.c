#include "engine/sweep/icn-program-curve.h"

#include <math.h>

#include "engine/analysis/icn-program-time.h"
#include "engine/sim/icn-ranks.h"
#include "engine/sim/icn-service.h"

G_STATIC_ASSERT ((int) ICN_TIMED_X == (int) ICN_READ_LOAD
                 && (int) ICN_N_TIMED <= (int) ICN_N_READS);

const char *const *
icn_program_get_names (IcnExperiment experiment)
{
  static const char *const names[][ICN_N_TIMED] = {
    { "ranks", "speedup", "efficiency", "amdahl", "gustafson", "serial_cycles", "parallel_cycles",
      "communication_cycles", "completion_cycles", "messages" },
    { "message_bytes", "latency_ns", "bandwidth_mb_s", "formula_latency_ns",
      "formula_bandwidth_mb_s", "software_ns", "host_bus_ns", "network_ns", "completion_cycles",
      "messages" },
    { "digits", "offloaded_ns", "gain", "host_ns", "lone_client_ns", "communication_ns",
      "optical_ns", "waiting_ns", "completion_cycles", "messages" },
  };

  return names[icn_experiment_number_axis (experiment)];
}

static void
drop_program_keys (const IcnWorkload *workload, const IcnParam *kept, IcnValues *values)
{
  for (guint i = 0; workload != NULL && workload->kind->params[i] != NULL; i++)
    if (workload->kind->params[i] != kept)
      icn_values_set (values, workload->kind->params[i]->key, NULL);
}

static gboolean
make_one_message (const IcnSetup *setup, IcnValues *values, GError **error)
{
  const IcnWorkload *workload = setup->traffic->workload;
  const guint last = (workload != NULL ? workload->n_ranks : setup->network->n_terminals) - 1;

  if (last == 0)
    return icn_values_refuse (values, icn_param_experiment.key, error,
                              _ ("A message needs two ranks, and there is only one."));

  g_autofree char *from = icn_labels_spell (setup->network, ICN_NODE_TERMINAL,
                                            workload != NULL ? workload->terminals[0] : 0);
  g_autofree char *to = icn_labels_spell (setup->network, ICN_NODE_TERMINAL,
                                          workload != NULL ? workload->terminals[last] : last);
  g_autofree char *pair = g_strconcat (from, ",", to, NULL);

  drop_program_keys (workload, &icn_param_message_bytes, values);
  icn_values_set_pairs (
      values,
      "workload=broadcast ranks=2 algorithm=auto root=auto iterations=auto compute-cycles=auto packets=auto");
  icn_values_set (values, icn_param_rank_map.key, pair);
  return TRUE;
}

IcnSetup *
icn_program_adapt (const IcnSetup *setup, GError **error)
{
  const IcnWorkload *workload = setup->traffic->workload;
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);

  icn_values_set_pairs (values, "cycles=auto drain=auto");
  if (setup->experiment == ICN_EXPERIMENT_MESSAGE_SIZE)
    return make_one_message (setup, values, error) ? icn_setup_new (values, setup, error) : NULL;
  if (setup->experiment == ICN_EXPERIMENT_OFFLOAD)
    {
      if (icn_offload_get (workload) == NULL)
        drop_program_keys (workload, NULL, values);
      icn_values_set_pairs (values, "workload=offload operands=auto packets=auto");
    }
  else if (workload == NULL)
    icn_values_set_pairs (values, "workload=all-reduce packets=auto");
  else if (!icn_params_contain (workload->kind->params, &icn_param_ranks)
           || !icn_params_contain (workload->kind->params, &icn_param_compute_cycles))
    {
      icn_values_refuse (
          values, icn_param_workload.key, error,
          _ ("This program’s work cannot be shared among more or fewer ranks. For a speedup, choose a collective or a stencil."));
      return NULL;
    }
  return icn_setup_new (values, setup, error);
}

static void
set_count (IcnValues *values, const IcnParam *param, double count)
{
  g_autofree char *text = g_strdup_printf ("%ld", lround (count));

  icn_values_set (values, param->key, text);
}

/* Returns the cycles of the parallel part that fall to each of @n_ranks. */
static double
share_work (const IcnSetup *setup, double n_ranks)
{
  return (1 - icn_values_get_real (setup->values, &icn_param_serial_fraction))
         * icn_values_get_integer (setup->values, &icn_param_work_cycles)
         / (setup->experiment == ICN_EXPERIMENT_SPEEDUP ? n_ranks : 1);
}

void
icn_program_set_point (const IcnCurve *curve, double x, IcnValues *values)
{
  set_count (values, icn_experiment_get_axis (curve->setup->experiment), x);
  if (!icn_experiment_is_speedup (curve->setup->experiment))
    return;
  icn_values_set_pairs (values, "stencil-size=auto");
  set_count (values, &icn_param_compute_cycles,
             share_work (curve->setup, x) / icn_values_get_integer (values, &icn_param_iterations));
}

double
icn_program_time_startup (const IcnSetup *setup)
{
  return icn_program_time_find_startup (&setup->config);
}

double
icn_program_find_startup (const IcnCurve *curve)
{
  return curve->theory->zero_load_cycles / curve->setup->floor_plan->clock_ghz;
}

double
icn_program_find_top_bandwidth (const IcnCurve *curve)
{
  const IcnHost *host = &curve->setup->traffic->workload->host;

  return 1000 * host->clock_ghz / icn_host_get_byte_cycles (host);
}

void
icn_program_predict (const IcnCurve *curve, double x, double *numbers)
{
  const double serial = icn_values_get_real (curve->setup->values, &icn_param_serial_fraction);

  if (icn_experiment_is_speedup (curve->setup->experiment))
    {
      numbers[0] = 1 / (serial + (1 - serial) / x);
      numbers[1] = serial + (1 - serial) * x;
      return;
    }
  if (curve->setup->experiment == ICN_EXPERIMENT_OFFLOAD)
    {
      const IcnWorkload *workload = curve->setup->traffic->workload;

      numbers[0] = icn_offload_time_host (icn_offload_get (workload), x) / workload->host.clock_ghz;
      numbers[1] = icn_offload_time_alone (workload, x, curve->theory->zero_load_cycles)
                   / workload->host.clock_ghz;
      return;
    }
  numbers[0] = icn_program_find_startup (curve) + 1000 * x / icn_program_find_top_bandwidth (curve);
  numbers[1] = 1000 * x / numbers[0];
}

/* Communication is what the run takes beyond its computing. The parallel part is then taken as it
 * was before it was rounded to whole cycles. */
static void
read_speedup (const IcnSetup *setup, double *numbers)
{
  const double n_ranks = numbers[ICN_TIMED_X];
  const double work = icn_values_get_integer (setup->values, &icn_param_work_cycles);
  double *parts = &numbers[ICN_TIMED_PARTS];

  parts[0] = work * icn_values_get_real (setup->values, &icn_param_serial_fraction);
  parts[1] = share_work (setup, n_ranks);
  parts[2] = numbers[ICN_TIMED_COMPLETION]
             - (double) icn_values_get_integer (setup->values, &icn_param_iterations)
                   * icn_values_get_integer (setup->values, &icn_param_compute_cycles);
  numbers[ICN_TIMED_FIRST] = (parts[0] + n_ranks * parts[1]) / (parts[0] + parts[1] + parts[2]);
  numbers[ICN_TIMED_SECOND] = numbers[ICN_TIMED_FIRST] / n_ranks;
}

static void
read_message (const IcnSim *sim, double clock_ghz, double *numbers)
{
  const IcnMessageParts split = icn_sim_split_message (sim, 0);
  double *parts = &numbers[ICN_TIMED_PARTS];

  parts[0] = split.software_cycles / clock_ghz;
  parts[1] = split.bus_cycles / clock_ghz;
  parts[2] = split.network_cycles / clock_ghz;
  numbers[ICN_TIMED_FIRST] = parts[0] + parts[1] + parts[2];
  numbers[ICN_TIMED_SECOND] = 1000 * numbers[ICN_TIMED_X] / numbers[ICN_TIMED_FIRST];
}

static void
read_offload (const IcnSim *sim, double clock_ghz, double *numbers)
{
  const IcnOffloadTime time = icn_sim_time_operation (sim);
  double *parts = &numbers[ICN_TIMED_PARTS];

  parts[0] = time.communication_cycles / clock_ghz;
  parts[1] = time.optical_cycles / clock_ghz;
  parts[2] = (time.port_cycles + time.digit_cycles) / clock_ghz;
  numbers[ICN_TIMED_FIRST] = parts[0] + parts[1] + parts[2];
  numbers[ICN_TIMED_SECOND] = numbers[ICN_TIMED_THEORY] / numbers[ICN_TIMED_FIRST];
}

/* Returns one with no time yet. @omission may be NULL. */
static IcnReading *
begin_reading (const IcnCurve *curve, double x, IcnRunStatus status, const char *omission)
{
  IcnReading *reading = icn_reading_new (status);

  reading->omission = g_strdup (omission);
  reading->numbers[ICN_TIMED_X] = x;
  icn_program_predict (curve, x, &reading->numbers[ICN_TIMED_THEORY]);
  return reading;
}

IcnReading *
icn_program_simulate (const IcnCurve *curve, double x, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) values = icn_curve_make_scenario (curve, x);
  g_autoptr (IcnSetup) setup = icn_setup_new (values, curve->setup, &error);

  if (setup == NULL)
    return begin_reading (curve, x, ICN_RUN_FINISHED, error->message);

  g_autoptr (IcnRun) run = icn_run_new_cancellable (&setup->config, ICN_DRAIN_YES, cancellable);
  if (run == NULL)
    return NULL;
  if (run->status == ICN_RUN_DEADLOCKED)
    return begin_reading (curve, x, run->status, NULL);
  if (icn_sim_get_ranks_tally (run->sim)->completion_cycle == ICN_NONE)
    return begin_reading (
        curve, x, ICN_RUN_FINISHED,
        _ ("The program does not finish, since packets are lost or have no route."));

  IcnReading *reading = begin_reading (curve, x, ICN_RUN_FINISHED, NULL);
  reading->numbers[ICN_TIMED_COMPLETION] = icn_sim_get_ranks_tally (run->sim)->completion_cycle;
  reading->numbers[ICN_TIMED_MESSAGES] = setup->traffic->workload->messages->len;
  if (icn_experiment_is_speedup (setup->experiment))
    read_speedup (setup, reading->numbers);
  else if (setup->experiment == ICN_EXPERIMENT_OFFLOAD)
    read_offload (run->sim, setup->floor_plan->clock_ghz, reading->numbers);
  else
    read_message (run->sim, setup->floor_plan->clock_ghz, reading->numbers);
  return reading;
}
