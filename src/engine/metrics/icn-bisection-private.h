/* Bisection as a choice of sides for the routers alone. Its cost is the links between the sides,
 * plus one terminal's cable for each end too many on a side. A direct network has no such cables,
 * and may have no end too many. */
#pragma once

#include "engine/network/icn-network.h"

/* Terminals; or with separate ends, inputs and outputs. */
#define ICN_END_KINDS 2

/* The cost of sides that are not allowed. */
#define ICN_NO_BISECTION G_MAXUINT

typedef struct
{
  const IcnNetwork *network;
  guint n_kinds;
  guint32 (*ends)[ICN_END_KINDS]; /* at each router */

  /* One entry for each end of each link, whichever way it leads, but for loops. */
  guint32 *first_neighbor, *neighbors;

  guint8 *sides;    /* the best so far */
  guint cost;       /* theirs, in cables */
  guint least_cost; /* nothing can be better */
  GCancellable *cancellable;
} IcnBisection;

/* Returns how many ends too many a side has, with these @ends of each kind. */
static inline guint
icn_bisection_count_surplus (const IcnBisection *self, const guint ends[ICN_END_KINDS])
{
  const guint most = (self->network->n_terminals + 1) / 2;

  return MAX (ends[0], most) - most + MAX (ends[1], most) - most;
}

/* Returns the cost of @n_cut links and @surplus ends. */
static inline guint
icn_bisection_get_cost (const IcnBisection *self, guint n_cut, guint surplus)
{
  return self->network->direct && surplus > 0 ? ICN_NO_BISECTION : n_cut + surplus;
}

/* Keeps @sides if they are the best so far. Costs O(routers + links). */
void icn_bisection_offer (IcnBisection *self, const guint8 *sides);

/* Looks for better sides by moving one router at a time, from several seeded starts. */
void icn_bisection_improve (IcnBisection *self);

/* Looks at all sides that could be better. Returns FALSE if it gave up before the last. */
gboolean icn_bisection_search (IcnBisection *self);
