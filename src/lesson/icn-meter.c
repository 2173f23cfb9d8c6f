#include "lesson/icn-meter.h"

#define SLICE_US 50000

IcnMeter *
icn_meter_new (const IcnSetup *setup, const IcnViewState *view_state, GCancellable *cancellable)
{
  IcnMeter *self = g_new (IcnMeter, 1);

  *self = (IcnMeter){ .setup = setup, .view_state = *view_state, .cancellable = cancellable };
  return self;
}

void
icn_meter_free (IcnMeter *self)
{
  g_clear_pointer (&self->metrics, icn_metrics_free);
  g_clear_pointer (&self->verdict, icn_verdict_unref);
  g_clear_pointer (&self->run, icn_run_free);
  g_clear_pointer (&self->sweep, icn_sweep_free);
  g_clear_pointer (&self->paths, icn_paths_free);
  g_clear_pointer (&self->loads, icn_channel_load_free);
  g_clear_pointer (&self->moment, icn_moment_free);
  g_clear_pointer (&self->clock, icn_clock_free);
  g_free (self);
}

const IcnMetrics *
icn_meter_get_metrics (IcnMeter *self)
{
  if (self->metrics == NULL)
    self->metrics = icn_setup_measure (self->setup, self->cancellable);
  return self->metrics;
}

const IcnVerdict *
icn_meter_get_verdict (IcnMeter *self)
{
  if (self->verdict == NULL)
    self->verdict = icn_verdict_new (self->setup, ICN_EFFORT_WITNESS, self->cancellable);
  return self->verdict;
}

const IcnRun *
icn_meter_get_run (IcnMeter *self)
{
  if (self->run == NULL)
    self->run =
        icn_run_new_cancellable (&self->setup->config, self->setup->drain, self->cancellable);
  return self->run;
}

/* A student's network may have lost the terminals that the step names. */
const IcnPaths *
icn_meter_get_paths (IcnMeter *self)
{
  if (self->paths == NULL
      && MAX (self->view_state.source, self->view_state.destination)
             < self->setup->network->n_terminals)
    self->paths = icn_paths_new (icn_setup_get_last_routing (self->setup), self->view_state.source,
                                 self->view_state.destination);
  return self->paths;
}

const IcnChannelLoad *
icn_meter_get_loads (IcnMeter *self)
{
  if (self->loads == NULL)
    self->loads = icn_setup_find_channel_loads (self->setup, self->cancellable);
  return self->loads;
}

/* Of the scenario itself, whatever it varies. */
const IcnCurve *
icn_meter_get_curve (IcnMeter *self)
{
  if (self->sweep == NULL)
    {
      g_autoptr (IcnValues) values = icn_values_copy (self->setup->values);

      icn_values_set (values, icn_param_vary.key, NULL);
      self->sweep = icn_sweep_new (values, self->setup, NULL);
      if (self->sweep != NULL
          && !icn_sweep_run (self->sweep, &(IcnSweepOptions){ .knee_only = TRUE,
                                                              .cancellable = self->cancellable }))
        g_clear_pointer (&self->sweep, icn_sweep_free);
    }
  return self->sweep != NULL ? self->sweep->curves->pdata[0] : NULL;
}

IcnMoment *
icn_meter_get_moment (IcnMeter *self)
{
  const guint32 cycle = self->view_state.last_cycle != ICN_NONE ? self->view_state.last_cycle
                        : self->view_state.cycle != ICN_NONE    ? self->view_state.cycle
                                                                : 0;

  if (self->moment != NULL || g_cancellable_is_cancelled (self->cancellable))
    return self->moment;
  self->clock = icn_clock_new (self->setup, NULL);
  while (!icn_clock_seek (self->clock, cycle, g_get_monotonic_time () + SLICE_US))
    if (g_cancellable_is_cancelled (self->cancellable))
      return NULL;
  self->moment = icn_clock_new_moment (self->clock, self->setup, NULL);
  return self->moment;
}

double
icn_meter_find_lost_share (IcnMeter *self)
{
  const IcnRun *run = icn_meter_get_run (self);
  const IcnTally *total = run != NULL ? icn_sim_get_total (run->sim) : &(IcnTally){ 0 };

  return (double) icn_tally_count_lost (total) / (double) MAX (total->created, 1);
}
