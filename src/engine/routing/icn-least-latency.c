/* One fixed path for each pair, with the lowest total link latency. Each router builds its own
 * table with Dijkstra's algorithm. Ties are broken as in BookSim's anynet: a router is reached from
 * the nearest of its possible predecessors, and among those from the lowest-numbered. */

#include <string.h>

#include "engine/base/icn-heap.h"
#include "engine/routing/icn-routing.h"

/* The data is, for each router and each target router, the channel to take or ICN_NONE. */
static guint32 *
get_row (const IcnRouting *self, guint32 router)
{
  return (guint32 *) self->data + (gsize) router * self->network->n_routers;
}

static void
fill_row (const IcnRouting *self, guint32 start, guint32 *cycles, IcnList *heap)
{
  const IcnNetwork *network = self->network;
  guint32 *row = get_row (self, start);

  memset (row, 0xff, network->n_routers * sizeof *row);
  memset (cycles, 0xff, network->n_routers * sizeof *cycles);
  cycles[start] = 0;
  for (icn_heap_push (heap, start); heap->length > 0;)
    {
      const guint64 nearest = icn_heap_pop (heap);
      const guint32 router = (guint32) nearest;

      for (guint port = 0;
           nearest >> 32 == cycles[router] && port < network->routers[router].n_outputs; port++)
        {
          const guint32 id = icn_network_get_output (network, router, port);
          const IcnChannel *channel = &network->channels[id];

          if (channel->to == ICN_NONE || icn_routing_has_failed (self, id)
              || cycles[router] + channel->latency_cycles >= cycles[channel->to])
            continue;
          cycles[channel->to] = cycles[router] + channel->latency_cycles;
          row[channel->to] = router == start ? id : row[router];
          icn_heap_push (heap, (guint64) cycles[channel->to] << 32 | channel->to);
        }
    }
}

/* Follows the tables from every terminal to @target. @hops and @trail are scratch space. */
static void
measure_routes (IcnRouting *self, guint32 target, guint32 *hops, guint32 *trail)
{
  const IcnNetwork *network = self->network;

  memset (hops, 0xff, network->n_routers * sizeof *hops);
  hops[target] = 0;
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      guint32 router = network->terminals[t].entry_router;
      guint length = 0;

      if (router != target && get_row (self, router)[target] == ICN_NONE)
        {
          self->may_not_reach = TRUE;
          continue;
        }
      for (; hops[router] == ICN_NONE;
           router = network->channels[get_row (self, router)[target]].to)
        trail[length++] = router;
      self->max_hops = MAX (self->max_hops, hops[router] + length);
      for (guint i = 0; i < length; i++)
        hops[trail[i]] = hops[router] + length - i;
    }
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnNetwork *network = self->network;
  const gsize n_routers = network->n_routers;

  if (!icn_routing_check_table_memory (n_routers * n_routers * sizeof (guint32), error))
    return icn_values_blame (values, icn_param_routing.key, error);

  g_autofree guint32 *scratch = g_new (guint32, 2 * n_routers);
  IcnList heap = { 0 };

  self->data = g_new (guint32, n_routers * n_routers);
  for (guint32 r = 0; r < n_routers; r++)
    fill_row (self, r, scratch, &heap);
  g_free (heap.items);
  for (guint32 t = 0; t < network->n_terminals; t++)
    if (t == 0 || network->terminals[t].exit_router != network->terminals[t - 1].exit_router)
      measure_routes (self, network->terminals[t].exit_router, scratch, scratch + n_routers);
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  candidates[0] = (IcnCandidate){
    .channel = get_row (self, router)[self->network->terminals[query->destination].exit_router]
  };
  return candidates[0].channel != ICN_NONE;
}

const IcnRoutingKind icn_routing_least_latency = {
  .id = "least-latency",
  .title = N_ ("Least latency"),
  .summary = N_ ("One fixed path for each pair, with the lowest total link latency"),
  .recomputes = TRUE,
  .prepare = prepare,
  .route = route,
};
