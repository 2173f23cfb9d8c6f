#include "engine/base/icn-digraph.h"

#include <string.h>

#define CYCLE_SEARCH_WORK 4000000 /* vertices and arcs */

struct IcnDigraph
{
  guint n_vertices;
  guint32 *first; /* the arcs of vertex v end at heads[first[v]] to heads[first[v + 1] − 1] */
  guint32 *heads;
  gboolean *on_cycle;
};

/* Tarjan's algorithm for strongly connected components, with a stack in place of recursion. */
typedef struct
{
  guint32 *order; /* 0 until visited, and ICN_NONE once its component is known */
  guint32 *low;
  guint32 *next_arc;
  guint32 *path;
  guint32 *open;
  guint depth, n_open, n_visited;
} Search;

static void
enter_vertex (const IcnDigraph *self, Search *search, guint32 vertex)
{
  search->order[vertex] = search->low[vertex] = ++search->n_visited;
  search->next_arc[vertex] = self->first[vertex];
  search->path[search->depth++] = search->open[search->n_open++] = vertex;
}

static void
leave_vertex (IcnDigraph *self, Search *search, guint32 vertex)
{
  if (--search->depth > 0)
    {
      guint32 *low = &search->low[search->path[search->depth - 1]];

      *low = MIN (*low, search->low[vertex]);
    }
  if (search->low[vertex] != search->order[vertex])
    return;

  const gboolean alone = search->open[search->n_open - 1] == vertex;
  while (search->order[vertex] != ICN_NONE)
    {
      const guint32 member = search->open[--search->n_open];

      search->order[member] = ICN_NONE;
      self->on_cycle[member] |= !alone;
    }
}

static void
mark_cycles (IcnDigraph *self)
{
  const gsize n = self->n_vertices;
  g_autofree guint32 *memory = g_new0 (guint32, 5 * n + 1);
  Search search = { .order = memory,
                    .low = memory + n,
                    .next_arc = memory + 2 * n,
                    .path = memory + 3 * n,
                    .open = memory + 4 * n };

  for (guint32 root = 0; root < n; root++)
    {
      if (search.order[root] == 0)
        enter_vertex (self, &search, root);
      while (search.depth > 0)
        {
          const guint32 vertex = search.path[search.depth - 1];

          if (search.next_arc[vertex] == self->first[vertex + 1])
            {
              leave_vertex (self, &search, vertex);
              continue;
            }

          const guint32 head = self->heads[search.next_arc[vertex]++];
          self->on_cycle[vertex] |= head == vertex;
          if (search.order[head] == 0)
            enter_vertex (self, &search, head);
          else
            search.low[vertex] = MIN (search.low[vertex], search.order[head]);
        }
    }
}

IcnDigraph *
icn_digraph_new_lists (guint n_vertices, const GArray *arcs)
{
  IcnDigraph *self = g_new0 (IcnDigraph, 1);

  self->n_vertices = n_vertices;
  self->first = g_new0 (guint32, n_vertices + 2);
  self->heads = g_new0 (guint32, arcs->len + 1);

  for (guint i = 0; i < arcs->len; i++)
    self->first[g_array_index (arcs, IcnArc, i).from + 2]++;
  for (guint v = 0; v < n_vertices; v++)
    self->first[v + 2] += self->first[v + 1];
  for (guint i = 0; i < arcs->len; i++)
    {
      const IcnArc *arc = &g_array_index (arcs, IcnArc, i);

      self->heads[self->first[arc->from + 1]++] = arc->to;
    }
  return self;
}

IcnDigraph *
icn_digraph_new (guint n_vertices, const GArray *arcs)
{
  IcnDigraph *self = icn_digraph_new_lists (n_vertices, arcs);

  self->on_cycle = g_new0 (gboolean, n_vertices + 1);
  mark_cycles (self);
  return self;
}

void
icn_digraph_free (IcnDigraph *self)
{
  g_free (self->first);
  g_free (self->heads);
  g_free (self->on_cycle);
  g_free (self);
}

