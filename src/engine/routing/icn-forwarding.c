#include "engine/routing/icn-forwarding.h"

#include "engine/routing/icn-routing.h"

#include <string.h>

#define MAX_HOPS_STORED 16000000

typedef struct
{
  guint32 entry;
  IcnTableHop hop;
} Extension;

static guint
hash_extension (gconstpointer key)
{
  const Extension *self = key;

  return (self->entry * 2654435761U + self->hop.channel) * 31 + (guint) self->hop.vcs;
}

static gboolean
is_same_extension (gconstpointer a, gconstpointer b)
{
  const Extension *first = a;
  const Extension *second = b;

  return first->entry == second->entry && first->hop.channel == second->hop.channel
         && first->hop.vcs == second->hop.vcs;
}

static void
store_hop (IcnForwarding *self, IcnTableHop hop)
{
  *(IcnTableHop *) icn_list_add (&self->hops, sizeof hop) = hop;
}

gboolean
icn_forwarding_add_lids (IcnForwarding *self, guint n_lids, GError **error)
{
  const IcnNetwork *network = self->network;
  const gsize entries_per_lid = (gsize) network->n_routers * network->n_terminals;

  if (n_lids <= self->n_lids)
    return TRUE;
  if (!icn_routing_check_table_memory (n_lids * entries_per_lid * sizeof (guint32), error))
    return FALSE;
  self->entries = g_renew (guint32, self->entries, n_lids * entries_per_lid);
  for (; self->n_lids < n_lids; self->n_lids++)
    {
      memset (self->entries + self->n_lids * entries_per_lid, 0,
              entries_per_lid * sizeof (guint32));
      for (guint32 t = 0; t < network->n_terminals; t++)
        *icn_forwarding_get_entry (self, network->terminals[t].exit_router,
                                   icn_forwarding_get_address (self, t, self->n_lids)) =
            ICN_ENTRY_ARRIVED;
    }
  return TRUE;
}

IcnForwarding *
icn_forwarding_new (const IcnNetwork *network, GError **error)
{
  g_autoptr (IcnForwarding) self = g_new0 (IcnForwarding, 1);

  self->network = network;
  self->longer = g_hash_table_new_full (hash_extension, is_same_extension, g_free, NULL);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  for (guint entry = 0; entry <= ICN_ENTRY_ARRIVED; entry++)
    store_hop (self, (IcnTableHop){ 0, 0 });
  return icn_forwarding_add_lids (self, 1, error) ? g_steal_pointer (&self) : NULL;
}

void
icn_forwarding_free (IcnForwarding *self)
{
  g_free (self->entries);
  g_free (self->hops.items);
  g_hash_table_unref (self->longer);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

guint32
icn_forwarding_extend (IcnForwarding *self, guint32 entry, IcnTableHop hop)
{
  const Extension extension = { entry, hop };
  const guint32 known = GPOINTER_TO_UINT (g_hash_table_lookup (self->longer, &extension));
  const guint32 longer = self->hops.length;

  if (known != 0)
    return known;
  if (longer > MAX_HOPS_STORED)
    return ICN_NONE;
  for (; icn_forwarding_get_hops (self, entry)->vcs != 0; entry++)
    {
      IcnTableHop earlier = *icn_forwarding_get_hops (self, entry);

      if (earlier.channel == hop.channel)
        {
          earlier.vcs |= hop.vcs;
          hop.vcs = 0;
        }
      store_hop (self, earlier);
    }
  if (hop.vcs != 0)
    store_hop (self, hop);
  store_hop (self, (IcnTableHop){ 0, 0 });
  g_hash_table_insert (self->longer, g_memdup2 (&extension, sizeof extension),
                       GUINT_TO_POINTER (longer));
  return longer;
}
