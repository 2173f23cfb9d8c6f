#include "engine/metrics/icn-distances.h"

#include <stdlib.h>
#include <string.h>

/* In routers and channels visited. */
#define BUDGET_STEPS 2e9
#define BATCH 64

/* Terminals that share both of their routers. */
typedef struct
{
  guint32 entry_router, exit_router, n_terminals;
} Source;

/* Each mask has one bit for each source of the batch. */
typedef struct
{
  guint64 seen, arriving;
} Marks;

typedef struct
{
  const IcnNetwork *network;
  guint32 *first_next, *next; /* the routers that each router's links lead to */
  guint32 *n_exits;           /* the terminals that leave at each router */
  guint64 *own;               /* the sources that leave at each router */
  Marks *marks;
  guint32 *frontier, *reached;
  guint64 *frontier_masks;

  guint64 n_steps, n_pairs, total_hops;
  guint diameter;
} Search;

static int
compare_sources (gconstpointer a, gconstpointer b)
{
  const Source *x = a, *y = b;

  if (x->n_terminals != y->n_terminals)
    return x->n_terminals < y->n_terminals ? -1 : 1;
  if (x->entry_router != y->entry_router)
    return x->entry_router < y->entry_router ? -1 : 1;
  return (x->exit_router > y->exit_router) - (x->exit_router < y->exit_router);
}

/* Sources with equally many terminals are adjacent, so a batch can be counted by its bits. */
static Source *
list_sources (const IcnNetwork *network, guint *n_sources)
{
  Source *sources = g_new (Source, network->n_terminals);
  guint last = 0;

  for (guint32 t = 0; t < network->n_terminals; t++)
    sources[t] =
        (Source){ network->terminals[t].entry_router, network->terminals[t].exit_router, 1 };
  qsort (sources, network->n_terminals, sizeof *sources, compare_sources);
  for (guint32 t = 1; t < network->n_terminals; t++)
    if (sources[t].entry_router == sources[last].entry_router
        && sources[t].exit_router == sources[last].exit_router)
      sources[last].n_terminals++;
    else
      sources[++last] = sources[t];
  *n_sources = last + 1;
  qsort (sources, *n_sources, sizeof *sources, compare_sources);
  return sources;
}

static void
search_init (Search *self, const IcnNetwork *network)
{
  const guint n = network->n_routers;
  guint n_next = 0;

  *self = (Search){
    .network = network,
    .first_next = g_new0 (guint32, n + 1),
    .next = g_new (guint32, network->n_channels),
    .n_exits = g_new0 (guint32, n),
    .own = g_new0 (guint64, n),
    .marks = g_new (Marks, n),
    .frontier = g_new (guint32, n),
    .reached = g_new (guint32, n),
    .frontier_masks = g_new (guint64, n),
  };
  for (guint32 r = 0; r < n; r++)
    {
      for (guint port = 0; port < network->routers[r].n_outputs; port++)
        {
          const guint32 to = network->channels[icn_network_get_output (network, r, port)].to;

          if (to != ICN_NONE)
            self->next[n_next++] = to;
          else
            self->n_exits[r]++;
        }
      self->first_next[r + 1] = n_next;
    }
}

static void
search_clear (Search *self)
{
  g_free (self->first_next);
  g_free (self->next);
  g_free (self->n_exits);
  g_free (self->own);
  g_free (self->marks);
  g_free (self->frontier);
  g_free (self->reached);
  g_free (self->frontier_masks);
}

/* Brings the sources of @mask to @router. Returns the new length of the list of routers reached. */
static inline guint
reach (Search *self, guint n_reached, guint32 router, guint64 mask)
{
  Marks *marks = &self->marks[router];
  const guint64 fresh = mask & ~marks->seen;

  if (fresh == 0)
    return n_reached;
  if (marks->arriving == 0)
    self->reached[n_reached++] = router;
  marks->arriving |= fresh;
  marks->seen |= fresh;
  return n_reached;
}

/* Makes the reached routers the frontier. Returns the number of new source-destination pairs. */
static guint64
advance (Search *self, guint n_reached)
{
  guint64 n_pairs = 0;

  for (guint i = 0; i < n_reached; i++)
    {
      const guint32 router = self->frontier[i] = self->reached[i];
      const guint64 mask = self->frontier_masks[i] = self->marks[router].arriving;

      self->marks[router].arriving = 0;
      n_pairs += (guint64) self->n_exits[router] * __builtin_popcountll (mask);
      if (self->own[router] != 0)
        n_pairs -= __builtin_popcountll (mask & self->own[router]);
    }
  return n_pairs;
}

