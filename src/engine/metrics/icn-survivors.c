/* The metrics of what is left of a network after faults. */

#include "engine/metrics/icn-metrics.h"
#include "engine/network/icn-network-builder.h"

/* Sets @numbers to each router's number among the survivors. Returns NULL if no terminal is left.
 */
static IcnNetwork *
copy_survivors (const IcnNetwork *network, const guint8 *failed, guint32 *numbers, GArray *links,
                GArray *terminals)
{
  guint n_routers = 0;

  for (guint32 r = 0; r < network->n_routers; r++)
    numbers[r] = failed[network->n_channels + r] ? ICN_NONE : n_routers++;
  for (guint32 l = 0; l < network->n_links; l++)
    if (!failed[network->links[l].forward])
      g_array_append_val (links, l);
  for (guint32 t = 0; t < network->n_terminals; t++)
    if (!failed[network->terminals[t].injection] && !failed[network->terminals[t].ejection])
      g_array_append_val (terminals, t);
  if (terminals->len == 0)
    return NULL;

  IcnNetwork *left = icn_network_begin (n_routers, terminals->len, links->len, NULL);

  left->direct = network->direct;
  for (guint i = 0; i < links->len; i++)
    {
      const IcnLink *link = &network->links[g_array_index (links, guint32, i)];

      icn_network_add_link (left, numbers[link->from], numbers[link->to],
                            link->backward == ICN_NONE ? ICN_ONE_WAY : ICN_TWO_WAY);
    }
  for (guint i = 0; i < terminals->len; i++)
    {
      const IcnTerminal *terminal = &network->terminals[g_array_index (terminals, guint32, i)];

      icn_network_attach (left, i, numbers[terminal->entry_router], numbers[terminal->exit_router]);
    }
  return icn_network_finish (left);
}

IcnMetrics *
icn_metrics_measure_survivors (const IcnNetwork *network, const guint8 *failed,
                               GCancellable *cancellable)
{
  g_autofree guint32 *numbers = g_new (guint32, network->n_routers);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) terminals = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (IcnNetwork) left = copy_survivors (network, failed, numbers, links, terminals);
  IcnMetrics *self =
      left != NULL ? icn_metrics_measure_graph (left, cancellable) : g_new0 (IcnMetrics, 1);

  if (left == NULL)
    self->cut = g_array_new (FALSE, FALSE, sizeof (guint32));
  if (self == NULL || left == NULL)
    return self;
  for (guint i = 0; i < self->cut->len; i++)
    {
      guint32 *cut = &g_array_index (self->cut, guint32, i);
      const IcnChannel *channel = &left->channels[*cut];
      const IcnTerminal *terminal =
          channel->link == ICN_NONE
              ? &network->terminals[g_array_index (terminals, guint32, channel->terminal)]
              : NULL;

      *cut = terminal == NULL
                 ? network->links[g_array_index (links, guint32, channel->link)].forward
             : channel->from == ICN_NONE ? terminal->injection
                                         : terminal->ejection;
    }

  g_autofree guint8 *sides = self->router_sides;

  self->router_sides = sides != NULL ? g_new0 (guint8, network->n_routers) : NULL;
  for (guint32 r = 0; sides != NULL && r < network->n_routers; r++)
    self->router_sides[r] = numbers[r] != ICN_NONE && sides[numbers[r]];
  return self;
}
