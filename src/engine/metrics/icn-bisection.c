#include "engine/metrics/icn-bisection.h"

#include <string.h>

#include "engine/metrics/icn-bisection-private.h"
#include "engine/metrics/icn-distances.h"

static guint32
get_end_router (const IcnNetwork *network, guint32 terminal, guint kind)
{
  return kind == 0 ? network->terminals[terminal].entry_router
                   : network->terminals[terminal].exit_router;
}

static void
count_ends (const IcnBisection *self, const guint8 *sides, guint ends[2][ICN_END_KINDS])
{
  memset (ends, 0, 2 * sizeof *ends);
  for (guint32 r = 0; r < self->network->n_routers; r++)
    for (guint kind = 0; kind < self->n_kinds; kind++)
      ends[sides[r]][kind] += self->ends[r][kind];
}

void
icn_bisection_offer (IcnBisection *self, const guint8 *sides)
{
  const IcnNetwork *network = self->network;
  guint ends[2][ICN_END_KINDS];
  guint n_cut = 0;

  count_ends (self, sides, ends);
  for (guint32 l = 0; l < network->n_links; l++)
    n_cut += sides[network->links[l].from] != sides[network->links[l].to];

  const guint cost = icn_bisection_get_cost (self, n_cut, icn_bisection_count_surplus (self, ends));
  if (cost < self->cost)
    {
      self->cost = cost;
      memcpy (self->sides, sides, network->n_routers);
    }
}

/* Tries two simple partitions. The first separates the routers of the second half of the terminals
 * from the rest, which is always allowed. The second puts all routers on one side, so that only
 * terminals' cables are cut. */
static void
offer_plain_sides (IcnBisection *self)
{
  const IcnNetwork *network = self->network;
  g_autofree guint8 *sides = g_new0 (guint8, network->n_routers);

  for (guint32 t = network->n_terminals / 2; t < network->n_terminals; t++)
    sides[network->terminals[t].entry_router] = sides[network->terminals[t].exit_router] = 1;
  icn_bisection_offer (self, sides);
  memset (sides, 0, network->n_routers);
  icn_bisection_offer (self, sides);
}

static void
list_neighbors (IcnBisection *self)
{
  const IcnNetwork *network = self->network;
  const IcnLink *links = network->links;
  guint32 *first = self->first_neighbor = g_new0 (guint32, network->n_routers + 1);

  self->neighbors = g_new (guint32, 2 * (gsize) network->n_links);
  for (guint32 l = 0; l < network->n_links; l++)
    if (links[l].from != links[l].to)
      {
        first[links[l].from]++;
        first[links[l].to]++;
      }
  for (guint32 r = 0; r < network->n_routers; r++)
    first[r + 1] += first[r];
  for (guint32 l = network->n_links; l-- > 0;)
    if (links[l].from != links[l].to)
      {
        self->neighbors[--first[links[l].from]] = links[l].to;
        self->neighbors[--first[links[l].to]] = links[l].from;
      }
}

/* Side 0 gives up its last terminals and side 1 its first, as these are drawn nearest the
 * middle. */
static void
cut_surplus_ends (const IcnBisection *self, guint kind, guint side, guint n_ends, GArray *cut)
{
  const IcnNetwork *network = self->network;

  for (guint i = 0; n_ends > (network->n_terminals + 1) / 2; i++)
    {
      const guint32 t = side == 0 ? network->n_terminals - 1 - i : i;

      if (self->sides[get_end_router (network, t, kind)] != side)
        continue;
      g_array_append_vals (
          cut, kind == 0 ? &network->terminals[t].injection : &network->terminals[t].ejection, 1);
      n_ends--;
    }
}

static void
list_cut (const IcnBisection *self, GArray *cut)
{
  const IcnNetwork *network = self->network;
  guint ends[2][ICN_END_KINDS];

  for (guint32 l = 0; l < network->n_links; l++)
    if (self->sides[network->links[l].from] != self->sides[network->links[l].to])
      g_array_append_val (cut, network->links[l].forward);
  count_ends (self, self->sides, ends);
  for (guint kind = 0; kind < self->n_kinds; kind++)
    for (guint side = 0; side < 2; side++)
      cut_surplus_ends (self, kind, side, ends[side][kind], cut);
}

/* Returns whether the resulting sides are known to be optimal. */
static gboolean
find_sides (IcnBisection *self, const guint8 *hint)
{
  if (hint != NULL)
    icn_bisection_offer (self, hint);
  if (self->cost > self->least_cost)
    offer_plain_sides (self);
  if (self->cost > self->least_cost)
    {
      list_neighbors (self);
      icn_bisection_improve (self);
    }
  return self->cost <= self->least_cost || icn_bisection_search (self);
}

void
icn_bisection_find (const IcnNetwork *network, const guint8 *hint, IcnMetrics *metrics,
                    GCancellable *cancellable)
{
  IcnMetric *metric = &metrics->metrics[ICN_METRIC_BISECTION];
  const gboolean stated = metric->method != ICN_METHOD_UNKNOWN;

  if (network->n_terminals < 2 || network->shared_medium)
    return;

  IcnBisection self = {
    .network = network,
    .n_kinds = icn_network_has_separate_ends (network) ? 2 : 1,
    .ends = g_malloc0_n (network->n_routers, sizeof *self.ends),
    .sides = g_new0 (guint8, network->n_routers),
    .cost = ICN_NO_BISECTION,
    .least_cost = stated               ? (guint) metric->value
                  : metrics->connected ? 1
                                       : 0,
    .cancellable = cancellable,
  };
  for (guint32 t = 0; t < network->n_terminals; t++)
    for (guint kind = 0; kind < self.n_kinds; kind++)
      self.ends[get_end_router (network, t, kind)][kind]++;

  const gboolean exact = find_sides (&self, hint);
  if (!stated)
    *metric = (IcnMetric){ self.cost, exact ? ICN_METHOD_SEARCH : ICN_METHOD_BOUND, NULL };
  if (self.cost == (guint) metric->value)
    {
      list_cut (&self, metrics->cut);
      metrics->router_sides = g_steal_pointer (&self.sides);
    }
  g_free (self.ends);
  g_free (self.first_neighbor);
  g_free (self.neighbors);
  g_free (self.sides);
}
