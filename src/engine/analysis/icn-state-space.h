/* The states of packets for many destinations at once, and which states can be part of a deadlock.
 *
 * A resource is safe if every packet in it is sure to leave. A head is free if it has arrived, is
 * at a dead end, or can enter a store or a safe resource. The two rules are applied in turn until
 * nothing changes. The states that remain could be stuck together. If none remain, deadlock is
 * impossible. */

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
  guint32 local;     /* its number in the IcnRouteGraph with all senders to that destination */
  guint32 first_hop; /* in hops; they end at the next state's first_hop */
  guint16 depth;     /* the fewest links from a source, its own included */
  guint8 can_leave;  /* it can leave the network immediately */
  guint8 arrives;    /* some route from it reaches the destination */
} IcnSpaceState;

/* It contains only the states on links. */
typedef struct
{
  const IcnRouting *routing; /* borrowed */
  guint n_resources;
  guint n_states;
  IcnSpaceState *states;
  guint32 *hops;         /* states; absorbed hops are left out */
  IcnDigraph *back;      /* from each state to those with a hop to it */
  IcnDigraph *occupants; /* from each resource to its states */
} IcnStateSpace;

typedef struct
{
  gboolean proven;    /* no state is left */
  guint8 *free_heads; /* by state */
  guint8 *cleared;    /* by state: it cannot be in a stuck packet */
  guint32 *ranks;     /* by resource: the round in which it proved safe, or ICN_NONE */
  guint8 *escapes;    /* by resource: some head is free because of it */
} IcnClearance;

/* @destinations (guint32) is NULL for all. Returns NULL when cancelled, or if there would be more
 * than ICN_MAX_SPACE_STATES states. */
IcnStateSpace *icn_state_space_new (const IcnRouting *routing, const GArray *destinations,
                                    GCancellable *cancellable);
void icn_state_space_free (IcnStateSpace *self);

/* Only a resource of @escape_classes, which has one bit per class, can free a head. All the ways of
 * an oblivious head must be safe. Under bubble flow control a head is free to continue round its
 * ring, and a ring's resources become safe together. Costs O(states + hops). */
IcnClearance *icn_state_space_clear (const IcnStateSpace *self, IcnHold hold,
                                     guint64 escape_classes);
void icn_clearance_free (IcnClearance *self);

/* Under bubble flow control, returns the resource that stands for the whole ring of @resource.
 * Otherwise returns @resource. */
guint32 icn_state_space_find_ring (const IcnRouting *routing, guint32 resource);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnStateSpace, icn_state_space_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnClearance, icn_clearance_free)
