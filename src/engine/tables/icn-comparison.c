#include "engine/tables/icn-comparison.h"

#include "engine/base/icn-language.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/tables/icn-peers.h"
#include "engine/workload/icn-trace.h"

#define USUAL_WARMUP_CYCLES 500
#define USUAL_MEASURED_CYCLES 1000

static gboolean
suits_any_network (const IcnKey *key)
{
  const IcnParam *const own[] = { &icn_param_routers_per_cabinet, &icn_param_cabinets_per_row,
                                  &icn_param_moved_routers, &icn_param_moved_cabinets };

  for (guint i = 0; i < G_N_ELEMENTS (own); i++)
    if (key->param == own[i])
      return FALSE;
  return key->group == ICN_GROUP_ROUTER || key->group == ICN_GROUP_TRAFFIC
         || key->group == ICN_GROUP_RUN || key->group == ICN_GROUP_PLACEMENT
         || (key->group == ICN_GROUP_NETWORK && key->aspect == ICN_ASPECT_TIMING);
}

/* Returns the scenario with a pattern for its only traffic, on the network that @keys describe, or
 * with NULL on its own. */
static IcnValues *
make_scenario (const IcnSetup *setup, const char *keys)
{
  IcnValues *values = icn_values_copy (setup->values);
  g_autofree char *switching = icn_setup_resolve (setup, &icn_param_switching);
  const char *name = NULL;

  for (guint i = 0; keys != NULL && (name = icn_values_get_key (setup->values, i)) != NULL; i++)
    {
      const IcnKey key = icn_keys_find (name);

      if (!suits_any_network (&key))
        icn_values_set (values, name, NULL);
    }
  if (keys != NULL)
    {
      icn_values_set_pairs (values, keys);
      icn_values_set (values, icn_param_vcs.key, NULL);
    }
  icn_values_set (values, icn_param_switching.key, switching);
  icn_values_set_pairs (values, "failed-links=auto failed-routers=auto packets=auto");
  if (setup->traffic->pattern == NULL)
    icn_values_set (values, icn_param_traffic.key, "uniform");
  return values;
}

char *
icn_comparison_spell_size (const IcnSetup *setup)
{
  GString *keys = g_string_new (NULL);

  for (const IcnParam *const *param = setup->topology->params; *param != NULL; param++)
    {
      const char *text = icn_values_get_text (setup->values, *param);

      if (text != NULL && text[0] != '\0')
        g_string_append_printf (keys, "%s%s=%s", keys->len > 0 ? " " : "", (*param)->key, text);
    }
  return g_string_free (keys, FALSE);
}

static void
build (IcnTableRow *row, const IcnValues *values)
{
  g_autoptr (IcnSetup) earlier = row->setup;
  g_autoptr (GError) error = NULL;

  row->setup = icn_setup_new (values, earlier, &error);
  row->problem = error != NULL ? g_strdup (error->message) : NULL;
}

/* With a NULL @kind, the row is the network of @setup itself. */
static void
add_row (IcnMeasureTable *table, const IcnSetup *setup, const IcnTopologyKind *kind)
{
  IcnTableRow *row = icn_measure_table_add_row (table);

  icn_values_set (row->keys, icn_param_topology.key, (kind != NULL ? kind : setup->topology)->id);
  if (kind != NULL)
    row->sizing = icn_peers_choose_size (kind, setup->network);
  else if (icn_peers_can_size (setup->topology))
    row->sizing = icn_comparison_spell_size (setup);

  g_autofree char *keys =
      kind != NULL ? g_strdup_printf ("topology=%s %s", kind->id, row->sizing) : NULL;
  row->scenario = make_scenario (setup, keys);
  build (row, row->scenario);
}

/* Its runs are shorter than usual, unless the scenario gives their length. */
static void
prepare_row (IcnTableRow *row, guint n_vcs)
{
  g_autofree char *vcs = g_strdup_printf ("%u", n_vcs);

  icn_values_set (row->scenario, icn_param_vcs.key, vcs);
  build (row, row->scenario);
  if (row->setup == NULL)
    return;

  g_autoptr (IcnValues) values = icn_values_copy (row->scenario);
  const IcnRunLength usual = icn_run_extend_length (
      &row->setup->config, (IcnRunLength){ USUAL_WARMUP_CYCLES, USUAL_MEASURED_CYCLES });
  g_autofree char *warmup = g_strdup_printf ("%u", usual.warmup_cycles);
  g_autofree char *cycles = g_strdup_printf ("%u", usual.measured_cycles);

  icn_values_set_pairs (values, "experiment=load");
  if (icn_values_lookup (values, icn_param_warmup.key) == NULL)
    icn_values_set (values, icn_param_warmup.key, warmup);
  if (icn_values_lookup (values, icn_param_cycles.key) == NULL)
    icn_values_set (values, icn_param_cycles.key, cycles);
  build (row, values);
}

