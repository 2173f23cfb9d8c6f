#include "lesson/icn-canonical-value.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-labels.h"
#include "engine/scenario/editing/icn-adapt.h"

/* Returns the router of each terminal. */
static char *
list_entry_routers (const IcnNetwork *network)
{
  GString *text = g_string_new (NULL);

  for (guint32 terminal = 0; terminal < network->n_terminals; terminal++)
    g_string_append_printf (text, "%s\n",
                            network->names[network->terminals[terminal].entry_router]);
  return g_string_free (text, FALSE);
}

/* Returns a text that is the same whichever end of a two-way link was written first. */
static char *
describe_link (const IcnNetwork *network, guint32 id, gboolean with_latencies)
{
  const IcnLink *link = &network->links[id];
  char *ways[2] = { NULL, NULL };

  for (guint way = 0; way < (link->backward != ICN_NONE ? 2U : 1U); way++)
    {
      const IcnChannel *channel = &network->channels[way == 0 ? link->forward : link->backward];
      g_autofree char *from =
          icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, channel->from);
      g_autofree char *to =
          icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, channel->to);

      ways[way] =
          g_strdup_printf ("%s\t%s\t%u", from, to, with_latencies ? channel->latency_cycles : 0U);
    }

  const guint first = ways[1] != NULL && strcmp (ways[1], ways[0]) < 0;
  char *text = g_strjoin ("\t", ways[first], ways[1 - first], NULL);

  g_free (ways[0]);
  g_free (ways[1]);
  return text;
}

/* Takes ownership of @items. */
static char *
join_sorted (GPtrArray *items)
{
  g_autoptr (GPtrArray) owned = items;

  g_ptr_array_sort (items, icn_text_compare_items);
  g_ptr_array_add (items, NULL);
  return g_strjoinv ("\n", (GStrv) items->pdata);
}

static char *
list_links (const IcnNetwork *network)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);

  for (guint32 link = 0; link < network->n_links; link++)
    g_ptr_array_add (items, describe_link (network, link, TRUE));
  return join_sorted (items);
}

static char *
list_faults (const IcnSetup *setup, const IcnParam *param)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < setup->faults->len; i++)
    {
      const IcnFault *fault = &g_array_index (setup->faults, IcnFault, i);

      if (icn_fault_kind_get_param (fault->kind) != param)
        continue;

      g_autofree char *part =
          fault->kind == ICN_FAULT_LINK
              ? describe_link (setup->network, fault->id, FALSE)
              : icn_labels_format (setup->network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, fault->id);

      g_ptr_array_add (items, g_strdup_printf ("%s\t%u", part, fault->cycle));
    }
  return join_sorted (items);
}

static char *
list_packets (const IcnSetup *setup)
{
  g_autoptr (IcnValues) unpinned = icn_values_new ();

  icn_adapt_unpin_packets (unpinned, setup);
  return g_strdup (icn_values_lookup (unpinned, icn_param_packets.key));
}

char *
icn_canonical_value_new (const IcnSetup *setup, const IcnParam *param)
{
  const IcnNetwork *network = setup->network;

  switch (param->syntax)
    {
    case ICN_SYNTAX_DRAWN_ROUTERS:
      return network->names != NULL ? g_strjoinv ("\n", network->names)
                                    : icn_setup_resolve (setup, param);
    case ICN_SYNTAX_DRAWN_TERMINALS:
      return network->names != NULL ? list_entry_routers (network)
                                    : icn_setup_resolve (setup, param);
    case ICN_SYNTAX_DRAWN_LINKS:
      return list_links (network);
    case ICN_SYNTAX_FAILED_LINKS:
    case ICN_SYNTAX_FAILED_ROUTERS:
      return list_faults (setup, param);
    case ICN_SYNTAX_PACKETS:
      return list_packets (setup);
    default:
      return icn_setup_resolve (setup, param);
    }
}
