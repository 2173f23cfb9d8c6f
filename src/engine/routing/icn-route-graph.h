/* The states that packets for one destination can really reach, and the hops between them. A state
 * is a channel, a class of its VCs and a header state. */
#pragma once

#include "engine/base/icn-list.h"
#include "engine/routing/icn-routing.h"

typedef struct
{
  guint32 channel;
  guint32 class;
  guint32 header;
  guint32 first_hop, n_hops; /* in hops; none on an ejection channel, or at a dead end */
  gboolean ordered;
} IcnRouteState;

typedef struct
{
  guint32 to; /* a state */
  IcnHopKind kind;
  double chance; /* that an oblivious routing takes this hop */
} IcnRouteHop;

typedef struct
{
  const IcnRouting *routing;
  guint32 destination;
  IcnList states;     /* IcnRouteState */
  IcnList hops;       /* IcnRouteHop */
  IcnList order;      /* states (guint32), each after all its successors, except on loops */
  guint32 loop_state; /* a state that is on a loop, or ICN_NONE */

  /* Private. */
  guint32 *index;     /* of each possible state among states, or ICN_NONE */
  guint32 *stand_ins; /* by terminal: the source that is followed in its place; or NULL */
  GArray *stack;
  IcnCandidate *candidates;
  guint64 work; /* over all destinations so far */
} IcnRouteGraph;

IcnRouteGraph *icn_route_graph_new (const IcnRouting *routing);
void icn_route_graph_free (IcnRouteGraph *self);

/* Empties the graph, for another destination. Costs O(states). */
void icn_route_graph_reset (IcnRouteGraph *self, guint32 destination);

/* Adds what can be reached from terminal @source, and returns its first state. In a large network
 * that routes by router, one terminal of each router stands in for the others. */
guint32 icn_route_graph_add_source (IcnRouteGraph *self, guint32 source);

/* Adds every source that has a route to the destination. */
void icn_route_graph_add_senders (IcnRouteGraph *self);

/* Returns, for each state, whether working channels lead from it to the destination. */
guint8 *icn_route_graph_find_arriving (const IcnRouteGraph *self);

/* Returns the states (guint32) of a shortest route from state @start to state @end, or NULL if
 * there is none. ICN_NONE means any source as @start, and the destination as @end. */
GArray *icn_route_graph_trace (const IcnRouteGraph *self, guint32 start, guint32 end);

/* The work that the front ends allow an analysis of all routes: enough for a 64 × 64 grid. */
#define ICN_USUAL_ROUTE_WORK 1.5e8

/* Returns about how many states the graphs of all destinations have together, at most. */
double icn_route_graph_estimate_work (const IcnRouting *routing);

/* For an analysis that takes the destinations in order: whether its work so far suggests that it
 * will exceed @max_work. Large routers can make the work far greater than the estimate. */
gboolean icn_route_graph_is_past_budget (const IcnRouteGraph *self, double max_work);

static inline const IcnRouteState *
icn_route_graph_get_state (const IcnRouteGraph *self, guint32 state)
{
  return (const IcnRouteState *) self->states.items + state;
}

static inline gboolean
icn_route_graph_has_arrived (const IcnRouteGraph *self, const IcnRouteState *state)
{
  return state->channel >= self->routing->network->n_inputs;
}

static inline const IcnRouteHop *
icn_route_graph_get_hop (const IcnRouteGraph *self, const IcnRouteState *state, guint index)
{
  return (const IcnRouteHop *) self->hops.items + state->first_hop + index;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRouteGraph, icn_route_graph_free)
