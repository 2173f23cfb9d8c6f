/* The measures of one run, whether it is finished or in progress. */
#include <math.h>

#include "engine/results/icn-measure.h"

static const IcnMeasureBasis run_basis = { &icn_result_run, ICN_RESULT_RUN, ICN_ASPECTS_OF_RUN,
                                           icn_query_find_lost_share };

static const IcnChoice statuses[] = {
  [ICN_RUN_FINISHED] = { "finished", N_ ("The network keeps up") },
  [ICN_RUN_SATURATED] = { "saturated", N_ ("The network saturates") },
  [ICN_RUN_DEADLOCKED] = { "deadlocked", N_ ("The network deadlocks") },
  { NULL, NULL },
};

static double
get_status (const IcnMeasureQuery *query, int unused)
{
  const IcnRun *run = icn_query_get_run (query);

  return run != NULL ? (double) run->status : NAN;
}

/* Whether the query is about the finished run, and that has deadlocked. */
static gboolean
has_deadlocked (const IcnMeasureQuery *query)
{
  return query->sim == NULL && get_status (query, 0) == ICN_RUN_DEADLOCKED;
}

static double
get_deadlock_cycle (const IcnMeasureQuery *query, int unused)
{
  return has_deadlocked (query) ? (double) icn_query_get_run (query)->deadlock_cycle : NAN;
}

static double
count_cycles (const IcnMeasureQuery *query, int unused)
{
  const IcnSim *sim = icn_query_get_sim (query);

  return sim != NULL && !has_deadlocked (query) ? (double) icn_sim_get_cycle (sim) : NAN;
}

/* A deadlock may come before the measured cycles, so a deadlocked run is counted from cycle 0. */
static const IcnTally *
get_tally (const IcnMeasureQuery *query)
{
  const IcnSim *sim = icn_query_get_sim (query);

  if (sim == NULL)
    return NULL;
  return query->counts_all_packets || has_deadlocked (query) ? icn_sim_get_total (sim)
                                                             : icn_sim_get_measured (sim);
}

/* @offset is that of a count in IcnTally. */
static double
count_packets (const IcnMeasureQuery *query, int offset)
{
  const IcnTally *tally = get_tally (query);

  return tally != NULL ? (double) G_STRUCT_MEMBER (guint64, tally, offset) : NAN;
}

static double
count_undelivered (const IcnMeasureQuery *query, int unused)
{
  return get_tally (query) != NULL ? (double) icn_tally_count_pending (get_tally (query)) : NAN;
}

static double
count_all_lost (const IcnMeasureQuery *query, int unused)
{
  const IcnSim *sim = icn_query_get_sim (query);

  return sim != NULL ? (double) icn_tally_count_lost (icn_sim_get_total (sim)) : NAN;
}

/* @offset is that of a mean in IcnMeans. A deadlocked run has no means, because its slowest packets
 * would be left out of them. */
static double
get_mean (const IcnMeasureQuery *query, int offset)
{
  const IcnSim *sim = icn_query_get_sim (query);

  if (sim == NULL || has_deadlocked (query))
    return NAN;

  const IcnMeans means =
      query->counts_all_packets ? icn_run_get_total_means (sim) : icn_run_get_measured_means (sim);
  return G_STRUCT_MEMBER (double, &means, offset);
}

static char *
explain_mean (const IcnMeasureQuery *query, int unused)
{
  return has_deadlocked (query) ? g_strdup (_ ("Undefined: the run ends in a deadlock")) : NULL;
}

static gboolean
has_saturated (const IcnMeasureQuery *query)
{
  return query->sim == NULL && get_status (query, 0) == ICN_RUN_SATURATED;
}

static char *
explain_latency (const IcnMeasureQuery *query, int unused)
{
  const IcnTally *tally = get_tally (query);

  if (tally == NULL || has_deadlocked (query))
    return explain_mean (query, 0);
  if (tally->created == 0)
    return g_strdup (icn_sim_get_total (icn_query_get_sim (query))->created > 0
                         ? _ ("No packet was created in the measured cycles")
                         : _ ("No packet has been sent"));

  const gulong n_delivered = tally->delivered;
  const gulong n_pending = icn_tally_count_pending (tally);
  const gulong n_others = icn_sim_get_total (icn_query_get_sim (query))->delivered - n_delivered;

  if (tally->unroutable == tally->created)
    return g_strdup (_ ("No packet has had a route"));
  if (n_delivered == 0 && n_others > 0)
    return g_strdup_printf (
        _ ("No measured packet has arrived yet. Other packets that have arrived: %lu"), n_others);
  if (n_delivered == 0)
    return g_strdup (_ ("None of these packets has arrived"));
  if (n_pending == 0)
    return g_strdup_printf (
        ngettext ("The mean of %lu packet", "The mean of %lu packets", n_delivered), n_delivered);
  return g_strdup_printf (ngettext ("The mean of %lu packet, without %lu still on the way",
                                    "The mean of %lu packets, without %lu still on the way",
                                    n_delivered),
                          n_delivered, n_pending);
}

static char *
qualify_latency (const IcnMeasureQuery *query)
{
  if (!has_saturated (query))
    return NULL;
  return g_strdup (
      _ ("The network is saturated, so the latency grows with the length of the run."));
}

