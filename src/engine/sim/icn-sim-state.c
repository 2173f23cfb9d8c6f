/* Creating, copying and freeing a run's state. */
#include <string.h>
#include <sys/mman.h>

#include "engine/sim/icn-sim-private.h"

#define HUGE_PAGE_BYTES (2 * ICN_MB)
#define LEAST_CALENDAR_DAYS 256
#define LARGE_BYTES ICN_MB

G_STATIC_ASSERT (sizeof (IcnLane) == ICN_CACHE_LINE_BYTES / 2);

extern const IcnSimHost icn_sim_host_ranks;

/* A run has the first of these that it uses. */
static const IcnSimHost *const hosts[] = { &icn_sim_host_ranks };

static gsize
count_words (gsize n_bits)
{
  return (n_bits + 63) / 64;
}

/* With one calendar day per source, few sources are visited before their packets are due. */
static guint32
count_calendar_days (const IcnNetwork *network)
{
  return 1U << g_bit_storage (MAX (network->n_terminals, LEAST_CALENDAR_DAYS) - 1);
}

static void
describe_routers (IcnSim *self, IcnStorage *storage)
{
  const gsize n_channels = self->config.network->n_channels;

  ICN_STORAGE_ARRAY (storage, self->lanes, self->n_lanes);
  ICN_STORAGE_ARRAY (storage, self->credits, self->n_lanes);
  ICN_STORAGE_ARRAY (storage, self->arbiters, self->n_lanes);
  ICN_STORAGE_ARRAY (storage, self->outlets, n_channels);
  ICN_STORAGE_ARRAY (storage, self->inlets, n_channels * self->config.router.input_speedup);
  ICN_STORAGE_ARRAY (storage, self->occupied, count_words (self->n_lanes));
  ICN_STORAGE_ARRAY (storage, self->active, count_words (self->n_lanes));
  ICN_STORAGE_ARRAY (storage, self->active_words, count_words (count_words (self->n_lanes)));
  ICN_STORAGE_LIST (storage, self->waiting, guint32);
  ICN_STORAGE_ARRAY (storage, self->wheel, self->wheel_mask + 1);
  for (guint i = 0; self->wheel != NULL && i <= self->wheel_mask; i++)
    {
      ICN_STORAGE_LIST (storage, self->wheel[i].arrivals, IcnArrival);
      ICN_STORAGE_LIST (storage, self->wheel[i].credits, guint32);
    }
  ICN_STORAGE_SCRATCH (storage, self->candidates, icn_routing_bound_candidates (self->routing));
  ICN_STORAGE_SCRATCH_LIST (storage, self->vc_bids);
  ICN_STORAGE_SCRATCH_LIST (storage, self->switch_bids);
  for (guint i = 0; i < G_N_ELEMENTS (self->picks); i++)
    ICN_STORAGE_SCRATCH (storage, self->picks[i], self->n_lanes + 1);
}

static void
describe_terminals (IcnSim *self, IcnStorage *storage)
{
  ICN_STORAGE_ARRAY (storage, self->sources, self->config.network->n_terminals);
  ICN_STORAGE_LIST (storage, self->busy_sources, guint32);
  ICN_STORAGE_ARRAY (storage, self->schedule.calendar, self->schedule.calendar_mask + 1);
  ICN_STORAGE_ARRAY (storage, self->schedule.script_order, self->schedule.n_scripted);
  ICN_STORAGE_LIST (storage, self->packets, IcnPacket);
  ICN_STORAGE_LIST (storage, self->doomed, guint32);
  ICN_STORAGE_LIST (storage, self->paths.hops, IcnHop);
  if (self->host != NULL)
    self->host->describe (self->host_state, &self->config, storage);
}

/* Makes one @pass over all the memory of the run, and returns the totals. */
static IcnStorage
visit_storage (IcnSim *self, IcnStoragePass pass)
{
  IcnStorage storage = { .pass = pass, .block = self->block };

  describe_routers (self, &storage);
  describe_terminals (self, &storage);
  icn_fast_path_describe (self, &storage);
  ICN_FEATURES_CALL (self->features, describe, self, &storage);
  return storage;
}