gboolean
icn_digraph_is_on_cycle (const IcnDigraph *self, guint32 vertex)
{
  return self->on_cycle[vertex];
}

GArray *
icn_digraph_find_cycle (const IcnDigraph *self, guint32 start)
{
  g_autofree guint32 *parent = g_new (guint32, self->n_vertices);
  g_autofree guint32 *queue = g_new (guint32, self->n_vertices + 1);
  guint length = 0;

  memset (parent, 0xff, self->n_vertices * sizeof *parent);
  queue[length++] = start;
  for (guint i = 0; i < length && parent[start] == ICN_NONE; i++)
    for (guint32 arc = self->first[queue[i]]; arc < self->first[queue[i] + 1]; arc++)
      if (parent[self->heads[arc]] == ICN_NONE)
        {
          parent[self->heads[arc]] = queue[i];
          queue[length++] = self->heads[arc];
        }
  if (parent[start] == ICN_NONE)
    return NULL;

  length = 0;
  for (guint32 vertex = parent[start]; vertex != start; vertex = parent[vertex])
    queue[length++] = vertex;

  GArray *cycle = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_array_append_val (cycle, start);
  while (length > 0)
    g_array_append_vals (cycle, &queue[--length], 1);
  return cycle;
}

GArray *
icn_digraph_find_short_cycle (const IcnDigraph *self)
{
  const guint n_tries =
      CYCLE_SEARCH_WORK / (self->n_vertices + self->first[self->n_vertices] + 1) + 1;
  GArray *shortest = NULL;
  guint n_on_cycles = 0;

  for (guint32 vertex = 0; vertex < self->n_vertices; vertex++)
    n_on_cycles += self->on_cycle[vertex];
  for (guint32 vertex = 0, number = 0; vertex < self->n_vertices; vertex++)
    {
      if (!self->on_cycle[vertex] || number++ % (n_on_cycles / n_tries + 1) != 0)
        continue;

      g_autoptr (GArray) cycle = icn_digraph_find_cycle (self, vertex);

      if (shortest == NULL || cycle->len < shortest->len)
        {
          g_clear_pointer (&shortest, g_array_unref);
          shortest = g_steal_pointer (&cycle);
        }
    }
  return shortest;
}

guint
icn_digraph_get_heads (const IcnDigraph *self, guint32 vertex, const guint32 **heads)
{
  *heads = &self->heads[self->first[vertex]];
  return self->first[vertex + 1] - self->first[vertex];
}

gboolean
icn_digraph_has_arc (const IcnDigraph *self, IcnArc arc)
{
  for (guint32 i = self->first[arc.from]; i < self->first[arc.from + 1]; i++)
    if (self->heads[i] == arc.to)
      return TRUE;
  return FALSE;
}

guint32 *
icn_digraph_measure_depths (const IcnDigraph *self)
{
  g_autofree guint32 *depths = g_new0 (guint32, self->n_vertices + 1);
  g_autofree guint32 *n_before = g_new0 (guint32, self->n_vertices + 1);
  g_autofree guint32 *queue = g_new (guint32, self->n_vertices + 1);
  guint length = 0;

  for (guint32 arc = 0; arc < self->first[self->n_vertices]; arc++)
    n_before[self->heads[arc]]++;
  for (guint32 vertex = 0; vertex < self->n_vertices; vertex++)
    if (n_before[vertex] == 0)
      queue[length++] = vertex;
  for (guint i = 0; i < length; i++)
    for (guint32 arc = self->first[queue[i]]; arc < self->first[queue[i] + 1]; arc++)
      {
        const guint32 head = self->heads[arc];

        depths[head] = MAX (depths[head], depths[queue[i]] + 1);
        if (--n_before[head] == 0)
          queue[length++] = head;
      }
  return length == self->n_vertices ? g_steal_pointer (&depths) : NULL;
}
