/* One router model. The ideal and the pipelined router are timings of it, and the switching modes
 * are its rules for admitting a head to the next buffer. */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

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
} IcnSwitching;

typedef enum
{
  ICN_VC_REUSE_AUTO, /* only as the value of the key */
  ICN_VC_REUSE_TAIL,
  ICN_VC_REUSE_EMPTY,
} IcnVcReuse;

typedef struct
{
  IcnTiming timing;
  IcnSwitching switching;
  IcnVcReuse vc_reuse;
  guint buffer_flits;
  guint route_cycles;      /* from the front of a buffer to the first bid for a VC */
  guint allocation_cycles; /* from winning a VC to the first bid for the switch */
  guint switch_cycles;     /* from winning the switch to entering the link */
  guint credit_cycles;     /* that a router takes over a credit */
  guint round_trip_cycles; /* of a credit, on the longest link */
} IcnRouterModel;

extern const IcnParam icn_param_router, icn_param_switching, icn_param_flow_control,
    icn_param_buffer, icn_param_vc_reuse;

/* The keys of the pipelined router alone. Ends with NULL. */
extern const IcnParam *const icn_pipeline_params[];

/* Checks the router's keys, respelling them in @values. */
gboolean icn_router_model_init (IcnRouterModel *self, const IcnNetwork *network,
                                guint max_packet_flits, IcnValues *values, GError **error);

/* Returns the cycles from a flit's leaving its buffer or source to its arrival over @channel. */
guint icn_router_model_get_flit_delay (const IcnRouterModel *self, const IcnNetwork *network,
                                       guint32 channel);

/* Returns the cycles from a flit's leaving the buffer of @channel to the use of its credit. */
guint icn_router_model_get_credit_delay (const IcnRouterModel *self, const IcnNetwork *network,
                                         guint32 channel);

/* Returns the credits that a free VC must have before a packet may take it. */
static inline guint
icn_router_model_get_room_needed (const IcnRouterModel *self, guint packet_flits)
{
  if (self->vc_reuse == ICN_VC_REUSE_EMPTY)
    return self->buffer_flits;
  return self->switching == ICN_SWITCHING_WORMHOLE ? 0 : packet_flits;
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
