/* Builds the network of an anynet file. As in BookSim, the routers, the terminals and each router's
 * links are sorted by number. */

#include <stdlib.h>

#include "engine/formats/icn-anynet-private.h"
#include "engine/formats/icn-draft.h"
#include "engine/network/icn-arcs.h"

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const guint32 *) a > *(const guint32 *) b)
         - (*(const guint32 *) a < *(const guint32 *) b);
}

static int
compare_ends (gconstpointer a, gconstpointer b)
{
  const IcnAnynetEntry *one = a;
  const IcnAnynetEntry *other = b;

  return one->from != other->from ? compare_numbers (&one->from, &other->from)
                                  : compare_numbers (&one->to, &other->to);
}

static const IcnAnynetEntry *
get_entry (const GArray *entries, guint index)
{
  return &g_array_index (entries, IcnAnynetEntry, index);
}

static guint32
find_router (const IcnAnynet *self, guint32 number)
{
  guint router = 0;

  g_array_binary_search (self->routers, &number, compare_numbers, &router);
  return router;
}

static void
merge_routers (GArray *numbers)
{
  guint n_kept = 0;

  g_array_sort (numbers, compare_numbers);
  for (guint i = 0; i < numbers->len; i++)
    if (n_kept == 0
        || g_array_index (numbers, guint32, i) != g_array_index (numbers, guint32, n_kept - 1))
      g_array_index (numbers, guint32, n_kept++) = g_array_index (numbers, guint32, i);
  g_array_set_size (numbers, n_kept);
}

/* Keeps one entry per pair of ends, with the latency given last. The sort is stable. */
static void
merge_entries (GArray *entries)
{
  guint n_kept = 0;

  g_array_sort (entries, compare_ends);
  for (guint i = 0; i < entries->len; i++)
    {
      const IcnAnynetEntry entry = *get_entry (entries, i);
      const gboolean repeats =
          n_kept > 0 && compare_ends (&entry, get_entry (entries, n_kept - 1)) == 0;
      const gboolean idle =
          entry.to == ICN_NONE && n_kept > 0 && entry.from == get_entry (entries, n_kept - 1)->from;

      if (!idle && (!repeats || entry.latency_cycles > 0))
        {
          n_kept += !repeats;
          g_array_index (entries, IcnAnynetEntry, n_kept - 1) = entry;
        }
    }
  g_array_set_size (entries, n_kept);
}

static gboolean
check_terminals (const IcnAnynet *self, GError **error)
{
  for (guint t = 0; t < self->terminals->len; t++)
    {
      const IcnAnynetEntry *entry = get_entry (self->terminals, t);
      const IcnAnynetEntry *before = t > 0 ? entry - 1 : NULL;

      if (entry->to == ICN_NONE)
        return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, entry->line,
                                _ ("Node %u is not linked to any router."), entry->from);
      if (before != NULL && before->from == entry->from)
        return icn_refuse_line (
            error, ICN_ERROR_INVALID, self->path, MAX (before->line, entry->line),
            _ ("Node %u is linked to routers %u and %u, but a node can be linked to only one router."),
            entry->from, before->to, entry->to);
    }
  return self->terminals->len >= 2
         || icn_refuse_line (
             error, ICN_ERROR_INVALID, self->path, 0,
             _ ("A network needs at least two nodes, as in “router 0 node 0 node 1”."));
}

/* Whether each router r is linked to node r alone, with no extra delay between the two. */
static gboolean
is_direct (const IcnAnynet *self)
{
  gboolean direct = self->terminals->len == self->routers->len;

  for (guint t = 0; direct && t < self->terminals->len; t++)
    direct = get_entry (self->terminals, t)->from == get_entry (self->terminals, t)->to
             && get_entry (self->terminals, t)->latency_cycles == 1;
  return direct;
}

static void
set_latencies (const IcnAnynet *self, IcnNetwork *network)
{
  guint next = 0;

  /* The routers' ports and the sorted channels are in the same order. */
  for (guint32 r = 0; r < network->n_routers; r++)
    for (guint port = 0; port < network->routers[r].n_outputs; port++)
      {
        IcnChannel *channel = &network->channels[icn_network_get_output (network, r, port)];

        if (channel->link != ICN_NONE)
          {
            channel->latency_cycles = MAX (get_entry (self->channels, next)->latency_cycles, 1);
            next++;
          }
      }
  for (guint32 t = 0; t < network->n_terminals; t++)
    network->channels[network->terminals[t].injection].latency_cycles =
        network->channels[network->terminals[t].ejection].latency_cycles =
            get_entry (self->terminals, t)->latency_cycles;
}

static void
add_notes (IcnAnynet *self, const IcnNetwork *network)
{
  guint32 slow = 0;

  while (slow < network->n_terminals && get_entry (self->terminals, slow)->latency_cycles == 1)
    slow++;
  if (slow < network->n_terminals)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (
            _ ("The latency of a node’s link, as on line %u, applies in both directions. BookSim 2 documents the same, but actually applies the latency to a different link."),
            get_entry (self->terminals, slow)->line));
  if (!network->direct
      && get_entry (self->terminals, network->n_terminals - 1)->from != network->n_terminals - 1)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (
            _ ("The node numbers have gaps or do not start at 0, so the nodes were renumbered in order as terminals 0 to %u."),
            network->n_terminals - 1));
  icn_note_if_disconnected (network, self->notes);
  g_ptr_array_add (self->notes, NULL);
}

IcnNetwork *
icn_anynet_build (IcnAnynet *self, GError **error)
{
  merge_routers (self->routers);
  merge_entries (self->channels);
  merge_entries (self->terminals);
  if (!check_terminals (self, error))
    return NULL;

  IcnNetwork *network = icn_network_begin (self->routers->len, self->terminals->len,
                                           self->channels->len / 2.0, error);

  if (network == NULL)
    {
      g_prefix_error (error, "%s: ", self->path);
      return NULL;
    }
  for (guint i = 0; i < self->channels->len; i++)
    {
      const IcnArc arc = { find_router (self, get_entry (self->channels, i)->from),
                           find_router (self, get_entry (self->channels, i)->to) };

      if (arc.from < arc.to)
        icn_network_add_link (network, arc.from, arc.to, ICN_TWO_WAY);
    }
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const guint32 router = find_router (self, get_entry (self->terminals, t)->to);

      icn_network_attach (network, t, router, router);
    }
  network->direct = is_direct (self);
  network->names = g_new0 (char *, network->n_routers + 1);
  for (guint32 r = 0; r < network->n_routers; r++)
    network->names[r] = g_strdup_printf ("%s%u", network->direct ? "" : "R",
                                         g_array_index (self->routers, guint32, r));
  set_latencies (self, icn_network_finish (network));
  add_notes (self, network);
  network->notes = (GStrv) g_ptr_array_steal (self->notes, NULL);
  return network;
}
