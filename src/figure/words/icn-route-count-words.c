#include "figure/words/icn-route-count-words.h"

#include <math.h>

char *
icn_route_count_words_number (double routes)
{
  return g_strdup_printf ("%.*f", fabs (routes - round (routes)) < 0.05 ? 0 : 1, routes);
}

char *
icn_route_count_words_summary (const IcnChannelLoad *counts)
{
  g_autofree char *most =
      icn_route_count_words_number (counts->loads[g_array_index (counts->ranking, guint32, 0)]);
  g_autofree char *mean = icn_route_count_words_number (counts->mean);

  return g_strdup_printf (
      _ ("Each count is the number of terminal pairs whose route uses a link in one direction. The highest is %s, on %u of %u channels, and the mean is %s. Unused channels: %u."),
      most, counts->bottleneck->len, counts->ranking->len, mean, counts->n_unused);
}

char *
icn_route_count_words_ports (const IcnNetwork *network, guint32 channel)
{
  const IcnLink *link = &network->links[network->channels[channel].link];

  if (network->ports == NULL)
    return NULL;
  return g_strdup_printf (
      _ ("Port %u to port %u"), network->ports[channel],
      network->ports[channel == link->forward ? link->backward : link->forward]);
}
