/* What a family knows about one of its networks without searching it. */
#pragma once

#include "engine/network/icn-network.h"
#include "engine/topology/icn-metric.h"

typedef struct
{
  IcnMetric metrics[ICN_N_METRICS]; /* unknown metrics are computed on the graph */

  /* The side, 0 or 1, of each router in the best bisection that the family knows, or NULL. If no
   * bisection is stated, the search starts from these sides. They must halve the terminals only in
   * a direct network. In other networks, terminals' own cables are cut to balance the halves. */
  guint8 *sides;

  gboolean symmetric; /* every terminal has the same distances to the others */
  char *symbols[128]; /* the value of each letter, as text */
} IcnFacts;

/* Returns facts that state nothing, with the symbol N for the number of terminals. */
IcnFacts *icn_facts_new (const IcnNetwork *network);
void icn_facts_free (IcnFacts *self);

/* Gives an ASCII letter a value, or a list of values, in the formulas that are stated later. */
void icn_facts_define (IcnFacts *self, char symbol, guint value);
void icn_facts_define_list (IcnFacts *self, char symbol, const guint *values, guint n_values);

/* States an exact value. @formula is NULL for a constant, or if no formula is short enough to
 * show. */
void icn_facts_state (IcnFacts *self, IcnMetricId id, double value, const char *formula);

/* States the same value for the link and the node connectivity. */
void icn_facts_state_connectivity (IcnFacts *self, double value, const char *formula);

/* States what follows for a connected network of degree 3 that looks the same from every node. */
void icn_facts_state_cubic (IcnFacts *self, const IcnNetwork *network);

/* Sets the sides: 0 for the first half of each run of @run routers, and 1 for the rest. */
void icn_facts_halve_runs (IcnFacts *self, const IcnNetwork *network, guint run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnFacts, icn_facts_free)
