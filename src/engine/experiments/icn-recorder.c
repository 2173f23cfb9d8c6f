#include "engine/experiments/icn-recorder.h"

#include <math.h>

#define STUDENT_T 2.262 /* for 95% on both sides, with ICN_N_BATCHES − 1 degrees of freedom */
#define MAX_BINS 100

/* A mean, as a total over a count. */
typedef struct
{
  double total, count;
} Ratio;

typedef struct
{
  Ratio latency;
  double flits; /* of the packets that arrived in the measured cycles */
} Share;

struct IcnRecorder
{
  IcnSimConfig config;
  Share batches[ICN_N_BATCHES];
  Share *sources;
  double parts[ICN_N_LATENCY_PARTS];
  GHashTable *counts; /* the number of packets with each latency */
};

/* Returns ICN_NONE outside the measured cycles. */
static guint
find_batch (const IcnSimConfig *config, guint32 cycle)
{
  if (cycle < config->measure_from || cycle >= config->measure_until)
    return ICN_NONE;
  return (guint) ((guint64) (cycle - config->measure_from) * ICN_N_BATCHES
                  / (config->measure_until - config->measure_from));
}

static void
add_to_ratio (Ratio *ratio, double value)
{
  ratio->total += value;
  ratio->count++;
}

static void
observe (const IcnDelivery *delivery, gpointer data)
{
  IcnRecorder *self = data;
  const guint arrived_in = find_batch (&self->config, delivery->delivered_cycle);
  const guint made_in = find_batch (&self->config, delivery->created_cycle);

  if (arrived_in != ICN_NONE)
    {
      self->batches[arrived_in].flits += delivery->n_flits;
      self->sources[delivery->source].flits += delivery->n_flits;
    }
  if (made_in == ICN_NONE)
    return;

  const guint32 latency = delivery->delivered_cycle - delivery->created_cycle;
  const guint32 parts[ICN_N_LATENCY_PARTS] = { delivery->injected_cycle - delivery->created_cycle,
                                               delivery->hop_cycles, delivery->serialisation_cycles,
                                               latency };
  const gsize count =
      GPOINTER_TO_SIZE (g_hash_table_lookup (self->counts, GUINT_TO_POINTER (latency)));
  guint32 left = latency;

  /* The serialisation formula is too high where links differ, so each part is limited to the
   * latency that remains. */
  for (guint i = 0; i < ICN_N_LATENCY_PARTS; i++)
    {
      self->parts[i] += MIN (parts[i], left);
      left -= MIN (parts[i], left);
    }
  add_to_ratio (&self->batches[made_in].latency, latency);
  add_to_ratio (&self->sources[delivery->source].latency, latency);
  g_hash_table_insert (self->counts, GUINT_TO_POINTER (latency), GSIZE_TO_POINTER (count + 1));
}

IcnRecorder *
icn_recorder_new (const IcnSimConfig *config)
{
  IcnRecorder *self = g_new0 (IcnRecorder, 1);

  self->config = *config;
  self->config.observe_delivery = observe;
  self->config.observer_data = self;
  self->sources = g_new0 (Share, config->network->n_terminals);
  self->counts = g_hash_table_new (NULL, NULL);
  return self;
}

void
icn_recorder_free (IcnRecorder *self)
{
  g_hash_table_unref (self->counts);
  g_free (self->sources);
  g_free (self);
}

const IcnSimConfig *
icn_recorder_get_config (const IcnRecorder *self)
{
  return &self->config;
}

/* Batches have different counts, so this is the confidence interval of a ratio estimate. */
static double
find_half_width (const Ratio *batches)
{
  Ratio all = { 0, 0 };
  double squares = 0;

  for (guint i = 0; i < ICN_N_BATCHES; i++)
    {
      if (batches[i].count == 0)
        return NAN;
      all = (Ratio){ all.total + batches[i].total, all.count + batches[i].count };
    }
  for (guint i = 0; i < ICN_N_BATCHES; i++)
    squares += pow (batches[i].total - batches[i].count * all.total / all.count, 2);
  return STUDENT_T * sqrt (squares * ICN_N_BATCHES / (ICN_N_BATCHES - 1)) / all.count;
}

static void
read_intervals (const IcnRecorder *self, IcnReading *reading)
{
  const double n_cycles = self->config.measure_until - self->config.measure_from;
  Ratio latencies[ICN_N_BATCHES];
  Ratio throughputs[ICN_N_BATCHES];

  for (guint i = 0; i < ICN_N_BATCHES; i++)
    {
      const double length =
          ceil (n_cycles * (i + 1) / ICN_N_BATCHES) - ceil (n_cycles * i / ICN_N_BATCHES);

      latencies[i] = self->batches[i].latency;
      throughputs[i] =
          (Ratio){ self->batches[i].flits, length * self->config.network->n_terminals };
    }
  reading->numbers[ICN_READ_ACCEPTED_CI] = find_half_width (throughputs);
  if (reading->status == ICN_RUN_FINISHED)
    reading->numbers[ICN_READ_LATENCY_CI] = find_half_width (latencies);
}

