#include "engine/analysis/icn-feedback.h"

#include "engine/network/icn-igraph.h"

#define TRIMMING_WORK 2e8 /* arcs looked at */

/* Returns, for each arc, whether it is in the feedback set that Eades, Lin and Smyth's method
 * finds. */
static guint8 *
ask_igraph (guint n_vertices, const GArray *arcs, const double *costs, GError **error)
{
  g_autoptr (IcnIgraph) igraph = icn_igraph_lock (NULL, error);
  g_autoptr (IcnIgraphGraph) graph =
      icn_igraph_convert_arcs (igraph, n_vertices, arcs, ICN_IGRAPH_DIRECTED, error);
  g_auto (igraph_vector_int_t) chosen = { 0 };
  g_auto (igraph_vector_t) weights = { 0 };

  if (graph == NULL || !icn_igraph_check (igraph, igraph_vector_int_init (&chosen, 0), error)
      || !icn_igraph_check (igraph, igraph_vector_init_array (&weights, costs, arcs->len), error)
      || !icn_igraph_check (
          igraph, igraph_feedback_arc_set (graph, &chosen, &weights, IGRAPH_FAS_APPROX_EADES),
          error))
    return NULL;

  guint8 *removed = g_new0 (guint8, arcs->len);

  for (igraph_integer_t i = 0; i < igraph_vector_int_size (&chosen); i++)
    removed[VECTOR (chosen)[i]] = TRUE;
  return removed;
}

/* The arcs that are kept, as lists that can grow. */
typedef struct
{
  const GArray *arcs;
  guint32 *first; /* by vertex: one more than its first arc, or 0 */
  guint32 *next;  /* by arc, likewise */
  guint32 *visit; /* by vertex: one more than the arc whose search last visited it */
  guint32 *queue;
  double work;
} Kept;

static void
keep (Kept *kept, guint32 arc)
{
  guint32 *first = &kept->first[g_array_index (kept->arcs, IcnArc, arc).from];

  kept->next[arc] = *first;
  *first = arc + 1;
}

static gboolean
would_close_cycle (Kept *kept, guint32 arc)
{
  const IcnArc ends = g_array_index (kept->arcs, IcnArc, arc);
  guint length = 0;

  kept->queue[length++] = ends.to;
  for (guint i = 0; i < length; i++)
    {
      if (kept->queue[i] == ends.from)
        return TRUE;
      for (guint32 out = kept->first[kept->queue[i]]; out != 0; out = kept->next[out - 1])
        {
          const guint32 vertex = g_array_index (kept->arcs, IcnArc, out - 1).to;

          kept->work++;

          if (kept->visit[vertex] == arc + 1)
            continue;
          kept->visit[vertex] = arc + 1;
          kept->queue[length++] = vertex;
        }
    }
  return FALSE;
}

/* The set from igraph is larger than necessary, so each arc that closes no cycle is put back. */
GArray *
icn_feedback_find_arcs (guint n_vertices, const GArray *arcs, const double *costs, GError **error)
{
  g_autofree guint8 *removed = ask_igraph (n_vertices, arcs, costs, error);

  if (removed == NULL)
    return NULL;

  g_autofree guint32 *memory = g_new0 (guint32, 3 * (gsize) n_vertices + arcs->len + 1);
  Kept kept = { arcs,
                memory,
                memory + n_vertices,
                memory + n_vertices + arcs->len,
                memory + 2 * (gsize) n_vertices + arcs->len,
                0 };
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint32 arc = 0; arc < arcs->len; arc++)
    if (!removed[arc])
      keep (&kept, arc);
  for (guint32 arc = 0; arc < arcs->len; arc++)
    if (removed[arc] && (kept.work > TRIMMING_WORK || would_close_cycle (&kept, arc)))
      g_array_append_val (chosen, g_array_index (arcs, IcnArc, arc));
    else if (removed[arc])
      keep (&kept, arc);
  return chosen;
}
