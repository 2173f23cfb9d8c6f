/* The nodes' packet stores, which have no bound. A packet goes into one by its terminal's channel,
 * at an absorbing turn or because a fault has changed the routes. Once it is all there, the
 * terminal sends it on before its own packets. */
#pragma once

#include "engine/sim/icn-sim.h"

typedef struct
{
  guint32 *n_flits; /* by terminal */
  IcnStoreTally tally;
} IcnStores;

/* Takes flit number @flit of the packet in @slot into the store of @terminal. */
void icn_stores_absorb_flit (IcnSim *sim, guint32 terminal, guint32 slot, guint32 flit);

/* Notes that @n_flits have left the store of @terminal, because they were sent on or lost. */
static inline void
icn_stores_remove_flits (IcnStores *self, guint32 terminal, guint n_flits)
{
  self->n_flits[terminal] -= n_flits;
}