static gint
compare_latencies (gconstpointer a, gconstpointer b)
{
  return (GPOINTER_TO_UINT (a) > GPOINTER_TO_UINT (b))
         - (GPOINTER_TO_UINT (a) < GPOINTER_TO_UINT (b));
}

/* Percentile p is the lowest latency that p% of the packets do not exceed. */
static void
read_distribution (const IcnRecorder *self, IcnReading *reading)
{
  static const double percents[ICN_N_PERCENTILES] = { 50, 90, 99 };
  g_autoptr (GList) latencies =
      g_list_sort (g_hash_table_get_keys (self->counts), compare_latencies);
  GArray *bins = reading->series[ICN_SERIES_HISTOGRAM];
  double *numbers = reading->numbers;
  double so_far = 0;

  if (latencies == NULL)
    return;

  const guint32 least = GPOINTER_TO_UINT (latencies->data);
  const guint32 most = GPOINTER_TO_UINT (g_list_last (latencies)->data);
  const guint32 width = icn_round_up_to_step ((most - least + 1.0) / MAX_BINS);
  const guint32 start = least - least % width;

  g_array_set_size (bins, (most - start) / width + 1);
  for (const GList *item = latencies; item != NULL; item = item->next)
    {
      const double count =
          (double) GPOINTER_TO_SIZE (g_hash_table_lookup (self->counts, item->data));

      g_array_index (bins, double, (GPOINTER_TO_UINT (item->data) - start) / width) += count;
      so_far += count;
      for (guint i = 0; i < ICN_N_PERCENTILES; i++)
        if (isnan (numbers[ICN_READ_P50 + i])
            && 100 * so_far >= percents[i] * numbers[ICN_READ_DELIVERED])
          numbers[ICN_READ_P50 + i] = GPOINTER_TO_UINT (item->data);
    }
  numbers[ICN_READ_MIN] = least;
  numbers[ICN_READ_MAX] = most;
  numbers[ICN_READ_BIN_START] = start;
  numbers[ICN_READ_BIN_WIDTH] = width;
  for (guint i = 0; i < ICN_N_LATENCY_PARTS; i++)
    numbers[ICN_READ_QUEUEING + i] = self->parts[i] / so_far;
}

/* A terminal whose router has failed is left out of the fairness index. */
static void
read_sources (const IcnRecorder *self, const IcnRouting *routing, IcnReading *reading)
{
  const IcnNetwork *network = self->config.network;
  Ratio sum = { 0, 0 };
  double squares = 0;

  for (guint32 terminal = 0; terminal < network->n_terminals; terminal++)
    {
      const Share *share = &self->sources[terminal];
      const double accepted =
          share->flits / (self->config.measure_until - self->config.measure_from);
      const double latency =
          share->latency.count > 0 ? share->latency.total / share->latency.count : NAN;

      g_array_append_val (reading->series[ICN_SERIES_SOURCE_ACCEPTED], accepted);
      g_array_append_val (reading->series[ICN_SERIES_SOURCE_LATENCY], latency);
      if (icn_routing_has_failed (routing, network->terminals[terminal].injection))
        continue;
      add_to_ratio (&sum, accepted);
      squares += accepted * accepted;
    }
  if (squares > 0)
    reading->numbers[ICN_READ_FAIRNESS] = sum.total * sum.total / (sum.count * squares);
}

IcnReading *
icn_recorder_read (const IcnRecorder *self, const IcnRun *run)
{
  const gboolean whole = run->status == ICN_RUN_DEADLOCKED;
  const IcnTally *tally = whole ? icn_sim_get_total (run->sim) : icn_sim_get_measured (run->sim);
  const IcnMeans means =
      whole ? icn_run_get_total_means (run->sim) : icn_run_get_measured_means (run->sim);
  IcnReading *reading = icn_reading_new (run->status);
  double *numbers = reading->numbers;

  numbers[ICN_READ_LOAD] = self->config.traffic->load;
  numbers[ICN_READ_ACCEPTED] = means.accepted;
  numbers[ICN_READ_LATENCY] = means.latency_cycles;
  numbers[ICN_READ_UNDELIVERED] = (double) icn_tally_count_pending (tally);
  numbers[ICN_READ_CREATED] = (double) tally->created;
  numbers[ICN_READ_DELIVERED] = (double) tally->delivered;
  numbers[ICN_READ_UNROUTABLE] = (double) tally->unroutable;
  numbers[ICN_READ_LOST] = (double) tally->lost;
  numbers[ICN_READ_ZERO_LOAD] = means.zero_load_cycles;
  numbers[ICN_READ_HOPS] = means.hops;
  numbers[ICN_READ_CYCLES] = icn_sim_get_cycle (run->sim);
  numbers[ICN_READ_SEED] = (double) self->config.traffic->seed;
  numbers[ICN_READ_LEAST_LATENCY] = icn_run_find_least_latency (run->sim, tally);
  if (whole)
    return reading;
  read_intervals (self, reading);
  read_distribution (self, reading);
  read_sources (self, icn_sim_get_routing (run->sim), reading);
  return reading;
}
