#include "engine/results/icn-result-types.h"

#include "engine/routing/icn-route-graph.h"
#include "engine/routing/icn-table-routing.h"

static gboolean
have_same_network (const IcnSetup *earlier, const IcnSetup *later)
{
  return earlier->network == later->network
         && icn_setup_groups_equal (earlier->values, later->values, ICN_GROUP_FAULTS,
                                    ICN_GROUP_FAULTS);
}

static gboolean
have_same_routing (const IcnSetup *earlier, const IcnSetup *later)
{
  return earlier->routing == later->routing;
}

gboolean
icn_setups_have_same_routers (const IcnSetup *earlier, const IcnSetup *later)
{
  return have_same_routing (earlier, later)
         && icn_router_model_equal (&earlier->config.router, &later->config.router);
}

/* A program's overheads are given in nanoseconds, so its run depends on the clock. */
gboolean
icn_setups_have_same_run (const IcnSetup *earlier, const IcnSetup *later)
{
  return have_same_routing (earlier, later)
         && icn_setup_groups_equal (earlier->values, later->values, ICN_GROUP_NETWORK,
                                    ICN_GROUP_RUN)
         && (later->traffic->workload == NULL
             || earlier->floor_plan->clock_ghz == later->floor_plan->clock_ghz);
}

static gpointer
find_metrics (IcnResults *results, GCancellable *cancellable)
{
  return icn_setup_measure (icn_results_get_setup (results), cancellable);
}

const IcnResultType icn_result_metrics = { find_metrics, (GDestroyNotify) icn_metrics_free,
                                           ICN_RESULT_STRUCTURE, have_same_network };

static gpointer
find_proof (IcnResults *results, GCancellable *cancellable)
{
  return icn_verdict_new (icn_results_get_setup (results), ICN_EFFORT_PROOF, cancellable);
}

const IcnResultType icn_result_proof = { find_proof, (GDestroyNotify) icn_verdict_free,
                                         ICN_RESULT_VERDICT, icn_setups_have_same_routers };

static gpointer
find_verdict (IcnResults *results, GCancellable *cancellable)
{
  return icn_verdict_new (icn_results_get_setup (results), ICN_EFFORT_WITNESS, cancellable);
}

const IcnResultType icn_result_verdict = { find_verdict, (GDestroyNotify) icn_verdict_free,
                                           ICN_RESULT_VERDICT, icn_setups_have_same_routers };

static gpointer
find_remedies (IcnResults *results, GCancellable *cancellable)
{
  const IcnVerdict *verdict = icn_results_get (results, &icn_result_verdict, cancellable);

  return verdict != NULL ? icn_remedies_find (verdict, cancellable) : NULL;
}

const IcnResultType icn_result_remedies = { find_remedies, (GDestroyNotify) g_ptr_array_unref,
                                            ICN_RESULT_VERDICT, icn_setups_have_same_routers };

static gpointer
find_channel_loads (IcnResults *results, GCancellable *cancellable)
{
  return icn_setup_find_channel_loads (icn_results_get_setup (results), cancellable);
}

const IcnResultType icn_result_channel_loads = { find_channel_loads,
                                                 (GDestroyNotify) icn_channel_load_free,
                                                 ICN_RESULT_BOUND, icn_setups_have_same_run };

static gpointer
count_routes (IcnResults *results, GCancellable *cancellable)
{
  const IcnSetup *setup = icn_results_get_setup (results);

  if (setup->routing->kind != &icn_routing_table || setup->network->n_links == 0)
    return NULL;
  return icn_channel_load_count_routes (icn_setup_get_last_routing (setup), ICN_USUAL_ROUTE_WORK,
                                        cancellable);
}

const IcnResultType icn_result_route_counts = { count_routes,
                                                (GDestroyNotify) icn_channel_load_free,
                                                ICN_RESULT_PATHS, have_same_routing };

static gpointer
find_placement (IcnResults *results, GCancellable *cancellable)
{
  const IcnPlacementFigures figures = icn_setup_measure_placement (icn_results_get_setup (results));

  return g_memdup2 (&figures, sizeof figures);
}

const IcnResultType icn_result_placement = { find_placement, g_free, ICN_RESULT_STRUCTURE, NULL };

static IcnFinishedRun *
simulate (const IcnSetup *setup, IcnRunProgress progress, gpointer data, GCancellable *cancellable)
{
  IcnFinishedRun *self = g_new0 (IcnFinishedRun, 1);
  const IcnSimConfig *config = &setup->config;

  if (setup->traffic->pattern != NULL)
    {
      self->recorder = icn_recorder_new (config);
      config = icn_recorder_get_config (self->recorder);
    }
  self->run = progress != NULL ? icn_run_new (config, setup->drain, progress, data)
                               : icn_run_new_cancellable (config, setup->drain, cancellable);
  if (self->run != NULL && self->recorder != NULL)
    self->reading = icn_recorder_read (self->recorder, self->run);
  return self;
}

IcnFinishedRun *
icn_finished_run_new (const IcnSetup *setup, IcnRunProgress progress, gpointer data)
{
  return simulate (setup, progress, data, NULL);
}

void
icn_finished_run_free (IcnFinishedRun *self)
{
  g_clear_pointer (&self->reading, icn_reading_unref);
  g_clear_pointer (&self->run, icn_run_free);
  g_clear_pointer (&self->recorder, icn_recorder_free);
  g_free (self);
}

static gpointer
find_run (IcnResults *results, GCancellable *cancellable)
{
  return simulate (icn_results_get_setup (results), NULL, NULL, cancellable);
}

const IcnResultType icn_result_run = { find_run, (GDestroyNotify) icn_finished_run_free,
                                       ICN_RESULT_RUN, NULL };

IcnSweep *
icn_results_new_sweep (const IcnResults *results)
{
  const IcnSetup *setup = icn_results_get_setup (results);
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);

  icn_values_set (values, icn_param_vary.key, NULL);
  return icn_sweep_new (values, setup, NULL);
}

static gpointer
find_sweep (IcnResults *results, GCancellable *cancellable)
{
  IcnSweep *sweep = icn_results_new_sweep (results);

  if (sweep != NULL)
    icn_sweep_run (sweep, &(IcnSweepOptions){ .knee_only = TRUE, .cancellable = cancellable });
  return sweep;
}

const IcnResultType icn_result_sweep = { find_sweep, (GDestroyNotify) icn_sweep_free,
                                         ICN_RESULT_LOADED_RUN, NULL };
