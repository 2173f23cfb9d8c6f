/* The processor cannot predict which flit wins, or is a head or a tail, so these loops avoid such
 * branches. An arbiter keeps the lowest bid, and a list is always written but grows
 * conditionally. */

#include "engine/sim/icn-fast-path.h"

#include "engine/sim/icn-sim-private.h"

#define BATCH_LANES 64 /* their state stays in the L1 cache between passes */
#define LANE_MASK G_MAXINT32

/* The plain router is written out, with each field that may vary copied from the given one. So a
 * field that is added to the model keeps a router off the fast path wherever it is not 0.
 *
 * Each router must be a crossbar. The routing must take no notice of the queues, or it would see
 * the order in which flits are counted. */
gboolean
icn_fast_path_has_router (const IcnSimConfig *config)
{
  const IcnRouterModel *router = &config->router;
  const IcnRouterModel plain = {
    .switch_allocator = router->switch_allocator == ICN_ALLOCATOR_OUTPUT_FIRST
                            ? ICN_ALLOCATOR_OUTPUT_FIRST
                            : ICN_ALLOCATOR_ISLIP,
    .allocation_cycles = MIN (router->allocation_cycles, 1),
    .input_speedup = 1,

    /* These are only delays and sizes. */
    .timing = router->timing,
    .buffer_flits = router->buffer_flits,
    .route_cycles = router->route_cycles,
    .switch_cycles = router->switch_cycles,
    .credit_cycles = router->credit_cycles,
    .round_trip_cycles = router->round_trip_cycles,

    /* These act in VC allocation, or through a feature that declares its own optimisations. */
    .switching = router->switching,
    .flow_control = router->flow_control,
    .vc_reuse = router->vc_reuse,
    .vc_allocator = router->vc_allocator,
    .pool_vcs = router->pool_vcs,
    .injection_percent = router->injection_percent,
  };

  return icn_router_model_equal (router, &plain) && !config->network->shared_medium
         && config->routing->kind->choose == NULL;
}

void
icn_fast_path_describe (IcnSim *self, IcnStorage *storage)
{
  IcnFastPath *path = &self->fast_path;

  ICN_STORAGE_ARRAY (storage, path->flit_delays.cycles, self->wheel_mask + 1);
  ICN_STORAGE_ARRAY (storage, path->credit_delays.cycles, self->wheel_mask + 1);
  ICN_STORAGE_SCRATCH (storage, path->arrival_ends, self->wheel_mask + 1);
  ICN_STORAGE_SCRATCH (storage, path->credit_ends, self->wheel_mask + 1);
}

/* Turns a mark at each delay that occurs into a list of those delays. */
static void
list_marked_delays (IcnDelays *delays, guint longest)
{
  for (guint delay = 0; delay <= longest; delay++)
    if (delays->cycles[delay])
      delays->cycles[delays->length++] = (guint16) delay;
}

void
icn_fast_path_start (IcnSim *self)
{
  const IcnNetwork *network = self->config.network;
  IcnFastPath *path = &self->fast_path;

  for (guint32 c = 0; c < network->n_channels; c++)
    {
      if (network->channels[c].from != ICN_NONE)
        path->flit_delays.cycles[self->outlets[c].flit_delay] = TRUE;
      if (c < network->n_inputs)
        path->credit_delays.cycles[icn_sim_get_credit_delay (self, c)] = TRUE;
    }
  list_marked_delays (&path->flit_delays, self->wheel_mask);
  list_marked_delays (&path->credit_delays, self->wheel_mask);
}

/* A bid has the round-robin turn in its high bits, then the lane. Only ICN_NO_BID has the top
 * bit. */
static inline guint64
make_bid (guint32 turn, guint32 lane)
{
  return (guint64) turn << 31 | lane;
}

/* Returns 1 for the arbiter's first bid, and otherwise 0. */
static inline gsize
place_bid (guint64 *arbiter, guint64 bid)
{
  const guint64 best = *arbiter;

  *arbiter = MIN (best, bid);
  return (best ^ *arbiter) >> 63;
}

/* Replaces the lanes in @list by the outputs that they bid for. Returns how many those are. */
G_NO_INLINE static gsize
bid_for_outputs (IcnSim *self, guint32 *list, gsize n_lanes)
{
  const IcnLane *const lanes = self->lanes;
  const guint16 *const credits = self->credits;
  const IcnInlet *const inlets = self->inlets;
  IcnOutlet *const outlets = self->outlets;
  gsize n_outputs = 0;

  for (gsize i = 0; i < n_lanes; i++)
    {
      const guint32 lane = list[i];
      const IcnLane *input = &lanes[lane];
      const guint32 output = input->output;
      const guint32 turn = (input->channel - outlets[output].grant_pointer) * ICN_MAX_VCS
                           + (lane - inlets[input->channel].vc_pointer) % ICN_MAX_VCS;
      const guint64 bid = make_bid (turn, lane) | -(guint64) (credits[input->target] == 0);

      list[n_outputs] = output;
      n_outputs += place_bid (&outlets[output].bid, bid);
    }
  return n_outputs;
}

