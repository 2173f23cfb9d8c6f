#include "engine/routing/icn-table-routing.h"

#include "engine/base/icn-attachments.h"
#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"
#include "engine/formats/icn-lft.h"
#include "engine/network/icn-labels.h"
#include "engine/routing/icn-dead-ends.h"

const IcnParam icn_param_table = {
  .key = "table",
  .label = N_ ("Tables"),
  .help = N_ (
      "A file of forwarding tables: from dump_fts or OpenSM, or rows of router, destination and next hop"),
  .type = ICN_PARAM_PATH,
  .fallback = "",
  .text_param = &icn_param_table_text,
  .users_work = TRUE,
};

const IcnParam icn_param_table_text = {
  .key = "table-text",
  .label = N_ ("Table rows"),
  .help = N_ ("The rows of router, destination and next hop, given directly instead of in a file"),
  .type = ICN_PARAM_TEXT,
  .max_items = 4 * ICN_MAX_LINES,
  .fallback = "",
  .syntax = ICN_SYNTAX_FILE_TEXT,
  .hidden = TRUE,
  .users_work = TRUE,
};

static gboolean
load (IcnForwarding *tables, const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &icn_param_table);
  const char *text = icn_values_get_text (values, &icn_param_table_text);

  if (path[0] == '\0' && text[0] == '\0')
    return icn_values_refuse (
        values, icn_param_routing.key, error,
        _ ("No table is chosen. Name a file of forwarding tables, as in “table=dump_fts.txt”."));
  if (path[0] != '\0' && !icn_attachments_is_reference (path) && icn_lft_is_dump (path))
    return icn_forwarding_read_dump (tables, path, error)
           || icn_values_blame (values, icn_param_table.key, error);

  g_autofree char *rows = path[0] != '\0'
                              ? icn_attachments_load (values, path, ICN_MAX_FILE_MB, error)
                              : g_strdelimit (g_utf8_make_valid (text, -1), "\r", ' ');
  g_auto (GStrv) lines =
      rows != NULL ? icn_text_split_lines (rows, path[0] != '\0' ? path : icn_param_table_text.key,
                                           ICN_MAX_LINES, error)
                   : NULL;
  return (lines != NULL
          && icn_forwarding_read_rows (tables, path[0] != '\0' ? path : _ ("line"), lines, error))
         || icn_values_blame (
             values, path[0] != '\0' ? icn_param_table.key : icn_param_table_text.key, error);
}

/* Follows the routes to @address from the @n_senders routers that @queue begins with. @seen has for
 * each router the last address that reached it, plus 1. Sets *@first_hole to the router and the
 * terminal of the first hole of all. */
static void
find_holes (IcnRouting *self, guint32 address, guint32 *queue, guint n_senders, guint32 *seen,
            IcnArc *first_hole)
{
  IcnForwarding *tables = self->data;

  for (guint i = 0; i < n_senders; i++)
    seen[queue[i]] = address + 1;
  for (guint i = 0, length = n_senders; i < length; i++)
    {
      const guint32 entry = *icn_forwarding_get_entry (tables, queue[i], address);
      const IcnTableHop *const first = icn_forwarding_get_hops (tables, entry);

      if (entry < ICN_ENTRY_ARRIVED && tables->n_holes++ == 0)
        *first_hole = (IcnArc){ queue[i], address % self->network->n_terminals };
      for (const IcnTableHop *hop = first; hop->vcs != 0; hop++)
        {
          const guint32 next = self->network->channels[hop->channel].to;

          self->adaptive |=
              hop > first || (self->n_own_classes > 1 && (hop->vcs & (hop->vcs - 1)) != 0);
          if (seen[next] != address + 1)
            seen[queue[length++] = next] = address + 1;
        }
    }
}

char *
icn_table_routing_describe_hole (const IcnRouting *routing, guint32 router, guint32 destination)
{
  if (routing->kind != &icn_routing_table)
    return NULL;

  const IcnForwarding *tables = routing->data;
  guint32 entry = ICN_ENTRY_ARRIVED;
  guint offset = 0;

  for (; offset < tables->n_lids && entry >= ICN_ENTRY_ARRIVED; offset++)
    entry = *icn_forwarding_get_entry (tables, router,
                                       icn_forwarding_get_address (tables, destination, offset));
  if (entry >= ICN_ENTRY_ARRIVED)
    return NULL;

  g_autofree char *router_name =
      icn_labels_format (tables->network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, router);
  g_autofree char *destination_name =
      icn_labels_format (tables->network, ICN_LABELS_DECIMAL, ICN_NODE_TERMINAL, destination);
  g_autofree char *hole = g_strdup_printf (
      entry == ICN_ENTRY_MISSING
          ? _ (
              "Router “%s” has no row for destination “%s”, so packets that need it are not delivered.")
          : _ (
              "The row of router “%s” for destination “%s” leads nowhere, so packets that need it are not delivered."),
      router_name, destination_name);
  g_autofree char *lid = tables->n_lids > 1
                             ? g_strdup_printf (_ ("This concerns LID %u of the destination’s %u."),
                                                offset, tables->n_lids)
                             : NULL;
  g_autofree char *first = ICN_JOIN_SENTENCES (hole, lid);

  if (tables->n_holes <= 1)
    return g_steal_pointer (&first);
  /* Translators: the string is a sentence on the first row that is missing. */
  return g_strdup_printf (ngettext ("%s Routes reach %lu more such hole in the tables.",
                                    "%s Routes reach %lu more such holes in the tables.",
                                    tables->n_holes - 1),
                          first, (gulong) tables->n_holes - 1);
}

