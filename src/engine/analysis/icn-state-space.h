/* The states of packets for many destinations at once, and which of them can be part of a deadlock.
 *
 * A resource is safe if whatever is in it is sure to leave. A head is free if it has arrived, is at
 * a dead end, or can go into a store or a safe resource. Each of these makes more of the other
 * true, and when that ends, what is left could be stuck together. Nothing left is a proof. */

#pragma once

#include "engine/analysis/icn-route.h"

#define ICN_MAX_SPACE_STATES 12000000

/* What a blocked packet holds, and how its head waits. */
typedef enum
{
  ICN_HOLD_BUFFER, /* only the buffer of its head, which waits for any of its ways */
  ICN_HOLD_PATH,   /* any of the channels behind its head too */
} IcnHold;

typedef struct
{
  guint32 resource;
  guint32 destination;
  guint32 local;     /* its number in the IcnRouteGraph of all that destination's senders */
  guint32 first_hop; /* in hops; the next state's is the end */
  guint16 depth;     /* the fewest links from a source, its own included */
  guint8 can_leave;  /* the network, at once */
  guint8 arrives;    /* some route from it does */
} IcnSpaceState;

/* Only the states on links are in it. */
typedef struct
{
  const IcnRouting *routing; /* borrowed */
  guint n_resources;
  guint n_states;
  IcnSpaceState *states;
  guint32 *hops;       /* states; absorbed hops are left out */
  IcnDigraph *back;    /* from each state to those with a hop to it */
  IcnDigraph *tenants; /* from each resource to its states */
} IcnStateSpace;

typedef struct
{
  gboolean proven;    /* no state is left */
  guint8 *free_heads; /* by state */
  guint8 *cleared;    /* by state: it cannot be in a stuck packet */
  guint32
      *ranks; /* by resource: it is safe because of those of lower rank. ICN_NONE if it is not. */
  guint8 *escapes; /* by resource: some head is free because of it */
} IcnClearance;

/* @destinations (guint32) is NULL for all. Returns NULL when cancelled, or past
 * ICN_MAX_SPACE_STATES. */
IcnStateSpace *icn_state_space_new (const IcnRouting *routing, const GArray *destinations,
                                    GCancellable *cancellable);
void icn_state_space_free (IcnStateSpace *self);

/* Only the resources of @escape_classes, a bit each, can free a head. An oblivious head must find
 * all its ways safe. Under bubble flow control a head is free to go on round its ring, and a ring's
 * resources are safe together. Costs O(states + hops). */
IcnClearance *icn_state_space_clear (const IcnStateSpace *self, IcnHold hold,
                                     guint64 escape_classes);
void icn_clearance_free (IcnClearance *self);

/* Returns the resource that stands for all those of the ring that @resource is on under bubble flow
 * control, or else @resource. */
guint32 icn_state_space_find_ring (const IcnRouting *routing, guint32 resource);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnStateSpace, icn_state_space_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnClearance, icn_clearance_free)
