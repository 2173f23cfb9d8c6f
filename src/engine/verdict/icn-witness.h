/* A witness is traffic on which the simulator has been seen to deadlock. */

#pragma once

#include "engine/analysis/icn-dependencies.h"
#include "engine/analysis/icn-state-space.h"
#include "engine/scenario/icn-setup.h"

typedef enum
{
  ICN_WITNESS_PACKETS,  /* a list, sent into an empty network */
  ICN_WITNESS_OVERLOAD, /* random traffic, into an empty network */
  ICN_WITNESS_PREPARED, /* a list that starts in the buffers */
} IcnWitnessKind;

typedef struct
{
  IcnWitnessKind kind;
  IcnValues *keys; /* what it sets in the scenario */
  guint n_packets; /* that are listed */
  guint32 deadlock_cycle;
  GArray *cycle; /* the resources (guint32) of its circle, each of which waits for the next */
} IcnWitness;

/* Both return NULL if they find no witness, and when cancelled. They do the same work on every
 * machine. The first is quick, and looks only at the cycle of @dependencies. Use the second if that
 * fails. Its @space covers all destinations, and is NULL if that would be too large. */
IcnWitness *icn_witness_find_at_cycle (const IcnSetup *setup, const IcnDependencies *dependencies);
IcnWitness *icn_witness_search (const IcnSetup *setup, const IcnDependencies *dependencies,
                                const IcnStateSpace *space, GCancellable *cancellable);
void icn_witness_free (IcnWitness *self);

/* Returns @scenario with the witness in place of its traffic. */
IcnValues *icn_witness_apply (const IcnWitness *self, const IcnValues *scenario);

/* Whether the traffic of @scenario has the form that a witness gives it, and @key is one that
 * applying a witness may set or take away. */
gboolean icn_witness_has_set_key (const IcnValues *scenario, const IcnKey *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnWitness, icn_witness_free)
