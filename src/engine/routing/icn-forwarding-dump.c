/* Maps an InfiniBand fabric's tables, which use GUIDs, LIDs and ports, onto its network. */
#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-lft.h"
#include "engine/routing/icn-forwarding.h"

#define MAX_UNKNOWN_PERCENT 10 /* of the tables; more suggest another fabric */

/* The consecutive LIDs of one host's port. */
typedef struct
{
  guint first; /* 0 if the port has none */
  guint count;
} LidRange;

/* Fills @tables with each router's table. An ibsim file has no GUIDs, so names are matched
 * instead. */
static gboolean
match_switches (IcnForwarding *self, const IcnLftDump *dump, const char *path,
                const IcnLft **tables, GError **error)
{
  const IcnNetwork *network = self->network;
  g_autoptr (GHashTable) by_guid = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  const IcnLft *unknown = NULL;
  guint n_unknown = 0;

  for (guint32 r = 0; r < network->n_routers; r++)
    if (network->guids[r] != 0)
      g_hash_table_insert (by_guid, &network->guids[r], &tables[r]);
    else
      g_hash_table_insert (by_name, network->names[r], &tables[r]);
  for (guint i = 0; i < dump->tables->len; i++)
    {
      const IcnLft *table = &g_array_index (dump->tables, IcnLft, i);
      const IcnLft **place = g_hash_table_lookup (by_guid, &table->guid);

      if (place == NULL)
        place = g_hash_table_lookup (by_name, table->name);
      if (place != NULL && *place != NULL)
        return icn_refuse_line (error, ICN_ERROR_INVALID, path, table->line,
                                _ ("This switch already has a table, at line %u."), (*place)->line);
      if (place != NULL)
        *place = table;
      else if (n_unknown++ == 0)
        unknown = table;
    }
  if (unknown == NULL)
    return TRUE;

  g_autofree char *shown = icn_text_excerpt (unknown->name);
  if (100 * n_unknown > MAX_UNKNOWN_PERCENT * dump->tables->len)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, unknown->line,
        _ ("The fabric has no switch “%s” with GUID 0x%016lx. Are these the tables of another fabric?"),
        shown, (gulong) unknown->guid);
  g_ptr_array_add (
      self->notes,
      g_strdup_printf (
          ngettext (
              "%u table was left out, because the fabric has no such switch: “%s”.",
              "%u tables were left out, because the fabric has no such switches. The first is “%s”.",
              n_unknown),
          n_unknown, shown));
  return TRUE;
}

/* Returns the lowest LID that @table sends by @port, or 0. */
static guint
find_lid_by_port (const IcnLft *table, guint port)
{
  for (guint lid = 1; table != NULL && lid < table->ports->len; lid++)
    if (table->ports->data[lid] == port)
      return lid;
  return 0;
}

/* LIDs can change when a subnet manager restarts, but GUIDs cannot, so GUIDs are tried first. A
 * host with neither gets the LID that its switch sends to it. */
static void
find_first_lids (const IcnNetwork *network, const IcnLftDump *dump, const IcnLft **tables,
                 LidRange *lids)
{
  g_autoptr (GHashTable) by_guid = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint lid = ICN_LFT_N_LIDS - 1; lid > 0; lid--)
    if (dump->guids[lid] != 0)
      g_hash_table_insert (by_guid, &dump->guids[lid], GUINT_TO_POINTER (lid));
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const guint64 guid = network->guids[network->n_routers + t];
      const IcnLft *own = tables[network->terminals[t].exit_router];
      const guint port = network->ports[network->terminals[t].ejection];

      lids[t].first = GPOINTER_TO_UINT (g_hash_table_lookup (by_guid, &guid));
      if (lids[t].first == 0 && (guid == 0 || dump->guids[network->lids[t]] == 0))
        lids[t].first = network->lids[t] != 0 ? network->lids[t] : find_lid_by_port (own, port);
    }
}

/* Whether @lid, which is not the first LID of any host, belongs to the same port as @terminal's
 * @first LID. The GUIDs in the dump decide. Without them the host's own switch decides, and if that
 * switch has no row for @lid, the answer is @expected. */
static gboolean
has_lid (const IcnNetwork *network, const IcnLftDump *dump, const IcnLft *own, guint32 terminal,
         guint first, guint lid, gboolean expected)
{
  const guint port = own != NULL ? icn_lft_get_port (own, lid) : ICN_LFT_NO_PORT;

  if (dump->guids[lid] != 0 && dump->guids[first] != 0)
    return dump->guids[lid] == dump->guids[first];
  return port == ICN_LFT_NO_PORT ? expected
                                 : port == network->ports[network->terminals[terminal].ejection];
}

