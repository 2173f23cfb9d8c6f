#include "engine/network/icn-grid.h"

#include <string.h>

#include "engine/network/icn-network-builder.h"

static void
add_links (IcnNetwork *network, guint8 *dimension_of_link)
{
  IcnGrid *grid = network->grid;
  const IcnWays ways = grid->ends == ICN_GRID_ONE_WAY ? ICN_ONE_WAY : ICN_TWO_WAY;
  guint stride = 1;

  for (guint d = 0; d < grid->n_dimensions; stride *= grid->sizes[d++])
    for (guint32 router = 0; router < network->n_routers; router++)
      {
        const guint32 at = router / stride % grid->sizes[d];
        const gboolean last = at + 1 == grid->sizes[d];

        grid->coordinates[(gsize) router * grid->n_dimensions + d] = at;
        if (last && !grid->wraps[d])
          continue;
        dimension_of_link[network->n_links] = (guint8) d;
        icn_network_add_link (network, router, last ? router - at * stride : router + stride, ways);
      }
}

static void
index_channels (IcnNetwork *network, const guint8 *dimension_of_link)
{
  IcnGrid *grid = network->grid;
  const gsize n_headings = 2 * (gsize) grid->n_dimensions;

  grid->channels = g_new (guint32, network->n_routers * n_headings);
  memset (grid->channels, 0xff, network->n_routers * n_headings * sizeof *grid->channels);
  for (guint32 c = 0; c < network->n_channels; c++)
    {
      IcnChannel *channel = &network->channels[c];

      if (channel->link == ICN_NONE)
        continue;

      const IcnLink *link = &network->links[channel->link];
      channel->heading = (guint8) (2 * dimension_of_link[channel->link] + (c == link->backward));
      channel->wraps = link->to < link->from;
      grid->channels[channel->from * n_headings + channel->heading] = c;
    }
}

IcnNetwork *
icn_grid_build_network (const guint *sizes, guint n_dimensions, guint concentration,
                        IcnGridEnds ends, GError **error)
{
  IcnGrid shape = { .n_dimensions = n_dimensions, .ends = ends };
  double n_routers = 1;
  double n_links = 0;

  for (guint d = 0; d < n_dimensions; d++)
    {
      shape.sizes[d] = sizes[d];
      shape.wraps[d] = ends != ICN_GRID_OPEN && sizes[d] > (ends == ICN_GRID_ONE_WAY ? 1 : 2);
      n_links = n_links * sizes[d] + n_routers * (shape.wraps[d] ? sizes[d] : sizes[d] - 1);
      n_routers *= sizes[d];
    }

  IcnNetwork *network = icn_network_begin (n_routers, n_routers * concentration, n_links, error);
  if (network == NULL)
    return NULL;

  g_autofree guint8 *dimension_of_link = g_new0 (guint8, (gsize) n_links + 1);
  shape.coordinates = g_new (guint32, (gsize) network->n_routers * n_dimensions);
  network->grid = g_memdup2 (&shape, sizeof shape);
  network->form = ICN_FORM_GRID;
  network->terminals_per_group = n_dimensions > 1 ? sizes[0] * concentration : 0;
  network->lattice.n_dimensions = n_dimensions;
  memcpy (network->lattice.sizes, sizes, n_dimensions * sizeof *sizes);
  add_links (network, dimension_of_link);
  icn_network_attach_evenly (network);
  index_channels (icn_network_finish (network), dimension_of_link);
  return network;
}

void
icn_grid_free (IcnGrid *self)
{
  g_free (self->coordinates);
  g_free (self->channels);
  g_free (self);
}

guint32
icn_grid_find_router (const IcnGrid *self, const guint32 *coordinates)
{
  guint32 router = 0;

  for (guint d = self->n_dimensions; d-- > 0;)
    router = router * self->sizes[d] + coordinates[d];
  return router;
}

gboolean
icn_grid_is_hypercube (const IcnGrid *self)
{
  for (guint d = 0; d < self->n_dimensions; d++)
    if (self->sizes[d] != 2)
      return FALSE;
  return TRUE;
}

guint
icn_grid_measure_diameter (const IcnGrid *self)
{
  guint hops = 0;

  for (guint d = 0; d < self->n_dimensions; d++)
    hops += self->ends == ICN_GRID_WRAPPED ? self->sizes[d] / 2 : self->sizes[d] - 1;
  return hops;
}

gboolean
icn_grid_has_rings (const IcnGrid *self)
{
  for (guint d = 0; d < self->n_dimensions; d++)
    if (self->wraps[d])
      return TRUE;
  return FALSE;
}
