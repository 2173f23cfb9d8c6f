#include "engine/sim/icn-router-model.h"

#include <string.h>

#include "engine/sim/features/icn-feature.h"

#define MAX_STAGE_CYCLES 16

const IcnParam icn_param_router = {
  .key = "router",
  .label = N_ ("Timing"),
  .help = N_ (
      "The textbook router, which takes one cycle per hop, or a pipeline with four stages: routing (RC), VC allocation (VA), switch allocation (SA) and switch traversal (ST)"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "ideal", N_ ("One cycle per hop") },
                                  { "pipelined", N_ ("Pipelined") },
                                  { NULL, NULL } },
  .fallback = "ideal",
};

const IcnParam icn_param_switching = {
  .key = "switching",
  .label = N_ ("Switching"),
  .help = N_ (
      "When a packet’s head may advance. Wormhole needs one free slot, cut-through needs room for the whole packet, and store-and-forward also waits for the tail. Circuit switching reserves the path first. Hybrid is wormhole that stores packets at chosen turns"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "wormhole", N_ ("Wormhole") },
                                  { "cut-through", N_ ("Cut-through") },
                                  { "store-and-forward", N_ ("Store-and-forward") },
                                  { "circuit", N_ ("Circuit") },
                                  { "hybrid", N_ ("Hybrid") },
                                  { NULL, NULL } },
  .fallback = "wormhole",
};

const IcnParam icn_param_flow_control = {
  .key = "flow-control",
  .label = N_ ("Flow control"),
  .help = N_ (
      "How a router learns that the next buffer has room. With bubbles, a packet that enters a ring must leave room behind it. With dropping there are no buffers, and a packet that does not win its output is lost"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "credit", N_ ("Credits") },
                                  { "on-off", N_ ("On/off") },
                                  { "bubble", N_ ("Bubble") },
                                  { "drop", N_ ("Drop on conflict") },
                                  { NULL, NULL } },
  .fallback = "credit",
};

const IcnParam icn_param_buffer = {
  .key = "buffer",
  .label = N_ ("Buffer"),
  .help = N_ (
      "The flits that each virtual channel holds. By default 4, or 8 in the pipelined router, and more where the links or the switching need it"),
  .unit = N_ ("flits"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_FLITS,
};

const IcnParam icn_param_vc_reuse = {
  .key = "vc-reuse",
  .label = N_ ("VC is free"),
  .help = N_ (
      "When another packet may take a virtual channel: after the tail has been sent into it, or when all its credits have returned. The default is after the tail, unless the routing may rely on escape channels"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "auto", N_ ("Automatic") },
                                  { "tail", N_ ("After the tail") },
                                  { "empty", N_ ("When empty") },
                                  { NULL, NULL } },
  .fallback = "auto",
  .advanced = TRUE,
};

#define DELAY_PARAM(least, usual)                                                                  \
  .unit = N_ ("cycles"), .type = ICN_PARAM_INTEGER, .min = (least), .max = MAX_STAGE_CYCLES,       \
  .fallback = (usual), .advanced = TRUE

static const IcnParam route_delay = {
  .key = "route-delay",
  .label = N_ ("Routing (RC)"),
  .help = N_ ("The length of the pipeline’s routing stage. Use 0 for look-ahead routing"),
  DELAY_PARAM (0, "1"),
};

static const IcnParam allocation_delay = {
  .key = "allocation-delay",
  .label = N_ ("Allocation (VA)"),
  .help = N_ (
      "The length of the pipeline stage that allocates a virtual channel. Speculation removes this stage"),
  DELAY_PARAM (1, "1"),
};

static const IcnParam traversal_delay = {
  .key = "traversal-delay",
  .label = N_ ("Traversal (ST)"),
  .help = N_ ("The length of the pipeline stage in which a flit crosses the switch"),
  DELAY_PARAM (1, "1"),
};

static const IcnParam credit_delay = {
  .key = "credit-delay",
  .label = N_ ("Credit delay"),
  .help = N_ ("The time that a pipelined router needs to process a returned credit"),
  DELAY_PARAM (0, "0"),
};

