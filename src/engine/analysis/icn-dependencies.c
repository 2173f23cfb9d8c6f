#include "engine/analysis/icn-dependencies.h"

#include "engine/analysis/icn-route-graph.h"
#include "engine/base/icn-digraph.h"

#define ARC_WORK 32 /* an arc is kept, and searched for cycles */

/* A vertex is one class of the VCs of one channel. */
typedef struct
{
  const IcnRouting *routing;
  guint n_vertices;
  gboolean *used;
  GArray *arcs; /* IcnArc */
  /* For each vertex with an arc into it, a bit for each vertex at the inputs of its router. */
  GPtrArray *known;
} Graph;

static guint
count_vcs (const Graph *graph, guint32 vertex)
{
  return (guint) __builtin_popcountll (
      graph->routing->class_vcs[vertex % graph->routing->n_classes]);
}

/* Returns ICN_NONE for a terminal's channel, which is on no cycle. */
static guint32
find_vertex (const IcnRouting *routing, const IcnRouteState *state)
{
  return routing->network->channels[state->channel].link == ICN_NONE
             ? ICN_NONE
             : state->channel * routing->n_classes + state->class;
}

static void
add_arc (Graph *graph, IcnArc arc)
{
  const IcnNetwork *network = graph->routing->network;
  const guint n_classes = graph->routing->n_classes;
  const IcnRouter *router = &network->routers[network->channels[arc.to / n_classes].from];
  const guint bit = arc.from - router->first_input * n_classes;
  guint8 *known = graph->known->pdata[arc.to];

  if (known == NULL)
    graph->known->pdata[arc.to] = known = g_new0 (guint8, router->n_inputs * n_classes / 8 + 1);
  if (known[bit / 8] >> bit % 8 & 1)
    return;
  known[bit / 8] |= (guint8) (1U << bit % 8);
  g_array_append_val (graph->arcs, arc);
}

static void
add_routes (Graph *graph, const IcnRouteGraph *routes)
{
  for (guint32 i = 0; i < routes->states.length; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (routes, i);
      const guint32 from = find_vertex (graph->routing, state);

      if (from == ICN_NONE)
        continue;
      graph->used[from] = TRUE;
      for (guint hop = 0; hop < state->n_hops; hop++)
        {
          const guint32 to = find_vertex (
              graph->routing,
              icn_route_graph_get_state (routes, icn_route_graph_get_hop (routes, state, hop)->to));

          if (to != ICN_NONE)
            add_arc (graph, (IcnArc){ from, to });
        }
    }
}

static void
summarise (IcnDependencies *self, const Graph *graph)
{
  g_autoptr (IcnDigraph) digraph = icn_digraph_new (graph->n_vertices, graph->arcs);

  for (guint i = 0; i < graph->arcs->len; i++)
    {
      const IcnArc *arc = &g_array_index (graph->arcs, IcnArc, i);

      self->n_dependencies += (guint64) count_vcs (graph, arc->from) * count_vcs (graph, arc->to);
    }
  for (guint32 vertex = 0; vertex < graph->n_vertices; vertex++)
    {
      self->n_channels += graph->used[vertex] ? count_vcs (graph, vertex) : 0;
      if (self->cycle == NULL && icn_digraph_is_on_cycle (digraph, vertex))
        self->cycle = icn_digraph_find_cycle (digraph, vertex);
    }
  for (guint i = 0; self->cycle != NULL && i < self->cycle->len; i++)
    g_array_index (self->cycle, guint32, i) /= graph->routing->n_classes;
}

IcnDependencies *
icn_dependencies_new (const IcnRouting *routing, double max_work, GCancellable *cancellable)
{
  const IcnNetwork *network = routing->network;

  if (icn_route_graph_estimate_work (routing) > max_work)
    return NULL;

  const guint n_vertices = network->n_inputs * routing->n_classes;
  g_autoptr (IcnDependencies) self = g_new0 (IcnDependencies, 1);
  g_autoptr (IcnRouteGraph) routes = icn_route_graph_new (routing);
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  g_autoptr (GPtrArray) known = g_ptr_array_new_with_free_func (g_free);
  g_autofree gboolean *used = g_new0 (gboolean, n_vertices);
  Graph graph = { routing, n_vertices, used, arcs, known };

  g_ptr_array_set_size (known, (gint) n_vertices);
  for (guint32 destination = 0; destination < network->n_terminals; destination++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
      icn_route_graph_reset (routes, destination);
      for (guint32 source = 0; source < network->n_terminals; source++)
        {
          const guint32 first = icn_route_graph_add_source (routes, source);

          self->n_unreachable_pairs += icn_route_graph_get_state (routes, first)->n_hops == 0;
        }
      add_routes (&graph, routes);
      if (icn_route_graph_is_past_budget (routes, max_work)
          || (double) arcs->len * ARC_WORK > max_work)
        return NULL;
    }
  summarise (self, &graph);
  return g_steal_pointer (&self);
}

void
icn_dependencies_free (IcnDependencies *self)
{
  g_clear_pointer (&self->cycle, g_array_unref);
  g_free (self);
}