static void
search_batch (Search *self, const Source *sources, guint n_sources)
{
  guint n_reached = 0;

  memset (self->marks, 0, self->network->n_routers * sizeof *self->marks);
  self->n_steps += self->network->n_routers;
  for (guint i = 0; i < n_sources; i++)
    {
      n_reached = reach (self, n_reached, sources[i].entry_router, (guint64) 1 << i);
      self->own[sources[i].exit_router] |= (guint64) 1 << i;
    }
  for (guint hops = 0; n_reached > 0; hops++)
    {
      const guint n_frontier = n_reached;
      const guint64 n_pairs = advance (self, n_reached) * sources[0].n_terminals;

      self->n_pairs += n_pairs;
      self->total_hops += n_pairs * hops;
      if (n_pairs > 0)
        self->diameter = MAX (self->diameter, hops);
      n_reached = 0;
      for (guint i = 0; i < n_frontier; i++)
        {
          const guint32 first = self->first_next[self->frontier[i]];
          const guint32 end = self->first_next[self->frontier[i] + 1];
          const guint64 mask = self->frontier_masks[i];

          for (guint32 j = first; j < end; j++)
            n_reached = reach (self, n_reached, self->next[j], mask);
          self->n_steps += 2 + end - first;
        }
    }
  for (guint i = 0; i < n_sources; i++)
    self->own[sources[i].exit_router] = 0;
}

/* Whether terminal 0 reaches every other. It leaves the totals at zero. */
static gboolean
first_reaches_all (Search *self)
{
  const IcnTerminal *first = &self->network->terminals[0];

  search_batch (self, &(const Source){ first->entry_router, first->exit_router, 1 }, 1);

  const guint64 n_reached = self->n_pairs;
  self->n_steps = self->n_pairs = self->total_hops = self->diameter = 0;
  return n_reached == self->network->n_terminals - 1;
}

/* Measures the paths from every other terminal to terminal 0. */
IcnDistances
icn_distances_measure_symmetric (const IcnNetwork *network)
{
  g_autofree guint32 *hops = g_new (guint32, network->n_routers);
  g_autofree guint32 *queue = g_new (guint32, network->n_routers);
  guint64 total_hops = 0;
  guint diameter = 0;

  if (network->n_terminals < 2)
    return (IcnDistances){ .connected = TRUE };
  icn_network_measure_hops_to (network, NULL, network->terminals[0].exit_router, hops, queue);
  for (guint32 t = 1; t < network->n_terminals; t++)
    {
      diameter = MAX (diameter, hops[network->terminals[t].entry_router]);
      total_hops += hops[network->terminals[t].entry_router];
    }
  if (diameter == ICN_NONE)
    return (IcnDistances){ .connected = FALSE };
  return (IcnDistances){ TRUE, TRUE, diameter, (double) total_hops / (network->n_terminals - 1) };
}

IcnDistances
icn_distances_measure (const IcnNetwork *network, GCancellable *cancellable)
{
  const IcnDistances to_first = icn_distances_measure_symmetric (network);

  if (!to_first.known)
    return to_first;

  const gboolean separate_ends = icn_network_has_separate_ends (network);
  guint n_sources, n_done = 0;
  g_autofree Source *sources = list_sources (network, &n_sources);
  guint64 n_pairs = 0;
  Search search;

  /* Every terminal reaches terminal 0. Without separate ends, the reverse direction decides whether
   * the network is connected, even if the search stops early. */
  search_init (&search, network);
  gboolean connected = first_reaches_all (&search);

  for (guint n_batches = 1; connected && n_done < n_sources; n_batches++)
    {
      const Source *batch = &sources[n_done];
      guint size = 1;

      while (size < MIN (BATCH, n_sources - n_done)
             && batch[size].n_terminals == batch->n_terminals)
        size++;
      search_batch (&search, batch, size);
      n_done += size;
      n_pairs += (guint64) size * batch->n_terminals * (network->n_terminals - 1);
      connected = search.n_pairs == n_pairs;

      const double batches_left = (double) (n_sources - n_done) / BATCH;
      if (g_cancellable_is_cancelled (cancellable)
          || (!separate_ends
              && (double) search.n_steps * (1 + batches_left / n_batches) > BUDGET_STEPS))
        break;
    }
  search_clear (&search);
  if (!connected || n_done < n_sources)
    return (IcnDistances){ .connected = connected };
  return (IcnDistances){ TRUE, TRUE, search.diameter,
                         (double) search.total_hops / (double) n_pairs };
}
