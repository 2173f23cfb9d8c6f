/* One route, as the list of resources that it uses. A resource is one class of VCs on one channel
 * of a link. Its number is channel × classes + class. */

#pragma once

#include "engine/routing/icn-route-graph.h"

typedef struct
{
  guint32 source, destination;
  GArray *resources; /* guint32 */
} IcnRoute;

static inline const IcnChannel *
icn_resource_get_channel (const IcnRouting *routing, guint32 resource)
{
  return &routing->network->channels[resource / routing->n_classes];
}

/* Returns a bit for each VC of @resource. */
static inline guint64
icn_resource_get_vcs (const IcnRouting *routing, guint32 resource)
{
  return routing->class_vcs[resource % routing->n_classes];
}

/* Returns ICN_NONE on a terminal's channel. */
static inline guint32
icn_route_get_resource (const IcnRouting *routing, const IcnRouteState *state)
{
  return routing->network->channels[state->channel].link == ICN_NONE
             ? ICN_NONE
             : state->channel * routing->n_classes + state->class;
}

/* Returns a shortest route that goes from any source to the first of @states (guint32), follows
 * them, and continues to the destination if it can. If @n_hops_before is not NULL, it is set to the
 * number of links crossed up to the last of @states. */
IcnRoute *icn_route_new_through (const IcnRouteGraph *graph, const GArray *states,
                                 guint *n_hops_before);

/* Returns the route along @states. The first state must be at a source. */
IcnRoute *icn_route_new (const IcnRouteGraph *graph, const GArray *states);

/* Returns a short route that takes the two resources of @arc in turn, or NULL if there is none. */
IcnRoute *icn_route_find_cause (const IcnRouting *routing, IcnArc arc);
/* Returns @n_hops resources of @cycle, starting at number @first and wrapping round, whether or not
 * the routing allows that route. Returns NULL if either end has no terminal. */
IcnRoute *icn_route_new_along_cycle (const IcnRouting *routing, const GArray *cycle, guint first,
                                     guint n_hops);
void icn_route_free (IcnRoute *self);

/* Returns the routers (guint32) along the route. */
GArray *icn_route_list_routers (const IcnRoute *self, const IcnRouting *routing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRoute, icn_route_free)
