/* Switch allocation and delivery for the usual router, where nearly all of a run's time goes. Which
 * flit wins, or is a head or a tail, cannot be predicted, so these loops do not branch on it: an
 * arbiter keeps the least of its bids, and a list is written at every step and grows by a
 * condition. */

#include "engine/sim/icn-sim-private.h"

/* A routing that weighs the queues would see the order in which flits are counted. */
gboolean
icn_sim_fits_fast_path (const IcnSimConfig *config)
{
  const IcnRouterModel *router = &config->router;

  return router->switch_allocator != ICN_ALLOCATOR_INPUT_FIRST && !router->speculative
         && router->input_speedup == 1 && router->flow_control != ICN_FLOW_ON_OFF
         && !config->network->shared_medium && config->routing->kind->choose == NULL
         && !icn_routing_recovers (config->routing);
}

/* A bid is its turn in the round robin, above its lane. Returns whether it is the arbiter's first.
 */
static inline gboolean
place_bid (guint64 *arbiter, guint64 bid)
{
  const guint64 best = *arbiter;

  *arbiter = MIN (best, bid);
  return (best == ICN_NO_BID) & (bid != ICN_NO_BID);
}

/* Replaces the lanes in @list by the outputs that they bid for. Returns how many those are. */
static gsize
bid_for_outputs (IcnSim *self, guint32 *list, gsize n_lanes)
{
  const IcnLane *const lanes = self->lanes;
  const IcnInlet *const inlets = self->inlets;
  IcnOutlet *const outlets = self->outlets;
  const guint32 cycle = self->cycle;
  gsize n_outputs = 0;

  for (gsize i = 0; i < n_lanes; i++)
    {
      const guint32 lane = list[i];
      const IcnLane *input = &lanes[lane];
      const IcnLane *target = &lanes[input->target];
      const guint32 output = target->channel;
      const guint32 turn = (input->channel - outlets[output].grant_pointer) * ICN_MAX_VCS
                           + (lane - inlets[input->channel].vc_pointer) % ICN_MAX_VCS;
      const guint64 void_bits =
          -(guint64) (input->ready_cycle > cycle) | -(guint64) (target->credits == 0);

      list[n_outputs] = output;
      n_outputs +=
          (gsize) place_bid (&outlets[output].bid, (guint64) turn << 32 | lane | void_bits);
    }
  return n_outputs;
}

/* Replaces the outputs in @list by the inputs that they grant. Returns how many those are. */
static gsize
grant_inputs (IcnSim *self, guint32 *list, gsize n_outputs)
{
  const IcnLane *const lanes = self->lanes;
  IcnInlet *const inlets = self->inlets;
  IcnOutlet *const outlets = self->outlets;
  gsize n_inputs = 0;

  for (gsize i = 0; i < n_outputs; i++)
    {
      const guint32 output = list[i];
      const guint32 lane = (guint32) outlets[output].bid;
      const guint32 input = lanes[lane].channel;
      IcnInlet *inlet = &inlets[input];
      const guint64 best = inlet->bid;
      const guint64 grant = (guint64) (output - inlet->accept_pointer) << 32 | lane;

      outlets[output].bid = ICN_NO_BID;
      inlet->bid = MIN (best, grant);
      list[n_inputs] = input;
      n_inputs += best == ICN_NO_BID;
    }
  return n_inputs;
}

/* Replaces the inputs in @list by the lanes from which a tail has left. Returns how many those are.
 */
static gsize
move_flits (IcnSim *self, guint32 *list, gsize n_inputs)
{
  IcnLane *const lanes = self->lanes;
  IcnInlet *const inlets = self->inlets;
  IcnOutlet *const outlets = self->outlets;
  IcnWheelSlot *const wheel = self->wheel;
  guint64 *const occupied = self->occupied;
  const guint32 cycle = self->cycle;
  const guint32 wheel_mask = self->wheel_mask;
  gsize n_tails = 0;

  for (gsize i = 0; i < n_inputs; i++)
    {
      IcnInlet *inlet = &inlets[list[i]];
      const guint32 lane = (guint32) inlet->bid;
      IcnLane *input = &lanes[lane];
      const guint32 target = input->target;
      const guint32 output = lanes[target].channel;
      IcnOutlet *outlet = &outlets[output];
      const guint flit = input->next_flit++;

      inlet->bid = ICN_NO_BID;
      inlet->vc_pointer = (guint8) (lane + 1);
      inlet->accept_pointer = output + 1;
      outlet->grant_pointer = list[i] + 1;
      outlet->n_flits++;
      lanes[target].credits--;
      occupied[lane / 64] ^= (guint64) (--input->n_flits == 0) << lane % 64;
      list[n_tails] = lane;
      n_tails += flit == input->last_flit;
      *(IcnArrival *) icn_list_add (&wheel[(cycle + outlet->flit_delay) & wheel_mask].arrivals,
                                    sizeof (IcnArrival)) =
          (IcnArrival){ target, input->front, flit };
      icn_list_add_index (&wheel[(cycle + inlet->credit_delay) & wheel_mask].credits, lane);
    }
  return n_tails;
}

void
icn_sim_allocate_switches_fast (IcnSim *self)
{
  guint32 *const list = self->picks[0];
  const gsize n_outputs = bid_for_outputs (self, list, icn_sim_list_senders (self, list));
  const gsize n_tails = move_flits (self, list, grant_inputs (self, list, n_outputs));

  for (gsize i = 0; i < n_tails; i++)
    icn_sim_release_tail (self, list[i]);
}

void
icn_sim_deliver_fast (IcnSim *self)
{
  IcnWheelSlot *due = icn_sim_wheel_slot (self, 0);
  IcnLane *const lanes = self->lanes;
  guint64 *const occupied = self->occupied;
  const guint32 *const credits = due->credits.items;
  const IcnArrival *const arrivals = due->arrivals.items;
  const gsize n_credits = due->credits.length;
  const guint32 n_arrivals = due->arrivals.length;
  const guint32 n_input_lanes = self->n_input_lanes;
  guint32 *const heads = self->picks[0];
  guint32 *const leavers = self->picks[1];
  gsize n_heads = 0;
  gsize n_leavers = 0;

  due->credits.length = due->arrivals.length = 0;
  for (gsize i = 0; i < n_credits; i++)
    lanes[credits[i]].credits++;
  for (guint32 i = 0; i < n_arrivals; i++)
    {
      const guint32 lane = arrivals[i].lane;

      lanes[lane].n_flits++;
      occupied[lane / 64] |= icn_bit_of (lane);
      heads[n_heads] = leavers[n_leavers] = i;
      n_heads += arrivals[i].flit == 0;
      n_leavers += lane >= n_input_lanes;
    }
  for (gsize i = 0; i < n_heads; i++)
    icn_sim_receive_head (self, &arrivals[heads[i]]);
  for (gsize i = 0; i < n_leavers; i++)
    {
      lanes[arrivals[leavers[i]].lane].n_flits = 0;
      icn_sim_receive_flit (self, &arrivals[leavers[i]]);
    }
}
