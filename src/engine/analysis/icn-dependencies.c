#include "engine/analysis/icn-dependencies.h"

#include "engine/analysis/icn-strays.h"
#include "engine/routing/icn-vc-policy.h"

#define ARC_WORK 32 /* the cost of storing an arc and searching it for cycles */

static guint
count_vcs (const IcnRouting *routing, guint32 resource)
{
  return (guint) __builtin_popcountll (icn_resource_get_vcs (routing, resource));
}

/* @known records the arcs found so far. For each resource, it has one bit for each resource at the
 * inputs of the same router. */
static void
add_arc (IcnDependencies *self, GPtrArray *known, IcnArc arc, IcnHopKind kind)
{
  const IcnNetwork *network = self->routing->network;
  const guint n_classes = self->routing->n_classes;
  const IcnRouter *router = &network->routers[network->channels[arc.to / n_classes].from];
  const guint bit = arc.from - router->first_input * n_classes;
  guint8 *bits = known->pdata[arc.to];

  if (bits == NULL)
    known->pdata[arc.to] = bits = g_new0 (guint8, router->n_inputs * n_classes / 8 + 1);
  if (bits[bit / 8] >> bit % 8 & 1)
    return;
  bits[bit / 8] |= (guint8) (1U << bit % 8);
  g_array_append_val (kind == ICN_HOP_ABSORBED ? self->absorbed_arcs : self->arcs, arc);
  if (kind != ICN_HOP_ABSORBED)
    self->n_dependencies +=
        (guint64) count_vcs (self->routing, arc.from) * count_vcs (self->routing, arc.to);
}

static void
add_routes (IcnDependencies *self, GPtrArray *known, const IcnRouteGraph *routes)
{
  for (guint32 i = 0; i < routes->states.length; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (routes, i);
      const guint32 from = icn_route_get_resource (self->routing, state);

      if (from == ICN_NONE)
        continue;
      self->used[from] = TRUE;
      for (guint k = 0; k < state->n_hops; k++)
        {
          const IcnRouteHop *hop = icn_route_graph_get_hop (routes, state, k);
          const guint32 to =
              icn_route_get_resource (self->routing, icn_route_graph_get_state (routes, hop->to));

          if (to != ICN_NONE)
            add_arc (self, known, (IcnArc){ from, to }, hop->kind);
        }
    }
}

static void
count_pairs (IcnDependencies *self, guint32 destination, IcnCandidate *scratch)
{
  const IcnNetwork *network = self->routing->network;
  const gboolean self_counts =
      network->terminals[destination].entry_router != network->terminals[destination].exit_router;

  self->n_pairs += network->n_terminals - !self_counts;
  for (guint32 source = 0; source < network->n_terminals && self->routing->may_not_reach; source++)
    if ((source != destination || self_counts)
        && !icn_routing_reaches (self->routing, source, destination, scratch)
        && self->n_unreachable_pairs++ < ICN_MAX_LISTED_PAIRS)
      g_array_append_vals (self->unreachable_pairs, &(IcnArc){ source, destination }, 1);
}

static int
compare_sources (gconstpointer a, gconstpointer b)
{
  return (int) ((const IcnArc *) a)->from - (int) ((const IcnArc *) b)->from;
}

/* A packet takes an escape channel only when it must, so a cycle without escape channels is more
 * likely to cause a deadlock. */
static GArray *
find_cycle (const IcnDependencies *self)
{
  const IcnRouting *routing = self->routing;
  const guint64 escapes = icn_vc_policy_get_escape_classes (routing);
  g_autoptr (GArray) adaptive = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint i = 0; i < self->arcs->len && escapes != 0; i++)
    if ((escapes >> g_array_index (self->arcs, IcnArc, i).to % routing->n_classes & 1) == 0)
      g_array_append_val (adaptive, g_array_index (self->arcs, IcnArc, i));

  g_autoptr (IcnDigraph) graph =
      adaptive->len > 0 ? icn_digraph_new (self->n_resources, adaptive) : NULL;
  GArray *cycle = graph != NULL ? icn_digraph_find_short_cycle (graph) : NULL;

  return cycle != NULL ? cycle : icn_digraph_find_short_cycle (self->graph);
}

IcnDependencies *
icn_dependencies_new (const IcnRouting *routing, double max_work, GCancellable *cancellable)
{
  const IcnNetwork *network = routing->network;

  if (icn_route_graph_estimate_work (routing) > max_work)
    return NULL;

  g_autoptr (IcnDependencies) self = g_new0 (IcnDependencies, 1);
  g_autoptr (IcnRouteGraph) routes = icn_route_graph_new (routing);
  g_autoptr (GPtrArray) known = g_ptr_array_new_with_free_func (g_free);

  self->routing = routing;
  self->n_resources = network->n_inputs * routing->n_classes;
  self->used = g_new0 (guint8, self->n_resources);
  self->arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  self->absorbed_arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  self->unreachable_pairs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  g_ptr_array_set_size (known, (gint) self->n_resources);
  for (guint32 destination = 0; destination < network->n_terminals; destination++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
      icn_route_graph_reset (routes, destination);
      icn_route_graph_add_senders (routes);
      add_routes (self, known, routes);
      count_pairs (self, destination, routes->candidates);
      if (routing->strays)
        icn_strays_add (self, routes);
      if (icn_route_graph_is_past_budget (routes, max_work)
          || (double) self->arcs->len * ARC_WORK > max_work)
        return NULL;
    }
  for (guint32 resource = 0; resource < self->n_resources; resource++)
    self->n_channels += self->used[resource] ? count_vcs (routing, resource) : 0;
  g_array_sort (self->unreachable_pairs, compare_sources);
  self->graph = icn_digraph_new (self->n_resources, self->arcs);
  self->cycle = find_cycle (self);
  return g_steal_pointer (&self);
}

void
icn_dependencies_free (IcnDependencies *self)
{
  g_free (self->used);
  g_array_unref (self->arcs);
  g_array_unref (self->absorbed_arcs);
  g_array_unref (self->unreachable_pairs);
  g_clear_pointer (&self->graph, icn_digraph_free);
  g_clear_pointer (&self->cycle, g_array_unref);
  g_clear_pointer (&self->dead_end, icn_route_free);
  g_clear_pointer (&self->loop, icn_route_free);
  g_free (self);
}
