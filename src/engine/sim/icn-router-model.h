/* One router model. The ideal and the pipelined router are timings of it, and the switching modes
 * are its rules for admitting a head to the next buffer. */
#pragma once

#include "engine/routing/icn-routing.h"

typedef enum
{
  ICN_TIMING_IDEAL,
  ICN_TIMING_PIPELINED,
} IcnTiming;

typedef enum
{
  ICN_SWITCHING_WORMHOLE,
  ICN_SWITCHING_CUT_THROUGH,
  ICN_SWITCHING_STORE_AND_FORWARD,
  ICN_SWITCHING_CIRCUIT, /* an extra first flit, the probe, reserves the path */
  ICN_SWITCHING_HYBRID,  /* wormhole, under a routing with absorbing turns */
} IcnSwitching;

typedef enum
{
  ICN_FLOW_CREDIT,
  ICN_FLOW_ON_OFF,
  ICN_FLOW_BUBBLE,
  ICN_FLOW_DROP, /* nothing waits; a buffer is only the latch that a flit passes through */
} IcnFlowControl;

typedef enum
{
  ICN_VC_REUSE_AUTO, /* only as the value of the key */
  ICN_VC_REUSE_TAIL,
  ICN_VC_REUSE_EMPTY,
} IcnVcReuse;

/* All three have a round-robin arbiter at each input and each output, and run once per cycle. */
typedef enum
{
  ICN_ALLOCATOR_ISLIP, /* output first, with no priorities */
  ICN_ALLOCATOR_INPUT_FIRST,
  ICN_ALLOCATOR_OUTPUT_FIRST,
} IcnAllocator;

typedef struct
{
  IcnTiming timing;
  IcnSwitching switching;
  IcnFlowControl flow_control;
  IcnVcReuse vc_reuse;
  IcnAllocator vc_allocator, switch_allocator;
  gboolean speculative; /* a head bids for a VC and the switch at once */
  guint input_speedup;  /* the switch's inputs for each channel */
  guint stop_flits;     /* under on/off flow control, a link's buffer with this many says "off" */
  guint buffer_flits;
  guint pool_vcs;          /* that share the largest pool; 0 if each VC has a buffer of its own */
  guint injection_percent; /* the most of a pool that may be in use after a new packet enters */
  guint recovery_cycles;   /* a blocked head's wait before it asks for the token; 0 for never */
  guint route_cycles;      /* from the front of a buffer to the first bid for a VC */
  guint allocation_cycles; /* from winning a VC to the first bid for the switch */
  guint switch_cycles;     /* from winning the switch to entering the link */
  guint credit_cycles;     /* that a router needs to process a credit */
  guint round_trip_cycles; /* of a credit, on the longest link */
} IcnRouterModel;

extern const IcnParam icn_param_router, icn_param_switching, icn_param_flow_control,
    icn_param_buffer, icn_param_vc_reuse;

/* The keys of features. */
extern const IcnParam icn_param_buffer_sharing, icn_param_injection_limit,
    icn_param_recovery_timeout;

/* The keys of the pipelined router alone. Ends with NULL. */
extern const IcnParam *const icn_pipeline_params[];

/* Reads the router's keys, which have each been checked, and refuses those that do not fit
 * together. */
gboolean icn_router_model_init (IcnRouterModel *self, const IcnRouting *routing,
                                guint max_packet_flits, const IcnValues *values, GError **error);

/* Returns what the routing needs to know, since it is built before the model. The keys must be
 * valid. */
IcnRouterTraits icn_router_model_read_traits (const IcnValues *values);

gboolean icn_router_model_equal (const IcnRouterModel *a, const IcnRouterModel *b);

/* Returns the flits of the longest packet that its buffers allow. */
guint icn_router_model_find_longest_packet (const IcnRouterModel *self, const IcnNetwork *network);

/* Whether a blocked packet lies in one buffer, and holds no channel behind it. */
static inline gboolean
icn_router_model_keeps_packets_whole (const IcnRouterModel *self)
{
  return self->switching == ICN_SWITCHING_CUT_THROUGH
         || self->switching == ICN_SWITCHING_STORE_AND_FORWARD;
}

/* Whether a packet sends a probe ahead. Inside one node there is no path to reserve. */
static inline gboolean
icn_router_model_sends_probe (const IcnRouterModel *self, const IcnNetwork *network, guint32 source,
                              guint32 destination)
{
  return self->switching == ICN_SWITCHING_CIRCUIT && !(network->direct && source == destination);
}

static inline gboolean
icn_router_model_recovers (const IcnRouterModel *self)
{
  return self->recovery_cycles > 0;
}

/* Whether there are no buffers, so that a head that cannot go on is dropped. */
static inline gboolean
icn_router_model_drops (const IcnRouterModel *self)
{
  return self->flow_control == ICN_FLOW_DROP;
}

/* Returns the most flits that one VC can hold, with the slots that it may borrow. */
static inline guint
icn_router_model_get_largest_buffer (const IcnRouterModel *self)
{
  return self->buffer_flits * MAX (self->pool_vcs, 1);
}

/* Returns the cycles from when a flit leaves its buffer or source until it arrives over
 * @channel. */
guint icn_router_model_get_flit_delay (const IcnRouterModel *self, const IcnNetwork *network,
                                       guint32 channel);

/* Returns the cycles from when a flit leaves the buffer of @channel until its credit can be
 * used. */
guint icn_router_model_get_credit_delay (const IcnRouterModel *self, const IcnNetwork *network,
                                         guint32 channel);

/* Returns the credits that a free VC must have before a packet may take it, not counting
 * bubbles. */
static inline guint
icn_router_model_get_room_needed (const IcnRouterModel *self, guint packet_flits)
{
  if (self->vc_reuse == ICN_VC_REUSE_EMPTY)
    return self->buffer_flits;
  return icn_router_model_keeps_packets_whole (self) ? packet_flits : 0;
}

/* Whether a head that came by @arrival waits for its tail before it leaves by @next. In a direct
 * network the source has the whole packet already, and the destination takes it as it comes. */
static inline gboolean
icn_router_model_waits_for_tail (const IcnRouterModel *self, const IcnNetwork *network,
                                 guint32 arrival, guint32 next)
{
  return self->switching == ICN_SWITCHING_STORE_AND_FORWARD
         && (!network->direct
             || (network->channels[arrival].link != ICN_NONE
                 && network->channels[next].link != ICN_NONE));
}

/* Returns the cycles by which a lone packet's tail follows its head over @hops links, by the closed
 * formula. It is exact when the links are equal and are the slowest part of the credit loop. */
guint icn_router_model_estimate_serialisation (const IcnRouterModel *self,
                                               const IcnNetwork *network, guint hops,
                                               guint packet_flits);