static const IcnParam speculative = {
  .key = "speculative",
  .label = N_ ("Speculation"),
  .help = N_ (
      "Whether a head bids for a virtual channel and for the switch in one cycle. If it wins both, VA takes no time"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
  .advanced = TRUE,
};

static const IcnParam input_speedup = {
  .key = "input-speedup",
  .label = N_ ("Input speed-up"),
  .help = N_ (
      "The number of switch inputs per channel. The channel’s virtual channels are divided among them"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_VCS,
  .fallback = "1",
  .advanced = TRUE,
};

static const IcnChoice allocators[] = { { "islip", N_ ("iSLIP") },
                                        { "input-first", N_ ("Input first") },
                                        { "output-first", N_ ("Output first") },
                                        { NULL, NULL } };

#define ALLOCATOR_PARAM                                                                            \
  .type = ICN_PARAM_CHOICE, .choices = allocators, .fallback = "islip", .advanced = TRUE

static const IcnParam vc_allocator = {
  .key = "vc-allocator",
  .label = N_ ("VC allocator"),
  .help =
      N_ ("How heads are matched to free virtual channels: by iSLIP, or by a separable allocator"),
  ALLOCATOR_PARAM,
};

static const IcnParam switch_allocator = {
  .key = "switch-allocator",
  .label = N_ ("Switch allocator"),
  .help = N_ ("How inputs are matched to outputs: by iSLIP, or by a separable allocator"),
  ALLOCATOR_PARAM,
};

const IcnParam *const icn_pipeline_params[] = { &route_delay,  &allocation_delay, &traversal_delay,
                                                &credit_delay, &speculative,      &input_speedup,
                                                &vc_allocator, &switch_allocator, NULL };

static void
read_pipeline (IcnRouterModel *self, const IcnValues *values)
{
  self->route_cycles = icn_values_get_integer (values, &route_delay);
  self->speculative = icn_values_get_boolean (values, &speculative);
  self->allocation_cycles =
      self->speculative ? 0 : icn_values_get_integer (values, &allocation_delay);
  self->input_speedup = icn_values_get_integer (values, &input_speedup);
  self->vc_allocator = icn_values_get_choice (values, &vc_allocator);
  self->switch_allocator = icn_values_get_choice (values, &switch_allocator);
  self->switch_cycles = 1 + icn_values_get_integer (values, &traversal_delay);
  self->credit_cycles = icn_values_get_integer (values, &credit_delay);
}

static guint
measure_round_trip (const IcnRouterModel *self, const IcnNetwork *network, guint32 channel)
{
  return icn_router_model_get_flit_delay (self, network, channel)
         + icn_router_model_get_credit_delay (self, network, channel);
}

static guint
measure_link_round_trip (const IcnRouterModel *self, const IcnNetwork *network)
{
  guint longest = 1;

  for (guint32 l = 0; l < network->n_links; l++)
    {
      const guint cycles = measure_round_trip (self, network, network->links[l].forward);

      longest = MAX (longest, cycles);
    }
  return longest;
}

/* After a buffer signals "off", one flit fewer than a round trip's worth may still arrive. */
static guint
count_least_buffer (const IcnRouterModel *self, const IcnNetwork *network, guint max_packet_flits)
{
  const guint admitted = icn_router_model_keeps_packets_whole (self) ? max_packet_flits : 1;

  if (self->flow_control == ICN_FLOW_BUBBLE)
    return max_packet_flits + admitted;
  return admitted
         + (self->flow_control == ICN_FLOW_ON_OFF ? measure_link_round_trip (self, network) - 1
                                                  : 0);
}

guint
icn_router_model_find_longest_packet (const IcnRouterModel *self, const IcnNetwork *network)
{
  const gboolean whole = icn_router_model_keeps_packets_whole (self);

  if (self->flow_control == ICN_FLOW_BUBBLE)
    return whole ? self->buffer_flits / 2 : self->buffer_flits - 1;
  return whole ? self->buffer_flits + 1 - count_least_buffer (self, network, 1) : ICN_MAX_FLITS;
}

static gboolean
size_buffers (IcnRouterModel *self, const IcnNetwork *network, guint max_packet_flits,
              const IcnValues *values, GError **error)
{
  const guint least = count_least_buffer (self, network, max_packet_flits);
  const guint usual = self->timing == ICN_TIMING_IDEAL ? 4 : 8;

  if (self->buffer_flits == 0)
    {
      /* With on/off, a link stays full only if a second round trip's flits can wait. */
      const guint ample = self->flow_control == ICN_FLOW_ON_OFF
                              ? least + self->round_trip_cycles
                              : MAX (least, self->round_trip_cycles);

      self->buffer_flits = MAX (usual, ample);
    }
  self->stop_flits = self->flow_control == ICN_FLOW_ON_OFF ? self->buffer_flits - least + 1 : 0;
  if (self->buffer_flits >= least)
    return TRUE;
  if (self->flow_control == ICN_FLOW_BUBBLE)
    return icn_values_refuse (
        values, icn_param_buffer.key, error,
        _ ("With flow-control=bubble a buffer must hold a packet of %u flits and the bubble, %u flits in all, and this one holds %u. Make it larger, or the packets shorter."),
        max_packet_flits, least, self->buffer_flits);
  if (self->flow_control == ICN_FLOW_ON_OFF)
    return icn_values_refuse (
        values, icn_param_buffer.key, error,
        _ ("With flow-control=on-off a buffer must also hold the flits that are sent before “off” is heard, %u flits in all, and this one holds %u."),
        least, self->buffer_flits);
  return icn_values_refuse (
      values, icn_param_buffer.key, error,
      _ ("With switching=%s a buffer must hold a whole packet of %u flits, and this one holds %u. Make it larger, or the packets shorter."),
      icn_param_switching.choices[self->switching].id, least, self->buffer_flits);
}

IcnRouterTraits
icn_router_model_read_traits (const IcnValues *values)
{
  const IcnFlowControl flow_control = icn_values_get_choice (values, &icn_param_flow_control);
  IcnRouterTraits traits = { .bubbled = flow_control == ICN_FLOW_BUBBLE,
                             .unbuffered = flow_control == ICN_FLOW_DROP,
                             .sharing = icn_values_get_choice (values, &icn_param_buffer_sharing) };

  if (icn_values_get_text (values, &icn_param_recovery) != NULL)
    traits.recovery = icn_values_get_boolean (values, &icn_param_recovery) ? ICN_ROUTER_OPTION_ON
                                                                           : ICN_ROUTER_OPTION_OFF;
  return traits;
}

gboolean
icn_router_model_init (IcnRouterModel *self, const IcnRouting *routing, guint max_packet_flits,
                       const IcnValues *values, GError **error)
{
  const IcnNetwork *network = routing->network;

  *self = (IcnRouterModel){
    .timing = icn_values_get_choice (values, &icn_param_router),
    .switching = icn_values_get_choice (values, &icn_param_switching),
    .flow_control = icn_values_get_choice (values, &icn_param_flow_control),
    .vc_reuse = icn_values_get_choice (values, &icn_param_vc_reuse),
    .buffer_flits = icn_values_get_integer (values, &icn_param_buffer),
    .input_speedup = 1,
  };
  if (self->timing == ICN_TIMING_PIPELINED)
    read_pipeline (self, values);

  for (guint32 c = 0; c < network->n_channels; c++)
    {
      const guint cycles = measure_round_trip (self, network, c);

      self->round_trip_cycles = MAX (self->round_trip_cycles, cycles);
    }

  if (!icn_features_configure (self, routing, values, error)
      || !size_buffers (self, network, max_packet_flits, values, error))
    return FALSE;

  /* A head that has queued behind another worm can no longer take its escape. */
  if (self->vc_reuse == ICN_VC_REUSE_AUTO)
    self->vc_reuse = routing->may_have_escapes && self->switching == ICN_SWITCHING_WORMHOLE
                         ? ICN_VC_REUSE_EMPTY
                         : ICN_VC_REUSE_TAIL;
  return icn_router_model_get_largest_buffer (self) <= G_MAXUINT16
         || icn_values_refuse (values, icn_param_buffer.key, error,
                               _ ("The shared buffers of a link may hold at most %u flits."),
                               G_MAXUINT16);
}

/* The fields all have the same size, so the struct has no padding. */
gboolean
icn_router_model_equal (const IcnRouterModel *a, const IcnRouterModel *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

guint
icn_router_model_get_flit_delay (const IcnRouterModel *self, const IcnNetwork *network,
                                 guint32 channel)
{
  const IcnChannel *wire = &network->channels[channel];
  const guint entry_cycles = wire->from == ICN_NONE ? network->entry_cycles : 0;

  if (self->timing == ICN_TIMING_IDEAL)
    return entry_cycles + (wire->link == ICN_NONE && network->direct ? 0 : wire->latency_cycles);
  return entry_cycles + wire->latency_cycles + (wire->from == ICN_NONE ? 1 : self->switch_cycles);
}

guint
icn_router_model_get_credit_delay (const IcnRouterModel *self, const IcnNetwork *network,
                                   guint32 channel)
{
  const IcnChannel *wire = &network->channels[channel];

  if (self->timing == ICN_TIMING_IDEAL)
    return wire->latency_cycles;
  return wire->latency_cycles + 1 + (wire->from == ICN_NONE ? 0 : self->credit_cycles);
}

guint
icn_router_model_estimate_serialisation (const IcnRouterModel *self, const IcnNetwork *network,
                                         guint hops, guint packet_flits)
{
  const guint body = packet_flits - 1;
  /* With no link on the way, the longest credit loop is that of the terminal. */
  const guint round_trip_cycles =
      hops > 0 ? self->round_trip_cycles
               : measure_round_trip (self, network, network->terminals[0].ejection);
  guint cycles = body;

  if (round_trip_cycles > self->buffer_flits)
    cycles += body / self->buffer_flits * (round_trip_cycles - self->buffer_flits);
  if (self->switching == ICN_SWITCHING_STORE_AND_FORWARD && body > self->route_cycles)
    cycles += (network->direct ? MAX (hops, 1) - 1 : hops + 1) * (body - self->route_cycles);
  return cycles;
}
