/* Writes tables in this program's format: one row per router and next hop, with ranges of
 * destinations. */
#include <string.h>

#include "engine/network/icn-labels.h"
#include "engine/routing/icn-forwarding-cells.h"

#define MAX_NAMED_TERMINALS 1024 /* with more, numbers keep the rows short */
#define PLAIN G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-:"

typedef struct
{
  const IcnForwarding *tables;
  GPtrArray *labels[2]; /* by IcnNodeKind */
  GString *text;
  guint lid_offset; /* of the current rows */
} Speller;

/* Routers' labels are safe inside quotes, and terminals' labels are safe in a list. */
static GPtrArray *
list_labels (const IcnNetwork *network, IcnNodeKind kind, gboolean by_number)
{
  const gboolean routers = kind == ICN_NODE_ROUTER;
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);

  for (guint32 node = 0; node < (routers ? network->n_routers : network->n_terminals); node++)
    {
      g_autofree char *label = icn_labels_format (network, ICN_LABELS_DECIMAL, kind, node);
      const gboolean fits = !by_number && g_ascii_isalnum (label[0])
                            && g_ascii_strcasecmp (label, ICN_CELL_NONE) != 0
                            && label[strspn (label, routers ? PLAIN " ;./()" : PLAIN)] == '\0'
                            && (routers || network->n_terminals <= MAX_NAMED_TERMINALS);

      g_ptr_array_add (labels, fits ? g_steal_pointer (&label) : g_strdup_printf ("#%u", node));
    }
  return labels;
}

static void
append_router (const Speller *self, guint32 router, guint rank)
{
  const char *label = self->labels[ICN_NODE_ROUTER]->pdata[router];
  const char *quote = label[strspn (label, PLAIN)] != '\0' ? "\"" : "";

  g_string_append_printf (self->text, rank > 0 ? "%s%s/%u" : "%s%s", quote, label, rank);
  g_string_append (self->text, quote);
}

/* Returns which of the parallel links @channel is, from 1; or 0 if it is the only one. */
static guint
rank_link (const IcnNetwork *network, guint32 channel)
{
  const IcnChannel *ends = &network->channels[channel];
  guint count = 0;
  guint rank = 0;

  for (guint port = 0; port < network->routers[ends->from].n_outputs; port++)
    {
      const guint32 other = icn_network_get_output (network, ends->from, port);

      count += network->channels[other].to == ends->to;
      rank = other == channel ? count : rank;
    }
  return count > 1 ? rank : 0;
}

static void
append_rows (const Speller *self, guint32 router, guint32 entry, const char *destinations)
{
  const IcnNetwork *network = self->tables->network;
  const IcnTableHop *hop = icn_forwarding_get_hops (self->tables, entry);

  do
    {
      append_router (self, router, 0);
      g_string_append_printf (self->text, ", %s, ", destinations);
      if (hop->vcs == 0)
        g_string_append (self->text, ICN_CELL_NONE);
      else
        append_router (self, network->channels[hop->channel].to, rank_link (network, hop->channel));
      if (self->tables->of_fabric)
        g_string_append_printf (self->text, ", %u", self->lid_offset);
      for (guint vc = 0, n_listed = 0; vc < ICN_MAX_VCS && hop->vcs != ICN_ANY_VC; vc++)
        if (hop->vcs >> vc & 1)
          g_string_append_printf (self->text, n_listed++ == 0 ? ", %u" : " %u", vc);
      g_string_append_c (self->text, '\n');
    }
  while (hop->vcs != 0 && (++hop)->vcs != 0);
}

/* A key holds an entry in its high half, and a destination in its low half. */
static char *
list_destinations (const Speller *self, const guint64 *keys, guint n_keys)
{
  char *const *labels = (char *const *) self->labels[ICN_NODE_TERMINAL]->pdata;
  GString *list = g_string_new (NULL);

  for (guint i = 0, last = 0; i < n_keys; i = last + 1)
    {
      const guint64 step = i + 1 < n_keys ? keys[i + 1] - keys[i] : 0;

      for (last = i; last + 1 < n_keys && keys[last + 1] - keys[last] == step;)
        last++;
      last = last - i >= 2 ? last : i;
      g_string_append (g_string_append (list, i > 0 ? " " : ""), labels[(guint32) keys[i]]);
      if (last > i)
        g_string_append_printf (list, step > 1 ? ICN_CELL_RANGE "%s/%u" : ICN_CELL_RANGE "%s",
                                labels[(guint32) keys[last]], (guint) step);
    }
  return g_string_free (list, FALSE);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b)
         - (*(const guint64 *) a < *(const guint64 *) b);
}

static guint
measure_group (const GArray *keys, guint first)
{
  guint end = first;

  while (end < keys->len
         && g_array_index (keys, guint64, end) >> 32 == g_array_index (keys, guint64, first) >> 32)
    end++;
  return end - first;
}

static void
append_table (const Speller *self, guint32 router, GArray *keys)
{
  const IcnNetwork *network = self->tables->network;
  guint32 usual = ICN_ENTRY_MISSING;
  gboolean has_holes = FALSE;

  g_array_set_size (keys, 0);
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      guint32 entry = *icn_forwarding_get_entry (
          self->tables, router, icn_forwarding_get_address (self->tables, t, self->lid_offset));

      if (entry == ICN_ENTRY_MISSING && network->terminals[t].exit_router == router)
        entry = ICN_ENTRY_ASTRAY;
      has_holes |= entry == ICN_ENTRY_MISSING;
      if (entry != ICN_ENTRY_MISSING && entry != ICN_ENTRY_ARRIVED)
        g_array_append_vals (keys, &(guint64){ (guint64) entry << 32 | t }, 1);
      if (entry > ICN_ENTRY_ARRIVED && network->terminals[t].exit_router == router)
        has_holes = TRUE;
    }
  g_array_sort (keys, compare_keys);
  for (guint i = 0, count = 0, most = 2; i < keys->len && !has_holes; i += count)
    {
      count = measure_group (keys, i);
      if (count > most && g_array_index (keys, guint64, i) >> 32 != ICN_ENTRY_ASTRAY)
        {
          most = count;
          usual = (guint32) (g_array_index (keys, guint64, i) >> 32);
        }
    }
  for (guint i = 0, count = 0; i < keys->len; i += count)
    {
      const guint64 *group = &g_array_index (keys, guint64, i);
      const guint32 entry = (guint32) (*group >> 32);

      count = measure_group (keys, i);
      if (entry == usual)
        continue;

      g_autofree char *destinations = list_destinations (self, group, count);
      append_rows (self, router, entry, destinations);
    }
  if (usual != ICN_ENTRY_MISSING)
    append_rows (self, router, usual, ICN_CELL_OTHERS);
}

char *
icn_forwarding_spell (const IcnForwarding *self, gboolean by_number)
{
  g_autoptr (GPtrArray) routers = list_labels (self->network, ICN_NODE_ROUTER, by_number);
  g_autoptr (GPtrArray) terminals = list_labels (self->network, ICN_NODE_TERMINAL, by_number);
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint64));
  Speller speller = { self, { routers, terminals }, g_string_new (NULL), 0 };

  g_string_printf (speller.text, "router, destination, next%s%s\n",
                   self->of_fabric ? ", lid-offset" : "", self->n_vcs_named > 0 ? ", vcs" : "");
  for (; speller.lid_offset < self->n_lids; speller.lid_offset++)
    for (guint32 r = 0; r < self->network->n_routers; r++)
      append_table (&speller, r, keys);
  return g_string_free (speller.text, FALSE);
}
