/* Whether a scenario's routing can deadlock in its routers, under any traffic. */

#pragma once

#include "engine/verdict/icn-proof.h"
#include "engine/verdict/icn-witness.h"

typedef enum
{
  ICN_VERDICT_FREE,
  ICN_VERDICT_RECOVERS, /* deadlocks may form, but recovery breaks each one */
  ICN_VERDICT_UNPROVEN,
  ICN_VERDICT_DEADLOCKS,
} IcnVerdictKind;

typedef enum
{
  ICN_EFFORT_PROOF, /* a routing with no proof is called unproven at once */
  ICN_EFFORT_WITNESS,
} IcnEffort;

/* Whose routing a verdict is about. */
typedef enum
{
  ICN_ORIGIN_SCENARIO,      /* the scenario's, on a network that has no routing of its own */
  ICN_ORIGIN_SUBSTITUTE,    /* the scenario's, in place of a real cluster's own tables */
  ICN_ORIGIN_FABRIC_TABLES, /* a real fabric's tables, which say nothing of its virtual lanes */
} IcnRoutingOrigin;

/* If faults occur during a run, the verdict is about the worst routing; in a tie, the latest. */
typedef struct
{
  IcnVerdictKind kind;
  IcnSetup *setup;
  const IcnRouting *routing;
  IcnDependencies *dependencies; /* NULL if the network is too large */
  IcnProof *proof;               /* if it is free, unless that is because nothing waits */
  IcnWitness *witness;           /* if it deadlocks */
  gboolean too_large;            /* the network is too large for every proof to be tried */
  IcnDependencies *last; /* those of the routing after the last fault, if that is another one */
  IcnRoutingOrigin origin;

  /* These are about all the routings. */
  gboolean strands_packets;   /* some pair has no route, or a route with a dead end or a loop */
  gboolean relies_on_escapes; /* some proof is by escape channels */
  gboolean pinned_packets_outside_proof; /* it is free, but a run of @setup may still deadlock */
} IcnVerdict;

/* Returns NULL only when cancelled. Thread-safe. */
IcnVerdict *icn_verdict_new (const IcnSetup *setup, IcnEffort effort, GCancellable *cancellable);
void icn_verdict_free (IcnVerdict *self);

/* Returns what pinned_packets_outside_proof would be for @setup, which differs from the verdict's
 * own in its traffic at most. */
gboolean icn_verdict_leaves_out_pinned_packets (const IcnVerdict *self, const IcnSetup *setup);

/* Returns the dependencies (borrowed) that say which pairs are lost after the last fault, or
 * NULL. */
const IcnDependencies *icn_verdict_get_reach (const IcnVerdict *self);

/* Returns the resources (guint32) of the witness's circle, or else of some cycle that no proof has
 * made harmless; or NULL. */
const GArray *icn_verdict_get_cycle (const IcnVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnVerdict, icn_verdict_free)
