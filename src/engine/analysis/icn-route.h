/* One route, as the resources that it takes. A resource is one class of the VCs of one link's
 * channel, and is numbered channel × classes + class. */

#pragma once

#include "engine/routing/icn-route-graph.h"

typedef struct
{
  guint32 source, destination;
  GArray *resources; /* guint32 */
} IcnRoute;

/* Returns ICN_NONE on a terminal's channel. */
static inline guint32
icn_route_get_resource (const IcnRouting *routing, const IcnRouteState *state)
{
  return routing->network->channels[state->channel].link == ICN_NONE
             ? ICN_NONE
             : state->channel * routing->n_classes + state->class;
}

/* Returns a shortest route from any source to the first of @states (guint32), along them, and by a
 * shortest way on to the destination if there is one. *@n_hops_before, unless NULL, is set to the
 * links that it has crossed when it is in the last of them. */
IcnRoute *icn_route_new_through (const IcnRouteGraph *graph, const GArray *states,
                                 guint *n_hops_before);

/* Returns the route along @states, of which the first is a source's. */
IcnRoute *icn_route_new (const IcnRouteGraph *graph, const GArray *states);

/* Returns a short route that takes the two resources of @arc in turn, or NULL if there is none. */
IcnRoute *icn_route_find_cause (const IcnRouting *routing, IcnArc arc);
/* Returns @n_hops resources of @cycle, from number @first on and round again if need be, whether
 * the routing allows that or not. NULL if there is no terminal at an end. */
IcnRoute *icn_route_new_along_cycle (const IcnRouting *routing, const GArray *cycle, guint first,
                                     guint n_hops);
void icn_route_free (IcnRoute *self);

/* Returns its routers (guint32). */
GArray *icn_route_list_routers (const IcnRoute *self, const IcnRouting *routing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRoute, icn_route_free)
