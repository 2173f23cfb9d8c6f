/* The measures of a parallel program. They are undefined in a scenario that has none. */
#include <math.h>

#include "engine/results/icn-measure.h"
#include "engine/sim/icn-ranks.h"

static const IcnMeasureBasis run = { &icn_result_run, ICN_RESULT_RUN, ICN_ASPECTS_OF_RUN, NULL };
static const IcnMeasureBasis schedule = { NULL, ICN_RESULT_RUN,
                                          ICN_ASPECT_WIRING | ICN_ASPECT_PACKETS, NULL };

static const IcnWorkload *
get_workload (const IcnMeasureQuery *query)
{
  return icn_query_get_setup (query)->traffic->workload;
}

static double
get_completion (const IcnMeasureQuery *query, int in_nanoseconds)
{
  const IcnSim *sim = get_workload (query) != NULL ? icn_query_get_sim (query) : NULL;

  if (sim == NULL || icn_sim_get_ranks_tally (sim)->completion_cycle == ICN_NONE)
    return NAN;
  return icn_sim_get_ranks_tally (sim)->completion_cycle
         / (in_nanoseconds ? get_workload (query)->host.clock_ghz : 1);
}

static double
count_messages (const IcnMeasureQuery *query, int unused)
{
  return get_workload (query) != NULL ? (double) get_workload (query)->messages->len : NAN;
}

static double
count_rounds (const IcnMeasureQuery *query, int unused)
{
  return get_workload (query) != NULL ? (double) get_workload (query)->n_rounds : NAN;
}

static char *
explain (const IcnMeasureQuery *query, int unused)
{
  return get_workload (query) == NULL ? g_strdup (_ ("It needs a workload")) : NULL;
}

static const IcnMeasure measures[] = {
  { "completion-cycles", N_ ("Completion time"), N_ ("The time until the last rank has finished"),
    ICN_MEASURE_WHOLE, &run, get_completion, FALSE, .unit = N_ ("cycles"), .explain = explain },
  { "completion-ns", N_ ("Completion time in nanoseconds"),
    N_ ("The time until the last rank has finished, at the scenario’s clock rate"),
    ICN_MEASURE_REAL, &run, get_completion, TRUE, .decimals = 1, .explain = explain },
  { "messages", N_ ("Messages"), N_ ("The messages that all the ranks send"), ICN_MEASURE_WHOLE,
    &schedule, count_messages, .explain = explain },
  { "rounds", N_ ("Rounds"), N_ ("The rounds of messages in a collective operation"),
    ICN_MEASURE_WHOLE, &schedule, count_rounds, .explain = explain },
};

const IcnTopic icn_topic_program = { "program", N_ ("Program"), measures, G_N_ELEMENTS (measures) };
