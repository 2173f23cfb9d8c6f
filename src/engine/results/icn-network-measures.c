/* The measures of a network's structure. */
#include <math.h>

#include "engine/results/icn-measure.h"

static const IcnMeasureBasis size = { NULL, ICN_RESULT_STRUCTURE, ICN_ASPECT_WIRING, NULL };
static const IcnMeasureBasis graph = { &icn_result_metrics, ICN_RESULT_STRUCTURE,
                                       ICN_ASPECTS_OF_NETWORK, NULL };
static const IcnMeasureBasis cuts = { &icn_result_metrics, ICN_RESULT_CUTS, ICN_ASPECT_WIRING,
                                      NULL };

static double
count_hosts (const IcnMeasureQuery *query, int unused)
{
  const guint n_hosts = icn_query_get_setup (query)->network->n_hosts;

  return n_hosts > 0 ? (double) n_hosts : NAN;
}

static char *
explain_hosts (const IcnMeasureQuery *query, int unused)
{
  return isnan (count_hosts (query, 0)) ? g_strdup (_ ("It needs an imported cluster")) : NULL;
}

static double
count_terminals (const IcnMeasureQuery *query, int unused)
{
  return icn_query_get_setup (query)->network->n_terminals;
}

static double
count_routers (const IcnMeasureQuery *query, int unused)
{
  return icn_query_get_setup (query)->network->n_routers;
}

static double
get_connected (const IcnMeasureQuery *query, int unused)
{
  const IcnMetrics *metrics = icn_query_get (query, &icn_result_metrics);

  return metrics != NULL ? (double) metrics->connected : NAN;
}

static const IcnMetric *
find_metric (const IcnMeasureQuery *query, IcnMetricId id)
{
  static const IcnMetric unknown = { .method = ICN_METHOD_UNKNOWN };
  const IcnMetrics *metrics = icn_query_get (query, &icn_result_metrics);

  return metrics != NULL ? &metrics->metrics[id] : &unknown;
}

static double
get_metric (const IcnMeasureQuery *query, int id)
{
  const IcnMetric *metric = find_metric (query, id);

  return metric->method != ICN_METHOD_UNKNOWN ? metric->value : NAN;
}

static gboolean
is_metric_a_bound (const IcnMeasureQuery *query, int id)
{
  return find_metric (query, id)->method == ICN_METHOD_BOUND;
}

static char *
explain_metric (const IcnMeasureQuery *query, int id)
{
  const IcnMetrics *metrics = icn_query_get (query, &icn_result_metrics);
  const IcnMetric *metric = find_metric (query, id);

  if (metrics == NULL)
    return NULL;
  if (metrics->cuts_withheld && icn_metric_is_cut (id))
    return g_strdup (_ ("Unknown: the file does not list the real cables"));
  if (metric->method == ICN_METHOD_UNKNOWN)
    return g_strdup (metrics->connected ? _ ("Too large to compute")
                                        : _ ("Undefined: the network is not connected"));
  if (metric->method == ICN_METHOD_BOUND)
    return g_strdup (_ ("An upper bound: the best cut that was found"));
  if (metric->formula == NULL && id == ICN_METRIC_BISECTION)
    return g_strdup (_ ("By exact search"));
  return g_strdup (metric->formula);
}

gboolean
icn_measure_is_metric (const IcnMeasure *self)
{
  return self->get == get_metric;
}

#define METRIC(id)                                                                                 \
  .get = get_metric, .detail = (id), .explain = explain_metric, .is_bound = is_metric_a_bound

static const IcnMeasure measures[] = {
  { "hosts", N_ ("Hosts"), N_ ("The computers of an imported cluster"), ICN_MEASURE_WHOLE, &size,
    count_hosts, .explain = explain_hosts, .listing = ICN_LISTED_IF_POSITIVE },
  { "terminals", N_ ("Terminals"), N_ ("The nodes that send and receive packets"),
    ICN_MEASURE_WHOLE, &size, .get = count_terminals },
  { "routers", N_ ("Routers"), N_ ("All routers, including switches that have no terminal"),
    ICN_MEASURE_WHOLE, &size, .get = count_routers },
  { "connected", N_ ("Connected"), N_ ("Whether every terminal can reach every other"),
    ICN_MEASURE_WORD, &graph, get_connected, .words = icn_measure_booleans },
  { "links", N_ ("Links"), N_ ("The cables between routers, each counted once"), ICN_MEASURE_WHOLE,
    &graph, METRIC (ICN_METRIC_LINKS) },
  { "max-degree", N_ ("Degree"), N_ ("The largest number of links at one router"),
    ICN_MEASURE_WHOLE, &graph, METRIC (ICN_METRIC_DEGREE) },
  { "diameter", N_ ("Diameter"),
    N_ ("The distance between the two terminals that are furthest apart"), ICN_MEASURE_WHOLE,
    &graph, METRIC (ICN_METRIC_DIAMETER), .unit = N_ ("hops") },
  { "mean-distance", N_ ("Mean distance"), N_ ("The mean over all pairs of different terminals"),
    ICN_MEASURE_REAL, &graph, METRIC (ICN_METRIC_MEAN_DISTANCE), .unit = N_ ("hops"),
    .decimals = 3 },
  { "bisection", N_ ("Bisection"),
    N_ ("The fewest cables that must be cut to split the terminals into two halves"),
    ICN_MEASURE_WHOLE, &cuts, METRIC (ICN_METRIC_BISECTION) },
  { "link-connectivity", N_ ("Link connectivity"),
    N_ ("The fewest links whose loss splits the network"), ICN_MEASURE_WHOLE, &cuts,
    METRIC (ICN_METRIC_LINK_CONNECTIVITY) },
  { "node-connectivity", N_ ("Node connectivity"),
    N_ ("The fewest routers whose loss splits the network"), ICN_MEASURE_WHOLE, &cuts,
    METRIC (ICN_METRIC_NODE_CONNECTIVITY) },
};

const IcnTopic icn_topic_network = { "network", N_ ("Network"), measures, G_N_ELEMENTS (measures) };