/* Returns the most LIDs that a host has. Each is expected to have @usual_count. */
static guint
count_lids (const IcnNetwork *network, const IcnLftDump *dump, const IcnLft **tables,
            guint usual_count, LidRange *lids)
{
  g_autofree guint8 *is_first = g_new0 (guint8, ICN_LFT_N_LIDS);
  guint most = 1;

  for (guint32 t = 0; t < network->n_terminals; t++)
    is_first[lids[t].first] = TRUE;
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const IcnLft *own = tables[network->terminals[t].exit_router];
      const guint first = lids[t].first;
      guint lid = first + 1;

      while (first != 0 && lid < MIN (first + ICN_MAX_LIDS, ICN_LFT_N_LIDS) && !is_first[lid]
             && has_lid (network, dump, own, t, first, lid, lid - first < usual_count))
        lid++;
      lids[t].count = lid - first;
      most = MAX (most, lids[t].count);
    }
  return most;
}

/* A host that has fewer LIDs than the others repeats its LIDs. */
static void
fill_router (IcnForwarding *self, guint32 router, const IcnLft *table, const LidRange *lids)
{
  const IcnNetwork *network = self->network;
  guint32 entries[ICN_LFT_NO_PORT + 1];

  for (guint port = 0; port < ICN_LFT_NO_PORT; port++)
    entries[port] = ICN_ENTRY_ASTRAY;
  for (guint i = 0; i < network->routers[router].n_outputs; i++)
    {
      const guint32 channel = icn_network_get_output (network, router, i);

      if (network->channels[channel].link != ICN_NONE)
        entries[network->ports[channel]] =
            icn_forwarding_extend (self, ICN_ENTRY_MISSING, (IcnTableHop){ channel, ICN_ANY_VC });
    }
  entries[ICN_LFT_NO_PORT] = ICN_ENTRY_MISSING;
  for (guint offset = 0; offset < self->n_lids; offset++)
    for (guint32 t = 0; t < network->n_terminals; t++)
      {
        const guint port = table != NULL && lids[t].first != 0
                               ? icn_lft_get_port (table, lids[t].first + offset % lids[t].count)
                               : ICN_LFT_NO_PORT;
        const gboolean arrives = network->terminals[t].exit_router == router
                                 && network->ports[network->terminals[t].ejection] == port;

        *icn_forwarding_get_entry (self, router, icn_forwarding_get_address (self, t, offset)) =
            arrives ? ICN_ENTRY_ARRIVED : entries[port];
      }
}

gboolean
icn_forwarding_read_dump (IcnForwarding *self, const char *path, GError **error)
{
  const IcnNetwork *network = self->network;

  if (network->ports == NULL)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, 0,
        _ ("These are the forwarding tables of an InfiniBand fabric. Open that fabric first, as ibnetdiscover prints it."));

  g_autoptr (IcnLftDump) dump = icn_lft_dump_read (path, error);
  g_autofree const IcnLft **tables = g_new0 (const IcnLft *, network->n_routers);
  g_autofree LidRange *lids = g_new0 (LidRange, network->n_terminals);
  if (dump == NULL || !match_switches (self, dump, path, tables, error))
    return FALSE;
  find_first_lids (network, dump, tables, lids);

  /* A subnet has one LMC. The fabric states it, or the hosts with complete tables reveal it. */
  const guint usual_count = count_lids (network, dump, tables, 1U << network->lmc, lids);

  if (!icn_forwarding_add_lids (self, count_lids (network, dump, tables, usual_count, lids), error))
    return FALSE;
  self->of_fabric = TRUE;
  for (guint32 r = 0; r < network->n_routers; r++)
    fill_router (self, r, tables[r], lids);

  if (dump->has_multicast)
    g_ptr_array_add (self->notes, g_strdup (_ ("The multicast tables were left out.")));
  if (dump->n_foreign_lines > 0)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (
            ngettext (
                "%u line is not part of the tables, and was skipped: line %u.",
                "%u lines are not part of the tables, and were skipped. The first is line %u.",
                dump->n_foreign_lines),
            dump->n_foreign_lines, dump->first_foreign_line));
  return TRUE;
}
