/* What each flit at the front of a buffer or source does in a cycle, or why it does nothing. */
#pragma once

#include "engine/sim/icn-sim.h"

#define ICN_NO_PACKET G_MAXUINT64

typedef enum
{
  ICN_EVENT_INJECT,   /* it leaves its source */
  ICN_EVENT_ROUTE,    /* the stage RC */
  ICN_EVENT_ALLOCATE, /* the stage VA: it has won the target */
  ICN_EVENT_SWITCH,   /* it wins the switch, and leaves for the target */
  ICN_EVENT_STORE,    /* under store-and-forward, it waits for its tail */

  ICN_EVENT_AWAIT_ACK, /* at its source, it waits for its circuit's acknowledgement */
  ICN_EVENT_DISCARD,   /* it has no next hop, so its packet is discarded */

  /* The stalls. */
  ICN_EVENT_VC_HELD,     /* the blocker holds the target, and no other VC will do */
  ICN_EVENT_NO_ROOM,     /* the target is free, but too full for the switching mode */
  ICN_EVENT_NO_BUBBLE,   /* the target has room for its packet, but not for a bubble as well */
  ICN_EVENT_POOL_FULL,   /* the target is free, but its pool has no room for the packet */
  ICN_EVENT_HELD_BACK,   /* its packet is new, and would fill the pool past the injection limit */
  ICN_EVENT_STOPPED,     /* the target has said "off" */
  ICN_EVENT_LOST_VC,     /* a VC was free, but the allocator preferred another head */
  ICN_EVENT_NO_CREDIT,   /* the blocker is at the front of the target; none if credits are coming */
  ICN_EVENT_LOST_OUTPUT, /* the output, or the bus, was granted to the blocker */
  ICN_EVENT_LOST_INPUT,  /* this input preferred the blocker, in another of its VCs */
  ICN_EVENT_SOURCE_FULL, /* the router's buffers have no room for a flit from the source */
  ICN_EVENT_DROPPED,     /* the blocker has the target and there is no buffer, so it is lost */
} IcnEventKind;

typedef struct
{
  guint64 serial;  /* of its packet */
  guint64 blocker; /* a serial number, or ICN_NO_PACKET */
  guint32 cycle;
  guint32 flit;
  guint32 lane;   /* where it is; ICN_NONE at its source */
  guint32 target; /* the lane that it goes to or waits for */
  IcnEventKind kind;
  gboolean absorbed;   /* the target leads to the router's store */
  gboolean speculated; /* it has won its VC and the switch at once */
} IcnEvent;

static inline gboolean
icn_event_is_stall (const IcnEvent *event)
{
  return event->kind >= ICN_EVENT_VC_HELD;
}

/* Does what icn_sim_step() does, but never by the fast path, and appends each IcnEvent to @events.
 * A flit has at most one event at its source, and one in a buffer. */
void icn_sim_step_observed (IcnSim *self, GArray *events);

/* Returns the events of the cycle that @self is about to run, found on a copy. */
GArray *icn_sim_foresee_events (const IcnSim *self);
