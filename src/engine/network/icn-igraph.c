#include "engine/network/icn-igraph.h"

#define SEED 1
#define POLL_MICROSECONDS (20 * G_TIME_SPAN_MILLISECOND)

struct IcnIgraph
{
  GMutex mutex; /* guards only "taken" */
  GCond released;
  gboolean taken;

  /* These belong to whoever has taken the lock. */
  GCancellable *cancellable;
  char *reason; /* of the first error that has not been reported */
};

/* igraph's handlers take no data, so this cannot be passed to them. */
static IcnIgraph bridge;

/* igraph calls this again from each function that an error passes through, usually with an empty
 * reason. */
static void
record_error (const char *reason, const char *file, int line, igraph_error_t code)
{
  if (bridge.reason == NULL && reason[0] != '\0')
    bridge.reason = g_strstrip (g_utf8_make_valid (reason, -1));
  IGRAPH_FINALLY_FREE ();
}

/* igraph may return at once when it is told to stop, and leave the clean-up to the handler. */
static gboolean
clean_up_if_cancelled (void)
{
  if (!g_cancellable_is_cancelled (bridge.cancellable))
    return FALSE;
  IGRAPH_FINALLY_FREE ();
  return TRUE;
}

/* All that differs between igraph 0.10 and 1.0. */
#if IGRAPH_VERSION_MAJOR >= 1
#define NO_EDGE_ROUTES NULL

static igraph_bool_t
poll_cancellable (void)
{
  return clean_up_if_cancelled ();
}
#else
#define NO_EDGE_ROUTES NULL, NULL

static igraph_error_t
poll_cancellable (void *data)
{
  return clean_up_if_cancelled () ? IGRAPH_INTERRUPTED : IGRAPH_SUCCESS;
}
#endif

igraph_error_t
icn_igraph_layout_sugiyama (const IcnIgraphGraph *graph, const igraph_vector_int_t *layers,
                            guint sweeps, igraph_matrix_t *positions)
{
  return igraph_layout_sugiyama (graph, positions, NO_EDGE_ROUTES, layers, 1, 1, sweeps, NULL);
}

static gboolean
wait_for_turn (GCancellable *cancellable, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&bridge.mutex);

  while (bridge.taken && !g_cancellable_is_cancelled (cancellable))
    g_cond_wait_until (&bridge.released, &bridge.mutex,
                       g_get_monotonic_time () + POLL_MICROSECONDS);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  bridge.taken = TRUE;
  return TRUE;
}

IcnIgraph *
icn_igraph_lock (GCancellable *cancellable, GError **error)
{
  if (!wait_for_turn (cancellable, error))
    return NULL;
  g_set_object (&bridge.cancellable, cancellable);
  igraph_set_error_handler (record_error);
  igraph_set_warning_handler (igraph_warning_handler_ignore);
  igraph_set_interruption_handler (poll_cancellable);
  igraph_rng_seed (igraph_rng_default (), SEED);
  return &bridge;
}

void
icn_igraph_unlock (IcnIgraph *self)
{
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->reason, g_free);
  g_mutex_lock (&self->mutex);
  self->taken = FALSE;
  g_cond_broadcast (&self->released);
  g_mutex_unlock (&self->mutex);
}

gboolean
icn_igraph_check (IcnIgraph *self, igraph_error_t code, GError **error)
{
  g_autofree char *reason = g_steal_pointer (&self->reason);

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;
  if (code == IGRAPH_ENOMEM)
    icn_refuse (error, ICN_ERROR_LIMIT,
                _ ("There is not enough memory. Make the network smaller."));
  else if (code != IGRAPH_SUCCESS)
    g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                         reason != NULL ? reason : igraph_strerror (code));
  return code == IGRAPH_SUCCESS;
}

IcnIgraphGraph *
icn_igraph_convert_arcs (IcnIgraph *self, guint n_vertices, const GArray *arcs,
                         IcnIgraphEdges edges, GError **error)
{
  g_auto (igraph_vector_int_t) ends = { 0 };

  if (!icn_igraph_check (self, igraph_vector_int_init (&ends, 2 * (gint64) arcs->len), error))
    return NULL;
  for (gsize i = 0; i < arcs->len; i++)
    {
      VECTOR (ends)[2 * i] = g_array_index (arcs, IcnArc, i).from;
      VECTOR (ends)[2 * i + 1] = g_array_index (arcs, IcnArc, i).to;
    }

  IcnIgraphGraph *graph = g_new0 (IcnIgraphGraph, 1);
  const igraph_error_t code =
      igraph_create (graph, &ends, n_vertices, edges == ICN_IGRAPH_DIRECTED);
  if (icn_igraph_check (self, code, error))
    return graph;
  if (code == IGRAPH_SUCCESS)
    igraph_destroy (graph);
  g_free (graph);
  return NULL;
}

IcnIgraphGraph *
icn_igraph_convert_network (IcnIgraph *self, const IcnNetwork *network, IcnIgraphEdges edges,
                            GError **error)
{
  g_autoptr (GArray) arcs = g_array_sized_new (FALSE, FALSE, sizeof (IcnArc), network->n_links);
  const IcnLink *links = network->links;

  for (guint l = 0; l < network->n_links; l++)
    g_array_append_vals (arcs, &(const IcnArc){ links[l].from, links[l].to }, 1);
  for (guint l = 0; l < network->n_links && edges == ICN_IGRAPH_DIRECTED; l++)
    if (links[l].backward != ICN_NONE)
      g_array_append_vals (arcs, &(const IcnArc){ links[l].to, links[l].from }, 1);
  return icn_igraph_convert_arcs (self, network->n_routers, arcs, edges, error);
}

void
icn_igraph_free_graph (IcnIgraphGraph *graph)
{
  igraph_destroy (graph);
  g_free (graph);
}