/* In a saturated run, the packets that have not arrived count too, at their present age. */
static double
get_latency_for_goal (const IcnMeasureQuery *query)
{
  const double latency = get_mean (query, G_STRUCT_OFFSET (IcnMeans, latency_cycles));

  if (!has_saturated (query))
    return latency;
  return fmax (latency, icn_run_find_least_latency (icn_query_get_sim (query), get_tally (query)));
}

/* @read is an IcnRead. */
static double
get_recorded (const IcnMeasureQuery *query, int read)
{
  const IcnFinishedRun *finished = icn_query_get (query, &icn_result_run);

  return finished != NULL && finished->reading != NULL ? finished->reading->numbers[read] : NAN;
}

#define COUNT(member)                                                                              \
  ICN_MEASURE_WHOLE, &run_basis, count_packets, .detail = G_STRUCT_OFFSET (IcnTally, member)
#define MEAN(member) ICN_MEASURE_REAL, &run_basis, get_mean, G_STRUCT_OFFSET (IcnMeans, member)

static const IcnMeasure measures[] = {
  { "status", N_ ("Outcome of the run"),
    N_ ("Whether the network keeps up with its traffic, saturates or deadlocks"), ICN_MEASURE_WORD,
    &run_basis, get_status, .words = statuses, .listing = ICN_LISTED_NEVER },
  { "run-cycles", N_ ("Length of the run"), N_ ("The cycle in which the run ends"),
    ICN_MEASURE_WHOLE, &run_basis, count_cycles, .unit = N_ ("cycles"), .listing = ICN_LISTED_NEVER,
    .losses = ICN_LOSSES_FLATTER, .explain = explain_mean },
  { "deadlock-cycle", N_ ("Cycle of the deadlock"), N_ ("The cycle in which a deadlock forms"),
    ICN_MEASURE_WHOLE, &run_basis, get_deadlock_cycle, .listing = ICN_LISTED_NEVER },
  { "mean-latency", N_ ("Mean latency"),
    N_ ("The time from the creation of a packet to the arrival of its tail"), MEAN (latency_cycles),
    .unit = N_ ("cycles"), .decimals = 2, .losses = ICN_LOSSES_FLATTER, .explain = explain_latency,
    .qualify = qualify_latency, .get_for_goal = get_latency_for_goal },
  { "uncontended-latency", N_ ("Latency with no contention"),
    N_ ("The mean latency that the same packets would have in an empty network"),
    MEAN (zero_load_cycles), .unit = N_ ("cycles"), .decimals = 2, .field = "zero_load_latency",
    .losses = ICN_LOSSES_FLATTER, .explain = explain_mean },
  { "mean-hops", N_ ("Mean hops"), N_ ("The number of links that a delivered packet has crossed"),
    MEAN (hops), .decimals = 3, .losses = ICN_LOSSES_FLATTER, .explain = explain_mean },
  { "accepted", N_ ("Throughput"), N_ ("The rate at which flits reach their destinations"),
    MEAN (accepted), .unit = N_ ("flits per terminal per cycle"), .decimals = 4,
    .explain = explain_mean },
  { "latency-p99", N_ ("99th percentile of latency"),
    N_ ("The latency that only one in a hundred of a pattern’s delivered packets exceeds"),
    ICN_MEASURE_WHOLE, &run_basis, get_recorded, ICN_READ_P99, .unit = N_ ("cycles"),
    .listing = ICN_LISTED_NEVER, .losses = ICN_LOSSES_FLATTER, .explain = explain_mean,
    .qualify = qualify_latency },
  { "fairness", N_ ("Fairness"),
    N_ ("Jain’s index of the throughput of a pattern’s sources, which is 1 if all are equal"),
    ICN_MEASURE_REAL, &run_basis, get_recorded, ICN_READ_FAIRNESS, .decimals = 3,
    .listing = ICN_LISTED_NEVER, .explain = explain_mean },
  { "packets-created", N_ ("Packets created"), N_ ("The packets that the terminals have created"),
    COUNT (created), .losses = ICN_LOSSES_COUNTED },
  { "packets-delivered", N_ ("Packets delivered"), N_ ("The packets whose tail has arrived"),
    COUNT (delivered) },
  { "packets-undelivered", N_ ("Packets still on the way"),
    N_ ("The packets that are queued at their source or are in the network"), ICN_MEASURE_WHOLE,
    &run_basis, count_undelivered, .listing = ICN_LISTED_IF_POSITIVE },
  { "packets-unroutable", N_ ("Packets with no route"),
    N_ ("The packets that were not sent, because the routing has no path for them"),
    COUNT (unroutable), .listing = ICN_LISTED_IF_POSITIVE, .losses = ICN_LOSSES_COUNTED },
  { "packets-dropped", N_ ("Packets lost"),
    N_ ("The packets that were dropped in a conflict, or lost to a fault, a dead end or a loop"),
    COUNT (lost), .field = "packets_lost", .listing = ICN_LISTED_IF_POSITIVE,
    .losses = ICN_LOSSES_COUNTED },
  { "packets-lost", N_ ("Packets lost or with no route"),
    N_ ("All the packets since cycle 0 that will never arrive"), ICN_MEASURE_WHOLE, &run_basis,
    count_all_lost, .listing = ICN_LISTED_NEVER, .losses = ICN_LOSSES_COUNTED },
};

const IcnTopic icn_topic_run = { "run", N_ ("Run"), measures, G_N_ELEMENTS (measures) };
