/* Runs traffic that might be a witness, and checks whether it deadlocks. */

#pragma once

#include "engine/verdict/icn-witness.h"

typedef struct
{
  IcnSetup
      *base; /* the scenario with no traffic, and with the faults of the routing from cycle 0 on */
  IcnValues *fixed_keys; /* that produce base, and keep its buffers as they are */
  guint longest_flits;   /* of a packet */
  double work;           /* so far, roughly in flit-hops */
} IcnTrial;

/* @routing is that of @setup, or one that takes over from it. */
IcnTrial *icn_trial_new (const IcnSetup *setup, const IcnRouting *routing);
void icn_trial_free (IcnTrial *self);

/* @packets are the items of the key "packets". A packet counts as stuck only if the routing itself,
 * and not just its pinned path, leaves it no way forward. Both return NULL if there is no
 * deadlock. */
IcnWitness *icn_trial_send (IcnTrial *self, IcnWitnessKind kind, const GPtrArray *packets);
IcnWitness *icn_trial_overload (IcnTrial *self, guint n_flits, guint seed, double max_work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnTrial, icn_trial_free)
