/* Shortest paths on any network: one fixed path for each pair, a random one, or all of them
 * adaptively. A grid answers from its coordinates, and any other network from a table of distances.
 */
#include "engine/routing/icn-dragonfly-routing.h"
#include "engine/routing/icn-grid-ways.h"

/* No path is this long, because the table of such a network would exceed the memory limit. */
#define UNREACHABLE G_MAXUINT16

/* Consecutive terminals with the same exit router share a row. */
typedef struct
{
  guint32 *row_numbers; /* by destination */
  guint16 *hops;        /* by row and router */
} Table;

static void
free_table (gpointer data)
{
  Table *table = data;

  g_free (table->row_numbers);
  g_free (table->hops);
  g_free (table);
}

static gboolean
begins_row (const IcnNetwork *network, guint32 terminal)
{
  return terminal == 0
         || network->terminals[terminal].exit_router
                != network->terminals[terminal - 1].exit_router;
}

static void
fill_row (IcnRouting *self, const guint32 *hops, guint16 *row)
{
  const IcnNetwork *network = self->network;

  for (guint r = 0; r < network->n_routers; r++)
    row[r] = (guint16) MIN (hops[r], UNREACHABLE);
  for (guint t = 0; t < network->n_terminals; t++)
    {
      const guint32 distance = hops[network->terminals[t].entry_router];

      if (distance == ICN_NONE)
        self->may_not_reach = TRUE;
      else
        self->max_hops = MAX (self->max_hops, distance);
    }
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnNetwork *network = self->network;
  const gsize n_routers = network->n_routers;
  const guint n_terminals = network->n_terminals;

  const guint8 *failed = self->kind->recomputes ? self->failed : NULL;

  if (network->grid != NULL && failed == NULL)
    {
      self->max_hops = icn_grid_measure_diameter (network->grid);
      return TRUE;
    }

  Table *table = self->data = g_new0 (Table, 1);
  guint32 n_rows = 0;

  self->free_data = free_table;
  table->row_numbers = g_new (guint32, n_terminals);
  for (guint32 t = 0; t < n_terminals; t++)
    {
      n_rows += (guint32) begins_row (network, t);
      table->row_numbers[t] = n_rows - 1;
    }
  if (!icn_routing_check_table_memory (n_routers * n_rows * sizeof (guint16), error))
    return icn_values_blame (values, icn_param_routing.key, error);

  g_autofree guint32 *hops = g_new (guint32, 2 * n_routers);
  table->hops = g_new (guint16, n_routers * n_rows);
  for (guint32 t = 0; t < n_terminals; t++)
    if (begins_row (network, t))
      {
        icn_network_measure_hops_to (network, failed, network->terminals[t].exit_router, hops,
                                     hops + n_routers);
        fill_row (self, hops, &table->hops[table->row_numbers[t] * n_routers]);
      }
  return TRUE;
}

static guint
route_any (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
           IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  guint n_candidates = 0;

  if (self->data == NULL)
    return icn_grid_ways_closer (network, router, query->destination, candidates);

  const Table *table = self->data;
  const guint16 *hops =
      &table->hops[(gsize) table->row_numbers[query->destination] * network->n_routers];
  for (guint port = 0; port < network->routers[router].n_outputs; port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);
      const guint32 next = network->channels[channel].to;

      if (next != ICN_NONE && hops[next] + 1 == hops[router]
          && !(self->kind->recomputes && icn_routing_has_failed (self, channel)))
        candidates[n_candidates++] = (IcnCandidate){ .channel = channel };
    }
  return n_candidates;
}

static guint
route_first (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
             IcnCandidate *candidates)
{
  return route_any (self, router, query, candidates) > 0 ? 1 : 0;
}

const IcnRoutingKind icn_routing_shortest = {
  .id = "shortest",
  .title = N_ ("One shortest path"),
  .summary = N_ (
      "One fixed shortest path for each pair: each router uses the lowest-numbered port that leads closer"),
  .tries_every_port = TRUE,
  .recomputes = TRUE,
  .prepare = prepare,
  .route = route_first,
};

const IcnRoutingKind icn_routing_minimal_adaptive = {
  .id = "minimal-adaptive",
  .title = N_ ("Any shortest path"),
  .summary =
      N_ ("Any free link that leads closer to the destination, with no restriction on turns"),
  .adaptive = TRUE,
  .tries_every_port = TRUE,
  .prepare = prepare,
  .route = route_any,
};

static gboolean
fits_by_table (const IcnNetwork *network)
{
  return network->form == ICN_FORM_SLIM_FLY || network->form == ICN_FORM_CCC;
}

static gboolean
prepare_by_hops (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->own_vc_policy = ICN_VC_POLICY_HOPS;
  return prepare (self, values, error);
}

static gboolean
is_users_own (const IcnNetwork *network)
{
  return network->names != NULL;
}

const IcnRoutingKind icn_routing_random_shortest = {
  .id = "minimal",
  .title = N_ ("Minimal"),
  .summary = N_ ("A random shortest path for each packet"),
  .elsewhere = &icn_routing_dragonfly_minimal,
  .tries_every_port = TRUE,
  .recomputes = TRUE,
  .fits = is_users_own,
  .prepare = prepare_by_hops,
  .route = route_any,
};

const IcnRoutingKind icn_routing_minimal = {
  .id = "minimal",
  .title = N_ ("Minimal"),
  .summary = N_ (
      "In a dragonfly, through a link between the two groups. In other networks, a random shortest path"),
  .needs = N_ ("It needs a dragonfly, a Slim Fly, cube-connected cycles, a file or a drawing."),
  .elsewhere = &icn_routing_random_shortest,
  .tries_every_port = TRUE,
  .fits = fits_by_table,
  .prepare = prepare_by_hops,
  .route = route_any,
};
