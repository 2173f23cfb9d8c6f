#include "engine/analysis/icn-bnr.h"

GArray *
icn_bnr_list_channels (const IcnNetwork *network, guint32 source, guint32 destination)
{
  const guint32 *from =
      icn_grid_get_coordinates (network->grid, network->terminals[source].entry_router);
  const guint32 *to =
      icn_grid_get_coordinates (network->grid, network->terminals[destination].exit_router);
  GArray *channels = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 c = 0; c < network->n_inputs; c++)
    {
      const IcnChannel *channel = &network->channels[c];
      const guint d = channel->heading / 2;

      if (channel->link != ICN_NONE && from[d] != to[d]
          && (to[d] < from[d]) == channel->heading % 2)
        g_array_append_val (channels, c);
    }
  return channels;
}
