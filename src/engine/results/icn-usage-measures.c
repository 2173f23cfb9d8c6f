/* How much a run has used the links and the nodes' stores since cycle 0. */
#include <math.h>

#include "engine/results/icn-measure.h"

static const IcnMeasureBasis basis = { &icn_result_run, ICN_RESULT_RUN, ICN_ASPECTS_OF_RUN, NULL };

static double
count_absorptions (const IcnMeasureQuery *query, int unused)
{
  const IcnSim *sim = icn_query_get_sim (query);

  return sim != NULL ? (double) icn_sim_get_store_tally (sim)->n_absorbed : NAN;
}

static double
get_store_peak (const IcnMeasureQuery *query, int unused)
{
  const IcnSim *sim = icn_query_get_sim (query);

  return sim != NULL ? (double) icn_sim_get_store_tally (sim)->peak_flits : NAN;
}

static char *
name_fullest_store (const IcnMeasureQuery *query, int unused)
{
  const IcnSetup *setup = icn_query_get_setup (query);

  if (!(count_absorptions (query, 0) > 0))
    return NULL;

  g_autofree char *node =
      icn_labels_format (setup->network, setup->labels, ICN_NODE_TERMINAL,
                         icn_sim_get_store_tally (icn_query_get_sim (query))->peak_terminal);
  return g_strdup_printf (_ ("At node %s"), node);
}

static double
count_recoveries (const IcnMeasureQuery *query, int unused)
{
  const IcnSim *sim = icn_query_get_sim (query);

  if (sim == NULL)
    return NAN;
  return icn_sim_get_token (sim) != NULL ? (double) icn_sim_get_token (sim)->n_taken : 0;
}

typedef struct
{
  double mean, highest; /* in flits per cycle */
  guint32 busiest;      /* a channel, or ICN_NONE */
} LinkLoads;

/* A network of one switch has no links, so the channels of its terminals count instead. */
static LinkLoads
find_link_loads (const IcnMeasureQuery *query)
{
  const IcnNetwork *network = icn_query_get_setup (query)->network;
  const IcnSim *sim = icn_query_get_sim (query);
  LinkLoads loads = { 0, 0, ICN_NONE };
  guint n_channels = 0;

  if (sim == NULL)
    return (LinkLoads){ NAN, NAN, ICN_NONE };

  const double cycles = MAX (icn_sim_get_cycle (sim), 1);
  for (guint32 channel = 0; channel < network->n_channels; channel++)
    if (network->n_links == 0 || network->channels[channel].link != ICN_NONE)
      {
        const double load = (double) icn_sim_get_channel_flits (sim, channel) / cycles;

        n_channels++;
        loads.mean += load;
        loads.busiest = load > loads.highest ? channel : loads.busiest;
        loads.highest = fmax (loads.highest, load);
      }
  loads.mean /= MAX (n_channels, 1);
  return loads;
}

static double
get_link_load (const IcnMeasureQuery *query, int wants_highest)
{
  const LinkLoads loads = find_link_loads (query);

  return wants_highest ? loads.highest : loads.mean;
}

static char *
name_busiest_link (const IcnMeasureQuery *query, int unused)
{
  const IcnSetup *setup = icn_query_get_setup (query);
  const guint32 busiest = setup->network->n_links > 0 ? find_link_loads (query).busiest : ICN_NONE;

  if (busiest == ICN_NONE)
    return NULL;

  const IcnChannel *channel = &setup->network->channels[busiest];
  g_autofree char *from =
      icn_labels_format (setup->network, setup->labels, ICN_NODE_ROUTER, channel->from);
  g_autofree char *to =
      icn_labels_format (setup->network, setup->labels, ICN_NODE_ROUTER, channel->to);

  return g_strdup_printf (_ ("On the link %s → %s"), from, to);
}

static const IcnMeasure measures[] = {
  { "mean-link-load", N_ ("Mean link load"), N_ ("The traffic on a link in one direction"),
    ICN_MEASURE_REAL, &basis, get_link_load, FALSE, .unit = N_ ("flits per cycle"), .decimals = 3 },
  { "highest-link-load", N_ ("Highest link load"),
    N_ ("The traffic on the busiest link in one direction"), ICN_MEASURE_REAL, &basis,
    get_link_load, TRUE, .unit = N_ ("flits per cycle"), .decimals = 3,
    .explain = name_busiest_link },
  { "recoveries", N_ ("Recoveries"),
    N_ ("How often a blocked packet has taken the token of deadlock recovery"), ICN_MEASURE_WHOLE,
    &basis, count_recoveries, .listing = ICN_LISTED_IF_POSITIVE },
  { "absorptions", N_ ("Packets absorbed"),
    N_ ("How often a packet has been taken into a node’s store"), ICN_MEASURE_WHOLE, &basis,
    count_absorptions, .listing = ICN_LISTED_IF_POSITIVE },
  { "store-peak-flits", N_ ("Fullest store"), N_ ("The most that one node’s store has held"),
    ICN_MEASURE_WHOLE, &basis, get_store_peak, .unit = N_ ("flits"),
    .listing = ICN_LISTED_IF_POSITIVE, .explain = name_fullest_store },
};

const IcnTopic icn_topic_usage = { "usage", N_ ("Use of links and stores since cycle 0"), measures,
                                   G_N_ELEMENTS (measures) };
