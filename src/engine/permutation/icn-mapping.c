#include "engine/permutation/icn-mapping.h"

#include "engine/network/icn-labels.h"

void
icn_mapping_free (IcnMapping *self)
{
  g_array_unref (self->connections);
  g_clear_pointer (&self->functions, g_array_unref);
  g_free (self);
}

static void
append_terminal (GString *text, const char *before, const IcnNetwork *network, guint32 terminal)
{
  g_autofree char *name = icn_labels_spell (network, ICN_NODE_TERMINAL, terminal);

  g_string_append (g_string_append (text, before), name);
}

char *
icn_mapping_spell (const IcnNetwork *network, const GArray *connections)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < connections->len; i++)
    {
      const IcnConnection *connection = &g_array_index (connections, IcnConnection, i);

      append_terminal (text, i > 0 ? ", " : "", network, connection->source);
      append_terminal (text, "->", network, connection->destination);
      if (connection->via != ICN_NONE)
        g_string_append_printf (text, " via S%u",
                                network->stages[1].first_switch + connection->via);
    }
  return g_string_free (text, FALSE);
}

char *
icn_mapping_spell_toggled (const IcnNetwork *network, const GArray *connections, guint32 source,
                           guint32 destination)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (IcnConnection));
  const IcnConnection wanted = { source, destination, ICN_NONE };
  IcnConnection partners = { ICN_NONE, ICN_NONE, ICN_NONE };

  for (guint i = 0; i < connections->len; i++)
    {
      const IcnConnection *connection = &g_array_index (connections, IcnConnection, i);

      if (connection->source == source)
        partners.destination = connection->destination;
      if (connection->destination == destination)
        partners.source = connection->source;
      if (connection->source != source && connection->destination != destination)
        g_array_append_vals (kept, connection, 1);
    }
  if (partners.source != source)
    g_array_append_val (kept, wanted);
  if (partners.source != source && partners.source != ICN_NONE && partners.destination != ICN_NONE)
    g_array_append_val (kept, partners);
  return icn_mapping_spell (network, kept);
}

char *
icn_mapping_spell_cycles (const IcnNetwork *network, const GArray *connections)
{
  g_autofree guint32 *images = g_new (guint32, network->n_terminals);
  g_autofree guint8 *unwritten = g_new0 (guint8, network->n_terminals);

  if (connections->len != network->n_terminals)
    return NULL;
  for (guint i = 0; i < connections->len; i++)
    {
      const IcnConnection *connection = &g_array_index (connections, IcnConnection, i);

      if (unwritten[connection->source])
        return NULL;
      unwritten[connection->source] = TRUE;
      images[connection->source] = connection->destination;
    }

  GString *text = g_string_new (NULL);

  for (guint32 first = 0; first < network->n_terminals; first++)
    for (guint32 t = first; unwritten[t]; t = images[t])
      {
        append_terminal (text, t == first ? "(" : " ", network, t);
        unwritten[t] = FALSE;
        if (images[t] == first)
          g_string_append_c (text, ')');
      }
  return g_string_free (text, FALSE);
}
