/* The allocation of virtual channels, by round-robin arbiters at the input VCs and the output VCs.
 * Only an output with several bidders needs its arbiters, so the cost follows the bids and not the
 * router's size. */

#include "engine/sim/icn-sim-private.h"

/* Returns the first of @vcs, which begin at @first_lane, that is at or after the lane @pointer. */
static inline guint
pick_vc (guint64 vcs, guint32 first_lane, guint32 pointer)
{
  const guint32 n_passed = pointer - first_lane;
  const guint64 ahead = vcs & -(guint64) (n_passed < ICN_MAX_VCS) << n_passed % 64;

  return icn_lowest_bit (ahead != 0 ? ahead : vcs);
}

/* Whether a head may take any VC that is free and on its one way. */
static gboolean
admits_freely (const IcnSim *self)
{
  return !self->routing->adaptive && self->admits_plainly
         && icn_router_model_get_room_needed (&self->config.router, 1) == 0;
}

static guint64
find_available (IcnSim *self, guint32 lane)
{
  const IcnPacket *packet = icn_sim_packet (self, self->lanes[lane].front);

  if (icn_sim_awaits_tail (self, lane))
    return 0;
  if (self->routing->adaptive)
    icn_sim_select_candidate (self, lane);
  return icn_sim_keep_available (self, lane, packet->next_channel, packet->allowed_vcs);
}

static inline void
prefetch_bidders (const IcnSim *self, const guint32 *waiting)
{
  const guint32 lane = waiting[ICN_PREFETCH_AHEAD];
  const IcnLane *buffer = &self->lanes[lane];

  icn_prefetch (&self->lanes[waiting[2 * ICN_PREFETCH_AHEAD]]);
  icn_prefetch (icn_sim_packet (self, buffer->front));
  icn_prefetch (&self->outlets[buffer->output]);
}

static inline void
prefetch_arbiters (const IcnSim *self, const IcnVcBid *bid)
{
  icn_prefetch (&self->lanes[bid->lane]);
  icn_prefetch (&self->outlets[bid->channel]);
  icn_prefetch (&self->arbiters[bid->lane]);
  icn_prefetch (
      &self->arbiters[icn_lane_of (self->n_vcs, bid->channel, icn_lowest_bit (bid->asked))]);
}

/* Fills vc_bids, and chains each output's bids from its outlet. Lists in @contested the outputs
 * with several, and returns how many entries that has. */
static gsize
collect_bids (IcnSim *self, guint32 *contested)
{
  const IcnLane *const lanes = self->lanes;
  const IcnPacket *const packets = self->packets.items;
  IcnOutlet *const outlets = self->outlets;
  const guint32 *const waiting = self->waiting.items;
  const gsize n_waiting = self->waiting.length;
  const gsize n_prefetching = icn_sim_count_prefetching (self, n_waiting);
  const guint32 cycle = self->cycle;
  const gboolean freely = admits_freely (self);
  IcnVcBid *const bids = icn_list_reserve (&self->vc_bids, n_waiting, sizeof (IcnVcBid));
  guint32 n_bids = 0;
  gsize n_contested = 0;

  for (gsize i = 0; i < n_waiting; i++)
    {
      const guint32 lane = waiting[i];

      if (G_UNLIKELY (i < n_prefetching))
        prefetch_bidders (self, &waiting[i]);
      if (lanes[lane].ready_cycle > cycle)
        continue;

      const IcnPacket *packet = &packets[lanes[lane].front];
      const guint64 vcs = G_LIKELY (freely)
                              ? packet->allowed_vcs & outlets[packet->next_channel].free_vcs
                              : find_available (self, lane);

      if (vcs == 0)
        continue;

      const guint32 channel = packet->next_channel;
      const guint32 earlier = (guint32) outlets[channel].bid;

      bids[n_bids] = (IcnVcBid){ vcs, vcs, lane, channel, earlier, (guint32) i };
      outlets[channel].bid = n_bids++;
      contested[n_contested] = channel;
      n_contested += earlier != ICN_NONE;
    }
  self->vc_bids.length = n_bids;
  return n_contested;
}

