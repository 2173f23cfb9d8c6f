#include "engine/analysis/icn-dependencies.h"

#include <string.h>

#include "engine/analysis/icn-route-graph.h"
#include "engine/base/icn-digraph.h"

/* A vertex is one class of the VCs of one channel. */
typedef struct
{
  const IcnRouting *routing;
  guint n_vertices;
  gboolean *used;
  guint32 *last_arc;   /* of each vertex */
  GArray *arcs;        /* IcnArc */
  GArray *earlier_arc; /* for each arc, the one before it from the same vertex */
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
  for (guint32 i = graph->last_arc[arc.from]; i != ICN_NONE;
       i = g_array_index (graph->earlier_arc, guint32, i))
    if (g_array_index (graph->arcs, IcnArc, i).to == arc.to)
      return;
  g_array_append_val (graph->earlier_arc, graph->last_arc[arc.from]);
  graph->last_arc[arc.from] = graph->arcs->len;
  g_array_append_val (graph->arcs, arc);
}

static void
add_routes (Graph *graph, const IcnRouteGraph *routes)
{
  for (guint32 i = 0; i < routes->states->len; i++)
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
  g_autoptr (GArray) earlier_arc = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree gboolean *used = g_new0 (gboolean, n_vertices);
  g_autofree guint32 *last_arc = g_new (guint32, n_vertices);
  Graph graph = { routing, n_vertices, used, last_arc, arcs, earlier_arc };

  memset (last_arc, 0xff, n_vertices * sizeof *last_arc);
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