/* Returns a run that knows its sizes, its features and its host, but has no arrays yet. */
static IcnSim *
plan_run (const IcnSimConfig *config)
{
  IcnSim *self = g_new0 (IcnSim, 1);
  const IcnOptimisations optimisations = icn_features_list_used (config, self->features);

  self->config = *config;
  self->routing = config->routing;
  self->n_vcs = config->routing->n_vcs;
  self->n_lanes = icn_count_lanes (self->n_vcs, config->network->n_channels);
  self->n_input_lanes = icn_count_lanes (self->n_vcs, config->network->n_inputs);
  self->wheel_mask = (1U << g_bit_storage (config->router.round_trip_cycles)) - 1;
  self->schedule.calendar_mask = count_calendar_days (config->network) - 1;
  self->schedule.n_scripted = config->traffic->script->len;
  self->admits_plainly = (optimisations & ICN_OPTIMISATION_PLAIN_ADMISSION) != 0;
  self->fast_path.is_taken =
      (optimisations & ICN_OPTIMISATION_FAST_PATH) != 0 && icn_fast_path_has_router (config);
  for (guint i = 0; i < G_N_ELEMENTS (hosts) && self->host == NULL; i++)
    if (hosts[i]->is_used (config))
      {
        self->host = hosts[i];
        self->host_state = g_malloc0 (hosts[i]->state_bytes);
      }
  self->block_bytes = visit_storage (self, ICN_STORAGE_MEASURE).block_bytes;
  self->large = self->block_bytes >= LARGE_BYTES;
  return self;
}

/* With small pages, nearly every access to a large network's state would miss the TLB. */
static guint8 *
allocate_block (gsize n_bytes)
{
  const gboolean huge = n_bytes >= HUGE_PAGE_BYTES;
  guint8 *block = g_aligned_alloc (n_bytes, 1, huge ? HUGE_PAGE_BYTES : ICN_CACHE_LINE_BYTES);

#ifdef MADV_HUGEPAGE
  if (huge)
    madvise (block, n_bytes, MADV_HUGEPAGE);
#endif
  return block;
}

gboolean
icn_sim_check_memory (const IcnSimConfig *config, GError **error)
{
  /* At worst every buffer is full of packets. */
  const guint buffer_packets =
      config->traffic->pattern == NULL
          ? 0
          : (guint) (config->router.buffer_flits / config->traffic->mean_packet_flits);
  g_autoptr (IcnSim) plan = plan_run (config);
  const guint64 max_packets = (guint64) plan->n_input_lanes * buffer_packets;

  return icn_check_memory (plan->block_bytes + max_packets * sizeof (IcnPacket),
                           _ ("Use a smaller network, fewer virtual channels or shorter buffers."),
                           error);
}

static void
init_channels (IcnSim *self)
{
  const IcnSimConfig *config = &self->config;

  for (guint32 c = 0; c < config->network->n_channels; c++)
    {
      self->outlets[c] = (IcnOutlet){
        .bid = ICN_NO_BID,
        .free_vcs = config->routing->all_vcs,
        .flit_delay =
            (guint16) icn_router_model_get_flit_delay (&config->router, config->network, c),
      };
      for (guint part = 0; part < config->router.input_speedup; part++)
        self->inlets[c * config->router.input_speedup + part] = (IcnInlet){
          .bid = ICN_NO_BID,
          .credit_delay =
              (guint16) icn_router_model_get_credit_delay (&config->router, config->network, c),
          .vc_pointer = (guint8) icn_lane_of (self->n_vcs, c, 0),
        };
      for (guint32 lane = icn_lane_of (self->n_vcs, c, 0);
           lane < icn_lane_of (self->n_vcs, c + 1, 0); lane++)
        {
          self->lanes[lane] = (IcnLane){ .channel = c,
                                         .front = ICN_NONE,
                                         .back = ICN_NONE,
                                         .target = ICN_NONE,
                                         .flit_delay = self->outlets[c].flit_delay };
          self->credits[lane] = (guint16) config->router.buffer_flits;
        }
    }
}

IcnSim *
icn_sim_new (const IcnSimConfig *config)
{
  IcnSim *self = plan_run (config);

  self->block = memset (allocate_block (self->block_bytes), 0, self->block_bytes);
  visit_storage (self, ICN_STORAGE_ATTACH);
  self->favoured_packet = ICN_NONE;
  self->paths.n_traced = config->keep_all_paths ? ICN_NONE : config->traffic->script->len;
  init_channels (self);
  icn_fast_path_start (self);
  icn_sim_init_sources (self);
  if (self->host != NULL)
    self->host->start (self->host_state, config);
  icn_sim_create_packets (self);
  ICN_FEATURES_CALL (self->features, start, self);
  return self;
}

IcnSim *
icn_sim_copy (const IcnSim *self)
{
  IcnSim *copy = g_memdup2 (self, sizeof *self);

  copy->block = memcpy (allocate_block (self->block_bytes), self->block, self->block_bytes);
  if (self->host != NULL)
    copy->host_state = g_memdup2 (self->host_state, self->host->state_bytes);
  visit_storage (copy, ICN_STORAGE_ATTACH);
  return copy;
}

void
icn_sim_free (IcnSim *self)
{
  visit_storage (self, ICN_STORAGE_RELEASE);
  g_aligned_free (self->block);
  g_free (self->host_state);
  g_free (self);
}

gsize
icn_sim_measure_bytes (const IcnSim *self)
{
  const IcnStorage storage = visit_storage ((IcnSim *) self, ICN_STORAGE_MEASURE);

  return sizeof *self + storage.block_bytes + storage.list_bytes;
}
