#include "engine/network/icn-network.h"

#include <string.h>

#include "engine/network/icn-grid.h"

static void
clear_network (gpointer data)
{
  IcnNetwork *self = data;

  g_free (self->routers);
  g_free (self->terminals);
  g_free (self->links);
  g_free (self->channels);
  g_free (self->outputs);
  g_free (self->stages);
  g_clear_pointer (&self->grid, icn_grid_free);
  g_strfreev (self->names);
  g_strfreev (self->terminal_names);
  g_free (self->coordinates);
  g_strfreev (self->notes);
  g_clear_pointer (&self->unmodelled, g_ptr_array_unref);
  g_free (self->ports);
  g_free (self->guids);
  g_free (self->lids);
}

IcnNetwork *
icn_network_ref (IcnNetwork *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
icn_network_unref (IcnNetwork *self)
{
  g_atomic_rc_box_release_full (self, clear_network);
}

guint
icn_network_find_output_port (const IcnNetwork *self, guint32 channel)
{
  guint port = 0;

  while (icn_network_get_output (self, self->channels[channel].from, port) != channel)
    port++;
  return port;
}

void
icn_network_measure_hops_to (const IcnNetwork *self, const guint8 *failed, guint32 target,
                             guint32 *hops, guint32 *queue)
{
  guint length = 0;

  memset (hops, 0xff, self->n_routers * sizeof *hops);
  hops[target] = 0;
  queue[length++] = target;
  for (guint i = 0; i < length && length < self->n_routers; i++)
    {
      const IcnRouter *router = &self->routers[queue[i]];

      for (guint port = 0; port < router->n_inputs; port++)
        {
          const guint32 from = self->channels[router->first_input + port].from;

          if (from != ICN_NONE && hops[from] == ICN_NONE
              && (failed == NULL || !failed[router->first_input + port]))
            {
              hops[from] = hops[queue[i]] + 1;
              queue[length++] = from;
            }
        }
    }
}

gboolean
icn_network_has_separate_ends (const IcnNetwork *self)
{
  for (guint32 t = 0; t < self->n_terminals; t++)
    if (self->terminals[t].entry_router != self->terminals[t].exit_router)
      return TRUE;
  return FALSE;
}

guint
icn_network_count_nodes (const IcnNetwork *self)
{
  return self->n_routers
         + (self->direct ? 0 : self->n_terminals * (icn_network_has_separate_ends (self) ? 2 : 1));
}

double
icn_lattice_count_points (const IcnLattice *self)
{
  double count = 1;

  for (guint d = 0; d < self->n_dimensions; d++)
    count *= self->sizes[d];
  return count;
}

guint
icn_lattice_get_stride (const IcnLattice *self, guint dimension)
{
  guint stride = 1;

  for (guint d = 0; d < dimension; d++)
    stride *= self->sizes[d];
  return stride;
}
