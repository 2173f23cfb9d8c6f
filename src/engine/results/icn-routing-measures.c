/* The measures of a routing that need no simulation: its ideal throughput and its verdict. */
#include <math.h>

#include "engine/results/icn-measure.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/verdict/icn-headline-words.h"

static double
find_lost_share (const IcnMeasureQuery *query)
{
  const IcnChannelLoad *loads = icn_query_get (query, &icn_result_channel_loads);

  return loads != NULL ? loads->lost_share : 0;
}

static const IcnMeasureBasis loads_basis = { &icn_result_channel_loads, ICN_RESULT_BOUND,
                                             ICN_ASPECTS_OF_PATHS | ICN_ASPECT_PATTERN,
                                             find_lost_share };
static const IcnMeasureBasis verdict_basis = { &icn_result_verdict, ICN_RESULT_VERDICT,
                                               ICN_ASPECTS_OF_VERDICT, NULL };

static double
get_ideal_throughput (const IcnMeasureQuery *query, int unused)
{
  const IcnChannelLoad *loads = icn_query_get (query, &icn_result_channel_loads);

  return loads != NULL ? loads->bound : NAN;
}

char *
icn_ideal_throughput_explain (const IcnSetup *setup, const IcnChannelLoad *loads)
{
  if (setup->traffic->pattern == NULL)
    return g_strdup (_ ("It needs a traffic pattern"));
  if (setup->routing->adaptive || setup->routing->kind->choose != NULL)
    return g_strdup (_ ("It needs a routing that is not adaptive"));
  if (loads == NULL)
    return g_strdup (_ ("Too large to compute"));
  if (isnan (loads->bound))
    return g_strdup (_ ("No packet of this pattern has a route"));
  /* Translators: a traffic pattern and a routing. */
  return g_strdup_printf (setup->routing->next != NULL ? _ ("%s traffic, %s, after the last fault")
                                                       : _ ("%s traffic, %s"),
                          _ (setup->traffic->pattern->title), _ (setup->routing->kind->title));
}

static char *
explain_ideal_throughput (const IcnMeasureQuery *query, int unused)
{
  if (icn_setup_refuses (icn_query_get_setup (query), ICN_RESULT_BOUND))
    return NULL;
  return icn_ideal_throughput_explain (icn_query_get_setup (query),
                                       icn_query_get (query, &icn_result_channel_loads));
}

static void
list_bottleneck (const IcnMeasureQuery *query, GArray *places)
{
  const IcnChannelLoad *loads = icn_query_get (query, &icn_result_channel_loads);
  const IcnChannel *channels = icn_query_get_setup (query)->network->channels;

  for (guint i = 0; loads != NULL && i < loads->bottleneck->len; i++)
    if (channels[g_array_index (loads->bottleneck, guint32, i)].link != ICN_NONE)
      g_array_append_val (places, g_array_index (loads->bottleneck, guint32, i));
}

static const IcnChoice verdicts[] = {
  [ICN_VERDICT_FREE] = { "free", N_ ("Deadlock-free") },
  [ICN_VERDICT_RECOVERS] = { "recovers", N_ ("Recovers from deadlock") },
  [ICN_VERDICT_UNPROVEN] = { "unproven", N_ ("Unproven") },
  [ICN_VERDICT_DEADLOCKS] = { "deadlocks", N_ ("Can deadlock") },
  { NULL, NULL },
};

static double
get_verdict (const IcnMeasureQuery *query, int unused)
{
  const IcnVerdict *verdict = icn_query_get (query, &icn_result_verdict);

  return verdict != NULL ? (double) verdict->kind : NAN;
}

static char *
qualify_verdict (const IcnMeasureQuery *query)
{
  const IcnVerdict *verdict = icn_query_get (query, &icn_result_verdict);

  if (verdict == NULL || !icn_headline_words_is_qualified (verdict, icn_query_get_setup (query)))
    return NULL;

  g_autofree char *title = icn_headline_words_title (verdict, icn_query_get_setup (query));
  return g_strdup_printf (_ ("The whole verdict is “%s”."), title);
}

static const IcnDependencies *
get_graph (const IcnMeasureQuery *query)
{
  const IcnVerdict *verdict = icn_query_get (query, &icn_result_verdict);

  return verdict != NULL ? verdict->dependencies : NULL;
}

static double
count_channels (const IcnMeasureQuery *query, int unused)
{
  return get_graph (query) != NULL ? (double) get_graph (query)->n_channels : NAN;
}

static double
count_dependencies (const IcnMeasureQuery *query, int unused)
{
  return get_graph (query) != NULL ? (double) get_graph (query)->n_dependencies : NAN;
}

static double
count_unreachable_pairs (const IcnMeasureQuery *query, int unused)
{
  const IcnVerdict *verdict = icn_query_get (query, &icn_result_verdict);
  const IcnDependencies *reach = verdict != NULL ? icn_verdict_get_reach (verdict) : NULL;

  return reach != NULL ? (double) reach->n_unreachable_pairs : NAN;
}

static const IcnMeasure measures[] = {
  { "ideal-throughput", N_ ("Ideal throughput"),
    N_ ("The highest throughput at which no channel is overloaded"), ICN_MEASURE_REAL, &loads_basis,
    get_ideal_throughput, .unit = N_ ("flits per terminal per cycle"), .decimals = 3,
    .explain = explain_ideal_throughput },
  { "bottleneck-link", N_ ("Click a bottleneck link"),
    N_ ("The links whose load sets the ideal throughput"), ICN_MEASURE_LINKS, &loads_basis,
    .list = list_bottleneck, .listing = ICN_LISTED_NEVER },
  { "verdict", N_ ("Verdict"), N_ ("Whether the routing can deadlock, under any traffic"),
    ICN_MEASURE_WORD, &verdict_basis, get_verdict, .words = verdicts, .qualify = qualify_verdict },
  { "channels", N_ ("Channels in use"), N_ ("The vertices of the channel dependency graph"),
    ICN_MEASURE_WHOLE, &verdict_basis, .get = count_channels },
  { "dependencies", N_ ("Dependencies"), N_ ("The arcs of the channel dependency graph"),
    ICN_MEASURE_WHOLE, &verdict_basis, .get = count_dependencies },
  { "unreachable-pairs", N_ ("Pairs with no route"),
    N_ ("The ordered pairs of terminals that the routing does not connect"), ICN_MEASURE_WHOLE,
    &verdict_basis, .get = count_unreachable_pairs },
};

const IcnTopic icn_topic_routing = { "routing", N_ ("Routing"), measures, G_N_ELEMENTS (measures) };
