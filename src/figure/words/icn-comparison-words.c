#include "figure/words/icn-comparison-words.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"

#define BISECTION_COLUMN 4
#define THROUGHPUT_COLUMN 10

const IcnColumn icn_comparison_columns[] = {
  { "terminals", N_ ("Terminals"), N_ ("Where packets begin and end"), 0 },
  { "ports", N_ ("Ports"), N_ ("Of all routers, those of terminals included"), 0 },
  { "diameter", N_ ("Diameter"), N_ ("In hops"), 0 },
  { "mean_distance", N_ ("Distance"), N_ ("The mean, in hops"), 2 },
  { "bisection", N_ ("Bisection"), N_ ("In cables"), 0 },
  { "zero_load_ns", N_ ("Latency"), N_ ("Nanoseconds at zero load, with the delays of the cables"),
    1 },
  { "total_cable_m", N_ ("Cable"), N_ ("Metres between routers"), 0 },
  { "power_w", N_ ("Power"), N_ ("In watts"), 0 },
  { "cost", N_ ("Cost"), N_ ("Of ports and cables"), 0 },
  { "ideal_throughput", N_ ("Bound"), N_ ("The ideal throughput of its routing"), 3 },
  { "throughput", N_ ("Throughput"),
    N_ ("The load at which it saturates, in flits per terminal per cycle"), 3 },
  { "throughput_per_cost", N_ ("Per cost"), N_ ("Flits a cycle in all, for each million of cost"),
    1 },
};

static double
get_metric (const IcnEntrant *entrant, IcnMetricId id)
{
  return entrant->metrics->metrics[id].method != ICN_METHOD_UNKNOWN
             ? entrant->metrics->metrics[id].value
             : NAN;
}

double
icn_comparison_get_number (const IcnEntrant *entrant, guint column)
{
  const IcnFloorFigures *floor = &entrant->placement.floor;
  const double numbers[ICN_N_COLUMNS] = { entrant->setup->network->n_terminals,
                                          entrant->placement.n_ports,
                                          get_metric (entrant, ICN_METRIC_DIAMETER),
                                          get_metric (entrant, ICN_METRIC_MEAN_DISTANCE),
                                          get_metric (entrant, ICN_METRIC_BISECTION),
                                          floor->zero_load_ns,
                                          floor->all.total_m,
                                          floor->power_w,
                                          floor->cost,
                                          entrant->ideal_throughput,
                                          entrant->throughput,
                                          entrant->throughput_per_cost };

  return numbers[column];
}

char *
icn_comparison_words_cell (const IcnEntrant *entrant, guint column)
{
  const double number = icn_comparison_get_number (entrant, column);
  const gboolean bounded =
      column == BISECTION_COLUMN
      && entrant->metrics->metrics[ICN_METRIC_BISECTION].method == ICN_METHOD_BOUND;

  g_autofree char *lost = icn_metric_words_format_share (entrant->placement.lost_share);

  if (column == THROUGHPUT_COLUMN && isnan (number) && entrant->placement.lost_share > 0)
    return g_strdup_printf (_ ("%s of pairs cut off"), lost);
  if (column == THROUGHPUT_COLUMN && entrant->deadlocked)
    return g_strdup_printf (_ ("%.3f, deadlocks"), number);
  return isfinite (number) ? g_strdup_printf ("%s%.*f", bounded ? "≤ " : "",
                                              icn_comparison_columns[column].decimals, number)
                           : icn_metric_words_format (NAN, 0);
}

char *
icn_comparison_words_name (const IcnEntrant *entrant)
{
  const char *id = strchr (entrant->keys, '=') + 1;
  g_autofree char *family = g_strndup (id, strcspn (id, " "));
  const IcnTopologyKind *kind =
      icn_topology_get_kind (icn_param_find_choice (&icn_param_topology, family));

  return g_strconcat (_ (kind->title), kind->reconstructed ? "*" : "", NULL);
}

char *
icn_comparison_words_method (const GPtrArray *entrants)
{
  const IcnSetup *setup = NULL;

  for (guint i = 0; i < entrants->len && setup == NULL; i++)
    setup = ((const IcnEntrant *) entrants->pdata[i])->setup;
  if (setup == NULL)
    return g_strdup ("");
  g_autofree char *runs = g_strdup_printf (
      ngettext (
          "Throughput is the load at which %s traffic saturates, in flits per terminal per cycle, with %u VC, the scenario’s link latency and no faults.",
          "Throughput is the load at which %s traffic saturates, in flits per terminal per cycle, with %u VCs, the scenario’s link latency and no faults.",
          setup->routing->n_vcs),
      setup->traffic->pattern->id, setup->routing->n_vcs);
  return ICN_JOIN_SENTENCES (
      runs,
      _ ("The first row has the scenario’s routing, and the others their usual one. Latency is in nanoseconds at zero load, with the cables’ delays. Cable is in metres, power in watts and cost in dollars. “Per cost” is flits a cycle for each million. * A reconstruction from an abstract."));
}
