/* With a spine as the root, a route through any other spine would go down and then up, so only one
 * spine would be used. A breadth-first search from a leaf ranks all the spines between that leaf
 * and the others, which allows every shortest path of a complete fat tree.
 *
 * If a cable is missing, that search may rank a spine after all its neighbours. The routers are
 * then ranked by levels: the search climbs to everything above the routers that it has ranked
 * before it comes down, one level at a time. */
#include "engine/routing/icn-ranking.h"

#include <string.h>

#include "engine/base/icn-heap.h"
#include "engine/base/icn-text.h"

#define UNRANKED G_MAXUINT16
#define FIELD_BITS 16 /* of each of the four numbers in an entry of the heap */

typedef struct
{
  const IcnRouting *routing;
  guint16 *ranks;
  guint n_ranked;
  const guint16 *levels; /* by router: the hops to the nearest terminal; NULL for breadth first */
  const guint16 *places; /* by router: its place in the order of names; or NULL */
} Search;

/* Returns the router at the other end of an output, or ICN_NONE if there is no working link. */
static guint32
find_neighbour (const IcnRouting *routing, guint32 router, guint port)
{
  const guint32 channel = icn_network_get_output (routing->network, router, port);

  return icn_routing_has_failed (routing, channel) ? ICN_NONE
                                                   : routing->network->channels[channel].to;
}

/* Returns a heap key. The router with the smallest key is ranked next. */
static guint64
make_entry (const Search *self, guint32 from, guint32 router, guint n_found)
{
  const gboolean climbs = self->levels == NULL || self->levels[router] > self->levels[from];
  const guint64 fields[] = { climbs ? 0 : G_MAXUINT16 - self->levels[router], self->ranks[from],
                             self->places != NULL ? self->places[router] : MIN (n_found, UNRANKED),
                             router };
  guint64 entry = 0;

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    entry = entry << FIELD_BITS | fields[i];
  return entry;
}

/* Does nothing if @root has a rank already. */
static void
rank_component (Search *self, guint32 root)
{
  IcnList heap = { 0 };

  icn_heap_push (&heap, root);
  while (heap.length > 0)
    {
      const guint32 router = (guint16) icn_heap_pop (&heap);
      guint n_found = 0;

      if (self->ranks[router] != UNRANKED)
        continue;
      self->ranks[router] = (guint16) self->n_ranked++;
      for (guint port = 0; port < self->routing->network->routers[router].n_outputs; port++)
        {
          const guint32 next = find_neighbour (self->routing, router, port);

          if (next != ICN_NONE && self->ranks[next] == UNRANKED)
            icn_heap_push (&heap, make_entry (self, router, next, n_found++));
        }
    }
  g_free (heap.items);
}

void
icn_ranking_from_root (const IcnRouting *routing, guint32 root, guint16 *ranks)
{
  Search search = { .routing = routing, .ranks = ranks };

  memset (ranks, 0xff, routing->network->n_routers * sizeof *ranks);
  rank_component (&search, root);
  for (guint32 router = 0; router < routing->network->n_routers; router++)
    rank_component (&search, router);
}

/* Returns the hops from each router to the nearest terminal, before anything has failed. */
static guint16 *
find_levels (const IcnNetwork *network)
{
  guint16 *levels = g_new (guint16, network->n_routers);
  g_autofree guint32 *queue = g_new (guint32, network->n_routers);
  guint length = 0;

  memset (levels, 0xff, network->n_routers * sizeof *levels);
  for (guint32 router = 0; router < network->n_routers; router++)
    if (network->routers[router].terminal != ICN_NONE)
      levels[queue[length++] = router] = 0;
  for (guint i = 0; i < length; i++)
    for (guint port = 0; port < network->routers[queue[i]].n_outputs; port++)
      {
        const guint32 next = network->channels[icn_network_get_output (network, queue[i], port)].to;

        if (next != ICN_NONE && levels[next] == G_MAXUINT16)
          levels[queue[length++] = next] = (guint16) (levels[queue[i]] + 1);
      }
  return levels;
}

/* Whether a router with no terminal ranks after all its neighbours, so that no route uses it. */
static gboolean
wastes_a_router (const Search *self)
{
  const IcnNetwork *network = self->routing->network;

  for (guint32 router = 0; router < network->n_routers; router++)
    {
      gboolean wasted = network->routers[router].terminal == ICN_NONE;

      for (guint port = 0; wasted && port < network->routers[router].n_outputs; port++)
        {
          const guint32 next = find_neighbour (self->routing, router, port);

          wasted = next == ICN_NONE || self->ranks[next] < self->ranks[router];
        }
      if (wasted)
        return TRUE;
    }
  return FALSE;
}

typedef struct
{
  guint32 router;
  const char *name;
  int n_terminals, n_links;
} Candidate;

static Candidate
describe_router (const IcnNetwork *network, guint32 router)
{
  Candidate self = { .router = router, .name = network->names[router] };

  for (guint port = 0; port < network->routers[router].n_outputs; port++)
    if (network->channels[icn_network_get_output (network, router, port)].to == ICN_NONE)
      self.n_terminals++;
    else
      self.n_links++;
  return self;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = ((const Candidate *) a)->name;
  const char *second = ((const Candidate *) b)->name;
  const int order = icn_text_compare_naturally (first, second);

  return order != 0 ? order : strcmp (first, second);
}

/* Whether the network may be a tree of switches: its routers have different numbers of terminals,
 * or all the links join routers of two sets, as they do between levels. */
static gboolean
has_levels (const IcnNetwork *network, const Candidate *candidates)
{
  g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) network->n_routers);

  for (guint i = 1; i < network->n_routers; i++)
    if (candidates[i].n_terminals != candidates[0].n_terminals)
      return TRUE;
  icn_network_measure_hops_to (network, NULL, candidates[0].router, hops,
                               hops + network->n_routers);
  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    if (hops[link->from] != ICN_NONE && hops[link->from] == hops[link->to])
      return FALSE;
  return TRUE;
}

/* A leaf has more terminals than a spine, or else fewer links. */
static int
compare_roots (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->n_terminals != second->n_terminals)
    return second->n_terminals - first->n_terminals;
  return first->n_links != second->n_links ? first->n_links - second->n_links
                                           : compare_names (a, b);
}

static void
rank_all (Search *self, const Candidate *roots)
{
  const guint n_routers = self->routing->network->n_routers;

  self->n_ranked = 0;
  memset (self->ranks, 0xff, n_routers * sizeof *self->ranks);
  for (guint i = 0; i < n_routers; i++)
    rank_component (self, roots[i].router);
}

void
icn_ranking_from_leaf (const IcnRouting *routing, guint16 *ranks)
{
  const guint n_routers = routing->network->n_routers;
  g_autofree guint16 *levels = find_levels (routing->network);
  g_autofree guint16 *places = g_new (guint16, n_routers);
  g_autofree Candidate *candidates = g_new (Candidate, n_routers);
  Search search = { .routing = routing, .ranks = ranks, .places = places };

  for (guint32 router = 0; router < n_routers; router++)
    candidates[router] = describe_router (routing->network, router);
  qsort (candidates, n_routers, sizeof *candidates, compare_names);
  for (guint place = 0; place < n_routers; place++)
    places[candidates[place].router] = (guint16) place;

  if (has_levels (routing->network, candidates))
    qsort (candidates, n_routers, sizeof *candidates, compare_roots);
  rank_all (&search, candidates);
  if (!wastes_a_router (&search))
    return;
  search.levels = levels;
  rank_all (&search, candidates);
}
