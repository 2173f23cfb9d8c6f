#include "engine/metrics/icn-hop-map.h"

#include <string.h>

#include "engine/network/icn-labels.h"

const IcnParam icn_param_distances_from = {
  .key = "distances-from",
  .label = N_ ("Distances from node"),
  .help = N_ ("Every node is coloured and numbered by its distance in hops from this node"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .syntax = ICN_SYNTAX_NODE,
};

IcnHopMap *
icn_hop_map_new (const IcnNetwork *network)
{
  IcnHopMap *self = g_new0 (IcnHopMap, 1);

  self->hops = g_new (guint32, network->n_routers);
  self->arrivals = g_new (guint32, network->n_routers);
  self->reached = g_new (guint32, network->n_routers);
  memset (self->hops, 0xff, network->n_routers * sizeof *self->hops);
  return self;
}

void
icn_hop_map_free (IcnHopMap *self)
{
  g_free (self->hops);
  g_free (self->arrivals);
  g_free (self->reached);
  g_free (self);
}

void
icn_hop_map_search (IcnHopMap *self, const IcnNetwork *network, const guint8 *failed,
                    guint32 source, guint32 goal)
{
  while (self->n_reached > 0)
    self->hops[self->reached[--self->n_reached]] = ICN_NONE;
  self->hops[source] = 0;
  self->reached[self->n_reached++] = source;
  for (guint i = 0; i < self->n_reached && (goal == ICN_NONE || self->hops[goal] == ICN_NONE); i++)
    for (guint port = 0; port < network->routers[self->reached[i]].n_outputs; port++)
      {
        const guint32 channel = icn_network_get_output (network, self->reached[i], port);
        const guint32 next = network->channels[channel].to;

        if (next == ICN_NONE || self->hops[next] != ICN_NONE || (failed != NULL && failed[channel]))
          continue;
        self->hops[next] = self->hops[self->reached[i]] + 1;
        self->arrivals[next] = channel;
        self->reached[self->n_reached++] = next;
      }
}

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer hops)
{
  const guint32 first = *(const guint32 *) a, second = *(const guint32 *) b;
  const int further = (int) ((guint32 *) hops)[first] - (int) ((guint32 *) hops)[second];

  return further != 0 ? further : (int) first - (int) second;
}

gboolean
icn_hop_map_read (const IcnNetwork *network, const guint8 *failed, IcnValues *values,
                  IcnHopMap **map, GError **error)
{
  const char *key = icn_param_distances_from.key;

  if (!icn_values_check (values, &icn_param_distances_from, error))
    return FALSE;

  const char *name = icn_values_get_text (values, &icn_param_distances_from);

  if (name[0] == '\0')
    return TRUE;
  if (!network->direct)
    return icn_values_refuse (
        values, key, error, _ ("This needs a direct network, with one terminal at every router."));

  const guint32 source = icn_labels_parse (network, ICN_NODE_TERMINAL, name, error);

  if (source == ICN_NONE)
    return icn_values_blame (values, key, error);
  *map = icn_hop_map_new (network);
  icn_hop_map_search (*map, network, failed, source, ICN_NONE);
  g_qsort_with_data ((*map)->reached, (int) (*map)->n_reached, sizeof (guint32), compare_nodes,
                     (*map)->hops);
  return TRUE;
}

guint
icn_hop_map_count_level (const IcnHopMap *self, guint first)
{
  guint end = first;

  while (end < self->n_reached
         && self->hops[self->reached[end]] == self->hops[self->reached[first]])
    end++;
  return end - first;
}
