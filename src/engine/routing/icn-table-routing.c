#include "engine/routing/icn-table-routing.h"

#include "engine/base/icn-text.h"
#include "engine/formats/icn-lft.h"
#include "engine/network/icn-labels.h"
#include "engine/routing/icn-dead-ends.h"
#include "engine/routing/icn-forwarding.h"

const IcnParam icn_param_table = {
  .key = "table",
  .label = N_ ("Tables"),
  .help = N_ (
      "A file of forwarding tables: from dump_fts or OpenSM, or rows of router, destination and next hop"),
  .type = ICN_PARAM_PATH,
  .fallback = "",
};

const IcnParam icn_param_table_text = {
  .key = "table-text",
  .label = N_ ("Tables’ rows"),
  .help = N_ ("The rows of router, destination and next hop themselves, in place of a file"),
  .type = ICN_PARAM_TEXT,
  .max_items = 4 * ICN_MAX_LINES,
  .fallback = "",
};

/* The entries with no way on that some route meets. */
typedef struct
{
  guint64 count;
  guint32 router, destination; /* of the first */
} Holes;

static gboolean
load (IcnForwarding *tables, const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &icn_param_table);
  const char *text = icn_values_get_text (values, &icn_param_table_text);

  if (path[0] == '\0' && text[0] == '\0')
    return icn_values_refuse (
        values, icn_param_routing.key, error,
        _ ("No table is chosen. Name a file of forwarding tables, as in “table=dump_fts.txt”."));
  if (path[0] != '\0' && icn_lft_is_dump (path))
    return icn_forwarding_read_dump (tables, path, error)
           || icn_values_blame (values, icn_param_table.key, error);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines =
      path[0] != '\0' ? icn_text_load_lines (path, error)
                      : icn_text_split_lines (g_strdelimit (valid, "\r", ' '),
                                              icn_param_table_text.key, ICN_MAX_LINES, error);
  return (lines != NULL
          && icn_forwarding_read_rows (tables, path[0] != '\0' ? path : _ ("line"), lines, error))
         || icn_values_blame (
             values, path[0] != '\0' ? icn_param_table.key : icn_param_table_text.key, error);
}

/* Follows the routes to @destination from the @n_senders routers that @queue begins with. @seen has
 * for each router the last destination that reached it, plus 1. */
static void
find_holes (IcnRouting *self, guint32 destination, guint32 *queue, guint n_senders, guint32 *seen,
            Holes *holes)
{
  const IcnForwarding *tables = self->data;

  for (guint i = 0; i < n_senders; i++)
    seen[queue[i]] = destination + 1;
  for (guint i = 0, length = n_senders; i < length; i++)
    {
      const guint32 entry = *icn_forwarding_get_entry (tables, queue[i], destination);
      const IcnTableHop *const first = icn_forwarding_get_hops (tables, entry);

      if (entry < ICN_ENTRY_ARRIVED && holes->count++ == 0)
        *holes = (Holes){ 1, queue[i], destination };
      for (const IcnTableHop *hop = first; hop->vcs != 0; hop++)
        {
          const guint32 next = self->network->channels[hop->channel].to;

          self->adaptive |=
              hop > first || (self->n_own_classes > 1 && (hop->vcs & (hop->vcs - 1)) != 0);
          if (seen[next] != destination + 1)
            seen[queue[length++] = next] = destination + 1;
        }
    }
}

static char *
describe_holes (const IcnForwarding *tables, Holes holes)
{
  g_autofree char *router =
      icn_labels_format (tables->network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, holes.router);
  g_autofree char *destination =
      icn_labels_format (tables->network, ICN_LABELS_DECIMAL, ICN_NODE_TERMINAL, holes.destination);
  g_autofree char *first = g_strdup_printf (
      *icn_forwarding_get_entry (tables, holes.router, holes.destination) == ICN_ENTRY_MISSING
          ? _ (
              "Router “%s” has no row for destination “%s”, so packets that need it are not delivered.")
          : _ (
              "The row of router “%s” for destination “%s” leads nowhere, so packets that need it are not delivered."),
      router, destination);

  if (holes.count == 1)
    return g_steal_pointer (&first);
  /* Translators: the string is a sentence on the first row that is missing. */
  return g_strdup_printf (ngettext ("%s Routes meet %lu more such hole.",
                                    "%s Routes meet %lu more such holes.", holes.count - 1),
                          first, (gulong) holes.count - 1);
}

static void
survey (IcnRouting *self)
{
  const IcnNetwork *network = self->network;
  const IcnForwarding *tables = self->data;
  g_autofree guint32 *queue = g_new (guint32, network->n_routers);
  g_autofree guint32 *seen = g_new0 (guint32, network->n_routers);
  guint n_senders = 0;
  Holes holes = { 0 };

  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const IcnTerminal *terminal = &network->terminals[t];

      if (seen[terminal->entry_router] == 0)
        seen[queue[n_senders++] = terminal->entry_router] = ICN_NONE;
      self->detours |=
          *icn_forwarding_get_entry (tables, terminal->exit_router, t) != ICN_ENTRY_ARRIVED;
    }
  for (guint32 t = 0; t < network->n_terminals; t++)
    find_holes (self, t, queue, n_senders, seen, &holes);
  if (holes.count > 0)
    self->warning = describe_holes (tables, holes);
  icn_dead_ends_survey (self);

  /* Sound tables need none of the care, which is slow, that stray routes get. */
  self->strays = self->may_not_reach || self->may_loop || self->adaptive || self->failed != NULL;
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
  g_ptr_array_add (tables->notes, NULL);
  self->notes = (GStrv) g_ptr_array_steal (tables->notes, NULL);
  survey (self);
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnForwarding *tables = self->data;
  const guint32 entry = *icn_forwarding_get_entry (tables, router, query->destination);
  const guint64 known = G_MAXUINT64 >> (ICN_MAX_VCS - MAX (self->n_own_classes, 1));
  guint n_candidates = 0;

  if (entry == ICN_ENTRY_ARRIVED)
    {
      candidates[0] =
          (IcnCandidate){ .channel = self->network->terminals[query->destination].ejection,
                          .vcs = known };
      return !icn_routing_has_failed (self, candidates[0].channel);
    }
  for (const IcnTableHop *hop = icn_forwarding_get_hops (tables, entry); hop->vcs != 0; hop++)
    if (!icn_routing_has_failed (self, hop->channel))
      candidates[n_candidates++] =
          (IcnCandidate){ .channel = hop->channel, .vcs = hop->vcs & known };
  return n_candidates;
}

void
icn_table_routing_embed (const IcnRouting *routing, IcnValues *values)
{
  if (routing->kind != &icn_routing_table)
    return;

  g_autofree char *rows = icn_forwarding_spell (routing->data);
  icn_values_set (values, icn_param_routing.key, icn_routing_table.id);
  icn_values_set (values, icn_param_table.key, NULL);
  icn_values_set (values, icn_param_table_text.key, rows);
}

const IcnRoutingKind icn_routing_table = {
  .id = "table",
  .title = N_ ("Forwarding tables"),
  .summary = N_ ("What each router’s table says: an InfiniBand fabric’s, or your own rows"),
  .params = (const IcnParam *const[]){ &icn_param_table, &icn_param_table_text, NULL },
  .recomputes = TRUE,
  .prepare = prepare,
  .route = route,
};
