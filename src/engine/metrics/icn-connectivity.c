/* By Menger's theorem, the fewest losses that disconnect two routers equal the largest number of
 * paths between them that share no link, or no other router. That number is a maximum flow over
 * arcs of capacity 1. */
#include "engine/metrics/icn-connectivity.h"

#include "engine/metrics/icn-distances.h"
#include "engine/network/icn-igraph.h"

/* In flows × (vertices + arcs). */
#define BUDGET_STEPS 6e7

/* For node connectivity, each router is split into two vertices joined by one arc. */
typedef struct
{
  const IcnNetwork *network;
  IcnLoss loss;
  guint n_vertices;
  GArray *arcs;  /* IcnArc */
  GArray *pairs; /* IcnArc: pairs of routers, one of which has the minimum flow */
  guint fewest;  /* so far */
} Flows;

static guint32
get_way_in (const Flows *self, guint32 router)
{
  return self->loss == ICN_LOSS_ROUTERS ? 2 * router : router;
}

static guint32
get_way_out (const Flows *self, guint32 router)
{
  return self->loss == ICN_LOSS_ROUTERS ? 2 * router + 1 : router;
}

static void
append_arc (GArray *arcs, guint32 from, guint32 to)
{
  g_array_append_vals (arcs, &(const IcnArc){ from, to }, 1);
}

/* Parallel links do not help against the loss of routers, so in that case they become one arc. */
static void
list_arcs (Flows *self)
{
  const IcnNetwork *network = self->network;
  g_autofree guint32 *linked_until = g_new0 (guint32, network->n_routers);

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      if (self->loss == ICN_LOSS_ROUTERS)
        append_arc (self->arcs, get_way_in (self, r), get_way_out (self, r));
      for (guint port = 0; port < network->routers[r].n_outputs; port++)
        {
          const guint32 to = network->channels[icn_network_get_output (network, r, port)].to;

          if (to == ICN_NONE || to == r || (self->loss == ICN_LOSS_ROUTERS && linked_until[to] > r))
            continue;
          linked_until[to] = r + 1;
          append_arc (self->arcs, get_way_out (self, r), get_way_in (self, to));
        }
    }
}

/* Returns FALSE, and adds nothing, if the flows would exceed the limit on work. */
static gboolean
add_pair (Flows *self, guint32 from, guint32 to)
{
  if ((self->pairs->len + 1.0) * (self->n_vertices + self->arcs->len) > BUDGET_STEPS)
    return FALSE;
  append_arc (self->pairs, from, to);
  return TRUE;
}

/* If terminals enter and leave at different routers, every pair must be tested. */
static gboolean
list_all_pairs (Flows *self)
{
  const IcnNetwork *network = self->network;
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  if ((double) network->n_terminals * network->n_terminals > BUDGET_STEPS)
    return FALSE;
  for (guint32 a = 0; a < network->n_terminals; a++)
    for (guint32 b = 0; b < network->n_terminals; b++)
      {
        const guint32 from = network->terminals[a].entry_router;
        const guint32 to = network->terminals[b].exit_router;
        const gint64 key = (gint64) from * network->n_routers + to;

        if (a == b || from == to || g_hash_table_contains (listed, &key))
          continue;
        g_hash_table_add (listed, g_memdup2 (&key, sizeof key));
        if (!add_pair (self, from, to))
          return FALSE;
      }
  return TRUE;
}

/* Returns a new array of the routers (guint32) that have terminals. A flow cannot exceed the number
 * of arcs at either of its ends, which gives a first bound on the fewest losses. */
static GArray *
list_hosts (Flows *self)
{
  const IcnNetwork *network = self->network;
  GArray *hosts = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree guint8 *listed = g_new0 (guint8, network->n_routers);
  g_autofree guint *n_out = g_new0 (guint, self->n_vertices);
  g_autofree guint *n_in = g_new0 (guint, self->n_vertices);

  for (guint i = 0; i < self->arcs->len; i++)
    {
      n_out[g_array_index (self->arcs, IcnArc, i).from]++;
      n_in[g_array_index (self->arcs, IcnArc, i).to]++;
    }
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const guint32 r = network->terminals[t].entry_router;

      if (!listed[r])
        g_array_append_val (hosts, r);
      listed[r] = TRUE;
      self->fewest =
          MIN (self->fewest, MIN (n_out[get_way_out (self, r)], n_in[get_way_in (self, r)]));
    }
  return hosts;
}

/* A loss of links that disconnects any two hosts also disconnects some host from the next one. A
 * loss of fewer than f routers spares one of the first f hosts, and disconnects that host from some
 * other (Even's method). */
static gboolean
list_host_pairs (Flows *self)
{
  g_autoptr (GArray) array = list_hosts (self);
  const guint32 *hosts = &g_array_index (array, guint32, 0);
  const guint n = array->len;

  if (n == 1 || self->fewest == 1)
    return TRUE;
  for (guint i = 0; self->loss == ICN_LOSS_LINKS && i < n; i++)
    if (!add_pair (self, hosts[i], hosts[(i + 1) % n]))
      return FALSE;
  for (guint i = 0; self->loss == ICN_LOSS_ROUTERS && i < MIN (self->fewest, n); i++)
    for (guint j = i + 1; j < n; j++)
      if (!add_pair (self, hosts[i], hosts[j])
          || (self->network->has_one_way_links && !add_pair (self, hosts[j], hosts[i])))
        return FALSE;
  return TRUE;
}

static gboolean
run_flows (Flows *self, GCancellable *cancellable)
{
  g_autoptr (IcnIgraph) igraph = icn_igraph_lock (cancellable, NULL);
  if (igraph == NULL)
    return FALSE;

  g_autoptr (IcnIgraphGraph) graph =
      icn_igraph_convert_arcs (igraph, self->n_vertices, self->arcs, ICN_IGRAPH_DIRECTED, NULL);
  if (graph == NULL)
    return FALSE;

  for (guint i = 0; i < self->pairs->len && self->fewest > 1; i++)
    {
      const IcnArc pair = g_array_index (self->pairs, IcnArc, i);
      igraph_real_t flow = 0;
      const igraph_error_t code = igraph_maxflow_value (graph, &flow, get_way_out (self, pair.from),
                                                        get_way_in (self, pair.to), NULL, NULL);

      if (!icn_igraph_check (igraph, code, NULL))
        return FALSE;
      self->fewest = MIN (self->fewest, (guint) flow);
    }
  return TRUE;
}

guint
icn_connectivity_measure (const IcnNetwork *network, IcnLoss loss, GCancellable *cancellable)
{
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  Flows flows = {
    .network = network, .loss = loss, .arcs = arcs, .pairs = pairs, .fewest = ICN_NONE
  };

  flows.n_vertices = get_way_in (&flows, network->n_routers);
  list_arcs (&flows);
  if (!(icn_network_has_separate_ends (network) ? list_all_pairs (&flows)
                                                : list_host_pairs (&flows)))
    return ICN_NONE;
  if (pairs->len == 0)
    return 1; /* there is one switch, or a host with one way in or out */
  return run_flows (&flows, cancellable) ? flows.fewest : ICN_NONE;
}