/* Replaces the outputs in @list by the inputs that they grant. Returns how many those are. */
G_NO_INLINE static gsize
grant_inputs (IcnSim *self, guint32 *list, gsize n_outputs)
{
  const IcnLane *const lanes = self->lanes;
  IcnInlet *const inlets = self->inlets;
  IcnOutlet *const outlets = self->outlets;
  gsize n_inputs = 0;

  for (gsize i = 0; i < n_outputs; i++)
    {
      const guint32 output = list[i];
      const guint32 lane = outlets[output].bid & LANE_MASK;
      const guint32 input = lanes[lane].channel;

      outlets[output].bid = ICN_NO_BID;
      list[n_inputs] = input;
      n_inputs +=
          place_bid (&inlets[input].bid, make_bid (output - inlets[input].accept_pointer, lane));
    }
  return n_inputs;
}

/* Makes room on the wheel for @n_moves flits and credits at every delay. */
static void
open_wheel (IcnSim *self, gsize n_moves)
{
  for (guint i = 0; i < self->fast_path.flit_delays.length; i++)
    {
      const guint delay = self->fast_path.flit_delays.cycles[i];
      IcnList *due = &icn_sim_wheel_slot (self, delay)->arrivals;

      self->fast_path.arrival_ends[delay] =
          (IcnArrival *) icn_list_reserve (due, due->length + n_moves, sizeof (IcnArrival))
          + due->length;
    }
  for (guint i = 0; i < self->fast_path.credit_delays.length; i++)
    {
      const guint delay = self->fast_path.credit_delays.cycles[i];
      IcnList *due = &icn_sim_wheel_slot (self, delay)->credits;

      self->fast_path.credit_ends[delay] =
          (guint32 *) icn_list_reserve (due, due->length + n_moves, sizeof (guint32)) + due->length;
    }
}

static void
close_wheel (IcnSim *self)
{
  for (guint i = 0; i < self->fast_path.flit_delays.length; i++)
    {
      const guint delay = self->fast_path.flit_delays.cycles[i];
      IcnList *due = &icn_sim_wheel_slot (self, delay)->arrivals;

      due->length = (guint32) (self->fast_path.arrival_ends[delay] - (IcnArrival *) due->items);
    }
  for (guint i = 0; i < self->fast_path.credit_delays.length; i++)
    {
      const guint delay = self->fast_path.credit_delays.cycles[i];
      IcnList *due = &icn_sim_wheel_slot (self, delay)->credits;

      due->length = (guint32) (self->fast_path.credit_ends[delay] - (guint32 *) due->items);
    }
}

/* Replaces the inputs in @list by the lanes that a tail has left, and returns their number. */
G_NO_INLINE static gsize
move_flits (IcnSim *self, guint32 *list, gsize n_inputs)
{
  guint32 *tails = list;

  for (const guint32 *next = list; next < list + n_inputs; next++)
    {
      const guint32 channel = *next;
      IcnInlet *inlet = &self->inlets[channel];
      const guint32 lane = inlet->bid & LANE_MASK;
      IcnLane *input = &self->lanes[lane];
      IcnOutlet *outlet = &self->outlets[input->output];

      outlet->grant_pointer = channel + 1;
      inlet->accept_pointer = input->output + 1;
      inlet->bid = ICN_NO_BID;
      *self->fast_path.credit_ends[inlet->credit_delay]++ = lane;
      inlet->vc_pointer = (guint8) (lane + 1);
      outlet->n_flits++;
      *self->fast_path.arrival_ends[outlet->flit_delay]++ =
          (IcnArrival){ input->target, input->front, input->next_flit };
      self->credits[input->target]--;
      *tails = lane;
      tails += input->next_flit++ == input->last_flit;
      self->occupied[lane / 64] ^= (guint64) (--input->n_flits == 0) << lane % 64;
    }
  return (gsize) (tails - list);
}

static void
allocate_switches (IcnSim *self, guint32 *list, gsize n_senders)
{
  const gsize n_moves = grant_inputs (self, list, bid_for_outputs (self, list, n_senders));

  open_wheel (self, n_moves);

  const gsize n_tails = move_flits (self, list, n_moves);

  close_wheel (self);
  for (gsize i = 0; i < n_tails; i++)
    icn_sim_release_tail (self, list[i]);
}

