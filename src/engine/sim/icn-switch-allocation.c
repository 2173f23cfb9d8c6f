/* Switch allocation, by round-robin arbiters at the inputs and the outputs, and the moves of the
 * flits that win. Ports belong to one router each, so all the routers are matched in the same
 * passes. */

#include "engine/sim/icn-sim-private.h"

typedef enum
{
  AT_OUTPUTS,
  AT_INPUTS,
} Side;

gsize
icn_sim_list_senders (IcnSim *self, guint32 *lanes)
{
  const guint64 *const active = self->active;
  const guint64 *const occupied = self->occupied;
  const gsize n_blocks = (self->n_input_lanes + 4095) / 4096;
  gsize n_lanes = 0;

  for (gsize block = 0; block < n_blocks; block++)
    {
      guint64 idle_words = 0;

      for (guint64 words = self->active_words[block]; words != 0; words &= words - 1)
        {
          const guint32 word = (guint32) block * 64 + icn_lowest_bit (words);

          idle_words |= active[word] == 0 ? words & -words : 0;
          for (guint64 bits = active[word] & occupied[word]; bits != 0; bits &= bits - 1)
            lanes[n_lanes++] = word * 64 + icn_lowest_bit (bits);
        }
      self->active_words[block] ^= idle_words;
    }
  return n_lanes;
}

static gboolean
takes_flit (const IcnSim *self, guint32 lane)
{
  return self->credits[lane] > 0 && !icn_on_off_stops_flit (&self->on_off, lane);
}

/* All the outputs of a bus compete as if they were its first. */
static inline void
add_bid (IcnSim *self, guint32 lane, guint32 output, gboolean speculative)
{
  const IcnNetwork *network = self->config.network;
  const guint speedup = self->config.router.input_speedup;
  const guint32 channel = self->lanes[lane].channel;

  *(IcnSwitchBid *) icn_list_add (&self->switch_bids, sizeof (IcnSwitchBid)) = (IcnSwitchBid){
    .lane = lane,
    .inlet = channel * speedup + icn_lane_get_vc_in (self->n_vcs, channel, lane) % speedup,
    .outlet = network->shared_medium
                  ? icn_network_get_output (network, network->channels[channel].to, 0)
                  : output,
    .speculative = speculative
  };
}

/* A head that bids for VCs speculates if one of them has a credit. */
static void
collect_bids (IcnSim *self)
{
  guint32 *const senders = self->picks[0];
  const gsize n_senders = icn_sim_list_senders (self, senders);

  self->switch_bids.length = 0;
  for (gsize i = 0; i < n_senders; i++)
    {
      const IcnLane *input = &self->lanes[senders[i]];

      if (input->ready_cycle <= self->cycle && takes_flit (self, input->target))
        add_bid (self, senders[i], input->output, FALSE);
    }
  for (guint i = 0; self->config.router.speculative && i < self->vc_bids.length; i++)
    {
      const IcnVcBid *bid = (const IcnVcBid *) self->vc_bids.items + i;
      guint64 vcs = bid->asked;

      while (vcs != 0
             && !takes_flit (self, icn_lane_of (self->n_vcs, bid->channel, icn_lowest_bit (vcs))))
        vcs &= vcs - 1;
      if (vcs != 0)
        add_bid (self, bid->lane, bid->channel, TRUE);
    }
}

/* The lowest rank wins. The favoured packet comes first. A speculative bid comes last, but under
 * iSLIP, which knows no priorities, only among an input's bids for one output. */
static inline guint64
rank_bid (const IcnSim *self, const IcnSwitchBid *bid, Side side)
{
  const IcnInlet *inlet = &self->inlets[bid->inlet];
  const guint64 is_ordinary = self->lanes[bid->lane].front != self->favoured_packet;
  const guint64 yields =
      bid->speculative && self->config.router.switch_allocator != ICN_ALLOCATOR_ISLIP;
  const guint32 turn = side == AT_OUTPUTS ? bid->inlet - self->outlets[bid->outlet].grant_pointer
                                          : bid->outlet - inlet->accept_pointer;

  return is_ordinary << 41 | yields << 40 | (guint64) turn << 8 | (guint64) bid->speculative << 7
         | (bid->lane - inlet->vc_pointer) % ICN_MAX_VCS;
}

