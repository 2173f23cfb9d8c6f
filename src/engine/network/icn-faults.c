#include "engine/network/icn-faults.h"

#include "engine/base/icn-digraph.h"
#include "engine/network/icn-notation.h"

const IcnParam icn_param_failed_links = {
  .key = "failed-links",
  .label = N_ ("Failed links"),
  .help = N_ (
      "The links that fail, as a list of A-B[@CYCLE], such as 2-3, 5-9@40. Without a cycle, a link fails from the start. A-B~2 is the second of several parallel cables"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS,
  .fallback = "",
  .syntax = ICN_SYNTAX_FAILED_LINKS,
  /* Translators: an example of a list of links. */
  .placeholder = N_ ("such as 2-3, 5-9@40"),
};

const IcnParam icn_param_failed_routers = {
  .key = "failed-routers",
  .label = N_ ("Failed routers"),
  .help = N_ (
      "The routers that fail, as a list of ROUTER[@CYCLE], such as 7, 12@40. Without a cycle, a router fails from the start"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS,
  .fallback = "",
  .syntax = ICN_SYNTAX_FAILED_ROUTERS,
  /* Translators: an example of a list of routers. */
  .placeholder = N_ ("such as 7, 12@40"),
};

/* Adds a fault for link number @cable between two routers, or for every link between them if @cable
 * is 0. Returns how many faults were added. */
static guint
add_links (const IcnNetwork *network, IcnArc ends, guint cable, guint32 cycle, GArray *faults)
{
  const guint n_before = faults->len;

  for (guint port = 0; port < network->routers[ends.from].n_outputs; port++)
    {
      const IcnChannel *channel =
          &network->channels[icn_network_get_output (network, ends.from, port)];
      const IcnFault fault = { ICN_FAULT_LINK, channel->link, cycle };

      if (channel->to == ends.to
          && (cable == 0 || cable == MAX (icn_notation_number_cable (network, channel->link), 1)))
        g_array_append_val (faults, fault);
    }
  return faults->len - n_before;
}

static gboolean
parse_link (const IcnNetwork *network, char **text, guint32 cycle, GArray *faults, GError **error)
{
  guint32 cable = 0;
  guint32 ends[2];

  if (!icn_notation_take_number (text, "~", 1, ICN_MAX_LINKS, &cable, error))
    return FALSE;

  g_autoptr (GPtrArray) names = icn_notation_split (*text, "-");

  if (names->len != 2)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("Name a link by its two routers, as in 2-3, and put a comma between links."));
  for (guint i = 0; i < 2; i++)
    {
      ends[i] = icn_notation_parse_node (network, ICN_NODE_ROUTER, names->pdata[i], error);
      if (ends[i] == ICN_NONE)
        return FALSE;
    }
  if (add_links (network, (IcnArc){ ends[0], ends[1] }, cable, cycle, faults) > 0
      || add_links (network, (IcnArc){ ends[1], ends[0] }, cable, cycle, faults) > 0)
    return TRUE;
  g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                       cable > 1 ? _ ("These routers do not have that many cables between them.")
                                 : _ ("No link joins these routers."));
  return FALSE;
}

static gboolean
parse_item (const IcnNetwork *network, IcnFaultKind kind, const char *item, GArray *faults,
            GError **error)
{
  g_autofree char *text = g_strdup (item);
  IcnFault fault = { .kind = kind };

  if (!icn_notation_take_number (&text, "@", 0, ICN_MAX_CYCLES, &fault.cycle, error))
    return FALSE;
  if (kind == ICN_FAULT_LINK)
    return parse_link (network, &text, fault.cycle, faults, error);
  fault.id = icn_notation_parse_node (network, ICN_NODE_ROUTER, text, error);
  g_array_append_val (faults, fault);
  return fault.id != ICN_NONE;
}

static int
compare_cycles (gconstpointer a, gconstpointer b)
{
  return (int) ((const IcnFault *) a)->cycle - (int) ((const IcnFault *) b)->cycle;
}

/* Returns the number of different cycles that are left. */
static guint
drop_repeats (const IcnNetwork *network, GArray *faults)
{
  g_autofree guint8 *seen = g_new0 (guint8, network->n_links + network->n_routers);
  guint n_kept = 0;
  guint n_cycles = 0;

  for (guint i = 0; i < faults->len; i++)
    {
      const IcnFault fault = g_array_index (faults, IcnFault, i);
      const guint32 part = fault.id + (fault.kind == ICN_FAULT_ROUTER ? network->n_links : 0);

      if (seen[part])
        continue;
      seen[part] = TRUE;
      n_cycles += n_kept == 0 || g_array_index (faults, IcnFault, n_kept - 1).cycle != fault.cycle;
      g_array_index (faults, IcnFault, n_kept++) = fault;
    }
  g_array_set_size (faults, n_kept);
  return n_cycles;
}