/* Returns the end of the batch of @senders that begins at @start. A batch never splits a router. */
static gsize
find_batch_end (const IcnSim *self, const guint32 *senders, gsize start, gsize n_senders)
{
  const IcnNetwork *network = self->config.network;
  gsize end = start + BATCH_LANES;

  if (end >= n_senders)
    return n_senders;

  const guint32 channel = icn_lane_get_channel (self->n_vcs, senders[end - 1]);
  const IcnRouter *router = &network->routers[network->channels[channel].to];

  while (end < n_senders
         && senders[end] < icn_lane_of (self->n_vcs, router->first_input + router->n_inputs, 0))
    end++;
  return end;
}

/* Fetches what the senders from @start to @end will touch, and the lanes of the next batch. */
static void
prefetch_batch (const IcnSim *self, const guint32 *senders, gsize start, gsize end, gsize n_senders)
{
  for (gsize i = start; i < end; i++)
    {
      const IcnLane *input = &self->lanes[senders[i]];

      icn_prefetch (&self->lanes[senders[MIN (i + BATCH_LANES, n_senders - 1)]]);
      icn_prefetch (&self->outlets[input->output]);
      icn_prefetch (&self->inlets[input->channel]);
      icn_prefetch (&self->credits[input->target]);
      icn_prefetch (input->next_flit == input->last_flit
                        ? (gconstpointer) icn_sim_packet (self, input->front)
                        : input);
    }
}

/* Where VA takes a cycle, the senders are listed before it, so that all of them are ready. */
void
icn_fast_path_allocate (IcnSim *self)
{
  const gboolean at_once = self->config.router.allocation_cycles == 0;
  guint32 *const senders = self->picks[0];

  if (at_once)
    icn_sim_allocate_vcs (self);

  const gsize n_senders = icn_sim_list_senders (self, senders);

  if (!at_once)
    icn_sim_allocate_vcs (self);
  for (gsize start = 0, end = 0; start < n_senders; start = end)
    {
      end = find_batch_end (self, senders, start, n_senders);
      if (self->large)
        prefetch_batch (self, senders, start, end, n_senders);
      allocate_switches (self, senders + start, end - start);
    }
}

static void
deliver_batch (IcnSim *self, const IcnArrival *arrivals, guint32 n_arrivals)
{
  IcnLane *const lanes = self->lanes;
  guint64 *const occupied = self->occupied;
  const guint32 n_input_lanes = self->n_input_lanes;
  guint32 *const heads = self->picks[0];
  guint32 *const leavers = self->picks[1];
  gsize n_heads = 0;
  gsize n_leavers = 0;

  for (guint32 i = 0; i < n_arrivals; i++)
    {
      const guint32 lane = arrivals[i].lane;

      lanes[lane].n_flits++;
      occupied[lane / 64] |= icn_bit_of (lane);
      heads[n_heads] = leavers[n_leavers] = i;
      n_heads += arrivals[i].flit == 0;
      n_leavers += lane >= n_input_lanes;
    }
  for (gsize i = 0; self->large && i < n_heads; i++)
    {
      icn_prefetch (icn_sim_packet (self, arrivals[heads[i]].packet));
      icn_prefetch (&self->config.network->channels[lanes[arrivals[heads[i]].lane].channel]);
    }
  for (gsize i = 0; self->large && i < n_leavers; i++)
    {
      const IcnPacket *packet = icn_sim_packet (self, arrivals[leavers[i]].packet);

      icn_prefetch (packet);
      icn_prefetch (&packet->ack_cycle);
      icn_prefetch (&self->inlets[lanes[arrivals[leavers[i]].lane].channel]);
    }
  for (gsize i = 0; self->large && i < n_heads; i++)
    icn_routing_prefetch (self->routing, lanes[arrivals[heads[i]].lane].channel,
                          icn_sim_packet (self, arrivals[heads[i]].packet)->destination);
  for (gsize i = 0; i < n_heads; i++)
    icn_sim_receive_head (self, &arrivals[heads[i]]);
  for (gsize i = 0; i < n_leavers; i++)
    {
      lanes[arrivals[leavers[i]].lane].n_flits = 0;
      icn_sim_receive_flit (self, &arrivals[leavers[i]]);
    }
}

void
icn_fast_path_deliver (IcnSim *self)
{
  IcnWheelSlot *due = icn_sim_wheel_slot (self, 0);
  guint16 *const credits = self->credits;
  const guint32 *const credited = due->credits.items;
  const IcnArrival *const arrivals = due->arrivals.items;
  const gsize n_credits = due->credits.length;
  const guint32 n_arrivals = due->arrivals.length;

  due->credits.length = due->arrivals.length = 0;
  for (gsize i = 0; i < n_credits; i++)
    credits[credited[i]]++;
  for (guint32 start = 0; start < n_arrivals; start += BATCH_LANES)
    {
      for (guint32 i = start + BATCH_LANES;
           self->large && i < MIN (start + 2 * BATCH_LANES, n_arrivals); i++)
        icn_prefetch (&self->lanes[arrivals[i].lane]);
      deliver_batch (self, arrivals + start, MIN (BATCH_LANES, n_arrivals - start));
    }
}