static void
survey (IcnRouting *self)
{
  const IcnNetwork *network = self->network;
  const IcnForwarding *tables = self->data;
  g_autofree guint32 *queue = g_new (guint32, network->n_routers);
  g_autofree guint32 *seen = g_new0 (guint32, network->n_routers);
  guint n_senders = 0;
  IcnArc hole = { 0, 0 };

  for (guint32 t = 0; t < network->n_terminals; t++)
    if (seen[network->terminals[t].entry_router] == 0)
      seen[queue[n_senders++] = network->terminals[t].entry_router] = ICN_NONE;
  for (guint32 address = 0; address < tables->n_lids * network->n_terminals; address++)
    {
      const guint32 exit_router = network->terminals[address % network->n_terminals].exit_router;

      self->detours |=
          *icn_forwarding_get_entry (tables, exit_router, address) != ICN_ENTRY_ARRIVED;
      find_holes (self, address, queue, n_senders, seen, &hole);
    }
  if (tables->n_holes > 0)
    self->warning = icn_table_routing_describe_hole (self, hole.from, hole.to);
  icn_dead_ends_survey (self);

  /* Correct tables can skip the slow handling of stray routes. */
  self->strays = tables->n_holes > 0 || self->may_not_reach || self->may_loop || self->adaptive
                 || self->failed != NULL;
  if (!self->strays)
    g_clear_pointer (&self->arrives, g_free);
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const guint n_vcs_given = icn_values_get_integer (values, &icn_param_vcs);
  IcnForwarding *tables = self->data = icn_forwarding_new (self->network, error);

  self->free_data = (GDestroyNotify) icn_forwarding_free;
  if (tables == NULL)
    return icn_values_blame (values, icn_param_routing.key, error);
  if (!load (tables, values, error))
    return FALSE;
  if (n_vcs_given != 0 && tables->n_vcs_named > n_vcs_given)
    return icn_values_refuse (values, icn_param_vcs.key, error,
                              _ ("The table names VC %u, so it needs %u virtual channels, not %u."),
                              tables->n_vcs_named - 1, tables->n_vcs_named, n_vcs_given);
  if (tables->n_vcs_named > 0)
    {
      self->own_vc_policy = ICN_VC_POLICY_OWN;
      self->n_own_classes = MAX (tables->n_vcs_named, n_vcs_given);
    }
  self->by_router = TRUE;
  self->n_states = tables->n_lids;
  self->n_lids = tables->of_fabric ? tables->n_lids : 0;
  if (tables->n_lids > 1)
    g_ptr_array_add (
        tables->notes,
        g_strdup_printf (
            _ ("Hosts have up to %u LIDs, each with routes of its own. A packet is sent to one of them at random."),
            tables->n_lids));
  g_ptr_array_add (tables->notes, NULL);
  self->notes = (GStrv) g_ptr_array_steal (tables->notes, NULL);
  survey (self);
  return TRUE;
}

/* A header's state is the offset of the LID that its packet is sent to. */
static guint
list_hops (const IcnRouting *self, guint32 router, guint32 destination, guint32 lid_offset,
           IcnCandidate *candidates)
{
  const IcnForwarding *tables = self->data;
  const guint32 entry = *icn_forwarding_get_entry (
      tables, router, icn_forwarding_get_address (tables, destination, lid_offset));
  const guint64 known = G_MAXUINT64 >> (ICN_MAX_VCS - MAX (self->n_own_classes, 1));
  guint n_candidates = 0;

  if (entry == ICN_ENTRY_ARRIVED)
    {
      candidates[0] = (IcnCandidate){ .channel = self->network->terminals[destination].ejection,
                                      .state = lid_offset,
                                      .vcs = known };
      return !icn_routing_has_failed (self, candidates[0].channel);
    }
  for (const IcnTableHop *hop = icn_forwarding_get_hops (tables, entry); hop->vcs != 0; hop++)
    if (!icn_routing_has_failed (self, hop->channel))
      candidates[n_candidates++] =
          (IcnCandidate){ .channel = hop->channel, .state = lid_offset, .vcs = hop->vcs & known };
  return n_candidates;
}

/* A packet chooses one of its destination's LIDs at the source, and keeps it. */
static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  guint n_candidates = 0;

  if (self->n_states == 1 || self->network->channels[query->arrival].link != ICN_NONE)
    return list_hops (self, router, query->destination, query->state, candidates);
  for (guint32 offset = 0; offset < self->n_states; offset++)
    n_candidates += list_hops (self, router, query->destination, offset, candidates + n_candidates);
  return n_candidates;
}

IcnForwarding *
icn_table_routing_load (const IcnNetwork *network, const IcnValues *values, GError **error)
{
  g_autoptr (IcnForwarding) tables = icn_forwarding_new (network, error);

  return tables != NULL && load (tables, values, error) ? g_steal_pointer (&tables) : NULL;
}

const IcnRoutingKind icn_routing_table = {
  .id = "table",
  .title = N_ ("Forwarding tables"),
  .summary = N_ (
      "Each router follows its table, which comes from an InfiniBand fabric or from your own rows"),
  .params = (const IcnParam *const[]){ &icn_param_table, &icn_param_table_text, NULL },
  .recomputes = TRUE,
  .prepare = prepare,
  .route = route,
};
