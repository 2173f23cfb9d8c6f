/* Making, copying and freeing a run's state. */
#include <string.h>
#include <sys/mman.h>

#include "engine/sim/icn-sim-private.h"

#define CACHE_LINE_BYTES 64
#define HUGE_PAGE_BYTES (2 * ICN_MB)
#define LEAST_CALENDAR_DAYS 256
#define LARGE_BYTES ICN_MB

G_STATIC_ASSERT (sizeof (IcnLane) == CACHE_LINE_BYTES / 2);

/* Gives a list that was copied bit by bit items of its own. */
static void
detach_list (IcnList *list, gsize item_size)
{
  list->items = g_memdup2 (list->items, list->length * item_size);
  list->capacity = list->length;
}

static gsize
count_words (gsize n_bits)
{
  return (n_bits + 63) / 64;
}

/* With a day for each source, few are met before their packets are due. */
static guint32
count_calendar_days (const IcnNetwork *network)
{
  return 1U << g_bit_storage (MAX (network->n_terminals, LEAST_CALENDAR_DAYS) - 1);
}

static gpointer
carve (guint8 *block, gsize *n_used, gsize n_bytes)
{
  const gsize start = *n_used;

  *n_used += (n_bytes + CACHE_LINE_BYTES - 1) / CACHE_LINE_BYTES * CACHE_LINE_BYTES;
  return block != NULL && n_bytes > 0 ? block + start : NULL;
}

/* Points the arrays into the block, if there is one, and returns the bytes that they take. */
static gsize
lay_out (IcnSim *self)
{
  const IcnSimConfig *config = &self->config;
  const gsize n_channels = config->network->n_channels;
  const gsize n_lanes = icn_count_lanes (config->routing->n_vcs, config->network->n_channels);
  const IcnWorkload *workload = config->traffic->workload;
  guint8 *const block = self->block;
  gsize n_bytes = 0;

  self->lanes = carve (block, &n_bytes, n_lanes * sizeof (IcnLane));
  self->credits = carve (block, &n_bytes, n_lanes * sizeof (guint16));
  self->arbiters = carve (block, &n_bytes, n_lanes * sizeof (IcnVcArbiter));
  self->outlets = carve (block, &n_bytes, n_channels * sizeof (IcnOutlet));
  self->inlets =
      carve (block, &n_bytes, n_channels * config->router.input_speedup * sizeof (IcnInlet));
  self->gates =
      carve (block, &n_bytes, config->router.flow_control == ICN_FLOW_ON_OFF ? n_lanes : 0);
  self->occupied = carve (block, &n_bytes, count_words (n_lanes) * sizeof (guint64));
  self->active = carve (block, &n_bytes, count_words (n_lanes) * sizeof (guint64));
  self->active_words =
      carve (block, &n_bytes, count_words (count_words (n_lanes)) * sizeof (guint64));
  if (workload != NULL)
    {
      self->ranks = carve (block, &n_bytes, workload->n_ranks * sizeof (IcnRankState));
      self->programs = carve (block, &n_bytes,
                              icn_workload_count_programs (workload) * sizeof (IcnProgramState));
      self->messages = carve (block, &n_bytes, workload->messages->len * sizeof (IcnMessageState));
      self->rounds = carve (block, &n_bytes, workload->n_rounds * sizeof (IcnRoundState));
      self->op_cycles = carve (block, &n_bytes, workload->ops->len * sizeof (guint32));
    }
  if (workload != NULL && workload->n_servers > 0)
    {
      self->optical_nodes = carve (block, &n_bytes, workload->n_servers * sizeof (IcnOpticalNode));
      self->clients = carve (block, &n_bytes, workload->n_ranks * sizeof (IcnClientState));
      self->services = carve (block, &n_bytes, workload->messages->len * sizeof (IcnService));
    }
  self->sources = carve (block, &n_bytes, config->network->n_terminals * sizeof (IcnSource));
  self->calendar =
      carve (block, &n_bytes, count_calendar_days (config->network) * sizeof (guint32));
  return n_bytes;
}

/* In small pages, nearly every look at a large network's state would need its address translated.
 */
static void
allocate_block (IcnSim *self)
{
  const gboolean huge = self->block_bytes >= HUGE_PAGE_BYTES;

  self->block = g_aligned_alloc (self->block_bytes, 1, huge ? HUGE_PAGE_BYTES : CACHE_LINE_BYTES);
#ifdef MADV_HUGEPAGE
  if (huge)
    madvise (self->block, self->block_bytes, MADV_HUGEPAGE);
#endif
  lay_out (self);
}

gboolean
icn_sim_check_memory (const IcnSimConfig *config, GError **error)
{
  /* At worst every buffer is full of packets. */
  const guint buffer_packets =
      config->traffic->pattern == NULL
          ? 0
          : (guint) (config->router.buffer_flits / config->traffic->mean_packet_flits);
  const guint64 max_packets =
      (guint64) icn_count_lanes (config->routing->n_vcs, config->network->n_inputs)
      * buffer_packets;

  return icn_check_memory (
      lay_out (&(IcnSim){ .config = *config }) + max_packets * sizeof (IcnPacket),
      _ ("Use a smaller network, fewer virtual channels or shorter buffers."), error);
}

