/* The measures of a permutation that is routed through the network. */
#include <math.h>

#include "engine/results/icn-measure.h"

static const IcnMeasureBasis basis = { NULL, ICN_RESULT_STRUCTURE,
                                       ICN_ASPECTS_OF_NETWORK | ICN_ASPECT_PERMUTATION, NULL };

/* Returns NULL unless some connections have been routed. */
static const IcnBench *
get_bench (const IcnMeasureQuery *query)
{
  const IcnBench *bench = icn_query_get_setup (query)->bench;

  return bench->routed && bench->connections->len > 0 ? bench : NULL;
}

static double
get_blocked (const IcnMeasureQuery *query, int unused)
{
  return get_bench (query) != NULL ? (double) icn_bench_is_blocked (get_bench (query)) : NAN;
}

static double
count_passes (const IcnMeasureQuery *query, int unused)
{
  return get_bench (query) != NULL ? (double) get_bench (query)->n_passes : NAN;
}

static double
count_conflicts (const IcnMeasureQuery *query, int unused)
{
  return get_bench (query) != NULL ? (double) get_bench (query)->conflicts->len : NAN;
}

static char *
explain (const IcnMeasureQuery *query, int unused)
{
  return get_bench (query) == NULL ? g_strdup (_ ("It needs a permutation to route")) : NULL;
}

static double
get_output (const IcnMeasureQuery *query, int unused)
{
  const IcnBench *bench = icn_query_get_setup (query)->bench;

  for (guint32 i = 0; i < bench->connections->len; i++)
    if (icn_bench_get_connection (bench, i)->source == query->focus.source)
      return icn_bench_get_connection (bench, i)->destination;
  return NAN;
}

static void
list_conflict_switches (const IcnMeasureQuery *query, GArray *places)
{
  const IcnBench *bench = get_bench (query);

  for (guint i = 0; bench != NULL && i < bench->conflicts->len; i++)
    icn_measure_add_place (
        places,
        bench->network->channels[g_array_index (bench->conflicts, IcnConflict, i).channel].from);
}

static const IcnChoice blockings[] = {
  { "false", N_ ("It passes at once") },
  { "true", N_ ("It blocks") },
  { NULL, NULL },
};

static const IcnMeasure measures[] = {
  { "blocked", N_ ("Whether the permutation blocks"),
    N_ ("Whether any two connections need the same link"), ICN_MEASURE_WORD, &basis, get_blocked,
    .words = blockings, .explain = explain },
  { "passes", N_ ("Number of passes"),
    N_ ("The passes through the network that all the connections need"), ICN_MEASURE_WHOLE, &basis,
    count_passes, .explain = explain },
  { "conflicts", N_ ("Conflicts"), N_ ("The places where connections need the same link"),
    ICN_MEASURE_WHOLE, &basis, count_conflicts, .explain = explain },
  { "output", N_ ("Output of the chosen input"),
    N_ ("The output to which the chosen source is connected"), ICN_MEASURE_WHOLE, &basis,
    get_output, .listing = ICN_LISTED_NEVER },
  { "conflict-switch", N_ ("Click a switch with a conflict"),
    N_ ("The switches at which two connections need the same output"), ICN_MEASURE_ROUTERS, &basis,
    .list = list_conflict_switches, .listing = ICN_LISTED_NEVER },
};

const IcnTopic icn_topic_permutation = { "permutation", N_ ("Permutation"), measures,
                                         G_N_ELEMENTS (measures) };