static char *
describe_method (const IcnMeasureTable *table)
{
  const IcnSetup *first = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < table->rows->len; i++)
    {
      const IcnSetup *setup = icn_measure_table_get_row (table, i)->setup;

      first = first != NULL ? first : setup;
      if (setup != NULL && setup->topology->reconstructed)
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                                _ (setup->topology->title));
    }
  if (first == NULL)
    return NULL;

  g_autofree char *common = g_strdup_printf (
      ngettext (
          "All networks have the traffic pattern “%s”, %u virtual channel, the scenario’s link latency and no faults.",
          "All networks have the traffic pattern “%s”, %u virtual channels, the scenario’s link latency and no faults.",
          first->routing->n_vcs),
      _ (first->traffic->pattern->title), first->routing->n_vcs);
  g_autofree char *reconstructions =
      text->len > 0 ? g_strdup_printf (_ ("Reconstructed from abstracts: %s."), text->str) : NULL;
  g_autofree char *conditions = icn_measure_table_describe_conditions (table);

  return ICN_JOIN_SENTENCES (
      common, _ ("The first has the scenario’s routing, and the others have their usual routing."),
      conditions, reconstructions);
}

/* A comparison uses a pattern, so what is not modelled in a program does not matter to it. */
static gboolean
check_results (const IcnMeasureTable *table, const IcnSetup *setup, GError **error)
{
  if (icn_measure_table_check (table, setup, NULL))
    return TRUE;

  g_autoptr (IcnValues) values = icn_values_copy (setup->values);

  icn_values_set (values, icn_param_workload.key, NULL);
  icn_values_set (values, icn_param_trace.key, NULL);

  g_autoptr (IcnSetup) patterned = icn_setup_new (values, setup, error);
  return patterned != NULL && icn_measure_table_check (table, patterned, error);
}

IcnMeasureTable *
icn_comparison_new (const IcnSetup *setup, const GPtrArray *families, const char *measures,
                    GError **error)
{
  GPtrArray *columns = icn_measures_parse (measures, error);

  if (columns == NULL)
    {
      icn_values_blame (setup->values, icn_param_measures.key, error);
      return NULL;
    }

  g_autoptr (IcnMeasureTable) table = icn_measure_table_new (columns);
  if (!check_results (table, setup, error))
    return NULL;
  if (setup->network->n_terminals > ICN_MAX_COMPARED_TERMINALS)
    {
      g_set_error (
          error, ICN_ERROR, ICN_ERROR_LIMIT,
          _ ("A comparison builds a network of each family, so it takes at most %u terminals. This network has %u."),
          ICN_MAX_COMPARED_TERMINALS, setup->network->n_terminals);
      return NULL;
    }

  guint n_vcs = 1;
  g_ptr_array_add (table->keys, (gpointer) &icn_param_topology);
  for (guint i = 0; i <= families->len; i++)
    {
      add_row (table, setup, i > 0 ? families->pdata[i - 1] : NULL);
      if (icn_measure_table_get_row (table, i)->setup != NULL)
        n_vcs = MAX (n_vcs, icn_measure_table_get_row (table, i)->setup->routing->n_vcs);
    }
  for (guint i = 0; i < table->rows->len; i++)
    if (icn_measure_table_get_row (table, i)->setup != NULL)
      prepare_row (table->rows->pdata[i], n_vcs);
  table->method = describe_method (table);
  return g_steal_pointer (&table);
}

GPtrArray *
icn_comparison_list_usual_families (const IcnSetup *setup)
{
  GPtrArray *families = g_ptr_array_new ();

  for (guint i = 0; icn_peers_get_usual (i) != NULL; i++)
    if (icn_peers_get_usual (i) != setup->topology)
      g_ptr_array_add (families, (gpointer) icn_peers_get_usual (i));
  return families;
}
