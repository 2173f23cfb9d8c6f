/* Two connections that share several lines in a row conflict once, at the switch where they meet.
 */

#include "engine/base/icn-digraph.h"
#include "engine/permutation/icn-bench-private.h"

static void
check_output (IcnBench *self, const IcnDigraph *users, guint stage, guint32 channel)
{
  const guint32 *rivals = NULL;
  const guint n_rivals = icn_digraph_get_heads (users, channel, &rivals);

  for (guint i = 1; i < n_rivals; i++)
    if (icn_bench_get_path (self, rivals[i])[stage] != icn_bench_get_path (self, rivals[0])[stage])
      {
        g_array_append_vals (self->conflicts,
                             &(IcnConflict){ channel, self->rivals->len, n_rivals }, 1);
        g_array_append_vals (self->rivals, rivals, n_rivals);
        return;
      }
}

void
icn_conflicts_find (IcnBench *self)
{
  const IcnNetwork *network = self->network;
  g_autoptr (GArray) uses = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  if (self->n_passes <= 1)
    return;
  for (guint32 c = 0; c < self->connections->len; c++)
    for (guint s = 1; self->passes[c] != ICN_NONE && s < network->n_levels; s++)
      g_array_append_vals (uses, &(IcnArc){ icn_bench_get_path (self, c)[s], c }, 1);

  g_autoptr (IcnDigraph) users = icn_digraph_new_lists (network->n_channels, uses);

  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    check_output (self, users, network->routers[link->from].level, link->forward);
}