static gboolean
check_cycles (const char *text, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (ICN_AMBIGUOUS_CYCLE, 0, 0, NULL);

  if (!g_regex_match (regex, text, 0, NULL))
    return TRUE;

  g_autofree char *joined = g_regex_replace (regex, text, -1, 0, "\\1\\2", 0, NULL);
  g_autofree char *listed = g_regex_replace (regex, text, -1, 0, "\\1, \\2", 0, NULL);
  return icn_number_refuse_readings (text, joined, listed, error);
}

GArray *
icn_faults_parse (const IcnNetwork *network, IcnValues *values, GError **error)
{
  g_autoptr (GArray) faults = g_array_new (FALSE, FALSE, sizeof (IcnFault));

  for (IcnFaultKind kind = ICN_FAULT_LINK; kind <= ICN_FAULT_ROUTER; kind++)
    {
      const IcnParam *param = icn_fault_kind_get_param (kind);

      if (!icn_values_check (values, param, error))
        return NULL;
      if (!check_cycles (icn_values_get_text (values, param), error))
        {
          icn_values_blame (values, param->key, error);
          return NULL;
        }

      g_autoptr (GPtrArray) items =
          icn_notation_split_list (network, icn_values_get_text (values, param));

      for (guint i = 0; i < items->len; i++)
        if (*(const char *) items->pdata[i] != '\0'
            && !parse_item (network, kind, items->pdata[i], faults, error))
          {
            icn_notation_blame (items->pdata[i], error);
            icn_values_blame (values, param->key, error);
            return NULL;
          }
      g_array_sort (faults, compare_cycles);
      if (faults->len > 0 && drop_repeats (network, faults) > ICN_MAX_FAULT_CYCLES)
        {
          icn_values_refuse (values, param->key, error,
                             _ ("Faults may occur in at most %d different cycles."),
                             ICN_MAX_FAULT_CYCLES);
          return NULL;
        }
    }
  return g_steal_pointer (&faults);
}

const IcnFault *
icn_faults_find (const GArray *faults, IcnFaultKind kind, guint32 id)
{
  for (guint i = 0; i < faults->len; i++)
    if (g_array_index (faults, IcnFault, i).kind == kind
        && g_array_index (faults, IcnFault, i).id == id)
      return &g_array_index (faults, IcnFault, i);
  return NULL;
}

static void
append_fault (GString *text, const IcnNetwork *network, const IcnFault *fault)
{
  const gboolean is_link = fault->kind == ICN_FAULT_LINK;
  g_autofree char *first = icn_labels_spell (network, ICN_NODE_ROUTER,
                                             is_link ? network->links[fault->id].from : fault->id);

  g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", first);
  if (is_link)
    {
      g_autofree char *second =
          icn_labels_spell (network, ICN_NODE_ROUTER, network->links[fault->id].to);
      const guint cable = icn_notation_number_cable (network, fault->id);

      g_string_append_printf (text, "-%s", second);
      if (cable > 0)
        g_string_append_printf (text, "~%u", cable);
    }
  if (fault->cycle > 0)
    g_string_append_printf (text, "@%u", fault->cycle);
}

char *
icn_faults_spell (const IcnNetwork *network, const GArray *faults, IcnFaultKind kind)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < faults->len; i++)
    if (g_array_index (faults, IcnFault, i).kind == kind)
      append_fault (text, network, &g_array_index (faults, IcnFault, i));
  return g_string_free (text, text->len == 0);
}

char *
icn_faults_spell_toggled (const IcnNetwork *network, const GArray *faults, IcnFault fault)
{
  const IcnFault *known = icn_faults_find (faults, fault.kind, fault.id);
  g_autoptr (GArray) toggled = g_array_copy ((GArray *) faults);

  if (known != NULL)
    g_array_remove_index (toggled, (guint) (known - &g_array_index (faults, IcnFault, 0)));
  if (known == NULL || known->cycle > fault.cycle)
    g_array_append_val (toggled, fault);
  return icn_faults_spell (network, toggled, fault.kind);
}

guint8 *
icn_faults_mark_channels (const IcnNetwork *network, const GArray *faults, guint32 cycle)
{
  if (faults->len == 0 || g_array_index (faults, IcnFault, 0).cycle > cycle)
    return NULL;

  guint8 *failed = g_new0 (guint8, network->n_channels + network->n_routers);

  for (guint i = 0; i < faults->len && g_array_index (faults, IcnFault, i).cycle <= cycle; i++)
    {
      const IcnFault *fault = &g_array_index (faults, IcnFault, i);

      if (fault->kind == ICN_FAULT_LINK)
        {
          failed[network->links[fault->id].forward] = TRUE;
          if (network->links[fault->id].backward != ICN_NONE)
            failed[network->links[fault->id].backward] = TRUE;
          continue;
        }
      failed[network->n_channels + fault->id] = TRUE;
      for (guint port = 0; port < network->routers[fault->id].n_inputs; port++)
        failed[network->routers[fault->id].first_input + port] = TRUE;
      for (guint port = 0; port < network->routers[fault->id].n_outputs; port++)
        failed[icn_network_get_output (network, fault->id, port)] = TRUE;
    }
  return failed;
}