static inline guint64 *
get_arbiter (IcnSim *self, const IcnSwitchBid *bid, Side side)
{
  return side == AT_OUTPUTS ? &self->outlets[bid->outlet].bid : &self->inlets[bid->inlet].bid;
}

/* Leaves in @contenders the bid that each port of @side chooses, and returns how many those are. */
static gsize
arbitrate (IcnSim *self, Side side, guint32 *contenders, gsize n_contenders)
{
  IcnSwitchBid *const bids = self->switch_bids.items;
  guint32 *const openers = self->picks[1]; /* each port's first bid */
  gsize n_ports = 0;

  for (gsize i = 0; i < n_contenders; i++)
    {
      const IcnSwitchBid *bid = &bids[contenders[i]];
      guint64 *best = get_arbiter (self, bid, side);

      if (*best == ICN_NO_BID)
        openers[n_ports++] = contenders[i];
      if (*best == ICN_NO_BID || rank_bid (self, bid, side) < rank_bid (self, &bids[*best], side))
        *best = contenders[i];
    }
  for (gsize i = 0; i < n_contenders; i++)
    {
      IcnSwitchBid *bid = &bids[contenders[i]];

      bid->rival = (guint32) *get_arbiter (self, bid, side);
      bid->fate = bid->rival == contenders[i] ? ICN_BID_OPEN
                  : side == AT_OUTPUTS        ? ICN_BID_LOST_OUTPUT
                                              : ICN_BID_LOST_INPUT;
    }
  for (gsize i = 0; i < n_ports; i++)
    {
      contenders[i] = bids[openers[i]].rival;
      *get_arbiter (self, &bids[openers[i]], side) = ICN_NO_BID;
    }
  return n_ports;
}

static void
use_grant (IcnSim *self, IcnSwitchBid *bid)
{
  IcnLane *input = &self->lanes[bid->lane];

  self->inlets[bid->inlet].vc_pointer = (guint8) (bid->lane + 1);
  self->inlets[bid->inlet].accept_pointer = bid->outlet + 1;
  self->outlets[bid->outlet].grant_pointer = bid->inlet + 1;
  bid->fate = bid->speculative && (input->target == ICN_NONE || !takes_flit (self, input->target))
                  ? ICN_BID_WASTED
                  : ICN_BID_MOVED;
  if (bid->fate == ICN_BID_WASTED)
    return;
  icn_sim_return_credit (self, bid->lane);
  icn_sim_send_flit (self, input->output, input->target, input->front, input->next_flit);
  icn_sim_set_flit_count (self, bid->lane, input->n_flits - 1U);
  if (input->next_flit++ == input->last_flit)
    icn_sim_release_tail (self, bid->lane);
}

void
icn_sim_allocate_switches (IcnSim *self)
{
  const gboolean inputs_first = self->config.router.switch_allocator == ICN_ALLOCATOR_INPUT_FIRST;
  guint32 *const contenders = self->picks[0];

  collect_bids (self);
  for (guint32 i = 0; i < self->switch_bids.length; i++)
    contenders[i] = i;

  const gsize n_chosen =
      arbitrate (self, inputs_first ? AT_INPUTS : AT_OUTPUTS, contenders, self->switch_bids.length);
  const gsize n_winners =
      arbitrate (self, inputs_first ? AT_OUTPUTS : AT_INPUTS, contenders, n_chosen);

  for (gsize i = 0; i < n_winners; i++)
    use_grant (self, (IcnSwitchBid *) self->switch_bids.items + contenders[i]);
}
