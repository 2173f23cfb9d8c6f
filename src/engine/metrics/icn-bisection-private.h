/* A bisection is found by choosing a side for each router. An end is a terminal, or one of its
 * input and output if those are at different routers. The cost is the number of links between the
 * sides, plus one terminal's cable for each surplus end on a side. A direct network has no such
 * cables, so it may not have surplus ends. */
#pragma once

#include "engine/network/icn-network.h"

/* The kinds of end: terminals only, or else inputs and outputs. */
#define ICN_END_KINDS 2

/* The cost of sides that are not allowed. */
#define ICN_NO_BISECTION G_MAXUINT

typedef struct
{
  const IcnNetwork *network;
  guint n_kinds;
  guint32 (*ends)[ICN_END_KINDS]; /* at each router */

  /* One entry per end of each link, whatever its direction. Self-loops are left out. */
  guint32 *first_neighbor, *neighbors;

  guint8 *sides;    /* the best so far */
  guint cost;       /* the cost of those sides, in cables */
  guint least_cost; /* a lower bound on the cost */
  GCancellable *cancellable;
} IcnBisection;

/* Returns the number of surplus ends on both sides, which have these @ends of each kind. */
static inline guint
icn_bisection_count_surplus (const IcnBisection *self, guint ends[2][ICN_END_KINDS])
{
  const guint most = (self->network->n_terminals + 1) / 2;

  return MAX (ends[0][0], most) + MAX (ends[0][1], most) + MAX (ends[1][0], most)
         + MAX (ends[1][1], most) - 4 * most;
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

/* Searches all partitions that could be better. Returns FALSE if it gave up before finishing. */
gboolean icn_bisection_search (IcnBisection *self);
