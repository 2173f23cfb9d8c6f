#include "figure/words/icn-metric-words.h"

#include <math.h>

static const char *
explain_method (const IcnMetrics *metrics, IcnMetricId id)
{
  const IcnMetric *metric = &metrics->metrics[id];

  switch (metric->method)
    {
    case ICN_METHOD_UNKNOWN:
      if (metrics->cuts_withheld && icn_metric_is_cut (id))
        return _ ("Unknown: the file does not list the real cables");
      return metrics->connected ? _ ("Too large to compute")
                                : _ ("Undefined: the network is not connected");
    case ICN_METHOD_BOUND:
      return _ ("An upper bound: the best cut that was found");
    case ICN_METHOD_SEARCH:
      if (metric->formula == NULL && id == ICN_METRIC_BISECTION)
        return _ ("By exact search");
      break;
    case ICN_METHOD_FORMULA:
      break;
    }
  return metric->formula != NULL ? metric->formula : "";
}

IcnMetricWords
icn_metric_words_describe (const IcnMetrics *metrics, IcnMetricId id)
{
  static const char *const names[ICN_N_METRICS][2] = {
    [ICN_METRIC_LINKS] = { N_ ("Links"), N_ ("Cables between routers, each counted once") },
    [ICN_METRIC_DEGREE] = { N_ ("Degree"), N_ ("The most links at one router") },
    [ICN_METRIC_DIAMETER] = { N_ ("Diameter"),
                              N_ ("Hops between the two terminals that are furthest apart") },
    [ICN_METRIC_MEAN_DISTANCE] = { N_ ("Mean distance"),
                                   N_ ("Hops, over all pairs of different terminals") },
    [ICN_METRIC_BISECTION] = { N_ ("Bisection"),
                               N_ ("The fewest cables whose cutting halves the terminals") },
    [ICN_METRIC_LINK_CONNECTIVITY] = { N_ ("Link connectivity"),
                                       N_ ("The fewest links whose loss splits the network") },
    [ICN_METRIC_NODE_CONNECTIVITY] = { N_ ("Node connectivity"),
                                       N_ ("The fewest routers whose loss splits the network") },
  };
  const IcnMetric *metric = &metrics->metrics[id];
  g_autofree char *number =
      icn_metric_words_format (metric->method == ICN_METHOD_UNKNOWN ? NAN : metric->value, 3);

  return (IcnMetricWords){
    .title = _ (names[id][0]),
    .meaning = _ (names[id][1]),
    .value = g_strconcat (metric->method == ICN_METHOD_BOUND ? "≤ " : "", number, NULL),
    .source = g_strdup (explain_method (metrics, id)),
  };
}

static char *
explain_bound (const IcnSetup *setup, const IcnChannelLoad *loads)
{
  if (setup->traffic->pattern == NULL)
    return g_strdup (_ ("It needs a traffic pattern"));
  if (setup->routing->adaptive || setup->routing->kind->choose != NULL)
    return g_strdup (_ ("It needs a routing that is not adaptive"));
  if (loads == NULL)
    return g_strdup (_ ("Too large to compute"));
  if (isnan (loads->bound))
    return g_strdup (_ ("No packet of this pattern has a route"));
  if (loads->lost_share > 0)
    {
      g_autofree char *share = icn_metric_words_format_share (loads->lost_share);

      return g_strdup_printf (_ ("%s of the packets cannot arrive, and are not counted"), share);
    }
  /* Translators: a traffic pattern and a routing. */
  return g_strdup_printf (_ ("%s traffic, %s"), _ (setup->traffic->pattern->title),
                          _ (setup->routing->kind->title));
}

IcnMetricWords
icn_metric_words_describe_bound (const IcnSetup *setup, const IcnChannelLoad *loads)
{
  const double bound = loads != NULL ? loads->bound : NAN;

  return (IcnMetricWords){
    .title = setup->routing->next != NULL ? _ ("Ideal throughput after the last fault")
                                          : _ ("Ideal throughput"),
    .meaning = _ ("The most flits per terminal per cycle that arrive with no channel overloaded"),
    .value = icn_metric_words_format (round (bound * 1e6) / 1e6, bound < 0.01 ? 6 : 3),
    .source = explain_bound (setup, loads)
  };
}

void
icn_metric_words_clear (IcnMetricWords *self)
{
  g_clear_pointer (&self->value, g_free);
  g_clear_pointer (&self->source, g_free);
}