static void
choose_at_inputs (IcnSim *self)
{
  IcnVcBid *const bids = self->vc_bids.items;

  for (guint i = 0; i < self->vc_bids.length; i++)
    bids[i].granted =
        icn_bit_of (pick_vc (bids[i].asked, icn_lane_of (self->n_vcs, bids[i].channel, 0),
                             self->arbiters[bids[i].lane].accept_pointer));
}

/* Grants each VC of @channel to only one bidder, the first in round-robin order. */
static void
choose_at_output (IcnSim *self, guint32 channel)
{
  IcnVcBid *const bids = self->vc_bids.items;
  const IcnVcArbiter *const arbiters = &self->arbiters[icn_lane_of (self->n_vcs, channel, 0)];
  const guint32 last = (guint32) self->outlets[channel].bid;
  guint64 wanted = 0;
  guint64 disputed = 0;

  self->outlets[channel].bid = ICN_NO_BID;
  for (guint32 i = last; i != ICN_NONE; i = bids[i].earlier)
    {
      disputed |= wanted & bids[i].granted;
      wanted |= bids[i].granted;
    }
  for (; disputed != 0; disputed &= disputed - 1)
    {
      const guint64 bit = disputed & -disputed;
      const guint32 pointer = arbiters[icn_lowest_bit (bit)].grant_pointer;
      guint64 best = ICN_NO_BID;

      for (guint32 i = last; i != ICN_NONE; i = bids[i].earlier)
        {
          const guint64 rank = (guint64) (bids[i].lane - pointer) << 32 | i
                               | -(guint64) ((bids[i].granted & bit) == 0);

          best = MIN (best, rank);
          bids[i].granted &= ~bit;
        }
      bids[(guint32) best].granted |= bit;
    }
}

/* Replaces each winner by ICN_NONE in the list of waiting lanes. */
static void
accept_grants (IcnSim *self)
{
  const IcnRouterModel *router = &self->config.router;
  const IcnVcBid *const bids = self->vc_bids.items;
  const gsize n_bids = self->vc_bids.length;
  IcnVcArbiter *const arbiters = self->arbiters;
  const gsize n_prefetching = icn_sim_count_prefetching (self, n_bids);
  guint32 *const waiting = self->waiting.items;
  const gboolean has_pools = icn_pools_are_used (&self->pools);
  /* A head that speculates has bid for the switch in this cycle already. */
  const guint32 ready_cycle =
      self->cycle + router->allocation_cycles + (guint32) router->speculative;

  for (gsize i = 0; i < n_bids; i++)
    {
      const guint32 lane = bids[i].lane;
      const guint32 first_lane = icn_lane_of (self->n_vcs, bids[i].channel, 0);

      if (G_UNLIKELY (i < n_prefetching))
        prefetch_arbiters (self, &bids[i + ICN_PREFETCH_AHEAD]);
      self->outlets[bids[i].channel].bid = ICN_NO_BID;
      if (bids[i].granted == 0)
        continue;

      const guint32 target =
          first_lane + pick_vc (bids[i].granted, first_lane, arbiters[lane].accept_pointer);

      if (G_UNLIKELY (has_pools) && icn_sim_is_pooled (self, target)
          && !icn_pools_borrow_slots (self, lane, target))
        continue;
      arbiters[target].grant_pointer = lane + 1;
      arbiters[lane].accept_pointer = target + 1;
      self->lanes[lane].ready_cycle = ready_cycle;
      icn_sim_take_target (self, lane, target);
      waiting[bids[i].position] = ICN_NONE;
    }
}

void
icn_sim_allocate_vcs (IcnSim *self)
{
  guint32 *const waiting = self->waiting.items;
  const gsize n_waiting = self->waiting.length;
  guint32 *const contested = self->picks[1];
  const gsize n_contested = collect_bids (self, contested);
  guint32 n_left = 0;

  if (self->vc_bids.length == 0)
    return;
  if (self->config.router.vc_allocator == ICN_ALLOCATOR_INPUT_FIRST)
    choose_at_inputs (self);
  for (gsize i = 0; i < n_contested; i++)
    choose_at_output (self, contested[i]);
  accept_grants (self);
  for (gsize i = 0; i < n_waiting; i++)
    {
      waiting[n_left] = waiting[i];
      n_left += waiting[i] != ICN_NONE;
    }
  self->waiting.length = n_left;
}
