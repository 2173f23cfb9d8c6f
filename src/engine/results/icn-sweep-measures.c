/* The measures that are read from the curve of a scenario's experiment. */
#include <math.h>

#include "engine/analysis/icn-zero-load.h"
#include "engine/experiments/icn-load.h"
#include "engine/experiments/icn-offloading.h"
#include "engine/experiments/icn-speedup.h"
#include "engine/results/icn-measure.h"

#define COST_UNIT 1e6

static const IcnCurve *
get_curve (const IcnMeasureQuery *query)
{
  const IcnSweep *sweep = icn_query_get (query, &icn_result_sweep);

  return sweep != NULL ? sweep->curves->pdata[0] : NULL;
}

static gboolean
is_against_load (const IcnMeasureQuery *query)
{
  return icn_query_get_setup (query)->experiment == &icn_experiment_load;
}

/* Returns NULL if the scenario has another experiment. */
static const IcnCurve *
get_curve_of (const IcnMeasureQuery *query, const IcnExperimentKind *experiment)
{
  return icn_experiment_is_like (icn_query_get_setup (query)->experiment, experiment)
             ? get_curve (query)
             : NULL;
}

/* Nothing is simulated for a network that cannot lose a packet. */
static double
find_lost_share (const IcnMeasureQuery *query)
{
  const IcnSetup *setup = icn_query_get_setup (query);
  const gboolean may_lose = setup->faults->len > 0 || setup->routing->may_not_reach
                            || setup->routing->strays
                            || icn_router_model_drops (&setup->config.router);
  const IcnCurve *curve = may_lose ? get_curve_of (query, &icn_experiment_load) : NULL;

  return curve != NULL ? icn_load_find_lost_share (curve) : 0;
}

static const IcnMeasureBasis curve_basis = { &icn_result_sweep, ICN_RESULT_LOADED_RUN,
                                             ICN_ASPECTS_OF_SWEEP, find_lost_share };
static const IcnMeasureBasis priced_basis = { &icn_result_sweep, ICN_RESULT_LOADED_RUN,
                                              ICN_ASPECTS_OF_SWEEP | ICN_ASPECT_PLACEMENT
                                                  | ICN_ASPECT_PRICES,
                                              find_lost_share };

static double
get_zero_load_latency (const IcnMeasureQuery *query, int unused)
{
  g_autoptr (IcnSweep) sweep =
      is_against_load (query) ? icn_results_new_sweep (query->results) : NULL;
  const IcnCurve *curve = sweep != NULL ? sweep->curves->pdata[0] : NULL;

  return curve != NULL ? icn_zero_load_find_latency (&curve->setup->config) : NAN;
}

static double
get_saturation (const IcnMeasureQuery *query, int unused)
{
  const IcnCurve *curve = get_curve_of (query, &icn_experiment_load);

  return curve != NULL ? icn_load_find_saturation (curve) : NAN;
}

static double
get_throughput (const IcnMeasureQuery *query, int unused)
{
  const IcnCurve *curve = get_curve_of (query, &icn_experiment_load);

  if (curve != NULL && icn_load_drops (curve))
    return icn_curve_find_nearest (curve, 1)->numbers[ICN_READ_ACCEPTED];
  return get_saturation (query, 0);
}

static double
get_throughput_per_cost (const IcnMeasureQuery *query, int unused)
{
  const IcnPlacementFigures *placement = icn_query_get (query, &icn_result_placement);

  if (placement == NULL || placement->floor.cost <= 0)
    return NAN;
  return get_throughput (query, 0) * icn_query_get_setup (query)->network->n_terminals
         / placement->floor.cost * COST_UNIT;
}

static double
get_deadlocked (const IcnMeasureQuery *query, int unused)
{
  const IcnCurve *curve = get_curve (query);

  for (guint i = 0; curve != NULL && i < curve->readings->len; i++)
    if (((const IcnReading *) curve->readings->pdata[i])->status == ICN_RUN_DEADLOCKED)
      return TRUE;
  return curve != NULL ? 0 : NAN;
}

static char *
qualify_saturation (const IcnMeasureQuery *query)
{
  if (!is_against_load (query) || get_deadlocked (query, 0) != TRUE)
    return NULL;
  return g_strdup (_ ("The network deadlocks at higher loads."));
}

static char *
explain_load (const IcnMeasureQuery *query, int unused)
{
  return is_against_load (query) ? NULL : g_strdup (_ ("It needs the experiment “Rising load”"));
}

static double
get_best_ranks (const IcnMeasureQuery *query, int unused)
{
  const IcnCurve *curve = get_curve_of (query, &icn_experiment_speedup);

  return curve != NULL ? icn_speedup_find_best_ranks (curve) : NAN;
}

static double
get_break_even (const IcnMeasureQuery *query, int unused)
{
  const IcnCurve *curve = get_curve_of (query, &icn_experiment_offload);

  return curve != NULL ? icn_offloading_find_break_even (curve) : NAN;
}

static const IcnMeasure measures[] = {
  { "zero-load-latency", N_ ("Zero-load latency"),
    N_ ("The mean latency of the traffic pattern in an empty network"), ICN_MEASURE_REAL,
    &curve_basis, get_zero_load_latency, .unit = N_ ("cycles"), .decimals = 2,
    .losses = ICN_LOSSES_FLATTER, .explain = explain_load },
  { "saturation", N_ ("Saturation load"), N_ ("The highest load that the network carries in full"),
    ICN_MEASURE_REAL, &curve_basis, get_saturation, .unit = N_ ("flits per terminal per cycle"),
    .decimals = 3, .explain = explain_load, .qualify = qualify_saturation },
  { "throughput", N_ ("Saturation throughput"),
    N_ ("The saturation load or, where routers drop packets, the throughput at full load"),
    ICN_MEASURE_REAL, &curve_basis, get_throughput, .unit = N_ ("flits per terminal per cycle"),
    .decimals = 3, .explain = explain_load, .qualify = qualify_saturation },
  { "throughput-per-cost", N_ ("Throughput per cost"),
    N_ ("The saturation throughput of all terminals together, divided by the cost"),
    ICN_MEASURE_REAL, &priced_basis, get_throughput_per_cost,
    .unit = N_ ("flits per cycle per million dollars"), .decimals = 1, .explain = explain_load,
    .qualify = qualify_saturation },
  { "deadlocked", N_ ("Deadlock in the sweep"),
    N_ ("Whether any run of the experiment ended in a deadlock"), ICN_MEASURE_WORD, &curve_basis,
    get_deadlocked, .words = icn_measure_booleans, .losses = ICN_LOSSES_COUNTED },
  { "best-ranks", N_ ("Ranks at the peak of speedup"),
    N_ ("The number of ranks that gives the greatest speedup, in a speedup experiment"),
    ICN_MEASURE_WHOLE, &curve_basis, .get = get_best_ranks },
  { "break-even-digits", N_ ("Break-even point of offloading"),
    N_ ("The shortest operands for which offloading is faster than the host"), ICN_MEASURE_WHOLE,
    &curve_basis, get_break_even, .unit = N_ ("digits") },
};

const IcnTopic icn_topic_sweep = { "sweep", N_ ("Experiment"), measures, G_N_ELEMENTS (measures) };
