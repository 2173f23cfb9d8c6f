/* Switch allocation, by one iteration of iSLIP, and the moves of the flits that win. Ports belong
 * to one router each, so all the routers can be matched in the same three passes. */
#include "engine/sim/icn-sim-private.h"

/* Each output keeps its best bidder. Returns whether this is the output's first bid. */
static inline gboolean
bid (IcnPort *ports, const IcnLane *input, guint32 lane)
{
  IcnPort *output = &ports[input->arbiter];
  const gboolean first = output->bidder == ICN_NONE;

  if (first
      || (output->bidding_input == input->channel
              ? icn_comes_first (lane, output->bidder, ports[input->channel].vc_pointer)
              : icn_comes_first (input->channel, output->bidding_input, output->grant_pointer)))
    {
      output->bidder = lane;
      output->bidding_input = input->channel;
    }
  return first;
}

/* Returns the number of outputs that were bid for, and lists them in bid_outputs. */
static gsize
collect_bids (IcnSim *self)
{
  const IcnLane *const lanes = self->lanes;
  IcnPort *const ports = self->ports;
  guint32 *const outputs = self->bid_outputs;
  const guint32 cycle = self->cycle;
  const guint8 *const gates = icn_sim_gates_heads (self) ? NULL : self->gates;
  gsize n_outputs = 0;

  for (guint block = 0; block * 4096 < self->n_input_lanes; block++)
    for (guint64 words = self->sending_words[block]; words != 0; words &= words - 1)
      {
        const guint word = block * 64 + icn_lowest_bit (words);

        if (self->sending[word] == 0)
          self->sending_words[block] &= ~(words & -words);
        for (guint64 bits = self->sending[word]; bits != 0; bits &= bits - 1)
          {
            const guint32 lane = word * 64 + icn_lowest_bit (bits);
            const IcnLane *input = &lanes[lane];

            if (input->ready_cycle <= cycle && lanes[input->target].credits > 0
                && (G_LIKELY (gates == NULL) || !(gates[input->target] & ICN_GATE_HEARD_OFF))
                && bid (ports, input, lane))
              outputs[n_outputs++] = input->arbiter;
          }
      }
  return n_outputs;
}

/* Each input keeps its best grant. Returns the number of inputs, and lists them in bid_inputs. */
static gsize
accept_grants (IcnSim *self, gsize n_outputs)
{
  const IcnLane *const lanes = self->lanes;
  IcnPort *const ports = self->ports;
  guint32 *const inputs = self->bid_inputs;
  gsize n_inputs = 0;

  for (gsize i = 0; i < n_outputs; i++)
    {
      const guint32 arbiter = self->bid_outputs[i];
      IcnPort *output = &ports[arbiter];
      IcnPort *input = &ports[output->bidding_input];

      if (input->accepted == ICN_NONE)
        {
          input->accepted = output->bidder;
          inputs[n_inputs++] = output->bidding_input;
        }
      else if (icn_comes_first (arbiter, lanes[input->accepted].arbiter, input->accept_pointer))
        input->accepted = output->bidder;
      output->bidder = ICN_NONE;
    }
  return n_inputs;
}

static void
release_tail (IcnSim *self, guint32 lane)
{
  IcnLane *input = &self->lanes[lane];
  IcnPacket *packet = icn_sim_packet (self, input->front);

  icn_sim_set_owner (self, input->target, ICN_NONE);
  input->target = ICN_NONE;
  input->front = packet->behind;
  packet->behind = ICN_NONE;
  if (input->front != ICN_NONE)
    icn_sim_route_front (self, lane, self->cycle + 1);
}

static inline void
move_flit (IcnSim *self, guint32 channel)
{
  IcnPort *port = &self->ports[channel];
  const guint32 lane = port->accepted;
  IcnLane *input = &self->lanes[lane];
  const guint flit = input->next_flit++;
  const gboolean is_tail = flit == input->last_flit;

  port->accepted = ICN_NONE;
  port->vc_pointer = lane + 1;
  port->accept_pointer = input->arbiter + 1;
  self->ports[input->arbiter].grant_pointer = channel + 1;

  icn_sim_return_credit (self, lane);
  icn_sim_send_flit (self, input->target, input->front, flit);
  if (--input->n_flits == 0 || is_tail)
    self->sending[lane / 64] &= ~((guint64) 1 << lane % 64);
  if (is_tail)
    release_tail (self, lane);
}

/* Makes each bid of the token's holder win its output and its input. */
static void
favour_holder (IcnSim *self, gsize n_outputs)
{
  for (gsize i = 0; i < n_outputs; i++)
    {
      const guint32 arbiter = self->bid_outputs[i];
      const IcnRouter *router =
          &self->config.network->routers[self->config.network->channels[arbiter].from];
      const IcnLane *outputs = &self->lanes[(gsize) arbiter * self->n_vcs];
      guint vc = 0;

      while (vc < self->n_vcs && outputs[vc].owner != self->token.holder)
        vc++;
      for (guint32 lane = router->first_input * self->n_vcs;
           vc < self->n_vcs && lane < (router->first_input + router->n_inputs) * self->n_vcs;
           lane++)
        {
          const IcnLane *input = &self->lanes[lane];

          if (input->target != arbiter * self->n_vcs + vc || input->n_flits == 0
              || input->ready_cycle > self->cycle || outputs[vc].credits == 0)
            continue;
          self->ports[arbiter].bidder = lane;
          self->ports[arbiter].bidding_input = input->channel;
          self->ports[input->channel].accept_pointer = arbiter;
        }
    }
}

void
icn_sim_allocate_switches (IcnSim *self)
{
  const gsize n_outputs = collect_bids (self);

  if (G_UNLIKELY (self->token.holder != ICN_NONE))
    favour_holder (self, n_outputs);

  const gsize n_inputs = accept_grants (self, n_outputs);

  for (gsize i = 0; i < n_inputs; i++)
    move_flit (self, self->bid_inputs[i]);
}