static void
add_scratch (IcnSim *self)
{
  self->candidates = icn_routing_new_candidates (self->config.routing);
  self->arrival_ends = g_new (IcnArrival *, self->wheel_mask + 1);
  self->credit_ends = g_new (guint32 *, self->wheel_mask + 1);
  self->vc_bids = self->switch_bids = (IcnList){ NULL, 0, 0 };
  for (guint i = 0; i < G_N_ELEMENTS (self->picks); i++)
    self->picks[i] = g_new (guint32, (gsize) self->n_lanes + 1);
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

static void
list_delays (IcnSim *self)
{
  g_autofree guint8 *seen = g_new0 (guint8, self->wheel_mask + 1);

  self->flit_delays = g_array_new (FALSE, FALSE, sizeof (guint16));
  self->credit_delays = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint32 c = 0; c < self->config.network->n_channels; c++)
    {
      if (self->config.network->channels[c].from != ICN_NONE)
        seen[self->outlets[c].flit_delay] |= 1;
      if (c < self->config.network->n_inputs)
        seen[icn_sim_get_credit_delay (self, c)] |= 2;
    }
  for (guint delay = 0; delay <= self->wheel_mask; delay++)
    {
      g_array_append_vals (self->flit_delays, &(guint16){ (guint16) delay }, seen[delay] & 1);
      g_array_append_vals (self->credit_delays, &(guint16){ (guint16) delay }, seen[delay] / 2);
    }
}

IcnSim *
icn_sim_new (const IcnSimConfig *config)
{
  IcnSim *self = g_new0 (IcnSim, 1);

  self->config = *config;
  self->routing = config->routing;
  self->n_vcs = config->routing->n_vcs;
  self->n_lanes = icn_count_lanes (self->n_vcs, config->network->n_channels);
  self->n_input_lanes = icn_count_lanes (self->n_vcs, config->network->n_inputs);
  self->fast = icn_sim_fits_fast_path (config);
  self->block_bytes = lay_out (self);
  self->large = self->block_bytes >= LARGE_BYTES;
  self->n_traced = config->keep_all_paths ? ICN_NONE : config->traffic->script->len;
  allocate_block (self);
  memset (self->block, 0, self->block_bytes);
  self->calendar_mask = count_calendar_days (config->network) - 1;
  self->wheel_mask = (1U << g_bit_storage (config->router.round_trip_cycles)) - 1;
  self->wheel = g_new0 (IcnWheelSlot, self->wheel_mask + 1);
  self->token.holder = ICN_NONE;
  self->counts_credits = (config->router.flow_control == ICN_FLOW_CREDIT
                          || config->router.flow_control == ICN_FLOW_DROP)
                         && config->router.pool_flits == 0;
  add_scratch (self);
  init_channels (self);
  list_delays (self);
  icn_sim_init_sources (self);
  if (self->ranks != NULL)
    icn_sim_init_ranks (self);
  icn_sim_create_packets (self);
  if (self->gates != NULL)
    icn_sim_exchange_signals (self);
  return self;
}

IcnSim *
icn_sim_copy (const IcnSim *self)
{
  IcnSim *copy = g_memdup2 (self, sizeof *self);

  allocate_block (copy);
  memcpy (copy->block, self->block, self->block_bytes);
  copy->wheel = g_memdup2 (self->wheel, (self->wheel_mask + 1) * sizeof (IcnWheelSlot));
  for (guint i = 0; i <= self->wheel_mask; i++)
    {
      detach_list (&copy->wheel[i].arrivals, sizeof (IcnArrival));
      detach_list (&copy->wheel[i].credits, sizeof (guint32));
      detach_list (&copy->wheel[i].signals, sizeof (guint32));
    }
  detach_list (&copy->waiting, sizeof (guint32));
  detach_list (&copy->doomed, sizeof (guint32));
  detach_list (&copy->busy_sources, sizeof (guint32));
  detach_list (&copy->packets, sizeof (IcnPacket));
  detach_list (&copy->hops, sizeof (IcnHop));
  detach_list (&copy->alarms, sizeof (guint64));
  detach_list (&copy->cargoes, sizeof (IcnCargo));
  g_array_ref (copy->script_order);
  g_array_ref (copy->flit_delays);
  g_array_ref (copy->credit_delays);
  add_scratch (copy);
  return copy;
}

void
icn_sim_free (IcnSim *self)
{
  for (guint i = 0; i <= self->wheel_mask; i++)
    {
      g_free (self->wheel[i].arrivals.items);
      g_free (self->wheel[i].credits.items);
      g_free (self->wheel[i].signals.items);
    }
  g_free (self->wheel);
  g_aligned_free (self->block);
  g_free (self->waiting.items);
  g_free (self->doomed.items);

  g_free (self->busy_sources.items);
  g_free (self->packets.items);
  g_free (self->hops.items);
  g_free (self->alarms.items);
  g_free (self->cargoes.items);
  g_array_unref (self->script_order);
  g_array_unref (self->flit_delays);
  g_array_unref (self->credit_delays);
  g_free (self->arrival_ends);
  g_free (self->credit_ends);
  g_free (self->candidates);
  g_free (self->vc_bids.items);
  g_free (self->switch_bids.items);
  for (guint i = 0; i < G_N_ELEMENTS (self->picks); i++)
    g_free (self->picks[i]);
  g_free (self);
}
